//! What leaves and enters the game as text or on paper.

mod accuracy;
mod challenge;
mod names;
mod print;
mod sending;

use bevy::prelude::*;
use qrcodegen::QrCode;

pub use self::accuracy::Accuracies;
#[cfg(target_arch = "wasm32")]
pub use self::sending::Outbox;
use crate::{
    frame::FrameSet, happened::Happened, notice::Notice, request::PlatformReply,
    words::share::Shared,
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
    /// Whether this is the one time that the player is asked for a name.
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

fn hear_replies(
    mut replies: MessageReader<PlatformReply>,
    mut sharing: ResMut<Sharing>,
    mut happened: MessageWriter<Happened>,
    mut notices: MessageWriter<Notice>,
) {
    for reply in replies.read() {
        sharing.delivery = Some(match reply {
            PlatformReply::Sent => Delivery::Sent,
            PlatformReply::Copied(true) => Delivery::Copied,
            PlatformReply::Copied(false) => Delivery::Failed,
            PlatformReply::Saved(place) => {
                notices.write(Notice::FileSaved(place.clone()));
                continue;
            }
            _ => continue,
        });
        happened.write(Happened::Navigated);
    }
}
