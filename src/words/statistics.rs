//! The statistics and the list of past matches.

use super::{board, counted, listed, message, modes, tries};
use crate::history::{Ending, Entry, Stop, Totals};

pub const NO_MATCHES: &str = "Finish a match on this level, and your figures will be here.";
pub const WHAT_COUNTS: &str =
    "Giving up or replacing a started match is a loss. Only ordinary one-player matches count.";
pub const TRIES: &str = "Wins by number of tries";
pub const QUALITY: &str = "Guess quality";
pub const UNREADABLE_SHEET: &str = "These matches could not be read.";

pub fn figures(totals: &Totals) -> Vec<(String, &'static str)> {
    let mean = totals.mean_tries().map_or("–".into(), |mean| format!("{mean:.1}"));
    vec![
        (totals.played.to_string(), "Played"),
        (totals.won().to_string(), "Won"),
        (totals.won().saturating_sub(totals.helped_wins).to_string(), "Won unaided"),
        (totals.streak.to_string(), "Streak"),
        (totals.best_streak().to_string(), "Best streak"),
        (mean, "Tries a win"),
    ]
}

pub fn wins(totals: &Totals) -> String {
    let won = totals.wins_by_tries.iter().zip(1..).filter(|&(&wins, _)| wins > 0);
    let parts = listed(won.map(|(&wins, used)| {
        format!("{} in {}", counted(wins as usize, "win", "wins"), tries(used))
    }));
    if parts.is_empty() { "No wins yet.".into() } else { format!("{parts}.") }
}

pub fn quality(is_exact: bool) -> String {
    let estimate = if is_exact { "" } else { ", estimated" };
    format!("Tries lost per guess against best play{estimate}. Lower is better.")
}

pub const OLDEST: &str = "earlier";
pub const NEWEST: &str = "latest";

pub fn cost(hundredths: u16) -> String {
    format!("{:.2}", f32::from(hundredths) / 100.0)
}

pub fn costs(costs: &[u16]) -> String {
    format!("From the earliest match to the latest: {}.", listed(costs.iter().copied().map(cost)))
}

/// The two lines of a past match's button.
pub fn entry(number: u64, entry: &Entry) -> (String, String) {
    let used = tries(entry.guesses.len());
    let result = match entry.ending() {
        Ending::Won => format!("Cracked in {used}"),
        Ending::OutOfTries => "Out of tries".into(),
        Ending::Stopped(_) if entry.guesses.is_empty() => "Gave up".into(),
        Ending::Stopped(Some(Stop::GaveUp)) => format!("Gave up after {used}"),
        Ending::Stopped(Some(Stop::Replaced)) => format!("Replaced after {used}"),
        Ending::Stopped(None) => format!("Stopped after {used}"),
    };
    let (mode, date) = (entry.mode.filing().tag.map(message), modes::date(entry.date));
    let details = [
        Some(board(entry.level)),
        entry.board.strict.then_some("strict"),
        mode.as_deref(),
        entry.helped.then_some("helped"),
        Some(&date),
    ];
    (
        format!("{}. {result}", number + 1),
        details.into_iter().flatten().collect::<Vec<_>>().join(", "),
    )
}
