//! The answers that a person gives, to the computer or to rows of their own.

pub mod pages;

use bevy::{ecs::message::MessageCursor, prelude::*};
use code_breaker_core::{Answer, Match, Move, Phase};

use super::{Action, Panel, Reply, coach::Analysis};
use crate::{
    app::{FrameSet, Happened, Navigator},
    play::MatchEditor,
};

const NOTHING: Answer = Answer { exact: 0, misplaced: 0 };

pub fn plugin(app: &mut App) {
    app.insert_resource(Answers { next: NOTHING, correction: NOTHING, has_first_digit: false })
        .add_systems(PreUpdate, take_answers.in_set(FrameSet::Act));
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
fn expected_answer(round: &Match, counts: &[usize]) -> Answer {
    let is_code = counts.get(round.clues().len()) == Some(&1)
        && round.disagreement().is_none()
        && round.draft().full().is_some_and(|row| Match::new(round.rules(), row).is_ok());
    Answer { exact: if is_code { round.rules().positions() as u8 } else { 0 }, misplaced: 0 }
}

fn take_answers(
    mut actions: ResMut<Messages<Action>>,
    mut cursor: Local<MessageCursor<Action>>,
    mut answers: ResMut<Answers>,
    mut editor: MatchEditor,
    mut navigator: Navigator,
    analysis: Res<Analysis>,
) {
    let mut sent = None;
    for &action in cursor.read(&actions) {
        // Anything else that the player does, short of listening, starts the two numbers anew.
        let had_first_digit =
            action != Action::Read && std::mem::take(&mut answers.has_first_digit);
        let Some(game) = editor.game().filter(|it| it.is_answered_by_hand()) else { continue };
        let round = &game.round;
        if action == Action::Play(Move::Submit) && game.asks_for_answer() {
            answers.next = expected_answer(round, analysis.counts());
        }
        let Action::Reply(reply) = action else { continue };
        let correcting = match navigator.panel() {
            Some(Panel::Correct(row)) => Some(row),
            _ => None,
        };
        let answer = if correcting.is_some() { answers.correction } else { answers.next };
        let set = match reply {
            Reply::Change(row) => {
                answers.correction = round.clues().get(row).map_or(NOTHING, |clue| clue.answer);
                navigator.open(Panel::Correct(row));
                editor.happened.write(Happened::Navigated);
                continue;
            }
            _ if correcting.is_none() && round.phase() == Phase::Conflict => continue,
            Reply::Send => {
                sent =
                    Some(correcting.map_or(Move::Answer(answer), |row| Move::Correct(row, answer)));
                continue;
            }
            Reply::Set(answer) => answer,
            Reply::Digit(misplaced) if had_first_digit => Answer { misplaced, ..answer },
            Reply::Digit(exact) => {
                answers.has_first_digit = true;
                Answer { exact, misplaced: 0 }
            }
        };
        let most = round.rules().positions() as u8;
        let set = Answer { exact: set.exact.min(most), misplaced: set.misplaced.min(most) };
        *if correcting.is_some() { &mut answers.correction } else { &mut answers.next } = set;
        editor.happened.write(Happened::AnswerSet(set));
    }
    actions.write_batch(sent.map(Action::Play));
}
