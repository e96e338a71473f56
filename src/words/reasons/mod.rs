//! The coach's reasons, one sentence each.

mod counting;
mod facts;
mod phrases;
mod supposing;
#[cfg(test)]
mod tests;
mod tries;

use code_breaker_core::{Clue, Match, Reason, Rules, Step};

use super::peg;

/// The longest sentence that suits a phone.
const MAX_WIDTH: usize = 160;

/// A step in the colours that the board shows.
pub fn for_board(reasoning: &Step, round: &Match, classic_pegs: bool) -> String {
    let sentence = step(reasoning, round.rules(), round.clues());
    if classic_pegs { sentence.replace("yellow", "white") } else { sentence }
}

/// What a step shows and why, as in "Try 2 scored nothing, so X and Y are out."
fn step(step: &Step, rules: Rules, clues: &[Clue]) -> String {
    let in_full = format!("with {}, ", facts::premises(&step.given));
    let premises = match step.given.is_empty() {
        true => &[""][..],
        false => &[&in_full, "with what we know, ", ""],
    };
    let wordings = match &step.reason {
        Reason::Suppose { supposed, then, clash } => {
            supposing::arguments(&step.given, *supposed, then, *clash, clues).unwrap_or_default()
        }
        _ => Vec::from_iter(
            premises.iter().filter_map(|with| counting::argument(with, step, rules, clues)),
        ),
    };
    // The fullest wording that fits, or else the shortest.
    let best =
        wordings.iter().map(|words| sentence(words)).min_by_key(|it| width(it).max(MAX_WIDTH));
    best.unwrap_or_else(|| sentence(&facts::conclusion(&step.facts)))
}

fn sentence(words: &str) -> String {
    let mut letters = words.chars();
    letters
        .next()
        .map(|first| first.to_ascii_uppercase())
        .into_iter()
        .chain(letters)
        .chain(['.'])
        .collect()
}

/// A peg takes the room of two letters.
fn width(text: &str) -> usize {
    text.chars().map(|letter| if letter >= '\u{E000}' { 2 } else { 1 }).sum()
}
