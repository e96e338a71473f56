//! The pages of "Bring your own clues": the one that starts it, and those beside its board.

use code_breaker_core::{Answer, Shape};

use super::mode::FirstRows;
use crate::{
    app::{Change, Dial, Level, PieceStyle, Switch, Tint},
    features::{
        Action, Mode, Pages, Reply, Setup,
        answers::pages as opponent,
        parts::{choices, start, unfinished},
        rivals,
    },
    play::Game,
    ui::{
        Block, Button, Drawing, Emblem, Mood, Page, t,
        widgets::Cell,
        words::{self, spoken},
    },
};

pub fn setup(pages: &Pages) -> Page {
    let (settings, custom) = (&pages.settings, pages.settings.custom.rules);
    let rules = Shape::of(custom).rules(Level::default().rules().tries()).unwrap_or(custom);
    let setup = Setup::Clues { rules, style: settings.piece_style, rows: FirstRows::None };
    let picture = Drawing::Emblem(Emblem::Clipping);
    let mut blocks = vec![Block::featured(picture, Tint::Green, t!("clues-introduction"))];
    blocks.extend(unfinished(pages, &[Mode::Clues]));
    let enter = Button::new(t!("enter-clues"), Action::Start(setup)).detail(words::rules(rules));
    let riddle = Button::new(t!("riddle"), Action::Start(Setup::Riddle))
        .detail(t!("riddle-detail"))
        .picture(Drawing::Emblem(Emblem::Padlock));
    blocks.push(start(&blocks, enter));
    blocks.push(Block::buttons(vec![riddle]));
    let mut board = vec![styles(settings.piece_style)];
    board.extend(
        [Dial::Positions, Dial::Pieces].map(|dial| Block::dial(dial, settings.value(dial))),
    );
    board.push(Block::switch(Switch::Repeats, rules.repeats()));
    Page::new(t!("name-clues"), Emblem::Clipping, vec![Block::columns(blocks, board)])
}

fn styles(chosen: PieceStyle) -> Block {
    choices(&PieceStyle::ALL, chosen, words::piece_style, Change::PieceStyle)
}

/// Asks what the row that was just built scored.
pub fn answer(game: &Game, answer: Answer) -> Option<Page> {
    let (guess, row) = (game.round.draft().full()?, game.round.clues().len());
    let blocks = vec![
        Block::remark(Drawing::Emblem(Emblem::Clipping), rivals::rescore(guess, game.style)),
        Block::spoken(t!("clues-type-them")),
    ];
    let footer = opponent::answering(answer, None);
    Some(Page { footer, ..Page::new(t!("clue-for", row = row + 1), Emblem::Magnifier, blocks) })
}

pub fn rows(game: &Game) -> Page {
    let button = |row: usize| Button {
        spoken: Some(rivals::change(row)),
        preferred: row + 1 == game.round.clues().len(),
        ..Button::new((row + 1).to_string(), Action::Reply(Reply::Change(row)))
    };
    let (count, mut blocks) = (game.round.clues().len(), Vec::new());
    if count > 0 {
        blocks.push(opponent::says(game, Mood::Thinking, t!("clues-which-try")));
        blocks.extend((0..count).map(|row| Block::spoken(spoken::row(game, row))));
        let buttons = (0..count).map(button);
        blocks.push(match count {
            ..=5 => Block::row(buttons.collect()),
            _ => Block::grid(7, Vec::new(), buttons.map(Cell::Button).collect()),
        });
    }
    let footer = match game.has_brought_rows() {
        true => vec![Block::heading(t!("show-pieces-as")), styles(game.style)],
        false => Vec::new(),
    };
    Page { footer, ..Page::new(t!("name-clues"), opponent::emblem(game), blocks) }
}
