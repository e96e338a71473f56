//! Steel, brass and enamel at any size: plates, wells, rims and the wall behind them.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy_egui::egui::{Color32, Mesh, Pos2, Rect, Vec2, emath::Rot2, epaint::Vertex, vec2};

use super::{
    Canvas, Drawing, Paint,
    art::{black, darker, join_loops, rgb},
};

const RAYS: usize = 20;
/// Blue mixed straight into gold is mud, so a dark wall warms by way of an ember's colour.
const EMBER: Color32 = rgb(0x5c2c52);
const GOLD: Color32 = rgb(0xffa62e);
/// In radii of the door. Further out stands text, which needs a dark wall.
const GOLD_REACH: f32 = 1.3;

/// The light on the wall.
#[derive(Clone, Copy, Default)]
pub struct Light {
    pub centre: Pos2,
    /// Of the door that it comes from.
    pub radius: f32,
    /// From -1, dimmed, through 0 to 1, with the vault wide open.
    pub warmth: f32,
    /// Of the rays, in radians.
    pub turn: f32,
}

impl Canvas<'_> {
    /// A rounded rectangle's outline at each inset, in its paint, with the colours blending between.
    fn contours(&self, rect: Rect, radius: f32, contours: &[(f32, Paint)], is_filled: bool) {
        if !rect.is_positive() {
            return;
        }
        let radius = radius.min(rect.size().min_elem() / 2.0);
        let steps = ((radius * self.viewport.pixels_per_point).sqrt() * 1.1) as usize + 1;
        let is_curved = contours.iter().any(|(_, paint)| paint.is_curved());
        let between = if is_curved { 6 } else { 1 };
        let corners = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)];
        let (half, count) = (rect.size() / 2.0, 4 * (steps + between));
        let inner = half - Vec2::splat(radius);
        let (mut outline, turn) =
            (Vec::with_capacity(count), Rot2::from_angle(FRAC_PI_2 / steps as f32));
        let mut way = Vec2::X;
        for (quarter, &corner) in corners.iter().enumerate() {
            outline.push((corner * inner, way));
            for _ in 0..steps {
                way = turn * way;
                outline.push((corner * inner, way));
            }
            let side = (corners[(quarter + 1) % 4] - corner) * inner / between as f32;
            outline.extend((1..between).map(|step| (corner * inner + side * step as f32, way)));
        }
        let (mut mesh, centre) = (Mesh::default(), rect.center());
        mesh.reserve_vertices(count * contours.len() + 1);
        mesh.reserve_triangles(count * (2 * contours.len() - 1));
        for (inset, paint) in contours {
            // Further in than the radius, a corner is a point.
            let (reach, most) =
                ((radius - inset).max(0.0), inner - Vec2::splat((inset - radius).max(0.0)));
            let plain = paint.plain();
            mesh.vertices.extend(outline.iter().map(|&(anchor, way)| {
                let at = anchor.max(-most).min(most) + way * reach;
                let color = plain.unwrap_or_else(|| paint.at(at / half));
                Vertex { pos: centre + at, uv: Pos2::ZERO, color }
            }));
        }
        join_loops(&mut mesh.indices, 0, count, contours.len(), true);
        if let Some((_, paint)) = contours.last().filter(|_| is_filled) {
            let (middle, count) = (mesh.vertices.len() as u32, count as u32);
            mesh.colored_vertex(rect.center(), paint.at(Vec2::ZERO));
            (0..count).for_each(|it| {
                mesh.add_triangle(middle, middle - count + it, middle - count + (it + 1) % count)
            });
        }
        self.painter.add(mesh);
    }

    /// A band inside the edge of `rect`, around a face if there is one.
    fn banded(&self, rect: Rect, radius: f32, (width, rim): (f32, Paint), face: Option<Paint>) {
        let usable = |paint: Paint| if self.theme.is_flat { paint.flattened() } else { paint };
        let (fade, clear) = (0.5 / self.viewport.pixels_per_point, Color32::TRANSPARENT.into());
        let (rim, inside) = (usable(rim), face.map_or(clear, usable));
        let contours =
            [(-fade, clear), (fade, rim), ((width - fade).max(fade), rim), (width + fade, inside)];
        self.contours(rect, radius, &contours, face.is_some());
    }

    pub fn surface(&self, rect: Rect, radius: f32, rim: impl Into<Paint>, face: impl Into<Paint>) {
        let rim = if self.theme.is_flat { self.theme.rim.into() } else { rim.into() };
        self.banded(rect, radius, (1.4, rim), Some(face.into()));
    }

    pub fn rim(&self, rect: Rect, radius: f32, width: f32, paint: impl Into<Paint>) {
        self.banded(rect, radius, (width, paint.into()), None);
    }

    /// Light or shade that fades outwards from the edge.
    pub fn halo(&self, rect: Rect, radius: f32, reach: f32, colour: Color32) {
        let steps = [(-1.0, 0.0), (-0.5, 0.26), (0.0, 0.8), (0.5, 1.0)];
        if !self.theme.is_flat {
            self.contours(
                rect,
                radius,
                &steps.map(|(at, strength)| (at * reach, colour.gamma_multiply(strength).into())),
                false,
            );
        }
    }

    /// A colour that fills `rect`, and fades away outside it.
    pub fn cloud(&self, rect: Rect, reach: f32, colour: Color32) {
        let steps = [(-1.0, 0.0), (-0.65, 0.2), (-0.3, 0.72), (0.0, 1.0)];
        let steps =
            steps.map(|(at, strength)| (at * reach, colour.gamma_multiply(strength).into()));
        self.contours(rect, reach, &steps, true);
    }

    pub fn shadow(&self, rect: Rect, radius: f32) {
        self.halo(rect.translate(vec2(1.0, 4.0)), radius, 11.0, self.theme.shadow);
    }

    /// A raised steel plate.
    pub fn plate(&self, rect: Rect, radius: f32) {
        self.shadow(rect, radius);
        let face = Paint::slanted(0.3, &[(0.0, self.theme.raised), (1.0, self.theme.panel)]);
        self.surface(rect, radius, self.theme.rim_light(), face);
    }

    /// A steel body `steel` thick, with a well from `well_top` down and rivets where they fit.
    pub fn safe(&self, rect: Rect, well_radius: f32, steel: f32, well_top: f32) {
        let well = rect.shrink(steel).with_min_y(well_top);
        self.casing(rect, well_radius + steel * 0.6, steel, well_top);
        if well.height() > 2.0 * well_radius - 8.0 {
            self.well(well, well_radius);
        }
        let sides = [rect.left() + steel * 0.52, rect.right() - steel * 0.52];
        for x in sides.into_iter().filter(|_| steel >= 10.0 && well.height() > 60.0) {
            for y in [well.top() + 8.0, well.center().y, well.bottom() - 6.0] {
                self.rivet(Pos2::new(x, y), steel * 0.2);
            }
        }
    }

    /// The steel around a well, `width` thick and solid down to the well's top.
    fn casing(&self, rect: Rect, radius: f32, width: f32, well_top: f32) {
        let (steel, reach) = (self.theme.steel(), width + 6.0);
        self.shadow(rect, radius);
        let head =
            rect.shrink(reach - 2.0).with_max_y((well_top + 6.0).min(rect.bottom() - reach + 2.0));
        let mut mesh = Mesh::default();
        for (y, step) in [head.top(), head.bottom()]
            .into_iter()
            .flat_map(|y| (0..7_u8).map(move |step| (y, step)))
        {
            let at = Pos2::new(head.left() + head.width() * f32::from(step) / 6.0, y);
            let colour = if self.theme.is_flat { steel.flattened() } else { steel }
                .at((at - rect.center()) / rect.size() * 2.0);
            mesh.colored_vertex(at, colour);
        }
        join_loops(&mut mesh.indices, 0, 7, 2, false);
        self.painter.add(mesh);
        self.rim(rect, radius, reach, steel);
        self.rim(rect, radius, 1.6, self.theme.rim_light());
    }

    /// A recess, with the light on its lower lip.
    pub fn well(&self, rect: Rect, radius: f32) {
        let theme = self.theme;
        let face = Paint::slanted(0.3, &[(0.0, theme.panel), (1.0, theme.hole)]);
        self.surface(rect, radius, Paint::down(darker(theme.steel, 0.6), theme.lip), face);
    }

    /// A dark window in a brass frame.
    pub fn window(&self, rect: Rect, radius: f32) {
        self.banded(rect, radius, (3.0, Paint::brass()), Some(self.theme.hole.into()));
    }

    /// The face of a drum that turns behind a window.
    pub fn drum(&self, rect: Rect, radius: f32) {
        let (theme, fade) = (self.theme, 0.5 / self.viewport.pixels_per_point);
        if theme.is_flat {
            return self.surface(rect, radius, theme.rim, theme.raised);
        }
        let shade = if theme.rim.is_opaque() {
            darker(theme.hole, 0.25)
        } else {
            black(1.0).lerp_to_gamma(theme.hole, 0.5)
        };
        let stops = [
            (0.0, shade),
            (0.28, theme.raised),
            (0.46, theme.key),
            (0.7, theme.raised),
            (1.0, shade),
        ];
        let mut mesh = Mesh::default();
        for (at, colour) in stops {
            let inset = if at == 0.0 || at == 1.0 { radius * 0.45 } else { fade };
            for x in [rect.left() + inset, rect.right() - inset] {
                mesh.colored_vertex(
                    Pos2::new(x, rect.top() + 1.0 + (rect.height() - 2.0) * at),
                    colour,
                );
            }
        }
        join_loops(&mut mesh.indices, 0, 2, stops.len(), false);
        self.painter.add(mesh);
        self.rim(rect, radius, 1.1, rgb(0x9a7230));
    }

    pub fn rivet(&self, centre: Pos2, radius: f32) {
        self.draw(Drawing::Rivet, centre, radius);
    }

    /// Its rays are part of its colours, so that no pixel is drawn twice.
    pub fn wall(&self, Light { centre, radius, warmth, turn }: Light) {
        let (theme, window) = (self.theme, self.viewport.rect);
        if theme.is_flat {
            return self.fill(window, 0.0, theme.background);
        }
        let reach = window.size().length();
        let mut mesh = Mesh::default();
        let mut rings: Vec<f32> = [0.0, 0.1, 0.2, 0.32, 0.5, 0.75, 1.1]
            .map(|share| share * reach)
            .into_iter()
            .chain([radius, GOLD_REACH * radius])
            .collect();
        rings.sort_by(f32::total_cmp);
        for &distance in &rings {
            let light = (1.05 / (1.0 + (distance / reach / 0.32).powf(2.4)) - 0.05).max(0.0);
            let gilding = warmth.max(0.0).powi(3) * f32::from(distance <= radius);
            let plain =
                theme.background.lerp_to_gamma(theme.glow, light * (1.0 + 0.6 * warmth.min(0.0)));
            let heat = warmth.max(0.0) * light * light * light;
            let warmed = |heat: f32| match theme.rim.is_opaque() {
                true => plain.lerp_to_gamma(GOLD, 0.36 * heat),
                false => plain
                    .lerp_to_gamma(EMBER, (1.9 * heat).min(1.0))
                    .lerp_to_gamma(GOLD, (0.62 * gilding + 0.13 * heat * heat).min(1.0)),
            };
            let dim = warmed(heat);
            let bright =
                warmed(heat * (1.0 + 0.3 * warmth)).lerp_to_gamma(theme.ray, 0.035 * light.sqrt());
            for edge in 0..4 * RAYS {
                let angle = turn
                    + TAU / RAYS as f32 * ((edge / 4) as f32 + [0.0, 0.04, 0.46, 0.5][edge % 4]);
                let colour = if matches!(edge % 4, 1 | 2) { bright } else { dim };
                mesh.colored_vertex(centre + Vec2::angled(angle) * distance, colour);
            }
        }
        join_loops(&mut mesh.indices, 0, 4 * RAYS, rings.len(), true);
        self.painter.add(mesh);
    }
}
