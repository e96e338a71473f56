//! Which days are won, and the one streak, which the heist or the day's code on any level keeps.
//!
//! Whether a late win makes a day up is judged once, by the device that plays it, and its entry says
//! so. A won day therefore stays won whatever arrives later, and no best streak can fall. Two devices
//! that know nothing of each other can each make up a day of one week, and both stand.

use std::{
    collections::{BTreeMap, BTreeSet},
    iter::successors,
};

use code_breaker_core::{Date, Level};

use crate::{DayResult, Days, Entry, HeistRun, Heists, History};

/// For how many days after its own a day can be made up.
pub(crate) const DAYS_TO_MAKE_UP: u8 = 2;
/// Only one of any so many days in a row can be made up. A calendar week would begin on different
/// days in different languages.
const WEEK: usize = 7;

#[derive(Clone, Copy)]
pub struct Calendar<'a> {
    days: &'a Days,
    heists: &'a Heists,
}

impl History {
    pub fn calendar(&self) -> Calendar<'_> {
        Calendar { days: self.days(), heists: self.heists() }
    }
}

/// The days that follow this one, or with a step of -1 those before it, the nearest first.
fn beyond(day: Date, step: i32) -> impl Iterator<Item = Date> {
    successors(day.plus_days(step), move |it| it.plus_days(step))
}

fn has_a_win(results: &BTreeMap<(Date, Level), DayResult>, day: Date) -> bool {
    Level::ALL.into_iter().any(|it| matches!(results.get(&(day, it)), Some(DayResult::Won(_))))
}

impl Calendar<'_> {
    pub fn is_won(self, day: Date) -> bool {
        self.is_won_on_time(day) || self.is_won_late(day)
    }

    /// A day that turns out to have been won on another device was never missed.
    pub fn is_made_up(self, day: Date) -> bool {
        self.is_won_late(day) && !self.is_won_on_time(day)
    }

    /// Whether every first attempt at it has been played, and lost.
    pub fn is_lost(self, day: Date) -> bool {
        !self.is_won(day) && !self.is_open(day)
    }

    /// Whether a first attempt that begins `today` would make this day up.
    pub fn can_make_up(self, day: Date, today: Date) -> bool {
        Self::days_to_make_up(today).any(|it| it == day) && self.is_open(day) && self.allows(day)
    }

    /// Those that are recent enough, the latest first.
    pub fn days_to_make_up(today: Date) -> impl Iterator<Item = Date> {
        beyond(today, -1).take(DAYS_TO_MAKE_UP.into())
    }

    /// Whether no other day of its week has been made up. It is asked again when a match ends, since
    /// one may have been meanwhile.
    pub fn allows(self, day: Date) -> bool {
        let mut near = [-1, 1].into_iter().flat_map(|step| beyond(day, step).take(WEEK - 1));
        !near.any(|it| self.is_made_up(it))
    }

    /// The entry that makes its day up, if this run, which has just ended, does.
    pub fn made_up_by(self, run: HeistRun) -> Option<Entry> {
        let is_late = (1..=DAYS_TO_MAKE_UP).contains(&run.days_late());
        (run.is_won() && is_late && !self.is_won(run.day) && self.allows(run.day))
            .then_some(Entry::MadeUpByHeist(run.day))
    }

    /// Whether a first attempt at it has begun and could still win it. `under_way` are the days of
    /// the unfinished daily codes. A heist that was left holds its day only while that is recent.
    pub fn is_waiting(self, day: Date, today: Date, under_way: &[Date]) -> bool {
        let is_recent = || Self::days_to_make_up(today).any(|it| it == day);
        let counts = |run: HeistRun| run.days_late() == 0 || self.allows(day);
        !self.is_won(day)
            && ((under_way.contains(&day) && self.is_open(day))
                || Level::ALL.into_iter().any(|level| self.days.is_under_way(level, day))
                || (self.heists.under_way(day).is_some_and(counts) && is_recent()))
    }

    /// The days won in a row up to today, and past it for a player who has flown west. While today
    /// is open it breaks no streak, and neither does a day that [waits](Self::is_waiting).
    pub fn streak(self, today: Date, under_way: &[Date]) -> usize {
        let waits = |&day: &Date| {
            (day == today && self.is_open(day)) || self.is_waiting(day, today, under_way)
        };
        let past = [today].into_iter().chain(beyond(today, -1)).filter(|day| !waits(day));
        self.won_beyond(today, 1) + past.take_while(|&day| self.is_won(day)).count()
    }

    /// How many days in a row a win of this one would make.
    pub fn streak_through(self, day: Date) -> usize {
        self.won_beyond(day, -1) + 1 + self.won_beyond(day, 1)
    }

    /// The length of every streak, the earliest first.
    pub fn streaks(self) -> Vec<usize> {
        let won = Vec::from_iter(self.won_days());
        won.chunk_by(|day, next| day.plus_days(1) == Some(*next)).map(<[Date]>::len).collect()
    }

    pub fn won_days(self) -> BTreeSet<Date> {
        let codes = self.days.all().filter(|&(.., it)| it != DayResult::Lost).map(|it| it.1);
        let heists = self.heists.runs().filter(|&run| wins_on_time(run)).map(|run| run.day);
        codes.chain(heists).chain(self.days.late_heists.iter().copied()).collect()
    }

    fn won_beyond(self, day: Date, step: i32) -> usize {
        beyond(day, step).take_while(|&it| self.is_won(it)).count()
    }

    /// Whether it has no win, and a level or a heist that could still give it one.
    fn is_open(self, day: Date) -> bool {
        let has_a_code = Level::ALL.into_iter().any(|it| self.days.on_level(it, day).is_none());
        !self.is_won(day)
            && (has_a_code
                || self.heists.result(day).is_none()
                || self.heists.under_way(day).is_some())
    }

    fn is_won_on_time(self, day: Date) -> bool {
        // Not only the best run, which may be a later one from another device.
        has_a_win(&self.days.on_time, day) || self.heists.of_day(day).any(wins_on_time)
    }

    fn is_won_late(self, day: Date) -> bool {
        has_a_win(&self.days.late, day) || self.days.late_heists.contains(&day)
    }
}

fn wins_on_time(run: HeistRun) -> bool {
    run.is_won() && run.days_late() == 0
}
