use code_breaker_core::Heist;

use crate::driver::*;

const MONDAY: &str = "2026-12-21";

/// The next lock or the result comes with no press.
fn wait_for(game: &mut Driver, line: &str) {
    while bounded(!game.said(line)) {
        game.frames(4);
    }
    game.settle();
}

fn wrong_answers(game: &Driver) -> Vec<String> {
    let codes = game.state().rules().codes().map(|it| it.to_string());
    codes.filter(|it| *it != game.secret()).take(3).collect()
}

fn miss(game: &mut Driver, hand: Hand, answer: &str) {
    while bounded(game.row().contains(|it| it != '_')) {
        game.go(hand, "erase");
    }
    game.guess(hand, answer);
}

#[test]
fn every_device_opens_five_locks_and_shares_a_result_that_spoils_nothing() {
    let heist = Heist::of_day(MONDAY.parse().unwrap()).finish();
    for seat @ (hand, ..) in SEATS {
        let mut game = Driver::seated(seat);
        game.set_date(MONDAY);
        game.go(hand, "today start-heist");
        for (place, lock) in heist.locks.iter().enumerate() {
            wait_for(&mut game, &format!("Heist: lock {} of 5.", place + 1));
            assert_eq!(game.state().shown(), lock.puzzle.shown());
            if place == 1 {
                let wrong = wrong_answers(&game);
                miss(&mut game, hand, &wrong[0]);
                assert!(game.mentioned("Misses: 1 of 3. This cannot be the code."));
            } else if place == 2 {
                game.go(hand, "hint close-card");
            }
            miss(&mut game, hand, &lock.puzzle.solution().to_string());
        }
        wait_for(&mut game, "Heist over: 5 of 5 locks, 1 miss.");
        assert!(game.said("You got away!"));
        game.go(hand, "share");
        let text = "Code Breaker: Heist 2026-12-21\n🟢🔶🔶🟢🟢\nYou got away!\n5 of 5 locks, 1 miss, a hint on 1 lock\n";
        assert!(game.last_copied().starts_with(text), "{}", game.last_copied());
        assert!(game.last_copied().ends_with("\nheist=2026-12-21"));

        let mut friend = Driver::new("");
        friend.paste(&game.last_copied());
        assert!(friend.said("Heist: lock 1 of 5."));
        assert_eq!(friend.state().shown(), heist.locks[0].puzzle.shown());
    }
}

#[test]
fn the_third_miss_ends_it_and_the_locks_that_are_left_are_practice() {
    for seat @ (hand, ..) in SEATS {
        let mut game = Driver::seated(seat);
        game.set_date(MONDAY);
        game.go(hand, "today start-heist");
        let secret = game.secret();
        for answer in wrong_answers(&game) {
            miss(&mut game, hand, &answer);
        }
        wait_for(&mut game, "Heist over: 0 of 5 locks, 3 misses.");
        assert!(
            game.mentioned("Misses: 2 of 3. One more ends the heist. This cannot be the code.")
        );
        assert!(
            game.mentioned("Misses: 3 of 3. This cannot be") && game.said("The alarm went off!")
        );
        game.go(hand, "start-heist-practice");
        assert_eq!((game.secret(), game.shown().unwrap().was_seen), (secret.clone(), false));
        game.lines.clear();
        for _ in 0..5 {
            assert!(!game.shown().unwrap().was_seen && !game.mentioned("Heist over"));
            game.win();
            game.go(hand, "again");
        }
        assert!(game.said("Heist over: 0 of 5 locks, 3 misses."));
        assert!(!game.has("start-heist-practice"));
        game.go(hand, "lock-1");
        assert_eq!((game.secret(), game.shown().unwrap().was_seen), (secret, true));
    }
}

#[test]
fn each_twisted_lock_says_its_rule_and_comes_by_itself_without_motion() {
    let mut game = Driver::new(&format!("--heist {MONDAY}"));
    game.settings_mut().reduce_motion = Some(true);
    for place in 1..=5 {
        wait_for(&mut game, &format!("Heist: lock {place} of 5."));
        game.win();
    }
    wait_for(&mut game, "Heist over: 5 of 5 locks, 0 misses.");
    for line in
        ["Rust hides", "A total counts", "A covered piece", "Exactly one clue", "Clean getaway!"]
    {
        assert!(game.mentioned(line), "{line}");
    }
}

#[test]
fn it_resumes_after_a_kill_and_after_midnight() {
    let mut game = Driver::new("--heist today");
    game.win();
    wait_for(&mut game, "Heist: lock 2 of 5.");
    let mut game = game.after_a_kill("");
    assert!(game.said("Heist: lock 2 of 5."));
    game.set_date("2026-12-26");
    let secret = game.secret();
    game.go(Hand::Touch, "HOME today start-heist");
    assert!(game.said("Heist: lock 1 of 5."));
    game.go(Hand::Touch, "leave continue-heist");
    assert_eq!(game.secret(), secret);
}

#[test]
fn a_link_opens_tomorrows_heist_and_no_later_one() {
    assert!(Driver::new("--heist 2026-12-26").said("Heist: lock 1 of 5."));
    assert!(Driver::new("--heist 2026-12-27").shown().is_none());
}

#[test]
fn making_a_lock_is_spread_over_frames() {
    let mut game = Driver::new("");
    game.set_date("2027-01-03");
    game.go(Hand::Touch, "today");
    game.app.world_mut().resource_mut::<FrameBudget>().steps_a_frame = Some(1);
    game.pause();
    activate(game.app.world_mut(), "start-heist");
    game.frames(3);
    assert!(game.shown().is_none());
    wait_for(&mut game, "Heist: lock 1 of 5.");
}
