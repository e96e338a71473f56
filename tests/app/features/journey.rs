//! The Journey's locks, its map and its treasures.

use std::collections::BTreeSet;

use code_breaker_core::journey::{Condition, Contents, Lock, Topic, Vault};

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
        if matches!(lock.contents(), Contents::Riddle(_)) {
            let teaches = lock == vault.first() && vault.topic() != Topic::Mixture;
            assert_eq!(game.has("close-card"), teaches, "{lock:?}");
            game.win();
        } else if game.state().is_twisted() {
            game.win();
        } else {
            follow_suggestions(&mut game);
        }
        game.settle();
        assert_eq!(game.screen(), Screen::Won, "{lock:?}");
        assert_eq!(game.mentioned("You won the "), lock == vault.finale(), "{lock:?}");
        game.lines.clear();
        let goes_by_the_map = lock == vault.finale() && lock.next().is_some();
        game.go(Hand::Mouse, if goes_by_the_map { "again start-lock" } else { "again" });
    }
    assert!(game.mentioned("The fair: Ruby.") && game.mentioned("The moon: Moonstone."));
    assert!(game.mentioned("120 of 120") && game.mentioned("13 of 13"));
    game.go(Hand::Mouse, "journey treasures");
    assert!(game.mentioned("13 of 13 found") && game.offers("Medals") && game.offers("Onyx"));
    game.go(Hand::Mouse, "back HOME");
    assert_eq!(spoken(&game, "journey"), "Journey, Every vault is open.");
    assert!(
        game.hear(|it| it.go(Hand::Mouse, "puzzles choose-puzzles")).contains("8 of 9 mastered")
    );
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
    let mut game = Driver::new("--journey 120");
    game.go(Hand::Touch, "menu skip-lock journey");
    assert!(!game.has("ending"));
    game.go(Hand::Touch, "treasures");
    assert!(game.mentioned("0 of 13 found"));
}

#[test]
fn every_device_reaches_both_ends_of_the_map_and_what_stands_under_it() {
    for seat @ (hand, ..) in SEATS {
        let mut game = Driver::seated(seat);
        assert!(game.hear(|it| it.go(hand, "journey")).contains("0 of 360 stars"));
        assert!(game.hear(|it| it.go(hand, "vault-13")).contains("The moon."));
        assert!(game.hear(|it| it.go(hand, "back vault-9")).contains("Rust hides how many"));
        assert!(game.hear(|it| it.go(hand, "back treasures back vault-1")).contains("The fair."));
    }
}

#[test]
fn the_map_opens_at_the_current_vault_and_stays_where_it_was_left() {
    let mut game = Driver::new("--journey 83");
    game.resize(390, 780, 1);
    game.settings_mut().has_learned = true;
    game.go(Hand::Touch, "mark-1-1 HOME journey");
    assert!((200.0..660.0).contains(&game.place_of("start-lock").y));
    game.go(Hand::Touch, "vault-3 back");
    assert!((60.0..660.0).contains(&game.place_of("vault-3").y));
}

#[test]
fn down_passes_every_vault_before_it_leaves_the_map() {
    let mut game = Driver::new("");
    game.go(Hand::Gamepad, "journey");
    let mut passed = Vec::new();
    for _ in 0..40 {
        game.pad(GamepadButton::DPadDown);
        passed.extend(game.controls().focused().map(|it| it.id.to_string()));
    }
    passed.dedup();
    passed.retain(|id| id != "start-guide");
    let vaults = Vec::from_iter(Vault::all().map(|it| format!("vault-{}", it.number())));
    assert!(passed.starts_with(&vaults) && passed.len() > vaults.len(), "{passed:?}");
}

#[test]
fn three_clean_locks_in_a_row_open_the_last_and_winning_it_leads_on() {
    for (hand, width, height) in SEATS {
        let mut game = Driver::new("--journey 1");
        game.resize(width, height, 1);
        // The second takes a hint, so the run is the third, the fourth and the fifth.
        for help in ["close-card", "hint close-card", "", ""] {
            game.go(hand, help);
            game.win();
            game.pause();
            game.settle();
            assert!(!game.has("last-lock"));
            game.go(hand, "again");
        }
        assert!(game.hear(Driver::win).contains("Try the last lock?"));
        game.go(hand, "last-lock");
        assert_eq!(game.query(), "journey=10");

        let mut game = game.after_a_kill("");
        game.go(hand, "HOME journey vault-1");
        assert!(game.has("lock-10") && game.has("lock-6") && !game.has("lock-7"));
        game.go(hand, "lock-10");
        game.win();
        game.go(hand, "again start-lock");
        assert_eq!(game.query(), "journey=11");
    }
}

