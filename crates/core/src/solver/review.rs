//! Judges each try of a match by what the guesser could know at the time.

use super::{
    Advice, Job, Position, SolveError,
    board::is_small,
    in_time::InTime,
    job::Meter,
    packed::{MAX_REPLIES, Packed, PackedClue, WIN},
};
use crate::{Code, Rules};

/// The cost, in tries, of throwing away a sure win.
const COST_OF_LOSING: f64 = 2.0;

/// A figure from 0 to 100 for the [mean cost](Review::mean_cost) of some guesses, which is in
/// hundredths of a try. It is 100 ÷ (1 + cost)², rounded down, so that only the best play gets 100.
///
/// ```
/// use code_breaker_core::accuracy;
///
/// assert_eq!([0, 10, 50, 100, 250].map(accuracy), [100, 82, 44, 25, 8]);
/// ```
pub fn accuracy(mean_cost: u16) -> u8 {
    (1_000_000 / (100 + u64::from(mean_cost)).pow(2)) as u8
}

/// The least [`accuracy`] that earns its star. Whoever always plays a code that fits reaches it about
/// two times in three, which on a small board takes a higher figure.
pub fn accuracy_for_star(rules: Rules) -> u8 {
    if rules.code_count() <= 500 { 92 } else { 87 }
}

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
    /// The sizes of the parts, for the guess that was played and for the best.
    pub(super) parts: [[usize; MAX_REPLIES]; 2],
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
    /// The expected tries lost against the best guess, and two more for the whole of any
    /// [risk](Advice::risk) that it added.
    pub fn cost(&self) -> f64 {
        (self.played.expected_tries - self.best.expected_tries).max(0.0)
            + COST_OF_LOSING * (self.played.risk - self.best.risk).max(0.0)
    }

    /// Their mean cost, in hundredths of a try. `None` if there are none.
    pub fn mean_cost<'a>(verdicts: impl IntoIterator<Item = &'a Self>) -> Option<u16> {
        let costs: Vec<f64> = verdicts.into_iter().map(Self::cost).collect();
        let mean = costs.iter().sum::<f64>() / costs.len() as f64;
        (!costs.is_empty()).then(|| (mean * 100.0).round() as u16)
    }

    /// How the played guess and the best one split the codes: the number of codes for each answer
    /// that does not win, largest first.
    pub fn splits(&self) -> [Vec<usize>; 2] {
        self.parts.map(|sizes| {
            let mut open: Vec<_> = sizes[WIN + 1..].iter().copied().filter(|&it| it > 0).collect();
            open.sort_unstable_by(|a, b| b.cmp(a));
            open
        })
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
    /// The mean cost of the tries that count, in hundredths of a try. `None` if none does.
    pub fn mean_cost(&self, counts: impl Fn(usize) -> bool) -> Option<u16> {
        let counted = self.verdicts.iter().enumerate().filter(|&(row, _)| counts(row));
        Verdict::mean_cost(counted.map(|(_, verdict)| verdict))
    }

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
        self.review_by(code, |_| None)
    }

    /// The same, against [`hint_in_time`](Self::hint_in_time). If the solver runs out of tries, it
    /// plays on to the code.
    pub fn review_in_time(&self, code: Code) -> Job<Result<Review, SolveError>> {
        self.review_by(code, Self::tries_left)
    }

    /// What [`review_in_time`](Self::review_in_time) will say of the last try, while the match goes
    /// on. `None` if there is no try, or the earlier ones conflict.
    pub fn last_verdict(&self) -> Job<Option<Verdict>> {
        let whole = self.clone();
        Job::new(async move {
            let row = whole.clues.len().checked_sub(1)?;
            Some(whole.judge_row(row, Self::tries_left, &mut Meter::default()).await.ok()?.0)
        })
    }

    /// Also gives the solver's own choice there, unless the last try narrows it.
    async fn judge_row(
        &self,
        row: usize,
        tries_left: fn(&Self) -> Option<usize>,
        meter: &mut Meter,
    ) -> Result<(Verdict, Option<Packed>), SolveError> {
        if self.twisted.is_some() {
            return Err(SolveError::Twisted);
        }
        let before = Self { clues: self.clues[..row].to_vec(), ..self.clone() };
        let (tries, is_last) = (tries_left(&before), row + 1 == self.rules.tries());
        let survey = if is_last { before.strict() } else { before }.survey(false, meter).await?;
        let adviser = survey.adviser();
        let (mut verdict, chosen) = judge(InTime { adviser, tries }, self.clues[row], meter).await;
        // With no try to follow, every possible code is as good as another, and nothing else is.
        if is_last && verdict.played.is_possible {
            (verdict.best, verdict.parts[1]) = (verdict.played, verdict.parts[0]);
        } else if is_last {
            let best = InTime { adviser, tries }.hint(meter).await;
            verdict.parts[1] = adviser.part_sizes(Packed::new(best.guess), meter).await;
            (verdict.best, verdict.is_hopeless) = (best, true);
        }
        Ok((verdict, (!is_last).then_some(chosen)))
    }

    fn review_by(
        &self,
        code: Code,
        tries_left: fn(&Self) -> Option<usize>,
    ) -> Job<Result<Review, SolveError>> {
        let whole = self.clone();
        Job::new(async move {
            let (rules, meter) = (whole.rules, &mut Meter::default());
            rules.check_guess(code).map_err(SolveError::Guess)?;
            let after = |clues: &[PackedClue]| Self { clues: clues.to_vec(), ..whole.clone() };
            let (mut verdicts, mut choices) = (Vec::new(), Vec::new());
            for row in 0..whole.clues.len() {
                let (verdict, chosen) = whole.judge_row(row, tries_left, meter).await?;
                verdicts.push(verdict);
                choices.push(chosen);
            }

            let (secret, mut clues) = (Packed::new(code), Vec::<PackedClue>::new());
            while clues.last().is_none_or(|clue| clue.reply != WIN) {
                let known = choices.get(clues.len()).filter(|_| whole.clues.starts_with(&clues));
                let guess = match known {
                    Some(&Some(guess)) => guess,
                    _ => {
                        let tries = tries_left(&after(&clues));
                        let survey = after(&clues).survey(false, meter).await?;
                        InTime { adviser: survey.adviser(), tries }.choose(meter).await
                    }
                };
                clues.push(PackedClue { guess, reply: secret.reply(guess) });
            }
            let solver = clues.iter().map(|clue| clue.guess.unpack(rules.positions())).collect();
            Ok(Review { verdicts, solver, is_exact: is_small(rules) })
        })
    }
}

