//! Finds the player's notes that the clues rule out, and why.

use super::{
    Manner,
    effort::BRIEF_LINKS,
    hint::Question,
    lemma::fewest_premises,
    liar::Doubt,
    refute::{Chain, chain},
    walk,
};
use crate::coach::{
    Clash, Consequence, Fact, Reason, Step,
    claims::{self, Claims},
    measure::Table,
};
use crate::{Claim, Job, Lies, NoteAt, Piece, Position, ShownClues, score, solver::Meter};

/// Why some notes cannot be right.
#[derive(Clone, Debug, PartialEq)]
pub enum Refutation {
    /// With other notes, they cross off every piece in a slot.
    EmptySlot {
        /// Where.
        slot: usize,
        /// The pieces that the clues still allow there.
        possible: Vec<Piece>,
    },
    /// They deny what is given. With nothing given, they deny the rules or each other.
    Denied,
    /// They lead to a clash.
    Chain {
        /// What they would lead to, in order.
        then: Vec<Consequence>,
        /// What would go wrong in the end.
        clash: Clash,
    },
    /// No code that agrees with them fits the step's rows, of which none is spare. If steps
    /// follow, they prove it.
    Rows,
}

impl Position {
    /// The steps that show some notes to be wrong, of which the first is a
    /// [`Reason::WrongNotes`]. There are none if a code fits both the clues and all the notes, or
    /// if none fits the clues. `proved` is as for [`teach`](Self::teach).
    pub fn wrong_notes(&self, proved: &[Fact], notes: &[Claim]) -> Job<Vec<Step>> {
        let (position, proved, notes) = (self.clone(), Claims::of_facts(proved), notes.to_vec());
        Job::new(async move {
            let meter = &mut Meter::default();
            if let Some(note) = position.wrong_about_a_twist(&notes, meter).await {
                let (rows, nothing) =
                    ((0..position.shown().rows.len()).collect(), Claims::default());
                let reason = Reason::WrongNotes { notes: vec![note], refutation: Refutation::Rows };
                return vec![Step::new(reason, rows, nothing, nothing)];
            }
            let notes = Vec::from_iter(notes.into_iter().filter(|it| !it.facts.is_empty()));
            if notes.is_empty() || position.allows(said_by(&notes), meter).await {
                return Vec::new();
            }
            let Some(proven) = position.proven(meter).await else { return Vec::new() };
            let (table, told) = (&Doubt::new(&position, meter).await.table(&[]), proved & proven);
            if let Some(step) = empty_slot(table, &notes, told, proven) {
                return vec![step];
            }
            let notes = position.fewest_wrong(notes, proven, meter).await;
            let noted = said_by(&notes);
            // Of notes that only fail together, none is known to be the wrong one.
            let news = if noted.count() == 1 { noted.opposite() } else { Claims::default() };
            if let Some((refutation, rows, given)) = refute(table, told, noted, meter).await {
                let reason = Reason::WrongNotes { notes, refutation };
                return vec![Step::new(reason, rows, given, news - table.knowing(told))];
            }
            let rows = position.fewest_rows(noted, meter).await;
            let question = Question { table, proven, told, news, goals: news, is_thorough: false };
            let proof = walk(question, Manner::WithShortCuts, |_| false, meter).await;
            let is_proved = proof.iter().fold(told, |all, it| all | Claims::of_facts(&it.facts));
            let is_proved = table.knowing(is_proved).contains(news);
            let (proof, news) = if is_proved { (proof, Claims::default()) } else { (vec![], news) };
            let reason = Reason::WrongNotes { notes, refutation: Refutation::Rows };
            [vec![Step::new(reason, rows, Claims::default(), news)], proof].concat()
        })
    }

    /// A mask on a row that must be true, or a piece that cannot be the covered one.
    async fn wrong_about_a_twist(&self, notes: &[Claim], meter: &mut Meter) -> Option<Claim> {
        let mut wrong = Vec::from_iter(notes.iter().filter(|it| it.facts.is_empty()));
        wrong.first()?;
        let (rules, rows, mut has_code) = (self.rules(), self.shown().rows, false);
        self.each_fitting(meter, |code| {
            let is_lie = |row: usize| rows.get(row).is_none_or(|it| !it.allows(code, rules));
            has_code = true;
            wrong.retain(|note| match note.source {
                NoteAt::Mask(row) => !is_lie(row),
                NoteAt::Covered(row, piece) => {
                    !is_lie(row)
                        && !rows[row].answer().allows(score(code, rows[row].guess_with(piece)))
                }
                _ => false,
            });
        })
        .await;
        wrong.first().filter(|_| has_code).map(|&note| note.clone())
    }

