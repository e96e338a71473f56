//! Branch and bound for the lowest total: the number of guesses, summed over a set of codes.
//!
//! The width is how many guesses are tried for each set. At [`EXACT`] the result is the optimum.

use std::{cmp::Reverse, iter};

use super::{
    board::Board,
    candidates::Split,
    job::{Meter, Work},
    memo::{Key, Memo, Outcome},
    packed::{MAX_REPLIES, Packed, reply_count},
    scan::{Guesses, Measure, Scan},
    shortlist::{Rated, Shortlist},
    symmetry::Symmetry,
    weights::{self, Estimator},
};

pub(super) const EXACT: u32 = u32::MAX;
pub(super) const NO_LIMIT: u32 = u32::MAX;

/// Up to this size the parts are so small that their number says nearly all about a guess.
const SMALL_SET: usize = 24;
/// From this size the floors are too loose to prune, so a narrow search holds a race instead.
const RACE_SET: usize = 200;
/// An exact search lists this many guesses at a time, since a board may have a million.
/// Unit tests turn pages all the time.
const PAGE: usize = if cfg!(test) { 2 } else { 1024 };
/// The low bits of a floor's weight count the part, so that one scan also finds the branching.
const PART_BITS: u32 = 5;

/// The search used up the work that it was allowed.
#[derive(Debug)]
pub(super) struct Exhausted;

#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    pub set: &'a [Packed],
    pub symmetry: &'a Symmetry,
    /// No guess leaves more open parts of this set, and so of any subset.
    pub branching: usize,
}

impl<'a> Node<'a> {
    pub fn new(set: &'a [Packed], symmetry: &'a Symmetry, board: &Board) -> Self {
        Self { set, symmetry, branching: reply_count(board.rules.positions()) - 1 }
    }

    pub fn scan<'s>(self, guesses: &'s Guesses, measure: Measure<'s>) -> Scan<'s> {
        Scan::new(guesses, self.set, measure).up_to_renaming(self.symmetry, self.set)
    }

