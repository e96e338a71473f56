use crate::driver::*;

/// Hides 2526 on Medium, in every release.
const GOLDEN: &str = "72RS-PT14-74BH";

#[test]
fn every_device_sends_a_challenge_and_types_one_in() {
    for seat @ (hand, ..) in SEATS {
        let mut sender = Driver::seated(seat);
        sender.decline_a_name();
        sender.go(hand, "together challenges level-hard start-invite");
        sender.lines.clear();
        sender.place(hand, "88172");
        sender.go(hand, "check back");
        sender.frames(30);
        assert!(!sender.mentioned("moon") && sender.pegs(None) == "?????");
        let text = sender.copied[0].lines().nth(1).unwrap();

        let mut friend = Driver::seated(seat);
        friend.go(hand, "together challenges keypad key-7 erase");
        let keys = text.replace('-', "").to_lowercase();
        keys.chars().for_each(|key| friend.press(hand, &format!("key-{key}")));
        friend.go(hand, "open-challenge");
        friend.guess(hand, "88172");
        assert!(friend.said("Cracked in 1 try!"));
        friend.go(hand, "again");
        assert_eq!((friend.screen(), friend.row().as_str()), (Screen::HideCode, "_____"));
    }
}

#[test]
fn a_challenge_opens_as_an_argument_typed_or_pasted_from_a_chat() {
    for flags in [
        GOLDEN,
        "72rs pt14 74bh.",
        "--challenge https://example.org/play/?challenge=72RS-PT14-74BH",
    ] {
        assert_eq!(Driver::new(flags).secret(), "2526");
    }
    let mut game = Driver::new("");
    game.go(Hand::Keyboard, "together challenges keypad");
    game.hear_keys("72rs-pt14-74bj<h ");
    game.hear_keys("1122 ");

    // The same challenge again goes on with it.
    game.go(Hand::Keyboard, "leave");
    game.tell(PlatformReply::Pasted(Some(
        "Can you crack my code in Code Breaker?\n72rs-\npt14-74bh!!".into(),
    )));
    assert_eq!((game.secret().as_str(), game.state().clues().len()), ("2526", 1));
    assert_eq!(game.after_a_kill("").state(), game.state());
}

#[test]
fn a_typo_or_an_impossible_board_is_reported_and_opens_nothing() {
    let mut game = Driver::new("");
    for (text, cause) in [
        (Some("72RS-PT14-74BJ"), "has a typo"),
        (Some("72S7-PT14-PYWS"), "1 to 20 tries, not 21"),
        (Some("7ARS-PT14-ER78"), "newer version"),
        (Some(" \n"), "no challenge here"),
        (None, "Nothing could be pasted"),
    ] {
        assert!(
            game.hear(|it| it.tell(PlatformReply::Pasted(text.map(String::from)))).contains(cause),
            "{cause}"
        );
        assert_eq!(game.screen(), Screen::Menu);
    }
}

#[test]
fn a_custom_board_travels_with_its_challenge() {
    let mut sender = Driver::new("");
    sender.go(Hand::Keyboard, "more custom less-positions less-tries strict start-invite");
    sender.decline_a_name();
    sender.hear_keys("661 ");
    let mut again = sender.after_a_kill("");
    again.paste(&sender.last_copied());
    again.go(Hand::Keyboard, "play-here");
    let state = again.state();
    assert_eq!(
        (again.secret().as_str(), state.rules().tries(), state.is_strict()),
        ("661", 9, true)
    );
}

#[test]
fn in_a_match_a_pasted_challenge_opens_and_anything_else_is_ignored() {
    let mut game = Driver::new("--level hard");
    game.miss();
    assert_eq!(game.hear(|it| it.tell(PlatformReply::Pasted(Some("milk, eggs".into())))), "");
    game.tell(PlatformReply::Pasted(Some(GOLDEN.into())));
    assert_eq!(game.secret(), "2526");
    game.go(Hand::Mouse, "HOME level-easy more start-solo keep-playing");
    assert_eq!(game.state().clues().len(), 1);
}
