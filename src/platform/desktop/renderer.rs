//! Draws egui's triangles through Bevy's renderer.

use bevy::{
    app::PluginGroupBuilder,
    asset::AssetMetaCheck,
    prelude::*,
    render::{
        Render, RenderApp, RenderPlugin, RenderSystems,
        render_resource::{CachedPipelineState, PipelineCache, PipelineDescriptor},
        settings::RenderCreation,
    },
};
use bevy_egui::{
    EguiPlugin, PrimaryEguiContext,
    render::{EGUI_SHADER_HANDLE, systems::EguiPipelines},
};

use crate::app::{Engine, FramesDrawn};

/// The engine with all that draws.
pub fn plugins(window: Window) -> PluginGroupBuilder {
    Engine(window)
        .build()
        .add(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
        .add(RenderPlugin::default())
        .add(ImagePlugin::default())
        .add(bevy::mesh::MeshPlugin)
        .add(bevy::camera::CameraPlugin)
        .add(bevy::core_pipeline::CorePipelinePlugin)
        // `blend.wgsl` binds one texture.
        .add(EguiPlugin { bindless_mode_array_size: None })
        .add(draw)
}

pub fn render_plugin(render_creation: RenderCreation) -> RenderPlugin {
    RenderPlugin { render_creation, synchronous_pipeline_compilation: true, ..default() }
}

fn draw(app: &mut App) {
    // Left in, it would date each frame from the end of the one before, which may be minutes ago.
    app.world_mut().remove_resource::<bevy::time::TimeReceiver>();
    let frames = FramesDrawn::default();
    app.insert_resource(frames.clone()).add_systems(PreStartup, (replace_shader, spawn_camera));
    match app.get_sub_app_mut(RenderApp) {
        Some(renderer) => {
            renderer
                .insert_resource(frames)
                .add_systems(Render, count_frame.in_set(RenderSystems::Cleanup));
        }
        // Without an adapter there is nothing to wait for.
        None => {
            while !frames.is_shown() {
                frames.count_one();
            }
        }
    }
}

fn replace_shader(mut shaders: ResMut<Assets<Shader>>) -> Result {
    let shader = Shader::from_wgsl(include_str!("blend.wgsl"), "blend.wgsl");
    Ok(shaders.insert(&EGUI_SHADER_HANDLE, shader)?)
}

fn spawn_camera(mut commands: Commands) {
    // Shapes smooth their own edges, so multisampling would only cost time.
    commands.spawn((Name::new("Camera"), Camera2d, Msaa::Off, PrimaryEguiContext));
}

fn count_frame(
    frames: Res<FramesDrawn>,
    cache: Res<PipelineCache>,
    egui: Option<Res<EguiPipelines>>,
) {
    let is_ready = |id| matches!(cache.get_render_pipeline_state(id), CachedPipelineState::Ok(_));
    let egui_ready = egui.is_some_and(|pipelines| pipelines.0.values().any(|&id| is_ready(id)));
    // Without storage buffers, as on old OpenGL, Bevy queues a compute pipeline that never compiles.
    let mut drawing = cache
        .pipelines()
        .filter(|it| matches!(it.descriptor, PipelineDescriptor::RenderPipelineDescriptor(_)));
    if egui_ready && drawing.all(|it| matches!(it.state, CachedPipelineState::Ok(_))) {
        frames.count_one();
    }
}
