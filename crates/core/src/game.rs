use crate::{Answer, Clue, Code, Draft, Piece, Position, Rules, score};

/// One code and the attempt to crack it. Only [`Match::apply`] changes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    rules: Rules,
    phase: Phase,
    code: Option<Code>,
    clues: Vec<Clue>,
    draft: Draft,
}

/// How far a match has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// A person is building the code in the draft.
    Hiding,
    /// The code is hidden, and the device is changing hands.
    HandOver,
    /// The draft is the next guess.
    Guessing,
    /// The last guess was the code.
    Won,
    /// No try is left.
    OutOfTries,
    /// The guesser gave up.
    GaveUp,
}

/// Something a player does. Slots count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Puts a piece in the picked slot, which ends the pick, else in the first empty one.
    Place(Piece),
    /// Picks a slot, or clears it if it is the picked one.
    Tap(usize),
    /// Moves or ends the pick, and never clears.
    Pick(Option<usize>),
    /// Removes the rightmost piece, and ends the pick. Pinned pieces go last.
    Erase,
    /// Puts a piece in a given slot.
    Put(usize, Piece),
    /// Replaces the whole row. A pin stays only where the piece does.
    Enter(Code),
    /// Swaps what two slots hold.
    Swap(usize, usize),
    /// Starts a swap from [`Draft::subject`]. A tap on another slot finishes it, and so does
    /// lifting again after moving the pick.
    Lift,
    /// Fills the empty slots with the piece of [`Draft::subject`].
    Fill,
    /// Copies the last try around the pinned slots. Each repeat goes further back.
    Copy,
    /// Pins or unpins [`Draft::subject`]. A pinned piece carries into the next row.
    Pin,
    /// Hides the code, ends the hand-over or checks the guess, depending on the phase.
    Submit,
    /// Ends the match as lost.
    GiveUp,
}

/// What a move did. [`Match::phase`] tells whether it also ended the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A piece went into the draft.
    Placed {
        /// Where it went.
        slot: usize,
        /// Which piece.
        piece: Piece,
    },
    /// A piece left the draft.
    Cleared {
        /// Where it was.
        slot: usize,
    },
    /// The pick moved or ended.
    Picked(Option<usize>),
    /// A slot waits for another to swap with.
    Lifted(usize),
    /// Two slots swapped.
    Swapped(usize, usize),
    /// The empty slots got this piece.
    Filled(Piece),
    /// The whole row was replaced.
    Entered,
    /// An earlier try was copied.
    Copied {
        /// Which one, counted from 0.
        row: usize,
    },
    /// A slot was pinned or unpinned.
    Pinned {
        /// Which one.
        slot: usize,
        /// Whether it is pinned now.
        pinned: bool,
    },
    /// The draft became the hidden code.
    Hidden,
    /// The guesser has the device.
    HandedOver,
    /// A guess got its answer.
    Scored(Clue),
    /// The guesser gave up.
    GaveUp,
}

/// Why a move or a code was refused. A refusal changes nothing and names no piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// No slot is empty or picked.
    #[error("the row is full")]
    RowFull,
    /// Only a full row can be submitted.
    #[error("the row is not full")]
    RowNotFull,
    /// There is nothing to erase.
    #[error("the row is empty")]
    RowEmpty,
    /// A shortcut needs a piece to act on.
    #[error("there is no piece to act on")]
    NoPiece,
    /// No try has been played yet.
    #[error("there is no earlier try")]
    NothingToCopy,
    /// The board lacks that piece.
    #[error("the board has no such piece")]
    NoSuchPiece,
    /// The board lacks that slot.
    #[error("the board has no such slot")]
    NoSuchSlot,
    /// The code does not have one piece for each position.
    #[error("the code has the wrong length")]
    WrongLength,
    /// The rules allow no repeat in the code.
    #[error("the code may not repeat a piece")]
    RepeatInCode,
    /// The move does not belong to this phase.
    #[error("that move is not possible now")]
    NotNow,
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
        Self { rules, phase: Phase::Hiding, code: None, clues: Vec::new(), draft }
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

    /// The code even while it is hidden, for saving the match.
    pub fn secret_code(&self) -> Option<Code> {
        self.code
    }

    /// What the guesser knows, for the solver and the coach.
    pub fn position(&self) -> Position {
        Position::new(self.rules, &self.clues).expect("a match holds only clues of its board")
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

    /// Makes a move.
    pub fn apply(&mut self, played: Move) -> Result<Event, Refusal> {
        let building = matches!(self.phase, Phase::Hiding | Phase::Guessing);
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
            Move::GiveUp if self.phase == Phase::Guessing => {
                self.advance(Phase::GaveUp);
                Ok(Event::GaveUp)
            }
            _ => Err(Refusal::NotNow),
        }
    }

    fn submit(&mut self) -> Result<Event, Refusal> {
        match (self.phase, self.code) {
            (Phase::Hiding, _) => {
                let code = self.draft.code()?;
                self.rules.check_code(code)?;
                self.code = Some(code);
                self.advance(Phase::HandOver);
                Ok(Event::Hidden)
            }
            (Phase::HandOver, _) => {
                self.advance(Phase::Guessing);
                Ok(Event::HandedOver)
            }
            (Phase::Guessing, Some(code)) => {
                let guess = self.draft.code()?;
                let clue = Clue { guess, answer: score(code, guess) };
                self.clues.push(clue);
                self.advance(if guess == code {
                    Phase::Won
                } else if self.clues.len() == self.rules.tries() {
                    Phase::OutOfTries
                } else {
                    Phase::Guessing
                });
                Ok(Event::Scored(clue))
            }
            _ => Err(Refusal::NotNow),
        }
    }

    fn advance(&mut self, phase: Phase) {
        self.phase = phase;
        if phase == Phase::Guessing {
            self.draft.keep_only_pins();
        } else {
            self.draft = Draft::empty(self.rules.positions());
        }
    }
}
