//! Finds short proofs from one state of knowledge.

use std::{cmp::Reverse, pin::Pin};

use super::{
    effort,
    proof::{End, Proof},
    split,
};
use crate::coach::{
    Split,
    claims::Claims,
    measure::{Measure, Table},
    suppose::{LOOK, Link},
};
use crate::solver::Meter;

/// How many chains of one length are followed further, the most telling first.
const BEAM: usize = 10;
/// How many chains with the same end, or splits that work, are compared in full.
const FINALISTS: usize = 4;
/// The most consequences in a case of a proof that supposes nothing else.
const CASE_LINKS: usize = 2;

/// Consequences, and all that is imagined after them.
#[derive(Clone)]
struct Chain {
    links: Vec<Link>,
    imagined: Claims,
    effort: u32,
}

pub(super) struct Prover<'a> {
    table: &'a Table,
    known: Claims,
    /// The counts of at most one row that are not settled yet, the easiest first.
    measures: Vec<Measure>,
    /// What each supposition leads to from `known`, or `None` for a clash.
    outcomes: Vec<(Claims, Option<Claims>)>,
}

impl<'a> Prover<'a> {
    pub fn new(table: &'a Table, known: Claims) -> Self {
        let mut measures = table.simple_measures();
        measures.retain(|&measure| {
            let tally = table.tally(measure);
            // A row in doubt can clash with what is known.
            (tally.plus | tally.minus) & !known.atoms() != 0
                || table.clash(measure, known).is_some()
        });
        measures.sort_by_key(|&measure| effort::of_measure(table, measure));
        Self { table, known, measures, outcomes: Vec::new() }
    }

    /// Keeps to the counts that a reader sees at once.
    pub fn direct(mut self) -> Self {
        self.measures.retain(|&it| effort::is_direct(self.table, it));
        self
    }

    /// Supposes the opposite, and follows one chain to a clash.
    pub async fn by_chain(
        &mut self,
        claim: Claims,
        most: usize,
        meter: &mut Meter,
    ) -> Option<Proof> {
        if self.outcome(claim.opposite(), meter).await.is_some() {
            return None;
        }
        self.chain(self.known, claim.opposite(), None, most, meter).await
    }

