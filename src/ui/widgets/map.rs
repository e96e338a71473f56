//! The Journey's places, one under another, along a road that winds between them.

use bevy_egui::egui::{Align2, Pos2, Rect, Vec2, pos2, vec2};

use super::{
    Block, Passages, Widget,
    road::{lamplight, opened, road},
    room::roominess,
};
use crate::{prelude::*, ui::DoorPose};

const RADIUS: f32 = 14.0;
/// Between two places, where the road crosses.
const CROSSING: f32 = 27.0;
const PADDING: f32 = 10.0;

pub struct Destination {
    pub place: Place,
    /// Its label is the place's name.
    pub button: Button,
    pub caption: Phrase,
    pub sign: Drawing,
    /// How many it has, and how many it could.
    pub stars: (usize, usize),
    /// How many of its door's bolts are drawn back, and how many there are.
    pub bolts: (usize, usize),
    /// Once it has been won.
    pub treasure: Option<Treasure>,
    /// Whether any of its locks can be played.
    pub is_reached: bool,
    /// The way into the lock to play now. The map opens here.
    pub go: Option<Button>,
}

struct Map(Vec<Destination>);

/// A place, with what is to be won there in front.
struct Vista(Place, Treasure);

/// The parts of a destination.
struct Card {
    whole: Rect,
    picture: Rect,
    words: Rect,
    door: Pos2,
    radius: f32,
    /// Where the road passes beside it.
    lane: f32,
}

impl Block {
    pub fn map(destinations: Vec<Destination>) -> Self {
        Self::of(Map(destinations))
    }

    pub fn vista(place: Place, treasure: Treasure) -> Self {
        Self::of(Vista(place, treasure))
    }
}

impl Map {
    fn cards(&self, canvas: &Canvas, rect: Rect) -> Vec<Card> {
        let (scale, mut top) = (canvas.viewport.text_scale, rect.top());
        let tall = (rect.width() * 0.36).min(
            canvas.viewport.rect.height() * if canvas.viewport.is_portrait() { 0.25 } else { 0.21 },
        );
        let tall = tall.max(112.0);
        let radius = (tall * 0.34).min(54.0);
        let card = |(index, destination): (usize, &Destination)| {
            let go = if destination.go.is_some() { 50.0 * scale.sqrt() + PADDING } else { 0.0 };
            let band = rect.with_min_y(top).with_max_y(top + tall + 50.0 * scale + go);
            top = band.bottom() + CROSSING;
            let (edge, inwards) =
                if index % 2 == 0 { (rect.left(), 1.0) } else { (rect.right(), -1.0) };
            let whole =
                band.shrink2(vec2(radius * 0.4, 0.0)).translate(vec2(inwards * radius * 0.4, 0.0));
            let picture = whole.with_max_y(whole.top() + tall);
            let words = whole.with_min_y(picture.bottom()).with_max_y(whole.bottom() - go);
            let door = pos2(edge + inwards * radius, picture.bottom() - radius - 2.0);
            Card { whole, picture, words, door, radius, lane: edge + inwards * radius * 0.38 }
        };
        self.0.iter().enumerate().map(card).collect()
    }

    fn laid_out(&self, canvas: &Canvas, width: f32) -> Vec<Card> {
        self.cards(canvas, Rect::from_min_size(Pos2::ZERO, vec2(width, 0.0)))
    }
}

impl Widget for Map {
    fn height(&self, canvas: &Canvas, width: f32) -> f32 {
        self.laid_out(canvas, width).last().map_or(0.0, |card| card.whole.bottom())
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        let (cards, seen) = (self.cards(canvas, rect), canvas.painter.clip_rect());
        for (pair, to) in cards.windows(2).zip(&self.0[1..]) {
            if seen.intersects(pair[0].whole.union(pair[1].whole)) {
                road(canvas, &bends(&pair[0], &pair[1]), to.is_reached);
            }
        }
        for (destination, card) in self.0.iter().zip(&cards) {
            let target = rect.with_min_y(card.whole.top()).with_max_y(card.words.bottom());
            let attention = canvas.list(target, &destination.button);
            if seen.intersects(card.whole.expand(CROSSING)) {
                let is_lit = attention.hovered || attention.focused;
                canvas.in_metal(destination.place, |it| destination.paint(it, card, is_lit));
            }
            if attention.focused {
                canvas.focus_ring(card.picture.union(card.words), RADIUS);
            }
            if let Some(go) = &destination.go {
                canvas.button(card.whole.shrink(PADDING).with_min_y(card.words.bottom()), go);
            }
        }
    }

    fn passages(&self, _: PieceStyle) -> Passages {
        Vec::new()
    }

