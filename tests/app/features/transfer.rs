//! Export and import.

mod file_dialog;
mod progress_link;
mod two_devices;

use std::fs;

use bevy::window::FileDragAndDrop;
use code_breaker_history::{Entry, page};

use crate::driver::*;

pub fn export(game: &Driver) -> String {
    let mut copy = game.after_a_kill("");
    copy.key(Key::Escape);
    copy.go(Hand::Keyboard, "settings export-and-import export");
    let saved = copy.lines.iter().find_map(|line| line.strip_prefix("Saved as "));
    fs::read_to_string(saved.unwrap()).unwrap()
}

pub fn offer(game: &mut Driver, file: impl Into<Vec<u8>>) -> String {
    game.hear(|it| it.tell(PlatformReply::Opened(Ok(file.into()))))
}

pub fn import(game: &mut Driver, file: &str) -> String {
    let preview = offer(game, file);
    game.go(Hand::Keyboard, "import-all");
    preview
}

fn played(game: &Driver) -> (u32, u32, u64) {
    let history = game.app.world().resource::<History>();
    let totals = history.totals(Level::Easy);
    (totals.played, totals.streak, history.kept().count() as u64)
}

/// Two wins, a daily code, a puzzle, a half-played match and a setting.
pub fn veteran() -> Driver {
    let mut game = Driver::new("--daily today");
    game.win();
    let mut game = game.after_a_kill("--puzzle 3");
    game.win();
    let mut game = game.after_a_kill("--level easy");
    game.win_quickly(2);
    game.miss();
    game.settings_mut().volume = 3;
    game.hear_keys("n1n23");
    game
}

#[test]
fn every_device_imports_everything_on_a_new_machine() {
    let source = veteran();
    let file = export(&source);
    for seat @ (hand, ..) in SEATS {
        let mut game = Driver::seated(seat);
        fs::write(game.folder.join("code-breaker-save.ron"), &file).unwrap();
        game.go(hand, "settings export-and-import import file-1");
        assert!(game.said("This file adds 3 finished matches, 1 daily result, 1 solved puzzle and 1 unfinished match."));
        assert_eq!(played(&game), (0, 0, 0));
        game.go(hand, "import-all");
        assert_eq!(export(&game), file);
        assert_eq!(game.after_a_kill("").state(), source.state());
    }
}

#[test]
fn going_back_and_forth_counts_no_match_twice() {
    let mut home = Driver::new("--level easy");
    home.win_quickly(35);
    home.miss();
    let mut away = Driver::new("");
    import(&mut away, &export(&home));

    // The same match is finished on both, and then each plays on.
    let mut away = away.after_a_kill("");
    home.win_quickly(3);
    away.win_quickly(5);
    assert!(import(&mut home, &export(&away)).contains("adds 4 finished matches."));
    assert!(import(&mut away, &export(&home)).contains("adds 2 finished matches."));
    assert!(import(&mut home, &export(&away)).contains("no match that you lack"));
    for game in [home, away] {
        assert_eq!(played(&game.after_a_kill("")), (42, 42, 42));
    }
}

#[test]
fn an_unfinished_match_here_is_kept_unless_the_file_has_come_further_with_it() {
    let mut source = veteran();
    let mut game = Driver::new("--level hard");
    game.miss();
    let own = game.state().clone();
    assert!(offer(&mut game, export(&source)).contains("Which one should stay?"));
    game.go(Hand::Mouse, "import-matches play");
    assert_eq!((game.state(), game.settings().volume), (&own, 7));

    let mut behind = source.after_a_kill("");
    source.typing("<<");
    source.win();
    import(&mut behind, &export(&source));
    assert_eq!(played(&behind.after_a_kill("")), (3, 3, 4));
}

