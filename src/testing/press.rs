use bevy::prelude::*;

use crate::{input::Intents, ui::Controls};

/// Presses a control by its id, as a screen reader does. Panics if it is not on screen.
pub fn activate(world: &mut World, id: &str) {
    world.resource_scope(|world, mut intents: Mut<Intents>| {
        let controls = world.resource::<Controls>();
        let ids: Vec<_> = controls.list().iter().map(|it| it.id.to_string()).collect();
        assert!(ids.iter().any(|it| it == id), "no {id} among {}", ids.join(" "));
        intents.activate(id, controls);
    });
}

/// Scrolls to a control, as a screen reader does.
pub fn reveal(world: &mut World, id: crate::ui::ControlId) {
    world.resource_mut::<Controls>().reveal(id);
}

/// Where the arrow is drawn that tells of more below.
pub fn scroll_arrow(world: &World) -> Option<bevy_egui::egui::Rect> {
    world.resource::<Controls>().scroll.arrow
}
