//! What the board and the menus say about a match under way.

use code_breaker_core::{
    Date, Disagreement, Match, Phase, Piece, Refusal, ShownAnswer, accuracy_for_star,
};

use super::{
    Badge, Phrase, about, board, commas, name, numbered, player, sentences, series, t, total,
};
use crate::play::Game;

/// The key that the turn's messages choose by, and the try that they name or count.
fn stage(game: &Game) -> (&'static str, usize) {
    let played = game.state.clues().len();
    match game.state.phase() {
        Phase::Hiding => ("hiding", played),
        Phase::HandOver => ("hidden", played),
        Phase::Guessing if game.has_given_rows() => ("solving", played),
        _ if game.has_given_rows() => ("solved", played),
        Phase::Guessing | Phase::Conflict if !game.description().words.counts_tries => {
            ("bringing", played)
        }
        Phase::Guessing => ("guessing", played + 1),
        _ => ("over", played),
    }
}

pub fn turn(game: &Game) -> Phrase {
    let (stage, tries) = stage(game);
    t!("turn", stage, tries, allowed = game.state.rules().tries())
}

/// The turn, as it reads after a colon or a comma.
pub(super) fn turn_within(game: &Game) -> Phrase {
    let (stage, tries) = stage(game);
    t!("turn-within", stage, tries, allowed = game.state.rules().tries())
}

/// The two lines above the board on a small screen.
pub fn header(game: &Game, count: Option<usize>) -> (Phrase, Phrase) {
    let phase = game.state.phase();
    let (heading, along) = game.mode().heading().unzip();
    let title = match series::round(game) {
        Some(round) => dotted(series::role(game).into_iter().chain([round])),
        None => heading.unwrap_or_else(|| name(game)),
    };
    let is_first_of_two = game.series().is_some_and(|series| series.rounds() == 0);
    if phase == Phase::Hiding && is_first_of_two && game.computer().is_none() {
        return (title, t!("header-unseen", level = board(game.level)));
    }
    let count =
        count.filter(|_| phase == Phase::Guessing).map(|count| t!("header-possible", count));
    let strict = game.is_strict_by_choice().then(|| t!("tag-strict"));
    // There is room for one of the two, and once a try is played the tries matter more.
    let along = along.filter(|_| game.has_given_rows() || game.own_tries() == 0);
    let facts = [along.or_else(|| Some(turn(game))), series::score(game), strict, count]
        .into_iter()
        .flatten();
    (title, dotted(facts))
}

pub fn dotted(parts: impl IntoIterator<Item = Phrase>) -> Phrase {
    Phrase::join(parts, &Phrase::fixed(" · "))
}

/// Adds to a match's rules or title its twist, and that it is strict.
pub fn tagged(game: &Game, facts: Phrase) -> Phrase {
    let strict = game.is_strict_by_choice().then(|| t!("tag-strict"));
    commas([facts].into_iter().chain(game.state.twist().map(super::twist_name)).chain(strict))
}

/// What the board asks for, for as long as it waits.
pub fn prompt(game: &Game) -> Option<Phrase> {
    match game.description().words.prompt {
        _ if !game.is_building() => None,
        _ if game.state.draft().lifted().is_some() => Some(t!("prompt-swap")),
        first => {
            let mode = game.mode();
            let own = mode
                .instruction(game)
                .or_else(|| mode.remark(game))
                .or_else(|| Some(about(game, first?)));
            own.into_iter()
                .chain(third_star(game))
                .reduce(|own, star| Phrase::join([own, star], &Phrase::fixed("\n")))
        }
    }
}

pub fn third_star(game: &Game) -> Option<Phrase> {
    game.tells_third_star().then(|| match game.par() {
        Some(par) => t!("third-star-par", par),
        None => t!("third-star-accuracy", needed = accuracy_for_star(game.state.rules())),
    })
}

pub fn roles(game: &Game) -> Option<Phrase> {
    let hider = game.earlier_rounds()?.hider();
    let (guesser, hider) = (player(game, hider.other()), player(game, hider));
    Some(match game.state.phase() {
        Phase::Hiding => t!("roles-hiding", hider, guesser),
        _ => t!("roles-guessing", hider, guesser),
    })
}

fn round(game: &Game) -> Option<u64> {
    game.earlier_rounds().map(|earlier| u64::from(earlier.rounds()) + 1)
}

