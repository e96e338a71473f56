//! The game's pegs, icons and masthead, in black and white.

use code_breaker_core::{Answer, Piece};
use code_breaker_messages::{GAME_NAME, t};

use crate::{
    Paper,
    area::{Area, Point},
    page::{Align, Grey, Page, Pen},
    text::Style,
    words,
};

pub const FRAME: Pen = Pen(Grey::INK, 0.9);
pub const SLOT: Pen = Pen(Grey::SOFT, 0.6);
pub const HAIRLINE: Pen = Pen(Grey::FAINT, 0.5);
pub const CORNER: f32 = 8.0;
/// Between cards and panels.
pub const GAP: f32 = 8.0;

pub const TITLE: Style = Style::bold(11.0);
pub const BODY: Style = Style::regular(9.0);
pub const CAPTION: Style = Style::regular(7.5).in_grey(Grey::SOFT);

/// One of the two numbers of an answer.
#[derive(Clone, Copy)]
pub enum Count {
    Exact,
    Misplaced,
}

impl Count {
    pub const BOTH: [Self; 2] = [Self::Exact, Self::Misplaced];

    fn of(self, answer: Answer) -> u8 {
        match self {
            Self::Exact => answer.exact,
            Self::Misplaced => answer.misplaced,
        }
    }

    /// Polylines in a square from -1 to 1.
    fn strokes(self) -> &'static [&'static [Point]] {
        match self {
            Self::Exact => &[&[[-0.85, 0.05], [-0.3, 0.65], [0.85, -0.65]]],
            Self::Misplaced => &[
                &[[-0.85, -0.45], [0.85, -0.45]],
                &[[0.42, -0.88], [0.85, -0.45], [0.42, -0.02]],
                &[[0.85, 0.45], [-0.85, 0.45]],
                &[[-0.42, 0.02], [-0.85, 0.45], [-0.42, 0.88]],
            ],
        }
    }
}

impl Page {
    pub fn with_masthead(paper: Paper, heading: &str) -> Self {
        let mut page = Self::new(paper);
        let mut strip = page.body.cut_top(22.0);
        page.body.cut_top(GAP);
        page.padlock(strip.cut_left(17.0));
        strip.cut_left(8.0);
        let name = Style::bold(21.0);
        page.text(strip.cut_left(name.width(GAME_NAME) + 20.0), Align::Left, name, GAME_NAME);
        page.text(strip, Align::Right, Style::regular(13.0), heading);
        page
    }

    /// As wide as the area.
    pub fn padlock(&mut self, area: Area) {
        let ([x, y], unit) = (area.centre(), area.width / 10.0);
        let part = |width: f32, top: f32, height: f32| Area {
            left: x - unit * width / 2.0,
            top: y + unit * top,
            width: unit * width,
            height: unit * height,
        };
        self.outline(part(5.6, -5.6, 9.0), 2.8 * unit, Pen(Grey::INK, 1.4 * unit));
        self.fill(part(10.0, -1.5, 7.8), 1.6 * unit, Grey::INK);
        self.fill(part(2.4, 0.4, 2.4), 1.2 * unit, Grey::PAPER);
        self.fill(part(1.1, 1.6, 3.0), 0.5 * unit, Grey::PAPER);
    }

    /// A blank to write in.
    pub fn slot(&mut self, area: Area, radius: f32) {
        self.fill_and_outline(area, radius, Grey::PAPER, SLOT);
    }

    pub fn peg(&mut self, cell: Area, piece: Piece) {
        let radius = 0.45 * cell.shorter_side();
        self.slot(cell.at_most(2.0 * radius, 2.0 * radius), radius);
        self.symbol(piece, cell.centre(), 1.08 * radius);
    }

    pub fn icon(&mut self, cell: Area, count: Count, grey: Grey) {
        let ([x, y], reach) = (cell.centre(), cell.shorter_side() / 2.0);
        for stroke in count.strokes() {
            let points: Vec<_> =
                stroke.iter().map(|[dx, dy]| [x + reach * dx, y + reach * dy]).collect();
            self.line(&points, Pen(grey, 0.26 * reach));
        }
    }

    /// The pill that holds a number, dark for the right place and light for another position.
    /// Without a number it is that number's sign.
    pub fn pill(&mut self, cell: Area, count: Count, number: Option<u8>) {
        let pill = cell.at_most(26.0, 14.0);
        let (ground, ink) = match count {
            Count::Exact => (Grey::INK, Grey::PAPER),
            Count::Misplaced => (Grey::PAPER, Grey::INK),
        };
        self.fill_and_outline(pill, pill.height, ground, Pen(Grey::INK, 0.7));
        let mut inside = pill.at_most(16.0, 7.5);
        if let Some(number) = number {
            let style = Style::bold(10.0).in_grey(ink);
            self.text(inside.cut_right(7.0), Align::Centre, style, &number.to_string());
        }
        self.icon(inside, count, ink);
    }

    pub fn answer(&mut self, area: Area, answer: Answer) {
        for (cell, count) in area.columns(2, 2.0).zip(Count::BOTH) {
            self.pill(cell, count, Some(count.of(answer)));
        }
    }

    /// A number's sign, and what it counts.
    pub fn meaning(&mut self, mut row: Area, count: Count) {
        self.pill(row.cut_left(20.0).at_most(20.0, 12.0), count, None);
        row.cut_left(5.0);
        self.text(row, Align::Left, BODY, &words::meaning(count));
    }

    /// Each piece over its digit and name.
    pub fn legend(&mut self, area: Area, pieces: usize) {
        let cells = area.at_most(48.0 * pieces as f32, area.height).columns(pieces, 0.0);
        for (mut cell, piece) in cells.zip((0..).map_while(Piece::new)) {
            let name = t!("piece", piece = code_breaker_symbols::name(piece));
            self.text(cell.cut_bottom(9.0), Align::Centre, CAPTION, &name);
            let digit = piece.digit().to_string();
            self.text(cell.cut_bottom(12.0), Align::Centre, Style::bold(9.0), &digit);
            self.peg(cell, piece);
        }
    }

    pub fn underline(&mut self, area: Area, pen: Pen) {
        self.line(&[[area.left, area.bottom()], [area.right(), area.bottom()]], pen);
    }

    /// Rules spare room for notes.
    pub fn note_lines(&mut self, area: Area) {
        for (index, row) in area.rows(20.0).enumerate() {
            if index == 0 {
                self.text(row, Align::Left, CAPTION, &t!("print-notes"));
            }
            self.underline(row, HAIRLINE);
        }
    }
}
