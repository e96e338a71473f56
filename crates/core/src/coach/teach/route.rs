//! The way to the only code that takes the fewest lines: a best-first search over what is known.

use std::{
    cmp::{Reverse, min_by_key},
    collections::BinaryHeap,
};

use super::{
    MAJOR, effort,
    lemma::{self, Method},
    proof::Proof,
    prover::Prover,
    short_cut::{self, Move},
};
use crate::coach::{
    claims::{self, COPIES, Claims, FIRST_COPIES, PLACES},
    counts_solve,
    measure::{Measure, Side, Table},
    suppose::LOOK,
};
use crate::solver::Meter;

/// The [`Meter`] units after which it takes a good route, and after which it takes any.
const ENOUGH_WORK: u64 = 1_000_000;
const MOST_WORK: u64 = 3_000_000;
/// What a listing adds to its cost if a person would not think of it: of one, two or three rows.
const LEAPS: [u32; 3] = [4 * effort::LINE, 12 * effort::LINE, 21 * effort::LINE];
/// With more rows than this, there are too many ways to choose three.
const FEW_ROWS: usize = 6;
/// A route that costs more is worth all the work.
const TIRING: u32 = 20 * effort::LINE;

struct State {
    known: Claims,
    cost: u32,
    /// The state before, and the move from it.
    from: Option<(usize, Move)>,
}

/// `truth` is all that holds for the code.
pub(super) async fn shortest(
    table: &Table,
    truth: Claims,
    known: Claims,
    is_thorough: bool,
    meter: &mut Meter,
) -> Option<Vec<Move>> {
    let start = meter.spent();
    let measures = [table.simple_measures(), table.short_cuts(), table.pair_measures()].concat();
    // A puzzle's grade promises that it needs no supposing.
    let may_suppose = !counts_solve(table, |_| true, meter).await;
    let mut states = vec![State { known, cost: 0, from: None }];
    // The most promising first. A state comes up a second time for its harder moves.
    let mut waiting = BinaryHeap::from([Reverse((0, 0, false))]);
    let (mut followed, mut best) = (Vec::<usize>::new(), None::<usize>);
    while let Some(Reverse((hope, index, is_again))) = waiting.pop() {
        let State { known, cost, .. } = states[index];
        let bound = best.map_or(u32::MAX, |it| states[it].cost);
        if meter.spent() - start > if bound <= TIRING { ENOUGH_WORK } else { MOST_WORK } {
            break;
        }
        let is_as_good = |&it: &usize| states[it].cost <= cost && states[it].known.contains(known);
        meter.spend(LOOK + followed.len()).await;
        if cost + doubt(table, known) * 2 / 5 >= bound
            || !is_again && followed.iter().any(is_as_good)
        {
            continue;
        }
        let moves = if is_again {
            harder_moves(table, truth, known, may_suppose, is_thorough, meter).await
        } else {
            followed.push(index);
            waiting.push(Reverse((hope + effort::LINE, index, true)));
            let mut moves = counts(table, &measures, known, meter).await;
            moves.extend(short_cut::plain_listings(table, known, meter).await);
            moves
        };
        meter.spend(8 * LOOK * moves.len()).await;
        for step in moves {
            let (known, cost) = (table.settled(known | step.tells), cost + step.cost);
            if !table.is_solved(known) {
                waiting.push(Reverse((cost + doubt(table, known) * 9 / 5, states.len(), false)));
            } else if best.is_none_or(|it| cost < states[it].cost) {
                best = Some(states.len());
            }
            states.push(State { known, cost, from: Some((index, step)) });
        }
    }
    let (mut route, mut index) = (Vec::new(), best?);
    while let Some((before, step)) = states[index].from.take() {
        route.insert(0, step);
        index = before;
    }
    Some(route)
}

/// How much is left to find. The rest of a route costs between half and twice as much.
fn doubt(table: &Table, known: Claims) -> u32 {
    let arrangements = u64::from(table.arrangements(known));
    let unknown = table.rules.positions() as u32 - (known.yes & COPIES).count_ones();
    arrangements.pow(3).ilog2() * 3 + 12 * unknown + (COPIES & !known.no).count_ones()
}

