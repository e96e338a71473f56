//! How to play.

use crate::driver::*;

#[test]
fn how_to_play_describes_the_clues_as_they_are_drawn() {
    let mut game = Driver::new("");
    for (shown, other) in [("Yellow, with", "White, with"), ("White, with", "Yellow, with")] {
        game.lines.clear();
        game.go(Hand::Keyboard, "help help-tips back");
        assert!(game.mentioned(shown) && !game.mentioned(other) && !game.mentioned("numbers"));
        game.go(Hand::Keyboard, "settings classic-pegs back");
    }
}

#[test]
fn long_help_scrolls_by_finger_and_by_dpad() {
    let mut game = Driver::new("");
    game.resize(640, 360, 1);
    game.press(Hand::Gamepad, "help");
    game.press(Hand::Gamepad, "help-tips");
    let top = game.place_of("help-tips");
    game.pad(GamepadButton::DPadDown);
    game.frames(40);
    assert!(game.place_of("help-tips").y < top.y - 50.0);
    game.pad(GamepadButton::DPadUp);
    game.frames(40);
    assert_eq!(game.place_of("help-tips"), top);

    game.lines.clear();
    let rules = game.place_of("help-rules");
    game.swipe(rules, rules - Vec2::Y * 60.0);
    assert!(game.place_of("help-tips").y < top.y - 40.0);
    assert!(!game.mentioned("Crack the code"), "a swipe that starts on a button does not press it");
}
