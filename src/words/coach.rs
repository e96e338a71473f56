//! The hint, Check my guess and the notes. `reasons` has the sentence of each reason.

use code_breaker_core::{Advice, Mark, Match, Notes, Piece, Step};

use super::{label, listed, peg, pegs, reasons};
use crate::{assist::Hint, modes::Game};

pub const THINKING: &str = "Thinking…";
pub const NOTES_CLOSED: &str = "Closed. Pieces go in the row.";
pub const PICK_A_CODE: &str = "Pick one to place it.";

/// "try 2", "tries 1 and 3".
pub(super) fn rows(rows: &[usize]) -> String {
    let numbers = listed(rows.iter().map(|row| (row + 1).to_string()));
    format!("{} {numbers}", if rows.len() == 1 { "try" } else { "tries" })
}

pub(super) fn reason(step: &Step, round: &Match, classic_pegs: bool) -> String {
    let sentence = reasons::step(step, round.rules(), round.clues());
    if classic_pegs { sentence.replace("yellow", "white") } else { sentence }
}

pub fn hint(hint: &Hint, round: &Match, classic_pegs: bool) -> String {
    match hint {
        Hint::Thinking => THINKING.into(),
        Hint::Look(_) => match hint.rows() {
            (read, _) if read.is_empty() => "Think about the rules. What must be true?".into(),
            (read, known) if known.is_empty() => {
                let they = if read.len() == 1 { "does it" } else { "do they" };
                format!("Look at {}. What {they} tell you?", rows(&read))
            }
            (read, known) => {
                format!("Look at {}, with what you know from {}.", rows(&read), rows(&known))
            }
        },
        Hint::Position { slot, piece } => format!("Slot {} holds {}.", slot + 1, peg(*piece)),
        Hint::Reason(explanation, step) => reason(&explanation.steps[*step], round, classic_pegs),
        Hint::Guess { advice, nothing_certain } => {
            let lead = match (round.clues().is_empty(), nothing_certain) {
                (true, _) => "There are no clues yet. ",
                (false, true) if advice.codes > 1 => {
                    "I can show you nothing more that is certain. "
                }
                _ => "",
            };
            format!("{lead}{}", guess(advice))
        }
    }
}

fn guess(advice: &Advice) -> String {
    let row = pegs(advice.guess);
    match (advice.is_possible, advice.codes) {
        (true, 1) => format!("Only {row} fits every answer."),
        (true, _) => format!("Play {row}. It could be the code."),
        (false, _) => {
            format!("Play {row}, a probe: it cannot be the code, but {}.", reveals(advice))
        }
    }
}

pub(super) fn reveals(advice: &Advice) -> String {
    match advice.most_left {
        1 => "its answer will tell you which one is".into(),
        most => format!("it leaves at most {most} of the {} codes", advice.codes),
    }
}

/// What the Hint button does next.
pub fn hint_button(hint: Option<&Hint>) -> &'static str {
    match hint {
        None | Some(Hint::Thinking) => label::HINT,
        Some(Hint::Look(_)) => label::TELL_ME,
        Some(Hint::Reason(..)) => label::NEXT,
        Some(Hint::Guess { .. } | Hint::Position { .. }) => label::PLACE,
    }
}

pub fn hint_keys(hint: &Hint) -> String {
    let next = match hint {
        Hint::Guess { .. } | Hint::Position { .. } => "H places it",
        _ => "H goes on",
    };
    let more = if hint.offers_more() { ", M gives another reason" } else { "" };
    format!("{next}{more}, and Escape closes the hint.")
}

/// What "Check my guess" has to say.
pub fn remark(game: &Game) -> Option<String> {
    let repeats = || {
        game.repeats_in_vain().then(|| "A fair test, but the code never repeats a piece.".into())
    };
    disagreement(&game.round).or_else(repeats)
}

/// The earlier row that rules out the full row.
pub fn disagreement(round: &Match) -> Option<String> {
    let (row, would) = round.disagreement()?;
    let real = round.clues()[row].answer;
    Some(format!(
        "If this were the code, try {} would have scored {} and {}, not {} and {}.",
        row + 1,
        would.exact,
        would.misplaced,
        real.exact,
        real.misplaced
    ))
}

pub fn notes_card(slot: Option<usize>) -> String {
    let (scope, other) = match slot {
        Some(slot) => (format!("slot {}", slot + 1), "Pick it again for the whole code."),
        None => ("the whole code".into(), "Pick a slot to mark only that slot."),
    };
    format!(
        "Notes for {scope}. Press a piece once to cross it off, twice if it is certain. {other}"
    )
}

pub fn mark(slot: Option<usize>, mark: Option<Mark>) -> String {
    let state = match mark {
        Some(Mark::Crossed) => "crossed off",
        Some(Mark::Certain) => "certain",
        None => "unmarked",
    };
    slot.map_or(state.into(), |slot| format!("{state} for slot {}", slot + 1))
}

pub fn noted(slot: Option<usize>, piece: Piece, now: Option<Mark>, is_proven: bool) -> String {
    let lead = if is_proven { "The clues prove it" } else { "Noted" };
    format!("{lead}: {} is {}.", peg(piece), mark(slot, now))
}

/// All the notes, without those that follow from others.
pub fn notes(notes: &Notes, round: &Match) -> Vec<String> {
    let rules = round.rules();
    let line = |slot: Option<usize>, wanted: Mark| {
        let follows = |piece: Piece| {
            let is_settled = |slot| {
                notes.get(None, piece) == Some(Mark::Crossed) || notes.certain_at(slot).is_some()
            };
            wanted == Mark::Crossed && slot.is_some_and(is_settled)
        };
        let pieces =
            rules.pieces().filter(|&it| notes.get(slot, it) == Some(wanted) && !follows(it));
        let names = listed(pieces.map(|piece| peg(piece).to_string()));
        (!names.is_empty()).then(|| format!("Noted as {}: {names}.", mark(slot, Some(wanted))))
    };
    let scopes = [None].into_iter().chain((0..rules.positions()).map(Some));
    scopes
        .flat_map(|slot| [Mark::Certain, Mark::Crossed].map(|it| line(slot, it)))
        .flatten()
        .collect()
}

pub fn slot_notes(slot: usize) -> String {
    format!("Notes for slot {}", slot + 1)
}
