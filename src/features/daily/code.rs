//! The code of a day. Only the first attempt on the day itself counts, and others are practice.

use code_breaker_core::{Date, Match};
use code_breaker_history::Secret;

use crate::{
    app::Level,
    features::{Kind, Mode},
    play::{Context, Game, Start, description::*},
};

pub fn start(level: Level, date: Option<Date>, context: &Context) -> Start {
    let (rules, date) = (level.rules(), date.unwrap_or(context.today));
    let is_today = date == context.today;
    // A friend's day can be ahead of the player's, by up to 26 hours.
    let is_a_friends =
        Some(date) <= context.today.plus_days(2) && (context.is_dared_at)(level, date);
    if date > context.today && !is_a_friends {
        return Start::NotYet;
    }
    if is_today && let Some(played) = (context.match_of_day)(level, date) {
        return Start::Result(Game { kind: Kind::Daily(date), ..played });
    }
    let is_under_way = (context.kept)(Mode::Daily(level))
        .is_some_and(|it| it.kind == Kind::Daily(date))
        || (context.is_under_way)(level, date);
    let counts =
        !(context.has_seen)(Secret::Day(level, date)) && (date >= context.today || is_under_way);
    let kind = if counts { Kind::Daily(date) } else { Kind::PastDay(date) };
    let round = Match::new(rules, rules.code_for_date(date)).expect("the code fits its rules");
    Start::Match(Game::new(kind, Some(level), round))
}

/// A code that is seen elsewhere in the middle of the match makes it practice.
pub fn describe(game: &Game, date: Date) -> Description {
    let daily = describe_first_attempt(game, date);
    if game.was_seen {
        Description { mode: daily.mode, ..describe_practice(game, date) }
    } else {
        daily
    }
}

fn describe_first_attempt(game: &Game, date: Date) -> Description {
    Description {
        mode: Mode::Daily(game.level.unwrap_or_default()),
        guesser: Guesser::Person,
        codemakers: &[Codemaker::Given],
        rows: Rows::Free,
        rival: None,
        rounds: None,
        help: Help::All,
        record: Record::Day(date),
        gives_stars: true,
        sets_level: true,
        keeps_untouched: false,
        reopens: while_unfinished,
        next: game.same_board(),
        offer: Offer::CALENDAR,
        words: Words {
            name: "name-daily",
            subtitle: "subtitle-date",
            introduction: "introduction",
            shared: "shared-daily",
            loses: "loses-daily",
            new_match: "new-game",
            prompt: None,
            tells_repeats: false,
            detail: Detail::Date(date),
        },
    }
}

pub fn describe_practice(game: &Game, date: Date) -> Description {
    let daily = describe_first_attempt(game, date);
    let words = Words {
        name: "name-practice",
        shared: "shared-practice",
        loses: "loses-match",
        tells_repeats: true,
        ..daily.words
    };
    Description {
        mode: Mode::PastDay,
        record: Record::Listed(Played::Practice(date)),
        words,
        ..daily
    }
}
