//! The reason that a person would give.

use code_breaker_core::{
    Answer, Clue, Explanation, Fact, Piece, Position, Reason, Rules, Teaching,
};

use crate::common::levels;

fn piece(digit: char) -> Piece {
    digit.try_into().unwrap()
}

fn position(rules: Rules, clues: &[(&str, u8, u8)]) -> Position {
    let clue = |&(guess, exact, misplaced): &(&str, u8, u8)| Clue {
        guess: guess.parse().unwrap(),
        answer: Answer { exact, misplaced },
    };
    Position::new(rules, &Vec::from_iter(clues.iter().map(clue))).unwrap()
}

fn first(rules: Rules, clues: &[(&str, u8, u8)]) -> Explanation {
    match position(rules, clues).teach(&[], &[]).finish() {
        Teaching::Explained(explanation) => explanation,
        other => panic!("{other:?}"),
    }
}

#[test]
fn each_named_reason_comes_first_where_it_is_plainest() {
    use {Fact::*, Reason::*};
    let [easy, medium, _] = levels();
    let [one, two, four, five, six] = ['1', '2', '4', '5', '6'].map(piece);
    let swap = PiecesSwapped { dropped: vec![four], added: vec![five] };
    for (rules, clues, reason, fact) in [
        (medium, &[("1234", 1, 1), ("5566", 0, 0)][..], NothingScored, Out(five)),
        (medium, &[("1123", 1, 3)], EverythingScored, AtLeast { piece: one, count: 2 }),
        (medium, &[("2222", 2, 0)], PieceCounted(two), AtMost { piece: two, count: 2 }),
        (medium, &[("1122", 1, 2)], ScoreNeeds, In(two)),
        (easy, &[("1234", 1, 1)], LackNeeds { left: vec![In(five), In(six)] }, In(six)),
        (medium, &[("1234", 0, 2)], NoGreen, NotAt { slot: 3, piece: four }),
        (medium, &[("1234", 1, 0), ("2315", 1, 1)], swap, In(five)),
        (
            medium,
            &[("1234", 1, 1), ("1235", 2, 0)],
            SlotsChanged { slots: vec![3] },
            At { slot: 3, piece: five },
        ),
        (medium, &[("1122", 1, 1), ("3344", 1, 1)], ScoresFill { shared: vec![] }, Out(six)),
    ] {
        let Explanation { steps, is_minor, .. } = first(rules, clues);
        assert_eq!((steps.len(), &steps[0].reason), (1, &reason), "{clues:?}");
        assert!(steps[0].facts.contains(&fact) && steps[0].given.is_empty(), "{steps:?}");
        assert_eq!(is_minor, reason == NoGreen);
    }
}

#[test]
fn what_the_rules_alone_say_is_no_news() {
    let every_piece_once = Rules::new(3, 3, false, 10).unwrap();
    assert_eq!(position(every_piece_once, &[]).teach(&[], &[]).finish(), Teaching::NothingCertain);
    assert_eq!(first(every_piece_once, &[("123", 0, 3)]).steps[0].reason, Reason::NoGreen);
}
