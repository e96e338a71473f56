//! The home screen.

use bevy::math::Vec2;

use crate::driver::*;

/// Each control's id and place.
fn controls(game: &Driver) -> Vec<(String, Vec2)> {
    let list = game.app.world().resource::<Controls>().list();
    list.iter().map(|it| (it.id.to_string(), Vec2::new(it.rect.left(), it.rect.top()))).collect()
}

#[test]
fn its_controls_never_move_and_its_cards_tell_what_is_waiting() {
    for seat @ (hand, ..) in SEATS {
        let mut game = Driver::seated(seat);
        let fresh = controls(&game);
        assert!(
            fresh.len() <= 12
                && ["play", "today", "journey", "together"]
                    .iter()
                    .all(|id| fresh.iter().any(|it| it.0 == *id))
        );
        game.go(hand, "Today,Today’s code");
        game.win();
        game.go(hand, "Home,Journey,Nothing scored,Lock 1 of 10,Close");
        game.win();
        game.go(hand, "Home,Together,Shifty codemaker,Play");
        game.typing("1234 ");
        game.go(hand, "Home");
        assert_eq!(controls(&game), fresh);
        for (card, spoken) in [
            ("Continue", "Continue, Shifty codemaker, try 2 of 10."),
            ("Today", "Today, 1 day in a row."),
            ("Journey", "Journey, Vault 1, lock\u{a0}2."),
            ("Together", "Together, Shifty codemaker, try 2 of 10."),
        ] {
            assert_eq!(&*game.control(card).spoken, spoken);
        }
    }
}

#[test]
fn every_mode_is_within_three_presses_and_leads_back_to_its_page() {
    for way in [
        "Play",
        "Hard,Custom board,Play",
        "Today,Today’s code",
        "Journey,Learn to play",
        "Today,Today’s puzzle",
        "Journey,Nothing scored,1",
        "Journey,Path,Puzzle 1",
        "Journey,Endless,Tricky",
        "Journey,Practise,Suppose",
        "Hard,Bring your own clues,Enter clues",
        "Together,Two players,Start",
        "Together,Challenge a friend,Build a code",
        "Together,Forgetful,Watch it guess",
        "Together,Careful,Keep the code in your head",
        "Together,Master,Take turns",
        "Together,Shifty codemaker,Play",
    ] {
        let mut game = Driver::new("");
        game.go(Hand::Mouse, way);
        assert_ne!(game.screen(), Screen::Menu, "{way}");
        game.go(Hand::Mouse, "Leave game");
        assert!(game.offers(way.rsplit(',').next().unwrap()), "{way}");
    }
}

#[test]
fn copy_and_fill_appear_only_when_they_can_do_something() {
    let mut game = Driver::new("--level medium --seed 7");
    for (keys, tools) in
        [("", [false, false]), ("1", [false, true]), ("234", [false, false]), (" ", [true, false])]
    {
        game.typing(keys);
        assert_eq!([game.offers("Copy"), game.offers("Fill")], tools, "after {keys:?}");
    }
}
