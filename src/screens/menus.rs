//! The main menu, the menu during a match, the settings and the two questions.

use code_breaker_core::Move;

use super::{
    Block, Page, Pages,
    parts::{choices, continue_button, guide_button, levels, open},
};
use crate::{
    action::Action,
    modes::{Game, Mode, Setup},
    navigation::{Panel, Topic},
    settings::{Change, Dial, Switch},
    theme::ThemeName,
    ui::Button,
    words::{self, Phrase, t},
};

pub fn main(pages: &Pages) -> Page {
    let level = pages.settings.level;
    let kept = pages.shown.matches.by_recency();
    let unfinished = kept
        .iter()
        .find(|game| game.is_unfinished() && !game.is_untouched())
        .map(|game| game.mode());
    // The other modes offer their matches on their own pages.
    let is_offered = |game: &&&Game| {
        Some(game.mode()) == unfinished
            || (matches!(game.mode(), Mode::Solo | Mode::Duo) && game.can_continue())
    };
    let offer = |game: &&Game| match Some(game.mode()) == unfinished {
        true => continue_button(game).id("play").primary(),
        false => continue_button(game),
    };
    let mut first_row: Vec<Button> = kept.iter().filter(is_offered).map(offer).collect();
    let id = if unfinished.is_some() { "new-game" } else { "play" };
    let play =
        |text: Phrase| Button::new(text, Action::Start(Setup::Solo { level, seed: None })).id(id);
    let solo = if pages.shown.matches.kept(Mode::Solo).is_some_and(Game::is_unfinished) {
        play(t!("new-game"))
    } else if unfinished.is_some() {
        play(t!("play"))
    } else if pages.settings.has_played {
        play(t!("play")).primary()
    } else {
        first_row.push(guide_button(level).primary());
        play(t!("play"))
    };

    let mut blocks = Vec::from_iter((!first_row.is_empty()).then_some(Block::Buttons(first_row)));
    blocks.extend(levels(level));
    let duo = Button::new(t!("two-players"), Action::Start(Setup::Duo(level))).id("together");
    let more = open(t!("more-games"), Panel::MoreGames);
    let daily = open(t!("daily-code"), Panel::Daily(0));
    let rows = match solo.preferred {
        true => [vec![solo], vec![duo, daily, more]],
        false => [vec![solo, duo], vec![daily, more]],
    };
    blocks.extend(rows.map(Block::Buttons));
    let mut last_row = vec![
        open(t!("statistics"), Panel::Statistics(level)).id("statistics"),
        open(t!("settings"), Panel::Settings),
    ];
    if pages.abilities.quit {
        last_row.push(Button::new(t!("quit"), Action::Quit));
    } else {
        last_row.extend(fullscreen(pages));
    }
    blocks.extend([help_buttons(), Block::Buttons(last_row)]);
    blocks.extend(storage_note(pages));
    Page::new(Phrase::fixed(words::TITLE), blocks)
}

pub fn pause(pages: &Pages, game: &Game) -> Page {
    let description = game.description();
    let next = words::message(description.words.new_match);
    let mut endings = vec![Button::new(next, Action::Start(description.next)).id("new-game")];
    if game.is_guessing() && !game.is_taught() {
        endings.push(open(t!("give-up"), Panel::AskGiveUp));
    }
    let mut blocks = vec![
        Block::Buttons(vec![Button::new(t!("resume"), Action::Back).id("resume").primary()]),
        help_buttons(),
        Block::Buttons(
            [open(t!("settings"), Panel::Settings)].into_iter().chain(fullscreen(pages)).collect(),
        ),
        Block::Buttons(endings),
        Block::Buttons(vec![Button::new(t!("leave-game"), Action::Leave)]),
    ];
    blocks.extend(storage_note(pages));
    Page::new(t!("menu"), blocks)
}

pub fn settings(pages: &Pages) -> Page {
    let switch = |switch: Switch| Block::Switch { switch, on: pages.settings.is_on(switch) };
    let dial = |dial: Dial| Block::Dial { dial, value: pages.settings.value(dial) };
    let mut blocks = vec![
        // First, so that it stays under the finger while the page grows.
        dial(Dial::TextSize),
        Block::Heading(t!("help-while-you-play")),
        switch(Switch::CountCodes),
        switch(Switch::CheckGuess),
        switch(Switch::AutoNotes),
        Block::Heading(t!("look-and-sound")),
        switch(Switch::ClassicPegs),
        dial(Dial::Volume),
        switch(Switch::Mute),
        switch(Switch::ReduceMotion),
        switch(Switch::Rumble),
    ];
    if pages.abilities.fullscreen {
        blocks.push(switch(Switch::Fullscreen));
    }
    blocks.extend([
        Block::Heading(t!("theme")),
        choices(&ThemeName::ALL, pages.settings.theme, words::theme, Change::Theme),
        Block::Heading(t!("your-save")),
        Block::Buttons(vec![open(t!("export-and-import"), Panel::Transfer)]),
    ]);
    Page { width: 560.0, ..Page::new(t!("settings"), blocks) }
}

pub fn ask_give_up(game: &Game) -> Page {
    let give_up = Button::new(t!("give-up"), Action::Play(Move::GiveUp));
    question(t!("ask-give-up"), words::giving_up_costs(game), game.mode(), give_up)
}

pub fn ask_replace(old: &Game, setup: Setup) -> Page {
    let replace = Button::new(t!("new-game"), Action::Replace(setup));
    question(t!("ask-replace"), words::replacing_loses(old), old.mode(), replace)
}

/// The harmless answer has the focus, so that a slip loses nothing.
fn question(title: Phrase, text: Phrase, mode: Mode, go_ahead: Button) -> Page {
    let keep = Button::new(t!("keep-playing"), Action::Continue(mode)).id("keep-playing").primary();
    let blocks = vec![Block::Text(text), Block::Buttons(vec![keep, go_ahead])];
    Page { asks: true, ..Page::new(title, blocks) }
}

fn help_buttons() -> Block {
    Block::Buttons(vec![
        open(t!("how-to-play"), Panel::HowToPlay(Topic::Rules)),
        open(t!("controls"), Panel::Controls),
    ])
}

fn fullscreen(pages: &Pages) -> Option<Button> {
    let button = Button::new(
        words::switch(Switch::Fullscreen).0,
        Action::Set(Change::Flip(Switch::Fullscreen)),
    );
    pages.abilities.fullscreen.then(|| button.chosen(pages.settings.fullscreen))
}

fn storage_note(pages: &Pages) -> Option<Block> {
    pages.saving.problem().map(|_| Block::Note(t!("not-saving")))
}
