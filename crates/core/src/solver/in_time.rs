//! Hints and appraisals that play for the board's limit on tries.

use super::{
    Advice, Job, Position, SolveError,
    advice::{Adviser, PLAYED_OUT_GUESSES, allowance, play_out_limit},
    board::is_small,
    book::MOST_GUESSES,
    deadline::{Deadline, LOSS},
    job::Meter,
    memo::Outcome,
    packed::{Packed, WIN},
    search::NO_LIMIT,
    weights::{Estimator, GUESS},
};

/// On a large board, the limit is ignored while the tries could win this many times the codes left.
const AMPLE: u64 = 100;

impl Position {
    /// The guess with the best chance of winning within the tries that are left, and of those the
    /// one that needs the fewest. It is exact on Easy and Medium, and an estimate on larger boards.
    /// While the limit does not bind, and once the tries are used up, it is the [hint](Self::hint).
    ///
    /// ```
    /// use code_breaker_core::{Position, Rules};
    ///
    /// let advice = Position::new(Rules::new(4, 6, true, 5)?, &[])?.hint_in_time().finish()?;
    /// assert_eq!((advice.risk, advice.expected_tries), (0.0, 5626.0 / 1296.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint_in_time(&self) -> Job<Result<Advice, SolveError>> {
        let position = self.clone();
        Job::reporting(|mut meter| async move {
            let (tries, meter) = (position.tries_left(), &mut meter);
            if let Some(advice) = position.twisted_advice(None, meter).await {
                return Ok(advice);
            }
            let survey = position.survey(false, meter).await?;
            Ok(InTime { adviser: survey.adviser(), tries }.hint(meter).await)
        })
    }

    /// `None` once they are used up.
    pub(super) fn tries_left(&self) -> Option<usize> {
        self.rules.tries().checked_sub(self.clues.len()).filter(|&left| left > 0)
    }
}

/// An adviser who counts the tries. Without a number of them, it changes nothing.
#[derive(Clone, Copy)]
pub(super) struct InTime<'a> {
    pub adviser: Adviser<'a>,
    pub tries: Option<usize>,
}

