//! Chooses among the ways to list a few codes.

use super::{
    MAJOR, effort,
    lemma::{Method, without_the_obvious},
};
use crate::coach::{
    Listing,
    claims::{Claims, PLACES},
    measure::Table,
};
use crate::solver::Meter;

/// A way to go on, before its premises are worked out.
#[derive(Clone)]
pub(super) struct Move {
    pub method: Method,
    pub tells: Claims,
    /// In tenths of a line.
    pub cost: u32,
}

/// The listing of these rows, if it tells something.
pub(super) async fn listing(
    table: &Table,
    rows: &[usize],
    known: Claims,
    supposed: Claims,
    meter: &mut Meter,
) -> Option<Move> {
    let (listing, shared) = Listing::new(table, rows, known, supposed, meter).await?;
    let tells = if supposed.is_empty() { worth_telling(table, shared, known) } else { shared };
    let cost = effort::cost_of_listing(table, &listing, (known | supposed).completed())
        + effort::strain_of_listing(table, &listing);
    (!tells.is_empty()).then_some(Move { method: Method::Listing(listing), tells, cost })
}

/// Of all that some codes share, the news that does not go without saying.
pub(super) fn worth_telling(table: &Table, shared: Claims, known: Claims) -> Claims {
    let placed = Claims::yes(shared.yes & PLACES) - known;
    match (known | placed).completed() {
        after if table.is_solved(after) => placed,
        after => placed | without_the_obvious((shared & MAJOR) - after, after),
    }
}

/// The listings that a person would see: of what is known alone, or of one row.
pub(super) async fn plain_listings(table: &Table, known: Claims, meter: &mut Meter) -> Vec<Move> {
    let mut found = Vec::from_iter(listing(table, &[], known, Claims::default(), meter).await);
    for row in table.heard_rows().filter(|&row| effort::is_listable(table, row, known)) {
        found.extend(listing(table, &[row], known, Claims::default(), meter).await);
    }
    found
}

/// The cheapest listing of one row that reaches one of the aims, with or without supposing
/// its opposite. It settles for the best so far once the meter passes `until`.
pub(super) async fn of_one_row(
    table: &Table,
    known: Claims,
    aims: Claims,
    until: u64,
    meter: &mut Meter,
) -> Option<Move> {
    let mut best = None::<Move>;
    for row in table.heard_rows() {
        if aims.is_empty() || meter.spent() > until {
            break;
        }
        for aim in [Claims::default()].into_iter().chain(aims.each()) {
            let found = listing(table, &[row], known, aim.opposite(), meter).await;
            let found = found.filter(|it| !((known | it.tells).completed() & aims).is_empty());
            best = best.into_iter().chain(found).min_by_key(|it| it.cost);
        }
    }
    best
}

/// Every way to choose so many of these rows, which are in order.
pub(super) fn subsets(rows: &[usize], count: usize) -> Vec<Vec<usize>> {
    let longer = |chosen: Vec<usize>| {
        let later = rows.partition_point(|row| Some(row) <= chosen.last());
        rows[later..].iter().map(move |&row| [&chosen[..], &[row]].concat())
    };
    (0..count).fold(vec![Vec::new()], |sets, _| sets.into_iter().flat_map(longer).collect())
}
