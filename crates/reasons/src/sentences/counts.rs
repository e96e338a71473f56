//! Clauses about one count.

use code_breaker_messages::{Phrase, t};

use super::{earned, plain};
use crate::{
    Wording,
    inline::Badge,
    points::{CitedRow, Claim, Item, Tally},
};

/// The try's number, and the part of its clue that is counted.
fn cited(tally: Tally) -> (usize, String) {
    let clue = |row: CitedRow| match tally {
        Tally::Exact(_) => Badge::Exact.with(row.clue.answer.exact).into(),
        Tally::Misplaced(_) => Badge::Misplaced.with(row.clue.answer.misplaced).into(),
        _ => earned(row),
    };
    tally.row().map(|row| (row.index + 1, clue(row))).unwrap_or_default()
}

fn badge(tally: Tally) -> Badge {
    if matches!(tally, Tally::Exact(_)) { Badge::Exact } else { Badge::Misplaced }
}

pub fn got(tally: Tally) -> Phrase {
    let (row, clue) = cited(tally);
    match tally {
        Tally::Score(it) => t!("got-score", row, clue, count = it.score()),
        Tally::Missing(it) => t!("got-missing", row, count = it.missing()),
        Tally::Exact(it) => t!("got-exact", row, clue, count = it.clue.answer.exact),
        Tally::Misplaced(it) => t!("got-misplaced", row, clue, count = it.clue.answer.misplaced),
        Tally::Length | Tally::Slot(_) | Tally::Places(_) => t!("why-follows"),
    }
}

impl Wording {
    pub(super) fn used_up(self, tally: Tally, items: &[Item], supposing: bool) -> Phrase {
        let ((row, clue), count) = (cited(tally), items.len());
        match (tally, supposing) {
            (Tally::Score(_), false) => t!("used-score"),
            (Tally::Score(_), true) => t!("would-use-score", pegs = self.all(items, 3), row),
            (Tally::Missing(_), false) => t!("used-missing", pegs = self.all(items, 5), count),
            (Tally::Missing(_), true) => t!("would-use-missing", pegs = self.all(items, 4), count),
            (Tally::Exact(_), false) => t!("used-exact", row, clue),
            (Tally::Misplaced(_), false) => t!("used-misplaced", pegs = self.all(items, 4), clue),
            (Tally::Exact(_) | Tally::Misplaced(_), true) => {
                t!("would-use-badge", pegs = self.all(items, 3), row, clue)
            }
            (_, false) => t!("used-length", count),
            (_, true) => t!("would-use-length", pegs = self.all(items, 5)),
        }
    }

    pub(super) fn only_left(self, tally: Tally, items: &[Item], supposing: bool) -> Phrase {
        let ((row, clue), count) = (cited(tally), items.len());
        match (tally, supposing) {
            (Tally::Score(_), false) => t!("left-score", pegs = self.all(items, 5)),
            (Tally::Score(_), true) => {
                t!("would-leave-score", pegs = self.all(items, 4), count, row)
            }
            (Tally::Missing(_), false) => t!("left-missing", pegs = self.all(items, 4)),
            (Tally::Missing(_), true) => t!("would-leave-missing", pegs = self.all(items, 4)),
            (Tally::Exact(_) | Tally::Misplaced(_), false) => {
                t!("left-badge", pegs = self.all(items, 4), badge = badge(tally).bare())
            }
            (Tally::Exact(_) | Tally::Misplaced(_), true) => {
                t!("would-leave-badge", pegs = self.all(items, 3), row, clue)
            }
            (Tally::Length, false) => t!("left-length", pegs = self.all(items, 5)),
            (Tally::Length, true) => t!("would-leave-length", pegs = self.all(items, 4)),
            (Tally::Slot(slot), false) => t!("left-slot", slot = slot + 1),
            (Tally::Slot(slot), true) => {
                t!("would-leave-slot", pegs = self.all(items, 2), slot = slot + 1)
            }
            (Tally::Places(piece), _) => t!("left-places", peg = self.peg(piece), count),
        }
    }

