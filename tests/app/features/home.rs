//! The home screen.

use bevy::math::Vec2;

use crate::driver::*;

/// Each control's id and place.
fn controls(game: &Driver) -> Vec<(String, Vec2)> {
    let list = game.controls().list();
    list.iter().map(|it| (it.id.to_string(), Vec2::new(it.rect.left(), it.rect.top()))).collect()
}

#[test]
fn its_controls_never_move_and_its_cards_tell_what_is_waiting() {
    for seat @ (hand, ..) in SEATS {
        let mut game = Driver::seated(seat);
        let fresh = controls(&game);
        // The player's chip will be the fourteenth.
        let ids = "play level-easy level-medium level-hard more today journey puzzles together \
            language help settings statistics quit";
        assert_eq!(game.ids().join(" "), ids);
        game.go(hand, "today start-daily");
        game.win();
        game.go(hand, "HOME journey vault-1 start-lock close-card");
        game.win();
        game.go(hand, "HOME together shifty start-shifty");
        game.typing("1234 ");
        game.go(hand, "HOME");
        assert_eq!(controls(&game), fresh);
        for (card, spoken) in [
            ("play", "Continue, Shifty codemaker, try 2 of 10."),
            ("today", "Today, 1 day in a row."),
            ("journey", "Journey, Vault 1, lock\u{a0}2."),
            ("together", "Together, Shifty codemaker, try 2 of 10."),
        ] {
            assert_eq!(&*game.control(card).spoken, spoken);
        }
    }
}

#[test]
fn every_mode_is_within_three_presses_and_leads_back_to_its_page() {
    for way in [
        "play",
        "more custom start-custom",
        "today start-daily",
        "journey start-guide",
        "today start-heist",
        "journey vault-1 lock-1",
        "puzzles",
        "more clues start-clues",
        "more start-solo",
        "more bulls-and-cows",
        "together two-players start-duo",
        "together challenges start-invite",
        "together strength-forgetful start-watch",
        "together strength-careful start-in-head",
        "together strength-master start-versus",
        "together shifty start-shifty",
    ] {
        let mut game = Driver::new("");
        let (to_page, start) = way.rsplit_once(' ').unwrap_or(("", way));
        game.go(Hand::Mouse, to_page);
        // Play and Continue share an id.
        let label = game.control(start).label.clone();
        game.go(Hand::Mouse, start);
        assert_ne!(game.screen(), Screen::Menu, "{way}");
        game.go(Hand::Mouse, "leave");
        assert_eq!(game.control(start).label, label, "{way}");
    }
}

#[test]
fn a_level_is_only_chosen_and_play_then_starts_it() {
    for seat @ (hand, ..) in SEATS {
        let mut game = Driver::seated(seat);
        let before = controls(&game);
        let heard = game.hear(|it| it.go(hand, "level-hard"));
        assert!(heard.contains("Hard: 5 slots, 8 pieces, repeats."), "{heard}");
        assert_eq!((controls(&game), game.control("level-hard").state), (before, Some(true)));
        game.go(hand, "play");
        assert_eq!(game.row(), "_____");
    }
}

#[test]
fn more_has_the_other_boards_and_a_new_game_while_play_continues() {
    let mut game = Driver::new(MEDIUM_2526);
    game.miss();
    game.go(Hand::Touch, "leave level-easy more");
    for id in ["continue-solo", "start-solo", "coach", "custom", "bulls-and-cows", "clues", "print"]
    {
        assert!(game.has(id), "{id}");
    }
    game.go(Hand::Touch, "start-solo replace");
    assert!(!game.state().rules().repeats() && game.state().clues().is_empty());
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
