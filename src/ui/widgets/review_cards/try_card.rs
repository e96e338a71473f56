//! The card that makes a point about a try: in words, as a numbered reason, or in bars.

use std::{ops::Range, sync::Arc};

use bevy_egui::egui::{Align2, Galley, Rect, Stroke, Vec2, pos2, vec2};
use code_breaker_core::Code;

use super::Fit;
use crate::{prelude::*, ui::TARGET};

const CHIP_PADDING: Vec2 = vec2(9.0, 2.5);
/// The button's face is this much lower than its target, above and below.
const BUTTON_INSET: f32 = 6.0;

#[derive(Default)]
pub struct TryCard {
    pub chips: Vec<Phrase>,
    /// In its top corner.
    pub button: Option<Button>,
    pub lead: Phrase,
    pub detail: Option<Phrase>,
    /// The lines of a reason, of which the first `told` show.
    pub list: Vec<Phrase>,
    pub told: usize,
    pub suggestion: Option<Suggestion>,
    pub splits: Vec<Split>,
}

/// A better guess, and what it would have found out.
pub struct Suggestion {
    pub name: Phrase,
    pub guess: Code,
    pub merit: Phrase,
    /// In place of its name and pieces.
    pub spoken: Phrase,
}

/// A guess, over a bar of the possible codes that is cut into one block for each clue.
pub struct Split {
    pub name: Phrase,
    pub guess: Code,
    /// Largest first.
    pub parts: Vec<usize>,
    /// Those that stand out, in the colour of a good guess or of a weaker one.
    pub lit: Range<usize>,
    pub is_good: bool,
    pub spoken: Phrase,
}

/// A card's parts, each at its offset from the card's corner.
#[derive(Default)]
struct Laid {
    chips: Vec<(Vec2, Arc<Galley>)>,
    button: Option<Rect>,
    texts: Vec<(Vec2, Arc<Galley>)>,
    list: Option<Rect>,
    suggestion: Option<Rect>,
    splits: Vec<Rect>,
    height: f32,
}

impl TryCard {
    pub fn spoken(&self) -> Phrase {
        if let Some(news) = self.list[..self.told].last() {
            let title = self.chips.iter().filter(|_| self.told == 1).cloned().map(spoken::label);
            return sentences(title.chain([news.clone()]));
        }
        let chips = self.chips.iter().cloned().map(spoken::label);
        let better = self.suggestion.iter().flat_map(|it| [it.spoken.clone(), it.merit.clone()]);
        let splits = self.splits.iter().map(|it| it.spoken.clone());
        let texts = chips.chain([self.lead.clone()]).chain(self.detail.clone());
        sentences(texts.chain(better).chain(splits))
    }

    pub(super) fn height(&self, canvas: &Canvas, width: f32, fit: Fit) -> f32 {
        self.lay_out(canvas, width, fit).height
    }