/// Never names a piece, because it may be about a code that is being hidden.
pub fn refusal(refusal: Refusal, game: &Game) -> Phrase {
    if let Some(reason) = game.mode().refusal(game, refusal) {
        return reason;
    }
    let state = &game.state;
    match refusal {
        Refusal::RowFull if state.phase() == Phase::Hiding => t!("refusal-code-full"),
        Refusal::RowFull => t!("refusal-row-full"),
        Refusal::RowNotFull => {
            let empty = Vec::from_iter(state.draft().empty_slots());
            t!("refusal-row-not-full", count = empty.len(), slots = numbered(&empty))
        }
        Refusal::NoPiece => t!("refusal-no-piece"),
        Refusal::NothingToCopy => t!("refusal-nothing-to-copy"),

        Refusal::RowEmpty => t!("refusal-row-empty"),
        Refusal::NoSuchPiece => {
            t!("refusal-no-such-piece", keys = keys(state.rules().piece_count()))
        }
        Refusal::RepeatInCode => match game.level {
            Some(_) => t!("refusal-repeat-on-level", level = board(game.level)),
            None => t!("refusal-repeat"),
        },

        Refusal::Disagrees => {
            let lead =
                if game.has_given_rows() { t!("refusal-not-yet") } else { t!("refusal-must-fit") };
            sentences([lead].into_iter().chain(disagreement(state)))
        }
        Refusal::ImpossibleAnswer => {
            let positions = state.rules().positions();
            let (all_but_one, one) =
                (Badge::Exact.with(positions as u8 - 1), Badge::Misplaced.with(1));
            t!("refusal-impossible-answer", positions, all_but_one, one)
        }
        _ => t!("refusal-not-now"),
    }
}

/// The digits that place so many pieces.
pub(super) fn keys(pieces: usize) -> Phrase {
    if pieces == Piece::KINDS { t!("keys-all") } else { t!("keys-up-to", last = pieces) }
}

/// The second line of a Continue button.
pub fn kept_game(game: &Game) -> Phrase {
    match round(game) {
        Some(round) => t!("kept-round", name = name(game), round),
        None => t!("kept-match", name = name(game), turn = turn_within(game)),
    }
}

/// The day of a daily code under way, unless that is today.
pub fn other_day(game: &Game, today: Date) -> Option<Phrase> {
    game.open_day().filter(|&day| day != today).map(super::calendar::date)
}

pub fn kept_game_on(game: &Game, today: Date) -> Phrase {
    let dated = |date| t!("kept-match", name = name(game), turn = date);
    other_day(game, today).map_or_else(|| kept_game(game), dated)
}

pub fn replacing_loses(old: &Game, keeps_rows: bool) -> Phrase {
    if keeps_rows { t!("loses-notes") } else { about(old, old.description().words.loses) }
}

pub fn giving_up_costs(game: &Game) -> Phrase {
    match game.earlier_rounds() {
        Some(earlier) => t!(
            "giving-up-scores",
            guesser = player(game, earlier.hider().other()),
            tries = game.state.rules().tries() + 1
        ),
        None => t!("giving-up-loses"),
    }
}

/// Why the full row cannot be the code. It follows from the clues as they are shown, so it names no
/// hidden number, and never the lie.
pub fn disagreement(state: &Match) -> Option<Phrase> {
    let row = match state.misfit()? {
        Disagreement::Row(row) => row,
        Disagreement::TwoLies(one, other) => {
            return Some(t!("remark-two-lies", one = one + 1, other = other + 1));
        }
        Disagreement::NoLie => return Some(t!("remark-no-lie")),
    };
    let Some((_, would)) = state.disagreement() else {
        return Some(t!("remark-no-covered-piece", row = row + 1));
    };
    // The first of its badges that would differ.
    let (would, real) = match state.shown().rows[row].answer() {
        ShownAnswer::Total(real) => (total(would.exact + would.misplaced), total(real)),
        ShownAnswer::Whole(real) if real.exact == would.exact => {
            (Badge::Misplaced.with(would.misplaced), Badge::Misplaced.with(real.misplaced))
        }
        real => (Badge::Exact.with(would.exact), Badge::Exact.with(real.exact()?)),
    };
    Some(t!("remark-disagrees", row = row + 1, would, real))
}
