//! Draws on one page, in points from its top left corner.

use code_breaker_core::Piece;
use pdf_writer::{
    Content, Name, Str,
    types::{LineCapStyle, LineJoinStyle},
};

use crate::{
    Paper,
    area::{Area, Point},
    text::Style,
    typeface::CAPITAL_HEIGHT,
};

/// Half an inch, which home printers can reach.
const MARGIN: f32 = 36.0;
/// How far a Bézier curve's handles reach to make a quarter circle.
const HANDLE: f32 = 0.5523;

/// From 0 for black to 1 for white.
#[derive(Clone, Copy)]
pub struct Grey(f32);

impl Grey {
    pub const INK: Self = Self(0.0);
    pub const SOFT: Self = Self(0.35);
    pub const FAINT: Self = Self(0.65);
    pub const TINT: Self = Self(0.94);
    pub const PAPER: Self = Self(1.0);
}

/// A line's shade and width.
#[derive(Clone, Copy)]
pub struct Pen(pub Grey, pub f32);

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

pub struct Page {
    content: Content,
    /// What is still free within the margins.
    pub body: Area,
}

impl Page {
    pub fn new(paper: Paper) -> Self {
        let [width, height] = paper.size();
        let mut content = Content::new();
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, height]);
        content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        Self { content, body: Area { left: 0.0, top: 0.0, width, height }.inset(MARGIN, MARGIN) }
    }

    pub fn finish(self) -> Vec<u8> {
        self.content.finish()
    }

    /// One line, centred from top to bottom and never wider than the area.
    pub fn text(&mut self, area: Area, align: Align, style: Style, text: &str) {
        let style = style.shrunk_until(|style| style.width(text) <= area.width);
        let (bytes, width) = style.fit(text, area.width);
        let x = match align {
            Align::Left => area.left,
            Align::Centre => area.centre()[0] - width / 2.0,
            Align::Right => area.right() - width,
        };
        let baseline = area.centre()[1] + CAPITAL_HEIGHT / 1000.0 * style.size / 2.0;
        self.content
            .set_fill_gray(style.grey.0)
            .begin_text()
            .set_font(style.weight.name(), style.size)
            .set_text_matrix([1.0, 0.0, 0.0, -1.0, short(x), short(baseline)])
            .show(Str(&bytes))
            .end_text();
    }

    /// Wraps text from the top of the area, and returns the height used.
    pub fn paragraph(&mut self, mut area: Area, style: Style, text: &str) -> f32 {
        let top = area.top;
        for line in style.wrap(text, area.width) {
            self.text(area.cut_top(style.line_height()), Align::Left, style, &line);
        }
        debug_assert!(area.height >= 0.0, "no room for: {text}");
        area.top - top
    }

    pub fn line(&mut self, points: &[Point], pen: Pen) {
        trace(self.take_pen(pen), points);
        self.content.stroke();
    }

    pub fn dashed_line(&mut self, points: &[Point], pen: Pen) {
        self.content.save_state().set_dash_pattern([5.0, 4.0], 0.0);
        self.line(points, pen);
        self.content.restore_state();
    }

    pub fn fill(&mut self, area: Area, radius: f32, grey: Grey) {
        self.content.set_fill_gray(grey.0);
        self.trace_rounded(area, radius).fill_nonzero();
    }

    /// As one shape, so that no seam shows between areas that touch.
    pub fn ink(&mut self, areas: impl Iterator<Item = Area>) {
        self.content.set_fill_gray(Grey::INK.0);
        for Area { left, top, width, height } in areas {
            self.content.rect(short(left), short(top), short(width), short(height));
        }
        self.content.fill_nonzero();
    }

    /// Contours that lie within others are holes.
    pub fn shape(&mut self, contours: &[Vec<Point>]) {
        self.content.set_fill_gray(Grey::INK.0);
        contours.iter().for_each(|contour| trace(&mut self.content, contour));
        self.content.fill_even_odd();
    }

    pub fn outline(&mut self, area: Area, radius: f32, pen: Pen) {
        self.take_pen(pen);
        self.trace_rounded(area, radius).stroke();
    }

    pub fn fill_and_outline(&mut self, area: Area, radius: f32, grey: Grey, pen: Pen) {
        self.take_pen(pen).set_fill_gray(grey.0);
        self.trace_rounded(area, radius).fill_nonzero_and_stroke();
    }

    /// A piece's symbol, at the size that it has on a peg of this radius.
    pub fn symbol(&mut self, piece: Piece, [x, y]: Point, radius: f32) {
        self.content
            .save_state()
            .set_fill_gray(Grey::INK.0)
            .transform([radius, 0.0, 0.0, radius, x, y].map(short))
            .x_object(Name(&symbol_name(piece)))
            .restore_state();
    }

    fn take_pen(&mut self, Pen(grey, width): Pen) -> &mut Content {
        self.content.set_stroke_gray(grey.0).set_line_width(short(width))
    }

    fn trace_rounded(&mut self, area: Area, radius: f32) -> &mut Content {
        let radius = radius.min(area.shorter_side() / 2.0);
        let inner = area.inset(radius, radius);
        let corners = [
            ([inner.right(), inner.top], [0.0, -radius]),
            ([inner.right(), inner.bottom()], [radius, 0.0]),
            ([inner.left, inner.bottom()], [0.0, radius]),
            ([inner.left, inner.top], [-radius, 0.0]),
        ];
        self.content.move_to(short(inner.left), short(area.top));
        for ([x, y], [dx, dy]) in corners {
            // From a corner's centre, out towards where its curve starts and where it ends.
            let at = |start: f32, end: f32| {
                [x + start * dx - end * dy, y + start * dy + end * dx].map(short)
            };
            let [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] =
                [at(1.0, 0.0), at(1.0, HANDLE), at(HANDLE, 1.0), at(0.0, 1.0)];
            self.content.line_to(x0, y0).cubic_to(x1, y1, x2, y2, x3, y3);
        }
        self.content.close_path()
    }
}

pub fn symbol_name(piece: Piece) -> [u8; 2] {
    [b'S', piece.digit() as u8]
}

/// What [`Page::symbol`] refers to, so that a file holds each outline once.
pub fn symbol_content(piece: Piece) -> Vec<u8> {
    let mut content = Content::new();
    for contour in code_breaker_symbols::contours(piece) {
        trace(&mut content, &contour);
        content.close_path();
    }
    content.fill_even_odd();
    content.finish()
}

fn trace(content: &mut Content, points: &[Point]) {
    for (index, &[x, y]) in points.iter().enumerate() {
        let step = if index == 0 { Content::move_to } else { Content::line_to };
        step(content, short(x), short(y));
    }
}

/// Drops digits that no printer can show.
fn short(number: f32) -> f32 {
    (number * 1000.0).round() / 1000.0
}
