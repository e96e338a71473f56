//! A lock of the Journey: a riddle, or the match with a twist that ends a vault.

use code_breaker_core::{
    Clue, Match, Phase, Strength,
    journey::{Contents, Lock, Twist},
};

use crate::{
    features::{Kind, Mode, Setup, puzzles::mode as puzzle},
    play::{Context, Game, Start, description::*},
};

pub fn start(lock: Lock, context: &Context) -> Start {
    let round = match lock.contents() {
        Contents::Riddle(riddle) => puzzle::round_of(riddle.rules, riddle.solution, &riddle.clues),
        Contents::Finale(rules, Twist::Shifty) => Match::shifty(*rules, context.seed),
        Contents::Finale(rules, twist) => {
            Match::seeded(*rules, context.seed).with_strictness(*twist == Twist::Strict)
        }
    };
    Start::Match(Game::new(Kind::Lock(lock), None, round))
}

impl Setup {
    pub fn after(lock: Lock) -> Option<Self> {
        lock.next().map(Self::Lock)
    }
}

impl Game {
    pub fn lock(&self) -> Option<Lock> {
        if let Kind::Lock(lock) = self.kind { Some(lock) } else { None }
    }

    /// The lock that it is, or replays.
    pub fn of_lock(&self) -> Option<Lock> {
        if let Kind::Lock(lock) | Kind::LockRetry(lock) = self.kind { Some(lock) } else { None }
    }

    /// A past match, as the lock that it was played at.
    pub fn at_lock(self, lock: Lock) -> Self {
        Self { kind: Kind::Lock(lock), ..self }
    }

    /// The computer that races the player, and its tries at a code of its own.
    pub fn race(&self) -> Option<(Strength, &'static [Clue])> {
        match twist(self.lock()?)? {
            Twist::Race { strength, clues, .. } => Some((*strength, clues)),
            _ => None,
        }
    }
}

fn twist(lock: Lock) -> Option<&'static Twist> {
    if let Contents::Finale(_, twist) = lock.contents() { Some(twist) } else { None }
}

pub fn rival(lock: Lock) -> Option<Character> {
    match twist(lock)? {
        Twist::Race { strength, .. } => Some(Character::Computer(*strength)),
        Twist::Shifty => Some(Character::Shifty),
        Twist::Strict | Twist::FewTries => None,
    }
}

pub fn describe(game: &Game, lock: Lock) -> Description {
    let (twist, again) = (twist(lock), Setup::Lock(lock));
    let offer = match game.round.phase() {
        Phase::OutOfTries | Phase::GaveUp => {
            Offer { label: "try-again", leads_to: Then::Start(again) }
        }
        _ if twist.is_some() => Offer { label: "to-the-map", leads_to: Then::Map },
        _ => Offer { label: "next-lock", leads_to: Then::Again },
    };
    Description {
        mode: Mode::Lock,
        guesser: Guesser::Person,
        codemakers: match twist {
            Some(Twist::Shifty) => &[Codemaker::Shifty],
            _ => &[Codemaker::Given],
        },
        rows: if twist.is_some() { Rows::Free } else { Rows::Given },
        rival: rival(lock),
        rounds: None,
        help: match twist {
            Some(_) => Help::All,
            None if lock == lock.vault().first() => Help::Shown,
            None => Help::OnRequest,
        },
        record: Record::Unlocks(lock),
        gives_stars: true,
        sets_level: false,
        keeps_untouched: false,
        reopens: while_unfinished,
        next: Setup::after(lock).unwrap_or(again),
        offer,
        words: Words {
            name: "name-lock",
            subtitle: "subtitle-rules",
            introduction: "introduction",
            shared: "name-lock",
            loses: if twist.is_some() { "loses-match" } else { "loses-puzzle" },
            new_match: "next-lock",
            prompt: match twist {
                Some(Twist::Race { .. }) => Some("prompt-race"),
                Some(_) if !game.round.clues().is_empty() => None,
                Some(Twist::Strict) => Some("prompt-strict"),
                Some(Twist::FewTries) => Some("prompt-few-tries"),
                Some(Twist::Shifty) => Some("prompt-shifty"),
                None => (lock.place() == 2).then_some("prompt-technique"),
            },
            tells_repeats: true,
            detail: Detail::Lock(lock),
        },
    }
}
