//! Lines of the narration. Scripts rely on the wording of those in `docs/interfaces.md`.

use code_breaker_core::{Answer, Code, Match, Phase, Piece};

use super::{
    lead, level, piece, roles, round_number, round_points, rules, slot, slot_with_content, totals,
    tries, turn,
};
use crate::{play::Game, settings::MAX_VOLUME};

pub const READY: &str = "Ready.";
pub const HIDDEN: &str = "The code is hidden. Hand over the device.";

fn pieces(code: Code) -> String {
    code.pieces().iter().map(|&it| piece(it)).collect::<Vec<_>>().join(", ")
}

fn answer(answer: Answer) -> String {
    format!("{} in the right place, {} in another position.", answer.exact, answer.misplaced)
}

/// A played row, counted from 0.
pub fn row(round: &Match, row: usize) -> String {
    let clue = round.clues()[row];
    format!(
        "Try {} of {}: {}. {}",
        row + 1,
        round.rules().tries(),
        pieces(clue.guess),
        answer(clue.answer)
    )
}

pub fn possible(count: usize) -> String {
    format!("Possible codes: {count}.")
}

pub fn introduction(game: &Game) -> String {
    let mut line = format!("{}: {}.", level(game.level), rules(game.round.rules()));
    if let (Some(round), Some(roles)) = (round_number(game), roles(game)) {
        line = format!("{line} {round}. {roles}");
    }
    line
}

/// Where a match stands, apart from its played rows.
pub fn standing(game: &Game) -> Vec<String> {
    let round = &game.round;
    let code = round.revealed_code().map(pieces).unwrap_or_default();
    let ending = match round.phase() {
        Phase::Won => format!("Cracked in {}!", tries(round.clues().len())),
        Phase::OutOfTries => format!("Out of tries. The code was {code}."),
        Phase::GaveUp => format!("You gave up. The code was {code}."),
        Phase::HandOver => return vec![HIDDEN.into()],
        _ => return vec![draft(round)],
    };
    let series = game.series();
    [Some(ending), round_points(game), series.map(totals), series.and_then(lead)]
        .into_iter()
        .flatten()
        .collect()
}

fn draft(round: &Match) -> String {
    let (slots, hiding) = (round.draft().slots(), round.phase() == Phase::Hiding);
    let mut line = format!("Now: {}.", turn(round).to_lowercase());
    if slots.iter().any(Option::is_some) {
        for (index, &content) in slots.iter().enumerate() {
            line = format!("{line} {}", slot_with_content(index, content, hiding));
        }
    }
    line
}

pub fn placed(index: usize, piece: Piece, hiding: bool) -> String {
    slot_with_content(index, Some(piece), hiding)
}

pub fn cleared(index: usize) -> String {
    format!("{} cleared.", slot(index))
}

pub fn picked(index: Option<usize>) -> String {
    index.map_or("No slot picked.".into(), |index| format!("{} picked.", slot(index)))
}

pub fn volume(level: u8) -> String {
    format!("Volume {level} of {MAX_VOLUME}.")
}

pub fn example(pegs: Code, scored: Option<Answer>) -> String {
    match scored {
        Some(scored) => format!("Guess: {}. {}", pieces(pegs), answer(scored)),
        None => format!("Code: {}.", pieces(pegs)),
    }
}

/// Ends a title or a label as a sentence.
pub fn sentence(text: &str) -> String {
    if text.ends_with(['.', '?', '!', ':']) { text.into() } else { format!("{text}.") }
}

pub fn back_at_the_board(round: &Match) -> String {
    format!("Back at the board: {}.", turn(round).to_lowercase())
}
