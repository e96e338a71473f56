//! What most features need. Each of their files imports all of it.

pub use super::{ModeId, Pages, Setup, modes::Kind, parts::*};
pub use crate::{
    board::{BoardLayer, Scene},
    prelude::*,
    ui::widgets::*,
};
