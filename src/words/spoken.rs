//! Lines of the narration. Scripts rely on the wording of those in `docs/interfaces.md`.

use code_breaker_core::{Answer, Code, Event, Match, Phase, Piece};

use super::{
    SWAP_WITH, about, card, dial_value, guide, keys, lead, modes, piece, roles, round_number,
    round_points, slot, slot_in, slot_with_content, theme as theme_name, totals, tries, turn,
};
use crate::{
    modes::{Game, lesson},
    settings::Dial,
    theme::ThemeName,
};

pub const READY: &str = "Ready.";
pub const MENU_KEYS: &str = "Tab or the arrows move, and Enter presses.";
pub const HIDDEN: &str = "The code is hidden. Hand over the device.";

fn pieces(code: Code) -> String {
    super::aloud(&super::pegs(code))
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

pub fn introduction(game: &Game) -> Vec<String> {
    let round = &game.round;
    let mut lines = vec![about(game, game.description().words.introduction)];
    lines.extend((game.has_given_rows()).then(|| modes::PUZZLE_RULES.into()));
    lines.extend(
        round_number(game).zip(roles(game)).map(|(number, roles)| format!("{number}. {roles}")),
    );
    lines.extend(game.open_code().filter(|_| !round.is_over()).map(|code| example(code, None)));
    let keys = format!("Keys {} place", keys(round.rules()));
    match round.phase() {
        Phase::Hiding => lines.push(format!("{keys} the pieces, and Enter hides the code.")),
        Phase::Guessing if game.is_guessing() => {
            let names: Vec<&str> = round.rules().pieces().map(piece).collect();
            lines.push(format!(
                "{keys} {}. Enter checks, R reads the board, H gives a hint, N takes notes, and Escape opens the menu.",
                names.join(", ")
            ));
        }
        _ => {}
    }
    lines
}

/// Where a match stands, apart from its played rows.
pub fn standing(game: &Game) -> Vec<String> {
    let round = &game.round;
    let code = round.revealed_code().map(pieces).unwrap_or_default();
    let ending = match round.phase() {
        Phase::Won if game.has_given_rows() => "Solved!".into(),
        Phase::OutOfTries if game.is_answered_by_hand() => "Out of tries. Your code held!".into(),
        _ if game.is_computers_turn() => return Vec::new(),
        Phase::HandOver if game.is_for_a_friend() => {
            return vec!["Your challenge is ready to send.".into()];
        }
        Phase::Won => format!("Cracked in {}!", tries(round.clues().len())),
        Phase::OutOfTries => format!("Out of tries. The code was {code}."),
        Phase::GaveUp => format!("You gave up. The code was {code}."),
        Phase::HandOver => return vec![HIDDEN.into()],
        _ => return [draft(game)].into_iter().chain(guidance(game)).collect(),
    };
    [
        Some(ending),
        guidance(game).filter(|_| round.phase() == Phase::Won),
        round_points(game),
        totals(game),
        lead(game),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// What the guided match explains or asks for now.
pub fn guidance(game: &Game) -> Option<String> {
    let round = &game.round;
    if !game.is_taught() {
        None
    } else if let Some(card) = card(game) {
        Some(format!("{} {}", sentence(card.title), card.lines.join(" ")))
    } else {
        Some(match lesson::set_guess(round) {
            Some(guess) => format!("Play {}, then check it.", pieces(guess)),
            None => guide::instruction(round).into(),
        })
    }
}

pub fn shortcut(event: Event, round: &Match) -> String {
    match event {
        Event::Lifted(index) => {
            format!(
                "{} lifted. {SWAP_WITH} With keys, use the arrows, then S, or Escape to cancel.",
                slot(index)
            )
        }
        Event::Pinned { slot: index, pinned } => {
            format!("{} {}.", slot(index), if pinned { "pinned" } else { "unpinned" })
        }
        Event::Copied { row } => format!("Copied try {}. {}", row + 1, slots(round)),
        Event::Swapped(..) => format!("Swapped. {}", slots(round)),
        Event::Entered => format!("Placed. {}", slots(round)),
        _ => format!("Filled. {}", slots(round)),
    }
}

fn slots(round: &Match) -> String {
    (0..round.rules().positions()).map(|index| slot_in(round, index)).collect::<Vec<_>>().join(" ")
}

fn draft(game: &Game) -> String {
    let round = &game.round;
    let line = format!("Now: {}.", turn(game).to_lowercase());
    if round.draft().slots().iter().any(Option::is_some) {
        format!("{line} {}", slots(round))
    } else {
        line
    }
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

pub fn dial(dial: Dial, value: u8) -> String {
    format!("{} {}.", super::dial(dial).name, dial_value(dial, value))
}

pub fn theme(theme: ThemeName) -> String {
    format!("{} theme.", theme_name(theme))
}

pub fn example(pegs: Code, scored: Option<Answer>) -> String {
    match scored {
        Some(scored) => format!("Guess: {}. {}", pieces(pegs), answer(scored)),
        None => format!("Code: {}.", pieces(pegs)),
    }
}

/// Ends a title or a label as a sentence.
pub fn sentence(text: &str) -> String {
    if text.ends_with(['.', '?', '!', ':', '…']) { text.into() } else { format!("{text}.") }
}

pub fn back_at_the_board(game: &Game) -> String {
    format!("Back at the board: {}.", turn(game).to_lowercase())
}

pub fn figures(figures: &[(String, &str)]) -> String {
    figures.iter().map(|(value, name)| format!("{name}: {value}.")).collect::<Vec<_>>().join(" ")
}
