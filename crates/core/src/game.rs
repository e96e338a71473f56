use serde::{Deserialize, Serialize};

use crate::{
    Answer, Clue, Code, Draft, Event, Move, Phase, Piece, Position, Refusal, Rules, score, shifty,
};

/// One code and the attempt to crack it. Only [`Match::apply`] changes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    rules: Rules,
    phase: Phase,
    answerer: Answerer,
    is_strict: bool,
    code: Option<Code>,
    clues: Vec<Clue>,
    draft: Draft,
}

/// Who answers the guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Answerer {
    /// A code that is fixed before the first guess.
    Fixed,
    /// A codemaker without a code, who always gives the answer that leaves the most codes.
    Shifty {
        /// Breaks its ties.
        seed: u64,
    },
    /// A person with a code in their head, through [`Move::Answer`].
    Person,
}

impl Match {
    /// A match against a given code, which must obey the rules.
    pub fn new(rules: Rules, code: Code) -> Result<Self, Refusal> {
        rules.check_code(code)?;
        Ok(Self::against(rules, code))
    }

    /// A match against [`Rules::code_for_seed`].
    pub fn seeded(rules: Rules, seed: u64) -> Self {
        Self::against(rules, rules.code_for_seed(seed))
    }

    /// A match that begins with a person building the code.
    pub fn hiding(rules: Rules) -> Self {
        let draft = Draft::empty(rules.positions());
        Self {
            rules,
            phase: Phase::Hiding,
            answerer: Answerer::Fixed,
            is_strict: false,
            code: None,
            clues: Vec::new(),
            draft,
        }
    }

    /// A match against [`Answerer::Shifty`]. Each answer looks at every code of the board.
    pub fn shifty(rules: Rules, seed: u64) -> Self {
        Self { phase: Phase::Guessing, answerer: Answerer::Shifty { seed }, ..Self::hiding(rules) }
    }

    /// A match against [`Answerer::Person`].
    pub fn in_head(rules: Rules) -> Self {
        Self { phase: Phase::Guessing, answerer: Answerer::Person, ..Self::hiding(rules) }
    }

    /// A match against [`Answerer::Person`] that has come this far. The answers may conflict.
    pub fn resumed_in_head(rules: Rules, clues: &[Clue]) -> Result<Self, Refusal> {
        let mut round = Self::in_head(rules);
        for &clue in clues {
            if round.winning_guess().is_some() || round.clues.len() == rules.tries() {
                return Err(Refusal::NotNow);
            }
            round.clues.push(round.check(clue)?);
        }
        round.follow_clues();
        Ok(round)
    }

    /// The same match, in which each further guess must, or need not, fit the earlier clues.
    #[must_use]
    pub fn with_strictness(self, is_strict: bool) -> Self {
        Self { is_strict, ..self }
    }

    /// Whether each guess must fit the earlier clues.
    pub fn is_strict(&self) -> bool {
        self.is_strict
    }

    /// Who answers.
    pub fn answerer(&self) -> Answerer {
        self.answerer
    }

    fn against(rules: Rules, code: Code) -> Self {
        Self { phase: Phase::Guessing, code: Some(code), ..Self::hiding(rules) }
    }

