use crate::driver::*;

#[test]
fn pieces_are_dragged_from_the_tray_from_an_earlier_row_and_between_slots() {
    for hand in [Hand::Mouse, Hand::Touch] {
        let mut game = Driver::new(MEDIUM_2526);
        game.typing("1234 ");
        game.frames(60);
        game.drag(hand, game.place_of("piece-6"), game.place_of("slot-3"));
        game.drag(hand, game.above_slot(2), game.place_of("slot-4"));
        assert_eq!(game.row(), "__62", "{hand:?}");
        game.drag(hand, game.place_of("slot-4"), game.place_of("slot-1"));
        game.drag(hand, game.place_of("slot-3"), game.place_of("slot-1"));
        game.frames(30);
        assert_eq!((game.row(), game.pegs(Some(1))), ("6_2_".into(), "62".into()));

        game.drag(hand, game.place_of("piece-4"), game.place_of("erase"));
        game.drag(hand, game.place_of("slot-1"), Vec2::ZERO);
        assert_eq!(game.row(), "6_2_", "a piece dropped elsewhere changes nothing");
        game.drag(hand, game.place_of("piece-4"), game.place_of("piece-4") + 14.0);
        assert_eq!(game.row(), "642_", "an unsteady tap is still a tap");
    }
}

#[test]
fn every_device_copies_fills_swaps_and_pins_without_dragging() {
    for hand in HANDS {
        let mut game = Driver::new(MEDIUM_2526);
        game.resize(360, 640, 2);
        for (ids, row) in [
            (&["piece-1", "piece-4", "fill"][..], "1444"),
            (&["check", "copy"], "1444"),
            (&["slot-1", "swap", "slot-3"], "4414"),
            (&["slot-3", "pin", "check"], "__1_"),
            (&["copy", "copy"], "1414"),
            (&["slot-3", "pin", "check"], "____"),
        ] {
            ids.iter().for_each(|id| game.press(hand, id));
            assert_eq!(game.row(), row, "{hand:?} after {ids:?}");
        }
    }
}

#[test]
fn the_shortcuts_have_keys_and_gamepad_buttons() {
    let mut game = Driver::new(MEDIUM_2526);
    game.typing("cf");
    assert!(
        game.said("There is no earlier try to copy yet.")
            && game.said("That needs a piece. Place one first.")
    );
    game.typing("5p2f ");
    assert_eq!(game.row(), "5___");
    assert_eq!(game.after_a_kill("").state(), game.state(), "pins are saved");
    game.typing("C");
    assert_eq!(game.row(), "5222");

    let mut game = Driver::new(MEDIUM_2526);
    use GamepadButton::*;
    [South, RightTrigger2, DPadRight, South, LeftTrigger2, West]
        .into_iter()
        .for_each(|button| game.pad(button));
    assert_eq!(game.row(), "1___");
    game.pad(North);
    assert_eq!(game.row(), "1222");
}

#[test]
fn shortcuts_do_not_turn_a_resumed_code_face_up() {
    let mut game = Driver::new("--players 2 --level hard");
    game.typing("87");
    let mut resumed = game.after_a_kill("");
    resumed.typing("f");
    resumed.drag(Hand::Mouse, resumed.place_of("slot-1"), resumed.place_of("slot-2"));
    assert_eq!((resumed.row(), resumed.pegs(None)), ("78777".into(), "?????".into()));
    assert!(!resumed.mentioned("moon") && !resumed.mentioned("heart"));
}

#[test]
fn every_board_says_whether_pieces_repeat() {
    let sizes = [(360, 640), (390, 780), (640, 360), (768, 1024), (1280, 720)];
    let others = [("--level easy", ""), ("--journey 120", ""), ("--board 4x5 --liar", "")];
    let mut boards = 0;
    for &(flags, ids) in super::monkey::STARTS.iter().chain(&others) {
        let mut game = Driver::new(flags);
        game.go(Hand::Mouse, ids);
        game.settle();
        if game.screen() == Screen::Menu || game.has("back") {
            continue;
        }
        boards += 1;
        game.settings_mut().reduce_motion = Some(true);
        game.watch_painting();
        let said = if game.state().rules().repeats() { "Repeats allowed" } else { "No repeats" };
        // Untouched, and then with a try and a hint where the mode has them.
        for keys in ["", "1f | h"] {
            game.typing(keys);
            game.settle();
            // Until a refusal has gone.
            (0..18).for_each(|_| game.pause());
            let shapes = sizes.into_iter().flat_map(|size| [(size, 100), (size, 200)]);
            for ((width, height), percent) in shapes {
                game.settings_mut().text_percent = percent;
                game.resize(width, height, 1);
                let is_said = game.texts_in_front().galleys.iter().any(|it| it.text() == said);
                let place = format!("{flags}{ids} after {keys:?} at {width}x{height} {percent}%");
                assert!(is_said || game.state().is_over(), "{place}");
            }
        }
    }
    assert!(boards >= 25, "{boards}");
}
