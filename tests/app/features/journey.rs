//! The Journey's locks, its map and its treasures.

use code_breaker_core::journey::{Lock, Vault};

use crate::driver::*;

/// Takes the coach's guesses, and so never looks at the code.
fn follow_suggestions(game: &mut Driver) {
    while bounded(!game.state().is_over()) {
        game.hear_keys("g");
        game.hear_keys("g");
        if !game.row().contains('_') {
            game.hear_keys(" ");
        }
    }
}

fn spoken(game: &Driver, id: &str) -> String {
    game.control(id).spoken.to_string()
}

#[test]
fn the_whole_journey_can_be_played_and_each_vault_gives_its_prize() {
    let mut game = Driver::new("--journey 1");
    game.settings_mut().reduce_motion = Some(true);
    for lock in Lock::all() {
        let vault = lock.vault();
        assert_eq!(game.query(), format!("journey={}", lock.number()));
        if lock != vault.finale() {
            assert_eq!(game.offers("Next"), lock == vault.first(), "only the first is shown");
            game.win();
            game.go(Hand::Mouse, "again");
            continue;
        }
        follow_suggestions(&mut game);
        assert!(game.screen() == Screen::Won && game.mentioned("You won the "), "{lock:?}");
        game.lines.clear();
        game.go(
            Hand::Mouse,
            if vault.number() < Vault::COUNT { "again start-lock" } else { "treasures" },
        );
    }
    assert!(game.mentioned("8 of 8 found") && game.offers("Medals") && game.offers("Onyx"));
    game.go(Hand::Mouse, "back HOME");
    assert_eq!(spoken(&game, "journey"), "Journey, Every vault is open.");
    assert!(game.hear(|it| it.go(Hand::Mouse, "statistics")).contains("8 of 9 mastered"));
}

#[test]
fn every_device_skips_a_lock_comes_back_to_it_and_keeps_the_most_stars() {
    for seat @ (hand, ..) in SEATS {
        let mut game = Driver::seated(seat);
        game.go(hand, "journey vault-1");
        assert!(game.offers("1") && !game.offers("2"));
        game.go(hand, "start-lock hint close-card");
        game.guess(hand, &game.secret());
        assert!(game.said("Stars: 3 of 3."), "the shown hint is free");
        game.go(hand, "again menu skip-lock leave");
        assert_eq!(
            ["lock-1", "lock-2", "lock-3"].map(|it| spoken(&game, it)),
            ["Lock 1, 3 of 3 stars.", "Lock 2, skipped.", "Lock 3."]
        );
        // The second time its answer has been seen, which neither adds a star nor takes one.
        for (help, stars) in [("lock-2 hint close-card", 2), ("lock-2", 2)] {
            game.go(hand, help);
            game.guess(hand, &game.secret());
            game.go(hand, "leave");
            assert_eq!(spoken(&game, "lock-2"), format!("Lock 2, {stars} of 3 stars."));
        }
    }
}

#[test]
fn a_prize_is_chosen_on_every_device_and_travels_with_an_export() {
    let mut winner = Driver::new("--journey 10");
    winner.win();
    winner.go(Hand::Mouse, "HOME settings export-and-import export");
    let file = winner.folder.join("code-breaker-save-2026-12-25.ron");
    for (hand, width, height) in SEATS {
        let mut game = Driver::new(&format!("--import {}", file.display()));
        game.resize(width, height, 1);
        assert!(game.mentioned("1 solved puzzle"));
        game.go(hand, "import-matches settings treasures pieces-2");
        assert!(game.said("Your pieces: Gems.") && !game.offers("Copper"));
        assert_eq!(game.after_a_kill("").settings().piece_set, game.settings().piece_set);
    }
}

#[test]
fn a_puzzle_of_the_path_counts_as_its_lock_and_the_other_way_round() {
    let lock = Lock::all().find(|lock| lock.on_path().is_some()).unwrap();
    let number = lock.on_path().unwrap();
    for flags in [format!("--puzzle {number}"), format!("--journey {}", lock.number())] {
        let mut game = Driver::new(&flags);
        game.win();
        let history = game.app.world().resource::<History>();
        assert!(history.progress().is_solved(number) && history.progress().stars(lock) == Some(3));
    }
}

#[test]
fn a_race_tells_each_of_the_rivals_tries_and_can_be_run_again() {
    let mut game = Driver::new("--journey 50");
    game.miss();
    assert!(game.mentioned("Careful got ") && !game.mentioned("Last chance"));
    let mut game = game.after_a_kill("");
    (0..5).for_each(|_| game.miss());
    assert!(game.mentioned("Last chance!") && game.said("Careful got there first."));
    game.go(Hand::Gamepad, "again");
    assert_eq!((game.screen(), game.state().clues().len()), (Screen::Playing, 0));
}

#[test]
fn skipping_the_last_lock_ends_on_a_page_and_gives_no_treasure() {
    let mut game = Driver::new("--journey 80");
    game.go(Hand::Touch, "menu skip-lock journey treasures");
    assert!(game.mentioned("0 of 8 found"));
}
