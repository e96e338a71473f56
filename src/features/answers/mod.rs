//! The answers that a person gives, to the computer or to rows of their own.

pub mod pages;
mod wording;

use bevy::prelude::*;
use code_breaker_core::{Answer, Match, Move, Phase};

use super::{coach::Analysis, prelude::*};

const NOTHING: Answer = Answer { exact: 0, misplaced: 0 };

pub fn plugin(app: &mut App) {
    app.insert_resource(Answers { next: NOTHING, correction: NOTHING, has_first_digit: false })
        .add_systems(PreUpdate, forget_first_digit.in_set(FrameSet::Play));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnswerAction {
    /// Asks what the row that was just built scored.
    Ask,
    Set(Answer),
    /// The first digit typed is the number in the right place, and the next the other one.
    Digit(u8),
    Send,
    Change(usize),
}

impl AnswerAction {
    pub fn id(self) -> ControlId {
        if let Self::Change(row) = self { ("change-try", row + 1).into() } else { "answer".into() }
    }
}

/// What is set and not yet sent.
#[derive(Resource)]
pub struct Answers {
    pub next: Answer,
    /// Apart from `next`, which a correction that is called off must not touch.
    pub correction: Answer,
    has_first_digit: bool,
}

impl Answers {
    pub fn start_anew(&mut self) {
        (self.next, self.has_first_digit) = (NOTHING, false);
    }
}

/// A win, if the row is the only code that fits.
fn expected_answer(state: &Match, counts: &[usize]) -> Answer {
    let is_code = counts.get(state.clues().len()) == Some(&1)
        && state.disagreement().is_none()
        && state.draft().full().is_some_and(|row| Match::new(state.rules(), row).is_ok());
    Answer { exact: if is_code { state.rules().positions() as u8 } else { 0 }, misplaced: 0 }
}

/// Anything else that the player does, short of listening, starts the two numbers anew.
fn forget_first_digit(mut actions: MessageReader<Action>, mut answers: ResMut<Answers>) {
    let goes_on =
        |it: &&Action| matches!(it, Action::Read | Action::Answers(AnswerAction::Digit(_)));
    answers.has_first_digit &= actions.read().filter(|it| !goes_on(it)).count() == 0;
}

pub fn act(
    In(action): In<AnswerAction>,
    mut answers: ResMut<Answers>,
    mut starter: Starter,
    analysis: Res<Analysis>,
    mut actions: MessageWriter<Action>,
) {
    let Some(game) = starter.matches.current().filter(|it| it.is_answered_by_hand()) else {
        return;
    };
    let state = &game.state;
    let correcting = match starter.navigator.panel() {
        Some(Panel::Correct(row)) => Some(row),
        _ => None,
    };
    let answer = if correcting.is_some() { answers.correction } else { answers.next };
    let set = match action {
        AnswerAction::Ask => {
            answers.next = expected_answer(state, analysis.counts());
            return starter.open(Panel::Answer);
        }
        AnswerAction::Change(row) => {
            answers.correction = state.clues().get(row).map_or(NOTHING, |clue| clue.answer);
            return starter.open(Panel::Correct(row));
        }
        _ if correcting.is_none() && state.phase() == Phase::Conflict => return,
        AnswerAction::Send => {
            let played = correcting.map_or(Move::Answer(answer), |row| Move::Correct(row, answer));
            actions.write(played.into());
            return;
        }
        AnswerAction::Set(answer) => answer,
        AnswerAction::Digit(digit) => match std::mem::take(&mut answers.has_first_digit) {
            true => Answer { misplaced: digit, ..answer },
            false => {
                answers.has_first_digit = true;
                Answer { exact: digit, misplaced: 0 }
            }
        },
    };
    let most = state.rules().positions() as u8;
    let set = Answer { exact: set.exact.min(most), misplaced: set.misplaced.min(most) };
    *if correcting.is_some() { &mut answers.correction } else { &mut answers.next } = set;
    starter.happened.write(Happened::AnswerSet(set));
}
