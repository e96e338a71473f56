//! The statistics and the list of past matches.

use code_breaker_history::{Ending, Finished, Played, Stop, Totals};

use crate::{
    features::prelude::*,
    ui::words::{board, decimal, listed},
};

pub fn figures(totals: &Totals) -> Vec<(Phrase, Phrase)> {
    let unaided = totals.won().saturating_sub(totals.helped_wins);
    vec![
        (totals.played.to_string().into(), t!("figure-played")),
        (totals.won().to_string().into(), t!("figure-won")),
        (unaided.to_string().into(), t!("figure-unaided")),
        (totals.streak.to_string().into(), t!("figure-streak")),
        (totals.best_streak.to_string().into(), t!("figure-best-streak")),
        mean(totals),
    ]
}

/// The days in a row are not a level's, and are on Today.
pub fn daily_figures(totals: &Totals) -> Vec<(Phrase, Phrase)> {
    figures(totals).into_iter().take(2).chain([mean(totals)]).collect()
}

fn mean(totals: &Totals) -> (Phrase, Phrase) {
    (totals.mean_tries().map_or('–'.into(), |mean| decimal(mean, 1)), t!("figure-mean"))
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
pub fn entry(number: u64, entry: &Finished) -> (Phrase, Phrase) {
    let tries = entry.rows.guesses.len();
    let ending = match entry.ending() {
        Ending::Won => t!("ending-cracked", tries),
        Ending::OutOfTries => t!("result-out-of-tries"),
        Ending::Stopped(Some(Stop::Replaced)) if tries > 0 => t!("ending-replaced", tries),
        Ending::Stopped(None) if tries > 0 => t!("ending-stopped", tries),
        Ending::Stopped(_) => t!("ending-gave-up", tries),
    };
    let details = [
        Some(board(entry.level)),
        entry.strict.then(|| t!("tag-strict")),
        tag(entry.played),
        entry.rows.helped.then(|| t!("tag-helped")),
        entry.was_seen.then(|| t!("share-seen")),
        Some(calendar::date(entry.date)),
    ];
    (t!("past-match", number = number + 1, ending), commas(details.into_iter().flatten()))
}

fn tag(played: Played) -> Option<Phrase> {
    Some(match played {
        Played::Day(_) | Played::Late(_) | Played::Practice(_) | Played::SomeDay => t!("tag-daily"),
        Played::TwoPlayers | Played::AgainstComputer => t!("tag-two-players"),
        Played::Dare => t!("tag-challenge"),
        Played::Shifty(_) => t!("tag-shifty"),
        Played::BullsAndCows => t!("bulls-and-cows"),
        Played::Counted { .. } | Played::Alone | Played::Finale(_) => return None,
    })
}
