//! Chooses what to tell. It learns the easiest lemmas first, as stepping stones, and weighs every
//! way to some news that it passes.

use super::{
    MAJOR, effort,
    hint::Question,
    lemma::{self, Lemma, Method},
    prover::Prover,
};
use crate::coach::{
    Explanation, Technique,
    claims::{Claims, FIRST_COPIES, PLACES, next_copies},
    counts_solve,
    measure::{Measure, Table},
    naming,
    suppose::LOOK,
};
use crate::solver::Meter;

/// The [`Meter`] units after which it settles for any progress.
const ENOUGH_WORK: u64 = 4_000_000;
/// The units after which it gives up, unless it has promised an end.
const MOST_WORK: u64 = 16_000_000;
/// One possible code is explained to the end on boards with up to so many codes, as Hard has.
const PROMISED_CODES: usize = 32_768;
/// The effort of the hardest step that is told without that promise.
const HARDEST: u32 = 450;
/// The same with more than four slots, where the board alone is more to keep in mind.
const HARDEST_ON_WIDE_BOARD: u32 = 220;
/// The effort of the hardest proof that is told if it only rules out a place, and leads nowhere.
const HARDEST_MINOR: u32 = 64;

/// The kinds of proof.
#[derive(Clone, Copy)]
enum Depth {
    ShortChain,
    ChainOrCases,
    CasesInSupposition,
    NestedCases,
}

/// Each with the effort that it seldom stays under, below which it is not looked for.
const DEPTHS: [(Depth, u32); 4] = [
    (Depth::ShortChain, 32),
    (Depth::ChainOrCases, 90),
    (Depth::CasesInSupposition, 240),
    (Depth::NestedCases, HARDEST),
];

struct Plan {
    /// In the order to tell them. With several proofs on the way, only as far as the first.
    lemmas: Vec<Lemma>,
    is_minor: bool,
    effort: u32,
    worth: u32,
}

impl Plan {
    /// The lowest is the best. Effort is squared, since a hint that is not understood is no help.
    fn rank(&self) -> u64 {
        u64::from(self.effort).pow(2) * 16 / u64::from(self.worth.max(1))
    }
}

/// A lemma that could be learnt next.
struct Stone {
    lemma: Lemma,
    effort: u32,
    /// The stones under it, in order.
    needs: Vec<usize>,
    /// With those.
    total: u32,
    /// Whether it ends a plan, so that nothing is built on it.
    is_goal: bool,
}

pub(super) struct Planner<'a> {
    table: &'a Table,
    proven: Claims,
    told: Claims,
    news: Claims,
    /// The news that is worth a search.
    goals: Claims,
    must_finish: bool,
    /// Whether it keeps to counts and to suppositions without cases.
    is_brief: bool,
    /// The last technique whose counts it uses.
    last: Technique,
    hardest: u32,
    /// What the meter had spent before the search.
    start: u64,
    measures: Vec<Measure>,
    stones: Vec<Stone>,
    /// With the stones.
    known: Claims,
    best: Option<Plan>,
    /// The best proof that only rules out places.
    fallback: Option<Plan>,
}

impl<'a> Planner<'a> {
    pub fn new(Question { table, proven, told, news, goals, .. }: Question<'a>) -> Self {
        let must_finish = table.is_solved(proven) && table.rules.code_count() <= PROMISED_CODES;
        let hardest = match table.rules.positions() {
            _ if must_finish => u32::MAX,
            ..=4 => HARDEST,
            _ => HARDEST_ON_WIDE_BOARD,
        };
        Self {
            table,
            proven,
            told,
            news,
            goals,
            must_finish,
            is_brief: false,
            last: Technique::EitherWay,
            hardest,
            start: 0,
            measures: [table.simple_measures(), table.pair_measures()].concat(),
            stones: Vec::new(),
            known: table.knowing(told),
            best: None,
            fallback: None,
        }
    }

    pub fn briefly(mut self) -> Self {
        self.measures.retain(|&it| effort::is_plain_to_see(self.table, it));
        self.measures.extend(self.table.short_cuts());
        Self { is_brief: true, must_finish: false, hardest: self.hardest.min(HARDEST), ..self }
    }

    /// Keeps to the earliest techniques that lead to the code, if counts do.
    pub async fn simply(self, meter: &mut Meter) -> Self {
        for last in Technique::ALL.into_iter().filter(|&it| it < Technique::Suppose) {
            if self.must_finish && counts_solve(self.table, |it| it.is_known_by(last), meter).await
            {
                return Self { last, ..self };
            }
        }
        self
    }

