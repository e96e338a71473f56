//! The reason that a person would give.

use code_breaker_core::{Answer, Clash, Clue, Explanation, Fact, Piece, Position, Reason, Rules};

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
    position(rules, clues).explain(&[], &[]).finish().unwrap()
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
fn a_supposition_names_its_consequence_and_its_clash() {
    let explanation = first(levels()[2], &[("33275", 1, 0), ("15175", 2, 1)]);
    let [step] = &explanation.steps[..] else { panic!("{explanation:?}") };
    let Reason::Suppose { supposed, then, clash } = &step.reason else { panic!("{step:?}") };
    assert_eq!(*supposed, Fact::Out(piece('1')));
    assert_eq!((then.len(), then[0].row, *clash), (1, Some(1), Clash::ScoreHigher(0)));
    assert_eq!(step.facts, [Fact::In(piece('1'))]);
}

#[test]
fn a_shown_fact_is_free_and_a_noted_one_is_proved_again() {
    let position = position(levels()[1], &[("4556", 0, 0), ("1234", 1, 2)]);
    let outs = ['4', '5', '6'].map(|digit| Fact::Out(piece(digit)));
    let noted = position.explain(&[], &outs).finish().unwrap();
    let [out, within] = &noted.steps[..] else { panic!("{noted:?}") };
    assert_eq!((&out.facts[..], &within.given[..]), (&outs[..], &outs[..1]));

    let shown = position.explain(&noted.steps[..1], &outs).finish().unwrap();
    assert_eq!(shown.steps, noted.steps[1..]);
    assert_eq!((&within.rows[..], &shown.rows[..]), (&[1][..], &[0, 1][..]));
}

#[test]
fn one_supposition_places_a_piece_where_several_would_rule_out_the_others() {
    let position = position(levels()[1], &[("1122", 2, 0), ("1344", 0, 1), ("3526", 1, 1)]);
    let (mut shown, placed) = (Vec::new(), Fact::At { slot: 2, piece: piece('2') });
    let steps = loop {
        let steps = position.explain(&shown, &[]).finish().unwrap().steps;
        if steps.iter().any(|step| step.facts.contains(&placed)) {
            break steps;
        }
        shown.extend(steps);
    };
    assert!(steps.len() <= 2 && steps.last().unwrap().facts == [placed], "{steps:?}");
}

#[test]
fn what_the_rules_alone_say_is_no_news() {
    let every_piece_once = Rules::new(3, 3, false, 10).unwrap();
    assert_eq!(position(every_piece_once, &[]).explain(&[], &[]).finish(), None);
    assert_eq!(first(every_piece_once, &[("123", 0, 3)]).steps[0].reason, Reason::NoGreen);
}

#[test]
fn two_rows_do_not_share_a_piece_that_is_out() {
    let position = position(levels()[1], &[("1122", 2, 0), ("1344", 0, 1), ("3526", 1, 1)]);
    let mut shown = Vec::new();
    while let Some(explanation) = position.explain(&shown, &[]).finish() {
        shown.extend(explanation.steps);
    }
    let sum = shown.iter().find(|step| step.reason == Reason::ScoresFill { shared: vec![] });
    assert_eq!(sum.unwrap().given, [Fact::Out(piece('3'))]);
}

#[test]
fn a_row_without_a_green_comes_before_any_supposition() {
    let explanation = first(levels()[2], &[("11234", 3, 0), ("25566", 1, 1), ("37781", 0, 1)]);
    assert_eq!((&explanation.steps[0].reason, &explanation.rows[..]), (&Reason::NoGreen, &[2][..]));
}
