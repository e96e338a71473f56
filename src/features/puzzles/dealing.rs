//! Which rated puzzle comes next.

use bevy::prelude::*;
use code_breaker_core::{
    Job, Match, Puzzle,
    rated::{Deal, RatedPuzzle, Rating, Wish},
};
use code_breaker_history::Secret;

use super::rated::{self, Rated};
use crate::features::prelude::*;

/// It is made while the player thinks, since a hard one can take a slow phone some seconds.
#[derive(Resource, Default)]
pub struct NextPuzzle(Task<Request, RatedPuzzle>);

/// All that a new puzzle depends on, but for its seed.
#[derive(PartialEq)]
struct Request {
    rating: Rating,
    wish: Wish,
    /// The puzzles of the path that are new to the player.
    on_path: Vec<usize>,
    /// The match that it follows, so that one puzzle is never served twice.
    after: Option<u64>,
}

impl Request {
    fn new(rating: Rating, wish: Wish, history: &History, matches: &Matches) -> Self {
        let open = matches.kept(ModeId::Puzzle).and_then(Game::secret);
        let is_new = |&it: &usize| history.can_deal_from_path(it) && open != Some(Secret::Path(it));
        let on_path = (1..=Puzzle::PATH_LENGTH).filter(is_new).collect();
        Self { rating, wish, on_path, after: matches.kept(ModeId::Rated).map(|it| it.id) }
    }

    fn job(&self, seed: u64) -> Job<RatedPuzzle> {
        Deal::new(self.rating, self.wish, seed).puzzle(self.on_path.clone())
    }
}

/// It holds until the player asks for something else.
pub fn last_wish(matches: &Matches) -> Wish {
    matches.kept(ModeId::Rated).and_then(rated::of).map(|it| it.deal.wish).unwrap_or_default()
}

/// Each wish has one puzzle until that has been tried, so there is no way round a hard one.
pub fn start(asked: Option<Wish>, context: &Context) -> Start {
    let Context { history, matches, .. } = *context;
    let is_asked = |game: &Game| asked.is_none() || rated::of(game).map(|it| it.deal.wish) == asked;
    if let Some(game) = matches.kept(ModeId::Rated).filter(|it| it.is_unfinished() && is_asked(it))
    {
        return Start::Match(game.clone());
    }
    let (rating, wish) = (history.rating(), asked.unwrap_or_else(|| last_wish(matches)));
    let (met, is_newcomer) = (rating.now.met, rating.count() == 0);
    let game = move |RatedPuzzle { deal, puzzle, difficulty }| {
        let is_first = is_newcomer || deal.twists.iter().any(|it| !met.has(it));
        let kind = Kind::Rated(Rated { deal, difficulty, is_first });
        Game::new(kind, None, Match::of_puzzle(&puzzle))
    };
    let request = Request::new(rating.now, wish, history, matches);
    let job = match (rating.waiting(wish), context.next_puzzle.0.answer_to(&request)) {
        (Some(deal), _) => deal.puzzle(Vec::new()),
        (None, Some(made)) => return Start::Match(game(made.clone())),
        (None, None) => request.job(context.seed),
    };
    Start::Generate(ModeId::Rated, Recipe::of(job.map(game)))
}

/// Until the attempt is over, it reckons with a solve.
pub fn prepare(
    matches: Res<Matches>,
    history: Res<History>,
    mut next: ResMut<NextPuzzle>,
    mut budget: ResMut<FrameBudget>,
) {
    if !matches.is_changed() && !history.is_changed() && !next.0.is_busy() {
        return;
    }
    let request = matches.current().and_then(|game| {
        let (Rated { deal, difficulty, .. }, now) = (rated::of(game)?, history.rating().now);
        let is_open = !game.was_seen && history.attempt_at(deal).is_none();
        let rating = if is_open { now.after(difficulty, deal.twists, true) } else { now };
        Some(Request::new(rating, deal.wish, &history, &matches))
    });
    // Two devices that share a match and end it differently must not give two puzzles one id.
    let seed = |it: &Request| it.after.unwrap_or_default() ^ u64::from(it.rating.points);
    next.0.pursue(request, &mut budget, |it| it.job(seed(it)));
}
