use crate::{ShownAnswer, ShownClue};

/// What a player says that one piece of a played row scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RowMark {
    /// It is not in the right place, and may or may not belong elsewhere.
    NotHere,
    /// It did not score.
    Missed,
    /// It belongs in another position.
    Misplaced,
    /// It is in the right place.
    Exact,
    /// It scored, in one way or the other.
    Scored,
}

/// How the marks on a row compare with its clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowSum {
    /// They leave some of it open.
    Open,
    /// They account for all of it.
    Complete,
    /// More pieces have this mark than can. `NotHere` counts every mark but `Exact`.
    Exceeded {
        /// Which one.
        mark: RowMark,
        /// How many pieces have it.
        marked: usize,
        /// How many can.
        most: usize,
    },
}

impl RowMark {
    /// In the order that presses give them.
    pub const ALL: [Self; 5] =
        [Self::NotHere, Self::Missed, Self::Misplaced, Self::Exact, Self::Scored];

    /// How many pieces of this row it is true of, if the row tells.
    fn share(self, clue: ShownClue) -> Option<usize> {
        let (answer, slots) = (clue.answer(), clue.slots());
        let (exact, total) = (answer.exact().map(usize::from), answer.total().map(usize::from));
        match self {
            Self::NotHere => Some(slots.saturating_sub(exact?)),
            Self::Missed => Some(slots.saturating_sub(total?)),
            Self::Misplaced => Some(total? - exact?),
            Self::Exact => exact,
            Self::Scored => total.filter(|_| exact.is_none()),
        }
    }

    /// The marks that a row allows. `NotHere` is left out where it could mean only one thing.
    pub fn allowed(clue: ShownClue) -> impl Iterator<Item = Self> {
        let occurs = move |mark: Self| mark.share(clue) > Some(0);
        Self::ALL.into_iter().filter(move |&mark| match (mark, clue.answer()) {
            (Self::NotHere, ShownAnswer::Whole(_)) => {
                occurs(Self::Missed) && occurs(Self::Misplaced)
            }
            _ => occurs(mark),
        })
    }

    /// The next mark that the row allows, and none after the last.
    pub fn after(mark: Option<Self>, clue: ShownClue) -> Option<Self> {
        Self::allowed(clue).find(|&next| mark.is_none_or(|it| next as u8 > it as u8))
    }
}

impl RowSum {
    /// `marks` has one entry for each slot. A covered piece has none, and may account for anything.
    pub(super) fn of(marks: &[Option<RowMark>], clue: ShownClue) -> Self {
        let marked = |wanted: RowMark| {
            let counts = |&&mark: &&RowMark| {
                mark == wanted || (wanted == RowMark::NotHere && mark != RowMark::Exact)
            };
            marks.iter().flatten().filter(counts).count()
        };
        let excess = |mark: RowMark| {
            let most = mark.share(clue).filter(|&most| marked(mark) > most)?;
            Some(Self::Exceeded { mark, marked: marked(mark), most })
        };
        if let Some(exceeded) = RowMark::ALL.into_iter().rev().find_map(excess) {
            return exceeded;
        }
        let scoring = [RowMark::Exact, RowMark::Misplaced, RowMark::Scored];
        let open = clue.pieces().flatten().count();
        // A row in which nothing scored would otherwise be complete before it is touched.
        let is_met = |&mark: &RowMark| mark.share(clue).is_none_or(|it| it == marked(mark));
        let is_complete = match scoring.iter().any(|it| it.share(clue) > Some(0)) {
            true => scoring.iter().all(is_met),
            false => marks.iter().flatten().count() == open,
        };
        if is_complete { Self::Complete } else { Self::Open }
    }
}
