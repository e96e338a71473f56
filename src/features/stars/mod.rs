//! What a finished match has earned. Its guesses are judged while the player thinks, so that the
//! stars are known when the door opens.

mod feat;
pub mod painting;
mod wording;

pub use self::{feat::Feat, wording::*};
use bevy::prelude::*;
use code_breaker_core::{Code, Position, Review, SolveError, Verdict, accuracy, journey::Vault};
use code_breaker_history::Played;

use super::{journey, prelude::*, puzzles::result::RatingNews, review::critique::is_own};

/// A shorter one is no news.
const SHORTEST_STREAK: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Judge>().add_systems(Update, judge.in_set(FrameSet::Prepare));
}

#[derive(Resource, Default)]
pub struct Judge {
    game: u64,
    verdicts: Vec<Verdict>,
    verdict: Task<Position, Option<Verdict>>,
    master: Task<(Position, Code), Result<Review, SolveError>>,
    /// How many tries there are, and for how many seconds.
    waiting: (usize, f32),
    reward: Option<Reward>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reward {
    /// Until then the third star, the accuracy, the feat and the Master's tries may be missing.
    pub is_complete: bool,
    pub stars: Option<Stars>,
    pub accuracy: Option<u8>,
    pub feat: Option<Feat>,
    pub news: Option<News>,
    pub day: Option<Day>,
    pub rating: Option<RatingNews>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum News {
    Treasure(Vault),
    /// A run of clean locks has opened its last.
    LastLock(Vault),
    FewestTries,
    WinsInARow(usize),
    DaysInARow(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Day {
    pub streak: usize,
    pub masters_tries: Option<usize>,
    /// Whether midnight has passed since it began.
    pub is_next_ready: bool,
}

impl Reward {
    /// In place of the mode's second button.
    pub fn offer(&self) -> Option<Button> {
        let Some(News::LastLock(vault)) = self.news else { return None };
        Some(Button { look: Look::Lit, ..journey::pages::last_lock_button(vault) })
    }
}

impl Judge {
    /// That of the current match.
    pub fn reward(&self) -> Option<&Reward> {
        self.reward.as_ref()
    }

    /// Tells whether every try has its verdict.
    fn judge_tries(&mut self, game: &Game, seconds: f32, budget: &mut FrameBudget) -> bool {
        let (state, clues) = (&game.state, game.state.clues());
        let judged = self.verdicts.iter().map(|verdict| verdict.played.guess);
        if !judged.eq(clues.iter().take(self.verdicts.len()).map(|clue| clue.guess)) {
            self.verdicts.clear();
        }
        let waited = if self.waiting.0 == clues.len() { self.waiting.1 + seconds } else { 0.0 };
        self.waiting = (clues.len(), waited);
        while self.verdicts.len() < clues.len() && (state.is_over() || waited >= QUIET_SECONDS) {
            let position = Position::new(state.rules(), &clues[..=self.verdicts.len()]).ok();
            let position = position.map(|it| if state.is_strict() { it.strict() } else { it });
            self.verdict.pursue(position, budget, Position::last_verdict);
            let Some(&Some(verdict)) = self.verdict.answer() else { break };
            self.verdicts.push(verdict);
        }
        self.verdicts.len() == clues.len()
    }

    fn masters_tries(&mut self, game: &Game, budget: &mut FrameBudget) -> Option<usize> {
        let question = Position::new(game.state.rules(), &[]).ok().zip(game.state.revealed_code());
        self.master.pursue(question, budget, |(position, code)| position.review(*code));
        Some(self.master.answer()?.as_ref().ok()?.solver.len())
    }
}

fn judge(
    mut judge: ResMut<Judge>,
    matches: Res<Matches>,
    mut history: ResMut<History>,
    clock: Res<Clock>,
    time: Res<Time<Real>>,
    mut budget: ResMut<FrameBudget>,
) {
    let game = matches.current().filter(|game| game.description().gives_stars);
    if game.map(|game| game.id) != Some(judge.game) {
        *judge = Judge { game: game.map_or(0, |game| game.id), ..default() };
    }
    let Some(game) = game else { return };
    let (is_over, is_won) = (game.state.is_over(), game.stars(None).is_some());
    let is_judged = !game.is_judged()
        || game.par().is_some()
        || (is_over && !is_won)
        || judge.judge_tries(game, time.delta_secs(), &mut budget);
    let day = match game.description().listed.and_then(Played::day) {
        Some(day) if is_over => Some(Day {
            streak: history.calendar().streak(clock.today, &matches.open_days()),
            masters_tries: judge.masters_tries(game, &mut budget),
            is_next_ready: day < clock.today,
        }),
        _ => None,
    };
    let verdicts = if is_judged && !game.was_seen { &judge.verdicts[..] } else { &[] };
    let own = verdicts.iter().enumerate().filter(|&(row, _)| is_own(game, row));
    let accuracy = Verdict::mean_cost(own.map(|(_, verdict)| verdict)).map(accuracy);
    let rating = RatingNews::of(game, &history);
    let reward = (is_won || day.is_some() || rating.is_some()).then(|| Reward {
        is_complete: is_judged && !judge.master.is_busy(),
        stars: game.stars(accuracy),
        accuracy,
        feat: is_won.then(|| Feat::of(game, verdicts)).flatten(),
        news: news(game, &history, day).filter(|_| is_won),
        day,
        rating,
    });
    if std::mem::replace(&mut judge.reward, reward) != reward
        && let Some(stars) = history.stars_for(game, accuracy)
    {
        history.add([stars]);
    }
}

/// A first win or a first streak beats nothing, and is no personal best.
fn news(game: &Game, history: &History, day: Option<Day>) -> Option<News> {
    if let Some(lock) = journey::lock::lock_of(game) {
        let (vault, progress) = (lock.vault(), history.progress());
        // Once is enough. After that the vault's page has the offer.
        let first_run = vault.locks().find(|&it| progress.ends_a_clean_run(it));
        let is_offered = progress.offers_last_lock(vault) && first_run == Some(lock);
        return match journey::lock::is_last(lock) {
            true => Some(News::Treasure(vault)),
            false => is_offered.then_some(News::LastLock(vault)),
        };
    }
    match game.description().listed {
        Some(Played::Counted { .. }) => {
            let totals = history.totals(game.level?);
            let as_quick = totals.wins_by_tries.iter().take(game.state.clues().len());
            let is_quickest = as_quick.map(|&wins| u64::from(wins)).sum::<u64>() == 1;
            let streak = totals.streak as usize;
            let is_longest = totals.streak == totals.best_streak && totals.played > totals.streak;
            (is_quickest && totals.won() > 1).then_some(News::FewestTries).or_else(|| {
                (is_longest && streak >= SHORTEST_STREAK).then_some(News::WinsInARow(streak))
            })
        }
        _ => {
            let (streak, mut earlier) = (day?.streak, history.calendar().streaks());
            earlier.pop();
            let is_longest = earlier.iter().max().is_some_and(|&best| streak > best);
            (is_longest && streak >= SHORTEST_STREAK).then_some(News::DaysInARow(streak))
        }
    }
}
