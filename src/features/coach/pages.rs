//! The list of possible codes, beside the board.

use code_breaker_core::{Code, Move};

use crate::features::prelude::*;

pub fn codes(codes: Option<&[Code]>, style: PieceStyle) -> Page {
    let Some(codes) = codes else { return thinking(t!("possible-codes")) };
    let row = |(&code, number): (&Code, usize)| {
        let button = Button::new(style.pegs(code), Move::Enter(code));
        Block::code(code, button.id(("code", number)))
    };
    let rows = Block::Flow(codes.iter().zip(1..).map(row).collect());
    let blocks = vec![Block::note(t!("pick-a-code")), rows];
    Page::new(words::code_count(codes.len()), Emblem::Magnifier, blocks)
}
