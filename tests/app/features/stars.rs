//! Stars, and what a result says.

use bevy::prelude::KeyCode;

use crate::driver::*;

#[test]
fn a_match_earns_one_for_the_win_one_without_help_and_one_for_accuracy() {
    for (keys, told) in [
        ("1123 2445 2526 ", "Stars: 3 of 3. No help. Accuracy "),
        ("1123 h2445 2526 ", "Stars: 2 of 3. With help. Accuracy "),
        ("1111 1111 2526 ", "Stars: 2 of 3. No help. Accuracy "),
        ("1111 h1111 2526 ", "Stars: 1 of 3."),
    ] {
        let mut game = Driver::new(MEDIUM_2526);
        let heard = game.hear_keys(keys);
        assert!(heard.contains(&format!("Cracked in 3 tries! {told}")), "{heard}");
        assert_eq!(heard.contains("its star takes 87"), keys.starts_with("1111"));
        let stars = told[7..8].parse().unwrap();
        assert!(game.sounds.iter().any(|sound| sound.cue == Cue::Stars(stars)));
        assert_eq!(game.hear_keys("r").matches("Stars: ").count(), 1);
    }
}

#[test]
fn the_sentence_is_true_of_the_match() {
    for (keys, sentence) in [
        ("2526 ", "You picked it out of 1296 possible codes."),
        ("2562 2256 6522 2526 ", "Try 1 already had every piece of the code."),
        (&format!("2562 2256 6522 {}2526 ", "1111 ".repeat(6)), "on the very last try."),
    ] {
        let heard = Driver::new(MEDIUM_2526).hear_keys(keys);
        assert!(heard.contains(sentence), "{heard}");
    }
}

#[test]
fn a_wrong_answer_costs_a_puzzle_its_third_star_even_after_a_restart() {
    let mut game = Driver::new("--puzzle 1");
    game.typing("123 <<<");
    game.go(Hand::Mouse, "leave");
    let heard = game.after_a_kill("--puzzle 1").hear(Driver::win);
    assert!(heard.contains("Solved! Stars: 2 of 3. No help. With a miss."), "{heard}");
}

#[test]
fn a_personal_best_is_told_only_when_one_is_beaten() {
    let mut game = Driver::new("--level easy");
    for (misses, is_best) in [(2, false), (2, false), (1, true), (1, false)] {
        (0..misses).for_each(|_| game.miss());
        assert_eq!(game.hear(Driver::win).contains("your fewest tries on Easy"), is_best);
        game.go(Hand::Mouse, "again");
    }
}

#[test]
fn a_loss_and_a_game_of_two_give_none() {
    let mut lost = Driver::new("--tries 1");
    lost.miss();
    let mut two = Driver::new("--players 2");
    two.hear_keys("1234  1234 ");
    assert!(two.said("Cracked in 1 try!") && !two.mentioned("Stars") && !lost.mentioned("Stars"));
}

#[test]
fn judging_a_try_does_not_hold_up_a_hint() {
    let [while_judging, afterwards] = [false, true].map(|is_judged| {
        let mut game = Driver::new("--level hard --seed 1");
        game.typing("11111 12345 ");
        game.pause();
        if is_judged {
            game.settle();
        }
        game.queue_key(KeyCode::KeyG, Key::Character("g".into()));
        let mut frames = 0;
        while bounded(!game.mentioned("Hint: Try")) {
            game.frames(1);
            frames += 1;
        }
        frames
    });
    assert!(afterwards > 2);
    assert_eq!(while_judging, afterwards);
}
