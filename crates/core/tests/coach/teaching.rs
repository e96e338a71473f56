//! `Position::teach`: soundness, reach and choice. `--nocapture` shows the figures.

use code_breaker_core::{
    Answer, Clue, Code, Fact, Job, Piece, Position, Reason, Rules, Step, Teaching, Technique, score,
};

use crate::{
    boards::{boards, every_fact},
    common::levels,
    oracle::Oracle,
    play::{play, position, tells},
};

/// Asks until there is no explanation, and checks every answer.
pub fn ask(oracle: &mut Oracle, proved: &mut Vec<Fact>, noted: &[Fact]) -> (Vec<Step>, Teaching) {
    ask_with(Position::teach, oracle, proved, noted)
}

pub fn ask_with(
    teach: fn(&Position, &[Fact], &[Fact]) -> Job<Teaching>,
    oracle: &mut Oracle,
    proved: &mut Vec<Fact>,
    noted: &[Fact],
) -> (Vec<Step>, Teaching) {
    let mut steps = Vec::new();
    loop {
        match teach(&position(oracle), proved, noted).finish() {
            Teaching::Explained(explanation) => {
                oracle.check_steps(&explanation, proved);
                proved.extend(explanation.steps.iter().flat_map(|step| &step.facts));
                steps.extend(explanation.steps);
            }
            end => {
                let fitting = oracle.fitting();
                match (&end, &fitting[..]) {
                    (Teaching::Solved(code), [only]) => assert_eq!(code, only),
                    (Teaching::Conflict, []) | (Teaching::Unexplained, [_, _, ..]) => {}
                    (Teaching::NothingCertain, [_, _, ..]) => {
                        let familiar = [proved, noted].concat();
                        for fact in [oracle.proven(), oracle.barred()].concat() {
                            assert!(oracle.is_implied(fact, &familiar), "{fact:?}");
                        }
                    }
                    _ => panic!("{end:?} after {:?} on {:?}", oracle.shown, oracle.rules),
                }
                return (steps, end);
            }
        }
    }
}

pub fn board(rules: Rules, clues: &str) -> Oracle {
    let mut oracle = Oracle::new(rules);
    for clue in clues.split(' ') {
        let (guess, answer) = clue.split_once('=').unwrap();
        let (exact, misplaced) = answer.split_once(',').unwrap();
        let answer =
            Answer { exact: exact.parse().unwrap(), misplaced: misplaced.parse().unwrap() };
        oracle.add(Clue { guess: guess.parse().unwrap(), answer });
    }
    oracle
}

fn piece(digit: char) -> Piece {
    digit.try_into().unwrap()
}

fn first(oracle: &Oracle, proved: &[Fact], noted: &[Fact]) -> Vec<Step> {
    match position(oracle).teach(proved, noted).finish() {
        Teaching::Explained(explanation) => explanation.steps,
        other => panic!("{other:?}"),
    }
}

/// The percentage of proven facts that asking reaches. An odd seed plays guesses that fit.
fn reach(rules: Rules, positions: usize, first_seed: u64) -> f64 {
    let mut oracle = Oracle::new(rules);
    let (mut seen, mut reached, mut proven) = (0, 0, 0);
    for seed in (first_seed..).step_by(2) {
        play(&mut oracle, seed, rules.tries() - 1, |oracle| {
            let (steps, _) = ask(oracle, &mut Vec::new(), &[]);
            let facts = oracle.proven();
            reached += facts.iter().filter(|&&fact| tells(&steps, fact, rules)).count();
            (seen, proven) = (seen + 1, proven + facts.len());
        });
        if seen >= positions {
            break;
        }
    }
    let percent = 100.0 * reached as f64 / proven as f64;
    println!("{rules:?}, from seed {first_seed}, {seen} positions: {percent:.2}% of {proven}");
    percent
}

const LEAST_REACH: [f64; 3] = [99.5, 99.5, 97.0];

#[test]
fn asking_reaches_nearly_all_that_is_certain() {
    for ((rules, least), positions) in levels().into_iter().zip(LEAST_REACH).zip([2000, 1000, 300])
    {
        assert!(reach(rules, positions, 1) >= least);
    }
}

#[test]
#[ignore = "takes a few minutes"]
fn asking_reaches_nearly_all_in_a_long_survey() {
    for (rules, least) in levels().into_iter().zip(LEAST_REACH) {
        assert!(reach(rules, 5000, 1_000_000) >= least && reach(rules, 5000, 1_000_001) >= least);
    }
}

/// Random rows that leave one code, and of which none is spare.
fn riddle(rules: Rules, seed: u64) -> Vec<Clue> {
    let any_guess = Rules::new(rules.positions(), rules.piece_count(), true, 1).unwrap();
    let secret = rules.code_for_seed(seed);
    let is_unique = |clues: &[Clue]| Position::new(rules, clues).unwrap().count().finish() == 1;
    let guesses = (1..).map(|turn| any_guess.code_for_seed(seed + (turn << 32)));
    let mut clues = Vec::new();
    for guess in guesses.filter(|&guess| guess != secret) {
        clues.push(Clue { guess, answer: score(secret, guess) });
        if is_unique(&clues) {
            break;
        }
    }
    for index in (0..clues.len()).rev() {
        let clue = clues.remove(index);
        if !is_unique(&clues) {
            clues.insert(index, clue);
        }
    }
    clues
}

