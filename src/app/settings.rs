//! The player's choices.

use bevy::prelude::*;
use code_breaker_core::{Grade, Player, Rules, RulesError, Shape, Strength, Twist};
use code_breaker_history::Writer;
use code_breaker_links::Name;
use code_breaker_messages::Language;
use serde::{Deserialize, Serialize};

use super::{BoardRules, Finish, Level, PieceSet, PieceStyle, ThemeName};

pub const MAX_VOLUME: u8 = 10;
/// In percent.
const TEXT_SIZES: std::ops::RangeInclusive<u8> = 100..=200;
const TEXT_STEP: u8 = 25;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The level of the next match.
    pub level: Level,
    pub count_codes: bool,
    pub check_guess: bool,
    pub auto_notes: bool,
    /// Whether the coach was ever switched off. After that it is no longer offered unasked.
    pub declined_coach: bool,
    pub classic_pegs: bool,
    /// For the next clues that the player brings.
    pub piece_style: PieceStyle,
    pub piece_set: PieceSet,
    pub finish: Finish,
    pub volume: u8,
    pub muted: bool,
    pub music: bool,
    pub fullscreen: bool,
    pub theme: ThemeName,
    pub text_percent: u8,
    /// Until the player chooses, the system does.
    pub reduce_motion: Option<bool>,
    #[serde(skip)]
    pub system_reduces_motion: bool,
    pub rumble: bool,
    /// Whether the first lesson was ever finished or skipped. Until then the Journey leads with it.
    #[serde(alias = "has_played")]
    pub has_learned: bool,
    pub custom: BoardRules,
    pub strength: Strength,
    pub grade: Grade,
    pub paper: PaperSize,
    /// The tag of the language that was chosen. Until then the system chooses.
    #[serde(skip_serializing_if = "is_default")]
    pub language: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub read_aloud: bool,
    /// Whether this browser has said that it will not keep the save.
    #[serde(skip_serializing_if = "is_default")]
    pub was_warned_of_loss: bool,
    /// Whether the player has marked a played piece, or been shown how.
    #[serde(skip_serializing_if = "is_default")]
    pub knows_marks: bool,
    /// What dares and replies are signed with.
    #[serde(skip_serializing_if = "is_default")]
    pub name: Name,
    #[serde(skip_serializing_if = "is_default")]
    pub was_asked_for_name: bool,
    /// The names of two players at this device.
    #[serde(skip_serializing_if = "is_default")]
    pub players: [Name; 2],
    #[serde(skip_serializing_if = "is_default")]
    pub length: SeriesLength,
    /// Under whose name this save begins the matches of the statistics.
    #[serde(skip_serializing_if = "is_default")]
    pub writer: Option<Writer>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum SeriesLength {
    #[default]
    OnePair,
    ThreePairs,
    NoEnd,
}

impl SeriesLength {
    pub const ALL: [Self; 3] = [Self::OnePair, Self::ThreePairs, Self::NoEnd];

    pub fn pairs(self) -> Option<u8> {
        match self {
            Self::OnePair => Some(1),
            Self::ThreePairs => Some(3),
            Self::NoEnd => None,
        }
    }
}

/// Which of the names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Whose {
    Own,
    Player(Player),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PaperSize {
    A4,
    Letter,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            level: Level::default(),
            count_codes: false,
            check_guess: false,
            auto_notes: false,
            declined_coach: false,
            classic_pegs: false,
            piece_style: PieceStyle::default(),
            piece_set: PieceSet::default(),
            finish: Finish::default(),
            volume: 7,
            muted: false,
            music: true,
            fullscreen: false,
            theme: ThemeName::default(),
            text_percent: 100,
            reduce_motion: None,
            system_reduces_motion: false,
            rumble: true,
            has_learned: false,
            custom: BoardRules::of(Level::Medium),
            strength: Strength::default(),
            grade: Grade::ALL[0],
            paper: PaperSize::A4,
            language: None,
            read_aloud: false,
            was_warned_of_loss: false,
            knows_marks: false,
            name: Name::default(),
            was_asked_for_name: false,
            players: default(),
            writer: None,
            length: SeriesLength::default(),
        }
    }
}

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    CountCodes,
    CheckGuess,
    AutoNotes,
    /// The three above at once.
    Coach,
    ClassicPegs,
    Mute,
    Music,
    Fullscreen,
    ReduceMotion,
    Rumble,
    ReadAloud,
    Repeats,
    Strict,
}

/// A setting that goes up and down in steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dial {
    Volume,
    TextSize,
    Positions,
    Pieces,
    Tries,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Level(Level),
    Flip(Switch),
    Theme(ThemeName),
    Strength(Strength),
    Grade(Grade),
    Paper(PaperSize),
    /// That of the custom board.
    Twist(Option<Twist>),
    Length(SeriesLength),
    Language(Language),
    PieceStyle(PieceStyle),
    PieceSet(PieceSet),
    Finish(Finish),
    Less(Dial),
    More(Dial),
}

impl Settings {
    /// Without what must stay with this save.
    pub fn portable(&self) -> Self {
        Self { writer: None, ..self.clone() }
    }

    pub(crate) fn is_on(&self, switch: Switch) -> bool {
        match switch {
            Switch::CountCodes => self.count_codes,
            Switch::CheckGuess => self.check_guess,
            Switch::AutoNotes => self.auto_notes,
            Switch::Coach => self.count_codes && self.check_guess && self.auto_notes,
            Switch::ClassicPegs => self.classic_pegs,
            Switch::Mute => self.muted,
            Switch::Music => self.music,
            Switch::Fullscreen => self.fullscreen,
            Switch::ReduceMotion => self.reduces_motion(),
            Switch::Rumble => self.rumble,
            Switch::ReadAloud => self.read_aloud,
            Switch::Repeats => self.custom.rules.repeats(),
            Switch::Strict => self.custom.strict,
        }
    }

