//! The way into the heist, and its result.

use code_breaker_core::{Date, Heist, Piece, Twist};
use code_breaker_history::{Calendar, HeistRun};

use super::{lock, wording};
use crate::features::{ShareAction, Shareable, daily, prelude::*};

/// The haul for each number of open locks, from one.
const HAULS: [Treasure; Heist::LOCKS] =
    [Treasure::Coins, Treasure::Sack, Treasure::Ring, Treasure::Bars, Treasure::Diamond];

/// Today's heist, and under it a recent one that is unfinished.
pub fn card(pages: &Pages) -> Vec<Block> {
    let (today, heists) = (pages.clock.today, pages.history.heists());
    let (under_way, result) = (heists.under_way(today), heists.result(today));
    let detail = match (under_way, result) {
        (Some(run), _) => words::dotted([wording::lock(run), wording::misses(run)]),
        (None, Some(run)) => wording::result(run),
        (None, None) => t!("heist-detail", minutes = Heist::minutes(today)),
    };
    let button = Button::new(t!("heist"), Setup::Heist(None)).detail(detail);
    let button = Button { preferred: under_way.is_some() || result.is_none(), ..button };
    let tile = Tile::new(button, Drawing::Emblem(Emblem::Van), Tint::Purple);
    let mut earlier = Calendar::days_to_make_up(today).filter_map(|day| heists.under_way(day));
    let resume = earlier.next().map(|run| {
        let button = Button::new(t!("continue"), Setup::Heist(Some(run.day))).id("continue-heist");
        let detail = words::dotted([calendar::date(run.day), wording::lock(run)]);
        Block::buttons(vec![button.detail(detail).picture(Drawing::Emblem(Emblem::Hourglass))])
    });
    [Block::tiles(vec![tile])].into_iter().chain(resume).collect()
}

pub fn result(pages: &Pages, day: Date) -> Option<Page> {
    let (run, today) = (pages.history.heists().result(day)?, pages.clock.today);
    let haul = run.solved().checked_sub(1).map(|index| HAULS[index]);
    let medal = |(place, twist): (usize, Option<Twist>)| Medal {
        button: Button::new(wording::medal(run, place, twist), Setup::HeistPractice(day, twist))
            .id(("lock", place + 1)),
        picture: twist.map_or_else(plain_picture, Drawing::Twist),
        is_solved: place < run.solved(),
        misses: run.misses_at()[place],
        has_hint: run.hints_at()[place],
    };
    let said = [Some(wording::over(run)), wording::help(run).map(spoken::label)];
    let mut left = vec![
        Block::getaway(haul, run.is_won(), wording::headline(run)),
        Block::medals(
            run.order().into_iter().enumerate().map(medal).collect(),
            wording::result(run),
        ),
    ];
    left.extend(said.into_iter().flatten().map(Block::spoken));
    let practice = lock::left_to_practise(day, &pages.history)
        .map(|_| Button::new(t!("heist-practise"), Setup::RestOfHeist(day)));
    let share = Button::new(t!("share"), ShareAction::Send(Shareable::Heist(day)));
    let level = pages.settings.level;
    let mut right = vec![Block::buttons(vec![share.lead(Icon::Share).primary()])];
    right.extend(practice.map(|it| Block::buttons(vec![it.lead(Icon::Again)])));
    right.push(Block::buttons(vec![
        Button::new(t!("todays-code"), Setup::Daily { level, date: None }),
        Button::new(t!("more-puzzles"), Setup::Rated),
    ]));
    // Share stays in view on a small screen.
    let is_tall = pages.viewport.rect.height() >= 720.0 * pages.viewport.text_scale;
    let place = if is_tall { 0 } else { right.len() };
    right.splice(place..place, week(pages, day, today));
    let title =
        words::dotted([t!("heist")].into_iter().chain((day != today).then(|| calendar::date(day))));
    let page = Page::new(title, Emblem::Van, vec![Block::columns(left, right)]);
    Some(Page { tall: is_tall && pages.viewport.is_portrait(), ..page })
}

fn plain_picture() -> Drawing {
    let star = Piece::new(3).expect("every board has four pieces");
    Drawing::Peg(star, PieceStyle::default(), PieceSet::default())
}

/// Only while the heist's week is the present one.
fn week(pages: &Pages, day: Date, today: Date) -> Option<Block> {
    let first = today.plus_days(-i32::from(calendar::place_in_week(today)))?;
    let days = Vec::from_iter((0..7).filter_map(|ahead| first.plus_days(ahead)));
    let solved = |&day: &Date| pages.history.heists().result(day).map(HeistRun::solved);
    let locks = Vec::from_iter(days.iter().map(solved));
    let streak = daily::pages::streak(pages);
    let total: usize = locks.iter().flatten().sum();
    let spoken = t!("heist-week-spoken", total, streak);
    days.contains(&day).then(|| Block::heist_week(t!("heist-week"), locks, streak, spoken))
}