    /// The first steps of the best plan.
    pub async fn explain(mut self, meter: &mut Meter) -> Option<Explanation> {
        let Plan { lemmas, is_minor, .. } = self.plan(meter).await?;
        let steps = lemma::write_up(self.table, self.told, &lemmas, meter).await;
        (!steps.is_empty()).then(|| Explanation::of(steps, is_minor))
    }

    async fn plan(&mut self, meter: &mut Meter) -> Option<Plan> {
        self.start = meter.spent();
        let has_goal = !self.goals.is_empty();
        // A puzzle's grade promises that it needs no supposing.
        let mut is_plain = self.must_finish && counts_solve(self.table, |_| true, meter).await;
        // Cases inside a supposition lose a reader, so a wide board keeps them for the end.
        let is_deep = self.must_finish || self.table.rules.positions() <= 4 && !self.is_brief;
        let deepest = if is_deep { DEPTHS.len() } else { 2 };
        let depths = &DEPTHS[..if has_goal { deepest } else { 1 }];
        loop {
            let mut next = self.counts(meter).await;
            let mut prover = Prover::new(self.table, self.known);
            is_plain &= self.best.is_some() || self.easiest(&next).is_some();
            for &(depth, least) in depths.iter().filter(|_| !is_plain) {
                let has_any = self.best.is_some() || next.iter().any(|it| !it.is_goal);
                if self.easiest(&next).unwrap_or(self.bound()).min(self.hardest) <= least
                    || has_any && self.is_tired(meter)
                {
                    break;
                }
                next.extend(self.proofs(&mut prover, depth, self.worth_proving(), meter).await);
            }
            let Some(easiest) = self.easiest(&next) else { break };
            self.learn(next, easiest + easiest / 4);
            if self.is_tired(meter) {
                break;
            }
        }
        // A stone is progress, so a search that was cut short starts further on next time.
        let is_cut_short = has_goal && self.is_tired(meter);
        let first = self.stones.first().filter(|_| is_cut_short).map(|stone| self.plan_to(stone));
        let fallback = self.fallback.take().filter(|it| is_cut_short || it.effort <= HARDEST_MINOR);
        if self.best.is_some() || is_cut_short {
            self.go_direct(meter).await;
        }
        self.best.take().or(fallback).or(first)
    }

    /// One longer proof of the news itself may be less tiring than a string of short ones.
    async fn go_direct(&mut self, meter: &mut Meter) {
        let Some(first) = self.stones.iter().position(|stone| stone.lemma.is_proof()) else {
            return;
        };
        self.stones.truncate(first);
        self.known =
            self.table.knowing(self.stones.iter().fold(self.told, |all, it| all | it.lemma.tells));
        let mut prover = Prover::new(self.table, self.known);
        for (depth, least) in DEPTHS[1..if self.is_brief { 2 } else { 3 }].iter().copied() {
            let is_tiring =
                |best: &Plan| best.effort > 2 * least && best.lemmas.iter().any(Lemma::is_proof);
            if self.best.as_ref().is_none_or(is_tiring) {
                self.proofs(&mut prover, depth, self.goals - self.known, meter).await;
            }
        }
    }

    fn is_tired(&self, meter: &Meter) -> bool {
        meter.spent() - self.start > ENOUGH_WORK
    }

    /// The effort at which even a placed piece would be no better than the best plan so far.
    fn bound(&self) -> u32 {
        self.best.as_ref().map_or(u32::MAX, |best| {
            let hope = effort::worth(self.news).min(effort::PLACING).max(best.worth).max(1);
            u32::try_from((best.rank() * u64::from(hope) / 16).isqrt()).unwrap_or(u32::MAX)
        })
    }

    fn is_worth_learning(&self, stone: &Stone) -> bool {
        !stone.is_goal && stone.total < self.bound()
    }

    fn easiest(&self, next: &[Stone]) -> Option<u32> {
        next.iter().filter(|it| self.is_worth_learning(it)).map(|it| it.effort).min()
    }

    fn learn(&mut self, mut next: Vec<Stone>, most_effort: u32) {
        next.retain(|stone| self.is_worth_learning(stone) && stone.effort <= most_effort);
        next.sort_by_key(|stone| stone.total);
        for mut stone in next {
            stone.lemma.tells = stone.lemma.tells - self.known;
            if !stone.lemma.tells.is_empty() {
                self.known = (self.known | stone.lemma.tells).completed();
                self.stones.push(stone);
            }
        }
    }

