use super::{
    Advice, ClueError, Job, Misfit, SolveError, Strategy,
    advice::Adviser,
    board::{Board, guess_count},
    candidates, conflict,
    job::Meter,
    packed::{Packed, PackedClue},
    strategy,
    symmetry::Symmetry,
    twisted::Sieve,
};
use crate::{Clue, Code, Lies, Rules, ShownClues, Twist};

/// What the guesser knows: the rules and the clues, never the code. Each question is a [`Job`].
///
/// ```
/// use code_breaker_core::{Answer, Clue, Position, Rules};
///
/// let medium = Rules::new(4, 6, true, 10)?;
/// let clue = Clue { guess: "1122".parse()?, answer: Answer { exact: 1, misplaced: 1 } };
/// let position = Position::new(medium, &[clue])?;
/// assert_eq!(position.count().finish(), 208);
///
/// let mut job = position.hint();
/// while job.step().is_none() {
///     // Draw a frame.
/// }
/// let hint = job.finish()?;
/// let wasted = position.appraise(clue.guess).finish()?;
/// assert!(hint.is_exact && hint.expected_tries < wasted.expected_tries);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) rules: Rules,
    /// For a twisted row, its stand-in.
    pub(super) clues: Vec<PackedClue>,
    pub(super) strict: bool,
    pub(crate) is_thorough: bool,
    /// `None` while every clue is plain.
    pub(super) twisted: Option<Box<Sieve>>,
}

impl Position {
    /// Checks each clue against the board. Clues that contradict each other are accepted.
    pub fn new(rules: Rules, clues: &[Clue]) -> Result<Self, ClueError> {
        let positions = rules.positions();
        let pack = |clue: Clue| {
            rules.check_guess(clue.guess)?;
            PackedClue::new(clue, positions)
                .ok_or(Misfit::Answer { answer: clue.answer, positions })
        };
        let clues = clues.iter().enumerate();
        let clues =
            clues.map(|(index, &clue)| pack(clue).map_err(|cause| ClueError { index, cause }));
        let clues = clues.collect::<Result<_, _>>()?;
        Ok(Self { rules, clues, strict: false, is_thorough: false, twisted: None })
    }

