//! Everything that a point can say. A number is a count, unless it is named a slot or a row.

use code_breaker_core::Piece;

use super::{CitedRow, Claim, Tally};

#[derive(Clone, Debug, PartialEq)]
pub enum Headline {
    /// At these rows, or with none at the notes.
    Look(Vec<usize>),
    Compare(usize, usize),
    Claim(Claim),
    Suppose(Claim),
    /// With its number, after those of the cases that it lies in.
    Case(Vec<usize>, Claim),
}

/// What a nudge asks.
#[derive(Clone, Debug)]
pub enum Nudge {
    /// What the clue says of its row.
    Clue(CitedRow),
    Tally(Tally),
    Changed,
    Sum,
    WhatIf(Claim),
    Cases,
    Follows,
}

/// A piece in a list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Item {
    pub piece: Piece,
    /// Whether it is one more of a piece that is there already.
    pub is_another: bool,
}

#[derive(Clone, Debug)]
pub enum Mood {
    Known,
    /// It follows from what is supposed.
    Would,
    /// The same, of a further slot for a piece that has one.
    WouldAlso,
    /// The same, of pieces that are out because this row lacks them too.
    WouldLack(usize),
}

#[derive(Clone, Copy, Debug)]
pub enum SlotsAre {
    Right,
    Wrong,
    Left { is_supposed: bool },
}

/// Why a slot of a row is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wrong {
    /// Its piece is supposed to be out, or not there.
    Supposed,
    Noted,
    /// Another piece is supposed to be there. It is named if it is the only such one.
    Taken(Option<Piece>),
    /// Its piece stands elsewhere as often as it can.
    UsedUp(Piece),
}

/// How two rows would stand to each other if a conclusion were false.
#[derive(Clone, Copy, Debug)]
pub enum Margin {
    NoTie,
    Smaller(usize),
    Larger,
}

#[derive(Clone, Debug)]
pub enum Clause {
    Ask(Nudge),
    State(Mood, Claim),
    /// What the count comes to.
    Got(Tally),
    /// These are all of the count.
    UsedUp {
        tally: Tally,
        items: Vec<Item>,
        is_supposed: bool,
    },
    /// Nothing else can make up the count.
    OnlyLeft {
        tally: Tally,
        items: Vec<Item>,
        is_supposed: bool,
    },
    /// What would count if the claim were false.
    Otherwise {
        tally: Tally,
        claim: Claim,
        items: Vec<Item>,
    },
    /// These would count, or only these could, under a supposition.
    Would {
        tally: Tally,
        items: Vec<Item>,
        is_over: bool,
    },
    /// Of a row's pieces, with all that it would lack.
    CouldScoreAtMost(usize),
    /// The real count, which ends the supposition.
    But {
        tally: Tally,
        count: usize,
        is_over: bool,
    },
    /// These pieces of a row are known to be in their place.
    InPlace(usize, Vec<Item>),
    /// These pieces of a row are known not to be.
    NotInPlace(Vec<Item>),
    /// In place of pieces, where a row has one twice.
    Slots(CitedRow, Vec<usize>, SlotsAre),
    /// The pieces that a row does not have.
    LeavesOut(usize, Vec<Item>),
    /// Under a supposition, these slots of a row are wrong.
    WrongSlots(CitedRow, Vec<usize>, Wrong),
    /// This row has so many of the pieces that were just found wrong, in the same slots.
    SameWrongPieces(usize, usize),
    /// Under a supposition a piece has only these slots, and needs so many.
    SlotsLeft(Piece, Vec<usize>, usize),
    /// Every slot but one is ruled out for it.
    OtherSlotsOut(Piece),
    /// The notes rule out more than a clause can list, perhaps for one slot.
    RuledOut(Option<usize>),
    EverythingScored(usize),
    OnlyOrderLeft,
    /// The row has no other piece.
    AllOne(CitedRow, Piece),
    ScoredTimes(Piece, usize),
    OneMoreWouldScore(Vec<Piece>),
    NoRoom(Vec<Item>),
    /// Were the conclusion false, its piece would be misplaced in this row.
    WouldBeMisplaced(usize, Claim),
    /// Under a supposition, the same before its conclusion has been told.
    StaysPut(usize, Claim),
    OneSlotChanged(usize, CitedRow, CitedRow),
    SlotsChanged(Vec<usize>),
    Swapped {
        later: usize,
        dropped: Vec<Item>,
        added: Vec<Item>,
    },
    /// How many slots each of two rows has right.
    Leads(CitedRow, CitedRow),
    /// This row had the slot right.
    WasRight(usize, usize),
    /// Swapping them in or out moved the total by all that it could, or by nothing.
    Swapping {
        items: Vec<Item>,
        rows: [CitedRow; 2],
        did_score: bool,
    },
    /// Of two pieces that tie, the one of the claim did as the other.
    Likewise(Claim, Item),
    /// Were the claim false. The first row is the one that leads, or in a tie the one that would.
    OtherwiseMargin(Claim, [usize; 2], Margin),
    /// What can have scored in both of two rows.
    Share(Vec<Item>),
    /// Two rows account for at least, or at most, so many of the code's pieces.
    Together {
        count: usize,
        slots: usize,
        is_least: bool,
    },
    /// More scored in two rows than the code has slots.
    TooManyScored {
        count: usize,
        slots: usize,
    },
    ScoredInBoth(Vec<Item>),
    /// Scoring in both rows, these would leave too few pieces for the code.
    CountedTwice(Vec<Item>),
    OnlyOthersLeft(Vec<Item>),
    TryTheOpposite,
    TryEachCase,
    /// One of these makes up the count.
    OneOf(Tally, Vec<Item>),
    /// The slots that are left for a piece.
    OneOfSlots(Piece, Vec<usize>),
    TwoCases,
    /// The case is itself the conclusion.
    CaseAgrees,
    OppositeFails,
    EveryCaseFails,
    EveryCaseAgrees,
    /// The same argument gives a further conclusion.
    Also,
    Follows,
}
