//! A match together with what surrounds it, and what follows from its mode's description.

use code_breaker_core::{
    Answerer, Code, Date, Event, Fact, Match, Move, Notes, Phase, Refusal, Strength,
};
use code_breaker_history::Secret;

use super::{Description, GivenRows, Help, Keep, Mode, given_rows};
use crate::{
    app::{BoardRules, Level, PieceStyle, Settings},
    features::{AnyMode, ModeId},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    /// Drawn at random when it begins, anew for each round.
    pub id: u64,
    /// Highest for the game that was on screen last.
    pub recency: u64,
    /// When it was last played in, by the clock.
    pub changed: u64,
    /// `None` on a board that is no level's.
    pub level: Option<Level>,
    /// The code, the tries and the open row.
    pub state: Match,
    pub mode: AnyMode,
    pub style: PieceStyle,
    pub notes: Notes,
    /// The notes as they were when the player began to suppose.
    pub bookmark: Option<Notes>,
    /// Whether a hint or an automatic help was ever used.
    pub helped: bool,
    /// Whether a wrong answer to its given rows was ever checked.
    pub has_missed: bool,
    /// What hints have shown to be true. Later hints build on it.
    pub proved: Vec<Fact>,
    /// The rows in doubt whose clues hints have shown to be true, counted from 0.
    pub trusted: Vec<usize>,
    /// The guess that a hint gave for the open row.
    pub suggested: Option<Code>,
    /// The tries that were a hint's guess, counted from 0.
    pub hinted_tries: Vec<usize>,
    /// The seed that the player chose for its code.
    pub seed: Option<u64>,
    /// Whether its code had been shown before it ended.
    pub was_seen: bool,
}

/// How a match ended for the person at this device.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Win,
    Loss,
}

impl Game {
    pub fn new(mode: impl Into<AnyMode>, level: Option<Level>, state: Match) -> Self {
        let mode = mode.into();
        Self {
            id: 0,
            recency: 0,
            changed: 0,
            level,
            state,
            mode,
            style: PieceStyle::default(),
            notes: Notes::default(),
            bookmark: None,
            helped: false,
            has_missed: false,
            proved: Vec::new(),
            trusted: Vec::new(),
            suggested: None,
            hinted_tries: Vec::new(),
            seed: None,
            was_seen: mode.get().starts_seen(),
        }
    }

    pub fn mode(&self) -> Box<dyn Mode> {
        self.mode.get()
    }

    pub fn description(&self) -> Description {
        self.mode().describe(self)
    }

    pub fn mode_id(&self) -> ModeId {
        self.description().id
    }

    /// The notes without what is only supposed.
    pub fn firm_notes(&self) -> &Notes {
        self.bookmark.as_ref().unwrap_or(&self.notes)
    }

    /// Whether the player has written anything down, or a hint that they asked for has.
    pub fn has_notes(&self) -> bool {
        let has_hints = self.proved.len() + self.trusted.len() > 0;
        self.notes.count() + self.firm_notes().count() > 0
            || has_hints && self.description().help != Help::Shown
    }

    pub fn secret(&self) -> Option<Secret> {
        self.mode().secret(self)
    }

    pub fn computer(&self) -> Option<Strength> {
        self.description().computer
    }

    pub fn board(&self) -> BoardRules {
        BoardRules::of_match(&self.state)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let has_won = (self.state.phase() == Phase::Won) == self.computer().is_none();
        self.state.is_over().then_some(if has_won { Outcome::Win } else { Outcome::Loss })
    }

    pub fn is_computers_turn(&self) -> bool {
        self.computer().is_some() && matches!(self.state.phase(), Phase::Guessing | Phase::Conflict)
    }

    pub fn is_answered_by_hand(&self) -> bool {
        self.state.answerer() == Answerer::Person
    }

    /// `None` unless its codemaker is the shifty one.
    pub fn shifty_seed(&self) -> Option<u64> {
        if let Answerer::Shifty { seed } = self.state.answerer() { Some(seed) } else { None }
    }

    pub fn has_given_rows(&self) -> bool {
        self.description().given != GivenRows::None
    }

    /// Whether the given rows are known to leave exactly one code.
    pub fn has_one_solution(&self) -> bool {
        self.description().given == GivenRows::OneFits
    }

    /// Whether a page takes the tray's place, for the computer's turn or to settle a conflict.
    pub fn needs_side_page(&self) -> bool {
        self.is_computers_turn() || self.state.phase() == Phase::Conflict
    }

    /// Whether the player chose that every guess must fit, which given rows always demand.
    pub fn is_strict_by_choice(&self) -> bool {
        self.state.is_strict() && !self.has_given_rows()
    }

