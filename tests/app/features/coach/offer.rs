//! "Play with a coach".

use crate::driver::*;

const OFFER: &str = "Play with a coach";
const AFTER_A_LOSS: &str = "With a coach";

fn helps(game: &Driver) -> [bool; 3] {
    let settings = game.settings();
    [settings.count_codes, settings.check_guess, settings.auto_notes]
}

fn give_up(game: &mut Driver, hand: Hand) {
    game.go(hand, "Menu,Give up,Give up");
}

#[test]
fn every_device_takes_the_coach_in_a_first_match_and_sends_it_away_for_good() {
    for seat @ (hand, ..) in SEATS {
        let mut game = Driver::seated(seat);
        game.go(hand, &format!("Play,{OFFER}"));
        assert_eq!(helps(&game), [true; 3]);
        game.go(hand, OFFER);
        assert!(helps(&game) == [false; 3] && !game.offers(OFFER));
        give_up(&mut game, hand);
        assert!(!game.offers(AFTER_A_LOSS));
        game.go(hand, &format!("Menu,{OFFER}"));
        assert_eq!(helps(&game), [true; 3]);
    }
}

#[test]
fn the_board_offers_it_only_before_the_first_try_of_three_matches() {
    let mut game = Driver::new("--level easy");
    game.win_quickly(2);
    game.settle();
    assert!(game.offers(OFFER));
    game.miss();
    assert!(!game.offers(OFFER));
    game.win_quickly(1);
    game.settle();
    assert!(game.offers("Check guess") && !game.offers(OFFER));
}

#[test]
fn every_device_plays_again_with_it_after_a_loss() {
    for seat @ (hand, ..) in SEATS {
        let mut game = Driver::seated(seat);
        game.go(hand, "Play");
        give_up(&mut game, hand);
        game.go(hand, AFTER_A_LOSS);
        assert!(helps(&game) == [true; 3] && game.offers("Check guess"));
        give_up(&mut game, hand);
        assert!(!game.offers(AFTER_A_LOSS));
    }
}
