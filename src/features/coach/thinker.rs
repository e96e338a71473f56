//! Works out hints, and begins the likely next one while the player reads or thinks.

use code_breaker_core::{Advice, Fact, Position, SolveError, Teaching};

use crate::features::prelude::*;

#[derive(Clone, PartialEq)]
pub enum Request {
    Reason { position: Position, proved: Vec<Fact>, noted: Vec<Fact> },
    Guess(Position),
}

pub enum Thought {
    Taught(Teaching),
    Advised(Result<Advice, SolveError>),
}

/// Keeps the last answer of each kind, so that asking for one does not drop the other.
#[derive(Default)]
pub struct Thinker {
    teaching: Task<(Position, Vec<Fact>, Vec<Fact>), Teaching>,
    advising: Task<Position, Result<Advice, SolveError>>,
}

impl Thinker {
    pub fn work(&mut self, request: Request, budget: &mut FrameBudget) -> Option<Thought> {
        match request {
            Request::Reason { position, proved, noted } => {
                let question = Some((position, proved, noted));
                self.teaching
                    .pursue(question, budget, |(it, proved, noted)| it.teach(proved, noted));
                self.teaching.answer().cloned().map(Thought::Taught)
            }
            Request::Guess(position) => {
                self.advising.pursue(Some(position), budget, Position::hint_in_time);
                self.advising.answer().cloned().map(Thought::Advised)
            }
        }
    }
}
