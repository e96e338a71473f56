//! Draws puzzles until one is as hard as a deal wants.

use std::iter::repeat_with;

use super::{Deal, Wish};
use crate::{
    Code, Job, Puzzle, Rules, Shape, Step, Technique, TwistedPuzzle,
    coach::Table,
    puzzle::{Catalogue, Dice, drills, first_rows},
    solver::Meter,
};

/// Slots, pieces, and whether they repeat, from the board with the shortest proofs.
const BOARDS: [(usize, usize, bool); 14] = [
    (3, 3, false),
    (3, 4, false),
    (3, 4, true),
    (3, 5, false),
    (3, 5, true),
    (3, 6, true),
    (4, 4, true),
    (4, 5, false),
    (4, 5, true),
    (4, 6, false),
    (4, 6, true),
    (5, 5, true),
    (5, 7, false),
    (5, 6, true),
];
/// A puzzle that needs cases is quick to find on 3×4, and takes seconds past 4×5 without repeats.
const FIRST_RUNG_FOR_CASES: usize = 2;
const BOARDS_FOR_CASES: usize = 8;
/// From each of these targets on, a puzzle of five slots needs a row more than three to be worth
/// proving.
const MORE_ROWS: [u16; 2] = [1500, 1750];
/// A puzzle this near its target ends the search.
const NEAR: u16 = 50;
/// The [`Meter`] units after which the nearest so far will do, if it is at most this far off.
const ENOUGH_WORK: u64 = 25_000_000;
const FAIRLY_NEAR: u16 = 120;
/// After these, any will do.
const MOST_WORK: u64 = 100_000_000;
/// How many draws without a puzzle show that a board is too small for what is asked.
const BARREN: usize = 150;
/// How many puzzles of the path are measured for one deal.
const FROM_PATH: usize = 4;

/// A puzzle that the hints explain to the end, and its place on the scale.
#[derive(Clone, Debug, PartialEq)]
pub struct RatedPuzzle {
    pub deal: Deal,
    pub puzzle: TwistedPuzzle,
    pub difficulty: u16,
}

impl RatedPuzzle {
    fn new(deal: Deal, puzzle: TwistedPuzzle, steps: &[Step]) -> Self {
        let difficulty = difficulty(puzzle.proof_size(steps));
        let deal = Deal { twists: puzzle.shown().twists().into_iter().collect(), ..deal };
        Self { deal, difficulty, puzzle }
    }

    fn distance(&self) -> u16 {
        self.difficulty.abs_diff(self.deal.target)
    }

    /// How long it is worth looking for a better one.
    fn patience(&self) -> u64 {
        match (self.distance(), self.deal.wish) {
            (..=NEAR, _) => 0,
            // A technique or a twist may have no puzzle near the target.
            (..=FAIRLY_NEAR, _) | (_, Wish::Technique(_) | Wish::Twist(_)) => ENOUGH_WORK,
            _ => MOST_WORK,
        }
    }
}

/// A proof of twice the size is 400 points more, in steps of ten, and one of size 8 is 800.
fn difficulty(proof_size: usize) -> u16 {
    let tens = 40.0 * (proof_size as f64 / 2.0).log2();
    10 * tens.round() as u16
}

impl Deal {
    /// One of these puzzles of the path takes the place of a plain one, if it is as hard. The deal
    /// that comes back makes the same puzzle again, with none.
    pub fn puzzle(self, mut on_path: Vec<usize>) -> Job<RatedPuzzle> {
        Job::new(async move {
            let meter = &mut Meter::default();
            if let Some(found) = self.stored(meter).await {
                return found;
            }
            let is_plain = self.is_plain() && !matches!(self.wish, Wish::Technique(_));
            let dice = &mut Dice::for_rated(!u64::from(self.id));
            for _ in 0..on_path.len().min(FROM_PATH) * usize::from(is_plain) {
                let id = on_path.swap_remove(dice.below(on_path.len())) as u32;
                let found = Self { id, ..self }.stored(meter).await;
                if let Some(found) = found.filter(|it| it.distance() <= NEAR) {
                    return found;
                }
            }
            self.drawn(&mut Meter::default()).await
        })
    }

