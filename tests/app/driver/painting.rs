//! What egui is told to paint, which needs no renderer.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{
    EguiFullOutput, EguiPostUpdateSet,
    egui::{Galley, Rect, Shape, epaint::ClippedShape},
};
use code_breaker::testing::{Inline, Viewport};

use super::Driver;

#[derive(Resource, Default)]
struct Painted(Vec<ClippedShape>);

#[derive(Default)]
pub struct Texts {
    pub galleys: Vec<Arc<Galley>>,
    /// Where each of those is.
    pub places: Vec<Rect>,
    /// Each text that is cut off or lies on another.
    pub faults: Vec<String>,
}

impl Driver {
    pub fn watch_painting(&mut self) {
        let keep = |output: Single<&EguiFullOutput>, mut painted: ResMut<Painted>| {
            painted.0.clone_from(&output.0.as_ref().unwrap().shapes);
        };
        let between =
            keep.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput);
        self.app.init_resource::<Painted>().add_systems(PostUpdate, between);
        self.frames(1);
    }

    /// In the last frame.
    pub fn painted(&self) -> Vec<ClippedShape> {
        self.app.world().resource::<Painted>().0.clone()
    }

    pub fn texts_in_front(&self) -> Texts {
        let (window, shapes) = (self.app.world().resource::<Viewport>().rect, self.painted());
        let is_scrim =
            |it: &ClippedShape| matches!(&it.shape, Shape::Rect(it) if it.rect == window);
        let (mut seen, mut texts) = (Vec::<(Rect, &str)>::new(), Texts::default());
        let is_a_number = |words: &str| words.parse::<u8>().is_ok();
        for clipped in &shapes[shapes.iter().rposition(is_scrim).unwrap_or(0)..] {
            let cover = match &clipped.shape {
                Shape::Mesh(it) if it.vertices.last().is_some_and(|it| it.color.is_opaque()) => {
                    it.calc_bounds()
                }
                Shape::Rect(it) if it.fill.is_opaque() => it.rect,
                _ => Rect::NOTHING,
            };
            // A message may lie on the numbers of unplayed rows.
            seen.retain(|&(rect, words)| !is_a_number(words) || !cover.intersects(rect));
            let Shape::Text(text) = &clipped.shape else { continue };
            let is_a_shadow = text.override_text_color.is_some();
            if is_a_shadow {
                continue;
            }
            let (ink, clip, words) =
                (text.visual_bounding_rect(), clipped.clip_rect.expand(1.0), text.galley.text());
            let scrolls = clipped.clip_rect != window;
            let fits = match scrolls {
                true => clip.x_range().contains(ink.left()) && clip.x_range().contains(ink.right()),
                false => clip.contains_rect(ink),
            };
            texts
                .faults
                .extend((!fits && ink.is_positive()).then(|| format!("{words:?} is cut off")));
            if words.contains(|letter| Inline::of(letter).is_some()) {
                // A badge in a sentence has its number written on it.
                let line = text.galley.rect.translate(text.pos.to_vec2());
                seen.retain(|(rect, words)| !is_a_number(words) || !line.contains(rect.center()));
            }
            let visible = ink.intersect(clip).shrink(1.5);
            if visible.is_positive() {
                let other = seen.iter().find(|(other, _)| other.intersects(visible));
                texts.faults.extend(other.map(|(_, other)| format!("{words:?} lies on {other:?}")));
                seen.push((visible, words));
            }
            texts.galleys.push(text.galley.clone());
            texts.places.push(ink);
        }
        assert!(!seen.is_empty());
        texts
    }
}
