//! The reason that lists a few codes, and tries them on other rows.

use code_breaker_core::{Code, Fact, Listing, RowMark, ShownAnswer, score};
use code_breaker_messages::{Phrase, t};

use super::{FEW_CLAUSES, Telling, badges};
use crate::{
    Badges, Known, Picture, Place, Tag, inline,
    joining::{either, numbered, sentences},
    known::at_most,
    titles::swapped_row,
};

/// The most results of a swap or a change that are all named.
const FEW_CODES: usize = 3;

impl Telling<'_> {
    /// Gives the codes that are left.
    pub(super) fn list_and_test(&mut self, listing: &Listing) -> Vec<Code> {
        let Listing { supposed, rows, tests, .. } = listing;
        let mut codes = listing.codes.clone();
        if let Some(supposed) = *supposed {
            self.imagine(supposed);
        }
        // The notes show the rest.
        let is_shown = |it| matches!(it, Fact::At { .. } | Fact::NotAt { .. } | Fact::Out(_));
        let is_few = self.words.clauses(&self.unsaid).len() <= FEW_CLAUSES;
        let (recalled, shown) = (self.take(|it| is_few || !is_shown(it)), self.take(|_| true));
        let (count, tries, has_notes) = (rows.len(), numbered(rows), !self.step.given.is_empty());
        let mut picture = self.show_rows(rows, Badges::Both);
        let recipe = match (swapped_row(listing, self.clues), &rows[..]) {
            (Some(row), _) => {
                Some(t!("one-swap", row = row + 1, clue = self.badges(row, Badges::Both)))
            }
            (_, &[row]) if supposed.is_none() && self.clues[row].is_one_change_off() => {
                Some(t!("one-off", row = row + 1, clue = self.badges(row, Badges::Both)))
            }
            _ => None,
        };
        let (listed, mut tests) = (self.codes(&codes), tests.iter());
        let stuck = rows.first().and_then(|&row| self.too_few_can_move(row));
        let stuck = stuck.filter(|_| count == 1 && codes.is_empty());
        // A reader cannot see these at a glance, and should not look for a step that they missed.
        let is_laborious = count > 1 || (supposed.is_some() && stuck.is_none());
        let text = match recipe {
            _ if let Some(text) = stuck => {
                picture = self.show_all(rows[0], Badges::Misplaced);
                text
            }
            _ if codes.is_empty() => t!("then-no-code", count, tries),
            _ if supposed.is_some() => t!("then-codes", count, tries, codes = listed),
            Some(recipe) => {
                self.say(recipe, std::mem::take(&mut picture));
                // The reader knows how to make them, and so many would be a wall of pieces.
                let rules = self.known.rules;
                let leaves_any =
                    |&row: &usize| codes.iter().any(|&it| self.clues[row].allows(it, rules));
                let is_skipped =
                    codes.len() > FEW_CODES && listing.tests.first().is_some_and(leaves_any);
                match is_skipped.then(|| tests.next()).flatten() {
                    Some(&row) => {
                        let (_, which) = self.sift(row, &mut codes);
                        picture = self.scored_by(&codes, row, which);
                        let (row, clue) = (row + 1, self.shown(self.clues[row].answer(), which));
                        t!("changes-pass", has_notes, codes = self.codes(&codes), row, clue)
                    }
                    None => t!("changes-left", has_notes, codes = listed),
                }
            }
            None if count == 1 && has_notes && is_few => {
                t!("then-codes", count, tries, codes = listed)
            }
            None if count == 1 => {
                let (row, clue) = (rows[0] + 1, inline::shown(self.clues[rows[0]].answer()));
                t!("codes-of-row", has_notes, row, clue, codes = listed)
            }
            None if count == 0 => t!("codes-left", codes = listed),
            None => t!("codes-of-rows", has_notes, tries, codes = listed),
        };
        let text = match is_laborious {
            true => sentences([t!("checked-every-code"), text]),
            false => self.after(&recalled, Some(text)),
        };
        self.say(text, Picture { given: [recalled, shown].concat(), ..picture });
        tests.for_each(|&row| self.try_on(row, &mut codes));
        codes
    }

    pub(super) fn conclude_from(&mut self, codes: &[Code]) {
        match *codes {
            [] => self.so(),
            [code] => self.conclude(t!("so-code", pegs = self.words.pegs(code))),
            _ => self.conclude(t!("so-in-each", facts = self.words.facts(&self.news))),
        }
    }

    /// Why the row cannot get its misplaced pieces, if they lack other slots to go to.
    fn too_few_can_move(&self, row: usize) -> Option<Phrase> {
        let misplaced = self.clues[row].plain()?.answer.misplaced;
        let (pieces, known) = (self.pieces(row), &self.known);
        let can_move = |piece| {
            let others = known.slots_left(piece).into_iter().filter(|&it| pieces[it] != piece);
            others.count().min(self.times(row, piece))
        };
        let count: usize = known.rules.pieces().map(can_move).sum();
        let clue = self.badges(row, Badges::Misplaced);
        (count < misplaced.into()).then(|| t!("clash-no-move", row = row + 1, count, clue))
    }

    /// Takes out the codes that do not fit the row, and tells which badges show that.
    fn sift(&self, row: usize, codes: &mut Vec<Code>) -> (Vec<Code>, Badges) {
        let (tried, rules) = (self.clues[row], self.known.rules);
        let failed = Vec::from_iter(codes.extract_if(.., |&mut code| !tried.allows(code, rules)));
        let rusted = tried.answer().exact().map(|it| tried.answered(ShownAnswer::Rusted(it)));
        let is_exact = rusted.is_some_and(|row| failed.iter().all(|&it| !row.allows(it, rules)));
        (failed, if is_exact { Badges::Exact } else { Badges::Both })
    }

    /// Here a badge that is 0 matters too.
    fn shown(&self, answer: ShownAnswer, which: Badges) -> String {
        if which == Badges::Both { inline::shown(answer) } else { badges(answer, which) }
    }

    fn try_on(&mut self, index: usize, codes: &mut Vec<Code>) {
        let (row, tried, (failed, which)) = (index + 1, self.clues[index], self.sift(index, codes));
        let shown = |answer| self.shown(answer, which);
        // A row with a covered piece has no one answer for a code.
        let would_get =
            |&code: &Code| Some(shown(tried.answer().showing(score(code, tried.guess()?))));
        let answers = Vec::from_iter(failed.iter().filter_map(would_get));
        let (would, clue) = (answers.first().cloned().unwrap_or_default(), shown(tried.answer()));
        // Where several are left, the reader needs them side by side.
        let is_about_failed = (1..=2).contains(&answers.len())
            && codes.len() <= 1
            && answers.iter().all(|it| *it == would);
        let text = match is_about_failed {
            true if tried.guess().is_some_and(|it| failed == [it]) => {
                t!("code-was-tried", row, codes = self.codes(&failed))
            }
            true => t!("codes-fail", row, codes = self.codes(&failed), would, clue),
            false if codes.is_empty() => t!("no-code-passes", row, clue),
            false => {
                let pass = t!("codes-pass", row, codes = self.codes(codes), clue);
                let mut kinds = answers.clone();
                kinds.sort_unstable();
                kinds.dedup();
                let would = either(kinds.iter().map(|it| it.clone().into()));
                let others = (!kinds.is_empty()).then(|| t!("others-would-give", would));
                sentences([pass].into_iter().chain(others))
            }
        };
        let named = if is_about_failed { &failed } else { &*codes };
        self.say(text, self.scored_by(named, index, which));
    }

    /// A lone code stands on the drums, and the row has the marks that it would give.
    fn scored_by(&self, codes: &[Code], row: usize, which: Badges) -> Picture {
        let [code] = codes else { return self.show_rows(&[row], which) };
        let placed = code.pieces().iter().enumerate();
        let ghosts = Vec::from_iter(placed.map(|(slot, &piece)| Fact::At { slot, piece }));
        let times = |piece| code.pieces().iter().filter(|&&it| it == piece).count();
        let limits = Vec::from_iter(self.known.rules.pieces().map(|it| at_most(it, times(it))));
        let known = Known::new(self.known.rules, &ghosts).and(&limits);
        let tagged = |slot| {
            let mark = self.mark(row, slot, &known);
            let is_counted = |&it: &RowMark| {
                it == RowMark::Exact
                    || matches!(it, RowMark::Misplaced | RowMark::Scored) && which == Badges::Both
            };
            (Place { row, slot }, mark.filter(is_counted).map_or(Tag::Background, Tag::Ghost))
        };
        let pieces = (0..self.slots()).map(tagged).collect();
        Picture { pieces, ghosts, ..self.show_rows(&[row], which) }
    }

    /// A word stands between every two, since a comma would not part them when they are spoken.
    pub(super) fn codes(&self, codes: &[Code]) -> Phrase {
        let each = codes.iter().map(|&code| Phrase::from(self.words.pegs(code)));
        each.reduce(|others, last| t!("list-or", others, last)).unwrap_or_default()
    }
}
