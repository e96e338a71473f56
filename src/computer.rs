//! The computer's turn: its guess and its reasons. Also the answers that a person gives, to it or
//! to rows of their own, and the conflicts between them.

use bevy::{ecs::message::MessageCursor, prelude::*};
use code_breaker_core::{
    Answer, Code, Explanation, Match, Move, Phase, Position, SolveError, Strength,
};

use crate::{
    action::{Action, Reply},
    assist::{Analysis, facts},
    frame::FrameSet,
    happened::Happened,
    jobs::{FrameBudget, Task},
    navigation::{Navigator, Panel},
    play::MatchEditor,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Computer>().add_systems(
        PreUpdate,
        (take_answers.in_set(FrameSet::Act), think.in_set(FrameSet::Follow)),
    );
}

#[derive(Resource)]
pub struct Computer {
    guess: Task<(Position, Strength, u64), Result<Code, SolveError>>,
    reason: Task<Position, Option<Explanation>>,
    count: Task<Position, usize>,
    conflict: Task<Position, Result<Code, SolveError>>,
    pub answer: Answer,
    /// Apart from `answer`, which a correction that is called off must not touch.
    pub correction: Answer,
    has_first_digit: bool,
}

const NOTHING: Answer = Answer { exact: 0, misplaced: 0 };

impl Default for Computer {
    fn default() -> Self {
        Self {
            guess: default(),
            reason: default(),
            count: default(),
            conflict: default(),
            answer: NOTHING,
            correction: NOTHING,
            has_first_digit: false,
        }
    }
}

impl Computer {
    pub fn is_thinking(&self) -> bool {
        self.guess.is_busy()
            || self.reason.is_busy()
            || self.count.is_busy()
            || self.conflict.is_busy()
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
        match self.conflict.answer() {
            Some(Err(SolveError::Conflict(rows))) => rows,
            _ => &[],
        }
    }
}

/// Like the coach, it is given the clues and never the code.
fn think(
    mut computer: ResMut<Computer>,
    mut editor: MatchEditor,
    navigator: Navigator,
    mut budget: ResMut<FrameBudget>,
) {
    let conflicting = editor.game().filter(|game| game.round.phase() == Phase::Conflict);
    // Looking for a code that fits ends in the tries that forbid one.
    computer.conflict.pursue(conflicting.map(|it| it.round.position()), &mut budget, |position| {
        position.guess(Strength::Careful, 0)
    });

    let game = editor.game().filter(|game| game.is_computers_turn() && conflicting.is_none());
    let question = game.and_then(|game| Some((game.round.position(), game.computer()?, game.id)));
    let position = question.as_ref().map(|(position, ..)| position.clone());
    let reasons =
        question.as_ref().is_some_and(|&(_, strength, _)| strength != Strength::Forgetful);
    computer.guess.pursue(question, &mut budget, |(position, strength, seed)| {
        position.guess(*strength, *seed)
    });
    computer.count.pursue(position.clone(), &mut budget, Position::count);
    computer.reason.pursue(position.filter(|_| reasons), &mut budget, |position| {
        position.explain(&[], &game.map(|game| known_before(&game.round)).unwrap_or_default())
    });

    let row_is_open = game.is_some_and(|game| game.round.draft().empty_slots().next().is_some());
    if let Some(&Ok(guess)) = computer.guess.answer()
        && row_is_open
        && !computer.is_thinking()
        && navigator.panel().is_none()
    {
        (computer.answer, computer.has_first_digit) = (NOTHING, false);
        editor.play(Move::Enter(guess), None);
    }
}

/// What was certain before the last answer, and is therefore no news.
fn known_before(round: &Match) -> Vec<code_breaker_core::Fact> {
    let earlier = &round.clues()[..round.clues().len().saturating_sub(1)];
    Position::new(round.rules(), earlier).map(|it| facts(&it.notes().finish())).unwrap_or_default()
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
    mut computer: ResMut<Computer>,
    mut editor: MatchEditor,
    mut navigator: Navigator,
    analysis: Res<Analysis>,
) {
    let mut sent = None;
    for &action in cursor.read(&actions) {
        // Anything else that the player does, short of listening, starts the two numbers anew.
        let had_first_digit =
            action != Action::Read && std::mem::take(&mut computer.has_first_digit);
        let Some(game) = editor.game().filter(|it| it.is_answered_by_hand()) else { continue };
        let round = &game.round;
        if action == Action::Play(Move::Submit) && game.asks_for_answer() {
            computer.answer = expected_answer(round, analysis.counts());
        }
        let Action::Reply(reply) = action else { continue };
        let correcting = match navigator.panel() {
            Some(Panel::Correct(row)) => Some(row),
            _ => None,
        };
        let answer = if correcting.is_some() { computer.correction } else { computer.answer };
        let set = match reply {
            Reply::Change(row) => {
                computer.correction = round.clues().get(row).map_or(NOTHING, |clue| clue.answer);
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
                computer.has_first_digit = true;
                Answer { exact, misplaced: 0 }
            }
        };
        let most = round.rules().positions() as u8;
        let set = Answer { exact: set.exact.min(most), misplaced: set.misplaced.min(most) };
        *if correcting.is_some() { &mut computer.correction } else { &mut computer.answer } = set;
        editor.happened.write(Happened::AnswerSet(set));
    }
    actions.write_batch(sent.map(Action::Play));
}
