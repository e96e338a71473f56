//! The end of the first lesson: three hidden codes, each of which takes one deduction.

use code_breaker_core::{
    Code, Event, Match, Move, Refusal, Rules,
    journey::{Lock, Vault},
};
use code_breaker_messages::Argument;

use super::{
    guide::{Guide, is_as_set},
    wording,
};
use crate::{features::prelude::*, ui::words::ResultText};

/// The pieces, the code and the given rows. In a row every piece scores alike, so marking them
/// tells no more than the clue does.
const LOCKS: [(usize, &str, &[&str]); 3] =
    [(3, "333", &["112"]), (2, "2211", &["1122"]), (3, "312", &["123", "231"])];

/// What the two parts of the lesson share comes from here.
const GUIDE: Guide = Guide { explaining: false };

/// Counted from 0.
pub struct LittleLock(pub usize);

pub fn start(index: usize) -> Start {
    set_match(index).map(|state| Game::new(Kind::LittleLock(index), None, state)).into()
}

fn set_match(index: usize) -> Option<Match> {
    let &(pieces, code, rows) = LOCKS.get(index)?;
    let rows: Vec<Code> = rows.iter().map(|row| row.parse().ok()).collect::<Option<_>>()?;
    given_rows::with_guesses(
        Rules::new(code.len(), pieces, true, 1).ok()?,
        code.parse().ok()?,
        &rows,
    )
}

impl LittleLock {
    fn is_last(&self) -> bool {
        self.0 >= LOCKS.len() - 1
    }
}

impl Mode for LittleLock {
    fn describe(&self, game: &Game) -> Description {
        let guide = GUIDE.describe(game);
        let (next, label) = match self.is_last() {
            true => (Setup::Lock(Lock::FIRST), "start-journey"),
            false => (Setup::Guide(self.0 + 2), "next"),
        };
        Description {
            given: GivenRows::OneFits,
            shows_code: false,
            closes_door: !game.state.is_over(),
            next,
            offer: (label, Action::Again),
            words: Words {
                name: "name-little-lock",
                introduction: "introduction",
                prompt: Some("prompt-little-lock"),
                ..guide.words
            },
            ..guide
        }
    }

    fn apply(&self, game: &mut Game, played: Move) -> Result<Event, Refusal> {
        let result = game.apply_by_the_rules(played);
        // A child would not think of erasing a wrong answer.
        while result == Err(Refusal::Disagrees) && game.state.apply(Move::Erase).is_ok() {}
        result
    }

    fn is_unfinished(&self, game: &Game) -> bool {
        !game.state.is_over() || !self.is_last()
    }

    fn is_possible(&self, game: &Game) -> bool {
        set_match(self.0).is_some_and(|set| is_as_set(game, &set))
    }

    fn menu(&self, game: &Game) -> Vec<Button> {
        GUIDE.menu(game)
    }

    fn offers(&self, game: &Game) -> (Button, Option<Button>) {
        GUIDE.offers(game)
    }

    fn header_button(&self, game: &Game) -> Option<Button> {
        GUIDE.header_button(game)
    }

    fn arguments(&self, _: &Game) -> Vec<(&'static str, Argument)> {
        vec![("number", self.0.saturating_add(1).into())]
    }

    fn guidance(&self, game: &Game) -> Option<Phrase> {
        wording::spoken_card(game)
    }

    fn result_text(&self, game: &Game) -> Option<ResultText> {
        wording::farewell(game, || match self.is_last() {
            true => t!("guide-done", count = Vault::COUNT),
            false => t!("guide-lock-open"),
        })
    }

    fn refusal(&self, _: &Game, refusal: Refusal) -> Option<Phrase> {
        (refusal == Refusal::Disagrees).then(|| t!("guide-miss"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_has_one_solution_and_rows_whose_pieces_all_score_alike() {
        for state in (0..LOCKS.len()).map(|index| set_match(index).unwrap()) {
            assert_eq!(state.position().codes(2).finish(), [state.secret_code().unwrap()]);
            for clue in state.clues() {
                let slots = state.rules().positions() as u8;
                assert!(clue.answer.exact == 0 && [0, slots].contains(&clue.answer.misplaced));
            }
        }
    }
}
