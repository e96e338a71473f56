//! The last resort of a search, when the player has noted all that is nearer.

use std::cmp::Reverse;

use super::{Argument, Claims, Meter, Search, Step, write_up};

/// The [`Meter`] units that it may take.
const LEAP_WORK: u64 = 1_000_000;

impl Search<'_> {
    /// Tries steps three at a time, the most telling first, for news that the rounds only reach
    /// in more.
    pub(super) async fn leap(
        &self,
        goal: Claims,
        chains: usize,
        meter: &mut Meter,
    ) -> Option<Vec<Step>> {
        let limit = meter.spent() + LEAP_WORK;
        let mut tried: Vec<Claims> = Vec::new();
        for (first, known) in self.by_yield(self.known, chains, meter).await {
            for (second, known) in self.by_yield(known, chains, meter).await {
                if meter.spent() > limit {
                    return None;
                }
                meter.spend(tried.len()).await;
                if tried.iter().any(|earlier| earlier.contains(known)) {
                    continue;
                }
                tried.push(known);
                for (third, forced) in self.arguments(known, goal, chains, meter).await {
                    if ((known | forced).completed() & goal).is_empty() {
                        continue;
                    }
                    let plan = [first.clone(), second.clone(), third];
                    let route = write_up(self.table, &self.shown, &plan, goal, meter).await;
                    if let Some(route) = route.filter(|route| !route.falls_short) {
                        return Some(route.steps);
                    }
                }
            }
        }
        None
    }

    /// The arguments that no other outdoes, with all that is known after each, most first.
    async fn by_yield(
        &self,
        known: Claims,
        chains: usize,
        meter: &mut Meter,
    ) -> Vec<(Argument, Claims)> {
        let mut found = self.arguments(known, self.proven, chains, meter).await;
        found.iter_mut().for_each(|(_, claims)| *claims = (known | *claims).completed());
        found.sort_by_key(|(_, known)| Reverse(known.count()));
        let mut best: Vec<(Argument, Claims)> = Vec::new();
        for (argument, known) in found {
            if best.iter().all(|(_, better)| !better.contains(known)) {
                best.push((argument, known));
            }
            meter.spend(best.len()).await;
        }
        best
    }
}
