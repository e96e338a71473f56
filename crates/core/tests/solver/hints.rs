use code_breaker_core::{Advice, Clue, Code, Job, Piece, Rules, Strategy, score};

use crate::{common::levels, plain::*};

fn hint(rules: Rules, clues: &[Clue]) -> Advice {
    position(rules, clues).hint().finish().unwrap()
}

/// The guesses that win by following hints after these clues.
fn follow_hints(rules: Rules, mut clues: Vec<Clue>, secret: Code) -> Vec<Code> {
    let mut guesses = Vec::new();
    while guesses.last() != Some(&secret) {
        assert!(guesses.len() < 20, "{rules:?} {clues:?}");
        let guess = hint(rules, &clues).guess;
        clues.push(Clue { guess, answer: score(secret, guess) });
        guesses.push(guess);
    }
    guesses
}

fn every_board() -> impl Iterator<Item = Rules> {
    let shapes = (3..=6).flat_map(|positions| (2..=10).map(move |pieces| (positions, pieces)));
    shapes.flat_map(|(p, c)| [true, false].map(|repeats| Rules::new(p, c, repeats, 10))).flatten()
}

#[test]
fn counts_match_a_look_at_every_code() {
    for (seed, rules) in (0..).zip(every_board().filter(|rules| rules.code_count() < 200_000)) {
        for count in 0..4 {
            let clues = random_clues(rules, seed, count);
            let expected = fitting(rules, &clues).len();
            assert_eq!(position(rules, &clues).count().finish(), expected, "{rules:?} {clues:?}");
        }
    }
}

#[test]
fn hints_are_the_best_strategy() {
    for rules in levels() {
        let games = position(rules, &[]).games(Strategy::Best).finish().unwrap();
        for game in games.iter().step_by(games.len() / 11) {
            assert_eq!(&follow_hints(rules, Vec::new(), game[game.len() - 1]), game);
        }
    }
}

#[test]
fn the_best_easy_opening_is_a_probe() {
    let advice = hint(levels()[0], &[]);
    assert_eq!((advice.guess, advice.is_possible, advice.is_exact), (code("1123"), false, true));
    assert_eq!(advice.expected_tries, 1435.0 / 360.0);
}

#[test]
fn the_stored_strategy_serves_any_renaming_of_its_opening() {
    let [.., hard] = levels();
    let opening = hint(hard, &[]).guess;
    let piece = |position: usize| Piece::new(7 - opening.pieces()[position].index()).unwrap();
    let disguised = Code::new(&[3, 0, 4, 1, 2].map(piece)).unwrap();
    let answer = clue("11111", 2, 1).answer;
    let [stored, renamed] = [opening, disguised].map(|guess| {
        let clues = [Clue { guess, answer }];
        let games = position(hard, &clues).games(Strategy::Best).finish().unwrap();
        (replay(&fitting(hard, &clues), &games), hint(hard, &clues).expected_tries)
    });
    assert_eq!(stored, renamed);
}

#[test]
fn hints_win_in_time_after_two_wasted_tries() {
    for rules in levels() {
        for seed in 0..12 {
            // The least telling guess twice, or two random ones.
            let secret = rules.code_for_seed(seed);
            let guess = code(&"1".repeat(rules.positions()));
            let wasted = match seed % 2 {
                0 => vec![Clue { guess, answer: score(secret, guess) }; 2],
                _ => random_clues(rules, seed, 2),
            };
            assert!(2 + follow_hints(rules, wasted, secret).len() <= 10, "{secret}");
        }
    }
}

#[test]
fn hints_win_every_code_of_easy_and_medium_after_the_same_useless_guess_twice() {
    for rules in &levels()[..2] {
        let guess = code("1111");
        let mut codes = 0;
        for (answer, part) in split(&fitting(*rules, &[]), guess) {
            let start = position(*rules, &[Clue { guess, answer }; 2]);
            let games = start.games(Strategy::Best).finish().unwrap();
            assert!(games.iter().all(|game| 2 + game.len() <= 10));
            codes += games.len().min(part.len());
        }
        assert_eq!(codes, rules.code_count());
    }
}

