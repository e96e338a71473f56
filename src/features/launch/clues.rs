//! The rows that `--clues` gives.

use code_breaker_core::{
    Clue, Misfit, Position, Rules,
    notation::{Alphabet, read_clues},
};

use crate::features::{clues::mode::MOST_CLUES, prelude::*};

pub fn read(text: &str, rules: Rules) -> Result<Vec<Clue>, BadClues> {
    // What is left of a space or a shell's quotes after a trip through an address.
    let text = text.replace("%20", " ").replace(['+', '"', '\''], " ");
    let typed = read_clues(&text, &Alphabet::digits(), rules.positions())
        .map_err(|bad| BadClues::Unreadable(bad.index))?;
    if typed.len() > MOST_CLUES {
        return Err(BadClues::TooMany { most: MOST_CLUES });
    }
    let clues = Vec::from_iter(typed.iter().map(|it| it.clue));
    Position::new(rules, &clues).map_err(|error| match error.cause {
        Misfit::Length { found, positions } => BadClues::Length(error.index, found, positions),
        Misfit::Piece(piece) => BadClues::Piece(error.index, piece),
        _ => BadClues::Answer(error.index),
    })?;
    match clues.iter().position(|clue| usize::from(clue.answer.exact) == rules.positions()) {
        Some(index) if index + 1 < clues.len() => Err(BadClues::AfterTheCode(index)),
        _ => Ok(clues),
    }
}
