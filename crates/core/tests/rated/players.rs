//! Simulated players, who really work at a puzzle. They know the rules of scoring, and nothing of
//! the coach, its proofs or the difficulty.

use code_breaker_core::{Code, Lies, Piece, Rules, ShownClue, TwistedPuzzle, score};
use rand::{RngExt, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    /// Crosses off what one row rules out, and supposes something when no row has news.
    Notes,
    /// Builds a code slot by slot, and goes back when a row can no longer get its clue.
    Trials,
}

#[derive(Clone, Copy, Debug)]
pub struct Player {
    pub method: Method,
    /// From 0 to 1. It sets the three limits of [`Sitting`].
    pub skill: f64,
}

/// Has asked for a hint.
struct GaveUp;

/// One player's work at one puzzle.
struct Sitting<'a> {
    rules: Rules,
    rows: &'a [ShownClue],
    /// The looks at a row that are left before they ask for a hint.
    patience: f64,
    /// The chance that a look goes wrong.
    slips: f64,
    /// How many consequences of a supposition, or rows of a trial, they hold in mind.
    memory: usize,
    random: &'a mut ChaCha8Rng,
}

impl Player {
    /// Whether their first answer is right, with no hint.
    pub fn solves(self, puzzle: &TwistedPuzzle, random: &mut ChaCha8Rng) -> bool {
        let between = |least: f64, most: f64| least * (most / least).powf(self.skill);
        let patience = match self.method {
            Method::Notes => between(8.0, 400.0),
            Method::Trials => between(20.0, 4000.0),
        };
        let slips = match self.method {
            Method::Notes => between(0.05, 0.004),
            Method::Trials => between(0.02, 0.001),
        };
        let mut sitting = Sitting {
            rules: puzzle.rules(),
            rows: &puzzle.shown().rows,
            // From half to twice their usual, as the mood takes them.
            patience: patience * 2_f64.powf(random.random_range(-1.0..1.0)),
            slips,
            memory: between(1.0, 6.0).round() as usize,
            random,
        };
        let has_lie = puzzle.shown().lies != Lies::None;
        sitting.answer(self.method, has_lie).is_ok_and(|it| it == puzzle.solution())
    }
}

