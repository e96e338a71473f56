use code_breaker_core::{Code, Rules, SolveError, Strategy, score};

use crate::{common::levels, plain::*};

/// The total, and how many games take 1, 2, … guesses.
fn play(rules: Rules, strategy: Strategy) -> (usize, Vec<usize>) {
    let games = position(rules, &[]).games(strategy).finish().unwrap();
    let longest = games.iter().map(Vec::len).max().unwrap();
    let by_length = (1..=longest).map(|n| games.iter().filter(|game| game.len() == n).count());
    (replay(&fitting(rules, &[]), &games), by_length.collect())
}

#[test]
fn knuth_meets_its_reference_totals() {
    let [easy, medium, hard] = levels().map(|rules| play(rules, Strategy::Knuth));
    assert_eq!(easy.0, 1485);
    assert_eq!(medium, (5801, vec![1, 6, 62, 533, 694]));
    assert_eq!((hard.0, hard.1.len()), (183_775, 7));
}

#[test]
fn most_parts_meets_its_reference_totals() {
    let [easy, medium, hard] = levels().map(|rules| play(rules, Strategy::MostParts));
    assert_eq!(easy.0, 1452);
    assert_eq!(medium, (5668, vec![1, 12, 72, 635, 569, 7]));
    assert_eq!((hard.0, hard.1.len()), (181_834, 8));
}

#[test]
fn entropy_is_within_a_thousandth_of_its_guide() {
    for (rules, guide) in levels().into_iter().zip([1440, 5722, 179_750]) {
        let (total, _) = play(rules, Strategy::Entropy);
        assert!(total.abs_diff(guide) <= guide / 1000, "{total}");
    }
}

#[test]
fn optimal_finds_the_known_optima() {
    let [easy, medium, _] = levels();
    let others = [(3, 6, 854), (4, 4, 905), (4, 5, 2463), (5, 4, 3954), (4, 7, 11228)];
    let others = others.map(|(positions, pieces, total)| (board(positions, pieces), total));
    for (rules, total) in [(easy, 1435), (medium, 5625)].into_iter().chain(others) {
        assert_eq!(play(rules, Strategy::Optimal).0, total, "{rules:?}");
    }
}

#[test]
fn best_is_optimal_on_easy_and_medium() {
    let [easy, medium, _] = levels();
    assert_eq!(play(easy, Strategy::Best).0, 1435);
    assert_eq!(play(medium, Strategy::Best).0, 5625);
}

#[test]
fn mediums_stored_opening_is_what_the_exact_search_finds() {
    let [_, medium, _] = levels();
    let start = position(medium, &[]);
    let optimal = start.optimal().finish();
    assert_eq!([start.hint().finish(), start.hint_in_time().finish()], [optimal.clone(), optimal]);
}

#[test]
fn each_stored_strategy_wins_every_game_for_the_total_that_it_promises() {
    let [.., hard] = levels();
    for (rules, is_strict, total, most_guesses) in [
        (board(4, 7), false, 11_228, 6),
        (Rules::new(4, 10, false, 10).unwrap(), false, 26_254, 7),
        (hard, false, 178_324, 7),
        (hard, true, 179_929, 8),
    ] {
        let (start, set) = (position(rules, &[]), fitting(rules, &[]));
        let start = if is_strict { start.strict() } else { start };
        let games = start.games(Strategy::Best).finish().unwrap();
        let longest = games.iter().map(Vec::len).max();
        assert_eq!((replay(&set, &games), longest), (total, Some(most_guesses)), "{rules:?}");
        assert!(!is_strict || games.iter().all(|game| is_played_strictly(game)));
        let promise = start.hint().finish().unwrap();
        assert_eq!(promise.expected_tries, total as f64 / set.len() as f64);
        assert_eq!(promise.is_exact, rules == board(4, 7));
    }
}

#[test]
fn the_stored_strategies_stay_under_60_kb() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/data")).unwrap();
    let bytes: u64 = files.map(|file| file.unwrap().metadata().unwrap().len()).sum();
    assert!(bytes < 60_000, "{bytes}");
}

fn is_played_strictly(game: &[Code]) -> bool {
    let secret = game[game.len() - 1];
    let fits =
        |turn: usize| game[..turn].iter().all(|&it| score(game[turn], it) == score(secret, it));
    (0..game.len()).all(fits)
}

