//! The next step where a clue may be a lie. Rows in doubt are narrowed down, and those that are known
//! to be true are reasoned from as ever.

use super::{
    MAJOR, effort,
    hint::Question,
    lemma::fewest_premises,
    refute::{Chain, chain},
    short_cut,
};
use crate::coach::{
    Explanation, Listing, Quarrel, Reason, Step, Technique,
    claims::{Claims, PLACES},
    listing::MOST_CODES,
    measure::{Measure, Table},
};
use crate::{Code, Lies, Position, Rules, ShownClues, solver::Meter};

/// The most rows that are taken to be true together, to see them clash.
const MOST_SUSPECTS: usize = 3;

/// What is known about the lie.
pub(super) struct Doubt {
    rules: Rules,
    shown: ShownClues,
    /// The rows that no step has shown to be true, in order.
    suspects: Vec<usize>,
    /// Those that are false for some code that fits. They guide the search, and are no reason.
    culprits: Vec<usize>,
    /// The first codes that fit: one more than are ever listed.
    codes: Vec<Code>,
    /// For its tables.
    pub is_patient: bool,
}

impl Doubt {
    /// A row that is trusted, but may be false, stays a suspect.
    pub async fn new(position: &Position, meter: &mut Meter) -> Self {
        let (rules, shown) = (position.rules(), position.shown());
        let (mut culprits, mut codes) = (Vec::new(), Vec::new());
        let mut cleared = Vec::from_iter((0..shown.rows.len()).filter(|&row| shown.may_lie(row)));
        if !cleared.is_empty() {
            let visit = |code| {
                culprits
                    .extend(cleared.extract_if(.., |row| !shown.rows[*row].allows(code, rules)));
                codes.extend((codes.len() <= MOST_CODES).then_some(code));
            };
            position.each_fitting(meter, visit).await;
        }
        cleared.retain(|row| !position.trusted().contains(row));
        let mut suspects = [&culprits[..], &cleared].concat();
        suspects.sort_unstable();
        Self { rules, shown, suspects, culprits, codes, is_patient: false }
    }

    pub fn is_open(&self) -> bool {
        !self.suspects.is_empty()
    }

    /// Only the rows that are known to be true tell anything, and these.
    pub fn table(&self, taken: &[usize]) -> Table {
        let is_heard = |row| !self.suspects.contains(&row) || taken.contains(&row);
        let mut table = Table::of_shown(self.rules, &self.shown.rows, is_heard);
        table.is_patient = self.is_patient;
        table
    }

    /// The easiest step that there is. The question's table has only the true rows.
    pub async fn explain(&self, question: Question<'_>, meter: &mut Meter) -> Option<Explanation> {
        let told = question.told;
        let alone = |step| Explanation::of(vec![step], false);
        if let Some(step) = self.same_twice().or(self.narrow(told, 0, meter).await) {
            return Some(alone(step));
        }
        let sure = self.of_true_rows(question, meter).await;
        let is_plain = |it: &Step| it.reason.technique() < Technique::Suppose;
        if sure.as_ref().is_some_and(|it| it.steps.iter().all(is_plain)) {
            return sure;
        }
        if self.is_patient
            && let Some(step) = self.narrow(told, 1, meter).await
        {
            return Some(alone(step));
        }
        let is_brief = |it: &Step| match &it.reason {
            Reason::Suppose { then, .. } => then.len() <= 1,
            _ => is_plain(it),
        };
        if let Some(sure) = sure.as_ref().filter(|_| self.is_patient)
            && let brief @ 1.. = sure.steps.iter().take_while(|it| is_brief(it)).count()
        {
            return Some(Explanation::of(sure.steps[..brief].to_vec(), sure.is_minor));
        }
        if let Some(step) = self.narrow(told, effort::BRIEF_LINKS, meter).await {
            return Some(alone(step));
        }
        if sure.as_ref().is_some_and(|it| !it.steps.iter().any(Step::asks_for_trust)) {
            return sure;
        }
        let mut step = self.two_lies(question, meter).await;
        if step.is_none() {
            step = self.narrow(told, effort::EASY_LINKS, meter).await;
        }
        step.map(alone).or(sure).or_else(|| self.only_codes(question).map(alone))
    }

    /// What a hint would say if the suspects were not there.
    async fn of_true_rows(&self, question: Question<'_>, meter: &mut Meter) -> Option<Explanation> {
        let rows = self.shown.rows.iter().enumerate().filter(|(it, _)| !self.suspects.contains(it));
        let sure = ShownClues { rows: rows.map(|(_, &clue)| clue).collect(), lies: Lies::None };
        let sure = Position::of_shown(self.rules, &sure).ok()?;
        let proven = sure.proven_given(question.told, meter).await?;
        let (news, goals) = (question.news & proven, question.goals & proven);
        if (news & (MAJOR | Claims::no(PLACES))).is_empty() {
            return None;
        }
        Question { proven, news, goals, ..question }.answer(meter).await
    }

    /// Two rows that are the same cannot both be the one lie.
    fn same_twice(&self) -> Option<Step> {
        let is_same = |it: &&Vec<usize>| self.shown.rows[it[0]] == self.shown.rows[it[1]];
        let rows = short_cut::subsets(&self.suspects, 2).iter().find(is_same)?.clone();
        let step = Step::new(Reason::SameTwice, rows.clone(), Claims::default(), Claims::default());
        Some(Step { trusted: rows, ..step })
    }

