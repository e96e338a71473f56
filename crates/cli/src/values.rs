//! The values of options. clap names the option and the value, so an error only says what works.

use code_breaker_core::{Grade, Level, Rules, Shape, ShapeError, Strategy, Twist};
use code_breaker_print::{Paper, PuzzleKind};

/// A printed board has as many rows as a level. The solver plays to the end, however many it has.
pub fn board(text: &str) -> Result<Rules, String> {
    let shape: Shape = text.parse().map_err(|error: ShapeError| error.to_string())?;
    let rules = shape.rules(Level::default().rules().tries());
    rules.map_err(|error| format!("{error}; 4x7 and 4x7-distinct are boards"))
}

pub fn strategy(text: &str) -> Result<Strategy, &'static str> {
    match keyword(text).as_str() {
        "knuth" => Ok(Strategy::Knuth),
        "mostparts" => Ok(Strategy::MostParts),
        "entropy" => Ok(Strategy::Entropy),
        "optimal" => Ok(Strategy::Optimal),
        "best" => Ok(Strategy::Best),
        _ => Err("use knuth, most-parts, entropy, optimal or best"),
    }
}

pub fn hint_strategy(text: &str) -> Result<Strategy, &'static str> {
    let is_for_hints = |strategy: &Strategy| matches!(strategy, Strategy::Best | Strategy::Optimal);
    strategy(text).ok().filter(is_for_hints).ok_or("use best or optimal")
}

/// A longer address would make the code too fine to scan from paper.
pub fn site(text: &str) -> Result<String, &'static str> {
    let site = text.trim().split(['?', '#']).next().unwrap_or_default();
    let is_web = site.split_once("://").is_some_and(|(scheme, rest)| {
        matches!(&*scheme.to_ascii_lowercase(), "http" | "https") && !rest.is_empty()
    });
    match is_web && site.len() <= 150 && !site.contains(char::is_whitespace) {
        true => Ok(site.into()),
        false => Err("use an address of up to 150 characters, as in https://example.org/game/"),
    }
}

pub fn paper(text: &str) -> Result<Paper, &'static str> {
    match keyword(text).as_str() {
        "a4" => Ok(Paper::A4),
        "letter" => Ok(Paper::Letter),
        _ => Err("use a4 or letter"),
    }
}

pub fn grade(text: &str) -> Result<Grade, &'static str> {
    text.trim().parse().ok().and_then(Grade::new).ok_or("use 1, 2, 3 or 4")
}

pub fn twist(text: &str) -> Result<PuzzleKind, &'static str> {
    let word = keyword(text);
    let twist = Twist::ALL.into_iter().find(|it| it.name() == word).map(PuzzleKind::Twisted);
    let mixed = (word == "mixed").then_some(PuzzleKind::Mixed);
    twist.or(mixed).ok_or("use rusted, total, covered, liar or mixed")
}

pub fn seed(text: &str) -> Result<u64, String> {
    text.trim().parse().map_err(|_| format!("use a whole number from 0 to {}", u64::MAX))
}

pub fn amount(text: &str) -> Result<u16, &'static str> {
    text.trim().parse().ok().filter(|&amount| amount > 0).ok_or("use 1 to 65535")
}

/// Without its case, and whatever stands between its words.
fn keyword(text: &str) -> String {
    text.trim().replace(['-', '_', ' '], "").to_ascii_lowercase()
}
