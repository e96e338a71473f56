//! Puzzles against brute force and against the coach.

#[path = "../common/mod.rs"]
mod common;
mod golden;

use std::collections::HashSet;

use code_breaker_core::{Fact, Grade, Position, Puzzle, PuzzleError, Reason, Rules, Technique};
use common::levels;

fn generate(rules: Rules, grade: Grade, seed: u64) -> Puzzle {
    Puzzle::generate(rules, grade, seed).unwrap().finish()
}

fn path() -> Vec<Puzzle> {
    (1..=Puzzle::PATH_LENGTH).map(|number| Puzzle::on_path(number).unwrap()).collect()
}

/// The path, and some seeds of every level and grade.
fn sample() -> impl Iterator<Item = Puzzle> {
    let of_level = |(rules, seeds): (Rules, u64)| {
        (0..seeds).flat_map(move |seed| Grade::ALL.map(|grade| generate(rules, grade, seed)))
    };
    levels().into_iter().zip([150, 150, 25]).flat_map(of_level).chain(path())
}

#[test]
fn one_code_fits_no_row_is_spare_and_none_is_the_code() {
    for puzzle in sample() {
        let clues = puzzle.clues();
        assert!((2..=7).contains(&clues.len()), "{puzzle:?}");
        assert!(clues.iter().all(|clue| clue.guess != puzzle.solution()), "{puzzle:?}");
        let (mut fitting, mut is_needed) = (Vec::new(), vec![false; clues.len()]);
        for code in puzzle.rules().codes() {
            let mut broken = (0..clues.len()).filter(|&row| !clues[row].allows(code));
            match (broken.next(), broken.next()) {
                (None, _) => fitting.push(code),
                (Some(row), None) => is_needed[row] = true,
                _ => {}
            }
        }
        assert_eq!(fitting, [puzzle.solution()]);
        assert!(!is_needed.contains(&false), "{puzzle:?}");
    }
}

fn grade_of(reason: &Reason) -> u8 {
    use Reason::*;
    match reason {
        // A short cut stands for suppositions.
        Suppose { .. } | Cases { .. } | FewCodes(_) | NoYellow => 4,
        PiecesSwapped { .. } | SlotsChanged { .. } | ScoresFill { .. } | ScoresFallShort { .. } => {
            3
        }
        YellowsExplained { .. } | LackExplained { .. } | LackNeeds { .. } => 2,
        _ => 1,
    }
}

#[test]
fn hints_solve_it_with_no_less_than_its_grade_and_suppose_only_in_grade_four() {
    for puzzle in sample() {
        let position = Position::new(puzzle.rules(), puzzle.clues()).unwrap();
        let shown = position.worked_solution().finish().unwrap();
        for (slot, &piece) in puzzle.solution().pieces().iter().enumerate() {
            let fact = Fact::At { slot, piece };
            assert!(shown.iter().any(|step| step.facts.contains(&fact)), "{puzzle:?}");
        }
        let hardest = shown.iter().map(|step| grade_of(&step.reason)).max().unwrap();
        let grade = puzzle.grade().number();
        assert!((grade..=grade.max(3)).contains(&hardest), "{puzzle:?}");
    }
}

#[test]
fn different_seeds_give_different_puzzles_of_the_grade_asked_for() {
    for rules in levels() {
        for grade in Grade::ALL {
            let mut seen = HashSet::new();
            for seed in 0..100 {
                let puzzle = generate(rules, grade, seed);
                assert_eq!((puzzle.rules(), puzzle.grade()), (rules, grade));
                let mut rows =
                    Vec::from_iter(puzzle.clues().iter().map(|it| (it.guess, it.answer)));
                rows.sort_unstable();
                assert!(seen.insert(rows), "{puzzle:?}");
            }
        }
    }
}

#[test]
fn only_the_shape_of_a_board_matters() {
    let grade = Grade::ALL[1];
    let short = Rules::new(4, 6, true, 1).unwrap();
    assert_eq!(generate(short, grade, 5).clues(), generate(levels()[1], grade, 5).clues());
    for (positions, pieces, repeats) in [(3, 4, true), (5, 8, false), (6, 10, true)] {
        let rules = Rules::new(positions, pieces, repeats, 10).unwrap();
        assert_eq!(Puzzle::generate(rules, grade, 0).err(), Some(PuzzleError::Board));
    }
}

#[test]
fn a_grade_is_stored_as_its_number_and_checked() {
    assert_eq!(Grade::ALL.map(|grade| ron::to_string(&grade).unwrap()), ["1", "2", "3", "4"]);
    for number in 0..=5u8 {
        assert_eq!(Grade::new(number).is_some(), (1..=4).contains(&number));
        assert_eq!(ron::from_str(&number.to_string()).ok(), Grade::new(number));
    }
}

#[test]
fn the_path_rises_from_a_small_start() {
    let path = path();
    assert_eq!((path[0].rules().code_count(), path[0].clues().len()), (6, 2));
    assert!(path.is_sorted_by_key(|it| (it.grade(), it.rules().code_count(), it.clues().len())));
    assert_eq!(HashSet::from_iter(path.iter().map(Puzzle::grade)), HashSet::from(Grade::ALL));
    assert!((1..path.len()).all(|index| !path[..index].contains(&path[index])));
    for number in [0, Puzzle::PATH_LENGTH + 1, usize::MAX] {
        assert_eq!(Puzzle::on_path(number), None);
    }
}

#[test]
fn early_rows_repeat_no_piece_on_a_board_without_repeats() {
    for puzzle in path()[..18].iter().filter(|it| !it.rules().repeats()) {
        let is_distinct = |pieces: &[_]| HashSet::<_>::from_iter(pieces).len() == pieces.len();
        assert!(puzzle.clues().iter().all(|clue| is_distinct(clue.guess.pieces())), "{puzzle:?}");
    }
}

#[test]
fn a_worked_solution_supposes_nothing_below_the_last_grade() {
    for (rules, seed) in
        levels().into_iter().flat_map(|rules| (0..8).map(move |seed| (rules, seed)))
    {
        for &grade in &Grade::ALL[..3] {
            let puzzle = generate(rules, grade, seed);
            let steps =
                Position::new(rules, puzzle.clues()).unwrap().worked_solution().finish().unwrap();
            assert!(
                steps.iter().all(|it| it.reason.technique() < Technique::Suppose),
                "{puzzle:?}"
            );
        }
    }
}
