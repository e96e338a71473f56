//! The page that starts it.

use code_breaker_core::Shape;

use super::mode::FirstRows;
use crate::features::prelude::*;

pub fn setup(pages: &Pages) -> Page {
    let (settings, custom) = (&pages.settings, pages.settings.custom.rules);
    let rules = Shape::of(custom).rules(Level::default().rules().tries()).unwrap_or(custom);
    let setup = Setup::Clues { rules, style: settings.piece_style, rows: FirstRows::None };
    let picture = Drawing::Emblem(Emblem::Clipping);
    let mut blocks = vec![Block::featured(picture, Tint::Green, t!("clues-introduction"))];
    blocks.extend(unfinished(pages, &[ModeId::Clues]));
    let enter = Button::new(t!("enter-clues"), setup).detail(words::rules(rules));
    let riddle = Button::new(t!("riddle"), Setup::Riddle)
        .detail(t!("riddle-detail"))
        .picture(Drawing::Emblem(Emblem::Padlock));
    blocks.push(start_button(&blocks, enter));
    blocks.push(Block::buttons(vec![riddle]));
    let mut board = vec![choose_style(settings.piece_style)];
    board.extend(
        [Dial::Positions, Dial::Pieces].map(|dial| Block::dial(dial, settings.value(dial))),
    );
    board.push(Block::switch(Switch::Repeats, rules.repeats()));
    Page::new(t!("name-clues"), Emblem::Clipping, vec![Block::columns(blocks, board)])
}
