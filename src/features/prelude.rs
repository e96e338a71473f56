//! What most features need. Each of their files imports all of it.

pub use super::{Action, ModeId, Pages, Panel, Setup, modes::Kind, parts::*};
pub use crate::{
    app::*,
    board::{BoardLayer, Scene},
    play::*,
    ui::{
        Block, Button, Canvas, Canvases, Control, ControlId, Drawing, Emblem, Icon, Look, Mood,
        Page, Paint, Phrase, Role, Text, Treasure, t,
        widgets::*,
        words::{self, calendar, commas, sentences, spoken},
    },
};
