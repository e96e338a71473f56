//! Notices about storage, start options and what comes from outside.

use code_breaker_core::{ChallengeError, RulesError, journey::Lock};
use code_breaker_links::LinkError;

use super::{Phrase, listed, t};
use crate::prelude::*;

const IN_A_BROWSER: bool = cfg!(target_arch = "wasm32");

pub fn text(notice: &Notice) -> Phrase {
    match notice {
        Notice::BadLink(problem) => t!("notice-bad-link", cause = bad_option(*problem)),
        Notice::BadChallenge(problem) => {
            t!("notice-bad-challenge", cause = bad_challenge(*problem))
        }
        Notice::ImpossibleBoard(problem) => {
            t!("notice-impossible-board", cause = bad_board(*problem))
        }
        Notice::TooLargeForATwist => {
            t!("notice-impossible-board", cause = bad_option(BadOption::TooLargeForATwist))
        }
        Notice::BadDare(problem, has_opened) => {
            t!("notice-bad-dare-link", cause = bad_dare(*problem), opened = *has_opened)
        }
        Notice::PlayedBefore => t!("notice-played-before"),
        Notice::LanguageNotLoaded => t!("notice-language-not-loaded"),
        Notice::OwnLink => t!("notice-own-link"),
        Notice::FutureDay => t!("notice-future-day"),
        Notice::Skipped => t!("notice-skipped"),
        Notice::NothingPasted => t!("notice-nothing-pasted"),
        Notice::TooManyToList { most } => t!("notice-too-many", most = *most),
        Notice::CannotSave(problem) => cannot_save(*problem),
        Notice::ChangedElsewhere => t!("notice-changed-elsewhere"),
        Notice::Damaged(damage) => t!("notice-damaged", lost = damaged(*damage)),
        Notice::ImpossibleRecord => t!("notice-impossible-record"),
        Notice::DamagedStore(name) => t!("notice-damaged-store", name = name.clone()),
        Notice::FileSaved(Ok(name)) if IN_A_BROWSER => t!("notice-downloaded", name = name.clone()),
        Notice::FileSaved(Ok(path)) => t!("notice-saved", path = path.clone()),
        Notice::FileSaved(Err(problem)) => t!("notice-not-saved", cause = file_problem(*problem)),
        Notice::FileSent(name) => t!("notice-file-sent", name = name.clone()),
        Notice::FileOffered(name) => t!("notice-file-offered", name = name.clone()),
        Notice::TooLongForALink => t!("notice-too-long-for-a-link"),
        Notice::FileUnreadable(problem) => t!("notice-not-read", cause = file_problem(*problem)),
        Notice::FileRefused(fault) => refused(fault),
        Notice::Imported => t!("notice-imported"),
        Notice::ImportNotStored { has_no_room: true } => t!("notice-import-no-room"),
        Notice::ImportNotStored { has_no_room: false } => t!("notice-import-not-stored"),
        Notice::ImportNotRead => t!("notice-import-not-read"),
        Notice::ExportNotRead => t!("notice-export-not-read"),
    }
}

fn refused(fault: &BadFile) -> Phrase {
    match *fault {
        BadFile::TooLarge { most_bytes } => {
            t!("refused-too-large", megabytes = most_bytes / 1_000_000)
        }
        BadFile::Empty => t!("refused-empty"),
        BadFile::NotASave => t!("refused-not-a-save"),
        BadFile::Newer => t!("refused-newer"),
        BadFile::Damaged { line } => t!("refused-damaged", line),
        BadFile::BreaksRules { line } => t!("refused-breaks-rules", line),
        BadFile::ImpossibleFigures => t!("refused-figures"),
        BadFile::Unplayable => t!("refused-unplayable"),
    }
}

fn cannot_save(problem: SaveProblem) -> Phrase {
    match problem {
        #[cfg(not(target_arch = "wasm32"))]
        SaveProblem::InUse => t!("cannot-save-in-use"),
        SaveProblem::Denied if IN_A_BROWSER => t!("cannot-save-browser"),
        SaveProblem::Denied => t!("cannot-save-folder"),
        SaveProblem::Full => t!("cannot-save-full"),
        SaveProblem::Unreadable => t!("cannot-save-unreadable"),
        SaveProblem::Newer => t!("cannot-save-newer"),
    }
}