    async fn stored(self, meter: &mut Meter) -> Option<RatedPuzzle> {
        let stored = Puzzle::on_path(self.number_on_path()?)?;
        let guesses = stored.clues().iter().map(|clue| clue.guess).collect();
        let puzzle = TwistedPuzzle::plain(Shape::of(stored.rules()), stored.solution(), guesses)?;
        let steps = puzzle.position().hints_to_code(|_| true, meter).await?;
        Some(RatedPuzzle::new(self, puzzle, &steps))
    }

    /// A puzzle that is too easy leads to the next board, and one that is too hard to the one before.
    async fn drawn(self, meter: &mut Meter) -> RatedPuzzle {
        let dice = &mut Dice::for_rated(u64::from(self.id) << 32);
        let (mut rung, boards) = match self.wish {
            Wish::Technique(Technique::EitherWay) if self.is_plain() => {
                (FIRST_RUNG_FOR_CASES, BOARDS_FOR_CASES)
            }
            _ => (self.first_rung(dice), BOARDS.len()),
        };
        let mut best = None::<RatedPuzzle>;
        loop {
            rung = rung.min(boards - 1);
            let limit = best.as_ref().map_or(u64::MAX, RatedPuzzle::patience);
            let found = self.drawn_on(rung, limit, dice, meter).await;
            rung = match &found {
                Some(found) if found.difficulty > self.target => rung.saturating_sub(1),
                _ => rung + 1,
            };
            best = best.into_iter().chain(found).min_by_key(RatedPuzzle::distance);
            if let Some(best) = best.take_if(|it| meter.spent() >= it.patience()) {
                return best;
            }
        }
    }

    fn is_plain(self) -> bool {
        self.twists.iter().next().is_none()
    }

    fn first_rung(self, dice: &mut Dice) -> usize {
        let rung = usize::from(self.target.saturating_sub(600)) / 80 + dice.below(3);
        rung.saturating_sub(1 + self.twists.iter().count())
    }

    async fn drawn_on(
        self,
        rung: usize,
        limit: u64,
        dice: &mut Dice,
        meter: &mut Meter,
    ) -> Option<RatedPuzzle> {
        let (positions, pieces, repeats) = BOARDS[rung];
        let rules = Rules::new(positions, pieces, repeats, 1).ok()?;
        let (catalogue, twists) =
            (Catalogue::new(rules, meter).await, Vec::from_iter(self.twists.iter()));
        let rows = match (positions, self.wish) {
            (..5, _) | (_, Wish::Technique(_)) => 2,
            _ => 3 + MORE_ROWS.into_iter().filter(|&it| it <= self.target).count(),
        };
        for _ in 0..BARREN {
            (meter.spent() < limit).then_some(())?;
            let puzzle = match &twists[..] {
                [] => plain(rules, &catalogue, dice, meter).await,
                twists => TwistedPuzzle::draw(rules, twists, &catalogue, dice, meter).await,
            };
            let Some(puzzle) = puzzle.filter(|it| it.guesses().len() >= rows) else { continue };
            let steps = match self.wish {
                Wish::Technique(technique) if self.is_plain() => {
                    showing(technique, &puzzle, meter).await
                }
                _ => puzzle.hints(meter).await,
            };
            if let Some(steps) = steps {
                return Some(RatedPuzzle::new(self, puzzle, &steps));
            }
        }
        None
    }
}

async fn plain(
    rules: Rules,
    catalogue: &Catalogue,
    dice: &mut Dice,
    meter: &mut Meter,
) -> Option<TwistedPuzzle> {
    let solution = dice.code(rules);
    let guesses = repeat_with(|| dice.code(rules)).take(rules.positions() + 2);
    let clues = first_rows(guesses, catalogue, solution, meter).await?;
    let guesses: Vec<Code> = clues.iter().map(|it| it.guess).collect();
    TwistedPuzzle::plain(Shape::of(rules), solution, guesses)
}

async fn showing(
    technique: Technique,
    puzzle: &TwistedPuzzle,
    meter: &mut Meter,
) -> Option<Vec<Step>> {
    let table = Table::of_shown(puzzle.rules(), &puzzle.shown().rows, |_| true);
    drills(technique, &table, puzzle.solution(), meter).await?;
    // The way by the technique may be longer than the shortest, which is what the scale measures.
    puzzle.position().hints_to_code(|_| true, meter).await
}