    /// A change that would make the custom board impossible is refused.
    pub(crate) fn apply(&mut self, change: Change) -> Result<(), RulesError> {
        match change {
            Change::Level(level) => self.level = level,
            Change::Flip(Switch::CountCodes) => self.count_codes ^= true,
            Change::Flip(Switch::CheckGuess) => self.check_guess ^= true,
            Change::Flip(Switch::AutoNotes) => self.auto_notes ^= true,
            Change::Flip(Switch::Coach) => self.set_coach(!self.is_on(Switch::Coach)),
            Change::Flip(Switch::ClassicPegs) => self.classic_pegs ^= true,
            Change::Flip(Switch::Mute) => self.muted ^= true,
            Change::Flip(Switch::Music) => self.music ^= true,
            Change::Flip(Switch::Fullscreen) => self.fullscreen ^= true,
            Change::Flip(Switch::ReduceMotion) => self.reduce_motion = Some(!self.reduces_motion()),
            Change::Flip(Switch::Rumble) => self.rumble ^= true,
            Change::Flip(Switch::ReadAloud) => self.read_aloud ^= true,
            Change::Language(language) => self.language = Some(language.tag().into()),
            Change::Theme(theme) => self.theme = theme,
            Change::Strength(strength) => self.strength = strength,
            Change::Grade(grade) => self.grade = grade,
            Change::Paper(paper) => self.paper = paper,
            Change::Twist(twist) => self.set_custom(BoardRules { twist, ..self.custom })?,
            Change::Length(length) => self.length = length,
            Change::PieceStyle(style) => self.piece_style = style,
            Change::PieceSet(set) => self.piece_set = set,
            Change::Finish(finish) => self.finish = finish,
            Change::Flip(Switch::Strict) => self.custom.strict ^= true,
            Change::Less(Dial::Volume) => self.volume = self.volume.saturating_sub(1),
            Change::More(Dial::Volume) => self.volume += 1,
            Change::Less(Dial::TextSize) => self.text_percent -= TEXT_STEP,
            Change::More(Dial::TextSize) => self.text_percent += TEXT_STEP,
            Change::Flip(Switch::Repeats) | Change::Less(_) | Change::More(_) => {
                let rules = self.custom_rules_after(change)?;
                self.set_custom(BoardRules { rules, ..self.custom })?;
            }
        }
        self.keep_in_range();
        Ok(())
    }

    /// As it is being typed, so perhaps with a space at its end.
    pub(crate) fn name_of(&self, whose: Whose) -> Name {
        match whose {
            Whose::Own => self.name,
            Whose::Player(player) => self.players[player as usize],
        }
    }

    pub(crate) fn rename(&mut self, whose: Whose, name: Name) {
        match whose {
            Whose::Own => (self.name, self.was_asked_for_name) = (name, true),
            Whose::Player(player) => self.players[player as usize] = name,
        }
    }

    pub(crate) fn set_coach(&mut self, on: bool) {
        [self.count_codes, self.check_guess, self.auto_notes] = [on; 3];
        self.declined_coach |= !on;
    }

    /// The tries follow the board and its twist, until the player sets another number.
    fn set_custom(&mut self, board: BoardRules) -> Result<(), RulesError> {
        let tries = board.rules.tries();
        let follows = board.twist != self.custom.twist
            || [self.custom.rules.tries(), self.custom.usual_tries()] == [tries; 2];
        let rules =
            Shape::of(board.rules).rules(if follows { board.usual_tries() } else { tries })?;
        self.custom = BoardRules { rules, ..board };
        Ok(())
    }

    fn custom_rules_after(&self, change: Change) -> Result<Rules, RulesError> {
        let after = |dial: Dial| {
            usize::from(self.value(dial)) + usize::from(change == Change::More(dial))
                - usize::from(change == Change::Less(dial))
        };
        let repeats = self.custom.rules.repeats() ^ (change == Change::Flip(Switch::Repeats));
        Rules::new(after(Dial::Positions), after(Dial::Pieces), repeats, after(Dial::Tries))
    }

    pub(crate) fn keep_in_range(&mut self) {
        self.volume = self.volume.min(MAX_VOLUME);
        self.text_percent = self.text_percent.clamp(*TEXT_SIZES.start(), *TEXT_SIZES.end());
    }

    pub(crate) fn value(&self, dial: Dial) -> u8 {
        match dial {
            Dial::Volume => self.volume,
            Dial::TextSize => self.text_percent,
            Dial::Positions => self.custom.rules.positions() as u8,
            Dial::Pieces => self.custom.rules.piece_count() as u8,
            Dial::Tries => self.custom.rules.tries() as u8,
        }
    }

    pub(crate) fn helps(&self) -> bool {
        self.count_codes || self.check_guess || self.auto_notes
    }

    pub(crate) fn reduces_motion(&self) -> bool {
        self.reduce_motion.unwrap_or(self.system_reduces_motion)
    }

    /// The factor for sound samples. Squared, so that the steps sound even.
    pub(crate) fn gain(&self) -> f32 {
        if self.muted { 0.0 } else { (f32::from(self.volume) / f32::from(MAX_VOLUME)).powi(2) }
    }
}
