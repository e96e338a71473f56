use std::{fs, path::Path};

use bevy_pkv::PkvStore;
use code_breaker_core::Technique;
use code_breaker_history::{Entry, page};

use crate::driver::*;

fn stored(folder: &Path, key: &str) -> Option<String> {
    PkvStore::new_in_dir(folder).get(key).ok()
}

fn store_with_a_match() -> Vec<u8> {
    let mut game = Driver::new(MEDIUM_2526);
    game.typing("1122 34");
    let folder = game.folder.clone();
    drop(game);
    fs::read(folder.join("bevy_pkv.redb")).unwrap()
}

fn plays_to_a_win(game: &mut Driver) {
    game.typing("2526 ");
    assert_eq!(game.screen(), Screen::Won);
}

#[test]
fn a_resumed_match_has_its_code_rows_and_half_built_row() {
    let mut game = Driver::new("--level medium --seed 7 --count");
    game.typing("1122 ");
    game.press(Hand::Mouse, "slot-3");
    game.typing("5");
    let mut resumed = game.after_a_kill("");
    assert_eq!(resumed.state(), game.state());
    assert_eq!((resumed.pegs(Some(0)), resumed.row()), ("1122".into(), "__5_".into()));
    assert!(
        resumed.mentioned("Try 1 of 10: circle, circle,") && resumed.said("Possible codes: 208.")
    );
    resumed.typing("<");
    plays_to_a_win(&mut resumed);
    assert_eq!(resumed.after_a_kill("").screen(), Screen::Menu);
}

#[test]
fn settings_are_kept() {
    let mut game = Driver::new("");
    for id in ["level-hard", "settings", "classic-pegs", "less-volume", "mute"] {
        game.press(Hand::Mouse, id);
    }
    assert!(game.settings().classic_pegs);
    assert_eq!(game.after_a_kill("").settings(), game.settings());
}

#[test]
fn each_mode_keeps_its_match_and_the_last_one_resumes() {
    let mut game = Driver::new(MEDIUM_2526);
    game.typing("1122 ");
    let mut duo = game.after_a_kill("--players 2");
    assert_eq!(duo.after_a_kill("").screen(), Screen::HideCode);
    duo.go(Hand::Mouse, "leave level-medium more start-solo");
    duo.press(Hand::Mouse, "keep-playing");
    assert_eq!(duo.after_a_kill("").state(), game.state());
}

#[test]
fn a_second_copy_plays_without_saving_and_harms_nothing() {
    let mut first = Driver::new("--level hard");
    first.typing("12");
    let mut second = Driver::in_folder(&first.folder, MEDIUM_2526);
    assert!(second.mentioned("Another copy of the game is open"));
    plays_to_a_win(&mut second);
    second.go(Hand::Mouse, "menu settings export-and-import export");
    assert!(second.mentioned("nothing was exported") && !second.mentioned("Saved as"));
    first.typing("3");
    assert_eq!(first.after_a_kill("").row(), "123__");
}

#[test]
fn a_folder_that_cannot_be_written_is_reported() {
    let file = empty_folder().join("file");
    fs::write(&file, "").unwrap();
    let mut game = Driver::in_folder(&file.join("below"), MEDIUM_2526);
    assert!(game.mentioned("cannot be written"));
    plays_to_a_win(&mut game);
}

#[test]
fn a_damaged_store_is_moved_aside_intact_and_never_over_an_earlier_one() {
    let sound = store_with_a_match();
    let mut altered = sound.clone();
    for at in (0..sound.len() - 6).filter(|&at| sound[at..].starts_with(b"draft:")) {
        altered[at + 7] ^= 1;
    }
    let mut bad_header = sound.clone();
    bad_header[12..200].fill(0xff);
    let kinds = [
        b"garbage".repeat(999),
        sound[..sound.len() / 2].to_vec(),
        sound[..100].to_vec(),
        vec![],
        altered,
        bad_header,
    ];

    let folder = empty_folder();
    for (index, bytes) in kinds.iter().enumerate() {
        fs::write(folder.join("bevy_pkv.redb"), bytes).unwrap();
        let mut game = Driver::in_folder(&folder, MEDIUM_2526);
        assert!(
            game.mentioned(&format!("moved aside as bevy_pkv.redb.damaged-{}", index + 1)),
            "{:?}",
            game.lines
        );
        if game.mentioned("Keep playing") {
            // The match was salvaged.
            game.go(Hand::Keyboard, "replace");
        }
        game.typing("12");
        assert_eq!(game.after_a_kill("").row(), "12__");
    }
    for (index, bytes) in kinds.iter().enumerate() {
        assert!(
            fs::read(folder.join(format!("bevy_pkv.redb.damaged-{}", index + 1))).unwrap()
                == *bytes
        );
    }
}

