//! The hint, Check my guess and the notes. `reasons` has the sentence of each reason.

use code_breaker_core::{Advice, Mark, Match, Notes, Piece, Step};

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

pub fn notes_card(slot: Option<usize>) -> Phrase {
    match slot {
        Some(slot) => t!("notes-card-slot", slot = slot + 1),
        None => t!("notes-card"),
    }
}

fn key(mark: Option<Mark>) -> &'static str {
    match mark {
        Some(Mark::Crossed) => "crossed",
        Some(Mark::Certain) => "certain",
        None => "none",
    }
}

/// The state of a piece in the tray.
pub fn mark(slot: Option<usize>, mark: Mark) -> Phrase {
    let mark = key(Some(mark));
    match slot {
        Some(slot) => t!("mark-in-slot", mark, slot = slot + 1),
        None => t!("mark", mark),
    }
}

pub fn noted(slot: Option<usize>, piece: Piece, now: Option<Mark>, is_proven: bool) -> Phrase {
    let (peg, mark) = (peg(piece), key(now));
    match (slot.map(|slot| slot + 1), is_proven) {
        (None, false) => t!("noted", peg, mark),
        (Some(slot), false) => t!("noted-in-slot", peg, mark, slot),
        (None, true) => t!("proven", peg, mark),
        (Some(slot), true) => t!("proven-in-slot", peg, mark, slot),
    }
}

/// All the notes, without those that follow from others.
pub fn notes(notes: &Notes, round: &Match) -> Vec<Phrase> {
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
        let (pegs, mark) = (listed(pieces.map(peg)), key(Some(wanted)));
        (!pegs.is_empty()).then(|| match slot {
            Some(slot) => t!("notes-list-in-slot", mark, pegs, slot = slot + 1),
            None => t!("notes-list", mark, pegs),
        })
    };
    let scopes = [None].into_iter().chain((0..rules.positions()).map(Some));
    scopes
        .flat_map(|slot| [Mark::Certain, Mark::Crossed].map(|it| line(slot, it)))
        .flatten()
        .collect()
}

pub fn slot_notes(slot: usize) -> Phrase {
    t!("notes-for-slot", slot = slot + 1)
}
