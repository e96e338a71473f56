//! What the board and the menus say about a match under way.

use code_breaker_core::{Phase, Refusal, Series};

use super::{board, coach, guide, keys, label, listed, modes, player, rules, tries};
use crate::play::{Game, Kind, Mode, Origin};

pub(super) const SWAP_WITH: &str = "Pick the slot to swap it with.";

pub fn turn(game: &Game) -> String {
    let round = &game.round;
    let (played, allowed) = (round.clues().len(), round.rules().tries());
    match round.phase() {
        Phase::Hiding => "Build a code".into(),
        Phase::HandOver => "Code hidden".into(),
        Phase::Guessing if game.mode() == Mode::Puzzle => "Find the code".into(),
        _ if game.mode() == Mode::Puzzle => "Finished".into(),
        Phase::Guessing => format!("Try {} of {allowed}", played + 1),
        _ => format!("{} used", tries(played)),
    }
}

pub fn name(game: &Game) -> String {
    let board = board(game.level);
    match game.kind {
        Kind::Retry if !game.round.is_over() => format!("{board} replay"),
        Kind::Solo { .. } | Kind::Retry => board.into(),
        Kind::Duo(_) => label::TWO_PLAYERS.into(),
        Kind::Guide { .. } => label::GUIDE.into(),
        Kind::Daily(_) => format!("{board} daily"),
        Kind::PastDay(_) => format!("{board} practice"),
        Kind::Puzzle(Origin::Path(number)) => modes::path_puzzle(number),
        Kind::Puzzle(Origin::Generated { grade, .. }) => format!("{} puzzle", modes::grade(grade)),
        Kind::Invite => "Your challenge".into(),
        Kind::Challenge => "A friend’s code".into(),
        Kind::Computer(strength) => format!("{} computer", modes::strength(strength)),
        Kind::Versus(..) => label::VERSUS.into(),
        Kind::Shifty => label::SHIFTY.into(),
        Kind::Custom => label::CUSTOM.into(),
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
    let detail = match (phase, count) {
        (Phase::Hiding, _) if game.mode() == Mode::Duo => {
            format!("{} · build a code unseen", board(game.level))
        }
        (Phase::Guessing, Some(count)) => format!("{} · {count} possible", turn(game)),
        // Nothing else on a small screen tells this rule of these boards.
        (Phase::Hiding | Phase::Guessing, _) if game.is_building() && is_unnamed(game) => {
            format!("{} · {repeats}", turn(game))
        }
        _ => turn(game),
    };
    (title, detail)
}

fn is_unnamed(game: &Game) -> bool {
    !matches!(game.mode(), Mode::Solo | Mode::Duo | Mode::Guide | Mode::Daily(_))
}

pub fn subtitle(game: &Game) -> String {
    let strict =
        if game.round.is_strict() && game.mode() != Mode::Puzzle { ", strict" } else { "" };
    let rules = format!("{}{strict}", rules(game.round.rules()));
    match (game.kind, game.level) {
        (Kind::Guide { .. }, _) => guide::OPEN_CODE.into(),
        (Kind::Daily(date) | Kind::PastDay(date), _) => format!("{}: {rules}", modes::date(date)),
        (Kind::Solo { .. } | Kind::Retry, _) | (_, None) => rules,
        (_, level) => format!("{}: {rules}", board(level)),
    }
}

/// What the board asks for, for as long as it waits.
pub fn prompt(game: &Game) -> Option<String> {
    let is_untouched = game.round.draft().slots().iter().all(Option::is_none);
    match game.kind {
        _ if !game.is_building() => None,
        _ if game.round.draft().lifted().is_some() => Some(SWAP_WITH.into()),
        Kind::Guide { .. } => Some(guide::instruction(&game.round).into()),
        Kind::Puzzle(Origin::Path(1)) if is_untouched => {
            Some("One code fits every row. Build it!".into())
        }
        _ => None,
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
        Refusal::NotNow if game.mode() == Mode::Guide => guide::stray(round),
        Refusal::RowEmpty => "There is nothing to erase.".into(),
        Refusal::NoSuchPiece => format!("This level has only pieces {}.", keys(round.rules())),
        Refusal::RepeatInCode => match game.level {
            Some(_) => format!("On {}, the code cannot use a piece twice.", board(game.level)),
            None => "On this board, the code cannot use a piece twice.".into(),
        },
        Refusal::Disagrees => {
            let lead =
                if game.mode() == Mode::Puzzle { "Not yet." } else { "It must fit every clue." };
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
    let played = tries(old.round.clues().len());
    match old.kind {
        Kind::Duo(_) | Kind::Versus(..) => {
            "Your two-player game and its score will be lost.".into()
        }
        Kind::Puzzle(_) => "Your unfinished puzzle and its notes will be lost.".into(),
        Kind::Daily(date) => format!(
            "The daily code of {}, with {played} played, will count as a loss.",
            modes::date(date)
        ),
        _ if old.is_in_statistics() => {
            format!("Your {} match, with {played} played, will count as a loss.", name(old))
        }
        _ => format!("Your match ({}), with {played} played, will be lost.", name(old)),
    }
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
