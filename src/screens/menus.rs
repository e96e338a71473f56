//! The main menu, the menu during a match, the settings and the two questions.

use code_breaker_core::{Move, Phase};

use super::{Block, Page, Pages};
use crate::{
    action::Action,
    level::Level,
    play::{Game, Mode, Panel, Setup, Topic},
    settings::{Change, Dial, Switch},
    theme::ThemeName,
    ui::Button,
    words::{self, label},
};

pub fn main(pages: &Pages) -> Page {
    let level = pages.settings.level;
    let start = |text: &str, mode: Mode| {
        Button::new(text, Action::Start(Setup { mode, level, seed: None }))
    };
    let kept = pages.session.by_recency();
    let unfinished = kept.iter().find(|game| game.is_unfinished()).map(|game| game.mode());
    let continue_button = |game: &&Game| {
        let button = Button {
            detail: Some(words::kept_game(game)),
            ..Button::new(label::CONTINUE, Action::Continue(game.mode()))
        };
        if Some(game.mode()) == unfinished { button.primary() } else { button }
    };
    let mut first_row: Vec<Button> =
        kept.iter().filter(|game| game.can_continue()).map(continue_button).collect();
    let solo = if unfinished.is_some() {
        start(label::NEW_GAME, Mode::Solo)
    } else if pages.settings.has_played {
        start(label::PLAY, Mode::Solo).primary()
    } else {
        first_row.push(guide_button(level).primary());
        start(label::PLAY, Mode::Solo)
    };

    let mut blocks = Vec::from_iter((!first_row.is_empty()).then_some(Block::Buttons(first_row)));
    let levels = Level::ALL.map(|it| {
        Button::new(words::level(it), Action::Set(Change::Level(it))).chosen(it == level)
    });
    blocks.extend([Block::Buttons(levels.to_vec()), Block::Note(words::rules(level.rules()))]);
    let duo = start(label::TWO_PLAYERS, Mode::Duo);
    if solo.preferred {
        blocks.extend([solo, duo].map(|button| Block::Buttons(vec![button])));
    } else {
        blocks.push(Block::Buttons(vec![solo, duo]));
    }
    let mut last_row = vec![
        open(label::STATISTICS, Panel::Statistics(level)),
        open(label::SETTINGS, Panel::Settings),
    ];
    if pages.abilities.quit {
        last_row.push(Button::new(label::QUIT, Action::Quit));
    } else {
        last_row.extend(fullscreen(pages));
    }
    blocks.extend([help_buttons(), Block::Buttons(last_row)]);
    blocks.extend(storage_note(pages));
    Page::new(label::TITLE, blocks)
}

pub fn pause(pages: &Pages, game: &Game) -> Page {
    let mut endings = vec![Button::new(label::NEW_GAME, Action::Start(game.fresh_setup()))];
    if game.round.phase() == Phase::Guessing && game.mode() != Mode::Guide {
        endings.push(open(label::GIVE_UP, Panel::AskGiveUp));
    }
    let mut blocks = vec![
        Block::Buttons(vec![Button::new(label::RESUME, Action::Back).primary()]),
        help_buttons(),
        Block::Buttons(
            [open(label::SETTINGS, Panel::Settings)].into_iter().chain(fullscreen(pages)).collect(),
        ),
        Block::Buttons(endings),
        Block::Buttons(vec![Button::new(label::LEAVE, Action::Leave)]),
    ];
    blocks.extend(storage_note(pages));
    Page::new(label::MENU, blocks)
}

pub fn settings(pages: &Pages) -> Page {
    let switch = |switch: Switch| Block::Switch { switch, on: pages.settings.is_on(switch) };
    let dial = |dial: Dial| Block::Dial { dial, value: pages.settings.value(dial) };
    let theme = |it: ThemeName| {
        Button::new(words::theme(it), Action::Set(Change::Theme(it)))
            .chosen(it == pages.settings.theme)
    };
    let mut blocks = vec![
        // First, so that it stays under the finger while the page grows.
        dial(Dial::TextSize),
        Block::Heading(label::HELP.into()),
        switch(Switch::CountCodes),
        switch(Switch::CheckGuess),
        switch(Switch::AutoNotes),
        Block::Heading(label::COMFORT.into()),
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
        Block::Heading(label::THEME.into()),
        Block::Buttons(ThemeName::ALL.map(theme).to_vec()),
    ]);
    Page { width: 560.0, ..Page::new(label::SETTINGS, blocks) }
}

pub fn ask_give_up(game: &Game) -> Page {
    let give_up = Button::new(label::GIVE_UP, Action::Play(Move::GiveUp));
    question(label::ASK_GIVE_UP, words::giving_up_costs(game), game.mode(), give_up)
}

pub fn ask_replace(old: &Game, setup: Setup) -> Page {
    let replace = Button::new(label::NEW_GAME, Action::Replace(setup));
    question(label::ASK_REPLACE, words::replacing_loses(old), setup.mode, replace)
}

/// The harmless answer has the focus, so that a slip loses nothing.
fn question(title: &str, text: String, mode: Mode, go_ahead: Button) -> Page {
    let keep = Button::new(label::KEEP_PLAYING, Action::Continue(mode)).primary();
    Page::new(title, vec![Block::Text(text), Block::Buttons(vec![keep, go_ahead])])
}

pub fn guide_button(level: Level) -> Button {
    let start = Action::Start(Setup { mode: Mode::Guide, level, seed: None });
    Button { detail: Some(label::GUIDE_DETAIL.into()), ..Button::new(label::GUIDE, start) }
}

fn open(text: &str, panel: Panel) -> Button {
    Button::new(text, Action::Open(panel))
}

fn help_buttons() -> Block {
    Block::Buttons(vec![
        open(label::HOW_TO_PLAY, Panel::HowToPlay(Topic::Rules)),
        open(label::CONTROLS, Panel::Controls),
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
    pages.saving.trouble().map(|_| Block::Note(label::NOT_SAVING.into()))
}

pub fn back() -> Button {
    Button { preferred: true, ..Button::new(label::BACK, Action::Back) }
}
