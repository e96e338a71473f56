//! What only twisted riddles have.

use code_breaker_core::{
    Lies, ShownClues,
    notation::{Alphabet, Fault, link_value, parameters, read_clues},
};

use crate::read;

#[test]
fn two_covered_pieces_are_refused_as_such() {
    for row in ["1??2=1,1", "?12?=1,?", "_1_2=t2", "1 ? ? 2 = 1,1", "Clue 2: 11?? - one bull"] {
        for positions in [None, Some(4)] {
            let bad = read_clues(&format!("1234=1,0\n{row}"), &Alphabet::digits(), positions);
            let bad = bad.map(|it| it.shown()).map_err(|it| (it.line.number, it.fault));
            assert_eq!(bad, Err((2, Fault::SeveralCovered)), "{row} {positions:?}");
        }
    }
}

#[test]
fn only_a_sentence_that_says_exactly_one_makes_a_clue_a_lie() {
    let has_lie = |sentence: &str| {
        [format!("{sentence}\n291=1,0"), format!("291 - one is well placed\n{sentence}")]
            .map(|text| read(&text).is_ok_and(|it| it.stated.has_lie))
    };
    for sentence in [
        "One clue is a lie.",
        "One of the hints is false, the others are true",
        "Careful, 1 of the following statements is wrong!",
        "Only one row lies",
        "--liar",
    ] {
        assert_eq!(has_lie(sentence), [true; 2], "{sentence}");
    }
    for sentence in [
        "At most one clue is a lie.",
        "One clue may be false",
        "One clue is false or misleading",
        "Two clues are lies",
        "One or two clues are false",
        "All but one clue is false",
        "Only one clue is true, the others are lies",
        "No single clue is false",
        "Clue 1 is false",
        "One digit lies between two others",
        "Is one clue a lie?",
        "The liar's lock",
    ] {
        assert_eq!(has_lie(sentence), [false; 2], "{sentence}");
    }
}

/// Release 2 ignores `liar=1`, and refuses a `clues=` with anything but digits in a row or a score.
#[test]
fn a_link_has_every_twist_within_its_clues_and_no_question_mark() {
    let rows = ["_132=2,2", "2415=t1", "2533=2,?"].map(|it| it.replace('_', "?").parse().unwrap());
    let shown = ShownClues { rows: rows.into(), lies: Lies::OneOfAll };
    assert_eq!(link_value(&shown), "liar+_132=2,2+2415=t1+2533=2,_");
    let link = format!("Try https://a.test/?clues={}&board=4x5.", link_value(&shown));
    assert_eq!(read(&link).unwrap().shown(), shown);
}

#[test]
fn a_question_mark_ends_a_parameter_unless_it_is_part_of_a_clue() {
    let query = "seed=7?2=x&amp;clues=?1?2=1,?+112?=1A?B??ref=a&&b";
    assert_eq!(
        Vec::from_iter(parameters(query)),
        ["seed=7", "2=x", "amp;clues=?1?2=1,?+112?=1A?B?", "ref=a", "b"]
    );
}
