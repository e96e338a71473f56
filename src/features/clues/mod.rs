//! Bring your own clues: rows and answers from elsewhere, for the coach to help with.

pub mod mode;
pub mod pages;
pub mod paste;
pub mod reading;

use bevy::prelude::*;

use super::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<paste::Pasted>().add_systems(PreUpdate, restyle.in_set(FrameSet::Follow));
}

/// The choice between symbols and digits also holds for the clues on screen.
fn restyle(mut happened: MessageReader<Happened>, mut matches: ResMut<Matches>, clock: Res<Clock>) {
    for happening in happened.read() {
        if let Happened::Changed(Change::PieceStyle(style)) = *happening {
            matches.edit(&clock, |game| game.style = style);
        }
    }
}
