//! Crosses off the slots of a row that a supposition makes wrong, one cause at a time.

use code_breaker_core::{Fact, RowMark};

use super::{CitedRow, Clause, Tally, Telling, Wrong};
use crate::{Badges, Picture, Tag, known::Known};

impl Telling<'_> {
    /// `notes` are the given facts that it rests on.
    pub(super) fn cross_off(&mut self, row: CitedRow, notes: &[Fact]) {
        let slots = 0..row.pieces().len();
        let causes = gathered(slots.map(|slot| self.why_wrong(row, slot)).collect());
        let mut picture = Picture { given: notes.to_vec(), ..Tally::Exact(row).look() };
        let mut kinds = Vec::from_iter(causes.iter().flatten().copied());
        kinds.sort_unstable();
        kinds.dedup();
        for kind in kinds {
            let slots = Vec::from_iter((0..causes.len()).filter(|&it| causes[it] == Some(kind)));
            if let Wrong::UsedUp(piece) = kind {
                let is_limit = |it: &Fact| matches!(it, Fact::AtMost { .. }) && it.piece() == piece;
                let limit = Vec::from_iter(notes.iter().copied().filter(is_limit));
                self.recall(&limit, &[Tally::Exact(row)]);
            }
            slots.iter().for_each(|&slot| picture.pieces[slot].1 = Tag::Mark(RowMark::NotHere));
            let alike = |other: &CitedRow| {
                kind == Wrong::Supposed
                    && other.index != row.index
                    && slots.iter().all(|&slot| other.pieces()[slot] == row.pieces()[slot])
            };
            let Some(other) = self.exhausted.filter(alike) else {
                self.say(Clause::WrongSlots(row, slots, kind), picture.clone());
                continue;
            };
            let mut both = picture.clone();
            both.pieces
                .extend(slots.iter().map(|&slot| (other.place(slot), Tag::Mark(RowMark::NotHere))));
            both.badges.push((other.index, Badges::Exact));
            both.joins.extend(slots.iter().map(|&slot| (other.place(slot), row.place(slot))));
            self.say(Clause::SameWrongPieces(row.index, slots.len()), both);
        }
    }

    fn why_wrong(&self, row: CitedRow, slot: usize) -> Option<Wrong> {
        let (piece, imagined) = (row.pieces()[slot], self.imagined());
        let is_denied = [Fact::Out(piece), Fact::NotAt { slot, piece }]
            .iter()
            .any(|fact| self.ghosts.contains(fact));
        let supposed = Known::new(self.given.rules, &self.ghosts);
        let holder = self.given.rules.pieces().find(|&it| supposed.is_at(slot, it));
        Some(match holder {
            _ if imagined.may_be_at(slot, piece) => return None,
            _ if !self.given.may_be_at(slot, piece) => Wrong::Noted,
            _ if is_denied => Wrong::Supposed,
            Some(_) => Wrong::Taken(holder),
            None => Wrong::UsedUp(piece),
        })
    }
}

/// Slots that other pieces have taken share a beat.
fn gathered(causes: Vec<Option<Wrong>>) -> Vec<Option<Wrong>> {
    let taken = causes.iter().filter(|it| matches!(it, Some(Wrong::Taken(_)))).count();
    let gather = |cause| match cause {
        Some(Wrong::Taken(_)) if taken > 1 => Some(Wrong::Taken(None)),
        _ => cause,
    };
    causes.into_iter().map(gather).collect()
}
