//! The parts of Bevy that the game uses, and knowing when they have drawn a picture.

use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering},
};

use bevy::{
    app::{PluginGroupBuilder, TaskPoolPlugin},
    asset::AssetMetaCheck,
    prelude::*,
    render::{
        Render, RenderApp, RenderPlugin, RenderSystems,
        render_resource::{CachedPipelineState, PipelineCache, PipelineDescriptor},
    },
};
use bevy_egui::{EguiPlugin, render::systems::EguiPipelines};

/// A frame is shown a moment after it is submitted.
const FRAMES_UNTIL_SHOWN: u32 = 2;

struct Engine;

impl PluginGroup for Engine {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add(TaskPoolPlugin::default())
            .add(bevy::diagnostic::FrameCountPlugin)
            .add(bevy::time::TimePlugin)
            .add(bevy::input::InputPlugin)
            .add(WindowPlugin::default())
            .add(bevy::a11y::AccessibilityPlugin)
            .add(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
            .add(bevy::winit::WinitPlugin::default())
            .add(renderer())
            .add(ImagePlugin::default())
            .add(bevy::mesh::MeshPlugin)
            .add(bevy::camera::CameraPlugin)
            .add(bevy::core_pipeline::CorePipelinePlugin)
            .add(bevy::gilrs::GilrsPlugin)
            .add(bevy::state::app::StatesPlugin)
            // `ui/blend.wgsl` binds one texture.
            .add(EguiPlugin { bindless_mode_array_size: None })
            .add(watch_picture)
    }
}

pub fn renderer() -> RenderPlugin {
    RenderPlugin { synchronous_pipeline_compilation: true, ..default() }
}

/// Listed by hand, because whatever `DefaultPlugins` names ends up in the web download.
pub fn plugins(window: Window) -> PluginGroupBuilder {
    Engine.build().set(WindowPlugin { primary_window: Some(window), ..default() })
}

/// Counts the frames that were drawn with every pipeline ready. Earlier ones are blank.
#[derive(Resource, Clone, Default)]
pub struct Picture(Arc<AtomicU32>);

impl Picture {
    pub fn is_drawn(&self) -> bool {
        self.0.load(Ordering::Relaxed) >= FRAMES_UNTIL_SHOWN
    }
}

fn watch_picture(app: &mut App) {
    // Left in, it would date each frame from the end of the one before, which may be minutes ago.
    app.world_mut().remove_resource::<bevy::time::TimeReceiver>();
    let picture = Picture::default();
    app.insert_resource(picture.clone());
    match app.get_sub_app_mut(RenderApp) {
        Some(renderer) => {
            renderer
                .insert_resource(picture)
                .add_systems(Render, count_frame.in_set(RenderSystems::Cleanup));
        }
        None => picture.0.store(FRAMES_UNTIL_SHOWN, Ordering::Relaxed),
    }
}

fn count_frame(picture: Res<Picture>, cache: Res<PipelineCache>, egui: Option<Res<EguiPipelines>>) {
    let is_ready = |id| matches!(cache.get_render_pipeline_state(id), CachedPipelineState::Ok(_));
    let egui_ready = egui.is_some_and(|pipelines| pipelines.0.values().any(|&id| is_ready(id)));
    // Without storage buffers, as on WebGL2, Bevy queues a compute pipeline that never compiles.
    let mut drawing = cache
        .pipelines()
        .filter(|it| matches!(it.descriptor, PipelineDescriptor::RenderPipelineDescriptor(_)));
    if !picture.is_drawn()
        && egui_ready
        && drawing.all(|it| matches!(it.state, CachedPipelineState::Ok(_)))
    {
        picture.0.fetch_add(1, Ordering::Relaxed);
    }
}
