//! A past match, just before a try that went against its clues. Any code that fits mends it.

use code_breaker_core::Phase;
use code_breaker_history::{Entry, Mistake};
use code_breaker_messages::Argument;

use crate::features::prelude::*;

/// With the id of the past match.
pub struct Mending(pub u64);

pub fn start(after: Option<u64>, context: &Context) -> Start {
    next_mistake(context.history, after).map_or(Start::Open(Panel::ChoosePuzzles), Start::Match)
}

/// The unmended one that follows this past match's.
pub fn next_mistake(history: &History, after: Option<u64>) -> Option<Game> {
    let Mistake { id, level, rules, code, ref before, has_digits, .. } =
        *history.mistakes().next(after)?;
    let state =
        given_rows::with_guesses(rules, code, &before.guesses).filter(|it| !it.is_over())?;
    Some(Game { style: PieceStyle::of(has_digits), ..Game::new(Kind::Mistake(id), level, state) })
}

impl Mode for Mending {
    fn describe(&self, game: &Game) -> Description {
        let words = Words { prompt: Some("prompt-mistake"), ..Words::named("my-mistakes") };
        Description {
            given: GivenRows::SomeFit,
            gives_stars: false,
            reopens: while_unfinished,
            next: Setup::Mistake { after: Some(self.0) },
            offer: ("next", Action::Again),
            ..Description::puzzle(ModeId::Mistake, words, game)
        }
    }

    fn entry_for_win(&self, game: &Game) -> Option<Entry> {
        (!game.helped).then_some(Entry::Mended(self.0))
    }

    fn arguments(&self, game: &Game) -> Vec<(&'static str, Argument)> {
        vec![("number", game.state.rules().tries().into())]
    }

    fn remark(&self, game: &Game) -> Option<Phrase> {
        (game.state.phase() == Phase::Won).then(|| t!("result-mended-detail", helped = game.helped))
    }
}
