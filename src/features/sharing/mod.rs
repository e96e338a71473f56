//! What leaves and enters the game as text or on paper.

pub mod pages;
pub mod qr_code;
pub mod sending;
pub mod wording;

use bevy::prelude::*;
use code_breaker_links::Key;
use qrcodegen::QrCode;

#[cfg(target_arch = "wasm32")]
pub use self::sending::Outbox;
use self::wording::Shared;
use super::{
    dares::{
        accuracy::{self, Accuracies},
        typing as challenge,
    },
    names, print,
};
use crate::{
    app::{FrameSet, Happened, Notice, PlatformReply},
    play::History,
};

pub fn plugin(app: &mut App) {
    let listen = (names::type_name, challenge::take_in, hear_replies).chain();
    app.init_resource::<Sharing>()
        .init_resource::<Accuracies>()
        .add_systems(Update, print::print.in_set(FrameSet::React))
        .add_systems(Update, accuracy::rate.in_set(FrameSet::Think))
        .add_systems(PreUpdate, listen.in_set(FrameSet::Act))
        .add_systems(PreUpdate, sending::send.in_set(FrameSet::Follow));
}

#[derive(Resource, Default)]
pub struct Sharing {
    /// What was sent last.
    pub shared: Shared,
    /// Its link, once it has been asked for.
    pub qr_code: Option<QrCode>,
    /// `None` until the platform has tried.
    pub delivery: Option<Delivery>,
    /// The exchange that it is the letter of.
    exchange: Option<Key>,
    /// Whether the player asked for it to be sent or copied.
    was_asked_for: bool,
    /// Whether it is held back for the one time that the player is asked for a name.
    pub asks_for_name: bool,
    /// The start of a challenge.
    pub typed: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Delivery {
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
            PlatformReply::Sent => Delivery::Sent,
            PlatformReply::Copied(true) => Delivery::Copied,
            PlatformReply::Copied(false) => Delivery::Failed,
            _ => {
                notices.write_batch(about_a_file(reply));
                continue;
            }
        });
        if sharing.delivery != Some(Delivery::Failed) {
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
