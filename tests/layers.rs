//! Imports between the game's modules point one way.

use std::{fs, path::Path};

/// A module may use only those before it. `docs/architecture.md` shows the same order.
const ORDER: &str = "step timing level theme settings errand notice engine rest play storage words \
    ui input board screens narration sound rumble print share platform testing";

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

fn source(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap_or_default(),
    }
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