#[test]
fn a_damaged_store_costs_only_the_entries_that_the_damage_touches() {
    let mut game = Driver::new("--level easy");
    game.win_quickly(40);
    game.miss();
    let (file, state) = (game.folder.join("bevy_pkv.redb"), game.state().clone());
    let eighth = game.app.world().resource::<History>().past_match(7).unwrap().clone();
    let (line, killed) = (page::line(&Entry::Ended(eighth)), fs::read(&file).unwrap());
    drop(game);
    let started_with = |bytes: &[u8]| {
        let folder = empty_folder();
        fs::write(folder.join("bevy_pkv.redb"), bytes).unwrap();
        let game = Driver::in_folder(&folder, "");
        assert!(game.mentioned("all that could still be read was kept"), "{:?}", game.lines);
        let again = game.after_a_kill("");
        assert!(*again.state() == state && !again.mentioned("damaged"));
        let played = again.app.world().resource::<History>().totals(Level::Easy).played;
        (played, game.mentioned("It held 1 finished match. The rest is intact."))
    };
    for sound in [killed, fs::read(&file).unwrap()] {
        let mut without_a_header = sound.clone();
        without_a_header[..400].fill(0xff);
        assert_eq!(started_with(&without_a_header), (40, false));

        // In every copy that the file still holds, or an old one would make up for it.
        let mut altered = sound.clone();
        for at in (0..sound.len()).filter(|&at| sound[at..].starts_with(line.as_bytes())) {
            altered[at + 9] = 0xff;
        }
        assert_eq!(started_with(&altered), (39, true));
    }
}

#[test]
fn a_damaged_record_is_set_aside_and_the_others_load() {
    let folder = empty_folder();
    for text in ["(version:1,data:(id:", "not a record"] {
        let mut store = PkvStore::new_in_dir(&folder);
        store.set_string("settings", "(version:1,data:(volume:2))").unwrap();
        store.set_string("solo", text).unwrap();
        drop(store);
        let game = Driver::in_folder(&folder, MEDIUM_2526);
        assert!(game.mentioned("damaged and set aside. It held 1 saved match."));
        assert_eq!(game.settings().volume, 2);
    }
    assert_eq!(stored(&folder, "solo-damaged-1").unwrap(), "(version:1,data:(id:");
    assert_eq!(stored(&folder, "solo-damaged-2").unwrap(), "not a record");
}

#[test]
fn a_save_from_a_newer_version_is_never_overwritten() {
    let (folder, newer) = (empty_folder(), "(version:4,data:Galaxy([1,2]))");
    PkvStore::new_in_dir(&folder).set_string("solo", newer).unwrap();
    let mut game = Driver::in_folder(&folder, MEDIUM_2526);
    assert!(game.mentioned("newer version"));
    plays_to_a_win(&mut game);
    drop(game);
    assert_eq!(
        (stored(&folder, "solo").unwrap().as_str(), stored(&folder, "settings")),
        (newer, None)
    );
}

/// A fixture has the records that the game wrote, with a match in every kind of mode.
fn save_of_format(version: &str) -> Driver {
    let folder = empty_folder();
    let mut store = PkvStore::new_in_dir(&folder);
    for line in fs::read_to_string(format!("tests/fixtures/save-{version}.txt")).unwrap().lines() {
        let (key, record) = line.split_once(' ').unwrap();
        store.set_string(key, record).unwrap();
    }
    drop(store);
    Driver::in_folder(&folder, "")
}

fn imported(version: &str) -> Driver {
    let mut game = Driver::new(&format!("--import tests/fixtures/export-{version}.ron"));
    game.go(Hand::Mouse, "import-all");
    game.after_a_kill("")
}

