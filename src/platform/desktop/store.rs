//! The bevy_pkv store in the save folder.

use std::{
    collections::BTreeSet,
    fs::{self, File, TryLockError},
    io::ErrorKind,
    path::PathBuf,
};

use bevy_pkv::{GetError, PkvStore, SetError};
use code_breaker_history::{Store as Texts, StoreFailure};
use redb::{CommitError, StorageError};

use super::{store_file, unwind::without_panic};
use crate::{app::SaveProblem, save::Records};

pub struct FileStore {
    folder: Option<PathBuf>,
    pkv: Option<PkvStore>,
    /// Held until the game ends, so that no second copy judges or moves a store in use.
    lock: Option<File>,
    keys: BTreeSet<String>,
}

impl FileStore {
    pub fn new(folder: Option<PathBuf>) -> Self {
        let default = || {
            directories::ProjectDirs::from("", "", "code-breaker")
                .map(|it| it.data_dir().to_owned())
        };
        Self { folder: folder.or_else(default), pkv: None, lock: None, keys: BTreeSet::new() }
    }

    /// redb refuses all work after one failure, so the store is then closed and opened anew.
    fn with_store<T>(
        &mut self,
        work: impl FnOnce(&mut PkvStore) -> Result<T, StoreFailure>,
    ) -> Result<T, StoreFailure> {
        let (open, folder) =
            (self.pkv.take(), self.folder.as_deref().filter(|_| self.lock.is_some()));
        let done = without_panic(|| {
            let mut pkv = open.or_else(|| store_file::open(folder?))?;
            Some(work(&mut pkv).map(|result| (result, pkv)))
        });
        let (result, pkv) = done.ok_or(StoreFailure::Other)??;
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
        let store_file::Sound { keys, moved_aside } = store_file::make_sound(folder)?;
        self.pkv = Some(store_file::open(folder).ok_or(SaveProblem::Denied)?);
        (self.lock, self.keys) = (Some(lock), keys);
        Ok(moved_aside)
    }
}

impl Texts for FileStore {
    fn keys(&mut self) -> Result<Vec<String>, StoreFailure> {
        Ok(self.keys.iter().cloned().collect())
    }

    fn read(&mut self, key: &str) -> Result<Option<String>, StoreFailure> {
        // Where no store could be made, there is nothing to miss.
        if self.lock.is_none() && !self.folder.as_deref().is_some_and(store_file::exists) {
            return Ok(None);
        }
        self.with_store(|pkv| match pkv.get(key) {
            Err(GetError::NotFound) => Ok(None),
            read => read.map(Some).or(Err(StoreFailure::Other)),
        })
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), StoreFailure> {
        self.keys.insert(key.into());
        self.with_store(|pkv| pkv.set_string(key, text).map_err(cause))
    }

    fn remove(&mut self, key: &str) -> Result<(), StoreFailure> {
        self.with_store(|pkv| pkv.remove(key).or(Err(StoreFailure::Other)))?;
        self.keys.remove(key);
        Ok(())
    }
}

fn cause(error: SetError) -> StoreFailure {
    let (SetError::ReDbStorageError(StorageError::Io(error))
    | SetError::ReDbCommitError(CommitError::Storage(StorageError::Io(error)))) = error
    else {
        return StoreFailure::Other;
    };
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            StoreFailure::NoRoom
        }
        _ => StoreFailure::Other,
    }
}