impl Sitting<'_> {
    /// With a liar they leave out one row after another. A dead end means starting again.
    fn answer(&mut self, method: Method, has_lie: bool) -> Result<Code, GaveUp> {
        let mut order = Vec::from_iter(0..self.rows.len());
        order.shuffle(self.random);
        loop {
            order.rotate_left(1);
            let trusted = &order[usize::from(has_lie)..];
            let found = match method {
                Method::Notes => self.with_notes(trusted)?,
                Method::Trials => self.by_trials(trusted, &mut Vec::new())?,
            };
            // They check it against the rows, and a slip lets it pass.
            let Some(code) = found else { continue };
            let mut fits = true;
            for &row in trusted {
                fits &= self.look()? || self.rows[row].allows(code, self.rules);
            }
            if fits {
                return Ok(code);
            }
        }
    }

    /// Tells whether it goes wrong.
    fn look(&mut self) -> Result<bool, GaveUp> {
        self.patience -= 1.0;
        if self.patience < 0.0 { Err(GaveUp) } else { Ok(self.random.random_bool(self.slips)) }
    }

    /// The notes are kept as the codes that agree with them.
    fn with_notes(&mut self, rows: &[usize]) -> Result<Option<Code>, GaveUp> {
        let mut codes = Vec::from_iter(self.rules.codes());
        loop {
            codes = self.follow(codes, rows, usize::MAX)?;
            if codes.len() <= 1 {
                return Ok(codes.pop());
            }
            let left = |slot: usize| Notes::of(&codes).places[slot].count_ones();
            let mut slots = Vec::from_iter((0..self.rules.positions()).filter(|&it| left(it) > 1));
            slots.shuffle(self.random);
            let slot = slots.into_iter().min_by_key(|&it| left(it)).expect("two codes differ");
            let piece = codes[self.random.random_range(0..codes.len())].pieces()[slot];
            let (supposed, others) = codes.iter().partition(|it| it.pieces()[slot] == piece);
            match self.follow(supposed, rows, self.memory)?[..] {
                [] => codes = others,
                [code] if rows.iter().all(|&it| self.rows[it].allows(code, self.rules)) => {
                    return Ok(Some(code));
                }
                _ => {}
            }
        }
    }

    /// Goes round the rows until none has news, or so many have had.
    fn follow(
        &mut self,
        mut codes: Vec<Code>,
        rows: &[usize],
        most: usize,
    ) -> Result<Vec<Code>, GaveUp> {
        let (mut news, mut idle) = (0, 0);
        let first = self.random.random_range(0..rows.len());
        for &row in rows.iter().cycle().skip(first) {
            if idle == rows.len() || news == most || codes.len() <= 1 && news > 0 {
                break;
            }
            let mut fitting = codes.clone();
            fitting.retain(|&it| self.rows[row].allows(it, self.rules));
            let (mut notes, before) = (Notes::of(&fitting), codes.len());
            if self.look()? {
                let slot = self.random.random_range(0..self.rules.positions());
                notes.places[slot] &= !(1 << self.random.random_range(0..self.rules.piece_count()));
            }
            codes.retain(|it| notes.allow(it));
            (news, idle) = if codes.len() < before { (news + 1, 1) } else { (news, idle + 1) };
        }
        Ok(codes)
    }

    /// A part of a code is tried on as many rows as they can hold, and a whole one on all.
    fn by_trials(
        &mut self,
        rows: &[usize],
        start: &mut Vec<Piece>,
    ) -> Result<Option<Code>, GaveUp> {
        if start.len() == self.rules.positions() {
            return Ok(Code::new(start).ok());
        }
        let mut pieces = Vec::from_iter(self.rules.pieces());
        pieces.retain(|it| self.rules.repeats() || !start.contains(it));
        pieces.shuffle(self.random);
        for piece in pieces {
            start.push(piece);
            let held =
                if start.len() < self.rules.positions() { self.memory + 1 } else { rows.len() };
            let mut fits = true;
            for &row in rows.iter().take(held) {
                fits = fits && self.look()? != self.can_still_fit(start, self.rows[row]);
            }
            if fits && let Some(code) = self.by_trials(rows, start)? {
                return Ok(Some(code));
            }
            start.pop();
        }
        Ok(None)
    }

    /// Whether each number of the clue is still within reach.
    fn can_still_fit(&self, start: &[Piece], row: ShownClue) -> bool {
        let open = (self.rules.positions() - start.len()) as u8;
        if open == 0 {
            return Code::new(start).is_ok_and(|it| row.allows(it, self.rules));
        }
        // No board here has the last piece, so it stands for an empty or a covered slot.
        let [blank, cover] = [1, 2].map(|it| Piece::new(Piece::KINDS - it).unwrap());
        let code = Code::new(&[start, &vec![blank; open.into()]].concat()).unwrap();
        let so_far = score(code, row.guess().unwrap_or_else(|| row.guess_with(cover)));
        let more = open + u8::from(row.covered().is_some());
        let is_in_reach =
            |has: u8, wanted: Option<u8>| wanted.is_none_or(|it| (has..=has + more).contains(&it));
        is_in_reach(so_far.exact, row.answer().exact())
            && is_in_reach(so_far.exact + so_far.misplaced, row.answer().total())
    }
}

/// What a grid of pieces by slots can hold, with the least and the most copies of each piece.
struct Notes {
    places: [u16; Code::MAX_LENGTH],
    copies: [(u8, u8); Piece::KINDS],
}

impl Notes {
    fn of(codes: &[Code]) -> Self {
        let mut notes = Self { places: [0; _], copies: [(u8::MAX, 0); _] };
        for code in codes {
            for (place, piece) in notes.places.iter_mut().zip(code.pieces()) {
                *place |= 1 << piece.index();
            }
            for ((least, most), count) in notes.copies.iter_mut().zip(copies(code)) {
                (*least, *most) = (count.min(*least), count.max(*most));
            }
        }
        notes
    }

    fn allow(&self, code: &Code) -> bool {
        self.places.iter().zip(code.pieces()).all(|(place, it)| place & 1 << it.index() != 0)
            && self
                .copies
                .iter()
                .zip(copies(code))
                .all(|(&(least, most), it)| (least..=most).contains(&it))
    }
}

fn copies(code: &Code) -> [u8; Piece::KINDS] {
    let mut counts = [0; _];
    code.pieces().iter().for_each(|it| counts[it.index()] += 1);
    counts
}
