//! The player's own notes.

pub mod grid;
pub mod marks;
pub mod wording;

pub use self::wording::*;
use bevy::prelude::*;
use code_breaker_core::{Mark, Piece};

use super::{
    Action, Assist,
    coach::{Analysis, open_to_help},
};
use crate::{
    app::{Card, Happened, Navigator},
    play::MatchEditor,
};

pub fn act(
    mut actions: MessageReader<Action>,
    mut editor: MatchEditor,
    mut navigator: Navigator,
    analysis: Res<Analysis>,
) {
    for &action in actions.read() {
        match action {
            _ if open_to_help(editor.game(), &navigator).is_none() => {}
            Action::Assist(Assist::Notes) => {
                let is_open = navigator.card() == Card::Notes;
                navigator.show_card(if is_open { Card::Closed } else { Card::Notes });
                editor.happened.write(Happened::CardChanged);
            }
            Action::Assist(Assist::Mark(piece)) => {
                let slot = editor.game().and_then(|game| game.round.draft().picked());
                next_mark(&mut editor, &analysis, slot, piece);
            }
            Action::Assist(Assist::MarkIn(slot, piece)) => {
                next_mark(&mut editor, &analysis, slot, piece)
            }
            _ => {}
        }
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
pub fn drop_pick(mut editor: MatchEditor) {
    if editor.game().is_some_and(|game| game.round.draft().lifted().is_none()) {
        editor.drop_pick();
    }
}
