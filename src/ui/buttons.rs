//! Paints buttons, and lists any control.

use bevy_egui::egui::{Align2, Color32, CursorIcon, Pos2, Rect, Stroke, Vec2, pos2, vec2};

use super::{Button, Canvas, Control, Device, Icon, Look, Prompt, Text, controls::Attention};
use crate::{
    art::{Paint, darker, lighter, white},
    theme::ON_TINT,
    words,
};

const RADIUS: f32 = 13.0;
/// A caption that would be smaller is left to its icon.
const SMALLEST_CAPTION: f32 = 8.0;
const DEPTH: f32 = 3.5;

fn label_style(button_height: f32, ink: Color32) -> Text {
    Text::bold((button_height * 0.37).max(16.0), ink)
}

fn side_padding(button_width: f32) -> f32 {
    (button_width * 0.06).min(10.0)
}

impl Canvas<'_> {
    /// Lists a control and tells how to draw it.
    pub fn control(&mut self, control: Control, preferred: bool) -> Attention {
        if !self.live {
            return Attention::default();
        }
        let attention = self.controls.add(Control { scrolls: self.scrolls, ..control }, preferred);
        if attention.hovered {
            self.painter.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        attention
    }

    pub fn button(&mut self, rect: Rect, button: &Button) {
        self.button_within(rect, rect, button);
    }

    /// The label size at which a button of this size has room for its label.
    pub fn label_size(&self, size: Vec2, button: &Button) -> f32 {
        let mut style = label_style(size.y / self.viewport.text_scale, Color32::WHITE);
        style.size = style.size.min(button.largest_label);
        let room = size.x - 2.0 * side_padding(size.x);
        style.size * (room / self.paragraph(&button.label, style, f32::INFINITY).size().x).min(1.0)
    }

    /// Lists a button without painting it.
    pub fn list(&mut self, target: Rect, button: &Button) -> Attention {
        let spoken = words::control(
            button.spoken.as_ref().unwrap_or(&button.label).clone(),
            button.detail.clone(),
            button.look == Look::Chosen,
        );
        let mut control = Control::new(target, &button.label, spoken, button.action);
        (control.id, control.state, control.detail) =
            (button.id, button.state, button.detail.as_deref().map(String::from));
        control.name = button.spoken.as_deref().map_or(control.name, String::from);
        self.control(control, button.preferred)
    }

    /// A button drawn in `rect` that takes presses in a larger `target`.
    pub fn button_within(&mut self, target: Rect, rect: Rect, button: &Button) {
        let attention = self.list(target, button);
        let (face, ink) = self.button_face(rect, button.look, attention);
        if button.look == Look::Chosen && !button.captioned {
            // A mark, so that the choice does not rest on colour alone.
            let lift = if button.detail.is_some() { 3.0 } else { 4.5 };
            let middle = face.center_bottom() - vec2(0.0, lift);
            self.fill(Rect::from_center_size(middle, vec2(22.0, 3.0)), 2.0, ink);
        }
        if let Some(badge) = button.badge {
            let colour = if badge == Icon::Check { self.theme.exact } else { Color32::LIGHT_GRAY };
            self.badge(badge, face.right_top() + vec2(-18.0, 17.0), 18.0, colour);
        }
        match button.icon {
            Some(icon) if button.captioned => {
                let (upper, lower) =
                    face.shrink2(vec2(3.0, 3.0)).split_top_bottom_at_fraction(0.58);
                let lower = lower.shrink2(vec2((lower.width() * 0.1 - 3.0).clamp(0.0, 3.5), 0.0));
                let caption = self.fitted(&button.label, Text::bold(13.0, ink), lower.size());
                if caption.job.sections.iter().any(|it| it.format.font_id.size < SMALLEST_CAPTION) {
                    return self.icon(icon, face.center(), Vec2::splat(8.5), ink);
                }
                let reach = Vec2::splat((upper.height() * 0.35).min(9.5));
                self.icon(icon, upper.center() + vec2(0.0, 1.0), reach, ink);
                self.place(caption, lower.center(), Align2::CENTER_CENTER);
            }
            Some(icon) => self.icon(icon, face.center(), Vec2::splat(8.5), ink),
            None => self.label(face, button, ink),
        }
    }

    fn label(&self, face: Rect, button: &Button, ink: Color32) {
        let (mut room, scale) =
            (face.shrink2(vec2(side_padding(face.width()), 2.0)), self.viewport.text_scale);
        let mut side = Align2::CENTER_CENTER.x();
        if let Some(picture) = button.picture {
            let radius = (face.height() * 0.38).min(face.width() * 0.09);
            self.draw(picture, pos2(room.left() + radius + 3.0, room.center().y), radius);
            (room.min.x, side) = (room.left() + 2.0 * radius + 15.0, Align2::LEFT_CENTER.x());
        }
        let shows_prompt = self.controls.device() == Device::Gamepad && room.width() > 64.0;
        if let Some(prompt) = button.prompt.filter(|_| shows_prompt) {
            self.prompt(prompt, pos2(room.left() + 12.0, room.center().y), ink);
            room.min.x += 27.0;
            // Where there is room, the label stays in the middle of the button.
            if room.width() > 200.0 * scale {
                room.max.x -= 27.0;
            }
        }
        let mut style = label_style((face.height() + DEPTH) / scale, ink);
        style.size = style.size.min(button.largest_label);
        if let Some(detail) = &button.detail {
            let (upper, lower) = room.split_top_bottom_at_fraction(0.57);
            self.text_in(&button.label, style, upper, Align2([side, Align2::CENTER_BOTTOM.y()]));
            self.text_in(
                detail,
                Text::plain(14.0, ink),
                lower,
                Align2([side, Align2::CENTER_TOP.y()]),
            );
            return;
        }
        let label = self.fitted(&button.label, style, room.size());
        let lead = button.lead.filter(|_| label.size().x + 27.0 * scale < room.width());
        let shift = vec2(if lead.is_some() { 13.0 * scale } else { 0.0 }, 0.0);
        let anchor = Align2([side, Align2::CENTER_CENTER.y()]);
        let placed = self.place(label, anchor.pos_in_rect(&room) + shift, anchor);
        if let Some(icon) = lead {
            self.icon(
                icon,
                placed.left_center() - vec2(17.0 * scale, 0.0),
                Vec2::splat(7.5 * scale),
                ink,
            );
        }
    }

    /// The raised key of a button. Returns its top face, which sinks when pressed, and its ink.
    pub fn button_face(&self, rect: Rect, look: Look, attention: Attention) -> (Rect, Color32) {
        let (theme, is_lit) = (self.theme, attention.hovered || attention.focused);
        let bright = |colour: Color32| (lighter(colour, 0.34), darker(colour, 0.1), theme.ink);
        let (top, bottom, ink) = match look {
            Look::Plain => (theme.key, theme.raised.lerp_to_gamma(theme.hole, 0.18), theme.text),
            Look::Primary => bright(theme.exact),
            Look::Waiting => (
                theme.raised.lerp_to_gamma(theme.exact, 0.12),
                theme.panel.lerp_to_gamma(theme.exact, 0.1),
                theme.text,
            ),
            Look::Chosen | Look::Lit | Look::Earned => {
                (lighter(theme.lock, 0.55), darker(theme.lock, 0.1), theme.ink)
            }
            Look::Bare => (white(0.14), white(0.14), ON_TINT),
        };
        let radius = if look == Look::Earned { rect.height() } else { RADIUS };
        let mut face = rect;
        if look != Look::Bare {
            face = rect
                .with_max_y(rect.bottom() - DEPTH)
                .translate(vec2(0.0, if attention.pressed { DEPTH } else { 0.0 }));
            let side = rect.with_min_y((rect.bottom() - 2.0 * radius).max(rect.top() + DEPTH));
            self.fill(side, radius, darker(bottom, if theme.rim.is_opaque() { 0.3 } else { 0.55 }));
            let rim = match look {
                Look::Waiting => theme.exact.lerp_to_gamma(theme.panel, 0.45).into(),
                _ if theme.rim.is_opaque() => theme.edge.into(),
                _ => Paint::down(lighter(top, 0.24), lighter(bottom, 0.07)),
            };
            self.surface(
                face,
                radius,
                rim,
                Paint::down(theme.lit(top, is_lit), theme.lit(bottom, is_lit)),
            );
        } else if is_lit {
            self.fill(rect, radius, top);
        }
        if attention.focused {
            self.focus_ring(rect, radius);
        }
        (face, ink)
    }

    pub fn focus_ring(&self, rect: Rect, radius: f32) {
        self.outline(rect.expand(4.0), radius + 4.0, 2.5, self.theme.text);
    }

    pub fn prompt(&self, prompt: Prompt, centre: Pos2, ink: Color32) {
        let places = [
            (Some(Prompt::South), Vec2::DOWN),
            (Some(Prompt::East), Vec2::RIGHT),
            (Some(Prompt::West), Vec2::LEFT),
            (None, Vec2::UP),
        ];
        for (button, direction) in places {
            let at = centre + direction * 7.5;
            if button == Some(prompt) {
                self.painter.circle_filled(at, 4.8, ink);
            } else {
                self.painter.circle_stroke(at, 2.9, Stroke::new(1.2, ink));
            }
        }
    }
}
