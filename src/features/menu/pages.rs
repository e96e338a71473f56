//! The menu during a match, the settings and the two questions.

use code_breaker_core::{Move, journey::Lock};

use crate::{
    app::{Change, Dial, Switch, ThemeName, Tint},
    features::{
        Action, Mode, Pages, Panel, Setup, Share, Shareable, Topic,
        parts::{choices, controls_button, open, storage_note},
        settings::language,
    },
    play::Game,
    ui::{Block, Button, Drawing, Emblem, Icon, Page, Phrase, t, words},
};

pub fn pause(pages: &Pages, game: &Game) -> Page {
    let description = game.description();
    let next = words::message(description.words.new_match);
    let mut endings =
        vec![Button::new(next, Action::Start(description.next)).id("new-game").lead(Icon::Again)];
    if game.is_lesson() {
        endings = vec![Button::new(t!("skip"), Action::SkipLesson).lead(Icon::Forward)];
    } else if let Some(lock) = game.lock() {
        let skip = Button::new(t!("skip-lock"), Action::SkipLock(lock)).lead(Icon::Forward);
        let give_up = open(t!("give-up"), Panel::AskGiveUp).lead(Icon::Flag);
        endings = match game.round.is_over() {
            true => {
                let again = Button::new(t!("try-again"), Action::Start(Setup::Lock(lock)));
                let share = Button::new(t!("share"), Action::Share(Share::Send(Shareable::Match)));
                let share = (!game.is_taught()).then(|| share.lead(Icon::Share));
                [again.lead(Icon::Again)].into_iter().chain(share).collect()
            }
            false => [skip].into_iter().chain(game.is_judged().then_some(give_up)).collect(),
        };
    } else if game.has_brought_rows() {
        let change = open(t!("change-clues-in-full"), Panel::Rows).lead(Icon::Pencil);
        // All correct may be a slip of the finger.
        let take_back = Action::Play(Move::TakeBack(game.round.clues().len().saturating_sub(1)));
        let take_back = Button::new(t!("take-back"), take_back).lead(Icon::Pencil);
        endings.push(if game.round.is_over() { take_back } else { change });
    } else if game.round.is_over() && game.has_a_winner() {
        endings.push(open(t!("who-wins"), Panel::Winner).lead(Icon::Flag));
    } else if game.is_guessing() {
        endings.push(open(t!("give-up"), Panel::AskGiveUp).lead(Icon::Flag));
    }
    let resume = Button::new(t!("resume"), Action::Back).id("resume").lead(Icon::Play).primary();
    let mut left = vec![Block::buttons(vec![resume])];
    let right = vec![
        help_buttons(),
        Block::buttons(vec![
            open(t!("settings"), Panel::Settings).lead(Icon::Gear),
            open(t!("print"), Panel::Print).lead(Icon::Printer),
        ]),
        Block::buttons(endings),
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

pub fn settings(pages: &Pages) -> Page {
    let switch = |switch: Switch| Block::switch(switch, pages.settings.is_on(switch));
    let dial = |dial: Dial| Block::dial(dial, pages.settings.value(dial));
    let helps = [Switch::CountCodes, Switch::CheckGuess, Switch::AutoNotes];
    let comforts = [Switch::Mute, Switch::Music, Switch::ReduceMotion, Switch::Rumble];
    let comforts =
        comforts.into_iter().chain(pages.abilities.fullscreen.then_some(Switch::Fullscreen));
    let look = [switch(Switch::ClassicPegs), dial(Dial::Volume)];
    let mut reading = vec![switch(Switch::ReadAloud)];
    reading.extend((pages.abilities.voice == Some(false)).then(|| Block::note(t!("no-voice"))));
    let blocks = vec![
        // First, so that it stays under the finger while the page grows.
        dial(Dial::TextSize),
        Block::columns(vec![Block::buttons(vec![language::button()])], reading),
        Block::heading(t!("help-while-you-play")),
        Block::Flow(helps.map(switch).into()),
        Block::heading(t!("look-and-sound")),
        Block::Flow(look.into_iter().chain(comforts.map(switch)).collect()),
        Block::heading(t!("theme")),
        choices(&ThemeName::ALL, pages.settings.theme, words::theme, Change::Theme),
        Block::buttons(vec![open(t!("pieces-and-safe"), Panel::Treasures).lead(Icon::Gem)]),
        Block::heading(t!("your-save")),
        Block::buttons(vec![open(t!("export-and-import"), Panel::Transfer).lead(Icon::Download)]),
    ];
    Page { width: 560.0, ..Page::new(t!("settings"), Emblem::Gear, blocks) }
}

pub fn ask_give_up(game: &Game) -> Page {
    let give_up = Button::new(t!("give-up"), Action::Play(Move::GiveUp));
    question(t!("ask-give-up"), words::giving_up_costs(game), game.mode(), give_up)
}

pub fn ask_replace(old: &Game, keeps_rows: bool, setup: Setup) -> Page {
    let replace = Button::new(t!("new-game"), Action::Replace(setup));
    question(t!("ask-replace"), words::replacing_loses(old, keeps_rows), old.mode(), replace)
}

pub fn ask_skip(old: &Game, lock: Lock) -> Page {
    let skip = Button::new(t!("skip-lock"), Action::SkipLockAnyway(lock));
    question(t!("ask-skip"), words::replacing_loses(old, false), old.mode(), skip)
}

/// The harmless answer has the focus, so that a slip loses nothing.
fn question(title: Phrase, text: Phrase, mode: Mode, go_ahead: Button) -> Page {
    let keep = Button::new(t!("keep-playing"), Action::Continue(mode)).id("keep-playing").primary();
    let blocks = vec![
        Block::featured(Drawing::Emblem(Emblem::Hourglass), Tint::Orange, text),
        Block::buttons(vec![keep, go_ahead]),
    ];
    Page { asks: true, ..Page::new(title, Emblem::Padlock, blocks) }
}

fn help_buttons() -> Block {
    Block::buttons(vec![
        open(t!("how-to-play"), Panel::HowToPlay(Topic::Rules)).lead(Icon::Question).id("help"),
        controls_button().lead(Icon::Keys),
    ])
}

fn fullscreen(pages: &Pages) -> Option<Button> {
    let button = Button::new(
        words::switch(Switch::Fullscreen).0,
        Action::Set(Change::Flip(Switch::Fullscreen)),
    );
    pages.abilities.fullscreen.then(|| button.lead(Icon::Expand).chosen(pages.settings.fullscreen))
}
