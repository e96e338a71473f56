//! The screen as a screen reader gets it: its texts and its controls, in reading order.

use bevy_egui::egui::{Rect, Vec2};
use serde::Serialize;

use super::{Canvas, Controls, Phrase, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Button,
    Switch,
    /// Its detail is what it holds.
    Field,
    Heading,
    Text,
    /// A played try.
    Row,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TreeNode {
    pub id: String,
    pub role: Role,
    pub name: String,
    pub detail: Option<String>,
    /// Whether a switch is on, or a button that can be chosen is.
    pub state: Option<bool>,
    pub focused: bool,
    /// Left, top, width and height, in logical pixels.
    pub bounds: [f32; 4],
}

/// Something to read, and not to press.
pub(super) struct Passage {
    role: Role,
    text: String,
    rect: Rect,
    scrolls: bool,
    /// How many controls come before it.
    place: usize,
}

impl Canvas<'_> {
    /// Gives screen readers a text that is drawn in `rect`. It is only worked out if one listens.
    pub fn describe(&mut self, role: Role, rect: Rect, text: impl FnOnce() -> Phrase) {
        if self.controls.has_reader {
            let (text, place) = (words::aloud(&text()).to_string(), self.controls.list.len());
            self.controls.passages.push(Passage { role, text, rect, scrolls: self.scrolls, place });
        }
    }
}

impl Controls {
    pub fn tree(&self, zoom: f32) -> Vec<TreeNode> {
        // What has scrolled out of view waits at the edge, where it hides nothing from a finger.
        let bounds = |rect: Rect, scrolls: bool| {
            let shown = if scrolls { self.scroll.clamp(rect) } else { rect } * zoom;
            let size = shown.size().max(Vec2::splat(1.0));
            [shown.left(), shown.top(), size.x, size.y].map(f32::round)
        };
        let passages = self.passages.iter().enumerate().filter(|(_, it)| !it.text.is_empty());
        let passages = passages.map(|(index, it)| {
            let alike = self.passages[..=index].iter().filter(|other| other.role == it.role);
            let kind = match it.role {
                Role::Heading => "heading",
                Role::Row => "row",
                _ => "text",
            };
            let node = TreeNode {
                id: format!("{kind}-{}", alike.count()),
                role: it.role,
                name: it.text.clone(),
                detail: None,
                state: None,
                focused: false,
                bounds: bounds(it.rect, it.scrolls),
            };
            (it.place, node)
        });
        let (focus, controls) = (self.spoken_focus().map(|it| it.id), self.list.iter().enumerate());
        let controls = controls.map(|(place, it)| {
            let node = TreeNode {
                id: it.id.to_string(),
                role: it.role,
                name: it.name.clone(),
                detail: it.detail.clone(),
                state: it.state,
                focused: focus == Some(it.id),
                bounds: bounds(it.rect, it.scrolls),
            };
            (place, node)
        });
        let mut nodes: Vec<_> = passages.chain(controls).collect();
        // The board's title is painted last.
        nodes.sort_by_key(|(place, node)| (node.id != "heading-1").then_some(*place));
        nodes.into_iter().map(|(_, node)| node).collect()
    }
}
