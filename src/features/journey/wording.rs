//! The Journey's vaults, locks and prizes, and its races.

use code_breaker_core::{
    Clue, Phase, Strength,
    journey::{Lock, Topic, Vault},
};
use code_breaker_history::Progress;

use super::prize;
use crate::{
    features::{coach, prelude::*},
    ui::words::clue,
};

pub const ALL_STARS: usize = Lock::COUNT * Stars::MOST as usize;

pub fn most_stars(vault: Vault) -> usize {
    vault.lock_count() * usize::from(Stars::MOST)
}

pub fn place(vault: Vault) -> Phrase {
    t!("place", place = <&str>::from(Place::of(vault)))
}

pub fn topic(vault: Vault) -> Phrase {
    match vault.topic() {
        Topic::Technique(technique) => coach::technique_name(technique),
        Topic::Twist(twist) => words::twist_name(twist),
        Topic::Mixture => t!("mixture"),
    }
}

pub fn tip(vault: Vault) -> Phrase {
    match vault.topic() {
        Topic::Technique(technique) => coach::technique_tip(technique),
        Topic::Twist(twist) => words::twist_rule(twist),
        Topic::Mixture => t!("mixture-tip"),
    }
}

/// Its number and its topic.
pub fn caption(it: Vault) -> Phrase {
    words::dotted([vault(it), topic(it)])
}

pub fn vault(vault: Vault) -> Phrase {
    t!("vault", number = vault.number())
}

pub fn vault_spoken(vault: Vault, progress: &Progress) -> Phrase {
    let state = match vault.locks().any(|lock| progress.can_play(lock)) {
        _ if progress.has_opened(vault) => "open",
        true => "begun",
        false => "shut",
    };
    let (technique, stars) = (commas([place(vault), topic(vault)]), progress.total(vault.locks()));
    t!("vault-spoken", state, number = vault.number(), technique, stars, all = most_stars(vault))
}

pub fn lock(lock: Lock) -> Phrase {
    t!("lock-of", number = lock.place(), all = lock.vault().lock_count())
}

pub fn lock_spoken(lock: Lock, stars: Option<u8>) -> Phrase {
    let state = match stars {
        None => "new",
        Some(0) => "skipped",
        Some(_) => "solved",
    };
    t!("lock-spoken", state, number = lock.place(), stars = stars.unwrap_or(0))
}

pub fn treasure(treasure: Treasure) -> Phrase {
    t!("treasure", kind = <&str>::from(treasure))
}

/// The treasure and what comes with it, as they read inside a sentence.
pub fn prize(vault: Vault) -> Phrase {
    let (treasure, outfit) = prize::of(vault);
    let treasure = t!("the-treasure", kind = <&str>::from(treasure));
    let outfit = outfit.map(|it| t!("the-outfit", kind = words::outfit_key(it)));
    outfit.map_or(treasure.clone(), |outfit| t!("prize-with-outfit", treasure, outfit))
}

/// How the rival's latest try went. It plays after the player.
pub fn race(game: &Game, (strength, clues): (Strength, &[Clue])) -> Option<Phrase> {
    let played = game.state.clues().len();
    let (name, last) = (words::strength(strength), clues.get(played.checked_sub(1)?)?);
    match game.state.phase() {
        Phase::Guessing if played + 1 == clues.len() => Some(t!("race-last-try", name)),
        Phase::Guessing => Some(t!("race-try", name, clue = clue(last.answer))),
        Phase::Won => Some(t!("race-won", name)),
        Phase::OutOfTries => Some(t!("race-lost", name)),
        _ => None,
    }
}
