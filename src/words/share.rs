//! Texts for a chat. None gives a code away.

use code_breaker_core::{Challenge, Phase};

use super::{Dot, board, label, modes, name, tries};
use crate::play::{Game, Kind};

pub const COPIED: &str = "Copied. Paste it into a message.";
pub const NOT_COPIED: &str = "It could not be copied. Here is the text:";

/// The challenge if the game is one, with a link to `site`, else its result.
pub fn text(game: &Game, site: Option<&str>) -> String {
    game.challenge().map_or_else(|| result(game), |it| challenge(it, site))
}

fn result(game: &Game) -> String {
    let round = &game.round;
    let title = match game.kind {
        Kind::Daily(date) => format!("{} {date}", name(game)),
        Kind::PastDay(date) => format!("{} daily {date}, as practice", board(game.level)),
        Kind::Solo { .. } | Kind::Puzzle(_) => name(game),
        Kind::Custom => {
            format!("{}, {}", name(game), modes::code_count(round.rules().code_count()))
        }
        _ if game.computer().is_some() => {
            format!("{}, the computer guessing", board(game.level))
        }
        Kind::Duo(_) | Kind::Versus(..) => format!("{}, two players", board(game.level)),
        Kind::Retry => format!("{} replay", board(game.level)),
        _ => format!("{}, {}", name(game), board(game.level)),
    };
    let ending = match (round.phase(), game.kind) {
        (Phase::Won, Kind::Puzzle(_)) => "Solved".into(),
        (Phase::Won, _) => format!("Cracked in {}", tries(round.clues().len())),
        _ => "The code held".into(),
    };
    let help = match (game.takes_help(), game.helped) {
        (false, _) => "",
        (true, true) => ", with help",
        (true, false) => ", without help",
    };
    let rows = round.clues().iter().map(|clue| {
        let (exact, misplaced) = (clue.answer.exact.into(), clue.answer.misplaced.into());
        let counts = [exact, misplaced, round.rules().positions() - exact - misplaced];
        Dot::ALL
            .into_iter()
            .zip(counts)
            .flat_map(|(dot, count)| vec![dot.letter(); count])
            .collect()
    });
    let head = [format!("{}: {title}", label::TITLE), format!("{ending}{help}")];
    head.into_iter().chain(rows).collect::<Vec<String>>().join("\n")
}

fn challenge(challenge: Challenge, site: Option<&str>) -> String {
    let link = site.map(|site| format!("\n{site}?challenge={challenge}")).unwrap_or_default();
    format!("Can you crack my code in {}?\n{challenge}{link}", label::TITLE)
}
