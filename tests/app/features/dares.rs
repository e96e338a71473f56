//! Dares and replies between games with separate saves.

mod challenges;
mod primer;
mod twisted;

use code_breaker_links::{DareLink, Name};

use crate::{
    driver::*,
    features::transfer::{export, import},
};

pub const KEYS: Hand = Hand::Keyboard;

fn called(name: &str, flags: &str) -> Driver {
    let mut game = Driver::new(flags);
    game.settings_mut().name = Name::new(name);
    game
}

fn play(game: &mut Driver, rows: &str) {
    game.hear_keys(&format!("|{rows} "));
    game.pause();
}

fn send(game: &mut Driver, ids: &str) -> String {
    game.go(KEYS, ids);
    let text = game.last_copied();
    game.tell(PlatformReply::Copied(true));
    game.go(KEYS, "back");
    text
}

/// Ana, who cracked 2526 in 3 tries, and the text of her dare.
pub fn ana() -> (Driver, String) {
    let mut ana = called("Ana", MEDIUM_2526);
    play(&mut ana, "1122 3456 2526");
    let dare = send(&mut ana, "share");
    (ana, dare)
}

/// A friend who has played the dare, and the text of their reply.
fn answer(name: &str, dare: &str, rows: &str) -> (Driver, String) {
    let mut friend = called(name, "");
    friend.paste(dare);
    play(&mut friend, rows);
    let reply = send(&mut friend, "share");
    (friend, reply)
}

fn count(game: &Driver) -> usize {
    game.app.world().resource::<History>().exchanges().iter().count()
}

#[test]
fn a_dare_comes_back_with_its_rows_on_every_device() {
    for seat @ (hand, ..) in SEATS {
        let (mut ana, dare) = ana();
        assert!(!dare.contains("2526") && NAMES.iter().all(|name| !dare.contains(name)), "{dare}");

        let mut ben = Driver::seated(seat);
        ben.settings_mut().name = Name::new("Ben");
        let heard = ben.paste(&dare);
        assert!(heard.contains("Ana dares you. They cracked this code in 3 tries."), "{heard}");
        assert!(!heard.contains("circle, circle"), "her rows would give clues");
        ["2566", "2526"].into_iter().for_each(|row| ben.guess(hand, row));
        assert!(ben.said("You win, with 2 tries against 3!"));
        let compared = ben.hear(|it| it.go(hand, "compare"));
        assert!(compared.contains("Ana, try 1: circle, circle, triangle, triangle."), "{compared}");
        assert_eq!(compared.matches("Accuracy").count(), 2, "{compared}");
        ben.go(hand, "share");

        let heard = ana.paste(&ben.last_copied());
        let first = heard.find("Ben, try 1: triangle, diamond, cross, cross.").expect(&heard);
        assert!(heard[first..].contains("Ben, try 2: triangle, diamond, triangle, cross."));
        assert!(heard.contains("Ben wins, with 2 tries against 3."), "{heard}");
    }
}

#[test]
fn a_series_carries_its_score_to_and_fro() {
    let (mut ana, dare) = ana();
    let mut ben = called("Ben", "");
    ben.paste(&dare);
    play(&mut ben, "2566 2526");
    ben.go(KEYS, "compare counter");
    play(&mut ben, "6611");
    let reply = ben.last_copied();
    assert!(!reply.contains("6611") && reply.contains("Now crack mine!"));

    ana.paste(&reply);
    ana.go(KEYS, "resume-dare");
    assert!(ana.mentioned("Ben leads the series, 2 to 3."));
    play(&mut ana, "1122 6611");
    ana.go(KEYS, "again");
    play(&mut ana, "3344");

    let heard = ben.paste(&ana.last_copied());
    assert!(heard.contains("Ana cracked your code in 2 tries."), "{heard}");
    ben.go(KEYS, "resume-dare");
    play(&mut ben, "1111 2222 5555 3344");
    let heard = ana.paste(&send(&mut ben, "share"));
    assert!(heard.contains("You lead the series, 5 to 6."), "{heard}");
}

#[test]
fn two_friends_reply_in_any_order_and_any_number_of_times() {
    let (mut ana, dare) = ana();
    let (_, bens) = answer("Ben", &dare, "2526");
    let (_, cleos) = answer("Cleo", &dare, "1111 2222 3333 2526");
    for (reply, verdict) in [(&cleos, "You win"), (&bens, "Ben wins"), (&cleos, "You win")] {
        ana = ana.after_a_kill("");
        assert!(ana.paste(reply).contains(verdict));
    }
    assert_eq!(count(&ana), 2);
    ana.go(KEYS, "back together");
    assert!(ana.control(&ana.id_of("Ben")).spoken.contains("They won"));
    assert!(ana.control(&ana.id_of("Cleo")).spoken.contains("You won"));
}

