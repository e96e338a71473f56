//! A practice puzzle that release 2 saved. It can be finished, and is not rated.

use code_breaker_core::Technique;
use code_breaker_history::Entry;
use code_breaker_messages::Argument;
use serde::{Deserialize, Serialize};

use crate::features::{coach, prelude::*};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drill {
    technique: Technique,
}

/// A puzzle on a technique counts towards mastering it if it gets every star.
pub fn mastery(technique: Technique, game: &Game, stars: u8, history: &History) -> Option<Entry> {
    let counts = stars == Stars::MOST && !history.has_ended(game.id);
    counts.then_some(Entry::Drilled(technique, game.id))
}

impl Mode for Drill {
    fn describe(&self, game: &Game) -> Description {
        let words = Words { prompt: Some("prompt-technique"), ..Words::named("name-rated") };
        Description {
            keep: Keep::Always,
            has_short_cuts: false,
            reopens: |old, new| old.id == new.id,
            next: Setup::Rated,
            ..Description::puzzle(ModeId::Rated, words, game)
        }
    }

    fn entry_for_stars(&self, game: &Game, stars: u8, history: &History) -> Option<Entry> {
        mastery(self.technique, game, stars, history)
    }

    fn arguments(&self, _: &Game) -> Vec<(&'static str, Argument)> {
        vec![
            ("wish", coach::technique_name(self.technique).into()),
            ("tip", coach::technique_tip(self.technique).into()),
        ]
    }
}