    pub(super) fn otherwise(self, tally: Tally, claim: &Claim, items: &[Item]) -> Phrase {
        let (pieces, count) = (plain(claim.pieces()), items.len());
        let (kind, pegs) = match claim {
            Claim::In(_) => ("none", self.any(&pieces, 4)),
            Claim::Out(_) => ("one", self.any(&pieces, 4)),
            Claim::NoSecond(_) => ("second", self.any(&pieces, 3)),
            Claim::AtMost(..) => ("more", self.any(&pieces, 3)),
            _ => ("fewer", self.any(&pieces, 3)),
        };
        match (tally, claim.affirms()) {
            (Tally::Score(row), false) => {
                t!("otherwise-score-over", kind, pegs, count, needed = row.score())
            }
            (Tally::Score(row), true) => {
                t!("otherwise-score-under", kind, pegs, count, needed = row.score())
            }
            (Tally::Missing(_), false) => t!("otherwise-missing-over", kind, pegs),
            (_, false) => t!("otherwise-length-over", kind, pegs, count),
            (_, true) => t!("otherwise-length-under", kind, pegs),
        }
    }

    pub(super) fn too_many(self, tally: Tally, items: &[Item]) -> Phrase {
        let (row, _) = cited(tally);
        match tally {
            Tally::Score(_) => t!("over-score", pegs = self.all(items, 4), row),
            Tally::Missing(_) => t!("over-missing", pegs = self.all(items, 4), row),
            Tally::Exact(_) | Tally::Misplaced(_) => {
                t!(
                    "over-badge",
                    pegs = self.all(items, 3),
                    clue = badge(tally).with(items.len() as u8),
                    row
                )
            }
            _ => t!("over-length", pegs = self.all(items, 5), count = items.len()),
        }
    }

    pub(super) fn too_few(self, tally: Tally, items: &[Item]) -> Phrase {
        let ((row, _), count) = (cited(tally), items.len());
        match tally {
            Tally::Score(_) => t!("under-score", pegs = self.all(items, 3), count, row),
            Tally::Missing(_) => t!("under-missing", pegs = self.all(items, 3), count, row),
            Tally::Exact(_) | Tally::Misplaced(_) => {
                t!(
                    "under-badge",
                    pegs = self.all(items, 2),
                    count,
                    exact = matches!(tally, Tally::Exact(_)),
                    row
                )
            }
            Tally::Length | Tally::Places(_) => {
                t!("under-length", pegs = self.all(items, 5), count)
            }
            Tally::Slot(slot) => t!("under-slot", slot = slot + 1),
        }
    }

    pub(super) fn one_of(self, tally: Tally, items: &[Item]) -> Phrase {
        let (row, _) = cited(tally);
        match tally {
            Tally::Slot(slot) => t!("one-of-slot", slot = slot + 1, pegs = self.any(items, 5)),
            Tally::Score(_) => t!("one-of-score", pegs = self.any(items, 6)),
            _ => t!("one-of-badge", pegs = self.any(items, 4), badge = badge(tally).bare(), row),
        }
    }
}

pub fn but(tally: Tally, count: usize, is_over: bool) -> Phrase {
    let (row, clue) = cited(tally);
    match tally {
        Tally::Score(_) if is_over => t!("but-score-lower", row, count),
        Tally::Score(_) => t!("but-score-higher", row, count),
        Tally::Missing(_) => t!("but-missing", count),
        Tally::Exact(_) | Tally::Misplaced(_) => t!("but-badge", row, clue),
        _ if is_over => t!("but-length-lower", count),
        _ => t!("but-length-higher", count),
    }
}

pub fn leads(leader: CitedRow, other: CitedRow) -> Phrase {
    let [clue, others] = [leader, other].map(|it| Badge::Exact.with(it.clue.answer.exact));
    match clue == others {
        true => t!("tie-badge", clue),
        false => t!("lead-badge", row = leader.index + 1, other = other.index + 1, clue, others),
    }
}
