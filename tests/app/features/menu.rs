use crate::driver::*;

#[test]
fn every_device_reaches_every_page_in_every_shape_of_window() {
    for (hand, (width, height)) in
        HANDS.into_iter().zip([(1280, 720), (640, 360), (360, 640), (640, 360)])
    {
        let mut game = Driver::new("");
        game.resize(width, height, 1);
        for in_a_match in [false, true] {
            if in_a_match {
                game.press(hand, "play");
                game.press(hand, "menu");
            }
            game.lines.clear();
            for id in [
                "help",
                "help-example",
                "help-levels",
                "help-two-players",
                "help-questions",
                "help-tips",
                "controls",
                "controls-keyboard",
                "controls-gamepad",
                "back",
                "back",
            ] {
                game.press(hand, id);
            }
            for heard in [
                "Crack the code.",
                "two circles",
                "32,768 codes",
                "Roles swap",
                "last try",
                "Change little.",
                "Drag a piece: To a slot",
                "C, F, P: Copy, fill, pin.",
                "Triggers: Left fills",
            ] {
                assert!(game.mentioned(heard), "{hand:?}: {heard}");
            }
            for id in [
                "settings",
                "classic-pegs",
                "count-codes",
                "more-volume",
                "mute",
                "full-screen",
                "back",
            ] {
                game.press(hand, id);
            }
            let settings = game.settings();
            assert_eq!(
                [settings.classic_pegs, settings.count_codes, settings.muted, settings.fullscreen],
                [!in_a_match; 4]
            );
        }
        assert_eq!(game.settings().volume, 9);
    }
}

#[test]
fn leaving_keeps_the_match() {
    let mut game = Driver::new(MEDIUM_2526);
    game.typing("1122 34");
    game.press(Hand::Mouse, "leave");
    assert_eq!((game.screen(), game.pegs(Some(0))), (Screen::Menu, "".into()));
    game.press(Hand::Mouse, "play");
    assert_eq!((game.pegs(Some(0)), game.row()), ("1122".into(), "34__".into()));
}

#[test]
fn a_slip_onto_new_game_loses_nothing() {
    let mut game = Driver::new(MEDIUM_2526);
    game.typing("1122 ");
    game.go(Hand::Keyboard, "leave level-medium more start-solo");
    game.key(Key::Enter);
    assert_eq!(game.state().clues().len(), 1);
    for id in ["menu", "new-game", "replace"] {
        game.press(Hand::Keyboard, id);
    }
    assert_eq!((game.screen(), game.state().clues().len()), (Screen::Playing, 0));
}

#[test]
fn giving_up_shows_the_code_and_is_never_a_win() {
    let mut game = Driver::new(MEDIUM_2526);
    game.typing("2526");
    for id in ["menu", "give-up", "give-up"] {
        game.press(Hand::Touch, id);
    }
    game.frames(60);
    assert_eq!((game.screen(), game.pegs(None)), (Screen::Lost, "2526".into()));
    assert!(game.said("You gave up. The code was triangle, diamond, triangle, cross."));
    assert!(!game.mentioned("Cracked"));
}
