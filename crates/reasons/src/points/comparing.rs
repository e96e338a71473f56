//! Reasons that set two rows side by side.

use code_breaker_core::{Fact, Piece, Reason, RowMark};

use super::{
    CitedRow, Claim, Clause, Headline, Item, Margin, Nudge, Tally, Telling,
    counting::{items, only},
    tally::as_counts,
};
use crate::{Badges, Change, Picture, Place, Tag};

impl Telling<'_> {
    pub(super) fn compare(&mut self, earlier: CitedRow, later: CitedRow) {
        match &self.step.reason {
            Reason::SlotsChanged { slots } => self.slots_changed(earlier, later, slots),
            Reason::PiecesSwapped { dropped, added } => {
                self.pieces_swapped(earlier, later, dropped, added);
            }
            Reason::ScoresFill { shared } => self.add_up(earlier, later, shared, true),
            Reason::ScoresFallShort { shared } => self.add_up(earlier, later, shared, false),
            _ => self.just_state(),
        }
    }

    fn slots_changed(&mut self, earlier: CitedRow, later: CitedRow, slots: &[usize]) {
        let pair = Pair::new(self, Tally::Exact, earlier, later, Badges::Exact);
        let changed = |picture: Picture| Picture {
            pieces: picture.pieces.into_iter().filter(|(at, _)| slots.contains(&at.slot)).collect(),
            joins: slots.iter().map(|&slot| (earlier.place(slot), later.place(slot))).collect(),
            ..picture
        };
        let after = self.given.and(&self.step.facts);
        let look = changed(pair.drawn(Tally::look));
        let settled = pair.with_change(changed(pair.drawn(|tally| tally.picture(&after))));
        self.nudge(Headline::Compare(earlier.index, later.index), Nudge::Changed, look.clone());

        let is_decided = pair.lead == slots.len();
        let lead = |this: &mut Self| {
            if let &[slot] = slots {
                let picture = if is_decided { settled.clone() } else { pair.with_change(look) };
                this.say(Clause::OneSlotChanged(slot, earlier, later), picture);
            } else {
                this.say(Clause::SlotsChanged(slots.to_vec()), look.clone());
                this.say(pair.leads(), pair.with_change(look));
            }
            this.recall(&this.step.given, &pair.tallies);
        };
        self.argue(Claim::headlines(&self.step.facts), lead, |_, claim, _| {
            let clause = match *claim {
                _ if !is_decided => pair.otherwise(claim, |row| match claim {
                    Claim::At(piece, slot) => row.pieces()[*slot] == *piece,
                    Claim::NotAt(piece, slots) => row.pieces()[slots[0]] == *piece,
                    _ => false,
                }),
                // A gain in the only slot that changed speaks for itself.
                Claim::At(..) if slots.len() == 1 && pair.leader.index == later.index => {
                    return None;
                }
                Claim::At(_, slot) => Clause::WasRight(pair.leader.index, slot),
                _ => return None,
            };
            Some((clause, settled.clone()))
        });
    }

    fn pieces_swapped(
        &mut self,
        earlier: CitedRow,
        later: CitedRow,
        dropped: &[Piece],
        added: &[Piece],
    ) {
        let pair = Pair::new(self, Tally::Score, earlier, later, Badges::Both);
        let (gone, new) = (spare_slots(earlier, later), spare_slots(later, earlier));
        let joins = gone.iter().zip(&new).map(|(&a, &b)| (earlier.place(a), later.place(b)));
        let joins = Vec::from_iter(joins);
        let changed = |mut picture: Picture| {
            picture.pieces.retain(|(at, _)| joins.iter().any(|(a, b)| a == at || b == at));
            Picture { joins: joins.clone(), ..picture }
        };
        let after = self.given.and(&self.step.facts);
        let look = changed(pair.drawn(Tally::look));
        let settled = pair.with_change(changed(pair.drawn(|tally| tally.picture(&after))));
        self.nudge(Headline::Compare(earlier.index, later.index), Nudge::Changed, look.clone());

        let named = |pieces: &[Piece], other: CitedRow| {
            let item = |&piece| Item { piece, is_another: other.pieces().contains(&piece) };
            Vec::from_iter(pieces.iter().map(item))
        };
        let (dropped, added) = (named(dropped, later), named(added, earlier));
        let is_decided = pair.lead == added.len();
        let lead = |this: &mut Self| {
            let plain = |items: &[Item]| {
                items.iter().map(|&item| Item { is_another: false, ..item }).collect()
            };
            let swapped = Clause::Swapped {
                later: later.index,
                dropped: plain(&dropped),
                added: plain(&added),
            };
            let is_swapped = |at: &Place| look.pieces.iter().any(|(place, _)| place == at);
            let tagged = |(at, _)| (at, if is_swapped(&at) { Tag::Plain } else { Tag::Background });
            let pieces = pair.drawn(Tally::look).pieces.into_iter().map(tagged).collect();
            this.say(swapped, Picture { pieces, badges: Vec::new(), ..look.clone() });
            this.got(Tally::Score(earlier));
            this.got(Tally::Score(later));
            this.recall(&as_counts(&this.step.given, &this.given), &pair.tallies);
        };
        self.argue(Claim::headlines(&self.step.facts), lead, |_, claim, facts| {
            let piece = facts.first()?.piece();
            let were_added = added.iter().any(|item| item.piece == piece);
            let (own, others) = if were_added { (&added, &dropped) } else { (&dropped, &added) };
            let clause = match is_decided {
                true => Clause::Swapping {
                    items: own.clone(),
                    rows: [earlier, later],
                    did_score: claim.affirms(),
                },
                false if added.len() == 1 => Clause::Likewise(claim.clone(), others[0]),
                false => pair.otherwise(claim, |row| {
                    let own = if row.index == later.index { &added } else { &dropped };
                    own.iter().any(|item| item.piece == piece)
                }),
            };
            // A cross waits for the beat that explains it.
            let mut picture = settled.clone();
            let early =
                picture.pieces.iter_mut().filter(|(_, tag)| *tag == Tag::Mark(RowMark::Missed));
            early.filter(|_| is_decided && claim.affirms()).for_each(|(_, tag)| *tag = Tag::Plain);
            Some((clause, picture))
        });
    }

    /// `is_much` if the two scores only just fit into the code.
    fn add_up(&mut self, earlier: CitedRow, later: CitedRow, shared: &[Piece], is_much: bool) {
        let (rows, tallies) = ([earlier, later], [earlier, later].map(Tally::Score));
        let look = self.whole_rows();
        self.nudge(Headline::Compare(earlier.index, later.index), Nudge::Sum, look.clone());

        let mut both = only(look.clone(), &rows, shared);
        for &piece in shared {
            let places =
                rows.map(|row| row.slots_of(piece).into_iter().map(move |it| row.place(it)));
            let [first, second] = places;
            both.joins.extend(
                first.zip(second).filter(|it| !both.joins.contains(it)).take(1).collect::<Vec<_>>(),
            );
        }
        let (sum, slots) = (earlier.score() + later.score(), earlier.pieces().len());
        let is_shared = |facts: &[Fact]| {
            facts.iter().all(|fact| {
                let in_both = rows.iter().map(|row| row.slots_of(fact.piece()).len()).min();
                let copy = match *fact {
                    Fact::AtLeast { count, .. } => count,
                    Fact::AtMost { count, .. } => count + 1,
                    _ => 1,
                };
                in_both.is_some_and(|in_both| copy <= in_both)
            })
        };
        let given = as_counts(&self.step.given, &self.given);
        let (about_both, others): (Vec<Fact>, _) = given.iter().partition(|&&it| is_shared(&[it]));
        let sure = |piece: Piece| {
            rows.iter()
                .map(|row| row.slots_of(piece).len())
                .fold(self.given.least(piece), usize::min)
        };
        let counted_twice =
            if is_much { shared.len() } else { self.given.rules.pieces().map(sure).sum() };
        let count = sum.saturating_sub(counted_twice);
        let lead = |this: &mut Self| {
            tallies.into_iter().for_each(|tally| this.got(tally));
            this.recall(&about_both, &tallies);
            let share = |this: &mut Self| {
                let items = shared.iter().map(|&piece| Item { piece, is_another: false });
                let picture = if shared.is_empty() { look.clone() } else { both.clone() };
                this.say(Clause::Share(items.collect()), picture);
            };
            if is_much && sum > slots && is_shared(&this.step.facts) {
                this.say(Clause::TooManyScored { count: sum, slots }, look.clone());
                share(this);
            } else {
                if is_much {
                    share(this);
                }
                this.say(Clause::Together { count, slots, is_least: is_much }, look.clone());
            }
            this.recall(&others, &tallies);
        };
        self.argue(Claim::headlines(&self.step.facts), lead, |this, claim, facts| {
            let named = Picture { given: this.step.given.clone(), ..look.clone() };
            Some(match (is_much, claim.affirms()) {
                (true, true) => (Clause::ScoredInBoth(items(facts)), both.clone()),
                (true, false) => (Clause::NoRoom(items(facts)), named),
                (false, true) => (Clause::OnlyOthersLeft(items(facts)), named),
                (false, false) => (Clause::CountedTwice(items(facts)), both.clone()),
            })
        });
    }
}

