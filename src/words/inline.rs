//! Drawings inside a sentence. The screen draws each, and the narration says its name.

use code_breaker_core::{Code, Piece};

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

    fn name(self) -> &'static str {
        match self {
            Self::Peg(piece) => super::piece(piece),
            Self::Dot(dot) => ["green", "yellow", "blank"][dot as usize],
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
pub fn aloud(text: &str) -> String {
    let (mut spoken, mut after_a_drawing) = (String::new(), false);
    for letter in text.chars() {
        match Inline::of(letter) {
            Some(drawing) => {
                spoken.extend([if after_a_drawing { ", " } else { "" }, drawing.name()])
            }
            None if letter == '\n' => {
                spoken.push_str(if spoken.ends_with('?') { " " } else { ". " })
            }
            None => spoken.push(letter),
        }
        after_a_drawing = Inline::of(letter).is_some();
    }
    spoken
}
