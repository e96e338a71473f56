//! Puzzles whose rows may be twisted.

use super::{
    Puzzle, PuzzleError,
    code_sets::{Catalogue, CodeSet},
    dice::Dice,
};
use crate::{
    Clue, Code, Job, Lies, Position, Rules, Shape, ShownAnswer, ShownClue, ShownClues, Step, Twist,
    score, solver::Meter,
};

/// How many rows are drawn for one code before it is given up.
const ROWS_PER_CODE: usize = 12;
/// The most hints that one takes.
const MOST_STEPS: usize = 16;
/// How many codes are tried.
const CODES: usize = 4000;

/// Given rows, as they are shown and as they really were.
#[derive(Clone, Debug, PartialEq)]
pub struct TwistedPuzzle {
    rules: Rules,
    solution: Code,
    guesses: Vec<Code>,
    shown: ShownClues,
}

struct Drawn {
    guess: Code,
    clue: ShownClue,
    allows: CodeSet,
}

impl TwistedPuzzle {
    /// `None` unless the rows are what these guesses can show against this code. It does not ask
    /// whether another code fits them.
    pub fn new(
        shape: Shape,
        solution: Code,
        guesses: Vec<Code>,
        shown: ShownClues,
    ) -> Option<Self> {
        let rules = shape.rules(guesses.len() + 1).ok()?;
        rules.check_code(solution).ok()?;
        Position::of_shown(rules, &shown).ok()?;
        let lie = shown.lie(solution, rules);
        let is_shown = |(index, (&guess, row)): (usize, (&Code, &ShownClue))| {
            row.guesses(rules).any(|it| it == guess)
                && (lie == Some(index) || row.answer().allows(score(solution, guess)))
                && !row.is_win()
        };
        let is_true = guesses.len() == shown.rows.len()
            && shown.lies != Lies::OneOfFirstThree
            && shown.allows(solution, rules)
            && guesses.iter().zip(&shown.rows).enumerate().all(is_shown);
        is_true.then_some(Self { rules, solution, guesses, shown })
    }

    /// With no twist.
    pub fn plain(shape: Shape, solution: Code, guesses: Vec<Code>) -> Option<Self> {
        let clue = |&guess: &Code| Clue::of(solution, guess).into();
        let shown = ShownClues { rows: guesses.iter().map(clue).collect(), lies: Lies::None };
        Self::new(shape, solution, guesses, shown)
    }

    /// A puzzle with each of these twists, for a board of three to five slots and three to eight
    /// pieces. It has one solution, at most seven rows and none that is spare, and the coach
    /// explains it to the end. What a seed means may change between releases.
    pub fn generate(
        shape: Shape,
        twists: &[Twist],
        seed: u64,
    ) -> Result<Job<Result<Self, PuzzleError>>, PuzzleError> {
        let is_fit = shape.positions <= 5 && (3..=8).contains(&shape.pieces) && !twists.is_empty();
        let rules = shape.rules(1).ok().filter(|_| is_fit).ok_or(PuzzleError::Twists)?;
        let twists = Vec::from_iter(Twist::ALL.into_iter().filter(|it| twists.contains(it)));
        Ok(Job::new(async move {
            let meter = &mut Meter::default();
            let catalogue = Catalogue::new(rules, meter).await;
            let bits = twists.iter().fold(0, |bits, &it| bits | 1 << it as u8);
            let dice = &mut Dice::for_twists(rules, bits, seed);
            for _ in 0..CODES {
                if let Some(puzzle) = Self::draw(rules, &twists, &catalogue, dice, meter).await
                    && puzzle.hints(meter).await.is_some()
                    && puzzle.position().is_well_taught(meter).await
                {
                    return Ok(puzzle);
                }
            }
            Err(PuzzleError::Twists)
        }))
    }

