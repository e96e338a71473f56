//! Texts for a chat. None gives a code away.

use code_breaker_core::{Challenge, Phase};

use super::{Dot, about, label, tries};
use crate::modes::Game;

pub const COPIED: &str = "Copied. Paste it into a message.";
pub const NOT_COPIED: &str = "It could not be copied. Here is the text:";

/// The challenge if the game is one, with a link to `site`, else its result.
pub fn text(game: &Game, site: Option<&str>) -> String {
    game.challenge().map_or_else(|| result(game), |it| challenge(it, site))
}

fn result(game: &Game) -> String {
    let round = &game.round;
    let strict = if game.is_strict_by_choice() { ", strict" } else { "" };
    let title = format!("{}{strict}", about(game, game.description().words.shared));
    let ending = match round.phase() {
        Phase::Won if game.has_given_rows() => "Solved".into(),
        Phase::Won => format!("Cracked in {}", tries(round.clues().len())),
        Phase::GaveUp if game.own_tries() == 0 => "Gave up".into(),
        Phase::GaveUp => format!("Gave up after {}", tries(round.clues().len())),
        _ => "The code held".into(),
    };
    let help = match (game.takes_help(), game.helped) {
        (false, _) => "",
        (true, true) => ", with help",
        (true, false) => ", without help",
    };
    // Given rows are nobody's tries.
    let played = if game.has_given_rows() { &[] } else { round.clues() };
    let rows = played.iter().map(|clue| {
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
    let strict =
        if challenge.is_strict() { " It is strict: each guess must fit the clues." } else { "" };
    format!("Can you crack my code in {}?{strict}\n{challenge}{link}", label::TITLE)
}
