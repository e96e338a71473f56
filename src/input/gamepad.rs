use bevy::{input::gamepad::GamepadButtonStateChangedEvent, prelude::*};
use code_breaker_core::Move;

use super::{HasFocus, Intent, Intents};
use crate::{
    app::Activity,
    features::{CoachAction, NoteAction},
    ui::{Device, Direction},
};

/// The stick engages further out than it lets go, so that a trembling thumb moves once.
const STICK_ENGAGES: f32 = 0.6;
const STICK_LETS_GO: f32 = 0.35;
const FIRST_REPEAT: f32 = 0.4;
const NEXT_REPEAT: f32 = 0.14;
/// One slow frame must not count as a long hold.
const LONGEST_FRAME: f32 = 0.04;
const SCROLL_POINTS_PER_SECOND: f32 = 700.0;

const DPAD: [(GamepadButton, Direction); 4] = [
    (GamepadButton::DPadLeft, Direction::Left),
    (GamepadButton::DPadRight, Direction::Right),
    (GamepadButton::DPadUp, Direction::Up),
    (GamepadButton::DPadDown, Direction::Down),
];

#[derive(Default)]
pub struct Steering {
    stick: Option<Direction>,
    held: Option<Direction>,
    until_repeat: f32,
}

pub fn read(
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    pads: Query<&Gamepad>,
    time: Res<Time<Real>>,
    mut steering: Local<Steering>,
    mut intents: ResMut<Intents>,
    mut activity: ResMut<Activity>,
    has_focus: Res<HasFocus>,
) {
    if !has_focus.0 {
        *steering = default();
        return buttons.clear();
    }
    let mut push = |intent: Intent| intents.push(Device::Gamepad, intent);
    for press in buttons.read().filter(|change| change.state.is_pressed()) {
        steering.until_repeat = FIRST_REPEAT;
        button(press.button).map(&mut push);
    }

    let strongest = |stick: fn(&Gamepad) -> Vec2| {
        pads.iter().map(stick).max_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or_default()
    };
    let stick = stick_direction(strongest(Gamepad::left_stick), steering.stick);
    if stick != steering.stick {
        steering.stick = stick;
        stick.map(Intent::Go).map(&mut push);
    }

    let elapsed = time.delta_secs().min(LONGEST_FRAME);
    let dpad = DPAD.iter().find(|(button, _)| pads.iter().any(|pad| pad.pressed(*button)));
    let held = dpad.map(|&(_, direction)| direction).or(stick);
    if held.is_some() {
        // A steady hold sends no event that would wake the game for the repeat.
        activity.keep_awake();
    }
    if held != steering.held {
        (steering.held, steering.until_repeat) = (held, FIRST_REPEAT);
    } else if let Some(direction) = held {
        steering.until_repeat -= elapsed;
        if steering.until_repeat <= 0.0 {
            steering.until_repeat = NEXT_REPEAT;
            push(Intent::Go(direction));
        }
    }

    let scroll = strongest(Gamepad::right_stick).y;
    if scroll.abs() > STICK_LETS_GO {
        push(Intent::Scroll(-scroll * SCROLL_POINTS_PER_SECOND * elapsed));
    }
}

fn button(button: GamepadButton) -> Option<Intent> {
    Some(match button {
        GamepadButton::South => Intent::Press,
        GamepadButton::East => Intent::EraseOrBack,
        GamepadButton::West => Intent::Check,
        GamepadButton::North => Intent::Play(Move::Copy),
        GamepadButton::LeftTrigger2 => Intent::Play(Move::Fill),
        GamepadButton::RightTrigger2 => Intent::Play(Move::Pin),
        GamepadButton::Start => Intent::Menu,
        GamepadButton::Select => Intent::Act(CoachAction::Hint.into()),
        GamepadButton::RightThumb => Intent::Act(CoachAction::Suggest.into()),
        GamepadButton::LeftThumb => Intent::Act(NoteAction::Toggle.into()),
        GamepadButton::LeftTrigger => Intent::Pick(Direction::Left),
        GamepadButton::RightTrigger => Intent::Pick(Direction::Right),
        _ => Intent::Go(DPAD.iter().find(|(arrow, _)| *arrow == button)?.1),
    })
}

fn stick_direction(stick: Vec2, before: Option<Direction>) -> Option<Direction> {
    let lean = |direction: Direction| match direction {
        Direction::Left => -stick.x,
        Direction::Right => stick.x,
        Direction::Up => stick.y,
        Direction::Down => -stick.y,
    };
    before.filter(|&direction| lean(direction) > STICK_LETS_GO).or_else(|| {
        let directions = DPAD.into_iter().map(|(_, direction)| direction);
        directions
            .filter(|&way| lean(way) > STICK_ENGAGES)
            .max_by(|&a, &b| lean(a).total_cmp(&lean(b)))
    })
}
