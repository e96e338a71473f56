use code_breaker_core::{Position, Rules, Strategy};

use crate::driver::*;

const GAME: &str = "1122 1122 3344 2255 2562 2526 ";

fn follow_hints(game: &mut Driver) {
    while bounded(game.screen() == Screen::Playing) {
        ["g", "h", " "].into_iter().for_each(|key| _ = game.hear_keys(key));
    }
}

fn review_of(flags: &str, keys: &str) -> String {
    let mut game = Driver::new(flags);
    game.typing(keys);
    game.hear(|it| it.go(Hand::Mouse, "review"))
}

#[test]
fn every_device_steps_through_a_review_and_back_to_the_result() {
    for (hand, width, height) in SEATS {
        let mut game = Driver::new(MEDIUM_2526);
        game.resize(width, height, 1);
        game.typing(GAME);
        let mut hears = |ids: &str, parts: &[&str]| {
            let heard = game.hear(|it| it.go(hand, ids));
            parts.iter().for_each(|part| assert!(heard.contains(part), "{part}: {heard}"));
        };
        hears("review", &["in 6 tries. Accuracy: ", "Turning point. Try 2 repeats try 1."]);
        hears(
            "next",
            &[
                "Try 1 of 6. Guess: circle, circle, triangle, triangle. 1 in the right place, 1 in another position. A great guess.",
                "Try 1 cut 1296 codes to 208.",
            ],
        );
        hears("details", &["Try 1 cut 1296 codes to 208.", "triangle: 256, 256, 256, 208, "]);
        hears("next", &["Up to 208 left. Blocks for circle, ", "Better: up to "]);
        hears("details", &["Try 2 repeats try 1.", "Better: ", "This guess tests square and star"]);
        hears(
            "previous previous previous",
            &[
                "Guess: triangle, diamond, triangle, cross. 4 in",
                "1296, 208, 208,",
                "before it could",
            ],
        );
        game.go(hand, "back");
        assert!(game.offers("Play again"));
    }
}

#[test]
fn a_match_without_a_mistake_opens_on_its_best_moment() {
    let heard = review_of(MEDIUM_2526, "1123 2526 ");
    assert!(heard.contains("Best moment. Try ") && !heard.contains("Turning"), "{heard}");
}

#[test]
fn every_device_goes_to_and_fro_in_why_a_guess_could_not_win() {
    let card = "as many as 84 codes. It could not win, and did not test enough";
    let first = "If try 2 were the code, try 1 would have got 0 in the right place.";
    let second = "Try 1 got 1 in the right place, so try 2 could not win.";
    for (hand, width, height) in SEATS {
        let mut game = Driver::new(MEDIUM_2526);
        game.resize(width, height, 1);
        game.typing("1122 3456 2256 2526 ");
        for (id, told) in [
            ("review", card),
            ("why", first),
            ("why", second),
            ("why-back", first),
            ("why-back", card),
        ] {
            let heard = game.hear(|it| it.go(hand, id));
            assert!(heard.contains(told), "{id}: {heard}");
        }
    }
}

#[test]
fn every_device_hears_what_could_be_known_and_why() {
    for (hand, width, height) in SEATS {
        let mut game = Driver::new(MEDIUM_2526);
        game.resize(width, height, 1);
        game.typing("3344 3314 2526 ");
        let heard = game.hear(|it| it.go(hand, "review"));
        assert!(
            heard.contains("Turning point. The only new piece in try 2 was circle."),
            "{heard}"
        );
        assert!(
            heard.contains("are not in the code. You could know this before try 2."),
            "{heard}"
        );
        let why = game.hear(|it| it.go(hand, "why"));
        assert!(why.contains("try 1, so square and star are not in the code."), "{why}");
        assert!(game.hear(|it| it.go(hand, "why")).contains("Turning point."));
        game.go(hand, "start-retry");
        assert_eq!((game.screen(), game.state().clues().len()), (Screen::Playing, 1));
    }
}

#[test]
fn the_hints_guesses_earn_no_praise_and_no_accuracy() {
    let mut game = Driver::new("--level easy");
    follow_hints(&mut game);
    let heard = game.hear(|it| it.go(Hand::Mouse, "review next"));
    assert!(heard.contains("The hint placed every guess.") && heard.contains("The hint’s guess."));
    assert!(!heard.contains("Accuracy") && !heard.contains("great"), "{heard}");
    game.settle();
    assert!(!game.hear(|it| it.go(Hand::Mouse, "back HOME statistics")).contains("Accuracy"));
}

