//! Building a code to send to a friend.

use code_breaker_core::{Challenge, Event, Match, Move, Phase, Refusal};
use code_breaker_links::{Key, Side};

use crate::{features::prelude::*, ui::words::ResultText};

pub struct Invite;

/// After an exchange it is the next code of a series, whose pieces look as the last one's did.
pub fn start(board: BoardRules, after: Option<Key>, context: &Context) -> Start {
    let last = after.and_then(|key| context.history.exchanges().get(key));
    let style = last.map(PieceStyle::of_exchange).unwrap_or_default();
    let kind = after.map_or(Kind::Invite, Kind::Counter);
    match board.govern(Match::hiding(board.rules), context.seed) {
        Some(state) => Start::Match(Game { style, ..Game::new(kind, board.level(), state) }),
        None => Start::Refused(Notice::TooLargeForATwist),
    }
}

/// What the friend gets, once the code is hidden.
pub fn code(game: &Game) -> Option<Challenge> {
    let code = game.state.secret_code().filter(|_| game.mode_id() == ModeId::Invite)?;
    game.challenge(code)
}

impl Mode for Invite {
    fn describe(&self, game: &Game) -> Description {
        let next = Setup::Invite(game.board(), None);
        let words = Words {
            loses: "loses-invite",
            hidden: "spoken-ready-to-send",
            ..Words::named("name-invite")
        };
        Description {
            codemakers: &[Codemaker::Hider],
            help: Help::None,
            reopens: |old, new| new.counters().is_some() && while_unfinished(old, new),
            next,
            // The code is in plain view, so the button that replaces it need not ask.
            offer: ("new-challenge", Action::Replace(next)),
            ..Description::new(ModeId::Invite, words, game)
        }
    }

    fn apply(&self, game: &mut Game, played: Move) -> Result<Event, Refusal> {
        if self.is_unfinished(game) { game.state.apply(played) } else { Err(Refusal::NotNow) }
    }

    fn is_unfinished(&self, game: &Game) -> bool {
        game.state.phase() == Phase::Hiding
    }

    /// It can be sent again.
    fn can_continue(&self, _: &Game) -> bool {
        true
    }

    fn is_possible(&self, game: &Game) -> bool {
        matches!(game.state.phase(), Phase::Hiding | Phase::HandOver)
    }

    /// A code that has been sent stays among the exchanges.
    fn would_lose_work(&self, game: &Game, history: &History) -> bool {
        let mut sent = history.exchanges().iter().filter(|it| it.side == Side::Sender);
        game.has_work() && !sent.any(|it| Some(it.challenge()) == code(game))
    }

    fn offers(&self, game: &Game) -> (Button, Option<Button>) {
        (game.share_button(), Some(game.offer_button()))
    }

    fn result_text(&self, game: &Game) -> Option<ResultText> {
        let lines = vec![code(game)?.to_string().into()];
        Some(ResultText { title: t!("result-ready"), lines })
    }
}
