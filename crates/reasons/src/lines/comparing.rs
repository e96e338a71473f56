//! The reasons that set two rows side by side.

use std::cmp::Ordering;

use code_breaker_core::{Piece, Reason};
use code_breaker_messages::{Phrase, t};

use super::Telling;
use crate::{
    Badges, Change, Picture, Place,
    inline::Badge,
    joining::{listed, numbered},
    known::at_least,
};

impl Telling<'_> {
    pub(super) fn compare(&mut self, earlier: usize, later: usize) {
        let rows = [earlier, later];
        match &self.step.reason {
            Reason::SlotsChanged { slots } => self.slots_changed(rows, slots),
            Reason::PiecesSwapped { dropped, added } => self.pieces_changed(rows, dropped, added),
            Reason::ScoresFill { shared } => self.added_up(rows, shared, true),
            Reason::ScoresFallShort { shared } => self.added_up(rows, shared, false),
            _ => {}
        }
        let given = self.take(|_| true);
        let cited = Vec::from_iter(given.iter().map(|it| it.piece()));
        self.recall(given, None, self.side_by_side(rows, [&cited, &cited]));
        self.so();
    }

    pub(super) fn say_slots_differ(&mut self, rows: [usize; 2], slots: &[usize]) {
        let ([first, second], count) = (rows.map(|row| row + 1), slots.len());
        let [one, other] = rows.map(|it| self.show(it, Badges::Exact, |it| slots.contains(&it)));
        let join = |&slot: &usize| (Place { row: rows[0], slot }, Place { row: rows[1], slot });
        let joins = slots.iter().map(join).collect();
        let text = t!("slots-differ", first, second, count, slots = numbered(slots));
        self.say(text, Picture { joins, badges: Vec::new(), ..one.and(other) });
    }

    fn slots_changed(&mut self, rows: [usize; 2], slots: &[usize]) {
        self.say_slots_differ(rows, slots);
        let ([before, after], count) = (rows.map(|row| self.exact(row)), slots.len());
        let (way, lead, row) = change(rows, before, after);
        let badge = Badge::Exact.bare();
        let text = match count {
            1 => t!("exact-changed", way, badge, before, after, row),
            2 if lead == 2 => t!("exact-changed-in-both", badge, before, after, row),
            _ => t!("exact-changed-in-two", way, badge, before, after, row, lead),
        };
        if count == 1 {
            self.take(|_| true);
        }
        self.say(text, self.changed(rows, Badges::Exact, before, after));
    }

    /// Gives the names of both.
    pub(super) fn say_pieces_differ(
        &mut self,
        rows: [usize; 2],
        dropped: &[Piece],
        added: &[Piece],
    ) -> [Phrase; 2] {
        let [first, second] = rows.map(|row| row + 1);
        let [old, new] =
            [(rows[1], dropped), (rows[0], added)].map(|(other, own)| self.beyond(other, own));
        let text = t!("pieces-differ", first, second, old = old.clone(), new = new.clone());
        self.say(text, self.side_by_side(rows, [dropped, added]));
        [old, new]
    }

    fn pieces_changed(&mut self, rows: [usize; 2], dropped: &[Piece], added: &[Piece]) {
        let [first, second] = rows.map(|row| row + 1);
        let [old, new] = self.say_pieces_differ(rows, dropped, added);
        let [before, after] = rows.map(|row| self.score(row));
        let (way, lead, _) = change(rows, before, after);
        let (is_tie, is_whole) = (way == "same", lead == dropped.len());
        let (more, fewer) = if way == "down" { (old, new) } else { (new, old) };
        let why = match dropped.len() {
            1 if is_tie => t!("both-or-neither", more, fewer),
            _ if is_tie => t!("as-many", more, fewer),
            count if is_whole => t!("these-not-those", more, fewer, count),
            _ => t!("more-than", more, fewer, lead),
        };
        let text = t!("score-changed", is_tie, first, second, before, after, why);
        self.say(text, self.changed(rows, Badges::Both, before, after));
    }

    /// Names pieces that another row does not have, or not so often.
    fn beyond(&self, other: usize, pieces: &[Piece]) -> Phrase {
        let other = self.pieces(other);
        match pieces.iter().any(|it| other.contains(it)) {
            true => {
                listed(pieces.iter().map(|&piece| {
                    self.item(at_least(piece, 1 + usize::from(other.contains(&piece))))
                }))
            }
            false => self.words.all(pieces),
        }
    }

    fn added_up(&mut self, rows: [usize; 2], shared: &[Piece], is_full: bool) {
        let ([first, second], [one, other]) =
            (rows.map(|it| it + 1), rows.map(|it| self.score(it)));
        let (sum, slots) = (one + other, self.slots());
        let text = t!("scores-added", first, second, one, other, sum, slots);
        self.say(text, self.show_rows(&rows, Badges::Both));
        let is_shared = |piece| rows.iter().all(|&row| self.pieces(row).contains(&piece));
        let common = Vec::from_iter(self.known.rules.pieces().filter(|&it| is_shared(it)));
        let given = self.take(|it| common.contains(&it.piece()));
        let (count, pegs) = (shared.len(), self.words.all(shared));
        let text = match is_full {
            true if count == 0 => t!("none-shared", count = sum, slots),
            true => t!("only-shared", pegs, count = difference(sum, count), slots),
            false => {
                let twice = self.copies(rows[0], |it| {
                    self.scored(rows[1]).iter().filter(|&&other| other == it).count()
                });
                t!("rest-elsewhere", count = slots + twice.len() - sum)
            }
        };
        self.recall(given, Some(text), self.side_by_side(rows, [&common, &common]));
        if let (true, count @ 1..) = (is_full, (slots + count).saturating_sub(sum)) {
            self.say(t!("room-elsewhere", count), Picture::default());
        }
    }

    pub(super) fn side_by_side(&self, rows: [usize; 2], lit: [&[Piece]; 2]) -> Picture {
        let [one, other] = [0, 1].map(|it| self.show_pieces(rows[it], Badges::Both, lit[it]));
        Picture { badges: Vec::new(), ..one.and(other) }
    }

    pub(super) fn changed(
        &self,
        [from, to]: [usize; 2],
        badges: Badges,
        before: usize,
        after: usize,
    ) -> Picture {
        let change = Some(Change { from, to, badges, by: after as i8 - before as i8 });
        Picture { change, ..self.show_rows(&[from, to], badges) }
    }
}

/// Which way a number went, how far, and the try that has more.
fn change(rows: [usize; 2], before: usize, after: usize) -> (&'static str, usize, usize) {
    let (way, row) = match after.cmp(&before) {
        Ordering::Greater => ("up", rows[1]),
        Ordering::Less => ("down", rows[0]),
        Ordering::Equal => ("same", rows[0]),
    };
    (way, before.abs_diff(after), row + 1)
}

/// With its working, which a reader would otherwise have to find.
pub(super) fn difference(sum: usize, less: usize) -> Phrase {
    match less {
        0 => sum.to_string().into(),
        _ => t!("difference", sum, less, left = sum.saturating_sub(less)),
    }
}
