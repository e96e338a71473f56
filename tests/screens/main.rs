//! Pictures of the game from the real renderer: the goldens, and the contact sheet.
#![cfg(target_os = "linux")]

mod camera;
mod compare;
#[allow(dead_code)]
#[path = "../app/driver/mod.rs"]
mod driver;
mod fitting;
mod goldens;
mod hints;
mod labels;
mod options;
mod picture;
mod sheet;
mod table;
mod taps;
mod walk;

use std::path::{Path, PathBuf};

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}
