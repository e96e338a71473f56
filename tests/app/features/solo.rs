use bevy_pkv::PkvStore;

use code_breaker_core::Twist;

use crate::driver::*;

#[test]
fn every_device_sets_up_and_wins_a_board_of_ten_pieces() {
    for seat @ (hand, ..) in SEATS {
        let mut game = Driver::seated(seat);
        game.go(hand, "more custom less-positions more-tries");
        (0..4).for_each(|_| game.press(hand, "more-pieces"));
        game.go(hand, "repeats start-custom");
        assert!(game.said("Custom board. 3 slots, 10 pieces, no repeats."));
        game.guess(hand, "990");
        assert!(game.mentioned("Try 1 of 11: bolt, bolt, flower."));
        game.guess(hand, &game.secret());
        assert_eq!(game.screen(), Screen::Won);
    }
}

#[test]
fn bulls_and_cows_is_played_in_digits_on_every_device_and_after_a_kill() {
    for seat @ (hand, ..) in SEATS {
        let mut game = Driver::seated(seat);
        game.go(hand, "more bulls-and-cows");
        assert!(game.said("Bulls and Cows. 4 slots, 10 pieces, no repeats."));
        game.guess(hand, "9901");
        let mut game = game.after_a_kill("");
        assert!(game.mentioned("Try 1 of 10: 9, 9, 0, 1."));
        game.guess(hand, &game.secret());
        assert_eq!(game.screen(), Screen::Won);
    }
}

#[test]
fn bulls_and_cows_keeps_its_digits_in_a_review_and_the_next_match() {
    let mut game = Driver::new("");
    game.go(Hand::Mouse, "more bulls-and-cows");
    game.typing("9901 ");
    game.win();
    game.go(Hand::Mouse, "again");
    assert!(game.hear_keys("1").contains("Slot 1, 1."));
    game.go(Hand::Mouse, "menu HOME statistics past-matches");
    let heard = game.hear(|it| it.go(Hand::Mouse, "review-1 next previous"));
    assert!(heard.contains("9, 9, 0, 1") && !heard.contains("bolt"), "{heard}");
}

#[test]
fn impossible_settings_cannot_be_chosen() {
    let mut game = Driver::new("");
    game.go(Hand::Keyboard, "more custom repeats more-positions more-positions");
    assert!(
        game.hear(|it| it.go(Hand::Keyboard, "more-positions")).contains("3 to 6 positions, not 7")
    );
    assert!(
        game.hear(|it| it.go(Hand::Keyboard, "less-pieces"))
            .contains("at least as many pieces as positions")
    );
    assert_eq!(game.after_a_kill("").settings().custom.rules.code_count(), 720);
}

#[test]
fn an_impossible_board_in_a_save_is_refused_with_the_reason() {
    let folder = empty_folder();
    // A record of format 1 has no checksum to give it away first.
    let mut records = include_str!("../../fixtures/save-1.txt").lines();
    let forged = records.find_map(|it| it.strip_prefix("custom ")).unwrap().replace(":10,", ":11,");
    let mut store = PkvStore::new_in_dir(&folder);
    store.set_string("custom", &forged).unwrap();
    drop(store);
    let game = Driver::in_folder(&folder, "");
    assert!(game.mentioned("it holds an impossible board") && game.screen() == Screen::Menu);
}

#[test]
fn a_strict_board_refuses_a_misfit_and_its_hints_and_review_keep_to_the_rule() {
    let mut game = Driver::new("--level medium --strict --seed 7");
    game.typing("1122 ");
    assert!(game.hear_keys("1134 ").ends_with(
        "It must fit every clue. This cannot be the code. Try 1 would have got 2 in the right place, not 1 in the right place."
    ));
    let mut game = game.after_a_kill("");
    game.typing("<<<<");
    while bounded(game.screen() == Screen::Playing) {
        while bounded(game.row().contains('_')) {
            assert!(!game.hear_keys("g").contains("cannot win"));
        }
        game.typing(" ");
    }
    assert!(!game.hear(|it| it.go(Hand::Mouse, "review next next next")).contains("probe"));
}

#[test]
fn the_largest_board_counts_hints_and_reviews() {
    let mut game = Driver::new("--board 6x10 --tries 20 --seed 1 --count");
    game.settings_mut().auto_notes = true;
    let heard = game.hear_keys("112290 ");
    let count = game.state().position().count().finish();
    assert!(heard.ends_with(&format!("Possible codes: {count}.")), "{heard}");
    while bounded(game.screen() == Screen::Playing) {
        while bounded(game.row().contains('_')) {
            game.hear_keys("h");
        }
        game.hear_keys(" ");
    }
    assert!(
        game.hear(|it| it.go(Hand::Mouse, "review previous")).contains("From the start: 1000000, ")
    );
}

#[test]
fn a_single_try_wins_or_loses() {
    let mut game = Driver::new("--board 3x2 --tries 1");
    game.miss();
    assert_eq!(game.screen(), Screen::Lost);
    game.go(Hand::Mouse, "again");
    game.win();
    assert!(game.said("Cracked in 1 try!"));
}

#[test]
fn every_device_plays_a_twist_from_the_custom_board_and_again() {
    for (seat @ (hand, ..), twist) in SEATS.into_iter().zip(Twist::OF_MATCHES.into_iter().cycle()) {
        let mut game = Driver::seated(seat);
        game.go(hand, &format!("more custom twist-{} less-pieces start-custom", twist.name()));
        let rules = game.state().rules();
        assert_eq!((game.state().twist(), rules.tries()), (Some(twist), twist.fair_tries(rules)));
        game.miss();
        game.win();
        assert!(!game.has("review"));
        game.go(hand, "again");
        assert_eq!((game.state().twist(), game.state().rules()), (Some(twist), rules));
        assert!(game.app.world().resource::<History>().kept().is_empty(), "it has no review");
        assert_eq!(game.after_a_kill("").settings().custom.twist, Some(twist));
    }
}

#[test]
fn a_board_that_is_too_large_for_its_twist_says_so_and_starts_nothing() {
    let mut game = Driver::new("");
    game.go(Hand::Mouse, "more custom twist-liar more-tries more-pieces");
    assert_eq!(game.settings().custom.rules.tries(), 13, "the player chose them");
    for id in ["start-custom", "start-invite"] {
        assert!(game.hear(|it| it.go(Hand::Mouse, id)).contains("at most 1296 codes"));
        assert!(game.shown().is_none());
    }
    game.go(Hand::Mouse, "twist-none start-custom");
    assert_eq!((game.state().twist(), game.state().rules().tries()), (None, 10));
}

#[test]
fn tries_at_a_seed_never_pass_between_a_twisted_match_and_a_plain_one() {
    let flags = [MEDIUM_2526.to_owned(), format!("{MEDIUM_2526} --liar")];
    for [first, second] in [[&flags[0], &flags[1]], [&flags[1], &flags[0]]] {
        let mut game = Driver::new(first);
        game.hear_keys("1122 3344 ");
        let other = game.after_a_kill(second);
        assert_eq!((other.state().clues().len(), &*other.secret()), (0, "2526"));
    }
}
