//! The daily code: today's, the streak and the calendar.

use code_breaker_core::Date;
use code_breaker_history::{DayResult, Days};

use crate::features::{heist, prelude::*};

pub fn daily(pages: &Pages, months_back: u16) -> Page {
    let (level, today) = (pages.settings.level, pages.clock.today);
    let calendar = pages.history.days();
    let first = first_of_month(today, months_back).unwrap_or(today);
    let turn =
        |text: Phrase, icon: Icon, back: u16| Button::new(text, Panel::Today(back)).icon(icon);
    let earlier = months_back
        .saturating_add(first_of_month(today, months_back.saturating_add(1)).is_some().into());
    let tools = vec![
        Button {
            preferred: months_back > 0,
            ..turn(t!("earlier-month"), Icon::Back, earlier).id("previous")
        },
        turn(t!("later-month"), Icon::Forward, months_back.saturating_sub(1)).id("next"),
    ];

    let [tabs, _] = levels(level);
    let mut blocks = heist::card(pages);
    blocks.extend([tabs, Block::buttons(vec![todays_button(pages, level, today).primary()])]);
    let is_from_an_earlier_day = pages
        .shown
        .matches
        .kept(ModeId::Daily(level))
        .is_some_and(|it| it.kind() != Kind::Daily(today));
    let modes = [ModeId::PastDay, ModeId::Daily(level)];
    blocks.extend(unfinished(pages, &modes[..1 + usize::from(is_from_an_earlier_day)]));
    let runs = calendar.streaks();
    let streaks = calendar::streaks(
        calendar.streak(today, &pages.shown.matches.open_days()),
        runs.iter().copied().max().unwrap_or(0),
        runs.iter().sum(),
    );
    blocks.push(Block::figures(streaks));
    let cells = days(calendar, level, first, today);
    let month =
        vec![Block::heading(calendar::month(first)), Block::grid(7, calendar::weekdays(), cells)];
    blocks.push(Block::note(t!("daily-rules")));
    // A month that was turned to comes first, where a low screen shows it. A week needs the wider column.
    let columns = match months_back {
        0 => Block::Columns { left: blocks, right: month, share: 0.45 },
        _ => Block::Columns { left: month, right: blocks, share: 0.55 },
    };
    let page = Page::new(t!("today"), Emblem::Flame, vec![columns]);
    Page { tall: true, ..page.with_tools(tools) }
}

/// Once it is finished, it shows the result again, to review or share.
fn todays_button(pages: &Pages, level: Level, today: Date) -> Button {
    let kept = pages
        .shown
        .matches
        .kept(ModeId::Daily(level))
        .filter(|game| game.kind() == Kind::Daily(today));
    let action = Action::Start(Setup::Daily { level, date: None });
    let detail = match (pages.history.days().on_level(level, today), kept) {
        (Some(result), _) => calendar::day_result(result),
        (None, Some(game)) => crate::ui::words::turn(game),
        (None, None) => calendar::date(today),
    };
    Button::new(t!("todays-code"), action).detail(detail)
}

fn first_of_month(today: Date, months_back: u16) -> Option<Date> {
    let months = today.year() * 12 + i32::from(today.month()) - 1 - i32::from(months_back);
    Date::new(months.div_euclid(12), months.rem_euclid(12) as u8 + 1, 1)
}

fn days(calendar: &Days, level: Level, first: Date, today: Date) -> Vec<Cell> {
    let cell = |date: Date| {
        if date > today {
            return Cell::Label(date.day().to_string().into());
        }
        let result = calendar.settled_result(date, today);
        let spoken = [Some(calendar::date(date)), result.map(calendar::day_result)];
        Cell::Button(Button {
            spoken: Some(commas(spoken.into_iter().flatten())),
            id: ("day", usize::from(date.day())).into(),
            badge: result.map(|it| if it == DayResult::Lost { Icon::Cross } else { Icon::Check }),
            look: match result {
                Some(DayResult::Won(_)) => Look::Earned,
                None if date == today => Look::Primary,
                _ => Look::Plain,
            },
            ..Button::new(date.day().to_string(), Setup::Daily { level, date: Some(date) })
        })
    };
    let blanks = (0..calendar::place_in_week(first)).map(|_| Cell::Label(Phrase::default()));
    blanks
        .chain((0..first.days_in_month()).filter_map(|day| first.plus_days(day.into())).map(cell))
        .collect()
}
