//! The cards of the home screen and of Together.

use code_breaker_core::Strength;
use code_breaker_links::Turn;

use crate::features::{
    Topic, daily, dares,
    journey::{
        self,
        pages::{current_lock, offers_lesson},
    },
    prelude::*,
};

const TOGETHER: [ModeId; 6] = [
    ModeId::Duo,
    ModeId::Challenge,
    ModeId::Invite,
    ModeId::Computer,
    ModeId::Versus,
    ModeId::Shifty,
];

pub fn home(pages: &Pages) -> Page {
    let level = pages.settings.level;
    let waits =
        |game: &&Game| game.is_unfinished() && !game.is_untouched() && !game.is_kept_quietly();
    let play = match pages.shown.matches.by_recency().into_iter().find(waits) {
        Some(game) => Button::new(t!("continue"), Action::Continue(game.mode_id()))
            .detail(words::kept_game_on(game, pages.clock.today)),
        None => Button::new(t!("play"), Setup::solo(level)).detail(words::rules(level.rules())),
    };
    let choose = |it: Level| Button::new(words::level(it), Change::Level(it)).chosen(it == level);
    let more = Button::new(t!("more"), Panel::More);
    let is_dared = pages.history.exchanges().iter().any(|it| it.turn() == Turn::Play);
    let news = is_dared.then(|| t!("code-is-waiting")).or_else(|| waiting(pages, &TOGETHER));
    let together = Button::new(t!("together"), Panel::Together)
        .detail(news.unwrap_or_else(|| t!("together-detail")));
    let together = HomeCard::new(together, Drawing::Emblem(Emblem::Pair), Tint::Blue);
    let mut blocks = vec![
        Block::play_card(play.id("play").primary(), Level::ALL.map(choose).into(), more),
        Block::home_cards(vec![
            daily::pages::home_card(pages),
            journey(pages),
            puzzles(pages),
            together,
        ]),
    ];
    blocks.extend(storage_note(pages));
    let mut tools = vec![
        language_button().icon(Icon::Globe),
        Button::new(t!("how-to-play"), Panel::HowToPlay(Topic::Rules))
            .icon(Icon::Question)
            .id("help"),
        Button::new(t!("settings"), Panel::Settings).icon(Icon::Gear),
        Button::new(t!("statistics"), Panel::Statistics(level)).icon(Icon::Bars).id("statistics"),
    ];
    tools.extend(
        pages.abilities.quit.then(|| Button::new(t!("quit"), Action::Quit).icon(Icon::Power)),
    );
    Page { tools, width: 480.0, ..Page::new(Phrase::fixed(words::GAME_NAME), Emblem::Key, blocks) }
}

fn journey(pages: &Pages) -> HomeCard {
    let card = |detail, emblem| {
        let button = Button::new(t!("journey"), Panel::Journey).detail(detail);
        HomeCard::new(button, Drawing::Emblem(emblem), Tint::Purple)
    };
    match current_lock(&pages.history, &pages.shown.matches) {
        _ if offers_lesson(pages) => {
            HomeCard { is_pointed_at: true, ..card(t!("journey-start"), Emblem::Gem) }
        }
        Some(it) => HomeCard {
            figure: Some((journey::wording::vault(it.vault()), journey::wording::lock(it))),
            ..card(t!("journey-at", vault = it.vault().number(), lock = it.place()), Emblem::Gem)
        },
        None => card(t!("journey-done"), Emblem::Cup),
    }
}

fn puzzles(pages: &Pages) -> HomeCard {
    let rating = pages.history.rating();
    let points = Phrase::from(rating.points().to_string());
    let spoken = t!("home-rating-spoken", rating = points.clone());
    let button = Button::new(t!("puzzles"), Setup::Rated).id("puzzles");
    let mut card = HomeCard::new(
        button.detail(t!("home-puzzles-new")),
        Drawing::Emblem(Emblem::Jigsaw),
        Tint::Pink,
    );
    if rating.count() > 0 {
        card.button.detail = Some(spoken);
        card.figure = Some((points, t!("home-rating")));
        card.picture = HomePicture::Graph(rating.recent(6).into_iter().map(f32::from).collect());
    }
    card
}

pub fn together(pages: &Pages) -> Page {
    let tile = |button: Button, modes: &[ModeId], detail: Phrase, picture: Drawing, tint: Tint| {
        let button =
            Button { preferred: true, ..button.detail(waiting(pages, modes).unwrap_or(detail)) };
        Tile { posture: Posture::Upright, ..Tile::new(button, picture, tint) }
    };
    let face = |character| Drawing::Face(character, Mood::Friendly);
    let computer = |(strength, detail): (Strength, Phrase)| {
        let choose = Action::Choose(Change::Strength(strength), Panel::Computer);
        tile(
            Button::new(words::strength(strength), choose),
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
        Button::new(t!("shifty-codemaker"), Panel::Shifty),
        &[ModeId::Shifty],
        t!("shifty-detail"),
        face(Character::Shifty),
        tint_of(Character::Shifty),
    );
    let duo = Button::new(t!("two-players"), Panel::TwoPlayers);
    let mut blocks = unfinished(pages, &[ModeId::Duo, ModeId::Computer, ModeId::Versus]);
    blocks.extend(dares::pages::latest(pages));
    blocks.extend([
        Block::tiles(vec![
            tile(duo, &[], t!("two-players-detail"), Drawing::Emblem(Emblem::Pair), Tint::Blue),
            tile(
                Button::new(t!("challenge-a-friend"), Panel::Challenges),
                &[ModeId::Challenge, ModeId::Invite],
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
