//! What a page is made of.

use code_breaker_core::{Answer, Code};

use crate::{
    action::Action,
    settings::{Dial, Switch},
    ui::{Bar, Button, Icon},
    words::{label, spoken},
};

pub struct Page {
    pub title: String,
    /// The most points that it spreads over.
    pub width: f32,
    /// Whether it is as tall as the window allows, so that turning a page does not move its tabs.
    pub tall: bool,
    /// The button at the left of the title.
    pub exit: Button,
    /// Small buttons at the right of the title, which never scroll away.
    pub tools: Vec<Button>,
    pub blocks: Vec<Block>,
}

impl Page {
    pub(super) fn new(title: impl Into<String>, blocks: Vec<Block>) -> Self {
        Self {
            title: title.into(),
            width: 440.0,
            tall: false,
            exit: back(),
            tools: Vec::new(),
            blocks,
        }
    }

    /// What the narration says of it. Controls are named when they get the focus.
    pub fn lines(&self) -> Vec<String> {
        let texts = self.blocks.iter().filter_map(Block::spoken);
        [spoken::sentence(&self.title)].into_iter().chain(texts).collect()
    }
}

fn back() -> Button {
    Button { preferred: true, ..Button::new(label::BACK, Action::Back).icon(Icon::Back) }
}

/// A place in a grid.
pub enum Cell {
    Label(String),
    Button(Button),
}

pub enum Block {
    Heading(String),
    Text(String),
    /// For the narration alone: what the board beside the page shows.
    Spoken(String),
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
    /// Small buttons in so many columns, else in as many as fit, under a row of headings if there are any.
    Grid {
        columns: Option<usize>,
        headings: &'static [&'static str],
        cells: Vec<Cell>,
    },
    /// An answer, with buttons to change its two numbers.
    AnswerEntry(Answer),
    /// Text on a plate of its own, to be copied or checked letter by letter.
    Plate {
        text: String,
        spoken: String,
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

impl Block {
    /// What the narration and a screen reader get of it, apart from its controls.
    pub fn spoken(&self) -> Option<String> {
        match self {
            Block::Spoken(text)
            | Block::Heading(text)
            | Block::Text(text)
            | Block::Lead(text)
            | Block::Note(text) => Some(spoken::sentence(text)),
            Block::Example { pegs, answer } => Some(spoken::example(*pegs, *answer)),
            Block::Pair(input, effect) => Some(format!("{input}: {effect}.")),
            Block::Dial { dial, value } => Some(spoken::dial(*dial, *value)),
            Block::Figures(figures) => Some(spoken::figures(figures)),
            Block::Plate { spoken, .. }
            | Block::Bars { spoken, .. }
            | Block::Trend { spoken, .. } => Some(spoken.clone()).filter(|it| !it.is_empty()),
            Block::Buttons(_)
            | Block::Grid { .. }
            | Block::AnswerEntry(_)
            | Block::Switch { .. } => None,
        }
    }
}
