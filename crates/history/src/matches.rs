//! The finished matches, each once and in order.

use std::{
    cmp::{Ordering, Reverse},
    collections::hash_map,
    ops::Range,
    sync::OnceLock,
};

use rustc_hash::FxHashMap;

use crate::{Counted, Ending, Entry, Finished, Order, Played, Stop, page};

#[derive(Clone, Default)]
pub struct Matches {
    all: Vec<Match>,
    by_id: FxHashMap<u64, usize>,
    index: OnceLock<Index>,
}

/// Places in `all`, oldest first.
#[derive(Clone, Default)]
struct Index {
    ordered: Vec<usize>,
    listed: Vec<usize>,
    without_rows: usize,
}

impl Index {
    fn push(&mut self, place: usize, kept: &Match) {
        self.ordered.push(place);
        self.listed.extend(kept.whole().filter(|it| it.is_listed()).and(Some(place)));
        self.without_rows += usize::from(kept.whole().is_none());
    }
}

/// A match can end on two devices. The better ending stands.
#[derive(Clone)]
pub struct Match {
    best: Kept,
    /// The best ending that has its rows, where a better one came without. It stays in the list.
    outdone: Option<Box<Kept>>,
    /// In any of its endings.
    pub was_won_unaided: bool,
}

#[derive(Clone, PartialEq)]
pub enum Kept {
    Whole(Finished),
    Count(Counted),
}

impl Kept {
    fn place(&self) -> (Order, u64) {
        let (&Self::Whole(Finished { order, id, .. }) | &Self::Count(Counted { order, id, .. })) =
            self;
        (order, id)
    }

    /// The tries of a win, and whether it had help.
    fn result(&self) -> (Option<u8>, bool) {
        match self {
            Self::Whole(it) => (it.won_in(), it.rows.helped),
            Self::Count(it) => (it.won_in, it.helped),
        }
    }

    fn compare(&self, other: &Self) -> Ordering {
        let rank = |kept: &Self| {
            let ((won_in, helped), whole) = (kept.result(), kept.whole());
            let is_played_out =
                whole.map(|it| it.ending() != Ending::Stopped(Some(Stop::Replaced)));
            let is_unseen = whole.is_none_or(|it| !it.was_seen);
            let win = won_in.map(|tries| (is_unseen, Reverse(tries), whole.is_some(), !helped));
            (win, is_played_out, Reverse(kept.place()))
        };
        let line = |kept: &Self| {
            page::line(&match kept.clone() {
                Self::Whole(it) => Entry::Ended(it),
                Self::Count(it) => Entry::Counted(it),
            })
        };
        rank(self).cmp(&rank(other)).then_with(|| line(self).cmp(&line(other)))
    }

    fn whole(&self) -> Option<&Finished> {
        if let Self::Whole(finished) = self { Some(finished) } else { None }
    }
}

impl Match {
    pub fn id(&self) -> u64 {
        self.best.place().1
    }

    pub fn order(&self) -> Order {
        self.best.place().0
    }

    pub fn won_in(&self) -> Option<u8> {
        self.best.result().0
    }

    pub fn whole(&self) -> Option<&Finished> {
        self.outdone.as_deref().unwrap_or(&self.best).whole()
    }

    /// Tells whether that changed anything that the index depends on.
    fn add(&mut self, ending: Kept) -> bool {
        if ending == self.best {
            return false;
        }
        let is_better = ending.compare(&self.best).is_gt();
        let worse = if is_better { std::mem::replace(&mut self.best, ending) } else { ending };
        let with_rows = [self.outdone.take(), worse.whole().is_some().then(|| Box::new(worse))];
        let with_rows = with_rows.into_iter().flatten().max_by(|one, other| one.compare(other));
        self.outdone = with_rows.filter(|_| self.best.whole().is_none());
        is_better || self.outdone.is_some()
    }

    /// All that the statistics need of it, if it is in them.
    pub fn counted(&self) -> Option<Counted> {
        let (order, id, won_in) = (self.order(), self.id(), self.won_in());
        let helped = won_in.is_some() && !self.was_won_unaided;
        Some(Counted { order, id, level: self.counts_for()?, won_in, helped })
    }

    /// The level in whose statistics it is.
    pub fn counts_for(&self) -> Option<code_breaker_core::Level> {
        match &self.best {
            Kept::Whole(it) => it.level.filter(|_| matches!(it.played, Played::Counted { .. })),
            Kept::Count(it) => Some(it.level),
        }
    }
}

impl Matches {
    pub fn add(&mut self, ending: Kept) {
        let was_won_unaided = matches!(ending.result(), (Some(_), false));
        match self.by_id.entry(ending.place().1) {
            hash_map::Entry::Vacant(place) => {
                let place = *place.insert(self.all.len());
                let new = Match { best: ending, outdone: None, was_won_unaided };
                // A match that has just been played is the last, and needs no sorting.
                self.index = match self.index.take() {
                    Some(mut index)
                        if index.ordered.last().map(|&it| self.all[it].best.place())
                            < Some(new.best.place()) =>
                    {
                        index.push(place, &new);
                        index.into()
                    }
                    _ => OnceLock::new(),
                };
                self.all.push(new);
            }
            hash_map::Entry::Occupied(place) => {
                let known = &mut self.all[*place.get()];
                known.was_won_unaided |= was_won_unaided;
                if known.add(ending) {
                    self.index = OnceLock::new();
                }
            }
        }
    }

    pub fn get(&self, id: u64) -> Option<&Match> {
        self.by_id.get(&id).map(|&index| &self.all[index])
    }

    /// Oldest first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Match> {
        self.index().ordered.iter().map(|&index| &self.all[index])
    }

    /// Those that the list of past matches shows, oldest first.
    pub fn listed(&self) -> impl DoubleEndedIterator<Item = &Finished> {
        self.index().listed.iter().filter_map(|&index| self.all[index].whole())
    }

    /// Those of the listed matches. Matches without rows are older, and take the first.
    pub fn numbers(&self) -> Range<u64> {
        let Index { listed, without_rows, .. } = self.index();
        *without_rows as u64..(without_rows + listed.len()) as u64
    }

    pub fn numbered(&self, number: u64) -> Option<&Finished> {
        let place = usize::try_from(number.checked_sub(self.numbers().start)?).ok()?;
        self.all[*self.index().listed.get(place)?].whole()
    }

    fn index(&self) -> &Index {
        self.index.get_or_init(|| {
            let mut places: Vec<_> = self.all.iter().map(|it| it.best.place()).zip(0..).collect();
            // They come in long runs, which this sort makes use of.
            places.sort();
            let mut index = Index::default();
            places.into_iter().for_each(|(_, place)| index.push(place, &self.all[place]));
            index
        })
    }
}
