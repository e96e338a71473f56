//! The strategies that look one guess ahead.

use super::{
    board::Board,
    job::Meter,
    packed::{Packed, reply_count},
    scan::{Guesses, Measure, Scan},
    symmetry::Symmetry,
};

/// The cheapest guess. Ties go to one that can be the code, then to the lowest.
pub(super) async fn choose(
    board: &Board,
    set: &[Packed],
    symmetry: &Symmetry,
    measure: Measure<'_>,
    meter: &mut Meter,
) -> Packed {
    let positions = board.rules.positions();
    let parts = set.len().min(reply_count(positions));
    let ideal = match measure {
        Measure::Parts => 3 * set.len() - parts,
        Measure::Largest => set.len().div_ceil(parts),
        Measure::PartsFloor | Measure::Sum(_) => 0,
    } as u64;

    // Possible codes go first: they win ties, and one that is ideal saves the long scan.
    let possible = Guesses::of(positions, set);
    let scan = Scan::new(&possible, set, measure).up_to_renaming(symmetry, set);
    let (index, cost) = scan.cheapest(meter, u64::MAX, ideal).await.unwrap_or_default();
    if cost <= ideal || board.is_strict() {
        return set[index];
    }
    let all = board.allowed(set, meter).await;
    let better = Scan::new(&all, set, measure)
        .up_to_renaming(symmetry, set)
        .cheapest(meter, cost, ideal)
        .await;
    better.map_or(set[index], |(index, _)| all.get(index))
}
