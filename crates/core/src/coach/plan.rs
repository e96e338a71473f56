//! Picks, from everything that was concluded, the few arguments that one conclusion needs.

use super::{argument::Argument, claims::Claims, measure::Table, suppose::LOOK};
use crate::solver::Meter;

pub(super) const MAX_STEPS: usize = 3;
/// The [`Meter`] units of trying one argument again.
pub(super) const REPLAY: usize = 4 * LOOK;
/// How many of the easiest arguments are tried in pairs.
const PAIRED: usize = 64;

/// Arguments in an order in which they work.
pub(super) struct Trail<'a> {
    table: &'a Table,
    arguments: Vec<Argument>,
    /// What is known before each argument, and after the last.
    stages: Vec<Claims>,
}

impl<'a> Trail<'a> {
    pub fn new(table: &'a Table, known: Claims) -> Self {
        Self { table, arguments: Vec::new(), stages: vec![known] }
    }

    pub fn known(&self) -> Claims {
        self.stages[self.arguments.len()]
    }

    pub fn extend(&mut self, found: Vec<(Argument, Claims)>) {
        for (argument, forced) in found {
            self.stages.push((self.known() | forced).completed());
            self.arguments.push(argument);
        }
    }

    /// A short way from the start, through `last`, to any of the goal.
    pub async fn plan(&self, last: &Argument, goal: Claims, meter: &mut Meter) -> Vec<Argument> {
        let mut plan = vec![last];
        for (argument, &before) in self.arguments.iter().zip(&self.stages).rev() {
            if !self.reaches(before, &plan, goal) {
                plan.insert(0, argument);
            }
            meter.spend(plan.len() * REPLAY).await;
        }
        // That favours many easy steps, where fewer stronger ones may do.
        if plan.len() > 2
            && let Some(shorter) = self.shortcut(last, goal, plan.len() > MAX_STEPS, meter).await
        {
            plan = shorter;
        }
        plan.into_iter().cloned().collect()
    }

    async fn shortcut<'b>(
        &'b self,
        last: &'b Argument,
        goal: Claims,
        may_take_three: bool,
        meter: &mut Meter,
    ) -> Option<Vec<&'b Argument>> {
        let mut openings = Vec::new();
        for first in &self.arguments {
            let known = self.after(self.stages[0], first);
            if known != self.stages[0] && openings.iter().all(|&(_, other)| other != known) {
                if self.reaches(known, &[last], goal) {
                    return Some(vec![first, last]);
                }
                openings.push((first, known));
            }
            meter.spend(2 * REPLAY).await;
        }
        for &(first, known) in openings.iter().take(if may_take_three { PAIRED } else { 0 }) {
            for second in &self.arguments {
                let more = self.after(known, second);
                if more != known && self.reaches(more, &[last], goal) {
                    return Some(vec![first, second, last]);
                }
                meter.spend(2 * REPLAY).await;
            }
        }
        None
    }

    fn after(&self, known: Claims, argument: &Argument) -> Claims {
        let forced = argument.forced(self.table, known);
        if forced.is_empty() { known } else { (known | forced).completed() }
    }

    fn reaches(&self, known: Claims, plan: &[&Argument], goal: Claims) -> bool {
        !(plan.iter().fold(known, |known, next| self.after(known, next)) & goal).is_empty()
    }
}
