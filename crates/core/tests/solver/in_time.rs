use std::collections::HashMap;

use code_breaker_core::{Advice, Clue, Code, Quality, Rules, Strategy, score};

use crate::{common::levels, plain::*};

/// Codes lost, and the total.
type Price = (usize, usize);

/// Tries every guess on every set, with no bounds and no symmetry.
struct BruteForce {
    /// `None` for strict play.
    guesses: Option<Vec<Code>>,
    known: HashMap<(Vec<Code>, usize), Price>,
}

impl BruteForce {
    fn best(&mut self, set: &[Code], tries: usize) -> Price {
        if tries <= 1 || set.len() == 1 {
            return (set.len() - tries.min(1), set.len() * tries.min(1));
        }
        if let Some(&price) = self.known.get(&(set.to_vec(), tries)) {
            return price;
        }
        let guesses = self.guesses.clone().unwrap_or_else(|| set.to_vec());
        let price = guesses.into_iter().map(|guess| self.after(set, guess, tries)).min().unwrap();
        self.known.insert((set.to_vec(), tries), price);
        price
    }

    fn after(&mut self, set: &[Code], guess: Code, tries: usize) -> Price {
        let open_parts = split(set, guess).into_values().filter(|part| part != &[guess]);
        let prices = open_parts.map(|part| self.best(&part, tries - 1));
        prices.fold((0, set.len()), |sum, price| (sum.0 + price.0, sum.1 + price.1))
    }
}

fn price(advice: Advice) -> Price {
    let of_all = |mean: f64| (mean * advice.codes as f64).round() as usize;
    (of_all(advice.risk), of_all(advice.expected_tries))
}

fn with_tries(rules: Rules, tries: usize) -> Rules {
    Rules::new(rules.positions(), rules.piece_count(), rules.repeats(), tries).unwrap()
}

/// Follows the hints against every code.
fn played(rules: Rules, clues: &[Clue], set: &[Code], counts_tries: bool) -> Price {
    let start = position(rules, clues);
    let guess = match rules.tries() - clues.len() {
        0 => return (set.len(), 0),
        _ if counts_tries => start.hint_in_time(),
        1 => start.strict().hint(),
        _ => start.hint(),
    };
    let guess = guess.finish().unwrap().guess;
    let open_parts = split(set, guess).into_iter().filter(|(_, part)| part != &[guess]);
    let prices = open_parts.map(|(answer, part)| {
        played(rules, &[clues, &[Clue { guess, answer }]].concat(), &part, counts_tries)
    });
    prices.fold((0, set.len()), |sum, price| (sum.0 + price.0, sum.1 + price.1))
}

#[test]
fn hints_and_reviews_match_brute_force_on_small_boards() {
    let distinct = |positions, pieces| Rules::new(positions, pieces, false, 10).unwrap();
    let mut bound = 0;
    for (rules, most) in
        [(board(3, 3), 27), (board(3, 4), 64), (distinct(3, 5), 60), (board(4, 3), 81)]
            .into_iter()
            .chain([(board(5, 2), 32), (board(3, 6), 40), (board(4, 6), 14)])
    {
        for strict in [false, true] {
            let guesses = (!strict).then(|| all_guesses(rules));
            let mut brute = BruteForce { guesses, known: HashMap::new() };
            for (seed, tries) in (0..4).flat_map(|seed| (1..=5).map(move |tries| (seed, tries))) {
                let Some((clues, set)) = narrowed(rules, seed, most >> (seed / 3)) else {
                    continue;
                };
                let rules = with_tries(rules, clues.len() + tries);
                let at = |clues: &[Clue]| match strict {
                    true => position(rules, clues).strict(),
                    false => position(rules, clues),
                };
                let advice = at(&clues).hint_in_time().finish().unwrap();
                let best = brute.best(&set, tries);
                assert_eq!(price(advice), best, "{rules:?} {strict} {clues:?}");
                assert_eq!(brute.after(&set, advice.guess, tries), best);
                bound += usize::from(best.0 > 0);

                if rules.code_count() <= 81 {
                    let guess = set[seed as usize % set.len()];
                    let clues = [&clues[..], &[Clue { guess, answer: score(set[0], guess) }]];
                    let review = at(&clues.concat()).review_in_time(set[0]).finish().unwrap();
                    let verdict = review.verdicts.last().unwrap();
                    assert_eq!(price(verdict.played), brute.after(&set, guess, tries));
                    assert_eq!(price(verdict.best), best);
                }
            }
        }
    }
    assert!(bound > 80, "the limit bound in only {bound} positions");
}

#[test]
fn medium_is_always_won_in_five_tries() {
    let rules = with_tries(levels()[1], 5);
    let set = fitting(rules, &[]);
    assert_eq!(played(rules, &[], &set, true), (0, 5626));
    assert!(played(rules, &[], &set, false).0 > 0, "the usual hints lose a code");
}

#[test]
fn with_tries_to_spare_nothing_changes() {
    for (rules, seed) in levels().into_iter().flat_map(|it| (0..6).map(move |seed| (it, seed))) {
        let start = position(rules, &random_clues(rules, seed, seed as usize % 3));
        assert_eq!(start.hint_in_time().finish(), start.hint().finish());
        if seed == 2 {
            let code = rules.code_for_seed(seed);
            assert_eq!(start.review_in_time(code).finish(), start.review(code).finish());
        }
    }
    let used_up = position(with_tries(levels()[1], 1), &[clue("1122", 1, 1)]);
    assert_eq!(used_up.hint_in_time().finish(), used_up.hint().finish());
}

#[test]
fn on_a_large_board_the_estimates_win_more_codes_than_the_usual_hints() {
    let (mut in_time, mut usual) = (0, 0);
    for (seed, tries) in (0..8).flat_map(|seed| [(seed, 2), (seed, 3)]) {
        let Some((clues, set)) = narrowed(board(4, 8), seed, 120) else { continue };
        let rules = with_tries(board(4, 8), clues.len() + tries);
        let advice = position(rules, &clues).hint_in_time().finish().unwrap();
        let lost = played(rules, &clues, &set, true).0;
        assert!(price(advice).0.abs_diff(lost) <= 1 + set.len() / 20, "{advice:?} {lost}");
        in_time += lost;
        usual += played(rules, &clues, &set, false).0;
    }
    println!("codes lost: {in_time}, and {usual} by the usual hints");
    assert!(in_time < usual);
}

#[test]
fn a_guess_that_lowers_the_chance_of_winning_is_weak() {
    // 1113 to 1116 are left, and a probe can make three parts of them.
    let rules = with_tries(levels()[1], 4);
    let clues = [clue("1112", 3, 0), clue("1111", 3, 0), clue("1113", 3, 0)];
    let verdict =
        position(rules, &clues).review_in_time(code("1116")).finish().unwrap().verdicts[2];
    assert_eq!((verdict.played.risk, verdict.best.risk), (0.5, 0.25));
    assert_eq!((verdict.cost(), verdict.quality()), (0.5, Quality::Weak));
    assert_eq!(verdict.splits(), [vec![3], vec![2, 1, 1]]);
}

#[test]
fn from_the_start_of_hard_the_risk_is_near_that_of_the_stored_strategy() {
    let games = position(levels()[2], &[]).games(Strategy::Best).finish().unwrap();
    for tries in 1..=8 {
        let advice = position(with_tries(levels()[2], tries), &[]).hint_in_time().finish().unwrap();
        let lost = games.iter().filter(|game| game.len() > tries).count() as f64 / 32768.0;
        assert!((advice.risk - lost).abs() < 0.1, "{tries} tries: {advice:?}, against {lost}");
    }
}
