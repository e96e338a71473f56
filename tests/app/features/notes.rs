//! The grid of notes.

use crate::driver::*;

#[test]
fn notes_are_taken_on_every_device_and_saved_and_are_no_help() {
    for (hand, width, height) in SEATS {
        let mut game = Driver::new(MEDIUM_2526);
        game.resize(width, height, 1);
        game.typing("1122 5");
        game.go(hand, "notes piece-4 piece-2 piece-2 note-21");
        game.go(hand, "note-36 note-36 close-card piece-3");
        let mut resumed = game.after_a_kill("");
        let heard = resumed.hear_keys("r");
        for note in [
            "Noted as certain: triangle.",
            "Noted as crossed off: star.",
            "Noted as crossed off for slot 2: circle.",
            "Noted as certain for slot 3: cross.",
        ] {
            assert!(heard.contains(note), "{hand:?}: {heard}");
        }
        assert_eq!((resumed.row().as_str(), resumed.is_helped()), ("53__", false));
        assert!(resumed.hear_keys("n444").ends_with("Noted: star is crossed off."));
    }
}

#[test]
fn the_arrows_pick_a_row_of_the_grid_and_a_digit_marks_it() {
    let mut game = Driver::new(MEDIUM_2526);
    game.typing("1122 n");
    for _ in 0..2 {
        game.key(Key::ArrowRight);
    }
    assert!(game.hear_keys("3").ends_with("Noted: square is crossed off for slot 2."));
    game.typing("n4");
    assert_eq!(game.row(), "4___");
}

#[test]
fn a_phone_shows_the_grid_once_it_has_a_mark_and_while_the_rows_leave_room() {
    let has_grid = |game: &Driver| game.labels().iter().filter(|it| *it == "Notes").count() == 2;
    let mut game = Driver::new(MEDIUM_2526);
    game.resize(360, 640, 1);
    game.typing("1122 ");
    assert!(!has_grid(&game));
    game.go(Hand::Touch, "notes piece-4 close-card");
    assert!(has_grid(&game));
    (0..8).for_each(|_| game.miss());
    assert!(!has_grid(&game));
    game.go(Hand::Touch, "notes");
    assert!(game.offers("star in slot 4") && !game.offers("Check guess"));
}

#[test]
fn a_board_too_large_for_the_grid_is_noted_in_the_tray() {
    let mut game = Driver::new("--board 6x10 --seed 7");
    game.resize(360, 640, 1);
    game.go(Hand::Touch, "notes slot-2");
    let heard = game.hear(|it| it.go(Hand::Touch, "piece-4"));
    assert!(heard.ends_with("Noted: star is crossed off for slot 2."), "{heard}");
}
