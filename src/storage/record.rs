//! What each record holds, and what makes one sound.

use code_breaker_core::{Event, Mark, Match, Move, Notes, Phase, Piece, Rules};
use serde::{Deserialize, Serialize};

use super::{
    envelope::{Record, Unreadable, unwrap, wrap},
    seal::{seal, unseal},
};
use crate::{
    level::Level,
    play::{Entry, Game, Kind, Ledger},
    settings::Settings,
    theme::PIECES,
};

const EMPTY_SLOT: char = '_';

impl Record for Ledger {
    fn to_record(&self) -> String {
        wrap(self)
    }

    fn from_record(text: &str) -> Result<Self, Unreadable> {
        Some(unwrap(text)?).filter(Self::is_sound).ok_or(Unreadable::Damaged)
    }
}

/// Older matches. Pages take turns under the same keys, so each holds its number.
#[derive(Serialize, Deserialize)]
pub struct HistoryPage {
    pub number: u64,
    pub entries: Vec<Entry>,
}

impl Record for HistoryPage {
    fn to_record(&self) -> String {
        wrap(self)
    }

    fn from_record(text: &str) -> Result<Self, Unreadable> {
        let is_sound = |page: &Self| page.entries.iter().all(|entry| entry.game().is_some());
        Some(unwrap(text)?).filter(is_sound).ok_or(Unreadable::Damaged)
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
    kind: Kind,
    level: Level,
    rules: Rules,
    stage: Stage,
    /// Sealed. While hiding, it is the half-built code.
    code: String,
    /// Each guess with its two numbers.
    rows: Vec<(String, u8, u8)>,
    draft: String,
    pins: Vec<usize>,
    /// Each mark's slot, if it has one, its piece, and whether it is certain or crossed off.
    notes: Vec<(Option<usize>, char, bool)>,
    helped: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Stage {
    Hiding,
    HandOver,
    /// Also won and out of tries, which follow from the rows.
    Guessing,
    GaveUp,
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
            kind: self.kind,
            notes: self
                .notes
                .marks()
                .map(|(slot, piece, mark)| (slot, piece.digit(), mark == Mark::Certain))
                .collect(),
            helped: self.helped,
        })
    }

    fn from_record(text: &str) -> Result<Self, Unreadable> {
        let saved: SavedGame = unwrap(text)?;
        Ok(Self {
            id: saved.id,
            recency: saved.recency,
            level: saved.level,
            round: replay(&saved).ok_or(Unreadable::Damaged)?,
            kind: saved.kind,
            notes: notes(&saved).ok_or(Unreadable::Damaged)?,
            helped: saved.helped,
        })
    }
}

/// Plays the record through the rules, so that only a match that could have happened loads.
fn replay(saved: &SavedGame) -> Option<Match> {
    let before_guessing = matches!(saved.stage, Stage::Hiding | Stage::HandOver);
    if saved.rules.piece_count() > PIECES
        || (before_guessing && (!matches!(saved.kind, Kind::Duo(_)) || !saved.rows.is_empty()))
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

fn notes(saved: &SavedGame) -> Option<Notes> {
    let mut notes = Notes::default();
    for &(slot, digit, is_certain) in &saved.notes {
        let piece = saved.rules.pieces().find(|piece| piece.digit() == digit)?;
        if slot.is_some_and(|slot| slot >= saved.rules.positions()) {
            return None;
        }
        notes.set(slot, piece, Some(if is_certain { Mark::Certain } else { Mark::Crossed }));
    }
    Some(notes)
}

fn fill(round: &mut Match, slots: &str) -> Option<()> {
    for (slot, digit) in slots.chars().enumerate().filter(|&(_, digit)| digit != EMPTY_SLOT) {
        round.apply(Move::Put(slot, digit.try_into().ok()?)).ok()?;
    }
    Some(())
}

#[cfg(test)]
mod tests;
