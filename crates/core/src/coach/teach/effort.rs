//! What a reason costs to follow, and what its facts are worth. The weights are model-labelled.

use crate::coach::{
    claims::{Atoms, COPIES, Claims, FIRST_COPIES, PLACES},
    measure::{Measure, Table},
};

/// Leaving what is known for what is imagined.
pub(super) const SUPPOSING: u32 = 14;
/// Starting on one case.
pub(super) const CASE: u32 = 8;
/// The least that a consequence adds.
pub(super) const LINK: u32 = 12;
/// The consequences in a row that are kept in mind without strain.
pub(super) const EASY_LINKS: usize = 3;
/// The worth of a piece that is placed, with what that rules out.
pub(super) const PLACING: u32 = 18;

/// A second or later copy. The notes cannot show one, so it has to be kept in mind.
const REPEATS: Atoms = COPIES & !FIRST_COPIES;

/// Reading a count off the board.
pub(super) fn of_measure(table: &Table, measure: Measure) -> u32 {
    let tally = table.tally(measure);
    match measure {
        Measure::Score(_) if tally.value == 0 => 6,
        Measure::Greens(_) if tally.value == 0 => 9,
        Measure::Score(_) | Measure::Slot(_) => 10,
        Measure::Greens(_) | Measure::Places(_) => 11,
        Measure::Length => 13,
        Measure::Yellows(_) if tally.value == 0 => 10,
        Measure::Yellows(_) => 22,
        Measure::Lack(_) if table.rules.repeats() => 32,
        Measure::Lack(_) => 20,
        Measure::GreenChange(..) | Measure::ScoreChange(..) => 4 + 14 * tally.plus.count_ones(),
        Measure::ScoreSum(..) => 28 + 16 * tally.plus.count_ones(),
    }
}

/// Keeping facts in mind.
pub(super) fn of_holding(claims: Claims) -> u32 {
    let in_notes = count(claims.yes | claims.no & COPIES) + count(claims.no & PLACES).div_ceil(2);
    2 * in_notes + of_repeats(claims)
}

/// What it adds that some of these facts count a piece.
pub(super) fn of_repeats(claims: Claims) -> u32 {
    4 * count(claims.atoms() & REPEATS)
}

/// One long argument is harder than its parts, since none of them lands in the notes.
pub(super) fn in_one_go(parts: u32) -> u32 {
    parts.saturating_add(parts.saturating_mul(parts) / 80)
}

/// How far these claims get the player.
pub(super) fn worth(news: Claims) -> u32 {
    10 * count(news.yes & PLACES)
        + 5 * count(news.yes & COPIES)
        + 2 * count(news.no & FIRST_COPIES)
        + count(news.no & PLACES)
}

fn count(atoms: Atoms) -> u32 {
    atoms.count_ones()
}
