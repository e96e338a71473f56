//! The clipboard and the clock.

use arboard::Clipboard;
use bevy::prelude::*;
use chrono::Datelike;
use code_breaker_core::Date;

use crate::{
    clock::Clock,
    request::{PlatformReply, PlatformRequest},
};

pub fn clock() -> Clock {
    let now = chrono::Local::now();
    let today = Date::new(now.year(), now.month() as u8, now.day() as u8);
    Clock::new(today, now.timestamp_millis().try_into().unwrap_or(0))
}

pub fn follow_clock(mut known: ResMut<Clock>) {
    *known = clock();
}

/// The clipboard is kept open, because on X11 what was copied lasts only as long as it does.
pub fn use_clipboard(
    mut requests: MessageReader<PlatformRequest>,
    mut clipboard: Local<Option<Clipboard>>,
    mut replies: MessageWriter<PlatformReply>,
) {
    for request in requests
        .read()
        .filter(|request| matches!(request, PlatformRequest::Copy(_) | PlatformRequest::Paste))
    {
        *clipboard = clipboard.take().or_else(|| Clipboard::new().ok());
        replies.write(match (request, clipboard.as_mut()) {
            (PlatformRequest::Copy(text), open) => {
                PlatformReply::Copied(open.is_some_and(|it| it.set_text(text).is_ok()))
            }
            (_, open) => PlatformReply::Pasted(open.and_then(|it| it.get_text().ok())),
        });
    }
}
