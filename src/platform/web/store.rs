//! The bevy_pkv store in the browser's local storage.

use bevy_pkv::{GetError, PkvStore, SetError};
use code_breaker_history::{Store as Texts, StoreFailure};

use super::host;
use crate::{app::SaveProblem, save::Records};

/// What bevy_pkv puts before each key.
const PREFIX: &str = "code-breaker.save.";

/// `None` where storage is denied, so that nothing was ever kept.
#[derive(Default)]
pub struct BrowserStore(Option<PkvStore>);

impl BrowserStore {
    /// bevy_pkv panics when storage is denied, and wasm cannot catch a panic.
    fn pkv(&mut self) -> Result<&mut PkvStore, StoreFailure> {
        self.0.as_mut().filter(|_| host::storage_works()).ok_or(StoreFailure::Other)
    }
}

impl Records for BrowserStore {
    /// Tabs share it, with no lock.
    fn is_shared(&self) -> bool {
        true
    }

    fn open(&mut self) -> Result<Option<String>, SaveProblem> {
        self.0 = host::storage_works().then(|| PkvStore::new("code-breaker", "save."));
        self.0.as_ref().map(|_| None).ok_or(SaveProblem::Denied)
    }

    /// Hands a text to the page, which carries it over its reload after a lost graphics context.
    fn remember(&self, key: &str, text: &str) {
        host::remember(key, text);
    }

    fn recall(&self, key: &str) -> Option<String> {
        host::recall(key)
    }
}

impl Texts for BrowserStore {
    fn keys(&mut self) -> Result<Vec<String>, StoreFailure> {
        if self.0.is_none() {
            return Ok(Vec::new());
        }
        let keys = host::storage_keys(PREFIX).ok_or(StoreFailure::Other)?;
        Ok(keys.lines().map(String::from).collect())
    }

    fn read(&mut self, key: &str) -> Result<Option<String>, StoreFailure> {
        if self.0.is_none() {
            return Ok(None);
        }
        match self.pkv()?.get(key) {
            Ok(text) => Ok(Some(text)),
            Err(GetError::NotFound) => Ok(None),
            // It must read as damaged and not as absent, so that the rest of it can be saved.
            Err(GetError::Json(_)) => {
                let raw = raw_item(&format!("{PREFIX}{key}"));
                Ok(raw.map(|it| it.trim_matches('"').replace("\\\"", "\"")))
            }
            Err(_) => Err(StoreFailure::Other),
        }
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), StoreFailure> {
        self.pkv()?.set_string(key, text).map_err(|error| match error {
            // The standard gives it no other way to fail.
            SetError::SetItem(_) => StoreFailure::NoRoom,
            _ => StoreFailure::Other,
        })
    }

    fn remove(&mut self, key: &str) -> Result<(), StoreFailure> {
        self.pkv()?.remove(key).or(Err(StoreFailure::Other))
    }
}

#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = localStorage, js_name = getItem)]
    fn raw_item(key: &str) -> Option<String>;
}
