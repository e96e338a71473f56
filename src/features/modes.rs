//! The lists of the ways to play: a `Setup` starts a match of some `Kind`, whose [`Mode`] says how
//! it is played and under which `ModeId` it is kept.

use code_breaker_core::{
    Challenge, Date, Grade, Rules, Series, Strength, Twist, journey::Lock, rated::Wish,
};
use code_breaker_history::HeistRun;
use code_breaker_links::{DareId, Key};
use derive_more::From;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::{
    clues::{self, mode::FirstRows},
    daily::{self, code::Timing},
    dares, heist, journey, lesson,
    prelude::*,
    puzzles::{self, drill::Drill, mode::Origin, rated::Rated},
    review, rivals, solo, two_players,
};

/// What starts a match. Its control is `start-` and its name. Where a seed is `None`, it is drawn
/// when the match starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Setup {
    Solo {
        level: Level,
        seed: Option<u64>,
    },
    Duo(Level, Pairing),
    /// A part of the lesson: the guided match is 0, and the little locks follow.
    Guide(usize),
    /// From the try that the review shows.
    Retry,
    /// Without a date, it is that of the day on which it starts.
    Daily {
        level: Level,
        date: Option<Date>,
    },
    #[strum(serialize = "puzzle")]
    PathPuzzle(usize),
    Puzzle {
        level: Level,
        grade: Grade,
        seed: Option<u64>,
    },
    /// The rated puzzle that is under way, or else the next.
    Rated,
    /// The same, and those after it, of this kind.
    Wish(Wish),
    /// A code of the player's own, which may go on from an exchange.
    Invite(BoardRules, Option<Key>),
    Challenge(DareId),
    Watch(Level, Strength),
    InHead(Level, Strength),
    Versus(Level, Strength),
    Shifty {
        level: Level,
        seed: Option<u64>,
    },
    Custom {
        board: BoardRules,
        seed: Option<u64>,
    },
    Clues {
        rules: Rules,
        style: PieceStyle,
        rows: FirstRows,
    },
    /// The one that follows this past match's, or else the newest.
    Mistake {
        after: Option<u64>,
    },
    Lock(Lock),
    /// Without a date, it is today's. Once it is over, it opens the result.
    Heist(Option<Date>),
    HeistPractice(Date, Option<Twist>),
    /// The first lock that is left to practise, else the heist itself.
    #[strum(serialize = "heist-practice")]
    RestOfHeist(Date),
    BullsAndCows,
}

impl Setup {
    pub fn start(self, context: &Context) -> Start {
        match self {
            Self::Solo { level, seed } => solo::modes::start(level, seed, context),
            Self::Custom { board, seed } => solo::modes::start_custom(board, seed, context),
            Self::BullsAndCows => solo::modes::start_bulls_and_cows(context),
            Self::Duo(level, pairing) => two_players::mode::start(level, pairing),
            Self::Guide(0) => lesson::guide::start(),
            Self::Guide(part) => lesson::little_lock::start(part - 1),
            Self::Retry => review::modes::start_retry(context),
            Self::Daily { level, date } => daily::code::start(level, date, context),
            Self::Heist(day) => heist::lock::start(day, context),
            Self::RestOfHeist(day) => heist::lock::start_the_rest(day, context),
            Self::HeistPractice(day, twist) => heist::lock::start_practice(day, twist, context),
            Self::PathPuzzle(number) => puzzles::mode::start_on_path(number),
            Self::Puzzle { level, grade, seed } => {
                puzzles::mode::start(level, grade, seed, context)
            }
            Self::Rated => puzzles::dealing::start(None, context),
            Self::Wish(wish) => puzzles::dealing::start(Some(wish), context),
            Self::Invite(board, after) => dares::invite::start(board, after, context),
            Self::Challenge(dare) => dares::received::start(dare, context),
            Self::Watch(level, strength) => rivals::modes::start_watching(level, strength),
            Self::InHead(level, strength) => rivals::modes::start_in_head(level, strength),
            Self::Versus(level, strength) => rivals::modes::start_versus(level, strength),
            Self::Shifty { level, seed } => rivals::modes::start_shifty(level, seed, context),
            Self::Clues { rules, style, rows } => clues::mode::start(rules, style, rows, context),
            Self::Mistake { after } => puzzles::mistake::start(after, context),
            Self::Lock(lock) => journey::lock::start(lock, context),
        }
    }

    pub fn solo(level: Level) -> Self {
        Self::Solo { level, seed: None }
    }

    /// One player against a new code, on this match's board.
    pub fn same_board(game: &Game) -> Self {
        match game.level {
            Some(level) => Self::solo(level),
            None if game.style == PieceStyle::Digits => Self::BullsAndCows,
            None => Self::Custom { board: game.board(), seed: None },
        }
    }
}

