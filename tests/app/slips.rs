//! A second press does not do the next thing, and work is not replaced unasked.

use bevy::input::touch::TouchPhase;
use code_breaker_core::journey::Lock;

use crate::driver::*;

/// The second press comes 130 ms after the first, and a finger lands a little to the side.
fn press_twice(game: &mut Driver, hand: Hand, id: &str) {
    let at = game.place_of(id);
    game.press(hand, id);
    game.frames(6);
    match hand {
        Hand::Keyboard => game.key(Key::Space),
        Hand::Gamepad => game.pad(GamepadButton::South),
        Hand::Mouse | Hand::Touch => game.drag(hand, at + 9.0, at + 9.0),
    }
    game.settle();
}

#[test]
fn a_second_press_leaves_the_result_on_screen() {
    for (hand, width, height) in SEATS {
        let mut game = Driver::new(MEDIUM_2526);
        game.resize(width, height, 1);
        game.typing("2526");
        press_twice(&mut game, hand, "check");
        assert!(game.screen() == Screen::Won, "{hand:?}");
        game.go(hand, "again");
        assert_eq!(game.screen(), Screen::Playing);
    }
}

#[test]
fn a_second_press_on_any_device_does_not_reach_what_took_the_place_of_the_first() {
    for (hand, width, height) in SEATS {
        for (keys, id) in [("1122 3", "pin"), ("1122 g", "hint"), ("1234n", "close-card")] {
            let [once, twice] = [false, true].map(|is_double| {
                let mut game = Driver::new(MEDIUM_2526);
                game.resize(width, height, 1);
                game.hear_keys(keys);
                if id == "pin" {
                    game.go(hand, "slot-1");
                }
                if is_double {
                    press_twice(&mut game, hand, id)
                } else {
                    game.go(hand, id)
                }
                (game.state().clues().len(), game.row())
            });
            assert_eq!(once, twice, "{hand:?} {id}");
        }
    }
}

#[test]
fn quick_taps_on_neighbouring_pieces_all_count() {
    let mut game = Driver::new(MEDIUM_2526);
    game.resize(360, 640, 1);
    let [one, two] = ["piece-1", "piece-2"].map(|piece| game.place_of(piece));
    let beside = |own: Vec2, other: Vec2| own.midpoint(other).move_towards(own, 9.0);
    for at in [one, beside(one, two), beside(two, one), two] {
        game.finger(0, TouchPhase::Started, at);
        game.finger(0, TouchPhase::Ended, at);
        game.frames(5);
    }
    assert_eq!(game.row(), "1122");
}

#[test]
fn rows_typed_ahead_all_count_and_those_past_the_end_do_nothing() {
    let mut game = Driver::new(MEDIUM_2526);
    game.queue_typing(&format!("{} 1234 ", "1111 ".repeat(10)));
    game.frames(20);
    game.key(Key::Enter);
    assert_eq!((game.screen(), game.state().clues().len()), (Screen::Lost, 10));
    game.typing("| ");
    assert_eq!(game.screen(), Screen::Playing);
}

#[test]
fn a_second_press_answers_no_unseen_guess() {
    for seat @ (hand, ..) in SEATS {
        let mut game = Driver::seated(seat);
        game.go(hand, "together strength-careful start-in-head more-exact");
        press_twice(&mut game, hand, "answer");
        assert_eq!(game.state().clues().len(), 1, "{hand:?}");
    }
}

#[test]
fn a_second_press_saves_no_second_file_and_erases_no_piece() {
    let mut game = Driver::new(MEDIUM_2526);
    game.typing("12");
    game.go(Hand::Gamepad, "menu settings export-and-import");
    press_twice(&mut game, Hand::Gamepad, "export");
    assert_eq!(game.lines.iter().filter(|line| line.starts_with("Saved as")).count(), 1);
    (0..4).for_each(|_| game.pad(GamepadButton::East));
    assert!(game.offers("Check guess") && game.row() == "12__");
}

