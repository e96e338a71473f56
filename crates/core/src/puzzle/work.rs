//! The frozen measure of a heist's locks: the size of a proof by the reasons that grade a puzzle.
//!
//! A date means the same heist for ever, so nothing here changes, and the coach has no say in it.

use super::{
    Catalogue, TwistedPuzzle,
    code_sets::CodeSet,
    grading::{LOOK, clashes, first_grade, is_refuted},
};
use crate::{
    Lies,
    coach::{Claims, Measure, Side, Table},
    solver::Meter,
};

/// Taking in one row, and entering one piece. All weights are model-labelled seconds.
const ROW: u32 = 3;
const SLOT: u32 = 2;
/// Taking the last piece that is left for a slot.
const LAST_LEFT: u32 = 1;
/// A count of each grade, from 1.
const COUNTS: [u32; 3] = [5, 9, 14];
const SUPPOSING: u32 = 18;
/// Trying one of the codes that a row allows on the others.
const TRYING: u32 = 9;
/// Looking for the two rows that cannot both be true, for each row.
const SEARCH: u32 = 3;
/// The most counts that lead up to a clash. A longer way to the lie is not one that a person finds.
const WAY_TO_A_CLASH: usize = 2;

#[derive(Clone, Copy)]
enum Step {
    Count(Measure, Side),
    /// The opposite of this claim leads to a clash.
    Suppose(Claims),
}

impl Step {
    fn weight(self) -> u32 {
        match self {
            Self::Count(Measure::Slot(_), _) => LAST_LEFT,
            Self::Count(measure, _) => first_grade(measure).map_or(0, |it| COUNTS[it as usize - 1]),
            Self::Suppose(_) => SUPPOSING,
        }
    }
}

/// About how many seconds a good player needs. `None` if the reasons do not solve it.
pub(super) async fn of(
    puzzle: &TwistedPuzzle,
    catalogue: &Catalogue,
    meter: &mut Meter,
) -> Option<u32> {
    let (rules, shown, code) = (puzzle.rules(), puzzle.shown(), puzzle.solution());
    let (rows, lie) = (shown.rows.len(), shown.lie(code, rules));
    let hearing = |is_heard: &dyn Fn(usize) -> bool, truth| {
        Prover::new(Table::of_shown(rules, &shown.rows, is_heard), truth)
    };
    let solving = hearing(&|row| Some(row) != lie, Some(Claims::of_code(code)));
    let proof = solving.size(meter).await?;
    // A row that is one swap off, say, leaves so few codes that trying them beats any proof.
    let true_rows = (0..rows).filter(|&row| Some(row) != lie);
    let counts =
        true_rows.filter_map(|row| CodeSet::count_shared([&catalogue.allowed_by(shown.rows[row])]));
    let lightest = counts.map(|count| TRYING * count).fold(proof, u32::min);
    let work = ROW * rows as u32 + SLOT * rules.positions() as u32 + lightest;
    if shown.lies == Lies::None {
        return Some(work);
    }
    // The way in is a row that quarrels with the lie. The other rows then tell which to believe.
    let (lie, mut least) = (lie?, None);
    for other in (0..rows).filter(|&row| row != lie) {
        let quarrel = hearing(&|row| row == lie || row == other, None);
        let verdict = hearing(&|row| row != other, None);
        if let Some(quarrel) = quarrel.size(meter).await
            && let Some(verdict) = verdict.size(meter).await
        {
            least = least.into_iter().chain([quarrel + verdict]).min();
        }
    }
    Some(work + SEARCH * rows as u32 + least?)
}

struct Prover {
    table: Table,
    simple: Vec<Measure>,
    /// The lightest first.
    counts: Vec<Step>,
    /// The code to prove. Without one, the goal is a clash, and nothing is supposed.
    truth: Option<Claims>,
}

impl Prover {
    fn new(table: Table, truth: Option<Claims>) -> Self {
        let is_listed = |measure: &Measure| first_grade(*measure).is_some();
        let simple = Vec::from_iter(table.simple_measures().into_iter().filter(is_listed));
        let pairs = table.pair_measures().into_iter().filter(is_listed);
        let steps = |it: Measure| it.sides().iter().map(move |&side| Step::Count(it, side));
        let mut counts = Vec::from_iter(simple.iter().copied().chain(pairs).flat_map(steps));
        counts.sort_by_key(|step| step.weight());
        Self { table, simple, counts, truth }
    }

    /// Takes the lightest step that tells anything, and in the end drops those that were idle.
    async fn size(&self, meter: &mut Meter) -> Option<u32> {
        let (mut known, mut proof) = (self.table.start.completed(), Vec::new());
        while !self.is_done(known) {
            let (step, news) = self.next(known, meter).await?;
            known = (known | news).completed();
            proof.push(step);
        }
        for index in (0..proof.len()).rev() {
            let step = proof.remove(index);
            if !self.holds(&proof, meter).await {
                proof.insert(index, step);
            }
        }
        let size = proof.iter().map(|step| step.weight()).sum();
        match self.truth {
            Some(_) => Some(size),
            // The clash is a count too.
            None => self.is_seen_at_once(&proof).then_some(size + COUNTS[0]),
        }
    }

    /// Two rows side by side are an argument only on their own: with no other row or step.
    fn is_seen_at_once(&self, proof: &[Step]) -> bool {
        let is_simple =
            |step: &Step| matches!(step, Step::Count(it, _) if self.simple.contains(it));
        let is_a_pair = proof.len() == 1 && self.table.heard_rows().count() == 2;
        is_a_pair || proof.len() <= WAY_TO_A_CLASH && proof.iter().all(is_simple)
    }

    fn is_done(&self, known: Claims) -> bool {
        match self.truth {
            Some(_) => self.table.is_solved(known),
            None => clashes(&self.table, &self.simple, known),
        }
    }

    async fn next(&self, known: Claims, meter: &mut Meter) -> Option<(Step, Claims)> {
        let open = self.truth.into_iter().flat_map(|truth| (truth - known).each());
        for step in self.counts.iter().copied().chain(open.map(Step::Suppose)) {
            let news = self.news(step, known, meter).await;
            if !news.is_empty() {
                return Some((step, news));
            }
        }
        None
    }

    async fn news(&self, step: Step, known: Claims, meter: &mut Meter) -> Claims {
        meter.spend(LOOK).await;
        match step {
            Step::Count(measure, side) => self.table.forced(measure, side, known) - known,
            Step::Suppose(claim) => {
                let imagined = known | claim.opposite();
                let is_proved = is_refuted(&self.table, &self.simple, imagined, meter).await;
                if is_proved { claim } else { Claims::default() }
            }
        }
    }

    async fn holds(&self, proof: &[Step], meter: &mut Meter) -> bool {
        let mut known = self.table.start.completed();
        for &step in proof {
            known = (known | self.news(step, known, meter).await).completed();
        }
        self.is_done(known)
    }
}
