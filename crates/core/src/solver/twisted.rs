//! The codes that fit twisted clues, and the guess to play when the next answer is twisted too.

use super::{
    Advice, candidates,
    job::Meter,
    packed::{MAX_REPLIES, Packed, PackedClue, WIN, answer_of, reply_count},
};
use crate::{Lies, Rules, ShownClue, ShownClues, Twist, twist::lie};

/// The guesses that a row may have been, and a bit for each reply that it may have got.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Row {
    guesses: Vec<Packed>,
    replies: u32,
}

impl Row {
    fn new(clue: ShownClue, rules: Rules) -> Self {
        let slots = rules.positions();
        let fits = |&reply: &usize| clue.answer().allows(answer_of(reply, slots));
        let replies = (0..reply_count(slots)).filter(fits).fold(0, |all, it| all | 1 << it);
        Self { guesses: clue.guesses(rules).map(Packed::new).collect(), replies }
    }

    #[inline]
    fn allows(&self, code: Packed) -> bool {
        self.guesses.iter().any(|&guess| self.replies >> code.reply(guess) & 1 == 1)
    }
}

/// [`ShownClues`], prepared for testing every code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sieve {
    pub shown: ShownClues,
    /// The twist of the answers that are still to come.
    pub coming: Option<Twist>,
    /// The rows in doubt that the coach has shown to be true.
    pub trusted: Vec<usize>,
    /// The rows that are plain and true, which are the quickest to test.
    plain: Vec<PackedClue>,
    sure: Vec<Row>,
    doubted: Vec<Row>,
}

impl Sieve {
    pub fn new(rules: Rules, shown: ShownClues, coming: Option<Twist>) -> Self {
        let (mut plain, mut sure, mut doubted) = (Vec::new(), Vec::new(), Vec::new());
        for (index, &clue) in shown.rows.iter().enumerate() {
            match clue.plain().and_then(|it| PackedClue::new(it, rules.positions())) {
                _ if shown.may_lie(index) => doubted.push(Row::new(clue, rules)),
                Some(packed) => plain.push(packed),
                None => sure.push(Row::new(clue, rules)),
            }
        }
        Self { shown, coming, trusted: Vec::new(), plain, sure, doubted }
    }

    /// Visits the codes with at most one lie, lowest first, and tells whether each has one.
    async fn each_hopeful(
        &self,
        rules: Rules,
        meter: &mut Meter,
        visit_cost: usize,
        mut visit: impl FnMut(Packed, bool),
    ) {
        let denies_no_win = self.shown.lies == Lies::OneOfFirstThree;
        let sift = |code: Packed| {
            if self.sure.iter().all(|row| row.allows(code)) {
                let mut lies = self.doubted.iter().filter(|row| !row.allows(code));
                let lie = lies.next();
                let is_told = |lie: &Row| !denies_no_win || lie.guesses != [code];
                if lie.is_none_or(|lie| is_told(lie) && lies.next().is_none()) {
                    visit(code, lie.is_some());
                }
            }
        };
        // Most codes fail on the first few rows.
        let tests = self.sure.iter().chain(&self.doubted).take(3).map(|it| it.guesses.len());
        let cost = visit_cost + tests.sum::<usize>();
        candidates::each_fitting(rules, &self.plain, meter, cost, sift).await;
    }

    pub async fn each_fitting(
        &self,
        rules: Rules,
        meter: &mut Meter,
        visit_cost: usize,
        mut visit: impl FnMut(Packed),
    ) {
        let needs_a_lie = self.shown.has_lied();
        let keep = |code, has_lie: bool| {
            if has_lie || !needs_a_lie {
                visit(code);
            }
        };
        self.each_hopeful(rules, meter, visit_cost, keep).await;
    }

