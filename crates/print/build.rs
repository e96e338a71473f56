//! Cuts two weights of the Inter typeface down to the characters of every language's messages.

use std::{
    collections::BTreeSet,
    env,
    error::Error,
    fs,
    path::{Path, PathBuf},
};

use damascene_fonts_inter::INTER_VARIABLE;
use skrifa::{FontRef, MetadataProvider, instance::Size};
use subsetter::{GlyphRemapper, Tag, subset_with_variations};

const WEIGHTS: [(&str, f32); 2] = [("regular", 400.0), ("bold", 700.0)];

fn main() -> Result<(), Box<dyn Error>> {
    let (font, out) = (FontRef::new(INTER_VARIABLE)?, PathBuf::from(env::var("OUT_DIR")?));
    let locations = WEIGHTS.map(|(_, weight)| font.axes().location([("wght", weight)]));
    let (mut kept, mut glyphs) = (GlyphRemapper::new(), Vec::new());
    for character in characters()? {
        let Some(glyph) = font.charmap().map(character) else { continue };
        let advances = locations.each_ref().map(|location| {
            let advance = font.glyph_metrics(Size::new(1000.0), location).advance_width(glyph);
            advance.unwrap_or_default().round() as u16
        });
        glyphs.push((character, kept.remap(glyph.to_u32().try_into()?), advances));
    }
    fs::write(out.join("glyphs.rs"), format!("&{glyphs:?}"))?;
    for (name, weight) in WEIGHTS {
        let subset =
            subset_with_variations(INTER_VARIABLE, 0, &[(Tag::new(b"wght"), weight)], &kept)?;
        fs::write(out.join(format!("{name}.ttf")), subset)?;
    }
    Ok(())
}

fn characters() -> Result<BTreeSet<char>, Box<dyn Error>> {
    // `cargo package` packs what the link leads to. A checkout on Windows may lack the link.
    let locales = if Path::new("locales").is_dir() { "locales" } else { "../../assets/locales" };
    println!("cargo::rerun-if-changed={locales}");
    // Latin-1 is for a given heading and the pseudo-language.
    let mut characters = BTreeSet::from_iter((' '..='~').chain('¡'..='ÿ').chain(['…']));
    for folder in fs::read_dir(locales)? {
        for file in fs::read_dir(folder?.path()).into_iter().flatten() {
            let text = fs::read(file?.path())?;
            characters
                .extend(String::from_utf8_lossy(&text).chars().filter(|it| !it.is_whitespace()));
        }
    }
    Ok(characters)
}