#[test]
fn with_short_tries_the_hints_and_the_review_play_to_win() {
    // The usual hints need six tries for this code.
    let rules = Rules::new(4, 6, true, 5).unwrap();
    let games = Position::new(rules, &[]).unwrap().games(Strategy::Best).finish().unwrap();
    let code = games.iter().find(|game| game.len() > 5).unwrap()[5];
    let seed = (0..).find(|&seed| rules.code_for_seed(seed) == code).unwrap();
    let mut game = Driver::new(&format!("--board 4x6 --tries 5 --seed {seed}"));
    follow_hints(&mut game);
    assert_eq!(game.screen(), Screen::Won);

    let heard = review_of("--level medium --tries 3 --seed 7", "2525 1111 2523 ");
    assert!(heard.contains("cracks only ") && heard.contains("This guess cracks "), "{heard}");
}

#[test]
fn luck_does_not_move_the_accuracy() {
    for seed in 0..3 {
        let mut game = Driver::new(&format!("--level medium --seed {seed}"));
        game.typing("1122 ");
        let heard = game.hear(|it| it.go(Hand::Mouse, "menu give-up give-up review"));
        assert!(heard.contains("You stopped after 1 try. Accuracy: 88 of 100."), "{heard}");
    }
}

#[test]
fn a_match_without_a_try_has_a_review_too() {
    let mut game = Driver::new(MEDIUM_2526);
    game.go(Hand::Mouse, "menu give-up give-up review");
    assert!(game.mentioned("See how the solver finds it.") && !game.mentioned("Accuracy"));
    assert!(game.hear(|it| it.key(Key::ArrowRight)).contains("The solver took "));
}

#[test]
fn trying_from_a_row_leaves_the_record_and_the_unfinished_match_alone() {
    let mut game = Driver::new("--level medium");
    (0..3).for_each(|_| game.miss());
    game.win();
    game.go(Hand::Mouse, "again");
    game.miss();
    let unfinished = game.state().clone();
    game.go(Hand::Mouse, "HOME statistics past-matches review-1 next next start-retry");
    assert_eq!((game.screen(), game.state().clues().len()), (Screen::Playing, 1));
    let mut game = game.after_a_kill("");
    game.win();
    assert!(game.said("Cracked in 2 tries!"));
    let figures = game.hear(|it| it.go(Hand::Mouse, "HOME statistics"));
    assert!(
        figures.contains("Played: 1. Won: 1.") && figures.contains("1 win in 4 tries."),
        "{figures}"
    );
    game.go(Hand::Mouse, "back play");
    assert_eq!(game.state(), &unfinished);
}

#[test]
fn a_replay_against_the_shifty_codemaker_is_shifty_and_is_not_replaced_unasked() {
    let mut game = Driver::new("--shifty --level medium --seed 3");
    game.typing("1122 3344 ");
    let heard = game.hear(|it| it.go(Hand::Mouse, "menu give-up give-up review next next"));
    assert!(
        heard.contains("Guess: square, square, star, star.") && !heard.contains("ucky"),
        "{heard}"
    );
    game.go(Hand::Mouse, "start-retry");
    let mut game = game.after_a_kill("");
    assert_eq!((game.state().clues().len(), game.state().secret_code()), (1, None));
    game.go(Hand::Mouse, "HOME statistics past-matches review-1 next start-retry");
    assert!(game.said("Start a new game?"));
    game.go(Hand::Mouse, "replace");
    assert_eq!(game.state().clues().len(), 0);
}

#[test]
fn clues_that_were_brought_are_never_graded() {
    for (flags, ids) in [
        ("--board 3x10 --digits --clues 682=1,0,614=0,1,206=0,2,738=0,0,780=0,1", ""),
        ("", "more clues start-riddle"),
    ] {
        let mut game = Driver::new(flags);
        game.go(Hand::Mouse, ids);
        game.typing("042 ");
        let mut heard = game.hear(|it| it.go(Hand::Mouse, "answer review"));
        for _ in 0..7 {
            assert!(!game.has("start-retry") && !game.has("start-practice"));
            heard += &game.hear(|it| it.go(Hand::Mouse, "next"));
        }
        assert_eq!(heard.matches("Not graded.").count(), 6, "{heard}");
        assert!(
            heard.contains("Try 1 cut 1000 codes to 192.") && heard.contains("The solver took"),
            "{heard}"
        );
        for word in ["Accuracy", "Turning", "Better", "great", "slow", "ucky", "You beat", "So did"]
        {
            assert!(!heard.contains(word), "{word}: {heard}");
        }
        let practice = game.hear(|it| it.go(Hand::Mouse, "back HOME puzzles choose-puzzles"));
        assert!(practice.contains("No mistakes to mend."), "{practice}");
    }
}

#[test]
fn a_hints_guess_is_still_the_hints_in_a_replay() {
    let mut game = Driver::new(MEDIUM_2526);
    ["g", "h", " ", "2526 "].into_iter().for_each(|keys| _ = game.hear_keys(keys));
    game.go(Hand::Mouse, "review next next start-retry");
    let mut game = game.after_a_kill("");
    game.win();
    assert!(game.hear(|it| it.go(Hand::Mouse, "review next")).contains("The hint’s guess."));
}
