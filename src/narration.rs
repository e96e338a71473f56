//! One stream of plain sentences that describes the game, for screen readers and scripts.

use bevy::prelude::*;
use code_breaker_core::{Event, Phase};

use crate::{
    Step,
    engine::Picture,
    play::{Counts, Game, Happened, Notice, Session, View},
    screens::{Block, Page, Pages},
    settings::{Change, Settings, Switch},
    ui::Controls,
    words::{self, spoken},
};

pub fn plugin(app: &mut App) {
    let narrate = (narrate_match, narrate_page, narrate_focus, narrate_notices, say_ready);
    app.add_message::<Line>()
        .add_systems(Update, narrate.chain().in_set(Step::React).after(crate::ui::follow_view));
}

#[derive(Message, Clone, Debug)]
pub struct Line(pub String);

fn narrate_match(
    mut happened: MessageReader<Happened>,
    session: Res<Session>,
    settings: Res<Settings>,
    counts: Res<Counts>,
    mut lines: MessageWriter<Line>,
) {
    for &happening in happened.read() {
        let said = match (happening, session.game()) {
            (Happened::Changed(change), game) => setting(change, &settings, game, &counts),
            (Happened::Moved { event, hiding, .. }, game) => moved(event, hiding, game, &counts),
            (Happened::Refused(refusal), Some(game)) => vec![words::refusal(refusal, game)],
            (Happened::Read, _) if session.panel().is_some() => continue,
            (Happened::Opened | Happened::Read, Some(game)) => {
                let rows =
                    (0..game.round.clues().len()).flat_map(|row| played_row(game, row, &counts));
                spoken::introduction(game)
                    .into_iter()
                    .chain(rows)
                    .chain(spoken::standing(game))
                    .collect()
            }
            _ => continue,
        };
        lines.write_batch(said.into_iter().map(Line));
    }
}

fn moved(event: Event, hiding: bool, game: Option<&Game>, counts: &Counts) -> Vec<String> {
    match (event, game) {
        (Event::Placed { slot, piece }, _) => vec![spoken::placed(slot, piece, hiding)],
        (Event::Cleared { slot }, _) => vec![spoken::cleared(slot)],
        (Event::Picked(slot), _) => vec![spoken::picked(slot)],
        (
            Event::Lifted(_)
            | Event::Swapped(..)
            | Event::Filled(_)
            | Event::Copied { .. }
            | Event::Pinned { .. },
            Some(game),
        ) => vec![spoken::shortcut(event, &game.round)],
        (Event::Scored(_), Some(game)) => {
            let mut lines = played_row(game, game.round.clues().len() - 1, counts);
            if game.is_explaining() {
                lines.extend(spoken::guidance(game));
            } else if game.round.is_over() || game.round.draft().slots().iter().any(Option::is_some)
            {
                lines.extend(spoken::standing(game));
            }
            lines
        }
        (Event::HandedOver, Some(game)) => {
            spoken::introduction(game).into_iter().chain(spoken::standing(game)).collect()
        }
        (_, game) => game.map(spoken::standing).unwrap_or_default(),
    }
}

fn played_row(game: &Game, row: usize, counts: &Counts) -> Vec<String> {
    let round = &game.round;
    let ended_it =
        row + 1 == round.clues().len() && matches!(round.phase(), Phase::Won | Phase::OutOfTries);
    let count = counts.by_try().get(row + 1).filter(|_| !ended_it);
    [spoken::row(round, row)].into_iter().chain(count.copied().map(spoken::possible)).collect()
}

fn setting(
    change: Change,
    settings: &Settings,
    game: Option<&Game>,
    counts: &Counts,
) -> Vec<String> {
    let mut lines = vec![match change {
        Change::Level(level) => {
            format!("{}: {}.", words::level(level), words::rules(level.rules()))
        }
        Change::Flip(switch) => words::switch_state(switch, settings.is_on(switch)),
        Change::Theme(theme) => spoken::theme(theme),
        Change::Less(dial) | Change::More(dial) => spoken::dial(dial, settings.value(dial)),
    }];
    if change == Change::Flip(Switch::CountCodes) && game.is_some_and(|game| !game.round.is_over())
    {
        lines.extend(counts.by_try().iter().skip(1).last().copied().map(spoken::possible));
    }
    lines
}

fn narrate_page(
    pages: Pages,
    session: Res<Session>,
    mut happened: MessageReader<Happened>,
    mut last: Local<Option<View>>,
    mut lines: MessageWriter<Line>,
) {
    let view = session.view();
    let before = last.replace(view);
    let asked = happened.read().filter(|&&it| it == Happened::Read).count() > 0;
    if before == Some(view) && !asked {
        return;
    }
    if let Some(page) = pages.open() {
        lines.write_batch(page_lines(&page).map(Line));
        if asked || before.is_none() {
            lines.write(Line(spoken::MENU_KEYS.into()));
        }
    } else if let Some((game, before)) =
        session.game().zip(before).filter(|(_, before)| before.game == view.game)
    {
        if before.panel.is_some() {
            lines.write(Line(spoken::back_at_the_board(&game.round)));
        } else if view.is_building && !before.is_building {
            lines.write_batch(spoken::guidance(game).map(Line));
        }
    }
}

fn page_lines(page: &Page) -> impl Iterator<Item = String> {
    let texts = page.blocks.iter().filter_map(|block| match block {
        Block::Heading(text) | Block::Text(text) | Block::Note(text) => {
            Some(spoken::sentence(text))
        }
        Block::Example { pegs, answer } => Some(spoken::example(*pegs, *answer)),
        Block::Pair(input, effect) => Some(format!("{input}: {effect}.")),
        Block::Dial { dial, value } => Some(spoken::dial(*dial, *value)),
        Block::Buttons(_) | Block::Switch { .. } => None,
    });
    [spoken::sentence(&page.title)].into_iter().chain(texts)
}

fn narrate_focus(
    controls: Res<Controls>,
    session: Res<Session>,
    mut happened: MessageReader<Happened>,
    mut last: Local<Option<(View, usize)>>,
    mut lines: MessageWriter<Line>,
) {
    let asked = happened.read().filter(|&&it| it == Happened::Read).count() > 0;
    let focus = controls.spoken_focus();
    let now = focus.map(|(index, _)| (session.view(), index));
    if let Some((_, control)) = focus.filter(|_| asked || now != *last) {
        lines.write(Line(control.spoken.clone()));
    }
    *last = now;
}

fn narrate_notices(mut notices: MessageReader<Notice>, mut lines: MessageWriter<Line>) {
    lines.write_batch(notices.read().map(|notice| Line(notice.0.clone())));
}

fn say_ready(
    picture: Res<Picture>,
    controls: Res<Controls>,
    mut said: Local<bool>,
    mut lines: MessageWriter<Line>,
) {
    if !*said && picture.is_drawn() && !controls.list().is_empty() {
        *said = true;
        lines.write(Line(spoken::READY.into()));
    }
}
