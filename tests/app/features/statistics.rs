use crate::driver::*;

/// Played, won, the streak and the best streak, on Easy.
fn figures(game: &Driver) -> [u32; 4] {
    let totals = game.app.world().resource::<History>().totals(Level::Easy);
    [totals.played, totals.won(), totals.streak, totals.best_streak]
}

#[test]
fn wins_losses_streaks_and_help_add_up() {
    let mut game = Driver::new("--level easy");
    game.win();
    game.hear_keys("| h");
    game.miss();
    game.win();
    assert_eq!(figures(&game), [2, 2, 2, 2]);
    game.go(Hand::Mouse, "again menu new-game");
    assert_eq!(figures(&game), [2, 2, 2, 2], "a match without a try was not started");
    game.miss();
    game.go(Hand::Mouse, "menu new-game replace");
    assert_eq!(figures(&game), [3, 2, 0, 2]);
    game.go(Hand::Mouse, "menu give-up give-up again");
    (0..10).for_each(|_| game.miss());
    game.typing("| ");
    game.win();
    game.settle();
    for (hand, width, height) in SEATS {
        let mut game = game.after_a_kill("");
        game.resize(width, height, 1);
        let heard = game.hear(|it| it.go(hand, "statistics"));
        for part in [
            "Played: 6. Won: 3. Won unaided: 2. Streak: 1. Best streak: 2. Tries a win: 1.3.",
            "2 wins in 1 try and 1 win in 2 tries.",
            "From the earliest match to the latest: 98, ",
        ] {
            assert!(heard.contains(part), "{part}: {heard}");
        }
        assert!(
            game.hear(|it| it.go(hand, "statistics-hard")).contains("Finish a match on this level")
        );
        game.go(hand, "past-matches");
        assert!(game.offers("3. Replaced after 1 try") && game.offers("4. Gave up"));
        assert!(game.hear(|it| it.go(hand, "review-5")).contains("The code held this time."));
    }
}

#[test]
fn seeded_guided_and_two_player_matches_stay_out() {
    let mut game = Driver::new("--level easy --seed 7");
    game.win();
    game.go(Hand::Mouse, "HOME together two-players start-duo");
    game.typing("1234  1234 ");
    game.go(Hand::Mouse, "HOME help start-guide");
    game.typing("145 | 462 | 333 | 123 ");
    assert!(game.said("Cracked in 4 tries!"));
    assert_eq!(figures(&game), [0; 4]);
    assert_eq!(game.app.world().resource::<History>().kept(), 0..2);
}

#[test]
fn the_first_of_a_thousand_matches_reopens_after_a_restart() {
    let mut game = Driver::new(MEDIUM_2526);
    game.win_quickly(1042);
    let mut game = game.after_a_kill("");
    assert_eq!(game.app.world().resource::<History>().kept(), 0..1042);
    for id in ["leave", "statistics", "past-matches", "previous"] {
        game.press(Hand::Keyboard, id);
    }
    assert!(game.hear(|it| it.go(Hand::Keyboard, "review-1")).contains("very first guess"));
}

#[test]
fn daily_codes_have_a_histogram_of_their_own_on_each_level() {
    let mut game = Driver::new("--daily today --level medium");
    game.miss();
    game.win();
    let heard = game.hear(|it| it.go(Hand::Keyboard, "HOME statistics"));
    assert!(heard.contains("Played: 1. Won: 1. Tries a win: 2.0. 1 win in 2 tries."), "{heard}");
    assert!(heard.contains("Daily codes") && !heard.contains("Finish a match"), "{heard}");
    assert!(game.hear(|it| it.go(Hand::Keyboard, "statistics-hard")).contains("Finish a match"));

    // A loss counts, and practice does not.
    game.set_date("2026-12-26");
    game.go(Hand::Keyboard, "back today start-daily menu give-up give-up leave calendar day-1");
    game.win();
    let heard = game.hear(|it| it.go(Hand::Keyboard, "HOME statistics"));
    assert!(heard.contains("Played: 2. Won: 1. Tries a win: 2.0. 1 win in 2 tries."), "{heard}");
}
