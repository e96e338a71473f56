//! Hints, Check my guess, notes and the list of codes.

mod offer;

use crate::{
    driver::*,
    features::transfer::{export, import},
};

/// The one line that a beat is narrated in.
fn beat(game: &mut Driver, cause: impl FnOnce(&mut Driver)) -> String {
    game.hear(cause);
    let is_beat = |line: &&String| line.starts_with("Hint: ") || line.starts_with("The code must");
    let beats = Vec::from_iter(game.lines.iter().filter(is_beat));
    assert_eq!(beats.len(), 1, "{:?}", game.lines);
    beats[0].clone()
}

fn beat_after(game: &mut Driver, key: &str) -> String {
    beat(game, |it| it.typing(key))
}

#[test]
fn a_hint_goes_line_by_line_to_its_conclusion_and_a_guess_on_every_device() {
    for (hand, width, height) in SEATS {
        let mut game = Driver::new(MEDIUM_2526);
        game.resize(width, height, 1);
        game.typing("3344 ");
        assert!(!game.is_helped());
        let first = beat(&mut game, |it| it.go(hand, "hint"));
        assert!(first.starts_with("Hint: Nothing scored. Try 1 got 0"), "{first}");
        assert_eq!(game.shown().unwrap().proved, []);
        let last = beat(&mut game, |it| it.go(hand, "hint"));
        assert!(last.ends_with("square and star are out."), "{last}");
        assert_eq!(beat(&mut game, |it| it.go(hand, "hint-back")), first);
        assert_eq!(beat(&mut game, |it| it.go(hand, "hint")), last);
        assert_eq!(beat(&mut game, |it| it.go(hand, "hint")), "Hint: nothing more is certain.");
        assert_eq!(beat(&mut game, |it| it.go(hand, "hint-back")), last);
        assert!(beat(&mut game, |it| it.go(hand, "suggest")).starts_with("Hint: Try "));
        assert_eq!(game.row(), "____");
        game.go(hand, "hint");
        assert!(!game.row().contains('_') && game.offers("Hint") && !game.offers("Close"));
        assert!(game.after_a_kill("").is_helped());
    }
}

#[test]
fn a_conclusion_stays_in_the_notes_and_is_not_told_again_after_a_restart_or_an_import() {
    let mut game = Driver::new(MEDIUM_2526);
    game.typing("3344 ");
    game.hear_keys("hh");
    let mut elsewhere = Driver::new("");
    import(&mut elsewhere, &export(&game));
    for mut game in [game.after_a_kill(""), elsewhere.after_a_kill("")] {
        assert!(game.hear_keys("r").contains("Noted as crossed off: square and star."));
        assert_eq!(game.shown().unwrap().proved.len(), 2);
        assert_eq!(beat_after(&mut game, "h"), "Hint: nothing more is certain.");
        assert!(beat_after(&mut game, "h").starts_with("Hint: Try "));
    }
}

#[test]
fn next_reasons_on_to_the_code() {
    let mut game = Driver::new(MEDIUM_2526);
    game.typing("3344 2222 2211 1556 5266 ");
    assert_eq!(game.state().position().count().finish(), 1);
    while bounded(!game.offers("Place it")) {
        let line = beat_after(&mut game, "h");
        assert!(line.split(' ').count() <= 24 && !line.contains("nothing more"), "{line}");
    }
    assert!(game.said("The code must be triangle, diamond, triangle, cross."));
    let notes = game.shown().unwrap().notes;
    let noted = (0..4).filter_map(|slot| Some(notes.certain_at(slot)?.digit()));
    assert_eq!(String::from_iter(noted), "2526");
    game.hear_keys("h ");
    assert_eq!(game.screen(), Screen::Won);
}

