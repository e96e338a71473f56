//! The stars, and the lines under a result.

use code_breaker_core::accuracy_for_star;

use super::{Day, Feat, News, Reward};
use crate::{
    features::{journey, prelude::*},
    ui::words::{Badge, board},
};

/// What stands under each star. With room, a missed accuracy tells what it takes.
pub fn captions(game: &Game, stars: Stars, accuracy: Option<u8>, has_room: bool) -> [Phrase; 3] {
    let help = t!("star-help", unaided = stars.is_unaided);
    let tries = game.state.clues().len();
    let first = if game.has_given_rows() { t!("star-solved") } else { t!("star-tries", tries) };
    if game.was_seen {
        return [first, t!("star-seen"), t!("star-seen")];
    }
    if game.has_given_rows() {
        return [first, help, t!("star-answers", clean = stars.is_accurate)];
    }
    if let Some(par) = game.par() {
        return [first, help, t!("star-par", par, kept = stars.is_accurate)];
    }
    let needed = accuracy_for_star(game.state.rules());
    let third = match accuracy {
        Some(accuracy) if stars.is_accurate || !has_room => t!("star-accuracy", accuracy),
        Some(_) => t!("star-accuracy-short", needed),
        None => t!("accuracy"),
    };
    [first, help, third]
}

pub fn feat(feat: Feat, game: &Game) -> Phrase {
    match feat {
        Feat::SeenBefore => t!("feat-seen"),
        Feat::OnlyCode => t!("feat-only-code", codes = game.state.rules().code_count()),
        Feat::KnewAtOnce => t!("feat-knew"),
        Feat::LastTry => t!("feat-last-try"),
        Feat::GreatFrom(0) => t!("feat-flawless"),
        Feat::GreatFrom(row) => t!("feat-comeback", row),
        Feat::AllFitted => t!("feat-fitting"),
        Feat::Untested(piece) => t!("feat-untested", peg = game.style.wording().peg(piece)),
        Feat::Leap(exact) => t!("feat-leap", badge = Badge::Exact.with(exact)),
        Feat::Climb => t!("feat-climb"),
        Feat::Probe(row) => t!("feat-probe", row = row + 1),
        Feat::Unbeaten(row) => t!("feat-unbeaten", row = row + 1),
        Feat::Unlucky(row) => t!("feat-unlucky", row = row + 1),
        Feat::Anchor(piece) => t!("feat-anchor", peg = game.style.wording().peg(piece)),
        Feat::EveryPiece(row) => t!("feat-order", row = row + 1),
        Feat::Blank { row, ruled_out } => t!("feat-blank", row = row + 1, codes = ruled_out),
        Feat::FoundEarly(2) => t!("feat-two"),
        Feat::FoundEarly(codes) => t!("feat-early", codes),
        Feat::HintsLuck => {
            t!("outcome-won", row = 1usize, before = game.state.rules().code_count())
        }
        Feat::Cut { row, before, after } => t!("outcome-cut", row = row + 1, before, after),
    }
}

pub fn news(news: News, game: &Game) -> Phrase {
    match news {
        News::Treasure(vault) => t!("news-treasure", prize = journey::wording::prize(vault)),
        News::LastLock(_) => t!("news-last-lock"),
        News::FewestTries => t!("news-fewest-tries", level = board(game.level)),
        News::WinsInARow(count) => t!("news-wins", count),
        News::DaysInARow(count) => t!("news-days", count),
    }
}

/// The streak, the Master's tries, and when the next code comes.
pub fn day(day: Day) -> [Option<Phrase>; 3] {
    [
        Some(t!("day-streak", count = day.streak)),
        day.masters_tries.map(|tries| t!("day-master", tries)),
        Some(t!("day-next", is_ready = day.is_next_ready)),
    ]
}

pub fn spoken(reward: &Reward, game: &Game) -> Vec<Phrase> {
    let stars = reward.stars.into_iter().flat_map(|stars| {
        let ([_, help, third], needed) =
            (captions(game, stars, reward.accuracy, false), accuracy_for_star(game.state.rules()));
        let third = match reward.accuracy {
            Some(accuracy) if !stars.is_accurate => {
                Some(t!("spoken-accuracy-short", accuracy, needed))
            }
            None if game.is_judged() && game.par().is_none() => None,
            _ => Some(third),
        };
        let captions =
            crate::ui::words::sentences([help].into_iter().chain(third).map(spoken::label));
        [t!("spoken-stars", count = stars.count())]
            .into_iter()
            .chain((!game.was_seen).then_some(captions))
    });
    let day = reward.day.into_iter().flat_map(day).flatten().map(spoken::label);
    stars
        .chain(reward.feat.map(|it| feat(it, game)))
        .chain(reward.news.map(|it| news(it, game)))
        .chain(day)
        .chain(reward.rating.into_iter().flat_map(|it| it.spoken()))
        .collect()
}
