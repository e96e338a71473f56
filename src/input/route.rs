//! Gives each intent its meaning on the screen that it meets.

use bevy::prelude::*;
use code_breaker_core::{Draft, Move, Phase};

use super::{
    Intent, Intents,
    echo::{EchoGuard, ScreenState},
};
use crate::{
    features::{
        AnswerAction, CoachAction, Computer, DareAction, NameAction, NoteAction, ReviewAction,
        Topic, coach::Hints, notes::OpenNotes,
    },
    prelude::*,
    ui::Direction,
};

/// After an action that may change the screen, the rest of the queue waits for the next frame,
/// so that it meets the new screen's controls. Nothing is reordered, and only an echo is dropped.
pub fn route(
    mut intents: ResMut<Intents>,
    shown: Shown,
    hints: Res<Hints>,
    open_notes: Res<OpenNotes>,
    computer: Res<Computer>,
    generator: Res<PuzzleGenerator>,
    mut controls: ResMut<Controls>,
    time: Res<Time<Real>>,
    mut activity: ResMut<Activity>,
    mut guard: Local<EchoGuard>,
    mut actions: MessageWriter<Action>,
) {
    if !intents.is_empty() {
        activity.keep_awake();
    }
    let view = shown.view();
    // A moment's wait for the computer or a puzzle, so that fast typing meets what it was meant for.
    if !controls.belong_to(view) || computer.is_thinking() || generator.is_busy() {
        return;
    }
    guard.screen_is_ready(time.elapsed_secs_f64());
    let (screen, came_after) =
        (ScreenState::of(&shown), time.elapsed_secs_f64() - time.delta_secs_f64());
    let mut draft = shown.game().map(|game| game.state.draft());
    while let Some(&(device, given)) = intents.queue.front() {
        let intent = among_notes(given, &shown, *open_notes, &controls);
        let (typing, intent) = (typing(given, &shown), shortcut(intent, &shown));
        let reads_the_row = matches!(given, Intent::Menu | Intent::EraseOrBack)
            || !matches!(intent, Intent::Play(_) | Intent::Check | Intent::CheckOrPress);
        let waits_for_hint = matches!(
            intent,
            Intent::Act(Action::Coach(
                CoachAction::Hint | CoachAction::AnotherReason | CoachAction::Suggest
            ))
        ) && hints.is_thinking();
        if waits_for_hint || (reads_the_row && view.is_building && draft.is_none()) {
            break;
        }
        intents.queue.pop_front();
        if !matches!(intent, Intent::PointerMoved(..) | Intent::PointerGone(_)) {
            controls.use_device(device);
        }
        if guard.is_echo(intent, screen, &controls, came_after) {
            continue;
        }
        let focus = controls.focused().map(|control| control.id);
        let action = typing.or_else(|| meaning(intent, view, draft, &mut controls));
        guard.note((intent, action), screen, &controls, focus);
        let Some(action) = action else { continue };
        controls.flash(action);
        actions.write(with_notes(action, &shown, *open_notes));
        if !action.only_edits_the_row() || shown.card() == Card::Notes {
            break;
        }
        // The draft, and the tools that depend on it, are out of date until the next frame.
        draft = None;
    }
}

/// Keys that write: a name, a challenge on the keypad, or an answer.
fn typing(intent: Intent, shown: &Shown) -> Option<Action> {
    let letter = match intent {
        Intent::Typed(letter) => Some(letter),
        Intent::Play(Move::Place(piece)) => Some(piece.digit()),
        _ => None,
    };
    if let Some(Panel::Name(_)) = shown.panel() {
        return match intent {
            Intent::Name(naming) => Some(Action::Names(naming)),
            Intent::Play(Move::Erase) => Some(Action::Names(NameAction::Erase)),
            _ => letter.map(NameAction::Letter).map(Action::Names),
        };
    }
    if shown.panel() == Some(Panel::Keypad) {
        let erase = (intent == Intent::Play(Move::Erase)).then_some(DareAction::Erase);
        return letter.map(DareAction::Type).or(erase).map(Action::Dares);
    }
    let is_answering = matches!(shown.panel(), Some(Panel::Answer | Panel::Correct(_)))
        || shown.game().is_some_and(|game| game.is_answered_by_hand() && game.is_computers_turn());
    let digit = letter?.to_digit(10).filter(|_| is_answering && !shown.is_covered())?;
    Some(Action::Answers(AnswerAction::Digit(digit as u8)))
}

/// What a letter stands for, and the keys that a card or the review borrows.
fn shortcut(intent: Intent, shown: &Shown) -> Intent {
    let on_the_board = shown.panel().is_none();
    let card = if on_the_board { shown.card() } else { Card::Closed };
    let is_swapping =
        on_the_board && shown.game().is_some_and(|game| game.state.draft().lifted().is_some());
    match intent {
        Intent::Typed('c') => Intent::Play(Move::Copy),
        Intent::Typed('f') => Intent::Play(Move::Fill),
        Intent::Typed('p') => Intent::Play(Move::Pin),
        Intent::Typed('s') => Intent::Play(Move::Lift),
        Intent::Typed('h') => Intent::Act(CoachAction::Hint.into()),
        Intent::Typed('g') => Intent::Act(CoachAction::Suggest.into()),
        Intent::Typed('m') => Intent::Act(CoachAction::AnotherReason.into()),
        Intent::Typed('n') => Intent::Act(NoteAction::Toggle.into()),
        Intent::Typed('u') => Intent::Act(NoteAction::Undo.into()),
        Intent::Typed('i') => Intent::Act(NoteAction::Suppose.into()),
        Intent::Typed('k') => Intent::Act(NoteAction::Keep.into()),
        Intent::Typed('t') => Intent::Act(NoteAction::TakeBack.into()),
        Intent::Typed('b') | Intent::Pick(Direction::Left) if card == Card::Hint => {
            Intent::Act(CoachAction::HintBack.into())
        }
        Intent::Typed('l') => Intent::Act(CoachAction::Codes.into()),
        Intent::Menu | Intent::EraseOrBack if is_swapping => Intent::Play(Move::Pick(None)),
        Intent::Menu | Intent::Back if card != Card::Closed => {
            Intent::Act(CoachAction::CloseCard.into())
        }
        Intent::EraseOrBack if card == Card::Notes => Intent::Act(CoachAction::CloseCard.into()),
        Intent::Pick(way) | Intent::PickOrGo(way) if shown.reviewing().is_some() => match way {
            Direction::Left => Intent::Act(ReviewAction::EarlierStep.into()),
            Direction::Right => Intent::Act(ReviewAction::LaterStep.into()),
            Direction::Up | Direction::Down => intent,
        },
        _ => intent,
    }
}

