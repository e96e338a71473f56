//! The review of a finished match.

use code_breaker_core::{Luck, Match, Phase, Quality, Review, Verdict};

use super::{coach, counted, listed, pegs, tries};

pub const CHART: &str = "Possible codes after each try";
pub const START: &str = "start";
pub const SOLVER: &str = "The solver";

pub fn title(row: usize, round: &Match) -> String {
    format!("Try {} of {}", row + 1, round.clues().len())
}

pub fn summary(review: &Review, round: &Match) -> String {
    let played = review.verdicts.len();
    let good = review.verdicts.iter().filter(|it| it.quality() <= Quality::Good).count();
    let guesses = match good {
        0 => "Let’s look for stronger guesses together.".into(),
        _ if good == played => "Every guess was a good one!".into(),
        1 => "You made 1 good guess.".into(),
        _ => format!("{good} of your guesses were good ones."),
    };
    match (round.phase(), played) {
        (Phase::Won, 1) => "You cracked it with your very first guess. What luck!".into(),
        (Phase::Won, _) => format!("You cracked it in {}. {guesses}", tries(played)),
        (_, 0) => "The code held this time. See how the solver finds it.".into(),
        (Phase::GaveUp, _) => {
            format!("You stopped after {}. See how the solver finds the code.", tries(played))
        }
        _ => format!("The code held this time. {guesses}"),
    }
}

pub fn known(review: &Review, round: &Match) -> Option<String> {
    match (review.known_after(), round.phase(), review.verdicts.last()) {
        (Some(tries), ..) => Some(format!("After try {tries}, only one code was possible.")),
        (None, Phase::Won, _) => Some("You found it before it could be known.".into()),
        (None, _, last) => last.map(|it| format!("{} codes were still possible.", it.codes_after)),
    }
}

pub fn against_solver(review: &Review, round: &Match) -> String {
    let (own, solver) = (round.clues().len(), review.solver.len());
    let comparison = match round.phase() {
        Phase::Won if own < solver => " You beat it!",
        Phase::Won if own == solver => " So did you!",
        _ => "",
    };
    format!("The solver took {} for this code.{comparison}", tries(solver))
}

pub fn verdict(verdict: &Verdict) -> &'static str {
    match (verdict.quality(), verdict.played.codes, verdict.played.is_possible) {
        _ if verdict.is_hopeless && verdict.played.codes > 1 => {
            "This could not be the code, and it was your last try."
        }
        (Quality::Best, 1, _) => "Well worked out! It was the only code left.",
        (_, 1, _) => "You had enough clues to know the code here.",
        (Quality::Best, _, true) => "A great guess! It was one of the best.",
        (Quality::Best, _, false) => "A great probe! It could not win, but it was one of the best.",
        (Quality::Good, ..) => "A good guess.",
        (Quality::Weak, ..) => "This guess helped, but another could tell you more.",
        (Quality::Wasted, ..) => "This guess could not tell you anything new.",
    }
}

/// The shifty codemaker leaves nothing to luck.
pub fn luck(verdict: &Verdict, won: bool, is_shifty: bool) -> Option<String> {
    let (before, after) = (verdict.played.codes, verdict.codes_after);
    let fall = format!("{before} possible codes fell to {after}");
    Some(match verdict.luck {
        _ if before == after => return None,
        _ if is_shifty => format!("The codemaker kept all it could: {fall}."),
        _ if won => format!("It won, with a chance of 1 in {before}."),
        Luck::Lucky => format!("The answer was lucky: {fall}."),
        Luck::Usual => format!("The answer was an ordinary one: {fall}."),
        Luck::Unlucky => format!("The answer was unlucky: {fall}."),
    })
}

pub fn better(verdict: &Verdict) -> Option<String> {
    let (best, row) = (&verdict.best, pegs(verdict.best.guess));
    (verdict.quality() != Quality::Best).then(|| match (best.is_possible, best.codes) {
        (true, 1) => format!("It had to be {row}."),
        (true, _) => format!("Better: {row}."),
        (false, _) => {
            format!("Better: {row}, a probe that cannot be the code, but {}.", coach::reveals(best))
        }
    })
}

pub const KNOWN_NOW: &str = "From here, the code could be known.";

fn certainty(review: &Review) -> &'static str {
    if review.is_exact { "exact" } else { "an estimate" }
}

pub fn numbers(review: &Review, verdict: &Verdict) -> String {
    format!(
        "Expected tries to finish: {:.2} with this guess, {:.2} with the best. Cost: {:.2} ({}).",
        verdict.played.expected_tries,
        verdict.best.expected_tries,
        verdict.cost(),
        certainty(review)
    )
}

pub fn total_numbers(review: &Review) -> String {
    let cost: f64 = review.verdicts.iter().map(Verdict::cost).fold(0.0, |sum, cost| sum + cost);
    let best = review.verdicts.iter().filter(|it| it.quality() == Quality::Best).count();
    format!(
        "Your guesses cost {cost:.2} expected tries against best play ({}). {} within 0.1 of the best.",
        certainty(review),
        counted(best, "was", "were")
    )
}

pub fn chart(counts: &[usize]) -> String {
    format!("From the start: {}.", listed(counts.iter().map(ToString::to_string)))
}
