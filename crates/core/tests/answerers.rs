//! Strict matches, the shifty codemaker, a code in a person's head, and the computer's guesses.

mod common;

use std::collections::BTreeMap;

use code_breaker_core::{
    Answer, Code, Match, Move, Phase, Refusal, Rules, SolveError, Strength, score,
};
use common::levels;

fn codes(text: &str) -> impl Iterator<Item = Code> {
    text.split(' ').map(|digits| digits.parse().unwrap())
}

fn fitting(round: &Match) -> Vec<Code> {
    round.rules().codes().filter(|&code| round.clues().iter().all(|it| it.allows(code))).collect()
}

fn answer(round: &mut Match, guess: &str, exact: u8, misplaced: u8) -> Result<Phase, Refusal> {
    round.apply(Move::Enter(guess.parse().unwrap()))?;
    round.apply(Move::Answer(Answer { exact, misplaced })).map(|_| round.phase())
}

#[test]
fn a_strict_match_refuses_a_guess_that_an_earlier_try_rules_out() {
    let mut round =
        Match::seeded(levels()[1], 7).with_strictness(true).after(codes("1122")).unwrap();
    round.apply(Move::Enter("1134".parse().unwrap())).unwrap();
    assert_eq!(round.apply(Move::Submit), Err(Refusal::Disagrees));
    assert_eq!(round.disagreement(), Some((0, Answer { exact: 2, misplaced: 0 })));
    assert!(round.position().hint().finish().unwrap().is_possible);
    assert_eq!(round.after(codes("2526")).unwrap().phase(), Phase::Won);
}

#[test]
fn the_shifty_codemaker_keeps_the_most_codes_and_concedes_last() {
    for (rules, seed) in levels().into_iter().flat_map(|it| (0..4).map(move |seed| (it, seed))) {
        let mut round = Match::shifty(rules, seed);
        while !round.is_over() {
            assert_eq!(round.secret_code(), None);
            let before = fitting(&round);
            let guess = if seed == 0 { rules.code_for_seed(1) } else { before[before.len() / 2] };
            let mut parts = BTreeMap::<Answer, usize>::new();
            before.iter().for_each(|&code| *parts.entry(score(code, guess)).or_default() += 1);
            round = round.after([guess]).unwrap();
            assert_eq!(Some(fitting(&round).len()), parts.into_values().max());
            assert_eq!(round.phase() == Phase::Won, before == [guess]);
        }
        assert!(fitting(&round).contains(&round.revealed_code().unwrap()));
    }
}

#[test]
fn a_seed_breaks_the_shifty_codemakers_ties_the_same_way_in_every_release() {
    let endings = (0..6).map(|seed| {
        let mut round = Match::shifty(levels()[1], seed).after(codes("1122")).unwrap();
        round.apply(Move::GiveUp).unwrap();
        let Answer { exact, misplaced } = round.clues()[0].answer;
        format!("{exact}{misplaced}:{}", round.revealed_code().unwrap())
    });
    assert_eq!(
        endings.collect::<Vec<_>>().join(" "),
        "01:4415 00:6556 10:1654 00:3555 00:4553 00:5454"
    );
}

#[test]
fn a_persons_conflicting_answers_are_named_and_can_be_corrected() {
    let mut round = Match::in_head(levels()[1]);
    assert_eq!(answer(&mut round, "1122", 3, 1), Err(Refusal::ImpossibleAnswer));
    assert_eq!(answer(&mut round, "1122", 200, 200), Err(Refusal::ImpossibleAnswer));
    assert_eq!(round.apply(Move::Submit), Err(Refusal::NotNow));
    answer(&mut round, "1122", 0, 0).unwrap();
    answer(&mut round, "3344", 0, 0).unwrap();
    assert_eq!(answer(&mut round, "2526", 4, 0), Ok(Phase::Conflict));
    for strength in Strength::ALL {
        assert_eq!(
            round.position().guess(strength, 0).finish(),
            Err(SolveError::Conflict(vec![0, 2]))
        );
    }
    assert_eq!(
        round.apply(Move::Correct(3, Answer { exact: 0, misplaced: 0 })),
        Err(Refusal::NotNow)
    );
    round.apply(Move::Correct(0, Answer { exact: 1, misplaced: 1 })).unwrap();
    assert_eq!((round.phase(), round.revealed_code()), (Phase::Won, codes("2526").next()));
}

#[test]
fn correcting_an_answer_into_a_win_drops_the_later_tries() {
    let mut round = Match::in_head(levels()[1]);
    answer(&mut round, "1122", 3, 0).unwrap();
    answer(&mut round, "1123", 3, 0).unwrap();
    round.apply(Move::Correct(0, Answer { exact: 4, misplaced: 0 })).unwrap();
    assert_eq!((round.phase(), round.clues().len()), (Phase::Won, 1));
}

#[test]
fn each_strength_needs_fewer_tries_than_the_one_below() {
    let rules = Rules::new(4, 6, true, 20).unwrap();
    let totals = Strength::ALL.map(|strength| {
        let tries = (0..60).map(|seed| {
            let mut round = Match::seeded(rules, seed);
            while !round.is_over() {
                let guess = round.position().guess(strength, seed).finish().unwrap();
                round = round.after([guess]).unwrap();
            }
            round.clues().len()
        });
        tries.sum::<usize>()
    });
    println!("{totals:?}");
    assert!(totals.is_sorted_by(|weaker, stronger| weaker > stronger), "{totals:?}");
}