#[test]
fn a_score_or_a_hidden_code_is_replaced_only_after_a_question() {
    let mut pair = Driver::new("--players 2");
    pair.typing("1234  1234 | 1234  1234 ");
    let mut hidden = Driver::new("--players 2");
    hidden.typing("1234 ");
    let (mut versus, mut watched) = (Driver::new(""), Driver::new(""));
    versus.go(Hand::Mouse, "together strength-careful start-versus");
    watched.go(Hand::Mouse, "together strength-careful start-watch");
    versus.hear_keys("1234 ");
    watched.hear_keys("1234 ");
    for (mut game, way) in [
        (pair, "together two-players start-duo"),
        (hidden, "together two-players start-duo"),
        (versus, "together strength-careful start-versus"),
        (watched, "together strength-careful start-in-head"),
    ] {
        let before = game.state().clone();
        game.go(Hand::Mouse, &format!("HOME {way} keep-playing"));
        assert_eq!(game.state(), &before);
    }
}

#[test]
fn another_challenge_with_the_same_code_is_a_new_match() {
    let mut game = Driver::new("635E-PFKK-KJEX");
    game.win();
    assert_eq!(game.after_a_kill("635E-PFKK-KJEX").screen(), Screen::Won);
    let code = game.secret();
    game.tell(PlatformReply::Pasted(Some("M1GG-WDNN-6S4N".into())));
    assert_eq!((game.screen(), game.secret()), (Screen::Playing, code));
}

#[test]
fn todays_finished_daily_shows_its_result_however_much_was_played_since() {
    let mut game = Driver::new("--daily today");
    game.miss();
    game.win();
    let result = game.state().clone();
    game.go(Hand::Mouse, "again calendar day-25");
    assert_eq!(game.state(), &result);
    game.go(Hand::Mouse, "HOME play");
    game.win_quickly(35);
    let mut game = game.after_a_kill("--daily today");
    assert_eq!(game.state(), &result);
    game.go(Hand::Mouse, "share copy-text back review back leave");
    assert!(game.copied[0].contains("Easy daily 2026-12-25") && !game.offers("Continue"));
}

#[test]
fn yesterdays_unfinished_daily_breaks_no_streak() {
    let mut game = Driver::new("--daily today");
    game.win();
    game.set_date("2026-12-26");
    game.go(Hand::Mouse, "again start-daily");
    game.miss();
    game.set_date("2026-12-27");
    assert!(game.hear(|it| it.go(Hand::Mouse, "HOME today")).contains("Streak: 1."));
    game.set_date("2026-12-28");
    assert!(game.hear_keys("r").contains("Streak: 0."));
}

#[test]
fn a_mode_that_was_only_opened_leaves_nothing_to_continue() {
    let mut game = Driver::new("");
    for way in [
        "play",
        "together two-players start-duo",
        "today start-daily",
        "today calendar day-24",
        "today calendar day-20",
        "journey vault-1 skip-lock",
        "today start-heist",
        "together challenges start-invite",
        "together strength-careful start-in-head",
        "together strength-careful start-versus",
        "together shifty start-shifty",
        "more custom start-custom",
    ] {
        game.go(Hand::Keyboard, &format!("{way} HOME"));
        assert!(!game.offers("Continue") && game.kept().is_empty(), "{way}");
    }
    assert!(game.after_a_kill("").kept().is_empty());

    // A rated puzzle waits behind its own card.
    game.go(Hand::Keyboard, "puzzles HOME");
    assert!(!game.offers("Continue"));

    // A friend's link would otherwise be lost, so its own page keeps it.
    let mut game = game.after_a_kill("635E-PFKK-KJEX");
    game.go(Hand::Keyboard, "leave");
    assert!(!game.offers("Continue"));
    game.go(Hand::Keyboard, "together challenges continue-challenge");
}

