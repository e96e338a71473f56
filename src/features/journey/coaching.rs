//! A coach setting would cost a vault's match its second star, so it waits there until the player
//! has been warned and takes it.

use bevy::prelude::*;

use super::{JourneyAction, lock::lock_of};
use crate::features::prelude::*;

fn is_withheld(game: &Game) -> bool {
    lock_of(game).is_some() && game.is_guessing() && !game.has_given_rows() && !game.helped
}

/// Once for each match, and again whenever a setting is switched on during it.
pub fn warn(
    matches: Res<Matches>,
    settings: Res<Settings>,
    mut navigator: Navigator,
    mut warned: Local<Option<u64>>,
) {
    let due = matches.current().filter(|game| settings.helps() && is_withheld(game));
    let due = due.map(|game| game.id);
    if navigator.panel().is_none() || due.is_none() {
        let is_new = std::mem::replace(&mut *warned, due) != due;
        if is_new && due.is_some() {
            navigator.open(Panel::AskCoach);
        }
    }
}

pub fn page() -> Page {
    let blocks = vec![
        Block::featured(Drawing::Star(true), Tint::Blue, t!("coach-costs-a-star")),
        Block::buttons(vec![
            Button::new(t!("without-coach"), Action::Back).id("without-coach").primary(),
            Button::new(t!("switch-coach"), JourneyAction::TakeCoach),
        ]),
    ];
    Page { asks: true, ..Page::new(t!("ask-coach"), Emblem::Bulb, blocks) }
}
