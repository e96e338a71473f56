//! The bevy_pkv store in the save folder.

use std::{
    fs::{self, File, TryLockError},
    path::PathBuf,
};

use bevy_pkv::PkvStore;

use super::{store_file, unwind::without_panic};
use crate::{notice::Trouble, storage::Records};

pub struct FileStore {
    folder: Option<PathBuf>,
    pkv: Option<PkvStore>,
    /// Held until the game ends, so that no second copy judges or moves a store in use.
    lock: Option<File>,
}

impl FileStore {
    pub fn new(folder: Option<PathBuf>) -> Self {
        let default = || {
            directories::ProjectDirs::from("", "", "code-breaker")
                .map(|it| it.data_dir().to_owned())
        };
        Self { folder: folder.or_else(default), pkv: None, lock: None }
    }

    /// redb refuses all work after one failed write, so the store is closed and opened anew.
    fn change(&mut self, change: impl FnOnce(&mut PkvStore) -> Option<()>) -> Result<(), Trouble> {
        let pkv = self.pkv.take();
        self.pkv = without_panic(|| {
            let mut pkv = pkv.or_else(|| store_file::open(self.folder.as_deref()?))?;
            change(&mut pkv).map(|()| pkv)
        });
        if self.pkv.is_some() { Ok(()) } else { Err(Trouble::Full) }
    }
}

impl Records for FileStore {
    fn open(&mut self) -> Result<Option<String>, Trouble> {
        let folder = self.folder.as_deref().ok_or(Trouble::Denied)?;
        fs::create_dir_all(folder).map_err(|_| Trouble::Denied)?;
        let lock = File::create(folder.join("lock")).map_err(|_| Trouble::Denied)?;
        // A file system without locks can still be saved to.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Err(Trouble::InUse);
        }
        let moved_aside = store_file::make_sound(folder)?;
        self.pkv = Some(store_file::open(folder).ok_or(Trouble::Denied)?);
        self.lock = Some(lock);
        Ok(moved_aside)
    }

    fn read(&self, key: &str) -> Option<String> {
        without_panic(|| self.pkv.as_ref()?.get(key).ok())
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), Trouble> {
        self.change(|pkv| pkv.set_string(key, text).ok())
    }

    fn remove(&mut self, key: &str) -> Result<(), Trouble> {
        self.change(|pkv| pkv.remove(key).ok())
    }
}
