//! The computer as the guesser, and the shifty codemaker.

use crate::driver::*;

#[test]
fn every_device_hides_a_code_and_watches_the_master_reason() {
    for seat @ (hand, ..) in SEATS {
        let mut game = Driver::seated(seat);
        game.go(hand, "together strength-master level-medium start-watch");
        game.place(hand, "6654");
        game.go(hand, "check");
        assert!(game.mentioned("I play circle, circle, triangle, square."));
        game.go(hand, "check");
        assert!(game.mentioned("Nothing scored in try 1"));
        let mut resumed = game.after_a_kill("");
        assert_eq!(resumed.state(), game.state());
        while bounded(resumed.screen() == Screen::Playing) {
            resumed.go(hand, "check");
        }
        assert!(resumed.screen() == Screen::Lost && resumed.state().clues().len() <= 6);
    }
}

#[test]
fn the_computer_takes_the_second_seat() {
    let mut game = Driver::new("");
    game.go(Hand::Gamepad, "together strength-master start-versus");
    game.hear_keys("6354 ");
    while bounded(game.screen() == Screen::Playing) {
        game.go(Hand::Gamepad, "check");
    }
    let tries = game.state().clues().len();
    let mut game = game.after_a_kill("");
    game.go(Hand::Gamepad, "again");
    assert!(game.said("Round 2. Player 1 guesses Computer’s code.") && game.pegs(None) == "????");
    game.win();
    assert!(game.said(&format!("Player 1 leads, with 1 try against {tries}.")), "{:?}", game.lines);
    game.go(Hand::Gamepad, "again");
    assert_eq!(game.screen(), Screen::HideCode);
}

#[test]
fn every_device_corners_the_shifty_codemaker() {
    for seat @ (hand, ..) in SEATS {
        let mut game = Driver::seated(seat);
        game.go(hand, "together shifty start-shifty");
        while bounded(game.screen() == Screen::Playing) {
            let (left, state) = (game.state().position().count().finish(), game.state());
            let guess = state.position().hint().finish().unwrap().guess;
            game.guess(hand, &guess.to_string());
            assert_eq!(game.screen() == Screen::Won, left == 1);
        }
        assert!(game.hear(|it| it.go(hand, "review")).contains("You cracked it"));
    }
}

#[test]
fn the_shifty_codemaker_resumes_and_ends_with_a_code_that_fits() {
    let mut game = Driver::new("--shifty --level medium --seed 3");
    game.typing("1122 3344 ");
    let mut resumed = game.after_a_kill("");
    assert_eq!(resumed.state(), game.state());
    resumed.typing(&"1122 ".repeat(8));
    let code = resumed.state().revealed_code().unwrap();
    assert!(
        resumed.mentioned("Out of tries. The code was ")
            && resumed.state().clues().iter().all(|it| it.allows(code))
    );
}
