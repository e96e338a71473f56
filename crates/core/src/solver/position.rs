use super::{
    Advice, ClueError, Job, Misfit, SolveError, Strategy,
    advice::Adviser,
    board::{Board, guess_count},
    candidates, conflict,
    job::Meter,
    packed::{Packed, PackedClue},
    strategy,
    symmetry::Symmetry,
};
use crate::{Clue, Code, Rules};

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
    pub(super) clues: Vec<PackedClue>,
    pub(super) strict: bool,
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
        Ok(Self { rules, clues: clues.collect::<Result<_, _>>()?, strict: false })
    }

    /// The same position for a guesser who only ever plays a code that is still possible.
    #[must_use]
    pub fn strict(self) -> Self {
        Self { strict: true, ..self }
    }

    /// How many codes fit every clue.
    pub fn count(&self) -> Job<usize> {
        candidates::count(self.rules, self.clues.clone())
    }

    /// A strong next guess. On Easy and Medium it is an optimal one.
    pub fn hint(&self) -> Job<Result<Advice, SolveError>> {
        let position = self.clone();
        Job::reporting(|mut meter| async move {
            let meter = &mut meter;
            Ok(position.survey(false, meter).await?.adviser().hint(meter).await)
        })
    }

    /// What this guess leads to, on the same scale as a [hint](Self::hint).
    pub fn appraise(&self, guess: Code) -> Job<Result<Advice, SolveError>> {
        let position = self.clone();
        Job::reporting(|mut meter| async move {
            position.rules.check_guess(guess).map_err(SolveError::Guess)?;
            let meter = &mut meter;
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

    pub(crate) fn clues(&self) -> Vec<Clue> {
        self.clues.iter().map(|clue| clue.unpack(self.rules.positions())).collect()
    }

    /// Visits the codes that fit, lowest first.
    pub(crate) async fn each_fitting(&self, meter: &mut Meter, mut visit: impl FnMut(Code)) {
        const VISIT_COST: usize = 4;
        let visit = |code: Packed| visit(code.unpack(self.rules.positions()));
        candidates::each_fitting(self.rules, &self.clues, meter, VISIT_COST, visit).await;
    }

    pub(super) async fn survey(
        self,
        for_exact_search: bool,
        meter: &mut Meter,
    ) -> Result<Survey, SolveError> {
        let Self { rules, clues, strict } = self;
        let set = candidates::fitting(rules, &clues, meter).await;
        if set.is_empty() {
            return Err(SolveError::Conflict(conflict::smallest(rules, &clues, meter).await));
        }
        let most = exact_search_limit(rules);
        if for_exact_search && set.len() > most {
            return Err(SolveError::TooLarge { codes: set.len(), most });
        }
        let symmetry = clues.iter().fold(Symmetry::new(rules), |left, clue| left.after(clue.guess));
        Ok(Survey { board: Board::new(rules, strict, meter).await, clues, set, symmetry })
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
