//! The shape of the source that `docs/architecture.md` describes, where the compiler cannot hold it.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

/// The lists of modes. Other modules pass their values on, and never look inside.
const LISTS: [&str; 2] = ["ModeId::", "Setup::"];

#[test]
fn only_the_features_name_a_mode() {
    let is_exempt = |path: &PathBuf| {
        path.ends_with("tests.rs")
            || ["src/features", "src/testing"].iter().any(|it| path.starts_with(at(it)))
    };
    for path in files(&at("src")).into_iter().filter(|path| !is_exempt(path)) {
        let text = fs::read_to_string(&path).unwrap();
        let mut named = LISTS.iter().flat_map(|list| text.split(list).skip(1));
        assert!(named.all(|rest| rest.starts_with(char::is_lowercase)), "{}", path.display());
    }
}

#[test]
fn every_feature_has_a_test_file_of_its_name() {
    let names = |paths: Vec<PathBuf>| {
        BTreeSet::from_iter(paths.iter().map(|path| path.file_stem().unwrap().to_owned()))
    };
    let folders = entries(&at("src/features")).into_iter().filter(|path| path.is_dir());
    let tests = entries(&at("tests/app/features")).into_iter().filter(|it| !it.ends_with("mod.rs"));
    assert_eq!(names(folders.collect()), names(tests.collect()));
}

#[test]
fn no_folder_is_too_long_to_take_in() {
    assert!(entries(&at("src")).len() <= 12);
    let files = [files(&at("src")), files(&at("tests/app"))].concat();
    for folder in BTreeSet::from_iter(files.iter().filter_map(|file| file.parent())) {
        let count = entries(folder).iter().filter(|it| it.is_file()).count();
        assert!(count <= 27, "{} has {count} files", folder.display());
    }
}

fn at(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| !path.file_name().unwrap().to_string_lossy().starts_with('.')).collect()
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let inside = |path: PathBuf| if path.is_dir() { files(&path) } else { vec![path] };
    entries(folder).into_iter().flat_map(inside).collect()
}
