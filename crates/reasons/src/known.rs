//! What some facts say about the code, with all that goes without saying.

use code_breaker_core::{Code, Fact, Mark, Notes, Piece, Rules};

#[derive(Clone)]
pub struct Known {
    pub rules: Rules,
    least: [usize; Piece::KINDS],
    most: [usize; Piece::KINDS],
    placed: [Option<Piece>; Code::MAX_LENGTH],
    barred: [[bool; Piece::KINDS]; Code::MAX_LENGTH],
}

impl Known {
    pub fn new(rules: Rules, facts: &[Fact]) -> Self {
        let uses_every_piece = !rules.repeats() && rules.piece_count() == rules.positions();
        let start = Self {
            rules,
            least: [uses_every_piece.into(); Piece::KINDS],
            most: [if rules.repeats() { rules.positions() } else { 1 }; Piece::KINDS],
            placed: Default::default(),
            barred: Default::default(),
        };
        start.and(facts)
    }

    pub fn and(&self, facts: &[Fact]) -> Self {
        let mut all = self.clone();
        for &fact in facts {
            let index = fact.piece().index();
            let (least, most) = (&mut all.least[index], &mut all.most[index]);
            match fact {
                Fact::In(_) => *least = 1.max(*least),
                Fact::Out(_) => *most = 0,
                Fact::AtLeast { count, .. } => *least = count.max(*least),
                Fact::AtMost { count, .. } => *most = count.min(*most),
                Fact::At { slot, piece } => all.placed[slot] = Some(piece),
                Fact::NotAt { slot, .. } => all.barred[slot][index] = true,
                _ => {}
            }
        }
        all
    }

    pub fn times_placed(&self, piece: Piece) -> usize {
        self.placed.iter().filter(|&&it| it == Some(piece)).count()
    }

    pub fn least(&self, piece: Piece) -> usize {
        self.least[piece.index()].max(self.times_placed(piece))
    }

    pub fn most(&self, piece: Piece) -> usize {
        self.most[piece.index()]
    }

    pub fn is_at(&self, slot: usize, piece: Piece) -> bool {
        self.placed[slot] == Some(piece)
    }

    pub fn may_be_at(&self, slot: usize, piece: Piece) -> bool {
        match self.placed[slot] {
            Some(placed) => placed == piece,
            None => {
                !self.barred[slot][piece.index()] && self.times_placed(piece) < self.most(piece)
            }
        }
    }

    /// Whether the piece cannot be there only because all of its copies stand elsewhere.
    pub fn is_used_up(&self, slot: usize, piece: Piece) -> bool {
        self.placed[slot].is_none()
            && !self.barred[slot][piece.index()]
            && (1..=self.times_placed(piece)).contains(&self.most(piece))
    }

    pub fn slots_left(&self, piece: Piece) -> Vec<usize> {
        (0..self.rules.positions()).filter(|&slot| self.may_be_at(slot, piece)).collect()
    }

    /// Marks all that notes can hold, over whatever marks were there.
    pub fn write_into(&self, notes: &mut Notes) {
        for piece in self.rules.pieces() {
            if self.most(piece) == 0 {
                notes.set(None, piece, Some(Mark::Crossed));
            } else if self.least(piece) > 0 {
                notes.set(None, piece, Some(Mark::Certain));
            }
            for slot in 0..self.rules.positions() {
                let is_implied = self.most(piece) == 0 || self.placed[slot].is_some();
                if self.is_at(slot, piece) {
                    notes.set(Some(slot), piece, Some(Mark::Certain));
                } else if !self.may_be_at(slot, piece) {
                    notes.set(Some(slot), piece, (!is_implied).then_some(Mark::Crossed));
                }
            }
        }
    }
}

pub fn opposite(fact: Fact) -> Fact {
    match fact {
        Fact::In(piece) => Fact::Out(piece),
        Fact::Out(piece) => Fact::In(piece),
        Fact::At { slot, piece } => Fact::NotAt { slot, piece },
        Fact::NotAt { slot, piece } => Fact::At { slot, piece },
        Fact::AtLeast { piece, count } => at_most(piece, count.saturating_sub(1)),
        Fact::AtMost { piece, count } => at_least(piece, count + 1),
        _ => fact,
    }
}

pub fn at_least(piece: Piece, count: usize) -> Fact {
    if count == 1 { Fact::In(piece) } else { Fact::AtLeast { piece, count } }
}

pub fn at_most(piece: Piece, count: usize) -> Fact {
    if count == 0 { Fact::Out(piece) } else { Fact::AtMost { piece, count } }
}

/// Whether a fact about a slot keeps this piece from it.
pub fn bars(fact: &Fact, slot: usize, played: Piece) -> bool {
    match *fact {
        Fact::At { slot: at, piece } => at == slot && piece != played,
        _ => *fact == Fact::NotAt { slot, piece: played },
    }
}
