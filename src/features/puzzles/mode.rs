//! All tries but the last are given, and exactly one code fits them.

use code_breaker_core::{Clue, Code, Grade, Match, Move, Puzzle, Rules, Shape};
use code_breaker_history::Secret;
use serde::{Deserialize, Serialize};

use crate::{
    app::Level,
    features::{Kind, Mode, Setup},
    play::{Context, Game, Recipe, Start, description::*},
};

/// Where a puzzle came from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Origin {
    /// Its number, counted from 1.
    Path(usize),
    Generated {
        grade: Grade,
        seed: u64,
    },
}

pub fn start(level: Level, grade: Grade, seed: Option<u64>, context: &Context) -> Start {
    Start::Generate(Recipe::Graded(level, grade, seed.unwrap_or(context.seed)))
}

pub fn start_on_path(number: usize) -> Start {
    let start = |puzzle| Start::Match(game(&puzzle, None, Origin::Path(number)));
    Puzzle::on_path(number).map_or(Start::Nothing, start)
}

pub fn game(puzzle: &Puzzle, level: Option<Level>, origin: Origin) -> Game {
    Game::new(Kind::Puzzle(origin), level, round(puzzle))
}

pub fn round(puzzle: &Puzzle) -> Match {
    round_of(puzzle.rules(), puzzle.solution(), puzzle.clues())
}

pub fn round_of(rules: Rules, solution: Code, clues: &[Clue]) -> Match {
    let given = Vec::from_iter(clues.iter().map(|clue| clue.guess));
    after_given(rules, solution, &given).expect("a puzzle's rows can be played")
}

/// A match with these tries played and one left, which must fit them.
pub fn after_given(rules: Rules, code: Code, given: &[Code]) -> Option<Match> {
    let start = Match::new(Shape::of(rules).rules(given.len() + 1).ok()?, code).ok()?;
    Some(start.after(given.iter().copied()).ok()?.with_strictness(true))
}

/// The same match with the full row as its code, if that fits the given rows.
pub fn answered(round: &Match) -> Option<Match> {
    let given = Vec::from_iter(round.clues().iter().map(|clue| clue.guess));
    let code = round.draft().full()?;
    let mut answered = after_given(round.rules(), code, &given)?;
    answered.apply(Move::Enter(code)).ok()?;
    (answered.clues() == round.clues()).then_some(answered)
}

pub fn describe(game: &Game, origin: Origin) -> Description {
    let (record, name, detail) = match origin {
        Origin::Path(number) => (Record::Solves(number), "name-puzzle", Detail::Number(number)),
        Origin::Generated { grade, seed } => {
            // A friend's link to a day's puzzle leads here.
            let record = match game.level.map(|level| Secret::of_puzzle(level, grade, seed)) {
                Some(Secret::DailyPuzzle(day)) => Record::SolvesDay(day),
                _ => Record::Nothing,
            };
            (record, "name-graded", Detail::Grade(grade))
        }
    };
    let next = match origin {
        Origin::Path(number) if number < Puzzle::PATH_LENGTH => Setup::PathPuzzle(number + 1),
        Origin::Path(_) => Setup::Puzzle { level: Level::Hard, grade: Grade::ALL[3], seed: None },
        // A printed sheet's puzzles follow one another in this way.
        Origin::Generated { grade, seed } => {
            // The seeds after a day's are those of the days to come.
            let seed = Some(seed.wrapping_add(1)).filter(|_| record == Record::Nothing);
            Setup::Puzzle { level: game.level.unwrap_or_default(), grade, seed }
        }
    };
    Description {
        mode: Mode::Puzzle,
        guesser: Guesser::Person,
        codemakers: &[Codemaker::Given],
        rows: Rows::Given,
        rival: None,
        rounds: None,
        help: Help::OnRequest,
        record,
        gives_stars: true,
        sets_level: false,
        keeps_untouched: false,
        reopens: while_unfinished,
        next,
        offer: Offer::NEXT_PUZZLE,
        words: Words {
            name,
            subtitle: "subtitle-level",
            introduction: "introduction",
            shared: name,
            loses: "loses-puzzle",
            new_match: "next-puzzle",
            prompt: (origin == Origin::Path(1)).then_some("prompt-first-puzzle"),
            tells_repeats: true,
            detail,
        },
    }
}
