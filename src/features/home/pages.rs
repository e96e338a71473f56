//! The home screen, and the two pages that only lead on from it.

use code_breaker_core::{Strength, journey::Lock};
use code_breaker_links::Turn;

use crate::{
    app::{Change, Level, Switch, Tint},
    features::{
        Action, Mode, Pages, Panel, Setup, Topic,
        dares::pages as dares,
        journey::pages::{current_lock, offers_lesson},
        parts::{levels, open, storage_note, unfinished},
        settings::language,
    },
    play::{Character, Game},
    ui::{
        Block, Button, Drawing, Emblem, Icon, Mood, Page, Phrase, t,
        widgets::{Meter, Posture, Tile, tint_of},
        words::{self, calendar, modes},
    },
};

const TOGETHER: [Mode; 6] =
    [Mode::Duo, Mode::Challenge, Mode::Invite, Mode::Computer, Mode::Versus, Mode::Shifty];

pub fn home(pages: &Pages) -> Page {
    let level = pages.settings.level;
    let waits = |game: &&Game| game.is_unfinished() && !game.is_untouched() && !game.is_lesson();
    let play = match pages.shown.matches.by_recency().into_iter().find(waits) {
        Some(game) => Button::new(t!("continue"), Action::Continue(game.mode()))
            .detail(words::kept_game_on(game, pages.clock.today)),
        None => Button::new(t!("play"), Action::Start(Setup::Solo { level, seed: None })),
    };
    let choose = |it: Level| {
        Button::new(words::level(it), Action::Choose(Change::Level(it), Panel::NewMatch))
            .chosen(it == level)
    };
    let is_dared = pages.history.exchanges().iter().any(|it| it.turn() == Turn::Play);
    let news = is_dared.then(|| t!("code-is-waiting")).or_else(|| waiting(pages, &TOGETHER));
    let together =
        open(t!("together"), Panel::Together).detail(news.unwrap_or_else(|| t!("together-detail")));
    let mut blocks = vec![
        Block::play_card(play.id("play").primary(), Level::ALL.map(choose).into()),
        Block::tiles(vec![today(pages), journey(pages)]),
        Block::tiles(vec![Tile::new(together, Drawing::Emblem(Emblem::Pair), Tint::Blue)]),
    ];
    blocks.extend(storage_note(pages));
    let mut tools = vec![
        language::button().icon(Icon::Globe),
        open(t!("how-to-play"), Panel::HowToPlay(Topic::Rules)).icon(Icon::Question).id("help"),
        open(t!("settings"), Panel::Settings).icon(Icon::Gear),
        open(t!("statistics"), Panel::Statistics(level)).icon(Icon::Bars).id("statistics"),
    ];
    tools.extend(
        pages.abilities.quit.then(|| Button::new(t!("quit"), Action::Quit).icon(Icon::Power)),
    );
    Page { tools, width: 480.0, ..Page::new(Phrase::fixed(words::GAME_NAME), Emblem::Key, blocks) }
}

/// The match of these modes that was played last, if one can go on.
fn waiting(pages: &Pages, modes: &[Mode]) -> Option<Phrase> {
    let waits = |game: &&Game| modes.contains(&game.mode()) && game.is_unfinished();
    pages.shown.matches.by_recency().into_iter().find(waits).map(words::kept_game)
}

fn today(pages: &Pages) -> Tile {
    let (days, today, matches) = (pages.history.days(), pages.clock.today, &pages.shown.matches);
    let streak = days.streak(today, &matches.open_days());
    let under_way = matches.by_recency().into_iter().find(|game| game.open_day().is_some());
    let result = |day| days.settled_result(day, today);
    let (figure, detail) = match (under_way, result(today)) {
        (Some(game), _) => {
            (None, words::other_day(game, today).unwrap_or_else(|| words::turn(game)))
        }
        _ if streak > 0 => (Some(streak), t!("days-in-a-row", count = streak)),
        (None, Some(result)) => (None, calendar::day_result(result)),
        (None, None) => (None, t!("today-detail")),
    };
    let day =
        |index: usize| today.plus_days(index as i32 - i32::from(calendar::place_in_week(today)));
    let results = std::array::from_fn(|index| result(day(index)?));
    let button = open(t!("today"), Panel::Daily(0)).detail(detail);
    Tile {
        figure,
        meter: Meter::Week { results, today: calendar::place_in_week(today).into() },
        ..Tile::new(button, Drawing::Emblem(Emblem::Flame), Tint::Orange)
    }
}

