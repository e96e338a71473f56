//! Tries that went against their clues, kept until the player has mended them.

use code_breaker_core::{Clue, Code, Quality, Review, Rules};
use serde::{Deserialize, Serialize};

use super::Entry;
use crate::{level::Level, modes::Game, piece_style::PieceStyle};

/// Mended ones count too: they keep an import from bringing a mistake back.
const KEPT: usize = 50;

/// At most one for each match, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Mistakes(Vec<Mistake>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Mistake {
    /// These two are the match's.
    id: u64,
    ended: u64,
    level: Option<Level>,
    rules: Rules,
    code: Code,
    /// The tries before it.
    guesses: Vec<Code>,
    mended: bool,
    #[serde(default, skip_serializing_if = "PieceStyle::is_default")]
    style: PieceStyle,
}

impl Mistake {
    fn game(&self) -> Option<Game> {
        let game = Game::mistake(self.id, self.level, self.rules, self.code, &self.guesses)?;
        Some(Game { style: self.style, ..game })
    }
}

impl Mistakes {
    pub fn waiting(&self) -> usize {
        self.0.iter().filter(|it| !it.mended).count()
    }

    /// They go round from the newest to the oldest.
    pub fn next(&self, after: Option<u64>) -> Option<Game> {
        let last = self.0.iter().position(|it| Some(it.id) == after).unwrap_or(self.0.len());
        let (older, newer) = self.0.split_at(last);
        newer.iter().chain(older).rev().filter(|it| !it.mended).find_map(Mistake::game)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Keeps the costliest of the player's own mistakes that a clue ruled out.
    pub(super) fn learn_from(&mut self, entry: &Entry, clues: &[Clue], review: &Review) {
        let missed = review.verdicts.iter().enumerate().filter(|&(row, verdict)| {
            let (guess, earlier) = (verdict.played.guess, &clues[..row]);
            verdict.quality() > Quality::Good
                && !entry.hinted_tries.contains(&row)
                && earlier.iter().any(|clue| !clue.allows(guess))
                && earlier.iter().all(|clue| clue.guess != guess)
        });
        let worst = missed.rev().max_by(|a, b| a.1.cost().total_cmp(&b.1.cost()));
        self.add(worst.map(|(row, _)| Mistake {
            id: entry.id,
            ended: entry.ended.unwrap_or(0),
            level: entry.level,
            rules: entry.board.rules,
            code: entry.code,
            guesses: entry.guesses[..row].to_vec(),
            mended: false,
            style: entry.mode.style(),
        }));
    }

    pub(super) fn mend(&mut self, id: u64) {
        self.0.iter_mut().filter(|it| it.id == id).for_each(|it| it.mended = true);
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.add(other.0.iter().cloned());
    }

    pub(super) fn drop_impossible(&mut self) {
        self.0.retain(|it| it.game().is_some());
        self.add([]);
    }

    /// Of two for one match, a mended one stays, and else the earlier.
    fn add(&mut self, more: impl IntoIterator<Item = Mistake>) {
        self.0.extend(more);
        self.0.sort_by_cached_key(|it| (it.id, !it.mended, it.ended, it.guesses.clone()));
        self.0.dedup_by_key(|it| it.id);
        self.0.sort_by_key(|it| (it.ended, it.id));
        self.0.drain(..self.0.len().saturating_sub(KEPT));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mistakes(ids: impl IntoIterator<Item = u64>) -> Mistakes {
        let mut mistakes = Mistakes::default();
        mistakes.add(ids.into_iter().map(|id| Mistake {
            id,
            ended: id,
            level: None,
            rules: Level::Medium.rules(),
            code: "2526".parse().unwrap(),
            guesses: vec!["3344".parse().unwrap()],
            mended: false,
            style: PieceStyle::default(),
        }));
        mistakes
    }

    #[test]
    fn they_go_round_from_the_newest_and_skip_the_mended() {
        let mut list = mistakes(1..=4);
        list.mend(3);
        let next = |after| list.next(after).unwrap().description().record;
        let expected = [4, 2, 1, 4, 2].map(crate::modes::Record::Mends);
        assert_eq!([None, Some(4), Some(2), Some(1), Some(3)].map(next), expected);
    }

    #[test]
    fn a_merge_keeps_the_newest_and_what_was_mended_in_either_order() {
        let (mut one, mut other) = (mistakes(0..40), mistakes(30..70));
        one.mend(35);
        let before = one.clone();
        one.merge(&other);
        other.merge(&before);
        assert_eq!((&one, one.0[0].id, one.waiting()), (&other, 20, KEPT - 1));
    }
}
