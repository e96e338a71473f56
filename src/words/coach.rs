//! The hint and Check my guess. `reasons` has the sentence of each reason.

use code_breaker_core::{Advice, Match, Step};

use super::{Phrase, listed, numbered, peg, pegs, reasons, sentences, t};
use crate::{assist::Hint, modes::Game};

pub(super) fn reason(step: &Step, round: &Match, classic_pegs: bool) -> Phrase {
    reasons::for_board(step, round, classic_pegs).into()
}

pub fn hint(hint: &Hint, round: &Match, classic_pegs: bool) -> Phrase {
    match hint {
        Hint::Thinking => t!("thinking"),
        Hint::Look(_) => match hint.rows() {
            (read, _) if read.is_empty() => t!("hint-rules"),
            (read, known) if known.is_empty() => {
                t!("hint-look", count = read.len(), tries = numbered(&read))
            }
            (read, known) => t!(
                "hint-look-knowing",
                count = read.len(),
                tries = numbered(&read),
                known_count = known.len(),
                known = numbered(&known)
            ),
        },
        Hint::Position { slot, piece } => t!("hint-position", slot = slot + 1, peg = peg(*piece)),
        Hint::Reason(explanation, step) => reason(&explanation.steps[*step], round, classic_pegs),
        Hint::Guess { advice, nothing_certain } => {
            let lead = match (round.clues().is_empty(), nothing_certain) {
                (true, _) => Some(t!("hint-no-clues")),
                (false, true) if advice.codes > 1 => Some(t!("hint-nothing-certain")),
                _ => None,
            };
            sentences(lead.into_iter().chain([guess(advice)]))
        }
    }
}

fn guess(advice: &Advice) -> Phrase {
    let pegs = pegs(advice.guess);
    match (advice.is_possible, advice.codes) {
        (true, 1) => t!("hint-only-code", pegs),
        (true, _) => t!("hint-guess", pegs),
        (false, codes) => t!("hint-probe", pegs, most = advice.most_left, codes),
    }
}

/// What the Hint button does next.
pub fn hint_button(hint: Option<&Hint>) -> Phrase {
    match hint {
        None | Some(Hint::Thinking) => t!("hint"),
        Some(Hint::Look(_)) => t!("tell-me"),
        Some(Hint::Reason(..)) => t!("next"),
        Some(Hint::Guess { .. } | Hint::Position { .. }) => t!("place-it"),
    }
}

pub fn hint_keys(hint: &Hint) -> Phrase {
    let more = hint.offers_more();
    match hint {
        Hint::Guess { .. } | Hint::Position { .. } => t!("hint-keys-place", more),
        _ => t!("hint-keys", more),
    }
}

/// What "Check my guess" has to say.
pub fn remark(game: &Game) -> Option<Phrase> {
    let repeats = || game.repeats_in_vain().then(|| t!("remark-repeats"));
    disagreement(&game.round).or_else(repeats)
}

/// The earlier row that rules out the full row.
pub fn disagreement(round: &Match) -> Option<Phrase> {
    let (row, would) = round.disagreement()?;
    let real = round.clues()[row].answer;
    Some(t!(
        "remark-disagrees",
        row = row + 1,
        would_exact = would.exact,
        would_misplaced = would.misplaced,
        exact = real.exact,
        misplaced = real.misplaced
    ))
}
