//! Shows that something cannot be so: a wrong note, or rows of which one is a lie.

use super::{effort, lemma::fewest_premises, proof::End, prover::Prover};
use crate::coach::{Clash, Consequence, claims::Claims, measure::Table, naming};
use crate::solver::Meter;

/// Consequences that end in a clash.
pub(super) struct Chain {
    pub then: Vec<Consequence>,
    pub clash: Clash,
    pub rows: Vec<usize>,
    /// What it needs of what was told.
    pub given: Claims,
    pub effort: u32,
}

/// With at most so many links. `kept` is given whether it needs that or not.
pub(super) async fn chain(
    table: &Table,
    told: Claims,
    kept: Claims,
    supposed: Claims,
    links: usize,
    meter: &mut Meter,
) -> Option<Chain> {
    let known = table.knowing(told);
    let proof = Prover::new(table, known).chain(known, supposed, None, links, meter).await?;
    let End::Breaks(measure) = proof.end else { return None };
    let given =
        kept | fewest_premises(told - kept, |it| proof.holds(table, table.knowing(it | kept)));
    let mut imagined = table.knowing(given | supposed);
    let then = naming::consequences(table, &proof.links, &mut imagined)?;
    let (clash, effort) = (table.clash(measure, imagined)?, proof.length(table));
    Some(Chain {
        then,
        clash,
        rows: proof.rows(),
        given,
        effort: effort + effort::of_holding(given),
    })
}