#[test]
fn a_played_link_shows_its_result_and_ones_own_is_known() {
    let (mut ana, dare) = ana();
    let (mut ben, reply) = answer("Ben", &dare, "1111 2526");
    ben.paste(DARE);
    let mut ben = ben.after_a_kill("");
    let heard = ben.paste(&dare);
    assert!(
        heard.contains("You have played this code.") && heard.contains("You win, with 2 tries")
    );
    assert!(ben.paste(&reply).contains("This is your own link."));
    assert!(ana.paste(&dare).contains("This is your own link.") && !ana.offers("Check guess"));
}

#[test]
fn two_open_dares_each_keep_their_tries() {
    let mut other = called("Cleo", "--level easy --seed 3");
    other.win();
    let second = send(&mut other, "share");
    let mut ben = Driver::new(DARE);
    play(&mut ben, "1122 3456");
    ben.paste(&second);
    assert_eq!(ben.secret(), other.secret());

    let mut ben = ben.after_a_kill("");
    ben.go(KEYS, "HOME");
    assert!(ben.control("together").spoken.contains("A friend’s code is waiting"));
    ben.go(KEYS, "together");
    ben.go(KEYS, &ben.id_of("Ana dares you"));
    assert_eq!((ben.secret().as_str(), ben.state().clues().len()), ("2526", 2));
}

#[test]
fn a_daily_result_leads_to_its_day_and_meets_the_result_there() {
    let mut ana = called("Ana", "--daily today --level hard");
    ana.miss();
    ana.win();
    let dare = send(&mut ana, "share");
    assert!(dare.contains("daily=2026-12-25&level=hard&with="), "{dare}");

    let mut early = Driver::new("--daily today --level hard");
    early.win();
    early.pause();
    assert!(early.paste(&dare).contains("You win, with 1 try against 2!"));
    let mut late = Driver::new("");
    late.paste(&dare);
    assert_eq!(late.shown().unwrap().open_day(), "2026-12-25".parse().ok());
}

#[test]
fn a_reply_on_a_strange_device_shows_nothing_until_it_is_claimed() {
    let mut stranger = Driver::new(REPLY);
    assert!(stranger.mentioned("Is this reply for you?") && !stranger.mentioned("try 1:"));
    stranger.go(KEYS, "back");
    stranger.paste(REPLY);
    stranger.press(KEYS, "not-my-dare");
    assert_eq!((stranger.screen(), stranger.secret().as_str()), (Screen::Playing, "6113"));

    let mut ana = Driver::new(REPLY);
    ana.press(KEYS, "my-dare");
    assert!(ana.mentioned("Ben, try 1:") && ana.offers("Play their code"));
}

#[test]
fn a_damaged_link_says_so_and_still_opens_its_code() {
    let mut game = Driver::new("");
    let heard = game.paste(&DARE[..DARE.len() - 9]);
    assert!(heard.contains("The code opens, but") && !heard.contains("Ana"), "{heard}");
    assert_eq!(game.secret(), "2526");
}

#[test]
fn the_list_survives_a_kill_and_merges_both_ways() {
    let (mut phone, dare) = ana();
    let mut desk = Driver::new("");
    assert!(import(&mut desk, &export(&phone)).contains("It has news of 1 dare."));
    assert!(desk.paste(&answer("Ben", &dare, "2526").1).contains("Ben wins"));
    import(&mut phone, &export(&desk));
    let exchanges = |game: &Driver| game.app.world().resource::<History>().exchanges().clone();
    assert_eq!(exchanges(&phone.after_a_kill("")), exchanges(&desk));
}

#[test]
fn sixty_dares_are_all_listed() {
    let mut game = Driver::new("");
    for number in 1..=60 {
        let mut link = DareLink::find(DARE).unwrap();
        (link.dare.id.number, link.dare.sender) = (number, Name::new(&format!("F{number}")));
        game.paste(&link.query());
    }
    let mut game = game.after_a_kill("");
    game.go(KEYS, "HOME together dares previous");
    assert!(game.offers("F1 dares you") && !game.offers("F60 dares you"));
}

