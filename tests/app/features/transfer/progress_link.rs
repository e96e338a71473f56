//! Moving to another device by a link.

use code_breaker_links::Name;

use crate::{
    driver::*,
    features::transfer::{export, import, veteran},
};

const KEYS: Hand = Hand::Keyboard;

fn link(game: &Driver) -> String {
    let mut copy = game.after_a_kill("");
    copy.key(Key::Escape);
    copy.go(KEYS, "settings export-and-import progress-link");
    copy.last_copied()
}

fn take_in(game: &mut Driver, link: &str) -> String {
    let preview = game.paste(link);
    game.go(KEYS, "import-all");
    preview
}

fn history(game: &Driver) -> &History {
    game.app.world().resource()
}

fn with_wins(count: usize) -> Driver {
    let mut game = Driver::new("--level easy");
    game.win_quickly(count);
    game
}

#[test]
fn it_brings_stars_totals_days_and_settings_on_every_device() {
    let mut old = veteran();
    old.settings_mut().name = Name::new("Zoë, \"Z\"");
    old.frames(2);
    for seat @ (hand, ..) in SEATS {
        let mut new = Driver::seated(seat);
        let preview = new.paste(&link(&old));
        let adds = "This link adds 3 finished matches, 1 daily result and 1 solved puzzle.";
        assert!(preview.contains(adds), "{preview}");
        assert!(!history(&new).has_progress(), "only the preview has been seen");
        new.go(hand, "import-all");

        let new = new.after_a_kill("");
        let (own, theirs) = (history(&new), history(&old));
        assert_eq!(own.totals(Level::Easy), theirs.totals(Level::Easy));
        assert_eq!((own.days(), own.progress()), (theirs.days(), theirs.progress()));
        assert_eq!(*new.settings(), old.settings().portable());
    }
}

#[test]
fn links_and_files_to_and_fro_count_each_match_once() {
    let played = |game: &Driver| history(game).totals(Level::Easy).played;
    let (mut phone, mut desk) = (with_wins(15), with_wins(2));
    take_in(&mut desk, &link(&phone));
    assert!(desk.paste(&link(&phone)).contains("This link has no match that you lack."));
    let mut desk = desk.after_a_kill("--level easy");
    desk.win();
    take_in(&mut phone, &link(&desk));
    assert_eq!((played(&phone), played(&desk)), (18, 18));
    import(&mut desk, &export(&phone));
    assert_eq!((played(&desk), history(&desk).kept().count()), (18, 18));
}

#[test]
fn open_dares_and_the_days_code_keep_their_tries_and_no_code_shows() {
    let mut old = Driver::new(DARE);
    old.hear_keys("|1122 3456 ");
    let mut old = old.after_a_kill("--daily today");
    old.miss();
    let link = link(&old);
    assert!(!link.contains("72RS") && !link.contains(&old.secret()), "{link}");

    let mut new = Driver::new("");
    take_in(&mut new, &link);
    new.go(KEYS, "together dare-1");
    assert_eq!(new.state().clues().len(), 2);
    assert_eq!(new.after_a_kill("--daily today").state().clues(), old.state().clues());
}

#[test]
fn todays_code_shows_its_result_and_gives_no_second_attempt() {
    let mut old = Driver::new("--daily today");
    old.miss();
    old.win();
    let mut new = Driver::new("");
    take_in(&mut new, &link(&old));
    let new = new.after_a_kill("--daily today");
    assert!(new.state().is_over() && new.state().clues() == old.state().clues());
    assert_eq!(history(&new).days(), history(&old).days());
}

#[test]
fn a_damaged_link_changes_nothing_and_the_flag_takes_a_link_or_its_value() {
    let text = link(&with_wins(1));
    let link = text.lines().last().unwrap();
    let mut game = Driver::new("--level easy");
    let heard = game.paste(&link[..link.len() - 5]);
    assert!(heard.contains("cut short or changed") && game.offers("Check guess"), "{heard}");
    for value in [&format!("https://example.org/#{link}"), &link["progress=".len()..]] {
        assert!(Driver::new(&format!("--progress {value}")).mentioned("adds 1 finished match"));
    }
}

#[test]
fn a_bookmark_asks_only_if_it_has_something_to_add() {
    let mut old = with_wins(1);
    let bookmark = PlatformReply::Link(format!("#own-{}", link(&old).lines().last().unwrap()));
    assert_eq!(old.hear(|it| it.tell(bookmark.clone())), "");
    let heard =
        Driver::new("").paste(&format!("?{DARE}#own-{}", link(&old).lines().last().unwrap()));
    assert!(heard.contains("Ana dares you") && !heard.contains("This link adds"), "{heard}");
    assert!(Driver::new("").hear(|it| it.tell(bookmark)).contains("adds 1 finished match"));
}

#[test]
fn with_an_address_it_is_in_the_fragment_and_has_a_qr_code_while_it_fits() {
    let mut game = veteran().after_a_kill("");
    game.app.world_mut().resource_mut::<Abilities>().site = Some("https://example.org/".into());
    game.key(Key::Escape);
    game.go(KEYS, "settings export-and-import progress-link");
    assert!(game.last_copied().contains("\nhttps://example.org/#progress="));
    game.go(KEYS, "qr-code back back");
    let days = (0..2000).filter_map(|day| code_breaker_core::Date::new(2020, 1, 1)?.plus_days(day));
    let results = days.map(|day| code_breaker_history::Entry::Day(Level::Hard, day, Some(6)));
    game.app.world_mut().resource_mut::<History>().add(results);
    game.go(KEYS, "progress-link");
    assert!(game.last_copied().len() > 3000 && !game.offers("QR code"));
}

#[test]
fn a_made_up_day_travels_and_is_that_weeks_only_one_on_the_other_device() {
    let mut phone = Driver::new("--daily today");
    phone.win();
    phone.set_date("2026-12-27");
    phone.go(KEYS, "HOME today make-up");
    phone.win();
    for by_link in [true, false] {
        let mut desk = Driver::new("");
        desk.set_date("2026-12-27");
        _ = match by_link {
            true => take_in(&mut desk, &link(&phone)),
            false => import(&mut desk, &export(&phone)),
        };
        assert!(desk.hear(|it| it.go(KEYS, "HOME today")).contains("Streak: 2. Best streak: 2."));
        desk.set_date("2026-12-28");
        assert!(!desk.has("make-up"));
        desk.set_date("2027-01-03");
        assert!(desk.has("make-up"), "2 January is seven days on");
    }
}
