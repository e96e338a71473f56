//! The sentence for each part of a hint's point.
//!
//! A beat has at most 16 words, of which a conclusion takes 6 and its clause 10. Each list is given
//! the words that its sentence leaves, and is pointed at if it needs more.

mod claims;
mod counts;

use code_breaker_core::Piece;
use code_breaker_messages::{Phrase, t};

use crate::{
    Wording,
    inline::{Badge, clue},
    joining::{commas, listed, numbered},
    points::{CitedRow, Claim, Clause, Headline, Item, Margin, Nudge, SlotsAre, Tally, Wrong},
};

impl Wording {
    pub fn headline(self, headline: &Headline) -> Phrase {
        match headline {
            Headline::Look(rows) if rows.is_empty() => t!("look-at-notes"),
            Headline::Look(rows) if rows.len() > 3 => t!("look-at-many", count = rows.len()),
            Headline::Look(rows) => t!("look-at", count = rows.len(), tries = numbered(rows)),
            Headline::Compare(first, second) => {
                t!("look-compare", first = first + 1, second = second + 1)
            }
            Headline::Claim(claim) => self.conclusion(claim),
            Headline::Suppose(claim) => self.supposed(claim),
            Headline::Case(numbers, claim) => self.case(numbers, claim),
        }
    }