    fn lay_out(&self, canvas: &Canvas, width: f32, fit: Fit) -> Laid {
        let (theme, scale, mut laid) = (canvas.theme, canvas.viewport.text_scale, Laid::default());
        let [padding, gap, body, tall] =
            [[9.0, 4.0, 15.0, 42.0], [11.0, 6.0, 16.0, 47.0], [14.0, 9.0, 17.0, 56.0]][fit.size];
        let (room, tall) = (width - 2.0 * padding, tall * scale.sqrt());
        laid.button = self.button.as_ref().map(|it| {
            let label = canvas.paragraph(&it.label, Text::bold(15.0, theme.text), f32::INFINITY);
            let size = vec2(label.size().x + 26.0, TARGET.max(label.size().y + 20.0));
            Rect::from_min_size(pos2(padding + room - size.x, padding - BUTTON_INSET), size)
        });
        let (narrow, below) = laid
            .button
            .map_or((room, 0.0), |it| (room - it.width() - gap, it.bottom() - BUTTON_INSET + gap));
        let (mut at, mut bottom) = (Vec2::splat(padding), padding);
        for chip in &self.chips {
            let most = vec2(narrow - 2.0 * CHIP_PADDING.x, f32::INFINITY);
            let text = canvas.fitted(chip, Text::bold(body - 3.0, theme.accent), most);
            let size = text.size() + 2.0 * CHIP_PADDING;
            if at.x > padding && at.x + size.x > padding + narrow {
                at = vec2(padding, bottom);
            }
            laid.chips.push((at, text));
            (at.x, bottom) = (at.x + size.x + gap, at.y + size.y + gap);
        }
        // Large words would not fit beside the button.
        let is_beside = self.chips.is_empty() && narrow >= 190.0 * scale;
        let mut write = |top: f32, text: &Phrase, style, width: f32| {
            let text = canvas.paragraph(text, style, width);
            let bottom = top + text.size().y + gap;
            laid.texts.push((vec2(padding, top), text));
            bottom
        };
        let (lead, plain) = (Text::bold(body + 2.0, theme.text), Text::plain(body, theme.text));
        bottom = match is_beside {
            _ if self.lead.is_empty() => bottom,
            true => write(bottom, &self.lead, lead, narrow).max(below),
            false => write(bottom.max(below), &self.lead, lead, room),
        };
        if let Some(detail) = &self.detail {
            bottom = write(bottom, detail, plain, room);
        }
        if !self.list.is_empty() {
            let height = (48.0 * scale + fit.spare).min(66.0 * scale * self.list.len() as f32);
            laid.list = Some(Rect::from_min_size(pos2(padding, bottom), vec2(room, height)));
            bottom += height + gap;
        }
        if let Some(suggestion) = &self.suggestion {
            let row = Rect::from_min_size(pos2(padding, bottom + gap), vec2(room, tall * 0.72));
            laid.suggestion = Some(row);
            bottom = write(row.bottom() + gap / 2.0, &suggestion.merit, plain, room);
        }
        for _ in &self.splits {
            laid.splits.push(Rect::from_min_size(pos2(padding, bottom + 2.0), vec2(room, tall)));
            bottom += tall + gap + 2.0;
        }
        Laid { height: bottom - gap + padding, ..laid }
    }

    pub(super) fn paint(&self, canvas: &mut Canvas, rect: Rect, fit: Fit) {
        let (laid, theme) = (self.lay_out(canvas, rect.width(), fit), canvas.theme);
        let placed = |place: Rect| place.translate(rect.min.to_vec2());
        canvas.plate(rect, 14.0);
        canvas.rim(rect, 14.0, 2.0, Paint::brass());
        for (at, text) in laid.chips {
            let chip = Rect::from_min_size(rect.min + at, text.size() + 2.0 * CHIP_PADDING);
            canvas.surface(chip, chip.height(), theme.accent, theme.hole);
            canvas.place(text, chip.center(), Align2::CENTER_CENTER);
        }
        if let Some((button, place)) = self.button.as_ref().zip(laid.button.map(placed)) {
            canvas.button_within(place, place.shrink2(vec2(0.0, BUTTON_INSET)), button);
        }
        for (at, text) in laid.texts {
            canvas.place(text, rect.min + at, Align2::LEFT_TOP);
        }
        if let Some(place) = laid.list {
            canvas.numbered_list(placed(place), &Vec::from_iter(&self.list), self.told);
        }
        if let Some((it, row)) = self.suggestion.as_ref().zip(laid.suggestion.map(placed)) {
            canvas.painter.hline(row.x_range(), row.top() - 4.0, Stroke::new(1.0, theme.edge));
            named_guess(canvas, row, it.guess, &it.name);
        }
        for (split, place) in self.splits.iter().zip(laid.splits) {
            let (upper, lower) = placed(place).split_top_bottom_at_fraction(0.55);
            named_guess(canvas, upper, split.guess, &split.name);
            let colour = if split.is_good { theme.exact } else { theme.lock };
            let bar = lower.shrink(2.0).translate(vec2(0.0, 0.5));
            canvas.blocks(bar, &split.parts, split.lit.clone(), colour);
        }
    }
}

fn named_guess(canvas: &Canvas, rect: Rect, guess: Code, name: &Phrase) {
    let pieces = guess.pieces();
    let pitch = rect.height().min(rect.width() * 0.58 / pieces.len() as f32);
    for (slot, &piece) in pieces.iter().enumerate() {
        let centre = rect.left_center() + vec2(pitch * (slot as f32 + 0.5), -0.5);
        canvas.peg(Some(piece), centre, Vec2::splat(pitch * 0.42));
    }
    let rest = rect.with_min_x(rect.left() + pitch * pieces.len() as f32 + 6.0);
    canvas.text_in(name, Text::bold(15.5, canvas.theme.text), rest, Align2::LEFT_CENTER);
}
