//! An argument that imagines: a supposition, cases, or one inside the other.

use super::{effort, split};
use crate::coach::{
    Case, CaseEnd, Cases, Consequence, Reason, Split,
    claims::Claims,
    measure::{Measure, Table},
    naming,
    suppose::{LOOK, Link},
};
use crate::solver::Meter;

/// A whole proof, or one of its cases.
#[derive(Clone, Debug)]
pub(super) struct Proof {
    /// Empty for a proof that starts with its cases.
    pub supposed: Claims,
    pub links: Vec<Link>,
    pub end: End,
}

#[derive(Clone, Debug)]
pub(super) enum End {
    Holds(Claims),
    Breaks(Measure),
    Splits(Split, Vec<Proof>),
}

impl Proof {
    /// Whether it works just as it is told.
    pub fn holds(&self, table: &Table, known: Claims) -> bool {
        let start = (known | self.supposed).completed();
        let imagined = self.links.iter().try_fold(start, |so_far, link| link.follow(table, so_far));
        imagined.filter(|it| !it.is_absurd()).is_some_and(|imagined| match &self.end {
            End::Holds(claim) => imagined.contains(*claim),
            End::Breaks(measure) => table.clash(*measure, imagined).is_some(),
            End::Splits(split, cases) => {
                let supposed = cases.iter().fold(Claims::default(), |all, it| all | it.supposed);
                split::is_exactly(table, *split, imagined, supposed)
                    && cases.iter().all(|case| case.holds(table, imagined))
            }
        })
    }

    /// The [`Meter`] units of asking whether it holds.
    pub fn checking(&self) -> usize {
        4 * LOOK * (1 + self.links.len()) + self.cases().iter().map(Self::checking).sum::<usize>()
    }

    /// Keeps only the consequences, before any split, that the end needs.
    pub async fn trimmed(mut self, table: &Table, known: Claims, meter: &mut Meter) -> Self {
        for index in (0..self.links.len()).rev() {
            let link = self.links.remove(index);
            meter.spend(self.checking()).await;
            if self.holds(table, known) {
                continue;
            }
            self.links.insert(index, link);
            // Backwards, since "not there" says less than "there" or "out".
            for claim in Vec::from_iter(link.claims.each()).into_iter().rev() {
                let before = self.links[index].claims;
                self.links[index].claims = before - claim;
                if before == claim || !self.holds(table, known) {
                    self.links[index].claims = before;
                }
                meter.spend(self.checking()).await;
            }
        }
        self
    }

    /// The effort of its parts, added up.
    pub fn length(&self, table: &Table) -> u32 {
        let link =
            |it: &Link| effort::of_measure(table, it.measure) + effort::of_holding(it.claims);
        let end = match &self.end {
            End::Holds(_) => 0,
            End::Breaks(measure) => effort::of_measure(table, *measure),
            End::Splits(_, cases) => cases.iter().map(|it| effort::CASE + it.length(table)).sum(),
        };
        let strain = effort::LINK * self.links.len().saturating_sub(effort::EASY_LINKS) as u32;
        strain + effort::of_repeats(self.supposed) + self.links.iter().map(link).sum::<u32>() + end
    }

    pub fn rows(&self) -> Vec<usize> {
        let mut rows: Vec<_> = self.links.iter().flat_map(|link| link.measure.rows()).collect();
        match self.end {
            End::Breaks(measure) => rows.extend(measure.rows()),
            End::Splits(Split::WhichScored(row) | Split::WhichGreen(row), _) => rows.push(row),
            _ => {}
        }
        rows.extend(self.cases().iter().flat_map(Self::rows));
        rows.sort_unstable();
        rows.dedup();
        rows
    }

    pub fn reason(&self, table: &Table, known: Claims) -> Option<Reason> {
        let supposed = self.supposed.facts().next();
        match self.told(table, known)? {
            (then, CaseEnd::Clash(clash)) => {
                Some(Reason::Suppose { supposed: supposed?, then, clash })
            }
            (then, CaseEnd::Cases(cases)) => Some(Reason::Cases { supposed, then, cases }),
            (_, CaseEnd::Holds) => None,
        }
    }

    fn told(&self, table: &Table, known: Claims) -> Option<(Vec<Consequence>, CaseEnd)> {
        let mut imagined = (known | self.supposed).completed();
        let then = naming::consequences(table, &self.links, &mut imagined)?;
        let end = match &self.end {
            End::Holds(_) => CaseEnd::Holds,
            End::Breaks(measure) => CaseEnd::Clash(table.clash(*measure, imagined)?),
            End::Splits(split, cases) => {
                let cases = cases.iter().map(|case| {
                    let (then, end) = case.told(table, imagined)?;
                    Some(Case { supposed: case.supposed.facts().next()?, then, end })
                });
                CaseEnd::Cases(Cases { split: *split, cases: cases.collect::<Option<_>>()? })
            }
        };
        Some((then, end))
    }

    fn cases(&self) -> &[Self] {
        match &self.end {
            End::Splits(_, cases) => cases,
            _ => &[],
        }
    }
}
