//! The licences that go with a build: the game's, the typeface's, and those of every crate in it.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Write,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use cargo_metadata::Package;

use crate::{
    files::{Files, read},
    process::Run,
    project::{Metadata, Project},
};

const FILE_NAMES: [&str; 5] = ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE"];
/// The crate that draws a Wayland window's title embeds this typeface, and ships no notice for it.
const CANTARELL: &str = "It holds the Cantarell typeface, copyright 2009-2011 Understanding Limited \
    and 2010-2011 Jakub Steiner, under the SIL Open Font License 1.1. LICENSE-Inter.txt has that text.";

pub fn files(
    project: &Project,
    metadata: &Metadata,
    target: &str,
    programs: &[&str],
) -> Result<Files> {
    let mut tree =
        project.cargo("tree --locked --edges normal,no-proc-macro --prefix none --target");
    tree.arg(target).args(programs.iter().flat_map(|program| ["--package", program]));
    let tree = tree.read()?;

    let mut crates = Vec::new();
    for (name, version) in linked_crates(&tree) {
        let package = metadata.package(name, Some(version))?;
        let licence =
            package.license.as_ref().with_context(|| format!("{name} names no licence"))?;
        // Our own crates have no source.
        if package.source.is_some() {
            let terms = format!("{licence} {}", package.repository.as_deref().unwrap_or_default());
            let mut texts = texts_in(&folder_of(package));
            texts.extend((name == "sctk-adwaita").then(|| CANTARELL.into()));
            crates.push(Crate { name: format!("{name} {version}"), terms, texts });
        }
    }
    let typeface = folder_of(metadata.package("damascene-fonts-inter", None)?);
    Ok(Files::from([
        ("LICENSE.txt".into(), read(&project.root.join("LICENSE"))?),
        ("LICENSE-Inter.txt".into(), read(&typeface.join("fonts/LICENSE-Inter.txt"))?),
        ("LICENSE-crates.txt".into(), notice(&crates)?.into_bytes()),
    ]))
}

fn folder_of(package: &Package) -> PathBuf {
    package.manifest_path.with_file_name("").into()
}

struct Crate {
    name: String,
    terms: String,
    texts: Vec<String>,
}

fn linked_crates(tree: &str) -> BTreeSet<(&str, &str)> {
    let lines = tree.lines().filter_map(|line| line.split_once(" v"));
    lines.filter_map(|(name, rest)| Some((name, rest.split(' ').next()?))).collect()
}

fn texts_in(folder: &Path) -> Vec<String> {
    let is_a_licence = |entry: &fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().to_uppercase();
        FILE_NAMES.iter().any(|start| name.starts_with(start))
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().filter(is_a_licence);
    entries
        .flat_map(|entry| match fs::read_dir(entry.path()) {
            Ok(inner) => inner.flatten().map(|it| it.path()).collect(),
            Err(_) => vec![entry.path()],
        })
        .filter_map(|path| fs::read(path).ok())
        .map(|bytes| String::from_utf8_lossy(&bytes).replace('\r', ""))
        .collect()
}

/// Lists the crates, then each text once, whatever its spacing, under the crates that carry it.
fn notice(crates: &[Crate]) -> Result<String> {
    let mut notice = String::from(
        "Code Breaker is built with Rust's standard library (MIT OR Apache-2.0) and these crates.\n\n",
    );
    let mut texts: BTreeMap<String, (&str, BTreeSet<&str>)> = BTreeMap::new();
    for Crate { name, terms, texts: own } in crates {
        writeln!(notice, "{name}: {}", terms.trim())?;
        for text in own {
            texts
                .entry(text.split_whitespace().collect())
                .or_insert((text, BTreeSet::new()))
                .1
                .insert(name);
        }
    }
    for (text, users) in texts.into_values() {
        write!(notice, "\n==== {}\n\n{}\n", Vec::from_iter(users).join(", "), text.trim_end())?;
    }
    Ok(notice)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_crate_of_a_tree_is_found_once() {
        let tree = "game v0.1.0 (/a v1)\nron v0.12.0\n\nron v0.12.0 (*)\nron v0.8.1";
        let expected = [("game", "0.1.0"), ("ron", "0.12.0"), ("ron", "0.8.1")];
        assert_eq!(linked_crates(tree), expected.into());
    }

    #[test]
    fn a_shared_text_stands_once_and_a_crate_without_one_is_still_listed() {
        let crates =
            [("a 1", &["Be kind."][..]), ("b 2", &["Be\n  kind.", "Be brief."]), ("c 3", &[])];
        let crates = crates.map(|(name, texts)| Crate {
            name: name.into(),
            terms: "MIT".into(),
            texts: texts.iter().map(|&text| text.into()).collect(),
        });
        let notice = notice(&crates).unwrap();
        assert_eq!(notice.matches("kind.").count(), 1);
        for part in ["==== a 1, b 2\n\nBe kind.", "==== b 2\n\nBe brief.", "c 3: MIT"] {
            assert!(notice.contains(part), "{notice}");
        }
    }
}