impl InTime<'_> {
    pub async fn hint(self, meter: &mut Meter) -> Advice {
        let Some(tries) = self.may_bind() else { return self.adviser.hint(meter).await };
        if is_small(self.adviser.board.rules) {
            let mut search = Deadline::new(self.adviser.board, meter);
            let (guess, price) = search.best(self.adviser.node(), tries).await;
            return self.priced(guess, price, meter).await;
        }
        let (guess, lost) = self.choose_by_estimate(tries, meter).await;
        at_risk(self.adviser.appraise(guess, meter).await, lost, tries)
    }

    pub async fn choose(self, meter: &mut Meter) -> Packed {
        match self.may_bind() {
            None => self.adviser.choose(meter).await,
            Some(tries) if is_small(self.adviser.board.rules) => {
                Deadline::new(self.adviser.board, meter).best(self.adviser.node(), tries).await.0
            }
            Some(tries) => self.choose_by_estimate(tries, meter).await.0,
        }
    }

    pub async fn work_out(self, guess: Packed, meter: &mut Meter) -> Advice {
        match self.may_bind() {
            None if self.is_settled() => self.adviser.appraise(guess, meter).await,
            None => self.adviser.work_out(guess, meter).await,
            Some(tries) if is_small(self.adviser.board.rules) => {
                let price = self.price(guess, tries, meter).await;
                self.priced(guess, price, meter).await
            }
            Some(tries) => {
                let lost = self.lost_after(guess, tries, meter).await;
                at_risk(self.adviser.work_out(guess, meter).await, lost, tries)
            }
        }
    }

    /// The tries, unless they are plainly enough.
    fn may_bind(self) -> Option<usize> {
        let Adviser { board, set, .. } = self.adviser;
        // A strict guesser may have to try one code after another.
        let is_searched = is_small(board.rules) || board.is_strict() && self.is_played_out();
        let is_ample = |tries| {
            !is_searched && AMPLE * set.len() as u64 <= Estimator::new(board.rules).capacity(tries)
        };
        self.tries.filter(|&tries| tries <= set.len() && !is_ample(tries) && !self.is_settled())
    }

    /// Whether the optimum is stored, and ends in time.
    fn is_settled(self) -> bool {
        is_small(self.adviser.board.rules)
            && self.tries.is_none_or(|tries| tries >= MOST_GUESSES)
            && self.adviser.stored().is_some()
    }

    fn is_played_out(self) -> bool {
        self.adviser.set.len() <= play_out_limit(self.adviser.board.rules)
    }

    /// The usual guess, unless another seems to lose fewer codes. Also gives how many it loses.
    async fn choose_by_estimate(self, tries: usize, meter: &mut Meter) -> (Packed, u32) {
        let Adviser { board, set, .. } = self.adviser;
        let usual = self.adviser.choose(meter).await;
        let lost = self.lost_after(usual, tries, meter).await;
        if lost == 0 {
            return (usual, 0);
        }
        let rival = if tries == 1 {
            set[set.len() / 2]
        } else if self.is_played_out() {
            self.play_out(tries, meter).await
        } else {
            let estimator = Estimator::new(board.rules);
            let weight = |part: usize, sample: usize| {
                estimator.lost((part as u64 * set.len() as u64 / sample as u64) as usize, tries - 1)
            };
            self.adviser.choose_by_sample(weight, meter).await
        };
        match self.lost_after(rival, tries, meter).await {
            fewer if fewer < lost => (rival, fewer),
            _ => (usual, lost),
        }
    }

    /// The best of the guesses that there is time to play out.
    async fn play_out(self, tries: usize, meter: &mut Meter) -> Packed {
        let (node, stop_at) =
            (self.adviser.node(), meter.spent() + allowance(self.adviser.board.rules));
        let mut search = Deadline::new(self.adviser.board, meter);
        let mut contenders = vec![search.most_parts(node).await.0];
        if tries > 2 {
            contenders.extend(search.free.promising(node, PLAYED_OUT_GUESSES).await);
        }
        let mut best = Outcome { total: NO_LIMIT, guess: None };
        for &guess in &contenders {
            search.improve(&mut best, node, guess, tries).await;
            if search.free.meter.spent() > stop_at {
                break;
            }
        }
        best.guess.unwrap_or(contenders[0])
    }

    async fn lost_after(self, guess: Packed, tries: usize, meter: &mut Meter) -> u32 {
        if self.is_played_out() {
            return self.price(guess, tries, meter).await / LOSS;
        }
        let estimator = Estimator::new(self.adviser.board.rules);
        let sizes = self.adviser.part_sizes(guess, meter).await;
        let lost = sizes[WIN + 1..].iter().map(|&size| estimator.lost(size, tries - 1));
        (lost.sum::<u64>() / GUESS) as u32
    }

    async fn price(self, guess: Packed, tries: usize, meter: &mut Meter) -> u32 {
        let mut search = Deadline::new(self.adviser.board, meter);
        search.price_after(self.adviser.node(), guess, tries, NO_LIMIT).await
    }

    async fn priced(self, guess: Packed, price: u32, meter: &mut Meter) -> Advice {
        let advice = self.adviser.advice(guess, u64::from(price % LOSS) * GUESS, true, meter).await;
        Advice { risk: f64::from(price / LOSS) / advice.codes as f64, ..advice }
    }
}

fn at_risk(advice: Advice, lost: u32, tries: usize) -> Advice {
    Advice {
        risk: f64::from(lost) / advice.codes as f64,
        expected_tries: advice.expected_tries.min(tries as f64),
        is_exact: advice.is_exact && lost == 0,
        ..advice
    }
}
