//! What the board and the menus say about a match.

use code_breaker_core::{Match, Phase, Player, Refusal, Series};

use super::{counted, guide, label, level, listed, player, rules, tries};
use crate::play::{Game, Mode};

pub(super) const SWAP_WITH: &str = "Pick the slot to swap it with.";

pub fn turn(round: &Match) -> String {
    let (played, allowed) = (round.clues().len(), round.rules().tries());
    match round.phase() {
        Phase::Hiding => "Build a code".into(),
        Phase::HandOver => "Code hidden".into(),
        Phase::Guessing => format!("Try {} of {allowed}", played + 1),
        _ => format!("{} used", tries(played)),
    }
}

/// The two lines above the board on a small screen.
pub fn header(game: &Game, count: Option<usize>) -> (String, String) {
    let (level, phase) = (level(game.level), game.round.phase());
    let title = match game.earlier_rounds().map(Series::hider) {
        Some(_) if game.round.is_over() => round_number(game).unwrap_or_default(),
        Some(hider) if phase == Phase::Hiding => format!("{} hides", player(hider)),
        Some(hider) => format!("{} guesses", player(hider.other())),
        None if game.mode() == Mode::Guide => label::GUIDE.into(),
        None if game.mode() == Mode::Retry && !game.round.is_over() => format!("{level} replay"),
        None => level.into(),
    };
    let detail = match (phase, count) {
        (Phase::Hiding, _) => format!("{level} · build a code unseen"),
        (Phase::Guessing, Some(count)) => format!("{} · {count} possible", turn(&game.round)),
        _ => turn(&game.round),
    };
    (title, detail)
}

pub fn subtitle(game: &Game) -> String {
    match game.mode() {
        Mode::Solo | Mode::Retry => rules(game.round.rules()),
        Mode::Duo => format!("{}: {}", level(game.level), rules(game.round.rules())),
        Mode::Guide => guide::OPEN_CODE.into(),
    }
}

/// What the board asks for, for as long as it waits.
pub fn prompt(game: &Game) -> Option<String> {
    if game.round.draft().lifted().is_some() {
        Some(SWAP_WITH.into())
    } else {
        (game.mode() == Mode::Guide && game.is_building())
            .then(|| guide::instruction(&game.round).into())
    }
}

pub fn roles(game: &Game) -> Option<String> {
    let hider = game.earlier_rounds()?.hider();
    let (guesser, hider) = (player(hider.other()), player(hider));
    Some(match game.round.phase() {
        Phase::Hiding => {
            format!("{hider} builds the code on the padlock row. {guesser}, look away!")
        }
        _ => format!("{guesser} guesses {hider}’s code."),
    })
}

pub fn round_number(game: &Game) -> Option<String> {
    game.earlier_rounds().map(|earlier| format!("Round {}", u64::from(earlier.rounds()) + 1))
}

pub fn totals(series: Series) -> String {
    let [one, two] =
        [Player::One, Player::Two].map(|it| format!("{} has {}", player(it), series.points(it)));
    format!("{one}, {two}.")
}

/// What the hider earned in a finished round.
pub(super) fn round_points(game: &Game) -> Option<String> {
    let (before, after) = (game.earlier_rounds()?, game.series()?);
    let hider = before.hider();
    let earned = (after.points(hider) - before.points(hider)) as usize;
    Some(format!("{} scores {}.", player(hider), counted(earned, "point", "points")))
}

/// Only after a pair of rounds, when both have had the same chances.
pub(super) fn lead(series: Series) -> Option<String> {
    series.is_even().then(|| match series.lead() {
        Some((ahead, _)) => {
            format!(
                "{} leads, {} to {}.",
                player(ahead),
                series.points(ahead),
                series.points(ahead.other())
            )
        }
        None => format!("It is a tie at {}.", series.points(Player::One)),
    })
}

/// The text of the hand-over or the result.
pub struct Card {
    pub title: &'static str,
    pub lines: Vec<String>,
}

pub fn card(game: &Game) -> Option<Card> {
    let (title, line) = match game.round.phase() {
        _ if game.is_explaining() => return Some(guide::explanation(&game.round)),
        Phase::Won if game.mode() == Mode::Guide => return Some(guide::farewell()),
        Phase::HandOver => {
            let guesser = player(game.earlier_rounds()?.hider().other());
            return Some(Card {
                title: "The code is hidden",
                lines: vec![format!("Hand the device to {guesser}.")],
            });
        }
        Phase::Won => (
            "Cracked!",
            format!(
                "in {}{}",
                tries(game.round.clues().len()),
                if game.helped { ", with help" } else { "" }
            ),
        ),
        Phase::OutOfTries => ("Out of tries", "The code is on the top row.".into()),
        Phase::GaveUp => ("The code held", "See it on the top row.".into()),
        _ => return None,
    };
    let lines = match game.series() {
        Some(series) => round_points(game)
            .into_iter()
            .chain([lead(series).unwrap_or_else(|| totals(series))])
            .collect(),
        None => vec![line],
    };
    Some(Card { title, lines })
}

/// Never names a piece, because it may be about a code that is being hidden.
pub fn refusal(refusal: Refusal, game: &Game) -> String {
    let round = &game.round;
    match refusal {
        Refusal::RowFull if round.phase() == Phase::Hiding => {
            "The row is full. Hide the code, or pick a slot to change.".into()
        }
        Refusal::RowFull => "The row is full. Check it, or pick a slot to change.".into(),
        Refusal::RowNotFull => {
            let empty = round.draft().empty_slots().count();
            let slots = listed(round.draft().empty_slots().map(|slot| (slot + 1).to_string()));
            match empty {
                0 => "The row is not full.".into(),
                1 => format!("1 piece is missing. Fill slot {slots}."),
                _ => format!("{empty} pieces are missing. Fill slots {slots}."),
            }
        }
        Refusal::NoPiece => "That needs a piece. Place one first.".into(),
        Refusal::NothingToCopy => "There is no earlier try to copy yet.".into(),
        Refusal::NotNow if game.mode() == Mode::Guide => guide::stray(round),
        Refusal::RowEmpty => "There is nothing to erase.".into(),
        Refusal::NoSuchPiece => {
            format!("This level has only pieces 1 to {}.", round.rules().piece_count())
        }
        Refusal::RepeatInCode => {
            format!("On {}, the code cannot use a piece twice.", level(game.level))
        }
        _ => "That is not possible now.".into(),
    }
}

/// The second line of a Continue button.
pub fn kept_game(game: &Game) -> String {
    match round_number(game) {
        Some(round) => format!("Two players, {}", round.to_lowercase()),
        None => format!("{}, {}", header(game, None).0, turn(&game.round).to_lowercase()),
    }
}

pub fn replacing_loses(old: &Game) -> String {
    match old.mode() {
        Mode::Solo | Mode::Guide | Mode::Retry => format!(
            "Your {} match, with {} played, will {}.",
            level(old.level),
            tries(old.round.clues().len()),
            if old.is_in_statistics() { "count as a loss" } else { "be lost" }
        ),
        Mode::Duo => "Your two-player game and its score will be lost.".into(),
    }
}

pub fn giving_up_costs(game: &Game) -> String {
    match game.earlier_rounds() {
        Some(earlier) => format!(
            "The code is shown, and {} scores {} points, as if every try had failed.",
            player(earlier.hider()),
            game.round.rules().tries() + 1
        ),
        None => "The code is shown, and the match is lost.".into(),
    }
}
