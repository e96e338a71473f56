//! Works out the quality of finished matches when nothing moves, so that it costs no animation.

use bevy::prelude::*;
use code_breaker_core::{Code, Position, Review, SolveError, Verdict};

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
    task.pursue(question, &mut budget, |(position, code)| position.review(*code));
    let Some(result) = task.answer() else { return };
    let verdicts = result.as_ref().map_or(&[][..], |review| &review.verdicts);
    let mean = verdicts.iter().map(Verdict::cost).sum::<f64>() / verdicts.len().max(1) as f64;
    let cost = (mean * 100.0).round() as u16;
    history.ledger.recent[index].cost = Some(cost);
    history.ledger.standing.totals[level as usize].add_cost(cost);
}