#[test]
fn a_file_that_an_editor_saved_again_imports_the_same() {
    let file = export(&veteran());
    let windows = format!("\u{feff}\r\n{}\r\n\r\n", file.replace('\n', " \r\n\r\n\t"));
    let wide: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [windows.into_bytes(), wide, file.replace('\n', "\r").into_bytes()] {
        let mut game = Driver::new("");
        let path = game.folder.join("any name.txt");
        fs::write(&path, bytes).unwrap();
        game.send(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf: path });
        game.settle();
        game.go(Hand::Mouse, "import-all");
        assert_eq!(export(&game), file);
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_changes_nothing() {
    let (file, mut game) = (export(&veteran()), Driver::new("--level easy"));
    let old = include_str!("../../fixtures/export-2.ron");
    game.win_quickly(1);
    game.settle();
    let before = export(&game);
    for (bad, cause) in [
        (" \n".into(), "is empty"),
        ("PK\u{3}\u{4}".into(), "not a Code Breaker save"),
        (file.clone() + &" ".repeat(16_000_000), "larger than 16 MB"),
        (format!("(version:1,data:{}", "[".repeat(100_000)), "damaged or cut short in line 1."),
        (file.replace("version:3", "version:4"), "newer version"),
        (file[..file.len() / 2].into(), "damaged or cut short in line"),
        (file[..file.len() - 50].into(), "damaged or cut short in line"),
        (old.replace("played:", "played:x"), "damaged or cut short in line"),
        (old.replace("solved:[1]", "solved:[61]"), "figures that no play"),
        (old.replace(",streak:31", ",streak:32"), "figures that no play"),
        (old.replace("best_streak:31", "best_streak:99"), "figures that no play"),
        (old.replace("played:31", "played:30"), "figures that no play"),
        (old.replace("helped_wins:0", "helped_wins:3"), "figures that no play"),
        (old.replace("\"1111\",\"3545\"", "\"3545\",\"1111\""), "could not have been played"),
        (file.replace("pieces:6", "pieces:12"), "it holds an impossible board"),
        (
            file.replace("pieces:6", "pieces:4").replace("draft:\"23", "draft:\"66"),
            "could not have been played",
        ),
    ] {
        let heard = offer(&mut game, bad);
        assert!(
            heard.starts_with("Nothing was imported.") && heard.contains(cause),
            "{cause}: {heard}"
        );
    }
    assert_eq!(export(&game), before);
    assert!(Driver::new("--import no-such-file").mentioned("could not be read"));
}

#[test]
fn a_game_that_cannot_save_imports_nothing() {
    let first = Driver::new("");
    let mut second = Driver::in_folder(&first.folder, "");
    offer(&mut second, export(&veteran()));
    assert!(second.mentioned("nothing was changed") && played(&second) == (0, 0, 0));
}

#[test]
fn a_wrong_character_in_a_files_entries_costs_that_entry_and_the_preview_says_so() {
    let mut source = Driver::new("--level easy");
    source.win_quickly(3);
    let first = source.app.world().resource::<History>().past_match(0).unwrap().clone();
    let line = page::line(&Entry::Ended(first));
    let (file, mut game) = (export(&source).replace(&line, &format!("{line}x")), Driver::new(""));
    let preview = import(&mut game, &file);
    assert!(preview.contains("adds 2 finished matches"), "{preview}");
    assert!(preview.contains("is left out. It held 1 finished match."), "{preview}");
    assert_eq!(played(&game.after_a_kill("")), (2, 2, 2));

    game.settings_mut().volume = 2;
    let preview = import(&mut game, &export(&source).replace("volume:", "volume;"));
    assert!(preview.contains("is left out. It held your settings."), "{preview}");
    assert_eq!((played(&game), game.settings().volume), ((3, 3, 3), 2));
}

/// The browser's tests expect the same.
#[test]
fn an_export_of_format_3_comes_out_with_the_entries_that_went_in() {
    let (file, mut game) = (include_str!("../../fixtures/export-3.ron"), Driver::new(""));
    import(&mut game, file);
    let entries = |file: &str| file.split_once("\nentries:").unwrap().1.to_owned();
    assert_eq!(entries(&export(&game)), entries(file));
}
