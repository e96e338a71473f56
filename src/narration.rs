//! One stream of plain sentences that describes the game, for screen readers and scripts.

use bevy::prelude::*;
use code_breaker_core::{Event, Phase};

use crate::{
    Step,
    engine::Picture,
    play::{Card, Findings, Game, Happened, Hints, Notice, Panel, Session, View},
    screens::Pages,
    settings::{Change, Settings, Switch},
    ui::Controls,
    words::{self, coach, modes, spoken},
};

pub fn plugin(app: &mut App) {
    let narrate = (narrate_match, narrate_page, narrate_focus, narrate_notices, say_ready);
    app.add_message::<Line>()
        .add_systems(Update, narrate.chain().in_set(Step::React).after(crate::ui::follow_view));
}

#[derive(Message, Clone, Debug)]
pub struct Line(pub String);

impl Line {
    fn of(text: impl AsRef<str>) -> Self {
        Self(words::aloud(text.as_ref()))
    }
}

fn narrate_match(
    mut happened: MessageReader<Happened>,
    session: Res<Session>,
    settings: Res<Settings>,
    findings: Res<Findings>,
    hints: Res<Hints>,
    mut lines: MessageWriter<Line>,
) {
    let counts = findings.counts();
    let (mut row_changed, classic_pegs) = (false, settings.classic_pegs);
    for &happening in happened.read() {
        let said = match (happening, session.game()) {
            (Happened::Changed(change), game) => setting(change, &settings, game, counts),
            (Happened::Moved { event, hiding, .. }, game) => {
                row_changed |=
                    !matches!(event, Event::Picked(_) | Event::Lifted(_) | Event::Pinned { .. });
                moved(event, hiding, game, counts)
            }
            (Happened::CardChanged, Some(game)) => {
                card(session.card(), game, &hints, &findings, classic_pegs)
            }
            (Happened::Noted { slot, piece, mark, is_proven }, _) => {
                vec![coach::noted(slot, piece, mark, is_proven)]
            }
            (Happened::Counted, Some(game)) if !game.round.is_over() => {
                Vec::from_iter(counts.last().copied().map(spoken::possible))
            }
            (Happened::Refused(refusal), Some(game)) => vec![words::refusal(refusal, game)],
            (Happened::Read, _) if session.is_covered() => continue,
            (Happened::AnswerSet(answer), _) => vec![words::opponent::answer_set(answer)],
            (Happened::Opened | Happened::Read, Some(game)) => {
                let rows =
                    (0..game.round.clues().len()).flat_map(|row| played_row(game, row, counts));
                spoken::introduction(game)
                    .into_iter()
                    .chain(rows)
                    .chain(if game.is_guessing() {
                        coach::notes(&findings.notes(game), &game.round)
                    } else {
                        Vec::new()
                    })
                    .chain(spoken::standing(game))
                    .chain(hints.open().map(|hint| coach::hint(hint, &game.round, classic_pegs)))
                    .collect()
            }
            _ => continue,
        };
        lines.write_batch(said.into_iter().map(Line::of));
    }
    let checked = session.game().filter(|game| row_changed && game.is_checked(&settings));
    lines.write_batch(checked.and_then(coach::remark).map(Line::of));
}

fn card(
    card: Option<Card>,
    game: &Game,
    hints: &Hints,
    findings: &Findings,
    classic_pegs: bool,
) -> Vec<String> {
    let round = &game.round;
    match (card, hints.open()) {
        (Some(Card::Hint), Some(hint)) => {
            vec![coach::hint(hint, round, classic_pegs), coach::hint_keys(hint)]
        }
        (Some(Card::Notes), _) => {
            let marks = coach::notes(&findings.notes(game), round);
            [coach::notes_card(round.draft().picked())].into_iter().chain(marks).collect()
        }
        _ => vec![coach::NOTES_CLOSED.into()],
    }
}

