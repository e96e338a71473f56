//! Saves and opens the player's files. There is no file dialog, since a gamepad could not use one.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
};

use bevy::{prelude::*, window::WindowEvent};

use crate::{
    frame::FrameSet,
    request::{FileProblem, PlatformReply, PlatformRequest},
    storage::LARGEST_EXPORT,
};

const MOST_LISTED: usize = 8;

/// Where files are saved and looked for.
#[derive(Resource)]
struct Folder(PathBuf);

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
                names: exports(&folder.0),
            },
            PlatformRequest::Open(name) => open(&folder.0.join(name)),
            PlatformRequest::Copy(_) | PlatformRequest::Paste => continue,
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
fn open(path: &Path) -> PlatformReply {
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
fn exports(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let dated = entries.filter_map(|it| {
        Some((it.metadata().ok()?.modified().ok(), it.file_name().into_string().ok()?))
    });
    let mut found: Vec<_> = dated
        .filter(|(_, name)| name.starts_with("code-breaker") && name.contains(".ron"))
        .collect();
    found.sort();
    found.into_iter().rev().take(MOST_LISTED).map(|(_, name)| name).collect()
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
