//! Branch and bound when the tries may run out: for the fewest codes lost, and then for the lowest
//! total. A *price* holds both in one number, as [`LOSS`] for each lost code plus the total.

use std::cmp::Reverse;

use super::{
    board::{Board, guess_count, is_small},
    candidates::Split,
    greedy,
    job::{Meter, Work},
    memo::{Key, Memo, Outcome},
    packed::Packed,
    scan::Measure,
    search::{EXACT, NO_LIMIT, Node, Search},
    shortlist::Shortlist,
    weights::{self, Estimator},
};

/// More than the total of any set that is searched.
pub(super) const LOSS: u32 = 1 << 16;
/// How many promising guesses are tried for each set: alone on a large board, and on a small one
/// for a first price to beat.
const WIDTH: usize = 2;

pub(super) struct Deadline<'a> {
    board: &'a Board,
    /// Ignores the limit. None of its exact totals is above the price.
    pub free: Search<'a>,
    memo: Memo,
}

impl<'a> Deadline<'a> {
    pub fn new(board: &'a Board, meter: &'a mut Meter) -> Self {
        Self { board, free: Search::new(board, meter), memo: Memo::default() }
    }

    /// The best guess and its price, on a small board. The free search's guess wins a tie.
    pub async fn best(&mut self, node: Node<'_>, tries: usize) -> (Packed, u32) {
        let (guess, total) = self.free.best(node, EXACT).await;
        if self.ends_in_time(node, guess, tries).await {
            return (guess, total);
        }
        let price = self.price_after(node, guess, tries, NO_LIMIT).await;
        match self.solve(node, tries, price).await {
            Outcome { total, guess: Some(better) } if total < price => (better, total),
            _ => (guess, price),
        }
    }

    /// The price after this guess. If that is not below the limit, some number that is not either.
    pub async fn price_after(
        &mut self,
        node: Node<'_>,
        guess: Packed,
        tries: usize,
        limit: u32,
    ) -> u32 {
        // Once no code need be lost, the free search's sharper floors end most guesses.
        if limit < LOSS
            && tries > 3
            && is_small(self.board.rules)
            && let Ok(total) = self.free.total_after(node, guess, EXACT, limit).await
            && total >= limit
        {
            return total;
        }
        self.free.meter.spend(2 * node.set.len() + 30).await;
        let split = Split::new(node.set, guess);
        let floor = |set: &[Packed]| floor(set.len(), tries - 1, node.branching);
        let mut parts: Vec<_> = split.open_parts().map(|(_, set)| set).collect();
        let mut price = node.size() + parts.iter().map(|set| floor(set)).sum::<u32>();
        parts.retain(|set| set.len() > 2 && tries > 2);
        parts.sort_by_key(|set| Reverse(set.len()));
        let symmetry = &node.symmetry.after(guess);
        for set in parts {
            if price >= limit {
                break;
            }
            price -= floor(set);
            let room = if limit == NO_LIMIT { NO_LIMIT } else { limit - price };
            price += self.solve(Node { set, symmetry, ..node }, tries - 1, room).await.total;
        }
        price
    }

    /// The best guess and its price. If that is not below the limit, there may be no guess.
    fn solve<'s>(&'s mut self, node: Node<'s>, tries: usize, limit: u32) -> Work<'s, Outcome> {
        Box::pin(async move {
            let key = Key::new(node.set, tries as u32);
            let floor = floor(node.set.len(), tries, node.branching);
            let known = self.memo.get(key).unwrap_or(Outcome { total: floor, guess: None });
            if known.guess.is_some() || known.total >= limit {
                return known;
            }
            let outcome = match self.without_search(node, tries, limit).await {
                Some(outcome) => outcome,
                None => self.try_guesses(node, tries, limit).await,
            };
            self.memo.put(key, outcome)
        })
    }

