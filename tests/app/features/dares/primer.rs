//! The rules that a newcomer gets with a dare.

use bevy::prelude::GamepadButton;

use crate::driver::*;

#[test]
fn it_is_told_at_once_and_shown_for_20_seconds() {
    let mut game = Driver::new(DARE);
    assert!(game.mentioned("A code of 4 pieces is hidden."));
    game.frames(19 * 62);
    assert!(game.offers("Skip"));
    game.frames(2 * 62);
    assert!(!game.offers("Skip"));
}

#[test]
fn a_piece_ends_it_and_is_placed() {
    for hand in HANDS {
        let mut game = Driver::new(DARE);
        game.place(hand, "3");
        assert_eq!((game.row().as_str(), game.offers("Skip")), ("3___", false), "{hand:?}");
        game.press(hand, "erase");
        assert!(!game.offers("Skip"), "it does not come back");
    }
    let mut typist = Driver::new(DARE);
    assert!(typist.hear_keys("2526 ").contains("Cracked in 1 try!"));
}

#[test]
fn any_key_or_its_button_ends_it() {
    let ways: [fn(&mut Driver); 3] = [
        |game| game.key(Key::Character("x".into())),
        |game| game.pad(GamepadButton::DPadUp),
        |game| game.press(Hand::Touch, "skip"),
    ];
    for end in ways {
        let mut game = Driver::new(DARE);
        end(&mut game);
        assert_eq!((game.row().as_str(), game.offers("Skip")), ("____", false));
    }
}

#[test]
fn someone_who_has_played_gets_none() {
    let mut game = Driver::new("--level easy");
    game.win();
    let game = game.after_a_kill(DARE);
    assert!(
        game.mentioned("Ana dares you") && !game.mentioned("is hidden") && !game.offers("Skip")
    );
}
