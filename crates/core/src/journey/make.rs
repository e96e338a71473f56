//! Makes the locks. A stored riddle stays for as long as it suits. Otherwise, of the riddles that
//! suit the lock and differ from the one before, it takes the one whose effort is nearest to an even
//! rise.

use std::iter::repeat_with;

use super::{
    Condition, Contents, Lock, Topic, Vault, file, plan,
    sameness::{Trick, kind_of_answer},
};
use crate::{
    Clue, Code, Job, Position, Quarrel, Reason, Rules, Shape, ShownClue, Step, Strength, Technique,
    Twist, TwistedPuzzle,
    coach::{self, Table},
    puzzle::{Catalogue, Dice, first_rows},
    score,
    solver::Meter,
};

/// How many riddles that suit are compared, unless one has just the effort that is wanted.
const CANDIDATES: usize = 60;
const MOST_DRAWS: usize = 400_000;
/// From this place in a vault on, a riddle also uses an earlier technique, or in the first vault
/// plain elimination twice.
const FIRST_MIXED: usize = 4;

/// A riddle, with the fewest hints that solve it.
pub(super) struct Solved {
    pub puzzle: TwistedPuzzle,
    pub steps: Vec<Step>,
}

/// The text of `data/journey.txt`, with a new riddle for each lock whose own no longer suits it.
pub fn stored_text() -> Job<String> {
    Job::new(async {
        let (mut text, mut made, meter) = (String::new(), Vec::new(), &mut Meter::default());
        for lock in Lock::all() {
            let contents = match plan::riddle(lock) {
                Some((shape, twists)) => {
                    made.push(riddle(lock, shape, &twists, &made, meter).await);
                    Contents::Riddle(made[made.len() - 1].puzzle.clone())
                }
                None => finale(lock),
            };
            text += &file::write(&contents);
        }
        text
    })
}

fn stored(lock: Lock, shape: Shape, twists: &[Twist]) -> Option<TwistedPuzzle> {
    let line = file::STORED.lines().nth(lock.number() - 1)?;
    let Contents::Riddle(puzzle) = file::read(line)? else { return None };
    (Shape::of(puzzle.rules()) == shape && puzzle.shown().twists() == twists).then_some(puzzle)
}

async fn riddle(
    lock: Lock,
    shape: Shape,
    twists: &[Twist],
    earlier: &[Solved],
    meter: &mut Meter,
) -> Solved {
    let rules = shape.rules(1).expect("the plan's boards are valid");
    let catalogue = Catalogue::new(rules, meter).await;
    let next =
        lock.next().and_then(|next| plan::riddle(next).filter(|_| next.vault() == lock.vault()));
    let is_fresh = |code: Code| {
        let kind = kind_of_answer(code);
        let recent = &earlier[earlier.len().saturating_sub(10)..];
        // On the next board there may be only that kind.
        let is_taken = kind[0] == 1 && next.as_ref().is_some_and(|(it, _)| !it.repeats);
        kind[0] < shape.positions.min(4)
            && !is_taken
            && !plan::is_passed_over(lock, code)
            && earlier.last().is_none_or(|it| kind_of_answer(it.puzzle.solution()) != kind)
            && recent.iter().all(|it| it.puzzle.solution() != code)
    };
    // A new riddle must not push out the stored one after it, or be over at a glance.
    let after = lock.next().and_then(|next| {
        let (shape, twists) = plan::riddle(next)?;
        stored(next, shape, &twists).filter(|it| !plan::is_passed_over(next, it.solution()))
    });
    let is_varied = |puzzle: &TwistedPuzzle| {
        let kind = kind_of_answer(puzzle.solution());
        after.as_ref().is_none_or(|it| kind_of_answer(it.solution()) != kind)
            && (lock.place() == 1 || !has_a_giveaway(puzzle))
            // There, two pieces left would force every slot in the same way each time.
            && (lock.vault().number() > 1 || lock.place() < FIRST_MIXED || kind[2] > 0)
    };
    let (dice, mut found) = (&mut Dice::for_lock(lock.number()), Vec::new());
    for turn in 0..MOST_DRAWS {
        let is_stored = turn == 0;
        let puzzle = match twists {
            _ if is_stored => stored(lock, shape, twists),
            [] => draw(lock, rules, &catalogue, dice, meter).await,
            _ => TwistedPuzzle::draw(rules, twists, &catalogue, dice, meter).await,
        };
        let Some(puzzle) =
            puzzle.filter(|it| is_fresh(it.solution()) && (is_stored || is_varied(it)))
        else {
            continue;
        };
        let steps = match twists {
            [] => plain_steps(lock, &puzzle, meter).await,
            _ => twisted_steps(lock, &puzzle, meter).await,
        };
        let Some(solved) = steps.map(|steps| Solved { puzzle, steps }) else { continue };
        let may_follow = |before: &Solved| {
            Trick::of(before) != Trick::of(&solved)
                && (lock.place() <= 2 || is_even(before.effort(), solved.effort()))
        };
        if earlier.last().is_none_or(may_follow) {
            found.push((distance(lock, &solved), solved));
        }
        let is_near = |(distance, solved): &([usize; 2], Solved)| match turn {
            0 if lock.place() == 1 => distance[0] == 0,
            0 => solved.miss(lock) <= plan::effort(lock) / 4,
            _ => *distance == [0, 0],
        };
        if found.len() == CANDIDATES || found.last().is_some_and(is_near) {
            break;
        }
    }
    let best = found.into_iter().min_by_key(|&(distance, _)| distance);
    best.unwrap_or_else(|| panic!("no riddle suits {lock:?}")).1
}

