//! Makes the locks: for each, the riddle whose effort is nearest to an even rise.

use std::iter::repeat_with;

use super::{Contents, Lock, Riddle, Twist, Vault, file, is_plain};
use crate::{
    Clue, Code, Job, Level, Position, Puzzle, Reason, Rules, Shape, Step, Strength, Technique,
    coach::{self, Table},
    puzzle::{Catalogue, Dice, first_rows},
    score,
    solver::Meter,
};

struct Plan {
    /// One for each riddle.
    boards: &'static str,
    /// Of the second riddle and of the last.
    efforts: [usize; 2],
    finale: &'static str,
}

const fn plan(boards: &'static str, efforts: [usize; 2], finale: &'static str) -> Plan {
    Plan { boards, efforts, finale }
}

/// A board that ends in `d` repeats no piece.
const PLANS: [Plan; Vault::COUNT] = [
    plan("3x4 3x4 3x3 3x4 3x5 3x5 4x4 4x5 4x6", [6, 11], "strict 3x4 7"),
    plan("3x3 3x3 3x4 3x4 3x5 3x5 3x6 4x5 4x6", [7, 14], "race 3x5 7 Forgetful"),
    plan("3x3 3x4d 3x4d 3x4 3x5 3x5 4x5 4x6d 4x6", [8, 16], "few-tries 3x6 6"),
    plan("3x4 3x4 3x5d 3x5d 3x5 4x5d 4x6d 4x6 4x6", [9, 18], "shifty 4x4 6"),
    plan("3x4 3x4 3x5d 3x5 3x6 4x5 4x6d 4x6 4x6", [11, 21], "race 4x6-distinct 6 Careful"),
    plan("3x5d 3x5d 3x5d 3x6d 4x5d 4x6d 4x6d 4x6d 4x6", [12, 23], "strict 4x6 6"),
    plan("3x6d 3x6 3x6d 3x6 3x6 4x6d 4x6 4x6 4x6", [13, 26], "shifty 4x6 6"),
    plan("3x3 3x4d 3x4 3x5 4x5 4x6d 4x6d 4x6 4x6", [15, 30], "race 4x6 5 Best"),
];
const CANDIDATES: usize = 120;
const MOST_DRAWS: usize = 400_000;
/// From this place in a vault on, a riddle also uses an earlier technique.
const FIRST_MIXED: usize = 4;
/// How much further from the even rise a puzzle of the path may be.
const PATH_BONUS: usize = 2;

/// The text of `data/journey.txt`, made afresh.
pub fn stored_text() -> Job<String> {
    Job::new(async {
        let (mut made, meter) = (Vec::new(), &mut Meter::default());
        for lock in Lock::all() {
            let plan = &PLANS[lock.vault().number() - 1];
            made.push(match plan.boards.split(' ').nth(lock.place() - 1) {
                Some(board) => Contents::Riddle(riddle(lock, board, plan, &made, meter).await),
                None => finale(plan.finale),
            });
        }
        made.iter().map(file::write).collect()
    })
}

async fn riddle(
    lock: Lock,
    board: &str,
    plan: &Plan,
    earlier: &[Contents],
    meter: &mut Meter,
) -> Riddle {
    let shape: Shape =
        board.replace('d', "-distinct").parse().expect("the plan's boards are valid");
    let rules = shape.rules(Level::TRIES).expect("the plan's boards are valid");
    let (vault, catalogue) = (lock.vault(), Catalogue::new(rules, meter).await);
    let is_fresh = |riddle: &Riddle| {
        let repeats =
            |it: &Contents| matches!(it, Contents::Riddle(it) if it.solution == riddle.solution);
        !earlier[vault.first().number() - 1..].iter().any(repeats)
            && !earlier.contains(&Contents::Riddle(riddle.clone()))
    };
    let mut on_path = (1..=Puzzle::PATH_LENGTH).filter_map(file::on_path);
    let (dice, mut found) = (&mut Dice::for_lock(lock.number()), Vec::new());
    for _ in 0..MOST_DRAWS {
        let riddle = match on_path.find(|it| it.rules == rules) {
            None => draw(lock, rules, &catalogue, dice, meter).await,
            known => known,
        };
        if let Some(riddle) = riddle.filter(is_fresh)
            && let Some(steps) = steps_if_suited(lock, &riddle, meter).await
        {
            found.push((distance(lock, plan, &riddle, &steps), riddle));
        }
        if found.len() == CANDIDATES {
            break;
        }
    }
    let best = found.into_iter().min_by_key(|&(distance, _)| distance);
    best.unwrap_or_else(|| panic!("no riddle suits {lock:?}")).1
}

