//! Reasoning as data. The game puts it into words.

use super::{Case, CaseEnd, Cases, Claims, Fact, Listing, Quarrel, Refutation};
use crate::{Claim, Code, Piece, ShownClue};

/// The coach's answer to [`Position::teach`](crate::Position::teach).
#[derive(Clone, Debug, PartialEq)]
pub enum Teaching {
    /// The next steps. Their facts are to be added to what is proved.
    Explained(Explanation),
    /// What is proved places a piece in every slot.
    Solved(Code),
    /// No piece is certain to be in, out, in a slot or not in one, beyond what is proved or noted.
    NothingCertain,
    /// Something more is certain, but has no reason that is short enough to be worth telling.
    Unexplained,
    /// No code fits the clues.
    Conflict,
}

/// A certain fact that a guess is at odds with, and how it could have been known.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contradiction {
    /// It holds for every code that fits, and not for the guess.
    pub fact: Fact,
    /// From nothing, in the order to tell them. The last states the fact, and needs the others.
    pub steps: Vec<Step>,
}

/// One to three steps that lead to something new.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Explanation {
    /// In the order to tell them.
    pub steps: Vec<Step>,
    /// Every row that its steps cite, in order.
    pub rows: Vec<usize>,
    /// Whether it only rules out places, with nothing better in reach. A guess may then be the
    /// more helpful hint.
    pub is_minor: bool,
}

impl Explanation {
    pub(super) fn of(steps: Vec<Step>, is_minor: bool) -> Self {
        let mut rows: Vec<_> = steps.iter().flat_map(|step| &step.rows).copied().collect();
        rows.sort_unstable();
        rows.dedup();
        Self { steps, rows, is_minor }
    }
}

/// One reason. Its facts hold for every code that fits its rows and what
/// is given.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Step {
    /// Why the facts follow.
    pub reason: Reason,
    /// The rows that it cites, counted from 0 and in order.
    pub rows: Vec<usize>,
    /// The facts of earlier steps that it needs. The reason fails without any one of them.
    pub given: Vec<Fact>,
    /// What follows.
    pub facts: Vec<Fact>,
    /// Those of the facts that need no reason: the others, with all that was proved before, leave
    /// their slot no other piece. They are in the order in which the slots fill.
    pub last_left: Vec<Fact>,
    /// The counts, proved before, without which more than one piece would be left there.
    pub limits: Vec<Fact>,
    /// The rows that it shows to be true, where one may be a lie. It then has no facts.
    pub trusted: Vec<usize>,
}

impl Step {
    pub(super) fn new(reason: Reason, rows: Vec<usize>, given: Claims, facts: Claims) -> Self {
        let (given, facts) = (given.facts().collect(), facts.facts().collect());
        Self {
            reason,
            rows,
            given,
            facts,
            last_left: Vec::new(),
            limits: Vec::new(),
            trusted: Vec::new(),
        }
    }

    /// Whether it lists codes that a reader could not find without trying them all.
    pub fn asks_for_trust(&self) -> bool {
        match &self.reason {
            Reason::FewCodes(listing) => listing.rows.len() > 1 || listing.supposed.is_some(),
            reason => matches!(reason, Reason::OnlyCodes(_)),
        }
    }

    /// A reader cannot try codes on a covered piece, or think of those that most rows allow.
    pub(crate) fn is_a_chore(&self, clues: &[ShownClue]) -> bool {
        let is_covered = |&row: &usize| clues[row].covered().is_some();
        let has_no_recipe =
            |&row: &usize| !clues[row].is_one_change_off() && !clues[row].is_one_swap_off();
        self.asks_for_trust()
            || matches!(&self.reason, Reason::FewCodes(listing)
                if self.rows.iter().any(is_covered)
                    || listing.rows.iter().any(has_no_recipe)
                    || listing.codes.len() > Listing::FEW_CODES)
    }
}

impl Reason {
    /// Whether it can be told in six lines.
    pub fn is_short(&self) -> bool {
        let is_flat = |case: &Case| case.then.len() <= 2 && !matches!(case.end, CaseEnd::Cases(_));
        match self {
            Self::Suppose { then, .. } => then.len() <= 3,
            Self::Cases { supposed, cases, .. } => {
                supposed.is_none() && cases.cases.iter().all(is_flat)
            }
            _ => true,
        }
    }
}