/// Whether the effort neither jumps nor falls back from one lock to the next.
fn is_even(before: usize, after: usize) -> bool {
    after <= before + 4.max(before / 4) && before <= after + 3
}

/// A row that hands over the pieces or nearly the code, or that has one piece throughout.
fn has_a_giveaway(puzzle: &TwistedPuzzle) -> bool {
    let slots = puzzle.rules().positions() as u8;
    puzzle.guesses().iter().zip(&puzzle.shown().rows).any(|(&guess, row)| {
        kind_of_answer(guess)[1] == 0
            || row.answer().total() == Some(slots)
            || row.answer().exact() == Some(slots - 1)
    })
}

async fn draw(
    lock: Lock,
    rules: Rules,
    catalogue: &Catalogue,
    dice: &mut Dice,
    meter: &mut Meter,
) -> Option<TwistedPuzzle> {
    let solution = dice.code(rules);
    // The first vault can make nothing of a piece in its place.
    let is_usable = |&guess: &Code| lock.vault().number() > 1 || score(solution, guess).exact == 0;
    let guesses = repeat_with(|| dice.code(rules)).filter(is_usable).take(rules.positions() + 2);
    let clues = first_rows(guesses, catalogue, solution, meter).await?;
    TwistedPuzzle::plain(Shape::of(rules), solution, clues.iter().map(|it| it.guess).collect())
}

pub(super) fn table(puzzle: &TwistedPuzzle) -> Table {
    Table::of_shown(puzzle.rules(), &puzzle.shown().rows, |_| true)
}

/// Whether counts of the earlier vaults leave it unsolved.
pub(super) async fn stalls_without(vault: Vault, table: &Table, meter: &mut Meter) -> bool {
    !coach::counts_solve(table, |it| vault.allows(it) && !vault.teaches(it), meter).await
}

/// The hints' way through it, if it needs this vault's technique and they use nothing later.
async fn plain_steps(lock: Lock, puzzle: &TwistedPuzzle, meter: &mut Meter) -> Option<Vec<Step>> {
    let (vault, table) = (lock.vault(), &table(puzzle));
    // The counts are far quicker to try than the coach.
    let may_be_solved = vault.topic() == Topic::Technique(Technique::Suppose)
        || coach::counts_solve(table, |it| vault.allows(it), meter).await;
    if !may_be_solved || !stalls_without(vault, table, meter).await {
        return None;
    }
    let is_short = |it: &Reason| !matches!(it, Reason::Suppose { then, .. } if then.len() > 1);
    let suits = |reason: &Reason| vault.allows(reason) && is_short(reason);
    let steps = coach::steps_to_code(table, puzzle.solution(), suits, meter).await?;
    let is_earlier = |it: &Step| !it.reason.is_elimination() && !vault.teaches(&it.reason);
    let is_mixed = match vault.number() {
        1 => steps.iter().filter(|it| it.reason == Reason::NoGreen).count() > 1,
        _ => steps.iter().any(is_earlier),
    };
    // The tip over a vault's second lock speaks of rows that share no piece.
    let belies_the_tip = |it: &Step| {
        let pieces = |index: usize| puzzle.guesses()[it.rows[index]].pieces();
        it.reason.technique() == Technique::AddThemUp
            && pieces(0).iter().any(|it| pieces(1).contains(it))
    };
    (lock.place() != 2 || !steps.iter().any(belies_the_tip)).then_some(())?;
    (lock.place() < FIRST_MIXED || is_mixed).then_some(steps)
}

