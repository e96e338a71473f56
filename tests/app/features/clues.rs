//! Rows and answers that the player brings.

mod pasting;
mod twisted;

use code_breaker_core::{Notes, Phase, score};

use crate::driver::*;

const RIDDLE: &str = "--board 3x10 --clues 682=1,0 614=0,1 206=0,2 738=0,0 780=0,1";

fn press_times(game: &mut Driver, hand: Hand, id: &str, times: u8) {
    (0..times).for_each(|_| game.go(hand, id));
}

fn enter(game: &mut Driver, hand: Hand, row: &str) {
    game.place(hand, row);
    game.go(hand, "check");
}

fn hints_until_the_code(game: &mut Driver) -> String {
    let mut heard = String::new();
    while bounded(!heard.contains("The code must be")) {
        heard += &game.hear_keys("h");
    }
    heard
}

#[test]
fn the_riddle_is_explained_all_the_way() {
    let mut game = Driver::new(&format!("{RIDDLE} --digits"));
    assert!(game.said("Try 1 of 10: 6, 8, 2. 1 in the right place, 0 in another position."));
    assert!(game.said("Possible codes: 1.") && !game.settings().count_codes);
    let heard = hints_until_the_code(&mut game);
    assert!(heard.contains("The code must be 0, 4, 2."), "{heard}");
    assert!(!heard.contains("nothing more is certain") && !game.mentioned("flower"), "{heard}");

    let heard = hints_until_the_code(&mut Driver::new(RIDDLE));
    assert!(heard.contains("The code must be flower, star, triangle."), "{heard}");
}

#[test]
fn every_device_enters_the_riddle_and_opens_its_lock() {
    for seat @ (hand, ..) in SEATS {
        let mut game = Driver::seated(seat);
        game.go(hand, "more clues style-digits");
        press_times(&mut game, hand, "less-positions", 1);
        press_times(&mut game, hand, "more-pieces", 4);
        game.go(hand, "start-clues");
        for row in ["682", "614", "206", "738", "780"] {
            let answer = score("042".parse().unwrap(), row.parse().unwrap());
            enter(&mut game, hand, row);
            press_times(&mut game, hand, "more-exact", answer.exact);
            press_times(&mut game, hand, "more-misplaced", answer.misplaced);
            game.go(hand, "answer");
        }
        assert!(game.said("Possible codes: 1."));
        assert_eq!(game.after_a_kill("").shown(), game.shown());
        enter(&mut game, hand, "042");
        game.go(hand, "answer");
        assert_eq!(game.screen(), Screen::Won);
        assert!(game.hear(|it| it.go(hand, "HOME play")).contains("circle"));
    }
}

#[test]
fn a_conflict_names_its_rows_and_ends_with_a_correction_or_a_row_taken_back() {
    let mut game = Driver::new("--level medium --clues 1111=1,0 2345=1,1 1111=2,0");
    game.settle();
    assert!(game.said("Tries 1 and 3 cannot both be right."), "{:?}", game.lines);
    assert!(!game.offers("Change try 2"));
    let mut other = game.after_a_kill("");
    other.settle();
    other.go(Hand::Keyboard, "change-try-3");
    assert!(other.hear_keys("10 ").contains("Possible codes: "));
    assert_eq!(other.state().phase(), Phase::Guessing);

    assert!(game.hear(|it| it.go(Hand::Touch, "change-try-1 take-back")).contains("taken back"));
    assert_eq!((game.state().clues().len(), game.row()), (2, "1111".into()));
    game.frames(60);
    assert_eq!([0, 1].map(|row| game.pegs(Some(row))), ["2345", "1111"]);
}

#[test]
fn what_followed_from_an_answer_goes_when_it_changes() {
    let mut game = Driver::new(RIDDLE);
    hints_until_the_code(&mut game);
    game.typing("|");
    game.go(Hand::Mouse, "mark-4-1 notes suppose close-card");
    let change = |game: &mut Driver, keys| {
        game.go(Hand::Mouse, "menu change-clues change-try-4");
        game.hear_keys(keys);
        game.after_a_kill("").shown().unwrap().clone()
    };
    let unchanged = change(&mut game, "00 ");
    assert!(unchanged.notes != Notes::default() && !unchanged.proved.is_empty());
    let changed = change(&mut game, "01 ");
    assert!(!changed.has_notes() && changed.bookmark.is_none());
}

#[test]
fn the_board_grows_until_it_holds_nineteen_clues() {
    let mut game = Driver::new("--level medium --tries 2 --clues 1122=1,0");
    for _ in 1..19 {
        game.hear_keys("1122 10 ");
    }
    assert_eq!((game.state().clues().len(), game.screen()), (19, Screen::Playing));
    assert!(game.hear_keys("1344 00 ").contains("There is room for 19 clues."));
    game.hear_keys("40 ");
    assert_eq!(game.screen(), Screen::Won);
}

#[test]
fn the_same_link_resumes_and_another_asks_first() {
    let mut game = Driver::new(RIDDLE);
    game.typing("04");
    assert_eq!(game.after_a_kill(RIDDLE).row(), game.row());
    assert!(game.after_a_kill("--clues 1122=0,0").mentioned("The 5 clues that you entered"));
}
