//! The page on which a name is typed: on any keyboard, or on its own keys with a gamepad.

use bevy_egui::egui::{Align2, Rect, Vec2, vec2};
use code_breaker_links::Name;
use code_breaker_messages::Language;

use super::{Block, Page, Pages, page::Cell, parts::open};
use crate::{
    action::{Action, Naming},
    art::Emblem,
    navigation::Panel,
    settings::Whose,
    ui::{Button, Canvas, Control, Icon, Role},
    words::{self, Phrase, series, spoken, t},
};

/// Shows the name that the player's links carry, and leads to changing it.
pub fn signature(pages: &Pages) -> Button {
    let button = |text: Phrase| open(text, Panel::Name(Whose::Own)).lead(Icon::Pencil);
    match pages.settings.name.trimmed() {
        name if name.is_empty() => button(t!("add-your-name")),
        name => {
            let text = t!("signed-as", name = name.to_string());
            let spoken = Some(words::commas([text.clone(), t!("change-name")]));
            Button { spoken, ..button(text) }
        }
    }
}

pub fn name(pages: &Pages, whose: Whose) -> Page {
    let title = match whose {
        Whose::Own => t!("your-name"),
        Whose::Player(player) => series::unnamed(player),
    };
    let alphabet = Language::current().fact("alphabet");
    let others = [
        Button::new(t!("key-space"), Action::Name(Naming::Type(' '))).icon(Icon::Space),
        Button::new(t!("erase"), Action::Name(Naming::Erase)).icon(Icon::Erase),
    ];
    let letters =
        alphabet.chars().map(|letter| Button::new(letter, Action::Name(Naming::Letter(letter))));
    let cells = letters.chain(others).map(Cell::Button).collect();
    let field = Block::Field { label: title.clone(), name: pages.settings.name_of(whose) };
    let done = Button::new(t!("done"), Action::Back).id("done").primary();
    let blocks = vec![
        Block::Columns { left: vec![field], right: vec![Block::Buttons(vec![done])], share: 0.68 },
        Block::Grid {
            columns: if pages.viewport.is_low() { 14 } else { 7 },
            headings: Vec::new(),
            cells,
        },
        Block::Note(t!("name-limit", most = Name::MOST_CHARACTERS)),
    ];
    Page { width: 470.0, ..Page::new(title, Emblem::Pair, blocks) }
}

pub fn spoken(name: Name) -> Phrase {
    spoken::label(if name.is_empty() { t!("name-empty") } else { name.to_string().into() })
}

pub fn field_height(canvas: &Canvas) -> f32 {
    (if canvas.viewport.is_low() { 52.0 } else { 64.0 }) * canvas.viewport.text_scale.sqrt()
}

pub fn paint_field(canvas: &mut Canvas, rect: Rect, label: &Phrase, name: Name) {
    let said = words::sentences([spoken::label(label.clone()), spoken(name)]);
    let control = Control::new(rect, label, said, Action::Name(Naming::Set(name)));
    let detail = Some(name.to_string());
    let attention = canvas.control(Control { role: Role::Field, detail, ..control }, false);
    canvas.window(rect, 14.0);
    if attention.focused {
        canvas.focus_ring(rect, 14.0);
    }
    let inside = rect.shrink2(vec2(18.0, 9.0));
    let text = canvas.gold_text_in(name.as_str(), 28.0, inside, Align2::CENTER_CENTER);
    let gap = if name.as_str().ends_with(' ') { 12.0 } else { 4.0 };
    let caret = text.right_center() + Vec2::X * gap;
    let caret = Rect::from_center_size(caret, vec2(2.5, inside.height() * 0.7));
    canvas.fill(caret, 1.0, canvas.theme.text);
}
