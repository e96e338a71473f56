//! A past match under review, and the same played again from one of its rows.

use code_breaker_core::{Code, Match, journey::Lock};
use code_breaker_messages::Argument;

use super::critique::is_given;
use crate::features::{journey::lock::AtLock, prelude::*};

/// How many seeds are tried for a shifty match whose own was not saved.
const SEEDS_TRIED: u64 = 64;

/// Rebuilt from the history, and only looked at.
pub struct Past;

impl Mode for Past {
    fn describe(&self, game: &Game) -> Description {
        Description::new(ModeId::Past, Words::OF_LEVEL, game)
    }
}

/// With the vault's last lock that it was played at, and leads back to.
pub struct Retry(pub Option<Lock>);

pub fn start_retry(context: &Context) -> Start {
    let again = |reviewing: &Reviewing| {
        let game = &reviewing.game;
        let kind = match game.kind() {
            Kind::Lock(lock) | Kind::LockRetry(lock) => Kind::LockRetry(lock),
            _ => Kind::Retry,
        };
        let row = reviewing.row().filter(|&row| !is_given(game, row))?;
        let hinted_tries = Vec::from_iter(game.hinted_tries.iter().copied().filter(|&it| it < row));
        let again = Game::new(kind, game.level, rewound(reviewing)?);
        Some(Game { style: game.style, helped: !hinted_tries.is_empty(), hinted_tries, ..again })
    };
    context.review.and_then(again).into()
}

/// The match just before the try on show.
fn rewound(reviewing: &Reviewing) -> Option<Match> {
    let (state, rules) = (&reviewing.game.state, reviewing.game.state.rules());
    let before = &state.clues()[..reviewing.row()?];
    let replay = |start: Match| {
        let guesses = before.iter().map(|clue| clue.guess).collect::<Vec<Code>>();
        let replayed = start.with_strictness(state.is_strict()).after(guesses).ok()?;
        (replayed.clues() == before).then_some(replayed)
    };
    let seeds =
        reviewing.shifty_seed.into_iter().chain(0..SEEDS_TRIED).filter(|_| reviewing.is_shifty);
    let fixed = Match::new(rules, state.revealed_code()?).ok();
    seeds.map(|seed| Match::shifty(rules, seed)).chain(fixed).find_map(replay)
}

impl Mode for Retry {
    fn describe(&self, game: &Game) -> Description {
        let name = if self.0.is_some() { "name-lock-replay" } else { "name-replay" };
        let words = Words { name, shared: name, ..Words::OF_LEVEL };
        let replay = Description {
            codemakers: &[Codemaker::Given, Codemaker::Shifty],
            rival: game.shifty_seed().and(Some(Character::Shifty)),
            ..Description::new(ModeId::Retry, words, game)
        };
        self.0.map_or(replay, |lock| Description {
            family: ModeId::Lock,
            next: Setup::Lock(lock),
            offer: ("try-again", Action::Again),
            words: Words { new_match: "try-again", ..words },
            ..replay
        })
    }

    /// The review has shown it.
    fn starts_seen(&self) -> bool {
        true
    }

    fn arguments(&self, game: &Game) -> Vec<(&'static str, Argument)> {
        self.0.map(|lock| AtLock(lock).arguments(game)).unwrap_or_default()
    }
}
