//! The file that holds the best strategy so far.

use std::{
    collections::BTreeMap,
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use code_breaker_core::{Answer, Clue, Code, Position, offline::Plan};

use super::goal::Goal;
use crate::{Failure, board::Board};

pub struct StrategyFile<'a> {
    path: &'a Path,
    goal: Goal,
    /// `None` until it is given, read or chosen.
    pub opening: Option<Code>,
    /// The total and the lines that follow each answer to the opening.
    branches: BTreeMap<Answer, (u32, String)>,
    is_saved: bool,
}

impl<'a> StrategyFile<'a> {
    /// Starts from the strategy in the file, if there is one. Any other file is left alone.
    pub fn open(
        path: &'a Path,
        board: &Board,
        goal: Goal,
        opening: Option<Code>,
    ) -> Result<Self, Failure> {
        let mut file = Self { path, goal, opening, branches: BTreeMap::new(), is_saved: false };
        let text = match fs::read_to_string(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
            text => text.map_err(|error| file.failure("read", &error))?,
        };
        if !text.is_empty() && file.load(&text).is_none() {
            let with = opening.map(|guess| board.alphabet.write_code(guess));
            let with = with.map_or(String::new(), |guess| format!(" that opens with {guess}"));
            return Err(Failure::NoResult(format!(
                "{} is not a strategy for {goal}{with}; choose another file",
                path.display()
            )));
        }
        // Better to learn now than after the first round.
        let can_write = fs::write(file.draft(), "").and_then(|()| fs::remove_file(file.draft()));
        can_write.map_err(|error| file.failure("write", &error))?;
        Ok(file)
    }

    /// Keeps the plan if it is the best for this answer. The lines settle a tie, so the order in
    /// which the threads finish has no effect.
    pub fn offer(&mut self, answer: Answer, plan: Plan) {
        let offered = (plan.total, plan.lines);
        if self.branches.get(&answer).is_none_or(|kept| offered < *kept) {
            self.branches.insert(answer, offered);
            self.is_saved = false;
        }
    }

    /// Once every branch has a plan, writes any change and gives the total.
    pub fn save_if_whole(&mut self, branch_count: usize) -> Result<Option<u32>, Failure> {
        let Some(opening) = self.opening.filter(|_| self.branches.len() >= branch_count) else {
            return Ok(None);
        };
        let later: u32 = self.branches.values().map(|(total, _)| total).sum();
        let total = self.goal.rules.code_count() as u32 + later;
        if !self.is_saved {
            let mut text = format!("{}{opening} {total}\n", self.header());
            text.extend(self.branches.values().map(|(_, lines)| lines.as_str()));
            // Renamed into place, so that stopping the search never leaves half a file.
            let draft = self.draft();
            let written = fs::write(&draft, text).and_then(|()| fs::rename(&draft, self.path));
            written.map_err(|error| self.failure("write", &error))?;
            self.is_saved = true;
        }
        Ok(Some(total))
    }

    fn draft(&self) -> PathBuf {
        self.path.with_added_extension("part")
    }

    fn header(&self) -> String {
        format!(
            "# Made by `code-breaker-cli search {}`. Do not edit.\n\
             # A line: the answers so far, the guess to play, and the total from there.\n",
            self.goal,
        )
    }

    fn load(&mut self, text: &str) -> Option<()> {
        let text = text.replace('\r', "");
        let mut lines = text.strip_prefix(&self.header())?.lines();
        let guess = lines.next()?.split_once(' ')?.0.parse().ok()?;
        Position::new(self.goal.rules, &[Clue::of(guess, guess)]).ok()?;
        if *self.opening.get_or_insert(guess) != guess {
            return None;
        }
        for line in lines {
            let (first, rest) = line.split_once(' ')?;
            let (exact, misplaced) = first.split_once(',')?;
            let answer = Answer { exact: exact.parse().ok()?, misplaced: misplaced.parse().ok()? };
            let total = rest.rsplit_once(' ')?.1.parse().ok().filter(|&total| total < 1 << 24)?;
            // A branch starts with its own total.
            let (_, kept) = self.branches.entry(answer).or_insert((total, String::new()));
            kept.extend([line, "\n"]);
        }
        Some(())
    }

    fn failure(&self, action: &str, error: &io::Error) -> Failure {
        Failure::NoResult(format!("cannot {action} {}: {error}", self.path.display()))
    }
}
