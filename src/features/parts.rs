//! Buttons and blocks that several pages have.

use code_breaker_core::Date;

use super::{help::Inputs, prelude::*};

pub fn controls_button() -> Button {
    Button::new(t!("controls"), Panel::Controls(Inputs::Pointer)).id("controls")
}

/// One button for each choice of a setting.
pub fn choices<T: Copy + PartialEq>(
    all: &[T],
    chosen: T,
    name: impl Fn(T) -> Phrase,
    change: fn(T) -> Change,
) -> Block {
    let button = |&it: &T| Button::new(name(it), change(it)).chosen(it == chosen);
    Block::buttons(all.iter().map(button).collect())
}

pub fn levels(level: Level) -> [Block; 2] {
    [
        choices(&Level::ALL, level, words::level, Change::Level),
        Block::caption(words::rules(level.rules())),
    ]
}

pub fn guide_button() -> Button {
    Button::new(t!("learn-to-play"), Setup::Guide(0))
        .detail(t!("guide-detail"))
        .picture(Drawing::Emblem(Emblem::Bulb))
}

fn continue_button(game: &Game, today: Date) -> Button {
    Button::new(t!("continue"), Action::Continue(game.mode_id()))
        .detail(words::kept_game_on(game, today))
        .picture(Drawing::Emblem(Emblem::Hourglass))
}

/// A Continue button for each of these modes that has a match to go on with.
pub fn unfinished(pages: &Pages, modes: &[ModeId]) -> Vec<Block> {
    let kept = pages
        .shown
        .matches
        .by_recency()
        .into_iter()
        .filter(|it| modes.contains(&it.mode_id()) && it.mode().can_continue(it));
    kept.map(|game| Block::buttons(vec![continue_button(game, pages.clock.today).primary()]))
        .collect()
}

/// The main way to start, which leads unless there is a match to continue.
pub fn leading(blocks: &[Block], button: Button) -> Button {
    if blocks.iter().any(Block::has_preferred_button) { button } else { button.primary() }
}

pub fn start_button(blocks: &[Block], button: Button) -> Block {
    Block::buttons(vec![leading(blocks, button)])
}

pub fn storage_note(pages: &Pages) -> Option<Block> {
    pages.saving.problem().map(|_| Block::note(t!("not-saving")))
}

/// One sheet of a list. The sheets go round, so that the oldest is one press from the newest.
pub fn paged(page: Page, sheet: u64, sheets: u64, panel: fn(u64) -> Panel) -> Page {
    let turn = |text: Phrase, by: u64| Button::new(text, panel((sheet + by) % sheets));
    let tools = match sheets {
        0 | 1 => Vec::new(),
        _ => vec![
            turn(t!("newer"), sheets - 1).icon(Icon::Back).id("previous"),
            Button { preferred: sheet > 0, ..turn(t!("older"), 1).icon(Icon::Forward).id("next") },
        ],
    };
    Page { tall: sheets > 1, ..page.with_tools(tools) }
}

/// The harmless answer has the focus, so that a slip loses nothing.
pub fn question(title: Phrase, text: Phrase, mode: ModeId, go_ahead: Button) -> Page {
    let keep = Button::new(t!("keep-playing"), Action::Continue(mode)).id("keep-playing").primary();
    let blocks = vec![
        Block::featured(Drawing::Emblem(Emblem::Hourglass), Tint::Orange, text),
        Block::buttons(vec![keep, go_ahead]),
    ];
    Page { asks: true, ..Page::new(title, Emblem::Padlock, blocks) }
}

/// The match of these modes that was played last, if one can go on.
pub fn waiting(pages: &Pages, modes: &[ModeId]) -> Option<Phrase> {
    let waits = |game: &&Game| modes.contains(&game.mode_id()) && game.is_unfinished();
    pages.shown.matches.by_recency().into_iter().find(waits).map(words::kept_game)
}

/// The globe lets a player find it who cannot read the rest.
pub fn language_button() -> Button {
    Button::new(t!("language"), Panel::Language).lead(Icon::Globe)
}

pub fn choose_style(chosen: PieceStyle) -> Block {
    choices(&PieceStyle::ALL, chosen, words::piece_style, Change::PieceStyle)
}

pub fn thinking(title: Phrase) -> Page {
    Page::new(title, Emblem::Magnifier, vec![Block::note(t!("thinking"))])
}
