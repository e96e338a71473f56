//! Imports between the game's modules point one way, and only a few of them know the modes.

use std::{
    fs,
    path::{Path, PathBuf},
};

/// A module may use only those before it. `docs/architecture.md` shows the same order.
const ORDER: &str = "frame clock random timing level theme piece_style settings request notice modes art prize launch \
    navigation action happened engine idle jobs history play assist reward answers computer storage words \
    share ui input board screens narration sound rumble platform testing";

/// The modes' own files, their pages, and the two other places where a match is started from.
const MAY_NAME_A_MODE: [&str; 5] = ["modes", "screens", "launch", "share/challenge.rs", "testing"];

#[test]
fn only_the_modes_and_their_pages_name_a_mode() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let is_exempt = |path: &Path| {
        path.ends_with("tests.rs")
            || MAY_NAME_A_MODE.iter().any(|it| path.starts_with(src.join(it)))
    };
    for path in files(&src).into_iter().filter(|path| !is_exempt(path)) {
        assert_eq!(named_modes(&source(&path)), [""; 0], "{}", path.display());
    }
}

#[test]
fn a_mode_is_found_by_any_of_its_names() {
    let text =
        "Mode::Solo, (Kind::Duo(_), modes::Setup::Retry) Mode::all() ErrorKind::Other Kind::*";
    assert_eq!(named_modes(text), ["Mode::Solo", "Kind::Duo", "Setup::Retry", "Kind::*"]);
}

fn named_modes(text: &str) -> Vec<&str> {
    let paths = text.split(|letter: char| !letter.is_alphanumeric() && !":*{".contains(letter));
    let names_a_mode = |path: &&str| {
        path.split_once("::").is_some_and(|(owner, name)| {
            ["Mode", "Kind", "Setup", "Origin"].contains(&owner)
                && !name.starts_with(char::is_lowercase)
        })
    };
    paths.map(|path| path.rsplit("modes::").next().unwrap()).filter(names_a_mode).collect()
}

#[test]
fn no_module_imports_from_a_later_one() {
    let order: Vec<&str> = ORDER.split_whitespace().collect();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        if matches!(name, "lib" | "main") || name.starts_with('.') {
            continue;
        }
        let place = order.iter().position(|it| *it == name).expect("every module is in ORDER");
        for used in imported_modules(&source(&path)) {
            assert!(!order[place + 1..].contains(&used), "{name} imports from {used}");
        }
    }
}

#[test]
fn imports_are_found_in_every_spelling() {
    let text = "use crate::{a::{b, c::D}, e,\n f::G}; fn h() { crate::i::j(k, l) }";
    assert_eq!(imported_modules(text), ["a", "e", "f", "i"]);
}

fn files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}

fn source(path: &Path) -> String {
    files(path).iter().map(|file| fs::read_to_string(file).unwrap_or_default()).collect()
}

fn imported_modules(text: &str) -> Vec<&str> {
    let mut starts = Vec::new();
    for path in text.split("crate::").skip(1) {
        let Some((list, _)) = path.strip_prefix('{').and_then(|it| it.split_once(';')) else {
            starts.push(path);
            continue;
        };
        let mut depth = 0;
        starts.extend(list.split(|letter| {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            letter == ',' && depth == 0
        }));
    }
    starts
        .iter()
        .filter_map(|it| {
            it.trim().split(|letter: char| !letter.is_alphanumeric() && letter != '_').next()
        })
        .collect()
}
