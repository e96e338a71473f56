use crate::Answer;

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
    pub const ALL: [Self; 4] = [Self::NotHere, Self::Missed, Self::Misplaced, Self::Exact];

    /// How many pieces of a row with this answer it is true of.
    fn share(self, answer: Answer, slots: usize) -> usize {
        let (exact, misplaced) = (usize::from(answer.exact), usize::from(answer.misplaced));
        match self {
            Self::NotHere => slots.saturating_sub(exact),
            Self::Missed => slots.saturating_sub(exact + misplaced),
            Self::Misplaced => misplaced,
            Self::Exact => exact,
        }
    }

    /// The marks that an answer allows. `NotHere` is left out where it could mean only one thing.
    pub fn allowed(answer: Answer, slots: usize) -> impl Iterator<Item = Self> {
        let occurs = move |mark: Self| mark.share(answer, slots) > 0;
        Self::ALL.into_iter().filter(move |&mark| match mark {
            Self::NotHere => occurs(Self::Missed) && occurs(Self::Misplaced),
            _ => occurs(mark),
        })
    }

    /// The next mark that the answer allows, and none after the last.
    pub fn after(mark: Option<Self>, answer: Answer, slots: usize) -> Option<Self> {
        Self::allowed(answer, slots).find(|&next| mark.is_none_or(|it| next as u8 > it as u8))
    }
}

impl RowSum {
    /// `marks` has one entry for each slot.
    pub(super) fn of(marks: &[Option<RowMark>], answer: Answer) -> Self {
        let marked = |wanted: RowMark| {
            let counts = |&&mark: &&RowMark| {
                mark == wanted || (wanted == RowMark::NotHere && mark != RowMark::Exact)
            };
            marks.iter().flatten().filter(counts).count()
        };
        let most = |mark: RowMark| mark.share(answer, marks.len());
        if let Some(mark) = RowMark::ALL.into_iter().rfind(|&it| marked(it) > most(it)) {
            return Self::Exceeded { mark, marked: marked(mark), most: most(mark) };
        }
        let is_met = |mark: RowMark| marked(mark) == most(mark);
        // A row that scored nothing would otherwise be complete before it is touched.
        let is_complete = match most(RowMark::Missed) == marks.len() {
            true => is_met(RowMark::Missed),
            false => is_met(RowMark::Exact) && is_met(RowMark::Misplaced),
        };
        if is_complete { Self::Complete } else { Self::Open }
    }
}
