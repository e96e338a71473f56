//! Draws a beat of a hint on the played rows: what it uses is lit and joined, and the rest dims.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Pos2, Rect, Stroke, vec2};
use code_breaker_core::Match;
use code_breaker_reasons::{Badges, Broken, Change, Line, Picture, Place, Tag};

use crate::features::prelude::*;

/// How much of the well's colour lies over what is not used.
const DIMMING: f32 = 0.8;

/// Where the parts of the played rows are in this frame.
pub struct RowPlaces<'a> {
    pub scene: &'a Scene,
    pub state: &'a Match,
}

impl RowPlaces<'_> {
    /// The centre and the radius of a piece.
    pub fn peg(&self, place: Place) -> (Pos2, f32) {
        let row = self.scene.shown(Some(place.row), self.state);
        (self.scene.layout.slot(row, place.slot).center(), row.peg_radius)
    }

    pub fn badges(&self, canvas: &Canvas, row: usize, which: Badges) -> Rect {
        let answer = self.scene.layout.answer(self.scene.shown(Some(row), self.state));
        let [exact, misplaced] = canvas.pills(answer);
        match which {
            _ if canvas.classic_pegs => answer,
            Badges::Exact => exact,
            Badges::Misplaced => misplaced,
            Badges::Both => exact.union(misplaced),
        }
    }
}

/// The last line's picture, with what the lines before it cite kept in view.
pub fn gathered(lines: &[Line]) -> Picture {
    let last = lines.last().map(|line| line.picture.clone()).unwrap_or_default();
    let mut all = Picture { pieces: Vec::new(), ..last };
    let supposed = lines.last().and_then(|line| line.picture.ghosts.first());
    for (age, earlier) in lines.iter().rev().map(|line| &line.picture).enumerate() {
        for &(place, tag) in &earlier.pieces {
            let tag = match tag {
                Tag::Mark(_) => tag,
                // Those of an earlier case would clash with this one's, or deny the conclusion.
                Tag::Ghost(_) if earlier.ghosts.first() == supposed => tag,
                // While something is supposed, a ring would pass for a mark.
                Tag::Plain if age == 0 && earlier.ghosts.is_empty() => tag,
                _ => Tag::Background,
            };
            if !all.has_mark_at(place) {
                all.pieces.push((place, tag));
            }
        }
        if age == 0 {
            continue;
        }
        all.badges.extend(&earlier.badges);
        all.badges.extend(earlier.broken.map(|it| (it.row, it.badges)));
        all.joins.extend(&earlier.joins);
        all.change = all.change.or(earlier.change);
    }
    all
}

pub fn paint(mut canvases: Canvases, shown: Shown, scene: Res<Scene>) {
    let Some(game) = shown.game().filter(|_| !scene.picture.is_empty()) else { return };
    let (rows, picture) = (RowPlaces { scene: &scene, state: &game.state }, &scene.picture);
    scene.in_row(&mut canvases.get(false), Some(0), &game.state, |canvas| {
        for row in 0..game.state.clues().len() {
            dim(canvas, &rows, row);
            frame_badges(canvas, &rows, row);
        }
        for &(one, other) in &picture.joins {
            join(canvas, rows.peg(one), rows.peg(other), one.row.abs_diff(other.row) == 1);
        }
        for &(place, tag) in &picture.pieces {
            light(canvas, rows.peg(place), tag);
        }
        if let Some(change) = picture.change {
            changed(canvas, &rows, change);
        }
        if let Some(broken) = picture.broken {
            broke(canvas, &rows, broken);
        }
    });
}

fn dim(canvas: &Canvas, rows: &RowPlaces, row: usize) {
    let (picture, shade) = (&rows.scene.picture, canvas.theme.panel.gamma_multiply(DIMMING));
    for place in (0..rows.state.rules().positions()).map(|slot| Place { row, slot }) {
        if !picture.lights(place) {
            let (centre, radius) = rows.peg(place);
            canvas.painter.circle_filled(centre, radius * 1.05 + 0.5, shade);
        }
    }
    let unused = match picture.badges_of(row) {
        None => Badges::Both,
        Some(Badges::Exact) if !canvas.classic_pegs => Badges::Misplaced,
        Some(Badges::Misplaced) if !canvas.classic_pegs => Badges::Exact,
        Some(_) => return,
    };
    let rect = rows.badges(canvas, row, unused);
    canvas.fill(rect.expand(0.7), corner(rect), shade);
}

fn corner(badge: Rect) -> f32 {
    (badge.height() * 0.28).min(11.0)
}

fn frame_badges(canvas: &Canvas, rows: &RowPlaces, row: usize) {
    if let Some(which) = rows.scene.picture.badges_of(row) {
        let badges = rows.badges(canvas, row, which);
        canvas.outline(badges.expand(2.5), corner(badges) + 2.5, 2.0, canvas.theme.accent);
    }
}

fn join(
    canvas: &Canvas,
    (one, radius): (Pos2, f32),
    (other, _): (Pos2, f32),
    are_neighbours: bool,
) {
    let colour = canvas.theme.accent;
    if are_neighbours && (one.x - other.x).abs() < 1.0 {
        let capsule = Rect::from_two_pos(one, other).expand(radius + 5.0);
        canvas.fill(capsule, radius + 5.0, colour.gamma_multiply(0.12));
        return canvas.outline(capsule, radius + 5.0, 2.2, colour);
    }
    let along = (other - one).normalized() * (radius + 2.0);
    for (width, colour) in [(6.0, canvas.theme.panel), (3.0, colour)] {
        canvas.stroke(vec![one + along, other - along], width, colour);
    }
}

