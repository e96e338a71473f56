//! Texts for a chat. None gives a code away.

use code_breaker_core::{Challenge, Phase};

use super::{Dot, Phrase, about, commas, sentences, spoken, strictly, t};
use crate::modes::Game;

/// The challenge if the game is one, with a link to `site`, else its result.
pub fn text(game: &Game, site: Option<&str>) -> Phrase {
    let (question, lines) = parts(game, site);
    Phrase::join(question.into_iter().chain(lines), &Phrase::fixed("\n"))
}

/// The same, with a stop after each line.
pub fn spoken(game: &Game, site: Option<&str>) -> Phrase {
    let (question, lines) = parts(game, site);
    sentences(question.into_iter().chain(lines.into_iter().map(spoken::label)))
}

/// The opening sentence, if there is one, and the lines that are no sentences.
fn parts(game: &Game, site: Option<&str>) -> (Option<Phrase>, Vec<Phrase>) {
    match game.challenge() {
        Some(challenge) => {
            let code = [challenge.to_string().into()];
            (Some(question(challenge)), code.into_iter().chain(link(challenge, site)).collect())
        }
        None => (None, result(game)),
    }
}

pub fn question(challenge: Challenge) -> Phrase {
    t!("share-challenge", strict = challenge.is_strict())
}

pub fn link(challenge: Challenge, site: Option<&str>) -> Option<Phrase> {
    site.map(|site| format!("{site}?challenge={challenge}").into())
}

fn result(game: &Game) -> Vec<Phrase> {
    let (round, tries) = (&game.round, game.round.clues().len());
    let title = strictly(game, about(game, game.description().words.shared));
    let ending = match round.phase() {
        Phase::Won if game.has_given_rows() => t!("ending-solved"),
        Phase::Won => t!("ending-cracked", tries),
        Phase::GaveUp => {
            t!("ending-gave-up", tries = if game.own_tries() == 0 { 0 } else { tries })
        }
        _ => t!("result-held"),
    };
    let help = game.takes_help().then(|| t!("share-help", helped = game.helped));
    // Given rows are nobody's tries.
    let played = if game.has_given_rows() { &[] } else { round.clues() };
    let rows = played.iter().map(|clue| {
        let (exact, misplaced) = (clue.answer.exact.into(), clue.answer.misplaced.into());
        let counts = [exact, misplaced, round.rules().positions() - exact - misplaced];
        let dots = Dot::ALL.into_iter().zip(counts);
        String::from_iter(dots.flat_map(|(dot, count)| vec![dot.letter(); count])).into()
    });
    let head = [t!("share-title", title), commas([ending].into_iter().chain(help))];
    head.into_iter().chain(rows).collect()
}
