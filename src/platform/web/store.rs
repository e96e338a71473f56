//! The bevy_pkv store in the browser's local storage.

use bevy_pkv::{GetError, PkvStore};

use super::host;
use crate::{notice::Trouble, storage::Records};

#[derive(Default)]
pub struct BrowserStore(Option<PkvStore>);

impl Records for BrowserStore {
    /// Tabs share it, with no lock.
    fn is_shared(&self) -> bool {
        true
    }

    fn open(&mut self) -> Result<Option<String>, Trouble> {
        // bevy_pkv panics when storage is denied, and wasm cannot catch a panic.
        self.0 = host::storage_works().then(|| PkvStore::new("code-breaker", "save."));
        self.0.as_ref().map(|_| None).ok_or(Trouble::Denied)
    }

    fn read(&self, key: &str) -> Option<String> {
        match self.0.as_ref()?.get(key) {
            Ok(text) => Some(text),
            // It must read as damaged and not as absent, or it would be overwritten unannounced.
            Err(GetError::Json(_)) => raw_item(&format!("code-breaker.save.{key}")),
            Err(_) => None,
        }
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), Trouble> {
        self.0.as_mut().and_then(|pkv| pkv.set_string(key, text).ok()).ok_or(Trouble::Full)
    }

    fn remove(&mut self, key: &str) -> Result<(), Trouble> {
        self.0.as_mut().and_then(|pkv| pkv.remove(key).ok()).ok_or(Trouble::Full)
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
