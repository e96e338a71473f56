//! The review of a finished match.

use code_breaker_core::{Luck, Match, Phase, Quality, Review, Verdict};

use super::{Phrase, decimal, listed, pegs, sentences, t};

pub fn title(row: usize, round: &Match) -> Phrase {
    t!("review-try", row = row + 1, tries = round.clues().len())
}

pub fn summary(review: &Review, round: &Match) -> Phrase {
    let tries = review.verdicts.len();
    let good = review.verdicts.iter().filter(|it| it.quality() <= Quality::Good).count();
    let guesses = match good {
        1.. if good == tries => t!("review-all-good"),
        _ => t!("review-some-good", good),
    };
    match (round.phase(), tries) {
        (Phase::Won, 1) => t!("review-first-guess"),
        (Phase::Won, _) => sentences([t!("review-won", tries), guesses]),
        (_, 0) => t!("review-no-try"),
        (Phase::GaveUp, _) => t!("review-gave-up", tries),
        _ => sentences([t!("review-lost"), guesses]),
    }
}

pub fn known(review: &Review, round: &Match) -> Option<Phrase> {
    match (review.known_after(), round.phase(), review.verdicts.last()) {
        (Some(row), ..) => Some(t!("review-known-after", row)),
        (None, Phase::Won, _) => Some(t!("review-found-early")),
        (None, _, last) => last.map(|it| t!("review-still-possible", count = it.codes_after)),
    }
}

pub fn against_solver(review: &Review, round: &Match) -> Phrase {
    let (own, tries) = (round.clues().len(), review.solver.len());
    let took = t!("review-solver-took", tries);
    match round.phase() {
        Phase::Won if own < tries => sentences([took, t!("review-solver-beaten")]),
        Phase::Won if own == tries => sentences([took, t!("review-solver-matched")]),
        _ => took,
    }
}

pub fn verdict(verdict: &Verdict) -> Phrase {
    match (verdict.quality(), verdict.played.codes, verdict.played.is_possible) {
        _ if verdict.is_hopeless && verdict.played.codes > 1 => t!("verdict-hopeless"),
        (Quality::Best, 1, _) => t!("verdict-worked-out"),
        (_, 1, _) => t!("verdict-knowable"),
        (Quality::Best, _, true) => t!("verdict-best"),
        (Quality::Best, _, false) => t!("verdict-best-probe"),
        (Quality::Good, ..) => t!("verdict-good"),
        (Quality::Weak, ..) => t!("verdict-weak"),
        (Quality::Wasted, ..) => t!("verdict-wasted"),
    }
}

/// The shifty codemaker leaves nothing to luck.
pub fn luck(verdict: &Verdict, won: bool, is_shifty: bool) -> Option<Phrase> {
    let (before, after) = (verdict.played.codes, verdict.codes_after);
    Some(match verdict.luck {
        _ if before == after => return None,
        _ if is_shifty => t!("luck-shifty", before, after),
        _ if won => t!("luck-won", before),
        Luck::Lucky => t!("luck-good", before, after),
        Luck::Usual => t!("luck-usual", before, after),
        Luck::Unlucky => t!("luck-bad", before, after),
    })
}

pub fn better(verdict: &Verdict) -> Option<Phrase> {
    let (best, pegs) = (&verdict.best, pegs(verdict.best.guess));
    (verdict.quality() != Quality::Best).then(|| match (best.is_possible, best.codes) {
        (true, 1) => t!("better-only-code", pegs),
        (true, _) => t!("better-guess", pegs),
        (false, codes) => t!("better-probe", pegs, most = best.most_left, codes),
    })
}

pub fn numbers(review: &Review, verdict: &Verdict) -> Phrase {
    t!(
        "review-numbers",
        exact = review.is_exact,
        played = decimal(verdict.played.expected_tries, 2),
        best = decimal(verdict.best.expected_tries, 2),
        cost = decimal(verdict.cost(), 2)
    )
}

pub fn total_numbers(review: &Review) -> Phrase {
    let cost: f64 = review.verdicts.iter().map(Verdict::cost).fold(0.0, |sum, cost| sum + cost);
    let count = review.verdicts.iter().filter(|it| it.quality() == Quality::Best).count();
    sentences([
        t!("review-cost", exact = review.is_exact, cost = decimal(cost, 2)),
        t!("review-near-best", count),
    ])
}

pub fn chart(counts: &[usize]) -> Phrase {
    t!("review-chart-spoken", counts = listed(counts.iter().map(ToString::to_string)))
}
