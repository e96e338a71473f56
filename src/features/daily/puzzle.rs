//! The puzzle of a day.

use code_breaker_core::{Date, Puzzle};

use crate::{
    features::{Kind, Mode, Setup, puzzles::mode as puzzle},
    play::{Context, Game, Outcome, Recipe, Start, description::*},
};

pub fn start(context: &Context) -> Start {
    let is_todays = |it: &&Game| it.kind == Kind::DailyPuzzle(context.today) && is_open_or_won(it);
    match (context.kept)(Mode::DailyPuzzle).filter(is_todays) {
        Some(game) => Start::Match(game.clone()),
        None => Start::Generate(Recipe::OfDay(context.today)),
    }
}

pub fn game(date: Date, puzzle: &Puzzle) -> Game {
    Game::new(Kind::DailyPuzzle(date), Some(Puzzle::kind_of_day(date).0), puzzle::round(puzzle))
}

fn is_open_or_won(game: &Game) -> bool {
    game.outcome() != Some(Outcome::Loss)
}

pub fn describe(date: Date) -> Description {
    let (level, grade) = Puzzle::kind_of_day(date);
    Description {
        mode: Mode::DailyPuzzle,
        guesser: Guesser::Person,
        codemakers: &[Codemaker::Given],
        rows: Rows::Given,
        rival: None,
        rounds: None,
        help: Help::OnRequest,
        record: Record::SolvesDay(date),
        gives_stars: true,
        sets_level: false,
        keeps_untouched: false,
        reopens: |old, new| old.id == new.id,
        next: Setup::Puzzle { level, grade, seed: None },
        offer: Offer::CALENDAR,
        words: Words {
            name: "name-daily-puzzle",
            subtitle: "subtitle-date",
            introduction: "introduction",
            shared: "shared-daily-puzzle",
            loses: "loses-puzzle",
            new_match: "next-puzzle",
            prompt: None,
            tells_repeats: true,
            detail: Detail::Date(date),
        },
    }
}
