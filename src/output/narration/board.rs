//! What is said of the match: each move, the coach's cards, and changed settings.

use bevy::prelude::*;
use code_breaker_core::{Event, Phase};

use super::Line;
use crate::{
    features::{
        coach::{self, Analysis, Hints},
        dares::{self, needs_primer},
        lesson::first_clues,
        notes::{self, OpenNotes},
        stars::{self, Judge},
    },
    prelude::*,
};

pub fn narrate_match(
    mut happened: MessageReader<Happened>,
    shown: Shown,
    settings: Res<Settings>,
    analysis: Res<Analysis>,
    hints: Res<Hints>,
    history: Res<History>,
    open_notes: Res<OpenNotes>,
    mut keys_told: Local<Card>,
    mut lines: MessageWriter<Line>,
) {
    let counts = analysis.counts();
    let mut row_changed = false;
    if *keys_told != shown.card() {
        *keys_told = Card::Closed;
    }
    for &happening in happened.read() {
        let said = match (happening, shown.game()) {
            (Happened::Changed(change), game) => setting(change, &settings, game, counts),
            (Happened::Moved { event, hiding, .. }, game) => {
                row_changed |=
                    !matches!(event, Event::Picked(_) | Event::Lifted(_) | Event::Pinned { .. });
                let ended = game.filter(|game| game.state.is_over());
                let verdict = ended.and_then(|game| dares::against_friend(game, &history));
                let scored = game.filter(|_| matches!(event, Event::Scored(_)));
                let advice = scored.and_then(|game| first_clues::spoken(game, &settings, &history));
                moved(event, hiding, game, counts)
                    .into_iter()
                    .chain(verdict)
                    .chain(advice)
                    .collect()
            }
            (Happened::CardChanged, Some(game)) => {
                let is_new = std::mem::replace(&mut *keys_told, shown.card()) != shown.card();
                card(shown.card(), is_new, game, &hints, &analysis, open_notes.slot())
            }
            (Happened::Noted(noted), Some(game)) => {
                row_changed |= noted == Noted::Undone(Undone::Row);
                notes::told(noted, &analysis.notes(game, &game.notes), game)
            }
            (Happened::Counted, Some(game)) if !game.state.is_over() => {
                Vec::from_iter(counts.last().copied().map(spoken::possible))
            }
            (Happened::Refused(refusal), Some(game)) => vec![words::refusal(refusal, game)],
            (Happened::Read, _) if shown.is_covered() => continue,
            (Happened::AnswerSet(answer), _) => vec![spoken::shown_answer(answer)],
            (Happened::Opened | Happened::Read, Some(game)) => {
                let rows =
                    (0..game.state.clues().len()).flat_map(|row| played_row(game, row, counts));
                let open = history.exchange_of(game).filter(|_| !game.state.is_over());
                let has_primer = needs_primer(game, &settings, &history);
                spoken::introduction(game)
                    .into_iter()
                    .chain(
                        open.into_iter().flat_map(|it| dares::invitation(it, &history, has_primer)),
                    )
                    .chain(rows)
                    .chain(if game.is_guessing() {
                        notes::all(&analysis.notes(game, &game.notes), game)
                    } else {
                        Vec::new()
                    })
                    .chain(spoken::status(game))
                    .chain(dares::against_friend(game, &history))
                    .chain(hints.open().map(|hint| coach::spoken(hint, game.style)))
                    .collect()
            }
            _ => continue,
        };
        lines.write_batch(said.into_iter().map(Line::of));
    }
    let changed = shown.game().filter(|_| row_changed);
    lines.write_batch(changed.and_then(|game| coach::remark(game, &settings)).map(Line::of));
}

/// It follows the result as soon as the guesses have been judged.
pub fn narrate_reward(
    mut happened: MessageReader<Happened>,
    shown: Shown,
    judge: Res<Judge>,
    mut is_told: Local<bool>,
    mut lines: MessageWriter<Line>,
) {
    let asks = |it: &&Happened| {
        **it == Happened::Opened || (**it == Happened::Read && !shown.is_covered())
    };
    let is_asked = happened.read().filter(asks).count() > 0;
    let complete = judge.reward().filter(|it| it.is_complete).zip(shown.matches.current());
    if let Some((reward, game)) = complete.filter(|_| is_asked || !*is_told) {
        lines.write_batch(stars::spoken(reward, game).into_iter().map(Line::of));
    }
    *is_told = complete.is_some();
}

