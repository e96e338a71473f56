//! Tells a `?` or `_` that stands for something hidden from one that is punctuation.

use super::{
    Alphabet,
    terms::{Kind, Term},
    tokens::Token,
};

pub const MARKS: [char; 2] = ['?', '_'];

/// The tokens with only those marks that may be holes.
pub fn likely(tokens: &[Token], alphabet: &Alphabet) -> Vec<Token> {
    let lines = tokens.chunk_by(|_, next| !next.starts_line);
    keeping(tokens, lines.flat_map(|line| holes_of(line, alphabet)))
}

/// The tokens with every mark as punctuation.
pub fn none(tokens: &[Token]) -> Vec<Token> {
    keeping(tokens, std::iter::repeat(false))
}

fn keeping(tokens: &[Token], holes: impl Iterator<Item = bool>) -> Vec<Token> {
    let (mut kept, mut dropped) = (Vec::new(), None::<Token>);
    for (mut token, is_hole) in tokens.iter().cloned().zip(holes) {
        if let Some(mark) = dropped.take() {
            token.gap = [mark.gap, mark.word, token.gap].concat();
            token.starts_line |= mark.starts_line;
            token.is_glued = false;
        }
        if token.is_hole() && !is_hole { dropped = Some(token) } else { kept.push(token) }
    }
    kept
}

/// For each token of a line, whether it is a mark beside pieces or a score.
fn holes_of(line: &[Token], alphabet: &Alphabet) -> Vec<bool> {
    let is_pieces = |it: &Token| {
        it.is_digits() || it.word.len() == 1 || it.word.chars().all(|it| alphabet.has(it))
    };
    let is_misplaced = |it: &Token| {
        matches!(it.term, Some(Term::Kind(Kind::Misplaced) | Term::Sign(Kind::Misplaced)))
    };
    let mut holes = vec![false; line.len()];
    let (mut before, mut after) = (None::<&Token>, 0);
    for at in 0..line.len() {
        if !line[at].is_hole() {
            before = Some(&line[at]);
            continue;
        }
        if after < at || line.get(after).is_some_and(Token::is_hole) {
            after = at + line[at..].iter().take_while(|it| it.is_hole()).count();
        }
        let next = line.get(after);
        holes[at] = match (before.filter(|_| line[at].is_glued), next.filter(|it| it.is_glued)) {
            (Some(_), _) if line[at - 1].is_hole() => holes[at - 1],
            // At the end of a line it closes a question, as in "Can you do it in 10?".
            (Some(word), _) => is_pieces(word) && next.is_some(),
            (_, Some(word)) => is_pieces(word),
            _ => before.into_iter().chain(next).any(|it| is_pieces(it) || is_misplaced(it)),
        };
    }
    // Markdown's italics around a whole line.
    if let [first, .., last] = line
        && first.is("_")
        && last.is("_")
        && !last.gap.ends_with(',')
    {
        (holes[0], holes[line.len() - 1]) = (false, false);
    }
    holes
}
