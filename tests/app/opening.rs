//! The door's opening after a win.

use crate::driver::*;

/// Past the time in which a press would count as a double one.
fn just_won() -> Driver {
    let mut game = Driver::new(MEDIUM_2526);
    game.typing("2526 ");
    game.frames(30);
    game
}

#[test]
fn the_win_is_saved_and_narrated_before_the_door_has_moved() {
    let mut game = Driver::new(MEDIUM_2526);
    game.queue_typing("2526 ");
    game.frames(1);
    assert!(game.said("Cracked in 1 try!") && !game.offers("Play again"));
    assert!(game.after_a_kill("").kept()[0].state.is_over());
}

#[test]
fn it_ends_by_itself_within_three_seconds_with_the_code_on_the_drums() {
    let mut game = just_won();
    assert_eq!(game.pegs(None), "????");
    game.frames(150);
    assert!(game.offers("Play again") && game.pegs(None) == "2526");
}

#[test]
fn a_press_on_any_device_finishes_it_and_does_nothing_else() {
    let mut finished = just_won();
    finished.pause();
    let (again, leave) = (finished.place_of("again"), finished.place_of("leave"));
    let presses: [&dyn Fn(&mut Driver); 8] = [
        &|game| game.key(Key::Enter),
        &|game| game.key(Key::Space),
        &|game| game.key(Key::Escape),
        &|game| game.pad(GamepadButton::South),
        &|game| game.pad(GamepadButton::West),
        &|game| game.pad(GamepadButton::East),
        &|game| game.drag(Hand::Mouse, again, again),
        &|game| game.drag(Hand::Touch, leave, leave),
    ];
    for (index, press) in presses.into_iter().enumerate() {
        let mut game = just_won();
        press(&mut game);
        assert!(game.offers("Play again") && game.pegs(None) == "2526", "press {index}");
        press(&mut game);
        assert_eq!(game.screen(), Screen::Won, "press {index}, twice");
    }
}

#[test]
fn with_reduced_motion_there_is_none() {
    let mut game = Driver::new(MEDIUM_2526);
    game.settings_mut().reduce_motion = Some(true);
    game.queue_typing("2526 ");
    game.frames(1);
    assert!(game.offers("Play again") && game.pegs(None) == "2526");
}

#[test]
fn a_letter_or_a_digit_finishes_it_and_does_nothing_else() {
    for key in ["1", "h", "n", "?"] {
        let mut game = Driver::new(MEDIUM_2526);
        game.typing("2526 ");
        assert!(!game.offers("Play again"));
        game.typing(key);
        assert!(game.offers("Play again") && game.offers("Review"), "{key}");
    }
}
