//! The guided first match. The code lies open, three set guesses show what the numbers mean, and
//! the player finishes alone.

use code_breaker_core::{Code, Event, Match, Move, Piece, Refusal, Rules};

use super::little_lock;
use crate::{features::Kind, play::Game};

const CODE: &str = "123";
/// One in its place, one in another, and a repeated piece that scores once.
const GUESSES: [&str; 3] = ["145", "462", "333"];

fn code(digits: &str) -> Code {
    digits.parse().expect("the lesson's rows are valid")
}

pub fn round() -> Match {
    let rules = Rules::new(CODE.len(), 6, true, 6).expect("the lesson's board is valid");
    Match::new(rules, code(CODE)).expect("the lesson's code fits its board")
}

/// Whether a saved part of the lesson is on that part's board. Any other match is.
pub fn is_as_set(game: &Game) -> bool {
    let set = match game.kind {
        Kind::Guide { explaining } => {
            let can_explain = (1..=GUESSES.len()).contains(&game.round.clues().len());
            Some(round()).filter(|_| can_explain || !explaining)
        }
        Kind::LittleLock(index) => little_lock::round(index),
        _ => return true,
    };
    let hidden = |round: &Match| (round.rules(), round.secret_code());
    set.is_some_and(|set| hidden(&set) == hidden(&game.round))
}

/// The guess that the lesson asks for now, if it still asks for one.
pub fn set_guess(round: &Match) -> Option<Code> {
    GUESSES.get(round.clues().len()).filter(|_| !round.is_over()).map(|digits| code(digits))
}

/// The piece to place next for the set guess.
pub fn next_piece(round: &Match) -> Option<Piece> {
    Some(set_guess(round)?.pieces()[round.draft().target()?])
}

/// Refuses, as `NotNow`, a piece that strays from the set guess.
pub fn apply(game: &mut Game, played: Move) -> Result<Event, Refusal> {
    let round = &mut game.round;
    let Some(asked) = set_guess(round) else { return round.apply(played) };
    let mut tried = round.clone();
    let event = tried.apply(played)?;
    let mut slots = tried.draft().slots().iter().zip(asked.pieces());
    if matches!(event, Event::Pinned { .. })
        || slots.any(|(slot, &wanted)| slot.is_some_and(|piece| piece != wanted))
    {
        return Err(Refusal::NotNow);
    }
    *round = tried;
    game.kind = Kind::Guide { explaining: matches!(event, Event::Scored(_)) };
    Ok(event)
}

/// Ends the explanation of the last answer.
pub fn go_on(game: &mut Game) {
    game.kind = Kind::Guide { explaining: false };
}

/// For each piece of a guess, the slot of the code that answers for it.
pub fn partners(code: Code, guess: Code) -> Vec<Option<usize>> {
    let (code, guess) = (code.pieces(), guess.pieces());
    let mut partners: Vec<Option<usize>> =
        (0..guess.len()).map(|slot| (code[slot] == guess[slot]).then_some(slot)).collect();
    for slot in 0..guess.len() {
        let free = (0..code.len())
            .find(|&other| code[other] == guess[slot] && !partners.contains(&Some(other)));
        partners[slot] = partners[slot].or(free);
    }
    partners
}
