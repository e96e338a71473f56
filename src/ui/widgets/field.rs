//! A name that is being typed.

use bevy_egui::egui::{Align2, Rect, Vec2, vec2};
use code_breaker_links::Name;

use super::{Block, Passages, Widget, said};
use crate::{features::NameAction, prelude::*};

struct Field {
    label: Phrase,
    name: Name,
}

impl Block {
    pub fn field(label: Phrase, name: Name) -> Self {
        Self::of(Field { label, name })
    }
}

impl Widget for Field {
    fn height(&self, canvas: &Canvas, _: f32) -> f32 {
        (if canvas.viewport.is_low() { 52.0 } else { 64.0 }) * canvas.viewport.text_scale.sqrt()
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        let (label, name) = (&self.label, self.name);
        let said = words::sentences([spoken::label(label.clone()), spoken(name)]);
        let control = Control::new(rect, label, said, Action::Names(NameAction::Set(name)));
        let detail = Some(name.to_string());
        let attention = canvas.control(Control { role: Role::Field, detail, ..control }, false);
        canvas.window(rect, 14.0);
        if attention.focused {
            canvas.focus_ring(rect, 14.0);
        }
        let inside = rect.shrink2(vec2(18.0, 9.0));
        let text = canvas.gold_text_in(name.as_str(), 28.0, inside, Align2::CENTER_CENTER);
        let gap = if name.as_str().ends_with(' ') { 12.0 } else { 4.0 };
        let caret = text.right_center() + Vec2::X * gap;
        let caret = Rect::from_center_size(caret, vec2(2.5, inside.height() * 0.7));
        canvas.fill(caret, 1.0, canvas.theme.text);
    }

    fn passages(&self, _: PieceStyle) -> Passages {
        said(&spoken(self.name))
    }
}

fn spoken(name: Name) -> Phrase {
    spoken::label(if name.is_empty() { t!("name-empty") } else { name.to_string().into() })
}
