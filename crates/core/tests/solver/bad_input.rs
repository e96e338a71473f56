use code_breaker_core::{Answer, Clue, Misfit, Piece, Position, Rules, SolveError, Strategy};

use crate::{common::levels, plain::*};

#[test]
fn a_clue_that_misfits_is_named_with_its_cause() {
    let [_, medium, _] = levels();
    let impossible =
        |exact, misplaced| Misfit::Answer { answer: Answer { exact, misplaced }, positions: 4 };
    for (bad, cause) in [
        (clue("11223", 0, 0), Misfit::Length { found: 5, positions: 4 }),
        (clue("1172", 0, 0), Misfit::Piece(Piece::try_from('7').unwrap())),
        (clue("1122", 3, 1), impossible(3, 1)),
        (clue("1122", 2, 3), impossible(2, 3)),
        (clue("1122", 255, 255), impossible(255, 255)),
    ] {
        let clues = [clue("1234", 1, 0), bad];
        let error = Position::new(medium, &clues).unwrap_err();
        assert_eq!((error.index, error.cause), (1, cause));
    }
}

#[test]
fn a_guess_that_misfits_is_not_appraised() {
    let result = position(levels()[1], &[]).appraise(code("123")).finish();
    assert_eq!(result, Err(SolveError::Guess(Misfit::Length { found: 3, positions: 4 })));
}

fn conflict(rules: Rules, clues: &[Clue]) -> Vec<usize> {
    let start = position(rules, clues);
    assert_eq!(start.count().finish(), 0);
    let error = start.hint().finish().unwrap_err();
    assert_eq!(start.games(Strategy::Knuth).finish(), Err(error.clone()));
    let SolveError::Conflict(indices) = error else { panic!("{error}") };
    indices
}

#[test]
fn a_conflict_is_a_smallest_one() {
    let [easy, medium, _] = levels();
    let mut sizes_seen = [false; 8];
    for (rules, seed) in [easy, medium].into_iter().flat_map(|r| (0..60).map(move |s| (r, s))) {
        let mut clues = random_clues(rules, seed, 7);
        clues[seed as usize % 7].answer = random_clues(rules, seed + 1, 1)[0].answer;
        let conflicts = |chosen: &[usize]| {
            rules.codes().all(|code| chosen.iter().any(|&index| !clues[index].allows(code)))
        };
        let subsets =
            (1..128).map(|bits| (0..7).filter(|i| bits >> i & 1 == 1).collect::<Vec<_>>());
        if let Some(smallest) = subsets.filter(|set| conflicts(set)).map(|set| set.len()).min() {
            let found = conflict(rules, &clues);
            assert!(found.is_sorted() && conflicts(&found), "{clues:?}");
            assert_eq!(found.len(), smallest, "{clues:?}");
            sizes_seen[smallest] = true;
        }
    }
    assert_eq!(sizes_seen[1..5], [true; 4]);
}

#[test]
fn a_conflict_is_found_among_many_clues() {
    let [.., hard] = levels();
    let each_piece_out = (1..=8).map(|piece| clue(&piece.to_string().repeat(5), 0, 0));
    let clues: Vec<_> = each_piece_out.cycle().take(200).collect();
    assert_eq!(conflict(hard, &clues), (0..8).collect::<Vec<_>>());
}

#[test]
fn one_false_clue_among_a_thousand_is_in_the_conflict() {
    let [.., hard] = levels();
    let mut clues = random_clues(hard, 1, 1000);
    clues[700].answer = Answer { exact: 1, misplaced: (clues[700].answer.misplaced + 1) % 3 };
    let found = conflict(hard, &clues);
    assert!(found.contains(&700), "{found:?}");
    assert_eq!(fitting(hard, &found.iter().map(|&index| clues[index]).collect::<Vec<_>>()), []);
}
