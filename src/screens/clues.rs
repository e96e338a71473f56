//! The pages of "Bring your own clues": the one that starts it, and those beside its board.

use code_breaker_core::{Piece, Shape};

use super::{
    Block, Page, Pages, opponent,
    page::Cell,
    parts::{start, unfinished},
};
use crate::{
    action::{Action, Reply},
    art::{Drawing, Emblem},
    computer::Computer,
    level::Level,
    modes::{FirstRows, Game, Mode, Setup},
    piece_style::PieceStyle,
    settings::{Change, Dial, Switch},
    theme::Tint,
    ui::Button,
    words::{self, spoken, t},
};

pub fn setup(pages: &Pages) -> Page {
    let (settings, custom) = (&pages.settings, pages.settings.custom.rules);
    let rules = Shape::of(custom).rules(Level::default().rules().tries()).unwrap_or(custom);
    let setup = Setup::Clues { rules, style: settings.piece_style, rows: FirstRows::None };
    let picture = Drawing::Emblem(Emblem::Clipping);
    let mut blocks = vec![Block::Featured(picture, Tint::Green, t!("clues-introduction"))];
    blocks.extend(unfinished(pages, &[Mode::Clues]));
    let enter = Button::new(t!("enter-clues"), Action::Start(setup)).detail(words::rules(rules));
    let riddle = Button::new(t!("riddle"), Action::Start(Setup::Riddle))
        .detail(t!("riddle-detail"))
        .picture(Drawing::Emblem(Emblem::Padlock));
    blocks.push(start(&blocks, enter));
    blocks.extend([Block::Buttons(vec![riddle]), Block::Heading(t!("your-board"))]);
    blocks.push(styles(settings.piece_style));
    blocks.extend(
        [Dial::Positions, Dial::Pieces]
            .map(|dial| Block::Dial { dial, value: settings.value(dial) }),
    );
    blocks.push(Block::Switch { switch: Switch::Repeats, on: rules.repeats() });
    Page::new(t!("name-clues"), Emblem::Clipping, blocks)
}

fn styles(chosen: PieceStyle) -> Block {
    let button = |style: PieceStyle| Button {
        picture: Piece::new(3).map(|piece| Drawing::Peg(piece, style)),
        ..Button::new(words::piece_style(style), Action::Set(Change::PieceStyle(style)))
            .chosen(style == chosen)
    };
    Block::Buttons(PieceStyle::ALL.map(button).into())
}

/// Asks what the row that was just built scored.
pub fn answer(game: &Game, computer: &Computer) -> Option<Page> {
    let (guess, row) = (game.round.draft().full()?, game.round.clues().len());
    let mut blocks =
        vec![Block::Pictured(Drawing::Emblem(Emblem::Thought), words::opponent::rescore(guess))];
    blocks.extend(opponent::answering(computer.answer, None));
    blocks.push(Block::Spoken(t!("clues-type-them")));
    Some(Page::new(t!("clue-for", row = row + 1), Emblem::Clipping, blocks))
}

pub fn rows(game: &Game) -> Page {
    let cell = |row: usize| {
        Cell::Button(Button {
            spoken: Some(words::opponent::change(row)),
            preferred: row + 1 == game.round.clues().len(),
            ..Button::new((row + 1).to_string(), Action::Reply(Reply::Change(row)))
        })
    };
    let (count, mut blocks) = (game.round.clues().len(), Vec::new());
    if count > 0 {
        // A few tries share the whole width.
        let (columns, cells) = ((count <= 5).then_some(count), (0..count).map(cell).collect());
        blocks.push(Block::Pictured(Drawing::Emblem(Emblem::Thought), t!("clues-which-try")));
        blocks.extend((0..count).map(|row| Block::Spoken(spoken::row(&game.round, row))));
        blocks.push(Block::Grid { columns, headings: Vec::new(), cells });
    }
    blocks.extend([Block::Heading(t!("show-pieces-as")), styles(game.style)]);
    Page::new(t!("name-clues"), Emblem::Clipping, blocks)
}
