//! A move in, what happened out.

use bevy::{ecs::system::SystemParam, prelude::*};
use code_breaker_core::{Event, Move, Phase};

use super::{Game, Matches, Undone};
use crate::{
    app::{Clock, Happened, Navigator, Settings},
    features::Action,
};

/// The only way to make a move.
#[derive(SystemParam)]
pub struct MatchEditor<'w> {
    matches: ResMut<'w, Matches>,
    clock: Res<'w, Clock>,
    pub happened: MessageWriter<'w, Happened>,
}

impl MatchEditor<'_> {
    pub fn game(&self) -> Option<&Game> {
        self.matches.current()
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut Game)) {
        self.matches.edit(&self.clock, change);
    }

    /// Takes back the last change to the notes or the open row, if there is one.
    pub fn undo(&mut self) -> Option<Undone> {
        self.matches.undo(&self.clock)
    }

    /// Ends the pick, which is not saved, without a word.
    pub fn drop_pick(&mut self) {
        self.matches.change(|game| game.state.apply(Move::Pick(None)));
    }

    /// Makes a move and tells of it.
    pub fn play(&mut self, played: Move) -> Option<Event> {
        let hiding = self.game()?.state.phase() == Phase::Hiding;
        let result = self.matches.change(|game| {
            let event = game.apply(played)?;
            if !matches!(event, Event::Picked(_) | Event::Lifted(_)) {
                game.changed = self.clock.after(game.changed);
            }
            Ok(event)
        });
        match result? {
            Ok(event) => {
                let dropped = matches!(played, Move::Put(..));
                self.happened.write(Happened::Moved { event, hiding, dropped });
                Some(event)
            }
            Err(refusal) => {
                self.happened.write(Happened::Refused(refusal));
                None
            }
        }
    }
}

pub fn make_move(
    In(played): In<Move>,
    mut editor: MatchEditor,
    mut navigator: Navigator,
    mut actions: MessageWriter<Action>,
) {
    if let Some(instead) = editor.game().and_then(|game| game.mode().redirect(game, played)) {
        actions.write(instead);
    } else if editor.play(played).is_some() {
        // A move that was made in a panel is to be seen on the board.
        navigator.close_panels(|_| true);
    }
}

/// A help that is on while there are clues to help with marks the match for good.
pub fn mark_helped(mut editor: MatchEditor, settings: Res<Settings>) {
    let is_helped = |game: &Game| {
        game.takes_automatic_help() && game.is_guessing() && !game.state.clues().is_empty()
    };
    if settings.helps() && editor.game().is_some_and(|game| !game.helped && is_helped(game)) {
        editor.edit(|game| game.helped = true);
    }
}
