//! The facts of a mode. It states those that differ from one player's plain match.

use code_breaker_core::{Answerer, Series, Strength};
use code_breaker_history::Played;

use super::{Game, Pairing};
use crate::features::{Action, ModeId, Setup};

/// The id of a message in `assets/locales`.
pub type MessageId = &'static str;

#[derive(Clone, Copy)]
pub struct Description {
    pub id: ModeId,
    /// Going on to another match of the same family keeps the way back to the page.
    pub family: ModeId,
    /// The computer, if it is the guesser.
    pub computer: Option<Strength>,
    /// Who can have made the code. A saved match with any other could not have been played.
    pub codemakers: &'static [Codemaker],
    pub given: GivenRows,
    /// Who is shown as playing against the player.
    pub rival: Option<Character>,
    /// In a series: the score before this round, and who plays.
    pub rounds: Option<(Series, Pairing)>,
    pub help: Help,
    /// Whether hints may take them. They would pass by a technique that the match is to show.
    pub has_short_cuts: bool,
    /// Whether hints take a longer proof over a step that asks for trust.
    pub is_thorough: bool,
    /// What it is listed as among the past matches, if it is.
    pub listed: Option<Played>,
    pub gives_stars: bool,
    /// Whether a win with a code that had been seen still earns the first star.
    pub always_gives_a_star: bool,
    /// Whether its level becomes that of the next match.
    pub sets_level: bool,
    pub keep: Keep,
    /// Whether starting the second match means going back to the first.
    pub reopens: fn(&Game, &Game) -> bool,
    /// Whether the code lies open while it is guessed.
    pub shows_code: bool,
    /// Whether the door closes as the match comes on screen, to show that a code is hidden.
    pub closes_door: bool,
    /// Whether the board has no shortcuts, and its result one button.
    pub is_simple: bool,
    /// Whether the board waits for a press on its card before the next try.
    pub waits: bool,
    /// The match that follows or replaces it.
    pub next: Setup,
    /// The main button on its result.
    pub offer: (MessageId, Action),
    pub words: Words,
}

impl Description {
    /// One player against a given code, with all help and nothing recorded.
    pub fn new(id: ModeId, words: Words, game: &Game) -> Self {
        Self {
            id,
            family: id,
            computer: None,
            codemakers: &[Codemaker::Given],
            given: GivenRows::None,
            rival: None,
            rounds: None,
            help: Help::Coached,
            has_short_cuts: true,
            is_thorough: false,
            listed: None,
            gives_stars: false,
            always_gives_a_star: false,
            sets_level: false,
            keep: Keep::OnceTouched,
            reopens: |_, _| false,
            shows_code: false,
            closes_door: false,
            is_simple: false,
            waits: false,
            next: Setup::same_board(game),
            offer: ("play-again", Action::Again),
            words,
        }
    }

    /// A puzzle: given rows, hints on request, and stars.
    pub fn puzzle(id: ModeId, words: Words, game: &Game) -> Self {
        Self {
            given: GivenRows::OneFits,
            help: Help::OnRequest,
            gives_stars: true,
            offer: ("next-puzzle", Action::Again),
            ..Self::new(
                id,
                Words { loses: "loses-puzzle", new_match: "next-puzzle", ..words },
                game,
            )
        }
    }
}

/// For [`Description::reopens`], where a start names one match.
pub fn while_unfinished(old: &Game, new: &Game) -> bool {
    old.is_unfinished() && (old.mode, old.level) == (new.mode, new.level)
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

/// The rows of a puzzle. Any other row counts as the player's own, even if the start played it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GivenRows {
    None,
    /// All tries but the last are given, and exactly one code fits them.
    OneFits,
    /// The same, but more than one may fit.
    SomeFit,
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Help {
    None,
    /// Hints and notes.
    OnRequest,
    /// The same, but the hint opens by itself and costs no star.
    Shown,
    /// Also the helps in the settings, and the review.
    Automatic,
    /// The same, with the count always on.
    Counted,
    /// As `Automatic`, and "Play with a coach" is offered.
    Coached,
}

/// When a match stays after the player has gone elsewhere.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Keep {
    OnceTouched,
    Always,
    /// Always, but it holds no work: the home screen does not offer it, and nothing asks before it goes.
    Quietly,
}

/// Each message gets the match's level, rules and tries, and the mode's own arguments.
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
    /// What the board asks for while a row is built.
    pub prompt: Option<MessageId>,
    /// The button that checks a row.
    pub check: MessageId,
    /// What the narration says once a code is hidden.
    pub hidden: MessageId,
    /// The name of a series' second player.
    pub second_player: MessageId,
    /// Whether the header counts tries, rather than clues.
    pub counts_tries: bool,
}

impl Words {
    pub const fn named(name: MessageId) -> Self {
        Self {
            name,
            subtitle: "subtitle-level",
            introduction: "introduction",
            shared: name,
            loses: "loses-match",
            new_match: "new-game",
            prompt: None,
            check: "check-guess",
            hidden: "spoken-hidden",
            second_player: "player-two",
            counts_tries: true,
        }
    }

    /// For a match that is called after its level.
    pub const OF_LEVEL: Self = Self {
        subtitle: "subtitle-rules",
        introduction: "introduction-short",
        ..Self::named("name-level")
    };
}
