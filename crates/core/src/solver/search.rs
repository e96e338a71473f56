//! Branch and bound for the lowest total: the number of guesses, summed over a set of codes.
//!
//! The width is how many guesses are tried for each set. At [`EXACT`] the result is the optimum.

use std::cmp::Reverse;

use super::{
    board::Board,
    candidates::Split,
    guesses::Guesses,
    job::{Meter, Work},
    memo::{Key, Memo, Outcome},
    packed::{MAX_REPLIES, Packed, reply_count},
    scan::{Measure, Scan},
    shortlist::shortlist,
    symmetry::Symmetry,
    weights::{self, Estimator},
};

pub(super) const EXACT: u32 = u32::MAX;
pub(super) const NO_LIMIT: u32 = u32::MAX;

/// Up to this size the parts are so small that their number says nearly all about a guess.
const SMALL_SET: usize = 24;
/// From this size the floors are too loose to prune, so a narrow search holds a race instead.
const RACE_SET: usize = 200;
/// The low bits of a floor's weight count the part, so that one scan also finds the branching.
const PART_BITS: u32 = 5;

/// The search used up the work that it was allowed.
#[derive(Debug)]
pub(super) struct Exhausted;

#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    set: &'a [Packed],
    symmetry: &'a Symmetry,
    /// No guess leaves more open parts of this set, and so of any subset.
    branching: usize,
}

impl<'a> Node<'a> {
    pub fn new(set: &'a [Packed], symmetry: &'a Symmetry, board: &Board) -> Self {
        Self { set, symmetry, branching: reply_count(board.rules.positions()) - 1 }
    }

    fn size(self) -> u32 {
        self.set.len() as u32
    }
}

pub(super) struct Search<'a> {
    board: &'a Board,
    pub meter: &'a mut Meter,
    stop_at: u64,
    memo: Memo,
    estimates: Vec<u64>,
    /// A table of weights for each branching.
    floors: [Vec<u64>; MAX_REPLIES],
}

impl<'a> Search<'a> {
    pub fn new(board: &'a Board, meter: &'a mut Meter) -> Self {
        let (memo, estimates, floors) = Default::default();
        Self { board, meter, stop_at: u64::MAX, memo, estimates, floors }
    }

    /// From now on, gives up after this much more work.
    pub fn allow(&mut self, work: u64) {
        self.stop_at = self.meter.spent().saturating_add(work);
    }

    /// The best guess and its total, however much work that takes.
    pub async fn best(&mut self, node: Node<'_>, width: u32) -> (Packed, u32) {
        self.allow(u64::MAX);
        match self.solve(node, width, NO_LIMIT).await {
            Ok(Outcome { total, guess: Some(guess) }) => (guess, total),
            _ => {
                unreachable!("without a limit, any code of the set is a guess that is good enough")
            }
        }
    }

