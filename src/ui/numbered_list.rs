//! The lines of a reason, for a hint and for the review.

use bevy_egui::egui::{Align2, Pos2, Rect, Stroke, vec2};

use code_breaker_reasons::inline::Inline;

use super::{Canvas, Phrase, Text};

pub const NUMBER_RADIUS: f32 = 9.5;
/// Left of the lines, for their numbers.
const GUTTER: f32 = 34.0;

impl Canvas<'_> {
    /// The first `shown` of the lines, at least one. Each keeps its place as the list grows. Where they
    /// cannot all be read, the first ones leave.
    pub fn numbered_list(&self, room: Rect, texts: &[&Phrase], shown: usize) {
        let (theme, scale) = (self.theme, self.viewport.text_scale);
        let width = room.width() - GUTTER - 4.0;
        let heights_of = |texts: &[String], size: f32| {
            let style = Text::bold(size, theme.text).fixed();
            let height = |text: &str| self.paragraph(text, style, width).size().y + 6.0;
            Vec::from_iter(texts.iter().map(|text| height(text)))
        };
        let (mut size, least) = ((19.0 * scale).round(), (13.0 * scale.powf(0.7)).round());
        let stacked = Vec::from_iter(texts.iter().map(|text| with_codes_stacked(text)));
        let texts = match heights_of(&stacked, least).iter().sum::<f32>() <= room.height() {
            true => stacked,
            false => texts.iter().map(|text| text.to_string()).collect(),
        };
        let heights = |size: f32| heights_of(&texts, size);
        let mut lines = heights(size);
        while size > least && lines.iter().sum::<f32>() > room.height() {
            size -= (size / 12.0).floor().max(1.0);
            lines = heights(size);
        }
        let air =
            ((room.height() - lines.iter().sum::<f32>()) / lines.len() as f32).clamp(0.0, 22.0);
        let fits = |&first: &usize| lines[first..shown].iter().sum::<f32>() <= room.height();
        let first = (0..shown).find(fits).unwrap_or(shown - 1);

        let (mut top, mut above) = (room.top(), None);
        for (index, text) in texts[..shown].iter().enumerate().skip(first) {
            let band =
                room.with_min_y(top).with_max_y((top + lines[index] + air).min(room.bottom()));
            let is_current = index + 1 == shown;
            if is_current {
                self.fill(band.expand2(vec2(4.0, 0.0)), 10.0, theme.accent.gamma_multiply(0.14));
            }
            let centre = band.left_center() + vec2(13.0, 0.0);
            if let Some(above) = above.replace(centre) {
                let reach = vec2(0.0, 11.0);
                self.painter.line_segment([above + reach, centre - reach], (1.5, theme.edge));
            }
            self.line_number(index, centre, is_current);
            let style = match is_current {
                true => Text::bold(size, theme.text),
                false => Text::plain(size, theme.soft_text.lerp_to_gamma(theme.text, 0.4)),
            };
            let text = self.fitted_paragraph(text, style.fixed(), vec2(width, band.height()));
            self.place(text, band.left_center() + vec2(GUTTER, 0.0), Align2::LEFT_CENTER);
            top = band.bottom();
        }
    }

    /// The same disc stands in the list and on the board.
    pub fn line_number(&self, index: usize, centre: Pos2, is_current: bool) {
        let theme = self.theme;
        let (fill, ink) =
            if is_current { (theme.lock, theme.ink) } else { (theme.panel, theme.text) };
        let rim = Stroke::new(1.5, if is_current { theme.ink } else { theme.accent });
        self.painter.circle(centre, NUMBER_RADIUS, fill, rim);
        self.text(
            &(index + 1).to_string(),
            Text::heavy(13.0, ink).fixed(),
            centre,
            Align2::CENTER_CENTER,
        );
    }
}

/// Several codes in one sentence each begin a line, so that they can be compared slot by slot.
fn with_codes_stacked(text: &str) -> String {
    let is_peg =
        |letter: &char| matches!(Inline::of(*letter), Some(Inline::Peg(_) | Inline::Digit(_)));
    let is_code = |word: &&str| word.chars().take_while(is_peg).count() >= 3;
    let mut codes =
        text.split(' ').filter(is_code).map(|it| String::from_iter(it.chars().filter(is_peg)));
    let has_several = codes.next().is_some_and(|first| codes.any(|it| it != first));
    let gap = |word: &str| if has_several && is_code(&word) { '\n' } else { ' ' };
    text.split(' ').map(|word| format!("{}{word}", gap(word))).collect::<String>()[1..].into()
}
