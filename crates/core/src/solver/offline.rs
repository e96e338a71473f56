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
    position::check_guess,
    search::{EXACT, Node, Search},
    symmetry::Symmetry,
};
pub use super::{
    book::MOST_GUESSES,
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
}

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
pub fn plan(position: &Position, guess: Code, width: u32) -> Job<Result<Plan, SolveError>> {
    let position = position.clone();
    Job::reporting(|mut meter| async move {
        let meter = &mut meter;
        let survey = position.survey(false, meter).await?;
        let start = survey.adviser();
        check_guess(start.board.rules, guess).map_err(SolveError::Guess)?;
        let mut planner = Planner {
            board: start.board,
            search: Search::new(start.board, meter),
            width: width.max(1),
            replies: start.clues.iter().map(|clue| clue.reply).collect(),
        };
        Ok(planner.follow(start.set, start.symmetry, Some(Packed::new(guess))).await)
    })
}

struct Planner<'a> {
    board: &'a Board,
    search: Search<'a>,
    width: u32,
    replies: Vec<Reply>,
}

impl Planner<'_> {
    fn follow<'s>(
        &'s mut self,
        set: &'s [Packed],
        symmetry: &'s Symmetry,
        given: Option<Packed>,
    ) -> Work<'s, Plan> {
        Box::pin(async move {
            let is_stored = set.len() > UNSTORED;
            let node = Node::new(set, symmetry, self.board);
            let mut whole = self.search.meter.stretch.divide(1.0);
            // Choosing a guess solves its parts as well, so following them takes hardly any time.
            let choosing = if given.is_some() { 0.0 } else { 1.0 };
            self.search.meter.stretch = whole.take(choosing);
            let guess = match given {
                _ if set.len() <= 2 => set[0],
                Some(guess) if is_stored => guess,
                _ => self.search.best(node, if is_stored { self.width } else { EXACT }).await.0,
            };
            let mut plan = Plan { total: set.len() as u32, longest: 1, lines: String::new() };
            let symmetry = symmetry.after(guess);
            let (split, width) = (Split::new(set, guess), self.width);
            let work = split.open_parts().map(|(_, part)| effort(part.len(), width)).sum();
            let mut shares = whole.take(1.0 - choosing).divide(work);
            for (reply, part) in split.open_parts() {
                self.search.meter.stretch = shares.take(effort(part.len(), width));
                self.replies.push(reply);
                let rest = self.follow(part, &symmetry, None).await;
                self.replies.pop();
                plan.total += rest.total;
                plan.longest = plan.longest.max(rest.longest + 1);
                plan.lines += &rest.lines;
            }
            if is_stored {
                plan.lines.insert_str(0, &self.line(guess, plan.total));
            }
            plan
        })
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