#[test]
fn a_daily_dare_from_a_day_ahead_plays_and_counts_when_its_day_comes() {
    let mut ana = called("Ana", "--daily today");
    ana.win();
    let dare = send(&mut ana, "share");
    let mut far_behind = Driver::new("");
    far_behind.set_date("2026-12-22");
    assert!(far_behind.paste(&dare).contains("has not come yet"));

    let mut ben = called("Ben", "");
    ben.set_date("2026-12-24");
    ben.paste(&dare);
    ben.win();
    assert!(send(&mut ben, "share").contains("daily 2026-12-25\nCracked in 1 try, without help"));
    ben.set_date("2026-12-25");
    ben.go(KEYS, "HOME today");
    assert_eq!(ben.control("start-daily").spoken, "Today’s code, Cracked in 1 try.");
}

fn listed(game: &mut Driver, row: &str) -> String {
    let mut game = game.after_a_kill("");
    if !game.has("together") {
        game.go(KEYS, "menu leave");
    }
    game.go(KEYS, "together");
    game.control(&game.id_of(row)).spoken.to_string()
}

#[test]
fn it_is_the_friends_turn_only_once_the_link_has_left() {
    let with_a_sheet = |mut game: Driver| {
        game.app.world_mut().resource_mut::<Abilities>().sheet = true;
        game
    };
    let mut built = with_a_sheet(called("Ana", ""));
    built.go(KEYS, "together challenges start-invite");
    play(&mut built, "1234");
    let mut won = with_a_sheet(called("Ana", MEDIUM_2526));
    play(&mut won, "2526");
    won.go(KEYS, "share");
    let mut replied = with_a_sheet(called("Ben", DARE));
    play(&mut replied, "2526");
    replied.go(KEYS, "share");
    for (mut game, row, before, after) in [
        (built, "Your dare", "Not sent yet", "Their turn"),
        (won, "Your dare", "Not sent yet", "Their turn"),
        (replied, "Ana", "Your turn to reply", "You won"),
    ] {
        game.go(KEYS, "share");
        game.tell(PlatformReply::Copied(false));
        assert!(listed(&mut game, row).contains(before));
        game.tell(PlatformReply::Sent);
        assert!(listed(&mut game, row).contains(after));
    }

    let mut unasked = called("Ana", "");
    unasked.go(KEYS, "together challenges start-invite");
    play(&mut unasked, "1234");
    unasked.tell(PlatformReply::Copied(true));
    assert!(listed(&mut unasked, "Your dare").contains("Copied, no reply"));
}

#[test]
fn a_third_person_plays_the_new_code_and_their_reply_reaches_its_maker() {
    let (_, dare) = ana();
    let (mut ben, _) = answer("Ben", &dare, "2526");
    ben.go(KEYS, "compare counter");
    play(&mut ben, "6611");

    let mut cleo = called("Cleo", "");
    cleo.paste(&ben.last_copied());
    let heard = cleo.hear(|it| it.press(KEYS, "not-my-dare"));
    assert!(heard.contains("Ben dares you.") && !heard.contains("series"), "{heard}");
    assert_eq!(cleo.secret(), "6611");
    play(&mut cleo, "6611");
    let heard = ben.paste(&send(&mut cleo, "share"));
    assert!(heard.contains("Cleo cracked your code in 1 try.") && !heard.contains("series"));
}

#[test]
fn a_reply_in_the_wrong_place_is_copied_into_the_right_one() {
    let (mut app, dare) = ana();
    let mut browser = Driver::new("");
    browser.paste(&answer("Ben", &dare, "2526").1);
    browser.go(KEYS, "copy-text");
    browser.tell(PlatformReply::Copied(true));
    assert!(browser.mentioned("Choose Together, Challenge a friend, then Paste."));
    assert!(app.paste(&browser.last_copied()).contains("Ben wins") && count(&browser) == 0);
}

#[test]
fn a_dare_from_bulls_and_cows_stays_in_digits_all_the_way() {
    let mut ana = called("Ana", "");
    ana.go(KEYS, "more bulls-and-cows");
    ana.win();
    let mut ben = called("Ben", "");
    ben.paste(&send(&mut ana, "share"));
    ben.win();
    let mut heard = ben.hear(|it| it.go(KEYS, "compare"));
    ben.go(KEYS, "counter");
    play(&mut ben, "1234");
    ana.go(KEYS, "HOME");
    heard += &ana.paste(&ben.last_copied());
    ana.go(KEYS, "resume-dare");
    heard += &ana.hear(Driver::win);
    assert!(heard.matches("try 1: ").count() == 4 && heard.contains("1, 2, 3, 4."), "{heard}");
    assert!(!heard.split([' ', ',', '.']).any(|word| NAMES.contains(&word)), "{heard}");
}
