//! Where the save is kept. Each platform provides one.

use bevy::prelude::*;
use code_breaker_history::Store as Texts;

use crate::app::SaveProblem;

#[derive(Resource, Deref, DerefMut)]
pub struct Store(Box<dyn Records>);

impl Store {
    pub fn new(records: impl Records) -> Self {
        Self(Box::new(records))
    }

    pub(super) fn texts(&mut self) -> &mut dyn Texts {
        &mut *self.0
    }
}

pub trait Records: Texts + Send + Sync + 'static {
    /// Returns the new name of a damaged store that had to be moved aside.
    fn open(&mut self) -> Result<Option<String>, SaveProblem>;

    /// Whether another running game can change it.
    fn is_shared(&self) -> bool {
        false
    }

    /// Carries a text over a restart that the player did not ask for. An empty one is none.
    fn remember(&self, _key: &str, _text: &str) {}

    fn recall(&self, _key: &str) -> Option<String> {
        None
    }
}
