//! The things that a person counts on a board, and what each count forces.
//!
//! Puzzles are graded by these, so a stronger reason is a new [`Measure`], never a changed one.

use super::{
    Clash,
    claims::{self, Atoms, COPIES, Claims, FIRST_COPIES, PLACES},
    tally::Equation,
};
use crate::{Clue, Code, Piece, Rules, ShownClue};

/// How far two rows may differ, or overlap, for a person to compare them at a glance.
const FEW: u32 = 2;

/// Something whose count is known. A number is a row, but for `Slot`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    /// The pieces of the code.
    Length,
    /// The one piece in a slot.
    Slot(usize),
    /// A piece has as many places as copies.
    Places(Piece),
    /// Greens and yellows together.
    Score(usize),
    /// The code's pieces that the row lacks.
    Lack(usize),
    Greens(usize),
    Yellows(usize),
    /// Where a row has no yellow and no piece repeats, the places that would give it one.
    Strays(usize),
    ScoreChange(usize, usize),
    GreenChange(usize, usize),
    /// Two scores together, against the length of the code.
    ScoreSum(usize, usize),
}

/// Which way a count is argued.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    /// It must not get higher.
    Ceiling,
    /// It has to be reached.
    Floor,
    /// Both, when a single piece is in doubt.
    Exact,
}

impl Side {
    /// The plainest side that tells these claims.
    pub(super) fn telling(self, claims: Claims) -> Self {
        match self {
            Self::Exact if claims.yes == 0 => Self::Ceiling,
            Self::Exact if claims.no == 0 => Self::Floor,
            _ => self,
        }
    }
}

impl Measure {
    pub fn rows(self) -> impl Iterator<Item = usize> {
        let rows = match self {
            Self::Length | Self::Slot(_) | Self::Places(_) => [None, None],
            Self::Score(row)
            | Self::Lack(row)
            | Self::Greens(row)
            | Self::Yellows(row)
            | Self::Strays(row) => [Some(row), None],
            Self::ScoreChange(a, b) | Self::GreenChange(a, b) | Self::ScoreSum(a, b) => {
                [Some(a), Some(b)]
            }
        };
        rows.into_iter().flatten()
    }

    /// The sides that can tell anything.
    pub fn sides(self) -> &'static [Side] {
        match self {
            Self::Score(_) => &[Side::Exact, Side::Ceiling, Side::Floor],
            Self::Slot(_) | Self::Places(_) => &[Side::Floor],
            Self::Yellows(_) | Self::Strays(_) => &[Side::Ceiling],
            _ => &[Side::Ceiling, Side::Floor],
        }
    }
}

#[derive(Clone, Copy)]
struct RowAtoms {
    clue: ShownClue,
    /// Of the pieces in view.
    atoms: Atoms,
    /// `None` if the row does not tell, or is in doubt.
    greens: Option<i32>,
    score: Option<i32>,
}

/// The board as the coach reads it.
pub(crate) struct Table {
    pub rules: Rules,
    /// What the rules alone say.
    pub start: Claims,
    /// Whether several plain steps are better than one that has to be read twice.
    pub is_patient: bool,
    rows: Vec<RowAtoms>,
}

impl Table {
    pub fn new(rules: Rules, clues: &[Clue]) -> Self {
        Self::of_shown(rules, &Vec::from_iter(clues.iter().map(|&it| it.into())), |_| true)
    }

    /// A row that is not heard tells nothing.
    pub fn of_shown(rules: Rules, clues: &[ShownClue], is_heard: impl Fn(usize) -> bool) -> Self {
        let pieces = rules.pieces().fold(0, |atoms, piece| atoms | claims::of_piece(piece));
        let slots = (0..rules.positions()).fold(0, |atoms, slot| atoms | claims::of_slot(slot));
        let copies = if rules.repeats() { slots >> 64 } else { FIRST_COPIES };
        let uses_every_piece = !rules.repeats() && rules.piece_count() == rules.positions();
        let start = Claims {
            yes: if uses_every_piece { pieces & FIRST_COPIES } else { 0 },
            no: (COPIES | PLACES) & !(pieces & (slots | copies)),
        };
        let rows = clues.iter().enumerate().map(|(row, &clue)| {
            let read = |number: Option<u8>| number.filter(|_| is_heard(row)).map(i32::from);
            let placed = clue.pieces().enumerate().filter_map(|(slot, it)| Some((slot, it?)));
            let atoms = placed.fold(0, |atoms, (slot, it)| claims::with_piece(atoms, slot, it));
            RowAtoms {
                clue,
                atoms,
                greens: read(clue.answer().exact()),
                score: read(clue.answer().total()),
            }
        });
        Self { rules, start, is_patient: false, rows: rows.collect() }
    }

    pub fn row_count(&self) -> usize {
        self.rows.len()
    }

    /// Those that tell something.
    pub fn heard_rows(&self) -> impl Iterator<Item = usize> {
        (0..self.rows.len()).filter(|&row| self.rows[row].greens.or(self.rows[row].score).is_some())
    }

    pub(super) fn clue(&self, row: usize) -> ShownClue {
        self.rows[row].clue
    }

