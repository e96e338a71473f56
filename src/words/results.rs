//! What is said when a round ends or changes hands.

use code_breaker_core::{Answerer, Phase, Player};

use super::{counted, guide, player, tries};
use crate::modes::Game;

/// The text of the hand-over or the result.
pub struct ResultText {
    pub title: &'static str,
    pub lines: Vec<String>,
}

pub fn card(game: &Game) -> Option<ResultText> {
    let (used, help) =
        (tries(game.round.clues().len()), if game.helped { ", with help" } else { "" });
    let is_shifty = matches!(game.round.answerer(), Answerer::Shifty { .. });
    let (title, line) = match game.round.phase() {
        _ if game.is_explaining() => return Some(guide::explanation(&game.round)),
        Phase::Won if game.is_taught() => return Some(guide::farewell()),
        Phase::HandOver if game.is_for_a_friend() => {
            ("Ready to send", game.challenge()?.to_string())
        }
        Phase::HandOver => {
            let guesser = player(game, game.earlier_rounds()?.hider().other());
            let lines = vec![format!("Hand the device to {guesser}.")];
            return Some(ResultText { title: "The code is hidden", lines });
        }
        Phase::Won if game.has_given_rows() => ("Solved!", format!("It fits every row{help}.")),
        Phase::Won if game.computer().is_some() => {
            ("It cracked yours", format!("The computer took {used}."))
        }
        Phase::Won => ("Cracked!", format!("in {used}{help}")),
        Phase::OutOfTries if game.computer().is_some() => {
            ("Your code held!", "The computer ran out of tries.".into())
        }
        Phase::OutOfTries if is_shifty => ("Out of tries", FITS_ALL.into()),
        Phase::OutOfTries => ("Out of tries", "The code is on the top row.".into()),
        Phase::GaveUp if is_shifty => ("The code held", FITS_ALL.into()),
        Phase::GaveUp => ("The code held", "See it on the top row.".into()),
        _ => return None,
    };
    let lines = match round_points(game) {
        Some(points) => {
            [Some(points), lead(game).or_else(|| totals(game))].into_iter().flatten().collect()
        }
        None => vec![line],
    };
    Some(ResultText { title, lines })
}

const FITS_ALL: &str = "The top row fits every answer.";

pub fn totals(game: &Game) -> Option<String> {
    let series = game.series()?;
    let [one, two] = [Player::One, Player::Two]
        .map(|it| format!("{} has {}", player(game, it), series.points(it)));
    Some(format!("{one}, {two}."))
}

/// What the hider earned in a finished round.
pub(super) fn round_points(game: &Game) -> Option<String> {
    let (before, after) = (game.earlier_rounds()?, game.series()?);
    let hider = before.hider();
    let earned = (after.points(hider) - before.points(hider)) as usize;
    Some(format!("{} scores {}.", player(game, hider), counted(earned, "point", "points")))
}

/// Only after a pair of rounds, when both have had the same chances.
pub(super) fn lead(game: &Game) -> Option<String> {
    let series = game.series().filter(|series| series.is_even())?;
    Some(match series.lead() {
        Some((ahead, _)) => {
            format!(
                "{} leads, {} to {}.",
                player(game, ahead),
                series.points(ahead),
                series.points(ahead.other())
            )
        }
        None => format!("It is a tie at {}.", series.points(Player::One)),
    })
}