    /// The best guess and its total. If that is not below the limit, there may be no guess.
    pub fn solve<'s>(
        &'s mut self,
        node: Node<'s>,
        width: u32,
        limit: u32,
    ) -> Work<'s, Result<Outcome, Exhausted>> {
        Box::pin(async move {
            let key = Key::new(node.set, width);
            let known = match self.memo.get(key) {
                Some(known) => known,
                None => self.first_look(node).await,
            };
            if known.guess.is_some() || known.total >= limit {
                return Ok(known);
            }
            let outcome = match width != EXACT && node.set.len() >= RACE_SET {
                true => self.race(node, width).await?,
                false => self.try_guesses(node, width, known.total, limit).await?,
            };
            Ok(self.memo.put(key, outcome))
        })
    }

    /// The total after this guess. If that is not below the limit, some number that is not either.
    pub async fn total_after(
        &mut self,
        node: Node<'_>,
        guess: Packed,
        width: u32,
        limit: u32,
    ) -> Result<u32, Exhausted> {
        self.meter.spend(2 * node.set.len() + 30).await;
        if self.meter.spent() > self.stop_at {
            return Err(Exhausted);
        }
        let split = Split::new(node.set, guess);
        let mut total = node.size();
        let mut parts = Vec::new();
        for (_, set) in split.open_parts() {
            let floor = weights::floor(set.len(), node.branching);
            total += floor;
            // One or two codes always meet their floor.
            if set.len() > 2 {
                parts.push((set, floor));
            }
        }
        if total >= limit {
            return Ok(total);
        }
        // Large parts exceed their floors the most, so they end a hopeless guess the soonest.
        parts.sort_by_key(|(set, _)| Reverse(set.len()));
        let symmetry = &node.symmetry.after(guess);
        if width == EXACT && limit != NO_LIMIT {
            for (set, floor) in &mut parts {
                let raised = self.raise_floor(Node { set, symmetry, ..node }).await.max(*floor);
                total += raised - std::mem::replace(floor, raised);
                if total >= limit {
                    return Ok(total);
                }
            }
        }
        for (set, floor) in parts {
            total -= floor;
            let room = if limit == NO_LIMIT { NO_LIMIT } else { limit - total };
            total += self.solve(Node { set, symmetry, ..node }, width, room).await?.total;
            if total >= limit {
                break;
            }
        }
        Ok(total)
    }

    /// The guesses whose parts look cheapest by their sizes, best first.
    pub async fn promising(&mut self, node: Node<'_>, count: usize) -> Vec<Packed> {
        let estimator = Estimator::new(self.board.rules);
        estimator.extend(&mut self.estimates, node.set.len(), self.meter).await;
        let guesses = self.board.allowed(node.set, self.meter).await;
        let scan = Scan::new(&guesses, node.set, Measure::Sum(&self.estimates))
            .in_order(node.symmetry.ranks(node.set));
        let list = shortlist(&scan, &guesses, node.symmetry, count, u64::MAX, 0, self.meter).await;
        list.into_iter().map(|(_, guess)| guess).collect()
    }

    /// Settles a set that one of its own codes separates, or all but one pair of it.
    async fn first_look(&mut self, node: Node<'_>) -> Outcome {
        let floor = weights::floor(node.set.len(), node.branching);
        if node.set.len() > node.branching + 2 {
            return Outcome { total: floor, guess: None };
        }
        let (total, guess) = self.best_possible(node).await;
        // A guess that cannot win costs every code two guesses or more.
        match total <= 2 * node.size() {
            true => Outcome { total, guess: Some(guess) },
            false => Outcome { total: 2 * node.size(), guess: None },
        }
    }

    /// The code of the set that makes the most parts, with the floor of its total.
    async fn best_possible(&mut self, node: Node<'_>) -> (u32, Packed) {
        self.meter.spend(8 * node.set.len()).await;
        let possible = Guesses::of(self.board.rules.positions(), node.set);
        let scan = Scan::new(&possible, node.set, Measure::PartsFloor);
        let ideal = 2 * u64::from(node.size()) - 1;
        let (index, floor) = scan.cheapest(self.meter, u64::MAX, ideal).await.unwrap_or_default();
        (floor as u32, node.set[index])
    }

    /// A floor from looking one guess ahead, which is far cheaper than solving the set.
    async fn raise_floor(&mut self, node: Node<'_>) -> u32 {
        let key = Key::new(node.set, EXACT);
        if let Some(known) = self.memo.get(key) {
            return known.total;
        }
        let mut outcome = self.first_look(node).await;
        if outcome.guess.is_none() {
            let guesses = self.board.allowed(node.set, self.meter).await;
            let ranks = node.symmetry.ranks(node.set);
            let floor = if node.set.len() <= SMALL_SET {
                let scan = Scan::new(&guesses, node.set, Measure::PartsFloor).in_order(ranks);
                let best = scan.cheapest(self.meter, u64::MAX, outcome.total.into()).await;
                best.unwrap_or_default().1 as u32
            } else {
                let measure = floor_measure(&mut self.floors, node);
                let scan = Scan::new(&guesses, node.set, measure).in_order(ranks);
                let best = scan.cheapest(self.meter, u64::MAX, 0).await;
                node.size() + (best.unwrap_or_default().1 >> PART_BITS) as u32
            };
            outcome.total = outcome.total.max(floor);
        }
        self.memo.put(key, outcome).total
    }

    async fn try_guesses(
        &mut self,
        mut node: Node<'_>,
        width: u32,
        floor: u32,
        limit: u32,
    ) -> Result<Outcome, Exhausted> {
        let mut best = Outcome { total: limit, guess: None };
        if node.set.len() <= SMALL_SET {
            // Often the best, and its total lets the long scan drop nearly every guess.
            let (least, guess) = self.best_possible(node).await;
            if least < limit {
                self.improve(&mut best, node, guess, width).await?;
            }
            if best.total <= floor {
                return Ok(best);
            }
        }
        for (least, guess) in self.contenders(&mut node, width, best.total).await {
            if least.max(floor) >= best.total {
                break;
            }
            self.improve(&mut best, node, guess, width).await?;
        }
        Ok(best)
    }

    async fn improve(
        &mut self,
        best: &mut Outcome,
        node: Node<'_>,
        guess: Packed,
        width: u32,
    ) -> Result<(), Exhausted> {
        let reply = node.set[0].reply(guess);
        if node.set.iter().any(|code| code.reply(guess) != reply) {
            let total = self.total_after(node, guess, width, best.total).await?;
            if total < best.total {
                *best = Outcome { total, guess: Some(guess) };
            }
        }
        Ok(())
    }

    /// The guesses to try in order, each with a floor that holds for it and all that follow.
    async fn contenders(
        &mut self,
        node: &mut Node<'_>,
        width: u32,
        limit: u32,
    ) -> Vec<(u32, Packed)> {
        let (size, length) = (node.size(), width as usize);
        if node.set.len() > SMALL_SET && width != EXACT {
            return self.promising(*node, length).await.into_iter().map(|g| (0, g)).collect();
        }
        let guesses = self.board.allowed(node.set, self.meter).await;
        let ranks = node.symmetry.ranks(node.set);
        if node.set.len() <= SMALL_SET {
            let scan = Scan::new(&guesses, node.set, Measure::PartsFloor).in_order(ranks);
            let (bar, ideal) = (limit.into(), (2 * size).into());
            let list = shortlist(&scan, &guesses, node.symmetry, length, bar, ideal, self.meter);
            return list.await.into_iter().map(|(floor, guess)| (floor as u32, guess)).collect();
        }
        let mut list = Vec::new();
        let mut branching = 0;
        let keep = |index, cost: u64| {
            branching = branching.max(cost as usize % (1 << PART_BITS));
            let floor = size + (cost >> PART_BITS) as u32;
            if floor < limit {
                list.push((floor, guesses.get(index)));
            }
            u64::MAX
        };
        let measure = floor_measure(&mut self.floors, *node);
        Scan::new(&guesses, node.set, measure)
            .in_order(ranks)
            .run(self.meter, u64::MAX, keep)
            .await;
        node.branching = branching;
        self.meter.spend(list.len() * (8 + node.symmetry.check_cost())).await;
        list.retain(|&(_, guess)| node.symmetry.is_lowest(guess));
        list.sort_unstable();
        list
    }

    /// Tries every contender narrowly, then the best quarter four times as widely, and so on.
    async fn race(&mut self, node: Node<'_>, width: u32) -> Result<Outcome, Exhausted> {
        const FINALISTS: usize = 2;
        let guesses = self.promising(node, width as usize).await;
        let mut field: Vec<_> = guesses.into_iter().map(|guess| (0, guess)).collect();
        let mut round_width = 1;
        loop {
            for (total, guess) in &mut field {
                *total = self.total_after(node, *guess, round_width, NO_LIMIT).await?;
            }
            field.sort_by_key(|&(total, _)| total);
            if round_width == width {
                return Ok(Outcome { total: field[0].0, guess: Some(field[0].1) });
            }
            field.truncate((field.len() / 4).max(FINALISTS));
            round_width = width.min(round_width.saturating_mul(4));
        }
    }
}

fn floor_measure<'a>(tables: &'a mut [Vec<u64>], node: Node<'_>) -> Measure<'a> {
    let table = &mut tables[node.branching];
    if table.len() <= node.set.len() {
        *table = weights::table(node.set.len(), |size| {
            u64::from(weights::floor(size, node.branching)) << PART_BITS | u64::from(size > 0)
        });
    }
    Measure::Sum(table)
}