/// A mode with what only it has, as it is saved. A released variant never changes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    Solo {
        seeded: bool,
    },
    /// With the rounds before this one.
    Duo(Series),
    /// The same, with names or an end.
    Duel(Series, Pairing),
    /// While `explaining`, the last answer is being explained and the board waits.
    Guide {
        explaining: bool,
    },
    Retry,
    /// The same, of a vault's last lock.
    LockRetry(Lock),
    Daily(Date),
    PastDay(Date),
    /// The code of a day that is being made up.
    LateDay(Date),
    Puzzle(Origin),
    Invite,
    Counter(Key),
    /// As format 1 saved it, without the challenge that it came from.
    Challenge,
    Received(#[serde(with = "dares::received::as_text")] Challenge),
    Dared(DareId),
    Computer(Strength),
    Versus(Series, Strength),
    Shifty,
    Custom,
    Clues,
    Practice(Drill),
    Rated(Rated),
    /// With the id of the past match.
    Mistake(u64),
    /// Counted from 0.
    LittleLock(usize),
    Lock(Lock),
    /// The plain lock of a heist, as practice.
    DailyPuzzle(Date),
    HeistPractice(Date, Twist),
    Heist(HeistRun),
    BullsAndCows,
    Past,
}

/// A match's [`Kind`], whose variants only the features can name.
#[derive(Clone, Copy, Debug, PartialEq, From, Serialize, Deserialize)]
#[serde(transparent)]
pub struct AnyMode(Kind);

impl AnyMode {
    /// That of a match which is rebuilt from the history.
    pub const PAST: Self = Self(Kind::Past);

    pub fn get(self) -> Box<dyn Mode> {
        match self.0 {
            Kind::Solo { seeded } => Box::new(solo::modes::Solo { seeded }),
            Kind::Custom => Box::new(solo::modes::Custom),
            Kind::BullsAndCows => Box::new(solo::modes::BullsAndCows),
            Kind::Duo(earlier) => Box::new(two_players::mode::Duo(earlier, Pairing::default())),
            Kind::Duel(earlier, pairing) => Box::new(two_players::mode::Duo(earlier, pairing)),
            Kind::Guide { explaining } => Box::new(lesson::guide::Guide { explaining }),
            Kind::LittleLock(index) => Box::new(lesson::little_lock::LittleLock(index)),
            Kind::Retry => Box::new(review::modes::Retry(None)),
            Kind::LockRetry(lock) => Box::new(review::modes::Retry(Some(lock))),
            Kind::Past => Box::new(review::modes::Past),
            Kind::Daily(day) => Box::new(daily::code::DailyCode(day, Timing::OnTheDay)),
            Kind::LateDay(day) => Box::new(daily::code::DailyCode(day, Timing::Late)),
            Kind::PastDay(day) => Box::new(daily::code::DailyCode(day, Timing::Practice)),
            Kind::DailyPuzzle(day) => Box::new(heist::lock::Practice(day, None)),
            Kind::HeistPractice(day, twist) => Box::new(heist::lock::Practice(day, Some(twist))),
            Kind::Heist(run) => Box::new(heist::lock::InRun(run)),
            Kind::Puzzle(origin) => Box::new(origin),
            Kind::Invite | Kind::Counter(_) => Box::new(dares::invite::Invite),
            Kind::Challenge | Kind::Received(_) | Kind::Dared(_) => {
                Box::new(dares::received::Received)
            }
            Kind::Computer(strength) => Box::new(rivals::modes::ComputerGuesses(strength)),
            Kind::Versus(earlier, strength) => Box::new(rivals::modes::Versus(earlier, strength)),
            Kind::Shifty => Box::new(rivals::modes::Shifty),
            Kind::Clues => Box::new(clues::mode::BroughtClues),
            Kind::Practice(drill) => Box::new(drill),
            Kind::Rated(rated) => Box::new(rated),
            Kind::Mistake(past_match) => Box::new(puzzles::mistake::Mending(past_match)),
            Kind::Lock(lock) => Box::new(journey::lock::AtLock(lock)),
        }
    }
}

impl Game {
    pub fn kind(&self) -> Kind {
        self.mode.0
    }
}

/// Each keeps one match, which is saved under its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ModeId {
    Solo,
    Duo,
    Guide,
    Retry,
    Daily(Level),
    PastDay,
    Puzzle,
    Invite,
    Challenge,
    Computer,
    Versus,
    Shifty,
    Custom,
    Clues,
    /// Its key is that of release 2's practice puzzles, whose place it took.
    #[strum(serialize = "practice")]
    Rated,
    Mistake,
    Lock,
    #[strum(serialize = "daily-puzzle")]
    Heist,
    BullsAndCows,
    Past,
}

impl ModeId {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::iter().flat_map(|mode| match mode {
            Self::Daily(_) => Level::ALL.map(Self::Daily).to_vec(),
            _ => vec![mode],
        })
    }

    /// Where its match is saved. `None` is for a match that is not worth saving.
    pub fn key(self) -> Option<&'static str> {
        match self {
            Self::Daily(level) => {
                Some(["daily-easy", "daily-medium", "daily-hard"][level as usize])
            }
            Self::Past => None,
            _ => Some(self.into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_released_keys_stay() {
        let keys = Vec::from_iter(ModeId::all().filter_map(ModeId::key));
        let released = "solo duo guide retry daily-easy daily-medium daily-hard past-day puzzle invite \
            challenge computer versus shifty custom clues practice mistake lock daily-puzzle bulls-and-cows";
        assert_eq!(Vec::from_iter(released.split(' ').filter(|key| !keys.contains(key))), [""; 0]);
    }
}
