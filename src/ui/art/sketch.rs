//! Builds a drawing out of shapes, as triangles with smooth edges. egui fills only convex shapes,
//! and only in one colour.

use std::f32::consts::{PI, TAU};

use bevy_egui::egui::{Color32, Rect, Vec2, emath::Rot2, vec2};
use kurbo::{BezPath, PathEl};

use super::{Art, Paint, Point, black};

/// Shares of a shape's size at which a curved paint is sampled.
const RINGS: [f32; 4] = [0.85, 0.66, 0.45, 0.22];

/// Its units run from -100 to 100 across the drawing, with y pointing down.
pub struct Sketch {
    pub(super) art: Art,
    /// How far an outline may stray, in units.
    tolerance: f32,
    is_flat: bool,
    origin: Vec2,
    turn: Rot2,
}

impl Sketch {
    pub(super) fn new(radius_in_pixels: f32, is_flat: bool) -> Self {
        let tolerance = 22.0 / radius_in_pixels;
        Self { art: Art::default(), tolerance, is_flat, origin: Vec2::ZERO, turn: Rot2::IDENTITY }
    }

    /// Whether something this many units wide is worth drawing.
    pub fn shows(&self, width: f32) -> bool {
        width * self.turn.length() > 4.0 * self.tolerance
    }

    /// Draws a part around another origin, scaled, and turned clockwise by some degrees.
    pub fn part(
        &mut self,
        (x, y): (f32, f32),
        scale: f32,
        degrees: f32,
        draw: impl FnOnce(&mut Self),
    ) {
        let outer = (self.origin, self.turn);
        self.origin += self.turn * vec2(x, y);
        self.turn = self.turn * (scale * Rot2::from_angle(degrees.to_radians()));
        draw(self);
        (self.origin, self.turn) = outer;
    }

    /// Draws a part `count` times around the origin, and tells it which.
    pub fn around(&mut self, count: usize, draw: impl Fn(&mut Self, usize)) {
        for index in 0..count {
            self.part((0.0, 0.0), 1.0, 360.0 * index as f32 / count as f32, |part| {
                draw(part, index)
            });
        }
    }

    pub fn disc(&mut self, centre: (f32, f32), radius: f32, paint: impl Into<Paint>) {
        self.oval(centre, (radius, radius), paint);
    }

    pub fn oval(&mut self, centre: (f32, f32), radii: (f32, f32), paint: impl Into<Paint>) {
        let outline =
            self.circle(radii.0.max(radii.1)).map(|it| Vec2::from(centre) + it * Vec2::from(radii));
        self.fill(&[outline.collect()], paint);
    }

    pub fn ring(&mut self, centre: (f32, f32), outer: f32, inner: f32, paint: impl Into<Paint>) {
        let Some(paint) = self.usable(paint.into()) else { return };
        let bands = if paint.is_curved() { (outer - inner) as usize / 12 + 1 } else { 1 };
        let circle: Vec<Vec2> = self.circle(outer).collect();
        let mut loops = vec![(outer, 1.0, false), (outer, -1.0, true)];
        loops.extend(
            (1..bands)
                .map(|band| (outer - (outer - inner) * band as f32 / bands as f32, 0.0, true)),
        );
        loops.extend([(inner, 1.0, true), (inner, -1.0, false)]);
        let first = self.next_index();
        for &(radius, side, is_inside) in &loops {
            for &way in &circle {
                let colour =
                    if is_inside { paint.at(way * radius / outer) } else { Color32::TRANSPARENT };
                self.point(Vec2::from(centre) + way * radius, way * side, colour);
            }
        }
        self.join_loops(first, circle.len(), loops.len(), true);
    }

    /// Light or shade that fades from `inner` outwards. Inside `inner` nothing is drawn.
    pub fn halo(&mut self, centre: (f32, f32), inner: f32, outer: f32, colour: Color32) {
        if self.is_flat {
            return;
        }
        let (circle, first): (Vec<Vec2>, u32) =
            (self.circle(outer / 4.0).collect(), self.next_index());
        let steps = [(0.0, 1.0), (0.3, 0.62), (0.62, 0.22), (1.0, 0.0)];
        for (share, strength) in steps {
            for &way in &circle {
                let at = Vec2::from(centre) + way * (inner + (outer - inner) * share);
                self.point(at, Vec2::ZERO, colour.gamma_multiply(strength));
            }
        }
        self.join_loops(first, circle.len(), steps.len(), true);
    }

