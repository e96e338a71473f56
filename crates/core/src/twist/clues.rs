//! What all the rows tell together, when one of them may be false.

use serde::{Deserialize, Serialize};

use super::{ShownClue, Twist, lie};
use crate::{Clue, Code, Rules};

/// Which clues are in doubt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Lies {
    /// All are true.
    #[default]
    None,
    /// Exactly one is false, as in a puzzle.
    OneOfAll,
    /// As in a match: one of the first three is false, so before the third at most one is. It
    /// never denies a win or claims one.
    OneOfFirstThree,
}

/// All that the guesser has been shown.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct ShownClues {
    /// Oldest first.
    pub rows: Vec<ShownClue>,
    /// Which of them may be false.
    pub lies: Lies,
}

/// Why a row cannot be the code. Rows are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Disagreement {
    /// This row would have got another answer, and is not in doubt.
    Row(usize),
    /// Both these rows would be lies.
    TwoLies(usize, usize),
    /// No row would be a lie.
    NoLie,
}

impl ShownClues {
    /// Whether nothing is hidden or in doubt.
    pub fn is_plain(&self) -> bool {
        self.lies == Lies::None && self.rows.iter().all(|row| row.plain().is_some())
    }

    /// The twists that it has, in the order of [`Twist::ALL`].
    pub fn twists(&self) -> Vec<Twist> {
        let has = |&twist: &Twist| match twist {
            Twist::Liar => self.lies != Lies::None,
            _ => self.rows.iter().flat_map(|row| row.twists()).any(|it| it == twist),
        };
        Twist::ALL.into_iter().filter(has).collect()
    }

    /// Whether the rules let this row be the lie.
    pub fn may_lie(&self, row: usize) -> bool {
        self.rows.get(row).is_some_and(|clue| match self.lies {
            Lies::None => false,
            Lies::OneOfAll => true,
            Lies::OneOfFirstThree => row < lie::ROWS && !clue.is_win(),
        })
    }

    /// Whether one of the rows has to be false. If not, at most one is.
    pub fn has_lied(&self) -> bool {
        match self.lies {
            Lies::None => false,
            Lies::OneOfAll => !self.rows.is_empty(),
            Lies::OneOfFirstThree => self.may_lie(lie::ROWS - 1),
        }
    }

    /// `None` if the code fits.
    pub fn disagreement(&self, code: Code, rules: Rules) -> Option<Disagreement> {
        let is_denied_win =
            |row: usize| self.lies == Lies::OneOfFirstThree && self.rows[row].guess() == Some(code);
        let broken = (0..self.rows.len()).filter(|&row| !self.rows[row].allows(code, rules));
        let (lies, sure): (Vec<_>, Vec<_>) =
            broken.partition(|&row| self.may_lie(row) && !is_denied_win(row));
        match (&sure[..], &lies[..]) {
            (&[row, ..], _) => Some(Disagreement::Row(row)),
            (_, &[one, other, ..]) => Some(Disagreement::TwoLies(one, other)),
            (_, []) if self.has_lied() => Some(Disagreement::NoLie),
            _ => None,
        }
    }

    /// Whether the rows could look like this, were that the code.
    pub fn allows(&self, code: Code, rules: Rules) -> bool {
        self.disagreement(code, rules).is_none()
    }

    /// The row that is false, were that the code.
    pub fn lie(&self, code: Code, rules: Rules) -> Option<usize> {
        (0..self.rows.len()).find(|&row| self.may_lie(row) && !self.rows[row].allows(code, rules))
    }
}

impl From<&[Clue]> for ShownClues {
    fn from(clues: &[Clue]) -> Self {
        Self { rows: clues.iter().map(|&clue| clue.into()).collect(), lies: Lies::None }
    }
}
