use bevy::{input::ButtonState, window::WindowMode};

use crate::driver::*;

fn fixed_lines(game: &Driver) -> Vec<&str> {
    let starts = ["Ready.", "Try ", "Possible codes", "Cracked", "Out of tries"];
    game.lines
        .iter()
        .map(String::as_str)
        .filter(|line| starts.iter().any(|start| line.starts_with(start)))
        .collect()
}

#[test]
fn a_match_typed_within_one_frame_is_narrated_in_order() {
    let mut game = Driver::new("--level medium --seed 7 --count");
    game.typing("1122 13<344 2526 ");
    assert_eq!(
        fixed_lines(&game),
        [
            "Ready.",
            "Try 1 of 10: circle, circle, triangle, triangle. 1 in the right place, 1 in another position.",
            "Possible codes: 208.",
            "Try 2 of 10: circle, square, star, star. 0 in the right place, 0 in another position.",
            "Possible codes: 20.",
            "Try 3 of 10: triangle, diamond, triangle, cross. 4 in the right place, 0 in another position.",
            "Cracked in 3 tries!",
        ]
    );
    assert_eq!(game.pegs(Some(1)), "1344");
}

#[test]
fn typing_carries_on_across_screens() {
    let mut game = Driver::new("");
    // Once round, and back to Play.
    for _ in game.labels() {
        game.queue_key(KeyCode::Tab, Key::Tab);
    }
    game.typing(" 12");
    assert_eq!(game.row(), "12__");
}

#[test]
fn the_last_try_can_win_or_lose() {
    for (last, screen, line) in [
        ("2526 ", Screen::Won, "Cracked in 10 tries!"),
        ("2525 ", Screen::Lost, "Out of tries. The code was triangle, diamond, triangle, cross."),
    ] {
        let mut game = Driver::new(MEDIUM_2526);
        game.typing(&"1111 ".repeat(9));
        assert_eq!(game.pegs(None), "????");
        game.typing(last);
        game.frames(120);
        assert_eq!((game.screen(), *fixed_lines(&game).last().unwrap()), (screen, line));
        assert_eq!(game.pegs(None), "2526");
        assert!(!game.mentioned("Possible codes"), "help is off by default");
    }
}

#[test]
fn a_held_enter_does_not_skip_a_screen() {
    let mut game = Driver::new(MEDIUM_2526);
    game.typing("2526");
    for repeat in [false, true, true, true] {
        game.key_event(KeyCode::Enter, Key::Enter, ButtonState::Pressed, repeat);
        game.frames(3);
    }
    assert!(game.said("Cracked in 1 try!"));
    assert_eq!(game.screen(), Screen::Won);
}

#[test]
fn digits_work_on_azerty_and_the_number_pad_but_not_in_shortcuts() {
    let mut game = Driver::new(MEDIUM_2526);
    game.queue_key(KeyCode::Digit2, Key::Character("é".into()));
    game.queue_key(KeyCode::Numpad5, Key::Character("5".into()));
    game.key_event(KeyCode::ControlLeft, Key::Control, ButtonState::Pressed, false);
    game.typing("1");
    game.key_event(KeyCode::ControlLeft, Key::Control, ButtonState::Released, false);
    game.queue_key(KeyCode::Numpad4, Key::ArrowLeft);
    game.typing("790");
    assert_eq!(game.row(), "254_");
    assert_eq!(game.last_line(), "This level has only pieces 1 to 6.");
}

#[test]
fn arrows_pick_a_slot_however_fast_they_come() {
    let mut game = Driver::new(MEDIUM_2526);
    game.queue_key(KeyCode::ArrowRight, Key::ArrowRight);
    game.queue_key(KeyCode::ArrowRight, Key::ArrowRight);
    game.queue_key(KeyCode::Digit3, Key::Character("3".into()));
    game.queue_key(KeyCode::ArrowLeft, Key::ArrowLeft);
    game.typing("612");
    assert_eq!(game.row(), "1326");
    game.key(Key::ArrowRight);
    game.key(Key::Delete);
    assert_eq!(game.row(), "_326");
}

#[test]
fn escape_opens_the_menu_and_f11_fills_the_screen() {
    let mut game = Driver::new(MEDIUM_2526);
    game.key(Key::Escape);
    game.typing("1");
    assert!(game.offers("Leave game") && !game.offers("circle"));
    game.key(Key::Escape);
    assert_eq!(game.row(), "____");
    game.key(Key::F11);
    assert!(matches!(game.window().mode, WindowMode::BorderlessFullscreen(_)));
    game.key(Key::F11);
    assert_eq!(game.window().mode, WindowMode::Windowed);
}
