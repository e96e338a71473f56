//! The offer to make up a missed day.

use code_breaker_core::Date;
use code_breaker_history::{Calendar, Secret};

use crate::features::prelude::*;

pub struct MakeUp {
    is_yesterday: bool,
    setup: Setup,
    /// The days in a row that a win would make.
    streak: usize,
    /// Whether the day before it was won.
    pub mends_a_streak: bool,
}

impl MakeUp {
    /// The latest day that can be made up. A player has missed none before their first win.
    pub fn on_offer(pages: &Pages) -> Option<Self> {
        let (days, today) = (pages.history.calendar(), pages.clock.today);
        let under_way = pages.shown.matches.open_days();
        let is_missed = |&day: &Date| {
            days.can_make_up(day, today)
                && !days.is_waiting(day, today, &under_way)
                && days.won_days().first().is_some_and(|&first| first < day)
        };
        Calendar::days_to_make_up(today).filter(is_missed).find_map(|day| {
            Some(Self {
                is_yesterday: day.plus_days(1) == Some(today),
                setup: first_attempt(pages, day)?,
                streak: days.streak_through(day),
                mends_a_streak: day.plus_days(-1).is_some_and(|it| days.is_won(it)),
            })
        })
    }

    pub fn name(&self) -> Phrase {
        t!("make-up", is_yesterday = self.is_yesterday)
    }

    pub fn block(self) -> Block {
        let button = Button::new(self.name(), self.setup)
            .id("make-up")
            .detail(t!("make-up-detail", count = self.streak))
            .picture(Drawing::Emblem(Emblem::Flame));
        Block::buttons(vec![Button { look: Look::Lit, ..button }])
    }
}

/// The day's code on the player's level, else on another whose code has not been seen, else its heist.
fn first_attempt(pages: &Pages, day: Date) -> Option<Setup> {
    let mut levels = [pages.settings.level].into_iter().chain(Level::ALL);
    match levels.find(|&level| !pages.history.has_seen(Secret::Day(level, day))) {
        Some(level) => Some(Setup::Daily { level, date: Some(day) }),
        None => pages.history.heists().result(day).is_none().then_some(Setup::Heist(Some(day))),
    }
}
