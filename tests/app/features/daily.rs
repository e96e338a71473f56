use crate::driver::*;

fn streaks(game: &mut Driver) -> String {
    let heard = game.hear(|it| it.go(Hand::Keyboard, "HOME today"));
    heard[heard.find("Streak").unwrap()..heard.find("Days won").unwrap() - 1].into()
}

fn play_today(game: &mut Driver, date: &str) {
    game.set_date(date);
    game.go(Hand::Keyboard, "start-daily");
}

#[test]
fn every_device_plays_and_shares_the_daily_code() {
    for seat @ (hand, ..) in SEATS {
        let mut game = Driver::seated(seat);
        game.set_date("2026-12-25");
        game.go(hand, "today level-medium start-daily");
        game.guess(hand, "5123");
        game.guess(hand, "5642");
        game.go(hand, "share copy-text");
        let result = "Code Breaker: Medium daily 2026-12-25\nCracked in 2 tries, without help\n";
        assert!(
            game.last_copied().starts_with(&format!("{result}🟢🔶➖➖\n🟢🟢🟢🟢\nCan you beat"))
        );
        assert!(
            game.hear(|it| it.tell(PlatformReply::Copied(false))).contains("could not be copied")
        );
        assert!(game.hear(|it| it.go(hand, "back again")).contains("Streak: 1."));
        game.go(hand, "calendar");
        assert_eq!(game.control("day-25").spoken, "25 December 2026, Cracked in 2 tries.");
        assert!(!game.offers("26"));
    }
}

#[test]
fn the_codes_of_a_date_never_change() {
    for (level, code) in [("easy", "5362"), ("medium", "5642"), ("hard", "43887")] {
        let mut game = Driver::new("");
        game.set_date("2026-12-25");
        game.go(Hand::Mouse, &format!("today level-{level} start-daily"));
        assert_eq!(game.secret(), code);
    }
}

#[test]
fn a_streak_counts_first_attempts_on_their_own_day() {
    let mut game = Driver::new("");
    game.go(Hand::Keyboard, "today");
    play_today(&mut game, "2027-12-31");
    game.win();
    assert_eq!(streaks(&mut game), "Streak: 1. Best streak: 1.");

    // Midnight passes in the middle of a match, which stays that of the day it began.
    play_today(&mut game, "2028-01-01");
    game.miss();
    let mut game = game.after_a_kill("");
    game.set_date("2028-01-02");
    game.win();
    assert_eq!(streaks(&mut game), "Streak: 2. Best streak: 2.");

    // The day is lost only once every level is, and the heist.
    for level in ["level-hard", "level-medium", "level-easy"] {
        assert_eq!(streaks(&mut game), "Streak: 2. Best streak: 2.");
        game.go(Hand::Keyboard, &format!("{level} start-daily menu give-up give-up"));
    }
    assert_eq!(streaks(&mut game), "Streak: 2. Best streak: 2.");
    game.go(Hand::Keyboard, "start-heist");
    for wrong in ["1", "2", "3"] {
        game.hear_keys(&format!("{} |", wrong.repeat(game.row().len())));
        (0..5).for_each(|_| game.key(Key::Backspace));
    }
    (0..20).for_each(|_| game.pause());
    assert_eq!(streaks(&mut game), "Streak: 0. Best streak: 2.");
    game.go(Hand::Keyboard, "calendar day-1");
    game.win();
    game.go(Hand::Keyboard, "share copy-text back");
    assert!(game.copied[0].contains("2028-01-01, as practice"));
    assert_eq!(streaks(&mut game), "Streak: 0. Best streak: 2.");

    game.go(Hand::Keyboard, "calendar previous day-30");
    game.win();
    assert_eq!(streaks(&mut game), "Streak: 0. Best streak: 2.");

    // With the clock set back, a day that was played cannot count again.
    play_today(&mut game, "2027-12-31");
    assert!(game.mentioned("Easy daily. 31 December 2027") && game.screen() == Screen::Won);
}

#[test]
fn each_level_keeps_its_attempt_and_starting_it_again_resumes_it() {
    let mut game = Driver::new("--daily today --level easy");
    game.hear_keys("h");
    game.miss();
    let mut game = game.after_a_kill("--daily today --level hard");
    game.miss();
    game.miss();
    let mut game = game.after_a_kill("--daily today --level easy");
    assert_eq!(game.state().clues().len(), 1);
    game.win();
    game.go(Hand::Mouse, "share copy-text");
    assert!(game.copied[0].contains("Cracked in 2 tries, with help"));
}

#[test]
fn a_day_to_come_is_refused() {
    let game = Driver::new("--daily 9999-01-01");
    assert!(game.screen() == Screen::Menu && game.mentioned("has not come yet"));
}

#[test]
fn any_level_keeps_the_one_streak_and_the_result_tells_of_the_day() {
    let mut game = Driver::new("");
    game.go(Hand::Keyboard, "today");
    let mut heard = String::new();
    for (day, level) in
        [("01", "level-easy"), ("03", "level-hard"), ("04", "level-easy"), ("05", "level-medium")]
    {
        game.go(Hand::Keyboard, level);
        play_today(&mut game, &format!("2027-03-{day}"));
        heard = game.hear(Driver::win);
        game.go(Hand::Keyboard, "again");
    }
    let start = code_breaker_core::Position::new(game.state().rules(), &[]).unwrap();
    let master = start.review(game.secret().parse().unwrap()).finish().unwrap().solver.len();
    let ending = format!(
        "Personal best: 3 days in a row! 3 days in a row. Master took {master} tries. Next code at midnight."
    );
    assert!(heard.contains(&ending), "{heard}");
    game.go(Hand::Keyboard, "back");
    assert_eq!(streaks(&mut game), "Streak: 3. Best streak: 3.");
}

