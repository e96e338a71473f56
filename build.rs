//! Cuts the Inter typeface down to the characters that the game can show, and again for the web's
//! loading page.

use std::{collections::BTreeSet, env, error::Error, fs, path::PathBuf};

use skera::{DEFAULT_DROP_TABLES, Plan, SubsetFlags, subset_font};
use skrifa::{FontRef, Tag, raw::collections::IntSet};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-changed=assets/locales");
    let (mut messages, mut of_page) = (String::new(), String::new());
    for folder in fs::read_dir("assets/locales")? {
        for file in fs::read_dir(folder?.path()).into_iter().flatten() {
            let path = file?.path();
            let text = if path.ends_with("page.ftl") { &mut of_page } else { &mut messages };
            *text += &String::from_utf8_lossy(&fs::read(path)?);
        }
    }
    // Latin, Greek and Cyrillic are for names. The platform draws any other script.
    let letters = [' '..='~', '\u{a0}'..='ſ', 'Ș'..='ț', 'Ά'..='ώ', 'Ѐ'..='џ', 'Ґ'..='ґ'];
    let characters = letters.into_iter().flatten().chain("‘’“”…–".chars());
    let characters = BTreeSet::from_iter(characters.chain(messages.chars()));
    let list = format!("{:?}", Vec::from_iter(&characters));
    fs::write(PathBuf::from(env::var("OUT_DIR")?).join("characters.rs"), list)?;
    write_subset("inter.ttf", characters.into_iter())?;
    write_subset("page.ttf", (' '..='~').chain(of_page.chars()))
}

fn write_subset(name: &str, characters: impl Iterator<Item = char>) -> Result<(), Box<dyn Error>> {
    let font = FontRef::new(damascene_fonts_inter::INTER_VARIABLE)?;
    let plan = Plan::new(
        &IntSet::empty(),
        &characters.map(u32::from).collect(),
        &font,
        SubsetFlags::SUBSET_FLAGS_NO_HINTING,
        &DEFAULT_DROP_TABLES.iter().copied().collect(),
        &IntSet::all(),
        &[Tag::new(b"kern")].into_iter().collect(),
        // Every name record stays, since they carry the copyright and the licence.
        &IntSet::all(),
        &IntSet::all(),
    );
    let subset = subset_font(&font, &plan).map_err(|error| error.to_string())?;
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join(name), subset)?)
}
