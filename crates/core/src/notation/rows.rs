//! Finds the rows among tokens, with the labels before them and the bare numbers after them.

use super::{Alphabet, answers, tokens::Token};
use crate::{Answer, ShownAnswer, ShownClue};

/// The words that number a clue.
const LABELS: &str = "clue hint guess try row attempt turn round step line tried guessed";

#[derive(Clone, Copy)]
pub struct Rows<'a> {
    pub tokens: &'a [Token],
    pub alphabet: &'a Alphabet,
    /// That of a row whose pieces stand apart.
    pub length: usize,
    /// Whether the length is the board's, and not only one that is being tried.
    pub is_known: bool,
}

/// A guess, and which tokens spell it.
#[derive(Clone, Copy)]
pub struct Row {
    /// Its answer is yet to be set.
    pub guess: ShownClue,
    pub start: usize,
    pub end: usize,
}

impl Rows<'_> {
    /// The index of the token that closes the text.
    pub fn end(&self) -> usize {
        self.tokens.len() - 1
    }

    pub fn next(&self, from: usize) -> Option<Row> {
        let mut starts = (from..self.end()).filter(|&at| !self.tokens[at].is_glued);
        starts.find_map(|at| self.at(at, at == from && self.is_known))
    }

    /// What is written without a break from `start` on, and where it ends.
    pub fn word(&self, start: usize) -> (String, usize) {
        let end = start + 1 + self.tokens[start + 1..].iter().take_while(|it| it.is_glued).count();
        (self.tokens[start..end].iter().map(|it| &*it.word).collect(), end)
    }

    fn at(&self, start: usize, may_wrap: bool) -> Option<Row> {
        let (word, end) = self.spelling(start, may_wrap)?;
        Some(Row { guess: self.alphabet.read_row(&word).ok()?, start, end })
    }

    /// One word, or a word for each piece with the same thing between them all.
    pub fn spelling(&self, start: usize, may_wrap: bool) -> Option<(String, usize)> {
        let (mut word, mut end) = self.word(start);
        if word.chars().count() == 1 {
            let pieces = self.tokens[..self.end()].get(start..start + self.length)?;
            let is_joined_alike = |it: &Token| {
                let (second, is_mark) = (&pieces[1], |&it: &char| it != ',');
                it.gap.chars().filter(is_mark).eq(second.gap.chars().filter(is_mark))
                    && (it.starts_line == second.starts_line || may_wrap)
            };
            (word, end) = (pieces.iter().map(|it| &*it.word).collect(), start + self.length);
            let is_whole = word.chars().count() == self.length && !self.tokens[end].is_glued;
            (is_whole && pieces[1..].iter().all(is_joined_alike)).then_some(())?;
        } else if self.tokens[start].term.is_some()
            && word.chars().count() != self.length
            && !self.tokens[start..end].iter().any(Token::is_hole)
        {
            return None;
        }
        Some((word, end))
    }

    /// Where the "Clue 2:" or "b)" before a row starts, at `floor` or later. A bare number may be
    /// the end of an answer, so it has to go on from the `earlier` row's.
    pub fn label(&self, row: usize, floor: usize, earlier: Option<usize>) -> usize {
        let is_label = |at: usize| at >= floor && self.tokens[at].is(LABELS);
        let Some(at) = row.checked_sub(1).filter(|&at| at >= floor) else { return row };
        let (token, gap) = (&self.tokens[at], &self.tokens[row].gap);
        let goes_on = |earlier: usize| {
            let is_next = self.tokens[earlier].number().map(|it| it + 1) == token.number();
            token.starts_line || is_next && self.tokens[earlier + 1].gap == *gap
        };
        let (is_marked, is_first) = (gap.contains(['.', ')', ':', '⃣']), floor == 0);
        let is_ordinal = match token.number() {
            _ if token.is_glued || token.is_hole() || gap.starts_with(['?', '_']) => false,
            Some(1) if is_first && is_marked => true,
            Some(_) => token.starts_line && (is_marked || is_first) || earlier.is_some_and(goes_on),
            None => token.word.len() == 1 && is_marked,
        };
        match token.word.len() <= 2 && at > 0 && is_label(at - 1) {
            true => at - 1,
            false if is_ordinal || is_label(at) => at,
            false => row,
        }
    }

    /// An answer of two bare numbers, or as in `1A0B`, `B:1 W:0`, `1,?` and `t2`, and where it ends.
    pub fn pair(&self, row: Row, ordinal: Option<usize>) -> Option<(ShownAnswer, usize)> {
        let rest = &self.tokens[row.end..];
        let shown = |exact: &Token, misplaced: &Token| {
            let exact = exact.number()?;
            Some(match misplaced.is_hole() {
                true => ShownAnswer::Rusted(exact),
                false => ShownAnswer::Whole(Answer { exact, misplaced: misplaced.number()? }),
            })
        };
        if let [a, b, c, d, after, ..] = rest
            && let [one, first, other, second] =
                if a.is_digits() { [a, b, c, d] } else { [b, a, d, c] }
            && !after.is_glued
            && let Some(answer) = match (&*first.word, &*second.word) {
                ("a", "b") | ("b", "c" | "w") => shown(one, other),
                ("c" | "w", "b") => shown(other, one),
                _ => None,
            }
        {
            return Some((answer, row.end + 4));
        }
        let [first, second, after, ..] = rest else { return None };
        let answer = match first.is("t") {
            true => ShownAnswer::Total(second.number()?),
            false => shown(first, second).filter(|_| !second.is_glued)?,
        };
        let is_plain = second.gap.chars().all(|it| "=:,;/()+-|.[]*`\"'".contains(it));
        let is_signed = first.gap.ends_with("=-")
            || second.gap.ends_with(",-")
            || first.gap.ends_with('-') && second.gap == "+";
        let goes_on =
            after.is_glued || !after.starts_sentence() && (after.is_verdict() || after.is_sign());
        let may_be_numbered = ordinal.is_some() || !self.is_known || after.gap_has(".");
        let next = (may_be_numbered && row.end + 2 < self.end())
            .then(|| self.at(row.end + 2, false))
            .flatten();
        let is_label = next.is_some_and(|it| self.label(it.start, row.end, ordinal) < it.start);
        // In `1 2 3 1 - 0`, and in `2 9 1 1` over `2 4 5`, a number is more likely missing.
        let is_in_row = row.end - row.start > 1 && first.gap == self.tokens[row.end - 1].gap;
        let is_cut = second.starts_line && !first.starts_line
            || is_in_row && second.gap != first.gap && second.gap_has("-=:");
        let is_other = is_signed || goes_on || is_label || is_cut && !self.is_known;
        (is_plain && !is_other).then_some((answer, row.end + 2))
    }
}

/// Turns round every line such as "Nothing is right: 738".
pub fn put_rows_first(tokens: &mut [Token], alphabet: &Alphabet) {
    for line in tokens.chunk_by_mut(|_, next| !next.starts_line) {
        let is_numbered = line.len() > 2 && line[0].is_digits() && line[1].gap_has(".)");
        let clue = &mut line[usize::from(is_numbered)..];
        if let [answer @ .., row] = clue
            && let (None, Ok(guess)) = (row.term, alphabet.read_code(&row.word))
            && row.gap_has(":-=>→")
            && answer.iter().any(Token::is_verdict)
            && answers::read(answer, guess.pieces().len() as u8).is_ok()
        {
            std::mem::swap(&mut answer[0].starts_line, &mut row.starts_line);
            std::mem::swap(&mut answer[0].gap, &mut row.gap);
            clue.rotate_right(1);
        }
    }
}
