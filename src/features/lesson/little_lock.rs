//! The end of the first lesson: three hidden codes, each of which takes one deduction.

use code_breaker_core::{Code, Match, Rules, journey::Lock};

use super::guide;
use crate::{
    features::{Kind, Setup, puzzles::mode as puzzle},
    play::{Game, Start, description::*},
};

/// The pieces, the code and the given rows. In a row every piece scores alike, so marking them
/// tells no more than the clue does.
const LOCKS: [(usize, &str, &[&str]); 3] =
    [(3, "333", &["112"]), (2, "2211", &["1122"]), (3, "312", &["123", "231"])];

pub fn start(index: usize) -> Start {
    round(index).map_or(Start::Nothing, |round| {
        Start::Match(Game::new(Kind::LittleLock(index), None, round))
    })
}

pub fn round(index: usize) -> Option<Match> {
    let &(pieces, code, rows) = LOCKS.get(index)?;
    let rows: Vec<Code> = rows.iter().map(|row| row.parse().ok()).collect::<Option<_>>()?;
    puzzle::after_given(Rules::new(code.len(), pieces, true, 1).ok()?, code.parse().ok()?, &rows)
}

pub fn describe(index: usize) -> Description {
    let (lesson, number) = (guide::describe(false), index.saturating_add(1));
    let is_last = number >= LOCKS.len();
    Description {
        rows: Rows::Given,
        record: Record::Lesson { is_last },
        next: if is_last { Setup::Lock(Lock::FIRST) } else { Setup::LittleLock(number) },
        offer: if is_last {
            Offer { label: "start-journey", ..lesson.offer }
        } else {
            lesson.offer
        },
        words: Words {
            name: "name-little-lock",
            introduction: "introduction",
            prompt: Some("prompt-little-lock"),
            detail: Detail::Number(number),
            ..lesson.words
        },
        ..lesson
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_has_one_solution_and_rows_whose_pieces_all_score_alike() {
        for round in (0..LOCKS.len()).map(|index| round(index).unwrap()) {
            assert_eq!(round.position().codes(2).finish(), [round.secret_code().unwrap()]);
            for clue in round.clues() {
                let slots = round.rules().positions() as u8;
                assert!(clue.answer.exact == 0 && [0, slots].contains(&clue.answer.misplaced));
            }
        }
    }
}
