use bevy::input::touch::TouchPhase;

use crate::driver::*;

/// From the menu to a win and on to the next match, without a look at the code.
fn whole_match(hand: Hand) {
    let mut game = Driver::new("");
    game.press(hand, "level-medium");
    game.press(hand, "play");
    assert_eq!(game.screen(), Screen::Playing);
    game.place(hand, "6");
    game.press(hand, "erase");
    while bounded(game.screen() == Screen::Playing) {
        let state = game.state();
        let guess =
            state.rules().codes().find(|&code| state.clues().iter().all(|clue| clue.allows(code)));
        game.place(hand, &guess.unwrap().to_string());
        game.press(hand, "check");
    }
    assert_eq!(game.screen(), Screen::Won);
    assert!(game.mentioned("Cracked in"));
    game.frames(180);
    assert_eq!(game.pegs(None), game.state().revealed_code().unwrap().to_string());
    game.press(hand, "again");
    assert_eq!(
        (game.screen(), game.pegs(None), game.pegs(Some(0))),
        (Screen::Playing, "????".into(), "".into())
    );
}

#[test]
fn a_whole_match_by_mouse() {
    whole_match(Hand::Mouse);
}

#[test]
fn a_whole_match_by_touch() {
    whole_match(Hand::Touch);
}

#[test]
fn a_whole_match_by_keyboard() {
    whole_match(Hand::Keyboard);
}

#[test]
fn a_whole_match_by_gamepad() {
    whole_match(Hand::Gamepad);
}

#[test]
fn every_device_picks_and_clears_a_slot_and_hears_why_not() {
    for hand in HANDS {
        let mut game = Driver::new(MEDIUM_2526);
        game.press(hand, "slot-3");
        game.place(hand, "51");
        game.press(hand, "check");
        assert!(game.said("2 pieces are missing. Fill slots 2 and 4."), "{hand:?}");
        game.place(hand, "246");
        assert_eq!(game.row(), "1254");
        assert!(game.mentioned("The row is full"));
        assert_eq!(game.sounds.last().unwrap().cue, Cue::Refuse);
        game.press(hand, "slot-2");
        game.press(hand, "slot-2");
        game.frames(20);
        assert_eq!((game.row(), game.pegs(Some(0))), ("1_54".into(), "154".into()));
    }
}

#[test]
fn taps_land_at_every_pixel_ratio_and_rotation_keeps_the_row() {
    let mut game = Driver::new("--level hard");
    for (size, digit) in
        [((360, 640, 3), "8"), ((640, 360, 2), "1"), ((3840, 2160, 1), "5"), ((250, 250, 1), "4")]
    {
        game.resize(size.0, size.1, size.2);
        game.place(Hand::Touch, digit);
    }
    game.resize(0, 0, 1);
    assert_eq!(game.row(), "8154_");
}

#[test]
fn two_thumbs_may_overlap_and_a_cancelled_touch_does_nothing() {
    let mut game = Driver::new(MEDIUM_2526);
    let [circle, star, cross] = ["piece-1", "piece-4", "piece-6"].map(|id| game.place_of(id));
    game.finger(1, TouchPhase::Started, circle);
    game.finger(2, TouchPhase::Started, star);
    game.finger(3, TouchPhase::Started, cross);
    game.finger(3, TouchPhase::Canceled, cross);
    game.finger(1, TouchPhase::Ended, circle);
    game.finger(2, TouchPhase::Ended, star);
    game.frames(2);
    assert_eq!(game.row(), "14__");
}

#[test]
fn a_double_tap_on_check_does_not_skip_the_result() {
    let mut game = Driver::new(MEDIUM_2526);
    game.typing("2526");
    let check = game.place_of("check") - Vec2::Y * 20.0;
    for _ in 0..2 {
        game.finger(0, TouchPhase::Started, check);
        game.finger(0, TouchPhase::Ended, check);
        game.frames(8);
    }
    assert_eq!(game.screen(), Screen::Won);
}

#[test]
fn the_gamepad_has_its_buttons_and_stick_and_can_be_replugged() {
    let mut game = Driver::new(MEDIUM_2526);
    game.pad(GamepadButton::South);
    for lean in [0.9, 0.5, 0.9, 0.0] {
        game.stick(GamepadAxis::LeftStickX, lean);
    }
    assert_eq!(game.focus(), Some("triangle"), "a trembling stick moves once");
    game.pad(GamepadButton::South);
    game.plug(false);
    game.stick(GamepadAxis::LeftStickY, -1.0);
    game.stick(GamepadAxis::LeftStickY, 0.0);
    game.pad(GamepadButton::South);
    game.pad(GamepadButton::South);
    game.pad(GamepadButton::East);
    assert_eq!(game.row(), "125_");
    game.pad(GamepadButton::DPadUp);
    game.pad(GamepadButton::South);
    game.pad(GamepadButton::West);
    assert!(game.mentioned("Try 1 of 10: circle, triangle, diamond, triangle."));
    game.pad(GamepadButton::Start);
    assert_eq!(game.focus(), Some("Resume"));
    game.pad(GamepadButton::East);
    assert_eq!(game.focus(), Some("triangle"));
}
