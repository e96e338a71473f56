//! Sends a result, a dare, a reply or a progress link as text.

pub mod pages;
mod qr_code;
mod sending;
pub mod wording;

use bevy::prelude::*;
use code_breaker_core::Date;
use code_breaker_links::{Key, Name};
use qrcodegen::QrCode;

#[cfg(target_arch = "wasm32")]
pub use self::sending::Outbox;
use self::{sending::Sender, wording::ShareText};
use super::prelude::*;

/// What is sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shareable {
    /// The match on screen: as a reply if it answers a dare, else as a dare.
    Match,
    /// The player's own dare or reply in an exchange.
    Exchange(Key),
    /// Their reply, as a dare to someone else.
    PassedOn(Key),
    /// The link that this save knows nothing of, for the copy of the game that does.
    Stray,
    /// The clues on screen, which the player brought.
    Clues,
    /// The result of a day's.
    Heist(Date),
    Progress,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShareAction {
    /// Shows it, and hands it to the share sheet, or where there is none to the clipboard.
    Send(Shareable),
    /// The same, straight to the clipboard.
    Copy(Shareable),
}

impl ShareAction {
    pub fn id(self) -> ControlId {
        match self {
            Self::Send(Shareable::PassedOn(_)) => "pass-on".into(),
            Self::Send(_) => "share".into(),
            Self::Copy(_) => "copy-text".into(),
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Sharing>()
        .add_systems(PreUpdate, hear_replies.in_set(FrameSet::Route))
        .add_systems(PreUpdate, sending::send_unasked.in_set(FrameSet::Follow));
}

pub fn act(In(action): In<ShareAction>, mut sender: Sender) {
    match action {
        ShareAction::Send(shareable) => sender.send(shareable, Some(true)),
        ShareAction::Copy(shareable) => sender.send(shareable, Some(false)),
    }
}

#[derive(Resource, Default)]
pub struct Sharing {
    /// What was sent last.
    pub shared: ShareText,
    /// Its link, once it has been asked for.
    pub qr_code: Option<QrCode>,
    /// `None` until the platform has tried.
    pub delivery: Option<SendResult>,
    /// The exchange that it is the link of.
    exchange: Option<Key>,
    /// Whether the player asked for it to be sent or copied.
    was_asked_for: bool,
    /// Whether it is held back for the one time that the player is asked for a name.
    pub asks_for_name: bool,
    /// The name that it was signed with.
    signed_as: Name,
}

#[derive(Clone, Copy, PartialEq)]
pub enum SendResult {
    Sent,
    Copied,
    Failed,
}

impl Sharing {
    /// Only now may a list say that it is the friend's turn.
    fn note_delivery(&self, history: &mut History, was_asked_for: bool) {
        use code_breaker_links::Delivery::{Copied, Sent};
        if let Some(key) = self.exchange {
            let delivery = if was_asked_for { Sent } else { Copied };
            history.change_exchanges(|list| list.note_delivery(key, delivery));
        }
    }
}

fn hear_replies(
    mut replies: MessageReader<PlatformReply>,
    mut sharing: ResMut<Sharing>,
    mut history: ResMut<History>,
    mut happened: MessageWriter<Happened>,
    mut notices: MessageWriter<Notice>,
) {
    for reply in replies.read() {
        sharing.delivery = Some(match reply {
            PlatformReply::Sent => SendResult::Sent,
            PlatformReply::Copied(true) => SendResult::Copied,
            PlatformReply::Copied(false) => SendResult::Failed,
            _ => {
                notices.write_batch(about_a_file(reply));
                continue;
            }
        });
        if sharing.delivery != Some(SendResult::Failed) {
            sharing.note_delivery(&mut history, sharing.was_asked_for);
        }
        happened.write(Happened::Navigated);
    }
}

fn about_a_file(reply: &PlatformReply) -> Option<Notice> {
    match reply {
        PlatformReply::Saved(place) => Some(Notice::FileSaved(place.clone())),
        PlatformReply::FileSent(name) => Some(Notice::FileSent(name.clone())),
        PlatformReply::FileOffered(name) => Some(Notice::FileOffered(name.clone())),
        _ => None,
    }
}