    pub fn size(self) -> u32 {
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
            // With no more guesses than the width, the exact search only adds its sharper floors.
            let tries_all = self.board.is_strict() && node.size() <= width;
            let width = if tries_all { EXACT } else { width };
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
        let work = parts.iter().map(|(set, _)| effort(set.len(), width)).sum();
        let mut shares = self.meter.stretch.divide(work);
        for (set, floor) in parts {
            self.meter.stretch = shares.take(effort(set.len(), width));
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
        let total = |size| estimator.total(size);
        weights::extend(&mut self.estimates, node.set.len(), total, self.meter).await;
        let guesses = self.board.allowed(node.set, self.meter).await;
        let mut list = Shortlist::new(&guesses, node.symmetry, count);
        let scan = node.scan(&guesses, Measure::Sum(&self.estimates));
        scan.run(self.meter, u64::MAX, |index, cost| list.offer(index, cost)).await;
        list.guesses()
    }

    /// Settles a set that one of its own codes separates, or all but one pair of it.
    pub async fn first_look(&mut self, node: Node<'_>) -> Outcome {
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
            let floor = if node.set.len() <= SMALL_SET {
                let scan = node.scan(&guesses, Measure::PartsFloor);
                let best = scan.cheapest(self.meter, u64::MAX, outcome.total.into()).await;
                best.unwrap_or_default().1 as u32
            } else {
                let scan = node.scan(&guesses, floor_measure(&mut self.floors, node));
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
        let mut whole = self.meter.stretch.divide(1.0);
        self.meter.stretch = whole.take(0.0);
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
        if node.set.len() > SMALL_SET && width != EXACT {
            for guess in self.promising(node, width as usize).await {
                self.improve(&mut best, node, guess, width).await?;
            }
            return Ok(best);
        }
        let length = if width == EXACT { PAGE } else { width as usize };
        let (mut last, mut rest) = (None, whole.take(1.0));
        loop {
            let page = self.lowest_floors(&mut node, length, last, best.total).await;
            // The number of pages is not known, so a full one stands for half of what is left.
            let later = if page.len() < PAGE { 0.0 } else { PAGE as f64 };
            let mut shares = rest.divide(page.len() as f64 + later);
            for &(least, guess) in &page {
                self.meter.stretch = shares.take(1.0);
                if floor.max(least as u32) >= best.total {
                    return Ok(best);
                }
                self.improve(&mut best, node, guess, width).await?;
            }
            if width != EXACT || page.len() < PAGE {
                return Ok(best);
            }
            (last, rest) = (page.last().copied(), shares.take(later));
        }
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

    /// The next guesses in the order of their floors, as far as those are below the limit.
    async fn lowest_floors(
        &mut self,
        node: &mut Node<'_>,
        length: usize,
        after: Option<Rated>,
        limit: u32,
    ) -> Vec<Rated> {
        let size = u64::from(node.size());
        let guesses = self.board.allowed(node.set, self.meter).await;
        let mut list = Shortlist::new(&guesses, node.symmetry, length).between(after, limit.into());
        if node.set.len() <= SMALL_SET {
            let keep = |index, floor| {
                let bar = list.offer(index, floor);
                // This guess separates every code, and no possible code does.
                if floor <= 2 * size { 0 } else { bar }
            };
            node.scan(&guesses, Measure::PartsFloor).run(self.meter, limit.into(), keep).await;
        } else {
            let mut branching = 0;
            let keep = |index, cost| {
                branching = branching.max(cost as usize % (1 << PART_BITS));
                list.offer(index, size + (cost >> PART_BITS));
                u64::MAX
            };
            let scan = node.scan(&guesses, floor_measure(&mut self.floors, *node));
            scan.run(self.meter, u64::MAX, keep).await;
            node.branching = branching;
        }
        list.ranked()
    }

    /// Tries every contender narrowly, then the best quarter four times as widely, and so on.
    async fn race(&mut self, node: Node<'_>, width: u32) -> Result<Outcome, Exhausted> {
        let guesses = self.promising(node, width as usize).await;
        let mut field: Vec<_> = guesses.into_iter().map(|guess| (0, guess)).collect();
        let (rounds, size) = (rounds(width, field.len()), node.set.len());
        let work = rounds.clone().map(|(width, guesses)| guesses as f64 * effort(size, width));
        let mut shares = self.meter.stretch.divide(work.sum());
        for (width, guesses) in rounds {
            field.truncate(guesses);
            for (total, guess) in &mut field {
                self.meter.stretch = shares.take(effort(size, width));
                *total = self.total_after(node, *guess, width, NO_LIMIT).await?;
            }
            field.sort_by_key(|&(total, _)| total);
        }
        Ok(Outcome { total: field[0].0, guess: Some(field[0].1) })
    }
}

/// The width of each round of a race, and the most guesses that take part in it.
fn rounds(width: u32, contenders: usize) -> impl Iterator<Item = (u32, usize)> + Clone {
    const FINALISTS: usize = 2;
    iter::successors(Some((1, contenders)), move |&(last, guesses)| {
        (last < width).then(|| (width.min(last.saturating_mul(4)), (guesses / 4).max(FINALISTS)))
    })
}

/// Roughly the work of solving a set, for weighing the parts of a search against each other.
/// Every level scans all of its codes, and a wider search does so more often.
pub fn effort(size: usize, width: u32) -> f64 {
    let size = size as f64;
    size * if width == 1 { (size + 1.0).ln() } else { size.sqrt() }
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

#[cfg(test)]
mod tests {
    use crate::{Position, Rules};

    #[test]
    fn short_pages_lose_no_guess() {
        let medium = Position::new(Rules::new(4, 6, true, 10).unwrap(), &[]).unwrap();
        assert_eq!(medium.optimal().finish().unwrap().expected_tries, 5625.0 / 1296.0);
    }
}
