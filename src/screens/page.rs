//! What a page is made of.

use code_breaker_core::{Answer, Code};

use crate::{
    settings::{Dial, Switch},
    ui::Button,
};

pub struct Page {
    pub title: String,
    /// The most points that it spreads over.
    pub width: f32,
    /// Whether it is as tall as the window allows, so that turning a page does not move its tabs.
    pub tall: bool,
    pub blocks: Vec<Block>,
}

impl Page {
    pub(super) fn new(title: impl Into<String>, blocks: Vec<Block>) -> Self {
        Self { title: title.into(), width: 440.0, tall: false, blocks }
    }
}

pub enum Block {
    Heading(String),
    Text(String),
    /// Small, centred text.
    Note(String),
    /// Side by side, in as many rows as it takes.
    Buttons(Vec<Button>),
    Switch {
        switch: Switch,
        on: bool,
    },
    Dial {
        dial: Dial,
        value: u8,
    },
    /// A row of pegs: a code, or a guess with its answer.
    Example {
        pegs: Code,
        answer: Option<Answer>,
    },
    /// A line of a two-column table.
    Pair(&'static str, &'static str),
}
