//! Opens the display and picks a graphics adapter, or ends the game with advice.

use std::sync::Arc;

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
use wgpu::{Adapter, Backends, DeviceDescriptor, DeviceType, Instance, InstanceDescriptor};

use super::{failure, renderer, unwind::without_panic};
use crate::ui::{Phrase, t};

/// The engine, with its two plugins that would panic replaced by ones that explain.
pub fn plugins(window: Window) -> PluginGroupBuilder {
    renderer::plugins(window)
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
    opened.unwrap_or_else(|| give_up(t!("no-display")));
}

fn open_renderer(app: &mut App) {
    let allowed = Backends::from_env().unwrap_or(Backends::all());
    let creation = prefer_hardware(modern(allowed & Backends::PRIMARY), || {
        open_gl(app, allowed & Backends::GL)
    });
    let render_creation = creation.unwrap_or_else(|| give_up(t!("no-adapter")));
    app.add_plugins(renderer::render_plugin(render_creation));
}

/// An old card has only OpenGL, and still beats Vulkan in software.
fn prefer_hardware<T>(
    modern: Option<(T, DeviceType)>,
    open_gl: impl FnOnce() -> Option<(T, DeviceType)>,
) -> Option<T> {
    let is_hardware = |(_, kind): &(T, DeviceType)| *kind != DeviceType::Cpu;
    let chosen = match modern {
        Some(software) if !is_hardware(&software) => {
            open_gl().filter(is_hardware).or(Some(software))
        }
        modern => modern.or_else(open_gl),
    };
    chosen.map(|(creation, _)| creation)
}

fn modern(backends: Backends) -> Option<(RenderCreation, DeviceType)> {
    let (_, adapter) = find_adapter(InstanceDescriptor {
        backends,
        ..InstanceDescriptor::new_without_display_handle()
    })?;
    let settings = WgpuSettings { backends: Some(backends), ..default() };
    Some((settings.into(), adapter.get_info().device_type))
}

/// By hand, because Bevy gives wgpu no display, and without one OpenGL cannot show a picture.
fn open_gl(app: &App, backends: Backends) -> Option<(RenderCreation, DeviceType)> {
    let display = Box::new(app.world().get_resource::<DisplayHandleWrapper>()?.0.clone());
    let (instance, adapter) = find_adapter(InstanceDescriptor {
        backends,
        ..InstanceDescriptor::new_with_display_handle(display)
    })?;
    let wanted = DeviceDescriptor { required_limits: adapter.limits(), ..default() };
    let (device, queue) = block_on(adapter.request_device(&wanted)).ok()?;
    let kind = adapter.get_info().device_type;
    let creation = RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    );
    Some((creation, kind))
}

fn find_adapter(descriptor: InstanceDescriptor) -> Option<(Instance, Adapter)> {
    without_panic(|| {
        let instance =
            Instance::new(InstanceDescriptor { flags: wgpu::InstanceFlags::empty(), ..descriptor });
        // With a preference, wgpu puts software last.
        let power_preference = wgpu::PowerPreference::HighPerformance;
        let wanted = wgpu::RequestAdapterOptions { power_preference, ..default() };
        let adapter = block_on(instance.request_adapter(&wanted)).ok()?;
        Some((instance, adapter))
    })
}

/// Nothing has been opened yet that would need closing.
fn give_up(advice: Phrase) -> ! {
    failure::tell(&advice, &t!("cannot-start", cause = advice.clone()));
    std::process::exit(1)
}

#[cfg(test)]
mod tests {
    use DeviceType::{Cpu, IntegratedGpu as Card};

    use super::*;

    #[test]
    fn hardware_comes_first_and_then_the_modern_interface() {
        for (modern, open_gl, chosen) in [
            (Some(Card), Some(Card), Some("modern")),
            (Some(Cpu), Some(Card), Some("OpenGL")),
            (Some(Cpu), Some(Cpu), Some("modern")),
            (Some(Cpu), None, Some("modern")),
            (None, Some(Cpu), Some("OpenGL")),
            (None, None, None),
        ] {
            let (modern, open_gl) =
                (modern.map(|it| ("modern", it)), open_gl.map(|it| ("OpenGL", it)));
            assert_eq!(prefer_hardware(modern, || open_gl), chosen);
        }
    }
}
