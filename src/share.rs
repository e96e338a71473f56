//! Copies the result or the challenge that the player asked to share.

use bevy::prelude::*;

use crate::{
    errand::{Abilities, Errand},
    play::{Happened, Session},
    step::Step,
    words,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, copy.in_set(Step::React));
}

fn copy(
    mut happened: MessageReader<Happened>,
    session: Res<Session>,
    abilities: Res<Abilities>,
    mut errands: MessageWriter<Errand>,
) {
    let asked = happened.read().filter(|&&it| it == Happened::ShareAsked).count() > 0;
    if let Some(game) = session.game().filter(|_| asked) {
        errands.write(Errand::Copy(words::share::text(game, abilities.site.as_deref())));
    }
}
