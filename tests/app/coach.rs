//! Hints, Check my guess, notes and the list of codes.

use bevy::{input::keyboard::Key, prelude::*};
use code_breaker::testing::Screen;

use crate::driver::{Driver, Hand, MEDIUM_2526, SEATS, bounded};

#[test]
fn a_hint_goes_from_where_to_look_to_why_to_a_guess_on_every_device() {
    for (hand, width, height) in SEATS {
        let mut game = Driver::new(MEDIUM_2526);
        game.resize(width, height, 1);
        game.typing("3344 ");
        assert!(!game.is_helped());
        assert!(game.hear(|it| it.go(hand, "Hint")).contains("Look at try 1."));
        let reason = game.hear(|it| it.go(hand, "Tell me"));
        assert!(
            reason.contains("Try 1 scored nothing") && reason.contains("square and star"),
            "{reason}"
        );
        assert!(game.hear(|it| it.go(hand, "Next")).contains("Play "));
        assert_eq!(game.row(), "____");
        game.go(hand, "Place it");
        assert!(!game.row().contains('_') && game.offers("Hint") && !game.offers("Close"));
        assert!(game.after_a_kill("").is_helped());
    }
}

#[test]
fn following_hints_wins_on_every_level() {
    for level in ["easy", "medium", "hard"] {
        let mut game = Driver::new(&format!("--level {level} --seed 11"));
        while bounded(game.screen() == Screen::Playing) {
            while bounded(game.row().contains('_')) {
                game.hear_keys("h");
            }
            game.typing(" ");
        }
        assert_eq!(game.screen(), Screen::Won);
    }
}

#[test]
fn quick_presses_wait_for_the_hint_and_a_probe_says_what_it_is() {
    let mut game = Driver::new("--level easy --seed 7");
    let heard = game.hear_keys("hh ");
    assert!(heard.contains("a probe: it cannot be the code, but it leaves at most"), "{heard}");
    game.settle();
    assert_eq!(game.round().clues()[0].guess.to_string(), "1123");
}

#[test]
fn a_hint_depends_on_the_clues_and_not_on_the_code() {
    let heard = ["1256", "6521"].map(|code| {
        let mut game = Driver::new("--players 2 --level medium");
        game.typing(&format!("{code}  3344 1111 "));
        ["h", "h", "m", "h", "h"].map(|key| game.hear_keys(key))
    });
    assert_eq!(heard[0], heard[1]);
}

#[test]
fn reasons_do_not_repeat_and_run_out_with_a_guess() {
    let mut game = Driver::new(MEDIUM_2526);
    game.typing("3344 2222 2211 ");
    let mut reasons = Vec::new();
    while bounded(!game.hear_keys("m").contains("nothing more that is certain")) {
        let reason = game.hear_keys("h");
        assert!(!reasons.contains(&reason) && reasons.len() < 30, "{reason}");
        reasons.push(reason);
    }
    assert!(reasons.len() >= 2 && game.offers("Place it") && !game.offers("More"));
}

#[test]
fn a_hint_closes_with_escape_or_the_next_try_and_never_probes_on_the_last() {
    let mut game = Driver::new("--level easy --seed 7");
    game.hear_keys("h");
    game.key(Key::Escape);
    assert!(game.offers("Hint") && !game.offers("Resume"));
    game.hear_keys("h1f ");
    assert!(game.offers("Hint"));
    game.typing(&"1f ".repeat(8));
    while bounded(!game.offers("Place it")) {
        game.hear_keys("h");
    }
    assert!(game.mentioned("It could be the code."), "{:?}", game.lines);
}

#[test]
fn check_my_guess_names_the_row_and_lets_the_guess_be_played() {
    let mut game = Driver::new(MEDIUM_2526);
    assert!(!game.hear_keys("1122 1134").contains("If this were"));
    game.go(Hand::Mouse, "Menu,Settings,Check my guess,Back,Resume");
    assert!(
        game.hear_keys("<4")
            .ends_with("If this were the code, try 1 would have scored 2 and 0, not 1 and 1.")
    );
    assert!(game.hear_keys(" ").starts_with("Try 2 of 10"));
    assert!(!game.hear_keys("2526").contains("If this were"));
    assert!(game.is_helped());
}

#[test]
fn the_gamepad_has_buttons_for_the_hint_and_the_notes() {
    let mut game = Driver::new(MEDIUM_2526);
    game.typing("3344 1");
    assert!(game.hear(|it| it.pad(GamepadButton::Select)).contains("Look at try 1."));
    assert!(game.hear(|it| it.pad(GamepadButton::LeftThumb)).contains("Notes for the whole code."));
    game.pad(GamepadButton::East);
    assert_eq!((game.row().as_str(), game.offers("Close")), ("1___", false));
}

#[test]
fn automatic_notes_show_what_is_proven_and_mark_the_match_for_good() {
    let mut game = Driver::new(MEDIUM_2526);
    game.settings_mut().auto_notes = true;
    game.hear_keys("3344 2222 ");
    let heard = game.hear_keys("r");
    assert!(
        heard.contains("Noted as certain: triangle. Noted as crossed off: square and star."),
        "{heard}"
    );
    assert!(game.hear_keys("n3").ends_with("The clues prove it: square is crossed off."));
    game.settings_mut().auto_notes = false;
    assert!(!game.hear_keys("r").contains("Noted"));
    assert!(game.after_a_kill("").is_helped());
}

#[test]
fn thirty_or_fewer_codes_can_be_listed_and_placed() {
    for (hand, width, height) in SEATS {
        let mut game = Driver::new("--level medium --seed 7 --count");
        game.resize(width, height, 1);
        game.typing("1122 ");
        assert!(game.said("Possible codes: 208.") && !game.offers("Codes"));
        game.typing("3344 2255 ");
        let count = game.round().position().count().finish();
        game.go(hand, "Codes");
        assert!(game.said(&format!("{count} possible codes.")) && game.labels().len() == count + 1);
        game.go(hand, "Back,Codes");
        game.press(hand, "triangle, diamond, triangle, cross");
        assert_eq!(game.row(), "2526");
    }
}

#[test]
fn a_closed_reason_opens_again_and_speaks_of_the_pegs_on_show() {
    let mut game = Driver::new(MEDIUM_2526);
    game.typing("3344 ");
    let reason = game.hear_keys("hh");
    game.key(Key::Escape);
    assert!(reason.ends_with(&game.hear_keys("h")));
    assert!(game.hear_keys("l").contains("once 30 or fewer are left"));

    game.settings_mut().classic_pegs = true;
    game.typing("2222 2211 ");
    assert!((0..8).all(|_| !game.hear_keys("mh").contains("yellow")));
}
