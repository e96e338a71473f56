mod exchanges;
mod format;
mod group;
mod names;

use code_breaker_core::{Challenge, Level};
use code_breaker_links::{Attempt, Dare, DareLink, Name, Reply};

fn challenge(code: &str) -> Challenge {
    Challenge::new(Level::Medium.rules(), false, code.parse().unwrap(), 7).unwrap()
}

fn rows(guesses: &str) -> Attempt {
    let guesses = guesses.split_whitespace().map(|guess| guess.parse().unwrap()).collect();
    Attempt { guesses, ..Attempt::default() }
}

/// Ana cracked 2526 in three.
fn dare() -> Dare {
    let attempt = Some(rows("1122 3456 2526"));
    Dare { attempt, ..Dare::new(challenge("2526"), 42, Name::new("Ana")) }
}

/// Ben took four, one from a hint, and sends 6113 back.
fn reply() -> DareLink {
    let attempt = Attempt { hinted: vec![2], helped: true, ..rows("1234 5566 2565 2526") };
    let next = Some(challenge("6113"));
    DareLink {
        dare: dare(),
        reply: Some(Reply { number: 9, name: Name::new("Ben"), attempt, next }),
    }
}
