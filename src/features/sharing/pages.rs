//! What is being sent, and its link as a QR code.

use code_breaker_core::Challenge;

use super::{SendResult, ShareAction, Shareable, Sharing, qr_code::fits};
use crate::features::{names::pages::signature, prelude::*};

pub fn share(pages: &Pages, shareable: Shareable) -> Page {
    let Sharing { shared, delivery, asks_for_name, .. } = &*pages.sharing;
    let (title, emblem) = match shareable {
        Shareable::Progress => (t!("progress-link"), Emblem::Chest),
        Shareable::Stray => (t!("stray-copy"), Emblem::Letter),
        _ if shared.is_reply => (t!("reply"), Emblem::Letter),
        _ => (t!("share"), Emblem::Letter),
    };
    let mut left = vec![Block::picture(Drawing::Emblem(emblem))];
    left.extend(delivery.map(|delivery| {
        Block::note(match delivery {
            SendResult::Sent => t!("share-sent"),
            SendResult::Copied if shareable == Shareable::Stray => t!("stray-copied"),
            SendResult::Copied => t!("share-copied"),
            SendResult::Failed => t!("share-not-copied"),
        })
    }));
    let (text, spoken) = shared.preview();
    match shared.built {
        Some(challenge) => left.extend([Block::note(text), drums(challenge)]),
        None if text.is_empty() => {}
        None => left.push(Block::plate(text, spoken)),
    }
    left.extend(shared.link.clone().map(Phrase::from).map(|link| match delivery {
        Some(SendResult::Failed) => Block::caption(link),
        _ => Block::spoken(spoken::label(link)),
    }));

    let mut right = Vec::new();
    if *asks_for_name {
        right.extend([
            Block::question(t!("ask-name")),
            Block::buttons(vec![signature(pages).primary()]),
        ]);
    }
    if pages.abilities.sheet && shareable != Shareable::Stray {
        let send = Button::new(t!("send"), ShareAction::Send(shareable)).lead(Icon::Share);
        right.push(Block::buttons(vec![if *asks_for_name { send } else { send.primary() }]));
    }
    let is_first = pages.abilities.sheet || *asks_for_name;
    let copy = if is_first { t!("page-copy") } else { t!("copy-again") };
    let copy = Button::new(copy, ShareAction::Copy(shareable)).lead(Icon::Sheets);
    let has_qr_code = shared.link.as_deref().is_some_and(fits) && !shared.is_for_pasting;
    let qr_code = has_qr_code.then(|| Button::new(t!("qr-code"), Panel::QrCode).lead(Icon::Expand));
    right.push(Block::buttons([copy].into_iter().chain(qr_code).collect()));
    if shared.is_signed && !asks_for_name {
        right.push(Block::buttons(vec![signature(pages)]));
    }
    Page::new(title, emblem, vec![Block::columns(left, right)])
}

fn drums(challenge: Challenge) -> Block {
    let text = challenge.to_string();
    Block::drums(text.replace('-', ""), Challenge::LENGTH, spoken::label(text.into()))
}

/// As large as the window allows, so that a class can read it from a projector.
pub fn qr_code(pages: &Pages) -> Page {
    let blocks = pages.sharing.qr_code.clone().map(Block::qr_code).into_iter();
    let blocks = blocks.chain([Block::note(t!("qr-code-detail"))]).collect();
    let width = pages.viewport.rect.size().min_elem().max(420.0) / pages.viewport.text_scale;
    Page { width, ..Page::new(t!("qr-code"), Emblem::Letter, blocks) }
}
