//! Every shape of board, and whatever a caller may pass.

use code_breaker_core::{Answer, Clue, Fact, Piece, Position, Rules, score};

use crate::{
    common::levels,
    oracle::Oracle,
    play::{ask_until_done, play, position},
};

/// Also with slots and counts that no board has.
pub fn every_fact() -> impl Iterator<Item = Fact> {
    let about = |piece| {
        let numbered = [0, 1, 2, 3, 6, usize::MAX].into_iter().flat_map(move |number| {
            let (slot, count) = (number, number);
            let places = [Fact::At { slot, piece }, Fact::NotAt { slot, piece }];
            places
                .into_iter()
                .chain([Fact::AtLeast { piece, count }, Fact::AtMost { piece, count }])
        });
        numbered.chain([Fact::In(piece), Fact::Out(piece)])
    };
    (0..Piece::KINDS).filter_map(Piece::new).flat_map(about)
}

pub fn boards() -> impl Iterator<Item = Rules> {
    let shapes = (3..=6).flat_map(|positions| (2..=10).map(move |pieces| (positions, pieces)));
    let both = |(positions, pieces)| [true, false].map(|it| Rules::new(positions, pieces, it, 20));
    shapes.flat_map(both).flatten()
}

#[test]
fn steps_shown_at_earlier_tries_carry_their_rows_on_every_small_board() {
    for (seed, rules) in (0..).zip(boards().filter(|rules| rules.code_count() <= 50_000)) {
        let mut shown = Vec::new();
        play(&mut Oracle::new(rules), seed, 8, |oracle| ask_until_done(oracle, &mut shown));
    }
}

#[test]
fn twenty_rows_on_the_largest_boards_give_true_facts() {
    for (seed, rules) in (0..).zip(boards().filter(|rules| rules.code_count() > 50_000)) {
        let secret = rules.code_for_seed(seed);
        let guesses = (1..=20).map(|turn| rules.code_for_seed(seed + (turn << 32)));
        let clues =
            Vec::from_iter(guesses.map(|guess| Clue { guess, answer: score(secret, guess) }));
        let position = Position::new(rules, &clues).unwrap();
        let mut shown = Vec::new();
        for _ in 0..3 {
            let mut job = position.explain(&shown, &[]);
            assert!(job.step().is_none(), "one slice cannot be enough");
            shown.extend(job.finish().expect("twenty rows tell something").steps);
        }
        assert!(shown.iter().flat_map(|step| &step.facts).all(|fact| fact.holds_for(secret)));
    }
}

#[test]
fn no_clues_and_conflicting_clues_explain_nothing() {
    let rules = levels()[1];
    let clue =
        |exact| Clue { guess: "1111".parse().unwrap(), answer: Answer { exact, misplaced: 0 } };
    for clues in [&[][..], &[clue(0), clue(1)]] {
        assert_eq!(Position::new(rules, clues).unwrap().explain(&[], &[]).finish(), None);
    }
}

#[test]
fn wrong_notes_change_nothing() {
    let mut oracle = Oracle::new(levels()[1]);
    for seed in 0..20 {
        let secret = oracle.rules.code_for_seed(seed);
        let wrong = Vec::from_iter(every_fact().filter(|fact| !fact.holds_for(secret)));
        play(&mut oracle, seed, 5, |oracle| {
            let explain = |noted| position(oracle).explain(&[], noted).finish();
            assert_eq!(explain(&wrong), explain(&[]));
        });
    }
}

#[test]
fn steps_from_later_tries_are_ignored_in_a_replay() {
    let mut oracle = Oracle::new(levels()[1]);
    for seed in 0..20 {
        let mut shown = Vec::new();
        play(&mut oracle, seed, 6, |oracle| ask_until_done(oracle, &mut shown));
        play(&mut oracle, seed, 2, |oracle| {
            if let Some(explanation) = position(oracle).explain(&shown, &[]).finish() {
                assert!(explanation.rows.iter().all(|&row| row < oracle.clues.len()));
                let fitting = oracle.fitting();
                let mut facts = explanation.steps.iter().flat_map(|step| &step.facts);
                assert!(facts.all(|fact| fitting.iter().all(|&code| fact.holds_for(code))));
            }
        });
    }
}