fn moved(event: Event, hiding: bool, game: Option<&Game>, counts: &[usize]) -> Vec<String> {
    match (event, game) {
        (Event::Entered, Some(game)) if game.is_computers_turn() => Vec::new(),
        (Event::Corrected { row }, Some(game)) => {
            [spoken::row(&game.round, row)].into_iter().chain(spoken::standing(game)).collect()
        }
        (Event::Placed { slot, piece }, _) => vec![spoken::placed(slot, piece, hiding)],
        (Event::Cleared { slot }, _) => vec![spoken::cleared(slot)],
        (Event::Picked(slot), _) => vec![spoken::picked(slot)],
        (
            Event::Lifted(_)
            | Event::Swapped(..)
            | Event::Filled(_)
            | Event::Copied { .. }
            | Event::Entered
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

fn played_row(game: &Game, row: usize, counts: &[usize]) -> Vec<String> {
    let round = &game.round;
    let ended_it =
        row + 1 == round.clues().len() && matches!(round.phase(), Phase::Won | Phase::OutOfTries);
    let count = counts.get(row + 1).filter(|_| !ended_it);
    [spoken::row(round, row)].into_iter().chain(count.copied().map(spoken::possible)).collect()
}

fn setting(
    change: Change,
    settings: &Settings,
    game: Option<&Game>,
    counts: &[usize],
) -> Vec<String> {
    let mut lines = vec![match change {
        Change::Level(level) => {
            format!("{}: {}.", words::level(level), words::rules(level.rules()))
        }
        Change::Flip(switch) => words::switch_state(switch, settings.is_on(switch)),
        Change::Theme(theme) => spoken::theme(theme),
        Change::Strength(it) => format!("{}: {}.", modes::strength(it), modes::strength_detail(it)),
        Change::Grade(grade) => spoken::sentence(&modes::grade(grade)),
        Change::Paper(paper) => spoken::sentence(modes::paper(paper)),
        Change::Less(dial) | Change::More(dial) => spoken::dial(dial, settings.value(dial)),
    }];
    if change == Change::Flip(Switch::CountCodes) && game.is_some_and(|game| !game.round.is_over())
    {
        lines.extend(counts.iter().skip(1).last().copied().map(spoken::possible));
    }
    lines
}

fn narrate_page(
    pages: Pages,
    session: Res<Session>,
    mut happened: MessageReader<Happened>,
    mut last: Local<Option<View>>,
    mut last_said: Local<Vec<String>>,
    mut lines: MessageWriter<Line>,
) {
    let view = session.view();
    let before = last.replace(view);
    let asked = happened.read().filter(|&&it| it == Happened::Read).count() > 0;
    if before == Some(view) && !asked {
        // Some pages change in place. Only what is new is said, or all after a turn.
        let changes = session.has_side_page()
            || matches!(
                view.panel,
                Some(
                    Panel::Share
                        | Panel::Statistics(_)
                        | Panel::Transfer
                        | Panel::Keypad
                        | Panel::Daily(_)
                )
            );
        if let Some(now) = changes.then(|| pages.open()).flatten().map(|page| page.lines()) {
            let is_turned = now.first() != last_said.first();
            lines.write_batch(
                now.iter().filter(|line| is_turned || !last_said.contains(line)).map(Line::of),
            );
            *last_said = now;
        }
        return;
    }
    if let Some(page) = pages.open() {
        *last_said = page.lines();
        lines.write_batch(last_said.iter().map(Line::of));
        if asked || before.is_none() {
            lines.write(Line(spoken::MENU_KEYS.into()));
        }
    } else if let Some((game, before)) =
        session.game().zip(before).filter(|(_, before)| before.game == view.game)
    {
        if before.panel.is_some() {
            lines.write(Line(spoken::back_at_the_board(game)));
        } else if view.is_building && !before.is_building {
            lines.write_batch(spoken::guidance(game).map(Line));
        }
    }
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
        lines.write(Line::of(&control.spoken));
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
