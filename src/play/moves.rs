//! A move in, what happened out.

use bevy::{ecs::system::SystemParam, prelude::*};
use code_breaker_core::{Event, Move, Phase};

use super::{Game, Matches};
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

    /// Ends the pick, which is not saved, without a word.
    pub fn drop_pick(&mut self) {
        if let Some(game) = self.matches.current_mut() {
            _ = game.state.apply(Move::Pick(None));
        }
    }

    /// Makes a move and tells of it.
    pub fn play(&mut self, played: Move) -> Option<Event> {
        let game = self.matches.current_mut()?;
        let hiding = game.state.phase() == Phase::Hiding;
        match game.apply(played) {
            Ok(event) => {
                if !matches!(event, Event::Picked(_) | Event::Lifted(_)) {
                    game.changed = self.clock.after(game.changed);
                }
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
