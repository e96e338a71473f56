//! Runs core's jobs a little in each frame, and drops those whose question has changed.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};
use code_breaker_core::Job;

use super::{Activity, FrameSet};

/// From a move until work that nobody waits for begins, so that it costs the animation nothing.
pub const QUIET_SECONDS: f32 = 0.55;
const SHORTEST_TURN: Duration = Duration::from_millis(6);
const LONGEST_TURN: Duration = Duration::from_millis(30);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FrameBudget>()
        .add_systems(PreUpdate, begin_turn.after(FrameSet::Route).before(FrameSet::Act))
        .add_systems(PostUpdate, end_turn);
}

/// The work that all jobs share in this frame.
#[derive(Resource)]
pub struct FrameBudget {
    deadline: Instant,
    /// In place of the deadline, so that a run does not depend on the machine's speed.
    pub steps_a_frame: Option<u32>,
    steps: u32,
    unfinished: bool,
}

impl Default for FrameBudget {
    fn default() -> Self {
        Self { deadline: Instant::now(), steps_a_frame: None, steps: 0, unfinished: false }
    }
}

impl FrameBudget {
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
            self.steps += 1;
            if self
                .steps_a_frame
                .map_or_else(|| Instant::now() >= self.deadline, |most| self.steps >= most)
            {
                self.leave_unfinished();
                return None;
            }
        }
        job.take().map(Job::finish)
    }
}

/// Where frames are slow anyway, a fixed share of each keeps an answer from taking ages.
fn begin_turn(mut budget: ResMut<FrameBudget>, time: Res<Time<Real>>) {
    let share = if budget.unfinished { time.delta() / 3 } else { Duration::ZERO };
    let deadline = Instant::now() + share.clamp(SHORTEST_TURN, LONGEST_TURN);
    *budget = FrameBudget { deadline, steps: 0, unfinished: false, ..*budget };
}

fn end_turn(budget: Res<FrameBudget>, mut activity: ResMut<Activity>) {
    if budget.unfinished {
        activity.keep_working();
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
        budget: &mut FrameBudget,
        start: impl FnOnce(&Question) -> Job<Answer>,
    ) -> bool {
        if question != self.question {
            *self = Self { job: question.as_ref().map(start), question, answer: None };
        }
        budget.work(&mut self.job).map(|answer| self.answer = Some(answer)).is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub fn answer_to(&self, question: &Question) -> Option<&Answer> {
        self.answer.as_ref().filter(|_| self.question.as_ref() == Some(question))
    }

    pub fn answer(&self) -> Option<&Answer> {
        self.answer.as_ref()
    }
}
