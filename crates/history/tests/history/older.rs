//! The fixtures are real saves of the game.

use std::fs;

use code_breaker_core::{Level, journey::Lock};
use code_breaker_history::*;
use serde::de::IgnoredAny;

use crate::{Limited, Tab, Texts, history, shown, size};

const SAVES: [&str; 3] = ["1", "2", "2-full"];

fn fixture(name: &str) -> String {
    fs::read_to_string(format!("{}/../../tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

fn save(name: &str) -> Texts {
    let text = fixture(&format!("save-{name}.txt"));
    let records = text.lines().filter_map(|line| line.split_once(' '));
    records.map(|(key, record)| (key.into(), record.into())).collect()
}

fn migrated(mut texts: Texts) -> (Texts, Tab) {
    let mut tab = Tab::open(&mut texts);
    tab.journal.write_rewrites(&mut texts).unwrap();
    (texts, tab)
}

#[test]
fn a_kill_at_any_write_of_a_migration_ends_in_the_same_save() {
    for name in SAVES {
        let (expected, whole) = migrated(save(name));
        assert!(whole.lost.is_nothing() && expected["history"].starts_with("(version:3)"));
        for writes_left in 0..6 {
            let mut texts = save(name);
            let mut killed = Tab::open(&mut texts);
            _ = killed.journal.write_rewrites(&mut Limited {
                texts: &mut texts,
                room: usize::MAX,
                writes_left,
            });
            let (texts, tab) = migrated(texts);
            assert_eq!((&texts, shown(&tab.history)), (&expected, shown(&whole.history)));
        }
    }
}

#[test]
fn a_migration_needs_no_room_and_waits_while_the_store_is_overfull() {
    for name in SAVES {
        let (mut texts, expected) = (save(name), migrated(save(name)).0);
        let (mut tab, full) = (Tab::open(&mut texts), size(&texts));
        for (room, result) in [(0, Err(StoreFailure::NoRoom)), (full, Ok(()))] {
            assert_eq!(texts, save(name));
            let mut store = Limited { texts: &mut texts, room, writes_left: 99 };
            assert_eq!(tab.journal.write_rewrites(&mut store), result);
        }
        assert_eq!(texts, expected);
    }
}

#[test]
fn what_release_2_writes_in_the_middle_of_a_migration_is_not_written_over() {
    let mut texts = save("2");
    let mut tab = Tab::open(&mut texts);
    texts.insert("history".into(), texts["history"].replace("solved:[1]", "solved:[1,9]"));
    for _ in 0..2 {
        tab.journal.write_rewrites(&mut texts).unwrap();
        tab.follow(&mut texts).unwrap();
    }
    assert!(Tab::open(&mut texts).history.progress().is_solved(9));
}

#[test]
fn a_device_that_migrates_the_export_agrees_with_the_one_that_migrates_the_save() {
    for name in SAVES {
        let file = fixture(&format!("export-{name}.ron"));
        let (.., entries) = older::read_export::<IgnoredAny, IgnoredAny>(&file).unwrap();
        let (mut here, there) = (migrated(save(name)).1.history, history(entries.clone()));
        let before = shown(&here);
        assert_eq!(shown(&there), before, "{name}");
        here.extend(entries);
        assert_eq!(shown(&here), before, "{name}");
    }
}

#[test]
fn totals_still_count_lost_tallies_and_a_backup_does_not_count_them_again() {
    let (mut texts, file) = (save("2"), fixture("export-2.ron"));
    texts.retain(|key, _| !key.ends_with("-b0"));
    let mut history = migrated(texts).1.history;
    let figures = |it: &History| (it.totals(Level::Medium).played, it.totals(Level::Medium).streak);
    assert_eq!((figures(&history), history.kept().end), ((31, 31), 14));
    history.extend(older::read_export::<IgnoredAny, IgnoredAny>(&file).unwrap().2);
    assert_eq!((figures(&history), history.kept().end), ((31, 31), 34));
}

/// Stars, days, dares and matches.
fn counts(history: &History) -> [usize; 4] {
    let (locks, days) = (history.progress().passed(Lock::all()), history.days().all().count());
    [locks, days, history.exchanges().iter().count(), history.kept().end as usize]
}

#[test]
fn one_wrong_character_in_an_old_ledger_costs_only_the_items_beside_it() {
    let mut texts = save("2-full");
    texts.retain(|key, _| key == "history");
    let (ledger, whole) = (texts["history"].clone(), counts(&Tab::open(&mut texts).history));
    let end_of_standing = ledger.find("recent:[").unwrap() + 300;
    for (at, wrong) in (0..end_of_standing).step_by(5).zip(["x", "\"", ")"].into_iter().cycle()) {
        texts.insert("history".into(), format!("{}{wrong}{}", &ledger[..at], &ledger[at + 1..]));
        let tab = Tab::open(&mut texts);
        let missing: usize =
            whole.iter().zip(counts(&tab.history)).map(|(all, left)| all.abs_diff(left)).sum();
        let around = &ledger[at.saturating_sub(20)..at + 20];
        assert!(
            missing <= 2 && (missing == 0 || !tab.lost.is_nothing()),
            "{wrong} in {around}: {missing}"
        );
    }
}

#[test]
fn a_ledger_that_release_2_set_aside_comes_back() {
    let mut texts = save("2-full");
    let whole = Tab::open(&mut texts).history;
    let damaged = texts.remove("history").unwrap().replacen("closed:", "closed;", 1);
    texts.insert("history-damaged-1".into(), damaged);
    assert_eq!(shown(&Tab::open(&mut migrated(texts).0).history), shown(&whole));
}

#[test]
fn a_wrong_digit_in_an_old_version_or_id_neither_locks_the_save_nor_counts_twice() {
    let whole = Tab::open(&mut save("2-full")).history;
    let id = format!("({}", whole.past_match(0).unwrap().id);
    for (key, right, wrong) in
        [("history", "n:2,", "n:7,"), ("history-a0", "n:2,", "n:27"), ("tallies-a0", &id, "(7")]
    {
        let mut texts = save("2-full");
        assert!(texts[key].contains(right));
        texts.insert(key.into(), texts[key].replacen(right, wrong, 1));
        assert_eq!(shown(&migrated(texts).1.history), shown(&whole), "{key}");
    }
}

#[test]
fn an_old_loss_under_a_clock_that_was_ahead_ends_no_streak_when_devices_meet() {
    let file = |order: [usize; 3], streak: u32| {
        let matches = order.map(|index| {
            let (ended, guess) = [(9000, "1111"), (1000, "2526"), (2000, "2526")][index];
            let board = "level:Some(Medium),board:(rules:(positions:4,pieces:6,repeats:true,tries:10),strict:false)";
            format!(r#"(id:{index},mode:Solo,date:"2027-01-02",{board},code:"2526",guesses:["{guess}"],helped:false,in_statistics:true,cost:None,ended:Some({ended}))"#)
        });
        let totals = format!("((),(played:3,wins_by_tries:[2],streak:{streak},best_streak:2),())");
        let text = format!(
            "(version:2,data:(settings:0,games:0,standing:(totals:{totals}),tallies:[],entries:[{}]))",
            matches.join(",")
        );
        older::read_export::<IgnoredAny, IgnoredAny>(&text).unwrap().2
    };
    let both = history([file([0, 1, 2], 2), file([1, 2, 0], 0)].concat());
    assert_eq!((both.totals(Level::Medium).played, both.totals(Level::Medium).streak), (3, 2));
}

#[test]
fn an_old_locks_stars_stay_and_its_new_riddle_has_not_been_seen() {
    let (_, Tab { history: mut old, .. }) = migrated(save("2-full"));
    let (secret, stars) = (Secret::Lock(Lock::FIRST), old.progress().stars(Lock::FIRST));
    assert!(stars > Some(0) && !old.has_seen(secret));
    old.extend([Entry::Lock(Lock::FIRST, 1)]);
    assert!(old.progress().stars(Lock::FIRST) == stars && old.has_seen(secret));
}
