//! The words on buttons. Those side by side share one size, and take two lines where that is larger.

use bevy_egui::egui::{Align2, Color32, Rect, Vec2, pos2, vec2};

use super::{Button, Canvas, Device, Icon, Look, Text, buttons::DEPTH};

const GAP: f32 = 6.0;
/// What each of two lines takes, at a size of 1.
const LINE: f32 = 1.22;
/// A label that keeps this share of its size on one line stays on one.
const NEARLY_FULL: f32 = 0.9;
const CAPTION: f32 = 13.0;
const PROMPT: f32 = 27.0;

fn side_padding(button_width: f32) -> f32 {
    (button_width * 0.06).min(10.0)
}

impl Canvas<'_> {
    /// Buttons in the places that they are given, with labels of one size.
    pub fn buttons_alike(&mut self, buttons: &[(Rect, Button)]) {
        let largest_label = self.common_label_size(buttons.iter().map(|(place, it)| (*place, it)));
        for (place, button) in buttons {
            self.button(*place, &Button { largest_label, ..button.clone() });
        }
    }

    /// Each is as wide as its label needs, so that a long one does not shrink them all.
    pub fn button_row(&mut self, rect: Rect, buttons: &[Button]) {
        let divided = |lines: usize| {
            let needs = Vec::from_iter(buttons.iter().map(|it| self.width_needed(it, lines)));
            let share = (rect.width() + GAP) / needs.iter().sum::<f32>();
            let mut left = rect.left();
            Vec::from_iter(needs.iter().map(|need| {
                left += need * share;
                rect.with_min_x(left - need * share).with_max_x(left - GAP)
            }))
        };
        let size = |places: &[Rect]| self.common_label_size(places.iter().copied().zip(buttons));
        let [one_line, two_lines] = [1, 2].map(divided);
        let places = if size(&two_lines) > 1.1 * size(&one_line) { two_lines } else { one_line };
        self.buttons_alike(&Vec::from_iter(places.into_iter().zip(buttons.iter().cloned())));
    }

    fn width_needed(&self, button: &Button, lines: usize) -> f32 {
        let least = match button.look {
            _ if button.captioned => 45.0,
            Look::Primary | Look::Waiting => 90.0,
            _ => 20.0,
        };
        let broken = in_two_lines(&button.label).filter(|_| lines == 2);
        let width = 16.0 * self.unit_width(broken.as_deref().unwrap_or(&button.label));
        width.max(least) + 30.0 + if self.shows_prompt(button) { PROMPT } else { 0.0 }
    }

    /// The largest at which each of them has room for its label, before the text size setting.
    pub fn common_label_size<'a>(&self, buttons: impl Iterator<Item = (Rect, &'a Button)>) -> f32 {
        let scale = self.viewport.text_scale;
        let worded = buttons.filter(|(_, button)| button.icon.is_none() || button.captioned);
        let sizes = worded.map(|(place, button)| {
            let face = place.with_max_y(place.bottom() - DEPTH);
            match button.captioned {
                true => (caption_room(face).width() / self.unit_width(&button.label))
                    .min(CAPTION * scale),
                false => {
                    self.fit_label(
                        self.label_room(face, button).size(),
                        self.full_size(face, button),
                        button,
                    )
                    .0
                }
            }
        });
        sizes.fold(f32::INFINITY, f32::min).floor() / scale
    }

    fn full_size(&self, face: Rect, button: &Button) -> f32 {
        let scale = self.viewport.text_scale;
        ((face.height() + DEPTH) * 0.37).max(16.0 * scale).min(button.largest_label * scale)
    }

    /// Its size, and its text if that is to take two lines.
    fn fit_label(&self, room: Vec2, full: f32, button: &Button) -> (f32, Option<String>) {
        let on_one_line = full.min(room.x / self.unit_width(&button.label));
        let is_cramped = on_one_line < NEARLY_FULL * full && button.detail.is_none();
        let broken = in_two_lines(&button.label).filter(|_| is_cramped);
        let on_two =
            |text: &str| full.min(room.x / self.unit_width(text)).min(room.y / (2.0 * LINE));
        match broken.map(|text| (on_two(&text), Some(text))) {
            Some(broken) if broken.0 > on_one_line => broken,
            _ => (on_one_line, None),
        }
    }

    /// At a size of 1.
    fn unit_width(&self, text: &str) -> f32 {
        let style = Text::bold(16.0, Color32::WHITE).fixed();
        self.paragraph(text, style, f32::INFINITY).size().x / style.size
    }

    fn shows_prompt(&self, button: &Button) -> bool {
        button.prompt.is_some() && self.controls.device() == Device::Gamepad
    }

    fn label_room(&self, face: Rect, button: &Button) -> Rect {
        let mut room = face.shrink2(vec2(side_padding(face.width()), 2.0));
        if button.picture.is_some() {
            room.min.x += 2.0 * picture_radius(face) + 15.0;
        }
        if self.shows_prompt(button) && room.width() > 64.0 {
            room.min.x += PROMPT;
            // Where there is room, the label stays in the middle of the button.
            if room.width() > 200.0 * self.viewport.text_scale {
                room.max.x -= PROMPT;
            }
        }
        room
    }

    /// An icon over its word.
    pub(super) fn caption(&self, face: Rect, icon: Icon, button: &Button, ink: Color32) {
        let room = caption_room(face);
        let above = face.shrink(3.0).with_max_y(room.top());
        let reach = Vec2::splat((above.height() * 0.35).min(9.5));
        self.icon(icon, above.center() + vec2(0.0, 1.0), reach, ink);
        let style = Text::bold(CAPTION.min(button.largest_label), ink);
        self.text_in(&button.label, style, room, Align2::CENTER_CENTER);
    }

    pub fn label(&self, face: Rect, button: &Button, ink: Color32) {
        let (room, scale) = (self.label_room(face, button), self.viewport.text_scale);
        let mut start = face.left() + side_padding(face.width());
        let mut side = Align2::CENTER_CENTER.x();
        if let Some(picture) = button.picture {
            let radius = picture_radius(face);
            self.draw(picture, pos2(start + radius + 3.0, room.center().y), radius);
            (start, side) = (start + 2.0 * radius + 15.0, Align2::LEFT_CENTER.x());
        }
        if let Some(prompt) = button.prompt.filter(|_| room.left() > start + 1.0) {
            self.prompt(prompt, pos2(start + 12.0, room.center().y), ink);
        }
        let full = self.full_size(face, button);
        let style = Text::bold(full, ink).fixed();
        if let Some(detail) = &button.detail {
            let (upper, lower) = room.split_top_bottom_at_fraction(0.57);
            self.text_in(&button.label, style, upper, Align2([side, Align2::CENTER_BOTTOM.y()]));
            let anchor = Align2([side, Align2::CENTER_TOP.y()]);
            self.text_in(detail, Text::plain(14.0, ink), lower, anchor);
            return;
        }
        let label = match self.fit_label(room.size(), full, button) {
            (_, Some(two_lines)) => self.fitted(&two_lines, style.centred(), room.size()),
            (_, None) => self.fitted(&button.label, style, room.size()),
        };
        let lead = button.lead.filter(|_| label.size().x + 27.0 * scale < room.width());
        let shift = vec2(if lead.is_some() { 13.0 * scale } else { 0.0 }, 0.0);
        let anchor = Align2([side, Align2::CENTER_CENTER.y()]);
        let placed = self.place(label, anchor.pos_in_rect(&room) + shift, anchor);
        if let Some(icon) = lead {
            let centre = placed.left_center() - vec2(17.0 * scale, 0.0);
            self.icon(icon, centre, Vec2::splat(7.5 * scale), ink);
        }
    }
}

fn caption_room(face: Rect) -> Rect {
    let (_, lower) = face.shrink(3.0).split_top_bottom_at_fraction(0.58);
    lower.shrink2(vec2((lower.width() * 0.1 - 5.0).clamp(-1.0, 3.5), 0.0))
}

fn picture_radius(face: Rect) -> f32 {
    (face.height() * 0.38).min(face.width() * 0.09)
}

/// Broken at the space nearest to its middle.
fn in_two_lines(label: &str) -> Option<String> {
    let (space, _) = label.match_indices(' ').min_by_key(|(at, _)| at.abs_diff(label.len() / 2))?;
    Some([&label[..space], &label[space + 1..]].join("\n"))
}
