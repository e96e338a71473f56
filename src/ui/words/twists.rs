//! What the twists are called, their rules, and the rows that have them.

use code_breaker_core::{Lies, Piece, Twist};
use code_breaker_reasons::inline;

use super::{Badge, Phrase, aloud, notice, sentences, spoken, t};
use crate::{
    app::{BoardRules, Notice, PieceStyle},
    play::Game,
};

pub fn twist_name(twist: Twist) -> Phrase {
    t!("twist-name", twist = twist.name())
}

/// In one line.
pub fn twist_rule(twist: Twist) -> Phrase {
    let (exact, misplaced) = (Badge::Exact.bare(), Badge::Misplaced.bare());
    t!("twist-rule", twist = twist.name(), exact, misplaced)
}

/// The same for a match, whose liar has fewer clues to choose from.
pub fn match_rule(twist: Twist) -> Phrase {
    if twist == Twist::Liar { t!("twist-rule-early-lie") } else { twist_rule(twist) }
}

/// Whichever of the two holds in this game.
pub fn rule_in(game: &Game, twist: Twist) -> Phrase {
    match game.state.shown().lies {
        Lies::OneOfFirstThree => match_rule(twist),
        _ => twist_rule(twist),
    }
}

/// A played piece in a sentence. `None` is a covered one.
pub fn seen(piece: Option<Piece>, style: PieceStyle) -> Phrase {
    piece.map_or_else(|| t!("covered-piece"), |it| style.peg(it).to_string().into())
}

/// What the lie claimed, once its row shows the truth.
pub fn lie(game: &Game) -> Option<Phrase> {
    let row = game.truths().iter().position(|it| it.is_some_and(|(_, is_lie)| is_lie))?;
    Some(t!(
        "truth-lie",
        row = row + 1,
        clue = inline::shown(game.state.shown().rows[row].answer())
    ))
}

/// How a twisted row really was, once the match is over.
pub fn truth(game: &Game, row: usize) -> Option<Phrase> {
    let (clue, is_lie) = (*game.truths().get(row)?)?;
    let lie = lie(game).filter(|_| is_lie);
    let guess = t!("truth-row", row = row + 1, pegs = game.style.pegs(clue.guess));
    Some(aloud(&sentences(lie.into_iter().chain([guess, spoken::answer(clue.answer)]))))
}

pub fn twist_or_none(twist: Option<Twist>) -> Phrase {
    twist.map_or_else(|| t!("twist-none"), twist_name)
}

/// The rule of a board's twist, or why it cannot have it.
pub fn board_twist(board: BoardRules) -> Option<Phrase> {
    let too_large = || notice::text(&Notice::TooLargeForATwist);
    board.twist.map(|twist| if board.is_playable() { match_rule(twist) } else { too_large() })
}
