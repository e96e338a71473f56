//! The few codes that a row allows, each tried on the other rows.

use std::cmp::Reverse;

use super::{
    Fact,
    claims::{self, Atoms, COPIES, Claims, PLACES},
    measure::{Measure, Table},
};
use crate::{Code, Piece, solver::Meter};

/// The most codes that are listed. One swap among four pieces gives so many.
pub(super) const MOST_CODES: usize = 6;
/// The most rows that they are tried on.
const MOST_TESTS: usize = 3;

/// Every code that some rows allow, going by what is given or supposed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Listing {
    /// The opposite of the step's fact, if the argument starts by supposing it. Every code then
    /// fails a test.
    pub supposed: Option<Fact>,
    /// The rows that allow them, in order. With none, what is given leaves no other code.
    pub rows: Vec<usize>,
    /// Up to six, lowest first. There are none only if something is supposed.
    pub codes: Vec<Code>,
    /// Up to three other rows, in the order to try them. Each rules out some more of the codes.
    pub tests: Vec<usize>,
}

impl Listing {
    /// The most codes that a reader tries on twisted rows without losing patience.
    pub(super) const FEW_CODES: usize = 4;

    /// With what the codes that pass its tests agree on, or else the opposite of the supposition.
    pub(super) async fn new(
        table: &Table,
        rows: &[usize],
        known: Claims,
        supposed: Claims,
        meter: &mut Meter,
    ) -> Option<(Self, Claims)> {
        let codes = few_codes(table, rows, (known | supposed).completed(), meter).await?;
        let mut left = Vec::from_iter(codes.iter().map(|&code| (code, Claims::of_code(code))));
        let mut tests = Vec::new();
        while tests.len() < MOST_TESTS {
            // A wrong number of greens is the easiest fault to see.
            let faults = |row: usize| {
                let greens =
                    left.iter().filter(|(_, code)| misses(table, Measure::Greens(row), *code));
                (left.iter().filter(|&&code| !fits(table, row, code)).count(), greens.count())
            };
            let best = table.heard_rows().max_by_key(|&row| (faults(row), Reverse(row)));
            let Some(row) = best.filter(|&row| faults(row).0 > 0) else { break };
            left.retain(|&code| fits(table, row, code));
            tests.push(row);
            meter.spend(8 * table.row_count() * codes.len()).await;
        }
        let tells = match left.into_iter().map(|(_, code)| code).reduce(|all, code| all & code) {
            None => supposed.opposite(),
            Some(shared) if supposed.is_empty() => shared,
            Some(_) => return None,
        };
        Some((Self { supposed: supposed.facts().next(), rows: rows.to_vec(), codes, tests }, tells))
    }

    /// Whether its rows still allow no other code when only this is known.
    pub(super) async fn holds(&self, table: &Table, known: Claims, meter: &mut Meter) -> bool {
        let imagined = (known | Claims::of_facts(&self.supposed)).completed();
        few_codes(table, &self.rows, imagined, meter).await.as_ref() == Some(&self.codes)
    }

    pub(super) fn cited_rows(&self) -> Vec<usize> {
        let mut rows = [&self.rows[..], &self.tests].concat();
        rows.sort_unstable();
        rows
    }
}

fn misses(table: &Table, measure: Measure, code: Claims) -> bool {
    let tally = table.tally(measure);
    table.has(measure) && !(0..=tally.slack).contains(&tally.room(code))
}

/// The counts settle it, unless a piece is covered.
fn fits(table: &Table, row: usize, (code, claims): (Code, Claims)) -> bool {
    ![Measure::Greens(row), Measure::Score(row)].iter().any(|&it| misses(table, it, claims))
        && (!table.is_covered(row) || table.allows(row, code))
}

/// The codes that fit the rows and what is known, unless there are too many.
async fn few_codes(
    table: &Table,
    rows: &[usize],
    known: Claims,
    meter: &mut Meter,
) -> Option<Vec<Code>> {
    let slots = table.rules.positions();
    let measures = rows.iter().flat_map(|&row| [Measure::Greens(row), Measure::Score(row)]);
    let tallies = Vec::from_iter(measures.filter(|&it| table.has(it)).map(|it| table.tally(it)));
    // Whether the first slots, with these atoms, can still be made into such a code.
    let is_hopeful = |atoms: Atoms, filled: usize| {
        let later = (filled..slots).fold(0, |all, slot| all | claims::of_slot(slot));
        let (rest, open) = (slots - filled, (COPIES | later) & !known.no & !atoms);
        atoms & known.no == 0
            && (known.yes & COPIES & !atoms).count_ones() as usize <= rest
            && tallies.iter().all(|tally| {
                let lacking = tally.value - (tally.plus & atoms).count_ones() as i32;
                let hope = rest.min((tally.plus & open).count_ones() as usize);
                (0..=hope as i32 + tally.slack).contains(&lacking)
            })
    };
    let (mut codes, mut beginnings) = (Vec::new(), vec![(0, 0)]);
    while let Some((atoms, filled)) = beginnings.pop() {
        if filled == slots {
            let is_allowed = |&code: &Code| {
                rows.iter().all(|&it| !table.is_covered(it) || table.allows(it, code))
            };
            codes.extend(table.solution(Claims::yes(atoms & PLACES)).filter(is_allowed));
            if codes.len() > MOST_CODES {
                return None;
            }
            continue;
        }
        for piece in (0..table.rules.piece_count()).rev().filter_map(Piece::new) {
            let atoms = claims::with_piece(atoms, filled, piece);
            if atoms & known.no == 0 && is_hopeful(atoms, filled + 1) {
                beginnings.push((atoms, filled + 1));
            }
        }
        meter.spend(table.rules.piece_count() * (2 + tallies.len())).await;
    }
    Some(codes)
}
