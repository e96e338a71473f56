//! More, which has New game and the other boards, and the page of the custom board.

use code_breaker_core::Twist;

use crate::features::prelude::*;

pub fn more(pages: &Pages) -> Page {
    let level = pages.settings.level;
    let mut left = unfinished(pages, &[ModeId::Solo, ModeId::Retry]);
    let new = start_button(&left, Button::new(t!("new-game"), Setup::solo(level)));
    left.extend(levels(level));
    left.extend([new, Block::switch(Switch::Coach, pages.settings.is_on(Switch::Coach))]);

    let custom = Button::new(t!("custom-board"), Panel::Custom)
        .detail(waiting(pages, &[ModeId::Custom]).unwrap_or_else(|| t!("custom-detail")));
    let clues = Button::new(t!("bring-clues"), Panel::Clues)
        .detail(waiting(pages, &[ModeId::Clues]).unwrap_or_else(|| t!("bring-clues-detail")));
    // It has nothing to choose, so one press starts it or goes on with it.
    let (action, detail) = match waiting(pages, &[ModeId::BullsAndCows]) {
        Some(kept) => (Action::Continue(ModeId::BullsAndCows), kept),
        None => (Setup::BullsAndCows.into(), t!("bulls-detail")),
    };
    let bulls = Button::new(t!("bulls-and-cows"), action).id("bulls-and-cows").detail(detail);
    let print = Button::new(t!("print"), Panel::Print).detail(t!("print-detail"));
    let tile = |button, emblem, tint| Tile {
        posture: Posture::Small,
        ..Tile::new(button, Drawing::Emblem(emblem), tint)
    };
    let right = vec![Block::tiles(vec![
        tile(custom, Emblem::Sliders, Tint::Blue),
        tile(bulls, Emblem::Bull, Tint::Orange),
        tile(clues, Emblem::Clipping, Tint::Green),
        tile(print, Emblem::Sheet, Tint::Purple),
    ])];
    let blocks = vec![Block::columns(left, right)];
    Page { width: 680.0, ..Page::new(t!("more"), Emblem::Key, blocks) }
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
    let send = Button::new(t!("challenge-a-friend"), Setup::Invite(board, None));
    let buttons = Block::row(vec![leading(&blocks, play), send]);
    let twists = Vec::from_iter([None].into_iter().chain(Twist::OF_MATCHES.map(Some)));
    let mut right = vec![choices(&twists, board.twist, words::twist_or_none, Change::Twist)];
    right.extend(words::board_twist(board).map(Block::note));
    right.extend([switch(Switch::Repeats), switch(Switch::Strict)]);
    blocks.push(Block::Columns { left, right, share: 0.52 });
    Page { footer: vec![buttons], ..Page::new(t!("custom-board"), Emblem::Sliders, blocks) }
}
