//! Thinking on the board: the drums, the marks on played pieces, Undo and Suppose.

use code_breaker_core::{Notes, RowMark};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::transfer::{export, import};
use crate::driver::*;

const TIP: &str = "Press a played piece to mark what it scored.";

/// The code is 2526, so the clues are ✓0 ⇄0, ✓1 ⇄1 and ✓3 ⇄0.
fn three_tries() -> Driver {
    let mut game = Driver::new(MEDIUM_2526);
    game.typing("1133 4456 2556 ");
    game.settle();
    game
}

fn drum(game: &Driver, slot: usize) -> &str {
    game.control(&format!("drum-{slot}")).detail.as_deref().unwrap_or("?")
}

fn notes(game: &Driver) -> (Notes, Option<Notes>) {
    game.shown().map(|it| (it.notes, it.bookmark)).unwrap()
}

#[test]
fn notes_and_marks_are_taken_on_every_device_and_saved_and_are_no_help() {
    for (hand, width, height) in SEATS {
        let mut game = Driver::new(MEDIUM_2526);
        game.resize(width, height, 1);
        game.typing("1122 5");
        game.go(hand, "notes whole-code piece-4 piece-2 piece-2 drum-2 note-21");
        game.go(hand, "drum-3 note-36 note-36 close-card mark-1-1 piece-3");
        let mut resumed = game.after_a_kill("");
        let heard = resumed.hear_keys("r");
        for note in [
            "Noted as certain: triangle.",
            "Noted as crossed off: star.",
            "Noted as crossed off for slot 2: circle.",
            "Noted as certain for slot 3: cross.",
            "Try 1, slot 1: circle, not here.",
        ] {
            assert!(heard.contains(note), "{hand:?}: {heard}");
        }
        assert_eq!((resumed.row().as_str(), resumed.is_helped()), ("53__", false));
    }
}

#[test]
fn a_press_gives_the_next_mark_that_the_clue_allows_and_the_name_tells_it() {
    let mut game = three_tries();
    for (id, marks) in [
        ("mark-1-1", &["did not score", "unmarked"][..]),
        ("mark-3-1", &["did not score", "in the right place", "unmarked"]),
        ("mark-2-1", &["not here", "did not score", "in another position", "in the right place"]),
    ] {
        for mark in marks {
            let heard = game.hear(|it| it.go(Hand::Touch, id));
            assert!(game.control(id).name.ends_with(mark) && heard.contains(mark), "{id}: {heard}");
        }
    }
}

#[test]
fn the_drums_show_the_direct_consequence_of_each_mark() {
    let mut game = three_tries();
    game.go(Hand::Touch, "mark-1-1");
    assert_eq!([drum(&game, 1), drum(&game, 2)], ["triangle, square, star, diamond, cross", "?"]);
    game.go(Hand::Touch, "mark-1-2 mark-3-4 mark-3-4");
    assert_eq!(
        [drum(&game, 3), drum(&game, 4)],
        ["triangle, square, star, diamond, cross", "cross"]
    );
    let heard = game.hear(|it| it.go(Hand::Touch, "drum-3 note-31"));
    assert!(heard.ends_with("That follows from another of your marks."), "{heard}");
    let heard = game.hear(|it| it.go(Hand::Touch, "mark-2-4"));
    assert!(heard.ends_with("Your marks leave nothing for slot 4."), "{heard}");
    assert_eq!(drum(&game, 4), "nothing left");
}

#[test]
fn a_row_says_when_its_marks_add_up_and_when_they_exceed_its_clue() {
    let mut game = three_tries();
    let heard = game.hear(|it| it.go(Hand::Mouse, "mark-1-1 mark-1-2 mark-1-3 mark-1-4"));
    assert_eq!(heard.matches("The marks on try 1 add up to its clue.").count(), 1);
    let exceeded = "You marked 2 “did not score”, but try 3 allows only 1.";
    assert!(game.hear(|it| it.go(Hand::Mouse, "mark-3-1 mark-3-2")).ends_with(exceeded));
    assert!(game.after_a_kill("").hear_keys("r").contains(exceeded));
}

/// Two codes that give the same clues.
#[test]
fn marks_never_tell_anything_of_the_code() {
    let played = |code: &str| {
        let mut game = Driver::new("--players 2 --level medium");
        game.typing(&format!("{code}  1134 "));
        game.settle();
        let ids = "mark-1-1 mark-1-2 mark-1-3 mark-1-3 drum-1 note-12 note-12 suppose note-15 undo";
        let heard = game.hear(|it| it.go(Hand::Mouse, ids));
        (heard, [1, 2, 3, 4].map(|slot| drum(&game, slot).to_owned()))
    };
    assert_eq!(played("1256"), played("6532"));
}

#[test]
fn the_arrows_turn_the_open_notes_and_a_digit_marks_them() {
    let mut game = three_tries();
    assert!(game.hear_keys("n3").ends_with("Noted: square is crossed off for slot 1."));
    game.key(Key::ArrowLeft);
    assert!(game.hear_keys("4").ends_with("Noted: star is crossed off for slot 4."));
    game.key(Key::ArrowDown);
    assert!(game.hear_keys("11").ends_with("Noted: circle is certain."));
    game.pad(GamepadButton::RightTrigger);
    assert!(game.has("note-41") && !game.has("piece-1"));
    game.typing("n4");
    assert_eq!(game.row(), "4___");
}

#[test]
fn the_up_arrow_leads_to_the_played_pieces_and_a_digit_leads_back() {
    let mut game = three_tries();
    for key in [Key::ArrowUp, Key::ArrowUp, Key::ArrowRight, Key::Space] {
        game.key(key);
        game.pause();
    }
    assert_eq!(Vec::from_iter(notes(&game).0.row_marks()), [(1, 1, RowMark::NotHere)]);
    game.typing("2526 ");
    assert!(game.state().is_over());
}

