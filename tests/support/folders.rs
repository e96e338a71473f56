//! Folders for a test's files.

use std::{cell::RefCell, path::PathBuf};

use tempfile::TempDir;

/// It is removed when the test ends, and so outlives every game that the test starts in it.
pub fn empty_folder() -> PathBuf {
    thread_local!(static FOLDERS: RefCell<Vec<TempDir>> = RefCell::default());
    FOLDERS.with_borrow_mut(|folders| {
        folders.push(TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
        folders[folders.len() - 1].path().into()
    })
}
