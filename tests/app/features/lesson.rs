use crate::driver::*;

#[test]
fn the_guided_match_teaches_both_numbers_and_a_repeat_on_every_device() {
    for hand in HANDS {
        let mut game = Driver::new("");
        game.go(hand, "journey start-guide");
        assert_eq!(game.pegs(None), "123");
        game.place(hand, "2");
        assert!(game.said("Not that one. Pick the circle."));
        for (guess, answer, explanation) in [
            ("145", "1 in the right place, 0 in another position.", "Right piece, right place."),
            ("462", "0 in the right place, 1 in another position.", "Right piece, wrong place."),
            ("333", "1 in the right place, 0 in another position.", "so only 1 counts."),
        ] {
            game.place(hand, guess);
            game.lines.clear();
            game.press(hand, "check");
            assert!(game.mentioned(answer) && game.mentioned(explanation), "{:?}", game.lines);
            game.press(hand, "next");
        }
        game.place(hand, "123");
        game.press(hand, "check");
        assert_eq!(game.screen(), Screen::Won);
        for code in ["333", "2211", "312"] {
            game.go(hand, "again");
            assert_eq!(game.pegs(None), "?".repeat(code.len()));
            game.guess(hand, &"1".repeat(code.len()));
            assert!(game.last_line() == "Not yet. Look at the marks." && !game.row().contains('1'));
            game.guess(hand, code);
        }
        assert!(!game.mentioned("Stars"));
        game.go(hand, "again");
        assert!(game.mentioned("Vault 1, lock 1."));
        game.go(hand, "leave");
        assert!(game.offers("Lock 1 of 10") && !game.offers("Learn to play"));
    }
}

#[test]
fn it_resumes_after_a_restart_at_any_step_and_is_offered_until_its_end() {
    let mut game = Driver::new("");
    game.go(Hand::Mouse, "journey start-guide");
    for keys in ["14", "5 ", "| ", "462 | 333 | 123 ", "| ", "333 | 22", "11 | "] {
        game.typing(keys);
        let before = game.shown().cloned().unwrap();
        game = game.after_a_kill("");
        assert_eq!((game.state(), game.shown().unwrap().mode), (&before.state, before.mode));
    }
    game.go(Hand::Mouse, "HOME");
    assert!(game.offers("Play"));
    game.go(Hand::Mouse, "journey start-guide");
    game.typing("312 ");
    let mut game = game.after_a_kill("");
    game.go(Hand::Mouse, "journey");
    assert!(game.offers("Lock 1 of 10") && !game.offers("Learn to play"));
}

#[test]
fn one_press_skips_it_for_good_and_replaces_no_match() {
    let mut game = Driver::new("");
    game.go(Hand::Touch, "journey start-guide skip");
    assert_eq!(game.row(), "____");
    game.miss();
    game.go(Hand::Touch, "help start-guide skip");
    assert_eq!(game.state().clues().len(), 1);
    let mut game = game.after_a_kill("");
    game.go(Hand::Mouse, "HOME journey");
    assert!(!game.offers("Learn to play"));
}

#[test]
fn taking_it_again_keeps_the_match() {
    let mut game = Driver::new(MEDIUM_2526);
    game.typing("1122 3");
    for id in ["help", "start-guide", "piece-1", "leave", "play"] {
        game.press(Hand::Mouse, id);
    }
    assert_eq!((game.pegs(Some(0)), game.row()), ("1122".into(), "3___".into()));
}

/// What the board says, with its line breaks as spaces.
fn painted(game: &Driver) -> String {
    let texts = game.texts_in_front();
    assert_eq!(texts.faults, [""; 0]);
    Vec::from_iter(texts.galleys.iter().map(|it| it.text().replace('\n', " "))).join("|")
}

#[test]
fn a_newcomers_first_two_clues_are_explained_on_the_board() {
    for seat @ (hand, ..) in SEATS {
        let mut game = Driver::new(MEDIUM_2526);
        game.resize(seat.1, seat.2, 1);
        game.watch_painting();
        assert!(!game.has("start-guide"));
        game.guess(hand, "1134");
        assert!(painted(&game).contains("So no piece of that try is in the code."));
        assert!(game.mentioned("choose Learn to play"));
        game.guess(hand, "2165");
        for percent in [200, 100] {
            game.settings_mut().text_percent = percent;
            game.pause();
            let lines = "1 piece is in the right place.|2|2 pieces are in the code, but in other \
                slots.|A clue says how many, never which.|Learn to play";
            assert!(painted(&game).contains(lines), "{}", painted(&game));
        }
        game.guess(hand, "3333");
        assert!(!game.has("start-guide") && !painted(&game).contains("in the code"));
    }
}

#[test]
fn the_lesson_is_one_press_from_the_first_clue_and_the_match_waits() {
    for seat @ (hand, ..) in SEATS {
        let mut game = Driver::seated(seat);
        game.go(hand, "play");
        game.miss();
        let mut game = game.after_a_kill("");
        game.resize(seat.1, seat.2, 1);
        let before = game.state().clone();
        game.go(hand, "start-guide");
        assert_eq!(game.pegs(None), "123");
        game.go(hand, "skip");
        assert!(*game.state() == before && !game.has("start-guide"));
    }
}

#[test]
fn the_explanation_tells_nothing_but_the_clue() {
    let mut seen = std::collections::HashMap::new();
    for seed in 0..12 {
        let mut game = Driver::new(&format!("--level medium --seed {seed}"));
        game.watch_painting();
        let heard = game.hear_keys("1122 ");
        game.pause();
        let told = (heard, painted(&game), game.labels());
        assert!(game.has("start-guide"));
        let answer = format!("{:?}", game.state().clues()[0].answer);
        assert_eq!(*seen.entry(answer).or_insert(told.clone()), told);
    }
    assert!(seen.len() <= 8, "several codes share a clue");
}

#[test]
fn clues_are_not_explained_after_a_first_match_or_under_a_twist() {
    let mut game = Driver::new(MEDIUM_2526);
    game.win();
    game.go(Hand::Keyboard, "again");
    game.miss();
    assert!(!game.has("start-guide"));
    for flags in ["--level medium --liar", "--level medium --rusted", "--puzzle 1"] {
        let mut game = Driver::new(flags);
        game.miss();
        assert!(!game.has("start-guide"), "{flags}");
    }
}
