//! One step of a plan, with the fewest premises that it needs.

use super::{MAJOR, effort, proof::Proof};
use crate::coach::{
    Listing, Reason, Step,
    claims::{COPIES, Claims, FIRST_COPIES, PLACES},
    measure::{Measure, Side, Table},
    naming,
    suppose::LOOK,
};
use crate::solver::Meter;

pub(super) const MAX_STEPS: usize = 3;
/// The [`Meter`] units of trying one argument again.
const REPLAY: usize = 4 * LOOK;
/// "No second one", "no third one" and so on. The notes cannot show these.
const LIMITS: Claims = Claims { yes: 0, no: COPIES & !FIRST_COPIES };
/// The kinds of premise, from the one that is least easy to hold in mind.
const KINDS: [Claims; 5] = [
    LIMITS,
    Claims { yes: 0, no: PLACES },
    Claims { yes: LIMITS.no, no: 0 },
    Claims { yes: PLACES, no: 0 },
    Claims { yes: FIRST_COPIES, no: FIRST_COPIES },
];

#[derive(Clone, Debug)]
pub(super) enum Method {
    Count(Measure, Side),
    Proof(Proof),
    Listing(Listing),
}

#[derive(Clone, Debug)]
pub(super) struct Lemma {
    pub method: Method,
    pub given: Claims,
    pub tells: Claims,
}

impl Lemma {
    /// Keeps as little as it can of what was `told`, and least of all of what was told only in
    /// the `planned` steps, the latest first.
    pub async fn new(
        table: &Table,
        method: Method,
        tells: Claims,
        told: Claims,
        planned: &[Claims],
        meter: &mut Meter,
    ) -> Self {
        let given = planned.iter().fold(told, |all, &more| all | more);
        let mut lemma = Self { method, given, tells };
        for &group in planned.iter().rev().chain(&KINDS) {
            let group = group & lemma.given;
            if !group.is_empty() && !lemma.do_without(table, group, meter).await {
                for premise in group.each().filter(|&it| it != group) {
                    lemma.do_without(table, premise, meter).await;
                }
            }
        }
        lemma
    }

    async fn do_without(&mut self, table: &Table, premises: Claims, meter: &mut Meter) -> bool {
        let known = table.knowing(self.given - premises);
        let (follows, work) = match &self.method {
            &Method::Count(it, side) => (table.forced(it, side, known).contains(self.tells), 0),
            Method::Proof(proof) => (proof.holds(table, known), proof.checking()),
            Method::Listing(listing) => (listing.holds(table, known, meter).await, 0),
        };
        if follows {
            self.given = self.given - premises;
        }
        meter.spend(REPLAY + work).await;
        follows
    }

    pub fn is_proof(&self) -> bool {
        matches!(self.method, Method::Proof(_))
    }

    pub fn effort(&self, table: &Table) -> u32 {
        let premises = effort::of_holding(self.given);
        let (length, premises) = match &self.method {
            // These are read off one line of the notes.
            &Method::Count(it @ (Measure::Slot(_) | Measure::Places(_)), _) => {
                (effort::of_measure(table, it), premises / 2)
            }
            Method::Count(measure, _) => (effort::of_measure(table, *measure), premises),
            Method::Proof(proof) => (effort::SUPPOSING + proof.length(table), premises),
            Method::Listing(it) => (effort::cost_of_listing(table, it, self.given), premises),
        };
        // Thought that leaves little in the notes, or nothing, seems to lead nowhere.
        let grudge = match self.tells {
            tells if LIMITS.contains(tells) => length,
            tells if self.is_proof() && !MAJOR.contains(tells) => length / 4,
            _ => 0,
        };
        effort::in_one_go(length + grudge + premises)
    }

    pub fn step(&self, table: &Table) -> Option<Step> {
        let known = table.knowing(self.given);
        let (reason, rows) = match &self.method {
            &Method::Count(it, side) => {
                (naming::count(table, it, side, known)?, it.rows().collect())
            }
            Method::Proof(proof) => (proof.reason(table, known)?, proof.rows()),
            Method::Listing(it) => (Reason::FewCodes(it.clone()), it.cited_rows()),
        };
        Some(Step::new(reason, rows, self.given, self.tells))
    }
}

/// What a count tells for its own sake, and the limits that it only tells if they are needed.
pub(super) fn yield_of(table: &Table, measure: Measure, side: Side, known: Claims) -> [Claims; 2] {
    let forced = table.forced(measure, side, known);
    if forced.is_empty() || side.telling(forced) != side {
        return Default::default();
    }
    // A count that settles a piece both ways is told whole.
    let is_whole = matches!(measure, Measure::Score(_)) && side != Side::Ceiling;
    let plain = if is_whole { forced } else { forced - LIMITS };
    [without_the_obvious(plain, known), forced.without_looser_limits() - plain]
}

/// The first steps of a plan, each for a player who knows just the steps before it.
pub(super) async fn write_up(
    table: &Table,
    mut told: Claims,
    plan: &[Lemma],
    meter: &mut Meter,
) -> Vec<Step> {
    let needed = plan.iter().fold(Claims::default(), |all, lemma| all | lemma.tells);
    let mut steps = Vec::new();
    for planned in plan {
        let known = table.knowing(told);
        let lemma = match planned.method {
            _ if known.contains(planned.tells) => continue,
            Method::Count(measure, side) => {
                let side = side.telling(table.forced(measure, side, known));
                let [plain, limits] = yield_of(table, measure, side, known);
                let tells = plain | limits & needed;
                Lemma::new(table, Method::Count(measure, side), tells, told, &[], meter).await
            }
            _ => planned.clone(),
        };
        let is_ready = !lemma.tells.is_empty() && told.contains(lemma.given);
        let Some(step) = lemma.step(table).filter(|_| is_ready && steps.len() < MAX_STEPS) else {
            break;
        };
        steps.push(step);
        told |= lemma.tells;
    }
    steps
}

/// Leaves out the claims that others among them imply.
pub(super) fn without_the_obvious(forced: Claims, known: Claims) -> Claims {
    let obvious = (known | Claims { no: forced.no & COPIES, ..forced }).completed().no & PLACES;
    forced.without_looser_limits() - Claims::no(obvious)
}

/// As little of what was told as is enough.
pub(super) fn fewest_premises(told: Claims, is_enough: impl Fn(Claims) -> bool) -> Claims {
    told.each().fold(told, |kept, it| if is_enough(kept - it) { kept - it } else { kept })
}
