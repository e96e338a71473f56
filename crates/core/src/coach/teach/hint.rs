//! The next steps of a hint: short ones, with the short cuts that people use.

use super::{
    MAJOR, effort,
    lemma::{Lemma, MAX_STEPS, Method},
    planner::Planner,
    prover::Prover,
    route,
    short_cut::{self, Move},
};
use crate::coach::{
    Explanation, Fact, Reason, Step, Technique,
    claims::{self, COPIES, Claims, FIRST_COPIES},
    measure::{Measure, Table},
};
use crate::solver::Meter;

/// The [`Meter`] units that it may take once the planner has found nothing.
const LISTING_WORK: u64 = 1_500_000;

/// What a hint is to be about.
#[derive(Clone, Copy)]
pub(super) struct Question<'a> {
    pub table: &'a Table,
    pub proven: Claims,
    pub told: Claims,
    pub news: Claims,
    /// The news that is worth a search.
    pub goals: Claims,
    /// Whether it keeps off listings that ask for trust, however short they are.
    pub is_thorough: bool,
}

impl<'a> Question<'a> {
    /// From nothing. `proven` is all that holds for the only code.
    pub fn towards_the_code(table: &'a Table, proven: Claims) -> Self {
        let (told, goals) = (Claims::default(), proven & MAJOR);
        Self { table, proven, told, news: proven, goals, is_thorough: false }
    }

    pub async fn answer(self, meter: &mut Meter) -> Option<Explanation> {
        let (steps, is_minor) = match self.along_the_route(meter).await {
            Some(steps) => (steps, false),
            None => self.nearest(meter).await?,
        };
        if self.is_thorough
            && steps.iter().any(Step::asks_for_trust)
            && let Some(step) = self.smallest_step(meter).await
        {
            return Some(Explanation::of(self.rounded_off(vec![step]), true));
        }
        Some(Explanation::of(self.rounded_off(steps), is_minor))
    }

    /// Where one code is left, the first steps of the shortest way to it, if they have news.
    async fn along_the_route(self, meter: &mut Meter) -> Option<Vec<Step>> {
        let Self { table, proven, mut told, news, .. } = self;
        if !table.is_solved(proven) {
            return None;
        }
        let mut steps = Vec::new();
        let route =
            route::shortest(table, proven, table.knowing(told), self.is_thorough, meter).await?;
        for step in route.into_iter().take(MAX_STEPS) {
            let tells = step.tells;
            steps.push(Self { told, ..self }.step(step, meter).await?);
            told |= tells | table.last_left(told | tells);
        }
        (!(table.knowing(told) & news).is_empty()).then_some(steps)
    }

    /// The steps to the nearest news, and whether it is minor.
    async fn nearest(self, meter: &mut Meter) -> Option<(Vec<Step>, bool)> {
        let Self { table, proven, told, goals, .. } = self;
        let known = table.knowing(told);
        let mut planned = Planner::new(self).briefly().explain(meter).await;
        let supposes = |it: &Step| it.reason.technique() == Technique::Suppose;
        // A supposition that only rules out a place is not worth telling.
        planned
            .take_if(|it| it.is_minor && it.steps.iter().any(supposes) && !table.is_solved(proven));
        let is_plain = |it: &Explanation| !it.is_minor && !it.steps.iter().any(supposes);
        let mut listings = Vec::new();
        if !planned.as_ref().is_some_and(is_plain) {
            listings = short_cut::plain_listings(table, known, meter).await;
            listings.retain(|it| !((known | it.tells).completed() & goals).is_empty());
            listings.sort_by_key(|it| it.cost);
        }
        let is_light =
            |it: &&Move| matches!(&it.method, Method::Listing(it) if effort::is_light(table, it));
        let mut listed = listings.iter().find(is_light).cloned();
        if let (None, Some(planned)) = (&listed, planned) {
            return Some((planned.steps, planned.is_minor));
        }
        let until = meter.spent() + LISTING_WORK;
        if listed.is_none() && !table.is_solved(proven) {
            listed = self.every_code_left(meter).await;
        }
        if listed.is_none() {
            listed = self.longest_chain(until, meter).await.or(listings.into_iter().next());
        }
        if listed.is_none() {
            listed = short_cut::of_one_row(table, known, goals, until, meter).await;
        }
        if listed.is_none() && table.is_solved(proven) {
            listed = self.last_resort(meter).await;
        }
        Some((vec![self.step(listed?, meter).await?], false))
    }