    /// With nothing left to play, that is its end.
    fn opens_at(&self, canvas: &Canvas, width: f32) -> Option<f32> {
        let index = self.0.iter().position(|it| it.go.is_some());
        let is_done = self.0.iter().all(|it| it.treasure.is_some());
        let index = index.or(is_done.then(|| self.0.len() - 1))?;
        let card = self.laid_out(canvas, width).swap_remove(index);
        // A card that is taller than a low window shows its button.
        Some(if canvas.viewport.is_low() { card.words.center().y } else { card.whole.center().y })
    }
}

impl Destination {
    fn paint(&self, canvas: &mut Canvas, card: &Card, is_lit: bool) {
        let (theme, is_current) = (canvas.theme, self.go.is_some());
        if is_current {
            canvas.halo(card.whole, RADIUS, 8.0, theme.lock.gamma_multiply(0.6));
        }
        canvas.plate(card.whole, RADIUS);
        let is_dim = !self.is_reached && !is_lit;
        canvas.view_of(self.place, card.picture, RADIUS, if is_dim { 0.3 } else { 0.0 });
        if is_current {
            canvas.rim(card.whole, RADIUS, 2.2, Paint::brass());
        }

        let radius = card.radius * if is_lit { 1.05 } else { 1.0 };
        if let Some(treasure) = self.treasure {
            lamplight(canvas, card.door, radius, 0.4);
            opened(canvas, treasure, card.door, radius);
        } else {
            let gloom = if is_dim { 0.4 } else { 0.0 };
            let mut pose = DoorPose { bolt_count: self.bolts.1, gloom, ..DoorPose::default() };
            pose.bolts[..self.bolts.0].fill(1.0);
            canvas.door(card.door, radius, &pose);
        }
        self.name(canvas, card.words.shrink2(vec2(PADDING, 4.0)));
    }

    fn name(&self, canvas: &Canvas, mut rect: Rect) {
        let (theme, sign) = (canvas.theme, 18.0);
        // Large text needs its room.
        if rect.width() > 190.0 * canvas.viewport.text_scale {
            canvas.draw(self.sign, rect.left_center() + vec2(sign, -1.0), sign);
            rect.min.x += 2.0 * sign + 8.0;
        }
        let (mut upper, lower) = rect.split_top_bottom_at_fraction(0.56);
        if self.is_reached {
            let (stars, all) = self.stars;
            let room = upper.with_min_x(upper.right() - upper.width() * 0.26);
            let style = Text::bold(14.0, theme.accent);
            let figure =
                canvas.text_in(&t!("stars-of", stars, all), style, room, Align2::RIGHT_CENTER);
            canvas.draw(Drawing::Star(stars > 0), figure.left_center() - vec2(11.0, 0.5), 8.5);
            upper.max.x = figure.left() - 24.0;
        } else {
            canvas.padlock(upper.right_center() - vec2(8.0, 0.0), 17.0, 0.0);
            upper.max.x -= 22.0;
        }
        let (name, caption) = (Text::heavy(18.0, theme.text), Text::plain(13.0, theme.soft_text));
        canvas.text_in(&self.button.label, name, upper, Align2::LEFT_CENTER);
        canvas.text_in(&self.caption, caption, lower, Align2::LEFT_TOP);
    }
}

/// Down beside one card, across the gap, and down beside the next.
fn bends(from: &Card, to: &Card) -> Vec<Pos2> {
    const STEPS: u8 = 8;
    let (y, way) = (from.whole.bottom() + CROSSING / 2.0, (to.lane - from.lane).signum());
    let reach = (from.whole.center().x - from.lane).abs() - from.whole.width() / 2.0 + RADIUS;
    let quarter = |centre: Pos2, start: Vec2, end: Vec2| {
        (0..=STEPS).map(move |step| {
            let turn =
                Vec2::angled(std::f32::consts::FRAC_PI_2 * f32::from(step) / f32::from(STEPS));
            centre + (start * turn.x + end * turn.y) * reach
        })
    };
    let leaving = quarter(pos2(from.lane + way * reach, y - reach), vec2(-way, 0.0), Vec2::Y);
    let arriving = quarter(pos2(to.lane - way * reach, y + reach), -Vec2::Y, vec2(way, 0.0));
    let [start, end] = [from, to].map(|card| pos2(card.lane, card.door.y));
    [start].into_iter().chain(leaving).chain(arriving).chain([end]).collect()
}

impl Widget for Vista {
    fn height(&self, canvas: &Canvas, _: f32) -> f32 {
        104.0 + 44.0 * roominess(canvas)
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        canvas.view_of(self.0, rect, RADIUS, 0.0);
        let radius = rect.height() * 0.3;
        opened(canvas, self.1, rect.right_bottom() - Vec2::splat(radius + 2.0), radius);
    }

    fn passages(&self, _: PieceStyle) -> Passages {
        Vec::new()
    }

    fn take_picture(&self) -> Option<(Drawing, Block)> {
        Some((Drawing::Treasure(self.1), Block::vista(self.0, self.1)))
    }
}
