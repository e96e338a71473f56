//! What differs between the desktop and the web. Each provides `run` and a store, carries out
//! the requests, speaks the narration and plays the sounds.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use self::desktop::{FileDialog, offscreen_app, run, windowless_app};
#[cfg(target_arch = "wasm32")]
pub use self::web::run;
