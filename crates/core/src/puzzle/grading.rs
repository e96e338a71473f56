//! Version 1 of the list of reasons that grades a puzzle.
//!
//! Seeds are shared, so this list never changes. It does not ask the coach's search, which is free
//! to get better.

use crate::{
    Clue, Code, Rules,
    coach::{Claims, Measure, Table},
    solver::Meter,
};

/// The grade that supposes a fact, draws at most one consequence, and finds a clash.
pub(super) const SUPPOSING: u8 = 4;
/// The [`Meter`] units of one look at a measure.
pub(super) const LOOK: usize = 16;

/// The lowest grade that may use a measure. One that is added to the coach belongs to none.
pub(super) fn first_grade(measure: Measure) -> Option<u8> {
    use Measure::*;
    match measure {
        Score(_) | Greens(_) | Length | Slot(_) | Places(_) => Some(1),
        Yellows(_) | Lack(_) => Some(2),
        ScoreChange(..) | GreenChange(..) | ScoreSum(..) => Some(3),
        Strays(_) => None,
    }
}

/// A player who knows the listed reasons, and nothing else.
pub(super) struct Reasoner {
    table: Table,
    truth: Claims,
    known: Claims,
    steps: u32,
}

impl Reasoner {
    pub fn new(rules: Rules, clues: &[Clue], solution: Code) -> Self {
        let table = Table::new(rules, clues);
        Self { known: table.start.completed(), table, truth: Claims::of_code(solution), steps: 0 }
    }

    /// How much is known.
    pub fn progress(&self) -> u32 {
        self.known.count()
    }

    /// How many reasons have been used.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// The lowest grade whose reasons solve the puzzle, if it is at most `limit`.
    pub async fn grade(&mut self, limit: u8, meter: &mut Meter) -> Option<u8> {
        for grade in 1..=limit {
            self.exhaust(grade, meter).await;
            if self.table.is_solved(self.known) {
                return Some(grade);
            }
        }
        None
    }

    /// Draws every conclusion that the reasons of a grade allow.
    pub async fn exhaust(&mut self, grade: u8, meter: &mut Meter) {
        let is_listed = |&measure: &Measure| first_grade(measure).is_some_and(|it| it <= grade);
        let simple: Vec<_> = self.table.simple_measures().into_iter().filter(is_listed).collect();
        let pairs: Vec<_> = self.table.pair_measures().into_iter().filter(is_listed).collect();
        loop {
            let before = self.known;
            for &measure in simple.iter().chain(&pairs) {
                for &side in measure.sides() {
                    self.learn(self.table.forced(measure, side, self.known));
                }
            }
            meter.spend((simple.len() + pairs.len()) * LOOK).await;
            if self.known == before && grade >= SUPPOSING {
                self.suppose(&simple, meter).await;
            }
            if self.known == before {
                return;
            }
        }
    }

    /// Only a false supposition can clash, so the true ones are not tried.
    async fn suppose(&mut self, measures: &[Measure], meter: &mut Meter) {
        for claim in (self.truth - self.known).each() {
            if is_refuted(&self.table, measures, self.known | claim.opposite(), meter).await {
                return self.learn(claim);
            }
        }
    }

    fn learn(&mut self, claims: Claims) {
        if !claims.is_empty() {
            self.known = (self.known | claims).completed();
            self.steps += 1;
        }
    }
}

/// Whether these claims clash with one of the measures, at once or after one consequence.
pub(super) async fn is_refuted(
    table: &Table,
    measures: &[Measure],
    imagined: Claims,
    meter: &mut Meter,
) -> bool {
    let imagined = imagined.completed();
    let mut outcomes = vec![imagined];
    for &measure in measures {
        let forced = measure.sides().iter().map(|&it| table.forced(measure, it, imagined));
        outcomes.extend(forced.filter(|it| !it.is_empty()).map(|it| (imagined | it).completed()));
    }
    meter.spend((outcomes.len() + 1) * measures.len() * LOOK).await;
    outcomes.into_iter().any(|it| clashes(table, measures, it))
}

pub(super) fn clashes(table: &Table, measures: &[Measure], claims: Claims) -> bool {
    claims.is_absurd() || measures.iter().any(|&it| table.clash(it, claims).is_some())
}
