//! The reasons about which clue is the lie.

use code_breaker_core::{Clash, Code, Consequence, Fact, Quarrel};
use code_breaker_messages::{Phrase, t};

use super::{MOST_CLAUSES, MOST_LINES, Telling, comparing::difference};
use crate::{
    Badges, Picture,
    inline::Badge,
    joining::{numbered, sentences},
};

impl Telling<'_> {
    pub(super) fn lie(&mut self, suspects: &[usize], why: &Quarrel) {
        let (count, tries) = (suspects.len(), numbered(suspects));
        match (why, &self.step.rows[..]) {
            (Quarrel::Chain { then, clash }, _) => {
                if then.is_empty() && self.words.clauses(&self.unsaid).len() <= MOST_CLAUSES {
                    let given = self.take(|_| true);
                    self.recall(given, None, Picture::default());
                } else {
                    let picture = self.show_rows(suspects, Badges::Both);
                    self.say(t!("suppose-true", count, tries = tries.clone()), picture);
                }
                self.follow(then, Some(*clash));
            }
            (Quarrel::Codes(listing), _) => {
                let picture = self.show_rows(suspects, Badges::Both);
                self.say(t!("suppose-true", count, tries = tries.clone()), picture);
                self.list_and_test(listing);
                if self.lines.len() >= MOST_LINES {
                    let rest = self.lines.split_off(2);
                    self.merge_from(0);
                    self.lines.extend(rest);
                }
            }
            (Quarrel::Greens, &[one, other]) => self.greens_apart([one, other]),
            (Quarrel::Scores, &[one, other]) => self.scores_apart([one, other]),
            (_, &[one, other]) => self.too_much_between([one, other]),
            _ => {}
        }
        let text = match count {
            1 => {
                let is_pair = !matches!(why, Quarrel::Chain { .. } | Quarrel::Codes(_));
                let other = self.step.rows.iter().find(|row| is_pair && !suspects.contains(row));
                let other = other.map(|row| t!("known-true", row = row + 1));
                sentences(other.into_iter().chain([t!("lie-found", row = suspects[0] + 1)]))
            }
            _ => sentences([t!("lie-among", count, tries), self.rows_true()]),
        };
        self.conclude(text);
        self.keep_in_view(&[suspects, &self.step.trusted].concat());
    }

    pub(super) fn same_twice(&mut self) {
        let rows = &self.step.rows;
        let text = t!("same-twice", tries = numbered(rows));
        self.conclude(sentences([text, self.rows_true()]));
        self.keep_in_view(rows);
    }

    pub(super) fn two_lies(
        &mut self,
        supposed: Fact,
        first: Clash,
        then: &[Consequence],
        second: Clash,
    ) {
        self.imagine(supposed);
        self.follow(&[], Some(first));
        self.add_to_last_line(t!("would-be-the-lie"));
        self.follow(then, Some(second));
        self.add_to_last_line(t!("would-be-two-lies"));
        self.so();
    }

    pub(super) fn only_codes(&mut self, codes: &[Code]) {
        let text =
            [t!("checked-every-code"), t!("codes-despite-the-lie", codes = self.codes(codes))];
        self.say(sentences(text), self.show_rows(&self.step.rows, Badges::Both));
        self.conclude_from(codes);
    }

    fn rows_true(&self) -> Phrase {
        t!("rows-true", count = self.step.trusted.len(), tries = numbered(&self.step.trusted))
    }

    fn add_to_last_line(&mut self, text: Phrase) {
        if let Some(line) = self.lines.last_mut() {
            line.text = sentences([line.text.clone(), text]);
        }
    }

    fn keep_in_view(&mut self, rows: &[usize]) {
        let picture = self.show_rows(rows, Badges::Both);
        if let Some(line) = self.lines.last_mut() {
            line.picture = picture;
        }
    }

    fn greens_apart(&mut self, rows: [usize; 2]) {
        let differs = |&slot: &usize| self.piece(rows[0], slot) != self.piece(rows[1], slot);
        let slots = Vec::from_iter((0..self.slots()).filter(differs));
        match slots.is_empty() {
            true => self.say_alike(rows),
            false => self.say_slots_differ(rows, &slots),
        }
        let [before, after] = rows.map(|row| self.exact(row));
        let [one, other] = [before, after].map(|it| Badge::Exact.with(it as u8));
        let text = t!("numbers-apart", most = slots.len(), one, other);
        self.say(text, self.changed(rows, Badges::Exact, before, after));
    }

    fn scores_apart(&mut self, rows: [usize; 2]) {
        let only_in = |row: usize, other: usize| {
            self.copies(row, |it| self.times(row, it).saturating_sub(self.times(other, it)))
        };
        let (dropped, added) = (only_in(rows[0], rows[1]), only_in(rows[1], rows[0]));
        match dropped.is_empty() {
            true => self.say_alike(rows),
            false => _ = self.say_pieces_differ(rows, &dropped, &added),
        }
        let [before, after] = rows.map(|row| self.score(row));
        let [one, other] = [before, after].map(|count| t!("badge-total-count", count));
        let text = t!("numbers-apart", most = dropped.len(), one, other);
        self.say(text, self.changed(rows, Badges::Both, before, after));
    }

    fn say_alike(&mut self, rows: [usize; 2]) {
        let text = t!("same-pieces", tries = numbered(&rows));
        self.say(text, Picture { badges: Vec::new(), ..self.show_rows(&rows, Badges::Both) });
    }

    fn too_much_between(&mut self, rows: [usize; 2]) {
        let shared = self.copies(rows[0], |it| self.times(rows[1], it).min(self.known.most(it)));
        let ([first, second], [one, other]) =
            (rows.map(|it| it + 1), rows.map(|it| self.score(it)));
        let text = t!("scores-claimed", first, second, one, other, sum = one + other);
        self.say(text, self.show_rows(&rows, Badges::Both));
        let why = match shared.is_empty() {
            true => t!("none-counts-twice"),
            false => t!("only-counts-twice", pegs = self.words.all(&shared)),
        };
        let count = difference(one + other, shared.len());
        let text = sentences([why, t!("more-than-the-code", count, slots = self.slots())]);
        self.say(text, self.side_by_side(rows, [&shared, &shared]));
    }
}
