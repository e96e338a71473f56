//! The dares that were sent and received, and which match answers which.

use code_breaker_links::{Exchange, Exchanges, Side, Turn};

use super::{History, Standing};
use crate::{clock::Clock, modes::Game};

impl History {
    pub fn exchanges(&self) -> &Exchanges {
        &self.ledger.standing.exchanges
    }

    pub fn exchanges_mut(&mut self) -> &mut Exchanges {
        &mut self.ledger.standing.exchanges
    }

    /// The dare that a match answers: the one that it was opened from, else the newest.
    pub fn exchange_of(&self, game: &Game) -> Option<&Exchange> {
        let stands_alike = |it: &&Exchange| (it.turn() == Turn::Play) != game.round.is_over();
        let answered = answered_by(self.exchanges(), game).filter(stands_alike);
        answered.min_by_key(|it| Some(it.letter.dare.id) != game.dare_id())
    }

    /// The exchange that sending a finished match replies to. A day's result is a reply once, and
    /// after that a dare of the player's own.
    pub fn reply_with(&self, game: &Game) -> Option<&Exchange> {
        let exchange = self.exchange_of(game).filter(|_| game.round.is_over());
        exchange.filter(|it| it.letter.dare.day.is_none() || it.turn() == Turn::Reply)
    }

    /// Whether its rows would still be there if another match took its place.
    pub fn holds_rows_of(&self, game: &Game) -> bool {
        game.dare_id().is_some() && !game.round.is_over() && self.exchange_of(game).is_some()
    }

    /// Whether a dare that it answers has yet to hear of its last try, or of its end.
    pub fn lags_behind(&self, game: &Game) -> bool {
        answered_by(self.exchanges(), game).any(|it| {
            let has_other_rows = || game.dare_id().is_some() && it.begun != game.attempt();
            it.turn() == Turn::Play && (game.round.is_over() || has_other_rows())
        })
    }

    pub fn catch_up_with(&mut self, game: &Game, clock: Clock) {
        let (exchanges, rows) = (self.exchanges_mut(), game.attempt());
        if game.round.is_over() {
            exchanges.settle(|dare| game.answers(dare), &rows, game.id, clock.now);
        } else {
            exchanges.keep_begun(|dare| game.answers(dare), &rows);
        }
    }
}

impl Standing {
    /// Whether the dare that a match was opened from has its result.
    pub(super) fn has_answered(&self, game: &Game) -> bool {
        answered_by(&self.exchanges, game)
            .any(|it| Some(it.letter.dare.id) == game.dare_id() && it.turn() != Turn::Play)
    }
}

fn answered_by<'a>(exchanges: &'a Exchanges, game: &Game) -> impl Iterator<Item = &'a Exchange> {
    exchanges.iter().filter(|it| it.side == Side::Friend && game.answers(&it.letter.dare))
}
