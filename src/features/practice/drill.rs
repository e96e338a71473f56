//! A few short puzzles in a row that need one technique.

use code_breaker_core::{Puzzle, Technique};
use serde::{Deserialize, Serialize};

use crate::{
    features::{Kind, Mode, Setup, puzzles::mode as puzzle},
    play::{Game, description::*},
};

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

    pub fn game(self, puzzle: &Puzzle) -> Game {
        Game::new(Kind::Practice(self), None, puzzle::round(puzzle))
    }
}

pub fn describe(drill: Drill) -> Description {
    let (next, offer) = match drill.solved_before.saturating_add(1) {
        PUZZLES.. => (Drill::first(drill.technique), Offer::MORE_PRACTICE),
        solved_before => (Drill { solved_before, ..drill }, Offer::NEXT_PUZZLE),
    };
    Description {
        mode: Mode::Practice,
        guesser: Guesser::Person,
        codemakers: &[Codemaker::Given],
        rows: Rows::Given,
        rival: None,
        rounds: None,
        help: Help::OnRequest,
        record: Record::Drills(drill.technique),
        gives_stars: true,
        sets_level: false,
        keeps_untouched: drill.solved_before > 0,
        reopens: never,
        next: Setup::Practice(next),
        offer,
        words: Words {
            name: "name-drill",
            subtitle: "subtitle-rules",
            introduction: "introduction",
            shared: "name-drill",
            loses: "loses-puzzle",
            new_match: "next-puzzle",
            prompt: Some("prompt-technique"),
            tells_repeats: true,
            detail: Detail::Drill(drill),
        },
    }
}
