//! First attempts at the heists. An entry is a run as far as it had come, and the furthest stands.

use std::{
    cmp::{Reverse, max_by_key},
    collections::BTreeMap,
};

use code_breaker_core::{Code, Date, Heist, Twist};
use serde::{Deserialize, Serialize};

use crate::wire;

const LOCKS: usize = Heist::LOCKS;
/// The bits of each number in [`HeistRun::marks`], lowest first. A clean run fits in a byte.
const WIDTHS: [u32; 4 + 2 * LOCKS] = [3, 2, 3, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2];

/// An attempt at a day's heist by a device that knew of no earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "wire::Run", into = "wire::Run")]
pub struct HeistRun {
    pub day: Date,
    /// Random, or 0 for an old result from a link.
    pub(crate) id: u32,
    place_of_plain: u8,
    days_late: u8,
    solved: u8,
    was_seen: bool,
    hints: [bool; LOCKS],
    misses: [u8; LOCKS],
    /// The wrong answers to the open lock, so that none counts twice.
    pub(crate) wrong: [Option<Code>; Self::MOST_MISSES as usize - 1],
}

impl HeistRun {
    /// The last of them ends it.
    pub const MOST_MISSES: u8 = 3;
    /// Any later start counts as this.
    pub const MOST_DAYS_LATE: u8 = 3;

    pub fn new(day: Date, today: Date, place_of_plain: usize, random: u64) -> Self {
        let has_passed = |&days: &u8| day.plus_days(days.into()).is_some_and(|it| it < today);
        Self {
            day,
            id: (random as u32).max(1),
            place_of_plain: place_of_plain.min(LOCKS - 1) as u8,
            days_late: (0..Self::MOST_DAYS_LATE).filter(has_passed).count() as u8,
            solved: 0,
            was_seen: false,
            hints: [false; LOCKS],
            misses: [0; LOCKS],
            wrong: Default::default(),
        }
    }

    /// How long after its day it was begun.
    pub fn days_late(self) -> u8 {
        self.days_late
    }

    /// How many locks, which is also the place of the open one.
    pub fn solved(self) -> usize {
        self.solved.into()
    }

    /// The twist of each lock.
    pub fn order(self) -> [Option<Twist>; LOCKS] {
        Heist::order(self.place_of_plain.into())
    }

    pub fn misses_at(self) -> [u8; LOCKS] {
        self.misses
    }

    pub fn misses(self) -> u8 {
        self.misses.iter().sum()
    }

    /// Whether each lock had a hint.
    pub fn hints_at(self) -> [bool; LOCKS] {
        self.hints
    }

    pub fn hints(self) -> usize {
        self.hints.iter().filter(|&&it| it).count()
    }

    /// Whether the code of one of its locks had been on screen before.
    pub fn was_seen(self) -> bool {
        self.was_seen
    }

    /// Whether more has happened than that its first lock came up.
    pub fn has_begun(self) -> bool {
        self.solved > 0 || self.misses() > 0 || self.hints() > 0
    }

    pub fn is_won(self) -> bool {
        self.solved() == LOCKS
    }

    pub fn is_over(self) -> bool {
        self.is_won() || self.misses() == Self::MOST_MISSES
    }

    /// After this wrong answer to the open lock.
    #[must_use]
    pub fn missing(mut self, answer: Code) -> Self {
        if !self.is_over() && !self.wrong.contains(&Some(answer)) {
            self.misses[self.solved()] += 1;
            self.wrong = if self.is_over() { [None; _] } else { [Some(answer), self.wrong[0]] };
        }
        self
    }

    /// With what is known of the open lock.
    #[must_use]
    pub fn marked(mut self, has_hint: bool, was_seen: bool) -> Self {
        if !self.is_won() {
            self.hints[self.solved()] |= has_hint;
            self.was_seen |= was_seen;
        }
        self
    }

    /// After the right answer to the open lock.
    #[must_use]
    pub fn solving(self) -> Self {
        Self { solved: self.solved + u8::from(!self.is_over()), wrong: [None; _], ..self }
    }

    pub(crate) fn without_id(self) -> Self {
        Self { id: 0, ..self }
    }

    /// All but its day, its id and its wrong answers.
    pub(crate) fn marks(self) -> u32 {
        let left = LOCKS as u8 - self.solved;
        let first = [self.place_of_plain, self.days_late, left, self.was_seen.into()];
        let numbers = [&first[..], &self.hints.map(u8::from), &self.misses].concat();
        numbers.into_iter().zip(WIDTHS).rfold(0, |marks, (it, bits)| marks << bits | u32::from(it))
    }

