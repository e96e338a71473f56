mod common;

use std::collections::HashMap;

use common::levels;

/// Players share seeds, so these can never change: the seed, then Easy, Medium and Hard.
const GOLDEN: [(u64, [&str; 3]); 6] = [
    (0, ["4251", "5441", "11187"]),
    (1, ["2354", "2522", "68428"]),
    (7, ["2365", "2526", "46274"]),
    (42, ["4621", "1334", "35318"]),
    (2026, ["3614", "3352", "84112"]),
    (u64::MAX, ["4532", "4322", "55418"]),
];

#[test]
fn a_seed_always_means_the_same_code() {
    for (seed, codes) in GOLDEN {
        assert_eq!(levels().map(|rules| rules.code_for_seed(seed).to_string()), codes);
    }
}

#[test]
fn every_legal_code_is_equally_likely() {
    const DRAWS_PER_CODE: f64 = 20.0;
    for rules in levels() {
        let mut drawn: HashMap<_, f64> = rules.codes().map(|code| (code, 0.0)).collect();
        let codes = drawn.len() as f64;
        for seed in 0..(codes * DRAWS_PER_CODE) as u64 {
            *drawn.get_mut(&rules.code_for_seed(seed)).expect("a legal code") += 1.0;
        }
        let chi_square: f64 =
            drawn.values().map(|n| (n - DRAWS_PER_CODE).powi(2) / DRAWS_PER_CODE).sum();
        let four_deviations = 4.0 * (2.0 * codes).sqrt();
        assert!((chi_square - codes).abs() < four_deviations, "{chi_square} over {codes} codes");
        assert!(drawn.values().all(|&n| n > 0.0));
    }
}