    /// The easiest argument, of at most so many consequences, that the lie is among fewer rows.
    async fn narrow(&self, told: Claims, links: usize, meter: &mut Meter) -> Option<Step> {
        let sizes = 1..self.suspects.len().min(MOST_SUSPECTS + 1);
        let mut found = Vec::new();
        for taken in sizes.flat_map(|size| short_cut::subsets(&self.suspects, size)) {
            if self.culprits.is_empty() || !self.culprits.iter().all(|it| taken.contains(it)) {
                continue;
            }
            let table = &self.table(&taken);
            let mut quarrels = Vec::from_iter(side_by_side(table));
            quarrels.extend(
                chain(table, told, Claims::default(), Claims::default(), links, meter).await.map(
                    |it| {
                        let Chain { then, clash, rows, given, effort } = it;
                        (effort, Quarrel::Chain { then, clash }, rows, given)
                    },
                ),
            );
            if links > 0 {
                quarrels.extend(no_code_passes(table, told, meter).await);
            }
            let weighed = |(effort, why, rows, given): Argument| {
                let (suspects, trusted): (Vec<_>, Vec<_>) =
                    self.suspects.iter().partition(|it| rows.contains(it));
                let effort = effort + effort::CASE * suspects.len() as u32;
                let step = Step::new(Reason::Lie { suspects, why }, rows, given, Claims::default());
                (effort, Step { trusted, ..step })
            };
            found.extend(quarrels.into_iter().map(weighed));
        }
        found.into_iter().min_by_key(|&(effort, _)| effort).map(|(_, step)| step)
    }

    /// A fact whose opposite would break one suspect at once, and then another row.
    async fn two_lies(&self, question: Question<'_>, meter: &mut Meter) -> Option<Step> {
        let Question { table, told, news, .. } = question;
        let mut found = Vec::new();
        for &row in self.suspects.iter().filter(|_| self.suspects.len() > 1) {
            let others = Vec::from_iter(self.suspects.iter().copied().filter(|&it| it != row));
            let (own, others) = (self.table(&[row]), self.table(&others));
            let measures = Vec::from_iter(own.measures_of(row));
            let breaks =
                |given: Claims| measures.iter().find_map(|&it| own.clash(it, table.knowing(given)));
            for claim in (news & (MAJOR | Claims::no(PLACES))).each() {
                let supposed = claim.opposite();
                let is_absurd = table.knowing(told | supposed).is_absurd();
                if is_absurd || breaks(told | supposed).is_none() || breaks(told).is_some() {
                    continue;
                }
                let needed = fewest_premises(told, |given| breaks(given | supposed).is_some());
                let second = chain(&others, told, needed, supposed, effort::BRIEF_LINKS, meter);
                let Some(Chain { then, clash, mut rows, given, effort }) = second.await else {
                    continue;
                };
                let (first, supposed) = (breaks(given | supposed)?, supposed.facts().next()?);
                rows.push(row);
                rows.sort_unstable();
                let reason = Reason::TwoLies { supposed, first, then, second: clash };
                let rank = effort.pow(2) / effort::worth(table.knowing(told | claim) & news).max(1);
                found.push((rank, Step::new(reason, rows, given, claim)));
            }
        }
        let (_, step) = found.into_iter().min_by_key(|&(rank, _)| rank)?;
        question.rounded_off(vec![step]).pop()
    }

    fn only_codes(&self, question: Question<'_>) -> Option<Step> {
        let Question { table, told, proven, .. } = question;
        let tells = short_cut::worth_telling(table, proven, table.knowing(told));
        let rows = Vec::from_iter(0..table.row_count());
        let step = Step::new(Reason::OnlyCodes(self.codes.clone()), rows, Claims::default(), tells);
        let is_news = !(table.knowing(told | tells) & question.goals).is_empty();
        question.rounded_off(vec![step]).pop().filter(|_| is_news && self.codes.len() <= MOST_CODES)
    }
}

/// Its effort, and the rows and the facts that it needs.
type Argument = (u32, Quarrel, Vec<usize>, Claims);

/// Pairs of rows that cannot both be true, whatever else is known.
fn side_by_side(table: &Table) -> impl Iterator<Item = Argument> {
    table.pair_measures().into_iter().filter_map(|measure| {
        let (tally, start) = (table.tally(measure), table.knowing(Claims::default()));
        let apart = tally.plus.count_ones() as i32;
        let why = match measure {
            Measure::GreenChange(..) if tally.value.abs() > apart => Quarrel::Greens,
            Measure::ScoreChange(..) if tally.value.abs() > apart => Quarrel::Scores,
            Measure::ScoreSum(..) if tally.value > (tally.plus & !start.no).count_ones() as i32 => {
                Quarrel::Sum
            }
            _ => return None,
        };
        Some((effort::of_measure(table, measure), why, measure.rows().collect(), Claims::default()))
    })
}

/// A row whose few codes a reader can make, and all of which fail on other rows.
async fn no_code_passes(table: &Table, told: Claims, meter: &mut Meter) -> Vec<Argument> {
    let (known, nothing, mut found) = (table.knowing(told), Claims::default(), Vec::new());
    for row in table.heard_rows().filter(|&row| effort::is_listable(table, row, known)) {
        let listed = Listing::new(table, &[row], known, nothing, meter).await;
        let Some((listing, _)) = listed.filter(|(it, _)| effort::is_light(table, it)) else {
            continue;
        };
        let fails = |&code: &Code| listing.tests.iter().any(|&it| !table.allows(it, code));
        if !listing.codes.is_empty() && listing.codes.iter().all(fails) {
            let mut given = told;
            for premise in told.each() {
                if listing.holds(table, table.knowing(given - premise), meter).await {
                    given = given - premise;
                }
            }
            let (effort, rows) =
                (effort::cost_of_listing(table, &listing, known), listing.cited_rows());
            found.push((effort, Quarrel::Codes(listing), rows, given));
        }
    }
    found
}
