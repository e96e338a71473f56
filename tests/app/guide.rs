use code_breaker::testing::Screen;

use crate::driver::{Driver, HANDS, Hand, MEDIUM_2526};

#[test]
fn the_guided_match_teaches_both_numbers_and_a_repeat_on_every_device() {
    for hand in HANDS {
        let mut game = Driver::new("");
        game.go(hand, "Journey,Learn to play");
        assert_eq!(game.pegs(None), "123");
        game.place(hand, "2");
        assert!(game.said("Not that one. Pick the circle."));
        for (guess, answer, explanation) in [
            ("145", "1 in the right place, 0 in another position.", "Right piece, right place."),
            ("462", "0 in the right place, 1 in another position.", "Right piece, wrong place."),
            ("333", "1 in the right place, 0 in another position.", "so only 1 counts."),
        ] {
            game.place(hand, guess);
            game.lines.clear();
            game.press(hand, "Check guess");
            assert!(game.mentioned(answer) && game.mentioned(explanation), "{:?}", game.lines);
            game.press(hand, "Next");
        }
        game.place(hand, "123");
        game.press(hand, "Check guess");
        assert_eq!(game.screen(), Screen::Won);
        game.press(hand, "Play");
        assert_eq!(game.pegs(None), "????");
    }
}

#[test]
fn it_leads_the_journey_until_it_is_done_and_is_one_press_to_skip() {
    let mut game = Driver::new("");
    game.go(Hand::Mouse, "Journey,Learn to play");
    game.press(Hand::Touch, "Skip");
    assert_eq!(game.row(), "____");

    let mut game = game.after_a_kill("");
    game.go(Hand::Mouse, "Home,Journey,Learn to play");
    for guess in ["145", "462", "333"] {
        game.typing(guess);
        game.go(Hand::Mouse, "Check guess,Next");
    }
    game.typing("123 ");
    assert_eq!(game.screen(), Screen::Won);
    let mut game = game.after_a_kill("");
    game.go(Hand::Mouse, "Home,Journey");
    assert!(game.offers("Puzzle 1") && !game.offers("Learn to play"));
}

#[test]
fn taking_it_again_keeps_the_match() {
    let mut game = Driver::new(MEDIUM_2526);
    game.typing("1122 3");
    for label in ["How to play", "Learn to play", "circle", "Leave game", "Continue"] {
        game.press(Hand::Mouse, label);
    }
    assert_eq!((game.pegs(Some(0)), game.row()), ("1122".into(), "3___".into()));
}
