//! The reasons that imagine something: what would follow, and what would go wrong.

use code_breaker_core::{CaseEnd, Cases, Clash, Consequence, Fact, Piece, Reason, RowMark, Split};
use code_breaker_messages::{Phrase, t};

use super::{FEW_CLAUSES, Line, MOST_CLAUSES, Telling, counting::likewise};
use crate::{
    Badges, Broken, Known, Picture,
    clauses::{least, most},
    inline::Badge,
    joining::{commas, either, listed, numbered, sentences},
    known::{at_least, opposite},
};

/// The kind of fact that a count of one row rests on.
#[derive(Clone, Copy)]
enum Premises {
    RightSlots,
    WrongSlots,
    Scored,
    NotScored,
    /// How often the row's pieces are in, at least and at most.
    Copies,
    Lacked,
    NotLacked,
    Of(Piece),
}

impl Premises {
    fn of_link(link: &Consequence) -> Self {
        match &link.reason {
            Reason::GreensExplained | Reason::NoGreen => Self::RightSlots,
            Reason::GreensNeed { .. } => Self::WrongSlots,
            Reason::YellowsExplained { known } => {
                Self::Of(known.first().copied().unwrap_or(link.facts[0].piece()))
            }
            Reason::LackExplained { .. } => Self::Lacked,
            Reason::LackNeeds { .. } => Self::NotLacked,
            Reason::ScoreExplained | Reason::ScoreTooLow => Self::Scored,
            _ => Self::NotScored,
        }
    }

    fn of_clash(clash: Clash) -> Self {
        match clash {
            Clash::MoreGreens(_) => Self::RightSlots,
            Clash::FewerGreens(_) => Self::WrongSlots,
            Clash::ScoreHigher(_) => Self::Scored,
            Clash::MoreYellows(_) => Self::Copies,
            Clash::LacksMore(_) => Self::Lacked,
            Clash::LacksFewer(_) => Self::NotLacked,
            _ => Self::NotScored,
        }
    }
}

