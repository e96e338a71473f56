//! Hints, Check my guess, notes and the list of codes.

mod offer;

use bevy::ecs::system::RunSystemOnce;
use code_breaker::testing::MatchEditor;
use code_breaker_core::{Mark, Notes, Piece, RowMark, Teaching};
use code_breaker_reasons::Known;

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

fn proved_notes(game: &Driver) -> Notes {
    let mut notes = Notes::default();
    Known::new(game.state().rules(), &game.shown().unwrap().proved).write_into(&mut notes);
    notes
}

fn edit_notes(game: &mut Driver, edit: impl Fn(&mut Notes) + Send + Sync + 'static) {
    let system = move |mut editor: MatchEditor| editor.edit(|game| edit(&mut game.notes));
    game.app.world_mut().run_system_once(system).unwrap();
}

#[test]
fn a_wrong_note_comes_first_and_is_left_for_the_player_to_mend() {
    let mut game = Driver::new(MEDIUM_2526);
    game.typing("3344 2222 ");
    edit_notes(&mut game, |notes| notes.set_row_mark(0, 0, Some(RowMark::Exact)));
    let notes = game.shown().unwrap().notes;
    let first = beat_after(&mut game, "h");
    let which = "Hint: a note is wrong. Your mark on try 1, slot 1, says square is in slot 1. ";
    assert!(first.strip_prefix(which).is_some_and(|why| why.contains("try 1")), "{first}");
    while bounded(!game.said("Hint: nothing more is certain.")) {
        assert!(!beat_after(&mut game, "h").contains("a note is wrong"));
    }
    assert_eq!(game.shown().unwrap().notes, notes);
    game.key(Key::Escape);
    assert!(beat_after(&mut game, "h").starts_with(which));
    game.key(Key::Escape);
    edit_notes(&mut game, |notes| *notes = Notes::default());
    assert_eq!(beat_after(&mut game, "h"), "Hint: nothing more is certain.");
}

#[test]
fn a_slot_with_everything_crossed_off_is_named_unless_that_is_only_supposed() {
    let mut game = Driver::new(MEDIUM_2526);
    game.typing("3344 ");
    edit_notes(&mut game, |notes| {
        (0..6).filter_map(Piece::new).for_each(|it| notes.set(Some(0), it, Some(Mark::Crossed)));
    });
    assert_eq!(
        beat_after(&mut game, "h"),
        "Hint: a note is wrong. Every piece is crossed off in slot 1, but the clues still allow \
         circle, triangle, diamond or cross there."
    );
    game.key(Key::Escape);
    let suppose = |mut editor: MatchEditor| editor.edit(|it| it.bookmark = Some(Notes::default()));
    game.app.world_mut().run_system_once(suppose).unwrap();
    assert!(beat_after(&mut game, "h").starts_with("Hint: Nothing scored."));
}

#[test]
fn what_is_not_worth_telling_gives_way_to_a_guess() {
    let mut unexplained = 0;
    for seed in 0..12 {
        let mut game = Driver::new(&format!("--level medium --seed {seed}"));
        game.typing("1123 2445 ");
        while bounded(!game.offers("Place it") && !game.said("Hint: nothing more is certain.")) {
            beat_after(&mut game, "m");
        }
        let end = game.state().position().teach(&game.shown().unwrap().proved, &[]).finish();
        assert_eq!(game.said("Hint: nothing more is certain."), end == Teaching::NothingCertain);
        unexplained += usize::from(end == Teaching::Unexplained && game.mentioned("Hint: Try "));
    }
    assert!(unexplained > 0);
}

#[test]
fn a_riddle_of_two_rows_is_cracked_by_one_swap() {
    let mut game = Driver::new("--level medium --clues 4661=1,1;2316=2,2");
    let mut beats = Vec::new();
    while bounded(!game.offers("Place it")) {
        beats.push(beat_after(&mut game, "h"));
    }
    assert!(beats.len() <= 8 && beats.iter().any(|it| it.contains("One swap.")), "{beats:?}");
}

#[test]
fn a_hint_goes_line_by_line_to_its_conclusion_and_a_guess_on_every_device() {
    for (hand, width, height) in SEATS {
        let mut game = Driver::new(MEDIUM_2526);
        game.resize(width, height, 1);
        game.typing("2222 ");
        assert!(!game.is_helped());
        let first = beat(&mut game, |it| it.go(hand, "hint"));
        assert_eq!(first, "Hint: Count them. 2 pieces of try 1 scored.");
        let second = beat(&mut game, |it| it.go(hand, "hint"));
        assert_eq!(game.shown().unwrap().proved, []);
        assert_eq!(beat(&mut game, |it| it.go(hand, "hint-back")), first);
        assert_eq!(beat(&mut game, |it| it.go(hand, "hint")), second);
        let last = beat(&mut game, |it| it.go(hand, "hint"));
        assert_eq!(last, "Hint: So triangle appears exactly twice.");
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
fn a_conclusion_is_kept_apart_from_the_notes_and_is_not_told_again_after_a_restart_or_an_import() {
    let mut game = Driver::new(MEDIUM_2526);
    game.typing("3344 ");
    game.hear_keys("h");
    let mut elsewhere = Driver::new("");
    import(&mut elsewhere, &export(&game));
    for mut game in [game.after_a_kill(""), elsewhere.after_a_kill("")] {
        assert_eq!(game.shown().unwrap().notes, Notes::default());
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
        assert!(line.split(". ").all(|sentence| sentence.split(' ').count() <= 24), "{line}");
        assert!(!line.contains("nothing more"), "{line}");
    }
    assert!(game.said("The code must be triangle, diamond, triangle, cross."));
    let notes = proved_notes(&game);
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
    let mut heard = Vec::new();
    while bounded(!game.said("Hint: nothing more is certain.")) {
        let line = beat_after(&mut game, "m");
        assert!(!heard.contains(&line) && !line.starts_with("Hint: So "), "{line}");
        heard.push(line);
    }
    assert!(heard.len() > 2, "{heard:?}");
    let (notes, certain) = (proved_notes(&game), game.state().position().notes().finish());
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
    game.typing("2222 ");
    game.hear_keys("h");
    let reason = beat_after(&mut game, "h");
    game.key(Key::Escape);
    assert_eq!(beat_after(&mut game, "h"), reason);
    assert!(game.hear_keys("l").contains("once 30 or fewer are left"));
}
