//! Times explanations and the making of puzzles, on one thread.
//!
//!     cargo bench -p code-breaker-core --bench coach -- [teaching|puzzles|practice|twists|rated] [SEEDS]

mod slices;

use std::{env, time::Duration};

use code_breaker_core::{
    Clue, Fact, Grade, Job, Position, Puzzle, Rules, Teaching, Technique, Twist, TwistedPuzzle,
    rated::{Deal, Rating, Wish},
    score,
};
use slices::Slices;

const SEEDS: u64 = 200;
const LEVELS: [(&str, usize, usize, bool); 3] =
    [("Easy", 4, 6, false), ("Medium", 4, 6, true), ("Hard", 5, 8, true)];

fn main() {
    let arguments: Vec<String> = env::args().skip(1).filter(|word| word != "--bench").collect();
    let seeds = arguments.get(1).map_or(Ok(SEEDS), |it| it.parse()).expect("SEEDS is a number");
    let all = ["teaching", "puzzles", "practice", "twists", "rated"];
    for part in arguments.first().map_or(all.to_vec(), |part| vec![part]) {
        match part {
            "teaching" => {
                LEVELS.into_iter().for_each(|level| teaching(level, 9, seeds));
                teaching(("6x10", 6, 10, true), 20, seeds / 10);
            }
            "puzzles" => LEVELS.into_iter().for_each(|level| puzzles(level, seeds)),
            "rated" => rated(seeds),
            "practice" => Technique::ALL.into_iter().for_each(|it| practice(it, seeds)),
            "twists" => ["4x6", "5x8"].into_iter().for_each(|board| twists(board, seeds / 5)),
            _ => eprintln!("unknown part {part:?}: use one of {all:?}"),
        }
    }
}

/// Every explanation of each position, the first for a player who has noted most of the code, and
/// what a random guess contradicts.
fn teaching(board: (&str, usize, usize, bool), most_rows: u64, seeds: u64) {
    let (name, positions, pieces, repeats) = board;
    let rules = Rules::new(positions, pieces, repeats, 20).expect("the board is playable");
    let [mut asking, mut noting, mut reviewing]: [Timings; 3] = Default::default();
    for seed in 0..seeds {
        let position = position(rules, most_rows, seed);
        let mut proved = Vec::new();
        while let Teaching::Explained(it) = asking.time(seed, || position.teach(&proved, &[])) {
            proved.extend(it.steps.into_iter().flat_map(|step| step.facts));
        }
        proved.retain(|fact| !matches!(fact, Fact::At { slot: 0, .. }));
        noting.time(seed, || position.teach(&[], &proved));
        reviewing.time(seed, || position.contradiction(rules.code_for_seed(!seed)));
    }
    asking.report(&format!("{name} lessons"));
    noting.report(&format!("{name} lessons past notes"));
    reviewing.report(&format!("{name} contradictions"));
}

fn position(rules: Rules, most_rows: u64, seed: u64) -> Position {
    let secret = rules.code_for_seed(seed);
    let guesses = (0..=seed % most_rows).map(|row| rules.code_for_seed(seed + ((row + 1) << 32)));
    let clues = Vec::from_iter(guesses.map(|guess| Clue { guess, answer: score(secret, guess) }));
    Position::new(rules, &clues).expect("the clues come from a real game")
}

fn puzzles((name, positions, pieces, repeats): (&str, usize, usize, bool), seeds: u64) {
    let rules = Rules::new(positions, pieces, repeats, 10).expect("the board is playable");
    for grade in Grade::ALL {
        let mut timings = Timings::default();
        for seed in 0..seeds {
            timings
                .time(seed, || Puzzle::generate(rules, grade, seed).expect("a level has puzzles"));
        }
        timings.report(&format!("{name} puzzles of grade {}", grade.number()));
    }
}

fn practice(technique: Technique, seeds: u64) {
    let mut timings = Timings::default();
    for seed in 0..seeds {
        timings.time(seed, || Puzzle::practice(technique, seed));
    }
    timings.report(&format!("{technique:?} puzzles"));
}

/// At a few ratings, and then for the wishes that take longest.
fn rated(seeds: u64) {
    let levels = [700, 1000, 1300, 1600, 1900].map(|points| (points, Wish::MyLevel));
    let wishes = [Wish::Twist(Twist::Covered), Wish::Technique(Technique::EitherWay)];
    for (points, wish) in levels.into_iter().chain(wishes.map(|it| (1900, it))) {
        let (mut rating, mut timings) = (Rating::default(), Timings::default());
        (rating.points, rating.met) = (points, Twist::ALL.into_iter().collect());
        for seed in 100..100 + seeds {
            let on_path = || (1..=Puzzle::PATH_LENGTH).collect();
            timings.time(seed, || Deal::new(rating, wish, seed).puzzle(on_path()));
        }
        timings.report(&format!("{wish:?} puzzles at {points}"));
    }
}

/// Making a puzzle, counting its codes, and each of its hints.
fn twists(board: &str, seeds: u64) {
    let shape = board.parse().expect("the board is playable");
    for twists in Twist::ALL.chunks(1).chain([&Twist::ALL[..]]) {
        let [mut making, mut counting, mut asking]: [Timings; 3] = Default::default();
        for seed in 0..seeds {
            let make = || TwistedPuzzle::generate(shape, twists, seed).expect("the board suits");
            let position = making.time(seed, make).expect("it has such a puzzle").position();
            counting.time(seed, || position.count());
            let (mut proved, mut trusted) = (Vec::new(), Vec::new());
            while let Teaching::Explained(it) =
                asking.time(seed, || position.clone().trusting(&trusted).teach(&proved, &[]))
            {
                proved.extend(it.steps.iter().flat_map(|step| &step.facts));
                trusted.extend(it.steps.iter().flat_map(|step| &step.trusted));
            }
        }
        making.report(&format!("{board} {twists:?} puzzles"));
        counting.report(&format!("{board} {twists:?} counts"));
        asking.report(&format!("{board} {twists:?} lessons"));
    }
}

#[derive(Default)]
struct Timings {
    totals: Vec<(Duration, u64)>,
    worst: Duration,
    longest_slice: Duration,
}

impl Timings {
    fn time<T>(&mut self, seed: u64, job: impl Fn() -> Job<T>) -> T {
        let mut slices = Slices::default();
        let result = slices.time(job());
        // A job only sets a record once it has had several more chances.
        for _ in 0..4 {
            if slices.total() > self.worst || slices.longest() > self.longest_slice {
                slices.time(job());
            }
        }
        self.worst = self.worst.max(slices.total());
        self.longest_slice = self.longest_slice.max(slices.longest());
        self.totals.push((slices.total(), seed));
        result
    }

    fn report(mut self, name: &str) {
        self.totals.sort_unstable();
        let Some((worst, seed)) = self.totals.last() else { return };
        println!(
            "{name}, {} jobs: median {:.2?}, longest slice {:.2?}, worst {worst:.2?} at seed {seed}",
            self.totals.len(),
            self.totals[self.totals.len() / 2].0,
            self.longest_slice,
        );
    }
}
