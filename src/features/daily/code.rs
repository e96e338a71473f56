//! The code of a day. Only a first attempt counts, on the day itself or to make it up. Others are
//! practice.

use code_breaker_core::{Date, Match};
use code_breaker_history::{Played, Secret};
use code_breaker_messages::Argument;

use crate::features::prelude::*;

pub struct DailyCode(pub Date, pub Timing);

#[derive(Clone, Copy, PartialEq)]
pub enum Timing {
    OnTheDay,
    /// It makes the day up.
    Late,
    Practice,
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
    let secret = Secret::Day(level, date);
    // One that was begun goes on as it was, though its time to be made up may have passed.
    let begun = context.matches.kept(ModeId::PastDay);
    let begun = begun.filter(|it| it.is_unfinished() && it.secret() == Some(secret));
    let is_first = !history.has_seen(secret);
    let kind = match begun {
        _ if is_first && (date >= context.today || is_under_way) => Kind::Daily(date),
        Some(game) => game.kind(),
        None if is_first && history.calendar().can_make_up(date, context.today) => {
            Kind::LateDay(date)
        }
        None => Kind::PastDay(date),
    };
    let state = Match::new(rules, rules.code_for_date(date)).expect("the code fits its rules");
    Start::Match(Game::new(kind, Some(level), state))
}

impl Mode for DailyCode {
    /// A code that is seen elsewhere in the middle of the match makes it practice.
    fn describe(&self, game: &Game) -> Description {
        let &Self(day, timing) = self;
        let counting =
            |shared| Words { shared, loses: "loses-daily", ..Words::named("name-daily") };
        let (listed, words) = match if game.was_seen { Timing::Practice } else { timing } {
            Timing::OnTheDay => (Played::Day(day), counting("shared-daily")),
            Timing::Late => (Played::Late(day), counting("shared-late")),
            Timing::Practice => (
                Played::Practice(day),
                Words { shared: "shared-practice", ..Words::named("name-practice") },
            ),
        };
        let id = match timing {
            Timing::OnTheDay => ModeId::Daily(game.level.unwrap_or_default()),
            _ => ModeId::PastDay,
        };
        Description {
            listed: Some(listed),
            gives_stars: true,
            sets_level: true,
            reopens: while_unfinished,
            offer: ("today", Panel::Today.into()),
            ..Description::new(id, Words { subtitle: "subtitle-date", ..words }, game)
        }
    }

    fn secret(&self, game: &Game) -> Option<Secret> {
        Some(Secret::Day(game.level?, self.0))
    }

    fn arguments(&self, _: &Game) -> Vec<(&'static str, Argument)> {
        calendar::arguments(self.0)
    }
}
