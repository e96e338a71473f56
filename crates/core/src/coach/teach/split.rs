//! The ways to divide what is possible into a few cases.

use crate::coach::{
    Split,
    claims::{self, COPIES, Claims, PLACES, next_copies},
    measure::{Measure, Table},
};

const MAX_CASES: u32 = 3;

/// Every split into few cases, with the claim of each case. Those that name pieces come first.
pub(super) fn all(table: &Table, known: Claims) -> Vec<(Split, Claims)> {
    let rows =
        (0..table.row_count()).flat_map(|it| [Split::WhichScored(it), Split::WhichGreen(it)]);
    let pieces = table.rules.pieces().map(Split::WhichSlot);
    let slots = (0..table.rules.positions()).map(Split::WhichPiece);
    let named = rows.chain(pieces).chain(slots).map(|split| (split, cases(table, split, known)));
    let open = (COPIES | PLACES) & !known.atoms();
    let questions = Claims::yes(open & !next_copies(open)).each();
    named
        .filter(|(_, cases)| (2..=MAX_CASES).contains(&cases.count()))
        .chain(questions.map(|claim| (Split::Whether, claim | claim.opposite())))
        .collect()
}

/// Whether the split has just these cases.
pub(super) fn is_exactly(table: &Table, split: Split, known: Claims, supposed: Claims) -> bool {
    split == Split::Whether || cases(table, split, known) == supposed
}

/// Empty if the split does not apply.
fn cases(table: &Table, split: Split, known: Claims) -> Claims {
    let last_one = |measure| {
        let tally = table.tally(measure);
        if table.has(measure) && tally.slack == 0 && tally.room(known) == 1 {
            tally.plus
        } else {
            0
        }
    };
    let atoms = match split {
        Split::WhichScored(row) => last_one(Measure::Score(row)),
        Split::WhichGreen(row) => last_one(Measure::Greens(row)),
        Split::WhichPiece(slot) => last_one(Measure::Slot(slot)),
        Split::WhichSlot(piece) => {
            let sure = claims::of_piece(piece) & known.yes;
            if sure != 0 && sure & PLACES == 0 { claims::of_piece(piece) & PLACES } else { 0 }
        }
        Split::Whether => 0,
    };
    let open = atoms & !known.atoms();
    Claims::yes(open & !next_copies(open))
}
