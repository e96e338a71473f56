//! The reasons that count one row, or the code's own slots.

use code_breaker_core::{Fact, Piece, Reason};
use code_breaker_messages::{Phrase, t};

use super::{FEW_CLAUSES, Telling};
use crate::{
    Badges, Picture,
    clauses::{least, most},
    joining::{listed, numbered, sentences},
    known::{at_least, bars, opposite},
};

impl Telling<'_> {
    /// The board shows the zeros, so one line does.
    pub(super) fn zeros(&mut self) {
        let rows = &self.step.rows;
        let (count, tries) = (rows.len(), numbered(rows));
        let (text, badges) = match self.step.reason {
            Reason::NoGreen => {
                let clue = self.badges(rows[0], Badges::Exact);
                (t!("no-slot-right", count, tries, clue), Badges::Exact)
            }
            _ => {
                let facts = self.words.facts(&self.news);
                (t!("nothing-scored", count, tries, facts), Badges::Both)
            }
        };
        self.conclude(text);
        // Also the pieces that an earlier hint has dealt with get their mark.
        for &row in rows {
            let wrong = self.played(row).map(|(slot, piece)| match badges {
                Badges::Exact => Fact::NotAt { slot, piece },
                _ => Fact::Out(piece),
            });
            self.known = self.known.and(&Vec::from_iter(wrong));
        }
        let shown = rows.iter().map(|&row| self.show_all(row, badges));
        let shown = shown.fold(Picture::default(), Picture::and);
        if let Some(line) = self.lines.last_mut() {
            line.picture = Picture { concluded: self.step.facts.clone(), ..shown };
        }
    }

    pub(super) fn count_row(&mut self, index: usize) {
        let (row, words) = (index + 1, self.words);
        match &self.step.reason {
            Reason::EverythingScored => {
                self.say(t!("all-scored", row), self.show_all(index, Badges::Both));
                let pegs = String::from_iter(self.played(index).map(|(_, it)| words.peg(it)));
                return self.conclude(t!("so-only-order", pegs));
            }
            Reason::NoYellow => {
                let clue = self.badges(index, Badges::Misplaced);
                self.say(
                    t!("right-or-out", row, clue),
                    self.show_rows(&[index], Badges::Misplaced),
                );
                return self.conclude(t!("so-no-other-slot", row));
            }
            Reason::GreensExplained => {
                let right = self.right_slots(index, false);
                let picture = self.show(index, Badges::Exact, |it| right.contains(&it));
                let (given, clue) = (self.take(|_| true), self.badges(index, Badges::Exact));
                self.recall(given, Some(t!("that-uses-up", row, clue)), picture);
                if self.news.len() > 1 {
                    return self.conclude(t!("so-others-wrong", row));
                }
            }
            Reason::GreensNeed { slots } => return self.greens_need(index, slots),
            Reason::YellowsExplained { known } => self.yellows(index, known),
            Reason::LackExplained { known } => self.lack(index, known, false),
            Reason::LackNeeds { left } => self.lack(index, left, true),
            _ => self.score_of(index),
        }
        self.so();
    }

    fn score_of(&mut self, index: usize) {
        let (row, count, words) = (index + 1, self.score(index), self.words);
        let is_one_less = self.step.reason == Reason::ScoreNeeds && self.is_covered(index);
        let (given, scored) = (self.take(|_| true), self.scored(index));
        if self.step.reason == Reason::ScoreExplained {
            let text = t!("scored-known", row, count, pegs = words.all(&scored));
            return self
                .say(text, Picture { given, ..self.show_pieces(index, Badges::Both, &scored) });
        }
        let cited = Vec::from_iter(given.iter().map(|it| it.piece()));
        if is_one_less {
            let text = t!("covered-scored", row, count, others = count - 1);
            self.say(text, self.show_rows(&[index], Badges::Both));
        }
        let count = count - usize::from(is_one_less);
        let text = match &given[..] {
            _ if is_one_less => self.after(&self.as_counts(&given), None),
            [] => t!("scored", row, count),
            _ => t!("scored-and", row, count, facts = words.facts(&self.as_counts(&given))),
        };
        let left = self.may_have_scored(index);
        let is_all_needed = self.step.reason == Reason::ScoreNeeds && left.len() == count;
        let rest = is_all_needed.then(|| t!("left-to-score", pegs = words.all(&left), count));
        let text = sentences((!text.is_empty()).then_some(text).into_iter().chain(rest));
        if !text.is_empty() {
            self.say(text, Picture { given, ..self.show_pieces(index, Badges::Both, &cited) });
        }
        let why = match self.step.reason {
            Reason::PieceCounted(piece) => {
                let own = Vec::from_iter(self.pieces(index).into_iter().filter(|&it| it == piece));
                let others = scored.iter().filter(|&&it| it != piece).count();
                t!("scored-share", count = count - others, pegs = words.all(&own))
            }
            Reason::ScoreTooLow => {
                likewise(self.excess(), |pegs| t!("with-more-scored", pegs, count = count + 1))
            }
            _ if is_all_needed => return,
            // "Without" two of a piece would read as with none of it.
            _ if let Some(&fact) =
                self.news.last().filter(|&&it| least(it) > 1 && self.needed().len() == 1) =>
            {
                t!("if-fewer-scored", facts = words.facts(&[opposite(fact)]), count = count - 1)
            }
            _ => {
                likewise(self.needed(), |pegs| t!("without-fewer-scored", pegs, count = count - 1))
            }
        };
        let told = Vec::from_iter(self.news.iter().map(|it| it.piece()));
        self.say(
            why,
            Picture { badges: Vec::new(), ..self.show_pieces(index, Badges::Both, &told) },
        );
    }

    fn greens_need(&mut self, index: usize, right: &[usize]) {
        let (row, clue) = (index + 1, self.badges(index, Badges::Exact));
        let (limits, given) = (self.take_limits(self.played(index)), self.take(|_| true));
        let wrong = self.other_slots(index, right);
        if self.is_covered(index) {
            let text = t!("covered-exact", row, clue = clue.clone(), others = right.len());
            self.say(text, self.show_rows(&[index], Badges::Exact));
        }
        let (count, slots) = (wrong.len(), numbered(&wrong));
        let text = match self.words.clauses(&given).len() {
            1..=FEW_CLAUSES => {
                t!("so-slots-wrong", facts = self.words.facts(&given), row, count, slots)
            }
            _ => t!("slots-wrong", row, count, slots),
        };
        if count > 0 {
            let picture = self.show(index, Badges::Exact, |it| wrong.contains(&it));
            let text = self.after(&limits, Some(text));
            self.say(text, Picture { given, badges: Vec::new(), ..picture });
        }
        if self.is_covered(index) {
            return self.so();
        }
        self.conclude(t!("yet-exact", row, clue, facts = self.words.facts(&self.news)));
        self.lines
            .last_mut()
            .into_iter()
            .for_each(|it| it.picture.badges.push((index, Badges::Exact)));
    }

    fn yellows(&mut self, index: usize, misplaced: &[Piece]) {
        let (row, clue) = (index + 1, self.badges(index, Badges::Misplaced));
        let picture = self.show_pieces(index, Badges::Misplaced, misplaced);
        if misplaced.is_empty() {
            self.say(t!("none-misplaced", row, clue), picture);
        } else {
            let pieces = self.pieces(index);
            let is_moved = |&slot: &usize| misplaced.contains(&pieces[slot]);
            let moved = Vec::from_iter((0..self.slots()).filter(is_moved));
            let bars_one = |it: &Fact| moved.iter().any(|&slot| bars(it, slot, pieces[slot]));
            let given = self.take(|it| misplaced.contains(&it.piece()) || bars_one(&it));
            self.recall(given, Some(t!("that-uses-up", row, clue)), picture);
            self.say(t!("no-other-misplaced", row), self.show_rows(&[index], Badges::Misplaced));
        }
        let (pieces, told) =
            (self.pieces(index), Vec::from_iter(self.news.iter().map(|it| it.piece())));
        let is_wrong = |&slot: &usize| !self.known.may_be_at(slot, pieces[slot]);
        let wrong = (0..self.slots()).filter(|&slot| told.contains(&pieces[slot])).filter(is_wrong);
        let wrong = Vec::from_iter(wrong);
        let mut given = self.take(|_| true);
        let is_limiting = self.news.iter().all(|it| most(*it).is_some());
        if is_limiting && given.is_empty() {
            // It has been said, but this line rests on it again.
            given.extend(
                self.step
                    .given
                    .iter()
                    .filter(|it| wrong.iter().any(|&slot| bars(it, slot, pieces[slot]))),
            );
        }
        let cited = Vec::from_iter(given.iter().map(|it| it.piece()).chain(told.clone()));
        let picture = self.show_pieces(index, Badges::Misplaced, &cited);
        let text = match &self.news {
            _ if given.is_empty() => return,
            _ if is_limiting && !wrong.is_empty() => {
                let copy = |&slot: &usize| {
                    t!("piece-in-slot", peg = self.words.peg(pieces[slot]), slot = slot + 1)
                };
                t!(
                    "so-did-not-score",
                    facts = self.words.facts(&given),
                    pegs = listed(wrong.iter().map(copy))
                )
            }
            news if news.iter().all(|it| matches!(it, Fact::At { .. })) => {
                let mut scored = self.scored(index);
                scored.retain(|it| cited.contains(it));
                // Where the piece already stands would seem to deny where it is about to.
                let plain = |fact: &Fact| match told.contains(&fact.piece()) {
                    true => self.as_counts(&[*fact]),
                    false => vec![*fact],
                };
                let (held, barred): (Vec<_>, Vec<_>) = (given.iter().flat_map(plain))
                    .partition(|&it| least(it) > 0 && scored.contains(&it.piece()));
                let (facts, pegs) = (self.words.facts(&held), self.words.all(&scored));
                let scores = (!held.is_empty()).then(|| t!("so-scored", facts, pegs));
                let barred = (!barred.is_empty()).then(|| self.words.known(&barred));
                sentences(scores.into_iter().chain(barred))
            }
            _ => self.words.known(&given),
        };
        self.say(text, Picture { given, badges: Vec::new(), ..picture });
    }

    /// `items` are what the row is known to lack, or all that it may lack.
    fn lack(&mut self, index: usize, items: &[Fact], is_needed: bool) {
        let (row, found, slots) = (index + 1, self.score(index), self.slots());
        let count = slots - found;
        self.say(t!("missing", row, found, slots, count), self.show_rows(&[index], Badges::Both));
        let given = self.take(|_| true);
        let names = listed(items.iter().map(|&it| self.item(it)));
        if !is_needed && items.len() == count {
            let why = t!("nothing-else-missing", row);
            let text = sentences([t!("missing-known", count, pegs = names), why]);
            return self.say(text, Picture { given, ..Picture::default() });
        }
        let text = match is_needed {
            true if given.is_empty() && !self.known.rules.repeats() => {
                t!("missing-only", row, pegs = names)
            }
            true => {
                let lacked = |it| self.known.most(it).saturating_sub(self.times(index, it));
                let spare = self.known.rules.pieces().map(lacked).sum::<usize>() > count;
                let left = t!("missing-left", count = items.len(), pegs = names);
                let why = spare.then(|| self.too_few());
                sentences([left].into_iter().chain(why))
            }
            false => likewise(self.excess(), |pegs| {
                t!("with-more-missing", row, pegs, count = count + 1)
            }),
        };
        self.recall(self.as_counts(&given), Some(text), Picture::default());
    }

    pub(super) fn count_slots(&mut self) {
        let (given, slots, words) = (self.take(|_| true), self.slots(), self.words);
        // The notes show what is out, and which slots are left.
        let unshown = given.iter().copied().filter(|it| matches!(it, Fact::AtMost { .. }));
        let (recalled, text) = match &self.step.reason {
            &Reason::OnlyPieceLeft { slot } => {
                let peg = words.all(&Vec::from_iter(self.news.iter().map(|it| it.piece())));
                return self.conclude(t!("only-piece-left", peg, slot = slot + 1));
            }
            Reason::PlacesLeft { piece, slots } => {
                let count = self.known.least(*piece);
                let is_placing = self.news.iter().any(|it| matches!(it, Fact::At { .. }));
                let held = Vec::from_iter(is_placing.then(|| at_least(*piece, count)));
                let peg = words.peg(*piece);
                (held, t!("places-left", peg, count = slots.len(), slots = numbered(slots)))
            }
            Reason::CodeNeeds { left } => {
                let room: usize = left.iter().map(|&it| self.known.most(it)).sum();
                let text = t!("pieces-left", pegs = words.all(left), slots);
                let is_spare = room > slots && left.len() > 1;
                let why = is_spare.then(|| self.too_few());
                (unshown.collect(), sentences([text].into_iter().chain(why)))
            }
            _ if self.held().len() == slots => (self.as_counts(&given), t!("code-full", slots)),
            _ => (
                self.as_counts(&given),
                likewise(self.excess(), |pegs| t!("with-too-many", pegs, slots)),
            ),
        };
        self.say(self.after(&recalled, Some(text)), Picture { given, ..Picture::default() });
        self.so();
    }

    /// Where only a count matters, a placed piece is just in.
    pub(super) fn as_counts(&self, facts: &[Fact]) -> Vec<Fact> {
        let given = crate::Known::new(self.known.rules, &self.step.given);
        let count = |&fact: &Fact| match fact {
            Fact::At { piece, .. } => at_least(piece, given.least(piece)),
            _ => fact,
        };
        facts.iter().map(count).collect()
    }

    pub(super) fn times(&self, row: usize, piece: Piece) -> usize {
        self.pieces(row).iter().filter(|&&it| it == piece).count()
    }

    /// A piece, or a further one of its kind.
    pub(super) fn item(&self, fact: Fact) -> Phrase {
        let peg = self.words.peg(fact.piece());
        match least(fact) {
            ..=1 => peg.into(),
            2 => t!("second-piece", peg),
            _ => t!("another-piece", peg),
        }
    }

    fn too_few(&self) -> Phrase {
        likewise(self.needed(), |pegs| t!("without-too-few", pegs))
    }

    /// Each piece that the news limits, once too often.
    fn excess(&self) -> Vec<Phrase> {
        self.excess_in(&self.news)
    }

    pub(super) fn excess_in(&self, facts: &[Fact]) -> Vec<Phrase> {
        let one_more = |&fact: &Fact| Some(self.words.all(&vec![fact.piece(); most(fact)? + 1]));
        facts.iter().filter_map(one_more).collect()
    }

    /// What the news puts in.
    fn needed(&self) -> Vec<Phrase> {
        let known = self.known.and(&self.news);
        let grown = self.known.rules.pieces().filter(|&it| known.least(it) > self.known.least(it));
        grown.map(|piece| self.words.all(&vec![piece; known.least(piece)])).collect()
    }
}

/// Argues for the first, and only names the others.
pub(super) fn likewise(each: Vec<Phrase>, why: impl FnOnce(Phrase) -> Phrase) -> Phrase {
    let mut each = each.into_iter();
    let first = each.next().map(why);
    let others = (each.len() > 0).then(|| t!("likewise", pegs = listed(each)));
    sentences(first.into_iter().chain(others))
}
