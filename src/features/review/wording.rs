//! The review of a finished match.

use code_breaker_core::{Luck, Match, Phase, Quality, Review, Verdict};

use super::critique::{Critique, Flaw};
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

pub fn known(review: &Review, state: &Match) -> Option<Phrase> {
    match (review.known_after(), state.phase(), review.verdicts.last()) {
        (Some(row), ..) => Some(t!("review-known-after", row)),
        (None, Phase::Won, _) => Some(t!("review-found-early")),
        (None, _, last) => last.map(|it| t!("review-still-possible", count = it.codes_after)),
    }
}

pub fn against_solver(review: &Review, state: &Match) -> Phrase {
    let (own, tries) = (state.clues().len(), review.solver.len());
    let took = t!("review-solver-took", tries);
    match state.phase() {
        Phase::Won if own < tries => sentences([took, t!("review-solver-beaten")]),
        Phase::Won if own == tries => sentences([took, t!("review-solver-matched")]),
        _ => took,
    }
}

pub fn verdict(verdict: &Verdict, is_own: bool) -> Phrase {
    match (verdict.quality(), verdict.played.codes, verdict.played.is_possible) {
        _ if !is_own => t!("verdict-hinted"),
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

/// A conclusion and a line for each beat. The first says what was wrong with the try.
pub fn flaw(critique: &Critique, row: usize, game: &Game) -> Vec<(Phrase, Phrase)> {
    let (row, clues, wording) = (row + 1, game.state.clues(), game.style.wording());
    let first = match critique.flaw {
        Flaw::Repeats(earlier) => {
            (t!("flaw-repeats", row, earlier = earlier + 1), t!("flaw-repeats-why"))
        }
        Flaw::Breaks { row: earlier, would_be } => {
            let answer = clues[earlier].answer;
            let [would_be, was] =
                [would_be, answer].map(|it| match would_be.exact == answer.exact {
                    true => Badge::Misplaced.with(it.misplaced),
                    false => Badge::Exact.with(it.exact),
                });
            (t!("flaw-breaks", row), t!("flaw-breaks-why", earlier = earlier + 1, would_be, was))
        }
        Flaw::Ignores { ref facts, .. } => (wording.statement(facts), t!("flaw-ignores", row)),
    };
    let steps = match &critique.flaw {
        Flaw::Ignores { steps, .. } => &steps[..],
        Flaw::Repeats(_) | Flaw::Breaks { .. } => &[],
    };
    let lines = steps.iter().flat_map(|step| wording.lines(step, game.state.rules(), clues));
    let why = Vec::from_iter(lines.map(|line| (first.0.clone(), line.text)));
    [first].into_iter().chain(why).collect()
}

/// The plainest true reason why the best guess is better.
pub fn better(verdict: &Verdict, style: PieceStyle) -> Phrase {
    let (Verdict { played, best, .. }, [own, others]) = (verdict, verdict.splits());
    let wins = |risk: f64| ((1.0 - risk) * best.codes as f64).round() as usize;
    if best.codes == 1 {
        t!("better-only-code", pegs = style.pegs(best.guess))
    } else if wins(best.risk) > wins(played.risk) {
        t!("better-in-time", wins = wins(best.risk), codes = best.codes, own = wins(played.risk))
    } else if best.most_left < played.most_left {
        t!("better-fewer", most = best.most_left, own = played.most_left)
    } else if others.len() > own.len() {
        t!("better-finer", groups = others.len(), own = own.len())
    } else if best.is_possible && !played.is_possible {
        t!("better-could-win")
    } else {
        t!("better-easier")
    }
}

pub fn chart(counts: &[usize]) -> Phrase {
    t!("review-chart-spoken", counts = listed(counts.iter().map(ToString::to_string)))
}
