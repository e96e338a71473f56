//! Looks after the `.redb` file, since bevy_pkv panics on any that it cannot open, and cannot list
//! its keys.

use std::{
    collections::{BTreeMap, BTreeSet},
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
use crate::{app::SaveProblem, save::salvage::salvage};

const NAME: &str = "bevy_pkv.redb";
/// Where bevy_pkv keeps its values.
const TABLE: TableDefinition<&str, &[u8]> = TableDefinition::new("redb");

pub struct Sound {
    pub keys: BTreeSet<String>,
    /// The name under which a damaged store was kept.
    pub moved_aside: Option<String>,
}

pub fn exists(folder: &Path) -> bool {
    folder.join(NAME).exists()
}

/// bevy_pkv would make an empty store in place of one that has gone, as with an unplugged drive.
pub fn open(folder: &Path) -> Option<PkvStore> {
    without_panic(|| exists(folder).then(|| PkvStore::new_in_dir_with_filename(folder, NAME)))
}

/// Leaves a sound store in `folder`, with all that could be read of a damaged one.
pub fn make_sound(folder: &Path) -> Result<Sound, SaveProblem> {
    let path = folder.join(NAME);
    let (mut records, mut moved_aside) = (BTreeMap::new(), None);
    match File::open(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        Err(_) => return Err(SaveProblem::Denied),
        Ok(file) => {
            let bytes = read_unless_in_use(file)?;
            if let Some(keys) = without_panic(|| keys_if_sound(&bytes)) {
                return Ok(Sound { keys, moved_aside });
            }
            let mut spare_names = (1..).map(|number: u32| format!("{NAME}.damaged-{number}"));
            let spare = spare_names
                .find(|name| folder.join(name).symlink_metadata().is_err())
                .ok_or(SaveProblem::Denied)?;
            fs::write(folder.join(&spare), &bytes).map_err(|_| SaveProblem::Denied)?;
            records = salvage(&String::from_utf8_lossy(&bytes), without_panic(|| table_of(&bytes)));
            moved_aside = Some(spare);
        }
    }
    // Built under another name, so that a kill leaves either the old store or all of the new one.
    let unfinished = format!("{NAME}.new");
    _ = fs::remove_file(folder.join(&unfinished));
    without_panic(|| {
        let mut store = PkvStore::new_in_dir_with_filename(folder, &unfinished);
        records.iter().try_for_each(|(key, text)| store.set_string(key, text)).ok()?;
        drop(store);
        fs::rename(folder.join(&unfinished), &path).ok()
    })
    .ok_or(SaveProblem::Denied)?;
    Ok(Sound { keys: records.into_keys().collect(), moved_aside })
}

fn read_unless_in_use(mut file: File) -> Result<Vec<u8>, SaveProblem> {
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        return Err(SaveProblem::InUse);
    }
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes).map_err(|_| SaveProblem::Denied)?;
    Ok(bytes)
}

/// A copy in memory, because merely opening a store writes to it.
fn copy_of(bytes: &[u8]) -> Option<Database> {
    let copy = InMemoryBackend::new();
    copy.set_len(bytes.len() as u64).and_then(|()| copy.write(0, bytes)).ok()?;
    Database::builder().create_with_backend(copy).ok()
}

fn keys_if_sound(bytes: &[u8]) -> Option<BTreeSet<String>> {
    let mut database = copy_of(bytes)?;
    database.check_integrity().ok().filter(|&untouched| untouched)?;
    let table = database.begin_read().ok()?.open_table(TABLE).ok()?;
    table.iter().ok()?.map(|record| Some(record.ok()?.0.value().to_owned())).collect()
}

/// `None` after a kill, since redb then opens no file that fails its own checksums.
fn table_of(bytes: &[u8]) -> Option<BTreeMap<String, String>> {
    let database = copy_of(bytes)?;
    let table = database.begin_read().ok()?.open_table(TABLE).ok()?;
    let records = table.iter().ok()?.map(|record| {
        let (key, value) = record.ok()?;
        let text = String::from_utf8_lossy(rmp_serde::from_slice(value.value()).ok()?);
        Some((key.value().to_owned(), text.into_owned()))
    });
    records.collect()
}