    /// Of clues with a lie that no code fits: rows that one lie cannot reconcile, of which none is
    /// spare. If the fault is that no row can be false, that is all of them.
    pub async fn conflict(&self, rules: Rules, meter: &mut Meter) -> Vec<usize> {
        let rows = Vec::from_iter(self.shown.rows.iter().map(|&clue| Row::new(clue, rules)));
        let mut kept = Vec::from_iter(0..rows.len());
        for index in (0..rows.len()).rev() {
            let row = kept.remove(index);
            let part = |is_doubted: bool| {
                let own = kept.iter().filter(|&&it| self.shown.may_lie(it) == is_doubted);
                own.map(|&it| rows[it].clone()).collect()
            };
            let fewer =
                Self { plain: Vec::new(), sure: part(false), doubted: part(true), ..self.clone() };
            let mut fits = false;
            fewer.each_hopeful(rules, meter, 0, |_, _| fits = true).await;
            if fits {
                kept.insert(index, row);
            }
        }
        kept
    }

    /// Whether the next answer may be rusted or false, which no search allows for.
    pub fn twists_the_next(&self) -> bool {
        match self.coming {
            Some(Twist::Liar) => self.shown.rows.len() < lie::ROWS,
            coming => coming.is_some(),
        }
    }

    /// Of these guesses, the one that leaves the fewest codes on average, and of those one that can
    /// win. `None` if there is no guess, or no code fits.
    pub async fn advise(
        &self,
        rules: Rules,
        guesses: impl Iterator<Item = Packed>,
        meter: &mut Meter,
    ) -> Option<Advice> {
        let mut codes = Vec::new();
        self.each_hopeful(rules, meter, 1, |code, has_lie| codes.push((code, has_lie))).await;
        let mut best = None;
        for guess in guesses.filter(|_| !codes.is_empty()) {
            let (is_possible, left) = self.left_after(rules, &codes, guess);
            let spread: usize = left.iter().map(|size| size * size).sum();
            // A lie leaves more, so the sizes add up to more than there are codes.
            let weight = left.iter().sum::<usize>() + usize::from(is_possible);
            let mean = spread as f64 / weight.max(1) as f64;
            let rank = (mean, !is_possible);
            if best.as_ref().is_none_or(|(other, _)| rank < *other) {
                let shrinking = (codes.len() as f64 / mean.max(0.5)).max(1.5);
                let advice = Advice {
                    guess: guess.unpack(rules.positions()),
                    is_possible,
                    expected_tries: 1.0 + (codes.len() as f64).log(shrinking),
                    is_exact: false,
                    codes: codes.len(),
                    most_left: left.into_iter().max().unwrap_or(0),
                    risk: 0.0,
                };
                best = Some((rank, advice));
            }
            meter.spend(codes.len() + 4 * MAX_REPLIES).await;
        }
        best.map(|(_, advice)| advice)
    }

    /// Whether the guess can win, and the codes that are left after each other answer that can show.
    fn left_after(
        &self,
        rules: Rules,
        codes: &[(Packed, bool)],
        guess: Packed,
    ) -> (bool, [usize; MAX_REPLIES]) {
        let slots = rules.positions();
        let (mut honest, mut lied) = ([0; MAX_REPLIES], [0; MAX_REPLIES]);
        for &(code, has_lie) in codes {
            (if has_lie { &mut lied } else { &mut honest })[code.reply(guess)] += 1;
        }
        let may_lie: usize = honest[WIN + 1..].iter().sum();
        let must_lie = self.shown.rows.len() + 1 == lie::ROWS;
        let mut left = [0; MAX_REPLIES];
        for reply in WIN + 1..reply_count(slots) {
            match self.coming {
                Some(Twist::Liar) if must_lie => {
                    left[reply] = lied[reply] + may_lie - honest[reply]
                }
                Some(Twist::Liar) => left[reply] = lied[reply] + may_lie,
                _ => left[usize::from(answer_of(reply, slots).exact)] += honest[reply],
            }
        }
        (honest[WIN] + lied[WIN] > 0, left)
    }
}
