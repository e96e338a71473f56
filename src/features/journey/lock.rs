//! A lock of the Journey: a riddle, or the match with a twist that ends a vault.

use code_breaker_core::{
    Clue, Match, Phase, Strength,
    journey::{Condition, Contents, Lock, Vault},
};
use code_breaker_history::{Entry, Played, Secret};
use code_breaker_messages::Argument;

use super::{pages::skip_button, prize, wording};
use crate::features::prelude::*;

pub struct AtLock(pub Lock);

pub fn start(lock: Lock, context: &Context) -> Start {
    let state = match lock.contents() {
        Contents::Riddle(riddle) => Match::of_puzzle(&riddle.puzzle),
        &Contents::Finale(rules, Condition::Twisted(twist)) => {
            return Match::seeded(rules, context.seed)
                .with_twist(twist)
                .ok()
                .map(|state| Game::new(Kind::Lock(lock), None, state))
                .into();
        }
        Contents::Finale(rules, Condition::Shifty) => Match::shifty(*rules, context.seed),
        Contents::Finale(rules, twist) => {
            Match::seeded(*rules, context.seed).with_strictness(*twist == Condition::Strict)
        }
    };
    Start::Match(Game::new(Kind::Lock(lock), None, state))
}

fn twist(lock: Lock) -> Option<&'static Condition> {
    if let Contents::Finale(_, twist) = lock.contents() { Some(twist) } else { None }
}

pub fn rival(lock: Lock) -> Option<Character> {
    match twist(lock)? {
        Condition::Race { strength, .. } => Some(Character::Computer(*strength)),
        Condition::Shifty => Some(Character::Shifty),
        Condition::Strict | Condition::FewTries | Condition::Twisted(_) => None,
    }
}

pub fn lock_of(game: &Game) -> Option<Lock> {
    if let Kind::Lock(lock) = game.kind() { Some(lock) } else { None }
}

/// The computer that races the player, and its tries at a code of its own.
fn race(lock: Lock) -> Option<(Strength, &'static [Clue])> {
    if let Condition::Race { strength, clues, .. } = twist(lock)? {
        Some((*strength, clues))
    } else {
        None
    }
}

/// With no stars, the lock is skipped.
pub fn entry(lock: Lock, stars: u8, history: &History) -> Option<Entry> {
    (Some(stars) > history.progress().stars(lock)).then_some(Entry::Lock(lock, stars))
}

impl Mode for AtLock {
    fn describe(&self, game: &Game) -> Description {
        let (lock, twist, phase) = (self.0, twist(self.0), game.state.phase());
        let words = Words {
            subtitle: "subtitle-rules",
            loses: if twist.is_some() { "loses-match" } else { "loses-puzzle" },
            new_match: "next-lock",
            prompt: match twist {
                Some(Condition::Race { .. }) => Some("prompt-race"),
                Some(_) if !game.state.clues().is_empty() => None,
                Some(Condition::Twisted(_)) => None,
                Some(Condition::Strict) => Some("prompt-strict"),
                Some(Condition::FewTries) => Some("prompt-few-tries"),
                Some(Condition::Shifty) => Some("prompt-shifty"),
                None => (lock.place() == 2).then_some("prompt-technique"),
            },
            ..Words::named("name-lock")
        };
        Description {
            codemakers: match twist {
                Some(Condition::Shifty) => &[Codemaker::Shifty],
                _ => &[Codemaker::Given],
            },
            given: if twist.is_some() { GivenRows::None } else { GivenRows::OneFits },
            rival: rival(lock),
            help: match twist {
                Some(_) => Help::Automatic,
                None if lock == lock.vault().first() => Help::Shown,
                None => Help::OnRequest,
            },
            listed: (twist.is_some() && !game.was_seen).then_some(Played::Finale(lock)),
            // The last vault's riddles may need every technique, once its own has been shown.
            has_short_cuts: twist.is_some()
                || Vault::all().take(8).all(|vault| lock > vault.first()),
            gives_stars: true,
            // Otherwise a lock that was given up would never open.
            always_gives_a_star: true,
            reopens: while_unfinished,
            next: Setup::Lock(lock.next().unwrap_or(lock)),
            offer: match phase {
                Phase::OutOfTries | Phase::GaveUp => ("try-again", Setup::Lock(lock).into()),
                _ if twist.is_some() => ("to-the-map", Panel::Journey(None).into()),
                _ => ("next-lock", Action::Again),
            },
            ..Description::new(ModeId::Lock, words, game)
        }
    }

    fn secret(&self, _: &Game) -> Option<Secret> {
        twist(self.0).is_none().then(|| Secret::of_lock(self.0))
    }

    fn entry_for_win(&self, _: &Game) -> Option<Entry> {
        self.0.on_path().map(Entry::Solved)
    }

    fn entry_for_stars(&self, _: &Game, stars: u8, history: &History) -> Option<Entry> {
        entry(self.0, stars, history)
    }

    fn query(&self, _: &Game) -> Option<String> {
        Some(format!("journey={}", self.0.number()))
    }

    fn menu(&self, game: &Game) -> Vec<Button> {
        if game.state.is_over() {
            let again = Button::new(t!("try-again"), Setup::Lock(self.0)).lead(Icon::Again);
            return vec![again, send_button(t!("share"))];
        }
        let skip = skip_button(self.0).lead(Icon::Forward);
        [skip].into_iter().chain(game.is_judged().then(give_up_button)).collect()
    }

    fn offers(&self, game: &Game) -> (Button, Option<Button>) {
        let other = match twist(self.0) {
            _ if game.outcome() == Some(Outcome::Loss) => skip_button(self.0),
            Some(_) => Button::new(t!("treasures"), Panel::Treasures).lead(Icon::Gem),
            None => Button::new(t!("to-the-map"), Panel::Journey(None)).lead(Icon::Flag),
        };
        (game.offer_button(), Some(other))
    }

    /// The treasures are kept for the end of each vault.
    fn treasure(&self, _: &Game) -> Drawing {
        match self.0.vault() {
            vault if self.0 == vault.finale() => Drawing::Treasure(prize::of(vault).0),
            _ => Drawing::Emblem(Emblem::Key),
        }
    }

    fn arguments(&self, game: &Game) -> Vec<(&'static str, Argument)> {
        let (vault, rival) = (self.0.vault(), race(self.0).map(|(it, _)| words::strength(it)));
        vec![
            ("number", self.0.place().into()),
            ("vault", vault.number().into()),
            ("tip", wording::tip(vault).into()),
            ("allowed", game.state.rules().tries().into()),
            ("strength", rival.unwrap_or_default().into()),
        ]
    }

    fn remark(&self, game: &Game) -> Option<Phrase> {
        wording::race(game, race(self.0)?)
    }
}
