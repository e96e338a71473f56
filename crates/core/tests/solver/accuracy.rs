use code_breaker_core::{Rules, accuracy, accuracy_for_star};

use crate::{common::levels, plain::*, players::Style};

fn accuracy_of(rules: Rules, style: Style, seed: u64) -> u8 {
    let (secret, clues) = style.play(rules, seed);
    let review = position(rules, &clues).review_in_time(secret).finish().unwrap();
    accuracy(review.mean_cost(|_| true).unwrap())
}

/// From the lowest to the highest.
fn accuracies(rules: Rules, style: Style, matches: u64) -> Vec<u8> {
    let mut all: Vec<_> = (0..matches).map(|seed| accuracy_of(rules, style, seed)).collect();
    all.sort_unstable();
    all
}

#[test]
fn accuracy_tells_fitting_play_from_careless_play() {
    let [fitting, careless] =
        [Style::Fitting, Style::Careless].map(|it| accuracies(levels()[0], it, 9));
    assert!(fitting[3] >= 85 && careless[6] < 75, "{fitting:?} {careless:?}");
}

#[test]
fn only_the_tries_that_count_are_in_the_mean() {
    let clues = [clue("1123", 0, 1), clue("1123", 0, 1)];
    let review = position(levels()[1], &clues).review_in_time(code("2546")).finish().unwrap();
    let means = [0, 1, 2].map(|only| review.mean_cost(|row| row == only));
    assert_eq!((means, review.mean_cost(|_| true)), ([Some(0), Some(100), None], Some(50)));
}

#[test]
#[ignore = "prints the table in docs/coach.md"]
fn calibration() {
    for style in [Style::Fitting, Style::OneSlip, Style::Careless] {
        let thirds = levels().map(|rules| accuracies(rules, style, 60)).map(|it| [it[20], it[40]]);
        println!("{style:?}: {thirds:?}");
    }
}

#[test]
#[ignore = "prints the table in docs/journey.md"]
fn third_stars() {
    const MATCHES: u64 = 300;
    for style in [Style::Fitting, Style::OneSlip, Style::Careless] {
        let percent = |rules: Rules| {
            let all = accuracies(rules, style, MATCHES);
            100 * all.iter().filter(|&&it| it >= accuracy_for_star(rules)).count() / all.len()
        };
        println!("{style:?}: {:?}", levels().map(percent));
    }
}

#[test]
fn a_try_is_judged_during_the_match_as_it_is_in_the_review() {
    let (rules, clues) =
        (levels()[1], [clue("1123", 0, 1), clue("4455", 0, 2), clue("2546", 4, 0)]);
    let review = position(rules, &clues).review_in_time(code("2546")).finish().unwrap();
    let early =
        (1..=3).filter_map(|tries| position(rules, &clues[..tries]).last_verdict().finish());
    assert_eq!(Vec::from_iter(early), review.verdicts);
}
