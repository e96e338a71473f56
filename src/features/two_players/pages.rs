//! The start of a series between two players at one device, and its end.

use code_breaker_core::Player;

use crate::{features::prelude::*, ui::words::series};

pub fn two_players(pages: &Pages) -> Page {
    let settings = &pages.settings;
    let names = settings.players.map(|name| name.trimmed());
    let seat = |player: Player| {
        let (name, is_first) = (names[player as usize], player == Player::One);
        let name = if name.is_empty() { series::unnamed(player) } else { name.to_string().into() };
        let role = if is_first { t!("hides-first") } else { t!("guesses-first") };
        let spoken = Some(words::commas([name.clone(), t!("change-name")]));
        let button = Button::new(name, Panel::Name(Whose::Player(player))).detail(role);
        Button { spoken, badge: Some(Icon::Pencil), ..button }
    };
    let left = vec![
        Block::featured(Drawing::Emblem(Emblem::Pair), Tint::Blue, t!("series-rules")),
        Block::buttons(series::PLAYERS.map(seat).into()),
    ];
    let mut right = unfinished(pages, &[ModeId::Duo]);
    let setup = Setup::Duo(settings.level, Pairing { names, pairs: settings.length.pairs() });
    let begin = start_button(&right, Button::new(t!("start-series"), setup));
    right.extend(levels(settings.level));
    right.extend([
        choices(&SeriesLength::ALL, settings.length, series::length, Change::Length),
        begin,
    ]);
    Page::new(t!("two-players"), Emblem::Pair, vec![Block::columns(left, right)])
}

pub fn winner(game: &Game) -> Option<Page> {
    let score = game.series()?;
    let ahead = score.lead().map(|(player, _)| player);
    let column = |player: Player| Column {
        name: words::player(game, player),
        result: t!("column-tries", tries = series::tries(score, player).unwrap_or(0)),
        detail: None,
        clues: Vec::new(),
        is_ahead: ahead == Some(player),
    };
    let rematch = Button::new(t!("rematch"), game.description().next);
    let on = match game.has_next_round() {
        true => Button::new(t!("play-on"), Action::Back).id("resume"),
        false => Button::new(t!("leave-game"), Action::Leave),
    };
    let emblem = if ahead.is_some() { Emblem::Cup } else { Emblem::Pair };
    let right = vec![
        Block::comparison(series::PLAYERS.map(column).into()),
        Block::note(t!("score-rule")),
        Block::buttons(match game.has_next_round() {
            true => vec![on.primary(), rematch.id("again")],
            false => vec![rematch.id("again").primary(), on],
        }),
    ];
    let left = vec![Block::podium(Drawing::Emblem(emblem), series::winner(game)?)];
    Some(Page::new(t!("winner-title"), Emblem::Pair, vec![Block::columns(left, right)]))
}
