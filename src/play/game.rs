//! A match together with what surrounds it, and what follows from its mode's description.

use code_breaker_core::{
    Answerer, Challenge, Code, Date, Event, Fact, Match, Move, Notes, Phase, Refusal, Series,
    Strength,
};

use super::{Guesser, Help, Record, Rows};
use crate::{
    app::{BoardRules, Level, PieceStyle, Settings},
    features::{
        Kind, Mode, clues::mode as clues, lesson::script as lesson, puzzles::mode as puzzle,
        two_players::mode::Pairing,
    },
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
    pub round: Match,
    pub kind: Kind,
    pub style: PieceStyle,
    pub notes: Notes,
    /// Whether a hint or an automatic help was ever used.
    pub helped: bool,
    /// Whether a wrong answer to its given rows was ever checked.
    pub has_missed: bool,
    /// What hints have shown to be true. Later hints build on it.
    pub proved: Vec<Fact>,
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
    pub fn new(kind: Kind, level: Option<Level>, round: Match) -> Self {
        Self {
            id: 0,
            recency: 0,
            changed: 0,
            level,
            round,
            kind,
            style: PieceStyle::default(),
            notes: Notes::default(),
            helped: false,
            has_missed: false,
            proved: Vec::new(),
            suggested: None,
            hinted_tries: Vec::new(),
            seed: None,
            // A review shows the code that it lets the player try again.
            was_seen: matches!(kind, Kind::Retry | Kind::LockRetry(_)),
        }
    }

    pub fn mode(&self) -> Mode {
        self.description().mode
    }

    pub fn board(&self) -> BoardRules {
        BoardRules { rules: self.round.rules(), strict: self.round.is_strict() }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let has_won = (self.round.phase() == Phase::Won) == self.computer().is_none();
        self.round.is_over().then_some(if has_won { Outcome::Win } else { Outcome::Loss })
    }

    pub fn earlier_rounds(&self) -> Option<Series> {
        self.description().rounds.map(|rounds| rounds.earlier)
    }

    /// The two-player score, with this round once it is over.
    pub fn series(&self) -> Option<Series> {
        self.earlier_rounds().map(|earlier| earlier.after(&self.round))
    }

    pub fn pairing(&self) -> Pairing {
        self.description().rounds.map(|rounds| rounds.pairing).unwrap_or_default()
    }

    /// Whether another round follows this one.
    pub fn has_next_round(&self) -> bool {
        self.series().is_some_and(|series| !self.pairing().ends_with(series))
    }

    /// Whether the score can be crowned: at the series' end, or after any pair of one with no end.
    pub fn has_a_winner(&self) -> bool {
        self.series().is_some_and(|series| series.is_even()) && !self.is_mid_series()
    }

    fn is_mid_series(&self) -> bool {
        self.pairing().rounds().is_some() && self.has_next_round()
    }

    /// The computer, if it is the guesser of this round.
    pub fn computer(&self) -> Option<Strength> {
        match self.description().guesser {
            Guesser::Computer(strength) => Some(strength),
            Guesser::Person | Guesser::Friend => None,
        }
    }

    pub fn is_for_a_friend(&self) -> bool {
        self.description().guesser == Guesser::Friend
    }

    pub fn is_computers_turn(&self) -> bool {
        self.computer().is_some() && matches!(self.round.phase(), Phase::Guessing | Phase::Conflict)
    }

    pub fn is_answered_by_hand(&self) -> bool {
        self.round.answerer() == Answerer::Person
    }

    pub fn has_given_rows(&self) -> bool {
        matches!(self.description().rows, Rows::Given | Rows::Recalled)
    }

    /// Whether the given rows are known to leave exactly one code.
    pub fn has_one_solution(&self) -> bool {
        self.description().rows == Rows::Given
    }

    pub fn has_brought_rows(&self) -> bool {
        self.description().rows == Rows::Brought
    }

    /// Whether checking the row means asking the player for its answer.
    pub fn asks_for_answer(&self) -> bool {
        self.has_brought_rows() && self.round.draft().full().is_some()
    }

    /// Whether a page takes the tray's place, for the computer's turn or to settle a conflict.
    pub fn needs_side_page(&self) -> bool {
        self.is_computers_turn() || self.round.phase() == Phase::Conflict
    }

    pub fn is_taught(&self) -> bool {
        matches!(self.description().rows, Rows::Taught { .. })
    }

    /// Whether it is any part of the first lesson.
    pub fn is_lesson(&self) -> bool {
        matches!(self.description().record, Record::Lesson { .. })
    }

    /// Whether the door closes as it comes on screen, to show that the code is hidden now.
    pub fn begins_with_closing(&self) -> bool {
        self.is_lesson() && self.has_given_rows() && !self.round.is_over()
    }

    pub fn is_explaining(&self) -> bool {
        self.description().rows == Rows::Taught { explaining: true }
    }

    /// Whether the player chose that every guess must fit, which given rows always demand.
    pub fn is_strict_by_choice(&self) -> bool {
        self.round.is_strict() && !self.has_given_rows()
    }

    /// Whether the row after the played ones is being filled, by anyone.
    pub fn has_open_row(&self) -> bool {
        self.round.phase() == Phase::Guessing && !self.is_explaining()
    }

    /// Whether a person is building a guess.
    pub fn is_guessing(&self) -> bool {
        self.has_open_row() && self.computer().is_none()
    }

    /// Whether a person can place pieces.
    pub fn is_building(&self) -> bool {
        self.round.phase() == Phase::Hiding || self.is_guessing()
    }

    /// Whether hints and notes are on offer.
    pub fn takes_help(&self) -> bool {
        self.description().help >= Help::OnRequest
    }

    /// Whether the helps in the settings apply.
    pub fn takes_automatic_help(&self) -> bool {
        self.description().help == Help::All
    }

    /// Whether the possible codes are counted.
    pub fn is_counted(&self, settings: &Settings) -> bool {
        self.takes_automatic_help() && (settings.count_codes || self.has_brought_rows())
    }

    /// Whether "Play with a coach" is offered with it.
    pub fn takes_a_coach(&self) -> bool {
        let is_plain = !self.has_brought_rows() && self.series().is_none() && self.lock().is_none();
        self.takes_automatic_help() && is_plain
    }

    /// Whether "Check my guess" looks at the row being built.
    pub fn is_checked(&self, settings: &Settings) -> bool {
        settings.check_guess && self.takes_automatic_help() && self.is_guessing()
    }

    /// Whether the full row repeats a piece where the code cannot.
    pub fn repeats_in_vain(&self) -> bool {
        self.round.draft().full().is_some_and(|row| Match::new(self.round.rules(), row).is_err())
    }

    pub fn can_be_reviewed(&self) -> bool {
        self.takes_automatic_help() && self.round.is_over()
    }

    pub fn can_be_shared(&self) -> bool {
        !self.is_lesson() && self.round.is_over()
    }

    /// The day that it counts for, while it has yet to end.
    pub fn open_day(&self) -> Option<Date> {
        match self.description().record {
            Record::Day(day) if !self.round.is_over() => Some(day),
            _ => None,
        }
    }

    /// The code, if it may be seen: after the match, in a lesson, and by whoever watches the
    /// computer guess it.
    pub fn open_code(&self) -> Option<Code> {
        if self.is_taught() || self.computer().is_some() {
            self.round.secret_code()
        } else {
            self.round.revealed_code()
        }
    }

    /// What a friend gets, once the code for them is hidden.
    pub fn challenge(&self) -> Option<Challenge> {
        let code = self.round.secret_code().filter(|_| self.is_for_a_friend())?;
        Challenge::new(self.round.rules(), self.round.is_strict(), code, self.id).ok()
    }

    pub fn apply(&mut self, played: Move) -> Result<Event, Refusal> {
        if self.is_taught() {
            return lesson::apply(self, played);
        }
        if self.is_for_a_friend() && self.round.phase() != Phase::Hiding {
            return Err(Refusal::NotNow);
        }
        if played == Move::Submit && self.has_given_rows() {
            // What completes given rows is a code, so it must obey the rules of one.
            if self.repeats_in_vain() {
                return Err(Refusal::RepeatInCode);
            }
            if let Some(answered) = puzzle::answered(&self.round) {
                self.round = answered;
            } else if self.round.disagreement().is_some() && !self.round.is_over() {
                self.has_missed = true;
                // A child would not think of erasing it.
                while self.is_lesson() && self.round.apply(Move::Erase).is_ok() {}
                return Err(Refusal::Disagrees);
            }
        }
        let event = if self.has_brought_rows() {
            clues::apply(self, played)?
        } else {
            self.round.apply(played)?
        };
        if let Event::Scored(clue) = event
            && self.suggested.take() == Some(clue.guess)
        {
            self.hinted_tries.push(self.round.clues().len() - 1);
        }
        // The computer needs no hand-over.
        if event == Event::Hidden && self.computer().is_some() {
            self.round.apply(Move::Submit)?;
        }
        Ok(event)
    }

    /// Whether the round, the pair of rounds, the series or the lesson has yet to end.
    pub fn is_unfinished(&self) -> bool {
        if self.is_for_a_friend() {
            return self.round.phase() == Phase::Hiding;
        }
        let is_mid_pair = self.series().is_some_and(|series| !series.is_even());
        let is_mid_lesson = self.description().record == Record::Lesson { is_last: false };
        !self.round.is_over() || is_mid_pair || self.is_mid_series() || is_mid_lesson
    }

    /// Whether a menu offers it. A series goes on to its end, and a challenge can be sent again.
    pub fn can_continue(&self) -> bool {
        self.is_unfinished() || self.has_next_round() || self.is_for_a_friend()
    }

    /// How many tries were played, rather than given.
    pub fn own_tries(&self) -> usize {
        let given = if self.has_given_rows() { self.round.rules().tries() - 1 } else { 0 };
        self.round.clues().len().saturating_sub(given)
    }

    /// Whether replacing it would lose a try, a note, a hidden code or a score.
    pub fn has_work(&self) -> bool {
        let has_hidden_code = self.round.secret_code().is_some()
            && (self.round.phase() == Phase::HandOver
                || self.computer().is_some()
                || self.series().is_some());
        self.can_continue()
            && !self.is_lesson()
            && (self.own_tries() > 0
                || self.notes.marks().next().is_some()
                || has_hidden_code
                || self.series().is_some_and(|series| series.rounds() > 0))
    }

    /// Whether it was only opened.
    pub fn is_untouched(&self) -> bool {
        let has_pieces =
            self.is_building() && self.round.draft().slots().iter().any(Option::is_some);
        self.is_unfinished() && !self.has_work() && !has_pieces && !self.helped && !self.has_missed
    }

    /// Whether it stays once the player has gone elsewhere.
    pub fn is_worth_keeping(&self) -> bool {
        !self.is_untouched() || self.description().keeps_untouched
    }
}