    /// Splits what is known into cases, of which each reaches the claim or clashes.
    pub async fn either_way(&mut self, claim: Claims, meter: &mut Meter) -> Option<Proof> {
        let mut found = Vec::new();
        let mut followed: Vec<(Claims, Option<Proof>)> = Vec::new();
        'splits: for (split, supposed) in split::all(self.table, self.known) {
            for case in supposed.each() {
                let outcome = self.outcome(case, meter).await;
                if case == claim.opposite() || outcome.is_some_and(|it| !it.contains(claim)) {
                    continue 'splits;
                }
            }
            let mut cases = Vec::new();
            for case in supposed.each() {
                if followed.iter().all(|&(other, _)| other != case) {
                    let chain = self.chain(self.known, case, Some(claim), CASE_LINKS, meter);
                    followed.push((case, chain.await));
                }
                match followed.iter().find(|&&(other, _)| other == case) {
                    Some((_, Some(proof))) => cases.push(proof.clone()),
                    _ => continue 'splits,
                }
            }
            // With one case left, the others are better ruled out one step at a time.
            if cases.iter().filter(|case| matches!(case.end, End::Holds(_))).count() > 1 {
                let end = End::Splits(split, cases);
                found.push(Proof { supposed: Claims::default(), links: Vec::new(), end });
            }
        }
        found.into_iter().min_by_key(|proof| proof.length(self.table))
    }

    /// Supposes the opposite, and splits it up to `depth` times. Deep enough, this never fails.
    pub async fn by_exhaustion(
        &self,
        claim: Claims,
        depth: usize,
        meter: &mut Meter,
    ) -> Option<Proof> {
        self.refute(self.known, claim.opposite(), depth, meter).await
    }

    fn refute<'b>(
        &'b self,
        known: Claims,
        supposed: Claims,
        depth: usize,
        meter: &'b mut Meter,
    ) -> Pin<Box<dyn Future<Output = Option<Proof>> + Send + 'b>> {
        Box::pin(async move {
            let Some(Chain { links, imagined, .. }) = self.exhaust(known | supposed, meter).await
            else {
                return self.chain(known, supposed, None, usize::MAX, meter).await;
            };
            let depth = depth.checked_sub(1)?;
            let mut found = Vec::new();
            'splits: for (split, claims) in self.best_splits(imagined, depth > 0, meter).await {
                let mut cases = Vec::new();
                for case in claims.each() {
                    let Some(case) = self.refute(imagined, case, depth, meter).await else {
                        continue 'splits;
                    };
                    cases.push(case);
                }
                let proof =
                    Proof { supposed, links: links.clone(), end: End::Splits(split, cases) };
                found.push(proof.trimmed(self.table, known, meter).await);
            }
            found.into_iter().min_by_key(|proof| proof.length(self.table))
        })
    }

    /// Splits whose every case clashes. Failing those, the one that leaves least to do.
    async fn best_splits(
        &self,
        known: Claims,
        may_go_on: bool,
        meter: &mut Meter,
    ) -> Vec<(Split, Claims)> {
        let mut inner = Self::new(self.table, known);
        let (mut closed, mut open) = (Vec::new(), Vec::new());
        for (split, cases) in split::all(self.table, known) {
            let (mut survivors, mut least_known) = (0, u32::MAX);
            for case in cases.each() {
                if let Some(outcome) = inner.outcome(case, meter).await {
                    (survivors, least_known) = (survivors + 1, least_known.min(outcome.count()));
                    if !may_go_on {
                        break;
                    }
                }
            }
            match survivors {
                0 if closed.iter().all(|&(_, other)| other != cases) => closed.push((split, cases)),
                0 => {}
                _ => open.push(((survivors, Reverse(least_known)), (split, cases))),
            }
            if closed.len() == FINALISTS {
                break;
            }
        }
        if closed.is_empty() && may_go_on {
            closed.extend(open.into_iter().min_by_key(|&(left, _)| left).map(|(_, split)| split));
        }
        closed
    }

    async fn outcome(&mut self, supposed: Claims, meter: &mut Meter) -> Option<Claims> {
        meter.spend(LOOK).await;
        if let Some(&(_, outcome)) = self.outcomes.iter().find(|&&(it, _)| it == supposed) {
            return outcome;
        }
        let outcome = self.exhaust(self.known | supposed, meter).await.map(|it| it.imagined);
        self.outcomes.push((supposed, outcome));
        outcome
    }

    /// Every consequence, or `None` if there is a clash among them.
    async fn exhaust(&self, start: Claims, meter: &mut Meter) -> Option<Chain> {
        let mut chain = Chain { links: Vec::new(), imagined: start.completed(), effort: 0 };
        loop {
            let before = chain.imagined;
            meter.spend(3 * LOOK * self.measures.len()).await;
            for &measure in &self.measures {
                if self.table.clash(measure, chain.imagined).is_some() {
                    return None;
                }
                for &side in measure.sides() {
                    if let Some((link, next)) =
                        Link::draw(self.table, measure, side, chain.imagined)
                    {
                        chain.links.push(link);
                        chain.imagined = next;
                    }
                }
            }
            if chain.imagined == before {
                return Some(chain);
            }
        }
    }

    /// A short chain of at most `most` consequences that ends in a clash or in the aim.
    pub async fn chain(
        &self,
        known: Claims,
        supposed: Claims,
        aim: Option<Claims>,
        most: usize,
        meter: &mut Meter,
    ) -> Option<Proof> {
        let imagined = (known | supposed).completed();
        let mut chains = vec![Chain { links: Vec::new(), imagined, effort: 0 }];
        let mut best: Option<(u32, Proof)> = None;
        for links in 0.. {
            let mut ends = Vec::new();
            for chain in &chains {
                ends.extend(
                    self.end(chain.imagined, aim).map(|(end, effort)| (chain, end, effort)),
                );
                meter.spend(LOOK * self.measures.len()).await;
            }
            ends.sort_by_key(|(chain, _, effort)| chain.effort + effort);
            for (chain, end, _) in ends.into_iter().take(FINALISTS) {
                let proof = Proof { supposed, links: chain.links.clone(), end };
                let proof = proof.trimmed(self.table, known, meter).await;
                let found = (proof.length(self.table), proof);
                best = best.into_iter().chain([found]).min_by_key(|&(length, _)| length);
            }
            // One more plain consequence can be easier than a roundabout one.
            let is_settled = |(length, proof): &(u32, Proof)| {
                links > proof.links.len() || *length <= effort::LINK * (links as u32 + 3)
            };
            if links == most || chains.is_empty() || best.as_ref().is_some_and(is_settled) {
                break;
            }
            chains = self.longer(chains, meter).await;
        }
        best.map(|(_, proof)| proof)
    }

    /// The easiest way to stop here, with its effort.
    fn end(&self, imagined: Claims, aim: Option<Claims>) -> Option<(End, u32)> {
        let broken = self.measures.iter().find(|&&it| self.table.clash(it, imagined).is_some());
        match broken {
            Some(&it) => Some((End::Breaks(it), effort::of_measure(self.table, it))),
            None => aim.filter(|&aim| imagined.contains(aim)).map(|aim| (End::Holds(aim), 0)),
        }
    }

    async fn longer(&self, mut chains: Vec<Chain>, meter: &mut Meter) -> Vec<Chain> {
        chains.sort_by_key(|chain| Reverse(chain.imagined.count()));
        let mut longer: Vec<Chain> = Vec::new();
        for chain in chains.iter().take(BEAM) {
            for &measure in &self.measures {
                let draw = |&side| Link::draw(self.table, measure, side, chain.imagined);
                for (link, imagined) in measure.sides().iter().filter_map(draw) {
                    let effort = chain.effort + effort::of_measure(self.table, measure);
                    if longer.iter().all(|it| it.imagined != imagined || it.effort > effort) {
                        let links = [&chain.links[..], &[link]].concat();
                        longer.push(Chain { links, imagined, effort });
                    }
                }
            }
            meter.spend(4 * LOOK * self.measures.len()).await;
        }
        longer
    }
}
