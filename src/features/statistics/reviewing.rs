//! Reviews finished matches when nothing moves, so that it costs no animation. That gives each its
//! mean cost of a guess, and finds its mistake. It also gives a vault's last lock the third star
//! that a kill or a quick player did not wait for.

use bevy::prelude::*;
use code_breaker_core::{Clue, Code, Position, Quality, Review, SolveError, accuracy};
use code_breaker_history::{Entry, Finished, Played};

use crate::features::{journey, prelude::*};

pub fn review(
    mut history: ResMut<History>,
    panels: Res<State<Panels>>,
    activity: Res<Activity>,
    mut budget: ResMut<FrameBudget>,
    mut task: Local<Task<(Position, Code), Result<Review, SolveError>>>,
    mut due: Local<Option<Finished>>,
) {
    if history.is_changed() {
        *due = history.next_to_review().cloned();
    }
    let Some(finished) = &*due else { return };
    budget.leave_unfinished();
    let is_awaited = match panels.last() {
        Some(Panel::Journey) => matches!(finished.played, Played::Finale(_)),
        panel => matches!(panel, Some(Panel::Statistics(_) | Panel::ChoosePuzzles)),
    };
    if !activity.is_resting() && !is_awaited {
        return;
    }
    let game = game_of(finished);
    let question = game.as_ref().map(|game| (game.state.position(), finished.code));
    task.pursue(question, &mut budget, |(position, code)| position.review_in_time(*code));
    if task.is_busy() {
        return;
    }
    let found = game.as_ref().zip(task.answer().and_then(|it| it.as_ref().ok()));
    let entries = entries(&history, finished, found);
    history.add(entries);
    *due = history.next_to_review().cloned();
}

fn entries(history: &History, finished: &Finished, found: Option<(&Game, &Review)>) -> Vec<Entry> {
    let is_own = |row| !finished.rows.hinted.contains(&row);
    let cost = found.and_then(|(_, review)| review.mean_cost(is_own));
    let mistake =
        found.and_then(|(game, review)| worst_mistake(game.state.clues(), review, is_own));
    let reviewed = code_breaker_history::Review {
        id: finished.id,
        fingerprint: finished.fingerprint(),
        cost: finished.takes_a_cost().then_some(cost.unwrap_or(0)),
        mistake: Some(mistake.unwrap_or(0) as u8),
    };
    let stars = match (finished.played, found) {
        (Played::Finale(lock), Some((game, _))) => {
            let stars =
                Game { mode: Kind::Lock(lock).into(), ..game.clone() }.stars(cost.map(accuracy));
            stars.and_then(|stars| journey::lock::entry(lock, stars.count(), history))
        }
        _ => None,
    };
    [Entry::Reviewed(reviewed)].into_iter().chain(stars).collect()
}

/// The row of the costliest of the player's own mistakes that a clue ruled out.
fn worst_mistake(clues: &[Clue], review: &Review, is_own: impl Fn(usize) -> bool) -> Option<usize> {
    let missed = review.verdicts.iter().enumerate().filter(|&(row, verdict)| {
        let (guess, earlier) = (verdict.played.guess, &clues[..row]);
        verdict.quality() > Quality::Good
            && is_own(row)
            && earlier.iter().any(|clue| !clue.allows(guess))
            && earlier.iter().all(|clue| clue.guess != guess)
    });
    missed.rev().max_by(|a, b| a.1.cost().total_cmp(&b.1.cost())).map(|(row, _)| row)
}