    /// The shadow on the ground under something this wide.
    pub fn ground(&mut self, y: f32, width: f32) {
        let stops = [(0.0, black(0.5)), (0.6, black(0.3)), (1.0, Color32::TRANSPARENT)];
        self.oval((0.0, y), (width / 2.0, width / 9.0), Paint::radial(Vec2::ZERO, 1.0, &stops));
    }

    pub fn block(
        &mut self,
        centre: (f32, f32),
        size: (f32, f32),
        radius: f32,
        paint: impl Into<Paint>,
    ) {
        let steps = self.circle(radius).count().div_ceil(4);
        let inner = Vec2::from(size) / 2.0 - Vec2::splat(radius);
        let corners = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)];
        let outline = corners.iter().zip(0_u8..).flat_map(|(&corner, quarter)| {
            let angle =
                move |step: usize| PI / 2.0 * (f32::from(quarter) + step as f32 / steps as f32);
            (0..=steps).map(move |step| {
                Vec2::from(centre) + corner * inner + Vec2::angled(angle(step)) * radius
            })
        });
        self.fill(&[outline.collect()], paint);
    }

    /// Fills each closed part of an SVG path.
    pub fn shape(&mut self, path: &str, paint: impl Into<Paint>) {
        let paint = paint.into();
        self.flatten(path).into_iter().for_each(|outline| self.fill(&[outline], paint));
    }

    /// Follows an SVG path with a round pen.
    pub fn line(&mut self, path: &str, width: f32, paint: impl Into<Paint>) {
        let Some(paint) = self.usable(paint.into()) else { return };
        for points in self.flatten(path) {
            let (bounds, last) = (bounds(&points).expand(width / 2.0), points.len() - 1);
            let colour =
                |at: Vec2| paint.at((at - bounds.center().to_vec2()) / bounds.size() * 2.0);
            let heading = |from: usize| (points[from + 1] - points[from]).normalized();
            let first = self.next_index();
            for (edge, side, is_inside) in
                [(1.0, 1.0, false), (1.0, -1.0, true), (-1.0, 1.0, true), (-1.0, -1.0, false)]
            {
                for (index, &at) in points.iter().enumerate() {
                    let bend =
                        (heading(index.saturating_sub(1)) + heading(index.min(last - 1))) / 2.0;
                    let normal = bend.rot90() / bend.length_sq().max(0.35);
                    let on_edge = at + normal * edge * width / 2.0;
                    self.point(
                        on_edge,
                        normal.normalized() * side,
                        if is_inside { colour(on_edge) } else { Color32::TRANSPARENT },
                    );
                }
            }
            self.join_loops(first, points.len(), 4, false);
            if !paint.is_translucent() && self.shows(width / 2.0) {
                for end in [points[0], points[last]] {
                    self.disc(end.into(), width / 2.0, colour(end));
                }
            }
        }
    }

    /// The first contour is the outline, and any others are holes.
    pub fn fill(&mut self, contours: &[Vec<Vec2>], paint: impl Into<Paint>) {
        let Some(paint) = self.usable(paint.into()) else { return };
        let frame = bounds(&contours[0]);
        let middle = frame.center().to_vec2();
        let colour = |at: Vec2| paint.at((at - middle) / frame.size() * 2.0);
        let (mut corners, mut holes) = (Vec::new(), Vec::new());
        for contour in contours {
            let mut contour = tidied(contour);
            if paint.is_curved() {
                contour = divided(&contour, frame.size().max_elem() / 5.0);
            }
            let (first, count) = (self.next_index(), contour.len());
            let edge = |index: usize| contour[(index + 1) % count] - contour[index];
            let area: f32 = (0..count).map(|index| contour[index].rot90().dot(edge(index))).sum();
            let outwards = if (area < 0.0) == corners.is_empty() { 1.0 } else { -1.0 };
            for side in [1.0, -1.0] {
                for (index, &at) in contour.iter().enumerate() {
                    let along =
                        edge((index + count - 1) % count).normalized() + edge(index).normalized();
                    let normal = outwards * along.normalized().rot90();
                    self.point(
                        at,
                        normal * side,
                        if side > 0.0 { Color32::TRANSPARENT } else { colour(at) },
                    );
                }
            }
            let winds_round =
                |index: usize| (contour[index] - middle).rot90().dot(edge(index)) * area >= 0.0;
            if paint.is_curved() && contours.len() == 1 && (0..count).all(winds_round) {
                for share in RINGS.into_iter().chain([0.0]) {
                    for at in contour.iter().map(|&at| middle + (at - middle) * share) {
                        self.point(at, Vec2::ZERO, colour(at));
                    }
                }
                return self.join_loops(first, count, RINGS.len() + 3, true);
            }
            self.join_loops(first, count, 2, true);
            holes.extend((!corners.is_empty()).then_some(corners.len() as u32));
            corners.extend(
                contour.iter().zip(first + count as u32..).map(|(at, index)| ([at.x, at.y], index)),
            );
        }
        let mut inside: Vec<u32> = Vec::new();
        earcut::Earcut::new().earcut(corners.iter().map(|corner| corner.0), &holes, &mut inside);
        self.art.indices.extend(inside.iter().map(|&corner| corners[corner as usize].1));
    }

    /// A flat drawing has no gloss and no shade.
    fn usable(&self, paint: Paint) -> Option<Paint> {
        if self.is_flat {
            (!paint.is_translucent()).then(|| paint.flattened())
        } else {
            Some(paint)
        }
    }

    /// Unit vectors, as many as keep a circle of this radius smooth.
    fn circle(&self, radius: f32) -> impl Iterator<Item = Vec2> + use<> {
        let count =
            (PI * (radius * self.turn.length() / (2.0 * self.tolerance)).sqrt()).max(8.0) as usize;
        (0..count).map(move |step| Vec2::angled(TAU * step as f32 / count as f32))
    }

    fn flatten(&self, path: &str) -> Vec<Vec<Vec2>> {
        let path = BezPath::from_svg(path).expect("the game's own paths are valid");
        let mut parts: Vec<Vec<Vec2>> = Vec::new();
        kurbo::flatten(path, f64::from(self.tolerance / self.turn.length()), |step| {
            let point = |at: kurbo::Point| vec2(at.x as f32, at.y as f32);
            match (step, parts.last_mut()) {
                (PathEl::MoveTo(at), _) => parts.push(vec![point(at)]),
                (PathEl::LineTo(at), Some(part)) => part.push(point(at)),
                (PathEl::ClosePath, Some(part)) if part.last() != part.first() => {
                    part.push(part[0])
                }
                _ => {}
            }
        });
        parts
    }

    fn next_index(&self) -> u32 {
        self.art.points.len() as u32
    }

    fn point(&mut self, at: Vec2, fade: Vec2, colour: Color32) {
        let (at, fade) = (self.origin + self.turn * at, self.turn.normalized() * fade);
        self.art.points.push(Point { at, fade, colour });
    }

    fn join_loops(&mut self, first: u32, count: usize, loops: usize, is_closed: bool) {
        join_loops(&mut self.art.indices, first, count, loops, is_closed);
    }
}

