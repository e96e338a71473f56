//! What differs between the desktop and the web. Each provides `run` and a `Store`, speaks the
//! narration and plays the sounds.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_arch = "wasm32")]
mod web;

use bevy::prelude::*;

#[cfg(not(target_arch = "wasm32"))]
pub use self::desktop::{Store, run, windowless_app};
#[cfg(target_arch = "wasm32")]
pub use self::web::{Store, run};

/// Which buttons make sense here.
#[derive(Resource)]
pub struct Abilities {
    pub quit: bool,
    pub fullscreen: bool,
}
