//! Which puzzles go on a sheet.

use std::collections::HashSet;

use code_breaker_core::{Grade, Level, Puzzle, PuzzleError, Rules};
use code_breaker_print::{PuzzleBatch, PuzzleKind, SheetPuzzle};

fn easy_batch(grade: Grade, seed: u64, count: usize) -> PuzzleBatch {
    let mut batch = PuzzleBatch::new(Level::Easy.rules(), grade, seed, count).unwrap();
    while let Some(job) = batch.next_job() {
        batch.offer(&job.finish().unwrap());
    }
    assert_eq!((batch.puzzles().len(), batch.share_done()), (count, 1.0));
    batch
}

fn solutions(puzzles: &[SheetPuzzle]) -> usize {
    puzzles.iter().map(|puzzle| puzzle.solution).collect::<HashSet<_>>().len()
}

#[test]
fn a_seed_that_repeats_a_solution_is_skipped_and_the_others_keep_their_puzzles() {
    let grade = Grade::ALL[1];
    let rules = Level::Easy.rules();
    let puzzle = |seed| {
        let plain = Puzzle::generate(rules, grade, seed).unwrap().finish();
        let made = PuzzleKind::from(grade).generate(rules, seed).unwrap().finish().unwrap();
        assert_eq!((made.shown(), made.solution()), (&plain.clues().into(), plain.solution()));
        made
    };
    let mut seen = HashSet::new();
    let seeds = (424_408..424_420).filter(|&seed| seen.insert(puzzle(seed).solution()));
    let seeds: Vec<_> = seeds.take(6).collect();
    assert!(seeds[5] > 424_413, "the first six seeds repeat a solution");
    let expected: Vec<_> = (1..)
        .zip(seeds)
        .map(|(number, seed)| SheetPuzzle::numbered(number, seed, &puzzle(seed)))
        .collect();

    let batch = easy_batch(grade, 424_408, 6);
    assert_eq!((batch.puzzles(), batch.first_repeat()), (&expected[..], None));
}

#[test]
fn solutions_repeat_only_after_every_code_and_never_within_a_page() {
    let batch = easy_batch(Grade::ALL[0], u64::MAX - 3, 400);
    assert_eq!((solutions(&batch.puzzles()[..360]), batch.first_repeat()), (360, Some(361)));
    assert_eq!(solutions(&batch.puzzles()[360..]), 40);
    assert!(batch.puzzles().windows(6).all(|page| solutions(page) == 6));
}

#[test]
fn a_board_without_puzzles_is_refused() {
    let batch = PuzzleBatch::new(Rules::new(3, 4, true, 10).unwrap(), Grade::ALL[0], 1, 6);
    assert_eq!(batch.err(), Some(PuzzleError::Board));
}
