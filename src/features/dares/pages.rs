//! The dares that were sent and received: their list, and how each one stands.

use std::cmp::Ordering;

use code_breaker_links::{Attempt, Dare, DareLink, Exchange, Key, Side, Turn};

use super::{DareAction, wording};
use crate::features::{ShareAction, Shareable, prelude::*};

/// How many stand on Together, and on a sheet of the whole list.
const LATEST: usize = 2;
const SHEET: usize = 10;

fn row((place, exchange): (usize, &Exchange)) -> Block {
    let (title, detail) = wording::listed(exchange);
    let button = Button::new(title, DareAction::Resume(exchange.key())).id(("dare", place + 1));
    let look = if exchange.turn() < Turn::Theirs { Look::Lit } else { Look::Plain };
    let button = button.detail(detail).picture(picture(exchange).0);
    Block::buttons(vec![Button { look, preferred: true, ..button }])
}

fn picture(exchange: &Exchange) -> (Drawing, Tint) {
    let (emblem, tint) = match (exchange.turn(), wording::comparison(exchange)) {
        (Turn::Play, _) => (Emblem::Letter, Tint::Green),
        (Turn::Send, _) => (Emblem::Letter, Tint::Orange),
        (Turn::Theirs, _) => (Emblem::Hourglass, Tint::Purple),
        (_, Some(Ordering::Less)) => (Emblem::Cup, Tint::Green),
        _ => (Emblem::Pair, Tint::Blue),
    };
    (Drawing::Emblem(emblem), tint)
}

/// The head of the list, for Together.
pub fn latest(pages: &Pages) -> Vec<Block> {
    let listed = pages.history.exchanges().listed();
    let count = listed.len();
    let rows = Block::Flow(listed.into_iter().enumerate().take(LATEST).map(row).collect());
    let all = Button::new(t!("all-dares", count), Panel::Dares(0)).lead(Icon::List);
    let all = (count > LATEST).then(|| Block::buttons(vec![all]));
    [Block::heading(t!("dares")), rows].into_iter().filter(|_| count > 0).chain(all).collect()
}

pub fn list(pages: &Pages, sheet: usize) -> Page {
    let listed = pages.history.exchanges().listed();
    let sheets = listed.len().div_ceil(SHEET);
    let rows = listed.into_iter().enumerate().skip(sheet * SHEET).take(SHEET).map(row);
    let page = Page::new(t!("dares"), Emblem::Letter, vec![Block::Flow(rows.collect())]);
    paged(page, sheet as u64, sheets as u64, |sheet| Panel::Dares(sheet as usize))
}

pub fn exchange(pages: &Pages, key: Key) -> Page {
    let Some(exchange) = pages.history.exchanges().get(key) else { return list(pages, 0) };
    let ((picture, tint), columns) = (picture(exchange), columns(pages, exchange));
    let title = if columns.len() == 2 { t!("side-by-side") } else { wording::listed(exchange).0 };
    let mut left = Vec::new();
    if !columns.is_empty() {
        left.push(Block::comparison(columns));
    }
    let mut right = vec![Block::featured(picture, tint, wording::verdict(exchange))];
    right.extend(wording::score(exchange, &pages.history).map(Block::note));
    let blocks = match pages.viewport.is_low() {
        true => {
            vec![Block::columns(left, right.into_iter().chain(ways_on(pages, exchange)).collect())]
        }
        false => right.into_iter().chain(left).chain(ways_on(pages, exchange)).collect(),
    };
    Page { width: 560.0, ..Page::new(title, Emblem::Pair, blocks) }
}

/// The friend's first. None shows while the code is still to be cracked.
fn columns(pages: &Pages, exchange: &Exchange) -> Vec<Column> {
    let (challenge, [own, other]) = (exchange.challenge(), exchange.attempts());
    let column = |name: Phrase, rows: Option<&Attempt>, accuracy: Option<u8>, ahead: Ordering| {
        let rows = rows.filter(|_| exchange.turn() != Turn::Play)?;
        Some(Column {
            name,
            result: wording::ending(rows, challenge),
            detail: Some(
                accuracy
                    .map(|accuracy| t!("star-accuracy", accuracy))
                    .or(challenge.twist().map(words::twist_name))
                    .unwrap_or_default(),
            ),
            clues: rows.finished(challenge)?.shown().rows.clone(),
            is_ahead: wording::comparison(exchange) == Some(ahead),
        })
    };
    let [own_accuracy, other_accuracy] = pages.accuracies.figures;
    let friend =
        column(wording::friend(exchange.friend()), other, other_accuracy, Ordering::Greater);
    friend.into_iter().chain(column(t!("you"), own, own_accuracy, Ordering::Less)).collect()
}

