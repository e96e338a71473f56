//! The pieces from which `code-breaker-cli` builds a stored strategy, and shows how far it is.
//! They serve that program alone, and may change in any release.

use std::fmt::Write;

use super::{
    Job, Position, SolveError,
    board::Board,
    book::UNSTORED,
    candidates::Split,
    job::Work,
    packed::{Packed, Reply, answer_of},
    search::{EXACT, NO_LIMIT, Node, Search},
};
pub use super::{
    progress::{Progress, Stage},
    search::effort,
};
use crate::Code;

/// A way to play on from a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    /// The guesses from here, summed over every code that fits.
    pub total: u32,
    /// The most guesses from here for one code.
    pub longest: usize,
    /// Its lines of the stored strategy.
    pub lines: String,
    /// Whether the limit on guesses has raised the total.
    is_held_back: bool,
}

/// When the usual guess takes too long, a set of up to this size tries so many others.
const RIVALS_UP_TO: usize = 200;
const RIVALS: usize = 16;

/// Up to `count` guesses that differ by more than a symmetry, the likeliest to be best first.
pub fn promising(position: &Position, count: usize) -> Job<Result<Vec<Code>, SolveError>> {
    let position = position.clone();
    Job::reporting(|mut meter| async move {
        let meter = &mut meter;
        let survey = position.survey(false, meter).await?;
        let start = survey.adviser();
        let guesses = Search::new(start.board, meter).promising(start.node(), count.max(1)).await;
        Ok(guesses.iter().map(|guess| guess.unpack(start.board.rules.positions())).collect())
    })
}

/// The best plan that starts with `guess`, among those that try `width` guesses for each later set.
/// If it finds none that ends within the board's tries, the plan is unfinished and too long.
pub fn plan(position: &Position, guess: Code, width: u32) -> Job<Result<Plan, SolveError>> {
    let position = position.clone();
    Job::reporting(|mut meter| async move {
        let (most_guesses, meter) = (position.rules.tries(), &mut meter);
        let survey = position.survey(false, meter).await?;
        let start = survey.adviser();
        start.board.rules.check_guess(guess).map_err(SolveError::Guess)?;
        let mut planner = Planner {
            board: start.board,
            search: Search::new(start.board, meter),
            width: width.max(1),
            most_guesses,
            replies: start.clues.iter().map(|clue| clue.reply).collect(),
        };
        Ok(match start.set.len() > UNSTORED {
            true => planner.follow(start.node(), Packed::new(guess), true).await,
            false => planner.choose(start.node()).await,
        })
    })
}

struct Planner<'a> {
    board: &'a Board,
    search: Search<'a>,
    width: u32,
    most_guesses: usize,
    replies: Vec<Reply>,
}

impl Planner<'_> {
    fn choose<'s>(&'s mut self, node: Node<'s>) -> Work<'s, Plan> {
        Box::pin(async move {
            let is_stored = node.set.len() > UNSTORED;
            let width = if is_stored { self.width } else { EXACT };
            // Choosing a guess solves its parts as well, so following them takes hardly any time.
            let mut whole = self.search.meter.stretch.divide(1.0);
            self.search.meter.stretch = whole.take(1.0);
            let (usual, unlimited) = match node.set.len() {
                ..=2 => (node.set[0], 2 * node.size() - 1),
                _ => self.search.best(node, width).await,
            };
            self.search.meter.stretch = whole.take(0.0);
            let mut best = self.follow(node, usual, is_stored).await;
            if self.price(&best) < NO_LIMIT && !best.is_held_back || node.set.len() > RIVALS_UP_TO {
                return best;
            }
            for rival in self.search.promising(node, RIVALS).await {
                let bar = self.price(&best);
                let is_useful = Split::new(node.set, rival).open_parts().all(|it| it.1 != node.set);
                if is_useful
                    && self
                        .search
                        .total_after(node, rival, width, bar)
                        .await
                        .is_ok_and(|it| it < bar)
                {
                    let plan = self.follow(node, rival, true).await;
                    if self.price(&plan) < bar {
                        best = plan;
                    }
                }
            }
            Plan { is_held_back: best.total > unlimited, ..best }
        })
    }

    async fn follow(&mut self, node: Node<'_>, guess: Packed, is_stored: bool) -> Plan {
        let mut plan = Plan { total: node.size(), longest: 1, ..Plan::default() };
        let symmetry = node.symmetry.after(guess);
        let (split, width) = (Split::new(node.set, guess), self.width);
        let work = split.open_parts().map(|(_, part)| effort(part.len(), width)).sum();
        let mut shares = self.search.meter.stretch.divide(work);
        for (reply, part) in split.open_parts() {
            plan.longest = plan.longest.max(2);
            if self.price(&plan) == NO_LIMIT {
                return plan;
            }
            self.search.meter.stretch = shares.take(effort(part.len(), width));
            self.replies.push(reply);
            let rest = self.choose(Node::new(part, &symmetry, self.board)).await;
            self.replies.pop();
            plan.total += rest.total;
            plan.longest = plan.longest.max(rest.longest + 1);
            plan.is_held_back |= rest.is_held_back;
            plan.lines += &rest.lines;
        }
        // A line is only found through the lines before it.
        if is_stored || !plan.lines.is_empty() {
            plan.lines.insert_str(0, &self.line(guess, plan.total));
        }
        plan
    }

    /// Its total, if it ends in time.
    fn price(&self, plan: &Plan) -> u32 {
        if self.replies.len() + plan.longest <= self.most_guesses { plan.total } else { NO_LIMIT }
    }

    fn line(&self, guess: Packed, total: u32) -> String {
        let positions = self.board.rules.positions();
        let mut line = String::new();
        for answer in self.replies.iter().map(|&reply| answer_of(reply, positions)) {
            let _ = write!(line, "{},{} ", answer.exact, answer.misplaced);
        }
        line + &format!("{} {total}\n", guess.unpack(positions))
    }
}
