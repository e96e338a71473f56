//! A match together with what surrounds it, and what each kind of match allows.

use code_breaker_core::{
    Answerer, Challenge, Code, Event, Match, Move, Notes, Phase, Player, Refusal, Series, Strength,
};

use super::{Kind, Mode, lesson, random};
use crate::{
    level::{Board, Level},
    settings::Settings,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    /// Random, and new for each round.
    pub id: u64,
    /// Highest for the game that was on screen last.
    pub recency: u64,
    /// `None` on a board that is no level's.
    pub level: Option<Level>,
    pub round: Match,
    pub kind: Kind,
    pub notes: Notes,
    /// Whether a hint or an automatic help was ever used.
    pub helped: bool,
}

impl Game {
    pub fn of(kind: Kind, level: Option<Level>, round: Match) -> Self {
        Self {
            id: random(),
            recency: 0,
            level,
            round,
            kind,
            notes: Notes::default(),
            helped: false,
        }
    }

    pub fn mode(&self) -> Mode {
        self.kind.mode(self.level)
    }

    pub fn board(&self) -> Board {
        Board { rules: self.round.rules(), strict: self.round.is_strict() }
    }

    pub fn earlier_rounds(&self) -> Option<Series> {
        match self.kind {
            Kind::Duo(earlier) | Kind::Versus(earlier, _) => Some(earlier),
            _ => None,
        }
    }

    /// The two-player score, with this round once it is over.
    pub fn series(&self) -> Option<Series> {
        self.earlier_rounds().map(|earlier| earlier.after(&self.round))
    }

    /// The computer, if it is the guesser of this round.
    pub fn computer(&self) -> Option<Strength> {
        match self.kind {
            Kind::Computer(strength) => Some(strength),
            Kind::Versus(series, strength) if series.hider() == Player::One => Some(strength),
            _ => None,
        }
    }

    pub fn is_computers_turn(&self) -> bool {
        self.computer().is_some() && matches!(self.round.phase(), Phase::Guessing | Phase::Conflict)
    }

    pub fn is_answered_by_hand(&self) -> bool {
        self.round.answerer() == Answerer::Person
    }

    pub fn is_explaining(&self) -> bool {
        self.kind == Kind::Guide { explaining: true }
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
        !matches!(self.mode(), Mode::Guide | Mode::Invite) && self.computer().is_none()
    }

    /// Whether the helps in the settings apply. In a puzzle they would be the solution.
    pub fn takes_automatic_help(&self) -> bool {
        self.takes_help() && self.mode() != Mode::Puzzle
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
        self.mode() != Mode::Guide && self.round.is_over()
    }

    pub fn is_in_statistics(&self) -> bool {
        self.kind == Kind::Solo { seeded: false }
    }

    /// The code, if it may be seen: after the match, in the guided one, and by whoever watches the
    /// computer guess it.
    pub fn open_code(&self) -> Option<Code> {
        if self.mode() == Mode::Guide || self.computer().is_some() {
            self.round.secret_code()
        } else {
            self.round.revealed_code()
        }
    }

    /// What a friend gets, once the code for them is hidden.
    pub fn challenge(&self) -> Option<Challenge> {
        let code = self.round.secret_code().filter(|_| self.kind == Kind::Invite)?;
        Challenge::new(self.round.rules(), self.round.is_strict(), code, self.id).ok()
    }

    pub(super) fn apply(&mut self, played: Move) -> Result<Event, Refusal> {
        let (has_no_hand_over, repeats_in_vain) =
            (self.computer().is_some(), self.repeats_in_vain());
        match &mut self.kind {
            Kind::Guide { explaining } => {
                return lesson::apply(&mut self.round, explaining, played);
            }
            Kind::Invite if self.round.phase() != Phase::Hiding => return Err(Refusal::NotNow),
            // An answer to a puzzle is a code, so it must obey the rules of one.
            Kind::Puzzle(_) if played == Move::Submit && repeats_in_vain => {
                return Err(Refusal::RepeatInCode);
            }
            _ => {}
        }
        let event = self.round.apply(played)?;
        if event == Event::Hidden && has_no_hand_over {
            self.round.apply(Move::Submit)?;
        }
        Ok(event)
    }

    /// Whether the round, or with two players the pair of rounds, has yet to end.
    pub fn is_unfinished(&self) -> bool {
        let mid_pair = self.series().is_some_and(|series| !series.is_even());
        match self.kind {
            Kind::Guide { .. } => false,
            Kind::Invite => self.round.phase() == Phase::Hiding,
            _ => !self.round.is_over() || mid_pair,
        }
    }

    /// Whether a menu offers it. Two players can always go on, and a challenge can be sent again.
    pub fn can_continue(&self) -> bool {
        self.is_unfinished() || self.series().is_some() || self.kind == Kind::Invite
    }

    pub(super) fn has_progress_to_lose(&self) -> bool {
        let has_points = self.series().is_some_and(|series| series.rounds() > 0);
        let has_work = match self.kind {
            Kind::Puzzle(_) => self.notes.marks().next().is_some(),
            _ => !self.round.clues().is_empty(),
        };
        self.is_unfinished() && (has_points || has_work)
    }
}
