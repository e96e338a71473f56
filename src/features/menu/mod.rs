//! The menu during a match, and the questions before one is given up or replaced.

use code_breaker_core::Move;

use super::{Topic, prelude::*};

pub fn menu(pages: &Pages, game: &Game) -> Page {
    let resume = Button::new(t!("resume"), Action::Back).id("resume").lead(Icon::Play).primary();
    let mut left = vec![Block::buttons(vec![resume])];
    let right = vec![
        help_buttons(),
        Block::buttons(vec![
            Button::new(t!("settings"), Panel::Settings).lead(Icon::Gear),
            Button::new(t!("print"), Panel::Print).lead(Icon::Printer),
        ]),
        Block::buttons(game.mode().menu(game)),
        Block::buttons(
            fullscreen(pages)
                .into_iter()
                .chain([Button::new(t!("leave-game"), Action::Leave).lead(Icon::Back)])
                .collect(),
        ),
    ];
    if game.takes_automatic_help() {
        let on = pages.settings.is_on(Switch::Coach);
        left.push(Block::switch(Switch::Coach, on));
    }
    let mut blocks = vec![Block::Columns { left, right, share: 0.44 }];
    blocks.extend(storage_note(pages));
    Page::new(t!("menu"), Emblem::Key, blocks)
}

pub fn ask_give_up(game: &Game) -> Page {
    let give_up = Button::new(t!("give-up"), Move::GiveUp);
    question(t!("ask-give-up"), words::giving_up_costs(game), game.mode_id(), give_up)
}

pub fn ask_replace(pages: &Pages, old: &Game, setup: Setup) -> Page {
    let keeps_rows = pages.history.keeps_rows_of(old, pages.clock.today);
    let replace = Button::new(t!("new-game"), Action::Replace(setup));
    question(t!("ask-replace"), words::replacing_loses(old, keeps_rows), old.mode_id(), replace)
}

fn help_buttons() -> Block {
    Block::buttons(vec![
        Button::new(t!("how-to-play"), Panel::HowToPlay(Topic::Rules))
            .lead(Icon::Question)
            .id("help"),
        controls_button().lead(Icon::Keys),
    ])
}

fn fullscreen(pages: &Pages) -> Option<Button> {
    let button = Button::new(words::switch(Switch::Fullscreen).0, Change::Flip(Switch::Fullscreen));
    pages.abilities.fullscreen.then(|| button.lead(Icon::Expand).chosen(pages.settings.fullscreen))
}
