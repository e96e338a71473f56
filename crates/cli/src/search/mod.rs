//! The offline search for a strategy to store.
//!
//! After each answer to the opening, the second guesses race: every round searches four times as
//! widely as the one before, and only the best third go on.

mod file;
mod goal;
mod pool;

use std::{cmp::Reverse, collections::BTreeMap, iter, num::NonZero, thread};

use code_breaker_core::{
    Answer, Clue, Code, Position, SolveError,
    offline::{self, Plan},
    score,
};

use crate::{Failure, arguments, board::Board, progress::Reporter};
use file::StrategyFile;
use goal::Goal;
use pool::Pool;

const FIRST_WIDTH: u32 = 4;
const SECOND_GUESSES: usize = 36;

/// One answer to the opening, and the second guesses that are still in its race.
struct Branch {
    answer: Answer,
    position: Position,
    codes: usize,
    field: Vec<Code>,
}

struct Search {
    board: Board,
    goal: Goal,
    width: u32,
    finalists: usize,
    pool: Pool,
    steps_begun: usize,
    steps: usize,
}

/// Gives the total of the strategy in the file.
pub fn run(options: arguments::Search) -> Result<u32, Failure> {
    let board = Board::new(options.board.rules()?, options.pieces.alphabet)?;
    let given = options.opening.map(|text| board.read_guess("--opening", &text)).transpose()?;
    let goal = Goal::new(board.rules, options.most_guesses, options.strict)?;
    if given.is_some_and(|guess| !goal.allows_opening(guess)) {
        return Err(Failure::Usage("with --strict, --opening must not repeat a piece here".into()));
    }
    let mut file = StrategyFile::open(&options.out, &board, goal, given)?;

    let width = u32::from(options.width);
    let widths: Vec<_> = iter::successors(Some(FIRST_WIDTH.min(width)), |&last| {
        (last < width).then(|| width.min(4 * last))
    })
    .collect();
    let cores = || thread::available_parallelism().map_or(1, NonZero::get);
    let threads = options.threads.map_or_else(cores, usize::from);
    let mut search = Search {
        board,
        goal,
        width,
        finalists: options.finalists.into(),
        pool: Pool { threads, reporter: Reporter::new() },
        steps_begun: 0,
        steps: usize::from(file.opening.is_none()) + 1 + widths.len(),
    };
    let opening = file.opening.map_or_else(|| search.best_opening(), Ok)?;
    file.opening = Some(opening);
    let mut branches = search.branches(opening)?;
    for width in widths {
        search.round(width, &mut branches, &mut file)?;
    }
    file.save_if_whole(branches.len())?.ok_or_else(|| {
        Failure::NoResult(format!("found no strategy of at most {} guesses", options.most_guesses))
    })
}

impl Search {
    fn next_step(&mut self, name: &str) -> String {
        self.steps_begun += 1;
        format!("step {} of {}, {name}", self.steps_begun, self.steps)
    }

    /// The best of the likely ones, in a narrow search.
    fn best_opening(&mut self) -> Result<Code, Failure> {
        let step = self.next_step("choosing the opening");
        let (start, width) = (self.goal.position(&[]), FIRST_WIDTH.min(self.width));
        let openings = self.pool.reporter.finish(&step, offline::promising(&start, 3))?;
        let tasks: Vec<_> = openings.iter().map(|&guess| (guess, 1.0)).collect();
        let (goal, mut totals) = (self.goal, BTreeMap::new());
        let plan = |&guess: &Code| offline::plan(&start, guess, width);
        self.pool.map(&step, &tasks, plan, |&guess, plan| {
            let plan = plan?;
            if plan.longest <= goal.rules.tries() {
                totals.insert(guess, plan.total);
            }
            Ok(())
        })?;
        for (&guess, total) in &totals {
            let guess = self.board.alphabet.write_code(guess);
            self.pool.reporter.note(&format!("opening {guess}: total {total}"));
        }
        Ok(totals.into_iter().min_by_key(|&(_, total)| total).map_or(openings[0], |best| best.0))
    }

    /// Largest first, so that no core is left alone with a long plan at the end of a round.
    fn branches(&mut self, opening: Code) -> Result<Vec<Branch>, Failure> {
        let (step, goal) = (self.next_step("listing second guesses"), self.goal);
        let mut sizes = BTreeMap::new();
        for code in goal.rules.codes().filter(|&code| code != opening) {
            *sizes.entry(score(code, opening)).or_insert(0) += 1;
        }
        let mut tasks: Vec<_> =
            sizes.iter().map(|(&answer, &size)| (answer, size as f64)).collect();
        // The small ones give an early estimate of the time.
        tasks.sort_by_key(|(answer, _)| sizes[answer]);

        let after = |answer| goal.position(&[Clue { guess: opening, answer }]);
        let field_size = SECOND_GUESSES.min(self.width as usize).max(self.finalists);
        let list = |&answer: &Answer| offline::promising(&after(answer), field_size);
        let mut branches = Vec::new();
        self.pool.map(&step, &tasks, list, |&answer, field| {
            let (position, codes) = (after(answer), sizes[&answer]);
            branches.push(Branch { answer, position, codes, field: field? });
            Ok(())
        })?;
        branches.sort_by_key(|branch| (Reverse(branch.codes), branch.answer));
        Ok(branches)
    }

    /// Plans after every second guess, and keeps the best third of each field.
    fn round(
        &mut self,
        width: u32,
        branches: &mut [Branch],
        file: &mut StrategyFile,
    ) -> Result<(), Failure> {
        let step = self.next_step(&format!("width {width}"));
        let mut tasks = Vec::new();
        for (index, branch) in branches.iter().enumerate() {
            let weight = offline::effort(branch.codes, width);
            tasks.extend(branch.field.iter().map(|&guess| ((index, guess), weight)));
        }
        let most_guesses = self.goal.rules.tries();
        let mut results = vec![Vec::new(); branches.len()];
        let plan = |&(index, guess): &(usize, Code)| {
            offline::plan(&branches[index].position, guess, width)
        };
        let record = |&(index, guess): &(usize, Code), plan: Result<Plan, SolveError>| {
            let plan = plan?;
            let is_too_long = 1 + plan.longest > most_guesses;
            results[index].push((is_too_long, plan.total, guess));
            if !is_too_long {
                file.offer(branches[index].answer, plan);
            }
            file.save_if_whole(branches.len()).map(drop)
        };
        self.pool.map(&step, &tasks, plan, record)?;

        let total = file.save_if_whole(branches.len())?;
        let total = total.map_or(String::new(), |total| format!(", best total {total}"));
        let (plans, reporter) = (tasks.len(), &mut self.pool.reporter);
        let seconds = reporter.elapsed().as_secs();
        reporter.note(&format!("{seconds} s: width {width}, {plans} of {plans} plans{total}"));
        for (branch, mut results) in branches.iter_mut().zip(results) {
            results.sort_unstable();
            results.truncate(results.len().div_ceil(3).max(self.finalists));
            branch.field = results.into_iter().map(|(.., guess)| guess).collect();
        }
        Ok(())
    }
}