fn light(canvas: &Canvas, (centre, radius): (Pos2, f32), tag: Tag) {
    match tag {
        Tag::Background => {}
        Tag::Plain => {
            // On a small peg, the ring lies on its rim and keeps off the neighbours.
            let reach = if radius < 20.0 { radius - 0.4 } else { radius + 1.2 };
            canvas.painter.circle_stroke(centre, reach, Stroke::new(2.4, canvas.theme.text));
        }
        Tag::Mark(mark) => canvas.mark(mark, centre, radius, false),
        Tag::Ghost(mark) => canvas.mark(mark, centre, radius, true),
    }
}

/// An arrow from one row's badges to the other's, with the difference on it.
fn changed(canvas: &Canvas, rows: &RowPlaces, change: Change) {
    let [from, to] = [change.from, change.to].map(|it| rows.badges(canvas, it, change.badges));
    let colour = if change.by < 0 { canvas.theme.wrong } else { canvas.theme.exact };
    let text = if change.by == 0 { "=".into() } else { format!("{:+}", change.by) };
    // It bows over the badge that is not used. With both in use, their frames must do.
    let side = match change.badges {
        Badges::Both => return,
        Badges::Exact if !canvas.classic_pegs => 1.0,
        _ => -1.0,
    };
    let edge = |it: Rect| it.center() + vec2(side * (it.width() / 2.0 + 4.0), 0.0);
    let reach = if canvas.classic_pegs { 0.0 } else { side * 16.0 };
    let (points, bow) = (arc(edge(from), edge(to), vec2(reach, 0.0)), vec2(reach / 4.0, 0.0));
    let (tip, middle) = (points[points.len() - 1], points[points.len() / 2]);
    let way = (tip - points[points.len() - 3]).normalized() * 6.0;
    if tip.distance(middle) > 14.0 {
        canvas.stroke(vec![tip - way + way.rot90(), tip, tip - way - way.rot90()], 2.5, colour);
        canvas.stroke(points, 2.5, colour);
    }
    canvas.token(&text, middle + bow, colour);
}

/// From `from` to `to`, with its middle pushed aside by `bow`.
fn arc(from: Pos2, to: Pos2, bow: egui::Vec2) -> Vec<Pos2> {
    let shares = (0..=20_u8).map(|step| f32::from(step) / 20.0);
    shares.map(|share| from.lerp(to, share) + bow * 4.0 * share * (1.0 - share)).collect()
}

/// The badge in red, and a tag with the number that it would have to show.
fn broke(canvas: &Canvas, rows: &RowPlaces, broken: Broken) {
    let (theme, badges) = (canvas.theme, rows.badges(canvas, broken.row, broken.badges));
    canvas.halo(badges, corner(badges), 9.0, theme.wrong);
    canvas.outline(badges.expand(3.0), corner(badges) + 3.0, 3.0, theme.wrong);
    let icon = match broken.badges {
        Badges::Exact if !canvas.classic_pegs => Some(Icon::Check),
        Badges::Misplaced if !canvas.classic_pegs => Some(Icon::Arrows),
        _ => None,
    };
    // It keeps off badges that are in use. Only a narrow tag fits the end of the padlock row.
    let is_free_above = match broken.row.checked_sub(1) {
        Some(row) => rows.scene.picture.badges_of(row).is_none(),
        None => icon == Some(Icon::Check) && rows.scene.layout.history.is_none(),
    };
    let down = if is_free_above { -1.0 } else { 1.0 };
    let tip = badges.center() + vec2(0.0, down * (badges.height() / 2.0 + 2.0));
    let pointer = [vec2(0.0, 0.0), vec2(6.0, 8.0) * down, vec2(-6.0, 8.0) * down];
    let pointer = pointer.map(|corner| tip + corner).into();
    let size =
        vec2(if icon.is_some() { 50.0 } else { 78.0 }, 22.0) * (badges.height() / 30.0).max(1.0);
    let tag = Rect::from_center_size(tip + vec2(0.0, down * (6.0 + size.y / 2.0)), size);
    let is_below_in_use = rows.scene.picture.badges_of(broken.row + 1).is_some();
    if !is_free_above && (is_below_in_use || tag.bottom() > rows.scene.case.bottom() + 4.0) {
        // It has no room, and its line gives the number too.
        return;
    }
    // Badges that it would half cover go out of sight, or it would read as theirs.
    let unused = |&row: &usize| rows.scene.picture.badges_of(row).is_none();
    for row in (0..rows.state.clues().len()).filter(unused) {
        let other = rows.badges(canvas, row, Badges::Both);
        if other.intersects(tag) {
            canvas.fill(other.expand(1.0), corner(other), theme.panel);
        }
    }
    canvas.painter.add(egui::Shape::convex_polygon(pointer, theme.wrong, Stroke::NONE));
    canvas.surface(tag, tag.height(), theme.wrong, Paint::lit(theme.wrong));
    let mut room = tag.shrink(2.0);
    if let Some(icon) = icon {
        let size = egui::Vec2::splat(tag.width() * 0.1);
        canvas.icon(icon, tag.lerp_inside(vec2(0.26, 0.5)), size, theme.ink);
        room = room.with_min_x(tag.left() + tag.width() * 0.38).with_max_x(tag.right() - 5.0);
    }
    let style = Text::heavy((tag.height() * 0.56).max(15.0), theme.ink).fixed();
    let text = match broken.badges {
        Badges::Both => t!("would-total", count = broken.would_be).to_string(),
        _ => format!("{}?", broken.would_be),
    };
    canvas.text_in(&text, style, room, Align2::CENTER_CENTER);
}
