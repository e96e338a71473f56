//! Works out the board of a riddle.

use super::{liar, terms::Term, tokens::Token};
use crate::{Level, Piece, Position, Rules, Shape, ShownClues};

/// What a riddle says besides its clues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stated {
    pub pieces: Option<usize>,
    pub repeats: Option<bool>,
    /// Whether exactly one clue is false.
    pub has_lie: bool,
}

impl Stated {
    /// Takes in a sentence such as "Digits 1-6, no repeats". Returns whether it said anything.
    pub(super) fn hear(&mut self, sentence: &[Token]) -> bool {
        let has = |words| sentence.iter().any(|it| it.is(words));
        let is_negated = has("no not never without cannot cant dont doesnt non none");
        let is_of_repeats = |it: &Token| {
            it.word.starts_with("repe") || it.word.starts_with("duplic") || it.is("twice")
        };
        let is_of_pieces = has("digits numbers pieces colours colors");
        let is_different = has("different distinct unique") && is_of_pieces;
        let is_of_places = sentence.iter().any(|it| it.term == Some(Term::Place));
        let repeats = match sentence.iter().any(is_of_repeats) {
            true => Some(!is_negated),
            false => (is_different && !is_of_places).then_some(is_negated),
        };
        let pieces = (1..sentence.len()).find_map(|at| match &sentence[..=at] {
            [.., count, word] if word.is("colours colors") => count.number(),
            [.., first, last] if is_of_pieces && last.gap == "-" => last_of_range(first, last),
            [.., first, to, last] if to.is("to") => last_of_range(first, last),
            _ => None,
        });
        let pieces = pieces.map(usize::from).filter(|it| (2..=Piece::KINDS).contains(it));
        let has_lie = liar::is_stated(sentence);
        (self.pieces, self.repeats) = (pieces.or(self.pieces), repeats.or(self.repeats));
        self.has_lie |= has_lie;
        pieces.is_some() || repeats.is_some() || has_lie
    }

    /// Unless it is stated, the code may repeat a piece, and has all ten to choose from. Rows that
    /// could come from a level, with a code that fits them, get that level's pieces.
    pub fn shape(self, clues: &ShownClues) -> Option<Shape> {
        let positions = clues.rows.first()?.slots();
        let with = |pieces| Shape { positions, pieces, repeats: self.repeats.unwrap_or(true) };
        let position = |pieces| Position::of_shown(with(pieces).rules(1).ok()?, clues).ok();
        let stated = self.pieces.filter(|&it| position(it).is_some());
        let levels = Level::ALL.map(Level::rules).into_iter();
        let of_level = levels.filter(|it| it.positions() == positions).map(Rules::piece_count);
        let mut usual =
            of_level.filter(|&it| position(it).is_some_and(|it| it.count().finish() > 0));
        Some(with(stated.or_else(|| usual.next()).unwrap_or(Piece::KINDS)))
    }
}

/// The board has a 0 only as its tenth piece.
fn last_of_range(first: &Token, last: &Token) -> Option<u8> {
    match (first.number()?, last.number()?) {
        (0, 2..) => Some(Piece::KINDS as u8),
        (1, last) => Some(last),
        _ => None,
    }
}

/// The same clues about a code that may repeat a piece, unless it already may.
pub fn with_repeats(position: &Position) -> Option<Position> {
    let rules = Some(position.rules()).filter(|it| !it.repeats())?;
    let freer = Shape { repeats: true, ..Shape::of(rules) }.rules(rules.tries()).ok()?;
    Position::of_shown(freer, &position.shown()).ok()
}
