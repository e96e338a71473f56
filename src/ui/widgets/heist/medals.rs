//! The five locks in a row, each with how it went, over a line that sums them up.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Color32, Galley, Pos2, Rect, Vec2, vec2};

use super::super::{Block, Passages, Widget, room::cells};
use crate::{prelude::*, ui::Placing};

const LARGEST: f32 = 62.0;
/// Under each, for its misses and its hint.
const MARKS: f32 = 20.0;

pub struct Medal {
    pub button: Button,
    pub picture: Drawing,
    pub is_solved: bool,
    pub misses: u8,
    pub has_hint: bool,
}

struct Medals(Vec<Medal>, Phrase);

impl Block {
    /// The line is not narrated.
    pub fn medals(medals: Vec<Medal>, line: Phrase) -> Self {
        Self::of(Medals(medals, line))
    }
}

impl Medals {
    fn side(&self, width: f32) -> f32 {
        (width / self.0.len() as f32).min(LARGEST)
    }

    fn marks(&self) -> f32 {
        if self.0.iter().any(|it| it.misses > 0 || it.has_hint) { MARKS } else { 4.0 }
    }

    fn line(&self, canvas: &Canvas, width: f32) -> Arc<Galley> {
        canvas.paragraph(&self.1, Text::bold(17.0, canvas.theme.text).centred(), width)
    }
}

impl Widget for Medals {
    fn height(&self, canvas: &Canvas, width: f32) -> f32 {
        self.side(width) + self.marks() + self.line(canvas, width).size().y
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        let (side, theme) = (self.side(rect.width()), canvas.theme);
        let row = rect.with_max_y(rect.top() + side);
        let inset = vec2(row.width() / self.0.len() as f32 / 2.0, 0.0);
        canvas.dotted(&[row.left_center() + inset, row.right_center() - inset], theme.accent);
        for (medal, cell) in self.0.iter().zip(cells(row, self.0.len(), self.0.len(), 0.0)) {
            let attention = canvas.list(cell, &medal.button);
            let radius = side * if attention.hovered { 0.46 } else { 0.43 };
            let disc = Rect::from_center_size(cell.center(), Vec2::splat(2.0 * radius));
            canvas.fill(disc, radius, theme.hole);
            canvas.rim(
                disc,
                radius,
                3.0,
                if medal.is_solved { Paint::brass() } else { theme.edge.into() },
            );
            let tint = Color32::from_gray(if medal.is_solved || theme.is_flat { 255 } else { 170 });
            canvas.place_drawing(
                medal.picture,
                Placing { tint, ..Placing::new(disc.center(), radius * 0.57) },
            );
            if medal.is_solved {
                canvas.badge(Icon::Check, disc.center(), radius, theme.exact);
            }
            if attention.focused {
                canvas.focus_ring(disc, radius);
            }
            marks(canvas, medal, cell.center_bottom() + vec2(0.0, MARKS * 0.35));
        }
        canvas.place(self.line(canvas, rect.width()), rect.center_bottom(), Align2::CENTER_BOTTOM);
    }

    fn passages(&self, _: PieceStyle) -> Passages {
        Vec::new()
    }
}

fn marks(canvas: &Canvas, medal: &Medal, centre: Pos2) {
    let misses = (0..medal.misses).map(|_| (Icon::Cross, 5.5, canvas.theme.wrong));
    let hint = medal.has_hint.then_some((Icon::Bulb, 6.5, canvas.theme.accent));
    let marks = Vec::from_iter(misses.chain(hint));
    for (index, &(icon, reach, colour)) in marks.iter().enumerate() {
        let at = centre + vec2(15.0 * (index as f32 - (marks.len() - 1) as f32 / 2.0), 0.0);
        canvas.icon(icon, at, Vec2::splat(reach), colour);
    }
}
