//! Devices queue [`Intent`]s in the order they came; `route` turns the queue into actions.
//! A device knows nothing of the rules or of what is on screen.

mod echo;
mod gamepad;
mod keyboard;
mod modifiers;
mod pointer;
mod route;

use std::collections::VecDeque;

use bevy::{prelude::*, window::WindowEvent, winit::RawWinitWindowEvent};
use bevy_egui::egui::Pos2;
use code_breaker_core::Move;

pub use self::modifiers::HeldCommands;
use crate::{
    features::NameAction,
    prelude::*,
    ui::{Device, Direction, PointerId, Viewport},
};

pub fn plugin(app: &mut App) {
    let modifiers = modifiers::read.run_if(resource_exists::<Messages<RawWinitWindowEvent>>);
    app.init_resource::<Intents>()
        .init_resource::<HeldCommands>()
        .insert_resource(HasFocus(true))
        .add_systems(
            PreUpdate,
            (modifiers, read_window, gamepad::read).chain().in_set(FrameSet::Listen),
        )
        .add_systems(PreUpdate, route::route.in_set(FrameSet::Route));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    /// A move that needs no knowledge of the row.
    Play(Move),

    /// A letter in lower case, or another character.
    Typed(char),
    /// A change to the name being typed.
    Name(NameAction),
    /// What a key or a button stands for on every screen.
    Act(Action),
    /// The system's shortcut for it.
    Paste,
    /// Erases on the board, and goes back elsewhere.
    EraseOrBack,
    /// Empties the picked slot.
    ClearPicked,
    /// Checks on the board.
    Check,
    /// Checks on the board, and presses the focused control elsewhere.
    CheckOrPress,
    /// Presses the focused control.
    Press,
    /// Presses a control for a screen reader, voice control or a script.
    Activate(ControlId),
    /// Scrolls to a control that a screen reader has reached.
    Reveal(ControlId),
    /// Moves the focus to a control.
    Focus(ControlId),
    /// Moves the focus.
    Go(Direction),
    /// Moves the pick on the board, and the focus elsewhere.
    PickOrGo(Direction),
    /// Moves the pick.
    Pick(Direction),
    /// Moves the focus through every control in order.
    Tab(Direction),
    /// Opens the menu, or goes back from a panel.
    Menu,
    /// The browser's Back button.
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code))]
    Back,
    Fullscreen,
    /// Scrolls down by this many points.
    Scroll(f32),
    PointerDown(PointerId, Pos2),
    PointerMoved(PointerId, Pos2),
    PointerUp(PointerId, Pos2),
    PointerGone(PointerId),
}

/// Whether the player is in this window. A gamepad is heard by every program at once.
#[derive(Resource)]
pub struct HasFocus(pub bool);

#[derive(Resource, Default)]
pub struct Intents {
    queue: VecDeque<(Device, Intent)>,
    keys: u64,
}

impl Intents {
    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    /// How many keys and gamepad buttons have been pressed so far.
    pub fn keys(&self) -> u64 {
        self.keys
    }

    pub fn push(&mut self, device: Device, intent: Intent) {
        self.keys += u64::from(matches!(device, Device::Keyboard | Device::Gamepad));
        self.queue.push_back((device, intent));
    }

    pub fn activate(&mut self, id: &str, controls: &Controls) {
        self.push_for(id, controls, Intent::Activate);
    }

    pub fn reveal(&mut self, id: &str, controls: &Controls) {
        self.push_for(id, controls, Intent::Reveal);
    }

    /// As a touch, which shows no focus: the reader has its own.
    fn push_for(&mut self, id: &str, controls: &Controls, intent: fn(ControlId) -> Intent) {
        let found = controls.list().iter().find(|control| control.id.to_string() == id);
        self.queue.extend(found.map(|control| (Device::Touch, intent(control.id))));
    }
}

/// Reads the combined stream, because `ButtonInput` and the per-device streams lose the order.
fn read_window(
    mut events: MessageReader<WindowEvent>,
    mut held: ResMut<HeldCommands>,
    mut keyboard: Local<keyboard::Keyboard>,
    mut pointer: Local<pointer::Pointer>,
    viewport: Res<Viewport>,
    shown: Shown,
    mut intents: ResMut<Intents>,
) {
    keyboard.writes = matches!(shown.panel(), Some(Panel::Name(_)));
    for event in events.read() {
        let is_a_press = matches!(event, WindowEvent::KeyboardInput(key) if key.state.is_pressed());
        if is_a_press && held.0.pop_front() == Some(Some(false)) {
            keyboard.release_commands();
        }
        if let Some((device, intent)) =
            keyboard.read(event).or_else(|| pointer.read(event, &viewport))
        {
            intents.push(device, intent);
        }
    }
}
