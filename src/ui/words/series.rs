//! The score of two players. Core gives the hider a point for each try; said the other way round,
//! the fewest tries win.

use code_breaker_core::{Phase, Player, Series};

use super::{Phrase, player, t};
use crate::{app::SeriesLength, play::Game};

pub const PLAYERS: [Player; 2] = [Player::One, Player::Two];

pub fn unnamed(player: Player) -> Phrase {
    if player == Player::One { t!("player-one") } else { t!("player-two") }
}

/// `None` until this player has guessed a round.
pub fn tries(series: Series, player: Player) -> Option<u32> {
    Some(series.points(player.other())).filter(|&tries| tries > 0)
}

pub fn round(game: &Game) -> Option<Phrase> {
    let round = u64::from(game.earlier_rounds()?.rounds()) + 1;
    Some(match game.pairing().rounds() {
        Some(rounds) => t!("round-of", round, rounds),
        None => t!("round", round),
    })
}

/// Whose turn it is, and at what.
pub fn role(game: &Game) -> Option<Phrase> {
    let hider = game.earlier_rounds().filter(|_| !game.state.is_over())?.hider();
    Some(match game.state.phase() {
        Phase::Hiding => t!("header-hides", player = player(game, hider)),
        _ => t!("header-guesses", player = player(game, hider.other())),
    })
}

/// In few words, to stand over the board.
pub fn score(game: &Game) -> Option<Phrase> {
    let series = game.series()?;
    let part =
        |it: Player| Some(t!("score-part", player = player(game, it), tries = tries(series, it)?));
    Some(match PLAYERS.map(part) {
        [None, None] => t!("fewest-tries-wins"),
        parts => crate::ui::words::commas(parts.into_iter().flatten()),
    })
}

pub fn totals(game: &Game) -> Option<Phrase> {
    let has_begun = game.series()?.rounds() > 0;
    Some(if has_begun { t!("score-totals", score = score(game)?) } else { t!("score-rule") })
}

/// What the guesser took in a finished round.
pub(super) fn round_result(game: &Game) -> Option<Phrase> {
    let (before, after, round) = (game.earlier_rounds()?, game.series()?, round(game)?);
    let tries = after.points(before.hider()) - before.points(before.hider());
    let guesser = player(game, before.hider().other());
    Some(match game.state.phase() {
        Phase::Won => t!("score-round", round, guesser, tries),
        _ => t!("score-round-held", round, guesser, tries),
    })
}

/// Nobody leads before both have had the same chances.
pub(super) fn lead(game: &Game) -> Option<Phrase> {
    let series = game.series()?;
    let [one, two] = PLAYERS.map(|it| tries(series, it).unwrap_or(0));
    Some(match series.lead() {
        _ if series.rounds() == 1 => t!("score-next", player = player(game, Player::One)),
        _ if !series.is_even() => t!("score-mid-pair", score = score(game)?),
        Some((ahead, _)) => t!(
            "score-lead",
            player = player(game, ahead),
            tries = one.min(two),
            other_tries = one.max(two),
            over = !game.has_next_round()
        ),
        None => t!("score-tie", tries = one),
    })
}

pub fn winner(game: &Game) -> Option<Phrase> {
    Some(match game.series()?.lead() {
        Some((ahead, _)) => t!("winner-is", player = player(game, ahead)),
        None => t!("winner-tie"),
    })
}

pub fn length(length: SeriesLength) -> Phrase {
    match length.pairs() {
        Some(pairs) => t!("length-rounds", rounds = 2 * pairs),
        None => t!("length-no-end"),
    }
}