    async fn counts(&mut self, meter: &mut Meter) -> Vec<Stone> {
        let mut found = Vec::new();
        for index in 0..self.measures.len() {
            let measure = self.measures[index];
            for &side in measure.sides() {
                let [plain, limits] = lemma::yield_of(self.table, measure, side, self.known);
                let limits = limits & self.worth_proving();
                let reason = || naming::count(self.table, measure, side, self.known);
                if self.last < Technique::Suppose
                    && reason().is_none_or(|it| !it.is_known_by(self.last))
                {
                    continue;
                }
                for tells in limits.each().chain((!plain.is_empty()).then_some(plain)) {
                    found.extend(self.weigh(Method::Count(measure, side), tells, meter).await);
                }
            }
            meter.spend(3 * LOOK).await;
        }
        found
    }

    /// All that is certain and unknown, but for limits that are far from what is known.
    fn worth_proving(&self) -> Claims {
        let limits = next_copies(FIRST_COPIES | self.proven.yes);
        (self.proven - self.known) & (MAJOR | Claims::no(PLACES | limits | next_copies(limits)))
    }

    async fn proofs(
        &mut self,
        prover: &mut Prover<'_>,
        depth: Depth,
        aims: Claims,
        meter: &mut Meter,
    ) -> Vec<Stone> {
        let (start, mut found) = (meter.spent(), Vec::new());
        for claim in (aims & MAJOR).each().chain((aims - MAJOR).each()) {
            let has_any = !found.is_empty() || self.best.is_some();
            let has_enough = has_any && meter.spent() - start > ENOUGH_WORK;
            if has_enough || !self.must_finish && meter.spent() - self.start > MOST_WORK {
                break;
            }
            let proofs = match depth {
                Depth::ShortChain => [prover.by_chain(claim, 1, meter).await, None],
                Depth::ChainOrCases if self.is_brief => {
                    [prover.by_chain(claim, effort::BRIEF_LINKS, meter).await, None]
                }
                Depth::ChainOrCases if MAJOR.contains(claim) => [
                    prover.by_chain(claim, effort::EASY_LINKS, meter).await,
                    prover.either_way(claim, meter).await,
                ],
                Depth::ChainOrCases => {
                    [prover.by_chain(claim, effort::EASY_LINKS, meter).await, None]
                }
                Depth::CasesInSupposition => [prover.by_exhaustion(claim, 1, meter).await, None],
                Depth::NestedCases => [prover.by_exhaustion(claim, usize::MAX, meter).await, None],
            };
            for proof in proofs.into_iter().flatten() {
                found.extend(self.weigh(Method::Proof(proof), claim, meter).await);
            }
        }
        found
    }

    /// Makes a stone, and keeps the plan that ends in it if that is the best so far.
    async fn weigh(&mut self, method: Method, tells: Claims, meter: &mut Meter) -> Option<Stone> {
        let planned = Vec::from_iter(self.stones.iter().map(|stone| stone.lemma.tells));
        let lemma = Lemma::new(self.table, method, tells, self.told, &planned, meter).await;
        let effort = lemma.effort(self.table);
        if effort > self.hardest {
            return None;
        }
        let sources = (0..planned.len()).filter(|&it| !(planned[it] & lemma.given).is_empty());
        let mut needs = Vec::from_iter(
            sources.flat_map(|source| self.stones[source].needs.iter().copied().chain([source])),
        );
        needs.sort_unstable();
        needs.dedup();
        let total =
            needs.iter().fold(effort, |sum, &it| sum.saturating_add(self.stones[it].effort));
        let is_goal = !((self.known | tells).completed() & self.goals).is_empty();
        let stone = Stone { lemma, effort, needs, total, is_goal };

        let plan = self.plan_to(&stone);
        let kept = match plan.is_minor && plan.lemmas.iter().any(Lemma::is_proof) {
            true => &mut self.fallback,
            false => &mut self.best,
        };
        if (is_goal || plan.worth > 0) && kept.as_ref().is_none_or(|kept| plan.rank() < kept.rank())
        {
            *kept = Some(plan);
        }
        meter.spend(8 * LOOK * (1 + stone.needs.len())).await;
        Some(stone)
    }

    fn plan_to(&self, stone: &Stone) -> Plan {
        let told = self.way_to(stone).fold(self.told, |told, stone| told | stone.lemma.tells);
        let news = self.table.knowing(told) & self.news;
        let mut proofs = self.way_to(stone).filter(|stone| stone.lemma.is_proof());
        let last = proofs.next().filter(|_| proofs.next().is_some()).unwrap_or(stone);
        Plan {
            lemmas: self.way_to(last).map(|stone| stone.lemma.clone()).collect(),
            is_minor: (news & self.goals).is_empty(),
            effort: stone.total,
            worth: effort::worth(news),
        }
    }

    fn way_to<'b>(&'b self, stone: &'b Stone) -> impl Iterator<Item = &'b Stone> {
        stone.needs.iter().map(|&index| &self.stones[index]).chain([stone])
    }
}