#[test]
fn optimal_refuses_a_large_board_within_a_few_slices() {
    let [.., hard] = levels();
    let mut job = position(hard, &[]).games(Strategy::Optimal);
    assert!((0..10).any(|_| job.step().is_some()));
    assert!(matches!(job.finish(), Err(SolveError::TooLarge { codes: 32768, .. })));
    let largest = position(board(6, 10), &[]).optimal().finish();
    assert!(matches!(largest, Err(SolveError::TooLarge { codes: 1_000_000, .. })));
}

fn small_boards() -> [Rules; 6] {
    let [easy, medium, _] = levels();
    [easy, medium, board(3, 7), board(5, 3), board(6, 2), Rules::new(3, 5, false, 10).unwrap()]
}

#[test]
fn greedy_choices_and_ties_match_a_look_at_every_guess() {
    let cost = |strategy, set: &[Code], guess| {
        let sizes = split(set, guess).into_values().map(|part| part.len());
        match strategy {
            Strategy::Knuth => sizes.max().unwrap() as i64,
            Strategy::MostParts => -(sizes.count() as i64),
            _ => (sizes.map(|size| size as f64 * (size as f64).log2()).sum::<f64>() * 1e6) as i64,
        }
    };
    for (rules, seed) in small_boards().into_iter().flat_map(|r| (0..24).map(move |s| (r, s))) {
        let clues = random_clues(rules, seed, 1 + seed as usize % 2);
        let set = fitting(rules, &clues);
        for strategy in [Strategy::Knuth, Strategy::MostParts, Strategy::Entropy] {
            let games = position(rules, &clues).games(strategy).finish().unwrap();
            replay(&set, &games);
            let rank = |&guess: &Code| (cost(strategy, &set, guess), !set.contains(&guess), guess);
            let best = all_guesses(rules).iter().map(rank).min().unwrap();
            match strategy {
                // Rounding may settle a tie either way.
                Strategy::Entropy => assert!(rank(&games[0][0]).0 - best.0 < 100, "{clues:?}"),
                _ => assert_eq!(games[0][0], best.2, "{strategy:?} {clues:?}"),
            }
        }
    }
}

#[test]
fn optimal_play_and_appraisals_match_an_exhaustive_search() {
    let mut large_sets = 0;
    for (rules, strict) in small_boards().into_iter().flat_map(|r| [(r, false), (r, true)]) {
        let mut exhaustive = Exhaustive::new(rules, strict);
        let most = match all_guesses(rules).len() {
            _ if strict => 60,
            ..=250 => 36,
            _ => 12,
        };
        for (seed, (clues, set)) in (0..12).filter_map(|s| Some((s, narrowed(rules, s, most)?))) {
            large_sets += usize::from(set.len() > 24);
            let start = position(rules, &clues);
            let start = if strict { start.strict() } else { start };
            let mean = |total| total as f64 / set.len() as f64;
            let optimum = exhaustive.total(&set);
            let advice = start.optimal().finish().unwrap();
            assert_eq!(advice.expected_tries, mean(optimum), "{rules:?} {clues:?}");
            assert_eq!(exhaustive.total_after(&set, advice.guess), optimum);
            assert_eq!(replay(&set, &start.games(Strategy::Optimal).finish().unwrap()), optimum);

            let guess = rules.code_for_seed(seed + 99);
            let advice = start.appraise(guess).finish().unwrap();
            assert!(advice.is_exact);
            assert_eq!(advice.expected_tries, mean(exhaustive.total_after(&set, guess)));
            assert_eq!(advice.is_possible, set.contains(&guess));
        }
    }
    assert!(large_sets >= 20, "only {large_sets} sets were large enough to use the floors");
}

#[test]
fn strict_play_only_guesses_codes_that_fit() {
    let [_, medium, hard] = levels();
    for (rules, clues) in [(medium, vec![]), (hard, vec![clue("11223", 0, 3)])] {
        for strategy in [Strategy::Knuth, Strategy::MostParts, Strategy::Entropy, Strategy::Best] {
            let games = position(rules, &clues).strict().games(strategy).finish().unwrap();
            let set = fitting(rules, &clues);
            replay(&set, &games);
            assert!(games.iter().flatten().all(|guess| set.binary_search(guess).is_ok()));
            assert!(games.iter().all(|game| is_played_strictly(game)));
        }
    }
}
