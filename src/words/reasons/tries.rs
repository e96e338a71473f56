//! A try and its answer. Greens and yellows are named as the board shows them, never as a sum alone.

use code_breaker_core::{Clue, Code};

use super::phrases::{counted, list, try_number};

pub struct Try {
    pub name: String,
    pub guess: Code,
    pub greens: usize,
    pub yellows: usize,
}

impl Try {
    pub fn new(row: usize, clues: &[Clue]) -> Option<Self> {
        let Clue { guess, answer } = *clues.get(row)?;
        let (greens, yellows) = (answer.exact.into(), answer.misplaced.into());
        Some(Self { name: try_number(row), guess, greens, yellows })
    }

    pub fn score(&self) -> usize {
        self.greens + self.yellows
    }

    /// "1 green and 2 yellows".
    pub fn answer(&self) -> String {
        list(self.colours().map(|(count, colour)| counted(count, colour)), "and")
    }

    /// "try 1’s green and yellow", "try 1’s 2 greens and 1 yellow".
    pub fn own_answer(&self) -> String {
        let answer = match self.colours().all(|(count, _)| count == 1) {
            true => list(self.colours().map(|(_, colour)| colour.into()), "and"),
            false => self.answer(),
        };
        format!("{}’s {answer}", self.name)
    }

    fn colours(&self) -> impl Iterator<Item = (usize, &str)> {
        [(self.greens, "green"), (self.yellows, "yellow")].into_iter().filter(|it| it.0 > 0)
    }
}
