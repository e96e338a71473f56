//! The offline search for a strategy to store.
//!
//! After each answer to the opening, the second guesses race: every round searches four times as
//! widely as the one before, and only the best third go on.

mod file;
mod pool;

use std::{collections::BTreeSet, path::PathBuf, time::Instant};

use code_breaker_core::{
    Answer, Clue, Code, Position, Rules, SolveError,
    offline::{self, Plan},
    score,
};

use crate::{Failure, report};
use file::StrategyFile;

pub struct Settings {
    pub rules: Rules,
    pub opening: Option<Code>,
    pub width: u32,
    pub threads: usize,
    pub out: PathBuf,
}

/// A plan that needs more guesses than this for some code is dropped.
const MOST_GUESSES: usize = 8;
const FIRST_WIDTH: u32 = 4;
const MOST_SECOND_GUESSES: usize = 36;

/// One answer to the opening, and the second guesses that are still in its race.
struct Branch {
    answer: Answer,
    position: Position,
    field: Vec<Code>,
}

/// Gives the total of the strategy in the file.
pub fn run(settings: &Settings) -> Result<u32, Failure> {
    let (rules, started) = (settings.rules, Instant::now());
    let opening = opening(settings)?;
    let mut branches = branches(settings, opening)?;
    let mut file = StrategyFile::open(&settings.out, rules, opening)?;
    let mut width = FIRST_WIDTH.min(settings.width);
    loop {
        let entries: Vec<(usize, Code)> = (branches.iter().enumerate())
            .flat_map(|(index, branch)| branch.field.iter().map(move |&guess| (index, guess)))
            .collect();
        let mut results = vec![Vec::new(); branches.len()];
        let (mut done, mut last_report) = (0, started);
        let plan = |&(index, guess): &(usize, Code)| {
            offline::plan(&branches[index].position, guess, width).finish()
        };
        let record = |&(index, guess): &(usize, Code), plan: Result<Plan, SolveError>| {
            let plan = plan?;
            let is_too_long = 1 + plan.longest > MOST_GUESSES;
            results[index].push((is_too_long, plan.total, guess));
            if !is_too_long {
                file.offer(branches[index].answer, plan);
            }
            done += 1;
            let total = file.save_if_whole(branches.len())?;
            if done == entries.len() || last_report.elapsed().as_secs() >= 2 {
                last_report = Instant::now();
                let total = total.map_or(String::new(), |total| format!(", best total {total}"));
                let (all, seconds) = (entries.len(), started.elapsed().as_secs());
                report(&format!("{seconds} s: width {width}, {done} of {all} plans{total}"));
            }
            Ok(())
        };
        pool::map(&entries, settings.threads, plan, record)?;
        if width == settings.width {
            break;
        }
        width = settings.width.min(4 * width);
        for (branch, mut results) in branches.iter_mut().zip(results) {
            results.sort_unstable();
            results.truncate(results.len().div_ceil(3));
            branch.field = results.into_iter().map(|(.., guess)| guess).collect();
        }
    }
    file.save_if_whole(branches.len())?.ok_or_else(|| {
        Failure::NoResult(format!("found no strategy of at most {MOST_GUESSES} guesses"))
    })
}

/// The given opening, or the best of the likely ones in a narrow search.
fn opening(settings: &Settings) -> Result<Code, Failure> {
    if let Some(opening) = settings.opening {
        return Ok(opening);
    }
    let start = position(settings.rules, &[])?;
    let openings = offline::promising(&start, 3).finish()?;
    let mut totals = Vec::new();
    let plan =
        |&guess: &Code| offline::plan(&start, guess, FIRST_WIDTH.min(settings.width)).finish();
    pool::map(&openings, settings.threads, plan, |&guess, plan| {
        let total = plan?.total;
        report(&format!("opening {guess}: total {total}"));
        totals.push((total, guess));
        Ok(())
    })?;
    Ok(totals.into_iter().min().map_or(openings[0], |(_, guess)| guess))
}

/// Largest first, so that no core is left alone with a long plan at the end of a round.
fn branches(settings: &Settings, opening: Code) -> Result<Vec<Branch>, Failure> {
    let rules = settings.rules;
    let others = rules.codes().filter(|&code| code != opening);
    let answers: BTreeSet<Answer> = others.map(|code| score(code, opening)).collect();
    let field_size = MOST_SECOND_GUESSES.min(settings.width as usize);
    let mut branches = Vec::new();
    for answer in answers {
        let position = position(rules, &[Clue { guess: opening, answer }])?;
        let field = offline::promising(&position, field_size).finish()?;
        branches.push(Branch { answer, position, field });
    }
    branches.sort_by_cached_key(|branch| std::cmp::Reverse(branch.position.count().finish()));
    Ok(branches)
}

fn position(rules: Rules, clues: &[Clue]) -> Result<Position, Failure> {
    Position::new(rules, clues).map_err(|error| Failure::Usage(format!("opening: {}", error.cause)))
}