    /// The same for clues that may be twisted. Later answers are taken to be plain, unless the lie
    /// of a match is still to come.
    ///
    /// ```
    /// use code_breaker_core::{Level, Lies, Position, ShownClues};
    ///
    /// let rusted = ShownClues { rows: vec!["1122=1,?".parse()?], lies: Lies::None };
    /// assert_eq!(Position::of_shown(Level::Medium.rules(), &rusted)?.count().finish(), 500);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of_shown(rules: Rules, shown: &ShownClues) -> Result<Self, ClueError> {
        let coming = (shown.lies == Lies::OneOfFirstThree).then_some(Twist::Liar);
        Self::expecting(rules, shown, coming.filter(|it| it.suits_a_match(rules)))
    }

    /// `coming` is the twist of the answers to come.
    pub(crate) fn expecting(
        rules: Rules,
        shown: &ShownClues,
        coming: Option<Twist>,
    ) -> Result<Self, ClueError> {
        let plain = Self::new(rules, &Vec::from_iter(shown.rows.iter().map(|it| it.stand_in())))?;
        let is_twisted = !shown.is_plain() || coming.is_some();
        let twisted = is_twisted.then(|| Box::new(Sieve::new(rules, shown.clone(), coming)));
        Ok(Self { twisted, ..plain })
    }

    /// The same position for a guesser who only ever plays a code that is still possible.
    #[must_use]
    pub fn strict(self) -> Self {
        Self { strict: true, ..self }
    }

    /// The same position for a player who has been shown that these rows are no lie: the
    /// [`trusted`](crate::Step::trusted) rows of earlier steps. Only the coach heeds it.
    #[must_use]
    pub fn trusting(mut self, rows: &[usize]) -> Self {
        self.twisted.iter_mut().for_each(|sieve| sieve.trusted = rows.to_vec());
        self
    }

    /// The same position for a player who takes a longer proof over a step that
    /// [asks for trust](crate::Step::asks_for_trust). Only the coach heeds it.
    #[must_use]
    pub fn thorough(self) -> Self {
        Self { is_thorough: true, ..self }
    }

    pub(crate) fn trusted(&self) -> &[usize] {
        self.twisted.as_ref().map_or(&[], |sieve| &sieve.trusted)
    }

    /// How many codes fit every clue.
    pub fn count(&self) -> Job<usize> {
        let position = self.clone();
        Job::new(async move {
            let mut count = 0;
            position.each_packed(&mut Meter::default(), 0, |_| count += 1).await;
            count
        })
    }

    /// A strong next guess. On Easy and Medium it is an optimal one.
    pub fn hint(&self) -> Job<Result<Advice, SolveError>> {
        let position = self.clone();
        Job::reporting(|mut meter| async move {
            let meter = &mut meter;
            if let Some(advice) = position.twisted_advice(None, meter).await {
                return Ok(advice);
            }
            Ok(position.survey(false, meter).await?.adviser().hint(meter).await)
        })
    }

    /// What this guess leads to, on the same scale as a [hint](Self::hint).
    pub fn appraise(&self, guess: Code) -> Job<Result<Advice, SolveError>> {
        let position = self.clone();
        Job::reporting(|mut meter| async move {
            position.rules.check_guess(guess).map_err(SolveError::Guess)?;
            let meter = &mut meter;
            if let Some(advice) = position.twisted_advice(Some(guess), meter).await {
                return Ok(advice);
            }
            let survey = position.survey(false, meter).await?;
            Ok(survey.adviser().appraise(Packed::new(guess), meter).await)
        })
    }

    /// A guess that is proven to need the fewest tries on average. This can take far longer than a
    /// hint, and is refused at once if too many codes are left.
    pub fn optimal(&self) -> Job<Result<Advice, SolveError>> {
        let position = self.clone();
        Job::reporting(|mut meter| async move {
            let meter = &mut meter;
            Ok(position.survey(true, meter).await?.adviser().optimal(meter).await)
        })
    }

    /// For each code that fits, lowest first, the guesses that the strategy plays from here.
    /// The last of each game is its code.
    pub fn games(&self, strategy: Strategy) -> Job<Result<Vec<Vec<Code>>, SolveError>> {
        let position = self.clone();
        Job::reporting(|mut meter| async move {
            let meter = &mut meter;
            let survey = position.survey(strategy == Strategy::Optimal, meter).await?;
            Ok(strategy::games(survey.adviser(), strategy, meter).await)
        })
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    /// The clues that it was made of.
    pub fn shown(&self) -> ShownClues {
        let unpack = |clue: &PackedClue| clue.unpack(self.rules.positions()).into();
        let plain =
            || ShownClues { rows: self.clues.iter().map(unpack).collect(), lies: Lies::None };
        self.twisted.as_ref().map_or_else(plain, |it| it.shown.clone())
    }

    /// Only for a position whose clues are plain.
    pub(crate) fn clues(&self) -> Vec<Clue> {
        self.clues.iter().map(|clue| clue.unpack(self.rules.positions())).collect()
    }

    /// The best guess, or what this one leads to, if the next answer may be twisted.
    pub(super) async fn twisted_advice(
        &self,
        guess: Option<Code>,
        meter: &mut Meter,
    ) -> Option<Advice> {
        let sieve = self.twisted.as_ref().filter(|it| it.twists_the_next())?;
        let mut guesses = Vec::from_iter(guess.map(Packed::new));
        // On the last try, only a code that is possible can win.
        if guess.is_none() && (self.strict || self.tries_left() == Some(1)) {
            self.each_packed(meter, 1, |code| guesses.push(code)).await;
        } else if guess.is_none() {
            let any = Rules::new(self.rules.positions(), self.rules.piece_count(), true, 1).ok()?;
            guesses = candidates::fitting(any, &[], meter).await;
        }
        sieve.advise(self.rules, guesses.into_iter(), meter).await
    }

    /// Visits the codes that fit, lowest first. `visit_cost` is in [`Meter`] units.
    pub(super) async fn each_packed(
        &self,
        meter: &mut Meter,
        visit_cost: usize,
        visit: impl FnMut(Packed),
    ) {
        match &self.twisted {
            Some(sieve) => sieve.each_fitting(self.rules, meter, visit_cost, visit).await,
            None => {
                candidates::each_fitting(self.rules, &self.clues, meter, visit_cost, visit).await
            }
        }
    }

    /// Visits the codes that fit, lowest first.
    pub(crate) async fn each_fitting(&self, meter: &mut Meter, mut visit: impl FnMut(Code)) {
        const VISIT_COST: usize = 4;
        let visit = |code: Packed| visit(code.unpack(self.rules.positions()));
        self.each_packed(meter, VISIT_COST, visit).await;
    }

    pub(super) async fn survey(
        self,
        for_exact_search: bool,
        meter: &mut Meter,
    ) -> Result<Survey, SolveError> {
        // Reserved at once, since growing would copy megabytes within one slice.
        let mut set = Vec::with_capacity(self.rules.code_count());
        self.each_packed(meter, 1, |code| set.push(code)).await;
        set.shrink_to_fit();
        let shown = self.shown();
        let Self { rules, clues, strict, twisted, .. } = self;
        if set.is_empty() {
            return Err(SolveError::Conflict(match twisted {
                Some(sieve) if shown.lies != Lies::None => sieve.conflict(rules, meter).await,
                _ => conflict::smallest(rules, &shown.rows, meter).await,
            }));
        }
        let most = exact_search_limit(rules);
        if for_exact_search && set.len() > most {
            return Err(SolveError::TooLarge { codes: set.len(), most });
        }
        let mut symmetry =
            clues.iter().fold(Symmetry::new(rules), |left, clue| left.after(clue.guess));
        if shown.rows.iter().any(|row| row.covered().is_some()) {
            symmetry = symmetry.without_shuffles();
        }
        let mut board = Board::new(rules, strict, meter).await;
        board.has_book = twisted.is_none();
        Ok(Survey { board, clues, set, symmetry })
    }
}

/// A position worked out as far as every search needs it.
pub(super) struct Survey {
    board: Board,
    clues: Vec<PackedClue>,
    set: Vec<Packed>,
    symmetry: Symmetry,
}

impl Survey {
    pub fn adviser(&self) -> Adviser<'_> {
        Adviser { board: &self.board, clues: &self.clues, set: &self.set, symmetry: &self.symmetry }
    }
}

/// The most codes that an exact search takes on: all of a board up to 4 positions and 7 pieces.
fn exact_search_limit(rules: Rules) -> usize {
    (2401 * 2401 / guess_count(rules)).max(32)
}
