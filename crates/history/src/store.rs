//! Where texts are kept. Each platform provides one.

use std::collections::BTreeMap;

/// Texts by key. A write that returns has reached the disk or the browser, whole.
pub trait Store {
    /// It may name keys that prove to be absent.
    fn keys(&mut self) -> Result<Vec<String>, StoreFailure>;
    /// `None` means that the key is certainly absent.
    fn read(&mut self, key: &str) -> Result<Option<String>, StoreFailure>;
    fn write(&mut self, key: &str, text: &str) -> Result<(), StoreFailure>;
    fn remove(&mut self, key: &str) -> Result<(), StoreFailure>;

    /// Keeps a damaged text under the first free key of `NAME-1`, `NAME-2` and so on.
    fn set_aside(&mut self, name: &str, text: &str) -> Result<(), StoreFailure> {
        let mut number = 1;
        loop {
            let key = format!("{name}-{number}");
            match self.read(&key)? {
                None => return self.write(&key, text),
                Some(kept) if kept == text => return Ok(()),
                Some(_) => number += 1,
            }
        }
    }
}

/// A write that failed may still have been stored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StoreFailure {
    NoRoom,
    Other,
}

/// A store in memory, which never fails.
impl Store for BTreeMap<String, String> {
    fn keys(&mut self) -> Result<Vec<String>, StoreFailure> {
        Ok(BTreeMap::keys(self).cloned().collect())
    }

    fn read(&mut self, key: &str) -> Result<Option<String>, StoreFailure> {
        Ok(self.get(key).cloned())
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), StoreFailure> {
        self.insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) -> Result<(), StoreFailure> {
        BTreeMap::remove(self, key);
        Ok(())
    }
}