impl Telling<'_> {
    pub(super) fn suppose(&mut self) {
        match &self.step.reason {
            Reason::Suppose { supposed, then, clash } if self.step.reason.is_short() => {
                self.imagine(*supposed);
                self.follow(then, Some(*clash));
            }
            Reason::Cases { cases, .. } if self.step.reason.is_short() => {
                self.each_case(cases);
                return self.conclude(t!("so-either-way", facts = self.words.facts(&self.news)));
            }
            _ => {
                self.imagine(opposite(self.news[0]));
                self.no_code_fits(&self.step.rows);
            }
        }
        self.so();
    }

    pub(super) fn imagine(&mut self, supposed: Fact) {
        self.add_ghosts(&[supposed]);
        self.say(t!("suppose-that", facts = self.words.facts(&[supposed])), Picture::default());
    }

    /// What is given and counts on a row, for the first line that uses it. The marks on the row
    /// show the slots in which it is right or wrong.
    fn take_for(&mut self, row: usize, premises: Premises) -> Vec<Fact> {
        if let Premises::WrongSlots = premises {
            return self.take_limits(self.played(row));
        }
        let pieces = self.pieces(row);
        let given = self.take(|fact| {
            let is_played = pieces.contains(&fact.piece());
            match premises {
                Premises::RightSlots | Premises::WrongSlots => false,
                Premises::Scored => is_played && least(fact) > 0,
                Premises::NotScored => is_played && most(fact).is_some(),
                Premises::Copies => is_played && (least(fact) > 0 || most(fact) > Some(0)),
                Premises::Lacked => least(fact) > 0,
                Premises::NotLacked => most(fact).is_some(),
                Premises::Of(piece) => fact.piece() == piece && least(fact) > 0,
            }
        });
        self.as_counts(&given)
    }

    /// What is given about the code as a whole. The notes show the places.
    pub(super) fn take_counts(&mut self) -> Vec<Fact> {
        self.take(|it| !matches!(it, Fact::At { .. } | Fact::NotAt { .. }))
    }

    fn take_counts_of(&mut self, piece: Piece) -> Vec<Fact> {
        self.take(|it| it.piece() == piece && !matches!(it, Fact::At { .. } | Fact::NotAt { .. }))
    }

    /// Those that the supposition brings into play there. The drums show what the others do.
    fn take_limits_on(&mut self, slot: usize) -> Vec<Fact> {
        let placed = self.ghosts.iter().filter(|it| matches!(it, Fact::At { .. }));
        self.take_limits(Vec::from_iter(placed.map(|it| (slot, it.piece()))).into_iter())
    }

    pub(super) fn add_ghosts(&mut self, facts: &[Fact]) {
        self.ghosts.extend(facts);
        self.known = self.known.and(facts);
    }

    pub(super) fn no_code_fits(&mut self, rows: &[usize]) {
        let text = t!("then-no-code", count = rows.len(), tries = numbered(rows));
        self.say(text, self.show_rows(rows, Badges::Both));
    }

    pub(super) fn follow(&mut self, then: &[Consequence], clash: Option<Clash>) {
        then.iter().for_each(|it| self.consequence(it));
        if let Some(clash) = clash {
            self.clash(clash);
        }
    }

    /// One line for the split, and one for each case.
    fn each_case(&mut self, Cases { split, cases, .. }: &Cases) {
        let mut each = Vec::from_iter(cases.iter().map(|it| self.words.facts(&[it.supposed])));
        let last = each.pop().unwrap_or_default();
        let facts = t!("clauses-or", others = commas(each), last);
        let given = self.take_counts();
        match *split {
            Split::WhichScored(row) | Split::WhichGreen(row) => {
                let is_exact = matches!(split, Split::WhichGreen(_));
                let badges = if is_exact { Badges::Exact } else { Badges::Both };
                let text =
                    t!("split-by-row", row = row + 1, clue = self.badges(row, badges), facts);
                self.recall(given, Some(text), self.show_all(row, badges));
            }
            _ => self.recall(given, Some(t!("split", facts)), Picture::default()),
        }
        for case in cases {
            let first = self.lines.len();
            self.imagine(case.supposed);
            self.follow(
                &case.then,
                if let CaseEnd::Clash(it) = case.end { Some(it) } else { None },
            );
            self.merge_from(first);
            self.forget();
        }
    }

    /// Makes one line of this one and those after it.
    pub(super) fn merge_from(&mut self, first: usize) {
        let lines = self.lines.split_off(first).into_iter();
        self.lines.extend(lines.reduce(|before, Line { text, picture }| Line {
            text: sentences([before.text, text]),
            picture: picture.and(before.picture),
        }));
    }

    /// All that its count plainly means. A reader misses what the argument does without.
    fn in_full(&self, link: &Consequence) -> Consequence {
        let mut full = link.clone();
        let Some(row) = link.row else { return full };
        let (played, left) = (self.played(row), self.may_have_scored(row));
        let all = match &link.reason {
            Reason::GreensNeed { slots } => {
                let open =
                    played.filter(|&(at, it)| slots.contains(&at) && !self.known.is_at(at, it));
                open.map(|(slot, piece)| Fact::At { slot, piece }).collect()
            }
            Reason::ScoreExplained => {
                let is_open = |&it: &Piece| self.known.least(it) == 0 && self.known.most(it) > 0;
                played.map(|(_, it)| it).filter(is_open).map(Fact::Out).collect()
            }
            Reason::ScoreNeeds
                if left.len() + usize::from(self.is_covered(row)) == self.score(row) =>
            {
                let times = |piece| left.iter().filter(|&&it| it == piece).count();
                left.iter().map(|&it| at_least(it, times(it))).collect()
            }
            Reason::GreensExplained => {
                let is_open = |&(slot, piece): &(usize, Piece)| {
                    self.known.may_be_at(slot, piece) && !self.known.is_at(slot, piece)
                };
                played.filter(is_open).map(|(slot, piece)| Fact::NotAt { slot, piece }).collect()
            }
            _ => Vec::new(),
        };
        full.facts.extend(all.into_iter().filter(|it| !link.facts.contains(it)));
        full
    }

    fn consequence(&mut self, link: &Consequence) {
        let link = &self.in_full(link);
        // A piece that is placed once more must not seem to have moved.
        let places = |fact: &Fact| matches!(fact, Fact::At { .. }).then(|| fact.piece());
        let is_again = |ghost: &&Fact| {
            places(ghost).is_some() && link.facts.iter().any(|it| places(it) == places(ghost))
        };
        let mut told =
            Vec::from_iter(self.ghosts.iter().filter(is_again).chain(&link.facts).copied());
        told.sort_by_key(|it| if let Fact::At { slot, .. } = it { *slot } else { usize::MAX });
        let (words, slots, facts) = (self.words, self.slots(), self.words.facts(&told));
        let (text, badges) = match (link.row, &link.reason) {
            (Some(row), _) => self.row_forces(row, link, facts),
            (_, Reason::OnlyPieceLeft { slot }) => {
                let peg = words.peg(link.facts[0].piece());
                (t!("then-only-piece", peg, slot = slot + 1), Badges::Both)
            }
            (_, Reason::PlacesLeft { piece, slots }) => {
                let (peg, count, slots) = (words.peg(*piece), slots.len(), numbered(slots));
                (t!("then-places", peg, count, slots, facts), Badges::Both)
            }
            (_, Reason::CodeNeeds { left }) => {
                (t!("then-pieces-left", pegs = words.all(left), slots, facts), Badges::Both)
            }
            _ => {
                let held = self.held();
                let (pegs, count) = (words.all(&held), held.len());
                (t!("then-full", pegs, count, slots, facts), Badges::Both)
            }
        };
        let given = match (link.row, &link.reason) {
            (Some(row), _) => self.take_for(row, Premises::of_link(link)),
            (_, &Reason::OnlyPieceLeft { slot }) => self.take_limits_on(slot),
            (_, &Reason::PlacesLeft { piece, .. }) => self.take_counts_of(piece),
            _ => self.take_counts(),
        };
        self.add_ghosts(&link.facts);
        let picture = link.row.map(|row| self.show_all(row, badges)).unwrap_or_default();
        self.recall(given, Some(text), picture);
    }

    /// The sentence, and the badges that it is about.
    fn row_forces(&self, index: usize, link: &Consequence, facts: Phrase) -> (Phrase, Badges) {
        let reason = &link.reason;
        let (row, words, score) = (index + 1, self.words, self.score(index));
        let badges = match reason {
            Reason::GreensExplained | Reason::GreensNeed { .. } | Reason::NoGreen => Badges::Exact,
            Reason::YellowsExplained { .. } => Badges::Misplaced,
            _ => Badges::Both,
        };
        let (clue, lacked) = (self.badges(index, badges), self.slots() - score);
        let used_up = |pieces: &[Piece], facts| {
            let (count, pegs) = (pieces.len(), words.all(pieces));
            t!("then-used-up", row, clue = clue.clone(), count, pegs, facts)
        };
        let text = match reason {
            Reason::GreensNeed { slots: right } if self.is_covered(index) => {
                let wrong = self.other_slots(index, right);
                let (count, slots) = (wrong.len(), numbered(&wrong));
                sentences([
                    t!("then-wrong-in", row, count, slots),
                    t!("covered-gives-one", clue, facts = words.facts(&link.facts)),
                ])
            }
            Reason::ScoreNeeds if self.is_covered(index) => {
                let clue = t!("badge-total-count", count = score);
                sentences([
                    t!("then-left-in-view", row, pegs = words.all(&self.may_have_scored(index))),
                    t!("covered-gives-one", clue, facts = words.facts(&link.facts)),
                ])
            }
            Reason::EverythingScored => sentences([t!("all-scored", row), t!("so", facts)]),
            Reason::GreensNeed { slots: right } => {
                let wrong = Vec::from_iter((0..self.slots()).filter(|it| !right.contains(it)));
                let (count, slots) = (wrong.len(), numbered(&wrong));
                let at = |&slot: &usize| Fact::At { slot, piece: self.pieces(index)[slot] };
                let facts = words.facts(&Vec::from_iter(right.iter().map(at)));
                let firm = Known::new(self.known.rules, &self.step.given);
                let (new, old): (Vec<_>, Vec<_>) =
                    wrong.iter().partition(|&&it| firm.may_be_at(it, self.pieces(index)[it]));
                match right.len() {
                    _ if !new.is_empty() && !old.is_empty() => {
                        let [new, old] = [new, old]
                            .map(|it| t!("slot-list", count = it.len(), slots = numbered(&it)));
                        t!("then-also-wrong", row, new, old, clue, facts)
                    }
                    ..=FEW_CLAUSES => t!("then-slots-wrong", row, clue, count, slots, facts),
                    _ => t!("then-others-right", row, clue, count, slots),
                }
            }
            Reason::GreensExplained => {
                used_up(&self.in_slots(index, &self.right_slots(index, false)), t!("others-wrong"))
            }
            Reason::YellowsExplained { known } if known.is_empty() => {
                let told = Vec::from_iter(link.facts.iter().map(|it| it.piece()));
                let mut scored = self.scored(index);
                scored.retain(|it| told.contains(it));
                let is_placing = link.facts.iter().any(|it| matches!(it, Fact::At { .. }));
                match is_placing && !scored.is_empty() {
                    true => t!("then-scores-in-place", row, clue, pegs = words.all(&scored), facts),
                    false => t!("then-none-misplaced", row, clue, facts),
                }
            }
            Reason::YellowsExplained { known } => {
                sentences([used_up(known, t!("rest-in-place")), t!("so", facts)])
            }
            Reason::ScoreExplained => {
                t!("then-scored-known", row, score, pegs = words.all(&self.scored(index)), facts)
            }
            Reason::ScoreNeeds if self.may_have_scored(index).len() == score => {
                let pegs = words.all(&self.may_have_scored(index));
                t!("then-left-to-score", row, score, pegs, facts)
            }
            Reason::ScoreNeeds if link.facts.iter().all(|it| matches!(it, Fact::In(_))) => {
                let needed = link.facts.iter().map(|it| words.peg(it.piece()).into()).collect();
                let most = self.may_have_scored(index).len();
                let count = most
                    - self
                        .times(index, link.facts[0].piece())
                        .min(self.known.most(link.facts[0].piece()));
                let why = likewise(needed, |pegs| t!("without-fewer-scored", pegs, count));
                sentences([t!("scored", row, count = score), why, t!("so", facts)])
            }
            Reason::ScoreNeeds if let [fact] = link.facts[..] => {
                let without = words.facts(&[opposite(fact)]);
                let why = t!("if-fewer-scored", facts = without, count = score - 1);
                sentences([t!("scored", row, count = score), why, t!("so", facts)])
            }
            Reason::ScoreTooLow => {
                let excess = self.excess_in(&link.facts);
                let why = likewise(excess, |pegs| t!("with-more-scored", pegs, count = score + 1));
                sentences([t!("scored", row, count = score), why, t!("so", facts)])
            }
            Reason::LackExplained { known } if known.len() == lacked => {
                let pegs = listed(known.iter().map(|&it| self.item(it)));
                t!("then-missing", row, score, count = lacked, pegs, facts)
            }
            Reason::LackNeeds { left } if left.len() == lacked => {
                let pegs = listed(left.iter().map(|&it| self.item(it)));
                let missing =
                    t!("missing", row, found = score, slots = self.slots(), count = lacked);
                sentences([missing, t!("missing-left", count = lacked, pegs), t!("so", facts)])
            }
            Reason::NoGreen | Reason::NothingScored => t!("got-so", row, clue, facts),
            _ => t!("then-needs", row, clue, facts),
        };
        (text, badges)
    }

    /// Names the pieces that a row lacks, if the code has each so many times.
    fn beyond_row(&self, row: usize, times: impl Fn(Piece) -> usize) -> Vec<Phrase> {
        let lacked =
            |piece| (self.times(row, piece)..times(piece)).map(move |it| at_least(piece, it + 1));
        self.known.rules.pieces().flat_map(lacked).map(|it| self.item(it)).collect()
    }

    fn clash(&mut self, clash: Clash) {
        let (words, slots) = (self.words, self.slots());
        let text = match clash {
            Clash::TooManyPieces => t!("clash-too-many", pegs = words.all(&self.held()), slots),
            Clash::TooFewPieces => t!("clash-too-few", slots),
            Clash::EmptySlot(slot) => t!("clash-empty-slot", slot = slot + 1),
            Clash::NoPlace(piece) => {
                let pegs = words.all(&vec![piece; self.known.least(piece)]);
                let count = self.known.slots_left(piece).len();
                let before = Known::new(self.known.rules, &self.step.given).slots_left(piece);
                let text = match before.len() {
                    1..=MOST_CLAUSES if count == 0 && self.known.least(piece) == 1 => {
                        let slots = either(before.iter().map(|it| (it + 1).to_string().into()));
                        t!("clash-places-lost", pegs, slots = t!("slot-list", count = 1, slots))
                    }
                    _ => t!("clash-no-place", pegs, count),
                };
                // The drums show where it cannot go.
                let own = self.take(|it| it.piece() == piece && least(it) > 0);
                return self.recall(self.as_counts(&own), Some(text), Picture::default());
            }
            _ => return self.clash_with_row(clash),
        };
        // The drums show what is left for a slot.
        let given = match clash {
            Clash::EmptySlot(slot) => self.take_limits_on(slot),
            _ => self.take_counts(),
        };
        self.recall(given, Some(text), Picture::default());
    }

    fn clash_with_row(&mut self, clash: Clash) {
        use Clash::*;
        let (ScoreHigher(index) | ScoreLower(index) | LacksMore(index) | LacksFewer(index)
        | MoreGreens(index) | FewerGreens(index) | MoreYellows(index) | FewerYellows(index)) =
            clash
        else {
            return;
        };
        let (row, pieces, score, words) =
            (index + 1, self.pieces(index), self.score(index), self.words);
        let badges = match clash {
            MoreGreens(_) | FewerGreens(_) => Badges::Exact,
            MoreYellows(_) | FewerYellows(_) => Badges::Misplaced,
            _ => Badges::Both,
        };
        let (clue, picture) = (self.badges(index, badges), self.show_all(index, badges));
        let (count, text) = match clash {
            ScoreLower(_) | FewerGreens(_) if self.is_covered(index) => {
                let is_exact = badges == Badges::Exact;
                let open = match is_exact {
                    true => self.right_slots(index, true).len(),
                    false => self.may_have_scored(index).len(),
                };
                let would = match is_exact {
                    true => Badge::Exact.with(open as u8 + 1).into(),
                    false => t!("badge-total-count", count = open + 1),
                };
                (open + 1, t!("clash-covered", row, would))
            }
            ScoreHigher(_) | ScoreLower(_) => {
                let is_higher = clash == ScoreHigher(index);
                let scoring =
                    if is_higher { self.scored(index) } else { self.may_have_scored(index) };
                let (pegs, count) = (words.all(&scoring), scoring.len());
                let text = match is_higher {
                    true => t!("clash-more-score", row, pegs),
                    false => t!("clash-fewer-score", row, pegs, count),
                };
                (count, text)
            }
            LacksMore(_) => {
                let lacked = self.beyond_row(index, |it| self.known.least(it));
                let count = self.slots().saturating_sub(lacked.len());
                let (held, scored) = (self.held(), self.scored(index));
                let text = match held.len() == self.slots() {
                    true => sentences([
                        t!("then-made-of", pegs = words.all(&held)),
                        t!("clash-fewer-score", row, pegs = words.all(&scored), count),
                    ]),
                    false => {
                        t!("clash-no-room", row, slots = self.slots(), pegs = listed(lacked), count)
                    }
                };
                (count, text)
            }
            LacksFewer(_) => {
                let left = self.beyond_row(index, |it| self.known.most(it));
                let (count, lacked) = (left.len(), self.slots() - score);
                let text = t!("clash-no-others", row, score, lacked, count, pegs = listed(left));
                (score + 1, text)
            }
            MoreGreens(_) => {
                let right = self.right_slots(index, false);
                let (count, slots) = (right.len(), numbered(&right));
                (count, t!("clash-more-exact", row, count, slots))
            }
            FewerGreens(_) => {
                let right = self.right_slots(index, true);
                let (count, slots) = (right.len(), numbered(&right));
                (count, t!("clash-fewer-exact", row, count, slots))
            }
            MoreYellows(_) => {
                let is_moved =
                    |&slot: &usize| self.mark(index, slot, &self.known) == Some(RowMark::Misplaced);
                let moved = Vec::from_iter((0..self.slots()).filter(is_moved).map(|slot| {
                    let (piece, slot) = (pieces[slot], slot + 1);
                    match self.times(index, piece) {
                        1 => words.peg(piece).into(),
                        _ => t!("piece-in-slot", peg = words.peg(piece), slot),
                    }
                }));
                (moved.len(), t!("clash-more-misplaced", row, pegs = listed(moved)))
            }
            _ => {
                let exact = self.right_slots(index, false).len();
                let count = self.may_have_scored(index).len().saturating_sub(exact);
                let would = Badge::Misplaced.with(count as u8);
                let text = t!("clash-fewer-misplaced", row, would);
                (count, text)
            }
        };
        // The row may be a lie, so this only quotes it.
        let denial = match clash {
            LacksFewer(_) => None,
            ScoreHigher(_) => Some(t!("but-fewer-scored", score)),
            ScoreLower(_) | LacksMore(_) => Some(t!("but-more-scored", score)),
            _ => Some(t!("but-clue-says", clue)),
        };
        let text = sentences([text].into_iter().chain(denial));
        let broken = Some(Broken { row: index, badges, would_be: count as u8 });
        let given = self.take_for(index, Premises::of_clash(clash));
        self.recall(given, Some(text), Picture { broken, ..picture });
    }
}