#[test]
fn the_match_and_its_entry_record_which_tries_a_hint_gave() {
    let mut game = Driver::new("--level medium");
    game.miss();
    game.hear_keys("gg");
    let mut game = game.after_a_kill("");
    game.hear_keys(" ");
    if game.screen() == Screen::Playing {
        game.win();
    }
    assert_eq!(game.shown().unwrap().hinted_tries, [1]);
    let game = game.after_a_kill("");
    let history = game.app.world().resource::<History>();
    assert_eq!(history.past_match(0).unwrap().rows.hinted, [1]);
}

#[test]
fn a_row_that_repeats_a_try_is_remarked_on_and_still_allowed() {
    let mut game = Driver::new(MEDIUM_2526);
    assert!(game.hear_keys("1122 3344 1122").ends_with("This is the same as try 1."));
    assert!(game.hear_keys(" ").starts_with("Try 3 of 10") && !game.is_helped());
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
    let heard = game.hear_keys("gg ");
    assert!(heard.contains("It cannot win, but leaves at most"), "{heard}");
    game.settle();
    assert_eq!(game.state().clues()[0].guess.to_string(), "1123");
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
fn m_skips_to_the_next_reason_until_nothing_more_is_certain() {
    let mut game = Driver::new(MEDIUM_2526);
    game.typing("3344 2222 2211 ");
    let mut proved = Vec::new();
    while bounded(beat_after(&mut game, "m") != "Hint: nothing more is certain.") {
        proved.push(game.shown().unwrap().proved.len());
    }
    assert!(proved.len() >= 2 && proved.is_sorted_by(|a, b| a < b), "{proved:?}");
    let (notes, certain) = (game.shown().unwrap().notes, game.state().position().notes().finish());
    for (slot, piece, mark) in certain.marks() {
        assert_eq!(notes.implied(slot, piece), Some(mark), "{slot:?} {piece:?}");
    }
    assert!(game.offers("Suggest a guess"));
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
    game.hear_keys("g");
    assert!(game.mentioned("It could be the code."), "{:?}", game.lines);
}

#[test]
fn check_my_guess_names_the_row_and_lets_the_guess_be_played() {
    let mut game = Driver::new(MEDIUM_2526);
    assert!(!game.hear_keys("1122 1134").contains("cannot be the code"));
    game.go(Hand::Mouse, "menu settings check-my-guess back resume");
    assert!(
        game.hear_keys("<4")
            .ends_with("This cannot be the code. Try 1 would have got 2 in the right place, not 1 in the right place.")
    );
    assert!(game.hear_keys(" ").starts_with("Try 2 of 10"));
    assert!(!game.hear_keys("2526").contains("cannot be the code"));
    assert!(game.is_helped());
}

#[test]
fn the_gamepad_has_buttons_for_the_hint_and_the_notes() {
    let mut game = Driver::new(MEDIUM_2526);
    game.typing("3344 1");
    assert!(game.hear(|it| it.pad(GamepadButton::Select)).contains("Hint: Nothing scored."));
    assert!(game.hear(|it| it.pad(GamepadButton::RightThumb)).contains("Hint: Try "));
    assert!(game.hear(|it| it.pad(GamepadButton::LeftThumb)).contains("Notes for slot 1."));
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
    assert!(
        game.hear_keys("n3").ends_with("The clues prove it: square is crossed off for slot 1.")
    );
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
        let count = game.state().position().count().finish();
        game.go(hand, "codes");
        assert!(game.said(&format!("{count} possible codes.")) && game.labels().len() == count + 1);
        game.go(hand, "back codes");
        game.press(hand, &game.id_of("triangle, diamond, triangle, cross"));
        assert_eq!(game.row(), "2526");
    }
}

#[test]
fn a_closed_reason_opens_where_it_was() {
    let mut game = Driver::new(MEDIUM_2526);
    game.typing("3344 ");
    game.hear_keys("h");
    let reason = beat_after(&mut game, "h");
    game.key(Key::Escape);
    assert_eq!(beat_after(&mut game, "h"), reason);
    assert!(game.hear_keys("l").contains("once 30 or fewer are left"));
}
