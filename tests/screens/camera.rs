//! Points the game's camera at a texture, and reads it back. It draws only when asked.

use std::{path::Path, time::Duration};

use bevy::{
    camera::{ManualTextureViewHandle, RenderTarget},
    prelude::*,
    render::{
        renderer::{RenderDevice, RenderQueue},
        texture::{ManualTextureView, ManualTextureViews},
    },
    time::TimeUpdateStrategy,
};
use bevy_egui::PrimaryEguiContext;
use code_breaker::testing::{Activity, offscreen_app};
use wgpu::{BufferUsages, TextureUsages};

use crate::{driver::Driver, picture::Picture};

const VIEW: ManualTextureViewHandle = ManualTextureViewHandle(0);
const FRAME: Duration = Duration::from_millis(20);
/// Far longer than anything moves.
const LONGEST_MOTION: Duration = Duration::from_secs(30);

#[derive(Resource)]
struct Target(wgpu::Texture);

pub fn start(folder: &Path, flags: &str, pixels: UVec2) -> Driver {
    let build = |flags| {
        let mut app = offscreen_app(flags);
        app.add_systems(PostStartup, move |world: &mut World| aim(world, pixels));
        app
    };
    let mut game = Driver::of(build, folder, flags);
    set_active(&mut game, false);
    game
}

fn aim(world: &mut World, pixels: UVec2) {
    let device = world.resource::<RenderDevice>().wgpu_device();
    let texture = device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width: pixels.x, height: pixels.y, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: wgpu::TextureFormat::Rgba8UnormSrgb,
        usage: TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC,
        view_formats: &[],
    });
    let view =
        ManualTextureView::with_default_format(texture.create_view(&default()).into(), pixels);
    world.resource_mut::<ManualTextureViews>().insert(VIEW, view);
    world.insert_resource(Target(texture));
    camera(world).insert(RenderTarget::TextureView(VIEW));
}

fn camera(world: &mut World) -> EntityWorldMut<'_> {
    let camera = world.query_filtered::<Entity, With<PrimaryEguiContext>>().single(world).unwrap();
    world.entity_mut(camera)
}

fn set_active(game: &mut Driver, is_active: bool) {
    camera(game.app.world_mut()).get_mut::<Camera>().unwrap().is_active = is_active;
}

fn run(game: &mut Driver, frames: u128, each: Duration) {
    game.app.insert_resource(TimeUpdateStrategy::ManualDuration(each));
    game.frames(frames as usize);
}

pub fn wait(game: &mut Driver, time: Duration) {
    run(game, time.as_millis() / FRAME.as_millis(), FRAME);
}

pub fn wait_for_rest(game: &mut Driver) {
    game.settle();
    let rests = (0..LONGEST_MOTION.as_millis() / FRAME.as_millis()).any(|_| {
        run(game, 1, FRAME);
        game.app.world().resource::<Activity>().is_resting()
    });
    assert!(rests, "the screen never comes to rest");
}

/// No time passes for the game.
pub fn take_picture(game: &mut Driver) -> Picture {
    set_active(game, true);
    run(game, 1, Duration::ZERO);
    set_active(game, false);
    read_back(game.app.world())
}

fn read_back(world: &World) -> Picture {
    let (device, texture) =
        (world.resource::<RenderDevice>().wgpu_device(), &world.resource::<Target>().0);
    let size = UVec2::new(texture.width(), texture.height());
    let stride = (size.x * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
    let buffer = device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size: u64::from(stride * size.y),
        usage: BufferUsages::COPY_DST | BufferUsages::MAP_READ,
        mapped_at_creation: false,
    });
    let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..default() };
    let mut encoder = device.create_command_encoder(&default());
    let destination = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
    encoder.copy_texture_to_buffer(texture.as_image_copy(), destination, texture.size());
    world.resource::<RenderQueue>().submit([encoder.finish()]);
    buffer.map_async(wgpu::MapMode::Read, .., Result::unwrap);
    device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
    let bytes = buffer.get_mapped_range(..);
    Picture::from_fn(size, |at| {
        let start = (at.y * stride + at.x * 4) as usize;
        [bytes[start], bytes[start + 1], bytes[start + 2]]
    })
}
