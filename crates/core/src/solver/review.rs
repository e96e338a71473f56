//! Judges each try of a match by what the guesser could know at the time.

use super::{
    Advice, Job, Position, SolveError,
    advice::{Adviser, is_small},
    job::Meter,
    packed::{Packed, PackedClue, WIN},
};
use crate::Code;

/// A finished match, try by try, beside the solver's play on the same code.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// One for each try.
    pub verdicts: Vec<Verdict>,
    /// The solver's guesses. The last is the code.
    pub solver: Vec<Code>,
    /// Whether the costs are proven. If not, they are estimates.
    pub is_exact: bool,
}

/// One try.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Verdict {
    /// The guess that was played.
    pub played: Advice,
    /// The best guess known, which may be the one played.
    pub best: Advice,
    /// How many codes fitted after the answer.
    pub codes_after: usize,
    /// How the answer compares with the others that this guess could have got.
    pub luck: Luck,
    /// Whether it was the last try allowed and could not be the code, which loses for sure.
    pub is_hopeless: bool,
}

/// How good a guess was, whatever its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Quality {
    /// It cost at most 0.1 tries.
    Best,
    /// It cost at most 0.3 tries.
    Good,
    /// It cost more, but could tell something new.
    Weak,
    /// Its answer was known beforehand.
    Wasted,
}

/// How much an answer told, apart from how good the guess was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luck {
    /// For at least two thirds of the codes, more would have been left.
    Lucky,
    /// Neither.
    Usual,
    /// For at least two thirds of the codes, fewer would have been left.
    Unlucky,
}

impl Verdict {
    /// The expected tries lost against the best guess.
    pub fn cost(&self) -> f64 {
        (self.played.expected_tries - self.best.expected_tries).max(0.0)
    }

    /// The cost as a grade.
    pub fn quality(&self) -> Quality {
        // Exact costs are fractions, and one of exactly 0.1 must not round out of its grade.
        match self.cost() - 1e-9 {
            _ if self.played.most_left == self.played.codes => Quality::Wasted,
            _ if self.is_hopeless => Quality::Weak,
            ..=0.1 => Quality::Best,
            ..=0.3 => Quality::Good,
            _ => Quality::Weak,
        }
    }
}

impl Review {
    /// After how many tries only one code fitted, unless it took the winning one.
    pub fn known_after(&self) -> Option<usize> {
        let settles = |it: &Verdict| it.codes_after == 1;
        let index = self.verdicts.iter().position(settles)?;
        (Some(&self.verdicts[index].played.guess) != self.solver.last()).then_some(index + 1)
    }
}

impl Position {
    /// Reviews the clues as a match against `code`, which only decides the solver's own game.
    pub fn review(&self, code: Code) -> Job<Result<Review, SolveError>> {
        let whole = self.clone();
        Job::new(async move {
            let (rules, meter) = (whole.rules, &mut Meter::default());
            super::position::check_guess(rules, code).map_err(SolveError::Guess)?;
            let after = |clues: &[PackedClue]| Self { clues: clues.to_vec(), ..whole.clone() };
            let mut verdicts = Vec::new();
            for (index, &clue) in whole.clues.iter().enumerate() {
                let (before, is_last) = (after(&whole.clues[..index]), index + 1 == rules.tries());
                let survey =
                    if is_last { before.strict() } else { before }.survey(false, meter).await?;
                let mut verdict = judge(survey.adviser(), clue, meter).await;
                // With no try to follow, every possible code is as good as another, and nothing else is.
                if is_last && verdict.played.is_possible {
                    verdict.best = verdict.played;
                } else if is_last {
                    (verdict.best, verdict.is_hopeless) =
                        (survey.adviser().hint(meter).await, true);
                }
                verdicts.push(verdict);
            }

            let (secret, mut clues) = (Packed::new(code), Vec::<PackedClue>::new());
            while clues.last().is_none_or(|clue| clue.reply != WIN) {
                let survey = after(&clues).survey(false, meter).await?;
                let guess = survey.adviser().choose(meter).await;
                clues.push(PackedClue { guess, reply: secret.reply(guess) });
            }
            let solver = clues.iter().map(|clue| clue.guess.unpack(rules.positions())).collect();
            Ok(Review { verdicts, solver, is_exact: is_small(rules) })
        })
    }
}

async fn judge(adviser: Adviser<'_>, clue: PackedClue, meter: &mut Meter) -> Verdict {
    // Both are worked out in the same way: a stored total beside an estimate would not compare.
    let played = adviser.work_out(clue.guess, meter).await;
    let best = match adviser.choose(meter).await {
        same if same == clue.guess => played,
        other => adviser.work_out(other, meter).await,
    };
    let sizes = adviser.part_sizes(clue.guess, meter).await;
    let left = |reply: usize| if reply == WIN { 0 } else { sizes[reply] };
    let is_mostly = |compares: fn(&usize, &usize) -> bool| {
        let replies = (0..sizes.len()).filter(|&reply| compares(&left(reply), &left(clue.reply)));
        3 * replies.map(|reply| sizes[reply]).sum::<usize>() >= 2 * adviser.set.len()
    };
    Verdict {
        played,
        best: if best.expected_tries < played.expected_tries { best } else { played },
        codes_after: sizes[clue.reply],
        is_hopeless: false,
        luck: match (is_mostly(usize::gt), is_mostly(usize::lt)) {
            (true, _) => Luck::Lucky,
            (_, true) => Luck::Unlucky,
            _ => Luck::Usual,
        },
    }
}
