//! Rows of small things to look at or to choose: locks, treasures, pieces and finishes.

use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Vec2, vec2};
use code_breaker_core::Piece;

use super::{
    Block, Passages, Widget,
    road::opened,
    room::{cells, roominess},
};
use crate::{
    prelude::*,
    ui::{DoorPose, Placing, art::DoorPart},
};

const GAP: f32 = 4.0;

pub struct Thumbnail {
    pub show: Show,
    pub name: Phrase,
    /// Without one, a lock or a look is still shut.
    pub button: Option<Button>,
}

#[derive(Clone, Copy)]
pub enum Show {
    /// `None` is a shut vault.
    Treasure(Place, Option<Treasure>),
    Outfit(Outfit),
    Lock {
        stars: u8,
        sign: Option<Drawing>,
    },
}

/// The columns, and the heights of a picture and of what stands under it.
fn grid(canvas: &Canvas, columns: usize, width: f32) -> (usize, f32, f32) {
    let scale = canvas.viewport.text_scale;
    let columns = if width < 230.0 * scale { columns.div_ceil(2) } else { columns };
    let tallest = 54.0 + 20.0 * roominess(canvas);
    (columns, ((width + GAP) / columns as f32 - GAP - 4.0).min(tallest), 19.0 * scale)
}

struct Gallery {
    columns: usize,
    thumbnails: Vec<Thumbnail>,
}

impl Block {
    pub fn gallery(columns: usize, thumbnails: Vec<Thumbnail>) -> Self {
        Self::of(Gallery { columns, thumbnails })
    }
}

impl Widget for Gallery {
    fn height(&self, canvas: &Canvas, width: f32) -> f32 {
        let (columns, picture, name) = grid(canvas, self.columns, width);
        self.thumbnails.len().div_ceil(columns) as f32 * (picture + name + GAP) - GAP
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        let (columns, side, _) = grid(canvas, self.columns, rect.width());
        for (thumbnail, cell) in
            self.thumbnails.iter().zip(cells(rect, self.thumbnails.len(), columns, GAP))
        {
            let square = Align2::CENTER_TOP.align_size_within_rect(Vec2::splat(side), cell);
            let under = cell.with_min_y(square.bottom() + 1.0);
            let (face, ink) = match (&thumbnail.button, thumbnail.show) {
                (Some(button), _) => {
                    let attention = canvas.list(cell, button);
                    canvas.button_face(square, button.look, attention)
                }
                (None, Show::Treasure(..)) => (square, canvas.theme.text),
                (None, _) => {
                    canvas.well(square, 13.0);
                    (square, canvas.theme.soft_text)
                }
            };
            let (centre, radius) = (face.center(), face.height() / 2.0);
            let is_dim = matches!(thumbnail.show, Show::Treasure(_, None))
                || (thumbnail.button.is_none() && !matches!(thumbnail.show, Show::Treasure(..)));
            match thumbnail.show {
                Show::Treasure(place, treasure) => {
                    canvas.in_metal(place, |canvas| vault(canvas, treasure, centre, radius))
                }
                Show::Outfit(outfit) => sample(canvas, outfit, centre, radius * 0.8, is_dim),
                Show::Lock { sign: Some(sign), .. } => canvas.draw(sign, centre, radius * 0.76),
                Show::Lock { .. } => {
                    let style = Text::heavy(radius * 0.9, ink).fixed();
                    canvas.text(&thumbnail.name, style, centre, Align2::CENTER_CENTER);
                }
            }
            if let Show::Lock { stars, .. } = thumbnail.show {
                match is_dim {
                    true => canvas.padlock(under.center(), 13.0, 0.0),
                    false => {
                        canvas.stars(stars, under.center(), (side / 6.6).min(under.height() * 0.48))
                    }
                }
                continue;
            }
            if thumbnail.button.as_ref().is_some_and(|it| it.look == Look::Chosen) {
                canvas.badge(Icon::Check, centre, radius, canvas.theme.exact);
            } else if is_dim && matches!(thumbnail.show, Show::Outfit(_)) {
                canvas.padlock(face.right_bottom() - vec2(9.0, 11.0), 16.0, 0.0);
            }
            let colour = if is_dim { canvas.theme.soft_text } else { canvas.theme.text };
            canvas.text_in(&thumbnail.name, Text::bold(13.0, colour), under, Align2::CENTER_CENTER);
        }
    }

    fn passages(&self, _: PieceStyle) -> Passages {
        Vec::new()
    }
}

fn vault(canvas: &Canvas, treasure: Option<Treasure>, centre: Pos2, radius: f32) {
    let shut = DoorPose { bolt_count: 8, gloom: 1.0, ..DoorPose::default() };
    match treasure {
        Some(treasure) => opened(canvas, treasure, centre, radius),
        None => canvas.door(centre, radius, &shut),
    }
}

fn sample(canvas: &mut Canvas, outfit: Outfit, centre: Pos2, radius: f32, is_dim: bool) {
    match outfit {
        Outfit::Pieces(set) => {
            let tint = Color32::from_gray(if is_dim { 170 } else { 255 });
            let peg = Piece::new(set as usize).map(|it| Drawing::Peg(it, PieceStyle::Symbols, set));
            peg.inspect(|&peg| {
                canvas.place_drawing(peg, Placing { tint, ..Placing::new(centre, radius) })
            });
        }
        Outfit::Safe(finish) => canvas.in_metal(finish, |canvas| {
            let plate = Rect::from_pos(centre).expand(radius * 1.04);
            canvas.surface(plate, 9.0, canvas.theme.rim_light(), canvas.theme.steel());
            canvas.draw(Drawing::Door(DoorPart::Spokes), centre, radius * 1.4);
            canvas.draw(Drawing::Door(DoorPart::Hub), centre, radius * 1.4);
        }),
    }
}
