//! The code of a day. Only the first attempt on the day itself counts, and others are practice.

use code_breaker_core::{Date, Match};
use code_breaker_history::{Played, Secret};
use code_breaker_messages::Argument;

use crate::features::prelude::*;

pub struct DailyCode {
    pub day: Date,
    pub is_practice: bool,
}

pub fn start(level: Level, date: Option<Date>, context: &Context) -> Start {
    let (rules, date) = (level.rules(), date.unwrap_or(context.today));
    let (history, is_today) = (context.history, date == context.today);
    // A friend's day can be ahead of the player's, by up to 26 hours.
    let is_a_friends = Some(date) <= context.today.plus_days(2) && history.is_dared_at(level, date);
    if date > context.today && !is_a_friends {
        return Start::Refused(Notice::FutureDay);
    }
    if is_today && let Some(played) = history.match_of_day(level, date).and_then(game_of) {
        return Start::Result(Game { mode: Kind::Daily(date).into(), ..played });
    }
    let is_under_way =
        context.matches.kept(ModeId::Daily(level)).is_some_and(|it| it.kind() == Kind::Daily(date))
            || history.days().is_under_way(level, date);
    let counts =
        !history.has_seen(Secret::Day(level, date)) && (date >= context.today || is_under_way);
    let kind = if counts { Kind::Daily(date) } else { Kind::PastDay(date) };
    let state = Match::new(rules, rules.code_for_date(date)).expect("the code fits its rules");
    Start::Match(Game::new(kind, Some(level), state))
}

impl Mode for DailyCode {
    /// A code that is seen elsewhere in the middle of the match makes it practice.
    fn describe(&self, game: &Game) -> Description {
        let (listed, words) = match self.is_practice || game.was_seen {
            true => (
                Played::Practice(self.day),
                Words { shared: "shared-practice", ..Words::named("name-practice") },
            ),
            false => (
                Played::Day(self.day),
                Words {
                    shared: "shared-daily",
                    loses: "loses-daily",
                    ..Words::named("name-daily")
                },
            ),
        };
        let id = if self.is_practice {
            ModeId::PastDay
        } else {
            ModeId::Daily(game.level.unwrap_or_default())
        };
        Description {
            listed: Some(listed),
            gives_stars: true,
            sets_level: true,
            reopens: while_unfinished,
            offer: ("calendar", Panel::Today(0).into()),
            ..Description::new(id, Words { subtitle: "subtitle-date", ..words }, game)
        }
    }

    fn secret(&self, game: &Game) -> Option<Secret> {
        Some(Secret::Day(game.level?, self.day))
    }

    fn arguments(&self, _: &Game) -> Vec<(&'static str, Argument)> {
        calendar::arguments(self.day)
    }
}
