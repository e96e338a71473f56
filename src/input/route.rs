//! Gives each intent its meaning on the screen that it meets.

use bevy::prelude::*;
use code_breaker_core::{Draft, Move, Phase};

use super::{Intent, Intents};
use crate::{
    play::{
        Action, Aid, Card, Hints, Opponent, Panel, Post, Reply, Session, Topic, View, Workshop,
    },
    rest::Awake,
    settings::{Change, Switch},
    ui::{Controls, Direction},
};

/// After an action that may change the screen, the rest of the queue waits for the next frame,
/// so that it meets the new screen's controls. Nothing is dropped or reordered.
pub fn route(
    mut intents: ResMut<Intents>,
    session: Res<Session>,
    hints: Res<Hints>,
    opponent: Res<Opponent>,
    workshop: Res<Workshop>,
    mut controls: ResMut<Controls>,
    time: Res<Time<Real>>,
    mut awake: ResMut<Awake>,
    mut actions: MessageWriter<Action>,
) {
    if !intents.is_empty() {
        awake.stir();
    }
    let view = session.view();
    // A moment's wait for the computer or a puzzle, so that fast typing meets what it was meant for.
    if !controls.belong_to(view) || opponent.is_thinking() || workshop.is_busy() {
        return;
    }
    let mut draft = session.game().map(|game| game.round.draft());
    while let Some(&(device, intent)) = intents.0.front() {
        let typing = typing(intent, &session);
        let intent = shortcut(intent, &session);
        let reads_the_row =
            !matches!(intent, Intent::Play(_) | Intent::Check | Intent::CheckOrPress);
        let waits_for_hint = intent == Intent::Aid(Aid::Hint) && hints.is_thinking();
        if waits_for_hint || (reads_the_row && view.is_building && draft.is_none()) {
            break;
        }
        intents.0.pop_front();
        if !matches!(intent, Intent::PointerMoved(..) | Intent::PointerGone(_)) {
            controls.use_device(device);
        }
        let Some(action) =
            typing.or_else(|| meaning(intent, view, draft, &mut controls, time.elapsed_secs_f64()))
        else {
            continue;
        };
        controls.flash(action);
        actions.write(action);
        if !action.only_edits_the_row() {
            break;
        }
        // The draft, and the tools that depend on it, are out of date until the next frame.
        draft = None;
    }
}

/// Keys that write: a challenge on the keypad, or an answer to the computer.
fn typing(intent: Intent, session: &Session) -> Option<Action> {
    let letter = match intent {
        Intent::Typed(letter) => Some(letter),
        Intent::Play(Move::Place(piece)) => Some(piece.digit()),
        _ => None,
    };
    if session.panel() == Some(Panel::Keypad) {
        let erase = (intent == Intent::Play(Move::Erase)).then_some(Post::Erase);
        return letter.map(Post::Type).or(erase).map(Action::Post);
    }
    let is_answering =
        session.game().is_some_and(|game| game.is_answered_by_hand() && game.is_computers_turn());
    let digit = letter?.to_digit(10).filter(|_| is_answering && !session.is_covered())?;
    Some(Action::Reply(Reply::Digit(digit as u8)))
}

/// What a letter stands for, and the keys that a card or the review borrows.
fn shortcut(intent: Intent, session: &Session) -> Intent {
    let card = session.card().filter(|_| session.panel().is_none());
    match intent {
        Intent::Typed('c') => Intent::Play(Move::Copy),
        Intent::Typed('f') => Intent::Play(Move::Fill),
        Intent::Typed('p') => Intent::Play(Move::Pin),
        Intent::Typed('s') => Intent::Play(Move::Lift),
        Intent::Typed('h') => Intent::Aid(Aid::Hint),
        Intent::Typed('m') => Intent::Aid(Aid::AnotherReason),
        Intent::Typed('n') => Intent::Aid(Aid::Notes),
        Intent::Typed('l') => Intent::Aid(Aid::ListCodes),
        Intent::Menu if card.is_some() => Intent::Aid(Aid::CloseCard),
        Intent::EraseOrBack if card == Some(Card::Notes) => Intent::Aid(Aid::CloseCard),
        Intent::Pick(way) | Intent::PickOrGo(way) if session.reviewing().is_some() => match way {
            Direction::Left => Intent::Aid(Aid::EarlierStep),
            Direction::Right => Intent::Aid(Aid::LaterStep),
            Direction::Up | Direction::Down => intent,
        },
        _ => intent,
    }
}

fn meaning(
    intent: Intent,
    view: View,
    draft: Option<&Draft>,
    controls: &mut Controls,
    now: f64,
) -> Option<Action> {
    if view.is_building
        && let Some(played) = row_move(intent, draft, controls.is_tabbing())
    {
        controls.stop_tabbing();
        return Some(Action::Play(played));
    }
    match intent {
        Intent::Press | Intent::CheckOrPress => return controls.press_focused(),
        Intent::Check if view.board_phase() == Some(Phase::HandOver) => {
            return Some(Action::Play(Move::Submit));
        }
        Intent::Menu if view.board_phase().is_some() => return Some(Action::Open(Panel::Pause)),
        Intent::Menu | Intent::Back | Intent::EraseOrBack => return Some(Action::Back),
        Intent::Paste => return Some(Action::Post(Post::Paste)),
        Intent::Aid(aid) => return Some(Action::Aid(aid)),
        Intent::Typed('?') if view.panel.is_none() => {
            return Some(Action::Open(Panel::HowToPlay(Topic::Rules)));
        }
        Intent::Typed('r') => return Some(Action::Read),
        Intent::Fullscreen => return Some(Action::Set(Change::Flip(Switch::Fullscreen))),
        Intent::PointerUp(pointer, at) => return controls.pointer_up(pointer, at),
        Intent::PointerDown(pointer, at) => controls.pointer_down(pointer, at, now),
        Intent::PointerMoved(pointer, at) => controls.pointer_moved(pointer, at),
        Intent::PointerGone(pointer) => controls.pointer_gone(pointer),
        Intent::Go(direction) | Intent::PickOrGo(direction) | Intent::Pick(direction) => {
            controls.go(direction);
        }
        Intent::Tab(direction) => controls.tab(direction),
        Intent::Scroll(points) => controls.scroll.by(points),
        Intent::Play(_) | Intent::ClearPicked | Intent::Check | Intent::Typed(_) => {}
    }
    None
}

fn row_move(intent: Intent, draft: Option<&Draft>, tabbing: bool) -> Option<Move> {
    match intent {
        Intent::Play(played) => Some(played),
        Intent::EraseOrBack => Some(Move::Erase),
        Intent::Check => Some(Move::Submit),
        Intent::CheckOrPress if !tabbing => Some(Move::Submit),
        Intent::ClearPicked => Some(draft?.picked().map_or(Move::Erase, Move::Tap)),
        Intent::Pick(direction) | Intent::PickOrGo(direction) => {
            Some(Move::Pick(next_pick(draft?, direction)))
        }
        _ => None,
    }
}

/// Left and right walk round the row, up picks its first slot, and down ends the pick.
fn next_pick(draft: &Draft, direction: Direction) -> Option<usize> {
    let slots = draft.slots().len();
    match (direction, draft.picked()) {
        (Direction::Left, picked) => Some((picked.unwrap_or(0) + slots - 1) % slots),
        (Direction::Right, Some(slot)) => Some((slot + 1) % slots),
        (Direction::Right | Direction::Up, _) | (Direction::Down, None) => Some(0),
        (Direction::Down, Some(_)) => None,
    }
}
