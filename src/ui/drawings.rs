//! Puts the drawings of `art` on the canvas.

use std::{cell::RefCell, collections::HashMap, rc::Rc, sync::Arc};

use bevy_egui::egui::{Color32, Mesh, Pos2, Shape, Vec2, emath::Rot2, epaint::Vertex};

use super::{Canvas, Drawing, art::Art};

/// Where and how a drawing is shown.
#[derive(Clone, Copy, PartialEq)]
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
        let pixels_per_point = self.viewport.pixels_per_point;
        let art = drawing.art(self.palette, radius * pixels_per_point);
        let mesh = MESHES.with_borrow_mut(|it| it.get(&art, (placing, pixels_per_point)));
        self.painter.add(Shape::Mesh(mesh));
    }
}

thread_local! {
    static MESHES: RefCell<Meshes> = RefCell::default();
}

/// Frees the meshes of drawings that have left the screen.
pub(super) fn begin_frame() {
    MESHES.with_borrow_mut(|Meshes { frame, kept }| {
        *frame += 1;
        kept.retain(|_, meshes| {
            meshes.retain(|it| it.frame + FRAMES_KEPT > *frame);
            !meshes.is_empty()
        });
    });
}

const FRAMES_KEPT: u64 = 8;

/// A drawing that stands still keeps its mesh. One that moves takes over a mesh that is no longer
/// used, which has the right triangles already, and only writes its points.
#[derive(Default)]
struct Meshes {
    frame: u64,
    /// By the address of their art.
    kept: HashMap<*const Art, Vec<Kept>>,
}

struct Kept {
    /// Held, so that the cache keeps it and no other takes its address.
    _art: Rc<Art>,
    /// With the pixels per point.
    placed: (Placing, f32),
    mesh: Arc<Mesh>,
    /// When it was last drawn.
    frame: u64,
}

impl Meshes {
    fn get(&mut self, art: &Rc<Art>, placed: (Placing, f32)) -> Arc<Mesh> {
        let (frame, kept) = (self.frame, self.kept.entry(Rc::as_ptr(art)).or_default());
        let index = kept.iter().position(|it| it.placed == placed).unwrap_or_else(|| {
            // One from the last frame may still be asked for in this one.
            let index = kept.iter().position(|it| it.frame + 1 < frame).unwrap_or_else(|| {
                let vertices = vec![Vertex::default(); art.points.len()];
                let mesh = Mesh { vertices, indices: art.indices.clone(), ..Mesh::default() };
                kept.push(Kept { _art: art.clone(), placed, mesh: Arc::new(mesh), frame });
                kept.len() - 1
            });
            kept[index].placed = placed;
            write_points(&mut Arc::make_mut(&mut kept[index].mesh).vertices, art, placed);
            index
        });
        kept[index].frame = frame;
        kept[index].mesh.clone()
    }
}

/// Spelt out, since this runs for most of the points of a frame.
fn write_points(vertices: &mut [Vertex], art: &Art, (placing, pixels_per_point): (Placing, f32)) {
    let Placing { centre, radii, turn, shift, perspective, tint } = placing;
    let (width, height, lean) = (radii.x / 100.0, radii.y / 100.0, perspective / 100.0);
    let fade_y = 0.5 / pixels_per_point;
    let fade_x = fade_y.copysign(width);
    let pairs = vertices.iter_mut().zip(&art.points);
    if turn == 0.0 && shift == Vec2::ZERO && lean == 0.0 {
        for (vertex, point) in pairs {
            vertex.pos.x = centre.x + point.at.x * width + point.fade.x * fade_x;
            vertex.pos.y = centre.y + point.at.y * height + point.fade.y * fade_y;
            vertex.color = point.colour;
        }
    } else {
        let Vec2 { x: cos, y: sin } = Rot2::from_angle(turn) * Vec2::X;
        let (shift_x, shift_y) = (shift.x * 100.0, shift.y * 100.0);
        for (vertex, point) in pairs {
            let (x, y, fade) = (point.at.x + shift_x, point.at.y + shift_y, point.fade);
            let (x, y) = (x * cos - y * sin, x * sin + y * cos);
            vertex.pos.x = centre.x + x * width + (fade.x * cos - fade.y * sin) * fade_x;
            vertex.pos.y =
                centre.y + y * height * (1.0 + x * lean) + (fade.x * sin + fade.y * cos) * fade_y;
            vertex.color = point.colour;
        }
    }
    if tint != Color32::WHITE {
        vertices.iter_mut().for_each(|vertex| vertex.color = vertex.color * tint);
    }
}
