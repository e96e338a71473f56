//! Names a count as a person would, with what its sentence needs.

use super::{
    Consequence, Reason,
    claims::{self, Claims, FIRST_COPIES, next_copies},
    measure::{Measure, Side, Table},
    suppose::Link,
};

pub(super) fn count(table: &Table, measure: Measure, side: Side, given: Claims) -> Option<Reason> {
    use {Measure::*, Side::*};
    let tally = table.tally(measure);
    let is_whole = tally.value - tally.slack == table.rules.positions() as i32;
    let shared = || claims::pieces(tally.plus & !given.no);
    Some(match (measure, side) {
        (Score(_), _) if tally.value == 0 => Reason::NothingScored,
        (Score(_), Floor) if is_whole => Reason::EverythingScored,
        (Score(_), Exact) => {
            Reason::PieceCounted(claims::pieces(tally.plus & !given.atoms()).pop()?)
        }
        (Score(_), Ceiling) if tally.room(given) == 0 => Reason::ScoreExplained,
        (Score(_), Ceiling) => Reason::ScoreTooLow,
        (Score(_), Floor) => Reason::ScoreNeeds,
        (Lack(_), Ceiling) if tally.value == 0 => Reason::EverythingScored,
        (Lack(_), Ceiling) => {
            Reason::LackExplained { known: Claims::yes(tally.plus & given.yes).facts().collect() }
        }
        (Lack(_), _) => {
            let left = tally.plus & !given.no;
            Reason::LackNeeds { left: Claims::yes(left & !next_copies(left)).facts().collect() }
        }
        (Greens(_), _) if tally.value == 0 => Reason::NoGreen,
        (Greens(_), Ceiling) => Reason::GreensExplained,
        (Greens(_), _) => Reason::GreensNeed { slots: claims::slots(tally.plus & !given.no) },
        (Yellows(_), _) => {
            let sure = table.sure_yellows(tally, given);
            let known = sure.flat_map(|(piece, own)| (0..own.value).map(move |_| piece));
            Reason::YellowsExplained { known: known.collect() }
        }
        (Strays(_), _) => Reason::NoYellow,
        (Length, Ceiling) => Reason::CodeFull,
        (Length, _) => Reason::CodeNeeds { left: claims::pieces(FIRST_COPIES & !given.no) },
        (Slot(slot), _) => Reason::OnlyPieceLeft { slot },
        (Places(piece), _) => {
            Reason::PlacesLeft { piece, slots: claims::slots(tally.plus & !given.no) }
        }
        (ScoreChange(..), _) => Reason::PiecesSwapped {
            dropped: claims::pieces(tally.minus),
            added: claims::pieces(tally.plus),
        },
        (GreenChange(..), _) => Reason::SlotsChanged { slots: claims::slots(tally.plus) },
        (ScoreSum(..), Floor) => Reason::ScoresFill { shared: shared() },
        (ScoreSum(..), _) => Reason::ScoresFallShort { shared: shared() },
    })
}

/// Names each link, and adds it to what is imagined.
pub(super) fn consequences(
    table: &Table,
    links: &[Link],
    imagined: &mut Claims,
) -> Option<Vec<Consequence>> {
    let name = |&Link { measure, side, claims }: &Link| {
        let reason = count(table, measure, side.telling(claims), *imagined)?;
        *imagined = (*imagined | claims).completed();
        Some(Consequence { row: measure.rows().next(), reason, facts: claims.facts().collect() })
    };
    links.iter().map(name).collect()
}