/// The slots of the pieces that the other row lacks. Of like pieces, one that stayed put is kept.
fn spare_slots(row: CitedRow, other: CitedRow) -> Vec<usize> {
    let mut slots = Vec::from_iter(0..row.pieces().len());
    slots.sort_by_key(|&slot| row.pieces()[slot] != other.pieces()[slot]);
    let mut unmatched = other.pieces().to_vec();
    slots.retain(|&slot| {
        let twin = unmatched.iter().position(|&piece| piece == row.pieces()[slot]);
        twin.map(|twin| unmatched.swap_remove(twin)).is_none()
    });
    slots
}

/// The same count in two rows.
struct Pair {
    tallies: [Tally; 2],
    /// The later row in a tie.
    leader: CitedRow,
    other: CitedRow,
    lead: usize,
    change: Change,
}

impl Pair {
    fn new(
        telling: &Telling,
        tally: fn(CitedRow) -> Tally,
        earlier: CitedRow,
        later: CitedRow,
        badges: Badges,
    ) -> Self {
        let [before, after] = [earlier, later].map(|row| tally(row).target(&telling.given));
        let (leader, other) = if before > after { (earlier, later) } else { (later, earlier) };
        let by = after as i8 - before as i8;
        let change = Change { from: earlier.index, to: later.index, badges, by };
        Self {
            tallies: [leader, other].map(tally),
            leader,
            other,
            lead: by.unsigned_abs().into(),
            change,
        }
    }

    fn drawn(&self, draw: impl Fn(Tally) -> Picture) -> Picture {
        draw(self.tallies[1]).and(draw(self.tallies[0]))
    }

    fn with_change(&self, picture: Picture) -> Picture {
        Picture { change: Some(self.change), ..picture }
    }

    fn leads(&self) -> Clause {
        Clause::Leads(self.leader, self.other)
    }

    /// `owns` tells whether the claim is about a row's own piece.
    fn otherwise(&self, claim: &Claim, owns: impl Fn(CitedRow) -> bool) -> Clause {
        // Were it false, the leader would gain from a piece of its own or lose by the other's.
        let would_gain = owns(self.leader) != claim.affirms();
        let (leader, other) = (self.leader.index, self.other.index);
        let (rows, margin) = match (self.lead, would_gain) {
            (0, true) => ([leader, other], Margin::NoTie),
            (0, false) => ([other, leader], Margin::NoTie),
            (_, true) => ([leader, other], Margin::Larger),
            (lead, false) => ([leader, other], Margin::Smaller(lead)),
        };
        Clause::OtherwiseMargin(claim.clone(), rows, margin)
    }
}