pub(super) async fn counts(
    table: &Table,
    measures: &[Measure],
    known: Claims,
    meter: &mut Meter,
) -> Vec<Move> {
    let mut moves = Vec::new();
    for &measure in measures {
        for &side in measure.sides() {
            let [plain, limits] = lemma::yield_of(table, measure, side, known);
            let with_limits = limits.each().chain((limits.count() > 1).then_some(limits));
            let with_limits = with_limits.map(|limits| plain | limits);
            for tells in (!plain.is_empty()).then_some(plain).into_iter().chain(with_limits) {
                let cost = effort::cost_of_count(table, measure, side, known, tells)
                    + effort::strain_of_count(table, measure, tells)
                    + if effort::is_plain_to_see(table, measure) { 0 } else { 2 * effort::LINE };
                let tells = tells | alike(table, measure, known).1;
                moves.push(Move { method: Method::Count(measure, side), tells, cost });
            }
        }
    }
    meter.spend(3 * LOOK * measures.len()).await;
    moves
}

/// Rows that scored nothing are told together, and so are rows with no green. It gives those that
/// have news, and the news.
pub(super) fn alike(table: &Table, measure: Measure, known: Claims) -> (Vec<usize>, Claims) {
    let kind = match measure {
        Measure::Score(_) => Measure::Score,
        Measure::Greens(_) => Measure::Greens,
        _ => return Default::default(),
    };
    let (mut rows, mut tells) = (Vec::new(), Claims::default());
    let is_zero = |measure| table.value(measure) == Some(0);
    for row in (0..table.row_count()).filter(|&row| is_zero(measure) && is_zero(kind(row))) {
        let [news, _] = lemma::yield_of(table, kind(row), Side::Ceiling, known);
        if !tells.contains(news) {
            rows.push(row);
            tells |= news;
        }
    }
    (rows, tells)
}

/// Listings that take some sifting, and suppositions.
async fn harder_moves(
    table: &Table,
    truth: Claims,
    known: Claims,
    may_suppose: bool,
    is_thorough: bool,
    meter: &mut Meter,
) -> Vec<Move> {
    let mut moves = Vec::new();
    let heard = Vec::from_iter(table.heard_rows());
    let is_small = table.rules.positions() <= 4 && heard.len() <= FEW_ROWS;
    let most_rows = match is_small {
        _ if is_thorough => 1,
        // Such a leap is then only a last resort.
        _ if table.is_patient => 0,
        true => LEAPS.len(),
        false => 1 + usize::from(heard.len() <= 2 * FEW_ROWS),
    };
    for rows in (1..=most_rows).flat_map(|count| short_cut::subsets(&heard, count)) {
        if matches!(rows[..], [row] if effort::is_listable(table, row, known)) {
            continue;
        }
        let found = short_cut::listing(table, &rows, known, Claims::default(), meter).await;
        moves.extend(found.map(|it| Move { cost: it.cost + LEAPS[rows.len() - 1], ..it }));
    }
    if !may_suppose {
        return moves;
    }
    let mut prover = Prover::new(table, known);
    let mut direct = table.is_patient.then(|| Prover::new(table, known).direct());
    // A piece that is out leaves all its places at once.
    let absent = claims::pieces(truth.no & FIRST_COPIES).into_iter().map(claims::of_piece);
    let places = Claims::no(PLACES & !absent.fold(0, |all, it| all | it));
    for tells in ((truth - known) & (MAJOR | places)).each() {
        let links = if MAJOR.contains(tells) { effort::BRIEF_LINKS } else { 1 };
        let Some(mut proof) = prover.by_chain(tells, links, meter).await else { continue };
        let cost = |proof: &Proof| {
            effort::LINE * (3 + proof.links.len() as u32)
                + proof.length(table) / 4
                + effort::strain_of_proof(table, proof, known)
        };
        if let Some(direct) = &mut direct
            && effort::strain_of_proof(table, &proof, known) > 0
            && let Some(other) = direct.by_chain(tells, links, meter).await
        {
            proof = min_by_key(proof, other, cost);
        }
        moves.push(Move { cost: cost(&proof), method: Method::Proof(proof), tells });
    }
    moves
}
