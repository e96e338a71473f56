//! What one row tells about the code.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Twist;
use crate::{Answer, Clue, Code, Piece, Rules, score};

/// As much of an answer as can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ShownAnswer {
    /// Both numbers.
    Whole(Answer),
    /// Only the pieces in the right place.
    Rusted(u8),
    /// Only the pieces that scored.
    Total(u8),
}

impl ShownAnswer {
    /// The pieces in the right place, if that can be read.
    pub fn exact(self) -> Option<u8> {
        match self {
            Self::Whole(Answer { exact, .. }) | Self::Rusted(exact) => Some(exact),
            Self::Total(_) => None,
        }
    }

    /// The pieces that scored in either way, if that can be read.
    pub fn total(self) -> Option<u8> {
        match self {
            Self::Whole(answer) => Some(answer.exact.saturating_add(answer.misplaced)),
            Self::Total(total) => Some(total),
            Self::Rusted(_) => None,
        }
    }

    /// Both numbers, if they can be read.
    pub fn whole(self) -> Option<Answer> {
        if let Self::Whole(answer) = self { Some(answer) } else { None }
    }

    /// How another answer would look in its place.
    pub fn showing(self, answer: Answer) -> Self {
        match self {
            Self::Whole(_) => Self::Whole(answer),
            Self::Rusted(_) => Self::Rusted(answer.exact),
            Self::Total(_) => Self::Total(answer.exact + answer.misplaced),
        }
    }

    /// Whether this answer would look like it.
    pub fn allows(self, answer: Answer) -> bool {
        self.showing(answer) == self
    }
}

/// A row as the player sees it: the guesses that it may have been, and the answers that it may have
/// got. It holds nothing of what is hidden.
///
/// In text it is `1122=1,1`, `1122=1,?`, `1122=t2` or `11?2=1,1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ShownClue {
    // The covered slot holds the first piece, so that the derived traits hold.
    guess: Code,
    covered: Option<u8>,
    answer: ShownAnswer,
}

/// The text is no [`ShownClue`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a clue is written as 1122=1,1, 1122=1,?, 1122=t2 or 11?2=1,1")]
pub struct ShownClueError;

impl ShownClue {
    /// With every piece in view.
    pub fn new(guess: Code, answer: ShownAnswer) -> Self {
        Self { guess, covered: None, answer }
    }

    /// The same with the piece in this slot covered. One is at most, so it changes nothing if one
    /// already is, or if the row has no such slot.
    #[must_use]
    pub fn covering(self, slot: usize) -> Self {
        if self.covered.is_some() || slot >= self.slots() {
            return self;
        }
        let covered = Self { covered: Some(slot as u8), ..self };
        Self { guess: covered.guess_with(Piece::FIRST), ..covered }
    }

    /// The same row with another answer.
    #[must_use]
    pub fn answered(self, answer: ShownAnswer) -> Self {
        Self { answer, ..self }
    }

    /// What can be read of its answer.
    pub fn answer(self) -> ShownAnswer {
        self.answer
    }

    /// The slot whose piece cannot be seen.
    pub fn covered(self) -> Option<usize> {
        self.covered.map(usize::from)
    }

    /// The length of the row.
    pub fn slots(self) -> usize {
        self.guess.pieces().len()
    }

    /// `None` if it is covered, or the row has no such slot.
    pub fn piece(self, slot: usize) -> Option<Piece> {
        self.guess.pieces().get(slot).copied().filter(|_| self.covered() != Some(slot))
    }

    /// From left to right. `None` is the covered one.
    pub fn pieces(self) -> impl Iterator<Item = Option<Piece>> + Clone {
        (0..self.slots()).map(move |slot| self.piece(slot))
    }

    /// The guess, if all of it can be seen.
    pub fn guess(self) -> Option<Code> {
        self.covered.is_none().then_some(self.guess)
    }

    /// The guess, were this the covered piece.
    pub fn guess_with(self, piece: Piece) -> Code {
        Code::from_fn(self.slots(), |slot| self.piece(slot).unwrap_or(piece))
    }