fn card(
    card: Card,
    is_new: bool,
    game: &Game,
    hints: &Hints,
    analysis: &Analysis,
    noted: Option<usize>,
) -> Vec<Phrase> {
    match (card, hints.open()) {
        (Card::Hint, Some(hint)) => {
            let keys = is_new.then(|| t!("hint-keys"));
            keys.into_iter().chain([coach::spoken(hint, game.style)]).collect()
        }
        (Card::Notes, _) => {
            let all = analysis.notes(game, &game.notes);
            let keys = is_new.then(|| t!("notes-keys"));
            let marks = match noted {
                Some(slot) => {
                    let left = notes::left(&all.left_for(slot, game.state.rules()), game);
                    Vec::from_iter(left.map(|left| spoken::pair(t!("drum-can-hold"), left)))
                }
                None => notes::all(&all, game),
            };
            [notes::card(noted)].into_iter().chain(keys).chain(marks).collect()
        }
        _ => vec![t!("notes-closed")],
    }
}

fn moved(event: Event, hiding: bool, game: Option<&Game>, counts: &[usize]) -> Vec<Phrase> {
    match (event, game) {
        (Event::Entered, Some(game)) if game.is_computers_turn() => Vec::new(),
        (Event::Corrected { row }, Some(game)) => changed(spoken::row(game, row), game, counts),
        (Event::TakenBack { row }, Some(game)) => {
            changed(t!("spoken-taken-back", row = row + 1), game, counts)
        }
        (Event::Placed { slot, piece }, Some(game)) => {
            vec![spoken::placed(slot, piece, hiding, game.style)]
        }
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
        ) => vec![spoken::shortcut(event, game)],
        (Event::Scored(_), Some(game)) => {
            let mut lines = played_row(game, game.state.clues().len() - 1, counts);
            lines.extend(game.mode().remark(game).filter(|_| game.is_guessing()));
            if game.description().waits {
                lines.extend(game.mode().guidance(game));
            } else if game.state.is_over() || game.state.draft().slots().iter().any(Option::is_some)
            {
                lines.extend(spoken::status(game));
            }
            lines
        }
        (Event::HandedOver, Some(game)) => {
            spoken::introduction(game).into_iter().chain(spoken::status(game)).collect()
        }
        (_, game) => game.map(spoken::status).unwrap_or_default(),
    }
}

fn changed(change: Phrase, game: &Game, counts: &[usize]) -> Vec<Phrase> {
    let count = counts.get(game.state.clues().len()).filter(|_| !game.state.is_over());
    let count = count.copied().map(spoken::possible);
    [change].into_iter().chain(count).chain(spoken::status(game)).collect()
}

fn played_row(game: &Game, row: usize, counts: &[usize]) -> Vec<Phrase> {
    let state = &game.state;
    let ended_it =
        row + 1 == state.clues().len() && matches!(state.phase(), Phase::Won | Phase::OutOfTries);
    let count = counts.get(row + 1).filter(|_| !ended_it);
    [spoken::row(game, row)].into_iter().chain(count.copied().map(spoken::possible)).collect()
}

fn setting(
    change: Change,
    settings: &Settings,
    game: Option<&Game>,
    counts: &[usize],
) -> Vec<Phrase> {
    let mut lines = vec![match change {
        Change::Level(level) => spoken::pair(words::level(level), words::rules(level.rules())),
        Change::Flip(switch) => words::switch_state(switch, settings.is_on(switch)),
        Change::Theme(theme) => spoken::theme(theme),
        Change::Strength(it) => spoken::pair(words::strength(it), words::strength_detail(it)),
        Change::Grade(grade) => spoken::label(words::grade(grade)),
        Change::Paper(paper) => spoken::label(words::paper(paper)),
        Change::Twist(twist) => {
            let tries = spoken::dial(Dial::Tries, settings.value(Dial::Tries));
            let name = spoken::label(words::twist_or_none(twist));
            sentences(
                [Some(name), words::board_twist(settings.custom), Some(tries)]
                    .into_iter()
                    .flatten(),
            )
        }
        // It is told once it is in use.
        Change::Language(_) => return Vec::new(),
        Change::Length(length) => spoken::label(words::series::length(length)),
        Change::PieceStyle(style) => spoken::label(words::piece_style(style)),
        Change::PieceSet(set) => {
            spoken::pair(t!("your-pieces"), words::outfit(Outfit::Pieces(set)))
        }
        Change::Finish(it) => spoken::pair(t!("your-safe"), words::outfit(Outfit::Safe(it))),
        Change::Less(dial) | Change::More(dial) => spoken::dial(dial, settings.value(dial)),
    }];
    if matches!(change, Change::Flip(Switch::CountCodes | Switch::Coach))
        && game.is_some_and(|game| !game.state.is_over())
    {
        lines.extend(counts.iter().skip(1).last().copied().map(spoken::possible));
    }
    lines
}
