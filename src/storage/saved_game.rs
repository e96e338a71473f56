//! The record of a match.

use code_breaker_core::{
    Answer, Answerer, Clue, Event, Mark, Match, Move, Notes, Phase, Piece, Puzzle, Rules,
};
use serde::{Deserialize, Serialize};

use super::{
    envelope::{Record, Unreadable, unwrap, wrap},
    seal::{seal, unseal},
};
use crate::{
    level::Level,
    play::{Game, Kind, Origin},
};

const EMPTY_SLOT: char = '_';

#[derive(Serialize, Deserialize)]
pub struct SavedGame {
    id: u64,
    recency: u64,
    kind: Kind,
    level: Option<Level>,
    rules: Rules,
    strict: bool,
    answerer: Answerer,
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
    /// Also won, out of tries and in conflict, which follow from the rows.
    Guessing,
    GaveUp,
}

impl Record for Game {
    fn to_record(&self) -> String {
        wrap(SavedGame::of(self))
    }

    fn from_record(text: &str) -> Result<Self, Unreadable> {
        unwrap::<SavedGame>(text)?.game().ok_or(Unreadable::Damaged)
    }
}

impl SavedGame {
    pub fn of(game: &Game) -> Self {
        let round = &game.round;
        let draft: String = round
            .draft()
            .slots()
            .iter()
            .map(|slot| slot.map_or(EMPTY_SLOT, Piece::digit))
            .collect();
        let (code, draft) = match (round.answerer(), round.secret_code()) {
            (Answerer::Fixed, Some(code)) => (code.to_string(), draft),
            (Answerer::Fixed, None) => (draft, String::new()),
            _ => (String::new(), draft),
        };
        Self {
            id: game.id,
            recency: game.recency,
            level: game.level,
            rules: round.rules(),
            strict: round.is_strict(),
            answerer: round.answerer(),
            stage: match round.phase() {
                Phase::Hiding => Stage::Hiding,
                Phase::HandOver => Stage::HandOver,
                Phase::GaveUp => Stage::GaveUp,
                _ => Stage::Guessing,
            },
            code: seal(&code, game.id),
            rows: round
                .clues()
                .iter()
                .map(|it| (it.guess.to_string(), it.answer.exact, it.answer.misplaced))
                .collect(),
            draft,
            pins: (0..round.rules().positions())
                .filter(|&slot| round.draft().is_pinned(slot))
                .collect(),
            kind: game.kind,
            notes: game
                .notes
                .marks()
                .map(|(slot, piece, mark)| (slot, piece.digit(), mark == Mark::Certain))
                .collect(),
            helped: game.helped,
        }
    }

    /// `None` if it could not have been played.
    pub fn game(&self) -> Option<Game> {
        let Self { id, recency, level, kind, helped, .. } = *self;
        Some(Game { id, recency, level, kind, helped, round: replay(self)?, notes: notes(self)? })
    }
}

/// Plays the record through the rules, so that only a match that could have happened loads.
fn replay(saved: &SavedGame) -> Option<Match> {
    let clue = |(guess, exact, misplaced): &(String, u8, u8)| {
        Some(Clue {
            guess: guess.parse().ok()?,
            answer: Answer { exact: *exact, misplaced: *misplaced },
        })
    };
    let clues: Vec<Clue> = saved.rows.iter().map(clue).collect::<Option<_>>()?;
    let mut round = start(saved, &clues)?;
    if matches!(saved.stage, Stage::Hiding | Stage::HandOver) {
        return clues.is_empty().then_some(round.with_strictness(saved.strict));
    }
    for (row, &clue) in clues.iter().enumerate().skip(round.clues().len()) {
        // A puzzle's given rows need not fit each other.
        let is_given = matches!(saved.kind, Kind::Puzzle(_)) && row + 1 < saved.rules.tries();
        round = round.with_strictness(saved.strict && !is_given);
        round.apply(Move::Enter(clue.guess)).ok()?;
        round.apply(Move::Submit).ok().filter(|&event| event == Event::Scored(clue))?;
    }
    round = round.with_strictness(saved.strict);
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

/// The match before the tries that the rules can check, if its kind can begin like that.
fn start(saved: &SavedGame, clues: &[Clue]) -> Option<Match> {
    let (rules, stage) = (saved.rules, saved.stage);
    let is_hidden_by_a_person = match saved.kind {
        Kind::Guide { .. } => return None,
        Kind::Puzzle(Origin::Path(number)) if !(1..=Puzzle::PATH_LENGTH).contains(&number) => {
            return None;
        }
        Kind::Invite if matches!(stage, Stage::Guessing | Stage::GaveUp) => return None,
        Kind::Duo(_) | Kind::Invite => true,
        Kind::Computer(_) | Kind::Versus(..) => stage != Stage::HandOver,
        _ => false,
    };
    match (saved.answerer, saved.kind, stage) {
        (_, _, Stage::Hiding | Stage::HandOver) if !is_hidden_by_a_person => None,
        (Answerer::Shifty { seed }, Kind::Shifty | Kind::Retry, _) => {
            Some(Match::shifty(rules, seed))
        }
        (Answerer::Person, Kind::Computer(_), Stage::Guessing) => {
            Match::resumed_in_head(rules, clues).ok()
        }
        (Answerer::Fixed, ..) => {
            let mut round = Match::hiding(rules);
            fill(&mut round, &unseal(&saved.code, saved.id)?)?;
            for _ in [Stage::Hiding, Stage::HandOver].into_iter().take_while(|&it| it != stage) {
                round.apply(Move::Submit).ok()?;
            }
            Some(round)
        }
        _ => None,
    }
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
