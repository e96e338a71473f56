//! The characters that stand for the pieces.

use std::{fmt, str::FromStr};

use crate::{Code, CodeError, Piece, ShownAnswer, ShownClue};

use super::{Fault, holes::MARKS, is_blank, is_separator};

/// From 2 to 10 characters that differ by more than their case, in the order of the pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alphabet(Vec<char>);

impl Alphabet {
    /// The game's own: 1 to 9, then 0.
    pub fn digits() -> Self {
        Self((0..Piece::KINDS).filter_map(Piece::new).map(Piece::digit).collect())
    }

    pub fn piece_count(&self) -> usize {
        self.0.len()
    }

    pub(super) fn has(&self, character: char) -> bool {
        self.0.iter().any(|&own| is_same_letter(own, character))
    }

    /// Takes either case, and spaces or commas between the pieces.
    pub fn read_code(&self, text: &str) -> Result<Code, CodeError> {
        let piece = |typed: char| {
            let index = self.0.iter().position(|&own| is_same_letter(own, typed));
            index.and_then(Piece::new).ok_or(CodeError::NotAPiece(typed))
        };
        let typed = text.chars().filter(|&next| !is_blank(next) && next != ',');
        Code::new(&typed.map(piece).collect::<Result<Vec<_>, _>>()?)
    }

    /// A row in which one piece may be covered. Its answer is yet to be set.
    pub(super) fn read_row(&self, text: &str) -> Result<ShownClue, Fault> {
        let is_hole = |it: char| MARKS.contains(&it) && !self.has(it);
        let open =
            String::from_iter(text.chars().map(|it| if is_hole(it) { self.0[0] } else { it }));
        let row =
            ShownClue::new(self.read_code(&open).map_err(Fault::Guess)?, ShownAnswer::Total(0));
        match text.chars().position(is_hole) {
            _ if text.matches(is_hole).count() > 1 => Err(Fault::SeveralCovered),
            covered => Ok(covered.map_or(row, |slot| row.covering(slot))),
        }
    }

    /// The alphabet must have every piece of the code.
    pub fn write_code(&self, code: Code) -> String {
        code.pieces().iter().map(|piece| self.0[piece.index()]).collect()
    }

    /// What is hidden is `?`, or `_` if that is a piece.
    pub fn write_clue(&self, clue: impl Into<ShownClue>) -> String {
        let (clue, hole) = (clue.into(), if self.has('?') { '_' } else { '?' });
        let row =
            String::from_iter(clue.pieces().map(|it| it.map_or(hole, |it| self.0[it.index()])));
        format!("{row}={}", clue.answer().to_string().replace('?', &hole.to_string()))
    }
}

fn is_same_letter(one: char, other: char) -> bool {
    one.to_lowercase().eq(other.to_lowercase())
}

impl FromStr for Alphabet {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let refuse = |cause: String| {
            Err(format!("{cause}; give one character for each piece, as in RGBYOP or 012345"))
        };
        let characters: Vec<_> = text.trim().chars().collect();
        for (index, &next) in characters.iter().enumerate() {
            // A code that started with a hyphen would be taken for an option.
            if is_separator(next) || next.is_control() || next == '-' {
                return refuse(format!("{next:?} cannot stand for a piece"));
            }
            if characters[..index].iter().any(|&earlier| is_same_letter(earlier, next)) {
                return refuse(format!("{next:?} stands for two pieces, since case is ignored"));
            }
        }
        match characters.len() {
            2..=Piece::KINDS => Ok(Self(characters)),
            count => refuse(format!("a board has 2 to {} pieces, not {count}", Piece::KINDS)),
        }
    }
}

impl fmt::Display for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|character| write!(f, "{character}"))
    }
}
