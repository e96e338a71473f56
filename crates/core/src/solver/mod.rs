//! Counts, hints and whole strategies, from the rules and the clues alone.
//! `docs/solver.md` describes the algorithms.

mod advice;
mod bit_block;
mod board;
mod book;
mod candidates;
pub mod comparison;
mod conflict;
mod deadline;
mod error;
mod greedy;
mod in_time;
mod job;
mod memo;
pub mod offline;
mod opponent;
mod packed;
mod position;
mod progress;
mod remaining;
mod review;
mod scan;
mod search;
mod shortlist;
mod strategy;
mod symmetry;
mod twisted;
mod weights;

pub use advice::Advice;
pub(crate) use bit_block::{BitBlock, BitClue};
pub(crate) use candidates::pick;
pub use error::{ClueError, Misfit, SolveError};
pub use job::Job;
pub(crate) use job::Meter;
pub use opponent::Strength;
pub use position::Position;
pub use review::{Luck, Quality, Review, Verdict, accuracy, accuracy_for_star};
pub use strategy::Strategy;
