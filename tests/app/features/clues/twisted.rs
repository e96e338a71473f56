//! Twisted clues that are typed, pasted or linked to.

use code_breaker_core::{Lies, Phase};

use super::{enter, hints_until_the_code, press_times};
use crate::driver::*;

const LIAR: &str = "--board 4x5 --liar --clues 5423=0,1 5123=2,1 3132=2,2";

fn rows(game: &Driver) -> String {
    Vec::from_iter(game.state().shown().rows.iter().map(ToString::to_string)).join(" ")
}

#[test]
fn every_device_enters_each_twist() {
    for seat @ (hand, ..) in SEATS {
        let mut game = Driver::seated(seat);
        game.go(hand, "more clues less-pieces start-clues");
        for (row, choice, more, times) in [
            ("5133", "clue-whole", "more-misplaced", 3),
            ("3541", "clue-rusted", "more-exact", 2),
            ("3522", "clue-total", "more-total", 3),
            ("3211", "clue-whole cover-2 cover-3", "more-exact", 3),
        ] {
            enter(&mut game, hand, row);
            game.go(hand, choice);
            press_times(&mut game, hand, more, times);
            game.go(hand, "answer");
        }
        assert_eq!(rows(&game), "5133=0,3 3541=2,? 3522=t3 32?1=3,0");
        assert!(game.said("Possible codes: 1."));
        assert_eq!(game.after_a_kill("").shown(), game.shown());
        enter(&mut game, hand, "3251");
        game.go(hand, "answer");
        assert_eq!(game.screen(), Screen::Won);
    }
}

#[test]
fn the_next_clue_is_told_as_the_last_was_and_takes_one_digit() {
    let mut game = Driver::new("--board 5x10 --digits --clues 90342=2,_");
    for keys in ["70794 0 ", "39458 2 ", "34109 1 ", "51545 2 ", "12531 1 "] {
        game.hear_keys(keys);
    }
    assert_eq!(rows(&game), "90342=2,? 70794=0,? 39458=2,? 34109=1,? 51545=2,? 12531=1,?");
    assert!(game.said("Possible codes: 1."));
}

#[test]
fn a_twisted_clue_is_corrected_and_taken_back() {
    let mut game = Driver::new("--level medium --clues 1122=t0 3456=1,? 1?11=2,0");
    game.settle();
    assert!(game.said("Tries 1 and 3 cannot both be right."), "{:?}", game.lines);
    game.go(Hand::Mouse, "change-try-3");
    assert!(!game.has("cover-1"), "a second piece cannot be covered");
    game.go(Hand::Mouse, "less-exact answer change-clues change-try-2 clue-total");
    assert!(
        game.hear(|it| it.go(Hand::Mouse, "cover-4")).contains("star, diamond, covered score?")
    );
    game.go(Hand::Mouse, "answer");
    assert_eq!(
        (&*rows(&game), game.state().phase()),
        ("1122=t0 345?=t1 1?11=1,0", Phase::Guessing)
    );
    game.go(Hand::Mouse, "change-clues change-try-3 take-back");
    assert_eq!(game.state().draft().empty_slots().collect::<Vec<_>>(), [1]);
}

#[test]
fn every_device_turns_a_conflict_into_a_lie_and_back() {
    for seat @ (hand, ..) in SEATS {
        let mut game = Driver::seated(seat);
        game.paste("https://a.test/?board=4x5&clues=5423=0,1+5123=2,1+3132=2,2");
        game.go(hand, "start-clues");
        let heard = game.hear(|it| it.go(hand, "one-lies"));
        assert!(
            heard.contains("Exactly one clue lies.") && heard.contains("Possible codes: 1."),
            "{heard}"
        );
        assert_eq!(game.after_a_kill("").shown(), game.shown());
        game.go(hand, "change-clues all-true");
        assert_eq!(game.state().phase(), Phase::Conflict);
    }
}

#[test]
fn a_conflict_despite_a_lie_says_so_and_may_end_with_repeats() {
    let mut game =
        Driver::new("--board 3x4-distinct --liar --clues 111=2,? 111=t2 222=1,0 333=0,0");
    game.settle();
    assert!(
        game.mentioned("Exactly one lie cannot explain these tries: 1 and 2."),
        "{:?}",
        game.lines
    );
    game.go(Hand::Touch, "allow-repeats");
    assert_eq!(
        (game.state().phase(), game.state().shown().lies),
        (Phase::Guessing, Lies::OneOfAll)
    );
}

#[test]
fn what_hints_proved_of_a_liar_goes_when_a_clue_is_added_or_the_lie_is_dropped() {
    for change in ["", "menu change-clues all-true"] {
        let mut game = Driver::new(LIAR);
        assert!(hints_until_the_code(&mut game).contains("triangle, circle, square, square."));
        let proved = game.shown().unwrap();
        assert!(!proved.proved.is_empty() && !proved.trusted.is_empty());
        game.typing("|");
        match change {
            "" => _ = game.hear_keys("5555 00 "),
            ids => game.go(Hand::Mouse, ids),
        }
        let game = game.shown().unwrap();
        assert!(game.proved.is_empty() && game.trusted.is_empty(), "{change}");
    }
}

#[test]
fn a_paste_shows_its_twists_and_is_shared_as_a_link_that_opens_the_same() {
    let mut game = Driver::new("");
    let heard = game.paste("One clue is a lie.\n5133 - 0, 3\n3522: 3 in all\n32?1=3,0\n3541=2,?");
    for line in [
        "3, 5, 2, 2. 3 in all.",
        "3, 2, covered, 1.",
        "3, 5, 4, 1. 2 in the right place.",
        "Exactly one clue lies.",
    ] {
        assert!(heard.contains(line), "{line}\n{heard}");
    }
    game.go(Hand::Gamepad, "start-clues change-clues share");
    let text = game.last_copied();
    assert!(
        text.ends_with("clues=liar+5133=0,3+3522=t3+32_1=3,0+3541=2,_&board=4x6&digits=1"),
        "{text}"
    );

    let mut friend = Driver::new("");
    friend.paste(&text);
    friend.go(Hand::Mouse, "start-clues");
    assert_eq!(friend.state(), game.state());
    assert!(Driver::new("").paste("1234=1,0\n1??4=1,0").contains("more than one covered piece"));
}
