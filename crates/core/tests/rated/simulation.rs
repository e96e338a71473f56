//! How soon the rating finds the level of simulated players. `docs/puzzles.md` has the figures.

use code_breaker_core::{
    Puzzle,
    rated::{Deal, RatedPuzzle, Rating, Wish},
};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{
    dealt,
    players::{Method, Player},
};

const PLACEMENT: usize = 15;
const TOLERANCE: u16 = 150;

/// Where they solve three in four of a fixed set of puzzles, which no rating has a say in. The
/// puzzles near each difficulty are weighted by a bell of 70 points.
fn level(player: Player, bank: &[RatedPuzzle], random: &mut ChaCha8Rng) -> u16 {
    let share = |it: &RatedPuzzle| (0..4).filter(|_| player.solves(&it.puzzle, random)).count();
    let shares = Vec::from_iter(bank.iter().map(share));
    let is_too_hard = |&points: &u16| {
        let weight = |it: &RatedPuzzle| {
            (-(f64::from(it.difficulty.abs_diff(points)) / 70.0).powi(2) / 2.0).exp()
        };
        bank.iter()
            .zip(&shares)
            .map(|(it, &solved)| weight(it) * (solved as f64 - 3.0))
            .sum::<f64>()
            < 0.0
    };
    (600..Rating::MOST).step_by(10).find(is_too_hard).expect("the scale reaches their level")
}

/// The rating after the placement, and whether each puzzle was solved.
fn career(player: Player, puzzles: usize, random: &mut ChaCha8Rng) -> (u16, Vec<bool>) {
    let (mut rating, mut placed, mut outcomes) = (Rating::default(), 0, Vec::new());
    let mut on_path = Vec::from_iter(1..=Puzzle::PATH_LENGTH);
    while outcomes.len() < puzzles {
        let made =
            Deal::new(rating, Wish::MyLevel, random.random()).puzzle(on_path.clone()).finish();
        on_path.retain(|&it| Some(it) != made.deal.number_on_path());
        let is_solved = player.solves(&made.puzzle, random);
        rating = rating.after(made.difficulty, made.deal.twists, is_solved);
        outcomes.push(is_solved);
        if outcomes.len() == PLACEMENT {
            placed = rating.points;
        }
    }
    (placed, outcomes)
}

/// The shares of careers that are placed well, of solves while placing, and of solves after that.
fn simulate(skills: &[f64], bank: &[RatedPuzzle], careers: usize, puzzles: usize) -> [f64; 3] {
    let random = &mut ChaCha8Rng::seed_from_u64(29);
    let share = |all: &[bool]| all.iter().filter(|&&it| it).count() as f64 / all.len() as f64;
    let mut all: [Vec<bool>; 3] = Default::default();
    for method in [Method::Notes, Method::Trials] {
        for &skill in skills {
            let (player, mut own) = (Player { method, skill }, <[Vec<bool>; 3]>::default());
            let level = level(player, bank, random);
            for _ in 0..careers {
                let (placed, outcomes) = career(player, puzzles, random);
                own[0].push(placed.abs_diff(level) <= TOLERANCE);
                own[1].extend(&outcomes[..PLACEMENT]);
                own[2].extend(&outcomes[PLACEMENT..]);
            }
            println!("{player:?} at {level}: {:.2?}", own.each_ref().map(|it| share(it)));
            all.iter_mut().zip(own).for_each(|(all, own)| all.extend(own));
        }
    }
    let shares = all.map(|it| share(&it));
    println!("within {TOLERANCE} points, solved, solved later: {shares:.3?}");
    shares
}

fn bank(count: u64, top: u64) -> Vec<RatedPuzzle> {
    let points = |seed| (600 + (top - 600) * seed / count) as u16;
    (0..count).map(|seed| dealt(points(seed), Wish::MyLevel, seed)).collect()
}

/// Their puzzles are quick to make.
#[test]
fn beginners_are_placed_within_fifteen_puzzles() {
    let [placed, _, later] = simulate(&[0.0, 0.1], &bank(150, 1300), 8, 21);
    assert!(placed >= 0.8 && (0.65..0.85).contains(&later));
}

#[test]
#[ignore = "takes five minutes"]
fn players_of_every_skill_are_placed_within_fifteen_puzzles() {
    let skills = [0.0, 0.14, 0.28, 0.42, 0.56, 0.7, 0.84];
    let [placed, _, later] = simulate(&skills, &bank(400, 2000), 12, 20);
    assert!(placed >= 0.8 && (0.7..0.8).contains(&later));
}
