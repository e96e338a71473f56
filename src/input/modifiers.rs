//! What the system itself says of the modifier keys. After Cmd+Shift+4, macOS never tells that Cmd
//! came up, and the engine passes on only what it is told of keys.

use std::collections::VecDeque;

use bevy::{prelude::*, winit::RawWinitWindowEvent};
use winit::{event::WindowEvent, keyboard::ModifiersState};

/// For each key press of this frame, whether Control, Alt or Super was down, if that is known.
#[derive(Resource, Default)]
pub struct HeldCommands(pub VecDeque<Option<bool>>);

pub fn read(
    mut events: MessageReader<RawWinitWindowEvent>,
    mut held: ResMut<HeldCommands>,
    mut is_held: Local<Option<bool>>,
) {
    held.0.clear();
    for raw in events.read() {
        match &raw.event {
            WindowEvent::ModifiersChanged(now) => {
                *is_held = Some(!now.state().difference(ModifiersState::SHIFT).is_empty());
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if event.state.is_pressed() =>
            {
                held.0.push_back(*is_held);
            }
            _ => {}
        }
    }
}
