//! Lines of the narration. Scripts rely on the wording of those in `docs/interfaces.md`.

use code_breaker_core::{Answer, Code, Event, Phase, Piece, ShownAnswer, ShownClue};
use code_breaker_messages::Language;

use super::{
    Phrase, about, commas, dial_value,
    matches::{keys, turn_within},
    message, piece, roles, rule_in, seen, sentences, series, slot_in, slot_with_content, t, truth,
};
use crate::prelude::*;

/// A title or a label, which has no stop of its own.
pub fn label(label: Phrase) -> Phrase {
    t!("spoken-label", label)
}

/// A name with its value, or with what it does.
pub fn pair(name: Phrase, value: Phrase) -> Phrase {
    t!("spoken-pair", name, value)
}

pub fn answer(answer: Answer) -> Phrase {
    t!("spoken-answer", exact = answer.exact, misplaced = answer.misplaced)
}

/// As much of an answer as can be read.
pub fn shown_answer(shown: ShownAnswer) -> Phrase {
    match shown {
        ShownAnswer::Whole(whole) => answer(whole),
        ShownAnswer::Rusted(exact) => t!("spoken-rusted", exact),
        ShownAnswer::Total(total) => t!("spoken-total", total),
    }
}

/// A played row, counted from 0.
pub fn row(game: &Game, row: usize) -> Phrase {
    let (state, clue) = (&game.state, game.state.shown().rows[row]);
    let guess = t!(
        "spoken-row",
        row = row + 1,
        allowed = state.rules().tries(),
        pegs = pieces(clue, game.style)
    );
    super::aloud(&sentences([guess, shown_answer(clue.answer())]))
}

fn pieces(clue: ShownClue, style: PieceStyle) -> Phrase {
    commas(clue.pieces().map(|it| seen(it, style)))
}

/// A row that is on no board.
pub fn clue(clue: ShownClue, style: PieceStyle) -> Phrase {
    let guess = t!("spoken-guess", pegs = pieces(clue, style));
    super::aloud(&sentences([guess, shown_answer(clue.answer())]))
}

pub fn possible(count: usize) -> Phrase {
    // Scripts read its English, whose digits are never grouped.
    let line = t!("spoken-possible", count);
    Phrase::build(|it| match it {
        Language::ENGLISH => line.english().replace(',', ""),
        _ => line.to_string(),
    })
}

pub fn introduction(game: &Game) -> Vec<Phrase> {
    let state = &game.state;
    let mut lines = vec![about(game, game.description().words.introduction)];
    lines.extend(game.has_one_solution().then(|| t!("puzzle-rules")));
    lines.extend(game.twists().into_iter().map(|twist| rule_in(game, twist)));
    lines.extend(
        game.description().words.prompt.filter(|_| !state.is_over()).map(|it| about(game, it)),
    );
    lines.extend(super::third_star(game).filter(|_| !state.is_over()));
    lines.extend(
        series::round(game)
            .zip(roles(game))
            .map(|(number, roles)| sentences([label(number), roles])),
    );
    lines.extend(
        game.open_code().filter(|_| !state.is_over()).map(|code| example(code, None, game.style)),
    );
    let keys = keys(state.rules().piece_count());
    match state.phase() {
        Phase::Hiding => lines.push(t!("spoken-keys-hiding", keys)),
        Phase::Guessing if game.is_guessing() => {
            let pieces = commas(state.rules().pieces().map(|it| piece(it, game.style)));
            lines.push(t!("spoken-keys-guessing", keys, pieces));
        }
        _ => {}
    }
    lines
}

/// Where a match stands, apart from its played rows.
pub fn status(game: &Game) -> Vec<Phrase> {
    let state = &game.state;
    let pegs = state.revealed_code().map(|code| game.style.pegs(code)).unwrap_or_default();
    let ending = match state.phase() {
        Phase::Won if game.has_given_rows() => t!("result-solved"),
        Phase::OutOfTries if game.is_answered_by_hand() => t!("spoken-computer-lost"),
        _ if game.needs_side_page() => return Vec::new(),

        Phase::Won => t!("spoken-won", tries = state.clues().len()),
        Phase::OutOfTries => t!("spoken-lost", pegs),
        Phase::GaveUp => t!("spoken-gave-up", pegs),
        Phase::HandOver => return vec![message(game.description().words.hidden)],
        _ => return [draft(game)].into_iter().chain(game.mode().guidance(game)).collect(),
    };
    [
        Some(ending),
        game.mode().guidance(game).filter(|_| state.phase() == Phase::Won),
        game.mode().remark(game),
        series::round_result(game),
        series::totals(game),
        series::lead(game),
    ]
    .into_iter()
    .flatten()
    .chain((0..state.clues().len()).filter_map(|row| truth(game, row)))
    .collect()
}

pub fn shortcut(event: Event, game: &Game) -> Phrase {
    let done = match event {
        Event::Lifted(slot) => return t!("spoken-lifted", slot = slot + 1),
        Event::Pinned { slot, pinned } => return t!("spoken-pinned", slot = slot + 1, pinned),
        Event::Copied { row } => t!("spoken-copied", row = row + 1),
        Event::Swapped(..) => t!("spoken-swapped"),
        Event::Entered => t!("spoken-placed"),
        _ => t!("spoken-filled"),
    };
    sentences([done, slots(game)])
}

pub fn slots(game: &Game) -> Phrase {
    sentences((0..game.state.rules().positions()).map(|index| slot_in(game, index)))
}

fn draft(game: &Game) -> Phrase {
    let state = &game.state;
    let now = t!("spoken-now", turn = turn_within(game));
    if state.draft().slots().iter().any(Option::is_some) {
        sentences([now, slots(game)])
    } else {
        now
    }
}

pub fn placed(index: usize, piece: Piece, hiding: bool, style: PieceStyle) -> Phrase {
    slot_with_content(index, Some(piece), hiding, style)
}

pub fn cleared(index: usize) -> Phrase {
    t!("spoken-cleared", slot = index + 1)
}

pub fn picked(index: Option<usize>) -> Phrase {
    match index {
        Some(index) => t!("spoken-picked", slot = index + 1),
        None => t!("spoken-none-picked"),
    }
}

pub fn dial(dial: Dial, value: u8) -> Phrase {
    t!("spoken-dial", name = super::dial(dial).name, value = dial_value(dial, value))
}

pub fn theme(theme: ThemeName) -> Phrase {
    match theme {
        ThemeName::Dark => t!("spoken-theme-dark"),
        ThemeName::Light => t!("spoken-theme-light"),
        ThemeName::HighContrast => t!("spoken-theme-high-contrast"),
    }
}

pub fn example(code: Code, scored: Option<Answer>, style: PieceStyle) -> Phrase {
    let pegs = style.pegs(code);
    super::aloud(&match scored {
        Some(scored) => sentences([t!("spoken-guess", pegs), answer(scored)]),
        None => t!("spoken-code", pegs),
    })
}

pub fn back_at_the_board(game: &Game) -> Phrase {
    t!("spoken-back", turn = turn_within(game))
}

pub fn figures(figures: &[(Phrase, Phrase)]) -> Phrase {
    sentences(figures.iter().cloned().map(|(value, name)| pair(name, value)))
}

pub fn row_of(player: &Phrase, row: usize, clue: ShownClue, style: PieceStyle) -> Phrase {
    let tried =
        t!("spoken-friend-row", player = player.clone(), row = row + 1, pegs = pieces(clue, style));
    super::aloud(&sentences([tried, shown_answer(clue.answer())]))
}
