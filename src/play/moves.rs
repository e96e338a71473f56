//! A move in, what happened out.

use bevy::{ecs::system::SystemParam, prelude::*};
use code_breaker_core::{Event, Move, Phase};

use super::{Game, Matches};
use crate::{
    app::{Change, Clock, Happened, Navigator, Settings},
    features::{Action, Panel, lesson::script as lesson},
};

/// The only way to change the current match.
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

    /// Changes what surrounds the match, and notes when.
    pub fn edit(&mut self, change: impl FnOnce(&mut Game)) {
        if let Some(game) = self.matches.current_mut() {
            change(game);
            game.changed = self.clock.after(game.changed);
        }
    }

    /// Ends the pick, which is not saved, without a word.
    pub fn drop_pick(&mut self) {
        if let Some(game) = self.matches.current_mut() {
            _ = game.round.apply(Move::Pick(None));
        }
    }

    /// Makes a move and tells of it.
    pub fn play(&mut self, played: Move) -> Option<Event> {
        let game = self.matches.current_mut()?;
        let hiding = game.round.phase() == Phase::Hiding;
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

pub fn make_moves(
    mut actions: MessageReader<Action>,
    mut editor: MatchEditor,
    mut navigator: Navigator,
) {
    for &action in actions.read() {
        let Some(is_explaining) = editor.game().map(Game::is_explaining) else {
            continue;
        };
        match action {
            Action::Play(Move::Submit) if editor.game().is_some_and(Game::asks_for_answer) => {
                navigator.open(Panel::Answer);
                editor.happened.write(Happened::Navigated);
            }
            Action::Set(Change::PieceStyle(style)) => editor.edit(|game| game.style = style),
            Action::Play(played) => {
                // A move that was made in a panel is to be seen on the board.
                let was_made = editor.play(played).is_some();
                if was_made {
                    navigator.close_panels(|_| true);
                }
            }
            Action::Next if is_explaining => {
                editor.edit(lesson::go_on);
                editor.happened.write(Happened::Navigated);
            }
            _ => {}
        }
    }
}

/// A help that is on while there are clues to help with marks the match for good.
pub fn mark_helped(mut editor: MatchEditor, settings: Res<Settings>) {
    let is_helped = |game: &Game| {
        game.takes_automatic_help() && game.is_guessing() && !game.round.clues().is_empty()
    };
    if settings.helps() && editor.game().is_some_and(|game| !game.helped && is_helped(game)) {
        editor.edit(|game| game.helped = true);
    }
}
