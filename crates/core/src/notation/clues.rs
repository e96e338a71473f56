//! Reads a list of clues. A shell may cut it into arguments anywhere, or not at all, so it is
//! read as one text: a guess, two numbers, the next guess, and so on.

use crate::{Answer, Clue, CodeError};

use super::{Alphabet, is_blank, is_separator};

/// A clue, and how it was typed.
#[derive(Debug)]
pub struct TypedClue<'a> {
    pub text: &'a str,
    pub clue: Clue,
}

#[derive(Debug)]
pub struct BadClue<'a> {
    /// Which one, counted from 0.
    pub index: usize,
    pub text: &'a str,
    /// What is wrong with the guess. `None` if the fault is in the answer.
    pub in_guess: Option<CodeError>,
}

/// Takes `1122=1,0`, `1122 = 1, 0`, `1122 1 0`, `1122:1/0`, `1122=1A0B` and `1 1 2 2 (1, 0)`.
pub fn read_clues<'a>(
    text: &'a str,
    alphabet: &Alphabet,
    positions: usize,
) -> Result<Vec<TypedClue<'a>>, BadClue<'a>> {
    let (mut reader, mut clues) = (Reader { rest: text }, Vec::new());
    loop {
        reader.take_while(is_separator);
        let start = reader.rest;
        if start.is_empty() {
            return Ok(clues);
        }
        let guess = alphabet.read_code(&reader.guess(positions));
        let answer = reader.answer();
        if answer.is_none() {
            reader.take_while(|next| !is_blank(next));
        }
        let text = start[..start.len() - reader.rest.len()].trim_end();
        match (guess, answer) {
            (Ok(guess), Some(answer)) => {
                clues.push(TypedClue { text, clue: Clue { guess, answer } });
            }
            (guess, _) => return Err(BadClue { index: clues.len(), text, in_guess: guess.err() }),
        }
    }
}

struct Reader<'a> {
    rest: &'a str,
}

impl<'a> Reader<'a> {
    fn take_while(&mut self, is_taken: impl Fn(char) -> bool) -> &'a str {
        let end = self.rest.find(|next| !is_taken(next)).unwrap_or(self.rest.len());
        let taken;
        (taken, self.rest) = self.rest.split_at(end);
        taken
    }

    fn word(&mut self) -> &'a str {
        self.take_while(|next| !is_separator(next))
    }

    /// One word, or a word for each piece.
    fn guess(&mut self, positions: usize) -> String {
        let mut guess = self.word().to_owned();
        if guess.chars().count() == 1 {
            for _ in 1..positions {
                self.take_while(|next| is_blank(next) || next == ',');
                guess += self.word();
            }
        }
        guess
    }

    fn answer(&mut self) -> Option<Answer> {
        let exact = self.number()?;
        let has_letters = self.letter(['A', 'a']);
        let misplaced = self.number()?;
        let is_closed = !has_letters || self.letter(['B', 'b']);
        (is_closed && self.word().is_empty()).then_some(Answer { exact, misplaced })
    }

    fn number(&mut self) -> Option<u8> {
        self.take_while(is_separator);
        self.take_while(|next| next.is_ascii_digit() || next == '+').parse().ok()
    }

    fn letter(&mut self, cases: [char; 2]) -> bool {
        let rest = self.rest.trim_start_matches(' ').strip_prefix(cases);
        rest.map(|rest| self.rest = rest).is_some()
    }
}
