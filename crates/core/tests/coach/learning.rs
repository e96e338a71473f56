//! What a guess contradicted, and puzzles to practise on.

use code_breaker_core::{Fact, Position, Puzzle, Reason, Teaching, Technique};

use crate::{
    common::levels,
    oracle::Oracle,
    play::{play, position},
    teaching::{ask_with, board},
};

#[test]
fn a_guess_is_told_the_easiest_fact_that_it_breaks() {
    let position = position(&board(levels()[1], "4556=0,0 1234=1,2"));
    let contradiction = |guess: &str| position.contradiction(guess.parse().unwrap()).finish();
    let found = contradiction("1126").unwrap();
    assert_eq!((found.fact, found.steps.len()), (Fact::Out('6'.try_into().unwrap()), 1));
    let found = contradiction("1122").unwrap();
    assert_eq!(found.fact, Fact::In('3'.try_into().unwrap()));
    assert_eq!(found.steps[0].reason, Reason::NothingScored);
    assert_eq!(contradiction("1321"), None, "it fits");
    assert_eq!(contradiction("1231"), None, "it breaks a clue, but no one fact");
}

#[test]
fn nearly_every_guess_that_breaks_a_certain_fact_is_shown_one() {
    let (mut at_odds, mut shown) = (0, 0);
    for rules in levels() {
        let mut oracle = Oracle::new(rules);
        for seed in 0..60 {
            play(&mut oracle, seed, 5, |oracle| {
                let guess = rules.code_for_seed(!seed);
                let certain = [oracle.proven(), oracle.barred()].concat();
                let is_at_odds = certain.iter().any(|fact| !fact.holds_for(guess));
                at_odds += usize::from(is_at_odds);
                if let Some(found) = position(oracle).contradiction(guess).finish() {
                    oracle.check_each(&found.steps, &[]);
                    assert!(found.steps.last().unwrap().facts.contains(&found.fact));
                    assert!(!found.fact.holds_for(guess));
                    shown += usize::from(is_at_odds);
                }
            });
        }
    }
    println!("{shown} of {at_odds}");
    assert!(at_odds > 300 && shown * 100 >= at_odds * 98);
}

#[test]
fn a_practice_puzzle_is_short_and_taught_with_its_technique() {
    for technique in Technique::ALL {
        let puzzles = [0, 1, 2, u64::MAX].map(|seed| Puzzle::practice(technique, seed).finish());
        assert_eq!(puzzles[0], Puzzle::practice(technique, 0).finish());
        assert!(puzzles.windows(2).all(|pair| pair[0] != pair[1]));
        for puzzle in puzzles {
            let mut oracle = Oracle::new(puzzle.rules());
            puzzle.clues().iter().for_each(|&clue| oracle.add(clue));
            let teach = Position::teach_without_short_cuts;
            let (steps, end) = ask_with(teach, &mut oracle, &mut Vec::new(), &[]);
            assert_eq!(end, Teaching::Solved(puzzle.solution()));
            assert!((2..=4).contains(&puzzle.clues().len()) && steps.len() <= 10);
            let used = Vec::from_iter(steps.iter().map(|step| step.reason.technique()));
            assert!(used.contains(&technique), "{technique:?} {used:?}");
            let is_known = |&it: &Technique| it == technique || it <= Technique::OnlyPlaceLeft;
            assert!(technique == Technique::EitherWay || used.iter().all(is_known));
            // The graded reasons are a second judge of what the puzzle needs.
            assert!(technique <= Technique::OnlyPlaceLeft || puzzle.grade().number() > 1);
        }
    }
}
