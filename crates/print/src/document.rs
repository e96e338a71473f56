//! Binds pages into a PDF file.

use code_breaker_core::Piece;
use code_breaker_messages::Language;
use pdf_writer::{Name, PdfWriter, Rect, Ref, TextStr};

use crate::{
    page::{Page, symbol_content, symbol_name},
    typeface, words,
};

/// A size of paper, used upright.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Paper {
    /// 210 by 297 mm.
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

impl Paper {
    /// Its width and height in points.
    pub(crate) fn size(self) -> [f32; 2] {
        match self {
            Self::A4 => [595.28, 841.89],
            Self::Letter => [612.0, 792.0],
        }
    }
}

pub fn bind(paper: Paper, heading: &str, pages: Vec<Page>) -> Vec<u8> {
    let mut last_id = 0;
    let mut new_id = || {
        last_id += 1;
        Ref::new(last_id)
    };
    let mut pdf = PdfWriter::new();
    let tree_id = new_id();
    pdf.catalog(new_id()).pages(tree_id).lang(TextStr(Language::current().tag()));
    pdf.document_info(new_id()).title(TextStr(&words::file_title(heading)));

    let fonts = typeface::embed(&mut pdf, &mut new_id);
    let symbols: Vec<_> =
        (0..Piece::KINDS).filter_map(Piece::new).map(|piece| (piece, new_id())).collect();
    for &(piece, id) in &symbols {
        pdf.form_xobject(id, &symbol_content(piece)).bbox(Rect::new(-1.0, -1.0, 1.0, 1.0));
    }

    let [width, height] = paper.size();
    let mut page_ids = Vec::new();
    for page in pages {
        let (id, content_id) = (new_id(), new_id());
        page_ids.push(id);
        pdf.stream(content_id, &page.finish());
        let mut entry = pdf.page(id);
        entry.parent(tree_id).media_box(Rect::new(0.0, 0.0, width, height)).contents(content_id);
        let mut resources = entry.resources();
        resources.fonts().pairs(fonts);
        let mut forms = resources.x_objects();
        for &(piece, id) in &symbols {
            forms.pair(Name(&symbol_name(piece)), id);
        }
    }
    pdf.pages(tree_id).count(page_ids.len() as i32).kids(page_ids);
    pdf.finish()
}