#[test]
fn a_save_and_an_export_of_format_1_open_whole() {
    for mut game in [save_of_format("1"), imported("1")] {
        assert!(
            game.settings().count_codes
                && game.settings().has_learned
                && game.mentioned("Round 2.")
                && !game.mentioned("set aside")
        );
        let kept = game.kept();
        let tries: Vec<usize> = kept.iter().map(|it| it.state.clues().len()).collect();
        assert_eq!(tries, [0, 1, 1, 1, 1, 0, 1, 2, 1, 2, 1, 2]);
        game.typing("56  6556 6156 ");
        assert!(game.said("Player 2 leads, with 1 try against 2."), "{:?}", game.lines);

        game.set_date("2026-12-26");
        game.go(Hand::Keyboard, "HOME statistics past-matches previous review-1 back back back");
        assert!(
            game.mentioned("Played: 31. Won: 31.")
                && game.said("Code: cross, star, diamond, square.")
        );
        assert!(
            game.hear(|it| it.go(Hand::Keyboard, "today level-hard back")).contains("Streak: 1.")
        );
        assert!(game.app.world().resource::<History>().progress().is_solved(1));

        game.go(Hand::Keyboard, "level-medium more start-solo keep-playing");
        assert!(game.said("Noted as crossed off: star.") && game.is_helped());
        assert_eq!(
            (game.pegs(Some(0)), game.row(), game.state().draft().is_pinned(0)),
            ("1122".into(), "25__".into(), true)
        );
        assert!(game.hear_keys("26 ").contains("Cracked in 2 tries!"));
    }
}

#[test]
fn a_save_and_an_export_of_format_2_open_whole() {
    for mut game in [save_of_format("2"), imported("2"), imported("2-complete")] {
        assert!(!game.mentioned("set aside"));
        assert!(game.settings().count_codes && !game.settings().music);
        assert_eq!((game.pegs(Some(0)), game.row()), ("1234".into(), "56__".into()));
        assert_eq!(game.kept().len(), 14);
        game.set_date("2026-12-28");
        let statistics =
            game.hear(|it| it.go(Hand::Keyboard, "HOME statistics statistics-medium back"));
        assert!(statistics.contains("Played: 31. Won: 31."), "{statistics}");
        assert!(
            game.hear(|it| it.go(Hand::Keyboard, "today level-hard back")).contains("Days won: 2.")
        );
        assert!(
            game.hear(|it| it.go(Hand::Keyboard, "today level-medium back")).contains("Streak: 1.")
        );
        assert!(game.app.world().resource::<History>().progress().is_solved(1));
    }
}

/// The figures are those that release 2 showed of the same save.
#[test]
fn stars_dares_and_mistakes_of_formats_2_and_3_open_whole() {
    let saves = ["2-full", "3"].map(|version| [save_of_format(version), imported(version)]);
    for mut game in saves.into_iter().flatten() {
        game.set_date("2026-12-27");
        for (ids, expected) in [
            (
                "statistics statistics-easy",
                "Played: 19. Won: 18. Won unaided: 18. Streak: 8. Best streak: 10.",
            ),
            (
                "statistics statistics-medium",
                "Won: 35. Won unaided: 29. Streak: 0. Best streak: 16.",
            ),
            (
                "statistics statistics-medium",
                "latest: 94, 82, 54, 71, 85, 59, 92, 94, 94, 75, 48, 92, 92, 52,",
            ),
            ("statistics past-matches review-65", "You stopped after 1 try."),
            ("today", "Streak: 3. Best streak: 3. Days won: 3."),
            ("journey", "32 of 360 stars."),
            ("together dares dare-1", "Try 2 of 10: square, square, star, star."),
        ] {
            game.go(Hand::Keyboard, "HOME");
            let heard = game.hear(|it| it.go(Hand::Keyboard, ids));
            assert!(heard.contains(expected), "{ids}: {heard}");
        }
        game.go(Hand::Keyboard, "HOME puzzles choose-puzzles");
        assert_eq!(game.control("start-mistake").spoken, "My mistakes, 14 to mend.");
        let progress = game.app.world().resource::<History>().progress();
        assert_eq!(progress.daily_puzzle("2026-12-27".parse().unwrap()), Some(3));
        assert_eq!(Technique::ALL.map(|it| progress.mastery(it)), [4, 0, 0, 0, 2, 0, 0, 0, 0]);
    }
}
