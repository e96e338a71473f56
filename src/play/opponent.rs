//! The computer's turn: its guess and its reasons, and the answers that a person gives it.

use bevy::prelude::*;
use code_breaker_core::{
    Answer, Code, Explanation, Match, Move, Phase, Position, SolveError, Strength,
};

use super::{
    Happened, Panel,
    apply::Table,
    hint::facts,
    task::{Effort, Task},
};

/// A person answering the computer's guess, or correcting an earlier answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reply {
    Set(Answer),
    /// The first digit typed is the green number, and the next the yellow one.
    Digit(u8),
    Send,
    Change(usize),
}

#[derive(Resource)]
pub struct Opponent {
    guess: Task<(Position, Strength, u64), Result<Code, SolveError>>,
    reason: Task<Position, Option<Explanation>>,
    count: Task<Position, usize>,
    pub answer: Answer,
    /// Apart from `answer`, which a correction that is called off must not touch.
    pub correction: Answer,
    has_first_digit: bool,
}

const NOTHING: Answer = Answer { exact: 0, misplaced: 0 };

impl Default for Opponent {
    fn default() -> Self {
        Self {
            guess: default(),
            reason: default(),
            count: default(),
            answer: NOTHING,
            correction: NOTHING,
            has_first_digit: false,
        }
    }
}

impl Opponent {
    pub fn is_thinking(&self) -> bool {
        self.guess.is_busy() || self.reason.is_busy() || self.count.is_busy()
    }

    /// Something that it learnt from the last answer.
    pub fn reason(&self) -> Option<&Explanation> {
        self.reason.answer()?.as_ref()
    }

    pub fn count(&self) -> Option<usize> {
        self.count.answer().copied()
    }

    /// The fewest tries whose answers cannot all be right.
    pub fn conflict(&self) -> &[usize] {
        match self.guess.answer() {
            Some(Err(SolveError::Conflict(rows))) => rows,
            _ => &[],
        }
    }
}

/// Like the coach, it is given the clues and never the code.
pub fn think(mut table: Table, mut effort: ResMut<Effort>) {
    let game = table.session.game().filter(|game| game.is_computers_turn());
    let question = game.and_then(|game| Some((game.round.position(), game.computer()?, game.id)));
    let position = question.as_ref().map(|(position, ..)| position.clone());
    let reasons =
        question.as_ref().is_some_and(|&(_, strength, _)| strength != Strength::Forgetful);
    let opponent = &mut *table.opponent;
    opponent.guess.pursue(question, &mut effort, |(position, strength, seed)| {
        position.guess(*strength, *seed)
    });
    opponent.count.pursue(position.clone(), &mut effort, Position::count);
    opponent.reason.pursue(position.filter(|_| reasons), &mut effort, |position| {
        position.explain(&[], &game.map(|game| known_before(&game.round)).unwrap_or_default())
    });

    let row_is_open = game.is_some_and(|game| game.round.draft().empty_slots().next().is_some());
    if let Some(&Ok(guess)) = opponent.guess.answer()
        && row_is_open
        && !opponent.is_thinking()
        && table.session.panel().is_none()
    {
        table.clear_answer();
        table.play(Move::Enter(guess));
    }
}

/// What was certain before the last answer, and is therefore no news.
fn known_before(round: &Match) -> Vec<code_breaker_core::Fact> {
    let earlier = &round.clues()[..round.clues().len().saturating_sub(1)];
    Position::new(round.rules(), earlier).map(|it| facts(&it.notes().finish())).unwrap_or_default()
}

impl Table<'_> {
    /// Typing starts again with the green number.
    pub(super) fn forget_digit(&mut self) {
        self.opponent.has_first_digit = false;
    }

    pub(super) fn reply(&mut self, reply: Reply) {
        let Some(round) =
            self.session.game().filter(|it| it.is_computers_turn()).map(|it| &it.round)
        else {
            return;
        };

        let correcting = match self.session.panel() {
            Some(Panel::Correct(row)) => Some(row),
            _ => None,
        };
        let answer =
            if correcting.is_some() { self.opponent.correction } else { self.opponent.answer };
        let most = round.rules().positions() as u8;
        let set = match reply {
            Reply::Change(row) => {
                self.opponent.correction =
                    round.clues().get(row).map_or(NOTHING, |clue| clue.answer);
                self.forget_digit();
                return self.open(Panel::Correct(row));
            }
            _ if correcting.is_none() && round.phase() == Phase::Conflict => return,
            Reply::Send => {
                self.forget_digit();
                return self.play(
                    correcting.map_or(Move::Answer(answer), |row| Move::Correct(row, answer)),
                );
            }
            Reply::Set(answer) => answer,
            Reply::Digit(digit) => {
                self.opponent.has_first_digit ^= true;
                match self.opponent.has_first_digit {
                    true => Answer { exact: digit, misplaced: 0 },
                    false => Answer { misplaced: digit, ..answer },
                }
            }
        };
        let set = Answer { exact: set.exact.min(most), misplaced: set.misplaced.min(most) };
        *if correcting.is_some() {
            &mut self.opponent.correction
        } else {
            &mut self.opponent.answer
        } = set;
        self.happened.write(Happened::AnswerSet(set));
    }

    fn clear_answer(&mut self) {
        (self.opponent.answer, self.opponent.has_first_digit) = (NOTHING, false);
    }
}
