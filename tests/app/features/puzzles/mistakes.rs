//! My mistakes, and the practice that a review offers.

use crate::{
    driver::*,
    features::transfer::{export, import},
};

/// A won match whose second try uses pieces that the first ruled out.
fn after_a_slip() -> Driver {
    let mut game = Driver::new(MEDIUM_2526);
    game.typing("3344 3314 2526 ");
    game.settle();
    game
}

#[test]
fn every_device_practises_the_missed_technique_until_it_is_mastered() {
    for (hand, width, height) in SEATS {
        let mut game = after_a_slip();
        game.resize(width, height, 1);
        game.go(hand, "review start-practice");
        assert!(game.mentioned("A row that scored nothing rules out all its pieces."));
        for _ in 0..5 {
            game = game.after_a_kill("");
            game.resize(width, height, 1);
            assert!(game.mentioned("Nothing scored. Difficulty "), "{:?}", game.lines);
            let mut clues = game.state().clues().iter();
            assert!(clues.any(|clue| clue.answer.exact + clue.answer.misplaced == 0));
            game.win();
            assert!(game.said("Solved!"));
            game.go(hand, "again");
        }
        assert!(game.hear(|it| it.go(hand, "choose-puzzles")).contains("1 of 9 mastered"));
    }
}

#[test]
fn every_device_mends_a_mistake_with_any_code_that_fits() {
    for (hand, width, height) in SEATS {
        let mut game = after_a_slip().after_a_kill("");
        game.resize(width, height, 1);
        game.go(hand, "puzzles choose-puzzles start-mistake");
        assert!(game.mentioned("Your try 2 went against these clues."));
        assert_eq!(game.pegs(Some(0)), "3344");
        assert!(game.hear_keys("3314 ").contains("Not yet."));
        let mut game = game.after_a_kill("");
        game.resize(width, height, 1);
        assert!(game.hear_keys("<<<<1156 ").contains("That mistake is mended."));
        assert_eq!(game.screen(), Screen::Won);
        assert!(game.hear(|it| it.go(hand, "again")).contains("No mistakes to mend."));
    }
}

#[test]
fn a_mistake_comes_back_after_help_and_stays_mended_through_an_import() {
    let mut game = after_a_slip();
    let backup = export(&game);
    game.go(Hand::Mouse, "HOME puzzles choose-puzzles start-mistake");
    assert!(game.hear_keys("g").contains("Hint: Try "), "no one slot is certain");
    assert!(game.hear_keys("g ").contains("this one will come back."));
    game.go(Hand::Mouse, "again");
    game.typing("6666 ");
    import(&mut game, &backup);
    let mut elsewhere = Driver::new("");
    import(&mut elsewhere, &backup);
    for (game, is_waiting) in [(game, false), (elsewhere, true)] {
        let mut game = game.after_a_kill("");
        game.go(Hand::Mouse, "puzzles choose-puzzles");
        assert_eq!(game.offers("My mistakes"), is_waiting);
    }
}

#[test]
fn a_good_probe_a_repeated_row_and_a_hints_guess_are_no_mistakes_to_mend() {
    for keys in ["1122 1344 2526 ", "1122 1122 2526 ", "1122 gg 2526 "] {
        let mut game = Driver::new(MEDIUM_2526);
        game.hear_keys(keys);
        game.settle();
        let heard = game.hear(|it| it.go(Hand::Mouse, "HOME puzzles choose-puzzles"));
        assert!(heard.contains("No mistakes to mend."), "{keys}: {heard}");
    }
}

#[test]
fn a_mistake_in_a_last_lock_waits_however_the_lock_ends() {
    for ending in ["", "menu give-up give-up", "menu skip-lock skip-lock"] {
        let mut game = Driver::new("--journey 20");
        let code = game.secret();
        let absent = ('1'..='5').find(|&it| !code.contains(it)).unwrap();
        let first = code.chars().next().unwrap();
        game.hear_keys(&format!("{absent}{absent}{absent} {absent}{absent}{first} "));
        if ending.is_empty() {
            game.win()
        } else {
            game.go(Hand::Mouse, ending)
        }
        game.settle();
        let mut game = game.after_a_kill("");
        game.go(Hand::Mouse, "HOME");
        let mut elsewhere = Driver::new("");
        import(&mut elsewhere, &export(&game));
        for game in [game, elsewhere] {
            let mut game = game.after_a_kill("");
            game.go(Hand::Mouse, "HOME puzzles choose-puzzles start-mistake");
            assert!(game.mentioned("Your try 2 went against these clues."), "{ending}");
            assert!(game.hear_keys(&format!("{code} ")).contains("That mistake is mended."));
            assert!(!game.hear(|it| it.go(Hand::Mouse, "HOME statistics")).contains("Played: 1"));
            assert!(!game.has("past-matches"));
        }
    }
}
