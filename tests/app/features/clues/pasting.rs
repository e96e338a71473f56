//! A riddle from the clipboard.

use code_breaker_core::{Phase, Shape};

use crate::driver::*;

const RIDDLE: &str = "Crack the code!\r\n\
    1. 2 9 1 – One digit is right, and it is in the right spot.\r\n\
    2. 2 4 5 – One digit is right, but it’s in the wrong spot.\r\n\
    3. 4 6 3 – Two digits are right, but both are misplaced.\r\n\
    4. 5 7 8 – None of these is right.\r\n\
    5. 5 6 9 – One digit is right, but misplaced.\r\n\
    Answer: 394";
const AGENT: &str = "567=1,0 435=0,0 067=2,0 102=1,0 721=0,1";

fn on_the_page() -> Driver {
    let mut game = Driver::new("");
    game.go(Hand::Mouse, "more clues");
    game
}

fn board(game: &Driver) -> String {
    Shape::of(game.state().rules()).to_string()
}

#[test]
fn every_device_pastes_a_riddle_sees_what_was_read_and_plays_it() {
    for seat @ (hand, ..) in SEATS {
        let mut game = Driver::seated(seat);
        game.go(hand, "more clues paste");
        assert_eq!(game.pastes, 1);
        let heard = game.paste(RIDDLE);
        for line in [
            "4, 6, 3. 0 in the right place, 2 in another position.",
            "Line 1: “Crack the code!”",
            "3 slots",
            "Possible codes: 1.",
        ] {
            assert!(heard.contains(line), "{line}\n{heard}");
        }
        assert!(!heard.contains("394") && game.shown().is_none(), "{heard}");
        game.go(hand, "start-clues");
        assert!(game.said("Try 1 of 10: 2, 9, 1. 1 in the right place, 0 in another position."));
        assert_eq!((board(&game), game.state().clues().len()), ("3x10".into(), 5));
        assert_eq!(game.after_a_kill("").shown(), game.shown());
    }
}

#[test]
fn the_board_can_be_put_right_first_and_no_setting_changes() {
    let mut game = on_the_page();
    let settings = game.settings().clone();
    assert!(game.paste("1234=1,0 5612=0,2").contains("6 pieces"));
    game.go(Hand::Mouse, "less-pieces more-pieces more-pieces repeats");
    assert!(game.hear(|it| it.go(Hand::Mouse, "style-symbols")).contains("circle, triangle"));
    game.go(Hand::Mouse, "start-clues");
    assert_eq!(board(&game), "4x8-distinct");
    assert_eq!(
        (game.settings().custom, game.settings().piece_style),
        (settings.custom, settings.piece_style)
    );
}

#[test]
fn a_refusal_names_the_line_and_loses_nothing() {
    let mut game = Driver::new("--level medium --clues 1122=1,0");
    game.typing("34");
    let before = game.shown().cloned();
    for (text, words) in [
        (
            "Riddle\n291=1,0\n245 - one is right",
            ["Line 3: “245 - one is right”", "more than one thing"],
        ),
        ("291=1,0\n\n245 \u{e000}\u{202e}lovely", ["Line 3: “245 ··lovely”", "cannot be read"]),
        ("291=1,0\n2456=0,1", ["Line 2", "not as long as the first"]),
        ("291=2,1", ["Line 1", "no row can score"]),
        (&"291=1,0\n".repeat(20), ["Line 20", "at most 19 clues"]),
        (&"291=1,0\n".repeat(1251), ["10,000 characters", "Copy only the riddle"]),
        ("?board=9x9&clues=123=1,0", ["cannot be played", "3 to 6"]),
        ("milk, eggs", ["No clues were pasted", "682"]),
    ] {
        let heard = game.paste(text);
        assert!(words.iter().all(|it| heard.contains(it)) && !heard.contains("typo"), "{heard}");
    }
    assert!(game.hear(|it| it.tell(PlatformReply::Pasted(None))).contains("No clues were pasted"));
    game.paste(RIDDLE);
    assert!(game.hear(|it| it.go(Hand::Keyboard, "start-clues")).contains("will be lost"));
    game.paste(AGENT);
    assert_eq!(game.shown().cloned(), before);
    game.go(Hand::Keyboard, "replace");
    assert_eq!(game.state().clues()[0].guess.to_string(), "291");
}

#[test]
fn a_link_keeps_its_board_and_opens_from_anywhere() {
    let link = "Look: https://a.test/?board=4x7-distinct&amp;clues=1234%3D1%2C0+5612=0,2).";
    for flags in ["", "--level easy --seed 1"] {
        let mut game = Driver::new(flags);
        assert!(game.paste(link).contains("circle, triangle, square, star. 1 in the right place"));
        game.go(Hand::Mouse, "start-clues");
        assert_eq!(board(&game), "4x7-distinct");
    }
    assert!(Driver::new("").paste(RIDDLE).contains("What was read"));
    assert_eq!(Driver::new("--level easy").paste(RIDDLE), "");
    assert!(!on_the_page().paste("72RS-PT14-74BH").contains("No clues"));
}

#[test]
fn a_conflict_that_repeats_would_end_says_so_and_offers_them() {
    const ADVICE: &str = "With repeats allowed, a code fits.";
    let mut game = on_the_page();
    assert!(game.paste(AGENT).contains("Possible codes: 1."));
    assert!(game.hear(|it| it.go(Hand::Mouse, "repeats")).contains(ADVICE));

    let mut game = Driver::new(&format!("--board 3x10-distinct --digits --clues {AGENT}"));
    game.settle();
    assert!(game.mentioned(ADVICE));
    game.go(Hand::Touch, "allow-repeats");
    assert_eq!((board(&game), game.state().phase()), ("3x10".into(), Phase::Guessing));
    assert_eq!(game.state().clues().len(), 5);

    let mut game = Driver::new(&format!("--board 3x10-distinct --clues {AGENT} 567=0,0"));
    game.settle();
    assert!(game.mentioned("No code fits") && !game.mentioned(ADVICE));
}
