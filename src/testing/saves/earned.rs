//! What a player can see of their history, in forms that tests can compare.

use std::collections::BTreeMap;

use code_breaker_core::{Technique, journey::Lock};
use code_breaker_history::{DayResult, Secret};
use code_breaker_links::{Side, Turn};

use super::tab::{TODAY, Tab};
use crate::{app::Level, play::History};

/// Named figures that must never fall.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Earned(BTreeMap<String, usize>);

impl Earned {
    pub fn of(tab: &Tab) -> Self {
        let (history, mut figures) = (tab.history(), BTreeMap::new());
        let mut note = |name: String, figure: usize| {
            let known = figures.entry(name).or_insert(figure);
            *known = figure.max(*known);
        };
        for level in Level::ALL {
            let totals = history.totals(level);
            note(format!("{level} won"), totals.won() as usize);
            note(format!("{level} unaided"), (totals.won() - totals.helped_wins) as usize);
            note(format!("{level} best streak"), totals.best_streak as usize);
            let fewest = totals.wins_by_tries.iter().position(|&wins| wins > 0);
            note(format!("{level} fewest tries"), fewest.map_or(0, |tries| 99 - tries));
        }
        for past in history.kept().filter_map(|number| history.past_match(number)) {
            note(format!("match {}", past.id), 1 + usize::from(past.won_in().is_some()));
        }
        for (level, day, result) in history.days().all() {
            let figure = if let DayResult::Won(tries) = result { 99 - tries } else { 1 };
            note(format!("{level} {day}"), figure as usize);
        }
        note(
            "best daily streak".into(),
            history.calendar().streaks().into_iter().max().unwrap_or(0),
        );
        for run in history.heists().runs().filter(|it| it.is_over()) {
            note(format!("heist of {}", run.day), run.solved());
        }
        let progress = history.progress();
        for lock in Lock::all() {
            note(format!("{lock:?}"), progress.stars(lock).map_or(0, |it| 1 + usize::from(it)));
        }
        let outcomes = history.rating().outcomes(usize::MAX);
        note("match attempts at rated puzzles".into(), outcomes.len());
        note("match misses at them".into(), outcomes.iter().filter(|&&it| !it).count());
        note("daily puzzles".into(), daily_stars(history));
        Technique::ALL.into_iter().for_each(|it| note(format!("{it:?}"), progress.mastery(it)));
        for exchange in history.exchanges().iter().filter(|it| it.side == Side::Friend) {
            let dare = &exchange.link.dare;
            let secret =
                dare.daily().map_or(Secret::Dare(dare.id), |(level, day)| Secret::Day(level, day));
            let kept = tab.matches().by_recency().into_iter().filter(|it| it.answers(dare));
            let tries = kept.map(|it| it.state.clues().len()).max().unwrap_or(0);
            let figure = match exchange.attempts()[0] {
                _ if exchange.turn() == Turn::Play => {
                    1 + tries.max(history.work_at(secret).rows.guesses.len())
                }
                rows => {
                    50 + usize::from(rows.and_then(|it| it.won_in(dare.id.challenge)).is_some())
                }
            };
            note(format!("dare {} and its tries", dare.id.number), figure);
        }
        Self(figures)
    }

    pub fn raise_to(&mut self, other: &Self) {
        for (name, &figure) in &other.0 {
            let known = self.0.entry(name.clone()).or_default();
            *known = figure.max(*known);
        }
    }

    /// A link has only their totals, and the latest rated attempts.
    pub fn forget_past_matches(&mut self) {
        self.0.retain(|name, _| !name.starts_with("match "));
    }

    /// The figures of `earlier` that have fallen.
    pub fn lost_since<'a>(&self, earlier: &'a Self) -> Vec<&'a str> {
        let has_fallen =
            |&(name, &old): &(&String, &usize)| self.0.get(name).map_or(0, |&it| it) < old;
        earlier.0.iter().filter(has_fallen).map(|(name, _)| name.as_str()).collect()
    }
}

/// Of every day that the tests' clocks reach.
fn daily_stars(history: &History) -> usize {
    let days = (-30..800)
        .filter_map(|days| TODAY.parse::<code_breaker_core::Date>().ok()?.plus_days(days));
    days.filter_map(|day| history.progress().daily_puzzle(day)).map(usize::from).sum()
}

pub fn stars(history: &History) -> usize {
    history.progress().total(Lock::all()) + daily_stars(history)
}

/// All that two devices must agree on.
pub fn shown(history: &History) -> String {
    let statistics = Level::ALL.map(|level| (history.totals(level), history.costs(level)));
    let listed = Vec::from_iter(history.kept().map(|number| history.past_match(number)));
    let earned = (history.days(), history.progress(), history.mistakes(), history.exchanges());
    format!("{statistics:#?} {listed:?} {earned:#?} {:?}", (history.heists(), history.rating()))
}
