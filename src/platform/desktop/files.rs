//! Saves and opens the player's files, and lists them for whoever cannot use the file dialog.

use std::{
    ffi::OsString,
    fs::{self, File},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
};

use bevy::{prelude::*, window::WindowEvent};

use crate::{prelude::*, save::LARGEST_EXPORT};

/// Only keeps a folder of thousands from slowing the page down.
const MOST_LISTED: usize = 200;

/// Where files are saved and looked for.
#[derive(Resource)]
pub struct Folder(pub PathBuf);

/// Uses `folder`, else the one for the player's downloads. `import` is opened at the start.
pub fn plugin(folder: Option<PathBuf>, import: Option<PathBuf>) -> impl Fn(&mut App) + Send + Sync {
    move |app| {
        let downloads = || {
            let user = directories::UserDirs::new()?;
            Some(user.download_dir().unwrap_or(user.home_dir()).to_owned())
        };
        let folder = folder.clone().or_else(downloads).unwrap_or(".".into());
        app.insert_resource(Folder(std::path::absolute(&folder).unwrap_or(folder)))
            .add_systems(PreUpdate, open_dropped.in_set(FrameSet::Listen))
            .add_systems(Update, carry_out.in_set(FrameSet::Output));
        if let Some(path) = import.clone() {
            app.add_systems(Startup, move |mut replies: MessageWriter<PlatformReply>| {
                _ = replies.write(open(&path))
            });
        }
    }
}

fn carry_out(
    mut requests: MessageReader<PlatformRequest>,
    folder: Res<Folder>,
    mut replies: MessageWriter<PlatformReply>,
) {
    for request in requests.read() {
        replies.write(match request {
            PlatformRequest::Save { name, bytes } => {
                let written = write_new(&folder.0, name, bytes);
                PlatformReply::Saved(
                    written.map(|path| path.display().to_string()).map_err(FileProblem::from),
                )
            }
            PlatformRequest::Choose => PlatformReply::Found {
                folder: folder.0.display().to_string(),
                names: exports(&folder.0).iter().map(|it| it.to_string_lossy().into()).collect(),
            },
            PlatformRequest::Open(name) => {
                // A name that is not Unicode was listed with stand-ins for some of its bytes.
                let listed =
                    exports(&folder.0).into_iter().find(|it| it.to_string_lossy() == *name);
                open(&folder.0.join(listed.unwrap_or_else(|| name.into())))
            }
            PlatformRequest::Copy(_) | PlatformRequest::Send(_) | PlatformRequest::Paste => {
                continue;
            }
        });
    }
}

fn open_dropped(mut events: MessageReader<WindowEvent>, mut replies: MessageWriter<PlatformReply>) {
    for event in events.read() {
        if let WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) = event {
            replies.write(open(path_buf));
        }
    }
}

/// Reads just enough to tell that a file is too large. A pipe or a device could block for ever.
pub fn open(path: &Path) -> PlatformReply {
    let read = || {
        if !fs::metadata(path)?.is_file() {
            return Err(FileProblem::NotAFile);
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(LARGEST_EXPORT as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    PlatformReply::Opened(read())
}

/// The newest first.
fn exports(folder: &Path) -> Vec<OsString> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let dated = entries.filter(|it| is_ron(&it.file_name().to_string_lossy())).filter_map(|it| {
        let file = fs::metadata(it.path()).ok().filter(fs::Metadata::is_file)?;
        Some((file.modified().ok(), it.file_name()))
    });
    let mut found: Vec<_> = dated.collect();
    found.sort();
    found.into_iter().rev().take(MOST_LISTED).map(|(_, name)| name).collect()
}

/// A browser or a mail program may have added to the end, as in `save.ron.txt` or `save.ron (1)`.
fn is_ron(name: &str) -> bool {
    name.to_lowercase().split(".ron").skip(1).any(|end| !end.starts_with(char::is_alphanumeric))
}

/// Never over another file, and never half of one.
fn write_new(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let numbered = (2..u16::MAX).map(|number| name.replacen('.', &format!("-{number}."), 1));
    for path in [name.to_owned()].into_iter().chain(numbered).map(|file| folder.join(file)) {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            opened => {
                let mut file = opened?;
                let written = file.write_all(bytes).and_then(|()| file.sync_all());
                return written.inspect_err(|_| _ = fs::remove_file(&path)).map(|()| path);
            }
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}
