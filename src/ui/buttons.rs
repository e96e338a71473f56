//! Paints buttons, and lists any control.

use bevy_egui::egui::{Color32, CursorIcon, Pos2, Rect, Stroke, Vec2, vec2};

use super::{
    Button, Canvas, Control, Icon, Look, Paint, Prompt,
    art::{darker, lighter, white},
    controls::Attention,
    words,
};
use crate::app::ON_TINT;

const RADIUS: f32 = 13.0;
pub(super) const DEPTH: f32 = 3.5;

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
        self.corner_badge(face, button);
        match button.icon {
            Some(icon) if button.captioned => self.caption(face, icon, button, ink),
            Some(icon) => self.icon(icon, face.center(), Vec2::splat(8.5), ink),
            None => self.label(face, button, ink),
        }
    }

    pub fn corner_badge(&self, face: Rect, button: &Button) {
        if let Some(badge) = button.badge {
            let colour = if badge == Icon::Check { self.theme.exact } else { Color32::LIGHT_GRAY };
            self.badge(badge, face.right_top() + vec2(-18.0, 17.0), 18.0, colour);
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
