//! What the board and the menus say about a match under way.

use code_breaker_core::{Phase, Refusal, Series};

use super::{about, board, coach, guide, keys, listed, name, player, tries};
use crate::modes::Game;

pub(super) const SWAP_WITH: &str = "Pick the slot to swap it with.";

pub fn turn(game: &Game) -> String {
    let round = &game.round;
    let (played, allowed) = (round.clues().len(), round.rules().tries());
    match round.phase() {
        Phase::Hiding => "Build a code".into(),
        Phase::HandOver => "Code hidden".into(),
        Phase::Guessing if game.has_given_rows() => "Find the code".into(),
        _ if game.has_given_rows() => "Finished".into(),
        Phase::Guessing => format!("Try {} of {allowed}", played + 1),
        _ => format!("{} used", tries(played)),
    }
}

/// The two lines above the board on a small screen.
pub fn header(game: &Game, count: Option<usize>) -> (String, String) {
    let phase = game.round.phase();
    let title = match game.earlier_rounds().map(Series::hider) {
        Some(_) if game.round.is_over() => round_number(game).unwrap_or_default(),
        Some(hider) if phase == Phase::Hiding => format!("{} hides", player(game, hider)),
        Some(hider) => format!("{} guesses", player(game, hider.other())),
        None => name(game),
    };
    let repeats = if game.round.rules().repeats() { "may repeat" } else { "all different" };
    let hides_from_a_person = game.series().is_some() && game.computer().is_none();
    let rule = match (phase, count) {
        (Phase::Hiding, _) if hides_from_a_person => {
            return (title, format!("{} · build a code unseen", board(game.level)));
        }
        (Phase::Guessing, Some(count)) => Some(format!("{count} possible")),
        _ => (game.is_building() && game.description().words.tells_repeats).then(|| repeats.into()),
    };
    let strict = game.is_strict_by_choice().then(|| "strict".into());
    (title, [Some(turn(game)), strict, rule].into_iter().flatten().collect::<Vec<_>>().join(" · "))
}

/// What the board asks for, for as long as it waits.
pub fn prompt(game: &Game) -> Option<String> {
    let is_untouched = game.round.draft().slots().iter().all(Option::is_none);
    match game.description().words.prompt {
        _ if !game.is_building() => None,
        _ if game.round.draft().lifted().is_some() => Some(SWAP_WITH.into()),
        _ if game.is_taught() => Some(guide::instruction(&game.round).into()),
        first => first.filter(|_| is_untouched).map(|id| about(game, id)),
    }
}

pub fn roles(game: &Game) -> Option<String> {
    let hider = game.earlier_rounds()?.hider();
    let (guesser, hider) = (player(game, hider.other()), player(game, hider));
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

/// Never names a piece, because it may be about a code that is being hidden.
pub fn refusal(refusal: Refusal, game: &Game) -> String {
    let round = &game.round;
    match refusal {
        Refusal::RowFull if round.phase() == Phase::Hiding => {
            "The row is full. Hide the code, or pick a slot to change.".into()
        }
        Refusal::RowFull => "The row is full. Check it, or pick a slot to change.".into(),
        Refusal::RowNotFull => {
            let slots = listed(round.draft().empty_slots().map(|slot| (slot + 1).to_string()));
            match round.draft().empty_slots().count() {
                0 => "The row is not full.".into(),
                1 => format!("1 piece is missing. Fill slot {slots}."),
                empty => format!("{empty} pieces are missing. Fill slots {slots}."),
            }
        }
        Refusal::NoPiece => "That needs a piece. Place one first.".into(),
        Refusal::NothingToCopy => "There is no earlier try to copy yet.".into(),
        Refusal::NotNow if game.is_taught() => guide::stray(round),
        Refusal::RowEmpty => "There is nothing to erase.".into(),
        Refusal::NoSuchPiece => format!("This level has only pieces {}.", keys(round.rules())),
        Refusal::RepeatInCode => match game.level {
            Some(_) => format!("On {}, the code cannot use a piece twice.", board(game.level)),
            None => "On this board, the code cannot use a piece twice.".into(),
        },
        Refusal::Disagrees => {
            let lead = if game.has_given_rows() { "Not yet." } else { "It must fit every clue." };
            format!("{lead} {}", coach::disagreement(round).unwrap_or_default())
        }
        Refusal::ImpossibleAnswer => {
            let positions = round.rules().positions();
            format!(
                "No guess can score that. The sum is at most {positions}, and {} green never comes with a yellow.",
                positions - 1
            )
        }
        _ => "That is not possible now.".into(),
    }
}

/// The second line of a Continue button.
pub fn kept_game(game: &Game) -> String {
    format!("{}, {}", name(game), round_number(game).unwrap_or_else(|| turn(game)).to_lowercase())
}

pub fn replacing_loses(old: &Game) -> String {
    about(old, old.description().words.loses)
}

pub fn giving_up_costs(game: &Game) -> String {
    match game.earlier_rounds() {
        Some(earlier) => format!(
            "The code is shown, and {} scores {} points, as if every try had failed.",
            player(game, earlier.hider()),
            game.round.rules().tries() + 1
        ),
        None => "The code is shown, and the match is lost.".into(),
    }
}
