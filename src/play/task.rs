//! Runs core's jobs a little in each frame, and drops those whose question has changed.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};
use code_breaker_core::Job;

use crate::rest::Awake;

const SHORTEST_TURN: Duration = Duration::from_millis(8);
const LONGEST_TURN: Duration = Duration::from_millis(30);

/// The time that all jobs share in this frame.
#[derive(Resource)]
pub struct Effort {
    deadline: Instant,
    unfinished: bool,
}

impl Default for Effort {
    fn default() -> Self {
        Self { deadline: Instant::now(), unfinished: false }
    }
}

impl Effort {
    #[cfg(not(target_arch = "wasm32"))]
    pub fn is_busy(&self) -> bool {
        self.unfinished
    }

    /// Asks for another frame.
    pub fn leave_unfinished(&mut self) {
        self.unfinished = true;
    }

    /// Steps a job while there is time, and takes its result once it has one.
    pub fn work<T>(&mut self, job: &mut Option<Job<T>>) -> Option<T> {
        while job.as_mut()?.step().is_none() {
            if Instant::now() >= self.deadline {
                self.leave_unfinished();
                return None;
            }
        }
        job.take().map(Job::finish)
    }
}

/// Where frames are slow anyway, a fixed share of each keeps an answer from taking ages.
pub fn begin_turn(mut effort: ResMut<Effort>, time: Res<Time<Real>>) {
    let share = if effort.unfinished { time.delta() / 3 } else { Duration::ZERO };
    let deadline = Instant::now() + share.clamp(SHORTEST_TURN, LONGEST_TURN);
    *effort = Effort { deadline, unfinished: false };
}

pub fn end_turn(effort: Res<Effort>, mut awake: ResMut<Awake>) {
    if effort.unfinished {
        awake.keep_working();
    }
}

/// The answer to the latest question.
pub struct Task<Question, Answer> {
    question: Option<Question>,
    job: Option<Job<Answer>>,
    answer: Option<Answer>,
}

impl<Question, Answer> Default for Task<Question, Answer> {
    fn default() -> Self {
        Self { question: None, job: None, answer: None }
    }
}

impl<Question: PartialEq, Answer> Task<Question, Answer> {
    /// Works on `question`, or with `None` forgets the last. Tells whether the answer just came.
    pub fn pursue(
        &mut self,
        question: Option<Question>,
        effort: &mut Effort,
        start: impl FnOnce(&Question) -> Job<Answer>,
    ) -> bool {
        if question != self.question {
            *self = Self { job: question.as_ref().map(start), question, answer: None };
        }
        effort.work(&mut self.job).map(|answer| self.answer = Some(answer)).is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub fn answer(&self) -> Option<&Answer> {
        self.answer.as_ref()
    }
}
