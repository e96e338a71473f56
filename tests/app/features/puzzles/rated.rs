//! The rated stream.

use bevy::input::touch::TouchPhase;
use code_breaker_core::Twist;

use crate::{
    driver::*,
    features::transfer::{export, import},
};

fn rating(game: &Driver) -> u16 {
    game.app.world().resource::<History>().rating().points()
}

/// The figure in the line that the puzzle on screen begins with.
fn difficulty(game: &mut Driver) -> u16 {
    let heard = game.hear_keys("r");
    let (_, rest) = heard.split_once("Difficulty ").expect(&heard);
    rest.split_once('.').unwrap().0.parse().unwrap()
}

fn answer_wrongly(game: &mut Driver) {
    let mut codes = game.state().rules().codes().map(|it| it.to_string());
    let wrong = codes.find(|it| *it != game.secret()).unwrap();
    assert!(game.hear_keys(&format!("{wrong} ")).contains("Not yet."));
    game.typing(&"<".repeat(wrong.len()));
}

#[test]
fn every_device_is_one_press_from_a_puzzle_and_hears_its_rating_rise() {
    for seat @ (hand, ..) in SEATS {
        let mut game = Driver::seated(seat);
        assert!(game.hear(|it| it.go(hand, "puzzles")).contains("Rated puzzle. Difficulty "));
        let (first, before) = (game.state().shown().clone(), rating(&game));
        game.guess(hand, &game.secret());
        let after = rating(&game);
        assert!(game.said(&format!("Up by {}.", after - before)), "{:?}", game.lines);
        assert!(game.said(&format!("Rating: {after}.")));
        let page = game.hear(|it| it.go(hand, "choose-puzzles"));
        assert!(page.contains(&format!("From the oldest: {before}, {after}.")), "{page}");
        game.go(hand, "back again");
        assert_ne!(*game.state().shown(), first);
        game.go(hand, "leave");
        assert_eq!(game.control("puzzles").spoken.english(), format!("Puzzles, rating {after}."));
    }
}

#[test]
fn a_hint_a_suggestion_a_wrong_answer_or_giving_up_is_one_miss_at_once() {
    let misses: [fn(&mut Driver); 4] = [
        |it| it.go(Hand::Mouse, "hint close-card"),
        |it| _ = it.hear_keys("g"),
        answer_wrongly,
        |it| it.go(Hand::Mouse, "menu give-up give-up"),
    ];
    for miss in misses {
        let mut game = Driver::new("--rated");
        let before = rating(&game);
        miss(&mut game);
        let after = rating(&game);
        assert!(after < before);
        if !game.state().is_over() {
            game = game.after_a_kill("--rated");
            assert!(game.mentioned("This one counts as a miss."));
            answer_wrongly(&mut game);
            game.win();
        }
        assert!(game.said(&format!("Rating: {after}.")), "{:?}", game.lines);
    }
}

#[test]
fn leaving_a_kill_another_day_and_another_wish_all_lead_back_to_the_same_puzzle() {
    let mut game = Driver::new("--rated");
    game.win();
    game.go(Hand::Mouse, "again");
    let (dealt, points) = (game.state().clone(), rating(&game));
    for way in [
        "leave puzzles",
        "leave play leave puzzles",
        "choose-puzzles my-level",
        "choose-puzzles easier choose-puzzles twist-total menu choose-puzzles my-level",
    ] {
        game.go(Hand::Mouse, way);
        assert_eq!(*game.state(), dealt, "{way}");
    }
    game.set_date("2027-03-01");
    let game = game.after_a_kill("--rated");
    assert_eq!((game.state(), rating(&game)), (&dealt, points));
}

#[test]
fn another_wish_asks_before_notes_go() {
    let mut game = Driver::new("--rated");
    game.hear_keys("n1n");
    let dealt = game.state().clone();
    let heard = game.hear(|it| it.go(Hand::Touch, "choose-puzzles harder"));
    assert!(heard.contains("The puzzle will wait for you."), "{heard}");
    game.go(Hand::Touch, "replace choose-puzzles my-level");
    assert_eq!(*game.state(), dealt);
}