/// Spans triangles between lines of `count` vertices that follow each other from `first` on.
pub fn join_loops(indices: &mut Vec<u32>, first: u32, count: usize, loops: usize, is_closed: bool) {
    let count = count as u32;
    indices.reserve(6 * count as usize * loops.saturating_sub(1));
    for start in (1..loops as u32).map(|line| first + (line - 1) * count) {
        for step in 0..count - u32::from(!is_closed) {
            let (here, next) =
                (start + step, if step + 1 < count { start + step + 1 } else { start });
            indices.extend_from_slice(&[
                here,
                next,
                here + count,
                next,
                next + count,
                here + count,
            ]);
        }
    }
}

fn bounds(points: &[Vec2]) -> Rect {
    points.iter().fold(Rect::NOTHING, |bounds, at| bounds.union(Rect::from_pos(at.to_pos2())))
}

/// Without points that repeat the next, which have no direction.
fn tidied(contour: &[Vec2]) -> Vec<Vec2> {
    let next = contour.iter().cycle().skip(1);
    contour
        .iter()
        .zip(next)
        .filter(|&(&at, &next)| (at - next).length() > 0.001)
        .map(|it| *it.0)
        .collect()
}

fn divided(contour: &[Vec2], longest: f32) -> Vec<Vec2> {
    let edges = contour.iter().zip(contour.iter().cycle().skip(1));
    let pieces = edges.flat_map(|(&from, &to)| {
        let count = ((to - from).length() / longest).ceil();
        (0..count as usize).map(move |step| from + (to - from) * step as f32 / count)
    });
    pieces.collect()
}
