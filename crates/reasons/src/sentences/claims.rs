//! A statement about the code: concluded, recalled, supposed, or following from a supposition.

use code_breaker_messages::{Phrase, t};

use super::{either, plain};
use crate::{
    Wording,
    points::{Claim, Mood},
};

/// The variables of the messages that select on a claim's kind.
struct Parts {
    kind: &'static str,
    pegs: Phrase,
    /// Of the pieces, or of the times that one appears.
    count: usize,
    /// A slot, two slots, or a try.
    place: Phrase,
}

impl Wording {
    /// `room` is the words that "The code has …" leaves for its pieces.
    fn parts(self, claim: &Claim, room: usize) -> Parts {
        let number = |index: usize| Phrase::from((index + 1).to_string());
        let none = Phrase::default;
        let (kind, pegs, count, place) = match *claim {
            Claim::At(piece, slot) => ("at", self.peg(piece).into(), 1, number(slot)),
            Claim::NotAt(piece, ref slots) => (
                "not-at",
                self.peg(piece).into(),
                1,
                either(slots.iter().copied().map(number).collect()),
            ),
            Claim::In(ref pieces) => ("in", self.all(&plain(pieces), room), pieces.len(), none()),
            Claim::Out(ref pieces) => {
                ("out", self.all(&plain(pieces), pieces.len().max(3)), pieces.len(), none())
            }
            Claim::NoSecond(ref pieces) => {
                ("no-second", self.all(&plain(pieces), room), pieces.len(), none())
            }
            Claim::Exactly(piece, count) => ("exactly", self.peg(piece).into(), count, none()),
            Claim::AtLeast(piece, count) => ("at-least", self.peg(piece).into(), count, none()),
            Claim::AtMost(piece, count) => ("at-most", self.peg(piece).into(), count, none()),
            Claim::AllWrong(row) => ("all-wrong", none(), 0, number(row)),
            Claim::OthersWrong(row) => ("others-wrong", none(), 0, number(row)),
            Claim::Uses(code) => ("uses", self.pegs(code).into(), 0, none()),
        };
        Parts { kind, pegs, count, place }
    }

    pub(crate) fn conclusion(self, claim: &Claim) -> Phrase {
        let Parts { kind, pegs, count, place } = self.parts(claim, 3);
        t!("claim", kind, pegs, count, place)
    }

    pub(super) fn what_if(self, claim: &Claim) -> Phrase {
        let Parts { kind, pegs, count, place } = self.parts(claim, 3);
        t!("claim-what-if", kind, pegs, count, place)
    }

    pub(super) fn stated(self, mood: &Mood, claim: &Claim) -> Phrase {
        let Parts { kind, pegs, count, place } = self.parts(claim, 5);
        match mood {
            Mood::Known => t!("claim-known", kind, pegs, count, place),
            Mood::Would => t!("claim-would", kind, pegs, count, place),
            Mood::WouldAlso => t!("claim-would-also", pegs, place),
            Mood::WouldLack(row) => {
                let is_out = matches!(claim, Claim::Out(_));
                t!(
                    "claim-would-lack",
                    row = row + 1,
                    pegs = self.any(&plain(claim.pieces()), 3),
                    is_out,
                    count
                )
            }
        }
    }

    pub(super) fn supposed(self, claim: &Claim) -> Phrase {
        let Parts { kind, pegs, count, place } = self.parts(claim, 3);
        t!("claim-supposed", kind, pegs, count, place)
    }

    pub(super) fn case(self, numbers: &[usize], claim: &Claim) -> Phrase {
        let Parts { kind, pegs, count, place } = self.parts(claim, 3);
        let case = Vec::from_iter(numbers.iter().map(usize::to_string)).join(".");
        t!("claim-case", case, kind, pegs, count, place)
    }
}