#[test]
fn skipping_a_lock_asks_before_tries_go_and_skips_nothing_after_keep_playing() {
    let skipped =
        |game: &Driver| game.app.world().resource::<History>().progress().passed(Lock::all());
    for way in ["menu skip-lock", "HOME journey vault-1 skip-lock"] {
        let mut game = Driver::new("--journey 10");
        game.miss();
        game.go(Hand::Keyboard, &format!("{way} keep-playing"));
        assert_eq!((skipped(&game), game.state().clues().len()), (0, 1), "{way}");
        game.go(Hand::Keyboard, &format!("{way} skip-lock"));
        assert!(skipped(&game) == 1 && game.shown().unwrap().own_tries() == 0, "{way}");
    }
}

#[test]
fn a_series_is_crowned_only_at_its_end_resumes_between_rounds_and_is_not_wiped_unasked() {
    let after_a_pair = |length: &str| {
        let mut game = Driver::new("");
        game.go(Hand::Keyboard, &format!("together two-players {length} start-duo"));
        game.typing("1234  1234 | 1234  1234 ");
        game
    };
    let mut game = after_a_pair("three-pairs").after_a_kill("");
    game.go(Hand::Keyboard, "menu");
    assert!(game.screen() == Screen::Won && !game.offers("Who wins?"));
    game.go(Hand::Keyboard, "HOME play again");

    let mut game = after_a_pair("no-end");
    game.go(Hand::Keyboard, "menu winner again keep-playing");
    assert_eq!(game.shown().unwrap().series().unwrap().rounds(), 2);
}

#[test]
fn a_clue_that_was_mistyped_as_all_correct_can_be_taken_back() {
    let mut game = Driver::new("--level medium --clues 1122=1,0");
    game.typing("1345 |40 ");
    assert_eq!(game.screen(), Screen::Won);
    game.go(Hand::Keyboard, "menu take-back");
    let game = game.after_a_kill("");
    assert_eq!((game.screen(), game.state().clues().len()), (Screen::Playing, 1));
    assert_eq!(game.row(), "1345");
}

#[test]
fn a_replay_of_a_lock_is_named_after_it_and_leads_back_to_it() {
    let mut game = Driver::new("--journey 10");
    game.miss();
    let heard =
        game.hear(|it| it.go(Hand::Keyboard, "menu give-up give-up review next start-retry"));
    assert!(heard.contains("Vault 1, lock 10, replay"), "{heard}");
    let mut game = game.after_a_kill("");
    game.win();
    game.go(Hand::Keyboard, "again");
    assert_eq!(game.query(), "journey=10");
}

#[test]
fn yesterdays_unfinished_daily_carries_its_date() {
    let mut game = Driver::new("--daily today");
    game.miss();
    game.go(Hand::Keyboard, "HOME");
    assert_eq!(game.control("play").label, "Continue");
    assert!(!game.control("play").spoken.contains("December"));
    game.set_date("2026-12-26");
    for card in ["play", "today"] {
        assert!(game.control(card).spoken.contains("25 December 2026"), "{card}");
    }
}

#[test]
fn a_notice_over_a_page_covers_no_control_and_a_tap_puts_it_away() {
    let mut game = Driver::new("--journey 10");
    game.resize(360, 640, 1);
    game.go(Hand::Touch, "menu skip-lock HOME journey");
    game.watch_painting();
    let notice = |game: &Driver| {
        let texts = game.texts_in_front();
        let index = texts.galleys.iter().position(|it| it.text().starts_with("Skipped."));
        index.map(|index| texts.places[index])
    };
    let (place, labels) = (notice(&game).unwrap(), game.labels());
    assert!(game.control("back").rect.top() > place.bottom());
    for phase in [TouchPhase::Started, TouchPhase::Ended] {
        game.finger(1, phase, Vec2::new(place.center().x, place.center().y));
    }
    game.frames(2);
    assert_eq!((notice(&game), game.labels()), (None, labels));
}
