//! The bevy_pkv store in the browser's local storage.

use bevy_pkv::{GetError, PkvStore};

use super::host;
use crate::{
    notice::SaveProblem,
    storage::{Records, StoreFailure},
};

#[derive(Default)]
pub struct BrowserStore(Option<PkvStore>);

impl Records for BrowserStore {
    /// Tabs share it, with no lock.
    fn is_shared(&self) -> bool {
        true
    }

    fn open(&mut self) -> Result<Option<String>, SaveProblem> {
        // bevy_pkv panics when storage is denied, and wasm cannot catch a panic.
        self.0 = host::storage_works().then(|| PkvStore::new("code-breaker", "save."));
        self.0.as_ref().map(|_| None).ok_or(SaveProblem::Denied)
    }

    fn read(&mut self, key: &str) -> Result<Option<String>, StoreFailure> {
        // Where storage is denied, nothing was ever kept.
        let Some(pkv) = &self.0 else { return Ok(None) };
        if !host::storage_works() {
            return Err(StoreFailure);
        }
        match pkv.get(key) {
            Ok(text) => Ok(Some(text)),
            Err(GetError::NotFound) => Ok(None),
            // It must read as damaged and not as absent, or it would be overwritten unannounced.
            Err(GetError::Json(_)) => {
                Ok(raw_item(&format!("code-breaker.save.{key}")).map(|it| it.replace("\\\"", "\"")))
            }
            Err(_) => Err(StoreFailure),
        }
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), StoreFailure> {
        self.0.as_mut().and_then(|pkv| pkv.set_string(key, text).ok()).ok_or(StoreFailure)
    }

    fn remove(&mut self, key: &str) -> Result<(), StoreFailure> {
        self.0.as_mut().and_then(|pkv| pkv.remove(key).ok()).ok_or(StoreFailure)
    }

    /// Hands a record to the page, which carries it over its reload after a lost graphics context.
    fn remember(&self, key: &str, text: &str) {
        host::remember(key, text);
    }

    fn recall(&self, key: &str) -> Option<String> {
        host::recall(key)
    }
}

#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = localStorage, js_name = getItem)]
    fn raw_item(key: &str) -> Option<String>;
}
