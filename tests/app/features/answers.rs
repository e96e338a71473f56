//! Answers that a person gives.

use code_breaker_core::{Answer, score};

use crate::driver::*;

fn true_answer(game: &Driver, code: &str) -> Answer {
    score(code.parse().unwrap(), game.row().parse().unwrap())
}

fn answer_by_hand(game: &mut Driver, hand: Hand, answer: Answer) {
    (0..answer.exact).for_each(|_| game.press(hand, "more-exact"));
    (0..answer.misplaced).for_each(|_| game.press(hand, "more-misplaced"));
    game.go(hand, "answer");
}

#[test]
fn every_device_answers_for_a_code_in_its_head() {
    for (seat @ (hand, ..), strength) in SEATS.into_iter().zip([
        "strength-master",
        "strength-careful",
        "strength-forgetful",
        "strength-careful",
    ]) {
        let mut game = Driver::seated(seat);
        game.go(hand, &format!("together {strength} start-in-head"));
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
    game.go(Hand::Keyboard, "together strength-master level-medium start-in-head");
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
    game.go(Hand::Keyboard, "change-try-1");
    game.hear_keys(&format!("{exact}{misplaced} "));
    while bounded(game.screen() == Screen::Playing) {
        let Answer { exact, misplaced } = true_answer(&game, &code.to_string());
        game.hear_keys(&format!("{exact}{misplaced} "));
    }
    assert_eq!(game.state().revealed_code(), Some(code));
}

#[test]
fn a_correction_that_is_called_off_leaves_the_next_answer_alone() {
    let mut game = Driver::new("");
    game.go(Hand::Keyboard, "together strength-master level-medium start-in-head");
    assert!(game.mentioned("Think of a code"));
    game.hear_keys("12 ");
    assert!(
        game.hear(|it| it.go(Hand::Mouse, "change-clues change-try-1"))
            .contains("1 in the right place, 2 in another")
    );
    game.go(Hand::Mouse, "back back more-misplaced answer");
    assert_eq!(game.state().clues()[1].answer, Answer { exact: 0, misplaced: 1 });
}
