//! Buttons side by side. Choices share one groove.

use std::any::Any;

use bevy_egui::egui::Rect;

use super::{Block, GAP, Growth, Passages, Widget, room::cells};
use crate::{prelude::*, ui::TARGET};

/// More choices than this are keys of their own.
const MOST_TABS: usize = 6;

struct Buttons(Vec<Button>);

struct ButtonRow(Vec<Button>);

impl Block {
    /// In as many rows as it takes.
    pub fn buttons(buttons: Vec<Button>) -> Self {
        Self::of(Buttons(buttons))
    }

    /// Always in one row, so that a page beside the board stays low.
    pub fn row(buttons: Vec<Button>) -> Self {
        Self::of(ButtonRow(buttons))
    }

    /// Whether it is [`Self::buttons`] of which one asks for the focus.
    pub fn has_preferred_button(&self) -> bool {
        let Self::One(widget) = self else { return false };
        let buttons = (widget.as_ref() as &dyn Any).downcast_ref();
        buttons.is_some_and(|Buttons(buttons)| buttons.iter().any(|it| it.preferred))
    }
}

impl Widget for Buttons {
    fn height(&self, canvas: &Canvas, width: f32) -> f32 {
        let Self(buttons) = self;
        let rows = buttons.len().div_ceil(columns(canvas, buttons, width)) as f32;
        rows * (button_height(canvas, buttons) + gap(buttons)) - gap(buttons)
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        let Self(buttons) = self;
        let columns = columns(canvas, buttons, rect.width());
        let places = || buttons.iter().zip(cells(rect, buttons.len(), columns, gap(buttons)));
        let largest_label =
            canvas.common_label_size(places().map(|(button, place)| (place, button)));
        if are_choices(buttons) {
            canvas.well(rect, 15.0);
        }
        for (button, place) in places() {
            let button = &Button { largest_label, ..button.clone() };
            if are_choices(buttons) {
                choice(canvas, place, button)
            } else {
                canvas.button(place, button)
            }
        }
    }

    fn passages(&self, _: PieceStyle) -> Passages {
        Vec::new()
    }

    fn growth(&self) -> Option<Growth> {
        Some(Growth::Key)
    }
}

impl Widget for ButtonRow {
    fn height(&self, canvas: &Canvas, _: f32) -> f32 {
        button_height(canvas, &self.0)
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        canvas.button_row(rect, &self.0);
    }

    fn passages(&self, _: PieceStyle) -> Passages {
        Vec::new()
    }
}

/// As many as leave each label nearly its full size, and no row part empty.
fn columns(canvas: &Canvas, buttons: &[Button], width: f32) -> usize {
    let label_width = |button: &Button| {
        let detail = button.detail.as_ref().map(|text| {
            canvas.paragraph(text, Text::plain(14.0, canvas.theme.text), f32::INFINITY)
        });
        let label =
            canvas.paragraph(&button.label, Text::bold(16.0, canvas.theme.text), f32::INFINITY);
        detail.into_iter().chain([label]).map(|text| text.size().x).fold(0.0, f32::max)
    };
    let padding = if are_choices(buttons) { 16.0 } else { 20.0 + GAP };
    let needed = 0.85 * buttons.iter().map(label_width).fold(0.0, f32::max) + padding;
    let fits = |columns: usize| {
        (buttons.len() > 10 || buttons.len().is_multiple_of(columns))
            && columns as f32 * needed <= width + GAP
    };
    // Six tabs in one column would push their page out of sight.
    let fewest = if (4..=MOST_TABS).contains(&buttons.len()) { 2 } else { 1 };
    (fewest..=buttons.len()).rfind(|&columns| fits(columns)).unwrap_or(fewest)
}

fn button_height(canvas: &Canvas, buttons: &[Button]) -> f32 {
    let plain = if canvas.viewport.is_low() || are_choices(buttons) { TARGET } else { 50.0 };
    let growth = 20.0 * (canvas.viewport.text_scale - 1.0);
    match buttons {
        _ if buttons.iter().any(|button| button.detail.is_some()) => plain + 12.0 + 2.0 * growth,
        [only] if only.look == Look::Primary => plain + 12.0 + growth,
        _ => plain + growth,
    }
}

fn are_choices(buttons: &[Button]) -> bool {
    (2..=MOST_TABS).contains(&buttons.len())
        && buttons.iter().all(|it| it.state.is_some() && it.detail.is_none())
}

fn gap(buttons: &[Button]) -> f32 {
    if are_choices(buttons) { 0.0 } else { GAP }
}

/// Only the chosen one is a raised key. The others are words in the groove.
fn choice(canvas: &mut Canvas, place: Rect, button: &Button) {
    let key = place.shrink(2.0);
    if button.look == Look::Chosen {
        return canvas.button_within(place, key, button);
    }
    let attention = canvas.list(place, button);
    if attention.hovered || attention.focused {
        canvas.button_face(key, Look::Plain, attention);
    }
    canvas.corner_badge(key, button);
    canvas.label(key.expand(1.0), button, canvas.theme.text);
}
