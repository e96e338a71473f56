//! The computer as the guesser, and the shifty codemaker.

use code_breaker::testing::Screen;
use code_breaker_core::{Answer, score};

use crate::driver::{Driver, Hand, SEATS, bounded};

fn true_answer(game: &Driver, code: &str) -> Answer {
    score(code.parse().unwrap(), game.row().parse().unwrap())
}

fn answer_by_hand(game: &mut Driver, hand: Hand, answer: Answer) {
    (0..answer.exact).for_each(|_| game.press(hand, "More in the right place"));
    (0..answer.misplaced).for_each(|_| game.press(hand, "More in another position"));
    game.go(hand, "Answer");
}

#[test]
fn every_device_hides_a_code_and_watches_the_master_reason() {
    for seat @ (hand, ..) in SEATS {
        let mut game = Driver::seated(seat);
        game.go(hand, "Together,Master,Medium,Watch it guess");
        game.place(hand, "6654");
        game.go(hand, "Hide the code");
        assert!(game.mentioned("I play circle, circle, triangle, square."));
        game.go(hand, "Check guess");
        assert!(game.mentioned("so nothing scored."));
        let mut resumed = game.after_a_kill("");
        assert_eq!(resumed.state(), game.state());
        while bounded(resumed.screen() == Screen::Playing) {
            resumed.go(hand, "Check guess");
        }
        assert!(resumed.screen() == Screen::Lost && resumed.state().clues().len() <= 6);
    }
}

#[test]
fn every_device_answers_for_a_code_in_its_head() {
    for (seat @ (hand, ..), strength) in
        SEATS.into_iter().zip(["Master", "Careful", "Forgetful", "Careful"])
    {
        let mut game = Driver::seated(seat);
        game.go(hand, &format!("Together,{strength},Keep the code in your head"));
        while bounded(game.screen() == Screen::Playing) {
            let answer = true_answer(&game, "4162");
            answer_by_hand(&mut game, hand, answer);
        }
        game.frames(120);
        let expected = if game.screen() == Screen::Lost { "4162" } else { "????" };
        assert!(game.screen() == Screen::Lost || strength == "Forgetful");
        assert_eq!(game.pegs(None), expected);
    }
}

#[test]
fn conflicting_answers_are_named_and_one_can_be_corrected_after_a_restart() {
    let mut game = Driver::new("");
    game.go(Hand::Keyboard, "Together,Master,Medium,Keep the code in your head");
    assert!(game.hear_keys("31 ").contains("No guess can score that."));
    while bounded(!game.mentioned("No code fits your answers.")) {
        game.hear_keys("00 ");
    }
    assert!(game.mentioned("One of the clues for tries 1"), "{:?}", game.lines);

    let mut game = game.after_a_kill("");
    game.settle();
    let clues = game.state().clues().to_vec();
    let code = game
        .state()
        .rules()
        .codes()
        .find(|&code| clues[1..].iter().all(|it| it.allows(code)))
        .unwrap();
    let Answer { exact, misplaced } = score(code, clues[0].guess);
    game.go(Hand::Keyboard, "Change try 1");
    game.hear_keys(&format!("{exact}{misplaced} "));
    while bounded(game.screen() == Screen::Playing) {
        let Answer { exact, misplaced } = true_answer(&game, &code.to_string());
        game.hear_keys(&format!("{exact}{misplaced} "));
    }
    assert_eq!(game.state().revealed_code(), Some(code));
}

#[test]
fn the_computer_takes_the_second_seat() {
    let mut game = Driver::new("");
    game.go(Hand::Gamepad, "Together,Master,Take turns");
    game.hear_keys("6354 ");
    while bounded(game.screen() == Screen::Playing) {
        game.go(Hand::Gamepad, "Check guess");
    }
    let tries = game.state().clues().len();
    let mut game = game.after_a_kill("");
    game.go(Hand::Gamepad, "Next round");
    assert!(game.said("Round 2. Player 1 guesses Computer’s code.") && game.pegs(None) == "????");
    game.win();
    assert!(game.said(&format!("Player 1 leads, with 1 try against {tries}.")), "{:?}", game.lines);
    game.go(Hand::Gamepad, "Next round");
    assert_eq!(game.screen(), Screen::HideCode);
}

#[test]
fn every_device_corners_the_shifty_codemaker() {
    for seat @ (hand, ..) in SEATS {
        let mut game = Driver::seated(seat);
        game.go(hand, "Together,Shifty codemaker,Play");
        while bounded(game.screen() == Screen::Playing) {
            let (left, state) = (game.state().position().count().finish(), game.state());
            let guess = state.position().hint().finish().unwrap().guess;
            game.guess(hand, &guess.to_string());
            assert_eq!(game.screen() == Screen::Won, left == 1);
        }
        assert!(game.hear(|it| it.go(hand, "Review")).contains("You cracked it"));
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

#[test]
fn a_correction_that_is_called_off_leaves_the_next_answer_alone() {
    let mut game = Driver::new("");
    game.go(Hand::Keyboard, "Together,Master,Medium,Keep the code in your head");
    assert!(game.mentioned("Think of a code"));
    game.hear_keys("12 ");
    assert!(
        game.hear(|it| it.go(Hand::Mouse, "Change clues,1"))
            .contains("1 in the right place, 2 in another")
    );
    game.go(Hand::Mouse, "Back,Back,More in another position,Answer");
    assert_eq!(game.state().clues()[1].answer, Answer { exact: 0, misplaced: 1 });
}
