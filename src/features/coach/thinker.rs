//! Works out hints, and begins the likely next one while the player reads or thinks.

use code_breaker_core::{Advice, Claim, Fact, Position, SolveError, Step, Teaching};

use crate::features::prelude::*;

#[derive(Clone, PartialEq)]
pub enum Request {
    Reason(Question),
    Guess(Position),
}

#[derive(Clone, PartialEq)]
pub struct Question {
    pub position: Position,
    pub proved: Vec<Fact>,
    pub notes: Vec<Claim>,
    pub has_short_cuts: bool,
}

pub enum Thought {
    /// Some notes are wrong.
    Refuted(Vec<Step>),
    Taught(Teaching),
    Advised(Result<Advice, SolveError>),
}

/// Keeps the last answer of each kind, so that asking for one does not drop the other.
#[derive(Default)]
pub struct Thinker {
    checking: Task<Question, Vec<Step>>,
    teaching: Task<Question, Teaching>,
    advising: Task<Position, Result<Advice, SolveError>>,
}

impl Thinker {
    pub fn work(&mut self, request: Request, budget: &mut FrameBudget) -> Option<Thought> {
        match request {
            Request::Reason(question) => {
                let check = |it: &Question| it.position.wrong_notes(&it.proved, &it.notes);
                self.checking.pursue(Some(question.clone()), budget, check);
                if let steps @ [_, ..] = &self.checking.answer()?[..] {
                    return Some(Thought::Refuted(steps.to_vec()));
                }
                self.teaching.pursue(Some(question), budget, |it| {
                    let noted = Vec::from_iter(it.notes.iter().flat_map(|it| it.facts.clone()));
                    match it.has_short_cuts {
                        true => it.position.teach(&it.proved, &noted),
                        false => it.position.teach_without_short_cuts(&it.proved, &noted),
                    }
                });
                self.teaching.answer().cloned().map(Thought::Taught)
            }
            Request::Guess(position) => {
                self.advising.pursue(Some(position), budget, Position::hint_in_time);
                self.advising.answer().cloned().map(Thought::Advised)
            }
        }
    }
}
