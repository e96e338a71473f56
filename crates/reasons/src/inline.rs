//! Drawings inside a sentence. The screen draws each, and the narration says its name.

use code_breaker_core::{Answer, Piece, ShownAnswer};
use code_breaker_messages::Mention;

/// Each badge has a run of private-use characters: one without a number, then one for each number.
const FIRST_BADGE: u32 = 0xe200;
const BADGE_RUN: u32 = 16;
/// The totals come after them.
const FIRST_TOTAL: u32 = FIRST_BADGE + 2 * BADGE_RUN;

#[derive(Clone, Copy)]
pub enum Inline {
    Peg(Piece),
    /// A piece that is shown as its digit.
    Digit(Piece),
    Dot(Dot),
    Badge(Badge, Option<u8>),
    /// Both halves of a clue as one number.
    Total(u8),
}

/// One half of a clue.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Badge {
    Exact,
    Misplaced,
}

impl Badge {
    /// Spoken as "in the right place", so it suits a sentence such as "X must be …".
    pub fn bare(self) -> char {
        self.letter(0)
    }

    /// Spoken as "2 in the right place".
    pub fn with(self, number: u8) -> char {
        self.letter((u32::from(number) + 1).min(BADGE_RUN - 1))
    }

    fn letter(self, index: u32) -> char {
        char::from_u32(FIRST_BADGE + self as u32 * BADGE_RUN + index).unwrap_or_default()
    }

    fn of(letter: char) -> Option<Inline> {
        let index = u32::from(letter).checked_sub(FIRST_BADGE)?;
        let badge = *[Self::Exact, Self::Misplaced].get((index / BADGE_RUN) as usize)?;
        Some(Inline::Badge(badge, ((index % BADGE_RUN) as u8).checked_sub(1)))
    }
}

/// Both badges of a clue, as its row shows them.
pub fn clue(answer: Answer) -> String {
    [Badge::Exact.with(answer.exact), Badge::Misplaced.with(answer.misplaced)].iter().collect()
}

/// Spoken as "2 in all".
pub fn total(number: u8) -> char {
    char::from_u32(FIRST_TOTAL + u32::from(number).min(BADGE_RUN - 1)).unwrap_or_default()
}

/// As much of a clue as its row shows.
pub fn shown(answer: ShownAnswer) -> String {
    match answer {
        ShownAnswer::Whole(answer) => clue(answer),
        ShownAnswer::Rusted(exact) => Badge::Exact.with(exact).into(),
        ShownAnswer::Total(number) => total(number).into(),
    }
}

/// A point of an answer in a shared text. They differ in shape as well as colour.
#[derive(Clone, Copy, PartialEq)]
pub enum Dot {
    Exact,
    Misplaced,
    Blank,
}

impl Dot {
    pub const ALL: [Self; 3] = [Self::Exact, Self::Misplaced, Self::Blank];

    pub fn letter(self) -> char {
        ['🟢', '🔶', '➖'][self as usize]
    }
}

impl Inline {
    pub fn of(letter: char) -> Option<Self> {
        let peg = |it: Mention| {
            Piece::new(it.piece).map(if it.is_digit { Self::Digit } else { Self::Peg })
        };
        Mention::of(letter)
            .and_then(peg)
            .or_else(|| Badge::of(letter))
            .or_else(|| {
                let number = u32::from(letter).checked_sub(FIRST_TOTAL)?;
                (number < BADGE_RUN).then_some(Self::Total(number as u8))
            })
            .or_else(|| Dot::ALL.into_iter().find(|dot| dot.letter() == letter).map(Self::Dot))
    }
}
