//! Rates both matches of the exchange on screen. A link carries no accuracy, so none can be faked.

use bevy::prelude::*;
use code_breaker_core::{Code, Position, Review, SolveError, accuracy};

use crate::features::prelude::*;

#[derive(Resource, Default)]
pub struct Accuracies {
    /// This player's and the friend's, once they are worked out.
    pub figures: [Option<u8>; 2],
    reviews: [Task<(Position, Code), Result<Review, SolveError>>; 2],
}

pub fn rate(
    shown: Shown,
    history: Res<History>,
    mut accuracies: ResMut<Accuracies>,
    mut budget: ResMut<FrameBudget>,
) {
    let Some(Panel::Exchange(key)) = shown.panel() else { return };
    let Some(exchange) = history.exchanges().get(key) else { return };
    let (Accuracies { figures, reviews }, challenge) = (&mut *accuracies, exchange.challenge());
    for ((attempt, task), figure) in exchange.attempts().into_iter().zip(reviews).zip(figures) {
        let state =
            attempt.and_then(|attempt| attempt.finished(challenge)).filter(|it| !it.is_twisted());
        let question = state.map(|state| (state.position(), challenge.code()));
        task.pursue(question, &mut budget, |(position, code)| position.review_in_time(*code));
        let review = task.answer().and_then(|answer| answer.as_ref().ok()).zip(attempt);
        let cost = review.and_then(|(it, rows)| it.mean_cost(|row| !rows.hinted.contains(&row)));
        *figure = cost.map(accuracy);
    }
}
