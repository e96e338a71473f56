use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::{Answer, Clue, score};

fn clue(guess: &str, exact: u8, misplaced: u8) -> ShownClue {
    Clue { guess: guess.parse().unwrap(), answer: Answer { exact, misplaced } }.into()
}

fn marked(rows: &[&str]) -> Notes {
    let mut notes = Notes::default();
    for (row, marks) in rows.iter().enumerate() {
        for (slot, sign) in marks.chars().enumerate() {
            notes.set_row_mark(row, slot, "-x~v".find(sign).map(|it| RowMark::ALL[it]));
        }
    }
    notes
}

fn drums(notes: Notes, clues: &[ShownClue]) -> Vec<String> {
    let (notes, rules) = (notes.spelled_out(clues), Rules::new(4, 6, true, 10).unwrap());
    (0..4).map(|slot| notes.left_for(slot, rules).into_iter().map(Piece::digit).collect()).collect()
}

#[test]
fn presses_go_through_the_marks_that_the_clue_allows() {
    use RowMark::*;
    for (exact, misplaced, expected) in [
        (0, 0, &[Missed][..]),
        (2, 0, &[Missed, Exact]),
        (0, 4, &[Misplaced]),
        (2, 2, &[Misplaced, Exact]),
        (0, 2, &[NotHere, Missed, Misplaced]),
        (1, 1, &[NotHere, Missed, Misplaced, Exact]),
    ] {
        let after = |mark| RowMark::after(mark, clue("1234", exact, misplaced));
        let marks = std::iter::successors(after(None), |&mark| after(Some(mark)));
        assert_eq!(Vec::from_iter(marks), expected);
    }
}

#[test]
fn only_the_direct_consequence_of_a_mark_reaches_the_drums() {
    let (clues, all) = ([clue("1123", 1, 1)], "123456");
    assert_eq!(drums(marked(&["..v."]), &clues), [all, all, "2", all]);
    assert_eq!(drums(marked(&["-..~"]), &clues), ["23456", all, all, "12456"]);
    assert_eq!(drums(marked(&["x..."]), &clues), ["23456", all, all, all]);
    assert_eq!(drums(marked(&["xx.."]), &clues), ["23456"; 4]);
}

#[test]
fn marks_that_contradict_each_other_leave_their_slot_empty() {
    let clues = [clue("1234", 1, 1), clue("5216", 1, 1)];
    for rows in [["v...", "v..."], ["v...", "..x."]] {
        assert_eq!(drums(marked(&rows), &clues)[0], "");
    }
    for rows in [[".v..", ".-.."], [".-..", ".v.."]] {
        assert_eq!(drums(marked(&rows), &clues)[1], "");
    }
}

#[test]
fn a_row_is_compared_with_its_clue() {
    let sum = |marks, exact, misplaced| marked(&[marks]).row_sum(0, clue("1234", exact, misplaced));
    assert_eq!([sum("....", 0, 0), sum("v...", 1, 1), sum("xx..", 1, 1)], [RowSum::Open; 3]);
    assert_eq!([sum("xxxx", 0, 0), sum("v~..", 1, 1), sum("vx~x", 1, 1)], [RowSum::Complete; 3]);
    assert_eq!(sum("vvv.", 2, 1), RowSum::Exceeded { mark: RowMark::Exact, marked: 3, most: 2 });
    assert_eq!(sum("-x~-", 1, 1), RowSum::Exceeded { mark: RowMark::NotHere, marked: 4, most: 3 });
}

/// Whichever copy of a repeated piece is taken to have scored.
#[test]
fn a_true_marking_adds_up_and_leaves_the_code_on_the_drums() {
    let (rules, mut random) = (Rules::new(5, 4, true, 10).unwrap(), ChaCha8Rng::seed_from_u64(27));
    for _ in 0..500 {
        let [code, guess] = [(); 2].map(|()| {
            Code::new(&[(); 5].map(|()| Piece::new(random.random_range(0..4)).unwrap())).unwrap()
        });
        let (hidden, played) = (code.pieces(), guess.pieces());
        let clue = Clue { guess, answer: score(code, guess) };
        let mut unmatched = Vec::from_iter((0..5).filter(|&it| hidden[it] != played[it]));
        let (mut notes, first) = (Notes::default(), random.random_range(0..5));
        for slot in (0..5).map(|it| (first + it) % 5) {
            let mark = match unmatched.iter().position(|&it| hidden[it] == played[slot]) {
                _ if hidden[slot] == played[slot] => RowMark::Exact,
                Some(partner) => {
                    unmatched.remove(partner);
                    RowMark::Misplaced
                }
                None => RowMark::Missed,
            };
            notes.set_row_mark(0, slot, Some(mark));
            assert!(
                !matches!(notes.row_sum(0, clue.into()), RowSum::Exceeded { .. }),
                "{code} {guess}"
            );
            let drums = notes.spelled_out(&[clue.into()]);
            assert!((0..5).all(|it| drums.left_for(it, rules).contains(&hidden[it])));
            assert!(
                notes
                    .claims(&[clue.into()])
                    .iter()
                    .flat_map(|it| &it.facts)
                    .all(|it| it.holds_for(code))
            );
        }
        assert_eq!(notes.row_sum(0, clue.into()), RowSum::Complete, "{code} {guess}");
    }
}
