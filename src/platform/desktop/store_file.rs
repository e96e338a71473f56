//! Looks after the `.redb` file, since bevy_pkv panics on any that it cannot open.

use std::{
    fs::{self, File, TryLockError},
    io::{ErrorKind, Read},
    path::Path,
};

use bevy_pkv::PkvStore;
use redb::{
    Database, ReadableDatabase, ReadableTable, StorageBackend, TableDefinition,
    backends::InMemoryBackend,
};

use super::unwind::without_panic;
use crate::notice::SaveProblem;

const NAME: &str = "bevy_pkv.redb";
/// Where bevy_pkv keeps its values.
const TABLE: TableDefinition<&str, &[u8]> = TableDefinition::new("redb");

pub fn exists(folder: &Path) -> bool {
    folder.join(NAME).exists()
}

/// bevy_pkv would make an empty store in place of one that has gone, as with an unplugged drive.
pub fn open(folder: &Path) -> Option<PkvStore> {
    without_panic(|| exists(folder).then(|| PkvStore::new_in_dir_with_filename(folder, NAME)))
}

/// Leaves a sound store in `folder`. Returns the new name of a damaged one that was in the way.
pub fn make_sound(folder: &Path) -> Result<Option<String>, SaveProblem> {
    let path = folder.join(NAME);
    let mut moved_aside = None;
    match File::open(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        Err(_) => return Err(SaveProblem::Denied),
        Ok(file) => {
            if is_sound(&read_unless_in_use(file)?) {
                return Ok(None);
            }
            let mut spare_names = (1..).map(|number: u32| format!("{NAME}.damaged-{number}"));
            let spare = spare_names
                .find(|name| folder.join(name).symlink_metadata().is_err())
                .ok_or(SaveProblem::Denied)?;
            fs::rename(&path, folder.join(&spare)).map_err(|_| SaveProblem::Denied)?;
            moved_aside = Some(spare);
        }
    }
    // Built under another name, so that a kill never leaves half a store to be taken for damage.
    let unfinished = format!("{NAME}.new");
    _ = fs::remove_file(folder.join(&unfinished));
    without_panic(|| {
        drop(PkvStore::new_in_dir_with_filename(folder, &unfinished));
        fs::rename(folder.join(&unfinished), &path).ok()
    })
    .ok_or(SaveProblem::Denied)?;
    Ok(moved_aside)
}

fn read_unless_in_use(mut file: File) -> Result<Vec<u8>, SaveProblem> {
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        return Err(SaveProblem::InUse);
    }
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes).map_err(|_| SaveProblem::Denied)?;
    Ok(bytes)
}

/// Judges a copy in memory, because merely opening a store writes to it.
fn is_sound(bytes: &[u8]) -> bool {
    let check = || {
        let copy = InMemoryBackend::new();
        copy.set_len(bytes.len() as u64).and_then(|()| copy.write(0, bytes)).ok()?;
        let mut database = Database::builder().create_with_backend(copy).ok()?;
        database.check_integrity().ok().filter(|&untouched| untouched)?;
        let table = database.begin_read().ok()?.open_table(TABLE).ok()?;
        let readable = table.iter().ok()?.all(|entry| entry.is_ok());
        readable.then_some(())
    };
    without_panic(check).is_some()
}