    /// Any count or brief supposition that tells something, however little.
    async fn smallest_step(self, meter: &mut Meter) -> Option<Step> {
        let (table, known) = (self.table, self.table.knowing(self.told));
        let measures = [table.simple_measures(), table.pair_measures()].concat();
        let mut moves = route::counts(table, &measures, known, meter).await;
        let mut prover = Prover::new(table, known);
        for tells in (self.proven - known).each() {
            if let Some(proof) = prover.by_chain(tells, effort::BRIEF_LINKS, meter).await {
                let cost = 3 * effort::LINE + proof.length(table);
                moves.push(Move { cost, method: Method::Proof(proof), tells });
            }
        }
        self.step(moves.into_iter().min_by_key(|it| it.cost)?, meter).await
    }

    /// The few codes that fit all the rows. They are taken on trust, but are read at a glance.
    async fn every_code_left(self, meter: &mut Meter) -> Option<Move> {
        let (table, known) = (self.table, self.table.knowing(self.told));
        let rows = Vec::from_iter(table.heard_rows());
        let found = short_cut::listing(table, &rows, known, Claims::default(), meter).await;
        found.filter(|it| !((known | it.tells).completed() & self.goals).is_empty())
    }

    /// It is hard to follow, but unlike a listing it asks for no trust.
    async fn longest_chain(self, until: u64, meter: &mut Meter) -> Option<Move> {
        let (mut prover, mut found) =
            (Prover::new(self.table, self.table.knowing(self.told)), Vec::new());
        for tells in self.goals.each() {
            if meter.spent() < until
                && let Some(proof) = prover.by_chain(tells, effort::EASY_LINKS, meter).await
            {
                found.push(Move {
                    cost: proof.length(self.table),
                    method: Method::Proof(proof),
                    tells,
                });
            }
        }
        found.into_iter().filter(|it| it.cost <= effort::LONGEST_CHAIN).min_by_key(|it| it.cost)
    }

    /// With one code left, enough rows always leave few.
    async fn last_resort(self, meter: &mut Meter) -> Option<Move> {
        let (table, known) = (self.table, self.table.knowing(self.told));
        let (mut rows, nothing) = (Vec::from_iter(table.heard_rows()), Claims::default());
        let mut best = short_cut::listing(table, &rows, known, nothing, meter).await?;
        for index in (0..rows.len()).rev() {
            let row = rows.remove(index);
            match short_cut::listing(table, &rows, known, nothing, meter).await {
                Some(found) if found.tells == best.tells => best = found,
                _ => rows.insert(index, row),
            }
        }
        Some(best)
    }

    async fn step(self, Move { method, tells, .. }: Move, meter: &mut Meter) -> Option<Step> {
        let (table, known) = (self.table, self.table.knowing(self.told));
        // What the notes do not show has to be said, so a listing does without it if it can.
        let (tells, unshown) = match method {
            Method::Count(it, side) => (tells & table.forced(it, side, known), None),
            Method::Proof(_) => (tells, None),
            Method::Listing(_) => {
                (tells, Some(self.told & Claims { yes: COPIES, no: COPIES & !FIRST_COPIES }))
            }
        };
        Lemma::new(table, method, tells, self.told, unshown.as_slice(), meter).await.step(table)
    }

    /// Gives each step the rows that say the same, and the slots that it leaves one piece for.
    pub fn rounded_off(self, steps: Vec<Step>) -> Vec<Step> {
        let (table, mut told, mut rounded) = (self.table, self.told, Vec::new());
        for mut step in steps {
            let known = table.knowing(told);
            let mut tells = Claims::of_facts(&step.facts) - known;
            let measure = match (&step.reason, &step.rows[..]) {
                _ if tells.is_empty() => continue,
                (Reason::NothingScored, &[row]) => Some(Measure::Score(row)),
                (Reason::NoGreen, &[row]) => Some(Measure::Greens(row)),
                _ => None,
            };
            if let Some(measure) = measure {
                (step.rows, tells) = route::alike(table, measure, known);
            }
            let left = table.last_left(told | tells);
            table.settling(told | tells, |filled| {
                let slots = (0..table.rules.positions()).map(|it| Claims::yes(claims::of_slot(it)));
                step.last_left.extend(slots.flat_map(|slot| (filled & slot).facts()));
            });
            let is_needed = |it: &Fact| {
                matches!(it, Fact::AtMost { .. })
                    && !table.last_left((told - Claims::of_facts([it])) | tells).contains(left)
            };
            step.limits = told.facts().filter(|it| !left.is_empty() && is_needed(it)).collect();
            step.facts = tells.facts().chain(left.facts()).collect();
            told |= tells | left;
            rounded.push(step);
        }
        rounded
    }
}
