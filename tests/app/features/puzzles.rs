//! Puzzles on screen and on paper.

mod mistakes;
mod rated;

use crate::driver::*;

#[test]
fn every_device_solves_a_numbered_puzzle_and_goes_on_unrated() {
    for (hand, width, height) in SEATS {
        let mut game = Driver::new("--puzzle 1");
        game.resize(width, height, 1);
        game.guess(hand, &game.secret());
        assert!(game.said("Solved!") && !game.offers("Review") && !game.mentioned("Rating"));
        game.go(hand, "again");
        assert_eq!(game.query(), "puzzle=2");
        assert_eq!(game.after_a_kill("").state(), game.state());
    }
    assert!(Driver::new("--level hard --grade 4").mentioned("Fiendish puzzle. Hard: 5 slots"));
}

#[test]
fn the_stream_follows_the_last_numbered_puzzle_and_leaves_an_unfinished_one_alone() {
    let mut game = Driver::new("--puzzle 60");
    game.win();
    assert!(game.hear(|it| it.go(Hand::Mouse, "again")).contains("Rated puzzle."));
    let mut game = game.after_a_kill("--puzzle 9");
    game.hear_keys("n1n");
    let puzzle = game.shown().unwrap().clone();
    game.go(Hand::Mouse, "leave puzzles choose-puzzles technique-5 choose-puzzles continue-puzzle");
    assert_eq!((game.state(), game.shown().unwrap().notes), (&puzzle.state, puzzle.notes));
}

#[test]
fn a_seed_gives_the_puzzle_of_the_terminal_and_a_wrong_answer_names_its_row() {
    let mut game = Driver::new("--level medium --grade 1 --seed 0 --count");
    assert_eq!([0, 1, 2].map(|row| game.pegs(Some(row))), ["2344", "1252", "6553"]);
    assert!(!game.mentioned("Possible codes"));
    assert!(game.hear_keys("6666 ").ends_with(
        "Not yet. This cannot be the code. Try 2 would have got 0 in another position, not 1 in another position."
    ));
    assert_eq!((game.screen(), game.row().as_str()), (Screen::Playing, "6666"));
}

#[test]
fn next_puzzle_follows_the_seeds_as_a_printed_sheet_does() {
    let mut game = Driver::new("--level medium --grade 2 --seed 40");
    game.win();
    game.go(Hand::Touch, "again");
    assert_eq!(game.state(), Driver::new("--level medium --grade 2 --seed 41").state());
}

#[test]
fn an_answer_on_easy_cannot_repeat_a_piece() {
    let mut game = Driver::new("--level easy --grade 2 --seed 3");
    assert!(game.hear_keys("1f ").ends_with("the code cannot use a piece twice."));
}

#[test]
fn a_suggestion_gives_one_slot_at_a_time() {
    let mut game = Driver::new("--level medium --grade 3 --seed 5");
    for filled in 1..=4 {
        assert!(game.hear_keys("g").ends_with(&format!(" goes in slot {filled}.")));
        game.hear_keys("g");
        assert_eq!(game.row().replace('_', ""), game.secret()[..filled]);
    }
    game.typing(" ");
    game.go(Hand::Mouse, "share");
    assert!(game.copied[0].contains("Solved, with help"));
}
