//! Cuts a text into words, numbers and signs.

use std::ops::Range;

use super::{
    Alphabet,
    holes::MARKS,
    is_blank,
    plain::{LONG_DASH, plain_character},
    terms::{Kind, Term, is_among},
};

/// A run of letters, a run of digits, one sign or one hole.
#[derive(Clone)]
pub struct Token {
    /// In lower case, if it is ASCII.
    pub word: String,
    /// The punctuation and the pictures between the token before and this one.
    pub gap: String,
    /// Whether it goes on from the token before, as the parts of `1A0B` do.
    pub is_glued: bool,
    pub starts_line: bool,
    /// Whether a blank stands right before it.
    pub is_spaced: bool,
    /// Counted from 1.
    pub line: usize,
    pub span: Range<usize>,
    pub term: Option<Term>,
}

impl Token {
    pub fn is_digits(&self) -> bool {
        self.word.bytes().all(|it| it.is_ascii_digit())
    }

    /// Its value, if it is a small number in digits.
    pub fn number(&self) -> Option<u8> {
        self.word.parse().ok().filter(|_| self.word.len() <= 2)
    }

    pub fn is(&self, words: &str) -> bool {
        is_among(&self.word, words)
    }

    pub fn gap_has(&self, characters: &str) -> bool {
        self.gap.chars().any(|it| characters.contains(it))
    }

    pub fn starts_sentence(&self) -> bool {
        self.starts_line || self.gap_has(".!?") || self.is("what whats can")
    }

    pub fn is_verdict(&self) -> bool {
        self.term.is_some_and(Term::is_verdict)
    }

    pub fn is_sign(&self) -> bool {
        matches!(self.term, Some(Term::Sign(_)))
    }

    pub fn is_hole(&self) -> bool {
        self.term == Some(Term::Hole)
    }

    pub fn is_count(&self) -> bool {
        matches!(self.term, Some(Term::Count(_)))
    }

    /// A verdict in "one is in the code", but not in "this is the code".
    pub fn names_the_code(&self) -> bool {
        self.is("code combination password")
    }
}

pub fn lines(tokens: &[Token], range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    parts(tokens, range, |it| it.starts_line)
}

pub fn sentences(tokens: &[Token], range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    parts(tokens, range, Token::starts_sentence)
}

fn parts(
    tokens: &[Token],
    range: Range<usize>,
    starts: fn(&Token) -> bool,
) -> impl Iterator<Item = Range<usize>> {
    let parts = tokens[range.clone()].chunk_by(move |_, next| !starts(next));
    parts.scan(range.start, |end, part| Some(std::mem::replace(end, *end + part.len())..*end))
}

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Digit,
    Letter,
    Sign,
    Hole,
    Gap,
}

/// The last token has no word, and holds what follows the others. Every `?` and `_` is a hole.
pub fn tokens(text: &str, alphabet: &Alphabet) -> Vec<Token> {
    let (mut tokens, mut gap) = (Vec::<Token>::new(), String::new());
    let (mut line, mut before, mut unread) = (1, Class::Gap, 0);
    for (at, typed) in text.char_indices().chain([(text.len(), '\0')]) {
        let is_end = at == text.len();
        if matches!(before, Class::Gap | Class::Hole) && at >= unread {
            unread = at + stamp_length(&text[at..], alphabet);
        }
        let is_piece = alphabet.has(typed);
        let plain = if is_piece { Some(typed) } else { plain_character(typed) };
        let Some(plain) = plain.filter(|_| at >= unread) else { continue };
        let class = match plain {
            '0'..='9' => Class::Digit,
            _ if is_piece => Class::Letter,
            '\'' | '’' if before == Class::Letter => continue,
            _ if MARKS.contains(&plain) => Class::Hole,
            // Numbers in circles are bullets.
            '①'..='⓿' | '❶'..='➓' => Class::Gap,
            _ if plain.is_alphanumeric() => Class::Letter,
            _ if is_end => Class::Sign,
            '←'.. if Term::of(plain.encode_utf8(&mut [0; 4])).is_some() => Class::Sign,
            _ => Class::Gap,
        };
        let (plain, end) = (plain.to_ascii_lowercase(), (at + typed.len_utf8()).min(text.len()));
        match (class, tokens.last_mut()) {
            (Class::Gap, _) if is_blank(plain) => line += usize::from(ends_line(&text[at..])),
            (Class::Gap, _) => gap.push(if plain == LONG_DASH { '-' } else { plain }),
            (Class::Digit | Class::Letter, Some(last)) if class == before => {
                last.word.push(plain);
                last.span.end = end;
            }
            (_, last) => {
                let token = Token {
                    word: if is_end { String::new() } else { plain.into() },
                    gap: std::mem::take(&mut gap),
                    is_glued: class != Class::Sign
                        && matches!(before, Class::Digit | Class::Letter | Class::Hole),
                    starts_line: is_end || last.is_none_or(|last| last.line < line),
                    is_spaced: text[..at].ends_with(is_blank),
                    line,
                    span: at..end,
                    term: (class == Class::Hole).then_some(Term::Hole),
                };
                tokens.push(token);
            }
        }
        before = class;
    }
    let (has_yellow, has_green) = (text.contains(['🟡', '🟨']), text.contains(['🟢', '🟩', '✅']));
    let mut follows_a_term = false;
    for token in &mut tokens {
        token.term = match token.is("⚫ ⚪") {
            _ if token.is_hole() => token.term,
            _ if token.word.chars().all(|it| !it.is_ascii() && alphabet.has(it)) => None,
            // Beside other colours, black and white are no key pegs.
            true if has_yellow => Some(Term::Sign(Kind::Absent)),
            true if has_green => None,
            _ => Term::of(&token.word),
        };
        // A web page's cells may be copied with nothing between them.
        let is_cell = if token.is_digits() { follows_a_term } else { token.is_count() };
        token.is_glued &= !is_cell;
        follows_a_term = token.is_verdict();
    }
    tokens
}

fn ends_line(rest: &str) -> bool {
    rest.starts_with(['\n', '\r', '\u{b}', '\u{85}', '\u{2028}', '\u{2029}'])
        && !rest.starts_with("\r\n")
}

/// The length of the time, date, percentage or address that `rest` starts with. Their numbers
/// would pass for clues.
fn stamp_length(rest: &str, alphabet: &Alphabet) -> usize {
    const STAMPS: &str = "0000-00-00 00/00/0000 0/00/0000 00/0/0000 00.00.0000 00/00/00 \
        00:00:00 0:00:00 00:00 0:00 000% 00% 0%";
    if rest.starts_with("http://") || rest.starts_with("https://") {
        return rest.find(is_blank).unwrap_or(rest.len());
    }
    let shape = rest.bytes().map(|it| if it.is_ascii_digit() { b'0' } else { it });
    let is_here = |stamp: &&str| {
        let mut shape = shape.clone();
        stamp.bytes().all(|it| shape.next() == Some(it))
            && !rest[stamp.len()..].starts_with(|it: char| it.is_ascii_digit() || alphabet.has(it))
    };
    STAMPS.split(' ').find(is_here).map_or(0, str::len)
}
