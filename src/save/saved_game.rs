//! The record of a match.

mod notes;
mod twists;

use code_breaker_core::{
    Answer, Answerer, Clue, Code, Fact, Match, Move, Phase, Piece, Player, Rules, Shape, ShownClues,
};
use code_breaker_history::envelope::{Unreadable, unwrap, wrap};
use serde::{Deserialize, Serialize};

use self::{
    notes::{SavedBookmark, SavedMark, SavedNote, marks_of, notes_of},
    twists::SavedTwists,
};
use super::{
    record::Record,
    seal::{seal, unseal},
};
use crate::{features::AnyMode, prelude::*};

const EMPTY_SLOT: char = '_';
/// The one row of a twisted record. No guess reads so, so the record never loads as a plain one.
const NO_PLAIN_ROW: &str = "twisted";

#[derive(Serialize, Deserialize)]
pub struct SavedGame {
    id: u64,
    recency: u64,
    /// Format 1 lacks it.
    #[serde(default)]
    changed: u64,
    kind: AnyMode,
    #[serde(default, skip_serializing_if = "PieceStyle::is_default")]
    style: PieceStyle,
    level: Option<Level>,
    rules: Rules,
    strict: bool,
    answerer: Answerer,
    stage: Stage,
    /// Sealed. While hiding, it is the half-built code.
    code: String,
    /// Each guess with its two numbers.
    rows: Vec<(String, u8, u8)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    twists: Option<SavedTwists>,
    draft: String,
    pins: Vec<usize>,
    notes: Vec<SavedNote>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    marks: Vec<SavedMark>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    bookmark: Option<SavedBookmark>,
    helped: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    has_missed: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    proved: Vec<SavedFact>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    trusted: Vec<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    suggested: Option<Code>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hinted_tries: Vec<usize>,
    /// It would give the code away, so it is sealed too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seed: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    was_seen: bool,
}

/// A piece, with a slot or a count.
#[derive(Clone, Copy, Serialize, Deserialize)]
enum SavedFact {
    At(char, usize),
    NotAt(char, usize),
    AtLeast(char, usize),
    AtMost(char, usize),
}

impl SavedFact {
    fn of(fact: Fact) -> Option<Self> {
        let digit = fact.piece().digit();
        Some(match fact {
            Fact::Out(_) => Self::AtMost(digit, 0),
            Fact::In(_) => Self::AtLeast(digit, 1),
            Fact::At { slot, .. } => Self::At(digit, slot),
            Fact::NotAt { slot, .. } => Self::NotAt(digit, slot),
            Fact::AtLeast { count, .. } => Self::AtLeast(digit, count),
            Fact::AtMost { count, .. } => Self::AtMost(digit, count),
            _ => return None,
        })
    }

    /// `None` if the board has no place for it.
    fn fact(self, rules: Rules) -> Option<Fact> {
        let (Self::At(digit, number)
        | Self::NotAt(digit, number)
        | Self::AtLeast(digit, number)
        | Self::AtMost(digit, number)) = self;
        let piece = rules.pieces().find(|piece| piece.digit() == digit)?;
        let (fact, index) = match (self, number) {
            (Self::At(..), slot) => (Fact::At { slot, piece }, slot),
            (Self::NotAt(..), slot) => (Fact::NotAt { slot, piece }, slot),
            (Self::AtLeast(..), 1) => (Fact::In(piece), 0),
            (Self::AtLeast(..), count) => (Fact::AtLeast { piece, count }, count.checked_sub(1)?),
            (Self::AtMost(..), 0) => (Fact::Out(piece), 0),
            (Self::AtMost(..), count) => (Fact::AtMost { piece, count }, count),
        };
        (index < rules.positions()).then_some(fact)
    }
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
        let state = &game.state;
        let draft: String = state
            .draft()
            .slots()
            .iter()
            .map(|slot| slot.map_or(EMPTY_SLOT, Piece::digit))
            .collect();
        let (code, draft) = match (state.answerer(), state.secret_code()) {
            (Answerer::Fixed, Some(code)) => (code.to_string(), draft),
            (Answerer::Fixed, None) => (draft, String::new()),
            _ => (String::new(), draft),
        };
        let row = |it: &Clue| (it.guess.to_string(), it.answer.exact, it.answer.misplaced);
        Self {
            id: game.id,
            recency: game.recency,
            changed: game.changed,
            level: game.level,
            rules: state.rules(),
            strict: state.is_strict(),
            answerer: state.answerer(),
            stage: match state.phase() {
                Phase::Hiding => Stage::Hiding,
                Phase::HandOver => Stage::HandOver,
                Phase::GaveUp => Stage::GaveUp,
                _ => Stage::Guessing,
            },
            code: seal(&code, game.id),
            rows: match state.is_twisted() {
                true => vec![(NO_PLAIN_ROW.into(), 0, 0)],
                false => state.clues().iter().map(row).collect(),
            },
            twists: SavedTwists::of(state, game.id),
            draft,
            pins: (0..state.rules().positions())
                .filter(|&slot| state.draft().is_pinned(slot))
                .collect(),
            kind: game.mode,
            style: game.style,
            notes: notes_of(&game.notes),
            marks: marks_of(&game.notes),
            bookmark: game
                .bookmark
                .map(|it| SavedBookmark { notes: notes_of(&it), marks: marks_of(&it) }),
            helped: game.helped,
            has_missed: game.has_missed,
            proved: game.proved.iter().copied().filter_map(SavedFact::of).collect(),
            trusted: game.trusted.clone(),
            suggested: game.suggested,
            hinted_tries: game.hinted_tries.clone(),
            seed: game.seed.map(|seed| seal(&seed.to_string(), !game.id)),
            was_seen: game.was_seen,
        }
    }

    /// `None` if it could not have been played.
    pub fn game(&self) -> Option<Game> {
        let Self { id, recency, changed, level, kind, helped, suggested, .. } = *self;
        let clue = |(guess, exact, misplaced): &(String, u8, u8)| {
            Some(Clue {
                guess: guess.parse().ok()?,
                answer: Answer { exact: *exact, misplaced: *misplaced },
            })
        };
        let clues = match &self.twists {
            Some(twists) => twists.shown(),
            None => self.rows.iter().map(clue).collect::<Option<Vec<_>>>()?[..].into(),
        };
        self.trusted.iter().all(|&row| clues.may_lie(row)).then_some(())?;
        let state = start(self, &clues)?;
        let bookmark = match &self.bookmark {
            Some(it) => Some(notes::read(&it.notes, &it.marks, self.rules, &clues)?),
            None => None,
        };
        let mut game = Game {
            id,
            recency,
            changed,
            helped,
            has_missed: self.has_missed,
            style: self.style,
            notes: notes::read(&self.notes, &self.marks, self.rules, &clues)?,
            bookmark,
            proved: self.proved.iter().map(|it| it.fact(self.rules)).collect::<Option<_>>()?,
            trusted: self.trusted.clone(),
            suggested,
            hinted_tries: self.hinted_tries.clone(),
            seed: self.seed.as_ref().and_then(|seed| unseal(seed, !id)?.parse().ok()),
            ..Game::new(kind, level, state)
        };
        game.was_seen |= self.was_seen;
        replay(self, &clues, game.has_given_rows(), &mut game.state)?;
        (*game.state.shown() == clues && fits_its_mode(&game)).then_some(game)
    }
}

