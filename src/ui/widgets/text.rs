//! Headings and paragraphs.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Galley, Rect, vec2};

use super::{
    Block, GAP, Passages, Widget,
    room::{PLATE_PADDING, body_size},
    said,
};
use crate::prelude::*;

const ABOVE_HEADING: f32 = 8.0;

struct Words {
    text: Phrase,
    spoken: Phrase,
    form: Form,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Heading,
    Body,
    Note,
    Plate,
}

/// For the narration alone.
struct Unseen(Phrase);

impl Block {
    pub fn heading(text: Phrase) -> Self {
        Self::of(Words::label(text, Form::Heading))
    }

    /// A heading that is a sentence.
    pub fn question(text: Phrase) -> Self {
        Self::of(Words::sentence(text, Form::Heading))
    }

    pub fn text(text: Phrase) -> Self {
        Self::of(Words::sentence(text, Form::Body))
    }

    /// Small, centred text.
    pub fn note(text: Phrase) -> Self {
        Self::of(Words::sentence(text, Form::Note))
    }

    /// A note that is no sentence.
    pub fn caption(text: Phrase) -> Self {
        Self::of(Words::label(text, Form::Note))
    }

    /// Text on a plate of its own, to be copied or checked letter by letter.
    pub fn plate(text: Phrase, spoken: Phrase) -> Self {
        Self::of(Words { text, spoken, form: Form::Plate })
    }

    /// Narrates what the board beside the page shows, and takes no room.
    pub fn spoken(text: Phrase) -> Self {
        Self::of(Unseen(text))
    }
}

impl Words {
    fn sentence(text: Phrase, form: Form) -> Self {
        Self { spoken: text.clone(), text, form }
    }

    fn label(text: Phrase, form: Form) -> Self {
        Self { spoken: spoken::label(text.clone()), text, form }
    }

    fn wrapped(&self, canvas: &Canvas, width: f32) -> Arc<Galley> {
        let (theme, body) = (canvas.theme, body_size(canvas, width));
        let (style, room) = match self.form {
            Form::Heading => (Text::bold(body + 1.0, theme.accent), width),
            Form::Body => (Text::plain(body, theme.text), width),
            Form::Note => (Text::plain(body - 2.0, theme.soft_text).centred(), width),
            Form::Plate => {
                let size = if self.text.contains('\n') { 18.0 } else { 22.0 };
                (Text::bold(size, theme.text).centred(), width - 2.0 * PLATE_PADDING)
            }
        };
        canvas.paragraph(&self.text, style, room)
    }
}

impl Widget for Words {
    fn height(&self, canvas: &Canvas, width: f32) -> f32 {
        let height = self.wrapped(canvas, width).size().y;
        match self.form {
            Form::Heading => height + ABOVE_HEADING - GAP / 2.0,
            Form::Body | Form::Note => height,
            Form::Plate => height + 2.0 * PLATE_PADDING,
        }
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        let text = self.wrapped(canvas, rect.width());
        match self.form {
            Form::Heading => heading(canvas, text, rect),
            Form::Body => _ = canvas.place(text, rect.min, Align2::LEFT_TOP),
            Form::Note => _ = canvas.place(text, rect.center_top(), Align2::CENTER_TOP),
            Form::Plate => {
                canvas.window(rect, 14.0);
                canvas.place(text, rect.center(), Align2::CENTER_CENTER);
            }
        }
    }

    fn passages(&self, _: PieceStyle) -> Passages {
        match self.form {
            Form::Heading => vec![(Role::Heading, self.spoken.clone())],
            _ => said(&self.spoken),
        }
    }
}

impl Widget for Unseen {
    fn height(&self, _: &Canvas, _: f32) -> f32 {
        -GAP
    }

    fn paint(&self, _: &mut Canvas, _: Rect) {}

    fn passages(&self, _: PieceStyle) -> Passages {
        said(&self.0)
    }
}

/// A rule fills what one line leaves free.
fn heading(canvas: &Canvas, text: Arc<Galley>, rect: Rect) {
    let is_one_line = text.rows.len() == 1;
    let text = canvas.place(text, rect.min + vec2(0.0, ABOVE_HEADING), Align2::LEFT_TOP);
    if text.right() + 40.0 < rect.right() && is_one_line {
        let rule = Rect::from_x_y_ranges(
            text.right() + 10.0..=rect.right() - 3.0,
            text.center().y..=text.center().y + 1.2,
        );
        canvas.fill(rule, 0.0, canvas.theme.accent.gamma_multiply(0.55));
        canvas.rivet(rule.right_center(), 3.0);
    }
}
