//! A puzzle of the rated stream. The first hint, wrong answer or solve is its attempt.

use code_breaker_core::{
    Match, Phase, Puzzle,
    rated::{Deal, RatedPuzzle, Wish},
};
use code_breaker_history::{Entry, RatedAttempt, Secret};
use serde::{Deserialize, Serialize};

use crate::features::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rated {
    pub deal: Deal,
    pub difficulty: u16,
}

pub fn start(context: &Context) -> Start {
    let (history, kept) = (context.history, context.matches.kept(ModeId::Rated));
    if let Some(game) = kept.filter(|it| it.is_unfinished()) {
        return Start::Match(game.clone());
    }
    let (rating, wish) = (history.rating(), Wish::MyLevel);
    let job = match rating.waiting(wish) {
        Some(deal) => deal.puzzle(Vec::new()),
        None => {
            let is_new = |&it: &usize| history.can_deal_from_path(it);
            let on_path = (1..=Puzzle::PATH_LENGTH).filter(is_new).collect();
            Deal::new(rating.now, wish, context.seed).puzzle(on_path)
        }
    };
    let game = |RatedPuzzle { deal, puzzle, difficulty }| {
        Game::new(Kind::Rated(Rated { deal, difficulty }), None, Match::of_puzzle(&puzzle))
    };
    Start::Generate(ModeId::Rated, Recipe::of(job.map(game)))
}

impl Mode for Rated {
    fn describe(&self, game: &Game) -> Description {
        Description {
            reopens: |old, new| old.id == new.id,
            next: Setup::Rated,
            ..Description::puzzle(ModeId::Rated, Words::named("name-rated"), game)
        }
    }

    fn secret(&self, _: &Game) -> Option<Secret> {
        Some(Secret::of_deal(self.deal))
    }

    fn news(&self, game: &Game, history: &History) -> Vec<Entry> {
        let (Deal { id, twists, .. }, order) = (self.deal, history.rating().next_order());
        let is_clean = !game.helped && !game.has_missed;
        let entry = match game.state.phase() {
            _ if game.was_seen || history.attempt_at(self.deal).is_some() => None,
            Phase::Guessing if is_clean => {
                (!history.was_dealt(self.deal)).then_some(Entry::Dealt(order, self.deal))
            }
            phase => {
                let (difficulty, is_solved) = (self.difficulty, is_clean && phase == Phase::Won);
                Some(Entry::Rated(RatedAttempt { order, id, difficulty, twists, is_solved }))
            }
        };
        Vec::from_iter(entry)
    }
}
