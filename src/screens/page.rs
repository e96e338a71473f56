//! What a page is made of.

use code_breaker_core::{Answer, Code, Rules};

use super::tiles::Tile;
use crate::{
    action::Action,
    art::{Drawing, Emblem},
    settings::{Dial, Switch},
    theme::Tint,
    ui::{Bar, Button, Icon},
    words::{Phrase, spoken, t},
};

pub struct Page {
    pub title: Phrase,
    /// Stands beside the title.
    pub emblem: Drawing,
    /// Whether the title is a sentence, and so needs no stop when it is spoken.
    pub asks: bool,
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
    pub(super) fn new(title: Phrase, emblem: Emblem, blocks: Vec<Block>) -> Self {
        Self {
            title,
            emblem: Drawing::Emblem(emblem),
            asks: false,
            width: 470.0,
            tall: false,
            exit: back(),
            tools: Vec::new(),
            blocks,
        }
    }

    /// What the narration says of it. Controls are named when they get the focus.
    pub fn lines(&self) -> Vec<Phrase> {
        let texts = self.blocks.iter().filter_map(Block::spoken);
        let title = self.title.clone();
        [if self.asks { title } else { spoken::label(title) }].into_iter().chain(texts).collect()
    }
}

fn back() -> Button {
    Button { preferred: true, ..Button::new(t!("back"), Action::Back).icon(Icon::Back) }
}

/// A place in a grid.
#[allow(clippy::large_enum_variant, reason = "nearly every cell is a button")]
pub enum Cell {
    Label(Phrase),
    Button(Button),
}

pub enum Block {
    Heading(Phrase),
    /// A heading that is a sentence.
    Question(Phrase),
    Text(Phrase),
    /// For the narration alone: what the board beside the page shows.
    Spoken(Phrase),
    /// The sentence that matters most.
    Lead(Phrase),
    /// Small, centred text.
    Note(Phrase),
    /// A note that is no sentence.
    Caption(Phrase),
    /// Side by side, in as many rows as it takes.
    Buttons(Vec<Button>),
    /// The same, for illustrated cards.
    Tiles(Vec<Tile>),
    /// The home screen's first card.
    Play {
        button: Box<Button>,
        levels: Vec<Button>,
    },
    /// Only to be looked at. A low window leaves it out.
    Picture(Drawing),
    /// A character, and what it says.
    Pictured(Drawing, Phrase),
    /// A picture and a text on a card, at the head of a page.
    Featured(Drawing, Tint, Phrase),
    /// The slots and the pieces of a board.
    Level(Rules),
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
        headings: Vec<Phrase>,
        cells: Vec<Cell>,
    },
    /// An answer, with buttons to change its two numbers.
    AnswerEntry(Answer),
    /// Text on a plate of its own, to be copied or checked letter by letter.
    Plate {
        text: Phrase,
        spoken: Phrase,
    },
    /// Large numbers, each over its name.
    Figures(Vec<(Phrase, Phrase)>),
    Bars {
        bars: Vec<Bar>,
        spoken: Phrase,
    },
    /// A line through points from 0 to 1, with labels for its scale and its ends.
    Trend {
        points: Vec<f32>,
        scale: [Phrase; 2],
        ends: [Phrase; 2],
        spoken: Phrase,
    },
    /// A line of a two-column table.
    Pair(Phrase, Phrase),
}

impl Block {
    /// What the narration and a screen reader get of it, apart from its controls.
    pub fn spoken(&self) -> Option<Phrase> {
        match self {
            Block::Heading(text) | Block::Caption(text) => Some(spoken::label(text.clone())),
            Block::Spoken(text)
            | Block::Question(text)
            | Block::Text(text)
            | Block::Pictured(_, text)
            | Block::Featured(_, _, text)
            | Block::Lead(text)
            | Block::Note(text) => Some(text.clone()),
            Block::Example { pegs, answer } => Some(spoken::example(*pegs, *answer)),
            Block::Pair(input, effect) => Some(spoken::pair(input.clone(), effect.clone())),
            Block::Dial { dial, value } => Some(spoken::dial(*dial, *value)),
            Block::Figures(figures) => Some(spoken::figures(figures)),
            Block::Plate { spoken, .. }
            | Block::Bars { spoken, .. }
            | Block::Trend { spoken, .. } => Some(spoken.clone()).filter(|it| !it.is_empty()),
            Block::Buttons(_)
            | Block::Tiles(_)
            | Block::Play { .. }
            | Block::Picture(_)
            | Block::Level(_)
            | Block::Grid { .. }
            | Block::AnswerEntry(_)
            | Block::Switch { .. } => None,
        }
    }
}
