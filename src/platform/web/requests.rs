//! The clipboard, downloads and the date, through the page.

use bevy::prelude::*;

use super::host;
use crate::{prelude::*, save::LARGEST_EXPORT};

pub fn clock() -> Clock {
    Clock::new(host::today().parse().ok(), host::now() as u64)
}

pub fn listen(mut known: ResMut<Clock>, mut replies: MessageWriter<PlatformReply>) {
    *known = clock();
    replies.write_batch(host::take_copied().map(PlatformReply::Copied));
    replies.write_batch(host::take_sent().then_some(PlatformReply::Sent));
    let pasted = host::take_pasted().map(|text| Some(text).filter(|text| !text.is_empty()));
    replies.write_batch(pasted.map(PlatformReply::Pasted));
    replies.write_batch(host::take_file().map(|bytes| PlatformReply::Opened(Ok(bytes))));
    replies.write_batch(host::take_opened_link().map(PlatformReply::Link));
    replies.write_batch(host::take_saved().and_then(|told| {
        Some(match told.split_once(' ')? {
            ("saved", name) => PlatformReply::Saved(Ok(name.into())),
            ("sent", name) => PlatformReply::FileSent(name.into()),
            (_, name) => PlatformReply::FileOffered(name.into()),
        })
    }));
}

pub fn run(
    mut requests: MessageReader<PlatformRequest>,
    mut replies: MessageWriter<PlatformReply>,
) {
    for request in requests.read() {
        match request {
            PlatformRequest::Copy(text) => {
                host::copy_text(text, &t!("share-not-copied"), &t!("close"))
            }
            PlatformRequest::Send(text) => {
                host::send_text(text, &t!("share-not-copied"), &t!("close"))
            }
            PlatformRequest::Choose | PlatformRequest::Open(_) => {
                host::choose_file(LARGEST_EXPORT as u32 + 1)
            }
            PlatformRequest::Paste => host::ask_for_paste(),
            PlatformRequest::Save { name, bytes } => {
                let refused = PlatformReply::Saved(Err(FileProblem::Denied));
                replies.write_batch((!host::save_file(name, bytes)).then_some(refused));
            }
        }
    }
}
