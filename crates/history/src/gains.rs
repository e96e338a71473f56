//! What more entries would change, for the preview of an import.

use code_breaker_core::{Level, Puzzle};

use crate::{HeistRun, History, matches::Match};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Gains {
    pub matches: usize,
    /// Matches that have ended here, and with a win or a quicker one elsewhere.
    pub bettered: usize,
    /// Daily results and heists that are new or better.
    pub days: usize,
    pub puzzles: usize,
    pub stars: usize,
    /// The rating before and after, if it changes.
    pub rating: Option<(u16, u16)>,
    /// Dares that are new, or have come further.
    pub exchanges: usize,
    /// Whether a loss lands in a current streak.
    pub shortens_a_streak: bool,
}

impl Gains {
    /// `after` has every entry of `before`.
    pub fn between(before: &History, after: &History) -> Self {
        let is_shown = |it: &&Match| it.whole().is_none_or(crate::Finished::is_listed);
        let matches =
            || after.matches.iter().filter(is_shown).map(|it| (before.matches.get(it.id()), it));
        let is_news = |it: &&code_breaker_links::Exchange| {
            let old = before.dares.get(&it.key());
            old.is_none_or(|old| (&old.link, old.turn()) != (&it.link, it.turn()))
        };
        // The statistics may count matches that only a total tells of.
        let played = |history: &History| {
            let played = Level::ALL.map(|level| history.totals(level).played);
            played.into_iter().fold(0, u32::saturating_add) as usize
        };
        let (old, new) = (before.progress(), after.progress());
        let is_a_new_result = |it: &HeistRun| {
            before.heists().result(it.day).map(HeistRun::without_id) != Some(it.without_id())
        };
        // Those of the path are counted with the progress.
        let rated = |it: &History| {
            it.rating().solved().filter(|&id| id as usize > Puzzle::PATH_LENGTH).count()
        };
        let rating = (before.rating().points(), after.rating().points());
        let days = after.days().all();
        Self {
            matches: matches()
                .filter(|(old, new)| old.is_none() && new.counts_for().is_none())
                .count()
                .saturating_add(played(after).saturating_sub(played(before))),
            bettered: matches()
                .filter(|(old, new)| old.is_some_and(|old| old.won_in() != new.won_in()))
                .count(),
            days: days
                .filter(|&(level, day, it)| before.days().on_level(level, day) != Some(it))
                .count()
                + after.heists().results().filter(is_a_new_result).count(),
            puzzles: (new.puzzles_solved() + rated(after))
                .saturating_sub(old.puzzles_solved() + rated(before)),
            rating: Some(rating).filter(|(before, after)| before != after),
            stars: new.all_stars().saturating_sub(old.all_stars()),
            exchanges: after.exchanges().iter().filter(is_news).count(),
            shortens_a_streak: Level::ALL
                .into_iter()
                .any(|level| after.totals(level).streak < before.totals(level).streak),
        }
    }
}