    /// `None` if no play could lead to it.
    pub(crate) fn of_marks(day: Date, marks: u32) -> Option<Self> {
        let mut rest = marks;
        let [place_of_plain, days_late, left, seen, locks @ ..] = WIDTHS.map(|bits| {
            let number = (rest % (1 << bits)) as u8;
            rest >>= bits;
            number
        });
        let run = Self {
            day,
            id: 0,
            place_of_plain,
            days_late,
            solved: (LOCKS as u8).checked_sub(left)?,
            was_seen: seen == 1,
            hints: std::array::from_fn(|place| locks[place] == 1),
            misses: std::array::from_fn(|place| locks[LOCKS + place]),
            wrong: [None; _],
        };
        let is_untouched = |place: usize| !run.hints[place] && run.misses[place] == 0;
        let is_possible = rest == 0
            && usize::from(place_of_plain) < LOCKS
            && run.misses() <= Self::MOST_MISSES
            && run.misses[..run.solved()].iter().sum::<u8>() < Self::MOST_MISSES
            && (run.solved() + 1..LOCKS).all(is_untouched);
        is_possible.then_some(run)
    }

    /// Of two results the greater is the better, and of two moments of a run the later.
    fn rank(self) -> impl Ord {
        let flaws = (self.was_seen, self.misses(), self.hints());
        let result = self.is_over().then_some((Reverse(flaws), Reverse(self.days_late)));
        (self.solved, result, flaws, self.marks(), self.wrong)
    }

    fn key(self) -> Key {
        (self.day, self.id, self.days_late, self.is_over())
    }
}

/// A run that was copied to another device may end on one and go further on the other. Its result
/// is kept apart, so that it is never taken away.
type Key = (Date, u32, u8, bool);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Heists(BTreeMap<Key, HeistRun>);

impl Heists {
    pub(crate) fn add(&mut self, run: HeistRun) {
        let known = self.0.entry(run.key()).or_insert(run);
        *known = max_by_key(run, *known, |it| it.rank());
    }

    fn known(&self, run: HeistRun) -> Option<HeistRun> {
        let (day, id, days_late, _) = run.key();
        let both = [false, true].map(|is_over| self.0.get(&(day, id, days_late, is_over)));
        both.into_iter().flatten().copied().max_by_key(|it| it.rank())
    }

    /// The same run, as far as it is known to have come.
    pub fn latest(&self, run: HeistRun) -> HeistRun {
        self.known(run).filter(|it| it.rank() > run.rank()).unwrap_or(run)
    }

    /// Whether it has come further than is known.
    pub fn is_news(&self, run: HeistRun) -> bool {
        self.known(run).is_none_or(|it| it.rank() < run.rank())
    }

    /// The earliest day first. Two devices may each have had one on a day.
    pub fn runs(&self) -> impl DoubleEndedIterator<Item = HeistRun> {
        self.0.values().copied().filter(|&run| self.stands(run))
    }

    pub(crate) fn of_day(&self, day: Date) -> impl Iterator<Item = HeistRun> {
        let all = self.0.range((day, 0, 0, false)..=(day, u32::MAX, u8::MAX, true));
        all.map(|(_, &run)| run).filter(|&run| self.stands(run))
    }

    /// Whether it is more than a moment of a run that has since ended.
    fn stands(&self, run: HeistRun) -> bool {
        run.is_over() || self.latest(run) == run
    }

    /// The best that has ended.
    pub fn result(&self, day: Date) -> Option<HeistRun> {
        self.of_day(day).filter(|run| run.is_over()).max_by_key(|run| run.rank())
    }

    /// That of each day which has one.
    pub fn results(&self) -> impl Iterator<Item = HeistRun> {
        self.runs().filter(|&run| self.result(run.day) == Some(run))
    }

    /// Another device's result ends it only if that has shown the code of its open lock.
    pub fn goes_on(&self, run: HeistRun) -> bool {
        !run.is_over() && self.result(run.day).is_none_or(|it| it.solved <= run.solved)
    }

    /// The furthest that goes on.
    pub fn under_way(&self, day: Date) -> Option<HeistRun> {
        self.of_day(day).filter(|&run| self.goes_on(run)).max_by_key(|run| run.rank())
    }

    pub(crate) fn has_solved(&self, day: Date, twist: Twist) -> bool {
        self.of_day(day).any(|run| run.order()[..run.solved()].contains(&Some(twist)))
    }
}
