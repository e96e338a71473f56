//! "Suppose it were so": a short chain of consequences that ends in a clash.

use super::{
    Clash,
    claims::{Claims, PLACES},
    measure::{Measure, Side, Table},
};
use crate::solver::Meter;

/// The most consequences that one sentence holds.
pub(super) const MAX_LINKS: usize = 2;
/// The most facts that a chain of two consequences may name.
const MAX_NAMED: u32 = 3;
/// The same if it places a piece, which spares ruling out the others one by one.
const MAX_NAMED_TO_PLACE: u32 = 4;
/// The [`Meter`] units of one look at a measure.
pub(super) const LOOK: usize = 8;

/// One consequence.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub measure: Measure,
    pub side: Side,
    pub claims: Claims,
}

impl Link {
    /// What a count that does not clash adds, if anything, and all that is imagined with it.
    pub fn draw(
        table: &Table,
        measure: Measure,
        side: Side,
        imagined: Claims,
    ) -> Option<(Self, Claims)> {
        let claims = table.forced(measure, side, imagined);
        if claims.is_empty() || table.clash(measure, imagined).is_some() {
            return None;
        }
        let (claims, next) = as_far_as_possible(imagined, claims);
        Some((Self { measure, side, claims }, next))
    }

    /// All that is imagined after it, if it holds just as it is told.
    pub fn follow(&self, table: &Table, imagined: Claims) -> Option<Claims> {
        let forced = table.forced(self.measure, self.side, imagined);
        let holds = (imagined | forced).contains(self.claims)
            && table.clash(self.measure, imagined).is_none();
        holds.then(|| (imagined | self.claims).completed())
    }
}

/// Why a claim cannot be true.
#[derive(Clone, Debug)]
pub(super) struct Refutation {
    pub supposed: Claims,
    pub links: Vec<Link>,
    broken: Measure,
}

impl Refutation {
    /// The shortest and easiest with fewer than `chains` consequences, over at most two rows.
    pub async fn find(
        table: &Table,
        measures: &[Measure],
        known: Claims,
        supposed: Claims,
        chains: usize,
        meter: &mut Meter,
    ) -> Option<Self> {
        for length in 0..chains {
            let found = Self::of_length(table, measures, known, supposed, length, meter).await;
            if found.is_some() {
                return found;
            }
        }
        None
    }

    async fn of_length(
        table: &Table,
        measures: &[Measure],
        known: Claims,
        supposed: Claims,
        length: usize,
        meter: &mut Meter,
    ) -> Option<Self> {
        let max_named = if supposed.no & PLACES == 0 { MAX_NAMED } else { MAX_NAMED_TO_PLACE };
        let mut best: Option<Self> = None;
        let mut open = vec![(Vec::<Link>::new(), (known | supposed).completed())];
        while let Some((links, imagined)) = open.pop() {
            let mut rows: Vec<_> = links.iter().flat_map(|link| link.measure.rows()).collect();
            rows.dedup();
            let in_reach =
                |measure: &&Measure| rows.len() < 2 || measure.rows().all(|r| rows.contains(&r));
            let mut looks = 0;
            for &measure in measures.iter().filter(in_reach) {
                looks += 1;
                if links.len() < length {
                    for &side in measure.sides() {
                        if let Some((link, next)) = Link::draw(table, measure, side, imagined) {
                            open.push(([&links[..], &[link]].concat(), next));
                        }
                        looks += 2;
                    }
                } else if table.clash(measure, imagined).is_some() {
                    let found = Self { supposed, links: links.clone(), broken: measure };
                    looks += 8 * found.named() as usize;
                    let found = found.trimmed(table, known);
                    if (length < 2 || found.named() <= max_named)
                        && found.links.iter().all(|link| !link.claims.is_empty())
                        && best.as_ref().is_none_or(|best| found.effort() < best.effort())
                    {
                        best = Some(found);
                    }
                }
            }
            meter.spend(looks * LOOK).await;
        }
        best
    }

    /// The clash, if every link holds just as it is told.
    pub fn clash(&self, table: &Table, known: Claims) -> Option<Clash> {
        let mut imagined = (known | self.supposed).completed();
        for link in &self.links {
            imagined = link.follow(table, imagined)?;
        }
        table.clash(self.broken, imagined).filter(|_| !imagined.is_absurd())
    }

    /// Whether it holds as it is told, with no word to spare.
    pub fn is_tight(&self, table: &Table, known: Claims) -> bool {
        self.clash(table, known).is_some()
            && self.clone().trimmed(table, known).named() == self.named()
    }

    /// Whether it still refutes. With more known, it may clash before its end.
    pub fn holds(&self, table: &Table, known: Claims) -> bool {
        let mut imagined = (known | self.supposed).completed();
        for link in &self.links {
            let next = (imagined | table.forced(link.measure, link.side, imagined)).completed();
            if next.is_absurd() || table.clash(link.measure, imagined).is_some() {
                return true;
            }
            imagined = next;
        }
        imagined.is_absurd() || table.clash(self.broken, imagined).is_some()
    }

    pub fn measures(&self) -> impl Iterator<Item = Measure> {
        self.links.iter().map(|link| link.measure).chain([self.broken])
    }

    /// How hard it is to follow, next to others of its length.
    pub fn effort(&self) -> u32 {
        let roundabout = |measure: &Measure| matches!(measure, Measure::Lack(_));
        let rows = self.measures().flat_map(Measure::rows).count();
        2 * self.named() + (3 * self.measures().filter(roundabout).count() + rows) as u32
    }

    fn named(&self) -> u32 {
        self.links.iter().map(|link| link.claims.count()).sum()
    }

    /// Keeps only the consequences that the clash needs.
    fn trimmed(mut self, table: &Table, known: Claims) -> Self {
        for index in (0..self.links.len()).rev() {
            for claim in self.links[index].claims.each() {
                let before = self.links[index].claims;
                self.links[index].claims = before - claim;
                if self.clash(table, known).is_none() {
                    self.links[index].claims = before;
                }
            }
        }
        self
    }
}

/// The claims, and all that is known with them. If they contradict each other, as two greens of
/// a piece that is in once, only the first are taken, and their own row then clashes.
fn as_far_as_possible(known: Claims, claims: Claims) -> (Claims, Claims) {
    let all = (known | claims).completed();
    if !all.is_absurd() {
        return (claims, all);
    }
    claims.each().fold((Claims::default(), known), |(taken, known), claim| {
        let next = (known | claim).completed();
        if next.is_absurd() { (taken, known) } else { (taken | claim, next) }
    })
}
