//! The review of a finished match.

use code_breaker_core::{
    Answer, Luck, Match, Phase, Quality, Review, Verdict,
    comparison::{Comparison, Gap, Question},
};

use super::{
    critique::{Flaw, is_own},
    findings::parts,
};
use crate::{
    features::prelude::*,
    ui::words::{Badge, listed},
};

pub fn title(row: usize, state: &Match) -> Phrase {
    t!("review-try", row = row + 1, tries = state.clues().len())
}

pub fn summary(state: &Match) -> Phrase {
    match (state.phase(), state.clues().len()) {
        (Phase::Won, 1) => t!("review-first-guess"),
        (Phase::Won, tries) => t!("review-won", tries),
        (Phase::GaveUp, tries @ 1..) => t!("review-gave-up", tries),
        _ => t!("review-lost"),
    }
}

/// What an accuracy says of the play.
pub fn rating(accuracy: u8) -> Phrase {
    match accuracy {
        100.. => t!("rating-flawless"),
        87.. => t!("rating-sharp"),
        70.. => t!("rating-solid"),
        45.. => t!("rating-fair"),
        _ => t!("rating-low"),
    }
}

/// Only a win of the player's own is praised.
pub fn headline(state: &Match, accuracy: Option<u8>) -> Phrase {
    match (state.phase(), accuracy) {
        (Phase::Won, Some(accuracy)) => rating(accuracy),
        (Phase::Won, None) => t!("rating-coached"),
        _ => t!("rating-held"),
    }
}

/// `is_won` says whether the player's own tries cracked it.
pub fn known(review: &Review, is_won: bool) -> Option<Phrase> {
    let last = review.verdicts.last().filter(|it| it.codes_after > 1);
    match (review.known_after(), is_won, last) {
        (Some(row), ..) => Some(t!("review-known-after", row)),
        (None, true, _) => Some(t!("review-found-early")),
        (None, _, last) => last.map(|it| t!("review-still-possible", count = it.codes_after)),
    }
}

pub fn against_solver(review: &Review, is_won: bool) -> Phrase {
    let (own, tries) = (review.verdicts.len(), review.solver.len());
    let took = t!("review-solver-took", tries);
    match is_won {
        true if own < tries => sentences([took, t!("review-solver-beaten")]),
        true if own == tries => sentences([took, t!("review-solver-matched")]),
        _ => took,
    }
}

pub fn verdict(verdict: &Verdict, game: &Game, row: usize) -> Phrase {
    match (verdict.quality(), verdict.played.codes, verdict.played.is_possible) {
        _ if game.hinted_tries.contains(&row) => t!("verdict-hinted"),
        _ if !is_own(game, row) => t!("verdict-given"),
        _ if verdict.is_hopeless => t!("verdict-hopeless"),
        (Quality::Best, 1, _) => t!("verdict-worked-out"),
        (_, 1, _) => t!("verdict-knowable"),
        (Quality::Best, _, true) => t!("verdict-best"),
        (Quality::Best, _, false) => t!("verdict-best-probe"),
        (Quality::Good, ..) => t!("verdict-good"),
        (Quality::Weak, ..) => t!("verdict-weak"),
        (Quality::Wasted, ..) => t!("verdict-wasted"),
    }
}

/// What the try did to the possible codes.
pub fn outcome(row: usize, verdict: &Verdict, won: bool) -> Phrase {
    let (row, before, after) = (row + 1, verdict.played.codes, verdict.codes_after);
    match won {
        true => t!("outcome-won", row, before),
        false if before == after => t!("outcome-nothing", row),
        false => t!("outcome-cut", row, before, after),
    }
}

pub fn luck(verdict: &Verdict) -> Option<Phrase> {
    match verdict.luck {
        Luck::Lucky => Some(t!("luck-good")),
        Luck::Usual => None,
        Luck::Unlucky => Some(t!("luck-bad")),
    }
}

/// How the try went against the clues before it, unless the `gap` says as much.
pub fn flaw(flaw: &Flaw, gap: &Gap, row: usize, style: PieceStyle) -> Option<Phrase> {
    match (flaw, gap) {
        (Flaw::Repeats(_), _) => Some(t!("flaw-repeats-why")),
        (Flaw::Breaks, Gap::OnlyCode | Gap::LastTry | Gap::CannotWin) => None,
        (Flaw::Breaks, _) => Some(t!("probe-fails")),
        (Flaw::Ignores(facts), _) => {
            Some(sentences([style.wording().statement(facts), t!("flaw-ignores", row = row + 1)]))
        }
    }
}

/// Why a row was not the code: the answer that an earlier row would have got, and the one it did.
pub fn broken_clue(rows: [usize; 2], answers: [Answer; 2]) -> [Phrase; 2] {
    let [row, earlier] = rows.map(|it| it + 1);
    let [would_be, was] = answers.map(|it| match answers[0].exact == answers[1].exact {
        true => Badge::Misplaced.with(it.misplaced),
        false => Badge::Exact.with(it.exact),
    });
    [t!("flaw-breaks-if", row, earlier, would_be), t!("flaw-breaks-but", row, earlier, was)]
}

/// What the try failed to find out, and what the better guess would have.
pub fn gap(Comparison { versus, gap }: &Comparison, row: usize, style: PieceStyle) -> [Phrase; 2] {
    let (row, Verdict { played, best, .. }) = (row + 1, versus);
    let peg = |piece| style.wording().peg(piece);
    match *gap {
        Gap::OnlyCode => {
            [t!("missed-only-code", row), t!("better-only-code", pegs = style.pegs(best.guess))]
        }
        Gap::LastTry => [t!("missed-last-try", row), t!("better-could-win")],
        Gap::InTime { wins: [own, wins] } => [
            t!("missed-in-time", row, wins = own, codes = best.codes),
            t!("better-in-time", wins, codes = best.codes),
        ],
        Gap::Twins(codes) => {
            let [one, other] = codes.map(|it| style.pegs(it));
            [t!("missed-twins", row, one, other), t!("better-twins")]
        }
        Gap::Open { question, is_sure } => {
            let question = match question {
                Question::Has(piece) => t!("whether-in", peg = peg(piece)),
                Question::Slot(slot) => t!("what-in-slot", slot = slot + 1),
                Question::Count(piece) => t!("how-often", peg = peg(piece)),
            };
            [
                t!("missed-open", row, question = question.clone()),
                t!("better-open", question, is_sure),
            ]
        }
        Gap::Untested { own, ref better } => [
            own.map_or_else(
                || t!("missed-no-new", row),
                |piece| t!("missed-one-new", row, peg = peg(piece)),
            ),
            t!("better-new", pegs = listed(better.iter().map(|&it| peg(it).to_string()))),
        ],
        Gap::LeavesMore => [
            t!("missed-leaves", row, most = played.most_left),
            t!("better-leaves", most = best.most_left),
        ],
        Gap::FewerClues => {
            let [own, count] = parts(versus).map(|it| it.len());
            [t!("missed-clues", row, count = own), t!("better-clues", count)]
        }
        Gap::CannotWin => [t!("missed-win", row), t!("better-could-win")],
        Gap::Slower => [t!("missed-slower", row), t!("better-sooner")],
    }
}

pub fn chart(counts: &[usize]) -> Phrase {
    t!("review-chart-spoken", counts = listed(counts.iter().map(ToString::to_string)))
}
