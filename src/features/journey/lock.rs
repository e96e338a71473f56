//! A lock of the Journey: a riddle, or the match under some condition that ends most vaults.

use code_breaker_core::{
    Clue, Match, Phase, Strength,
    journey::{Condition, Contents, Lock, Topic, Vault},
};
use code_breaker_history::{Entry, Played, Secret};
use code_breaker_messages::Argument;

use super::{JourneyAction, pages::skip_button, prize, wording};
use crate::features::prelude::*;

pub struct AtLock(pub Lock);

pub fn start(lock: Lock, context: &Context) -> Start {
    let state = match *lock.contents() {
        Contents::Riddle(ref puzzle) => Some(Match::of_puzzle(puzzle)),
        Contents::Finale(rules, ref condition) => {
            let plain = Match::seeded(rules, context.seed);
            match *condition {
                Condition::Twisted(twist) => plain.with_twist(twist, context.seed).ok(),
                Condition::Shifty => Some(Match::shifty(rules, context.seed)),
                _ => Some(plain.with_strictness(*condition == Condition::Strict)),
            }
        }
    };
    state.map(|state| Game::new(Kind::Lock(lock), None, state)).into()
}

/// `None` for a riddle.
fn condition(lock: Lock) -> Option<&'static Condition> {
    if let Contents::Finale(_, condition) = lock.contents() { Some(condition) } else { None }
}

pub fn is_last(lock: Lock) -> bool {
    lock == lock.vault().finale()
}

pub fn rival(lock: Lock) -> Option<Character> {
    match condition(lock)? {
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
    if let Condition::Race { strength, clues, .. } = condition(lock)? {
        Some((*strength, clues))
    } else {
        None
    }
}

/// With no stars, the lock is skipped.
pub fn entry(lock: Lock, stars: u8, history: &History) -> Option<Entry> {
    (Some(stars) > history.progress().stars(lock)).then_some(Entry::Lock(lock, stars))
}

impl AtLock {
    /// Whether it was begun when the lock held another riddle. It gives nothing of the new one away.
    fn is_outdated(&self, game: &Game) -> bool {
        matches!(self.0.contents(), Contents::Riddle(puzzle)
            if !game.state.shown().rows.starts_with(&puzzle.shown().rows))
    }
}

impl Mode for AtLock {
    fn describe(&self, game: &Game) -> Description {
        let (lock, condition, phase) = (self.0, condition(self.0), game.state.phase());
        let (vault, is_match) = (lock.vault(), condition.is_some());
        let has_technique = |vault: &Vault| matches!(vault.topic(), Topic::Technique(_));
        let words = Words {
            subtitle: "subtitle-rules",
            introduction: "introduction-lock",
            loses: if is_match { "loses-match" } else { "loses-puzzle" },
            new_match: "next-lock",
            // The board itself gives a twist's rule.
            prompt: match condition {
                Some(Condition::Race { .. }) => Some("prompt-race"),
                Some(_) if !game.state.clues().is_empty() => None,
                Some(Condition::Twisted(_)) => None,
                Some(Condition::Strict) => Some("prompt-strict"),
                Some(Condition::FewTries) => Some("prompt-few-tries"),
                Some(Condition::Shifty) => Some("prompt-shifty"),
                None => (lock.place() == 2 && has_technique(&vault)).then_some("prompt-technique"),
            },
            ..Words::named("name-lock")
        };
        Description {
            codemakers: match condition {
                Some(Condition::Shifty) => &[Codemaker::Shifty],
                _ => &[Codemaker::Given],
            },
            given: if is_match { GivenRows::None } else { GivenRows::OneFits },
            rival: rival(lock),
            // Until the player has been warned and takes it, no setting costs a star.
            help: match is_match {
                true if game.helped || game.state.is_over() => Help::Automatic,
                // A mixture has no new rule to show.
                false if lock == vault.first() && vault.topic() != Topic::Mixture => Help::Shown,
                _ => Help::OnRequest,
            },
            // The history would replay a twisted match as a plain one.
            listed: (is_match && !game.was_seen && !game.state.is_twisted())
                .then_some(Played::Finale(lock)),
            // A riddle may need every technique, once the last of them has been shown.
            has_short_cuts: is_match
                || Vault::all().filter(has_technique).all(|it| lock > it.first()),
            gives_stars: true,
            // Otherwise a lock that was given up would never open.
            always_gives_a_star: true,
            reopens: while_unfinished,
            next: Setup::Lock(lock.next().unwrap_or(lock)),
            offer: match phase {
                Phase::OutOfTries | Phase::GaveUp => ("try-again", Setup::Lock(lock).into()),
                _ if lock.next().is_none() => ("step-inside", JourneyAction::Ending.into()),
                _ if is_last(lock) => ("to-the-map", Panel::Journey.into()),
                _ => ("next-lock", Action::Again),
            },
            ..Description::new(ModeId::Lock, words, game)
        }
    }

    fn secret(&self, game: &Game) -> Option<Secret> {
        (condition(self.0).is_none() && !self.is_outdated(game)).then_some(Secret::Lock(self.0))
    }

    fn entry_for_stars(&self, game: &Game, stars: u8, history: &History) -> Option<Entry> {
        let entry = entry(self.0, stars, history)?;
        Some(if self.is_outdated(game) { Entry::OldLock(self.0, stars) } else { entry })
    }

    fn query(&self, game: &Game) -> Option<String> {
        (!self.is_outdated(game)).then(|| format!("journey={}", self.0.number()))
    }

    fn menu(&self, game: &Game) -> Vec<Button> {
        if game.state.is_over() {
            let again = Button::new(t!("try-again"), Setup::Lock(self.0)).lead(Icon::Again);
            return vec![again, send_button(t!("share"))];
        }
        let skip = skip_button(self.0).lead(Icon::Forward);
        [skip].into_iter().chain(condition(self.0).map(|_| give_up_button())).collect()
    }

    fn offers(&self, game: &Game) -> (Button, Option<Button>) {
        let other = match is_last(self.0) {
            _ if game.outcome() == Some(Outcome::Loss) => skip_button(self.0),
            true => Button::new(t!("treasures"), Panel::Treasures).lead(Icon::Gem),
            false => Button::new(t!("to-the-map"), Panel::Journey).lead(Icon::Flag),
        };
        (game.offer_button(), Some(other))
    }

    /// The treasures are kept for the end of each vault.
    fn treasure(&self, game: &Game) -> Drawing {
        Drawing::Treasure(match is_last(self.0) {
            true => prize::of(self.0.vault()).0,
            false => Treasure::of_match(game.id),
        })
    }

    fn heading(&self) -> Option<(Phrase, Phrase)> {
        Some((wording::place(self.0.vault()), wording::lock(self.0)))
    }

    fn arguments(&self, game: &Game) -> Vec<(&'static str, Argument)> {
        let (vault, rival) = (self.0.vault(), race(self.0).map(|(it, _)| words::strength(it)));
        vec![
            ("number", self.0.place().into()),
            ("vault", vault.number().into()),
            ("place", wording::place(vault).into()),
            ("tip", wording::tip(vault).into()),
            ("allowed", game.state.rules().tries().into()),
            ("strength", rival.unwrap_or_default().into()),
        ]
    }

    fn remark(&self, game: &Game) -> Option<Phrase> {
        wording::race(game, race(self.0)?)
    }
}
