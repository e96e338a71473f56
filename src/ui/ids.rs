//! What each control is called by focus, tests, scripts and screen readers. An id is the same in
//! every language and release.

use std::fmt;

use code_breaker_core::{Move, Strength, Twist};

use crate::prelude::*;

/// A name, and what tells controls of that name apart, as in `slot-2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ControlId(&'static str, Part);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Part {
    None,
    Number(u64),
    Pair(u8, u8),
    Letter(char),
    Word(&'static str),
}

impl fmt::Display for ControlId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.1 {
            Part::None => f.write_str(self.0),
            Part::Number(number) => write!(f, "{}-{number}", self.0),
            Part::Pair(first, second) => write!(f, "{}-{first}-{second}", self.0),
            Part::Letter(letter) => write!(f, "{}-{letter}", self.0),
            Part::Word(word) => write!(f, "{}-{word}", self.0),
        }
    }
}

impl From<&'static str> for ControlId {
    fn from(name: &'static str) -> Self {
        Self(name, Part::None)
    }
}

impl From<(&'static str, usize)> for ControlId {
    fn from((name, number): (&'static str, usize)) -> Self {
        Self(name, Part::Number(number as u64))
    }
}

impl ControlId {
    pub fn word(name: &'static str, word: &'static str) -> Self {
        Self(name, Part::Word(word))
    }

    pub fn pair(name: &'static str, first: usize, second: usize) -> Self {
        Self(name, Part::Pair(first as u8, second as u8))
    }

    pub fn letter(name: &'static str, letter: char) -> Self {
        Self(name, Part::Letter(letter.to_ascii_lowercase()))
    }
}

impl From<Move> for ControlId {
    fn from(played: Move) -> Self {
        match played {
            Move::Place(piece) => Self::letter("piece", piece.digit()),
            Move::Tap(slot) => ("slot", slot + 1).into(),
            Move::Erase => "erase".into(),
            Move::Copy => "copy".into(),
            Move::Fill => "fill".into(),
            Move::Pin => "pin".into(),
            Move::Lift => "swap".into(),
            Move::Submit => "check".into(),
            Move::TakeBack(_) => "take-back".into(),
            Move::GiveUp => "give-up".into(),
            _ => "move".into(),
        }
    }
}

impl From<Change> for ControlId {
    fn from(change: Change) -> Self {
        match change {
            Change::Level(chosen) => Self::word("level", level_word(chosen)),
            Change::Flip(switch) => Self::from(match switch {
                Switch::CountCodes => "count-codes",
                Switch::CheckGuess => "check-my-guess",
                Switch::AutoNotes => "automatic-notes",
                Switch::Coach => "coach",
                Switch::ClassicPegs => "classic-pegs",
                Switch::Mute => "mute",
                Switch::Music => "music",
                Switch::Fullscreen => "full-screen",
                Switch::ReduceMotion => "reduce-motion",
                Switch::Rumble => "rumble",
                Switch::ReadAloud => "read-aloud",
                Switch::Repeats => "repeats",
                Switch::Strict => "strict",
            }),
            Change::Theme(ThemeName::Dark) => "theme-dark".into(),
            Change::Theme(ThemeName::Light) => "theme-light".into(),
            Change::Theme(ThemeName::HighContrast) => "theme-high-contrast".into(),
            Change::Strength(Strength::Forgetful) => "strength-forgetful".into(),
            Change::Strength(Strength::Careful) => "strength-careful".into(),
            Change::Strength(Strength::Best) => "strength-master".into(),
            Change::Grade(grade) => ("grade", usize::from(grade.number())).into(),
            Change::Paper(PaperSize::A4) => "paper-a4".into(),
            Change::Paper(PaperSize::Letter) => "paper-letter".into(),
            Change::Twist(twist) => Self::word("twist", twist.map_or("none", Twist::name)),
            Change::Length(SeriesLength::OnePair) => "one-pair".into(),
            Change::Length(SeriesLength::ThreePairs) => "three-pairs".into(),
            Change::Length(SeriesLength::NoEnd) => "no-end".into(),
            Change::PieceStyle(PieceStyle::Symbols) => "style-symbols".into(),
            Change::PieceStyle(PieceStyle::Digits) => "style-digits".into(),
            Change::Language(language) => Self::word("language", language.tag()),
            Change::PieceSet(set) => ("pieces", set as usize + 1).into(),
            Change::Finish(finish) => ("finish", finish as usize + 1).into(),
            Change::Less(which) => Self::word("less", dial(which)),
            Change::More(which) => Self::word("more", dial(which)),
        }
    }
}

fn dial(dial: Dial) -> &'static str {
    match dial {
        Dial::Volume => "volume",
        Dial::TextSize => "text-size",
        Dial::Positions => "positions",
        Dial::Pieces => "pieces",
        Dial::Tries => "tries",
    }
}
