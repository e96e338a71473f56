//! Finds the clues in a text. Lines only help: a shell may cut a list anywhere, or not at all.
//!
//! A clue is a row and the answer that follows it. What stands between two clues is left out and
//! reported, unless it looks like a clue or a part of one. Then the whole text is refused.

use std::ops::Range;

use super::{
    Alphabet, Stated,
    answers::{self, Doubt, Reading},
    holes, link,
    rows::{Row, Rows, put_rows_first},
    terms::{Kind, Term},
    tokens::{Token, lines, sentences, tokens},
};
use crate::{Answer, Code, CodeError, Lies, Piece, ShownAnswer, ShownClue, ShownClues};

/// What was read.
#[derive(Debug, Default)]
pub struct Riddle {
    pub clues: Vec<TypedClue>,
    /// Titles, questions and the like.
    pub left_out: Vec<Line>,
    pub stated: Stated,
}

/// A line as it was typed, or the part of it that is meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    pub text: String,
}

#[derive(Debug)]
pub struct TypedClue {
    pub line: Line,
    pub clue: ShownClue,
}

#[derive(Debug)]
pub struct BadClue {
    /// How many clues come before it.
    pub index: usize,
    pub line: Line,
    pub fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Guess(CodeError),
    /// The answer is missing, or has a word that is not understood.
    Unreadable,
    /// It could mean more than one clue.
    Ambiguous,
    /// More than one piece of the row is covered.
    SeveralCovered,
}

/// Reads a list of clues, a riddle or a link. `docs/riddles.md` has the forms. The number of
/// `positions`, if it is known, tells where a row ends whose pieces stand apart.
pub fn read_clues(
    text: &str,
    alphabet: &Alphabet,
    positions: Option<usize>,
) -> Result<Riddle, BadClue> {
    let in_link = link::clues(text);
    let text = in_link.as_deref().unwrap_or(text);
    let marked = tokens(text, alphabet);
    let read = |tokens| read_tokens(text, tokens, alphabet, positions);
    let with_holes = holes::likely(&marked, alphabet);
    if !with_holes.iter().any(Token::is_hole) {
        return read(with_holes);
    }
    // A mark is punctuation wherever only that gives rows of one length.
    match (read(with_holes), read(holes::none(&marked))) {
        (Ok(twisted), _) if twisted.is_even(positions) && !twisted.may_be_questions(positions) => {
            Ok(twisted)
        }
        (Err(bad), _) if bad.fault == Fault::Ambiguous => Err(bad),
        (_, Ok(plain)) if plain.is_even(positions) => Ok(plain),
        (twisted, _) => twisted,
    }
}

fn read_tokens(
    text: &str,
    mut tokens: Vec<Token>,
    alphabet: &Alphabet,
    positions: Option<usize>,
) -> Result<Riddle, BadClue> {
    put_rows_first(&mut tokens, alphabet);
    let read = |length| {
        let rows = Rows { tokens: &tokens, alphabet, length, is_known: positions.is_some() };
        Reader { text, rows, riddle: Riddle::default(), columns: None }.read()
    };
    let mut best = read(positions.unwrap_or(Code::MIN_LENGTH));
    for length in (Code::MIN_LENGTH + 1..=Code::MAX_LENGTH).filter(|_| positions.is_none()) {
        best = match (best, read(length)) {
            (Ok(one), other) if one.clues.is_empty() => other,
            (Ok(one), Ok(other)) => {
                let differs =
                    one.clues.iter().zip(&other.clues).position(|(a, b)| a.clue != b.clue);
                Ok(one.unless_ambiguous(differs)?)
            }
            (Err(one), Err(other)) if other.index > one.index => Err(other),
            (Err(_), Ok(other)) if !other.clues.is_empty() => Ok(other),
            (best, _) => best,
        };
    }
    best
}

impl Riddle {
    /// The clues without their lines.
    pub fn shown(&self) -> ShownClues {
        let lies = if self.stated.has_lie { Lies::OneOfAll } else { Lies::None };
        ShownClues { rows: self.clues.iter().map(|it| it.clue).collect(), lies }
    }

    /// Whether it has rows, and all of one length.
    fn is_even(&self, positions: Option<usize>) -> bool {
        let Some(first) = self.clues.first() else { return false };
        self.clues.iter().all(|it| it.clue.slots() == positions.unwrap_or(first.clue.slots()))
    }

    /// Whether nothing tells the last piece of its rows from the end of "1122? One bull".
    fn may_be_questions(&self, positions: Option<usize>) -> bool {
        let asks = |it: &TypedClue| {
            it.clue.covered() == Some(it.clue.slots() - 1) && !it.line.text.contains(['=', '＝'])
        };
        positions.is_none() && self.clues.iter().all(asks)
    }

