//! The pages that start a level, a custom board, and Bulls and Cows.

use code_breaker_core::Twist;

use super::modes::BullsAndCows;
use crate::features::prelude::*;

pub fn new_match(pages: &Pages) -> Page {
    let level = pages.settings.level;
    let [tabs, rules] = levels(level);
    let new = Button::new(t!("new-game"), Setup::solo(level));
    let mut blocks = unfinished(pages, &[ModeId::Solo, ModeId::Retry]);
    let custom = Button::new(t!("custom-board"), Panel::Custom)
        .detail(waiting(pages, &[ModeId::Custom]).unwrap_or_else(|| t!("custom-detail")));
    let clues = Button::new(t!("bring-clues"), Panel::Clues)
        .detail(waiting(pages, &[ModeId::Clues]).unwrap_or_else(|| t!("bring-clues-detail")));
    let bulls = Button::new(t!("bulls-and-cows"), Panel::BullsAndCows)
        .detail(waiting(pages, &[ModeId::BullsAndCows]).unwrap_or_else(|| t!("bulls-detail")));
    let tile = |button, emblem, tint| Tile {
        posture: Posture::Small,
        ..Tile::new(button, Drawing::Emblem(emblem), tint)
    };
    blocks.extend([
        Block::switch(Switch::Coach, pages.settings.is_on(Switch::Coach)),
        Block::tiles(vec![
            tile(custom, Emblem::Sliders, Tint::Blue),
            tile(bulls, Emblem::Bull, Tint::Orange),
            tile(clues, Emblem::Clipping, Tint::Green),
        ]),
    ]);
    let board = vec![tabs, Block::level(level.rules()), rules, Block::buttons(vec![new.primary()])];
    Page::new(words::level(level), Emblem::Key, vec![Block::columns(board, blocks)])
}

pub fn custom(pages: &Pages) -> Page {
    let (settings, board) = (&pages.settings, pages.settings.custom);
    let mut blocks = unfinished(pages, &[ModeId::Custom]);
    let mut left = vec![
        Block::level(board.rules),
        Block::caption(words::code_count(board.rules.code_count())),
    ];
    left.extend(
        [Dial::Positions, Dial::Pieces, Dial::Tries]
            .map(|dial| Block::dial(dial, settings.value(dial))),
    );
    let switch = |switch: Switch| Block::switch(switch, settings.is_on(switch));
    let play = Button::new(t!("play"), Setup::Custom { board, seed: None });
    let send = Button::new(t!("challenge-a-friend"), Setup::Invite(board));
    let buttons = Block::row(vec![leading(&blocks, play), send]);
    let twists = Vec::from_iter([None].into_iter().chain(Twist::OF_MATCHES.map(Some)));
    let mut right = vec![choices(&twists, board.twist, words::twist_or_none, Change::Twist)];
    right.extend(words::board_twist(board).map(Block::note));
    right.extend([switch(Switch::Repeats), switch(Switch::Strict)]);
    blocks.push(Block::Columns { left, right, share: 0.52 });
    Page { footer: vec![buttons], ..Page::new(t!("custom-board"), Emblem::Sliders, blocks) }
}

pub fn bulls_and_cows(pages: &Pages) -> Page {
    let mut blocks = vec![
        Block::featured(Drawing::Emblem(Emblem::Bull), Tint::Orange, t!("bulls-rules")),
        Block::caption(words::code_count(BullsAndCows::rules().code_count())),
    ];
    blocks.extend(unfinished(pages, &[ModeId::BullsAndCows]));
    blocks.push(start_button(&blocks, Button::new(t!("play"), Setup::BullsAndCows)));
    Page::new(t!("bulls-and-cows"), Emblem::Bull, blocks)
}