fn fits_its_mode(game: &Game) -> bool {
    let (description, state) = (game.description(), &game.state);
    let is_hidden_here = description.codemakers.contains(&Codemaker::Hider);
    let fits_the_phase = match state.phase() {
        Phase::Hiding => is_hidden_here,
        Phase::HandOver => is_hidden_here && game.computer().is_none(),
        _ => true,
    };
    let fits_the_score = game.earlier_rounds().is_none_or(|series| {
        let most = u64::from(series.rounds().div_ceil(2)) * (state.rules().tries() as u64 + 1);
        [Player::One, Player::Two].into_iter().all(|it| u64::from(series.points(it)) <= most)
    });

    // Only a person's answers, a puzzle's rows or a twist of the match can be twisted.
    let fits_the_rows = match game.has_given_rows() {
        true => state.twist().is_none(),
        false => !state.is_twisted() || state.twist().is_some() || game.is_answered_by_hand(),
    };

    description.id.key().is_some()
        && fits_the_rows
        && description.codemakers.iter().any(|it| it.answers_as(state.answerer()))
        && fits_the_phase
        && fits_the_score
        && game.mode().is_possible(game)
}

/// Plays the record through the rules, so that only a match that could have happened loads.
fn replay(
    saved: &SavedGame,
    clues: &ShownClues,
    has_given_rows: bool,
    state: &mut Match,
) -> Option<()> {
    let set_strictness = |state: &mut Match, strict| *state = state.clone().with_strictness(strict);
    if matches!(saved.stage, Stage::Hiding | Stage::HandOver) {
        set_strictness(state, saved.strict);
        return Some(());
    }
    for (row, &clue) in clues.rows.iter().enumerate().skip(state.clues().len()) {
        // Given rows need not fit each other.
        let is_given = has_given_rows && row + 1 < saved.rules.tries();
        set_strictness(state, saved.strict && !is_given);
        state.apply(Move::Enter(clue.guess()?)).ok()?;
        state.apply(Move::Submit).ok()?;
    }
    set_strictness(state, saved.strict);
    fill(state, &saved.draft)?;
    for &slot in &saved.pins {
        state.apply(Move::Pick(Some(slot))).ok()?;
        state.apply(Move::Pin).ok()?;
    }
    if saved.stage == Stage::GaveUp {
        state.apply(Move::GiveUp).ok()?;
    }
    Some(())
}

/// The match before the tries that the rules can check.
fn start(saved: &SavedGame, clues: &ShownClues) -> Option<Match> {
    let (rules, stage) = (saved.rules, saved.stage);
    match (saved.answerer, stage) {
        (Answerer::Shifty { seed }, Stage::Guessing | Stage::GaveUp) => {
            Some(Match::shifty(rules, seed))
        }
        (Answerer::Person, Stage::Guessing) => Match::told(rules, clues).ok(),
        (Answerer::Fixed, _) => {
            let mut state = Match::hiding(rules);
            fill(&mut state, &unseal(&saved.code, saved.id)?)?;
            for _ in [Stage::Hiding, Stage::HandOver].into_iter().take_while(|&it| it != stage) {
                state.apply(Move::Submit).ok()?;
            }
            let Some(twists) = &saved.twists else { return Some(state) };
            if let Some(twist) = twists.twist {
                return state.with_twist(twist, twists.lie_seed(saved.id)?).ok();
            }
            let puzzle = twists.puzzle(Shape::of(rules), state.secret_code()?, saved.id)?;
            (puzzle.rules() == rules).then(|| Match::of_puzzle(&puzzle))
        }
        _ => None,
    }
}

fn fill(state: &mut Match, slots: &str) -> Option<()> {
    let mut pieces = vec![None; state.rules().positions()];
    for (slot, digit) in slots.chars().enumerate().filter(|&(_, digit)| digit != EMPTY_SLOT) {
        *pieces.get_mut(slot)? = Some(digit.try_into().ok()?);
    }
    // A match that is over has no row to restore.
    if pieces.iter().any(Option::is_some) { state.restore_draft(&pieces).ok() } else { Some(()) }
}

#[cfg(test)]
mod tests;
