//! Reasons that count one thing: a row's clue, or the code's slots.

use code_breaker_core::{Fact, Piece, Reason, RowMark};

use super::{
    CitedRow, Claim, Clause, Headline, Item, Mood, Nudge, SlotsAre, Tally, Telling,
    tally::as_counts,
};
use crate::{
    Picture, Place, Tag,
    known::{Known, opposite},
};

/// Whether the reason is that its count must not get higher, rather than that it must be reached.
pub(super) fn is_ceiling(reason: &Reason) -> bool {
    use Reason::*;
    !matches!(
        reason,
        EverythingScored
            | ScoreNeeds
            | LackNeeds { .. }
            | GreensNeed { .. }
            | CodeNeeds { .. }
            | OnlyPieceLeft { .. }
            | PlacesLeft { .. }
    )
}

/// The clause that leaves a count no freedom, unless it has some.
pub(super) fn cause(
    tally: Tally,
    known: &Known,
    is_ceiling: bool,
    is_supposed: bool,
) -> Option<Clause> {
    let mut items = tally.items(known, is_ceiling);
    let is_tight = items.len() == tally.target(known);
    match tally {
        _ if is_ceiling => {
            (is_tight && !items.is_empty()).then_some(Clause::UsedUp { tally, items, is_supposed })
        }
        Tally::Exact(row) if is_tight => {
            let slots = row.slots_tagged(known, |tag| tag != Tag::Mark(RowMark::NotHere));
            Some(match row.has_twins(&slots) {
                true => Clause::Slots(row, slots, SlotsAre::Left { is_supposed }),
                false => Clause::OnlyLeft { tally, items, is_supposed },
            })
        }
        Tally::Missing(_) | Tally::Length => {
            items.dedup();
            Some(Clause::OnlyLeft { tally, items, is_supposed })
        }
        Tally::Places(_) => Some(Clause::OnlyLeft { tally, items, is_supposed }),
        _ => is_tight.then_some(Clause::OnlyLeft { tally, items, is_supposed }),
    }
}

/// What a count that has some freedom would come to, were the claim false.
pub(super) fn otherwise(tally: Tally, known: &Known, claim: &Claim, facts: &[Fact]) -> Clause {
    let is_over = !claim.affirms();
    let all = facts.iter().map(|&it| tally.items(&known.and(&[opposite(it)]), is_over));
    let items = if is_over { all.min_by_key(Vec::len) } else { all.max_by_key(Vec::len) };
    Clause::Otherwise { tally, claim: claim.clone(), items: items.unwrap_or_default() }
}

/// Several places of one row are ruled out in one claim.
pub(super) fn wrong_slots(tally: Tally, facts: &[Fact]) -> Option<Vec<(Claim, Vec<Fact>)>> {
    let Tally::Exact(row) = tally else { return None };
    let claim = match row.clue.answer.exact {
        0 => Claim::AllWrong(row.index),
        _ => Claim::OthersWrong(row.index),
    };
    let are_wrong = facts.len() > 1 && facts.iter().all(|it| matches!(it, Fact::NotAt { .. }));
    are_wrong.then(|| vec![(claim, facts.to_vec())])
}