async fn judge(judge: InTime<'_>, clue: PackedClue, meter: &mut Meter) -> (Verdict, Packed) {
    // Both are worked out in the same way: a stored total beside an estimate would not compare.
    let played = judge.work_out(clue.guess, meter).await;
    let chosen = judge.choose(meter).await;
    let best = match chosen {
        same if same == clue.guess => played,
        other => judge.work_out(other, meter).await,
    };
    let rank = |advice: Advice| (advice.risk, advice.expected_tries);
    let (best, adviser) = (if rank(best) < rank(played) { best } else { played }, judge.adviser);
    let sizes = adviser.part_sizes(clue.guess, meter).await;
    let parts = [sizes, adviser.part_sizes(Packed::new(best.guess), meter).await];
    let left = |reply: usize| if reply == WIN { 0 } else { sizes[reply] };
    let is_mostly = |compares: fn(&usize, &usize) -> bool| {
        let replies = (0..sizes.len()).filter(|&reply| compares(&left(reply), &left(clue.reply)));
        3 * replies.map(|reply| sizes[reply]).sum::<usize>() >= 2 * adviser.set.len()
    };
    let verdict = Verdict {
        played,
        best,
        parts,
        codes_after: sizes[clue.reply],
        is_hopeless: false,
        luck: match (is_mostly(usize::gt), is_mostly(usize::lt)) {
            (true, _) => Luck::Lucky,
            (_, true) => Luck::Unlucky,
            _ => Luck::Usual,
        },
    };
    (verdict, chosen)
}
