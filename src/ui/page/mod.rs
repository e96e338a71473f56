//! A page: a title over blocks.

pub mod sheet;
pub mod showcase;

use super::{Block, Button, Drawing, Emblem, Icon, Phrase, t, words::spoken};
use crate::{app::PieceStyle, features::Action};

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
    /// How many of its bolts are drawn and how many it has, if the door beside it is still shut.
    pub shut_door: Option<(usize, usize)>,
    /// The button at the left of the title.
    pub exit: Button,
    /// Small buttons at the right of the title, which never scroll away.
    pub tools: Vec<Button>,
    pub blocks: Vec<Block>,
    /// Beside the board: more to look at, if there is room for all of it.
    pub extras: Vec<Block>,
    /// What stays at the bottom, under the finger, while the blocks change.
    pub footer: Vec<Block>,
}

impl Page {
    /// Beside tools, the way out is a cross, since an arrow would look like one of them.
    pub fn with_tools(self, tools: Vec<Button>) -> Self {
        Self { tools, exit: self.exit.icon(Icon::Cross), ..self }
    }

    pub fn new(title: Phrase, emblem: Emblem, blocks: Vec<Block>) -> Self {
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
