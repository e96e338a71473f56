//! Where records are kept. Each platform provides one.

use bevy::prelude::*;

use crate::notice::SaveProblem;

#[derive(Resource, Deref, DerefMut)]
pub struct Store(Box<dyn Records>);

impl Store {
    pub fn new(records: impl Records) -> Self {
        Self(Box::new(records))
    }
}

/// A read or a write did not work. A failed write may still have been stored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StoreFailure;

/// Texts by key. A write that returns has reached the disk or the browser.
pub trait Records: Send + Sync + 'static {
    /// Returns the new name of a damaged store that had to be moved aside.
    fn open(&mut self) -> Result<Option<String>, SaveProblem>;
    /// `None` means that the key is certainly absent.
    fn read(&mut self, key: &str) -> Result<Option<String>, StoreFailure>;
    fn write(&mut self, key: &str, text: &str) -> Result<(), StoreFailure>;
    fn remove(&mut self, key: &str) -> Result<(), StoreFailure>;

    /// Whether another running game can change it.
    fn is_shared(&self) -> bool {
        false
    }

    /// Carries a record over a restart that the player did not ask for, even if writing fails.
    fn remember(&self, _key: &str, _text: &str) {}

    fn recall(&self, _key: &str) -> Option<String> {
        None
    }
}
