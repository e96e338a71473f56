//! The start options.

use crate::driver::*;

#[test]
fn a_start_flag_asks_before_it_replaces_a_match_with_a_try() {
    let mut game = Driver::new(MEDIUM_2526);
    game.typing("112");
    assert_eq!(game.after_a_kill("--level hard").row(), "_____");
    game.typing("2 ");
    for (answer, row) in [("keep-playing", "____"), ("replace", "_____")] {
        let mut next = game.after_a_kill("--level hard");
        assert!(next.said("Start a new game?"));
        next.press(Hand::Gamepad, answer);
        assert_eq!(next.row(), row);
    }
}

#[test]
fn a_first_launch_on_macos_is_no_bad_flag() {
    assert_eq!(Driver::new(&format!("-psn_0_123456 {MEDIUM_2526}")).secret(), "2526");
}
