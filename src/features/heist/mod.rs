//! The heist of a day: five locks one behind another, and a getaway.

mod alarm;
mod flow;
pub mod lock;
pub mod pages;
pub mod wording;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub use self::pages::card;
use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<flow::Pause>()
        .init_resource::<flow::NextLock>()
        .add_systems(Update, flow::make_next_lock.in_set(FrameSet::Prepare))
        .add_systems(PreUpdate, flow::move_on.in_set(FrameSet::Follow))
        .add_systems(
            EguiPrimaryContextPass,
            (alarm::paint, flow::step_through).chain().in_set(BoardLayer::Guidance),
        );
}
