//! The "Count possible codes" help.

use bevy::prelude::*;
use code_breaker_core::{Clue, Rules, count_possible};

use super::{Mode, Session};
use crate::settings::Settings;

/// How many codes fitted before the first try and after each one. Empty while the help is off.
#[derive(Resource, Default)]
pub struct Counts {
    counted: Option<(Rules, Vec<Clue>)>,
    by_try: Vec<usize>,
}

impl Counts {
    pub fn by_try(&self) -> &[usize] {
        &self.by_try
    }
}

pub fn update(session: Res<Session>, settings: Res<Settings>, mut counts: ResMut<Counts>) {
    if !session.is_changed() && !settings.is_changed() {
        return;
    }
    let Some(round) = session
        .game()
        .filter(|game| settings.count_codes && game.mode() != Mode::Guide)
        .map(|game| &game.round)
    else {
        *counts = Counts::default();
        return;
    };
    let (rules, clues) = (round.rules(), round.clues());
    if !counts.counted.as_ref().is_some_and(|(old, seen)| *old == rules && clues.starts_with(seen))
    {
        counts.by_try = vec![rules.code_count()];
    }
    for tries in counts.by_try.len()..=clues.len() {
        counts.by_try.push(count_possible(rules, &clues[..tries]));
    }
    counts.counted = Some((rules, clues.to_vec()));
}
