//! Carrying a save back and forth.

use crate::{
    driver::*,
    features::transfer::{export, import, offer},
};

fn with_one_try() -> (Driver, Driver) {
    let (mut here, mut there) = (Driver::new("--level easy"), Driver::new(""));
    here.miss();
    import(&mut there, &export(&here));
    there.go(Hand::Keyboard, "play");
    (here, there)
}

fn daily_page(game: &Driver) -> String {
    game.after_a_kill("").hear(|it| it.go(Hand::Keyboard, "today"))
}

#[test]
fn a_match_that_was_won_elsewhere_gives_way_to_the_new_one() {
    let (mut here, mut there) = with_one_try();
    there.win();
    there.go(Hand::Keyboard, "again");
    there.miss();
    let preview = import(&mut here, &export(&there));
    assert!(
        preview.contains("adds 1 finished match and 1 unfinished match. It closes 1"),
        "{preview}"
    );
    assert_eq!(here.after_a_kill("").state(), there.state());
}

#[test]
fn a_match_that_ended_elsewhere_is_gone_even_if_nothing_follows_it() {
    let mut here = Driver::new("--puzzle 1");
    here.hear_keys("n1n");
    let mut there = here.after_a_kill("");
    there.win();
    there.go(Hand::Keyboard, "again");
    import(&mut here, &export(&there));
    assert!(!here.offers("Continue") && here.after_a_kill("").screen() == Screen::Menu);
}

#[test]
fn of_two_first_attempts_at_a_daily_code_the_win_stands_on_both() {
    let mut loser = Driver::new("--daily today");
    loser.go(Hand::Keyboard, "menu give-up give-up");
    let mut winner = Driver::new("--daily today");
    winner.win();
    assert!(daily_page(&winner).contains("Streak: 1."));
    import(&mut winner, &export(&loser));
    import(&mut loser, &export(&winner));
    for game in [winner, loser] {
        assert!(daily_page(&game).contains("Streak: 1."));
        assert!(game.after_a_kill("--daily today").mentioned("Cracked in 1 try"));
    }
}

#[test]
fn what_a_hint_proved_is_kept_when_the_other_copy_is_further() {
    let (mut here, mut there) = (Driver::new(MEDIUM_2526), Driver::new(""));
    here.hear_keys("3344 2222 ");
    import(&mut there, &export(&here));
    there.go(Hand::Keyboard, "play");
    here.hear_keys("hm");
    let proved = here.shown().unwrap().proved.clone();
    there.miss();
    import(&mut here, &export(&there));
    let resumed = here.after_a_kill("");
    assert!(!proved.is_empty());
    assert_eq!((resumed.state().clues().len(), &resumed.shown().unwrap().proved), (3, &proved));
}

#[test]
fn a_note_travels_with_its_match() {
    let (mut here, mut there) = with_one_try();
    here.hear_keys("n4n");
    assert!(import(&mut there, &export(&here)).contains("brings 1 unfinished match up to date"));
    assert!(there.after_a_kill("").said("Noted as crossed off for slot 1: star."));
}

#[test]
fn where_both_have_worked_on_it_the_player_chooses() {
    let (mut here, mut there) = with_one_try();
    here.hear_keys("n4n");
    there.miss();
    for (hand, width, height) in SEATS {
        for (choice, kept) in [("keep-solo", &here), ("take-solo", &there)] {
            let mut game = here.after_a_kill("");
            game.resize(width, height, 1);
            assert!(offer(&mut game, export(&there)).contains("Which one should stay?"));
            assert_eq!(
                game.control("keep-solo").spoken,
                "This device’s, Easy, try 2 of 10, 1 note, chosen."
            );
            game.go(hand, &format!("take-solo {choice} import-matches"));
            assert_eq!(game.after_a_kill("").state(), kept.state());
        }
    }
}
