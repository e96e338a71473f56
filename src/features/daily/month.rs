//! The calendar: a month of heists, or of one level's codes.

use code_breaker_core::Date;

use super::pages::{badge, figures};
use crate::features::{heist, prelude::*};

/// Without a level it shows the heists.
pub fn page(pages: &Pages, level: Option<Level>, months_back: u16) -> Page {
    let today = pages.clock.today;
    let first = first_of_month(today, months_back).unwrap_or(today);
    let turn = |text, icon, back| Button::new(text, Panel::Calendar(level, back)).icon(icon);
    let earlier = months_back
        .saturating_add(first_of_month(today, months_back.saturating_add(1)).is_some().into());
    let tools = vec![
        Button {
            preferred: months_back > 0,
            ..turn(t!("earlier-month"), Icon::Back, earlier).id("previous")
        },
        turn(t!("later-month"), Icon::Forward, months_back.saturating_sub(1)).id("next"),
    ];
    let tab = |it: Option<Level>| Button {
        preferred: it == level,
        id: ControlId::word("calendar", it.map_or("heist", level_word)),
        ..Button::new(it.map_or(t!("heist"), words::level), Panel::Calendar(it, months_back))
            .chosen(it == level)
    };
    let tabs = [None].into_iter().chain(Level::ALL.map(Some)).map(tab);

    let blank = || Cell::Label(Phrase::default());
    let blanks = (0..calendar::place_in_week(first)).map(|_| blank());
    let dates = (0..first.days_in_month()).filter_map(|day| first.plus_days(day.into()));
    let mut cells = Vec::from_iter(blanks.chain(dates.map(|date| cell(pages, level, date))));
    // Six weeks keep the arrows in place from month to month. A low window is full anyway.
    let is_low = pages.viewport.is_low();
    cells.resize_with(if is_low { cells.len() } else { 6 * 7 }, blank);
    let month =
        vec![Block::heading(calendar::month(first)), Block::grid(7, calendar::weekdays(), cells)];
    let (tabs, key) = (Block::buttons(tabs.collect()), Block::note(t!("calendar-key")));
    // A low window has no height to spare over the month.
    let blocks = match is_low {
        true => {
            vec![Block::Columns { left: month, right: vec![tabs, figures(pages), key], share: 0.6 }]
        }
        false => [tabs].into_iter().chain(month).chain([key]).collect(),
    };
    Page { tall: is_low, ..Page::new(t!("calendar"), Emblem::Flame, blocks).with_tools(tools) }
}

fn first_of_month(today: Date, months_back: u16) -> Option<Date> {
    let months = today.year() * 12 + i32::from(today.month()) - 1 - i32::from(months_back);
    Date::new(months.div_euclid(12), months.rem_euclid(12) as u8 + 1, 1)
}

/// A won day is a coin, however it was won. Its badge is the result of this heist or code.
fn cell(pages: &Pages, level: Option<Level>, date: Date) -> Cell {
    let (history, today) = (&pages.history, pages.clock.today);
    if date > today {
        return Cell::Label(date.day().to_string().into());
    }
    let (setup, result) = match level {
        Some(level) => {
            let result = history.days().on_level(level, date);
            let result = result.map(|it| (badge(it), calendar::day_result(it)));
            (Setup::Daily { level, date: Some(date) }, result)
        }
        None => {
            let mark = |is_won| if is_won { Icon::Check } else { Icon::Cross };
            let result = history.heists().result(date);
            let result = result.map(|it| (mark(it.is_won()), heist::wording::result(it)));
            (Setup::Heist(Some(date)), result)
        }
    };
    let ((badge, result), days) = (result.unzip(), history.calendar());
    let state = match days.is_won(date) {
        true if days.is_made_up(date) => Some(t!("day-made-up")),
        true => (badge != Some(Icon::Check)).then(|| t!("day-won")),
        false => days.can_make_up(date, today).then(|| t!("day-can-be-made-up")),
    };
    Cell::Button(Button {
        spoken: Some(commas([calendar::date(date)].into_iter().chain(result).chain(state))),
        id: ("day", usize::from(date.day())).into(),
        // The green edge alone would rest on colour.
        badge: badge.or(days.can_make_up(date, today).then_some(Icon::Again)),
        look: match days.is_won(date) {
            true => Look::Earned,
            false if date == today => Look::Primary,
            false if days.can_make_up(date, today) => Look::Waiting,
            false => Look::Plain,
        },
        ..Button::new(date.day().to_string(), setup)
    })
}
