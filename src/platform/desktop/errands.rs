//! The clipboard, saved files and the date.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use arboard::Clipboard;
use bevy::prelude::*;
use chrono::Datelike;
use code_breaker_core::Date;

use crate::{
    platform::{Errand, Outcome},
    play::Today,
};

/// A clock set before 1970 gives that year's first day.
pub fn today() -> Today {
    let now = chrono::Local::now();
    let date = Date::new(now.year(), now.month() as u8, now.day() as u8);
    Today(date.or(Date::new(1970, 1, 1)).expect("1970 has a first day"))
}

pub fn follow_date(mut known: ResMut<Today>) {
    known.set_if_neq(today());
}

/// The clipboard is kept open, because on X11 what was copied lasts only as long as it does.
pub fn use_clipboard(
    mut errands: MessageReader<Errand>,
    mut clipboard: Local<Option<Clipboard>>,
    mut outcomes: MessageWriter<Outcome>,
) {
    for errand in errands.read().filter(|errand| !matches!(errand, Errand::Save { .. })) {
        *clipboard = clipboard.take().or_else(|| Clipboard::new().ok());
        outcomes.write(match (errand, clipboard.as_mut()) {
            (Errand::Copy(text), open) => {
                Outcome::Copied(open.is_some_and(|it| it.set_text(text).is_ok()))
            }
            (_, open) => Outcome::Pasted(open.and_then(|it| it.get_text().ok())),
        });
    }
}

/// Into `folder`, else where the player's downloads go.
pub fn save_files(
    folder: Option<PathBuf>,
) -> impl FnMut(MessageReader<Errand>, MessageWriter<Outcome>) {
    move |mut errands, mut outcomes| {
        for errand in errands.read() {
            let Errand::Save { name, bytes } = errand else { continue };
            let downloads = || {
                let user = directories::UserDirs::new()?;
                Some(user.download_dir().unwrap_or(user.home_dir()).to_owned())
            };
            let written =
                write_new(&folder.clone().or_else(downloads).unwrap_or(".".into()), name, bytes);
            let told =
                written.map(|path| path.display().to_string()).map_err(|error| error.to_string());
            outcomes.write(Outcome::Saved(told));
        }
    }
}

/// Never over another file, and never half of one.
fn write_new(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let numbered = (2..u16::MAX).map(|number| format!("{name}-{number}.pdf"));
    for path in [format!("{name}.pdf")].into_iter().chain(numbered).map(|file| folder.join(file)) {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            opened => {
                opened?.write_all(bytes).inspect_err(|_| _ = fs::remove_file(&path))?;
                return std::path::absolute(path);
            }
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}
