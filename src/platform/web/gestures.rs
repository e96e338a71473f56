//! Tells the page what a press of a control will ask of it. Safari allows the clipboard, the share
//! sheet and the file chooser only within the press itself, and the game acts a frame later.

use bevy::prelude::*;
use serde::Serialize;

use super::{host, tree::json};
use crate::{
    features::{DareAction, Outbox, TransferAction},
    prelude::*,
};

#[derive(Serialize)]
struct Offer {
    id: String,
    kind: &'static str,
    text: String,
}

pub fn offer(controls: Res<Controls>, outbox: Outbox, mut last: Local<Vec<(ControlId, Action)>>) {
    let needs_gesture = |action: Action| {
        matches!(
            action,
            Action::Sharing(_)
                | Action::Dares(DareAction::Paste)
                | Action::Transfer(TransferAction::Choose)
        )
    };
    let listed = controls.list().iter().map(|control| (control.id, control.action));
    let listed = Vec::from_iter(listed.filter(|&(_, action)| needs_gesture(action)));
    if listed == *last && (listed.is_empty() || !outbox.is_changed()) {
        return;
    }
    let offers = listed.iter().filter_map(|&(id, action)| {
        let (kind, text) = match action {
            Action::Dares(DareAction::Paste) => ("paste", String::new()),
            Action::Sharing(share) => match outbox.foresee(share)? {
                PlatformRequest::Send(text) => ("send", text),
                PlatformRequest::Copy(text) => ("copy", text),
                _ => return None,
            },
            _ => ("choose", String::new()),
        };
        Some(Offer { id: id.to_string(), kind, text })
    });
    host::offer_gestures(&json(&Vec::from_iter(offers)));
    *last = listed;
}
