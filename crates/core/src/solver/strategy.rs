//! Plays a strategy against every code at once.

use super::{
    advice::Adviser,
    board::{Board, is_hard},
    candidates::Split,
    greedy,
    job::{Meter, Work},
    packed::{Packed, PackedClue, WIN},
    scan::Measure,
    search::{EXACT, Node, Search, effort},
    symmetry::Symmetry,
    weights,
};
use crate::Code;

/// A rule for choosing each guess. In the first three, ties go to a guess that can be the code,
/// then to the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// Leaves the fewest codes in the worst case. On Hard it opens with the customary 11223, as
    /// its reference total does, although 11234 has a slightly smaller worst case.
    Knuth,
    /// Has the most different answers.
    MostParts,
    /// Gains the most information on average.
    Entropy,
    /// Needs the fewest guesses on average, proven by an exact search.
    Optimal,
    /// Follows the hints.
    Best,
}

/// The guesses against each code of the set, lowest code first.
pub(super) async fn games(
    start: Adviser<'_>,
    strategy: Strategy,
    meter: &mut Meter,
) -> Vec<Vec<Code>> {
    let disorder = match strategy {
        Strategy::Entropy => weights::table(start.set.len(), weights::disorder),
        _ => Vec::new(),
    };
    let mut walk = Walk {
        board: start.board,
        strategy,
        disorder,
        search: Search::new(start.board, meter),
        clues: start.clues.to_vec(),
        played: Vec::new(),
        games: Vec::with_capacity(start.set.len()),
    };
    walk.play(start.set, start.symmetry).await;
    walk.games.sort_unstable_by_key(|&(secret, _)| secret);
    walk.games.into_iter().map(|(_, game)| game).collect()
}

struct Walk<'a> {
    board: &'a Board,
    strategy: Strategy,
    disorder: Vec<u64>,
    search: Search<'a>,
    clues: Vec<PackedClue>,
    played: Vec<Code>,
    games: Vec<(Packed, Vec<Code>)>,
}

impl Walk<'_> {
    fn play<'s>(&'s mut self, set: &'s [Packed], symmetry: &'s Symmetry) -> Work<'s, ()> {
        Box::pin(async move {
            let mut whole = self.search.meter.stretch.divide(1.0);
            // An exact search solves the parts as well, so playing them takes hardly any time.
            let choosing = if self.strategy == Strategy::Optimal { 1.0 } else { 0.0 };
            self.search.meter.stretch = whole.take(choosing);
            let guess = self.choose(set, symmetry).await;
            self.played.push(guess.unpack(self.board.rules.positions()));
            self.search.meter.spend(2 * set.len() + 50).await;
            let split = Split::new(set, guess);
            if !split.part(WIN).is_empty() {
                self.games.push((guess, self.played.clone()));
            }
            let symmetry = symmetry.after(guess);
            let work = split.open_parts().map(|(_, part)| effort(part.len(), 1)).sum();
            let mut shares = whole.take(1.0 - choosing).divide(work);
            for (reply, part) in split.open_parts() {
                self.search.meter.stretch = shares.take(effort(part.len(), 1));
                self.clues.push(PackedClue { guess, reply });
                self.play(part, &symmetry).await;
                self.clues.pop();
            }
            self.played.pop();
        })
    }

    async fn choose(&mut self, set: &[Packed], symmetry: &Symmetry) -> Packed {
        let board = self.board;
        let measure = match self.strategy {
            _ if set.len() <= 2 => return set[0],
            Strategy::Knuth if is_hard(board.rules) && self.clues.is_empty() => {
                return Packed::from_fn(board.rules.positions(), |position| position / 2);
            }
            Strategy::Knuth => Measure::Largest,
            Strategy::MostParts => Measure::Parts,
            Strategy::Entropy => Measure::Sum(&self.disorder),
            Strategy::Optimal => {
                return self.search.best(Node::new(set, symmetry, board), EXACT).await.0;
            }
            Strategy::Best => {
                let adviser = Adviser { board, clues: &self.clues, set, symmetry };
                return adviser.choose(self.search.meter).await;
            }
        };
        greedy::choose(board, set, symmetry, measure, self.search.meter).await
    }
}
