//! What a reason costs to follow, and what its facts are worth. The weights are model-labelled.

use super::proof::{End, Proof};
use crate::coach::{
    Listing,
    claims::{Atoms, COPIES, Claims, FIRST_COPIES, PLACES},
    measure::{Measure, Side, Table},
};

/// Leaving what is known for what is imagined.
pub(super) const SUPPOSING: u32 = 14;
/// Starting on one case.
pub(super) const CASE: u32 = 8;
/// The least that a consequence adds.
pub(super) const LINK: u32 = 12;
/// The consequences in a row that are kept in mind without strain.
pub(super) const EASY_LINKS: usize = 3;
/// The most that a hint asks for, if there is another way.
pub(super) const BRIEF_LINKS: usize = 2;
/// The effort past which a chain of three loses its reader.
pub(super) const LONGEST_CHAIN: u32 = 66;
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
        Measure::Strays(_) => 14,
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

/// One line of a reason, in the units of a route's cost.
pub(super) const LINE: u32 = 10;
/// The most arrangements that a person sifts with a row in which some piece did not score.
const MOST_SIFTED: u32 = 54;

/// Two rows that differ in more than one piece are hard to compare if one of those is a repeat.
/// A row that scored nothing is better read alone.
pub(super) fn is_plain_to_see(table: &Table, measure: Measure) -> bool {
    let tally = table.tally(measure);
    let is_tangled = tally.plus.count_ones() > 1 && (tally.plus | tally.minus) & REPEATS != 0;
    let is_blank = measure.rows().any(|row| table.value(Measure::Score(row)) == Some(0));
    !matches!(measure, Measure::ScoreChange(..) | Measure::ScoreSum(..)) || !is_tangled && !is_blank
}

/// Its lines, and a little for what makes them harder to follow.
pub(super) fn cost_of_count(
    table: &Table,
    measure: Measure,
    side: Side,
    known: Claims,
    tells: Claims,
) -> u32 {
    let tally = table.tally(measure);
    let lines = match measure {
        Measure::Score(_) | Measure::Greens(_) if tally.value == 0 => return LINE - 2,
        Measure::Lack(_) | Measure::ScoreSum(..) => 3,
        Measure::Yellows(_) => 3 + u32::from(tally.value > 0),
        Measure::GreenChange(..) | Measure::ScoreChange(..) => 2 + tally.plus.count_ones(),
        _ => 2 + u32::from(tally.slack > 0 && side == Side::Floor),
    };
    let room = if side == Side::Floor { tally.negated().room(known) } else { tally.room(known) };
    let strain = of_measure(table, measure).saturating_sub(10) / 2 + LINE * u32::from(room > 0);
    LINE * lines + strain + of_repeats(tells) / 2
}

/// Whether a reader sees it on one row or in the notes, with no sum to do first.
pub(super) fn is_direct(table: &Table, measure: Measure) -> bool {
    match measure {
        Measure::Lack(_) => false,
        Measure::Yellows(_) => table.value(measure) == Some(0),
        _ => true,
    }
}

/// What a count adds to its cost if it has to be read twice, where the table is patient.
pub(super) fn strain_of_count(table: &Table, measure: Measure, tells: Claims) -> u32 {
    let tally = table.tally(measure);
    let lines = match measure {
        _ if !table.is_patient => return 0,
        Measure::Lack(_) if !table.rules.repeats() || tally.value == 0 => 0,
        _ if !is_plain_to_see(table, measure) => 16,
        Measure::GreenChange(..) | Measure::ScoreChange(..) => {
            6 * u32::from(tally.plus.count_ones() > 1 && tally.value.abs() < 2)
        }
        Measure::ScoreSum(..) => 3,
        _ => 3 * u32::from(!is_direct(table, measure)),
    };
    LINE * (lines + count(tells.no & REPEATS).saturating_sub(1))
}

/// The same for a supposition.
pub(super) fn strain_of_proof(table: &Table, proof: &Proof, known: Claims) -> u32 {
    if !table.is_patient {
        return 0;
    }
    let mut imagined = (known | proof.supposed).completed();
    let mut lines = 6 * proof.links.len().saturating_sub(1) as u32;
    for link in &proof.links {
        let tally = table.tally(link.measure);
        let counted = if link.side == Side::Floor { tally.negated() } else { tally };
        lines += match link.measure {
            it if !is_direct(table, it) => 8,
            Measure::Yellows(_) => 4,
            Measure::Score(_) if counted.room(imagined) > 0 => 3,
            _ => 0,
        };
        imagined = (imagined | link.claims).completed();
    }
    lines += match proof.end {
        End::Breaks(Measure::Lack(_)) => 4,
        End::Breaks(it) => u32::from(!is_direct(table, it)),
        _ => 0,
    };
    LINE * lines
}

/// The same for a listing.
pub(super) fn strain_of_listing(table: &Table, listing: &Listing) -> u32 {
    let is_covered = listing.cited_rows().into_iter().any(|row| table.is_covered(row));
    let is_made_by_hand = listing.rows.is_empty() || has_recipe(table, listing);
    match listing.codes.len() {
        _ if !table.is_patient => 0,
        codes if is_made_by_hand && !is_covered && codes <= Listing::FEW_CODES => 2 * LINE,
        _ => 40 * LINE,
    }
}

/// Whether a person would think of listing what the row allows.
pub(super) fn is_listable(table: &Table, row: usize, known: Claims) -> bool {
    table.clue(row).is_one_change_off()
        || table.value(Measure::Lack(row)) == Some(0)
        || table.arrangements(known) <= MOST_SIFTED
}

/// Its lines, and more the harder it is to see that no other code is possible.
pub(super) fn cost_of_listing(table: &Table, listing: &Listing, known: Claims) -> u32 {
    let sifting = match listing.rows[..] {
        [] => 0,
        [row] if table.clue(row).is_one_swap_off() => 4,
        [row] if table.clue(row).is_one_change_off() => 10,
        [row] if table.value(Measure::Lack(row)) == Some(0) => {
            2 * table.arrangements(known).max(1).ilog2()
        }
        _ => 4 + 5 * table.arrangements(known).max(1).ilog2(),
    };
    let lines = 2 + listing.tests.len() + usize::from(listing.supposed.is_some());
    // With no code to look at, it is a bare claim.
    let lines = if listing.codes.is_empty() { 8 } else { lines };
    // A lone code that is not tried on anything seems to come from nowhere.
    let surprise = if listing.codes.len() == 1 && sifting > LINE { 2 * LINE } else { 0 };
    let (trust, each) = match listing.rows.is_empty() {
        _ if has_recipe(table, listing) => (0, 2),
        true => (0, LINE),
        false => (3 * LINE, LINE),
    };
    // Each code has to be tried with every piece under the cover.
    let covers = listing.cited_rows().into_iter().filter(|&row| table.is_covered(row)).count();
    LINE * (lines + 5 * covers) as u32
        + sifting
        + surprise
        + trust
        + each * listing.codes.len() as u32
}

/// Whether its codes are one swap or one change away from a row, so that a reader can make them.
fn has_recipe(table: &Table, listing: &Listing) -> bool {
    let (&[row], None) = (&listing.rows[..], listing.supposed) else { return false };
    table.clue(row).is_one_swap_off() || table.clue(row).is_one_change_off()
}

/// Whether it is easier to follow than a supposition.
pub(super) fn is_light(table: &Table, listing: &Listing) -> bool {
    let is_few = listing.rows.is_empty() && listing.codes.len() <= 2;
    (has_recipe(table, listing) || is_few)
        && !listing.tests.iter().any(|&row| table.is_covered(row))
}