    /// Random rows until one code is left, less the spare ones. `None` if they lack a twist, or are
    /// too many. A day's heist is drawn by it, so it never changes.
    pub(crate) async fn draw(
        rules: Rules,
        twists: &[Twist],
        catalogue: &Catalogue,
        dice: &mut Dice,
        meter: &mut Meter,
    ) -> Option<Self> {
        let (solution, has_lie) = (dice.code(rules), twists.contains(&Twist::Liar));
        let mut rows = Vec::new();
        while rows.len() < 2 + usize::from(has_lie) || count(&rows, has_lie) > 1 {
            let is_lie = has_lie && rows.is_empty();
            let (guess, clue) = draw_row(rules, solution, twists, is_lie, dice)?;
            rows.push(Drawn { guess, clue, allows: catalogue.allowed_by(clue) });
            meter.spend(rows.len() * catalogue.set_cost()).await;
            (rows.len() <= ROWS_PER_CODE).then_some(())?;
        }
        // With a lie, dropping one row can make another spare.
        while let Some(spare) = (usize::from(has_lie)..rows.len()).rev().find(|&index| {
            rows.len() > 2 && count(rows[..index].iter().chain(&rows[index + 1..]), has_lie) == 1
        }) {
            rows.remove(spare);
            meter.spend(rows.len() * rows.len() * catalogue.set_cost() / 4).await;
        }
        // The lie is to be found by what it breaks, and never by there having to be one.
        let is_fair = !has_lie || rows.len() > 2 && count(&rows, false) == 0;
        let is_spare = |index: usize| count([&rows[1 - index]], has_lie) == 1;
        let has_spare = rows.len() == 2 && (0..2).any(is_spare);
        (is_fair && !has_spare && rows.len() <= Puzzle::MAX_ROWS).then_some(())?;
        let first = dice.below(rows.len());
        rows.rotate_right(first);
        let lies = if has_lie { Lies::OneOfAll } else { Lies::None };
        let shown = ShownClues { rows: rows.iter().map(|it| it.clue).collect(), lies };
        (shown.twists() == twists).then_some(())?;
        Self::new(Shape::of(rules), solution, rows.iter().map(|it| it.guess).collect(), shown)
    }

    /// The fewest hints that solve it, if a reader can check each one and they are not too many.
    pub(crate) async fn hints(&self, meter: &mut Meter) -> Option<Vec<Step>> {
        let mut count = 0;
        let suits = |step: &Step| {
            count += 1;
            count <= MOST_STEPS && !step.is_a_chore(&self.shown.rows)
        };
        self.position().hints_to_code(suits, meter).await
    }

    /// Its board, with one try more than it has rows.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The rows as the player sees them.
    pub fn shown(&self) -> &ShownClues {
        &self.shown
    }

    /// What was really played, covered pieces included.
    pub fn guesses(&self) -> &[Code] {
        &self.guesses
    }

    /// The code.
    pub fn solution(&self) -> Code {
        self.solution
    }

    /// What the player knows.
    pub fn position(&self) -> Position {
        Position::of_shown(self.rules, &self.shown).expect("a puzzle's rows are of its board")
    }
}

fn count<'a>(rows: impl IntoIterator<Item = &'a Drawn, IntoIter: Clone>, has_lie: bool) -> u32 {
    let sets = rows.into_iter().map(|row| &row.allows);
    match has_lie {
        true => CodeSet::count_with_a_lie(sets),
        false => CodeSet::count_shared(sets).unwrap_or(u32::MAX),
    }
}

/// About one row in three is plain. A lie is the answer of another code.
fn draw_row(
    rules: Rules,
    solution: Code,
    twists: &[Twist],
    is_lie: bool,
    dice: &mut Dice,
) -> Option<(Code, ShownClue)> {
    let slots = rules.positions();
    let guess = (0..4).map(|_| dice.code(rules)).find(|&it| it != solution)?;
    let answer = score(if is_lie { dice.code(rules) } else { solution }, guess);
    let (plain, total) = (ShownClue::from(Clue { guess, answer }), answer.exact + answer.misplaced);
    let twist = twists[dice.below(twists.len())];
    let clue = match twist {
        _ if dice.below(3) == 0 => plain,
        // With all but one in place, or nothing scored, the twist would hide nothing.
        Twist::Rusted if usize::from(answer.exact) + 1 < slots => {
            plain.answered(ShownAnswer::Rusted(answer.exact))
        }
        Twist::Total if total > 0 => plain.answered(ShownAnswer::Total(total)),
        Twist::Covered if total > 0 => plain.covering(dice.below(slots)),
        _ => plain,
    };
    (clue.allows(solution, rules) != is_lie && !clue.is_win()).then_some((guess, clue))
}
