use crate::driver::*;

#[test]
fn roles_swap_and_the_lead_comes_after_each_pair() {
    let mut game = Driver::new("--players 2 --level medium");
    assert_eq!(game.screen(), Screen::HideCode);
    game.typing("1214  1111 1214 ");
    assert!(game.said("The code is hidden. Hand over the device."));
    assert!(game.said("Round 1: Player 2 took 2 tries.") && !game.mentioned("leads"));
    game.typing(&format!("| 6666  {}", "1234 ".repeat(10)));
    assert!(game.mentioned("Round 2. Player 2 builds"));
    assert!(game.said("Round 2: the code held, so Player 1 counts 11 tries."));
    assert!(game.said("Player 2 leads, with 2 tries against 11."));
}

#[test]
fn named_players_play_one_pair_to_a_winner_on_every_device() {
    for seat @ (hand, ..) in SEATS {
        let mut game = Driver::seated(seat);
        game.go(hand, "together two-players name-1 key-a key-l done name-2 key-b key-o done level-medium start-duo");
        game.typing("|1214  1111 1214 ");
        assert!(game.said("Round 1 of 2: Bo took 2 tries."), "{:?}", game.lines);
        game.go(hand, "again");
        let mut game = game.after_a_kill("");
        game.typing("|6666  6666 ");
        assert!(game.said("Al wins, with 1 try against 2."));
        assert!(game.hear(|it| it.go(hand, "again")).contains("Al wins!"));
        assert!(game.hear(|it| it.go(hand, "again")).contains("Round 1 of 2. Al builds"));
    }
}

#[test]
fn three_pairs_end_after_six_rounds_and_no_end_never_does() {
    for (length, last) in [("three-pairs", "Who wins?"), ("no-end", "Next round")] {
        let mut game = Driver::new("");
        game.go(Hand::Keyboard, &format!("together two-players {length} start-duo"));
        for round in 1..=6 {
            game.typing("|1234  1234 |");
            assert_eq!(game.control("again").label, if round < 6 { "Next round" } else { last });
            game.go(Hand::Keyboard, "again");
        }
        assert_eq!(game.said("It is a tie!"), length == "three-pairs");
    }
}

#[test]
fn the_code_must_obey_the_level() {
    let mut game = Driver::new("--players 2 --level easy");
    game.typing("1231 ");
    assert_eq!(game.last_line(), "On Easy, the code cannot use a piece twice.");
    game.typing("<4 ");
    assert!(game.offers("Start guessing"));
}

#[test]
fn nothing_gives_the_code_away_on_any_device() {
    for hand in HANDS {
        let hide = |code: &str| {
            let mut game = Driver::new("--players 2 --level hard");
            game.place(hand, code);
            game.press(hand, "slot-2");
            game.press(hand, "check");
            assert!(NAMES.iter().all(|name| !game.mentioned(name)), "{:?}", game.lines);
            game.press(hand, "check");
            (
                game.pegs(None),
                game.state().draft().clone(),
                game.focus().map(String::from),
                game.sounds,
            )
        };
        let seen = hide("12345");
        assert_eq!(seen, hide("88776"), "{hand:?}");
        assert_eq!(seen.0, "?????");
    }
}

#[test]
fn a_half_built_code_resumes_face_down() {
    let mut game = Driver::new("--players 2 --level hard");
    game.typing("873");
    assert_eq!(game.pegs(None), "873");
    let mut resumed = game.after_a_kill("");
    assert_eq!((resumed.row(), resumed.pegs(None)), ("873__".into(), "???".into()));
    assert!(NAMES.iter().all(|name| !resumed.mentioned(name)));
    game.press(Hand::Mouse, "leave");
    game.press(Hand::Mouse, "play");
    assert_eq!(game.pegs(None), "???");
}

#[test]
fn the_save_never_holds_the_code_in_readable_form() {
    let mut game = Driver::new("--players 2 --level hard");
    game.typing("87365  ");
    let file = std::fs::read(game.folder.join("bevy_pkv.redb")).unwrap();
    let text = String::from_utf8_lossy(&file);
    // The id is random digits, which now and then spell a code.
    let records: Vec<&str> =
        text.split("recency:").skip(1).map(|rest| rest.split("notes").next().unwrap()).collect();
    assert!(!records.is_empty());
    assert!(records.iter().all(|record| !record.contains("873")
        && !record.contains("8,7")
        && !record.contains("moon")));
}

#[test]
fn a_kill_at_any_step_of_two_rounds_loses_nothing() {
    let mut game = Driver::new("--players 2 --level easy");
    for key in "1234  5612 1234 | 43".chars() {
        game.typing(&key.to_string());
        assert_eq!(game.after_a_kill("").state(), game.state());
    }
    let mut resumed = game.after_a_kill("");
    resumed.typing("21  4321 ");
    assert!(resumed.said("Player 1 leads, with 1 try against 2."));
}

#[test]
fn a_peg_that_is_still_leaving_does_not_show_to_a_quick_guesser() {
    let mut game = Driver::new("--players 2");
    game.typing("1234");
    game.frames(30);
    game.typing("<");
    game.typing("4  ");
    assert_eq!((game.screen(), game.pegs(None).replace('?', "")), (Screen::Playing, String::new()));
}
