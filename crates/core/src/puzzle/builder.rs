//! Builds a puzzle from the reasons of its grade. Every number here decides what a seed means.

use super::{
    Grade, Puzzle,
    code_sets::{Catalogue, CodeSet},
    dice::Dice,
    grading::Reasoner,
};
use crate::{Clue, Code, Rules, solver::Meter};

/// For each grade, how many guesses compete for a row. The more there are, the plainer the row.
const CHOICES: [u32; 4] = [12, 6, 2, 1];
/// How many rows are tried for one code before it is given up.
const ROWS_PER_CODE: u32 = 24;
/// How many codes are tried. This only guarantees an end: no seed is known to need them all.
const CODES: u32 = 400;

pub(super) struct SievedClue {
    pub clue: Clue,
    pub allows: CodeSet,
}

pub(super) struct Builder {
    rules: Rules,
    grade: Grade,
    catalogue: Catalogue,
    draw_guess: fn(&mut Dice, Rules) -> Code,
}

impl Builder {
    pub async fn new(rules: Rules, grade: Grade, meter: &mut Meter) -> Self {
        let catalogue = Catalogue::new(rules, meter).await;
        Self { rules, grade, catalogue, draw_guess: Dice::guess }
    }

    /// Rows then repeat a piece only if the code may.
    pub fn with_rows_like_codes(self) -> Self {
        Self { draw_guess: Dice::code, ..self }
    }

    /// `None` if the seed is very unlucky, or the board has no such puzzle.
    pub async fn build(&self, seed: u64, meter: &mut Meter) -> Option<Puzzle> {
        let dice = &mut Dice::new(self.rules, self.grade, seed);
        for _ in 0..CODES {
            let solution = dice.code(self.rules);
            if let Some(clues) = self.rows_for(solution, dice, meter).await {
                return Some(Puzzle { rules: self.rules, clues, solution, grade: self.grade });
            }
        }
        None
    }

    /// Adds rows until one code is left. If the grade is then wrong, replaces one.
    async fn rows_for(
        &self,
        solution: Code,
        dice: &mut Dice,
        meter: &mut Meter,
    ) -> Option<Vec<Clue>> {
        let grade = self.grade.number();
        let mut rows: Vec<SievedClue> = Vec::new();
        for _ in 0..ROWS_PER_CODE {
            let Some(clue) = self.next_clue(&rows, solution, dice, meter).await else { continue };
            rows.push(SievedClue { clue, allows: self.catalogue.allowed_by(clue) });
            let left = drop_spare(&mut rows);
            meter.spend((rows.len() + 1) * rows.len() * self.catalogue.set_cost() / 4).await;
            let is_unique = left == Some(1);
            if is_unique && rows.len() > 1 {
                let clues = clues(&rows);
                let mut reasoner = Reasoner::new(self.rules, &clues, solution);
                if reasoner.grade(grade, meter).await == Some(grade) {
                    return Some(clues);
                }
            }
            if is_unique || rows.len() == Puzzle::MAX_ROWS {
                rows.remove(dice.below(rows.len()));
            }
        }
        None
    }

    /// Of a few random guesses, the one from which the grade's reasons learn most.
    async fn next_clue(
        &self,
        rows: &[SievedClue],
        solution: Code,
        dice: &mut Dice,
        meter: &mut Meter,
    ) -> Option<Clue> {
        let grade = self.grade.number();
        let choices = CHOICES[usize::from(grade - 1)];
        let mut best: Option<(u32, Clue)> = None;
        for _ in 0..choices {
            let guess = (self.draw_guess)(dice, self.rules);
            if guess == solution {
                continue;
            }
            let clue = Clue::of(solution, guess);
            let mut reasoner =
                Reasoner::new(self.rules, &[clues(rows), vec![clue]].concat(), solution);
            if choices > 1 {
                reasoner.exhaust(grade, meter).await;
            }
            if best.is_none_or(|(most, _)| reasoner.progress() > most) {
                best = Some((reasoner.progress(), clue));
            }
        }
        best.map(|(_, clue)| clue)
    }
}

pub(super) fn clues(rows: &[SievedClue]) -> Vec<Clue> {
    rows.iter().map(|row| row.clue).collect()
}

/// Drops each row that rules out no code of its own, and counts the codes that fit.
pub(super) fn drop_spare(rows: &mut Vec<SievedClue>) -> Option<u32> {
    let left = CodeSet::count_shared(rows.iter().map(|row| &row.allows));
    for index in (0..rows.len()).rev() {
        let others = rows[..index].iter().chain(&rows[index + 1..]);
        if CodeSet::count_shared(others.map(|row| &row.allows)) == left {
            rows.remove(index);
        }
    }
    left
}
