//! What the board and the menus share: one egui canvas, and one list of controls.

pub mod art;
mod button;
mod buttons;
mod canvas;
mod chart;
mod controls;
mod door;
mod drawings;
mod focus;
mod icons;
mod ids;
mod labels;
pub mod lettering;
mod marks;
mod numbered_list;
pub mod page;
mod pieces;
mod presses;
mod scenery;
mod scroll;
mod surfaces;
mod switch;
mod text;
mod transition;
mod tree;
mod twists;
mod viewport;
pub mod widgets;
pub mod words;

use bevy::prelude::*;
use bevy_egui::{EguiGlobalSettings, EguiPreUpdateSet, EguiPrimaryContextPass};

pub use self::{
    art::{Drawing, Emblem, Mood, Paint, Treasure},
    button::{Button, Look, Prompt},
    canvas::{Canvas, Canvases, Lighting},
    chart::Bar,
    controls::{Attention, Control, Controls, Device},
    door::DoorPose,
    drawings::Placing,
    focus::Direction,
    icons::{BADGE_PLACE, Icon},
    ids::ControlId,
    numbered_list::NUMBER_RADIUS,
    page::Page,
    pieces::Counting,
    presses::{Grip, PointerId, Targets},
    surfaces::Light,
    switch::SWITCH,
    text::{Text, letters},
    tree::{Role, TreeNode},
    viewport::Viewport,
    widgets::Block,
    words::{Phrase, t},
};
use crate::{
    app::{FrameSet, Settings},
    play::Shown,
};

/// The smallest side of anything that a finger must hit.
pub const TARGET: f32 = 44.0;

/// The layers of the picture, back to front.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    Background,
    Board,
    Scrim,
    Pages,
    Notices,
    Veil,
}

pub fn plugin(app: &mut App) {
    let egui =
        EguiGlobalSettings { auto_create_primary_context: false, enable_ime: false, ..default() };
    app.insert_resource(egui)
        .add_plugins((transition::plugin, words::plugin))
        .init_resource::<Controls>()
        .init_resource::<Viewport>()
        .init_resource::<Lighting>()
        .configure_sets(
            EguiPrimaryContextPass,
            (
                Layer::Background,
                Layer::Board,
                Layer::Scrim,
                Layer::Pages,
                Layer::Notices,
                Layer::Veil,
            )
                .chain(),
        )
        .add_systems(Startup, text::set_up)
        .add_systems(
            PreUpdate,
            viewport::measure.after(EguiPreUpdateSet::ProcessInput).before(FrameSet::Listen),
        )
        .add_systems(Update, follow_view.in_set(FrameSet::React))
        .add_systems(EguiPrimaryContextPass, begin_picture.in_set(Layer::Background));
}

pub fn follow_view(
    shown: Shown,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut controls: ResMut<Controls>,
) {
    controls.advance(time.delta_secs());
    controls.show(shown.view());
    if settings.reduces_motion() {
        controls.settle();
    }
}

fn begin_picture(mut canvases: Canvases, lighting: Res<Lighting>) {
    let canvas = canvases.get(true);
    canvas.controls.clear();
    drawings::begin_frame();
    canvas.lettering.begin_frame();
    canvas.wall(lighting.0);
}
