//! A few short puzzles in a row that need one technique.

use code_breaker_core::{Puzzle, Technique};
use code_breaker_history::Entry;
use code_breaker_messages::Argument;
use serde::{Deserialize, Serialize};

use crate::features::{coach, prelude::*};

const PUZZLES: u8 = 3;

/// One of the puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Drill {
    pub technique: Technique,
    solved_before: u8,
}

impl Drill {
    pub fn first(technique: Technique) -> Self {
        Self { technique, solved_before: 0 }
    }

    pub fn number(self) -> usize {
        usize::from(self.solved_before.min(PUZZLES - 1)) + 1
    }
}

pub fn start(drill: Drill, context: &Context) -> Start {
    let job = Puzzle::practice(drill.technique, context.seed);
    Start::Generate(ModeId::Rated, Recipe::new(job, Kind::Practice(drill), None))
}

impl Mode for Drill {
    fn describe(&self, game: &Game) -> Description {
        let words = Words {
            subtitle: "subtitle-rules",
            prompt: Some("prompt-technique"),
            ..Words::named("name-drill")
        };
        let puzzle = Description::puzzle(ModeId::Rated, words, game);
        let (next, offer) = match self.solved_before.saturating_add(1) {
            PUZZLES.. => (Self::first(self.technique), ("more-practice", Panel::Practice.into())),
            solved_before => (Self { solved_before, ..*self }, puzzle.offer),
        };
        let keep = if self.solved_before > 0 { Keep::Always } else { puzzle.keep };
        Description { keep, has_short_cuts: false, next: Setup::Practice(next), offer, ..puzzle }
    }

    /// With every star, it counts towards mastering the technique.
    fn entry_for_stars(&self, game: &Game, stars: u8, history: &History) -> Option<Entry> {
        let counts = stars == Stars::MOST && !history.has_ended(game.id);
        counts.then_some(Entry::Drilled(self.technique, game.id))
    }

    fn arguments(&self, _: &Game) -> Vec<(&'static str, Argument)> {
        vec![
            ("number", self.number().into()),
            ("technique", coach::technique_name(self.technique).into()),
            ("tip", coach::technique_tip(self.technique).into()),
        ]
    }
}