fn solve_riddles(count: u64) {
    let shapes = [(3, 4), (3, 10), (4, 4), (4, 10)];
    let both = |(slots, pieces)| [true, false].map(|it| Rules::new(slots, pieces, it, 20).unwrap());
    for rules in shapes.into_iter().flat_map(both).chain(levels()) {
        let mut oracle = Oracle::new(rules);
        for seed in 0..if rules.code_count() > 2000 { count / 5 } else { count } {
            oracle.clear();
            riddle(rules, seed).into_iter().for_each(|clue| oracle.add(clue));
            let (_, end) = ask(&mut oracle, &mut Vec::new(), &[]);
            assert_eq!(end, Teaching::Solved(rules.code_for_seed(seed)));
        }
    }
}

#[test]
fn one_possible_code_is_explained_to_the_end() {
    solve_riddles(100);
}

#[test]
#[ignore = "takes a few minutes"]
fn one_possible_code_is_explained_to_the_end_in_a_long_survey() {
    solve_riddles(5000);
}

#[test]
fn the_lock_riddle_is_solved_without_supposing() {
    for repeats in [true, false] {
        let rules = Rules::new(3, 10, repeats, 10).unwrap();
        let mut oracle = board(rules, "682=1,0 614=0,1 206=0,2 738=0,0 780=0,1");
        let (steps, end) = ask(&mut oracle, &mut Vec::new(), &[]);
        assert_eq!(end, Teaching::Solved("042".parse::<Code>().unwrap()));
        assert!(steps.iter().all(|step| match &step.reason {
            Reason::FewCodes(listing) => listing.supposed.is_none(),
            reason => reason.technique() < Technique::Suppose,
        }));
    }
}

#[test]
fn short_reasons_reach_what_no_two_rows_show() {
    let mut oracle = board(levels()[1], "1123=1,0 1445=1,1 6165=1,1");
    for teach in [Position::teach, Position::teach_without_short_cuts] {
        let mut proved = Vec::new();
        let (steps, _) = ask_with(teach, &mut oracle, &mut proved, &[]);
        assert!(proved.contains(&Fact::Out(piece('1'))));
        assert!("456".chars().all(|digit| proved.contains(&Fact::In(piece(digit)))));
        assert!(steps.iter().all(|step| step.reason.is_short()));
    }
}

#[test]
fn a_placed_piece_comes_before_places_that_are_ruled_out() {
    let oracle = board(levels()[1], "1234=1,1 1235=2,0 6461=0,1");
    let steps = first(&oracle, &[], &[]);
    assert!(steps.last().unwrap().facts.contains(&Fact::At { slot: 3, piece: piece('5') }));
}

#[test]
fn a_proved_fact_is_free_and_a_noted_one_is_proved_again() {
    let oracle = board(levels()[1], "4556=0,0 1234=1,2");
    let outs = ['4', '5', '6'].map(|digit| Fact::Out(piece(digit)));
    let noted = first(&oracle, &[], &outs);
    let [out, within] = &noted[..] else { panic!("{noted:?}") };
    assert_eq!((&out.facts[..], &within.given[..]), (&outs[..], &outs[..1]));
    assert_eq!(first(&oracle, &outs, &[]), noted[1..]);
}

#[test]
fn facts_and_notes_carry_from_try_to_try_on_every_small_board() {
    for (seed, rules) in (0..).zip(boards().filter(|rules| rules.code_count() <= 10_000)) {
        let mut proved = Vec::new();
        play(&mut Oracle::new(rules), seed, 6, |oracle| {
            let noted =
                Vec::from_iter(oracle.proven().into_iter().skip(seed as usize % 2).step_by(2));
            ask(oracle, &mut proved, &noted);
        });
    }
}

#[test]
fn notes_that_hold_the_code_do_not_end_its_proof() {
    let mut oracle = board(levels()[0], "1465=1,1 2315=2,1 2413=0,3");
    let noted = oracle.proven();
    let (steps, end) = ask(&mut oracle, &mut Vec::new(), &noted);
    assert!(!steps.is_empty() && matches!(end, Teaching::Solved(_)));
}

#[test]
fn facts_that_the_clues_do_not_prove_are_ignored() {
    let mut oracle = Oracle::new(levels()[1]);
    for seed in 0..10 {
        play(&mut oracle, seed, 5, |oracle| {
            let fitting = oracle.fitting();
            let is_unproven = |fact: &Fact| fitting.iter().any(|&code| !fact.holds_for(code));
            let unproven = Vec::from_iter(every_fact().filter(is_unproven));
            let teach = |facts| position(oracle).teach(facts, facts).finish();
            assert_eq!(teach(&unproven), teach(&[]));
        });
    }
}

#[test]
fn a_conflict_is_told_from_an_empty_board() {
    let rules = levels()[1];
    assert_eq!(position(&Oracle::new(rules)).teach(&[], &[]).finish(), Teaching::NothingCertain);
    assert_eq!(
        position(&board(rules, "1111=0,0 1111=1,0")).teach(&[], &[]).finish(),
        Teaching::Conflict
    );
}

#[test]
fn the_largest_board_is_taught_in_slices() {
    let rules = Rules::new(6, 10, true, 20).unwrap();
    let position = Position::new(rules, &riddle(rules, 1)).unwrap();
    let mut proved = Vec::new();
    loop {
        let mut job = position.teach(&proved, &[]);
        assert!(job.step().is_none(), "one slice cannot be enough");
        let Teaching::Explained(explanation) = job.finish() else { break };
        proved.extend(explanation.steps.into_iter().flat_map(|step| step.facts));
    }
    assert!(!proved.is_empty() && proved.iter().all(|fact| fact.holds_for(rules.code_for_seed(1))));
}
