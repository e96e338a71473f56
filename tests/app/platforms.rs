//! What other systems and browsers do, acted out.

use bevy::input::ButtonState;

use crate::driver::*;

fn abilities(game: &mut Driver) -> Mut<'_, Abilities> {
    game.app.world_mut().resource_mut()
}

#[test]
fn a_gamepad_does_nothing_while_the_window_lacks_focus() {
    let mut game = Driver::new(MEDIUM_2526);
    game.place(Hand::Gamepad, "1");
    for (is_focused, row) in [(false, "1___"), (true, "11__")] {
        let window = game.window_entity();
        game.app.world_mut().get_mut::<Window>(window).unwrap().focused = is_focused;
        game.pad(GamepadButton::South);
        assert_eq!(game.row(), row);
    }
}

#[test]
fn the_keyboard_works_after_a_screenshot_that_never_let_cmd_up() {
    let mut game = Driver::new(MEDIUM_2526);
    game.key_event(KeyCode::SuperLeft, Key::Super, ButtonState::Pressed, false);
    game.frames(1);
    game.app.world_mut().resource_mut::<HeldCommands>().0.extend([Some(true), Some(false)]);
    game.typing("425");
    assert_eq!(game.row(), "25__");
}

#[test]
fn a_browser_that_forgets_says_so_once_between_matches() {
    for (persistence, advice) in [
        (Persistence::ForAWeek, "Add to Home Screen"),
        (Persistence::ForAVisit, "Send one to yourself"),
    ] {
        let mut game = Driver::new("--level easy");
        abilities(&mut game).persistence = persistence;
        game.miss();
        game.win();
        game.pause();
        assert!(!game.mentioned("Keep your progress"));
        assert!(game.hear(|it| it.go(Hand::Touch, "again")).contains(advice));
        assert!(game.hear(|it| it.go(Hand::Touch, "export")).contains("Saved as"));

        let mut later = game.after_a_kill("");
        abilities(&mut later).persistence = persistence;
        later.go(Hand::Touch, "HOME");
        assert!(!later.mentioned(advice));
        later.go(Hand::Touch, "settings export-and-import keep-save");
        assert!(later.mentioned(advice));
    }
}

#[test]
fn dropping_a_file_is_offered_only_where_it_works() {
    for file_drop in [true, false] {
        let mut game = Driver::new("");
        abilities(&mut game).file_drop = file_drop;
        game.go(Hand::Mouse, "settings export-and-import export import");
        assert_eq!(game.mentioned("drop a file"), file_drop);
    }
}