#[test]
fn every_device_asks_for_easier_harder_or_a_twist_and_the_wish_holds() {
    for seat @ (hand, ..) in SEATS {
        let mut game = Driver::seated(seat);
        game.go(hand, "puzzles choose-puzzles easier");
        let easier = difficulty(&mut game);
        game.go(hand, "choose-puzzles harder");
        assert!(easier + 100 <= rating(&game) && rating(&game) + 100 <= difficulty(&mut game));
        game.go(hand, "choose-puzzles twist-covered");
        for way in ["again", "HOME puzzles"] {
            game.win();
            game.go(hand, way);
            assert_eq!(game.state().shown().twists(), [Twist::Covered]);
        }
        game.go(hand, "choose-puzzles");
        assert_eq!(game.control("twist-covered").state, Some(true));
    }
}

#[test]
fn each_twist_joins_alone_with_its_rule_on_the_way_from_three_slots_to_five() {
    let (mut game, mut met) = (Driver::new("--rated"), Vec::new());
    assert_eq!(game.state().rules().positions(), 3);
    for _ in 0..14 {
        game.win();
        let heard = game.hear(|it| it.go(Hand::Keyboard, "again"));
        let twists = game.state().shown().twists();
        let is_new = twists.iter().any(|it| !met.contains(it));
        assert_eq!(heard.contains("New twist: "), is_new, "{heard}");
        if is_new {
            let rules = ["Rust hides", "A total counts", "A covered piece", "Exactly one clue"];
            assert!(twists.len() == 1 && heard.contains(rules[met.len()]), "{heard}");
            met.extend(twists);
        }
    }
    assert_eq!((&met[..], game.state().rules().positions()), (&Twist::ALL[..], 5));
    assert!(game.state().shown().twists().len() > 1);
}

#[test]
fn an_import_brings_the_rating_once_and_keeps_the_puzzle_that_was_dealt_here() {
    let mut game = Driver::new("--rated");
    game.win();
    game.go(Hand::Mouse, "again");
    let (file, points) = (export(&game), rating(&game));
    let mut other = Driver::new("");
    other.go(Hand::Mouse, "play leave puzzles");
    let dealt = other.state().clone();
    assert_ne!(dealt, *game.state());
    let preview = import(&mut other, &file);
    assert!(preview.contains(&format!("Your rating goes from 900 to {points}.")), "{preview}");
    assert!(!import(&mut other, &file).contains("Your rating goes"));
    let other = other.after_a_kill("--rated");
    assert_eq!((other.state(), rating(&other)), (&dealt, points));
}

#[test]
fn a_shared_puzzle_has_the_same_rows_and_not_the_answer() {
    let mut game = Driver::new("");
    game.go(Hand::Mouse, "puzzles choose-puzzles twist-liar");
    let rows = game.state().shown().clone();
    game.win();
    game.go(Hand::Mouse, "menu share");
    let flags = game.query().replace("clues=", "--clues=").replace("&board=", " --board=");
    assert!(game.last_copied().ends_with(&game.query()));
    assert_eq!(*Driver::new(&flags).state().shown(), rows);
}

#[test]
fn a_double_tap_deals_one_puzzle_and_costs_nothing() {
    let mut game = Driver::seated(SEATS[2]);
    for id in ["puzzles", "again"] {
        game.pause();
        let (at, before) = (game.place_of(id), rating(&game));
        for phase in [TouchPhase::Started, TouchPhase::Ended].repeat(2) {
            game.finger(1, phase, at);
        }
        game.settle();
        assert!(game.shown().unwrap().is_untouched() && rating(&game) == before);
        game.win();
    }
    assert_eq!(game.app.world().resource::<History>().rating().count(), 2);
}
