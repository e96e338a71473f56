//! Drawings inside a sentence. The screen draws each, and the narration says its name.

use code_breaker_core::{Code, Piece};

use super::{Phrase, separator, t};

/// Pegs are characters from the start of Unicode's private use area.
const FIRST_PEG: u32 = 0xe000;

#[derive(Clone, Copy)]
pub enum Inline {
    Peg(Piece),
    Dot(Dot),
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
        let peg =
            u32::from(letter).checked_sub(FIRST_PEG).and_then(|index| Piece::new(index as usize));
        peg.map(Self::Peg)
            .or_else(|| Dot::ALL.into_iter().find(|dot| dot.letter() == letter).map(Self::Dot))
    }

    fn name(self) -> Phrase {
        match self {
            Self::Peg(piece) => super::piece(piece),
            Self::Dot(Dot::Exact) => t!("dot-exact"),
            Self::Dot(Dot::Misplaced) => t!("dot-misplaced"),
            Self::Dot(Dot::Blank) => t!("dot-blank"),
        }
    }
}

pub fn peg(piece: Piece) -> char {
    char::from_u32(FIRST_PEG + piece.index() as u32).unwrap_or_default()
}

pub fn pegs(code: Code) -> String {
    code.pieces().iter().copied().map(peg).collect()
}

/// The text on one line, with a name in place of each drawing.
pub fn aloud(phrase: &Phrase) -> Phrase {
    Phrase::build(|language| {
        let (mut spoken, mut after_a_drawing) = (String::new(), false);
        for letter in phrase.text(language).chars() {
            let drawing = Inline::of(letter);
            match drawing {
                Some(drawing) => {
                    if after_a_drawing {
                        spoken.push_str(separator().text(language));
                    }
                    spoken.push_str(drawing.name().text(language));
                }
                None => spoken.push(if letter == '\n' { ' ' } else { letter }),
            }
            after_a_drawing = drawing.is_some();
        }
        spoken
    })
}
