//! The Today page, and its card on the home screen.

use code_breaker_core::Date;
use code_breaker_history::DayResult;

use super::make_up::MakeUp;
use crate::features::{heist, prelude::*};

pub fn today(pages: &Pages) -> Page {
    let (level, today) = (pages.settings.level, pages.clock.today);
    let tab = |it: Level| {
        let result = pages.history.days().on_level(it, today);
        Button {
            badge: result.map(badge),
            spoken: result.map(|result| commas([words::level(it), calendar::day_result(result)])),
            ..Button::new(words::level(it), Change::Level(it)).chosen(it == level)
        }
    };
    let code = Tile::new(code_button(pages, level), Drawing::Emblem(Emblem::Padlock), Tint::Green);
    let mut left = vec![Block::heading(calendar::date(today))];
    left.extend(heist::card(pages));
    left.extend([Block::tiles(vec![code]), Block::buttons(Level::ALL.map(tab).into())]);
    let is_earlier = |mode: &ModeId| {
        pages.shown.matches.kept(*mode).is_some_and(|it| it.kind() != Kind::Daily(today))
    };
    let modes = Level::ALL.map(ModeId::Daily).into_iter().chain([ModeId::PastDay]);
    left.extend(unfinished(pages, &Vec::from_iter(modes.filter(is_earlier))));

    let mut right = Vec::from_iter(MakeUp::on_offer(pages).map(MakeUp::block));
    let open_calendar = Button::new(t!("calendar"), Panel::Calendar(Some(level), 0));
    right.extend([
        figures(pages),
        Block::buttons(vec![open_calendar]),
        Block::note(t!("daily-rules")),
    ]);
    Page::new(t!("today"), Emblem::Flame, vec![Block::columns(left, right)])
}

pub fn streak(pages: &Pages) -> usize {
    pages.history.calendar().streak(pages.clock.today, &pages.shown.matches.open_days())
}

pub fn figures(pages: &Pages) -> Block {
    let runs = pages.history.calendar().streaks();
    let best = runs.iter().copied().max().unwrap_or(0);
    Block::figures(calendar::streaks(streak(pages), best, runs.iter().sum()))
}

pub fn badge(result: DayResult) -> Icon {
    if result == DayResult::Lost { Icon::Cross } else { Icon::Check }
}

/// Once it is finished, it shows the result again, to review or share.
fn code_button(pages: &Pages, level: Level) -> Button {
    let today = pages.clock.today;
    let kept = pages.shown.matches.kept(ModeId::Daily(level));
    let kept = kept.filter(|game| game.kind() == Kind::Daily(today));
    let detail = match (pages.history.days().on_level(level, today), kept) {
        (Some(result), _) => calendar::day_result(result),
        (None, Some(game)) => words::turn(game),
        (None, None) => words::rules(level.rules()),
    };
    let button = Button::new(t!("todays-code"), Setup::Daily { level, date: None });
    Button { preferred: true, ..button.detail(detail) }
}

/// It tells of what waits, and else of the streak.
pub fn home_card(pages: &Pages) -> HomeCard {
    let (days, today) = (pages.history.calendar(), pages.clock.today);
    let button = Button {
        badge: days.is_won(today).then_some(Icon::Check),
        ..Button::new(t!("today"), Panel::Today)
    };
    let card = |detail| {
        HomeCard::new(button.clone().detail(detail), Drawing::Emblem(Emblem::Flame), Tint::Orange)
    };
    match (waiting_for(pages, today), streak(pages)) {
        (Some(news), _) => card(news),
        (None, 0) if days.is_lost(today) => card(t!("result-held")),
        (None, 0) => card(t!("today-detail")),
        (None, streak) => {
            let name = t!("days-in-a-row", count = streak);
            let spoken = t!("figure-and-name", figure = streak, name = name.clone());
            HomeCard { figure: Some((streak.to_string().into(), name)), ..card(spoken) }
        }
    }
}

fn waiting_for(pages: &Pages, today: Date) -> Option<Phrase> {
    let heist = pages.history.heists().under_way(today);
    let code = pages.shown.matches.by_recency().into_iter().find(|it| it.open_day().is_some());
    (MakeUp::on_offer(pages).filter(|it| it.mends_a_streak).map(|it| it.name()))
        .or_else(|| heist.map(|run| commas([t!("heist"), heist::wording::lock(run)])))
        .or_else(|| code.map(|it| words::other_day(it, today).unwrap_or_else(|| words::turn(it))))
}
