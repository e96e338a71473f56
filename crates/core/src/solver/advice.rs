//! The guess that the game suggests, and what any guess is worth.
//!
//! How hard it looks depends on the size of the set and on counted work, never on time.

use super::{
    board::{Board, guess_count, is_small},
    book,
    candidates::sample,
    job::Meter,
    packed::{MAX_REPLIES, Packed, PackedClue, WIN},
    scan::{Guesses, Measure, Scan},
    search::{EXACT, NO_LIMIT, Node, Search},
    shortlist::Shortlist,
    symmetry::Symmetry,
    weights::{self, Estimator, GUESS},
};
use crate::{Code, Rules};

/// A guess and what it leads to.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// What to play.
    pub guess: Code,
    /// Whether it can be the code. If not, it is a probe.
    pub is_possible: bool,
    /// The mean number of tries to finish, this one included, over the codes that still fit.
    pub expected_tries: f64,
    /// Whether that mean is proven for perfect play after this guess. If not, it is an estimate.
    pub is_exact: bool,
    /// How many codes fit before it.
    pub codes: usize,
    /// How many of them are left after its least telling answer. 0 if it is sure to win.
    pub most_left: usize,
    /// The chance that the tries run out, with the best play after it. A code that is lost counts
    /// in the mean with the tries that it used. Always 0 from the calls that ignore the limit.
    pub risk: f64,
}

/// Up to this size an exact search usually ends within its allowance.
const WORTH_AN_EXACT_TRY: usize = 48;
/// How many guesses are played out, if the allowance lasts, and how widely.
pub(super) const PLAYED_OUT_GUESSES: usize = 32;
const PLAY_OUT_WIDTH: u32 = 2;

/// The largest set for which a hint compares guesses by playing their games out. For a larger one
/// it goes by the sizes of their parts.
pub(super) fn play_out_limit(rules: Rules) -> usize {
    (20_000_000 / guess_count(rules)).clamp(100, 1000)
}

/// The work for one stage of a hint, in units of the meter.
pub(super) fn allowance(rules: Rules) -> u64 {
    (64 * guess_count(rules) as u64).clamp(2_000_000, 20_000_000)
}

/// A position with at least one code left.
#[derive(Clone, Copy)]
pub(super) struct Adviser<'a> {
    pub board: &'a Board,
    pub clues: &'a [PackedClue],
    pub set: &'a [Packed],
    pub symmetry: &'a Symmetry,
}

