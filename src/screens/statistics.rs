//! The statistics of a level, and the list of past matches.

use super::{Block, Page};
use crate::{
    action::{Action, Assist},
    art::{Drawing, Emblem, Treasure},
    history::{History, LISTED, Totals},
    level::Level,
    navigation::Panel,
    theme::Tint,
    ui::{Bar, Button, Icon},
    words::{self, Phrase, statistics, t},
};

pub fn statistics(history: &History, level: Level) -> Page {
    let tab = |it: Level| Button {
        preferred: it == level,
        ..Button::new(words::level(it), Action::Open(Panel::Statistics(it))).chosen(it == level)
    };
    let (totals, mut blocks) =
        (history.totals(level), vec![Block::Buttons(Level::ALL.map(tab).to_vec())]);
    if !history.kept().is_empty() {
        blocks.push(Block::Buttons(vec![Button::new(
            t!("past-matches"),
            Action::Open(Panel::History(0)),
        )]));
    }
    if totals.played == 0 {
        blocks.push(Block::Featured(
            Drawing::Emblem(Emblem::Cup),
            Tint::Blue,
            t!("statistics-no-matches"),
        ));
    } else {
        blocks.extend([
            Block::Figures(statistics::figures(totals)),
            Block::Heading(t!("statistics-tries")),
            tries(totals, level.rules().tries()),
        ]);
    }
    if !totals.costs.is_empty() {
        blocks.extend([
            Block::Heading(t!("statistics-quality")),
            quality(&totals.costs),
            Block::Note(statistics::quality(level != Level::Hard)),
        ]);
    }
    blocks.push(Block::Note(t!("statistics-what-counts")));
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
    Block::Bars { bars: bars.collect(), spoken: statistics::wins(totals) }
}

fn quality(costs: &[u16]) -> Block {
    let top = costs.iter().copied().fold(50, u16::max);
    Block::Trend {
        points: costs.iter().map(|&cost| f32::from(cost) / f32::from(top)).collect(),
        scale: [0, top].map(statistics::cost),
        ends: [t!("statistics-oldest"), t!("statistics-newest")],
        spoken: statistics::costs(costs),
    }
}

pub fn history(history: &History, sheet: u64) -> Page {
    let row = |number: u64| {
        let entry = history.entry(number)?;
        let (result, details) = statistics::entry(number, entry);
        let prize = entry.won_in().map(|_| Drawing::Treasure(Treasure::of_match(entry.id)));
        let button =
            Button::new(result, Action::Assist(Assist::Review(Some(number)))).detail(details);
        Some(Block::Buttons(vec![Button {
            preferred: true,
            ..button.picture(prize.unwrap_or(Drawing::Emblem(Emblem::Padlock)))
        }]))
    };
    let mut blocks: Vec<Block> = history.listed(sheet).filter_map(row).collect();
    if blocks.is_empty() {
        blocks.push(Block::Text(t!("statistics-unreadable-sheet")));
    }
    // The sheets go round, so that the oldest is one press from the newest.
    let sheets = (history.kept().end - history.kept().start).div_ceil(LISTED);
    let turn = |text: Phrase, by: u64| {
        Button::new(text, Action::Open(Panel::History((sheet + by) % sheets)))
    };
    let tools = match sheets {
        0 | 1 => Vec::new(),
        _ => vec![
            turn(t!("newer"), sheets - 1).icon(Icon::Back).id("previous"),
            Button { preferred: sheet > 0, ..turn(t!("older"), 1).icon(Icon::Forward).id("next") },
        ],
    };
    let page = Page::new(t!("past-matches"), Emblem::Hourglass, blocks);
    Page { tall: true, tools, exit: page.exit.clone().icon(Icon::Cross), ..page }
}
