//! All that the rest of the game knows of a way to play.

use code_breaker_core::{Event, Move, Piece, Refusal};
use code_breaker_history::{Entry, Secret};
use code_breaker_messages::Argument;

use super::{Description, Game, History};
use crate::{
    features::{Action, Panel, ShareAction, Shareable},
    ui::{
        Button, Drawing, Icon, Phrase, Treasure, t,
        words::{self, ResultText},
    },
};

/// A mode must describe itself. It overrides the rest only where it differs from a plain match.
pub trait Mode {
    /// Asked many times in a frame, so it must be cheap. It must not call `Game::description`.
    fn describe(&self, game: &Game) -> Description;

    // Its moves

    fn apply(&self, game: &mut Game, played: Move) -> Result<Event, Refusal> {
        game.apply_by_the_rules(played)
    }

    /// What happens in place of a move.
    fn redirect(&self, _: &Game, _: Move) -> Option<Action> {
        None
    }

    fn is_unfinished(&self, game: &Game) -> bool {
        !game.state.is_over() || game.is_mid_series()
    }

    /// Whether its page offers to continue it.
    fn can_continue(&self, game: &Game) -> bool {
        self.is_unfinished(game) || game.has_next_round()
    }

    /// The round of a series that follows the finished one, from a seed.
    fn next_round(&self, _: &Game, _seed: u64) -> Option<Game> {
        None
    }

    // What is saved and earned

    /// Whether a saved match could have been played in this mode.
    fn is_possible(&self, _: &Game) -> bool {
        true
    }

    /// Whether the player is asked before another match takes its place.
    fn would_lose_work(&self, game: &Game, _: &History) -> bool {
        game.has_work()
    }

    /// The name of its code, if that can be opened again. Once seen, it earns nothing.
    fn secret(&self, game: &Game) -> Option<Secret> {
        Some(Secret::of_seed(game.state.rules(), game.seed?))
    }

    /// Whether the player knows the code from the start.
    fn starts_seen(&self) -> bool {
        false
    }

    /// What the history has yet to be told of the match, whether or not it is over.
    fn news(&self, _: &Game, _: &History) -> Vec<Entry> {
        Vec::new()
    }

    /// What the history keeps of a win.
    fn entry_for_win(&self, _: &Game) -> Option<Entry> {
        None
    }

    /// What it keeps of a win's stars, if they are news.
    fn entry_for_stars(&self, _: &Game, _stars: u8, _: &History) -> Option<Entry> {
        None
    }

    /// The query of a link to the same puzzle.
    fn query(&self, _: &Game) -> Option<String> {
        None
    }

    // Its buttons and pictures

    /// The menu's ways to end it.
    fn menu(&self, game: &Game) -> Vec<Button> {
        let ending = match game.state.is_over() && game.has_a_winner() {
            true => Some(Button::new(t!("who-wins"), Panel::Winner).lead(Icon::Flag)),
            false => game.is_guessing().then(give_up_button),
        };
        [game.new_match_button()].into_iter().chain(ending).collect()
    }

    /// What to do next after a result or a hand-over, and one other thing.
    fn offers(&self, game: &Game) -> (Button, Option<Button>) {
        (game.offer_button(), Some(game.share_button()))
    }

    /// In place of Help and Menu over the board.
    fn header_button(&self, _: &Game) -> Option<Button> {
        None
    }

    /// At the end of the open row, where no shortcut is.
    fn row_button(&self) -> Option<Button> {
        None
    }

    /// The piece that the tray sets apart.
    fn asked_piece(&self, _: &Game) -> Option<Piece> {
        None
    }

    /// What lies behind the door.
    fn treasure(&self, game: &Game) -> Drawing {
        Drawing::Treasure(Treasure::of_match(game.id))
    }

    // Its words

    /// What the messages in its [`Words`] need. `tests/messages.rs` lists the names.
    fn arguments(&self, _: &Game) -> Vec<(&'static str, Argument)> {
        Vec::new()
    }

    /// Over the board: a title in place of its name, and how far along it is.
    fn heading(&self) -> Option<(Phrase, Phrase)> {
        None
    }

    /// What the board asks for, in place of its prompt.
    fn instruction(&self, _: &Game) -> Option<Phrase> {
        None
    }

    /// What the narration explains or asks for now.
    fn guidance(&self, _: &Game) -> Option<Phrase> {
        None
    }

    /// A line on the latest try or on the result, which is both shown and narrated.
    fn remark(&self, _: &Game) -> Option<Phrase> {
        None
    }

    /// In place of the usual text of a result or a hand-over.
    fn result_text(&self, _: &Game) -> Option<ResultText> {
        None
    }

    /// In place of the usual reason for a refused move.
    fn refusal(&self, _: &Game, _: Refusal) -> Option<Phrase> {
        None
    }
}

pub fn give_up_button() -> Button {
    Button::new(t!("give-up"), Panel::AskGiveUp).lead(Icon::Flag)
}

/// Sends the match on screen.
pub fn send_button(label: Phrase) -> Button {
    Button::new(label, ShareAction::Send(Shareable::Match)).lead(Icon::Share)
}

impl Game {
    pub fn new_match_button(&self) -> Button {
        let Description { words, next, .. } = self.description();
        Button::new(words::message(words.new_match), next).id("new-game").lead(Icon::Again)
    }

    pub fn offer_button(&self) -> Button {
        let (label, action) = self.description().offer;
        Button::new(words::message(label), action).id("again")
    }

    pub fn share_button(&self) -> Button {
        let is_a_dare = self.state.is_over() && !self.has_given_rows();
        send_button(if is_a_dare { t!("dare-a-friend") } else { t!("share") })
    }
}
