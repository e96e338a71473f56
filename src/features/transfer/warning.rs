//! Says once that the browser will not keep the save, when there is something to lose.

use bevy::prelude::*;

use crate::features::prelude::*;

/// Only between matches, where it interrupts nothing.
pub fn warn(
    abilities: Res<Abilities>,
    history: Res<History>,
    matches: Res<Matches>,
    mut settings: ResMut<Settings>,
    mut navigator: Navigator,
) {
    if abilities.persistence == Persistence::Lasting || settings.was_warned_of_loss {
        return;
    }
    let is_a_pause = match matches.current() {
        Some(game) => game.is_untouched() && !game.is_kept_quietly() && navigator.panel().is_none(),
        None => true,
    };
    if history.has_progress() && is_a_pause {
        settings.was_warned_of_loss = true;
        navigator.open(Panel::KeepSave);
    }
}
