//! The statistics and the list of past matches.

use super::{Phrase, board, calendar, commas, decimal, listed, message, spoken, t};
use crate::history::{Ending, Entry, Stop, Totals};

pub fn figures(totals: &Totals) -> Vec<(Phrase, Phrase)> {
    let mean = totals.mean_tries().map_or('–'.into(), |mean| decimal(mean, 1));
    let unaided = totals.won().saturating_sub(totals.helped_wins);
    vec![
        (totals.played.to_string().into(), t!("figure-played")),
        (totals.won().to_string().into(), t!("figure-won")),
        (unaided.to_string().into(), t!("figure-unaided")),
        (totals.streak.to_string().into(), t!("figure-streak")),
        (totals.best_streak().to_string().into(), t!("figure-best-streak")),
        (mean, t!("figure-mean")),
    ]
}

pub fn wins(totals: &Totals) -> Phrase {
    let won = totals.wins_by_tries.iter().zip(1..).filter(|&(&wins, _)| wins > 0);
    let parts = listed(won.map(|(&wins, tries)| t!("statistics-wins", wins, tries)));
    if parts.is_empty() { t!("statistics-no-wins") } else { spoken::label(parts) }
}

pub fn accuracies(accuracies: &[u8]) -> Phrase {
    t!("statistics-accuracies", figures = listed(accuracies.iter().map(ToString::to_string)))
}

/// The two lines of a past match's button.
pub fn entry(number: u64, entry: &Entry) -> (Phrase, Phrase) {
    let tries = entry.guesses.len();
    let ending = match entry.ending() {
        Ending::Won => t!("ending-cracked", tries),
        Ending::OutOfTries => t!("result-out-of-tries"),
        Ending::Stopped(Some(Stop::Replaced)) if tries > 0 => t!("ending-replaced", tries),
        Ending::Stopped(None) if tries > 0 => t!("ending-stopped", tries),
        Ending::Stopped(_) => t!("ending-gave-up", tries),
    };
    let details = [
        Some(board(entry.level)),
        entry.board.strict.then(|| t!("tag-strict")),
        entry.mode.filing().tag.map(message),
        entry.helped.then(|| t!("tag-helped")),
        Some(calendar::date(entry.date)),
    ];
    (t!("past-match", number = number + 1, ending), commas(details.into_iter().flatten()))
}
