//! The clipboard, downloads and the date, through the page.

use bevy::prelude::*;

use super::host;
use crate::{
    errand::{Errand, Outcome},
    play::Today,
    storage::LARGEST_EXPORT,
    words,
};

pub fn today() -> Today {
    Today::from_clock(host::today().parse().ok())
}

pub fn listen(mut known: ResMut<Today>, mut outcomes: MessageWriter<Outcome>) {
    known.set_if_neq(today());
    outcomes.write_batch(host::take_copied().map(Outcome::Copied));
    let pasted = host::take_pasted().map(|text| Some(text).filter(|text| !text.is_empty()));
    outcomes.write_batch(pasted.map(Outcome::Pasted));
    outcomes.write_batch(host::take_file().map(|bytes| Outcome::Opened(Ok(bytes))));
}

pub fn run(mut errands: MessageReader<Errand>, mut outcomes: MessageWriter<Outcome>) {
    for errand in errands.read() {
        match errand {
            Errand::Copy(text) => {
                host::copy_text(text, words::share::NOT_COPIED, words::label::CLOSE)
            }
            Errand::Choose | Errand::Open(_) => host::choose_file(LARGEST_EXPORT as u32 + 1),
            Errand::Paste => host::ask_for_paste(),
            Errand::Save { name, bytes } => {
                let saved = host::save_file(name, bytes).then(|| words::notice::downloaded(name));
                outcomes.write(Outcome::Saved(
                    saved.ok_or_else(|| words::notice::DOWNLOAD_REFUSED.into()),
                ));
            }
        }
    }
}