#[test]
fn a_drag_from_a_played_row_places_the_piece_and_marks_nothing() {
    for hand in [Hand::Mouse, Hand::Touch] {
        let mut game = three_tries();
        game.drag(hand, game.place_of("mark-2-4"), game.place_of("slot-2"));
        assert_eq!((game.row().as_str(), notes(&game).0.count()), ("_6__", 0));
    }
}

#[test]
fn undo_takes_back_every_change_in_turn() {
    let all = |game: &Driver| {
        let pins = [0, 1, 2, 3].map(|slot| game.state().draft().is_pinned(slot));
        (game.row(), pins, notes(game))
    };
    let passed_over = ["check", "undo", "hint", "leave", "menu", "help"];
    for seed in 0..4 {
        let (mut game, mut random) = (three_tries(), ChaCha8Rng::seed_from_u64(seed));
        let mut earlier = vec![all(&game)];
        for _ in 0..60 {
            let marks = random.random_bool(0.2);
            let mut ids = game.ids();
            ids.retain(|id| id.starts_with("mark") == marks && !passed_over.contains(&id.as_str()));
            game.go(Hand::Mouse, ids.choose(&mut random).unwrap());
            earlier.push(all(&game));
        }
        earlier.dedup();
        for before in earlier.iter().rev().skip(1) {
            game.hear_keys("u");
            assert_eq!(all(&game), *before, "seed {seed}");
        }
        assert_eq!(game.hear_keys("u"), "There is nothing to undo.");
        assert_eq!(all(&game.after_a_kill("")), earlier[0]);
    }
}

#[test]
fn undo_takes_back_neither_a_try_nor_the_hiding_of_a_code() {
    let mut game = three_tries();
    game.go(Hand::Touch, "mark-1-1");
    game.typing("6666 ");
    game.go(Hand::Touch, "undo undo");
    assert_eq!((game.state().clues().len(), game.row().as_str()), (4, "____"));
    assert_eq!(notes(&game).0.count(), 0);

    let mut game = Driver::new("--players 2 --level medium");
    game.typing("1234");
    assert!(!game.has("undo"));
    game.hear_keys("u  uu");
    assert_eq!((game.row().as_str(), game.secret().as_str()), ("____", "1234"));
}

#[test]
fn undo_stays_with_its_match() {
    let mut game = three_tries();
    game.go(Hand::Mouse, "piece-1 mark-1-1 HOME today start-daily");
    assert_eq!(game.hear_keys("u"), "There is nothing to undo.");
}

#[test]
fn a_supposition_outlasts_a_restart_and_an_import_and_ends_either_way() {
    for (hand, width, height) in SEATS {
        let mut game = three_tries();
        game.resize(width, height, 1);
        game.go(hand, "mark-1-1 drum-2");
        let firm = notes(&game).0;
        game.go(hand, "suppose note-24 note-24 close-card mark-1-1 mark-2-3");
        let supposed = notes(&game).0;
        let mut elsewhere = Driver::new("");
        import(&mut elsewhere, &export(&game));
        let ends = [(game, "take-it-back", firm), (elsewhere, "keep-it", supposed)];
        for (game, end, left) in ends {
            let mut game = game.after_a_kill("");
            assert!(game.said("You are supposing."));
            game.go(hand, end);
            assert_eq!(
                (notes(&game), game.has(end), game.is_helped()),
                ((left, None), false, false)
            );
            game.go(hand, "undo");
            assert_eq!(notes(&game), (supposed, Some(firm)));
        }
    }
}

#[test]
fn a_hint_leaves_out_what_is_only_supposed() {
    let (mut plain, mut game) = (three_tries(), three_tries());
    game.hear_keys("in11n");
    assert_eq!(drum(&game, 1), "circle");
    assert_eq!(game.hear_keys("h"), plain.hear_keys("h"));
    assert_eq!(drum(&game, 1), drum(&plain, 1));
}

#[test]
fn the_gesture_is_shown_once_and_not_to_someone_who_has_used_it() {
    let mut game = Driver::new(MEDIUM_2526);
    game.settings_mut().has_learned = true;
    assert!(!game.hear_keys("4456 ").contains(TIP));
    assert!(game.hear_keys("1133 ").contains(TIP));
    assert!(!game.hear_keys("3333 ").contains(TIP));
    assert!(!game.after_a_kill("").hear_keys("1111 ").contains(TIP));

    let mut game = Driver::new(MEDIUM_2526);
    game.hear_keys("4456 ");
    game.go(Hand::Touch, "mark-1-1 undo");
    assert!(!game.hear_keys("1133 3333 ").contains(TIP));

    // For a newcomer it waits until the first two clues have been explained.
    let mut game = Driver::new(MEDIUM_2526);
    assert!(!game.hear_keys("4456 1133 ").contains(TIP));
    assert!(game.hear_keys("3333 ").contains(TIP));
}

#[test]
fn the_largest_board_takes_notes_and_marks_on_a_small_phone() {
    let mut game = Driver::new("--board 6x10 --tries 20 --seed 7");
    game.resize(360, 640, 1);
    (0..18).for_each(|_| game.miss());
    let heard = game.hear(|it| it.go(Hand::Touch, "drum-6 note-60"));
    assert!(heard.ends_with("Noted: flower is crossed off for slot 6."), "{heard}");
    game.go(Hand::Gamepad, "close-card mark-1-6 mark-18-1");
    assert_eq!(game.after_a_kill("").shown().unwrap().notes.count(), 3);
}