    /// Whether the row after the played ones is being filled, by anyone.
    pub fn has_open_row(&self) -> bool {
        self.state.phase() == Phase::Guessing && !self.description().waits
    }

    /// Whether a person is building a guess.
    pub fn is_guessing(&self) -> bool {
        self.has_open_row() && self.computer().is_none()
    }

    /// Whether a person can place pieces.
    pub fn is_building(&self) -> bool {
        self.state.phase() == Phase::Hiding || self.is_guessing()
    }

    /// Whether hints and notes are on offer.
    pub fn takes_help(&self) -> bool {
        self.description().help >= Help::OnRequest
    }

    /// Whether the drums and the played pieces take marks now.
    pub fn takes_notes(&self) -> bool {
        self.is_guessing() && self.takes_help()
    }

    /// Never while a code is hidden, where it could bring that code back on screen.
    pub fn has_undo(&self) -> bool {
        self.is_guessing() && !self.description().is_simple
    }

    /// Whether the helps in the settings apply.
    pub fn takes_automatic_help(&self) -> bool {
        self.description().help >= Help::Automatic
    }

    /// Whether the possible codes are counted.
    pub fn is_counted(&self, settings: &Settings) -> bool {
        self.takes_automatic_help()
            && (settings.count_codes || self.description().help == Help::Counted)
    }

    /// Whether "Check my guess" looks at the row being built.
    pub fn is_checked(&self, settings: &Settings) -> bool {
        settings.check_guess && self.takes_automatic_help() && self.is_guessing()
    }

    /// Whether the full row repeats a piece where the code cannot.
    pub fn repeats_in_vain(&self) -> bool {
        self.state.draft().full().is_some_and(|row| Match::new(self.state.rules(), row).is_err())
    }

    pub fn can_be_reviewed(&self) -> bool {
        self.takes_automatic_help() && self.state.is_over() && !self.state.is_twisted()
    }

    /// The day that it counts for, while it has yet to end.
    pub fn open_day(&self) -> Option<Date> {
        self.description().listed?.day().filter(|_| !self.state.is_over())
    }

    /// The code, if it may be seen. The board and the narration learn it only here.
    pub fn open_code(&self) -> Option<Code> {
        match self.description().shows_code || self.computer().is_some() {
            true => self.state.secret_code(),
            false => self.state.revealed_code(),
        }
    }

    pub fn apply(&mut self, played: Move) -> Result<Event, Refusal> {
        let event = self.mode().apply(self, played)?;
        if let Event::Scored(clue) = event
            && self.suggested.take() == Some(clue.guess)
        {
            self.hinted_tries.push(self.state.clues().len() - 1);
        }
        Ok(event)
    }

    /// What a move does unless the mode says otherwise.
    pub fn apply_by_the_rules(&mut self, played: Move) -> Result<Event, Refusal> {
        if played == Move::Submit && self.has_given_rows() {
            given_rows::check_answer(self)?;
        }
        let event = self.state.apply(played)?;
        // The computer needs no hand-over.
        if event == Event::Hidden && self.computer().is_some() {
            self.state.apply(Move::Submit)?;
        }
        Ok(event)
    }

    pub fn is_unfinished(&self) -> bool {
        self.mode().is_unfinished(self)
    }

    pub fn is_kept_quietly(&self) -> bool {
        self.description().keep == Keep::Quietly
    }

    /// Whether it stays once the player has gone elsewhere.
    pub fn is_worth_keeping(&self) -> bool {
        !self.is_untouched() || self.description().keep != Keep::OnceTouched
    }

    /// How many tries were played, rather than given.
    pub fn own_tries(&self) -> usize {
        let given = if self.has_given_rows() { self.state.rules().tries() - 1 } else { 0 };
        self.state.clues().len().saturating_sub(given)
    }

    /// Whether replacing it would lose a try, a note, a hidden code or a score.
    pub fn has_work(&self) -> bool {
        let has_hidden_code = self.state.secret_code().is_some()
            && (self.state.phase() == Phase::HandOver
                || self.computer().is_some()
                || self.series().is_some());
        self.mode().can_continue(self)
            && !self.is_kept_quietly()
            && (self.own_tries() > 0
                || self.has_notes()
                || has_hidden_code
                || self.series().is_some_and(|series| series.rounds() > 0))
    }

    /// Whether it was only opened.
    pub fn is_untouched(&self) -> bool {
        let has_pieces =
            self.is_building() && self.state.draft().slots().iter().any(Option::is_some);
        self.is_unfinished() && !self.has_work() && !has_pieces && !self.helped && !self.has_missed
    }
}
