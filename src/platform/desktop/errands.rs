//! The clipboard and the date.

use arboard::Clipboard;
use bevy::prelude::*;
use chrono::Datelike;
use code_breaker_core::Date;

use crate::{
    errand::{Errand, Outcome},
    play::Today,
};

pub fn today() -> Today {
    let now = chrono::Local::now();
    Today::from_clock(Date::new(now.year(), now.month() as u8, now.day() as u8))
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
    for errand in errands.read().filter(|errand| matches!(errand, Errand::Copy(_) | Errand::Paste))
    {
        *clipboard = clipboard.take().or_else(|| Clipboard::new().ok());
        outcomes.write(match (errand, clipboard.as_mut()) {
            (Errand::Copy(text), open) => {
                Outcome::Copied(open.is_some_and(|it| it.set_text(text).is_ok()))
            }
            (_, open) => Outcome::Pasted(open.and_then(|it| it.get_text().ok())),
        });
    }
}