    /// Every guess that it may have been on this board.
    pub fn guesses(self, rules: Rules) -> impl Iterator<Item = Code> {
        let choices = if self.covered.is_some() { rules.piece_count() } else { 1 };
        rules.pieces().take(choices).map(move |piece| self.guess_with(piece))
    }

    /// The clue, if nothing of it is hidden.
    pub fn plain(self) -> Option<Clue> {
        Some(Clue { guess: self.guess()?, answer: self.answer.whole()? })
    }

    /// Its own twists. A lie cannot be seen on a row.
    pub fn twists(self) -> impl Iterator<Item = Twist> {
        let of_answer = match self.answer {
            ShownAnswer::Whole(_) => None,
            ShownAnswer::Rusted(_) => Some(Twist::Rusted),
            ShownAnswer::Total(_) => Some(Twist::Total),
        };
        of_answer.into_iter().chain(self.covered.map(|_| Twist::Covered))
    }

    /// Whether it says that its guess is the code.
    pub fn is_win(self) -> bool {
        self.covered.is_none() && self.answer.exact().map(usize::from) == Some(self.slots())
    }

    /// Whether it says that changing one piece of its guess gives the code.
    pub fn is_one_change_off(self) -> bool {
        self.covered.is_none()
            && self.answer.exact().is_some_and(|it| usize::from(it) + 1 == self.slots())
    }

    /// Whether it says that swapping two pieces of its guess gives the code.
    pub fn is_one_swap_off(self) -> bool {
        let is_swap = |it: Answer| it.misplaced == 2 && usize::from(it.exact) + 2 == self.slots();
        self.plain().is_some_and(|it| is_swap(it.answer))
    }

    /// Whether the row could look like this, were that the code.
    pub fn allows(self, code: Code, rules: Rules) -> bool {
        self.guesses(rules).any(|guess| self.answer.allows(score(code, guess)))
    }

    /// A plain clue that would look like it: a covered piece is the first, and of the answers it
    /// takes the one with the fewest in the right place, and then the fewest elsewhere.
    pub(crate) fn stand_in(self) -> Clue {
        let exact = self.answer.exact().unwrap_or(0);
        let misplaced = self.answer.total().map_or(0, |total| total.saturating_sub(exact));
        Clue { guess: self.guess, answer: Answer { exact, misplaced } }
    }
}

impl From<Clue> for ShownClue {
    fn from(Clue { guess, answer }: Clue) -> Self {
        Self::new(guess, ShownAnswer::Whole(answer))
    }
}

impl fmt::Display for ShownAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole(Answer { exact, misplaced }) => write!(f, "{exact},{misplaced}"),
            Self::Rusted(exact) => write!(f, "{exact},?"),
            Self::Total(total) => write!(f, "t{total}"),
        }
    }
}

impl fmt::Display for ShownClue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let guess = String::from_iter(self.pieces().map(|it| it.map_or('?', Piece::digit)));
        write!(f, "{guess}={}", self.answer)
    }
}

impl FromStr for ShownClue {
    type Err = ShownClueError;

    /// Only the form that it writes. `notation` reads what people type.
    fn from_str(text: &str) -> Result<Self, ShownClueError> {
        let number = |digits: &str| digits.parse().map_err(|_| ShownClueError);
        let (guess, answer) = text.split_once('=').ok_or(ShownClueError)?;
        let answer = match answer.split_once(',') {
            Some((exact, "?")) => ShownAnswer::Rusted(number(exact)?),
            Some((exact, misplaced)) => {
                ShownAnswer::Whole(Answer { exact: number(exact)?, misplaced: number(misplaced)? })
            }
            None => ShownAnswer::Total(number(answer.strip_prefix('t').ok_or(ShownClueError)?)?),
        };
        let open = guess.replacen('?', "1", 1).parse().map_err(|_| ShownClueError)?;
        let clue = Self::new(open, answer);
        Ok(guess.find('?').map_or(clue, |slot| clue.covering(slot)))
    }
}

impl TryFrom<String> for ShownClue {
    type Error = ShownClueError;

    fn try_from(text: String) -> Result<Self, ShownClueError> {
        text.parse()
    }
}

impl From<ShownClue> for String {
    fn from(clue: ShownClue) -> Self {
        clue.to_string()
    }
}