    pub fn clause(self, clause: &Clause) -> Phrase {
        match *clause {
            Clause::Ask(ref question) => self.ask(question),
            Clause::State(ref mood, ref claim) => self.stated(mood, claim),
            Clause::Got(tally) => counts::got(tally),
            Clause::UsedUp { tally, ref items, is_supposed } => {
                self.used_up(tally, items, is_supposed)
            }
            Clause::OnlyLeft { tally, ref items, is_supposed } => {
                self.only_left(tally, items, is_supposed)
            }
            Clause::Otherwise { tally, ref claim, ref items } => {
                self.otherwise(tally, claim, items)
            }
            Clause::Would { tally, ref items, is_over: true } => self.too_many(tally, items),
            Clause::Would { tally, ref items, is_over: false } => self.too_few(tally, items),
            Clause::CouldScoreAtMost(count) => t!("over-missing-score", count),
            Clause::But { tally, count, is_over } => counts::but(tally, count, is_over),
            Clause::OneOf(tally, ref items) => self.one_of(tally, items),
            Clause::InPlace(row, ref items) => {
                t!("why-in-place", row = row + 1, count = items.len(), pegs = self.all(items, 3))
            }
            Clause::NotInPlace(ref items) => {
                t!(
                    "why-not-in-place",
                    pegs = self.all(items, 3),
                    count = items.len(),
                    badge = Badge::Exact.bare()
                )
            }
            Clause::Slots(row, ref slots, are) => slots_are(row, slots, are),
            Clause::LeavesOut(row, ref items) => {
                t!("why-leaves-out", row = row + 1, pegs = self.all(items, 4))
            }
            Clause::WrongSlots(row, ref slots, why) => self.wrong_slots(row, slots, why),
            Clause::SlotsLeft(piece, ref slots, needed) => {
                let (peg, count, slots) = (self.peg(piece), slots.len(), numbered(slots));
                match needed {
                    0 => t!("would-leave-places", peg, count, slots),
                    _ => t!("under-places", peg, count, slots, needed),
                }
            }
            Clause::OtherSlotsOut(piece) => t!("why-other-slots", peg = self.peg(piece)),
            Clause::RuledOut(None) => t!("why-ruled-out"),
            Clause::RuledOut(Some(slot)) => t!("why-ruled-out-for", slot = slot + 1),
            Clause::SameWrongPieces(row, count) => t!("wrong-alike", row = row + 1, count),
            Clause::EverythingScored(row) => t!("why-everything-scored", row = row + 1),
            Clause::OnlyOrderLeft => t!("why-only-order"),
            Clause::AllOne(row, piece) => {
                t!("why-all-one", row = row.index + 1, peg = self.peg(piece), clue = earned(row))
            }
            Clause::ScoredTimes(piece, count) => {
                t!("why-scored-times", peg = self.peg(piece), count)
            }
            Clause::OneMoreWouldScore(ref pieces) => {
                t!("why-one-more", pegs = self.any(&plain(pieces), 3))
            }
            Clause::NoRoom(ref items) if items.iter().all(|item| item.is_another) => {
                let pieces = Vec::from_iter(items.iter().map(|item| item.piece));
                t!("why-no-room-another", pegs = self.any(&plain(&pieces), 4))
            }
            Clause::NoRoom(ref items) => t!("why-no-room", pegs = self.any(items, 5)),
            Clause::WouldBeMisplaced(row, ref claim) => {
                let pegs = self.any(&plain(claim.pieces()), 3);
                match claim {
                    Claim::At(..) => t!("why-elsewhere", pegs, row = row + 1),
                    Claim::Out(_) => t!("why-if-in", pegs),
                    _ => t!("why-if-another", pegs, row = row + 1),
                }
            }
            Clause::StaysPut(row, ref claim) => {
                let pegs = self.any(&plain(claim.pieces()), 3);
                match claim {
                    Claim::At(piece, _) => {
                        t!("would-stay-put", peg = self.peg(*piece), row = row + 1)
                    }
                    Claim::Out(_) => t!("would-not-stay-put", pegs),
                    _ => t!("why-if-another", pegs, row = row + 1),
                }
            }
            Clause::OneSlotChanged(slot, earlier, later) => {
                let [before, after] =
                    [earlier, later].map(|it| Badge::Exact.with(it.clue.answer.exact));
                match before == after {
                    true => t!("why-slot-changed-same", slot = slot + 1, before),
                    false => t!("why-slot-changed", slot = slot + 1, before, after),
                }
            }
            Clause::SlotsChanged(ref slots) => t!("why-slots-changed", slots = numbered(slots)),
            Clause::Swapped { later, ref dropped, ref added } => {
                let (dropped, added) = (self.all(dropped, 2), self.all(added, 2));
                t!("why-swapped", row = later + 1, dropped, added)
            }
            Clause::Leads(leader, other) => counts::leads(leader, other),
            Clause::WasRight(row, slot) => t!("why-was-right", row = row + 1, slot = slot + 1),
            Clause::Swapping { ref items, rows, did_score } => {
                self.swapping(items, rows, did_score)
            }
            Clause::Likewise(ref claim, other) => {
                let pegs = self.all(&plain(claim.pieces()), 1);
                let (other, is_extra) = (self.peg(other.piece), other.is_another);
                t!("why-likewise", pegs, other, is_extra, scored = claim.affirms())
            }
            Clause::OtherwiseMargin(ref claim, rows, margin) => {
                self.otherwise_margin(claim, rows, margin)
            }
            Clause::Share(ref items) if items.is_empty() => t!("why-share-nothing"),
            Clause::Share(ref items) => t!("why-share", pegs = self.all(items, 3)),
            Clause::Together { count, slots, is_least: true } if count >= slots => {
                t!("why-together-all", slots)
            }
            Clause::Together { count, slots, is_least: true } => {
                t!("why-together-least", count, slots)
            }
            Clause::Together { count, slots, is_least: false } => {
                t!("why-together-most", count, slots)
            }
            Clause::TooManyScored { count, slots } => t!("why-too-many-scored", count, slots),
            Clause::ScoredInBoth(ref items) => t!("why-scored-in-both", pegs = self.all(items, 3)),
            Clause::CountedTwice(ref items) => t!("why-counted-twice", pegs = self.any(items, 3)),
            Clause::OnlyOthersLeft(ref items) => t!("why-others-left", pegs = self.all(items, 4)),
            Clause::TryTheOpposite => t!("why-opposite"),
            Clause::TryEachCase => t!("why-each-case"),
            Clause::OneOfSlots(piece, ref slots) => {
                let slots =
                    either(slots.iter().map(|slot| (slot + 1).to_string().into()).collect());
                t!("why-one-of-slots", peg = self.peg(piece), slots)
            }
            Clause::TwoCases => t!("why-two-cases"),
            Clause::CaseAgrees => t!("why-case-agrees"),
            Clause::OppositeFails => t!("why-opposite-fails"),
            Clause::EveryCaseFails => t!("why-cases-fail"),
            Clause::EveryCaseAgrees => t!("why-cases-agree"),
            Clause::Also => t!("why-also"),
            Clause::Follows => t!("why-follows"),
        }
    }

