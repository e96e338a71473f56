//! The parts of an entry as postcard writes them, where their usual form would take more room.

use code_breaker_core::{Code, Date, Level, Piece, Rules};
use code_breaker_links::Attempt;
pub use postcard::fixint::le as id;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{Finished, HeistRun, Order, Played, Stop};

const STOPS: [Option<Stop>; 3] = [None, Some(Stop::GaveUp), Some(Stop::Replaced)];

/// A code as a decimal number: a 1, and then the index of each piece.
#[derive(Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
#[derive(Clone, Copy)]
struct PackedCode(Code);

impl From<PackedCode> for u32 {
    fn from(PackedCode(code): PackedCode) -> Self {
        code.pieces().iter().fold(1, |sum, piece| 10 * sum + piece.index() as Self)
    }
}

impl TryFrom<u32> for PackedCode {
    type Error = &'static str;

    fn try_from(mut number: u32) -> Result<Self, Self::Error> {
        let mut read = || {
            let mut pieces = [Piece::new(0)?; Code::MAX_LENGTH];
            let pieces = pieces.get_mut(..number.checked_ilog10()? as usize)?;
            for piece in pieces.iter_mut().rev() {
                (*piece, number) = (Piece::new(number as usize % 10)?, number / 10);
            }
            Code::new(pieces).ok()
        };
        read().map(Self).ok_or("not a code")
    }
}

#[derive(Serialize, Deserialize)]
pub struct Match {
    order: Order,
    #[serde(with = "id")]
    id: u64,
    played: Played,
    #[serde(with = "date")]
    date: Date,
    level: Option<Level>,
    /// With its strictness, unless it is the level's.
    board: Option<(Rules, bool)>,
    #[serde(with = "code")]
    code: Code,
    #[serde(with = "attempt")]
    rows: Attempt,
    /// Twice the index of its stop, and one more if its code had been seen.
    marks: u8,
}

impl From<Finished> for Match {
    fn from(finished: Finished) -> Self {
        let Finished { order, id, played, date, level, rules, strict, code, .. } = finished;
        let stop = STOPS.iter().position(|&it| it == finished.stop).unwrap_or(0) as u8;
        let board = Some((rules, strict)).filter(|&board| Some(board) != level.map(board_of));
        let (marks, rows) = (2 * stop + u8::from(finished.was_seen), finished.rows);
        Self { order, id, played, date, level, board, code, rows, marks }
    }
}

impl TryFrom<Match> for Finished {
    type Error = &'static str;

    fn try_from(saved: Match) -> Result<Self, Self::Error> {
        let Match { order, id, played, date, level, board, code, rows, marks } = saved;
        let (rules, strict) = board.or(level.map(board_of)).ok_or("no board")?;
        let (stop, was_seen) =
            (*STOPS.get(usize::from(marks / 2)).ok_or("no stop")?, marks % 2 == 1);
        Ok(Self { order, id, played, date, level, rules, strict, code, rows, stop, was_seen })
    }
}

fn board_of(level: Level) -> (Rules, bool) {
    (level.rules(), false)
}

#[derive(Serialize, Deserialize)]
pub struct Run {
    #[serde(with = "date")]
    day: Date,
    id: u32,
    marks: u32,
    wrong: Vec<PackedCode>,
}

impl From<HeistRun> for Run {
    fn from(run: HeistRun) -> Self {
        let wrong = run.wrong.into_iter().flatten().map(PackedCode).collect();
        Self { day: run.day, id: run.id, marks: run.marks(), wrong }
    }
}

impl TryFrom<Run> for HeistRun {
    type Error = &'static str;

    fn try_from(Run { day, id, marks, wrong }: Run) -> Result<Self, Self::Error> {
        let mut run = Self::of_marks(day, marks).ok_or("not a run")?;
        (run.id, run.wrong) = (id, std::array::from_fn(|index| Some(wrong.get(index)?.0)));
        Ok(run)
    }
}

/// Counts days from 1970, as if every month had 31.
pub mod date {
    use super::*;

    pub fn number(date: Date) -> u32 {
        let months = (date.year() - 1970) as u32 * 12 + u32::from(date.month() - 1);
        months * 31 + u32::from(date.day() - 1)
    }

    pub fn numbered(days: u32) -> Option<Date> {
        let months = days / 31;
        Date::new(1970 + (months / 12) as i32, (months % 12) as u8 + 1, (days % 31) as u8 + 1)
    }

    pub fn serialize<S: Serializer>(date: &Date, to: S) -> Result<S::Ok, S::Error> {
        number(*date).serialize(to)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Date, D::Error> {
        numbered(u32::deserialize(from)?).ok_or_else(|| Error::custom("not a date"))
    }
}

pub mod code {
    use super::*;

    pub fn serialize<S: Serializer>(code: &Code, to: S) -> Result<S::Ok, S::Error> {
        PackedCode(*code).serialize(to)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Code, D::Error> {
        Ok(PackedCode::deserialize(from)?.0)
    }
}

/// The guesses, and then a bit for help and one for each try that was a hint's guess.
pub mod attempt {
    use super::*;

    pub fn serialize<S: Serializer>(rows: &Attempt, to: S) -> Result<S::Ok, S::Error> {
        let hinted = (0..Rules::MAX_TRIES).filter(|row| rows.hinted.contains(row));
        let bits = hinted.fold(u32::from(rows.helped), |bits, row| bits | 2 << row);
        (Vec::from_iter(rows.guesses.iter().copied().map(PackedCode)), bits).serialize(to)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Attempt, D::Error> {
        let (guesses, bits): (Vec<PackedCode>, u32) = Deserialize::deserialize(from)?;
        let rows = 0..guesses.len().min(Rules::MAX_TRIES);
        Ok(Attempt {
            hinted: rows.filter(|row| bits & 2 << row != 0).collect(),
            guesses: guesses.into_iter().map(|row| row.0).collect(),
            helped: bits & 1 == 1,
        })
    }
}

/// The dare is as in a link.
pub mod exchange {
    use code_breaker_links::{DareLink, Exchange};

    use super::*;

    pub fn serialize<S: Serializer>(exchange: &Exchange, to: S) -> Result<S::Ok, S::Error> {
        let Exchange { link, side, changed, meant_for, delivery, renamings } = exchange;
        (link.to_bytes(), side, changed, meant_for, delivery, renamings).serialize(to)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Box<Exchange>, D::Error> {
        let (link, side, changed, meant_for, delivery, renamings) = Deserialize::deserialize(from)?;
        let link = DareLink::from_bytes(link).ok_or_else(|| Error::custom("not a dare"))?;
        Ok(Box::new(Exchange { link, side, changed, meant_for, delivery, renamings }))
    }
}
