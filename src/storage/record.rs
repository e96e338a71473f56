//! The versioned RON records. `docs/saves.md` describes them.

use code_breaker_core::{Event, Match, Move, Phase, Piece, Player, Rules, Series};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::seal::{seal, unseal};
use crate::{
    level::Level,
    play::{Game, Kind},
    settings::Settings,
    theme::PIECES,
};

const VERSION: u64 = 1;
const EMPTY_SLOT: char = '_';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Newer,
    Damaged,
}

pub trait Record: Sized {
    fn to_record(&self) -> String;
    fn from_record(text: &str) -> Result<Self, Unreadable>;
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u64,
    data: T,
}

fn wrap(data: impl Serialize) -> String {
    ron::to_string(&Envelope { version: VERSION, data }).expect("records hold only plain data")
}

fn unwrap<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    // The version is read without parsing the rest, which a later release may shape in any way.
    let after_name =
        text.split_once("version").and_then(|(_, rest)| rest.trim_start().strip_prefix(':'));
    let digits =
        after_name.and_then(|rest| rest.trim_start().split(|it: char| !it.is_ascii_digit()).next());
    match digits.and_then(|digits| digits.parse::<u64>().ok()) {
        Some(VERSION) => {
            ron::from_str::<Envelope<T>>(text).map(|it| it.data).map_err(|_| Unreadable::Damaged)
        }
        Some(version) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

impl Record for Settings {
    fn to_record(&self) -> String {
        wrap(self)
    }

    fn from_record(text: &str) -> Result<Self, Unreadable> {
        let mut settings: Self = unwrap(text)?;
        settings.keep_in_range();
        Ok(settings)
    }
}

#[derive(Serialize, Deserialize)]
struct SavedGame {
    id: u64,
    recency: u64,
    level: Level,
    rules: Rules,
    stage: Stage,
    /// Sealed. While hiding, it is the half-built code.
    code: String,
    /// Each guess with its two numbers.
    rows: Vec<(String, u8, u8)>,
    draft: String,
    pins: Vec<usize>,
    earlier_rounds: Option<SavedSeries>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Stage {
    Hiding,
    HandOver,
    /// Also won and out of tries, which follow from the rows.
    Guessing,
    GaveUp,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct SavedSeries {
    rounds: u32,
    points: [u32; 2],
}

impl Record for Game {
    fn to_record(&self) -> String {
        let round = &self.round;
        let draft: String = round
            .draft()
            .slots()
            .iter()
            .map(|slot| slot.map_or(EMPTY_SLOT, Piece::digit))
            .collect();
        let (code, draft) = match round.secret_code() {
            Some(code) => (code.to_string(), draft),
            None => (draft, String::new()),
        };
        wrap(SavedGame {
            id: self.id,
            recency: self.recency,
            level: self.level,
            rules: round.rules(),
            stage: match round.phase() {
                Phase::Hiding => Stage::Hiding,
                Phase::HandOver => Stage::HandOver,
                Phase::GaveUp => Stage::GaveUp,
                _ => Stage::Guessing,
            },
            code: seal(&code, self.id),
            rows: round
                .clues()
                .iter()
                .map(|it| (it.guess.to_string(), it.answer.exact, it.answer.misplaced))
                .collect(),
            draft,
            pins: (0..round.rules().positions())
                .filter(|&slot| round.draft().is_pinned(slot))
                .collect(),
            earlier_rounds: self.earlier_rounds().map(|series| SavedSeries {
                rounds: series.rounds(),
                points: [Player::One, Player::Two].map(|player| series.points(player)),
            }),
        })
    }

    fn from_record(text: &str) -> Result<Self, Unreadable> {
        let saved: SavedGame = unwrap(text)?;
        Ok(Self {
            id: saved.id,
            recency: saved.recency,
            level: saved.level,
            round: replay(&saved).ok_or(Unreadable::Damaged)?,
            kind: saved
                .earlier_rounds
                .map_or(Kind::Solo, |it| Kind::Duo(Series::new(it.rounds, it.points))),
        })
    }
}

/// Plays the record through the rules, so that only a match that could have happened loads.
fn replay(saved: &SavedGame) -> Option<Match> {
    let before_guessing = matches!(saved.stage, Stage::Hiding | Stage::HandOver);
    if saved.rules.piece_count() > PIECES
        || (before_guessing && (saved.earlier_rounds.is_none() || !saved.rows.is_empty()))
    {
        return None;
    }
    let mut round = Match::hiding(saved.rules);
    fill(&mut round, &unseal(&saved.code, saved.id)?)?;
    if saved.stage != Stage::Hiding {
        round.apply(Move::Submit).ok()?;
    }
    if before_guessing {
        return Some(round);
    }
    round.apply(Move::Submit).ok()?;
    for (guess, exact, misplaced) in &saved.rows {
        fill(&mut round, guess)?;
        let Event::Scored(clue) = round.apply(Move::Submit).ok()? else { return None };
        if (clue.answer.exact, clue.answer.misplaced) != (*exact, *misplaced) {
            return None;
        }
    }
    fill(&mut round, &saved.draft)?;
    for &slot in &saved.pins {
        round.apply(Move::Pick(Some(slot))).ok()?;
        round.apply(Move::Pin).ok()?;
    }
    if saved.stage == Stage::GaveUp {
        round.apply(Move::GiveUp).ok()?;
    }
    Some(round)
}

fn fill(round: &mut Match, slots: &str) -> Option<()> {
    for (slot, digit) in slots.chars().enumerate().filter(|&(_, digit)| digit != EMPTY_SLOT) {
        round.apply(Move::Put(slot, digit.try_into().ok()?)).ok()?;
    }
    Some(())
}

#[cfg(test)]
mod tests;
