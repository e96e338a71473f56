//! The statistics of a level, and the list of past matches.

use code_breaker_core::accuracy;
use code_breaker_history::Totals;

use super::wording;
use crate::{
    features::{ReviewAction, prelude::*, review},
    ui::Bar,
};

pub fn statistics(history: &History, level: Level) -> Page {
    let tab = |it: Level| Button {
        preferred: it == level,
        ..Button::new(words::level(it), Panel::Statistics(it)).chosen(it == level)
    };
    let (totals, mut blocks) =
        (history.totals(level), vec![Block::buttons(Level::ALL.map(tab).to_vec())]);
    let ways = vec![Button::new(t!("past-matches"), Panel::PastMatches(0))];
    let mut ways = (!history.kept().is_empty()).then(|| Block::buttons(ways));
    let (daily, allowed) = (history.days().totals(level), level.rules().tries());
    if totals.played > 0 {
        let left = [Block::figures(wording::figures(totals))].into_iter().chain(ways.take());
        let right = vec![Block::heading(t!("statistics-tries")), tries(totals, allowed)];
        blocks.push(Block::columns(left.collect(), right));
    } else if daily.played == 0 {
        let picture = Drawing::Emblem(Emblem::Cup);
        blocks.push(Block::featured(picture, Tint::Blue, t!("statistics-no-matches")));
    }
    let costs = history.costs(level);
    if !costs.is_empty() {
        blocks.extend([
            Block::heading(t!("accuracy")),
            recent(costs),
            trend(costs),
            Block::note(t!("statistics-accuracy-detail", exact = level != Level::Hard)),
        ]);
    }
    if totals.played > 0 || daily.played == 0 {
        blocks.push(Block::note(t!("statistics-what-counts")));
    }
    if daily.played > 0 {
        blocks.extend([
            Block::heading(t!("statistics-daily")),
            Block::figures(wording::daily_figures(&daily)),
            tries(&daily, allowed),
        ]);
    }
    blocks.extend(ways);
    Page { width: 560.0, tall: true, ..Page::new(t!("statistics"), Emblem::Cup, blocks) }
}

fn tries(totals: &Totals, allowed: usize) -> Block {
    let most = totals.wins_by_tries.iter().copied().fold(1, u32::max);
    let bars = (0..allowed.max(totals.wins_by_tries.len())).map(|index| {
        let wins = totals.wins_by_tries.get(index).copied().unwrap_or(0);
        let above = if wins > 0 { wins.to_string() } else { String::new() };
        Bar {
            height: wins as f32 / most as f32,
            above,
            below: (index + 1).to_string(),
            lit: wins == most,
        }
    });
    Block::bars(bars.collect(), wording::wins(totals))
}

fn recent(costs: &[u16]) -> Block {
    let sum: usize = costs.iter().map(|&cost| usize::from(accuracy(cost))).sum();
    let (matches, mean) = (costs.len(), (sum + costs.len() / 2) / costs.len());
    Block::from(Headline {
        dial: Some((Some(mean as u8), t!("statistics-recent", matches))),
        words: review::wording::rating(mean as u8),
        spoken: t!("accuracy-spoken", accuracy = mean),
        ..Headline::default()
    })
}

fn trend(costs: &[u16]) -> Block {
    let figures: Vec<u8> = costs.iter().copied().map(accuracy).collect();
    let bottom = if figures.iter().all(|&it| it >= 50) { 50 } else { 0 };
    Block::trend(
        figures.iter().map(|&it| f32::from(it - bottom) / f32::from(100 - bottom)).collect(),
        [bottom, 100].map(|it| it.to_string().into()),
        [t!("statistics-oldest"), t!("statistics-newest")],
        wording::accuracies(&figures),
    )
}

pub fn history(history: &History, sheet: u64) -> Page {
    let row = |number: u64| {
        let entry = history.past_match(number)?;
        let (result, details) = wording::entry(number, entry);
        let prize = entry.won_in().map(|_| Drawing::Treasure(Treasure::of_match(entry.id)));
        let button = Button::new(result, ReviewAction::Open(Some(number))).detail(details);
        Some(Block::buttons(vec![Button {
            preferred: true,
            ..button.picture(prize.unwrap_or(Drawing::Emblem(Emblem::Padlock)))
        }]))
    };
    let blocks = vec![Block::Flow(history.listed(sheet).filter_map(row).collect())];
    let sheets = (history.kept().end - history.kept().start).div_ceil(LISTED);
    paged(
        Page::new(t!("past-matches"), Emblem::Hourglass, blocks),
        sheet,
        sheets,
        Panel::PastMatches,
    )
}
