//! Puzzles and boards on paper.

use std::fs;

use code_breaker_core::Grade;
use code_breaker_messages::t;
use code_breaker_reasons::Wording;

use crate::driver::*;

#[test]
fn every_device_saves_both_sheets_and_never_over_an_earlier_one() {
    for seat @ (hand, ..) in SEATS {
        let mut game = Driver::seated(seat);
        game.go(hand, "more print grade-2 print-puzzles paper-letter print-puzzles print-boards");
        for (name, width) in [("puzzles", "595"), ("puzzles-2", "612"), ("boards", "612")] {
            let path = game.folder.join(format!("code-breaker-{name}.pdf"));
            assert!(game.said(&format!("Saved as {}", path.display())), "{:?}", game.lines);
            let pdf = String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
            assert!(pdf.starts_with("%PDF-") && pdf.contains(&format!("/MediaBox [0 0 {width}")));
        }
    }
}

#[test]
fn a_sheet_that_cannot_be_saved_says_why() {
    let file = empty_folder().join("file");
    fs::write(&file, "").unwrap();
    let mut game = Driver::in_folder(&file, "");
    game.go(Hand::Mouse, "more print print-boards");
    assert!(game.mentioned("The file could not be saved: "));
}

/// Digits have a gender of their own in Spanish, which once got into a sheet of symbols.
#[test]
fn a_sheet_is_the_same_whatever_match_is_on_screen() {
    let sheet = |flags: &str| {
        let mut page = Driver::new("");
        page.go(Hand::Mouse, "more print");
        let mut game = Driver::new(&format!("--lang es {flags}"));
        (game.settings_mut().level, game.settings_mut().grade) = (Level::Hard, Grade::ALL[3]);
        game.app.insert_resource(Random::seeded(1));
        game.app.world_mut().write_message(page.control("print-puzzles").action);
        game.settle();
        fs::read(game.folder.join("code-breaker-puzzles.pdf")).unwrap()
    };
    assert!(sheet("") == sheet("--board 4x10-distinct --digits --clues 1234=1,0"));

    let another_star = |wording: Wording| {
        let star = wording.peg('4'.try_into().unwrap());
        t!("another-piece", peg = star).split(' ').next().map(str::to_owned)
    };
    assert_eq!(
        [Wording::SYMBOLS, Wording::DIGITS].map(another_star).map(Option::unwrap),
        ["otra", "otro"]
    );
}

#[test]
fn every_device_saves_a_sheet_of_twisted_puzzles() {
    let kinds = ["Rusted", "Covered", "Liar", "Mixed"];
    for (seat @ (hand, ..), kind) in SEATS.into_iter().zip(kinds) {
        let mut game = Driver::seated(seat);
        game.go(hand, &format!("more print print-twists print-{}", kind.to_lowercase()));
        let pdf = fs::read(game.folder.join("code-breaker-puzzles.pdf")).unwrap();
        assert!(String::from_utf8_lossy(&pdf).contains(&format!(", {kind})")), "its title");
    }
}
