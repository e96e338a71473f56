use code_breaker_core::{Clue, Luck, Mark, Quality, Review, Rules, Strategy, score};

use crate::{common::levels, plain::*};

fn review(rules: Rules, secret: &str, guesses: &str) -> Review {
    let secret = code(secret);
    let answered = |guess| Clue { guess, answer: score(secret, guess) };
    let clues: Vec<Clue> = guesses.split(' ').map(code).map(answered).collect();
    position(rules, &clues).review(secret).finish().unwrap()
}

#[test]
fn the_openings_of_the_tips_count_as_best_under_any_names() {
    let [easy, medium, hard] = levels();
    for (rules, secret, openings) in [
        (easy, "2365", "1234 6352 1123"),
        (medium, "2526", "1122 1144 6363"),
        (hard, "46274", "11223 11445 87587 38833"),
    ] {
        for opening in openings.split(' ') {
            let review = review(rules, secret, opening);
            assert_eq!(review.verdicts[0].quality(), Quality::Best, "{opening}");
            assert_eq!(review.is_exact, rules != hard);
        }
        let one_piece = review(rules, secret, &"1".repeat(rules.positions())).verdicts[0];
        assert_eq!(one_piece.quality(), Quality::Weak, "{one_piece:?}");
    }
}

#[test]
fn costs_on_medium_are_the_differences_of_optimal_totals() {
    let review = review(levels()[1], "2526", "1122 1122");
    // 5702 is the optimum after opening with two pairs.
    assert!((review.verdicts[0].cost() - (5702.0 - 5625.0) / 1296.0).abs() < 1e-12);
    assert!((review.verdicts[1].cost() - 1.0).abs() < 1e-12);
    assert_eq!(review.verdicts[1].quality(), Quality::Wasted);
}

#[test]
fn luck_does_not_move_quality() {
    let [lucky, usual, unlucky] =
        ["2211", "1213", "3456"].map(|secret| review(levels()[1], secret, "1122").verdicts[0]);
    assert_eq!([lucky.luck, usual.luck], [Luck::Lucky; 2]);
    assert_eq!((lucky.codes_after, unlucky.codes_after), (1, 256));
    assert_eq!(unlucky.luck, Luck::Usual, "three answers tie for the worst");
    assert_eq!((lucky.played, lucky.best), (unlucky.played, unlucky.best));
    assert_eq!(review(levels()[1], "2115", "1234").verdicts[0].luck, Luck::Unlucky);
}

#[test]
fn following_hints_costs_nothing_and_is_the_solvers_game() {
    for rules in levels() {
        let games = position(rules, &[]).games(Strategy::Best).finish().unwrap();
        for game in games.iter().step_by(games.len() / 3) {
            let digits: Vec<String> = game.iter().map(ToString::to_string).collect();
            let review = review(rules, digits.last().unwrap(), &digits.join(" "));
            assert!(review.verdicts.iter().all(|it| it.cost() == 0.0), "{review:?}");
            assert_eq!(&review.solver, game);
        }
    }
}

#[test]
fn the_code_is_known_once_one_fits_unless_it_was_guessed_first() {
    let medium = levels()[1];
    assert_eq!(review(medium, "2211", "3456 1122 3333 2211").known_after(), Some(2));
    assert_eq!(review(medium, "2211", "3456 2211").known_after(), None);
    assert_eq!(review(medium, "2211", "3456").known_after(), None);
}

#[test]
fn listed_codes_and_proven_marks_match_a_look_at_every_code() {
    for (rules, seed) in levels().into_iter().flat_map(|it| (0..20).map(move |seed| (it, seed))) {
        let clues = random_clues(rules, seed, seed as usize % 6);
        let (start, set) = (position(rules, &clues), fitting(rules, &clues));
        assert_eq!(start.codes(30).finish(), set[..set.len().min(30)]);
        let notes = start.notes().finish();
        for slot in (0..rules.positions()).map(Some).chain([None]) {
            for piece in rules.pieces() {
                let holding = set.iter().map(|it| it.pieces()).filter(|pieces| match slot {
                    Some(slot) => pieces[slot] == piece,
                    None => pieces.contains(&piece),
                });
                let expected = match holding.count() {
                    0 => Some(Mark::Crossed),
                    count => (count == set.len()).then_some(Mark::Certain),
                };
                assert_eq!(notes.get(slot, piece), expected, "{clues:?} {slot:?} {piece:?}");
            }
        }
    }
}

#[test]
fn a_probe_tells_the_most_codes_that_it_can_leave() {
    let advice = position(levels()[1], &[]).appraise(code("1234")).finish().unwrap();
    assert_eq!((advice.codes, advice.most_left), (1296, 312));
}

#[test]
fn on_the_last_try_only_a_possible_code_is_good() {
    let rules = Rules::new(4, 6, true, 2).unwrap();
    let [probe, possible] =
        ["1122 1345", "1122 2323"].map(|it| review(rules, "2526", it).verdicts[1]);
    assert!(probe.is_hopeless && probe.best.is_possible && probe.quality() == Quality::Weak);
    assert!(!possible.is_hopeless && possible.quality() == Quality::Best, "{possible:?}");
}