    /// One line that has only the number in place, and cannot mean that the other is 0, shows
    /// that the riddle never gives it. That has to hold for all its lines.
    fn settle_bare_numbers(mut self, doubts: &[Doubt]) -> Result<Self, BadClue> {
        let is_rusted = |&at: &usize| self.clues[at].clue.answer().total().is_none();
        let bare = (0..doubts.len()).filter(|&at| doubts[at] == Doubt::Bare);
        let Some(first) = bare.clone().find(is_rusted) else { return Ok(self) };
        // Alone, "none is in its place" may also mean that all are misplaced.
        let is_alone = doubts.len() == 1 && self.clues[0].clue.answer().exact() == Some(0);
        if is_alone || bare.count() < doubts.len() {
            return self.unless_ambiguous(Some(first));
        }
        for TypedClue { clue, .. } in &mut self.clues {
            *clue = clue.answered(ShownAnswer::Rusted(clue.answer().exact().unwrap_or(0)));
        }
        Ok(self)
    }

    fn unless_ambiguous(self, clue: Option<usize>) -> Result<Self, BadClue> {
        let Some(index) = clue else { return Ok(self) };
        Err(BadClue { index, line: self.clues[index].line.clone(), fault: Fault::Ambiguous })
    }
}

struct Reader<'a> {
    text: &'a str,
    rows: Rows<'a>,
    riddle: Riddle,
    /// What bare numbers count, if a heading has said so.
    columns: Option<Vec<Kind>>,
}

