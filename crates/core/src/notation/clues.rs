//! Finds the clues in a text. Lines only help: a shell may cut a list anywhere, or not at all.
//!
//! A clue is a row and the answer that follows it. What stands between two clues is left out and
//! reported, unless it looks like a clue or a part of one. Then the whole text is refused.

use std::ops::Range;

use super::{
    Alphabet, Stated,
    answers::{self, Doubt, Reading},
    link,
    rows::{Row, Rows, put_rows_first},
    terms::{Kind, Term},
    tokens::{Token, lines, sentences, tokens},
};
use crate::{Answer, Clue, Code, CodeError};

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
    pub clue: Clue,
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
    let mut tokens = tokens(text, alphabet);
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
    pub fn plain_clues(&self) -> Vec<Clue> {
        self.clues.iter().map(|it| it.clue).collect()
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
                && row.guess.pieces()[0].index() == doubts.len();
            let clue = Clue { guess: row.guess, answer };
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
        self.riddle.unless_ambiguous((counts_up && doubts.len() > 2).then_some(0).or(open))
    }

    fn answer(&self, row: Row, pair: Option<[u8; 2]>, end: usize) -> Reading {
        let positions = row.guess.pieces().len() as u8;
        match (pair, &self.columns) {
            (Some(numbers), Some(kinds)) if end == row.end + 2 => {
                answers::in_columns(kinds, numbers, positions)
            }
            (Some([exact, misplaced]), _) => Ok((Answer { exact, misplaced }, Doubt::None)),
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
        let ends_in_answer = (0..line.len().min(8)).any(|skipped| match &line[skipped..] {
            [one, other] if one.number().is_some() && other.number().is_some() => true,
            rest => rest.len() > 1 && answers::read(rest, self.rows.length as u8).is_ok(),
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
        let guess = self.rows.alphabet.read_code(&self.rows.word(part.start).0);
        self.bad(part, guess.err().map_or(Fault::Unreadable, Fault::Guess))
    }
}
