//! Facts as clauses, which follow a word such as "so" or "suppose".

use code_breaker_core::{Fact, Piece};
use code_breaker_messages::{Phrase, t};

use crate::{
    Wording,
    joining::{commas, either, listed, numbered},
};

impl Wording {
    /// "A", "A and B", "A, B and C". More pieces, or repeated ones, stand side by side, so that no
    /// number ever counts a piece's name.
    pub(crate) fn all(self, pieces: &[Piece]) -> Phrase {
        let mut pieces = pieces.to_vec();
        pieces.sort_unstable();
        self.in_order(&pieces)
    }

    pub(crate) fn in_order(self, pieces: &[Piece]) -> Phrase {
        let pegs = pieces.iter().map(|&piece| self.peg(piece));
        match pieces.len() > 3 || pieces.windows(2).any(|pair| pair[0] == pair[1]) {
            true => String::from_iter(pegs).into(),
            false => listed(pegs),
        }
    }

    /// "A is in slot 1, and B and C are out".
    pub(crate) fn facts(self, facts: &[Fact]) -> Phrase {
        let mut clauses = self.clauses(facts);
        let last = clauses.pop().unwrap_or_default();
        if clauses.is_empty() { last } else { t!("clauses-and", others = commas(clauses), last) }
    }

    /// The best news comes first.
    pub(crate) fn clauses(self, facts: &[Fact]) -> Vec<Phrase> {
        let clause = |kind: &'static str, pieces: &[Piece], count: usize, slots: Phrase| {
            t!("fact", kind, pegs = self.all(pieces), count, slots)
        };
        let of_piece = |piece| facts.iter().copied().filter(move |it| it.piece() == piece);
        let slots = |piece, is_at: bool| {
            let mut slots = Vec::from_iter(of_piece(piece).filter_map(|fact| match fact {
                Fact::At { slot, .. } if is_at => Some(slot),
                Fact::NotAt { slot, .. } if !is_at => Some(slot),
                _ => None,
            }));
            slots.sort_unstable();
            slots.dedup();
            slots
        };
        let (mut placed, mut counted, mut barred) = (Vec::new(), Vec::new(), Vec::new());
        let (mut held, mut out, mut single) = (Vec::new(), Vec::new(), Vec::new());
        for piece in (0..Piece::KINDS).filter_map(Piece::new) {
            let (at, not_at) = (slots(piece, true), slots(piece, false));
            if let Some(&first) = at.first() {
                placed.push((first, clause("at", &[piece], at.len(), numbered(&at))));
            }
            let most = of_piece(piece).filter_map(most).min();
            if !not_at.is_empty() && most != Some(0) {
                let slots = either(not_at.iter().map(|slot| (slot + 1).to_string().into()));
                barred.push(clause("not-at", &[piece], 1, slots));
            }
            let least = of_piece(piece).map(least).max().filter(|&it| it > at.len()).unwrap_or(0);
            let mut count = |kind, count| counted.push(clause(kind, &[piece], count, none()));
            match (least, most) {
                (_, Some(0)) => out.push(piece),
                (_, Some(most)) if least == most => count("exactly", most),
                _ => {
                    held.extend(vec![piece; least]);
                    match most {
                        Some(1) => single.push(piece),
                        Some(most) => count("at-most", most),
                        None => {}
                    }
                }
            }
        }
        placed.sort_by_key(|&(slot, _)| slot);
        let mut clauses = Vec::from_iter(placed.into_iter().map(|(_, clause)| clause));
        match held[..] {
            [] => {}
            [first, .., last] if first == last => {
                clauses.push(clause("at-least", &[first], held.len(), none()));
            }
            _ => clauses.push(clause("in", &held, held.len(), none())),
        }
        clauses.extend(counted);
        let is_alone = clauses.is_empty() && single.is_empty() && barred.is_empty();
        for (kind, pieces) in [(if is_alone { "absent" } else { "out" }, out), ("single", single)] {
            clauses
                .extend((!pieces.is_empty()).then(|| clause(kind, &pieces, pieces.len(), none())));
        }
        clauses.extend(barred);
        clauses
    }

    /// The facts as a sentence, with no reason.
    pub fn statement(self, facts: &[Fact]) -> Phrase {
        let sentence = t!("statement", facts = self.facts(facts));
        Phrase::build(|language| {
            let mut letters = sentence.text(language).chars();
            String::from_iter(
                letters.next().into_iter().flat_map(char::to_uppercase).chain(letters),
            )
        })
    }

    pub(crate) fn known(self, facts: &[Fact]) -> Phrase {
        t!("we-know", facts = self.facts(facts))
    }
}

fn none() -> Phrase {
    Phrase::default()
}

/// How often it says that its piece is in, at the least.
pub fn least(fact: Fact) -> usize {
    match fact {
        Fact::In(_) | Fact::At { .. } => 1,
        Fact::AtLeast { count, .. } => count,
        _ => 0,
    }
}

pub fn most(fact: Fact) -> Option<usize> {
    match fact {
        Fact::Out(_) => Some(0),
        Fact::AtMost { count, .. } => Some(count),
        _ => None,
    }
}