fn ways_on(pages: &Pages, exchange: &Exchange) -> Vec<Block> {
    let (key, dare) = (exchange.key(), &exchange.link.dare);
    let send = |text: Phrase, shareable: Shareable| {
        Button::new(text, ShareAction::Send(shareable)).lead(Icon::Share)
    };
    let resume = |it: &Exchange| {
        let text = if it.turn() == Turn::Play { t!("play-their-code") } else { t!("next-code") };
        Button::new(text, DareAction::Resume(it.key()))
    };
    let counter = |text: Phrase| Button::new(text, Setup::countering(exchange)).id("counter");
    let again = send(t!("send-again"), Shareable::Exchange(key));
    let is_friend = exchange.side == Side::Friend;
    let pass_on = (is_friend && exchange.link.passed_on().is_some())
        .then(|| send(t!("pass-on"), Shareable::PassedOn(key)));
    let (main, others) = match exchange.turn() {
        Turn::Play => (resume(exchange), [None, None]),
        Turn::Reply => (
            send(t!("reply"), Shareable::Exchange(key)),
            [Some(counter(t!("reply-with-code"))), pass_on],
        ),
        Turn::Send | Turn::Theirs => {
            let main = match exchange.turn() {
                Turn::Send => send(t!("send"), Shareable::Exchange(key)),
                _ => again,
            };
            let here = Action::Start(Setup::answering(&Dare::bare(dare.id.challenge)));
            let here = Button::new(t!("play-it-here"), here).id("play-here");
            (main, [dare.attempt.is_none().then_some(here), None])
        }
        Turn::Done => {
            let series = pages.history.exchanges().series_of(exchange);
            let open = series.filter(|it| it.turn() != Turn::Done).min_by_key(|it| it.turn());
            let main = open.map_or_else(|| counter(t!("challenge-back")), resume);
            (main, [is_friend.then_some(again), pass_on])
        }
    };
    let others = Vec::from_iter(others.into_iter().flatten());
    let rows = [vec![main.primary()], others].into_iter().filter(|row| !row.is_empty());
    rows.map(Block::buttons).collect()
}

/// The answer that shows nothing has the focus, so that a slip spoils no code.
pub fn stray_reply(link: &DareLink) -> Page {
    let friend = wording::friend(link.reply.as_ref().map_or(link.dare.sender, |it| it.name));
    let (title, text, yes, detail) = match link.reply {
        Some(_) => {
            (t!("stray-title"), t!("stray-text", friend), t!("my-dare"), t!("my-dare-detail"))
        }
        None => {
            (t!("stray-code"), t!("stray-series", friend), t!("my-series"), t!("my-series-detail"))
        }
    };
    let play = Button::new(t!("not-my-dare"), DareAction::Claim(false));
    let show = Button::new(yes, DareAction::Claim(true));
    let copy = Button::new(t!("stray-copy"), ShareAction::Copy(Shareable::Stray));
    let answers = vec![
        Block::buttons(vec![show.detail(detail).picture(Drawing::Emblem(Emblem::Eye))]),
        Block::buttons(vec![Button {
            preferred: true,
            ..play.detail(t!("not-my-dare-detail")).picture(Drawing::Emblem(Emblem::Padlock))
        }]),
        Block::buttons(vec![
            copy.detail(t!("stray-copy-detail")).picture(Drawing::Emblem(Emblem::Export)),
        ]),
    ];
    let about = vec![Block::featured(Drawing::Emblem(Emblem::Letter), Tint::Green, text)];
    let blocks = vec![Block::columns(about, answers)];
    Page { asks: true, ..Page::new(title, Emblem::Letter, blocks) }
}