#[test]
fn hints_win_on_every_board() {
    for (seed, rules) in (0..).zip(every_board()) {
        // The large boards start later, to keep this quick.
        let clues = random_clues(rules, seed, if rules.piece_count() > 6 { 3 } else { 0 });
        assert!(follow_hints(rules, clues, rules.code_for_seed(seed)).len() <= 10, "{rules:?}");
    }
}

#[test]
fn off_the_stored_strategy_hints_beat_entropy_and_foretell_their_result() {
    let [.., hard] = levels();
    for clues in [
        vec![clue("11111", 2, 0), clue("22222", 0, 0)],
        vec![clue("12345", 3, 0)],
        vec![clue("88877", 0, 1), clue("12121", 1, 1)],
    ] {
        let set = fitting(hard, &clues);
        let [best, entropy] = [Strategy::Best, Strategy::Entropy].map(|strategy| {
            replay(&set, &position(hard, &clues).games(strategy).finish().unwrap())
        });
        assert!(best < entropy, "{best} {entropy} {clues:?}");
        let advice = hint(hard, &clues);
        assert!(!advice.is_exact);
        let error = advice.expected_tries - best as f64 / set.len() as f64;
        assert!(error.abs() < 0.1, "{error} {clues:?}");
    }
}

#[test]
fn a_hint_and_its_appraisal_agree_and_no_other_guess_looks_much_better() {
    for (rules, seed) in levels().into_iter().flat_map(|r| (0..12).map(move |seed| (r, seed))) {
        let start = position(rules, &random_clues(rules, seed, 1 + seed as usize % 4));
        let advice = start.hint().finish().unwrap();
        assert_eq!(start.appraise(advice.guess).finish().unwrap(), advice);
        let other = start.appraise(rules.code_for_seed(seed + 50)).finish().unwrap();
        let is_small = rules.positions() == 4;
        assert!(!is_small || (advice.is_exact && other.is_exact));
        let slack = if is_small { 0.0 } else { 0.05 };
        assert!(other.expected_tries >= advice.expected_tries - slack, "{other:?} {advice:?}");
    }
}

#[test]
fn a_repeated_guess_costs_exactly_one_try() {
    let start = position(levels()[1], &[clue("1122", 1, 0)]);
    let [best, wasted] = [start.hint(), start.appraise(code("1122"))].map(|j| j.finish().unwrap());
    assert!((wasted.expected_tries - best.expected_tries - 1.0).abs() < 1e-12);
}

#[test]
fn the_last_code_is_the_hint() {
    let advice = hint(levels()[2], &[clue("87654", 5, 0)]);
    assert_eq!((advice.guess, advice.expected_tries, advice.is_exact), (code("87654"), 1.0, true));
}

#[test]
fn jobs_come_in_slices_that_do_not_disturb_each_other() {
    fn shared<T: Send + Sync>(job: Job<T>) -> Job<T> {
        job
    }
    let start = position(levels()[2], &[clue("12345", 1, 1), clue("11678", 0, 2)]);
    let (mut job, mut slices) = (shared(start.hint()), 0);
    while job.step().is_none() {
        slices += 1;
        let mut cancelled = start.hint();
        assert!(cancelled.step().is_none());
    }
    assert!(slices > 20, "{slices}");
    let whole = start.hint().finish();
    assert_eq!(job.step(), Some(&whole));
    assert_eq!(job.finish(), whole);
}

#[test]
fn the_largest_board_counts_and_hints_in_slices() {
    let start = position(board(6, 10), &[clue("112234", 0, 0)]);
    let mut count = start.count();
    assert!((0..20).all(|_| count.step().is_none()));
    assert_eq!(count.finish(), 6usize.pow(6));
    let advice = start.hint().finish().unwrap();
    assert!(advice.is_possible && !advice.is_exact, "{advice:?}");
    assert!((4.5..6.0).contains(&advice.expected_tries), "{advice:?}");
}
