//! All that the rest of the game knows of a mode. Nothing here has a default, so a mode that
//! leaves a part out does not compile.

use code_breaker_core::{Answerer, Date, Grade, Series, Strength, Technique, journey::Lock};
pub use code_breaker_history::Played;

use super::Game;
use crate::features::{Mode, Setup, practice::drill::Drill, two_players::mode::Pairing};

/// The id of a message in `assets/locales`.
pub type MessageId = &'static str;

#[derive(Clone, Copy)]
pub struct Description {
    pub mode: Mode,
    pub guesser: Guesser,
    /// Who can have made the code. A saved match with any other could not have been played.
    pub codemakers: &'static [Codemaker],
    pub rows: Rows,
    /// Who is shown as playing against the player.
    pub rival: Option<Character>,
    pub rounds: Option<Rounds>,
    pub help: Help,
    pub record: Record,
    pub gives_stars: bool,
    /// Whether its level becomes that of the next match.
    pub sets_level: bool,
    /// Whether it is worth keeping before anything is done in it.
    pub keeps_untouched: bool,
    /// Whether starting the second match means going back to the first.
    pub reopens: fn(&Game, &Game) -> bool,
    /// The match that follows or replaces it.
    pub next: Setup,
    /// The main button on its result.
    pub offer: Offer,
    pub words: Words,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Guesser {
    /// Someone at this device.
    Person,
    Computer(Strength),
    /// Someone elsewhere, who is sent the hidden code.
    Friend,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Codemaker {
    /// The code comes from a seed, a date or a link.
    Given,
    /// A person builds it on the padlock row.
    Hider,
    /// A person keeps it in their head, and gives the answers.
    InHead,
    Shifty,
}

impl Codemaker {
    pub fn answers_as(self, answerer: Answerer) -> bool {
        matches!(
            (self, answerer),
            (Self::Given | Self::Hider, Answerer::Fixed)
                | (Self::InHead, Answerer::Person)
                | (Self::Shifty, Answerer::Shifty { .. })
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Character {
    Computer(Strength),
    Shifty,
}

/// Who chooses the guesses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rows {
    Free,
    /// All but the last are given, and the last must fit them.
    Given,
    /// The same, from a past match, so that more than one code may fit.
    Recalled,
    /// The player brings them from elsewhere, and gives their answers too.
    Brought,
    /// A lesson sets them, with the code in view. The board waits while it is `explaining`.
    Taught {
        explaining: bool,
    },
}

/// A game of several rounds, in which two players take turns to hide.
#[derive(Clone, Copy)]
pub struct Rounds {
    /// The score before this round.
    pub earlier: Series,
    pub pairing: Pairing,
    pub second_player: MessageId,
    /// The round after the finished one, from a seed.
    pub next: fn(&Game, u64) -> Game,
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Help {
    None,
    /// Hints and notes.
    OnRequest,
    /// The same, but the hint opens by itself and costs no star.
    Shown,
    /// Also the helps in the settings, and the review.
    All,
}

/// What the history keeps of a finished match.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Record {
    Nothing,
    /// It is among the past matches.
    Listed(Played),
    /// Listed, and counted in its level's statistics.
    Counted,
    /// Listed, and the result of this day in its level's calendar.
    Day(Date),
    /// If it is won, the puzzle of this number is solved.
    Solves(usize),
    /// If it is won without help, the mistake in the past match of this id is mended.
    Mends(u64),
    /// If it is won, this lock of the Journey gets its stars.
    Unlocks(Lock),
    /// The same, for the puzzle of this day.
    SolvesDay(Date),
    /// With every star, it counts towards mastering the technique.
    Drills(Technique),
    /// It is a part of the first lesson.
    Lesson {
        is_last: bool,
    },
}

#[derive(Clone, Copy)]
pub struct Offer {
    pub label: MessageId,
    pub leads_to: Then,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Then {
    /// The next round, else the next match.
    Again,
    Start(Setup),
    Calendar,
    Practice,
    Map,
    Winner,
}

impl Offer {
    pub const PLAY_AGAIN: Self = Self { label: "play-again", leads_to: Then::Again };
    pub const NEXT_ROUND: Self = Self { label: "next-round", leads_to: Then::Again };
    pub const WINNER: Self = Self { label: "who-wins", leads_to: Then::Winner };
    pub const CALENDAR: Self = Self { label: "calendar", leads_to: Then::Calendar };
    pub const NEXT_PUZZLE: Self = Self { label: "next-puzzle", leads_to: Then::Again };
    pub const MORE_PRACTICE: Self = Self { label: "more-practice", leads_to: Then::Practice };
}

/// Each message gets the match's level, rules and tries, and its `detail`.
#[derive(Clone, Copy)]
pub struct Words {
    pub name: MessageId,
    /// The line under the name on a wide screen.
    pub subtitle: MessageId,
    /// What the narration begins with.
    pub introduction: MessageId,
    /// The title of a shared result.
    pub shared: MessageId,
    /// The warning before it is replaced.
    pub loses: MessageId,
    /// The menu's button that replaces it.
    pub new_match: MessageId,
    /// What the board asks for until the first piece is placed.
    pub prompt: Option<MessageId>,
    /// Whether a small screen says if pieces repeat, which a level's name would tell.
    pub tells_repeats: bool,
    pub detail: Detail,
}

#[derive(Clone, Copy)]
pub enum Detail {
    None,
    Date(Date),
    Number(usize),
    Grade(Grade),
    Strength(Strength),
    Drill(Drill),
    Lock(Lock),
}

/// For [`Description::reopens`], where each start is a new match.
pub fn never(_: &Game, _: &Game) -> bool {
    false
}

/// For [`Description::reopens`], where a start names one match.
pub fn while_unfinished(old: &Game, new: &Game) -> bool {
    old.is_unfinished() && (old.kind, old.level) == (new.kind, new.level)
}