impl Telling<'_> {
    pub(super) fn count(&mut self, tally: Tally) {
        let (step, after) = (self.step, self.given.and(&self.step.facts));
        let question = match (&step.reason, tally.row()) {
            (Reason::NothingScored | Reason::EverythingScored, Some(row)) => Nudge::Clue(row),
            _ => Nudge::Tally(tally),
        };
        let look = Picture { given: self.notes_for(tally), ..tally.look() };
        self.nudge(Headline::Look(step.rows.clone()), question, look);

        let (facts, settled) = (step.facts.clone(), tally.picture(&after));
        match (&step.reason, tally) {
            (Reason::NothingScored, _) => {
                let pieces = facts.iter().map(|fact| fact.piece()).collect();
                self.claim = Some((Claim::Out(pieces), facts));
                self.say(Clause::Got(tally), settled);
            }
            (Reason::EverythingScored, Tally::Score(row)) => {
                self.claim = Some((Claim::Uses(row.clue.guess), facts));
                self.say(Clause::EverythingScored(row.index), settled.clone());
                self.say(Clause::OnlyOrderLeft, settled);
            }
            (&Reason::PieceCounted(piece), Tally::Score(row)) => {
                self.count_piece(row, piece, after)
            }
            _ => self.count_up(tally, after),
        }
    }

    fn count_piece(&mut self, row: CitedRow, piece: Piece, after: Known) {
        let (tally, count) = (Tally::Score(row), after.least(piece));
        let settled = tally.picture(&after);
        self.claim = Some((Claim::Exactly(piece, count), self.step.facts.clone()));
        if row.slots_of(piece).len() == row.pieces().len() {
            return self.say(Clause::AllOne(row, piece), settled);
        }
        self.got(tally);
        let others =
            Vec::from_iter(self.step.given.iter().copied().filter(|it| it.piece() != piece));
        self.recall(&as_counts(&others, &self.given), &[tally]);
        self.say(Clause::ScoredTimes(piece, count), settled.clone());
        self.say(Clause::OneMoreWouldScore(vec![piece]), only(settled, &[row], &[piece]));
    }

    fn count_up(&mut self, tally: Tally, after: Known) {
        let (facts, is_ceiling) = (&self.step.facts, is_ceiling(&self.step.reason));
        let is_tight = self.is_tight(tally, is_ceiling);
        let claims = wrong_slots(tally, facts).unwrap_or_else(|| match is_tight {
            true => Claim::headlines(facts),
            false => Claim::one_by_one(facts),
        });
        let cause = match (cause(tally, &self.given, is_ceiling, false), &facts[..]) {
            (Some(Clause::OnlyLeft { tally: Tally::Missing(row), items, .. }), _)
                if self.step.given.is_empty() && items.iter().all(|item| !item.is_another) =>
            {
                Some(Clause::LeavesOut(row.index, items))
            }
            (
                Some(Clause::OnlyLeft { tally: Tally::Places(piece), items, .. }),
                [Fact::At { .. }, ..],
            ) if items.len() == 1 => Some(Clause::OtherSlotsOut(piece)),
            (cause, _) => cause,
        };
        let mut settled = Picture { given: self.notes_for(tally), ..tally.picture(&after) };
        if let (Tally::Score(row), true) = (tally, is_ceiling && is_tight) {
            // The known pieces use the clue up, so no other scored.
            let is_other = |at: &Place| self.given.least(row.pieces()[at.slot]) == 0;
            let others = settled.pieces.iter_mut().filter(|(at, _)| is_other(at));
            others.for_each(|(_, tag)| *tag = Tag::Mark(RowMark::Missed));
        }
        if matches!(tally, Tally::Exact(_)) {
            // The step leaves out the slots that are in the notes already.
            let open = settled.pieces.iter_mut().filter(|(_, tag)| *tag == Tag::Plain);
            open.for_each(|(_, tag)| {
                *tag =
                    if is_ceiling { Tag::Mark(RowMark::NotHere) } else { Tag::Mark(RowMark::Exact) }
            });
        }
        let lead = |this: &mut Self| {
            match (&this.step.reason, tally) {
                (Reason::NoGreen, _) => this.say(Clause::Got(tally), settled.clone()),
                (Reason::GreensExplained, _) => {}
                _ => this.got(tally),
            }
            this.recall_for(tally, is_ceiling);
            cause.into_iter().for_each(|cause| this.say(cause, settled.clone()));
        };
        self.argue(claims, lead, |this, claim, facts| {
            let pieces = Vec::from_iter(facts.iter().map(|fact| fact.piece()));
            match (tally, claim) {
                (Tally::Misplaced(row), _) => {
                    let clause = Clause::WouldBeMisplaced(row.index, claim.clone());
                    Some(match claim {
                        Claim::At(..) => (clause, only(settled.clone(), &[row], &pieces)),
                        _ => (clause, this.if_false(tally, facts, true)),
                    })
                }
                (Tally::Exact(_) | Tally::Slot(_) | Tally::Places(_), _) => None,
                _ if !is_tight => {
                    let clause = otherwise(tally, &this.given, claim, facts);
                    Some((clause, this.if_false(tally, facts, is_ceiling)))
                }
                (Tally::Score(row), Claim::NoSecond(_) | Claim::AtMost(..)) => {
                    let picture = only(settled.clone(), &[row], &pieces);
                    Some((Clause::OneMoreWouldScore(pieces), picture))
                }
                (Tally::Missing(_) | Tally::Length, _) if is_ceiling => {
                    Some((Clause::NoRoom(items(facts)), settled.clone()))
                }
                _ => None,
            }
        });
    }

    /// Whether the count's cause needs no further word.
    fn is_tight(&self, tally: Tally, is_ceiling: bool) -> bool {
        let items = tally.items(&self.given, is_ceiling);
        let is_one_piece = matches!(tally, Tally::Missing(_) | Tally::Length)
            && !is_ceiling
            && items.windows(2).all(|pair| pair[0] == pair[1]);
        is_one_piece || items.len() == tally.target(&self.given)
    }

    /// The row if the facts were false. Several cannot be drawn as false at once.
    fn if_false(&self, tally: Tally, facts: &[Fact], is_over: bool) -> Picture {
        let Some(&fact) = facts.last().filter(|it| facts.iter().all(|f| f.piece() == it.piece()))
        else {
            return tally.picture(&self.given);
        };
        let ghosts = vec![opposite(fact)];
        let imagined = self.given.and(&ghosts);
        let broken =
            tally.broken(&imagined, is_over).filter(|_| tally.is_broken(&imagined, is_over));
        let mut picture = Picture { ghosts, broken, ..tally.picture(&imagined) };
        if matches!(tally, Tally::Score(_)) && !is_over {
            // A cross on the very piece that is proved would seem to deny it, so it only dims.
            picture.pieces.retain(|&(_, tag)| tag != Tag::Mark(RowMark::Missed));
        }
        picture
    }

    /// Says what a row's clue counts.
    pub(super) fn got(&mut self, tally: Tally) {
        if let Tally::Missing(row) = tally {
            self.say(Clause::Got(Tally::Score(row)), tally.look());
        }
        if tally.row().is_some() {
            self.say(Clause::Got(tally), tally.look());
        }
    }

    fn notes_for(&self, tally: Tally) -> Vec<Fact> {
        match tally {
            Tally::Slot(_) | Tally::Places(_) => tally.crossed_notes(&self.given),
            _ => self.step.given.clone(),
        }
    }

    /// Recalls what is given, in the terms that the count uses.
    fn recall_for(&mut self, tally: Tally, is_ceiling: bool) {
        let (given, known) = (self.step.given.clone(), self.given.clone());
        let is_out = |fact: &Fact| matches!(fact, Fact::Out(_));
        match tally {
            _ if given.is_empty() => {}
            Tally::Exact(row) if !given.iter().all(is_out) => {
                let (wanted, mut picture) = (
                    if is_ceiling {
                        Tag::Mark(RowMark::Exact)
                    } else {
                        Tag::Mark(RowMark::NotHere)
                    },
                    tally.picture(&known),
                );
                picture.pieces.retain(|&(_, tag)| tag == wanted);
                let slots = row.slots_tagged(&known, |tag| tag == wanted);
                let item = |&slot: &usize| Item { piece: row.pieces()[slot], is_another: false };
                let items = slots.iter().map(item).collect();
                let clause = match (row.has_twins(&slots), is_ceiling) {
                    (true, true) => Clause::Slots(row, slots, SlotsAre::Right),
                    (true, false) => Clause::Slots(row, slots, SlotsAre::Wrong),
                    (false, true) => Clause::InPlace(row.index, items),
                    (false, false) => Clause::NotInPlace(items),
                };
                let given = if is_ceiling { given } else { tally.crossed_notes(&known) };
                self.say(clause, Picture { given, badges: Vec::new(), ..picture });
            }
            Tally::Exact(_) | Tally::Misplaced(_) => self.recall(&given, &[tally]),
            Tally::Slot(_) => {}
            Tally::Places(piece) => {
                let counts = given.iter().copied().filter(|fact| {
                    fact.piece() == piece && matches!(fact, Fact::In(_) | Fact::AtLeast { .. })
                });
                self.recall(&Vec::from_iter(counts), &[]);
            }
            _ => self.recall(&as_counts(&given, &known), &[tally]),
        }
    }

    /// A point for each group of notes, with the pieces that they are about in these rows.
    pub(super) fn recall(&mut self, facts: &[Fact], tallies: &[Tally]) {
        for (claim, given) in Claim::clauses(facts) {
            let picture = Picture { given: given.clone(), ..self.touched(&given, tallies) };
            self.say(Clause::State(Mood::Known, claim), picture);
        }
    }

    /// The pieces of these rows that the facts are about.
    pub(super) fn touched(&self, facts: &[Fact], tallies: &[Tally]) -> Picture {
        let (known, mut pieces) = (self.given.and(&self.ghosts), Vec::new());
        for (tally, row) in tallies.iter().filter_map(|&tally| Some((tally, tally.row()?))) {
            let is_about = |slot: usize, fact: &Fact| match (tally, *fact) {
                (Tally::Exact(_), Fact::At { slot: own, .. }) if own == slot => true,
                (_, Fact::NotAt { slot: own, .. }) if own != slot => false,
                _ => fact.piece() == row.pieces()[slot],
            };
            let all = tally.picture(&known).pieces.into_iter();
            pieces.extend(all.filter(|(at, _)| facts.iter().any(|it| is_about(at.slot, it))));
        }
        Picture { pieces, ..Picture::default() }
    }
}

/// The pieces that facts add or rule out.
pub(super) fn items(facts: &[Fact]) -> Vec<Item> {
    let item = |fact: &Fact| Item {
        piece: fact.piece(),
        is_another: matches!(fact, Fact::AtLeast { .. } | Fact::AtMost { .. }),
    };
    facts.iter().map(item).collect()
}

/// With no other pieces of these rows lit.
pub(super) fn only(mut picture: Picture, rows: &[CitedRow], pieces: &[Piece]) -> Picture {
    picture.pieces.retain(|(place, _)| {
        rows.iter().any(|row| row.index == place.row && pieces.contains(&row.pieces()[place.slot]))
    });
    picture
}
