//! Facts, gathered into statements that are short enough for a beat.

use code_breaker_core::{Code, Fact, Piece};

/// The most pieces that a conclusion names, and that a clause under it does.
const IN_A_HEADLINE: usize = 3;
const IN_A_CLAUSE: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub enum Claim {
    At(Piece, usize),
    Exactly(Piece, usize),
    In(Vec<Piece>),
    AtLeast(Piece, usize),
    Out(Vec<Piece>),
    NoSecond(Vec<Piece>),
    AtMost(Piece, usize),
    NotAt(Piece, Vec<usize>),
    /// No piece of this row is in its place.
    AllWrong(usize),
    /// No further piece of this row is in its place.
    OthersWrong(usize),
    /// The code has these pieces, in some order.
    Uses(Code),
}

impl Claim {
    pub(crate) fn headlines(facts: &[Fact]) -> Vec<(Self, Vec<Fact>)> {
        Self::gathered(facts, IN_A_HEADLINE, 1)
    }

    /// For facts that each need an argument of their own, unless they are ruled out.
    pub(super) fn one_by_one(facts: &[Fact]) -> Vec<(Self, Vec<Fact>)> {
        let apart = |(claim, facts): (Self, Vec<Fact>)| match claim {
            Self::In(_) => facts.iter().map(|&it| (Self::In(vec![it.piece()]), vec![it])).collect(),
            _ => vec![(claim, facts)],
        };
        Self::headlines(facts).into_iter().flat_map(apart).collect()
    }

    pub(super) fn clauses(facts: &[Fact]) -> Vec<(Self, Vec<Fact>)> {
        Self::gathered(facts, IN_A_CLAUSE, 2)
    }

    /// The best news comes first.
    fn gathered(facts: &[Fact], most_pieces: usize, most_slots: usize) -> Vec<(Self, Vec<Fact>)> {
        let mut claims: Vec<(Self, Vec<Fact>)> = Vec::new();
        for &fact in facts {
            let Some(claim) = Self::of(fact, facts) else { continue };
            let joins = |(other, _): &&mut (Self, Vec<Fact>)| match (&claim, other) {
                (Self::In(_), Self::In(pieces)) => pieces.len() < most_pieces,
                (Self::NoSecond(_), Self::NoSecond(pieces)) => pieces.len() < most_pieces - 1,
                (Self::Out(_), Self::Out(pieces)) => pieces.len() <= most_pieces,
                (Self::NotAt(piece, _), Self::NotAt(same, slots)) => {
                    piece == same && slots.len() < most_slots
                }
                (claim, other) => claim == other,
            };
            let Some((joined, its_facts)) = claims.iter_mut().find(joins) else {
                claims.push((claim, vec![fact]));
                continue;
            };
            its_facts.push(fact);
            match (joined, fact) {
                (Self::In(pieces) | Self::Out(pieces) | Self::NoSecond(pieces), _) => {
                    pieces.push(fact.piece());
                    pieces.sort_unstable();
                }
                (Self::NotAt(_, slots), Fact::NotAt { slot, .. }) => {
                    slots.push(slot);
                    slots.sort_unstable();
                }
                _ => {}
            }
        }
        claims.sort_by_key(|(claim, _)| claim.rank());
        claims
    }

    /// Facts that count one piece share a claim.
    fn of(fact: Fact, all: &[Fact]) -> Option<Self> {
        let piece = fact.piece();
        let own = || all.iter().filter(|it| it.piece() == piece);
        let least = own().filter_map(|it| match *it {
            Fact::In(_) => Some(1),
            Fact::AtLeast { count, .. } => Some(count),
            _ => None,
        });
        let most = own().filter_map(|it| match *it {
            Fact::Out(_) => Some(0),
            Fact::AtMost { count, .. } => Some(count),
            _ => None,
        });
        Some(match (fact, least.max(), most.min()) {
            (Fact::At { slot, .. }, ..) => Self::At(piece, slot),
            (Fact::NotAt { slot, .. }, ..) => Self::NotAt(piece, vec![slot]),
            (_, Some(least), Some(most)) if least == most => Self::Exactly(piece, most),
            (Fact::In(_) | Fact::AtLeast { .. }, Some(1), _) => Self::In(vec![piece]),
            (Fact::In(_) | Fact::AtLeast { .. }, Some(least), _) => Self::AtLeast(piece, least),
            (Fact::Out(_), ..) => Self::Out(vec![piece]),
            (Fact::AtMost { count: 1, .. }, ..) => Self::NoSecond(vec![piece]),
            (Fact::AtMost { count, .. }, ..) => Self::AtMost(piece, count),
            _ => return None,
        })
    }

    /// The pieces that it names.
    pub fn pieces(&self) -> &[Piece] {
        match self {
            Self::In(pieces) | Self::Out(pieces) | Self::NoSecond(pieces) => pieces,
            Self::At(piece, _)
            | Self::Exactly(piece, _)
            | Self::AtLeast(piece, _)
            | Self::AtMost(piece, _)
            | Self::NotAt(piece, _) => std::slice::from_ref(piece),
            Self::Uses(code) => code.pieces(),
            Self::AllWrong(_) | Self::OthersWrong(_) => &[],
        }
    }

    fn rank(&self) -> u8 {
        match self {
            Self::At(..) | Self::Uses(_) => 0,
            Self::Exactly(..) => 1,
            Self::In(_) | Self::AtLeast(..) => 2,
            Self::Out(_) => 3,
            Self::NoSecond(_) | Self::AtMost(..) => 4,
            Self::NotAt(..) | Self::AllWrong(_) | Self::OthersWrong(_) => 5,
        }
    }

    /// Whether it puts a piece in the code or in a slot.
    pub fn affirms(&self) -> bool {
        self.rank() <= 2
    }
}
