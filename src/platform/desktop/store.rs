//! The bevy_pkv store in the save folder.

use std::{
    fs::{self, File, TryLockError},
    path::PathBuf,
};

use bevy_pkv::{GetError, PkvStore};

use super::{store_file, unwind::without_panic};
use crate::{
    notice::SaveProblem,
    storage::{Records, StoreFailure},
};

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

    /// redb refuses all work after one failure, so the store is then closed and opened anew.
    fn with_store<T>(
        &mut self,
        work: impl FnOnce(&mut PkvStore) -> Option<T>,
    ) -> Result<T, StoreFailure> {
        let (open, folder) =
            (self.pkv.take(), self.folder.as_deref().filter(|_| self.lock.is_some()));
        let (result, pkv) = without_panic(|| {
            let mut pkv = open.or_else(|| store_file::open(folder?))?;
            Some((work(&mut pkv)?, pkv))
        })
        .ok_or(StoreFailure)?;
        self.pkv = Some(pkv);
        Ok(result)
    }
}

impl Records for FileStore {
    fn open(&mut self) -> Result<Option<String>, SaveProblem> {
        let folder = self.folder.as_deref().ok_or(SaveProblem::Denied)?;
        fs::create_dir_all(folder).map_err(|_| SaveProblem::Denied)?;
        let lock = File::create(folder.join("lock")).map_err(|_| SaveProblem::Denied)?;
        // A file system without locks can still be saved to.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Err(SaveProblem::InUse);
        }
        let moved_aside = store_file::make_sound(folder)?;
        self.pkv = Some(store_file::open(folder).ok_or(SaveProblem::Denied)?);
        self.lock = Some(lock);
        Ok(moved_aside)
    }

    fn read(&mut self, key: &str) -> Result<Option<String>, StoreFailure> {
        // Where no store could be made, there is nothing to miss.
        if self.lock.is_none() && !self.folder.as_deref().is_some_and(store_file::exists) {
            return Ok(None);
        }
        self.with_store(|pkv| match pkv.get(key) {
            Err(GetError::NotFound) => Some(None),
            read => read.ok().map(Some),
        })
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), StoreFailure> {
        self.with_store(|pkv| pkv.set_string(key, text).ok())
    }

    fn remove(&mut self, key: &str) -> Result<(), StoreFailure> {
        self.with_store(|pkv| pkv.remove(key).ok())
    }
}
