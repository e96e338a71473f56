//! Reviews finished matches when nothing moves, so that it costs no animation. That gives each its
//! mean cost of a guess, and finds its mistake.

use bevy::prelude::*;
use code_breaker_core::{Code, Position, Review, SolveError};

use super::{Entry, History, Ledger};
use crate::{
    jobs::{FrameBudget, Task},
    navigation::{Panel, Panels},
    rest::Activity,
};

pub fn rate(
    mut history: ResMut<History>,
    panels: Res<State<Panels>>,
    activity: Res<Activity>,
    mut budget: ResMut<FrameBudget>,
    mut task: Local<Task<(Position, Code), Result<Review, SolveError>>>,
    mut has_work: Local<bool>,
) {
    if !history.is_changed() && !*has_work {
        return;
    }
    let is_due = |entry: &Entry| entry.is_unrated() || entry.is_unsearched();
    let due = history.ledger.recent.iter().position(is_due);
    *has_work = due.is_some();
    let Some(index) = due else { return };
    budget.leave_unfinished();
    if !activity.is_resting()
        && !matches!(panels.last(), Some(Panel::Statistics(_) | Panel::Practice))
    {
        return;
    }
    let entry = &history.ledger.recent[index];
    let round = entry.game().map(|game| game.round);
    let question = round.as_ref().map(|round| (round.position(), entry.code));
    task.pursue(question, &mut budget, |(position, code)| position.review_in_time(*code));
    let (Some(result), Some(round)) = (task.answer(), round) else { return };
    let Ledger { recent, standing, .. } = &mut history.ledger;
    let (entry, review) = (&mut recent[index], result.as_ref().ok());
    if entry.is_unrated() {
        let is_own = |row| !entry.hinted_tries.contains(&row);
        let cost = review.and_then(|review| review.mean_cost(is_own)).unwrap_or(0);
        entry.cost = Some(cost);
        standing.totals[entry.level.unwrap_or_default() as usize].add_cost(cost);
    }
    if entry.is_unsearched() {
        entry.searched = true;
        review.inspect(|review| standing.mistakes.learn_from(entry, round.clues(), review));
    }
}
