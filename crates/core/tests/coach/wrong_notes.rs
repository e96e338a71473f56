//! `Position::wrong_notes` against brute force.

use code_breaker_core::{
    Claim, Code, Fact, Mark, Notes, Reason, Refutation, RowMark, Step, Teaching,
};

use crate::{
    common::levels,
    oracle::Oracle,
    play::{play, position},
    teaching::board,
};

fn agrees(notes: &[Claim], code: Code) -> bool {
    notes.iter().flat_map(|it| &it.facts).all(|fact| fact.holds_for(code))
}

/// Some notes that are true of each of two codes.
fn notes_from(codes: [Code; 2], oracle: &Oracle, seed: usize) -> Notes {
    let mut notes = Notes::default();
    let cells = (0..=oracle.rules.positions())
        .flat_map(|slot| oracle.rules.pieces().map(move |piece| (slot.checked_sub(1), piece)));
    for (index, (slot, piece)) in cells.skip(seed % 5).step_by(3 + seed % 4).enumerate() {
        let is_there = Mark::Certain.fact(slot, piece).holds_for(codes[index % 2]);
        notes.set(slot, piece, Some(if is_there { Mark::Certain } else { Mark::Crossed }));
    }
    notes
}

#[test]
fn notes_are_called_wrong_just_when_no_code_agrees_with_them() {
    let (mut right, mut single, mut joint) = (0, 0, 0);
    for rules in levels() {
        let mut oracle = Oracle::new(rules);
        for seed in 0..80 {
            play(&mut oracle, seed, 4, |oracle| {
                let fitting = oracle.fitting();
                let fits = |dice: u64| fitting[dice as usize % fitting.len()];
                let other =
                    if seed % 3 == 0 { rules.code_for_seed(!seed) } else { fits(seed * 31) };
                let claims = notes_from([fits(seed), other], oracle, seed as usize).claims(&[]);
                let proved = match position(oracle).teach(&[], &[]).finish() {
                    Teaching::Explained(it) if seed % 4 < 2 => it.steps[0].facts.clone(),
                    _ => Vec::new(),
                };
                let steps = position(oracle).wrong_notes(&proved, &claims).finish();
                assert_eq!(steps.is_empty(), fitting.iter().any(|&code| agrees(&claims, code)));
                let Some((first, proof)) = steps.split_first() else { return right += 1 };
                let Reason::WrongNotes { notes, refutation } = &first.reason else { panic!() };
                let noted = Vec::from_iter(notes.iter().flat_map(|it| it.facts.clone()));
                assert!(fitting.iter().all(|&code| !agrees(notes, code)), "{first:?}");
                if !matches!(refutation, Refutation::EmptySlot { .. }) {
                    assert!(
                        oracle.is_impossible(&first.rows, &[&noted[..], &first.given].concat())
                    );
                    for spare in 0..notes.len() {
                        let rest = [&notes[..spare], &notes[spare + 1..]].concat();
                        assert!(fitting.iter().any(|&code| agrees(&rest, code)), "{first:?}");
                    }
                }
                let is_certain = |fact: &Fact| fitting.iter().all(|&code| fact.holds_for(code));
                assert!(first.facts.iter().all(is_certain));
                assert!(first.given.iter().all(|fact| proved.contains(fact)));
                oracle.check_each(proof, &proved);
                *if notes.len() == 1 { &mut single } else { &mut joint } += 1;
            });
        }
    }
    assert!(right > 100 && single > 50 && joint > 30, "{right} {single} {joint}");
}

fn wrong_notes(oracle: &Oracle, notes: Notes) -> Vec<Step> {
    position(oracle).wrong_notes(&[], &notes.claims(&position(oracle).shown().rows)).finish()
}

#[test]
fn either_copy_of_a_piece_may_be_marked_as_the_one_that_scored() {
    let oracle = board(levels()[1], "1123=0,1");
    for scored in 0..2 {
        let mut notes = Notes::default();
        notes.set_row_mark(0, scored, Some(RowMark::Misplaced));
        notes.set_row_mark(0, 1 - scored, Some(RowMark::Missed));
        assert_eq!(wrong_notes(&oracle, notes), []);
        notes.set_row_mark(0, 1 - scored, Some(RowMark::Misplaced));
        assert_ne!(wrong_notes(&oracle, notes), []);
    }
}

#[test]
fn a_slot_with_everything_crossed_off_is_named_with_what_is_possible() {
    let (oracle, mut notes) = (board(levels()[1], "1122=0,0"), Notes::default());
    oracle.rules.pieces().for_each(|piece| notes.set(Some(2), piece, Some(Mark::Crossed)));
    let steps = wrong_notes(&oracle, notes);
    let Reason::WrongNotes { notes, refutation } = &steps[0].reason else { panic!() };
    let possible = oracle.rules.pieces().skip(2).collect();
    assert_eq!((notes.len(), refutation), (4, &Refutation::EmptySlot { slot: 2, possible }));
}
