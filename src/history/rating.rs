//! Works out the mean cost of a guess in finished matches when nothing moves, so that it costs no animation.

use bevy::prelude::*;
use code_breaker_core::{Code, Position, Review, SolveError};

use super::{Entry, History};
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
) {
    let Some(index) = history.ledger.recent.iter().position(Entry::is_unrated) else { return };
    budget.leave_unfinished();
    if !activity.is_resting() && !matches!(panels.last(), Some(Panel::Statistics(_))) {
        return;
    }
    let entry = &history.ledger.recent[index];
    let (level, question) =
        (entry.level.unwrap_or_default(), entry.game().map(|it| (it.round.position(), entry.code)));
    task.pursue(question, &mut budget, |(position, code)| position.review_in_time(*code));
    let Some(result) = task.answer() else { return };
    let is_own = |row| !entry.hinted_tries.contains(&row);
    let cost = result.as_ref().ok().and_then(|review| review.mean_cost(is_own)).unwrap_or(0);
    history.ledger.recent[index].cost = Some(cost);
    history.ledger.standing.totals[level as usize].add_cost(cost);
}
