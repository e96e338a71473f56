//! What is being sent, and its link as a QR code.

use code_breaker_core::Challenge;

use super::{Block, Page, Pages, name::signature, parts::open};
use crate::{
    action::{Action, Share},
    art::{Drawing, Emblem},
    navigation::{Panel, Parcel},
    share::{Delivery, Sharing},
    ui::{Button, Icon, Look},
    words::{Phrase, spoken, t},
};

pub fn share(pages: &Pages, parcel: Parcel) -> Page {
    let Sharing { shared, delivery, asks_for_name, .. } = &*pages.sharing;
    let mut left = vec![Block::Picture(Drawing::Emblem(Emblem::Letter))];
    left.extend(delivery.map(|delivery| {
        Block::Note(match delivery {
            Delivery::Sent => t!("share-sent"),
            Delivery::Copied => t!("share-copied"),
            Delivery::Failed => t!("share-not-copied"),
        })
    }));
    let (text, spoken) = shared.preview();
    match shared.built {
        Some(challenge) => left.extend([Block::Note(text), drums(challenge)]),
        None => left.push(Block::Plate { text, spoken }),
    }
    left.extend(shared.link.clone().map(Phrase::from).map(|link| match delivery {
        Some(Delivery::Failed) => Block::Caption(link),
        _ => Block::Spoken(spoken::label(link)),
    }));

    let mut right = Vec::new();
    if pages.abilities.sheet {
        let send = Button::new(t!("send"), Action::Share(Share::Send(parcel))).lead(Icon::Share);
        right.push(Block::Buttons(vec![send.primary()]));
    }
    let copy = if pages.abilities.sheet { t!("page-copy") } else { t!("copy-again") };
    let copy = Button::new(copy, Action::Share(Share::Copy(parcel))).lead(Icon::Sheets);
    let has_address = shared.link.is_some() && !shared.is_for_pasting;
    let qr_code = has_address.then(|| open(t!("qr-code"), Panel::QrCode).lead(Icon::Expand));
    right.push(Block::Buttons([copy].into_iter().chain(qr_code).collect()));
    if *asks_for_name {
        let button = Button { look: Look::Lit, ..signature(pages) };
        right.extend([Block::Question(t!("ask-name")), Block::Buttons(vec![button])]);
    } else if shared.is_signed {
        right.push(Block::Buttons(vec![signature(pages)]));
    }
    let title = if shared.is_reply { t!("reply") } else { t!("share") };
    Page::new(title, Emblem::Letter, vec![Block::columns(left, right)])
}

fn drums(challenge: Challenge) -> Block {
    let text = challenge.to_string();
    Block::Drums {
        text: text.replace('-', ""),
        length: Challenge::LENGTH,
        spoken: spoken::label(text.into()),
    }
}

/// As large as the window allows, so that a class can read it from a projector.
pub fn qr_code(pages: &Pages) -> Page {
    let blocks = pages.sharing.qr_code.clone().map(Block::QrCode).into_iter();
    let blocks = blocks.chain([Block::Note(t!("qr-code-detail"))]).collect();
    let width = pages.viewport.rect.size().min_elem().max(420.0) / pages.viewport.text_scale;
    Page { width, ..Page::new(t!("qr-code"), Emblem::Letter, blocks) }
}