fn journey(pages: &Pages) -> Tile {
    let (detail, emblem) = match current_lock(pages) {
        _ if offers_lesson(pages) => (t!("journey-start"), Emblem::Gem),
        Some(it) => (t!("journey-at", vault = it.vault().number(), lock = it.place()), Emblem::Gem),
        None => (t!("journey-done"), Emblem::Cup),
    };
    let passed = pages.history.progress().passed(Lock::all());
    let button = open(t!("journey"), Panel::Journey(None)).detail(detail);
    Tile {
        meter: Meter::Bar(passed as f32 / Lock::COUNT as f32),
        is_pointed_at: offers_lesson(pages),
        ..Tile::new(button, Drawing::Emblem(emblem), Tint::Purple)
    }
}

pub fn new_match(pages: &Pages) -> Page {
    let level = pages.settings.level;
    let [tabs, rules] = levels(level);
    let new = Button::new(t!("new-game"), Action::Start(Setup::Solo { level, seed: None }));
    let mut blocks = unfinished(pages, &[Mode::Solo, Mode::Retry]);
    let custom = open(t!("custom-board"), Panel::Custom)
        .detail(waiting(pages, &[Mode::Custom]).unwrap_or_else(|| t!("custom-detail")));
    let clues = open(t!("bring-clues"), Panel::Clues)
        .detail(waiting(pages, &[Mode::Clues]).unwrap_or_else(|| t!("bring-clues-detail")));
    let bulls = open(t!("bulls-and-cows"), Panel::BullsAndCows)
        .detail(waiting(pages, &[Mode::BullsAndCows]).unwrap_or_else(|| t!("bulls-detail")));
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

pub fn together(pages: &Pages) -> Page {
    let tile = |button: Button, modes: &[Mode], detail: Phrase, picture: Drawing, tint: Tint| {
        let button =
            Button { preferred: true, ..button.detail(waiting(pages, modes).unwrap_or(detail)) };
        Tile { posture: Posture::Upright, ..Tile::new(button, picture, tint) }
    };
    let face = |character| Drawing::Face(character, Mood::Friendly);
    let computer = |(strength, detail): (Strength, Phrase)| {
        let choose = Action::Choose(Change::Strength(strength), Panel::Computer);
        tile(
            Button::new(modes::strength(strength), choose),
            &[],
            detail,
            face(Character::Computer(strength)),
            tint_of(Character::Computer(strength)),
        )
    };
    let strengths = [
        (Strength::Forgetful, t!("forgetful-detail")),
        (Strength::Careful, t!("careful-detail")),
        (Strength::Best, t!("master-detail")),
    ];
    let shifty = tile(
        open(t!("shifty-codemaker"), Panel::Shifty),
        &[Mode::Shifty],
        t!("shifty-detail"),
        face(Character::Shifty),
        tint_of(Character::Shifty),
    );
    let duo = open(t!("two-players"), Panel::TwoPlayers);
    let mut blocks = unfinished(pages, &[Mode::Duo, Mode::Computer, Mode::Versus]);
    blocks.extend(dares::latest(pages));
    blocks.extend([
        Block::tiles(vec![
            tile(duo, &[], t!("two-players-detail"), Drawing::Emblem(Emblem::Pair), Tint::Blue),
            tile(
                open(t!("challenge-a-friend"), Panel::Challenges),
                &[Mode::Challenge, Mode::Invite],
                t!("challenge-detail"),
                Drawing::Emblem(Emblem::Letter),
                Tint::Green,
            ),
        ]),
        Block::heading(t!("the-computer")),
        Block::tiles(strengths.into_iter().map(computer).chain([shifty]).collect()),
    ]);
    Page { width: 760.0, ..Page::new(t!("together"), Emblem::Pair, blocks) }
}
