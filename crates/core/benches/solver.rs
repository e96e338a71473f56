//! Times the solver on one thread, and measures its memory.
//!
//!     cargo bench -p code-breaker-core --bench solver -- [PART] [GAMES]
//!
//! A part is `trees`, `counts`, `hints`, `largest`, `memory` or `fingerprint`.

mod cases;
mod slices;

use std::{env, fs, process::Command};

use cases::{Case, board};
use code_breaker_core::{Clue, Job, Rules, Strategy};
use slices::Slices;

const GAMES: u64 = 280;

fn main() {
    let arguments: Vec<String> = env::args().skip(1).filter(|word| word != "--bench").collect();
    let games =
        arguments.get(1).map_or(Ok(GAMES), |games| games.parse()).expect("GAMES is a number");
    let all = ["trees", "counts", "hints", "largest", "memory"];
    for part in arguments.first().map_or(all.to_vec(), |part| vec![part]) {
        match part {
            "trees" => trees(),
            "counts" => worst("Hard count", &cases::hard(games), |case| case.position().count()),
            "hints" => hints(games),
            "largest" => {
                worst("6x10 count", &largest(), |case| case.position().count());
                worst("6x10 hint", &largest(), |case| case.position().hint());
            }
            "memory" => ["Hard", "6x10"].into_iter().for_each(memory_in_a_new_process),
            "memory-Hard" => memory("Hard", cases::hard(games)),
            "memory-6x10" => memory("6x10", largest()),
            "fingerprint" => {
                let hints = cases::hard(games).into_iter().map(|c| c.position().hint().finish());
                println!("{}", hints.fold(1, |so_far, hint| cases::fingerprint(so_far, &hint)));
            }
            _ => eprintln!("unknown part {part:?}: use one of {all:?}"),
        }
    }
}

fn largest() -> Vec<Case> {
    let mut cases = cases::cases(board(6, 10), &["111111"], 14);
    cases.extend(cases::cases(board(6, 10), &["123456"], 0).into_iter().step_by(5));
    cases
}

fn trees() {
    let easy = Rules::new(4, 6, false, 10).expect("Easy is playable");
    for (level, rules) in [("Easy", easy), ("Medium", board(4, 6)), ("Hard", board(5, 8))] {
        use Strategy::*;
        for strategy in [Knuth, MostParts, Entropy, Optimal, Best] {
            let start = Case { rules, clues: Vec::new() }.position();
            if let Ok(games) = start.games(strategy).finish() {
                let total: usize = games.iter().map(Vec::len).sum();
                let mut slices = Slices::default();
                (0..3).for_each(|_| drop(slices.time(start.games(strategy))));
                println!("{level} {strategy:?}: total {total}, {:.1?}", slices.total());
            }
        }
    }
}

fn hints(games: u64) {
    let medium = cases::cases(board(4, 6), &["1111", "1112", "1122", "1123", "1234"], games);
    worst("Medium hint", &medium, |case| case.position().hint());
    let hard = cases::hard(games);
    worst("Hard hint", &hard, |case| case.position().hint());
    let wasted = "11111".parse().expect("a code");
    worst("Hard appraisal of 11111", &hard, |case| case.position().appraise(wasted));
}

fn worst<T>(name: &str, cases: &[Case], job: impl Fn(&Case) -> Job<T>) {
    let mut timed: Vec<_> = cases.iter().map(|case| (case, Slices::default(), 0)).collect();
    for (case, slices, _) in &mut timed {
        (0..2).for_each(|_| drop(slices.time(job(case))));
    }
    // A case only stays the worst once it has had several more chances.
    for measure in [Slices::longest, Slices::total] {
        loop {
            timed.sort_by_key(|(_, slices, _)| measure(slices));
            let Some((case, slices, retries @ ..3)) = timed.last_mut() else { break };
            slices.time(job(case));
            *retries += 1;
        }
    }
    let (case, slices, _) = &timed[timed.len() - 1];
    println!(
        "{name}, {} positions: median {:.2?}, longest slice {:.2?}, worst {:.2?} after [{}]",
        timed.len(),
        timed[timed.len() / 2].1.total(),
        timed.iter().map(|(_, slices, _)| slices.longest()).max().unwrap_or_default(),
        slices.total(),
        case.clues.iter().map(written).collect::<Vec<_>>().join(" "),
    );
}

fn written(clue: &Clue) -> String {
    format!("{}={},{}", clue.guess, clue.answer.exact, clue.answer.misplaced)
}

/// A process never forgets its peak, so each measurement needs its own.
fn memory_in_a_new_process(name: &str) {
    let program = env::current_exe().expect("the benchmark has a path");
    Command::new(program).arg(format!("memory-{name}")).status().expect("the benchmark starts");
}

fn memory(name: &str, cases: Vec<Case>) {
    let kilobytes = |field: &str| -> Option<f64> {
        let status = fs::read_to_string("/proc/self/status").ok()?;
        let line = status.lines().find_map(|line| line.strip_prefix(field))?;
        line.split_whitespace().next()?.parse().ok()
    };
    let before = kilobytes("VmRSS:");
    for case in cases {
        case.position().hint().finish().expect("the clues come from real games");
    }
    match before.zip(kilobytes("VmHWM:")) {
        Some((before, peak)) => println!("{name} hints add {:.1} MB", (peak - before) * 0.001024),
        None => println!("Memory is only measured on Linux."),
    }
}
