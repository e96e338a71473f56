//! The player's own notes.

pub(super) mod grid;
pub(super) mod marks;
mod wording;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use code_breaker_core::{Mark, Move, Piece};

pub use self::wording::*;
use super::{
    coach::{Analysis, open_to_help},
    prelude::*,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoteAction {
    /// Starts or stops taking notes.
    Toggle,
    /// Changes a piece's note for the picked slot, or with none picked for the whole code.
    Mark(Piece),
    /// Changes a cell of the grid.
    MarkIn(Option<usize>, Piece),
}

impl NoteAction {
    pub(super) fn id(self) -> ControlId {
        match self {
            Self::Toggle => "notes".into(),
            Self::Mark(piece) | Self::MarkIn(None, piece) => Move::Place(piece).into(),
            Self::MarkIn(Some(slot), piece) => {
                ("note", 10 * (slot + 1) + (piece.index() + 1) % 10).into()
            }
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    let paint = (marks::paint, grid::paint).chain().run_if(in_state(Screen::Playing));
    app.add_systems(OnExit(Card::Notes), drop_pick)
        .add_systems(EguiPrimaryContextPass, paint.in_set(BoardLayer::Notes));
}

pub(super) fn act(
    In(action): In<NoteAction>,
    mut editor: MatchEditor,
    mut navigator: Navigator,
    analysis: Res<Analysis>,
) {
    let Some(game) = open_to_help(editor.game(), &navigator) else { return };
    let picked = game.state.draft().picked();
    match action {
        NoteAction::Toggle => {
            let is_open = navigator.card() == Card::Notes;
            navigator.show_card(if is_open { Card::Closed } else { Card::Notes });
            editor.happened.write(Happened::CardChanged);
        }
        NoteAction::Mark(piece) => next_mark(&mut editor, &analysis, picked, piece),
        NoteAction::MarkIn(slot, piece) => next_mark(&mut editor, &analysis, slot, piece),
    }
}

/// Steps a piece through crossed off, certain and unmarked.
fn next_mark(editor: &mut MatchEditor, analysis: &Analysis, slot: Option<usize>, piece: Piece) {
    let Some(game) = editor.game() else { return };
    let proven = analysis.proven().and_then(|it| it.get(slot, piece));
    let mark = proven.or(match game.notes.get(slot, piece) {
        None => Some(Mark::Crossed),
        Some(Mark::Crossed) => Some(Mark::Certain),
        Some(Mark::Certain) => None,
    });
    if proven.is_none() {
        editor.edit(|game| game.notes.set(slot, piece, mark));
    }
    editor.happened.write(Happened::Noted { slot, piece, mark, is_proven: proven.is_some() });
}

/// The slot was picked for its notes, so the next piece must not go there. A swap that closed the
/// notes goes on.
fn drop_pick(mut editor: MatchEditor) {
    if editor.game().is_some_and(|game| game.state.draft().lifted().is_none()) {
        editor.drop_pick();
    }
}