    /// The board it is played on.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How far it has come.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Whether it is won or lost.
    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Won | Phase::OutOfTries | Phase::GaveUp)
    }

    /// The tries so far, oldest first.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The row being built: the code while hiding, else the next guess.
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// The code, once the match is over. Anything that shows the code uses this.
    pub fn revealed_code(&self) -> Option<Code> {
        self.code.filter(|_| self.is_over())
    }

    /// The code even while it is hidden, for saving the match. Only a fixed code exists before
    /// the end, and one in a person's head only once it is cracked.
    pub fn secret_code(&self) -> Option<Code> {
        self.code
    }

    /// What the guesser knows, for the solver and the coach.
    pub fn position(&self) -> Position {
        let position =
            Position::new(self.rules, &self.clues).expect("a match holds only clues of its board");
        if self.is_strict { position.strict() } else { position }
    }

    /// The first try that rules out the full draft, and what it would have scored were that the code.
    pub fn disagreement(&self) -> Option<(usize, Answer)> {
        let guess = self.draft.code().ok()?;
        let row = self.clues.iter().position(|clue| !clue.allows(guess))?;
        Some((row, score(guess, self.clues[row].guess)))
    }

    /// The match after these guesses.
    pub fn after(mut self, guesses: impl IntoIterator<Item = Code>) -> Result<Self, Refusal> {
        for guess in guesses {
            self.apply(Move::Enter(guess))?;
            self.apply(Move::Submit)?;
        }
        Ok(self)
    }

    /// Replaces the row being built, as when a save is loaded. Nothing in it is pinned or counts as
    /// just placed.
    pub fn restore_draft(&mut self, slots: &[Option<Piece>]) -> Result<(), Refusal> {
        if !matches!(self.phase, Phase::Hiding | Phase::Guessing) {
            return Err(Refusal::NotNow);
        }
        if slots.len() != self.rules.positions() {
            return Err(Refusal::WrongLength);
        }
        slots.iter().flatten().try_for_each(|&piece| self.rules.check_piece(piece))?;
        self.draft.restore(slots);
        Ok(())
    }

    /// Makes a move.
    pub fn apply(&mut self, played: Move) -> Result<Event, Refusal> {
        let building = matches!(self.phase, Phase::Hiding | Phase::Guessing);
        let by_a_person = self.answerer == Answerer::Person;
        match played {
            Move::Place(piece) if building => {
                self.rules.check_piece(piece)?;
                self.draft.put(self.draft.target().ok_or(Refusal::RowFull)?, piece)
            }
            Move::Put(slot, piece) if building => {
                self.rules.check_piece(piece)?;
                self.draft.put(slot, piece)
            }
            Move::Enter(row) if building => {
                self.rules.check_guess(row)?;
                Ok(self.draft.enter(row))
            }
            Move::Swap(one, other) if building => self.draft.swap(one, other),
            Move::Lift if building => self.draft.lift(),
            Move::Fill if building => self.draft.fill(),
            Move::Copy if self.phase == Phase::Guessing => {
                self.draft.copy(&self.clues.iter().map(|clue| clue.guess).collect::<Vec<_>>())
            }
            Move::Pin if self.phase == Phase::Guessing => self.draft.toggle_pin(),
            Move::Tap(slot) if building => self.draft.tap(slot),
            Move::Pick(slot) if building => self.draft.pick(slot),
            Move::Erase if building => self.draft.erase(),
            Move::Submit => self.submit(),
            Move::Answer(answer) if by_a_person && self.phase == Phase::Guessing => {
                let clue = self.check(Clue { guess: self.draft.code()?, answer })?;
                Ok(self.add(clue))
            }
            Move::Correct(row, answer) if by_a_person && !self.is_over() => {
                self.correct(row, answer)
            }
            Move::TakeBack(row) if by_a_person && !self.is_over() => self.take_back(row),
            Move::GiveUp if self.phase == Phase::Guessing => {
                self.advance(Phase::GaveUp);
                Ok(Event::GaveUp)
            }
            _ => Err(Refusal::NotNow),
        }
    }

    fn submit(&mut self) -> Result<Event, Refusal> {
        match self.phase {
            Phase::Hiding => {
                let code = self.draft.code()?;
                self.rules.check_code(code)?;
                self.code = Some(code);
                self.advance(Phase::HandOver);
                Ok(Event::Hidden)
            }
            Phase::HandOver => {
                self.advance(Phase::Guessing);
                Ok(Event::HandedOver)
            }
            Phase::Guessing => {
                let guess = self.draft.code()?;
                if self.is_strict && self.disagreement().is_some() {
                    return Err(Refusal::Disagrees);
                }
                let answer = match (self.answerer, self.code) {
                    (Answerer::Shifty { seed }, _) => shifty::answer(self, guess, seed),
                    (Answerer::Fixed, Some(code)) => score(code, guess),
                    _ => return Err(Refusal::NotNow),
                };
                Ok(self.add(Clue { guess, answer }))
            }
            _ => Err(Refusal::NotNow),
        }
    }

    fn check(&self, clue: Clue) -> Result<Clue, Refusal> {
        Position::new(self.rules, &[clue]).map(|_| clue).map_err(|_| Refusal::ImpossibleAnswer)
    }

    fn add(&mut self, clue: Clue) -> Event {
        self.clues.push(clue);
        self.follow_clues();
        Event::Scored(clue)
    }

    fn correct(&mut self, row: usize, answer: Answer) -> Result<Event, Refusal> {
        let guess = self.clues.get(row).ok_or(Refusal::NotNow)?.guess;
        self.clues[row] = self.check(Clue { guess, answer })?;
        if usize::from(answer.exact) == self.rules.positions() {
            self.clues.truncate(row + 1);
        }
        self.follow_clues();
        Ok(Event::Corrected { row })
    }

    fn take_back(&mut self, row: usize) -> Result<Event, Refusal> {
        let guess = self.clues.get(row).ok_or(Refusal::NotNow)?.guess;
        self.clues.remove(row);
        self.follow_clues();
        if self.phase == Phase::Guessing {
            self.draft.enter(guess);
        }
        Ok(Event::TakenBack { row })
    }

    fn winning_guess(&self) -> Option<Code> {
        let last = self.clues.last()?;
        (usize::from(last.answer.exact) == self.rules.positions()).then_some(last.guess)
    }

    fn follow_clues(&mut self) {
        let phase = if self.answerer == Answerer::Person && self.position().count().finish() == 0 {
            Phase::Conflict
        } else if let Some(guess) = self.winning_guess() {
            self.code = Some(guess);
            Phase::Won
        } else if self.clues.len() == self.rules.tries() {
            Phase::OutOfTries
        } else {
            Phase::Guessing
        };
        self.advance(phase);
    }

    fn advance(&mut self, phase: Phase) {
        self.phase = phase;
        if let Answerer::Shifty { seed } = self.answerer
            && self.is_over()
        {
            self.code = shifty::code(self, seed);
        }
        if phase == Phase::Guessing {
            self.draft.keep_only_pins();
        } else {
            self.draft = Draft::empty(self.rules.positions());
        }
    }
}