    /// Settles the last two tries, and a set for which the limit changes nothing.
    async fn without_search(
        &mut self,
        node: Node<'_>,
        tries: usize,
        limit: u32,
    ) -> Option<Outcome> {
        if tries <= 2 {
            let guess = if tries == 1 { node.set[0] } else { self.most_parts(node).await.0 };
            let total = self.price_after(node, guess, tries, NO_LIMIT).await;
            return Some(Outcome { total, guess: Some(guess) });
        }
        let rules = self.board.rules;
        let is_roomy = 3 * node.set.len() as u64 <= Estimator::new(rules).capacity(tries);
        let free = if is_small(rules) && is_roomy {
            self.free.solve(node, EXACT, if limit < LOSS { limit } else { NO_LIMIT }).await.ok()?
        } else {
            self.free.first_look(node).await
        };
        match free.guess {
            Some(guess) => self.ends_in_time(node, guess, tries).await.then_some(free),
            None => (free.total >= limit).then_some(free),
        }
    }

    async fn try_guesses(&mut self, mut node: Node<'_>, tries: usize, limit: u32) -> Outcome {
        let mut best = Outcome { total: limit, guess: None };
        if !is_small(self.board.rules) {
            for guess in self.free.promising(node, WIDTH).await {
                self.improve(&mut best, node, guess, tries).await;
            }
            return best;
        }
        // No guess splits a subset into more parts than the best one splits the set.
        node.branching = node.branching.min(self.most_parts(node).await.1);
        let guesses = self.board.allowed(node.set, self.free.meter).await;
        let floors =
            weights::table(node.set.len(), |size| floor(size, tries - 1, node.branching).into());
        let bar = u64::from(limit.saturating_sub(node.size()));
        let every = guess_count(self.board.rules);
        let mut list = Shortlist::new(&guesses, node.symmetry, every).between(None, bar);
        let scan = node.scan(&guesses, Measure::Sum(&floors));
        scan.run(self.free.meter, bar, |index, floor| list.offer(index, floor)).await;
        let ranked = list.ranked();
        if ranked.len() > WIDTH {
            for guess in self.free.promising(node, WIDTH).await {
                self.improve(&mut best, node, guess, tries).await;
            }
        }
        for (floor, guess) in ranked {
            if node.size() + floor as u32 >= best.total {
                break;
            }
            self.improve(&mut best, node, guess, tries).await;
        }
        best
    }

    pub async fn improve(
        &mut self,
        best: &mut Outcome,
        node: Node<'_>,
        guess: Packed,
        tries: usize,
    ) {
        let total = self.price_after(node, guess, tries, best.total).await;
        if total < best.total {
            *best = Outcome { total, guess: Some(guess) };
        }
    }

    /// The best guess for two tries, and how many parts it makes: each part wins one code.
    pub async fn most_parts(&mut self, node: Node<'_>) -> (Packed, usize) {
        let meter = &mut *self.free.meter;
        meter.spend(10 * node.set.len()).await;
        let guess =
            greedy::choose(self.board, node.set, node.symmetry, Measure::Parts, meter).await;
        let replies = node.set.iter().fold(0_u32, |seen, code| seen | 1 << code.reply(guess));
        (guess, replies.count_ones() as usize)
    }

    /// Whether the free search's own play wins every code in time. It has met these sets before.
    fn ends_in_time<'s>(
        &'s mut self,
        node: Node<'s>,
        guess: Packed,
        tries: usize,
    ) -> Work<'s, bool> {
        Box::pin(async move {
            // Each of its guesses rules out a code or more.
            if node.set.len() <= tries || tries <= 1 {
                return node.set.len() <= tries;
            }
            self.free.meter.spend(2 * node.set.len() + 30).await;
            let (split, symmetry) = (Split::new(node.set, guess), &node.symmetry.after(guess));
            for (_, set) in split.open_parts().filter(|(_, set)| set.len() >= tries) {
                let part = Node { set, symmetry, ..node };
                let (next, _) = self.free.best(part, EXACT).await;
                if !self.ends_in_time(part, next, tries - 1).await {
                    return false;
                }
            }
            true
        })
    }
}

/// The lowest price if no guess leaves more than `branching` open parts. It is the price itself
/// for up to two codes, and for up to one try.
fn floor(size: usize, tries: usize, branching: usize) -> u32 {
    let (mut left, mut reach, mut total) = (size, 1_usize, 0);
    for _ in 0..tries {
        total += left;
        left = left.saturating_sub(reach);
        reach = reach.saturating_mul(branching);
    }
    total as u32 + LOSS * left as u32
}
