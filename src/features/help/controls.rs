//! Controls: for each device, its inputs and what they do.

use super::Inputs;
use crate::{features::prelude::*, ui::art::Input};

pub fn controls(shown: Inputs) -> Page {
    let tab = |(inputs, name): (Inputs, Phrase)| Button {
        preferred: inputs == shown,
        ..Button::new(name, Panel::Controls(inputs)).chosen(inputs == shown)
    };
    let tabs = [
        (Inputs::Pointer, t!("controls-pointer")),
        (Inputs::Keyboard, t!("controls-keyboard")),
        (Inputs::Gamepad, t!("controls-gamepad")),
    ];
    let cards = match shown {
        Inputs::Pointer => pointer(),
        Inputs::Keyboard => keyboard(),
        Inputs::Gamepad => gamepad(),
    };
    let blocks = vec![Block::buttons(tabs.map(tab).into()), Block::Flow(cards)];
    Page { width: 840.0, tall: true, ..Page::new(t!("controls"), Emblem::Gamepad, blocks) }
}

fn input(input: Input, name: Phrase, effect: Phrase) -> Block {
    InfoCard::named(Sign::Input(input), name, effect)
}

fn pointer() -> Vec<Block> {
    let button = |icon, name, effect| InfoCard::named(Sign::Button(icon), name, effect);
    vec![
        input(Input::TapPiece, t!("pointer-piece"), t!("pointer-piece-does")),
        input(Input::TapSlot, t!("pointer-slot"), t!("pointer-slot-does")),
        input(Input::Drag, t!("pointer-drag"), t!("pointer-drag-does")),
        button(Icon::Check, t!("check-guess"), t!("pointer-check-does")),
        button(Icon::Erase, t!("erase"), t!("pointer-erase-does")),
        button(Icon::Copy, t!("copy"), t!("pointer-copy-does")),
        button(Icon::Fill, t!("fill"), t!("pointer-fill-does")),
        button(Icon::Pin, t!("pin"), t!("pointer-pin-does")),
        button(Icon::Swap, t!("swap"), t!("pointer-swap-does")),
        button(Icon::Bulb, t!("hint"), t!("pointer-hint-does")),
        button(Icon::Pencil, t!("pointer-drum"), t!("pointer-notes-does")),
        button(Icon::Check, t!("pointer-mark"), t!("pointer-mark-does")),
        button(Icon::Undo, t!("undo"), t!("undo-does")),
        button(Icon::Ghost, t!("suppose"), t!("suppose-does")),
        button(Icon::Menu, t!("menu"), t!("pointer-menu-does")),
    ]
}

fn keyboard() -> Vec<Block> {
    let letters =
        |keys: &str, effect| InfoCard::keys(keys.chars().map(Phrase::from).collect(), effect);
    vec![
        InfoCard::keys(vec![t!("key-digits"), '0'.into()], t!("key-digits-does")),
        InfoCard::keys(vec![t!("key-backspace")], t!("key-backspace-does")),
        InfoCard::keys(vec![t!("key-enter")], t!("key-enter-does")),
        InfoCard::keys(vec![t!("key-arrows")], t!("key-arrows-does")),
        InfoCard::keys(vec![t!("key-delete")], t!("key-delete-does")),
        InfoCard::keys(vec![t!("key-tab"), t!("key-space")], t!("key-tab-does")),
        InfoCard::keys(vec![t!("key-escape")], t!("key-escape-does")),
        letters("CFP", t!("key-tools-does")),
        letters("S", t!("key-swap-does")),
        letters("R", t!("key-read-does")),
        InfoCard::keys(vec![t!("key-page-up"), t!("key-page-down")], t!("key-scroll-does")),
        letters("HMG", t!("key-hint-does")),
        letters("B", t!("key-hint-back-does")),
        letters("N", t!("key-notes-does")),
        InfoCard::keys(vec![t!("key-up"), t!("key-space")], t!("pointer-mark-does")),
        letters("U", t!("undo-does")),
        letters("IKT", t!("key-suppose-does")),
        letters("L", t!("key-list-does")),
        letters("?", t!("key-help-does")),
        InfoCard::keys(vec![Phrase::fixed("F11")], t!("key-fullscreen-does")),
    ]
}

fn gamepad() -> Vec<Block> {
    vec![
        input(Input::South, t!("pad-bottom"), t!("pad-bottom-does")),
        input(Input::East, t!("pad-right"), t!("pad-right-does")),
        input(Input::West, t!("pad-left"), t!("pad-left-does")),
        input(Input::North, t!("pad-top"), t!("pad-top-does")),
        input(Input::Steering, t!("pad-move"), t!("pad-move-does")),
        input(Input::RightStick, t!("pad-scroll"), t!("pad-scroll-does")),
        input(Input::Shoulders, t!("pad-shoulders"), t!("pad-shoulders-does")),
        input(Input::Triggers, t!("pad-triggers"), t!("pad-triggers-does")),
        input(Input::Start, t!("pad-start"), t!("pad-start-does")),
        input(Input::Select, t!("pad-select"), t!("pad-select-does")),
        input(Input::LeftStick, t!("pad-notes"), t!("pad-notes-does")),
        input(Input::RightStick, t!("pad-suggest"), t!("pad-suggest-does")),
    ]
}
