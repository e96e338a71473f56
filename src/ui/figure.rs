//! Filled shapes with smooth edges. egui fills only convex ones, and in one colour.

use bevy_egui::egui::{Color32, Mesh, Pos2, Vec2};

use super::Canvas;

/// A triangulated shape around the origin, with y pointing down.
pub struct Figure {
    /// Each point of the contours, with the direction in which its edge fades out.
    points: Vec<(Vec2, Vec2)>,
    /// Over an inner and an outer vertex for each point.
    indices: Vec<u32>,
}

impl Figure {
    /// The first contour is the outline, and any others are holes.
    pub fn new(contours: &[Vec<Vec2>]) -> Self {
        let (mut points, mut indices, mut holes) = (Vec::new(), Vec::new(), Vec::new());
        for contour in contours {
            let (first, count) = (points.len(), contour.len());
            let edge = |index: usize| contour[(index + 1) % count] - contour[index];
            let area: f32 = (0..count).map(|index| contour[index].rot90().dot(edge(index))).sum();
            let outwards = if (area < 0.0) == (first == 0) { 1.0 } else { -1.0 };
            if first > 0 {
                holes.push(first as u32);
            }
            for (index, &point) in contour.iter().enumerate() {
                let along =
                    edge((index + count - 1) % count).normalized() + edge(index).normalized();
                points.push((point, outwards * along.normalized().rot90()));
                let (here, next) =
                    (2 * (first + index) as u32, 2 * (first + (index + 1) % count) as u32);
                indices.extend([here, here + 1, next, next, here + 1, next + 1]);
            }
        }
        let mut inside: Vec<u32> = Vec::new();
        earcut::Earcut::new().earcut(
            points.iter().map(|(at, _)| [at.x, at.y]),
            &holes,
            &mut inside,
        );
        indices.extend(inside.iter().map(|point| 2 * point));
        Self { points, indices }
    }
}

impl Canvas<'_> {
    /// Fills a figure, shaded from `top` at y = -1 to `bottom` at y = 1.
    pub fn figure(
        &self,
        figure: &Figure,
        centre: Pos2,
        scale: Vec2,
        top: Color32,
        bottom: Color32,
    ) {
        let half_pixel = 0.5 / self.viewport.pixels_per_point;
        let mut mesh = Mesh { indices: figure.indices.clone(), ..Mesh::default() };
        mesh.reserve_vertices(2 * figure.points.len());
        for &(point, normal) in &figure.points {
            let (at, fade) = (centre + point * scale, normal * half_pixel);
            mesh.colored_vertex(
                at - fade,
                top.lerp_to_gamma(bottom, (point.y * 0.5 + 0.5).clamp(0.0, 1.0)),
            );
            mesh.colored_vertex(at + fade, Color32::TRANSPARENT);
        }
        self.painter.add(mesh);
    }
}
