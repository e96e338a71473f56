//! Buttons, and the way that any control gets listed.

use bevy_egui::egui::{Align2, Color32, CursorIcon, Pos2, Rect, Stroke, Vec2, pos2, vec2};

use super::{Canvas, Control, ControlId, Device, Icon, Text, controls::Attention};
use crate::{
    action::Action,
    words::{self, Phrase},
};

const RADIUS: f32 = 13.0;
const DEPTH: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    Plain,
    /// The thing to do next.
    Primary,
    /// Primary, but pressing it now would only explain what is missing.
    Waiting,
    /// The chosen one of several.
    Chosen,
    /// Under way, with another step to take.
    Lit,
}

/// A gamepad's face button, shown by its place because the letters differ between makers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prompt {
    South,
    East,
    West,
}

#[derive(Clone, Debug)]
pub struct Button {
    pub id: ControlId,
    pub label: Phrase,
    pub action: Action,
    pub look: Look,
    /// Whether it is chosen, if it can be.
    pub state: Option<bool>,
    /// A second, smaller line.
    pub detail: Option<Phrase>,
    /// What the narration says in place of the label.
    pub spoken: Option<Phrase>,
    /// A small mark on its corner.
    pub badge: Option<Icon>,
    /// Shown in place of the label.
    pub icon: Option<Icon>,
    /// Whether the label shows too, small and under the icon.
    pub captioned: bool,
    pub prompt: Option<Prompt>,
    /// Whether it starts with the focus.
    pub preferred: bool,
    /// Keeps the labels of one row of buttons at one size.
    pub largest_label: f32,
}

impl Button {
    pub fn new(label: impl Into<Phrase>, action: Action) -> Self {
        let label = label.into();
        Self {
            id: action.into(),
            state: None,
            label,
            action,
            look: Look::Plain,
            detail: None,
            spoken: None,
            badge: None,
            icon: None,
            captioned: false,
            prompt: None,
            preferred: false,
            largest_label: f32::INFINITY,
        }
    }

    pub fn primary(self) -> Self {
        Self { look: Look::Primary, preferred: true, ..self }
    }

    pub fn chosen(self, chosen: bool) -> Self {
        Self { look: if chosen { Look::Chosen } else { self.look }, state: Some(chosen), ..self }
    }

    /// In place of the one that its action gives it.
    pub fn id(self, id: impl Into<ControlId>) -> Self {
        Self { id: id.into(), ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// A small button: an icon over its label.
    pub fn tool(self, icon: Icon) -> Self {
        Self { look: Look::Waiting, captioned: true, ..self.icon(icon) }
    }

    pub fn detail(self, detail: impl Into<Phrase>) -> Self {
        Self { detail: Some(detail.into()), ..self }
    }

    pub fn prompt(self, prompt: Prompt) -> Self {
        Self { prompt: Some(prompt), ..self }
    }
}

fn label_style(button_height: f32, ink: Color32) -> Text {
    Text::bold((button_height * 0.36).clamp(16.0, 20.0), ink)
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
        let style = label_style(size.y / self.viewport.text_scale, Color32::WHITE);
        let room = size.x - 2.0 * side_padding(size.x);
        style.size * (room / self.paragraph(&button.label, style, f32::INFINITY).size().x).min(1.0)
    }

    /// A button drawn in `rect` that takes presses in a larger `target`.
    pub fn button_within(&mut self, target: Rect, rect: Rect, button: &Button) {
        let theme = self.theme;
        let spoken = words::control(
            button.spoken.as_ref().unwrap_or(&button.label).clone(),
            button.detail.clone(),
            button.look == Look::Chosen,
        );
        let mut control = Control::new(target, &button.label, spoken, button.action);
        (control.id, control.state, control.detail) =
            (button.id, button.state, button.detail.as_deref().map(String::from));
        control.name = button.spoken.as_deref().map_or(control.name, String::from);
        let attention = self.control(control, button.preferred);
        let (fill, ink) = match button.look {
            Look::Plain => (theme.raised, theme.text),
            Look::Primary => (theme.exact, theme.ink),
            Look::Waiting => (theme.panel, theme.soft_text),
            Look::Chosen | Look::Lit => (theme.lock, theme.ink),
        };
        let face = self.button_face(rect, fill, attention);
        match button.look {
            Look::Waiting => self.outline(face, RADIUS, 1.5, theme.edge),
            // A mark, so that the choice does not rest on colour alone.
            Look::Chosen if !button.captioned => self.fill(
                Rect::from_center_size(face.center_bottom() - vec2(0.0, 5.0), vec2(22.0, 3.0)),
                2.0,
                ink,
            ),
            _ => {}
        }
        if let Some(badge) = button.badge {
            let colour = if badge == Icon::Check { theme.exact } else { Color32::LIGHT_GRAY };
            self.badge(badge, face.right_top() + vec2(-19.0, 18.0), 18.0, colour);
        }
        if let Some(icon) = button.icon {
            if !button.captioned {
                return self.icon(icon, face.center(), Vec2::splat(8.5), ink);
            }
            let (upper, lower) = face.shrink2(vec2(4.0, 3.0)).split_top_bottom_at_fraction(0.56);
            self.icon(
                icon,
                upper.center() + vec2(0.0, 1.0),
                Vec2::splat(upper.height() * 0.36),
                ink,
            );
            self.text_in(&button.label, Text::bold(13.0, ink), lower, Align2::CENTER_CENTER);
            return;
        }
        let mut room = face.shrink2(vec2(side_padding(face.width()), 2.0));
        let shows_prompt = self.controls.device() == Device::Gamepad && room.width() > 64.0;
        if let Some(prompt) = button.prompt.filter(|_| shows_prompt) {
            self.prompt(prompt, pos2(room.left() + 12.0, room.center().y), ink);
            room.min.x += 27.0;
            // Where there is room, the label stays in the middle of the button.
            if room.width() > 200.0 * self.viewport.text_scale {
                room.max.x -= 27.0;
            }
        }
        let mut style = label_style(rect.height() / self.viewport.text_scale, ink);
        style.size = style.size.min(button.largest_label);
        if let Some(detail) = &button.detail {
            let (upper, lower) = room.split_top_bottom_at_fraction(0.56);
            self.text_in(&button.label, style, upper, Align2::CENTER_BOTTOM);
            self.text_in(detail, Text::plain(14.0, ink), lower, Align2::CENTER_TOP);
        } else {
            self.text_in(&button.label, style, room, Align2::CENTER_CENTER);
        }
    }

    /// The raised slab of a button. Returns its top face, which sinks when pressed.
    pub fn button_face(&self, rect: Rect, fill: Color32, attention: Attention) -> Rect {
        let sunk = if attention.pressed { DEPTH } else { 0.0 };
        let face = rect.with_max_y(rect.bottom() - DEPTH).translate(vec2(0.0, sunk));
        let lit = attention.hovered || attention.focused;
        self.fill(
            rect.with_min_y(rect.top() + DEPTH),
            RADIUS,
            fill.lerp_to_gamma(self.theme.shadow, 0.5),
        );
        self.slab(face, RADIUS, self.theme.lit(fill, lit));
        if attention.focused {
            self.outline(rect.expand(4.0), RADIUS + 4.0, 2.5, self.theme.text);
        }
        face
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
