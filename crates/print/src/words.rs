//! The messages of the sheets that take some choosing. The sentences are in `assets/locales`.

use code_breaker_core::{Level, Rules};
use code_breaker_messages::{GAME_NAME, Phrase, t};

use crate::{PuzzleKind, marks::Count};

/// What a sheet is for: its level or its board, and the kind of its puzzles.
pub fn heading(rules: Rules, puzzles: Option<PuzzleKind>) -> String {
    let board = match Level::ALL.into_iter().find(|level| level.rules() == rules) {
        Some(level) => t!("level", level = level.to_string()),
        None => t!("print-board", positions = rules.positions(), pieces = rules.piece_count()),
    };
    puzzles.map_or(board.clone(), |it| t!("print-graded", board, grade = it.name())).to_string()
}

impl PuzzleKind {
    /// In the current language.
    pub fn name(self) -> Phrase {
        match self {
            Self::Graded(grade) => t!("grade", grade = grade.number()),
            Self::Twisted(twist) => t!("twist-name", twist = twist.name()),
            Self::Mixed => t!("print-mixed"),
        }
    }
}

pub fn file_title(heading: &str) -> Phrase {
    let heading: String = heading.chars().filter(|next| !next.is_control()).take(200).collect();
    if heading.is_empty() { Phrase::fixed(GAME_NAME) } else { t!("print-file-title", heading) }
}

pub fn meaning(count: Count) -> Phrase {
    match count {
        Count::Exact => t!("print-exact"),
        Count::Misplaced => t!("print-misplaced"),
    }
}

pub fn player(index: usize) -> Phrase {
    if index == 0 { t!("print-first-player") } else { t!("print-second-player") }
}

/// Rounds count from 0.
pub fn round(index: usize) -> Phrase {
    t!("round", round = index + 1)
}

pub fn roles(hider: usize) -> Phrase {
    t!("print-roles", hider = player(hider), guesser = player(1 - hider))
}
