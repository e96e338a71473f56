//! The rules and solver of Code Breaker, with no engine, clock or I/O.
//!
//! ```
//! use code_breaker_core::{Answer, Event, Match, Move, Rules};
//!
//! let medium = Rules::new(4, 6, true, 10)?;
//! let mut game = Match::new(medium, "1234".parse()?)?;
//! for digit in "1122".chars() {
//!     game.apply(Move::Place(digit.try_into()?))?;
//! }
//! let Event::Scored(clue) = game.apply(Move::Submit)? else { unreachable!() };
//! assert_eq!(clue.answer, Answer { exact: 1, misplaced: 1 });
//! assert_eq!(game.position().count().finish(), 208);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod answer;
mod challenge;
mod coach;
mod code;
mod daily;
mod draft;
mod game;
#[doc(hidden)]
pub mod journey;
mod level;
mod moves;
#[doc(hidden)]
pub mod notation;
mod notes;
mod piece;
mod puzzle;
#[doc(hidden)]
pub mod rated;
mod rules;
mod series;
mod shape;
mod shifty;
mod solver;
mod twist;

pub use answer::{Answer, Clue, score};
pub use challenge::{Challenge, ChallengeError};
pub use coach::{
    Case, CaseEnd, Cases, Clash, Consequence, Contradiction, Explanation, Fact, Listing, Quarrel,
    Reason, Refutation, Split, Step, Teaching, Technique,
};
pub use code::{Code, CodeError};
pub use daily::{Date, DateError};
pub use draft::Draft;
pub use game::{Answerer, Match};
pub use level::{Level, LevelError};
pub use moves::{Event, Move, Phase, Refusal};
pub use notes::{Claim, Mark, NoteAt, Notes, RowMark, RowSum};
pub use piece::Piece;
pub use puzzle::{Grade, Heist, HeistLock, Puzzle, PuzzleError, TwistedPuzzle};
pub use rules::{Rules, RulesError};
pub use series::{Player, Series};
pub use shape::{Shape, ShapeError};
pub use solver::{
    Advice, ClueError, Job, Luck, Misfit, Position, Quality, Review, SolveError, Strategy,
    Strength, Verdict, accuracy, accuracy_for_star,
};
#[doc(hidden)]
pub use solver::{comparison, offline};
pub use twist::{Disagreement, Lies, ShownAnswer, ShownClue, ShownClueError, ShownClues, Twist};
