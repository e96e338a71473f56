//! Cuts the Inter typeface down to the weights and the characters that the game can show, and again
//! for the web's loading page.

use std::{collections::BTreeSet, env, error::Error, fs, path::PathBuf};

use skera::{DEFAULT_DROP_TABLES, Plan, SubsetFlags, subset_font};
use skrifa::{
    FontRef, Tag,
    raw::{FontData, TableProvider, collections::IntSet, tables::variations::PackedPointNumbers},
};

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
    let font = with_only_heavier_weights(damascene_fonts_inter::INTER_VARIABLE)?;
    write_subset("inter.ttf", &font, characters.into_iter())?;
    write_subset("page.ttf", &font, (' '..='~').chain(of_page.chars()))
}

/// Of a glyph's five variations, four are for thin weights and for the optical size, which nothing
/// uses. They are half of the font's download, and the subsetter cannot drop them.
fn with_only_heavier_weights(original: &[u8]) -> Result<Vec<u8>, Box<dyn Error>> {
    const HEADER: usize = 4;
    const HAS_SHARED_POINTS: u16 = 0x8000;
    const PEAK_INDEX: u16 = 0x0fff;
    let font = FontRef::new(original)?;
    let (gvar, axes) = (font.gvar()?, font.fvar()?.axes()?);
    let heaviest = || axes.iter().map(|it| f32::from(it.axis_tag() == "wght"));
    let peak = gvar.shared_tuples()?.tuples().iter().position(|tuple| {
        tuple.is_ok_and(|it| it.values.iter().map(|it| it.get().to_f32()).eq(heaviest()))
    });
    let (mut offsets, mut glyphs) = (vec![0; 4], Vec::new());
    for glyph in 0..gvar.glyph_count() {
        if let Some(data) = gvar.data_for_gid(glyph.into())? {
            let (count, start) = (data.read_at::<u16>(0)?, data.read_at::<u16>(2)?);
            let (shared, serialized) =
                (count & HAS_SHARED_POINTS, &data.as_bytes()[start.into()..]);
            let mut deltas = match shared {
                0 => serialized,
                _ => PackedPointNumbers::split_off_front(FontData::new(serialized)).1.as_bytes(),
            };
            let points = &serialized[..serialized.len() - deltas.len()];
            assert_eq!(start, (1 + count - shared) * HEADER as u16, "a glyph has peaks of its own");
            for at in (HEADER..start.into()).step_by(HEADER) {
                let (size, index) = (data.read_at::<u16>(at)?, data.read_at::<u16>(at + 2)?);
                let own =
                    deltas.split_off(..size.into()).ok_or("a glyph's deltas are cut short")?;
                if Some(usize::from(index & PEAK_INDEX)) == peak {
                    let headers =
                        [shared | 1, 2 * HEADER as u16, size, index].map(u16::to_be_bytes);
                    glyphs.extend([headers.as_flattened(), points, own].concat());
                }
            }
        }
        glyphs.resize(glyphs.len().next_multiple_of(2), 0);
        offsets.extend(u32::try_from(glyphs.len())?.to_be_bytes());
    }
    assert!(!glyphs.is_empty() && gvar.flags().bits() == 1, "the font is not laid out as Inter is");
    let (table, mut font) =
        (gvar.as_bytes().as_ptr().addr() - original.as_ptr().addr(), original.to_vec());
    for (start, bytes) in [
        (gvar.glyph_variation_data_offsets_byte_range().start, offsets),
        (gvar.glyph_variation_data_array_offset() as usize, glyphs),
    ] {
        font[table + start..][..bytes.len()].copy_from_slice(&bytes);
    }
    Ok(font)
}

fn write_subset(
    name: &str,
    font: &[u8],
    characters: impl Iterator<Item = char>,
) -> Result<(), Box<dyn Error>> {
    let font = FontRef::new(font)?;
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