/// The arrows lead up into the played pieces and walk among them. While the notes are open, they
/// and the shoulders turn to another slot.
fn among_notes(intent: Intent, shown: &Shown, open: OpenNotes, controls: &Controls) -> Intent {
    let game = shown.game().filter(|game| game.takes_notes() && shown.panel().is_none());
    let (Some(game), Intent::Pick(way) | Intent::PickOrGo(way)) = (game, intent) else {
        return intent;
    };
    let is_among_marks = controls.focused().is_some_and(|control| {
        matches!(
            control.action,
            Action::Notes(
                NoteAction::MarkPlayed { .. }
                    | NoteAction::Mask(_)
                    | NoteAction::Rule(_)
                    | NoteAction::Open(Some(_))
            )
        )
    });
    let (slots, draft) = (game.state.rules().positions(), game.state.draft());
    let turn =
        |by: usize| Some((open.last_slot + if open.slot().is_some() { by } else { 0 }) % slots);
    match (way, game.state.clues().len().checked_sub(1)) {
        _ if is_among_marks && intent == Intent::PickOrGo(way) => Intent::Go(way),
        _ if shown.card() == Card::Notes => {
            Intent::Act(Action::Notes(NoteAction::Open(match way {
                Direction::Left => turn(slots - 1),
                Direction::Right => turn(1),
                Direction::Up => turn(0),
                Direction::Down => None,
            })))
        }
        (Direction::Up, Some(row)) if draft.lifted().is_none() => {
            let slot = draft.picked().unwrap_or(0);
            Intent::Focus(Action::Notes(NoteAction::MarkPlayed { row, slot }).id())
        }
        _ => intent,
    }
}

/// While the notes are open, a piece is marked instead of placed.
fn with_notes(action: Action, shown: &Shown, open: OpenNotes) -> Action {
    let Some(state) = shown.game().filter(|_| shown.card() == Card::Notes).map(|it| &it.state)
    else {
        return action;
    };
    match action {
        Action::Play(Move::Place(piece)) if piece.index() < state.rules().piece_count() => {
            NoteAction::Mark(open.slot(), piece).into()
        }
        _ => action,
    }
}

fn meaning(
    intent: Intent,
    view: View,
    draft: Option<&Draft>,
    controls: &mut Controls,
) -> Option<Action> {
    if view.is_building
        && let Some(played) = row_move(intent, draft, controls.is_tabbing())
    {
        controls.stop_tabbing();
        return Some(Action::Play(played));
    }
    match intent {
        Intent::Typed('r') => return Some(Action::Read),
        Intent::Check
        | Intent::EraseOrBack
        | Intent::Menu
        | Intent::Play(_)
        | Intent::ClearPicked
        | Intent::Typed(_)
        | Intent::Act(_)
        | Intent::Paste
            if view.is_opening && matches!(view.panel, None | Some(Panel::Ending)) =>
        {
            return Some(Action::FinishOpening);
        }
        Intent::Press | Intent::CheckOrPress => return controls.press_focused(),
        Intent::Activate(id) => return controls.find(id).map(|control| control.action),
        Intent::Reveal(id) => controls.reveal(id),
        Intent::Focus(id) => controls.tab_to(id),
        Intent::Check if view.board_phase() == Some(Phase::HandOver) => {
            return Some(Action::Play(Move::Submit));
        }
        Intent::Menu if view.board_phase().is_some() => return Some(Action::Open(Panel::Menu)),
        Intent::Menu | Intent::Back | Intent::EraseOrBack => return Some(Action::Back),
        Intent::Paste => return Some(Action::Dares(DareAction::Paste)),
        Intent::Act(action) => return Some(action),
        Intent::Typed('?') if view.panel.is_none() => {
            return Some(Action::Open(Panel::HowToPlay(Topic::Rules)));
        }
        Intent::Fullscreen => return Some(Action::Set(Change::Flip(Switch::Fullscreen))),
        Intent::PointerUp(pointer, at) => return controls.pointer_up(pointer, at),
        Intent::PointerDown(pointer, at) => controls.pointer_down(pointer, at),
        Intent::PointerMoved(pointer, at) => controls.pointer_moved(pointer, at),
        Intent::PointerGone(pointer) => controls.pointer_gone(pointer),
        Intent::Go(direction) | Intent::PickOrGo(direction) | Intent::Pick(direction) => {
            controls.go(direction);
        }
        Intent::Tab(direction) => controls.tab(direction),
        Intent::Scroll(points) => controls.scroll.by(points),
        Intent::Play(_)
        | Intent::ClearPicked
        | Intent::Check
        | Intent::Typed(_)
        | Intent::Name(_) => {}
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
