//! The Journey's vaults, locks and prizes, and its races.

use code_breaker_core::{
    Clue, Phase, Strength, Technique,
    journey::{Lock, Topic, Vault},
};
use code_breaker_history::Progress;

use super::prize;
use crate::{
    features::{coach, prelude::*},
    ui::words::clue,
};

pub fn most_stars(vault: Vault) -> usize {
    vault.lock_count() * usize::from(Stars::MOST)
}

pub fn technique(vault: Vault) -> Technique {
    if let Topic::Technique(technique) = vault.topic() { technique } else { Technique::EitherWay }
}

pub fn tip(vault: Vault) -> Phrase {
    coach::technique_tip(technique(vault))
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
    let (technique, stars) =
        (coach::technique_name(technique(vault)), progress.total(vault.locks()));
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

fn treasure_key(treasure: Treasure) -> &'static str {
    match treasure {
        Treasure::Ruby => "ruby",
        Treasure::Chalice => "chalice",
        Treasure::Pearl => "pearl",
        Treasure::Emerald => "emerald",
        Treasure::Chest => "chest",
        Treasure::Egg => "egg",
        Treasure::Diamond => "diamond",
        Treasure::Crown => "crown",
    }
}

pub fn treasure(treasure: Treasure) -> Phrase {
    t!("treasure", kind = treasure_key(treasure))
}

/// The treasure and what comes with it, as they read inside a sentence.
pub fn prize(vault: Vault) -> (Phrase, Phrase) {
    let (treasure, outfit) = prize::of(vault);
    (
        t!("the-treasure", kind = treasure_key(treasure)),
        t!("the-outfit", kind = words::outfit_key(outfit)),
    )
}

/// How the rival's latest try went. It plays after the player.
pub fn race(game: &Game, (strength, clues): (Strength, &[Clue])) -> Option<Phrase> {
    let played = game.state.clues().len();
    let (name, last) = (words::strength(strength), clues.get(played.checked_sub(1)?)?);
    match game.state.phase() {
        Phase::Guessing if played + 1 == clues.len() => Some(t!("race-last-try", name)),
        Phase::Guessing => Some(t!("race-try", name, clue = clue(last.answer))),
        Phase::OutOfTries => Some(t!("race-lost", name)),
        _ => None,
    }
}
