//! The parts of Bevy that every platform uses, and knowing when a picture has been drawn.

use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering},
};

use bevy::{
    app::{PluginGroupBuilder, TaskPoolPlugin},
    prelude::*,
};

/// A frame is shown a moment after it is submitted.
const FRAMES_UNTIL_SHOWN: u32 = 2;

/// Listed by hand, because whatever `DefaultPlugins` names ends up in the web download. The
/// platform adds what draws.
pub struct Engine(pub Window);

impl PluginGroup for Engine {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add(TaskPoolPlugin::default())
            .add(bevy::diagnostic::FrameCountPlugin)
            .add(bevy::time::TimePlugin)
            .add(bevy::input::InputPlugin)
            .add(WindowPlugin { primary_window: Some(self.0), ..default() })
            .add(bevy::a11y::AccessibilityPlugin)
            .add(bevy::winit::WinitPlugin::default())
            .add(bevy::gilrs::GilrsPlugin)
            .add(bevy::state::app::StatesPlugin)
    }
}

/// Counts the frames that were drawn whole. Earlier ones are blank.
#[derive(Resource, Clone, Default)]
pub struct FramesDrawn(Arc<AtomicU32>);

impl FramesDrawn {
    pub fn count_one(&self) {
        if !self.is_shown() {
            self.0.fetch_add(1, Ordering::Relaxed);
        }
    }

    pub fn is_shown(&self) -> bool {
        self.0.load(Ordering::Relaxed) >= FRAMES_UNTIL_SHOWN
    }
}