    pub(super) fn is_covered(&self, row: usize) -> bool {
        self.clue(row).covered().is_some()
    }

    pub(super) fn allows(&self, row: usize, code: Code) -> bool {
        self.rows[row].clue.allows(code, self.rules)
    }

    /// Whether the rows tell this count. A covered piece leaves only the two plainest, and those
    /// within one.
    pub(super) fn has(&self, measure: Measure) -> bool {
        use Measure::*;
        measure.rows().all(|row| {
            let RowAtoms { greens, score, .. } = self.rows[row];
            match measure {
                Greens(_) => greens.is_some(),
                Score(_) => score.is_some(),
                _ if self.is_covered(row) => false,
                GreenChange(..) => greens.is_some(),
                Lack(_) | ScoreChange(..) | ScoreSum(..) => score.is_some(),
                _ => greens.and(score).is_some(),
            }
        })
    }

    /// What a count comes to, or at most where a piece is covered.
    pub(super) fn value(&self, measure: Measure) -> Option<i32> {
        self.has(measure).then(|| self.tally(measure).value)
    }

    /// What these claims and the rules say between them.
    pub(super) fn knowing(&self, claims: Claims) -> Claims {
        (self.start | claims).completed()
    }

    /// The same, with each slot that has one piece left filled.
    pub(super) fn settled(&self, claims: Claims) -> Claims {
        self.settling(claims, |_| {})
    }

    /// Visits the slots that are filled, those first that need no other filled.
    pub(super) fn settling(&self, claims: Claims, mut visit: impl FnMut(Claims)) -> Claims {
        let mut known = self.knowing(claims);
        loop {
            let left = (0..self.rules.positions()).map(|slot| claims::of_slot(slot) & !known.no);
            let lone = left.filter(|it| it.is_power_of_two()).fold(0, |all, it| all | it);
            if lone & !known.yes == 0 {
                return known;
            }
            visit(Claims::yes(lone & !known.yes));
            known = (known | Claims::yes(lone)).completed();
        }
    }

    /// The pieces that these claims place only by leaving no other.
    pub(super) fn last_left(&self, claims: Claims) -> Claims {
        Claims::yes(self.settled(claims).yes & PLACES) - claims
    }

    /// How many ways there are to take a piece that is left for each slot.
    pub(super) fn arrangements(&self, known: Claims) -> u32 {
        let left = |slot| (claims::of_slot(slot) & !known.no).count_ones();
        (0..self.rules.positions()).map(left).product()
    }

    /// Whether every slot is known.
    pub fn is_solved(&self, known: Claims) -> bool {
        (known.yes & PLACES).count_ones() as usize == self.rules.positions()
    }

    /// The code, if every slot is known.
    pub(super) fn solution(&self, known: Claims) -> Option<Code> {
        let placed = |slot| claims::pieces(known.yes & claims::of_slot(slot)).pop();
        Code::new(&(0..self.rules.positions()).map(placed).collect::<Option<Vec<_>>>()?).ok()
    }

    /// The measures of at most one row.
    pub fn simple_measures(&self) -> Vec<Measure> {
        use Measure::*;
        let rows = (0..self.rows.len()).flat_map(|row| self.measures_of(row));
        let slots = (0..self.rules.positions()).map(Slot);
        rows.chain([Length]).chain(self.rules.pieces().map(Places)).chain(slots).collect()
    }

    pub(super) fn measures_of(&self, row: usize) -> impl Iterator<Item = Measure> {
        use Measure::*;
        [Score(row), Greens(row), Lack(row), Yellows(row)].into_iter().filter(|&it| self.has(it))
    }

    /// Short cuts past several suppositions. No puzzle is graded or chosen by them.
    pub(super) fn short_cuts(&self) -> Vec<Measure> {
        let has_no_yellow = |&row: &usize| self.value(Measure::Yellows(row)) == Some(0);
        let rows = (0..self.rows.len()).filter(|_| !self.rules.repeats());
        rows.filter(has_no_yellow).map(Measure::Strays).collect()
    }

