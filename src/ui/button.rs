//! What a button is.

use super::{ControlId, Drawing, Icon, Phrase};
use crate::features::Action;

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
    /// Only its label, on a dark card.
    Bare,
    /// Something that was won, as a gold coin.
    Earned,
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
    /// Shown before the label, where there is room.
    pub lead: Option<Icon>,
    /// Shown at its left end, with the words beside it.
    pub picture: Option<Drawing>,
    /// Whether the label shows too, small and under the icon.
    pub captioned: bool,
    pub prompt: Option<Prompt>,
    /// Whether it starts with the focus.
    pub preferred: bool,
    /// Keeps the labels of one row of buttons at one size.
    pub largest_label: f32,
}

impl Button {
    pub fn new(label: impl Into<Phrase>, action: impl Into<Action>) -> Self {
        let (label, action) = (label.into(), action.into());
        Self {
            id: action.id(),
            state: None,
            label,
            action,
            look: Look::Plain,
            detail: None,
            spoken: None,
            badge: None,
            icon: None,
            lead: None,
            picture: None,
            captioned: false,
            prompt: None,
            preferred: false,
            largest_label: 20.0,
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
        Self { captioned: true, ..self.icon(icon) }
    }

    pub fn lead(self, icon: Icon) -> Self {
        Self { lead: Some(icon), ..self }
    }

    pub fn picture(self, picture: Drawing) -> Self {
        Self { picture: Some(picture), ..self }
    }

    pub fn detail(self, detail: impl Into<Phrase>) -> Self {
        Self { detail: Some(detail.into()), ..self }
    }

    pub fn prompt(self, prompt: Prompt) -> Self {
        Self { prompt: Some(prompt), ..self }
    }
}