/// The same, if its twists are at the heart of it, and it takes insight more than patience.
async fn twisted_steps(lock: Lock, puzzle: &TwistedPuzzle, meter: &mut Meter) -> Option<Vec<Step>> {
    let (shown, is_mixture) = (puzzle.shown(), lock.vault().topic() == Topic::Mixture);
    let twisted = shown.rows.iter().filter(|row| row.plain().is_none()).count();
    let has_lie = shown.twists().contains(&Twist::Liar);
    (has_lie || 2 * twisted >= shown.rows.len()).then_some(())?;
    // A row that comes twice shows what a lie is. After that it is too easy, or only confuses.
    let is_again = |(row, clue): (usize, &ShownClue)| {
        shown.rows[..row].iter().any(|it| it.pieces().eq(clue.pieces()))
    };
    (lock.place() == 1 && has_lie || !shown.rows.iter().enumerate().any(is_again)).then_some(())?;
    // A row that scored nothing or nearly all would undo a mixture at a stroke.
    let is_late = lock.place() + 2 > lock.vault().lock_count();
    let is_strong = |row: &ShownClue| {
        let (exact, total) = (row.answer().exact(), row.answer().total());
        total == Some(0) || is_late && (exact > Some(2) || total > Some(3))
    };
    (!is_mixture || !shown.rows.iter().any(is_strong)).then_some(())?;
    let steps = puzzle.hints(meter).await?;
    let is_trial = |step: &&Step| match &step.reason {
        Reason::Lie { why, .. } => matches!(why, Quarrel::Chain { then, .. } if then.len() > 1),
        reason => reason.technique() >= Technique::Suppose,
    };
    let most_trials = (lock.place() + 1) / 3 + usize::from(is_mixture);
    // Without a pair of rows that plainly quarrel, there is no way in but to try each as the lie.
    let has_a_way_in = !has_lie || steps[0].rows.len() == 2 && !is_trial(&&steps[0]);
    (has_a_way_in && steps.iter().filter(is_trial).count() <= most_trials).then_some(())?;
    puzzle.position().is_well_taught(meter).await.then_some(steps)
}

/// Whether the step shows what its vault is about.
pub(super) fn shows_the_topic(vault: Vault, puzzle: &TwistedPuzzle, step: &Step) -> bool {
    let cites = |twist| {
        step.rows.iter().any(|&row| puzzle.shown().rows[row].twists().any(|it| it == twist))
    };
    match (vault.topic(), &step.reason) {
        (Topic::Technique(_), reason) => vault.teaches(reason),
        (Topic::Twist(Twist::Liar), reason) => {
            matches!(reason, Reason::Lie { why: Quarrel::Greens, .. })
        }
        (Topic::Twist(Twist::Covered), reason) => {
            cites(Twist::Covered)
                && matches!(reason, Reason::GreensNeed { .. } | Reason::ScoreNeeds)
        }
        (Topic::Twist(twist), reason) => cites(twist) && !reason.is_elimination(),
        (Topic::Mixture, _) => true,
    }
}

/// The least is the best. The first riddle shows the topic, so it gets to it within three hints.
fn distance(lock: Lock, solved: &Solved) -> [usize; 2] {
    let shows = |step| shows_the_topic(lock.vault(), &solved.puzzle, step);
    let wait = solved.steps.iter().position(shows).unwrap_or(solved.steps.len() + 2);
    let miss = solved.miss(lock);
    if lock.place() == 1 {
        [wait / 3, 2 * wait + miss]
    } else {
        [miss, usize::from(wait > solved.steps.len())]
    }
}

impl Solved {
    fn miss(&self, lock: Lock) -> usize {
        self.effort().abs_diff(plan::effort(lock))
    }

    pub fn effort(&self) -> usize {
        self.puzzle.proof_size(&self.steps)
    }
}

/// A race gets the first seed on which the computer needs all of the board's tries.
fn finale(lock: Lock) -> Contents {
    let (rules, strength) = match plan::finale(lock).expect("a lock without a riddle has a match") {
        (rules, Condition::Race { strength, .. }) => (rules, strength),
        (rules, condition) => return Contents::Finale(rules, condition),
    };
    let race = |seed| {
        let clues = computers_game(rules, strength, seed);
        (clues.len() == rules.tries()).then_some(Condition::Race { strength, seed, clues })
    };
    Contents::Finale(rules, (0..).find_map(race).expect("the seeds do not run out"))
}

pub(super) fn computers_game(rules: Rules, strength: Strength, seed: u64) -> Vec<Clue> {
    let unhurried = Shape::of(rules).rules(Rules::MAX_TRIES).expect("only the tries differ");
    let (code, mut clues) = (rules.code_for_seed(seed), Vec::<Clue>::new());
    while clues.last().is_none_or(|clue| clue.guess != code) {
        let position = Position::new(unhurried, &clues).expect("the clues are of this board");
        let guess = position.guess(strength, seed).finish().expect("the code fits the clues");
        clues.push(Clue::of(code, guess));
    }
    clues
}
