//! Opens the display and picks a graphics adapter, or ends the game with advice.

use std::{
    io::{Write, stderr},
    sync::Arc,
};

use bevy::{
    app::PluginGroupBuilder,
    prelude::*,
    render::{
        RenderPlugin,
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::{RenderCreation, WgpuSettings},
    },
    tasks::block_on,
    winit::{DisplayHandleWrapper, WinitPlugin},
};
use wgpu::{Adapter, Backends, DeviceDescriptor, Instance, InstanceDescriptor};

use super::unwind::without_panic;
use crate::{engine, words::t};

/// The engine, with its two plugins that would panic replaced by ones that explain.
pub fn plugins(window: Window) -> PluginGroupBuilder {
    engine::plugins(window)
        .add_before::<WinitPlugin>(open_display)
        .disable::<WinitPlugin>()
        .add_before::<RenderPlugin>(open_renderer)
        .disable::<RenderPlugin>()
}

fn open_display(app: &mut App) {
    let opened = without_panic(|| {
        app.add_plugins(WinitPlugin::default());
        Some(())
    });
    opened.unwrap_or_else(|| give_up(&t!("no-display")));
}

fn open_renderer(app: &mut App) {
    let allowed = Backends::from_env().unwrap_or(Backends::all());
    let creation =
        modern(allowed & Backends::PRIMARY).or_else(|| open_gl(app, allowed & Backends::GL));
    let render_creation = creation.unwrap_or_else(|| give_up(&t!("no-adapter")));
    app.add_plugins(RenderPlugin { render_creation, ..engine::renderer() });
}

fn modern(backends: Backends) -> Option<RenderCreation> {
    find_adapter(InstanceDescriptor {
        backends,
        ..InstanceDescriptor::new_without_display_handle()
    })?;
    Some(WgpuSettings { backends: Some(backends), ..default() }.into())
}

/// By hand, because Bevy gives wgpu no display, and without one OpenGL cannot show a picture.
fn open_gl(app: &App, backends: Backends) -> Option<RenderCreation> {
    let display = Box::new(app.world().get_resource::<DisplayHandleWrapper>()?.0.clone());
    let (instance, adapter) = find_adapter(InstanceDescriptor {
        backends,
        ..InstanceDescriptor::new_with_display_handle(display)
    })?;
    let wanted = DeviceDescriptor { required_limits: adapter.limits(), ..default() };
    let (device, queue) = block_on(adapter.request_device(&wanted)).ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}

fn find_adapter(descriptor: InstanceDescriptor) -> Option<(Instance, Adapter)> {
    without_panic(|| {
        let instance =
            Instance::new(InstanceDescriptor { flags: wgpu::InstanceFlags::empty(), ..descriptor });
        let adapter = block_on(instance.request_adapter(&default())).ok()?;
        Some((instance, adapter))
    })
}

/// Nothing has been opened yet that would need closing.
fn give_up(advice: &str) -> ! {
    _ = writeln!(stderr(), "code-breaker: {advice}");
    std::process::exit(1)
}
