//! A tree of files in memory, and reading and writing one.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, Result};

/// Contents by relative path, with `/` between its parts.
pub type Files = BTreeMap<String, Vec<u8>>;

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn read_folder(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?
    {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        // File managers and editors leave hidden files about, and type declarations never run.
        if name.starts_with('.') || name.ends_with(".d.ts") {
            continue;
        }
        if entry.path().is_dir() {
            let inner = read_folder(&entry.path())?.into_iter();
            files.extend(inner.map(|(path, bytes)| (format!("{name}/{path}"), bytes)));
        } else {
            files.insert(name, read(&entry.path())?);
        }
    }
    Ok(files)
}

/// Makes any missing folders on the way.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(path, bytes))
        .with_context(|| format!("cannot write {}", path.display()))
}

pub fn write_folder(folder: &Path, files: &Files) -> Result<()> {
    remove_folder(folder)?;
    files.iter().try_for_each(|(name, bytes)| write(&folder.join(name), bytes))
}

pub fn remove_folder(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder).with_context(|| format!("cannot clear {}", folder.display()))?;
    }
    Ok(())
}
