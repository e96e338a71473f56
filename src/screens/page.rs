//! What a page is made of.

use code_breaker_core::{Answer, Code, Rules};
use code_breaker_links::Name;
use qrcodegen::QrCode;

use super::{
    comparison::Column, exhibits::Exhibit, name, plaques::Plaque, shelf::Niche, tiles::Tile,
    trail::Stop,
};
use crate::{
    action::Action,
    art::{Drawing, Emblem},
    piece_style::PieceStyle,
    settings::{Dial, Switch},
    theme::Tint,
    ui::{Bar, Button, Icon, Role},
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
    /// How many of its ten bolts are drawn, if the door beside it is still shut.
    pub shut_door: Option<usize>,
    /// The button at the left of the title.
    pub exit: Button,
    /// Small buttons at the right of the title, which never scroll away.
    pub tools: Vec<Button>,
    pub blocks: Vec<Block>,
    /// Beside the board: more to look at, if there is room for all of it.
    pub extras: Vec<Block>,
    /// Beside the board: what stays at the bottom, under the finger, while the blocks change.
    pub footer: Vec<Block>,
}

impl Page {
    /// Beside tools, the way out is a cross, since an arrow would look like one of them.
    pub(super) fn with_tools(self, tools: Vec<Button>) -> Self {
        Self { tools, exit: self.exit.icon(Icon::Cross), ..self }
    }

    pub(super) fn new(title: Phrase, emblem: Emblem, blocks: Vec<Block>) -> Self {
        Self {
            title,
            emblem: Drawing::Emblem(emblem),
            asks: false,
            width: 470.0,
            tall: false,
            shut_door: None,
            exit: back(),
            tools: Vec::new(),
            blocks,
            extras: Vec::new(),
            footer: Vec::new(),
        }
    }

    /// What the narration says of it. Controls are named when they get the focus.
    pub fn lines(&self, style: PieceStyle) -> Vec<Phrase> {
        let texts = self
            .blocks
            .iter()
            .chain(&self.footer)
            .flat_map(|it| it.passages(style))
            .map(|(_, text)| text);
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
    /// Side by side on a wide page, where `left` gets this share of the width.
    Columns {
        left: Vec<Block>,
        right: Vec<Block>,
        share: f32,
    },
    /// Two to a line on a wide page.
    Flow(Vec<Block>),
    Heading(Phrase),
    /// A heading that is a sentence.
    Question(Phrase),
    Text(Phrase),
    /// For the narration alone: what the board beside the page shows.
    Spoken(Phrase),
    /// Small, centred text.
    Note(Phrase),
    /// A note that is no sentence.
    Caption(Phrase),
    /// Side by side, in as many rows as it takes. Choices share one groove.
    Buttons(Vec<Button>),
    /// Always in one row, so that a page beside the board stays low.
    Row(Vec<Button>),
    /// Side by side: illustrated cards.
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
    /// A character over its speech bubble, at the head of a page. Without a face, the bubble
    /// points at the vault beside the page.
    Speech(Option<Drawing>, Tint, Phrase),
    Plaque(Plaque),
    Trail(Vec<Stop>),
    Shelf {
        columns: usize,
        niches: Vec<Niche>,
    },
    /// A bar that is filled from 0 to 1.
    Progress {
        share: f32,
        text: Phrase,
    },
    /// Printed sheets, side by side.
    Papers([Drawing; 2]),
    /// A code on a button.
    Code(Code, Box<Button>),
    /// A drum for each of `length` characters.
    Drums {
        text: String,
        length: usize,
        spoken: Phrase,
    },
    /// How many of each thing there are to gain.
    Counters {
        counters: Vec<(Emblem, usize, Phrase)>,
        spoken: Phrase,
    },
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
    /// Small buttons in so many columns, or as many as fit, under a row of headings if there are any.
    Grid {
        columns: usize,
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
    /// A part of the review.
    Exhibit(Exhibit),
    Comparison(Vec<Column>),
    /// A prize, over the sentence that says who has won it.
    Podium(Drawing, Phrase),
    QrCode(QrCode),
    /// A name that is being typed.
    Field {
        label: Phrase,
        name: Name,
    },
}

impl Block {
    pub fn columns(left: Vec<Block>, right: Vec<Block>) -> Self {
        Self::Columns { left, right, share: 0.5 }
    }

    /// Whether it gains from more room than it needs.
    pub fn is_a_picture(&self) -> bool {
        use Block::*;
        matches!(
            self,
            Pictured(..)
                | Bars { .. }
                | Featured(..)
                | Speech(..)
                | Plaque(_)
                | Trail(_)
                | Podium(..)
                | Papers(_)
                | Level(_)
        )
    }

    /// Whether it can be made taller, to end level with the column beside it.
    pub fn is_a_key(&self) -> bool {
        matches!(self, Block::Buttons(_) | Block::Tiles(_) | Block::Switch { .. })
    }

    /// What the narration and a screen reader get of it, apart from its controls.
    pub fn passages(&self, style: PieceStyle) -> Vec<(Role, Phrase)> {
        let heading = match self {
            Block::Columns { left, right, .. } => {
                return left.iter().chain(right).flat_map(|it| it.passages(style)).collect();
            }
            Block::Flow(blocks) => {
                return blocks.iter().flat_map(|it| it.passages(style)).collect();
            }
            Block::Comparison(columns) => {
                return columns.iter().flat_map(|it| it.passages(style)).collect();
            }
            Block::Heading(text) => Some(spoken::label(text.clone())),
            Block::Question(text) => Some(text.clone()),
            Block::Plaque(plaque) => plaque.heading.clone(),
            _ => None,
        };
        let heading = heading.map(|text| (Role::Heading, text));
        heading.into_iter().chain(self.spoken(style).map(|text| (Role::Text, text))).collect()
    }

    fn spoken(&self, style: PieceStyle) -> Option<Phrase> {
        match self {
            Block::Caption(text) | Block::Progress { text, .. } => {
                Some(spoken::label(text.clone()))
            }
            Block::Spoken(text)
            | Block::Speech(_, _, text)
            | Block::Text(text)
            | Block::Podium(_, text)
            | Block::Pictured(_, text)
            | Block::Featured(_, _, text)
            | Block::Note(text) => Some(text.clone()),
            Block::Example { pegs, answer } => Some(spoken::example(*pegs, *answer, style)),
            Block::Field { name, .. } => Some(name::spoken(*name)),
            Block::Plaque(plaque) => Some(plaque.spoken(style)),
            Block::Dial { dial, value } => Some(spoken::dial(*dial, *value)),
            Block::Exhibit(exhibit) => Some(exhibit.spoken()),
            Block::Figures(figures) => Some(spoken::figures(figures)),
            Block::Plate { spoken, .. }
            | Block::Drums { spoken, .. }
            | Block::Counters { spoken, .. }
            | Block::Bars { spoken, .. }
            | Block::Trend { spoken, .. } => Some(spoken.clone()).filter(|it| !it.is_empty()),
            Block::Columns { .. }
            | Block::Flow(_)
            | Block::Heading(_)
            | Block::Question(_)
            | Block::Comparison(_)
            | Block::QrCode(_)
            | Block::Trail(_)
            | Block::Shelf { .. }
            | Block::Papers(_)
            | Block::Code(..)
            | Block::Buttons(_)
            | Block::Row(_)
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
