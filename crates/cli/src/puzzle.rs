//! The `puzzle` command.

use code_breaker_core::{Grade, Puzzle, Rules};
use lexopt::{Arg, Parser, ValueExt};

use crate::{Failure, arguments::usage, notation};

pub struct Request {
    rules: Rules,
    grade: Grade,
    seed: u64,
}

impl Request {
    pub fn read(parser: &mut Parser) -> Result<Self, Failure> {
        let (mut rules, mut grade, mut seed) = (None, None, None);
        while let Some(argument) = parser.next()? {
            match argument {
                Arg::Long("level") => rules = Some(notation::level(&parser.value()?.string()?)?),
                Arg::Long("grade") => grade = Some(notation::grade(&parser.value()?.string()?)?),
                Arg::Long("seed") => seed = Some(notation::seed(&parser.value()?.string()?)?),
                _ => return Err(argument.unexpected().into()),
            }
        }
        Ok(Self {
            rules: rules.ok_or_else(|| usage("--level is missing"))?,
            grade: grade.ok_or_else(|| usage("--grade is missing"))?,
            seed: seed.ok_or_else(|| usage("--seed is missing"))?,
        })
    }

    pub fn clue_lines(&self) -> Result<String, Failure> {
        let job = Puzzle::generate(self.rules, self.grade, self.seed);
        let puzzle = job.map_err(|cause| Failure::Usage(cause.to_string()))?.finish();
        Ok(puzzle.clues().iter().map(|&clue| notation::write_clue(clue) + "\n").collect())
    }
}
