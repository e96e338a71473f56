//! The reason that says which of the player's notes is wrong, and why.

use code_breaker_core::{Claim, NoteAt, Refutation};
use code_breaker_messages::t;

use super::{MOST_CLAUSES, Telling};
use crate::{
    Badges, Picture, Place, Tag,
    joining::{either, numbered, sentences},
};

impl Telling<'_> {
    pub(super) fn wrong_notes(&mut self, notes: &[Claim], refutation: &Refutation) {
        let (words, rows) = (self.words, &self.step.rows);
        match notes.first().map(|it| it.source) {
            Some(NoteAt::Mask(row)) => {
                return self
                    .say(t!("mask-is-wrong", row = row + 1), self.show_rows(&[row], Badges::Both));
            }
            Some(NoteAt::Covered(row, piece)) => {
                let text = t!("cover-is-wrong", row = row + 1, peg = words.peg(piece));
                return self.say(text, self.show_rows(&[row], Badges::Both));
            }
            _ => {}
        }
        let noted = Vec::from_iter(notes.iter().flat_map(|it| &it.facts).copied());
        let marked = notes.iter().filter_map(|it| match it.source {
            NoteAt::Row { row, slot } => Some((Place { row, slot }, Tag::Plain)),
            _ => None,
        });
        let picture =
            Picture { pieces: marked.collect(), given: noted.clone(), ..Picture::default() };
        let facts = words.facts(&noted);
        let which = match notes {
            &[Claim { source: NoteAt::Row { row, slot }, .. }] => {
                t!("mark-says", row = row + 1, slot = slot + 1, facts)
            }
            _ if words.clauses(&noted).len() <= MOST_CLAUSES => t!("notes-say", facts),
            _ => {
                let pieces = self.known.rules.pieces();
                let pieces = pieces.filter(|&piece| noted.iter().any(|it| it.piece() == piece));
                t!("notes-on", pegs = words.all(&Vec::from_iter(pieces)))
            }
        };
        let ruled_out = t!("rows-rule-out", count = rows.len(), tries = numbered(rows));
        match refutation {
            Refutation::EmptySlot { slot, possible } => {
                let pegs = either(possible.iter().map(|&it| words.peg(it).into()));
                return self.say(t!("slot-crossed-off", slot = slot + 1, pegs), picture);
            }
            Refutation::Denied if !self.step.given.is_empty() => {
                let why = t!("but-we-know", facts = words.facts(&self.step.given));
                self.say(sentences([which, why]), picture);
            }
            Refutation::Chain { then, clash } => {
                match then.is_empty() {
                    true => self.say(which, picture),
                    false => self.say(sentences([which, ruled_out]), picture),
                }
                self.add_ghosts(&noted);
                if !then.is_empty() {
                    self.say(t!("suppose-notes"), Picture::default());
                }
                self.follow(then, Some(*clash));
                if then.is_empty() {
                    self.merge_from(0);
                }
            }
            _ => {
                let picture = picture.and(self.show_rows(rows, Badges::Both));
                self.say(sentences([which, ruled_out]), picture);
            }
        }
        if !self.news.is_empty() {
            self.so();
        } else if notes.len() > 1 {
            self.conclude(t!("so-one-is-wrong"));
        }
    }
}
