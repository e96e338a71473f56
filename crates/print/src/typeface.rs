//! The typeface that `build.rs` cuts, and how a file embeds it.

use pdf_writer::{
    Name, PdfWriter, Rect, Ref, Str,
    types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap},
};

/// Each character in order, with its glyph and both weights' advances in thousandths of the size.
static GLYPHS: &[(char, u16, [u16; 2])] = include!(concat!(env!("OUT_DIR"), "/glyphs.rs"));

/// In thousandths of the size.
pub const CAPITAL_HEIGHT: f32 = 728.0;
const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

#[derive(Clone, Copy)]
pub enum Weight {
    Regular,
    Bold,
}

impl Weight {
    /// The six capitals mark it as a subset.
    pub fn name(self) -> Name<'static> {
        Name(match self {
            Self::Regular => b"CODEBR+Inter-Regular",
            Self::Bold => b"CODEBB+Inter-Bold",
        })
    }

    fn file(self) -> &'static [u8] {
        match self {
            Self::Regular => include_bytes!(concat!(env!("OUT_DIR"), "/regular.ttf")),
            Self::Bold => include_bytes!(concat!(env!("OUT_DIR"), "/bold.ttf")),
        }
    }

    /// The glyph and its advance. A character that the typeface lacks is a question mark.
    pub fn glyph(self, character: char) -> (u16, f32) {
        let find = |wanted: char| GLYPHS.binary_search_by_key(&wanted, |it| it.0).ok();
        let shown = if character.is_whitespace() { ' ' } else { character };
        let (_, glyph, advances) = GLYPHS[find(shown).or_else(|| find('?')).unwrap_or(0)];
        (glyph, advances[self as usize].into())
    }
}

/// Returns what a page's resources need.
pub fn embed(pdf: &mut PdfWriter, new_id: &mut impl FnMut() -> Ref) -> [(Name<'static>, Ref); 2] {
    let (characters, mut cmap) = (new_id(), UnicodeCmap::new(Name(b"Inter"), IDENTITY));
    // Of two characters with one glyph, the first stands for it.
    let mut glyphs = GLYPHS.to_vec();
    glyphs.sort_by_key(|it| it.1);
    glyphs.dedup_by_key(|it| it.1);
    glyphs.iter().for_each(|&(character, glyph, _)| cmap.pair(glyph, character));
    pdf.cmap(characters, &cmap.finish());
    [Weight::Regular, Weight::Bold].map(|weight| {
        let ([font, outlines, descriptor, file], name) =
            ([(); 4].map(|()| new_id()), weight.name());
        pdf.type0_font(font)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(outlines)
            .to_unicode(characters);
        pdf.cid_font(outlines)
            .subtype(CidFontType::Type2)
            .base_font(name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor)
            .cid_to_gid_map_predefined(Name(b"Identity"))
            .widths()
            .consecutive(1, glyphs.iter().map(|it| f32::from(it.2[weight as usize])));
        pdf.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(-200.0, -300.0, 1300.0, 1100.0))
            .italic_angle(0.0)
            .ascent(969.0)
            .descent(-241.0)
            .cap_height(CAPITAL_HEIGHT)
            .stem_v(90.0)
            .font_file2(file);
        pdf.stream(file, weight.file()).pair(Name(b"Length1"), weight.file().len() as i32);
        (name, font)
    })
}