    /// The measures of two rows that are easy to compare.
    pub fn pair_measures(&self) -> Vec<Measure> {
        use Measure::*;
        let pairs = (0..self.rows.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        let all = pairs.flat_map(|(a, b)| [ScoreChange(a, b), GreenChange(a, b), ScoreSum(a, b)]);
        all.filter(|&measure| self.has(measure) && self.tally(measure).plus.count_ones() <= FEW)
            .collect()
    }

    /// Only for a measure that it [has](Self::has).
    pub(super) fn tally(&self, measure: Measure) -> Equation {
        let length = self.rules.positions() as i32;
        let change = |a: RowAtoms, b: RowAtoms, value: i32| Equation {
            plus: b.atoms & !a.atoms,
            minus: a.atoms & !b.atoms,
            value,
            slack: 0,
        };
        let row = |index: usize| self.rows[index];
        let [greens, score] =
            [|it: RowAtoms| it.greens.unwrap_or(0), |it: RowAtoms| it.score.unwrap_or(0)];
        let in_view = |a: usize, atoms: Atoms, value: i32| Equation {
            slack: self.is_covered(a).into(),
            ..Equation::of(row(a).atoms & atoms, value)
        };
        match measure {
            Measure::Length => Equation::of(COPIES, length),
            Measure::Slot(slot) => Equation::of(claims::of_slot(slot), 1),
            Measure::Places(piece) => Equation { plus: PLACES, minus: COPIES, value: 0, slack: 0 }
                .within(claims::of_piece(piece)),
            Measure::Score(a) => in_view(a, COPIES, score(row(a))),
            Measure::Lack(a) => Equation::of(!row(a).atoms & COPIES, length - score(row(a))),
            Measure::Greens(a) => in_view(a, PLACES, greens(row(a))),
            Measure::Yellows(a) => Equation {
                plus: COPIES,
                minus: PLACES,
                value: score(row(a)) - greens(row(a)),
                slack: 0,
            }
            .within(row(a).atoms),
            Measure::Strays(a) => {
                let pieces = claims::pieces(row(a).atoms & FIRST_COPIES).into_iter();
                let atoms = pieces.fold(0, |atoms, piece| atoms | claims::of_piece(piece));
                Equation::of(atoms & PLACES & !row(a).atoms, 0)
            }
            Measure::ScoreChange(a, b) => {
                change(row(a), row(b), score(row(b)) - score(row(a))).within(COPIES)
            }
            Measure::GreenChange(a, b) => {
                change(row(a), row(b), greens(row(b)) - greens(row(a))).within(PLACES)
            }
            Measure::ScoreSum(a, b) => Equation {
                plus: row(a).atoms & row(b).atoms & COPIES,
                minus: !(row(a).atoms | row(b).atoms) & COPIES,
                value: score(row(a)) + score(row(b)) - length,
                slack: 0,
            },
        }
    }

    /// What a count adds to what is known.
    pub fn forced(&self, measure: Measure, side: Side, known: Claims) -> Claims {
        let tally = self.tally(measure);
        let open = (tally.plus | tally.minus) & !known.atoms();
        match (measure, side) {
            (_, Side::Exact) if tally.slack > 0 => Claims::default(),
            (Measure::Score(_), Side::Floor)
                if tally.value - tally.slack == self.rules.positions() as i32 =>
            {
                Claims { yes: tally.plus, no: COPIES & !tally.plus } - known
            }
            _ if open == 0 => Claims::default(),
            (Measure::Yellows(_), _) => self.without_more_yellows(tally, known),
            (_, Side::Ceiling) => tally.capped(known),
            (_, Side::Floor) => tally.negated().capped(known),
            (_, Side::Exact) => {
                match self.rules.pieces().any(|piece| open & !claims::of_piece(piece) == 0) {
                    true => tally.capped(known) | tally.negated().capped(known),
                    false => Claims::default(),
                }
            }
        }
    }

    /// How a count of at most one row goes wrong if all this is so.
    pub fn clash(&self, measure: Measure, known: Claims) -> Option<Clash> {
        let tally = self.tally(measure);
        let over = || tally.room(known) < 0;
        let under = || tally.negated().room(known) < 0;
        match measure {
            Measure::Length if over() => Some(Clash::TooManyPieces),
            Measure::Length if under() => Some(Clash::TooFewPieces),
            Measure::Slot(slot) if tally.plus & !known.no == 0 => Some(Clash::EmptySlot(slot)),
            Measure::Places(piece) if under() => Some(Clash::NoPlace(piece)),
            Measure::Score(row) if over() => Some(Clash::ScoreHigher(row)),
            Measure::Score(row) if under() => Some(Clash::ScoreLower(row)),
            Measure::Lack(row) if over() => Some(Clash::LacksMore(row)),
            Measure::Lack(row) if under() => Some(Clash::LacksFewer(row)),
            Measure::Greens(row) if over() => Some(Clash::MoreGreens(row)),
            Measure::Greens(row) if under() => Some(Clash::FewerGreens(row)),
            Measure::Yellows(row) if self.spare_yellows(tally, known) < 0 => {
                Some(Clash::MoreYellows(row))
            }
            Measure::Yellows(row) if under() => Some(Clash::FewerYellows(row)),
            _ => None,
        }
    }

    /// Each piece of a row, with the tally of the yellows that it is sure to have.
    pub(super) fn sure_yellows(
        &self,
        yellows: Equation,
        known: Claims,
    ) -> impl Iterator<Item = (Piece, Equation)> {
        self.rules.pieces().filter_map(move |piece| {
            let own = yellows.within(claims::of_piece(piece));
            (own.plus != 0).then(|| (piece, Equation { value: own.least(known).max(0), ..own }))
        })
    }

    fn spare_yellows(&self, yellows: Equation, known: Claims) -> i32 {
        yellows.value - self.sure_yellows(yellows, known).map(|(_, own)| own.value).sum::<i32>()
    }

    fn without_more_yellows(&self, yellows: Equation, known: Claims) -> Claims {
        if self.spare_yellows(yellows, known) > 0 {
            return Claims::default();
        }
        let own = self.sure_yellows(yellows, known);
        own.fold(Claims::default(), |forced, (_, own)| forced | own.capped(known))
    }
}