#[test]
fn a_last_lock_warns_of_the_coach_and_keeps_the_star_of_one_who_plays_alone() {
    for (answer, is_coached) in [("without-coach", false), ("back", false), ("with-coach", true)] {
        let mut game = Driver::new("");
        game.go(Hand::Mouse, "settings count-codes");
        let mut game = game.after_a_kill("--journey 30");
        assert!(game.mentioned("its help costs one star"));
        game.go(Hand::Keyboard, answer);
        game.miss();
        assert_eq!(game.mentioned("Possible codes"), is_coached, "{answer}");
        let mut game = game.after_a_kill("");
        assert_eq!(game.has("without-coach"), !is_coached);
        game.go(Hand::Gamepad, if is_coached { "" } else { answer });
        assert_eq!(game.hear(Driver::win).contains("No help"), !is_coached, "{answer}");
        assert!(game.settings().count_codes, "the setting is left for other matches");
    }
}

#[test]
fn a_setting_that_is_switched_on_during_a_last_lock_warns_too() {
    let mut game = Driver::new("--journey 30");
    game.miss();
    game.go(Hand::Mouse, "menu settings count-codes back back");
    assert!(game.has("without-coach") && !game.is_helped());
}

#[test]
fn a_twisted_match_opens_the_next_vault_and_is_never_replayed_as_plain() {
    let is_twisted =
        |lock: &Lock| matches!(lock.contents(), Contents::Finale(_, Condition::Twisted(_)));
    assert_eq!(Lock::all().filter(is_twisted).count(), 2);
    for lock in Lock::all().filter(is_twisted) {
        let mut game = Driver::new(&format!("--journey {}", lock.number()));
        (0..3).for_each(|_| game.miss());
        assert!(game.hear(Driver::win).contains("Stars: 3 of 3."));
        let game = game.after_a_kill("");
        let history = game.app.world().resource::<History>();
        assert_eq!(history.progress().stars(lock), Some(3));
        assert!(history.progress().can_play(lock.next().unwrap()));
        assert!(history.next_to_review().is_none() && history.mistakes().waiting() == 0);
    }
}

#[test]
fn only_a_last_lock_shows_a_vaults_treasure() {
    let inside = |flags: &str| {
        let game = Driver::new(flags);
        let shown = game.shown().unwrap();
        format!("{:?}", shown.mode().treasure(shown))
    };
    let prizes = Vault::all().map(|it| inside(&format!("--journey {}", it.finale().number())));
    let prizes = BTreeSet::from_iter(prizes);
    assert_eq!(prizes.len(), Vault::COUNT);
    for flags in ["--journey 2", "--journey 119", "--puzzle 3", "--level easy", "--seed 4"] {
        assert!(!prizes.contains(&inside(flags)), "{flags}");
    }
}

#[test]
fn the_ending_plays_once_can_be_cut_short_and_is_seen_again_from_the_map() {
    for (hand, width, height) in SEATS {
        let mut game = Driver::new("--journey 120");
        game.resize(width, height, 1);
        game.win();
        game.lines.clear();
        game.press(hand, "again");
        game.pause();
        assert!(game.has("skip") && !game.has("journey"));
        game.press(hand, "skip");
        game.pause();
        assert_eq!(game.lines.iter().filter(|it| it.contains("Master code breaker")).count(), 1);
        assert!(game.mentioned("3 of 360") && game.mentioned("1 of 13"));
        assert!(game.mentioned("The master key is yours"));
        game.go(hand, "pieces-6");
        assert!(game.said("Your pieces: Starlight."));
        game.go(hand, "journey");

        game.settings_mut().reduce_motion = Some(true);
        game.go(hand, "ending");
        assert!(game.has("journey") && !game.has("skip"));
    }
}

