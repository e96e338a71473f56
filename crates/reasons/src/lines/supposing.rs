//! The reasons that imagine something: what would follow, and what would go wrong.

use code_breaker_core::{CaseEnd, Cases, Clash, Consequence, Fact, Piece, Reason, RowMark, Split};
use code_breaker_messages::{Phrase, t};

use super::{FEW_CLAUSES, Line, Telling};
use crate::{
    Badges, Broken, Picture, Tag,
    inline::Badge,
    joining::{commas, listed, numbered, sentences},
    known::{at_least, opposite},
};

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
        let given = self.take_counts();
        self.add_ghosts(&[supposed]);
        let text = t!("suppose-that", facts = self.words.facts(&[supposed]));
        self.recall(given, Some(text), Picture::default());
    }

    /// What is given about the code as a whole. The notes show the places.
    pub(super) fn take_counts(&mut self) -> Vec<Fact> {
        self.take(|it| !matches!(it, Fact::At { .. } | Fact::NotAt { .. }))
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

    fn consequence(&mut self, link: &Consequence) {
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
            (Some(row), reason) => self.row_forces(row, reason, facts),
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
        self.add_ghosts(&link.facts);
        self.say(text, link.row.map(|row| self.show_all(row, badges)).unwrap_or_default());
    }

    /// The sentence, and the badges that it is about.
    fn row_forces(&self, index: usize, reason: &Reason, facts: Phrase) -> (Phrase, Badges) {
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
            Reason::GreensNeed { slots: right } => {
                let wrong = Vec::from_iter((0..self.slots()).filter(|it| !right.contains(it)));
                let (count, slots) = (wrong.len(), numbered(&wrong));
                // All that the clue means, although the argument may need only some of it.
                let at = |&slot: &usize| Fact::At { slot, piece: self.pieces(index)[slot] };
                match right.len() {
                    ..=FEW_CLAUSES => {
                        let facts = words.facts(&Vec::from_iter(right.iter().map(at)));
                        t!("then-slots-wrong", row, clue, count, slots, facts)
                    }
                    _ => t!("then-others-right", row, clue, count, slots),
                }
            }
            Reason::GreensExplained => {
                used_up(&self.in_slots(index, &self.right_slots(index, false)), facts)
            }
            Reason::YellowsExplained { known } if known.is_empty() => {
                t!("then-none-misplaced", row, clue, facts)
            }
            Reason::YellowsExplained { known } => used_up(known, facts),
            Reason::ScoreExplained => {
                t!("then-scored-known", row, score, pegs = words.all(&self.scored(index)), facts)
            }
            Reason::ScoreNeeds if self.may_have_scored(index).len() == score => {
                t!("then-scored-are", row, score, pegs = words.all(&self.may_have_scored(index)))
            }
            Reason::LackExplained { known } if known.len() == lacked => {
                let pegs = listed(known.iter().map(|&it| self.item(it)));
                t!("then-missing", row, score, count = lacked, pegs, facts)
            }
            Reason::NoGreen => t!("got-so", row, clue, facts),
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
                let text = t!("clash-no-place", pegs, count = self.known.slots_left(piece).len());
                let barred =
                    self.take(|it| matches!(it, Fact::NotAt { .. }) && it.piece() == piece);
                self.after(&barred, Some(text))
            }
            _ => return self.clash_with_row(clash),
        };
        self.say(text, Picture::default());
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
        let misplaced = Tag::Mark(RowMark::Misplaced);
        let (count, text) = match clash {
            ScoreHigher(_) | ScoreLower(_) => {
                let is_higher = clash == ScoreHigher(index);
                let scoring =
                    if is_higher { self.scored(index) } else { self.may_have_scored(index) };
                let (pegs, count) = (words.all(&scoring), scoring.len());
                let text = match is_higher {
                    true => t!("clash-more-score", row, pegs, score),
                    false => t!("clash-fewer-score", row, pegs, count, score),
                };
                (count, text)
            }
            LacksMore(_) => {
                let lacked = self.beyond_row(index, |it| self.known.least(it));
                let count = self.slots().saturating_sub(lacked.len());
                let text = t!("clash-no-room", row, pegs = listed(lacked), count, score);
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
                (count, t!("clash-more-exact", row, count, slots, clue))
            }
            FewerGreens(_) => {
                let right = self.right_slots(index, true);
                let (count, slots) = (right.len(), numbered(&right));
                (count, t!("clash-fewer-exact", row, count, slots, clue))
            }
            MoreYellows(_) => {
                let moved = picture.pieces.iter().filter(|(_, tag)| *tag == misplaced);
                let moved = Vec::from_iter(moved.map(|(place, _)| {
                    let (piece, slot) = (pieces[place.slot], place.slot + 1);
                    match self.times(index, piece) {
                        1 => words.peg(piece).into(),
                        _ => t!("piece-in-slot", peg = words.peg(piece), slot),
                    }
                }));
                (moved.len(), t!("clash-more-misplaced", row, pegs = listed(moved), clue))
            }
            _ => {
                let exact = self.right_slots(index, false).len();
                let count = self.may_have_scored(index).len().saturating_sub(exact);
                let would = Badge::Misplaced.with(count as u8);
                let text = t!("clash-fewer-misplaced", row, would, clue);
                (count, text)
            }
        };
        let broken = Some(Broken { row: index, badges, would_be: count as u8 });
        self.say(text, Picture { broken, ..picture });
    }
}
