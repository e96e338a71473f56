//! Asks the browser to keep the save, and has the page keep a backup where it will not.

use bevy::prelude::*;

use super::host;
use crate::{prelude::*, save::link};

/// Not at the start, because Firefox asks the player, who would not know what for.
pub fn ask_for_lasting_storage(
    matches: Res<Matches>,
    history: Res<History>,
    mut has_asked: Local<bool>,
) {
    let has_work = || matches.by_recency().iter().any(|it| it.has_work() || it.state.is_over());
    let has_something = || has_work() || history.has_progress() || !history.exchanges().is_empty();
    if !*has_asked && (matches.is_changed() || history.is_changed()) && has_something() {
        *has_asked = true;
        host::ask_for_lasting_storage();
    }
}

/// `last` has the link, and how many tries the kept matches had then. A peg does not change it.
pub fn keep(
    abilities: Res<Abilities>,
    matches: Res<Matches>,
    history: Res<History>,
    settings: Res<Settings>,
    clock: Res<Clock>,
    mut last: Local<Option<(usize, String)>>,
) {
    let has_news = last.is_none() || history.is_changed() || settings.is_changed();
    if abilities.persistence == Persistence::Lasting || !(has_news || matches.is_changed()) {
        return;
    }
    let tries = matches.by_recency().iter().map(|game| game.own_tries()).sum();
    last.take_if(|(then, _)| has_news || *then != tries);
    let link = || link::write(&history, &matches, &settings, clock.today).unwrap_or_default();
    host::keep_backup(&last.get_or_insert_with(|| (tries, link())).1);
}
