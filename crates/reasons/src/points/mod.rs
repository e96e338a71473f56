//! Splits a reason into points: a nudge, then the conclusion with one clause of why at a time.
//! They are data, each with its picture. `sentences` has their sentences.

mod claim;
mod clause;
mod comparing;
mod counting;
mod crossing;
mod supposing;
mod tally;

use code_breaker_core::{Clue, Fact, Reason, Rules, Step};

pub use self::{
    claim::Claim,
    clause::{Clause, Headline, Item, Margin, Mood, Nudge, SlotsAre, Wrong},
    tally::{CitedRow, Tally},
};
use super::{Picture, known::Known};

/// One beat of a hint, before it is put into words.
#[derive(Clone, Debug)]
pub struct Point {
    pub headline: Headline,
    pub clause: Clause,
    pub picture: Picture,
}

/// The first is the nudge, which gives nothing away. `clues` are those that the step came from.
pub fn points(step: &Step, rules: Rules, clues: &[Clue]) -> Vec<Point> {
    let mut telling = Telling {
        step,
        clues,
        given: Known::new(rules, &step.given),
        claim: None,
        supposing: None,
        ghosts: Vec::new(),
        spare_ghosts: Vec::new(),
        exhausted: None,
        recalled: Vec::new(),
        points: Vec::new(),
    };
    let tally = Tally::of(&step.reason, step.rows.first().map(|&row| telling.row(row)));
    match (&step.reason, tally, &step.rows[..]) {
        (Reason::Suppose { .. } | Reason::Cases { .. }, ..) => telling.suppose(),
        (_, Some(tally), _) => telling.count(tally),
        (_, _, &[earlier, later]) => telling.compare(telling.row(earlier), telling.row(later)),
        _ => telling.just_state(),
    }
    telling.points
}

struct Telling<'a> {
    step: &'a Step,
    clues: &'a [Clue],
    given: Known,
    /// The headline from here on, and the facts that it stands for.
    claim: Option<(Claim, Vec<Fact>)>,
    /// The headline in its place, while something is supposed.
    supposing: Option<Headline>,
    ghosts: Vec<Fact>,
    /// What would follow too. The reason does not need it, but a picture without it looks wrong.
    spare_ghosts: Vec<Fact>,
    /// The row whose other slots were last supposed to be wrong.
    exhausted: Option<CitedRow>,
    /// The given facts that have been said.
    recalled: Vec<Fact>,
    points: Vec<Point>,
}

impl Telling<'_> {
    fn row(&self, index: usize) -> CitedRow {
        CitedRow { index, clue: self.clues[index] }
    }

    fn nudge(&mut self, headline: Headline, question: Nudge, picture: Picture) {
        let clause = Clause::Ask(question);
        self.points.push(Point { headline, clause, picture });
    }

    fn say(&mut self, clause: Clause, mut picture: Picture) {
        let Some((claim, facts)) = self.claim.clone() else { return };
        let headline = self.supposing.clone().unwrap_or(Headline::Claim(claim));
        picture.ghosts.splice(..0, self.ghosts.iter().chain(&self.spare_ghosts).copied());
        match self.supposing {
            Some(_) => picture.set_aside = self.step.facts.clone(),
            None => picture.concluded = facts,
        }
        self.points.push(Point { headline, clause, picture });
    }

    /// Tells `lead` under the first conclusion, then gives each conclusion its `ending`.
    fn argue(
        &mut self,
        claims: Vec<(Claim, Vec<Fact>)>,
        lead: impl FnOnce(&mut Self),
        ending: impl Fn(&Self, &Claim, &[Fact]) -> Option<(Clause, Picture)>,
    ) {
        self.claim = claims.first().cloned();
        lead(self);
        let last = self.points.last().map(|it| it.picture.clone()).unwrap_or_default();
        for (index, (claim, facts)) in claims.into_iter().enumerate() {
            let also = (index > 0).then(|| (Clause::Also, last.clone()));
            let ending = ending(self, &claim, &facts).or(also);
            self.claim = Some((claim, facts));
            if let Some((clause, picture)) = ending {
                self.say(clause, picture);
            }
        }
    }

    /// For a reason that has no clauses of its own.
    fn just_state(&mut self) {
        let picture = self.whole_rows();
        self.nudge(Headline::Look(self.step.rows.clone()), Nudge::Follows, picture.clone());
        let lead = |this: &mut Self| this.say(Clause::Follows, picture);
        self.argue(Claim::headlines(&self.step.facts), lead, |_, _, _| None);
    }

    /// The step's rows, with their clues.
    fn whole_rows(&self) -> Picture {
        let looks = self.step.rows.iter().map(|&row| Tally::Score(self.row(row)).look());
        looks.fold(Picture::default(), Picture::and)
    }
}