    fn swapping(self, items: &[Item], [earlier, later]: [CitedRow; 2], did_score: bool) -> Phrase {
        let pieces = plain(&Vec::from_iter(items.iter().map(|item| item.piece)));
        let (before, after) = (earlier.score(), later.score());
        match did_score {
            true if matches!(items, [Item { is_another: true, .. }]) => {
                t!("why-swap-extra", pegs = self.all(&pieces, 1))
            }
            true => {
                t!(
                    "why-swap-counted",
                    pegs = self.all(&pieces, 2),
                    rose = before < after,
                    before,
                    after
                )
            }
            false => t!(
                "why-swap-idle",
                pegs = if pieces.first() == pieces.last() {
                    self.name(&items[0])
                } else {
                    self.any(items, 3)
                },
                row = if before < after { earlier } else { later }.index + 1,
                count = pieces.len(),
                score = before.max(after)
            ),
        }
    }

    fn wrong_slots(self, row: CitedRow, slots: &[usize], why: Wrong) -> Phrase {
        let pieces = plain(&Vec::from_iter(slots.iter().map(|&slot| row.pieces()[slot])));
        let by_name = (slots.len() <= 3 && !row.has_twins(slots)).then(|| self.all(&pieces, 3));
        let (row, count, slots) = (row.index + 1, slots.len(), slot_list(slots));
        let badge = Badge::Exact.bare();
        match (why, by_name) {
            (Wrong::Noted, Some(pegs)) => t!("wrong-noted-pieces", row, count, pegs, badge),
            (Wrong::Noted, None) => t!("wrong-noted", row, count, slots),
            (Wrong::Supposed, Some(pegs)) => t!("wrong-supposed-pieces", row, pegs, badge),
            (Wrong::Supposed, None) => t!("wrong-supposed", row, count, slots),
            (Wrong::Taken(Some(piece)), _) => t!("wrong-taken", row, slots, peg = self.peg(piece)),
            (Wrong::Taken(None), _) => t!("wrong-all-taken", row, count, slots),
            (Wrong::UsedUp(piece), _) => t!("wrong-used-up", peg = self.peg(piece), count, slots),
        }
    }

    fn otherwise_margin(self, claim: &Claim, rows: [usize; 2], margin: Margin) -> Phrase {
        let is_another =
            matches!(claim, Claim::AtLeast(..) | Claim::NoSecond(_) | Claim::AtMost(..));
        let items = Vec::from_iter(claim.pieces().iter().map(|&piece| Item { piece, is_another }));
        let ([row, other], pegs) = (rows.map(|row| row + 1), self.any(&items, 3));
        let place = matches!(claim, Claim::At(..) | Claim::NotAt(..));
        match (margin, claim.affirms()) {
            (Margin::Smaller(_), true) => {
                t!("margin-needs", pegs = self.all(&items, 3), place, row)
            }
            (Margin::Smaller(lead), false) => {
                t!("margin-with-smaller", pegs, place, row, other, lead)
            }
            (Margin::Larger, true) => t!("margin-without-larger", pegs, place, row),
            (Margin::Larger, false) => t!("margin-with-larger", pegs, place, row),
            (Margin::NoTie, true) => t!("margin-without-tie", pegs, place, other),
            (Margin::NoTie, false) => t!("margin-with-tie", pegs, place, row),
        }
    }

