use serde::{Deserialize, Serialize};

use crate::{
    Answer, Clue, Code, Disagreement, Draft, Event, Lies, Move, Phase, Piece, Position, Refusal,
    Rules, ShownAnswer, ShownClue, ShownClues, Twist, TwistedPuzzle, score, shifty, twist::lie,
};

/// One code and the attempt to crack it. Only [`Match::apply`] changes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    rules: Rules,
    phase: Phase,
    answerer: Answerer,
    is_strict: bool,
    code: Option<Code>,
    twist: Option<Twist>,
    lie_seed: u64,
    shown: ShownClues,
    /// The stand-in of each shown row.
    clues: Vec<Clue>,
    /// The rows that were given, with what their covers hide. Empty if none has a cover.
    given: Vec<Code>,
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
            twist: None,
            lie_seed: 0,
            shown: ShownClues::default(),
            clues: Vec::new(),
            given: Vec::new(),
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
        Self::told(rules, &clues.into())
    }

    /// The same for clues that may be twisted.
    pub fn told(rules: Rules, shown: &ShownClues) -> Result<Self, Refusal> {
        let mut round = Self::in_head(rules);
        round.shown.lies = shown.lies;
        for &clue in &shown.rows {
            if round.winning_guess().is_some() || round.clues.len() == rules.tries() {
                return Err(Refusal::NotNow);
            }
            round.push(round.check(clue)?);
        }
        round.follow_clues();
        Ok(round)
    }

    /// A strict match with the puzzle's rows played, and one try left.
    pub fn of_puzzle(puzzle: &TwistedPuzzle) -> Self {
        let mut round = Self::against(puzzle.rules(), puzzle.solution());
        round.shown.lies = puzzle.shown().lies;
        if puzzle.shown().twists().contains(&Twist::Covered) {
            round.given = puzzle.guesses().to_vec();
        }
        puzzle.shown().rows.iter().for_each(|&clue| round.push(clue));
        round.with_strictness(true)
    }

    /// The same match, in which every answer is rusted or one is a lie. It needs a fixed code, no
    /// try yet, and a board that [suits](Twist::suits_a_match) the twist. `seed` chooses the lie,
    /// so pass a random number.
    pub fn with_twist(mut self, twist: Twist, seed: u64) -> Result<Self, Refusal> {
        let is_fresh = self.answerer == Answerer::Fixed && self.clues.is_empty();
        if !is_fresh || !twist.suits_a_match(self.rules) {
            return Err(Refusal::NotNow);
        }
        self.twist = Some(twist);
        (self.shown.lies, self.lie_seed) = match twist {
            Twist::Liar => (Lies::OneOfFirstThree, seed % lie::SEEDS),
            _ => (Lies::None, 0),
        };
        Ok(self)
    }

    /// The twist of the answers to the player's own tries.
    pub fn twist(&self) -> Option<Twist> {
        self.twist
    }

    /// Whether any clue is twisted, or will be.
    pub fn is_twisted(&self) -> bool {
        self.twist.is_some() || !self.shown.is_plain()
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

    /// The tries so far, oldest first. For a twisted one it has only a plain clue that would look
    /// the same, which tells nothing more than [`shown`](Self::shown) does.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The tries so far, as the guesser sees them.
    pub fn shown(&self) -> &ShownClues {
        &self.shown
    }

    /// The tries as they really were, once the match is over. `None` too if a person answered.
    pub fn revealed_clues(&self) -> Option<Vec<Clue>> {
        let code = self.revealed_code().filter(|_| self.answerer != Answerer::Person)?;
        Some(self.secret_guesses().map(|guess| Clue::of(code, guess)).collect())
    }

    /// The guesses with their covered pieces, for saving the match.
    pub fn secret_guesses(&self) -> impl Iterator<Item = Code> {
        let own = self.clues.iter().skip(self.given.len()).map(|clue| clue.guess);
        self.given.iter().copied().chain(own)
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

    /// The seed that gives the same lie again, for saving the match or daring a friend.
    pub fn secret_lie_seed(&self) -> u64 {
        self.lie_seed
    }

    /// What the guesser knows, for the solver and the coach.
    pub fn position(&self) -> Position {
        let position = Position::expecting(self.rules, &self.shown, self.twist)
            .expect("a match holds only clues of its board");
        if self.is_strict { position.strict() } else { position }
    }

    /// The first try that rules out the full draft, and what it would have scored were that the code.
    /// For twisted clues, [`misfit`](Self::misfit) has every way to disagree.
    pub fn disagreement(&self) -> Option<(usize, Answer)> {
        let Disagreement::Row(row) = self.misfit()? else { return None };
        Some((row, score(self.draft.code().ok()?, self.shown.rows[row].guess()?)))
    }

    /// Why the full draft cannot be the code.
    pub fn misfit(&self) -> Option<Disagreement> {
        self.shown.disagreement(self.draft.code().ok()?, self.rules)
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
            Move::Copy if self.phase == Phase::Guessing => self.copy(),
            Move::Pin if self.phase == Phase::Guessing => self.draft.toggle_pin(),
            Move::Tap(slot) if building => self.draft.tap(slot),
            Move::Pick(slot) if building => self.draft.pick(slot),
            Move::Erase if building => self.draft.erase(),
            Move::Submit => self.submit(),
            Move::Answer(answer) if by_a_person && self.phase == Phase::Guessing => {
                let clue = self.check(Clue { guess: self.draft.code()?, answer }.into())?;
                Ok(self.add(clue))
            }
            Move::Tell(row, clue) if by_a_person && row == self.clues.len() => match self.phase {
                Phase::Guessing => Ok(self.add(self.check(clue)?)),
                _ => Err(Refusal::NotNow),
            },
            Move::Tell(row, clue) if by_a_person && !self.is_over() => self.correct(row, clue),
            Move::Correct(row, answer) if by_a_person && !self.is_over() => {
                let clue = self.shown.rows.get(row).ok_or(Refusal::NotNow)?;
                self.correct(row, clue.answered(ShownAnswer::Whole(answer)))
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
                if self.is_strict && self.misfit().is_some() {
                    return Err(Refusal::Disagrees);
                }
                let answer = match (self.answerer, self.code) {
                    (Answerer::Shifty { seed }, _) => shifty::answer(self, guess, seed),
                    (Answerer::Fixed, Some(code)) if self.twist == Some(Twist::Liar) => {
                        lie::answer(self.rules, code, self.lie_seed, guess, &self.shown)
                    }
                    (Answerer::Fixed, Some(code)) => score(code, guess),
                    _ => return Err(Refusal::NotNow),
                };
                let is_rusted = self.twist == Some(Twist::Rusted) && self.code != Some(guess);
                let shown = match is_rusted {
                    true => ShownAnswer::Rusted(answer.exact),
                    false => ShownAnswer::Whole(answer),
                };
                Ok(self.add(ShownClue::new(guess, shown)))
            }
            _ => Err(Refusal::NotNow),
        }
    }

    /// A row with a covered piece cannot be copied, so it is passed over.
    fn copy(&mut self) -> Result<Event, Refusal> {
        let rows = self.shown.rows.iter().enumerate();
        let (rows, guesses): (Vec<_>, Vec<_>) =
            rows.filter_map(|(row, clue)| Some((row, clue.guess()?))).unzip();
        Ok(match self.draft.copy(&guesses)? {
            Event::Copied { row } => Event::Copied { row: rows[row] },
            other => other,
        })
    }

    fn check(&self, clue: ShownClue) -> Result<ShownClue, Refusal> {
        let checked = Position::new(self.rules, &[clue.stand_in()]);
        checked.map(|_| clue).map_err(|_| Refusal::ImpossibleAnswer)
    }

    fn push(&mut self, clue: ShownClue) {
        self.shown.rows.push(clue);
        self.clues.push(clue.stand_in());
    }

    fn add(&mut self, clue: ShownClue) -> Event {
        self.push(clue);
        self.follow_clues();
        Event::Scored(clue.stand_in())
    }

    fn correct(&mut self, row: usize, clue: ShownClue) -> Result<Event, Refusal> {
        self.clues.get(row).ok_or(Refusal::NotNow)?;
        (self.shown.rows[row], self.clues[row]) = (self.check(clue)?, clue.stand_in());
        if clue.is_win() {
            self.shown.rows.truncate(row + 1);
            self.clues.truncate(row + 1);
        }
        self.follow_clues();
        Ok(Event::Corrected { row })
    }

    fn take_back(&mut self, row: usize) -> Result<Event, Refusal> {
        self.clues.get(row).ok_or(Refusal::NotNow)?;
        self.clues.remove(row);
        let clue = self.shown.rows.remove(row);
        self.follow_clues();
        match clue.guess() {
            _ if self.phase != Phase::Guessing => {}
            Some(guess) => _ = self.draft.enter(guess),
            None => self.draft.restore(&Vec::from_iter(clue.pieces())),
        }
        Ok(Event::TakenBack { row })
    }

    fn winning_guess(&self) -> Option<Code> {
        self.shown.rows.last().filter(|it| it.is_win())?.guess()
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
