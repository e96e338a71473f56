//! Slices are cut by counted work, so they can stand in for the clock.

use code_breaker_core::{
    Job, Level, Strategy,
    offline::{self, Progress, Stage},
};

use crate::plain::*;

fn after_each_slice<T>(mut job: Job<T>) -> Vec<Progress> {
    let mut seen = Vec::new();
    while job.step().is_none() {
        seen.push(job.progress());
    }
    for pair in seen.windows(2).filter(|pair| pair[0].stage == pair[1].stage) {
        assert!(pair[0].done <= pair[1].done + 1e-9 && pair[1].done <= 1.0 + 1e-9, "{pair:?}");
    }
    seen
}

fn assert_half_done_halfway(seen: &[Progress]) {
    let halfway = seen[seen.len() / 2].done;
    assert!((0.35..0.65).contains(&halfway), "{halfway}");
}

#[test]
fn the_progress_of_a_tree_follows_its_work() {
    let start = position(board(5, 7), &[]);
    assert_half_done_halfway(&after_each_slice(start.games(Strategy::Knuth)));
}

#[test]
fn the_progress_of_a_plan_follows_its_work() {
    let start = position(board(4, 8), &[]);
    assert_half_done_halfway(&after_each_slice(offline::plan(&start, code("1234"), 4)));
}

#[test]
fn an_exact_search_moves_on() {
    let seen = after_each_slice(position(Level::Medium.rules(), &[]).optimal());
    assert!(seen.last().unwrap().done > 0.5);
}

#[test]
fn a_conflict_goes_through_its_stages() {
    let clues: Vec<_> = (1..=8).map(|piece| clue(&piece.to_string().repeat(6), 0, 0)).collect();
    let seen = after_each_slice(position(board(6, 8), &clues).hint());
    let mut stages: Vec<_> = seen.iter().map(|progress| progress.stage).collect();
    stages.dedup();
    assert_eq!(stages[..2], [Stage::Solving, Stage::ComparingClues]);
    assert!(matches!(stages[2..], [Stage::Conflict(_), ..]), "{stages:?}");
}