async fn draw(
    lock: Lock,
    rules: Rules,
    catalogue: &Catalogue,
    dice: &mut Dice,
    meter: &mut Meter,
) -> Option<Riddle> {
    let solution = dice.code(rules);
    // The first vault can make nothing of a piece in its place.
    let is_usable = |&guess: &Code| lock.vault().number() > 1 || score(solution, guess).exact == 0;
    let guesses = repeat_with(|| dice.code(rules)).filter(is_usable).take(rules.positions() + 1);
    let clues = first_rows(guesses, catalogue, solution, meter).await?;
    Some(Riddle { rules, clues, solution, on_path: None })
}

/// Whether counts of the earlier vaults leave it unsolved.
pub(super) async fn stalls_without(vault: Vault, table: &Table, meter: &mut Meter) -> bool {
    !coach::counts_solve(table, |it| vault.allows(it) && !vault.teaches(it), meter).await
}

/// The hints' way through it, if it needs this vault's technique and they use nothing later.
async fn steps_if_suited(lock: Lock, riddle: &Riddle, meter: &mut Meter) -> Option<Vec<Step>> {
    let (vault, table) = (lock.vault(), &Table::new(riddle.rules, &riddle.clues));
    // The counts are far quicker to try than the coach.
    let may_be_solved = vault.technique() == Technique::Suppose
        || coach::counts_solve(table, |it| vault.allows(it), meter).await;
    if !may_be_solved || !stalls_without(vault, table, meter).await {
        return None;
    }
    let is_short = |it: &Reason| !matches!(it, Reason::Suppose { then, .. } if then.len() > 1);
    let suits = |reason: &Reason| vault.allows(reason) && is_short(reason);
    let steps = coach::steps_to_code(table, riddle.solution, suits, meter).await?;
    let is_earlier = |it: &Step| !is_plain(&it.reason) && !vault.teaches(&it.reason);
    let must_mix = lock.place() >= FIRST_MIXED && vault.number() > 1;
    (!must_mix || steps.iter().any(is_earlier)).then_some(steps)
}

/// The least is the best. The first riddle shows the technique, so it gets to it soonest.
fn distance(lock: Lock, plan: &Plan, riddle: &Riddle, steps: &[Step]) -> [usize; 3] {
    let effort = effort(riddle, steps);
    let wait = steps.iter().position(|it| lock.vault().teaches(&it.reason)).unwrap_or(steps.len());
    let Some(step) = lock.place().checked_sub(2) else { return [wait, effort, 0] };
    let ([from, to], last) = (plan.efforts, Vault::LOCKS - 3);
    let miss = effort.abs_diff(from + ((to - from) * step + last / 2) / last);
    let mut kinds = riddle.solution.pieces().to_vec();
    kinds.sort_unstable();
    kinds.dedup();
    let repeats = riddle.rules.positions() - kinds.len();
    match riddle.on_path {
        Some(_) => [miss.saturating_sub(PATH_BONUS), 0, miss],
        None => [miss, 1 + repeats, riddle.clues.len()],
    }
}

/// One for each row to read, and more for each step the deeper it goes.
pub(super) fn effort(riddle: &Riddle, steps: &[Step]) -> usize {
    let of_step = |step: &Step| match &step.reason {
        Reason::OnlyPieceLeft { .. } | Reason::NoGreen | Reason::NothingScored => 1,
        Reason::Suppose { then, .. } => 4 + 2 * then.len(),
        reason if reason.technique() >= Technique::OneChange => 3,
        _ => 2,
    };
    riddle.clues.len() + steps.iter().map(of_step).sum::<usize>()
}

/// A race gets the first seed on which the computer needs all of the board's tries.
fn finale(line: &str) -> Contents {
    let (rules, strength) = match file::read(line).or_else(|| file::read(&format!("{line} 0"))) {
        Some(Contents::Finale(rules, Twist::Race { strength, .. })) => (rules, strength),
        other => return other.expect("the plan's finales are valid"),
    };
    let race = |seed| {
        let clues = computers_game(rules, strength, seed);
        (clues.len() == rules.tries()).then_some(Twist::Race { strength, seed, clues })
    };
    Contents::Finale(rules, (0..).find_map(race).expect("the seeds do not run out"))
}

pub(super) fn computers_game(rules: Rules, strength: Strength, seed: u64) -> Vec<Clue> {
    let unhurried = Shape::of(rules).rules(Rules::MAX_TRIES).expect("only the tries differ");
    let (code, mut clues) = (rules.code_for_seed(seed), Vec::<Clue>::new());
    while clues.last().is_none_or(|clue| clue.guess != code) {
        let position = Position::new(unhurried, &clues).expect("the clues are of this board");
        let guess = position.guess(strength, seed).finish().expect("the code fits the clues");
        clues.push(Clue { guess, answer: score(code, guess) });
    }
    clues
}