/// A kind of argument. A row's *score* is its greens and yellows together, and the code's pieces
/// that did not score are those that the row *lacks*.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Reason {
    /// The row scored nothing, so its pieces are out.
    NothingScored,
    /// The whole row scored, so the code has just its pieces.
    EverythingScored,
    /// Only this piece can make up the rest of the row's score, which counts it.
    PieceCounted(Piece),
    /// The pieces known to be in explain the row's score, so no other scored.
    ScoreExplained,
    /// More of a piece would give the row too high a score.
    ScoreTooLow,
    /// The row could not reach its score without these pieces.
    ScoreNeeds,
    /// What the row lacks leaves no room for more.
    LackExplained {
        /// The pieces that it is known to lack, each as [`Fact::In`] or [`Fact::AtLeast`].
        known: Vec<Fact>,
    },
    /// What the row lacks cannot be made up without these pieces.
    LackNeeds {
        /// The pieces that it may lack, each as [`Fact::In`] or [`Fact::AtLeast`].
        left: Vec<Fact>,
    },
    /// The row has no green, so no piece is in its place.
    NoGreen,
    /// The row has no yellow and no piece repeats, so its pieces are in no other slot.
    NoYellow,
    /// The row's greens are known, so its other pieces are not in their place.
    GreensExplained,
    /// The row has as many greens as pieces that can still be in their place.
    GreensNeed {
        /// Where those pieces are.
        slots: Vec<usize>,
    },
    /// The row has no yellow but the known ones, so its other pieces are green or out.
    YellowsExplained {
        /// The pieces known to be yellow.
        known: Vec<Piece>,
    },
    /// The pieces known to be in leave no room for more.
    CodeFull,
    /// The code cannot be filled without these pieces.
    CodeNeeds {
        /// The pieces that are not out.
        left: Vec<Piece>,
    },
    /// Every other piece is ruled out for this slot.
    OnlyPieceLeft {
        /// Where.
        slot: usize,
    },
    /// So few places are left for a piece that they place it, limit it or rule it out.
    PlacesLeft {
        /// What.
        piece: Piece,
        /// The slots where it can still be.
        slots: Vec<usize>,
    },
    /// Two rows have nearly the same pieces, so the others made the change in score.
    PiecesSwapped {
        /// What only the earlier row has.
        dropped: Vec<Piece>,
        /// What only the later row has.
        added: Vec<Piece>,
    },
    /// Two rows differ in few slots, so those made the change in greens.
    SlotsChanged {
        /// Where they differ.
        slots: Vec<usize>,
    },
    /// Two rows score so much between them that it only just fits into the code.
    ScoresFill {
        /// What may have scored in both rows, going by what is given.
        shared: Vec<Piece>,
    },
    /// Two rows score so little between them that the code needs the pieces of neither.
    ScoresFallShort {
        /// What may have scored in both rows, going by what is given.
        shared: Vec<Piece>,
    },
    /// The opposite of the step's fact cannot be true.
    Suppose {
        /// That opposite.
        supposed: Fact,
        /// What it would lead to, in order.
        then: Vec<Consequence>,
        /// What would go wrong in the end.
        clash: Clash,
    },
    /// Every case that is possible ends in the step's one fact.
    Cases {
        /// The opposite of the step's fact, if the argument starts by supposing it. Every case is
        /// then impossible.
        supposed: Option<Fact>,
        /// What that would lead to before the split. Empty if nothing is supposed.
        then: Vec<Consequence>,
        /// The split.
        cases: Cases,
    },
    /// Few codes are possible, and other rows rule out some of them.
    FewCodes(Listing),
    /// These rows cannot all be true, so the lie is one of them, and the other rows are true.
    Lie {
        /// Those of the step's rows that were in doubt.
        suspects: Vec<usize>,
        /// Why.
        why: Quarrel,
    },
    /// The step's two rows are the same, so neither is the one lie.
    SameTwice,
    /// The opposite of the step's fact would take two lies.
    TwoLies {
        /// That opposite.
        supposed: Fact,
        /// How it would break a row that is in doubt.
        first: Clash,
        /// What the other rows would then lead to, in order.
        then: Vec<Consequence>,
        /// What would go wrong in the end.
        second: Clash,
    },
    /// With a lie among the rows, just these codes fit, which is six at most.
    OnlyCodes(Vec<Code>),
    /// No code that fits the clues agrees with these notes. The step may have no facts.
    WrongNotes {
        /// One wrong note, or several that cannot all be right.
        notes: Vec<Claim>,
        /// Why.
        refutation: Refutation,
    },
}

/// What would follow from a supposition.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Consequence {
    /// The row that would force it, or `None` if the code's own slots would.
    pub row: Option<usize>,
    /// How: a count of that one row or of the code's slots, never a supposition or cases.
    pub reason: Reason,
    /// Only what the argument goes on to use.
    pub facts: Vec<Fact>,
}

/// What a supposition would break. A number is a row, unless it is said to be a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Clash {
    /// The row would have scored more.
    ScoreHigher(usize),
    /// The row would have scored less.
    ScoreLower(usize),
    /// The row would have lacked more of the code's pieces than its score leaves room for.
    LacksMore(usize),
    /// Too few pieces would be left for the row to lack.
    LacksFewer(usize),
    /// The row would have had more greens.
    MoreGreens(usize),
    /// The row would have had fewer greens.
    FewerGreens(usize),
    /// The row would have had more yellows.
    MoreYellows(usize),
    /// The row would have had fewer yellows.
    FewerYellows(usize),
    /// The code would have more pieces than slots.
    TooManyPieces,
    /// Too few pieces would be left to fill the code.
    TooFewPieces,
    /// No piece would be left for this slot.
    EmptySlot(usize),
    /// Too few places would be left for this piece.
    NoPlace(Piece),
}
