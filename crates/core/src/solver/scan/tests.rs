//! Every instruction set of this machine against the plain rules.

use std::collections::BTreeMap;

use super::*;
use crate::{
    Answer, Code, Rules, score,
    solver::{
        Job,
        packed::{answer_of, reply_of},
        weights,
    },
};

fn codes(positions: usize, pieces: usize, seeds: Range<u64>) -> Vec<Code> {
    let rules = Rules::new(positions, pieces, true, 10).unwrap();
    seeds.map(|seed| rules.code_for_seed(seed)).collect()
}

fn packed(codes: &[Code]) -> Vec<Packed> {
    codes.iter().copied().map(Packed::new).collect()
}

fn plain_cost(measure: Measure, guess: Code, set: &[Code]) -> u64 {
    let mut sizes = BTreeMap::<Answer, u64>::new();
    set.iter().for_each(|&code| *sizes.entry(score(code, guess)).or_default() += 1);
    let by_parts = (3 * set.len() - sizes.len()) as u64;
    match measure {
        Measure::Parts => by_parts,
        Measure::PartsFloor => by_parts - u64::from(set.contains(&guess)),
        Measure::Largest => sizes.into_values().max().unwrap(),
        Measure::Sum(weights) => {
            sizes.remove(&score(guess, guess));
            sizes.into_values().map(|size| weights[size as usize]).sum()
        }
    }
}

fn offers(scan: &Scan, bar: u64) -> Vec<(usize, u64)> {
    let mut offers = Vec::new();
    let mut blocks = 0..scan.guesses.blocks().len();
    while !blocks.is_empty() {
        scan.rate(&mut blocks, &mut { bar }, &mut |index, cost| {
            offers.push((index, cost));
            bar
        });
    }
    offers
}

#[test]
fn every_measure_agrees_with_plain_scoring() {
    let squares = weights::table(600, |size| (size * size) as u64);
    let measures = [Measure::Parts, Measure::PartsFloor, Measure::Largest, Measure::Sum(&squares)];
    for (positions, pieces) in (3..=6).flat_map(|positions| [2, 5, 10].map(|n| (positions, n))) {
        let guesses = codes(positions, pieces, 0..75);
        let list = Guesses::of(positions, &packed(&guesses));
        // The sizes at which a nibble and a byte fill up, on sets that overlap the guesses.
        for size in [1, 15, 16, 255, 256, 600] {
            let varied = codes(positions, pieces, 60..60 + size);
            for set in [vec![varied[0]; varied.len()], varied] {
                for measure in measures {
                    let costs: Vec<_> =
                        guesses.iter().map(|&g| plain_cost(measure, g, &set)).enumerate().collect();
                    let bar = costs[0].1;
                    let below: Vec<_> = costs.iter().copied().filter(|c| c.1 < bar).collect();
                    for unit in Unit::available() {
                        let scan = Scan { unit, ..Scan::new(&list, &packed(&set), measure) };
                        let case = format!("{unit:?}, {positions}x{pieces}, {size} codes");
                        assert_eq!(offers(&scan, u64::MAX), costs, "{case}");
                        assert_eq!(offers(&scan, bar), below, "{case}");
                    }
                }
            }
        }
    }
}

#[test]
fn a_scan_in_order_keeps_one_guess_for_each_pattern() {
    let ranks = Some(std::array::from_fn(|piece| piece as u8 + 1));
    // The Bell numbers count the ways to group the positions.
    for (positions, patterns) in [(3, 5), (4, 15), (5, 52), (6, 203)] {
        let all: Vec<_> = Rules::new(positions, 6, true, 10).unwrap().codes().collect();
        let all = packed(&all);
        let list = Guesses::of(positions, &all);
        for unit in Unit::available() {
            let scan = Scan { unit, ranks, ..Scan::new(&list, &all[..1], Measure::Parts) };
            assert_eq!(offers(&scan, u64::MAX).len(), patterns, "{unit:?}");
        }
    }
}

#[test]
fn a_scan_stops_at_the_first_ideal_guess() {
    let job = Job::new(async {
        let all = packed(&Rules::new(5, 8, true, 10).unwrap().codes().collect::<Vec<_>>());
        let (list, meter) = (Guesses::of(5, &all), &mut Meter::default());
        let found = Scan::new(&list, &all[..2], Measure::Largest).cheapest(meter, 9, 1).await;
        (found, meter.spent())
    });
    let (found, work) = job.finish();
    assert_eq!(found, Some((0, 1)));
    assert!(work < 100, "{work}");
}

#[test]
fn replies_stand_for_answers() {
    for positions in 3..=6 {
        for reply in 0..reply_count(positions) {
            assert_eq!(reply_of(answer_of(reply, positions), positions), Some(reply));
        }
        let codes = [codes(positions, 10, 0..150), codes(positions, 2, 0..50)].concat();
        for (&code, &guess) in codes.iter().flat_map(|a| codes.iter().map(move |b| (a, b))) {
            let reply = Packed::new(code).reply(Packed::new(guess));
            assert_eq!(answer_of(reply, positions), score(code, guess), "{code} {guess}");
        }
    }
}
