//! Tools do what they say, and results say what happened.

use crate::driver::*;

#[test]
fn the_tools_act_on_the_piece_just_placed() {
    for (tool, row) in [("f", "4244"), ("p11 ", "4___")] {
        let mut game = Driver::new(MEDIUM_2526);
        game.go(Hand::Mouse, "slot-2 piece-2");
        game.typing(&format!("4{tool}"));
        assert_eq!(game.row(), row);
    }
}

#[test]
fn a_pin_goes_where_its_piece_goes() {
    let mut game = Driver::new(MEDIUM_2526);
    game.typing("1234");
    game.go(Hand::Mouse, "slot-2 pin slot-2 swap slot-3 check");
    assert_eq!(game.row(), "__2_");
    game.go(Hand::Mouse, "slot-3 piece-6");
    game.typing("111 ");
    assert_eq!(game.row(), "____");
}

#[test]
fn escape_and_the_back_button_cancel_a_swap() {
    let mut game = Driver::new(MEDIUM_2526);
    game.typing("12s");
    game.key(Key::Escape);
    game.typing("3s");
    game.pad(GamepadButton::East);
    game.typing("4");
    assert_eq!(game.row(), "1234");
}

#[test]
fn no_way_of_closing_the_notes_leaves_a_slot_picked() {
    for way in ["n", "h", " "] {
        let mut game = Driver::new(MEDIUM_2526);
        game.typing("n");
        game.key(Key::ArrowLeft);
        game.hear_keys(&format!("4{way}"));
        game.typing("1234");
        assert_eq!(game.row(), "1234", "{way}");
    }
    for way in ["close-card", "HOME play"] {
        let mut game = Driver::new(MEDIUM_2526);
        game.typing("n");
        game.key(Key::ArrowLeft);
        game.go(Hand::Mouse, &format!("note-44 {way}"));
        game.typing("1234");
        assert_eq!(game.row(), "1234", "{way}");
    }
}

#[test]
fn a_large_boards_count_is_said_once_whether_it_comes_at_once_or_later() {
    for steps in [1, u32::MAX] {
        let mut game = Driver::new("--board 5x10 --count --seed 1");
        game.app.world_mut().resource_mut::<FrameBudget>().steps_a_frame = Some(steps);
        for row in ["11223 ", "45667 "] {
            assert_eq!(game.hear_keys(row).matches("Possible codes").count(), 1);
        }
    }
}

#[test]
fn thinking_of_a_code_shows_the_pieces_and_losing_to_the_computer_is_no_victory() {
    let mut game = Driver::new("");
    let heard = game.hear(|it| it.go(Hand::Gamepad, "together strength-careful start-in-head"));
    assert!(heard.contains("Choose from circle, triangle, square, star, diamond, cross."));
    game.go(Hand::Gamepad, "more-exact more-exact more-exact more-exact answer");
    assert_eq!(game.screen(), Screen::Lost);
    assert!(game.rumbles.len() == 1 && game.rumbles[0].seconds < 0.1);
}

#[test]
fn a_shifty_match_is_tried_again_as_shifty_from_past_matches_too() {
    let mut game = Driver::new("--shifty --level medium --seed 3");
    game.typing("1122 3344 ");
    game.go(Hand::Mouse, "menu give-up give-up review next next start-retry");
    let from_the_result = game.state().clone();
    game.go(Hand::Mouse, "HOME statistics past-matches review-1 next next start-retry replace");
    assert_eq!(game.state(), &from_the_result);
    assert_eq!(game.state().secret_code(), None);
}
