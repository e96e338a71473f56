//! Thinking on the board: notes on the drums, marks on the played pieces, Undo and Suppose.

mod card;
mod drums;
mod marks;
mod supposing;
mod tip;
mod wording;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use code_breaker_core::{Mark, Move, Piece, RowMark, Twist};

pub use self::{card::on_tray_peg, tip::Tip, wording::*};
use super::{
    coach::{Analysis, open_to_help},
    prelude::*,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoteAction {
    /// Opens the notes of the first slot, or closes the open ones.
    Toggle,
    /// Opens those of a slot or, with none, of the whole code.
    Open(Option<usize>),
    /// Gives a piece its next note, for a slot or for the whole code.
    Mark(Option<usize>, Piece),
    /// Gives a played piece its next mark, or notes the next piece on its cover.
    MarkPlayed {
        row: usize,
        slot: usize,
    },
    /// Puts the mask on a row's clue, or takes it off.
    Mask(usize),
    /// Has the board say a twist's rule.
    Rule(Twist),
    Undo,
    Suppose,
    Keep,
    TakeBack,
}

impl NoteAction {
    pub(super) fn id(self) -> ControlId {
        match self {
            Self::Toggle => "notes".into(),
            Self::Open(None) => "whole-code".into(),
            Self::Open(Some(slot)) => ("drum", slot + 1).into(),
            Self::Mark(None, piece) => Move::Place(piece).into(),
            Self::Mark(Some(slot), piece) => {
                ("note", 10 * (slot + 1) + (piece.index() + 1) % 10).into()
            }
            Self::MarkPlayed { row, slot } => ControlId::pair("mark", row + 1, slot + 1),
            Self::Mask(row) => ("mask", row + 1).into(),
            Self::Rule(_) => "rule".into(),
            Self::Undo => "undo".into(),
            Self::Suppose => "suppose".into(),
            Self::Keep => "keep-it".into(),
            Self::TakeBack => "take-it-back".into(),
        }
    }
}

/// What the tray is about while `Card::Notes` holds.
#[derive(Resource, Clone, Copy, Default)]
pub struct OpenNotes {
    /// Kept while the whole code is open, to come back to.
    pub last_slot: usize,
    is_whole_code: bool,
}

impl OpenNotes {
    /// `None` is the whole code.
    pub fn slot(self) -> Option<usize> {
        (!self.is_whole_code).then_some(self.last_slot)
    }
}

pub(super) fn plugin(app: &mut App) {
    let paint = (
        card::paint.run_if(in_state(Card::Notes)),
        supposing::paint,
        drums::paint,
        marks::paint,
        tip::paint,
    );
    app.init_resource::<OpenNotes>()
        .init_resource::<Tip>()
        .add_systems(Update, tip::follow.in_set(FrameSet::Think))
        .add_systems(
            EguiPrimaryContextPass,
            paint.chain().run_if(in_state(Screen::Playing)).in_set(BoardLayer::Notes),
        );
}

pub(super) fn act(
    In(action): In<NoteAction>,
    mut editor: MatchEditor,
    mut navigator: Navigator,
    mut open: ResMut<OpenNotes>,
    analysis: Res<Analysis>,
) {
    let can_undo = navigator.panel().is_none() && editor.game().is_some_and(Game::has_undo);
    if action == NoteAction::Undo && can_undo {
        let noted = editor.undo().map_or(Noted::NothingToUndo, Noted::Undone);
        editor.happened.write(Happened::Noted(noted));
        return;
    }
    let Some(game) = open_to_help(editor.game(), &navigator) else { return };
    let is_hinting = navigator.card() == Card::Hint;
    let noted = match (action, game.bookmark) {
        (NoteAction::Toggle, _) if navigator.card() == Card::Notes => {
            navigator.show_card(Card::Closed);
            editor.happened.write(Happened::CardChanged);
            return;
        }
        (NoteAction::Toggle | NoteAction::Open(_), _) => {
            let slot = if let NoteAction::Open(slot) = action { slot } else { Some(0) };
            let last_slot = slot.unwrap_or(open.last_slot);
            *open = OpenNotes { last_slot, is_whole_code: slot.is_none() };
            navigator.show_card(Card::Notes);
            editor.drop_pick();
            editor.happened.write(Happened::CardChanged);
            return;
        }
        (NoteAction::Mark(slot, piece), _) => {
            let noted = next_note(game, &analysis, slot, piece);
            if let Noted::Piece { mark, .. } = noted {
                editor.edit(|game| game.notes.set(slot, piece, mark));
            }
            noted
        }
        (NoteAction::MarkPlayed { row, slot }, _) => {
            let Some(&clue) = game.state.shown().rows.get(row) else { return };
            if clue.covered() == Some(slot) {
                let next = game.notes.covered(row).map_or(0, |piece| piece.index() + 1);
                let piece = game.state.rules().pieces().nth(next);
                editor.edit(|game| game.notes.set_covered(row, piece));
            } else {
                let mark = RowMark::after(game.notes.row_mark(row, slot), clue);
                editor.edit(|game| game.notes.set_row_mark(row, slot, mark));
            }
            Noted::Played { row, slot }
        }
        (NoteAction::Mask(row), _) if game.trusted.contains(&row) => Noted::Settled(row),
        (NoteAction::Mask(row), _) if game.state.shown().may_lie(row) => match game.proven_lie() {
            Some(lie) => Noted::Settled(lie),
            None => {
                let is_on = game.notes.mask() != Some(row);
                editor.edit(|game| game.notes.set_mask(is_on.then_some(row)));
                Noted::Mask { row, is_on }
            }
        },
        (NoteAction::Rule(twist), _) => Noted::Rule(twist),
        (NoteAction::Suppose, None) => {
            editor.edit(|game| game.bookmark = Some(game.notes));
            Noted::Supposed
        }
        (NoteAction::Keep, Some(_)) => {
            editor.edit(|game| game.bookmark = None);
            Noted::Kept
        }
        (NoteAction::TakeBack, Some(earlier)) => {
            editor.edit(|game| (game.notes, game.bookmark) = (earlier, None));
            Noted::TakenBack
        }
        _ => return,
    };
    // A hint leaves out what is supposed, so a change to that would not be seen.
    let is_supposing = editor.game().is_some_and(|game| game.bookmark.is_some());
    if is_hinting && is_supposing {
        navigator.show_card(Card::Closed);
    }
    editor.happened.write(Happened::Noted(noted));
}

/// The step after what the piece shows: crossed off, certain, unmarked.
fn next_note(game: &Game, analysis: &Analysis, slot: Option<usize>, piece: Piece) -> Noted {
    let own = game.notes.get(slot, piece);
    if let Some(mark) = analysis.proven(game).implied(slot, piece) {
        return Noted::Proven { slot, piece, mark };
    }
    let mut others = game.masked(game.notes);
    game.state.rules().pieces().for_each(|piece| others.set(slot, piece, None));
    let follows = others.spelled_out(&game.state.shown().rows).implied(slot, piece).is_some();
    let mark = match own.or(game.notes.implied(slot, piece)) {
        _ if follows && own.is_none() => return Noted::Follows,
        _ if follows => None,
        None => Some(Mark::Crossed),
        Some(Mark::Crossed) => Some(Mark::Certain),
        Some(Mark::Certain) => None,
    };
    Noted::Piece { slot, piece, mark }
}