impl Reader<'_> {
    fn read(mut self) -> Result<Riddle, BadClue> {
        let (rows, tokens) = (self.rows, self.rows.tokens);
        let (mut done, mut next, mut ordinal) = (0, rows.next(0), None);
        let (mut doubts, mut counts_up) = (Vec::new(), !rows.is_known);
        while let Some(row) = next {
            let label = rows.label(row.start, done, ordinal);
            let own = (label..row.start).find(|&at| tokens[at].number().is_some());
            let pair = rows.pair(row, own);
            next = rows.next(pair.map_or(row.end, |(_, end)| end));
            let limit = next.map_or(rows.end(), |it| rows.label(it.start, row.end, own));
            let end = pair.map_or_else(|| self.end_of_words(row.end..limit), |(_, end)| end);
            // In "The 682 riddle" the number is no row, and the next line no answer to it.
            let is_among_words = label == row.start && label > done && !tokens[label].starts_line;
            let mut rest = tokens[row.end..].iter().take_while(|it| !it.starts_line);
            if is_among_words
                && !rest.any(|it| it.is_verdict() || it.is_sign() || it.is_count())
                && self.answer(row, None, end).is_err()
            {
                next = rows.next(row.end);
                continue;
            }
            self.leave_out(done..label)?;
            let reading = self.answer(row, pair.map(|it| it.0), end);
            let (answer, doubt) = reading.map_err(|fault| self.bad(row.start..end, fault))?;
            // In `1 2 9 1` over `2 2 4 5` and `3 4 6 3`, the first digits may number the rows.
            counts_up &= row.end - row.start > Code::MIN_LENGTH
                && own.is_none()
                && row.guess.piece(0).map(Piece::index) == Some(doubts.len());
            let clue = row.guess.answered(answer);
            self.riddle.clues.push(TypedClue { line: self.line(row.start..end), clue });
            doubts.push(doubt);
            (done, ordinal) = (end, own);
        }
        self.leave_out(done..rows.end())?;
        if doubts.is_empty() && rows.end() > 0 && rows.is_known {
            return Err(self.bad_guess(0..rows.end()));
        }
        let open = doubts.iter().position(|&it| it == Doubt::Open);
        let open = open.filter(|_| !doubts.contains(&Doubt::Settles));
        let riddle = self.riddle.settle_bare_numbers(&doubts)?;
        riddle.unless_ambiguous((counts_up && doubts.len() > 2).then_some(0).or(open))
    }

    fn answer(&self, row: Row, pair: Option<ShownAnswer>, end: usize) -> Reading {
        let positions = row.guess.slots() as u8;
        match (pair, &self.columns) {
            (Some(ShownAnswer::Whole(Answer { exact, misplaced })), Some(kinds))
                if end == row.end + 2 =>
            {
                answers::in_columns(kinds, [exact, misplaced], positions)
            }
            (Some(ShownAnswer::Rusted(_)), Some(kinds)) if kinds[0] != Kind::Exact => {
                Err(Fault::Ambiguous)
            }
            (Some(answer), _) => Ok((answer, Doubt::None)),
            (None, _) => answers::read(&self.rows.tokens[row.end..end], positions),
        }
    }

    /// An answer in words is its first sentence, and each further one that only speaks of scores.
    fn end_of_words(&self, range: Range<usize>) -> usize {
        let tokens = self.rows.tokens;
        let goes_on = |part: &Range<usize>| {
            let sentence = &tokens[part.clone()];
            part.start == range.start
                || sentence.iter().all(|it| it.term.is_some())
                    && sentence.iter().any(|it| it.is_verdict() && !it.names_the_code())
                    && !tokens[part.end].gap_has("?")
        };
        sentences(tokens, range.clone()).take_while(goes_on).last().map_or(range.start, |it| it.end)
    }

    /// Passes over what is no clue.
    fn leave_out(&mut self, range: Range<usize>) -> Result<(), BadClue> {
        let tokens = self.rows.tokens;
        for part in lines(tokens, range) {
            let (line, mut is_understood) = (&tokens[part.clone()], true);
            for sentence in sentences(tokens, part.clone()) {
                let is_question = tokens[sentence.end].gap_has("?");
                is_understood &= !is_question && self.riddle.stated.hear(&tokens[sentence]);
            }
            if !is_understood && self.looks_like_a_clue(part.clone()) {
                return Err(self.bad_guess(part));
            }
            // The sender's name in a chat, or "then I tried".
            let leads_in = !tokens[part.end].starts_line && line.len() <= 4;
            let is_ornament = line.iter().all(|it| it.is_sign() || it.is("text txt md"));
            match answers::columns(line).filter(|_| self.riddle.clues.is_empty()) {
                Some(kinds) => self.columns = Some(kinds),
                None if is_understood || leads_in || is_ornament => {}
                None => self.riddle.left_out.push(self.line(part)),
            }
        }
        Ok(())
    }

    /// Whether it has a mistyped row, or goes on from a clue in words that are not understood.
    fn looks_like_a_clue(&self, part: Range<usize>) -> bool {
        let (line, after) = (&self.rows.tokens[part.clone()], &self.rows.tokens[part.end]);
        let has = |test: fn(&Token) -> bool| line.iter().any(test);
        let has_place = has(|it| {
            matches!(it.term, Some(Term::Place | Term::Kind(Kind::Exact | Kind::Misplaced)))
        });
        let is_judged = has_place || has(|it| matches!(it.term, Some(Term::Right | Term::Wrong)));
        // A title may well say "3 digits in all", but does not begin with a digit or a hole too.
        let starts_as_row =
            line.iter().take(2).any(|it| it.is_hole() || it.is_digits() && it.word.len() > 1)
                || line.get(1).is_some_and(|it| it.is_glued);
        let ends_in_answer = (0..line.len().min(8)).any(|skipped| match &line[skipped..] {
            [one, other]
                if one.number().is_some() && (other.number().is_some() || other.is_hole()) =>
            {
                true
            }
            [t, total] if t.is("t") => total.number().is_some(),
            [] | [_] => false,
            rest => answers::read(rest, self.rows.length as u8)
                .is_ok_and(|(it, _)| it.whole().is_some() || starts_as_row && skipped > 0),
        });
        let is_mistyped = ends_in_answer
            || line[0].is_digits() && line[0].word.len() > 1 && is_judged
            || line[1..].iter().any(|it| it.is_digits() && it.gap.starts_with('='))
            || has(Token::is_digits) && line.iter().all(|it| it.is_digits() || it.word.len() == 1);
        if is_mistyped || self.riddle.clues.is_empty() || after.gap_has("?!") {
            return is_mistyped;
        }
        let is_legend = line[0].starts_line && has(|it| it.gap_has("="));
        let is_in_sentence = !line[0].starts_sentence();
        let is_stray_word = line.len() == 1 && line[0].gap.is_empty() && after.starts_line;
        match has(Token::is_count) {
            true => is_judged || is_in_sentence,
            false => has_place && !is_legend || is_in_sentence && is_stray_word,
        }
    }

    /// Quotes some tokens, and what `is_kept` of the characters that follow them.
    fn quote(&self, part: Range<usize>, is_kept: fn(char) -> bool) -> Line {
        let tokens = &self.rows.tokens[part];
        let start = tokens.iter().map(|it| it.span.start).min().unwrap_or(0);
        let rest = &self.text[tokens.iter().map(|it| it.span.end).max().unwrap_or(0)..];
        let end = self.text.len() - rest.trim_start_matches(is_kept).len();
        Line { number: tokens[0].line, text: self.text[start..end].into() }
    }

    fn line(&self, part: Range<usize>) -> Line {
        self.quote(part, |it| "?!)".contains(it))
    }

    fn bad(&self, part: Range<usize>, fault: Fault) -> BadClue {
        let line = self.quote(part, |it| !it.is_whitespace());
        BadClue { index: self.riddle.clues.len(), line, fault }
    }

    fn bad_guess(&self, part: Range<usize>) -> BadClue {
        let fault = |(word, _): (String, _)| self.rows.alphabet.read_row(&word).err();
        let mut rows = part.clone().filter_map(|at| self.rows.spelling(at, false));
        let fault = match rows.any(|row| fault(row) == Some(Fault::SeveralCovered)) {
            true => Fault::SeveralCovered,
            false => fault(self.rows.word(part.start)).unwrap_or(Fault::Unreadable),
        };
        self.bad(part, fault)
    }
}
