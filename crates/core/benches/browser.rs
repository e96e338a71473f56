//! The wasm module that `browser.js` times. It runs one job at a time, a slice for each call.
#![allow(unsafe_code, reason = "exports need fixed names, and nothing else is linked beside them")]

mod cases;

use std::sync::{LazyLock, Mutex, MutexGuard};

use cases::{Case, board};
use code_breaker_core::{Advice, Date, Heist, Job, SolveError};

enum Running {
    Count(Job<usize>),
    Hint(Job<Result<Advice, SolveError>>),
    Heist(Job<Heist>),
}

static CASES: Mutex<Vec<Case>> = Mutex::new(Vec::new());
static RUNNING: Mutex<Option<Running>> = Mutex::new(None);
static MEDIUM: LazyLock<Case> = LazyLock::new(|| Case { rules: board(4, 6), clues: Vec::new() });

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().expect("a panic ends the module")
}

/// Makes the cases on Hard, and tells how many there are.
#[unsafe(no_mangle)]
extern "C" fn prepare(games: u32) -> usize {
    *lock(&CASES) = cases::hard(games.into());
    lock(&CASES).len()
}

#[unsafe(no_mangle)]
extern "C" fn start_count(case: usize) {
    *lock(&RUNNING) = Some(Running::Count(lock(&CASES)[case].position().count()));
}

#[unsafe(no_mangle)]
extern "C" fn start_hint(case: usize) {
    *lock(&RUNNING) = Some(Running::Hint(lock(&CASES)[case].position().hint()));
}

#[unsafe(no_mangle)]
extern "C" fn start_medium_opening() {
    *lock(&RUNNING) = Some(Running::Hint(MEDIUM.position().hint()));
}

/// That of a Sunday, which takes longest.
#[unsafe(no_mangle)]
extern "C" fn start_heist(week: i32) {
    let sunday = Date::new(2031, 1, 12).and_then(|it| it.plus_days(7 * week));
    *lock(&RUNNING) = sunday.map(Heist::of_day).map(Running::Heist);
}

/// Whether the job is done.
#[unsafe(no_mangle)]
extern "C" fn step() -> bool {
    match &mut *lock(&RUNNING) {
        Some(Running::Count(job)) => job.step().is_some(),
        Some(Running::Hint(job)) => job.step().is_some(),
        Some(Running::Heist(job)) => job.step().is_some(),
        None => true,
    }
}

#[unsafe(no_mangle)]
extern "C" fn fingerprint(so_far: u32) -> u32 {
    match lock(&RUNNING).take() {
        Some(Running::Hint(job)) => cases::fingerprint(so_far, &job.finish()),
        _ => so_far,
    }
}
