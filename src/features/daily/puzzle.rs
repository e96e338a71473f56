//! The puzzle of a day.

use code_breaker_core::{Date, Puzzle};
use code_breaker_history::{Entry, Secret};
use code_breaker_messages::Argument;

use super::code;
use crate::features::{prelude::*, puzzles::mode::Origin};

pub struct DailyPuzzle(pub Date);

pub fn start(context: &Context) -> Start {
    let (day, kind) = (context.today, Kind::DailyPuzzle(context.today));
    let is_todays = |it: &&Game| it.kind() == kind && it.outcome() != Some(Outcome::Loss);
    if let Some(game) = context.matches.kept(ModeId::DailyPuzzle).filter(is_todays) {
        return Start::Match(game.clone());
    }
    let level = Some(Puzzle::kind_of_day(day).0);
    Start::Generate(ModeId::DailyPuzzle, Recipe::new(Puzzle::of_day(day), kind, level))
}

impl Mode for DailyPuzzle {
    fn describe(&self, game: &Game) -> Description {
        let (level, grade) = Puzzle::kind_of_day(self.0);
        let words = Words {
            subtitle: "subtitle-date",
            shared: "shared-daily-puzzle",
            ..Words::named("name-daily-puzzle")
        };
        Description {
            reopens: |old, new| old.id == new.id,
            next: Setup::Puzzle { level, grade, seed: None },
            offer: ("calendar", Panel::Today(0).into()),
            ..Description::puzzle(ModeId::DailyPuzzle, words, game)
        }
    }

    fn secret(&self, _: &Game) -> Option<Secret> {
        Some(Secret::DailyPuzzle(self.0))
    }

    fn entry_for_stars(&self, _: &Game, stars: u8, history: &History) -> Option<Entry> {
        let best = history.progress().daily_puzzle(self.0).unwrap_or(0);
        (stars > best).then_some(Entry::DailyPuzzle(self.0, stars))
    }

    fn query(&self, game: &Game) -> Option<String> {
        let (grade, seed) = (Puzzle::kind_of_day(self.0).1, Puzzle::seed_of_day(self.0));
        Origin::Generated { grade, seed }.query(game)
    }

    fn arguments(&self, _: &Game) -> Vec<(&'static str, Argument)> {
        code::arguments(self.0)
    }
}