    fn ask(self, question: &Nudge) -> Phrase {
        match *question {
            Nudge::Clue(row) => t!("ask-clue", clue = clue(row.clue.answer)),
            Nudge::Tally(Tally::Score(_)) => t!("ask-score"),
            Nudge::Tally(Tally::Missing(_)) => t!("ask-missing"),
            Nudge::Tally(Tally::Exact(row)) => match row.clue.answer.exact {
                0 => t!("ask-clue", clue = Badge::Exact.with(0)),
                count => t!("ask-exact", count, badge = Badge::Exact.bare()),
            },
            Nudge::Tally(Tally::Misplaced(row)) => {
                t!("ask-clue", clue = Badge::Misplaced.with(row.clue.answer.misplaced))
            }
            Nudge::Tally(Tally::Length) => t!("ask-length"),
            Nudge::Tally(Tally::Slot(slot)) => t!("ask-slot", slot = slot + 1),
            Nudge::Tally(Tally::Places(piece)) => t!("ask-places", peg = self.peg(piece)),
            Nudge::Changed => t!("ask-changed"),
            Nudge::Sum => t!("ask-sum"),
            Nudge::WhatIf(ref claim) => self.what_if(claim),
            Nudge::Cases => t!("ask-cases"),
            Nudge::Follows => t!("ask-follows"),
        }
    }

    fn name(self, item: &Item) -> Phrase {
        if item.is_another {
            t!("another-piece", peg = self.peg(item.piece))
        } else {
            self.peg(item.piece).into()
        }
    }

    /// "X and Y", in at most so many words.
    fn all(self, items: &[Item], words: usize) -> Phrase {
        let is_plain = width(items) == items.len();
        let is_pair = matches!(items, [first, second] if first != second);
        match width(items) {
            width if width < words && (is_pair || !is_plain) => {
                listed(items.iter().map(|it| self.name(it)))
            }
            width if width > words && !self.has_whole_lists => {
                t!("these-pieces", count = items.len())
            }
            _ if is_plain => {
                String::from_iter(items.iter().map(|item| self.peg(item.piece))).into()
            }
            _ => commas(items.iter().map(|it| self.name(it))),
        }
    }

    /// "X or Y", in at most so many words.
    fn any(self, items: &[Item], words: usize) -> Phrase {
        match width(items) + usize::from(items.len() > 1) <= words || self.has_whole_lists {
            true => either(items.iter().map(|it| self.name(it)).collect()),
            false => t!("any-of-these"),
        }
    }
}

fn slot_list(slots: &[usize]) -> Phrase {
    match slots.len() {
        ..=2 => numbered(slots),
        _ => commas(slots.iter().map(|slot| (slot + 1).to_string().into())),
    }
}

fn slots_are(row: CitedRow, slots: &[usize], are: SlotsAre) -> Phrase {
    let (clue, count) = (Badge::Exact.with(row.clue.answer.exact), slots.len());
    let (row, slots) = (row.index + 1, slot_list(slots));
    match are {
        SlotsAre::Right => t!("slots-right", slots, count, row),
        SlotsAre::Wrong => t!("slots-wrong", slots, count, row),
        SlotsAre::Left { is_supposed: false } => t!("slots-left", slots, count),
        SlotsAre::Left { is_supposed: true } => t!("slots-would-be-left", slots, count, row, clue),
    }
}

/// A row's badges without one that is 0, unless both are.
fn earned(row: CitedRow) -> String {
    match (row.clue.answer.exact, row.clue.answer.misplaced) {
        (exact @ 1.., 0) => Badge::Exact.with(exact).into(),
        (0, misplaced @ 1..) => Badge::Misplaced.with(misplaced).into(),
        _ => clue(row.clue.answer),
    }
}

fn plain(pieces: &[Piece]) -> Vec<Item> {
    pieces.iter().map(|&piece| Item { piece, is_another: false }).collect()
}

/// In words.
fn width(items: &[Item]) -> usize {
    items.iter().map(|item| 1 + usize::from(item.is_another)).sum()
}

fn either(mut options: Vec<Phrase>) -> Phrase {
    let last = options.pop().unwrap_or_default();
    if options.is_empty() { last } else { t!("list-or", others = commas(options), last) }
}