impl<'a> Adviser<'a> {
    pub fn node(self) -> Node<'a> {
        Node::new(self.set, self.symmetry, self.board)
    }

    pub async fn hint(self, meter: &mut Meter) -> Advice {
        if is_small(self.board.rules) && self.stored().is_none() {
            return self.optimal(meter).await;
        }
        let guess = self.choose(meter).await;
        self.appraise(guess, meter).await
    }

    pub async fn optimal(self, meter: &mut Meter) -> Advice {
        let (guess, total) = Search::new(self.board, meter).best(self.node(), EXACT).await;
        self.advice(guess, u64::from(total) * GUESS, true, meter).await
    }

    pub async fn choose(self, meter: &mut Meter) -> Packed {
        let rules = self.board.rules;
        if let Some(entry) = self.stored() {
            return entry.guess;
        }
        let mut search = Search::new(self.board, meter);
        if is_small(rules) {
            return search.best(self.node(), EXACT).await.0;
        }
        if self.set.len() > play_out_limit(rules) {
            let estimator = Estimator::new(rules);
            return self.choose_by_sample(|part, _| estimator.total(part), meter).await;
        }
        if self.set.len() <= WORTH_AN_EXACT_TRY {
            search.allow(allowance(rules) / 2);
            let outcome = search.solve(self.node(), EXACT, NO_LIMIT).await;
            if let Some(guess) = outcome.ok().and_then(|outcome| outcome.guess) {
                return guess;
            }
        }
        search.allow(allowance(rules));
        let contenders = search.promising(self.node(), PLAYED_OUT_GUESSES).await;
        let (mut best, mut limit) = (contenders[0], NO_LIMIT);
        for guess in contenders {
            match search.total_after(self.node(), guess, PLAY_OUT_WIDTH, limit).await {
                Ok(total) if total < limit => (best, limit) = (guess, total),
                Ok(_) => {}
                Err(_) => break,
            }
        }
        best
    }

    pub async fn appraise(self, guess: Packed, meter: &mut Meter) -> Advice {
        match self.stored().filter(|entry| entry.guess == guess) {
            Some(entry) => {
                self.advice(guess, u64::from(entry.total) * GUESS, entry.is_optimal, meter).await
            }
            None => self.work_out(guess, meter).await,
        }
    }

    pub async fn part_sizes(self, guess: Packed, meter: &mut Meter) -> [usize; MAX_REPLIES] {
        let mut sizes = [0; MAX_REPLIES];
        for codes in self.set.chunks(Meter::SLICE) {
            codes.iter().for_each(|code| sizes[code.reply(guess)] += 1);
            meter.spend(codes.len()).await;
        }
        sizes
    }

    /// Appraises a guess without the stored strategy.
    pub async fn work_out(self, guess: Packed, meter: &mut Meter) -> Advice {
        let rules = self.board.rules;
        let sizes = self.part_sizes(guess, meter).await;
        let open_sizes = &sizes[WIN + 1..];

        let mut search = Search::new(self.board, meter);
        if is_small(rules) || open_sizes.iter().all(|&size| size <= WORTH_AN_EXACT_TRY) {
            search.allow(if is_small(rules) { u64::MAX } else { allowance(rules) / 2 });
            if let Ok(total) = search.total_after(self.node(), guess, EXACT, NO_LIMIT).await {
                return self.advice(guess, u64::from(total) * GUESS, true, meter).await;
            }
        }
        // With one guess to play out instead of many, there is time for a larger set.
        if self.set.len() <= 4 * play_out_limit(rules) {
            let width = if self.set.len() <= play_out_limit(rules) { PLAY_OUT_WIDTH } else { 1 };
            search.allow(4 * allowance(rules));
            if let Ok(total) = search.total_after(self.node(), guess, width, NO_LIMIT).await {
                return self.advice(guess, u64::from(total) * GUESS, false, meter).await;
            }
        }
        let estimator = Estimator::new(rules);
        let later: u64 = open_sizes.iter().map(|&size| estimator.total(size)).sum();
        self.advice(guess, self.set.len() as u64 * GUESS + later, false, meter).await
    }

    /// Rates every guess on a small sample of the set, and the best of them on a large one.
    /// `weight` is the cost of a part, from its size and that of the sample.
    pub async fn choose_by_sample(
        self,
        weight: impl Fn(usize, usize) -> u64,
        meter: &mut Meter,
    ) -> Packed {
        const FINALISTS: usize = 256;
        const LARGE_SAMPLE: usize = 16_384;
        let rules = self.board.rules;
        let small = sample(self.set, (32_000_000 / guess_count(rules)).max(255));
        let large = sample(self.set, LARGE_SAMPLE.max(small.len()));
        let mut weights = Vec::new();
        weights::extend(&mut weights, small.len(), |part| weight(part, small.len()), meter).await;

        let guesses = self.board.allowed(self.set, meter).await;
        let scan = Scan::new(&guesses, &small, Measure::Sum(&weights))
            .up_to_renaming(self.symmetry, self.set);
        let mut list = Shortlist::new(&guesses, self.symmetry, FINALISTS);
        scan.run(meter, u64::MAX, |index, cost| list.offer(index, cost)).await;
        let finalists = list.guesses();

        weights.clear();
        weights::extend(&mut weights, large.len(), |part| weight(part, large.len()), meter).await;
        let guesses = Guesses::of(rules.positions(), &finalists);
        let scan = Scan::new(&guesses, &large, Measure::Sum(&weights));
        finalists[scan.cheapest(meter, u64::MAX, 0).await.unwrap_or_default().0]
    }

    /// On a small board it is the optimum.
    pub fn stored(self) -> Option<book::Entry> {
        book::look_up(self.board, self.clues)
    }

    pub async fn advice(
        self,
        guess: Packed,
        total: u64,
        is_exact: bool,
        meter: &mut Meter,
    ) -> Advice {
        let sizes = self.part_sizes(guess, meter).await;
        Advice {
            codes: self.set.len(),
            most_left: sizes[WIN + 1..].iter().copied().max().unwrap_or(0),
            guess: guess.unpack(self.board.rules.positions()),
            is_possible: self.set.binary_search(&guess).is_ok(),
            expected_tries: total as f64 / (self.set.len() as u64 * GUESS) as f64,
            is_exact,
            risk: 0.0,
        }
    }
}
