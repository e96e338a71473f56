//! Finds the simplest steps from what was shown to something new.

mod direct;
mod leap;

use super::{
    Explanation, Fact, Step,
    argument::{Argument, EASIEST},
    claims::{Claims, PLACES},
    measure::{Measure, Table},
    plan::{MAX_STEPS, Trail},
    suppose::{LOOK, MAX_LINKS, Refutation},
    write_up::{Route, major, write_up},
};
use crate::solver::Meter;

/// The limits on a supposition's consequences to try in turn. See [`Search::route`].
const MAJOR_CHAINS: [usize; 3] = [0, MAX_LINKS, MAX_LINKS + 1];
/// Ruling out a place is not worth a chain, unless it leads somewhere.
const MINOR_CHAINS: [usize; 2] = [0, 1];

pub(super) struct Search<'a> {
    table: &'a Table,
    proven: Claims,
    shown: Vec<Step>,
    known: Claims,
    /// What is known or noted.
    familiar: Claims,
    simple: Vec<Measure>,
    counts: Vec<Argument>,
}

impl<'a> Search<'a> {
    pub fn new(table: &'a Table, proven: Claims, mut shown: Vec<Step>, noted: &[Fact]) -> Self {
        // A step can outlive its rows, when a match is replayed from an earlier try.
        shown.retain(|step| {
            step.rests_on.iter().all(|&row| row < table.row_count())
                && proven.contains(Claims::of_facts(&step.facts))
        });
        let told = Claims::of_facts(shown.iter().flat_map(|step| &step.facts));
        let known = table.knowing(told);
        let familiar = (known | Claims::of_facts(noted) & proven).completed();
        let simple = table.simple_measures();
        let mut counts: Vec<_> = (simple.iter().copied().chain(table.pair_measures()))
            .flat_map(|it| it.sides().iter().map(move |&side| Argument::Count(it, side)))
            .collect();
        counts.sort_by_key(Argument::effort);
        Self { table, proven, shown, known, familiar, simple, counts }
    }

    pub async fn explain(&self, meter: &mut Meter) -> Option<Explanation> {
        if self.table.is_solved(self.known) {
            return None;
        }
        let news = self.proven - self.familiar;
        let goals = [(news & major(self.known), false), (news & Claims::no(PLACES), true)];
        let mut plain = Vec::new();
        for (goal, is_minor) in goals.into_iter().filter(|(goal, _)| !goal.is_empty()) {
            let route = self.route(goal, 0, meter).await.filter(|route| !route.falls_short);
            plain.extend(route.map(|route| Explanation::of(route.steps, is_minor)));
        }
        let rows_read =
            |it: &Explanation| it.steps.iter().map(|step| step.rows.len()).sum::<usize>();
        if let Some(simplest) = plain.into_iter().min_by_key(|it| (it.steps.len(), rows_read(it))) {
            return Some(simplest);
        }
        for ((goal, is_minor), stages) in goals.into_iter().zip([&MAJOR_CHAINS[..], &MINOR_CHAINS])
        {
            if let Some(steps) = self.steps_to(goal, stages, meter).await {
                return Some(Explanation::of(steps, is_minor));
            }
        }
        None
    }

    /// Supposes nothing if it can, and otherwise as little as it can.
    async fn steps_to(
        &self,
        goal: Claims,
        stages: &[usize],
        meter: &mut Meter,
    ) -> Option<Vec<Step>> {
        if goal.is_empty() {
            return None;
        }
        let mut detour = None;
        for &chains in stages {
            let Some(mut route) = self.route(goal, chains, meter).await else { continue };
            if route.suppositions > 1 && goal.yes != 0 {
                route = self.more_direct(route, goal, meter).await;
            }
            let told = Claims::of_facts(route.steps.iter().flat_map(|step| &step.facts));
            if !route.falls_short || !self.familiar.contains(told) {
                return Some(route.steps);
            }
            detour.get_or_insert(route.steps);
        }
        let detour = detour?;
        Some(self.leap(goal, *stages.last()?, meter).await.unwrap_or(detour))
    }

    /// Draws every conclusion, round after round, and traces back those that reach the goal.
    /// A supposition has fewer than `chains` consequences.
    async fn route(&self, goal: Claims, chains: usize, meter: &mut Meter) -> Option<Route> {
        let mut best: Option<Route> = None;
        let mut trail = Trail::new(self.table, self.known);
        for round in 1.. {
            let known = trail.known();
            let found = self.arguments(known, self.proven, chains, meter).await;
            for (argument, forced) in &found {
                let news = ((known | *forced).completed() - known) & goal;
                let least = argument.effort() + (round - 1) * EASIEST;
                let is_beaten = |best: &Route| !best.falls_short && best.effort < least;
                if news.is_empty() || best.as_ref().is_some_and(is_beaten) {
                    continue;
                }
                let plan = trail.plan(argument, news, meter).await;
                let route = write_up(self.table, &self.shown, &plan, goal, meter).await;
                best = best.into_iter().chain(route).min_by_key(Route::rank);
            }
            let is_settled = |best: &Route| {
                round >= MAX_STEPS as u32
                    || !best.falls_short && best.effort <= (round + 1) * EASIEST
            };
            if found.is_empty() || best.as_ref().is_some_and(is_settled) {
                break;
            }
            trail.extend(found);
        }
        best
    }

    /// Every argument that adds to what is known, with what it adds. Only the opposites of `aims`
    /// are supposed.
    async fn arguments(
        &self,
        known: Claims,
        aims: Claims,
        chains: usize,
        meter: &mut Meter,
    ) -> Vec<(Argument, Claims)> {
        let mut found = Vec::new();
        for count in &self.counts {
            let forced = count.forced(self.table, known);
            if !forced.is_empty() {
                found.push((count.clone(), forced));
            }
            meter.spend(2 * LOOK).await;
        }
        for claim in (aims - known).each() {
            let (table, supposed) = (self.table, claim.opposite());
            let chain = Refutation::find(table, &self.simple, known, supposed, chains, meter);
            found.extend(chain.await.map(|chain| (Argument::Suppose(chain), claim)));
        }
        found
    }
}
