//! What is said of a run. Nothing here depends on a lock's rows or its code.

use code_breaker_core::{Date, Twist};
use code_breaker_history::HeistRun;

use crate::{features::prelude::*, ui::words::Dot};

pub fn query(day: Date) -> String {
    format!("heist={day}")
}

pub fn lock(run: HeistRun) -> Phrase {
    t!("heist-lock", number = run.solved() + 1)
}

pub fn misses(run: HeistRun) -> Phrase {
    t!("heist-misses", misses = run.misses())
}

/// The misses as a sentence, and what the next would do.
pub fn warning(run: HeistRun) -> Phrase {
    let is_last_chance = run.misses() + 1 == HeistRun::MOST_MISSES;
    sentences(
        [spoken::label(misses(run))]
            .into_iter()
            .chain(is_last_chance.then(|| t!("heist-last-chance"))),
    )
}

pub fn headline(run: HeistRun) -> Phrase {
    match run.is_won() {
        true if run.hints() == 0 && !run.was_seen() => t!("heist-clean"),
        true => t!("heist-got-away"),
        false => t!("heist-alarm"),
    }
}

fn score(run: HeistRun) -> Phrase {
    t!("heist-score", solved = run.solved(), misses = run.misses())
}

/// Scripts read it.
pub fn over(run: HeistRun) -> Phrase {
    t!("heist-over", score = score(run))
}

pub fn help(run: HeistRun) -> Option<Phrase> {
    let hints = (run.hints() > 0).then(|| t!("heist-hints", hints = run.hints()));
    let parts = Vec::from_iter(hints.into_iter().chain(run.was_seen().then(|| t!("heist-seen"))));
    (!parts.is_empty()).then(|| commas(parts))
}

pub fn result(run: HeistRun) -> Phrase {
    commas([score(run)].into_iter().chain(help(run)))
}

/// The lines of a message: the day, a sign for each lock, and how it went.
pub fn shared(run: HeistRun) -> Vec<Phrase> {
    let [clean, marked, shut] = Dot::ALL.map(Dot::letter);
    let sign = |(place, (misses, has_hint)): (usize, (u8, bool))| match place < run.solved() {
        true if misses == 0 && !has_hint => clean,
        true => marked,
        false => shut,
    };
    let locks = run.misses_at().into_iter().zip(run.hints_at()).enumerate();
    let signs = String::from_iter(locks.map(sign)).into();
    let title = t!("shared-heist", day = run.day.to_string());
    vec![t!("share-title", title), signs, headline(run), result(run)]
}

/// A lock of a result, for those who cannot see its medal.
pub fn medal(run: HeistRun, place: usize, twist: Option<Twist>) -> Phrase {
    let name = twist.map_or_else(|| t!("heist-plain"), words::twist_name);
    let (misses, is_solved) = (run.misses_at()[place], place < run.solved());
    let marks = [
        Some(t!("heist-lock-state", solved = is_solved)),
        (misses > 0).then(|| t!("heist-miss-count", misses)),
        run.hints_at()[place].then(|| t!("heist-hinted")),
    ];
    t!("heist-medal", number = place + 1, name, marks = commas(marks.into_iter().flatten()))
}