fn file_problem(problem: FileProblem) -> Phrase {
    match problem {
        FileProblem::NotFound => t!("cause-not-found"),
        FileProblem::Denied if IN_A_BROWSER => t!("cause-download-refused"),
        FileProblem::Denied => t!("cause-denied"),
        FileProblem::Full => t!("cause-full"),
        FileProblem::NotAFile => t!("cause-not-a-file"),
        FileProblem::Other => t!("cause-other"),
    }
}

pub fn bad_option(problem: BadOption) -> Phrase {
    match problem {
        BadOption::Level => t!("cause-level"),
        BadOption::Players => t!("cause-players"),
        BadOption::Seed => t!("cause-seed"),
        BadOption::Day(name) => t!("cause-day", name),
        BadOption::Grade => t!("cause-grade"),
        BadOption::Puzzle => t!("cause-puzzle"),
        BadOption::Journey => t!("cause-journey", most = Lock::COUNT),
        BadOption::Shape => t!("cause-shape"),
        BadOption::Tries => t!("cause-tries"),
        BadOption::Clues(problem) => bad_clues(problem),
        BadOption::DigitsAlone => t!("cause-digits"),
        BadOption::TooLargeForATwist => {
            t!("cause-twist", most = Level::Medium.rules().code_count())
        }
        BadOption::SeveralModes => t!("cause-several-modes"),
        BadOption::Switch(option) => t!("cause-switch", option),
        BadOption::Board(problem) => bad_board(problem),
        BadOption::Challenge(problem) => bad_challenge(problem),
    }
}

/// The numbers are given as text, because a link may hold one too large for Fluent's.
fn bad_board(problem: RulesError) -> Phrase {
    match problem {
        RulesError::Positions(given) => t!("cause-board-positions", given = given.to_string()),
        RulesError::Pieces(given) => t!("cause-board-pieces", given = given.to_string()),
        RulesError::Tries(given) => t!("cause-board-tries", given = given.to_string()),
        RulesError::TooFewPieces => t!("cause-too-few-pieces"),
        _ => t!("cause-breaks-rules"),
    }
}

fn bad_clues(problem: BadClues) -> Phrase {
    match problem {
        BadClues::Unreadable(row) => t!("cause-clues-unreadable", row = row + 1),
        BadClues::Ambiguous(row) => t!("cause-clues-ambiguous", row = row + 1),
        BadClues::SeveralCovered(row) => t!("cause-clues-covered", row = row + 1),
        BadClues::Length(row, found, positions) => {
            t!("cause-clues-length", row = row + 1, found, positions)
        }
        BadClues::Piece(row, piece) => {
            t!("cause-clues-piece", row = row + 1, digit = piece.digit())
        }
        BadClues::Answer(row) => t!("cause-clues-answer", row = row + 1),
        BadClues::AfterTheCode(row) => t!("cause-clues-after", row = row + 1),
        BadClues::TooMany { most } => t!("cause-clues-many", most),
    }
}

fn bad_challenge(problem: ChallengeError) -> Phrase {
    match problem {
        ChallengeError::Empty => t!("cause-challenge-empty"),
        ChallengeError::Typo => t!("cause-challenge-typo"),
        ChallengeError::Newer => t!("cause-challenge-newer"),
        ChallengeError::Board(problem) => t!("cause-challenge-board", cause = bad_board(problem)),
        _ => t!("cause-challenge-code"),
    }
}

fn bad_dare(problem: LinkError) -> Phrase {
    match problem {
        LinkError::Newer => t!("cause-dare-link-newer"),
        LinkError::Impossible => t!("cause-dare-link-impossible"),
        _ => t!("cause-dare-link-damaged"),
    }
}

/// What the damaged part of a save held.
pub fn damaged(Damage { history, games, has_settings }: Damage) -> Phrase {
    let parts = [
        any(history.known.matches).map(|count| t!("import-finished", count)),
        any(history.known.days).map(|count| t!("import-days", count)),
        any(history.known.puzzles).map(|count| t!("import-puzzles", count)),
        any(history.known.dares).map(|count| t!("lost-dares", count)),
        any(games).map(|count| t!("lost-games", count)),
        has_settings.then(|| t!("lost-settings")),
        any(history.known.details).map(|count| t!("lost-details", count)),
        history.has_unknown.then(|| t!("lost-unknown")),
    ];
    listed(parts.into_iter().flatten())
}

pub fn any(count: usize) -> Option<usize> {
    (count > 0).then_some(count)
}
