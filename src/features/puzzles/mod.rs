//! Puzzles, whose given rows leave exactly one code: the rated stream, those that a flag or a link
//! names, and the player's own mistakes.

pub mod dealing;
pub mod drill;
pub mod mistake;
pub mod mode;
pub mod pages;
pub mod rated;
pub mod result;
mod wording;

use bevy::prelude::*;

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<dealing::NextPuzzle>()
        .add_systems(Update, dealing::prepare.in_set(FrameSet::Prepare));
}