/// With these days of March 2027 won, on the Today page of that one.
fn after_winning(days: &[u8], today: u8) -> Driver {
    let mut game = Driver::new("");
    game.go(Hand::Keyboard, "today");
    for day in days {
        play_today(&mut game, &format!("2027-03-{day:02}"));
        game.win();
        game.go(Hand::Keyboard, "leave");
    }
    game.set_date(&format!("2027-03-{today:02}"));
    game
}

#[test]
fn one_press_makes_up_a_missed_day_on_every_device() {
    for (hand, width, height) in SEATS {
        let mut game = after_winning(&[1, 2, 4], 5);
        game.resize(width, height, 1);
        assert_eq!(
            game.control("make-up").spoken,
            "Make up the day before yesterday, A win makes 4 days in a row."
        );
        game.go(hand, "back");
        assert_eq!(game.control("today").spoken, "Today, Make up the day before yesterday.");
        game.go(hand, "today make-up");
        game.miss();

        // What was begun in time still counts after a kill, and on a later day.
        let mut game = game.after_a_kill("");
        game.set_date("2027-03-06");
        game.go(hand, "HOME today calendar day-3");
        assert_eq!(game.state().clues().len(), 1);
        game.win();
        game.go(hand, "share copy-text back leave");
        assert!(game.last_copied().contains("Easy daily 2027-03-03, played late"));
        assert_eq!(game.control("day-3").spoken, "3 March 2027, Cracked in 2 tries, made up.");
        assert_eq!(streaks(&mut game), "Streak: 0. Best streak: 4.");
        assert!(!game.has("make-up"), "the 5th is in the same week");
    }
}

#[test]
fn a_second_day_of_a_week_and_a_day_that_is_too_old_are_practice() {
    let mut game = after_winning(&[1, 3, 4], 5);
    assert!(!game.has("make-up"));
    game.go(Hand::Mouse, "calendar day-2");
    game.win();
    assert_eq!(streaks(&mut game), "Streak: 2. Best streak: 2.");

    game.set_date("2027-03-07");
    game.go(Hand::Mouse, "make-up");
    game.win();
    game.go(Hand::Mouse, "leave calendar day-5");
    assert!(game.mentioned("Easy practice. 5 March 2027"));
    game.win();
    assert_eq!(streaks(&mut game), "Streak: 1. Best streak: 2.");
}

#[test]
fn a_code_that_was_seen_makes_up_nothing_and_another_level_is_offered() {
    let mut game = after_winning(&[1], 3);
    game.go(Hand::Mouse, "make-up menu give-up give-up leave calendar day-2");
    game.win();
    assert_eq!(streaks(&mut game), "Streak: 0. Best streak: 1.");
    assert!(game.hear(|it| it.go(Hand::Mouse, "make-up")).contains("Medium daily. 2 March"));
    game.win();
    assert_eq!(streaks(&mut game), "Streak: 2. Best streak: 2.");
}

#[test]
fn a_newcomer_is_offered_no_day_to_make_up_but_a_link_to_yesterday_counts() {
    let mut game = Driver::new("");
    game.go(Hand::Mouse, "today");
    assert!(!game.has("make-up"));
    let mut game = Driver::new("--daily 2026-12-24");
    game.win();
    assert_eq!(streaks(&mut game), "Streak: 1. Best streak: 1.");
}

/// Solves locks of the heist on screen.
fn crack(game: &mut Driver, locks: usize) {
    for _ in 0..locks {
        game.settle();
        game.win();
        (0..20).for_each(|_| game.pause());
    }
    game.settle();
}

#[test]
fn a_heist_keeps_the_streak_on_its_day_or_as_the_day_that_is_made_up() {
    let mut game = after_winning(&[], 1);
    game.go(Hand::Keyboard, "start-heist");
    crack(&mut game, 5);
    assert_eq!(streaks(&mut game), "Streak: 1. Best streak: 1.");
    game.set_date("2027-03-03");
    game.go(Hand::Keyboard, "calendar calendar-heist");
    assert_eq!(game.control("day-1").spoken, "1 March 2027, 5 of 5 locks, 0 misses.");
    assert_eq!(game.control("day-2").spoken, "2 March 2027, can be made up.");
    assert!(game.hear(|it| it.go(Hand::Keyboard, "day-1 back")).contains("Heist over: 5 of 5"));
    game.go(Hand::Keyboard, "day-2");
    crack(&mut game, 5);
    assert_eq!(streaks(&mut game), "Streak: 2. Best streak: 2.");
    let mut game = game.after_a_kill("");
    game.set_date("2027-03-04");
    assert_eq!(streaks(&mut game), "Streak: 0. Best streak: 2.");
    assert!(!game.has("make-up"));
}

#[test]
fn two_days_that_are_begun_together_make_up_only_one() {
    let mut game = after_winning(&[1], 4);
    game.go(Hand::Keyboard, "make-up");
    game.miss();
    game.go(Hand::Keyboard, "leave calendar calendar-heist day-2");
    crack(&mut game, 5);
    game.go(Hand::Keyboard, "HOME today continue-past-day");
    game.win();
    assert_eq!(streaks(&mut game), "Streak: 0. Best streak: 2.");
}
