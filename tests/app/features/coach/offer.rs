//! "Play with a coach".

use crate::driver::*;

const OFFER: &str = "coach";
const AFTER_A_LOSS: &str = "again-with-coach";

fn helps(game: &Driver) -> [bool; 3] {
    let settings = game.settings();
    [settings.count_codes, settings.check_guess, settings.auto_notes]
}

fn give_up(game: &mut Driver, hand: Hand) {
    game.go(hand, "menu give-up give-up");
}

#[test]
fn every_device_takes_the_coach_in_a_first_match_and_sends_it_away_for_good() {
    for seat @ (hand, ..) in SEATS {
        let mut game = Driver::seated(seat);
        game.go(hand, &format!("play {OFFER}"));
        assert_eq!(helps(&game), [true; 3]);
        game.go(hand, OFFER);
        assert!(helps(&game) == [false; 3] && !game.has(OFFER));
        give_up(&mut game, hand);
        assert!(!game.has(AFTER_A_LOSS));
        game.go(hand, &format!("menu {OFFER}"));
        assert_eq!(helps(&game), [true; 3]);
    }
}

#[test]
fn the_board_offers_it_only_before_the_first_try_of_three_matches() {
    let mut game = Driver::new("--level easy");
    game.win_quickly(2);
    game.settle();
    assert!(game.has(OFFER));
    game.miss();
    assert!(!game.has(OFFER));
    game.win_quickly(1);
    game.settle();
    assert!(game.offers("Check guess") && !game.has(OFFER));
}

#[test]
fn every_device_plays_again_with_it_after_a_loss() {
    for seat @ (hand, ..) in SEATS {
        let mut game = Driver::seated(seat);
        game.go(hand, "play");
        give_up(&mut game, hand);
        game.go(hand, AFTER_A_LOSS);
        assert!(helps(&game) == [true; 3] && game.offers("Check guess"));
        give_up(&mut game, hand);
        assert!(!game.has(AFTER_A_LOSS));
    }
}
