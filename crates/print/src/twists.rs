//! Rows that may be twisted, and the twists' signs and rules.

use code_breaker_core::{Piece, ShownAnswer, Twist};
use code_breaker_messages::t;

use crate::{
    area::{Area, Point},
    marks::{BODY, Count},
    page::{Align, Grey, Page, Pen},
    text::Style,
};

pub const RULE_HEIGHT: f32 = 11.5;
const EDGE: Pen = Pen(Grey::INK, 0.7);
/// The right half of a mask that reaches from -1 to 1, and its eye.
const MASK: [&[Point]; 2] = [
    &[
        [0.0, -0.2],
        [0.3, -0.36],
        [0.65, -0.38],
        [1.0, -0.5],
        [0.97, -0.05],
        [0.8, 0.28],
        [0.55, 0.42],
        [0.3, 0.38],
        [0.12, 0.2],
        [0.0, 0.14],
    ],
    &[[0.24, 0.04], [0.38, -0.12], [0.58, -0.16], [0.76, -0.08], [0.64, 0.12], [0.44, 0.16]],
];

impl Page {
    /// `None` is a covered piece.
    pub fn shown_peg(&mut self, cell: Area, piece: Option<Piece>) {
        let Some(piece) = piece else {
            let size = 0.9 * cell.shorter_side();
            self.fill(cell.at_most(size, size), size, Grey::SOFT);
            let style = Style::bold(0.7 * size).in_grey(Grey::PAPER);
            return self.text(cell, Align::Centre, style, "?");
        };
        self.peg(cell, piece);
    }

    pub fn shown_answer(&mut self, area: Area, shown: ShownAnswer) {
        match shown {
            ShownAnswer::Whole(answer) => self.answer(area, answer),
            ShownAnswer::Rusted(exact) => {
                let (mut right, half) = (area, area.width / 2.0 - 1.0);
                self.pill(right.cut_left(half), Count::Exact, Some(exact));
                self.rust(right.cut_right(half));
            }
            ShownAnswer::Total(total) => self.total(area.at_most(54.0, 14.0), Some(total)),
        }
    }

    fn rust(&mut self, cell: Area) {
        let pill = cell.at_most(26.0, 14.0);
        self.fill_and_outline(pill, pill.height, Grey::FAINT, EDGE);
        let mut inside = pill.at_most(16.0, 7.5);
        self.text(inside.cut_right(7.0), Align::Centre, Style::bold(10.0), "?");
        self.icon(inside, Count::Misplaced, Grey::INK);
    }

    /// One pill with both signs, and their sum between them.
    fn total(&mut self, pill: Area, total: Option<u8>) {
        self.fill_and_outline(pill, pill.height, Grey::PAPER, EDGE);
        let (mut rest, side) = (pill, (pill.width - pill.height) / 2.0);
        self.fill(Area { width: side + pill.height, ..pill }, pill.height, Grey::INK);
        self.icon(rest.cut_left(side).at_most(7.5, 7.5), Count::Exact, Grey::PAPER);
        self.icon(rest.cut_right(side).at_most(7.5, 7.5), Count::Misplaced, Grey::INK);
        self.fill_and_outline(rest, rest.height, Grey::PAPER, EDGE);
        let number = total.map_or("+".into(), |total| total.to_string());
        self.text(rest, Align::Centre, Style::bold(10.0), &number);
    }

    pub fn twist_sign(&mut self, cell: Area, twist: Twist) {
        match twist {
            Twist::Rusted => self.rust(cell),
            Twist::Total => self.total(cell, None),
            Twist::Covered => self.shown_peg(cell.inset(0.0, -1.0), None),
            Twist::Liar => {
                let ([x, y], reach) = (cell.centre(), cell.height.min(cell.width / 2.0));
                let half = |side: f32, points: &'static [Point]| {
                    points.iter().map(move |[dx, dy]| [x + side * reach * dx, y + reach * dy])
                };
                let outline = half(1.0, MASK[0]).chain(half(-1.0, MASK[0]).rev()).collect();
                let [left, right] = [-1.0, 1.0].map(|side| half(side, MASK[1]).collect());
                self.shape(&[outline, left, right]);
            }
        }
    }

    /// Two to a line, each beside its sign.
    pub fn twist_rules(&mut self, area: Area, twists: &[Twist]) {
        let columns = twists.len().min(2);
        let cells = area.rows(RULE_HEIGHT).flat_map(|line| line.columns(columns, 6.0));
        for (mut cell, &twist) in cells.zip(twists) {
            self.twist_sign(cell.cut_left(34.0).inset(0.0, 0.7), twist);
            cell.cut_left(5.0);
            let rule = t!("print-twist-rule", twist = twist.name());
            self.text(cell, Align::Left, BODY, &rule);
        }
    }
}
