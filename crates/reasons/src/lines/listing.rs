//! The reason that lists a few codes, and tries them on other rows.

use code_breaker_core::{Code, Fact, Listing, score};
use code_breaker_messages::{Phrase, t};

use super::{FEW_CLAUSES, Telling, badges};
use crate::{Badges, Picture, inline::clue, joining::numbered, titles::swapped_row};

impl Telling<'_> {
    pub(super) fn list(&mut self, listing: &Listing) {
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
        let listed = self.codes(&codes);
        let text = match swapped_row(listing, self.clues) {
            _ if codes.is_empty() => t!("then-no-code", count, tries),
            _ if supposed.is_some() => t!("then-codes", count, tries, codes = listed),
            Some(row) => {
                let text = t!("one-swap", row = row + 1, clue = self.badges(row, Badges::Both));
                self.say(text, std::mem::take(&mut picture));
                t!("changes-left", has_notes, codes = listed)
            }
            None if count == 1 && self.is_one_off(rows[0]) => {
                let text =
                    t!("one-off", row = rows[0] + 1, clue = self.badges(rows[0], Badges::Both));
                self.say(text, std::mem::take(&mut picture));
                t!("changes-left", has_notes, codes = listed)
            }
            None if count > 0 && has_notes && is_few => {
                t!("then-codes", count, tries, codes = listed)
            }
            None if count == 1 => {
                let (row, clue) = (rows[0] + 1, clue(self.clues[rows[0]].answer));
                t!("codes-of-row", has_notes, row, clue, codes = listed)
            }
            None if count == 0 => t!("codes-left", codes = listed),
            None => t!("codes-of-rows", has_notes, tries, codes = listed),
        };
        let text = self.after(&recalled, Some(text));
        self.say(text, Picture { given: [recalled, shown].concat(), ..picture });
        tests.iter().for_each(|&row| self.try_on(row, &mut codes));
        match codes[..] {
            [] => self.so(),
            [code] => self.conclude(t!("so-code", pegs = self.words.pegs(code))),
            _ => self.conclude(t!("so-in-each", facts = self.words.facts(&self.news))),
        }
    }

    fn is_one_off(&self, row: usize) -> bool {
        usize::from(self.clues[row].answer.exact) + 1 == self.slots()
    }

    /// Keeps the codes that fit the row.
    fn try_on(&mut self, index: usize, codes: &mut Vec<Code>) {
        let (row, tried) = (index + 1, self.clues[index]);
        let failed = Vec::from_iter(codes.extract_if(.., |&mut code| !tried.allows(code)));
        let answers = Vec::from_iter(failed.iter().map(|&code| score(code, tried.guess)));
        let is_exact = answers.iter().all(|it| it.exact != tried.answer.exact);
        let which = if is_exact { Badges::Exact } else { Badges::Both };
        let shown = |answer| if is_exact { badges(answer, which) } else { clue(answer) };
        let (would, clue) = (shown(answers[0]), shown(tried.answer));
        let text = match failed.len() {
            _ if failed == [tried.guess] => t!("code-was-tried", row, codes = self.codes(&failed)),
            ..=2 if answers.iter().all(|&it| shown(it) == would) => {
                t!("codes-fail", row, codes = self.codes(&failed), would, clue)
            }
            _ if codes.is_empty() => t!("no-code-passes", row, clue),
            _ => t!("codes-pass", row, codes = self.codes(codes), clue),
        };
        self.say(text, self.show_rows(&[index], which));
    }

    /// A word stands between every two, since a comma would not part them when they are spoken.
    fn codes(&self, codes: &[Code]) -> Phrase {
        let each = codes.iter().map(|&code| Phrase::from(self.words.pegs(code)));
        each.reduce(|others, last| t!("list-or", others, last)).unwrap_or_default()
    }
}
