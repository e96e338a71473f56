//! Picking a file to import: in the system's dialog, and in the game's own list.

use std::{
    fs,
    future::poll_fn,
    path::PathBuf,
    sync::{Arc, Mutex},
    task::Poll,
};

use crate::{driver::*, features::transfer::export};

const TO_IMPORT: &str = "settings export-and-import import";
const PREVIEW: &str = "Import with its settings";

/// Stands in for the system's dialog, which stays open until it has an answer.
#[derive(Default)]
struct Dialog {
    opened_on: Vec<PathBuf>,
    answer: Option<Option<PathBuf>>,
}

fn with_dialog() -> (Driver, Arc<Mutex<Dialog>>) {
    let (mut game, dialog) = (Driver::new(""), Arc::<Mutex<Dialog>>::default());
    let shared = dialog.clone();
    game.app.insert_resource(FileDialog(Box::new(move |folder, _, _| {
        let dialog = shared.clone();
        dialog.lock().unwrap().opened_on.push(folder.into());
        let answer = move || dialog.lock().unwrap().answer.take();
        Box::pin(poll_fn(move |_| answer().map_or(Poll::Pending, Poll::Ready)))
    })));
    (game, dialog)
}

fn a_save() -> String {
    let mut game = Driver::new("--level easy");
    game.miss();
    export(&game)
}

#[test]
fn the_game_goes_on_under_one_dialog_and_shows_the_file_that_is_picked() {
    let (mut game, dialog) = with_dialog();
    game.go(Hand::Mouse, &format!("{TO_IMPORT} import export"));
    assert!(game.mentioned("Saved as "));
    assert_eq!(dialog.lock().unwrap().opened_on, [&*game.folder]);

    let path = game.folder.join("any name");
    fs::write(&path, a_save()).unwrap();
    dialog.lock().unwrap().answer = Some(Some(path));
    game.settle();
    assert!(game.offers(PREVIEW));
}

#[test]
fn a_dialog_that_is_cancelled_says_nothing_and_can_be_opened_again() {
    let (mut game, dialog) = with_dialog();
    game.go(Hand::Keyboard, TO_IMPORT);
    assert_eq!(game.hear(|_| dialog.lock().unwrap().answer = Some(None)), "");
    game.go(Hand::Keyboard, "import");
    assert_eq!(dialog.lock().unwrap().opened_on.len(), 2);
}

#[test]
fn a_gamepad_gets_no_dialog_but_a_list_of_every_ron_file() {
    let (mut game, dialog) = with_dialog();
    let mut saves = ["my backup.ron", "OLD.RON", "mailed.ron.txt"].map(String::from).to_vec();
    saves.extend((1..=9).map(|number| format!("{number}.ron")));
    let (others, file) = (["notes.txt", "all.wrong", "a.rondo"].map(String::from), a_save());
    for name in saves.iter().chain(&others) {
        fs::write(game.folder.join(name), &file).unwrap();
    }
    fs::create_dir(game.folder.join("folder.ron")).unwrap();

    game.go(Hand::Gamepad, TO_IMPORT);
    assert!(saves.iter().all(|name| game.offers(name)), "{:?}", game.labels());
    assert!(!others.iter().any(|name| game.offers(name)) && !game.offers("folder.ron"));
    game.go(Hand::Gamepad, &game.id_of("my backup.ron"));
    assert!(game.offers(PREVIEW) && dialog.lock().unwrap().opened_on.is_empty());
}

#[test]
#[cfg(target_os = "linux")]
fn a_name_that_is_not_unicode_is_listed_and_opens() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};

    let mut game = Driver::new("");
    assert!(!game.app.world().contains_resource::<FileDialog>());
    fs::write(game.folder.join(OsStr::from_bytes(b"caf\xe9.ron")), a_save()).unwrap();
    game.go(Hand::Mouse, TO_IMPORT);
    game.go(Hand::Mouse, &game.id_of("caf\u{fffd}.ron"));
    assert!(game.offers(PREVIEW));
}
