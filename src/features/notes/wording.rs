//! The notes and the marks, in words.

use code_breaker_core::{Mark, Notes, Piece, RowMark, RowSum};

use crate::{features::prelude::*, ui::words::listed};

pub fn card(slot: Option<usize>) -> Phrase {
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

/// The note of a piece in the tray.
pub fn state(notes: &Notes, slot: Option<usize>, piece: Piece) -> Option<Phrase> {
    let mark = key(Some(notes.implied(slot, piece)?));
    Some(match slot.filter(|_| notes.get(None, piece) != Some(Mark::Crossed)) {
        Some(slot) => t!("mark-in-slot", mark, slot = slot + 1),
        None => t!("mark", mark),
    })
}

pub fn row_mark(mark: RowMark) -> Phrase {
    match mark {
        RowMark::NotHere => t!("row-mark-not-here"),
        RowMark::Missed => t!("row-mark-missed"),
        RowMark::Misplaced => t!("row-mark-misplaced"),
        RowMark::Scored => t!("row-mark-scored"),
        RowMark::Exact => t!("row-mark-exact"),
    }
}

/// With its mark.
pub fn played_piece(game: &Game, row: usize, slot: usize) -> Phrase {
    let piece = game.state.shown().rows[row].piece(slot);
    let mark = match piece {
        Some(_) => game.notes.row_mark(row, slot).map(row_mark),
        None => game.notes.covered(row).map(|it| t!("covered-noted", peg = game.style.peg(it))),
    };
    let (peg, mark) = (words::seen(piece, game.style), mark.unwrap_or_else(|| t!("row-mark-none")));
    t!("played-piece", row = row + 1, slot = slot + 1, peg, mark)
}

/// A clue that may be the lie, with what is thought or known of it.
pub fn doubted_clue(game: &Game, row: usize) -> Phrase {
    let state = match game.masked(game.notes).mask() == Some(row) {
        true if game.proven_lie().is_some() => "lie",
        true => "masked",
        false if game.trusted.contains(&row) => "trusted",
        false => "none",
    };
    t!("doubted-clue", row = row + 1, state)
}

fn row_sum(game: &Game, row: usize) -> RowSum {
    game.masked(game.notes).row_sum(row, game.state.shown().rows[row])
}

fn sum(game: &Game, row: usize) -> Option<Phrase> {
    match row_sum(game, row) {
        RowSum::Open => None,
        RowSum::Complete => Some(t!("row-adds-up", row = row + 1)),
        RowSum::Exceeded { mark, marked, most } => {
            Some(t!("row-exceeded", row = row + 1, mark = row_mark(mark), marked, most))
        }
    }
}

/// Where the notes fail by their own arithmetic.
pub fn fault(game: &Game) -> Option<Phrase> {
    let (clues, rules) = (&game.state.shown().rows, game.state.rules());
    let is_exceeded = |&row: &usize| matches!(row_sum(game, row), RowSum::Exceeded { .. });
    if let Some(row) = (0..clues.len()).rfind(is_exceeded) {
        return sum(game, row);
    }
    let notes = game.masked(game.notes).spelled_out(clues);
    let empty = (0..rules.positions()).find(|&slot| notes.left_for(slot, rules).is_empty());
    empty.map(|slot| t!("slot-has-nothing-left", slot = slot + 1))
}

pub fn supposing(game: &Game) -> Vec<Phrase> {
    let state = game.bookmark.map(|_| [spoken::label(t!("supposing")), t!("supposing-keys")]);
    state.into_iter().flatten().chain(fault(game)).collect()
}

/// What a press did.
pub fn told(noted: Noted, notes: &Notes, game: &Game) -> Vec<Phrase> {
    let peg = |piece: Piece| game.style.peg(piece);
    let with_fault = |lines: Vec<Phrase>| lines.into_iter().chain(fault(game)).collect();
    let with_notes = |line: Phrase| [line].into_iter().chain(all(notes, game)).collect();
    match noted {
        Noted::Piece { slot, piece, mark } => {
            let (peg, mark) = (peg(piece), key(mark));
            with_fault(vec![match slot {
                Some(slot) => t!("noted-in-slot", peg, mark, slot = slot + 1),
                None => t!("noted", peg, mark),
            }])
        }
        Noted::Played { row, slot } => {
            let is_complete = row_sum(game, row) == RowSum::Complete;
            let piece = spoken::label(played_piece(game, row, slot));
            with_fault([piece].into_iter().chain(sum(game, row).filter(|_| is_complete)).collect())
        }
        Noted::Proven { slot, piece, mark } => {
            let (peg, mark) = (peg(piece), key(Some(mark)));
            vec![match slot {
                Some(slot) => t!("proven-in-slot", peg, mark, slot = slot + 1),
                None => t!("proven", peg, mark),
            }]
        }
        Noted::Mask { row, .. } => with_fault(vec![spoken::label(doubted_clue(game, row))]),
        Noted::Settled(row) => vec![spoken::label(doubted_clue(game, row))],
        Noted::Rule(twist) => vec![words::rule_in(game, twist)],
        Noted::Follows => vec![t!("note-follows")],
        Noted::Supposed => supposing(game),
        Noted::Kept => vec![t!("supposition-kept")],
        Noted::TakenBack => with_notes(t!("supposition-taken-back")),
        Noted::Undone(Undone::Notes) => with_notes(t!("undone")),
        Noted::Undone(Undone::Row) => vec![t!("undone"), spoken::slots(game)],
        Noted::NothingToUndo => vec![t!("nothing-to-undo")],
        Noted::Tip => vec![sentences([t!("marks-tip"), t!("marks-keys")])],
    }
}

/// All the notes, without those that follow from others, then the marks on played pieces.
pub fn all(notes: &Notes, game: &Game) -> Vec<Phrase> {
    let rules = game.state.rules();
    let line = |slot: Option<usize>, wanted: Mark| {
        let follows = |piece: Piece| {
            let is_settled = |slot| {
                notes.get(None, piece) == Some(Mark::Crossed) || notes.certain_at(slot).is_some()
            };
            wanted == Mark::Crossed && slot.is_some_and(is_settled)
        };
        let pieces =
            rules.pieces().filter(|&it| notes.get(slot, it) == Some(wanted) && !follows(it));
        let (pegs, mark) = (listed(pieces.map(|it| game.style.peg(it))), key(Some(wanted)));
        (!pegs.is_empty()).then(|| match slot {
            Some(slot) => t!("notes-list-in-slot", mark, pegs, slot = slot + 1),
            None => t!("notes-list", mark, pegs),
        })
    };
    let scopes = [None].into_iter().chain((0..rules.positions()).map(Some));
    let rows = &game.state.shown().rows;
    let covers =
        game.notes.covered_pieces().filter_map(|(row, _)| Some((row, rows[row].covered()?)));
    let marks = game.notes.row_marks().map(|(row, slot, _)| (row, slot)).chain(covers);
    let doubted = game.trusted.iter().copied().chain(game.masked(game.notes).mask());
    scopes
        .flat_map(|slot| [Mark::Certain, Mark::Crossed].map(|it| line(slot, it)))
        .flatten()
        .chain(marks.map(|(row, slot)| spoken::label(played_piece(game, row, slot))))
        .chain(doubted.map(|row| spoken::label(doubted_clue(game, row))))
        .chain(supposing(game))
        .collect()
}

pub fn for_slot(slot: usize) -> Phrase {
    t!("notes-for-slot", slot = slot + 1)
}

/// What a drum shows, unless it is untouched.
pub fn left(pieces: &[Piece], game: &Game) -> Option<Phrase> {
    let names = pieces.iter().map(|&piece| words::piece(piece, game.style));
    match pieces.len() {
        0 => Some(t!("drum-is-empty")),
        count => (count < game.state.rules().piece_count()).then(|| commas(names)),
    }
}
