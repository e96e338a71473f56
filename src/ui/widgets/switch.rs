//! A setting that is on or off, with its name and what it does.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Galley, Rect, vec2};

use super::{Block, Growth, Passages, Widget};
use crate::{prelude::*, ui::SWITCH};

const PADDING: f32 = 26.0;
const EMBLEM: f32 = 42.0;

struct Toggle {
    switch: Switch,
    on: bool,
    action: Action,
}

impl Block {
    pub fn switch(switch: Switch, on: bool) -> Self {
        Self::switch_of(switch, on, Action::Set)
    }

    /// The same, for something other than the settings.
    pub fn switch_of(switch: Switch, on: bool, action: fn(Change) -> Action) -> Self {
        Self::of(Toggle { switch, on, action: action(Change::Flip(switch)) })
    }
}

impl Widget for Toggle {
    fn height(&self, canvas: &Canvas, width: f32) -> f32 {
        stacked(&texts(canvas, self.switch, width)) + PADDING
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        let texts = texts(canvas, self.switch, rect.width());
        let left = key(canvas, rect, self).left_center();
        let mut at = left + vec2(14.0, -stacked(&texts) / 2.0);
        if let Some(emblem) = emblem(canvas, self.switch) {
            canvas.draw(Drawing::Emblem(emblem), left + vec2(29.0, 0.0), 19.0);
            at.x += EMBLEM;
        }
        for text in texts {
            at.y += canvas.place(text, at, Align2::LEFT_TOP).height();
        }
    }

    fn passages(&self, _: PieceStyle) -> Passages {
        Vec::new()
    }

    fn growth(&self) -> Option<Growth> {
        Some(Growth::Key)
    }
}

fn texts(canvas: &Canvas, switch: Switch, width: f32) -> Vec<Arc<Galley>> {
    let taken = emblem(canvas, switch).map_or(0.0, |_| EMBLEM - 6.0);
    let ((name, detail), room) = (words::switch(switch), width - SWITCH.x - 40.0 - taken);
    let name = canvas.paragraph(&name, Text::bold(17.0, canvas.theme.text), room);
    let soft = Text::plain(14.0, canvas.theme.soft_text);
    [name].into_iter().chain(detail.map(|text| canvas.paragraph(&text, soft, room))).collect()
}

fn stacked(texts: &[Arc<Galley>]) -> f32 {
    texts.iter().map(|text| text.size().y).sum()
}

/// The coach's switches have pictures, unless large text needs the room.
fn emblem(canvas: &Canvas, switch: Switch) -> Option<Emblem> {
    match switch {
        _ if canvas.viewport.text_scale > 1.0 => None,
        Switch::CountCodes => Some(Emblem::Thought),
        Switch::CheckGuess => Some(Emblem::Magnifier),
        Switch::AutoNotes => Some(Emblem::Sheet),
        _ => None,
    }
}

/// Returns the face, for the label.
fn key(canvas: &mut Canvas, rect: Rect, &Toggle { switch: which, on, action }: &Toggle) -> Rect {
    let (name, detail) = words::switch(which);
    let control = Control::new(rect, &name, words::switch_state(which, on), action);
    let control = Control {
        role: Role::Switch,
        state: Some(on),
        detail: detail.as_deref().map(String::from),
        ..control
    };
    let attention = canvas.control(control, true);
    let (face, _) = canvas.button_face(rect, Look::Plain, attention);
    canvas.switch(face, on);
    face
}
