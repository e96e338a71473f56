//! What a page is made of.

use code_breaker_core::{Answer, Code};

use crate::{
    settings::{Dial, Switch},
    ui::{Bar, Button},
    words::spoken,
};

pub struct Page {
    pub title: String,
    /// The most points that it spreads over.
    pub width: f32,
    /// Whether it is as tall as the window allows, so that turning a page does not move its tabs.
    pub tall: bool,
    /// Small buttons at the right of the title, which never scroll away.
    pub tools: Vec<Button>,
    pub blocks: Vec<Block>,
}

impl Page {
    pub(super) fn new(title: impl Into<String>, blocks: Vec<Block>) -> Self {
        Self { title: title.into(), width: 440.0, tall: false, tools: Vec::new(), blocks }
    }

    /// What the narration says of it. Controls are named when they get the focus.
    pub fn lines(&self) -> Vec<String> {
        let texts = self.blocks.iter().filter_map(|block| match block {
            Block::Heading(text) | Block::Text(text) | Block::Lead(text) | Block::Note(text) => {
                Some(spoken::sentence(text))
            }
            Block::Example { pegs, answer } => Some(spoken::example(*pegs, *answer)),
            Block::Pair(input, effect) => Some(format!("{input}: {effect}.")),
            Block::Dial { dial, value } => Some(spoken::dial(*dial, *value)),
            Block::Figures(figures) => Some(spoken::figures(figures)),
            Block::Bars { spoken, .. } | Block::Trend { spoken, .. } => Some(spoken.clone()),
            Block::Buttons(_) | Block::Switch { .. } => None,
        });
        [spoken::sentence(&self.title)].into_iter().chain(texts).collect()
    }
}

pub enum Block {
    Heading(String),
    Text(String),
    /// The sentence that matters most.
    Lead(String),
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
    /// Large numbers, each over its name.
    Figures(Vec<(String, &'static str)>),
    Bars {
        bars: Vec<Bar>,
        spoken: String,
    },
    /// A line through points from 0 to 1, with labels for its scale and its ends.
    Trend {
        points: Vec<f32>,
        scale: [String; 2],
        ends: [&'static str; 2],
        spoken: String,
    },
    /// A line of a two-column table.
    Pair(&'static str, &'static str),
}
