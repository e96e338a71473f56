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

    // The day is lost only once every level is.
    for level in ["level-hard", "level-medium", "level-easy"] {
        assert_eq!(streaks(&mut game), "Streak: 2. Best streak: 2.");
        game.go(Hand::Keyboard, &format!("{level} start-daily menu give-up give-up"));
    }
    assert_eq!(streaks(&mut game), "Streak: 0. Best streak: 2.");
    game.go(Hand::Keyboard, "day-1");
    game.win();
    game.go(Hand::Keyboard, "share copy-text back");
    assert!(game.copied[0].contains("2028-01-01, as practice"));
    assert_eq!(streaks(&mut game), "Streak: 0. Best streak: 2.");

    game.go(Hand::Keyboard, "previous day-30");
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