#[test]
fn the_ending_comes_to_rest_by_itself_and_its_music_stops_when_it_is_left() {
    let mut game = Driver::new("--journey 120");
    game.win();
    game.go(Hand::Mouse, "again");
    let heard = |game: &Driver, cue| game.sounds.iter().filter(|it| it.cue == cue).count();
    assert_eq!([Cue::Tour, Cue::Fanfare].map(|cue| heard(&game, cue)), [1, 1]);
    (0..7).for_each(|_| game.pause());
    game.frames(90);
    assert!(game.has("journey") && game.app.world().resource::<Activity>().is_resting());

    game.go(Hand::Mouse, "journey ending");
    game.pause();
    game.sounds.clear();
    game.key(Key::Escape);
    game.frames(90);
    assert!(game.sounds.iter().any(|it| it.interrupts));
    assert!(game.app.world().resource::<Activity>().is_resting() && !game.has("skip"));
}

#[test]
fn a_lock_that_was_begun_with_an_older_riddle_leaves_the_new_one_unseen() {
    // Only the match of release 2's lock 12, as another lock and without its winning row.
    let export = include_str!("../../fixtures/export-2-full.ron");
    let old = export.lines().find(|it| it.contains("kind:Lock(12)")).unwrap();
    let begun = old.replace("Lock(12)", "Lock(44)").replace(r#",("132",3,0)"#, "");
    let not_ended = |it: &str| it.replace("8077533531887393697", "1");
    let export = Vec::from_iter(export.split(old).map(not_ended)).join(&begun);
    let fresh = Driver::new("--journey 44");
    let file = fresh.folder.join("old.ron");
    std::fs::write(&file, export).unwrap();
    let mut game = Driver::new(&format!("--import {}", file.display()));
    game.go(Hand::Mouse, "import-matches");
    let mut game = game.after_a_kill("--journey 44");
    assert_ne!(game.state().shown(), fresh.state().shown());
    game.win();
    let stars = game.app.world().resource::<History>().progress().stars(Lock::new(44).unwrap());
    assert_eq!(stars, Some(2));

    let mut game = game.after_a_kill("--journey 44");
    assert_eq!(game.state().shown(), fresh.state().shown());
    assert!(game.hear(Driver::win).contains("Stars: 3 of 3."));
}

#[test]
fn a_first_lock_holds_work_only_once_the_player_has_made_a_note() {
    for (ids, asks) in [("hint hint close-card", false), ("close-card mark-1-1", true)] {
        let mut game = Driver::new("--journey 1");
        game.go(Hand::Mouse, ids);
        assert!(!game.shown().unwrap().proved.is_empty());
        game.go(Hand::Mouse, "menu skip-lock");
        assert_eq!(game.query(), if asks { "journey=1" } else { "journey=2" });
    }
}

#[test]
fn a_last_lock_or_a_twisted_match_tells_its_third_star_before_the_first_try() {
    for (flags, goal) in [
        ("--journey 30", "Third star: accuracy 92"),
        ("--journey 112", "Third star: win by try 6."),
        ("--level medium --rusted", "Third star: win by try 9."),
    ] {
        let mut game = Driver::new(flags);
        game.resize(360, 640, 1);
        game.watch_painting();
        let is_shown =
            |game: &Driver| game.texts_in_front().galleys.iter().any(|it| it.text().contains(goal));
        assert!(game.mentioned(goal) && is_shown(&game), "{flags}: {:?}", game.lines);
        game.miss();
        assert!(!is_shown(&game), "{flags}");
    }
    assert!(!Driver::new("--level medium").mentioned("Third star"));
}

#[test]
fn the_last_lock_is_offered_once_and_a_race_says_who_won() {
    let mut game = Driver::new("--journey 12");
    let offers = [(); 4].map(|_| {
        let heard = game.hear(Driver::win);
        game.go(Hand::Mouse, "again");
        heard.contains("Try the last lock?")
    });
    assert_eq!(offers, [false, false, true, false]);
    let mut game = Driver::new("--journey 20");
    game.settings_mut().reduce_motion = Some(true);
    game.watch_painting();
    assert!(game.hear(Driver::win).contains("faster than Forgetful!"));
    game.pause();
    assert!(game.texts_in_front().galleys.iter().any(|it| it.text().contains("faster than")));
}
