//! The few guesses that are worth a search.

use super::{guesses::Guesses, job::Meter, packed::Packed, scan::Scan, symmetry::Symmetry};

/// The `length` cheapest guesses below the bar with their costs, cheapest first and then lowest.
/// A guess that costs only `ideal` ends the scan.
pub(super) async fn shortlist(
    scan: &Scan<'_>,
    guesses: &Guesses,
    symmetry: &Symmetry,
    length: usize,
    mut bar: u64,
    ideal: u64,
    meter: &mut Meter,
) -> Vec<(u64, Packed)> {
    let mut list = Vec::new();
    let mut offers = 0;
    let first_bar = bar;
    let keep = |index, cost| {
        offers += 1;
        let guess = guesses.get(index);
        if symmetry.is_lowest(guess) {
            list.push((cost, guess));
            if cost <= ideal {
                return 0;
            }
            if list.len() / 2 >= length {
                bar = list.select_nth_unstable(length - 1).1.0;
                list.truncate(length);
            }
        }
        bar
    };
    scan.run(meter, first_bar, keep).await;
    list.sort_unstable();
    list.truncate(length);
    meter.spend(offers * (8 + symmetry.check_cost())).await;
    list
}
