//! Puts the drawings of `art` on the canvas.

use std::{
    hash::{Hash, Hasher},
    sync::Arc,
};

use bevy_egui::egui::{
    Color32, Mesh, Pos2, Shape, Vec2,
    cache::{ComputerMut, FrameCache},
    emath::Rot2,
    epaint::Vertex,
};

use super::Canvas;
use crate::{art::Drawing, theme::ThemeName};

/// Where and how a drawing is shown.
#[derive(Clone, Copy)]
pub struct Placing {
    pub centre: Pos2,
    /// Unequal radii squash it, after it has been turned.
    pub radii: Vec2,
    /// Clockwise, in radians.
    pub turn: f32,
    /// Added to each point before the turn, in shares of the radius.
    pub shift: Vec2,
    /// How much taller its right edge is than its middle, as a door that swings nearer.
    pub perspective: f32,
    pub tint: Color32,
}

impl Placing {
    pub fn new(centre: Pos2, radius: f32) -> Self {
        Self {
            centre,
            radii: Vec2::splat(radius),
            turn: 0.0,
            shift: Vec2::ZERO,
            perspective: 0.0,
            tint: Color32::WHITE,
        }
    }
}

impl Canvas<'_> {
    pub fn draw(&self, drawing: Drawing, centre: Pos2, radius: f32) {
        self.place_drawing(drawing, Placing::new(centre, radius));
    }

    pub fn glow(&self, centre: Pos2, radius: f32, tint: Color32) {
        self.place_drawing(Drawing::Glow, Placing { tint, ..Placing::new(centre, radius) });
    }

    pub fn place_drawing(&self, drawing: Drawing, placing: Placing) {
        let (radius, clip) = (placing.radii.abs().max_elem(), self.painter.clip_rect());
        if radius < 0.3 || !clip.expand(1.3 * radius).contains(placing.centre) {
            return;
        }
        let (theme, pixels_per_point) = (self.theme_name, self.viewport.pixels_per_point);
        let placed = Placed { drawing, theme, pixels_per_point, placing };
        let mesh =
            self.painter.ctx().memory_mut(|it| it.caches.cache::<Meshes>().get(placed).clone());
        self.painter.add(Shape::Mesh(mesh));
    }
}

/// Most drawings stand still, so each mesh is kept for as long as every frame asks for it.
type Meshes = FrameCache<Arc<Mesh>, MeshMaker>;

/// All that a mesh depends on.
#[derive(Clone, Copy)]
struct Placed {
    drawing: Drawing,
    theme: ThemeName,
    pixels_per_point: f32,
    placing: Placing,
}

impl Hash for Placed {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Placing { centre, radii, turn, shift, perspective, tint } = self.placing;
        let numbers = [centre.x, centre.y, radii.x, radii.y, turn, shift.x, shift.y, perspective];
        (self.drawing, self.theme, tint, self.pixels_per_point.to_bits()).hash(state);
        numbers.map(f32::to_bits).hash(state);
    }
}

#[derive(Default)]
struct MeshMaker;

impl ComputerMut<Placed, Arc<Mesh>> for MeshMaker {
    fn compute(
        &mut self,
        Placed { drawing, theme, pixels_per_point, placing }: Placed,
    ) -> Arc<Mesh> {
        let Placing { centre, radii, turn, shift, perspective, tint } = placing;
        let art = drawing.art(theme, radii.abs().max_elem() * pixels_per_point);
        // Spelt out, since this loop runs for most of the points of a frame.
        let across = Rot2::from_angle(turn) * Vec2::X;
        let (cos, sin, shift_x, shift_y) = (across.x, across.y, shift.x * 100.0, shift.y * 100.0);
        let (width, height, lean) = (radii.x / 100.0, radii.y / 100.0, perspective / 100.0);
        let fade_y = 0.5 / pixels_per_point;
        let fade_x = fade_y.copysign(width);
        let mut vertices = Vec::with_capacity(art.points.len());
        for point in &art.points {
            let (x, y, fade) = (point.at.x + shift_x, point.at.y + shift_y, point.fade);
            let (x, y) = (x * cos - y * sin, x * sin + y * cos);
            let pos = Pos2 {
                x: centre.x + x * width + (fade.x * cos - fade.y * sin) * fade_x,
                y: centre.y
                    + y * height * (1.0 + x * lean)
                    + (fade.x * sin + fade.y * cos) * fade_y,
            };
            vertices.push(Vertex { pos, uv: Pos2::ZERO, color: point.colour });
        }
        if tint != Color32::WHITE {
            vertices.iter_mut().for_each(|vertex| vertex.color = vertex.color * tint);
        }
        Arc::new(Mesh { vertices, indices: art.indices.clone(), ..Mesh::default() })
    }
}