    async fn allows(&self, claims: Claims, meter: &mut Meter) -> bool {
        self.furthest(&[claims], meter).await == Some(1)
    }

    /// How many of these, from the first on, one code that fits can agree with.
    async fn furthest(&self, each: &[Claims], meter: &mut Meter) -> Option<usize> {
        let mut furthest = None;
        self.each_fitting(meter, |code| {
            if furthest != Some(each.len()) {
                let truth = Claims::of_code(code);
                let agreed = each.iter().take_while(|&&it| truth.contains(it)).count();
                furthest = furthest.max(Some(agreed));
            }
        })
        .await;
        furthest
    }

    /// Notes that cannot all be right, of which none is spare.
    async fn fewest_wrong(
        &self,
        mut notes: Vec<Claim>,
        proven: Claims,
        meter: &mut Meter,
    ) -> Vec<Claim> {
        let is_wrong = |fact: &&Fact| !(Claims::of_fact(**fact).opposite() & proven).is_empty();
        for Claim { source, facts } in &notes {
            if let Some(&fact) = facts.iter().find(is_wrong) {
                return vec![Claim { source: *source, facts: vec![fact] }];
            }
        }
        // The note that stops the code which gets furthest down the list is needed. It moves to the
        // front, until those at the front stop every code.
        for needed in 0..notes.len() {
            let each = Vec::from_iter(notes.iter().map(|it| Claims::of_facts(&it.facts)));
            let furthest = self.furthest(&each, meter).await.unwrap_or(0);
            if furthest < needed {
                notes.truncate(needed);
                break;
            }
            notes.truncate(furthest + 1);
            notes.rotate_right(1);
        }
        notes
    }

    /// Rows that rule out what is noted, of which none is spare unless one may be a lie.
    async fn fewest_rows(&self, noted: Claims, meter: &mut Meter) -> Vec<usize> {
        let ShownClues { rows: clues, lies } = self.shown();
        let mut rows = Vec::from_iter(0..clues.len());
        for index in (0..rows.len()).rev().filter(|_| lies == Lies::None) {
            let row = rows.remove(index);
            let fewer = Self::of_shown(
                self.rules(),
                &ShownClues { rows: rows.iter().map(|&it| clues[it]).collect(), lies },
            );
            if let Ok(fewer) = fewer
                && fewer.allows(noted, meter).await
            {
                rows.insert(index, row);
            }
        }
        rows
    }
}

fn said_by(notes: &[Claim]) -> Claims {
    Claims::of_facts(notes.iter().flat_map(|it| &it.facts))
}

/// A short refutation, with its rows and what it needs of what was told.
async fn refute(
    table: &Table,
    told: Claims,
    noted: Claims,
    meter: &mut Meter,
) -> Option<(Refutation, Vec<usize>, Claims)> {
    let is_denied = |given: Claims| table.knowing(given | noted).is_absurd();
    if is_denied(told) {
        return Some((Refutation::Denied, Vec::new(), fewest_premises(told, is_denied)));
    }
    let Chain { then, clash, rows, given, .. } =
        chain(table, told, Claims::default(), noted, BRIEF_LINKS, meter).await?;
    Some((Refutation::Chain { then, clash }, rows, given))
}

/// A slot in which every piece is crossed off, with the notes that cross off a possible one.
fn empty_slot(table: &Table, notes: &[Claim], told: Claims, proven: Claims) -> Option<Step> {
    let crossed = |notes: &[Claim]| Claims::no(said_by(notes).no).completed().no;
    let barred = crossed(notes) | Claims::no(table.knowing(told).no).completed().no;
    let is_empty = |&slot: &usize| {
        let places = claims::of_slot(slot);
        // A proved piece shows in its slot, whatever is noted.
        places & !barred == 0 && places & told.yes == 0
    };
    let slot = (0..table.rules.positions()).find(is_empty)?;
    let possible = claims::of_slot(slot) & !proven.no;
    let notes = notes.chunks(1).filter(|note| crossed(note) & possible != 0).flatten();
    let refutation = Refutation::EmptySlot { slot, possible: claims::pieces(possible) };
    let reason = Reason::WrongNotes { notes: notes.cloned().collect(), refutation };
    Some(Step::new(reason, Vec::new(), Claims::default(), Claims::default()))
}
