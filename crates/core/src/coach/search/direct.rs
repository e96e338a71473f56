//! One longer supposition is less tiring than a string of short ones.

use super::{Argument, Claims, MAX_LINKS, Meter, Refutation, Route, Search, write_up};

impl Search<'_> {
    /// Supposes the opposite of the news itself, after at most one other step. The rounds miss
    /// this, since they rule out every alternative first.
    pub(super) async fn more_direct(&self, route: Route, goal: Claims, meter: &mut Meter) -> Route {
        let mut openings = vec![(None, self.known)];
        for (argument, forced) in self.arguments(self.known, self.proven, MAX_LINKS, meter).await {
            let known = (self.known | forced).completed();
            if openings.iter().all(|&(_, other)| other != known) {
                openings.push((Some(argument), known));
            }
        }
        let (most, mut best) = (route.suppositions, route);
        for (opening, known) in openings {
            for claim in (goal - known).each() {
                let (table, supposed) = (self.table, claim.opposite());
                let chain =
                    Refutation::find(table, &self.simple, known, supposed, MAX_LINKS + 1, meter);
                let Some(chain) = chain.await else { continue };
                let plan =
                    Vec::from_iter(opening.iter().cloned().chain([Argument::Suppose(chain)]));
                if let Some(direct) = write_up(table, &self.shown, &plan, goal, meter).await
                    && direct.suppositions < most
                    && direct.rank() < best.rank()
                {
                    best = direct;
                }
            }
        }
        best
    }
}
