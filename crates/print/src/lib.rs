//! Code Breaker on paper: puzzles and blank boards as black-and-white PDF files.
//! They are in the current language, and the same input always gives the same bytes. It serves
//! the game and its CLI, and may change in any release.
//!
//! ```
//! use code_breaker_core::Rules;
//! use code_breaker_print::{Paper, blank_boards};
//!
//! let pdf = blank_boards(Paper::A4, "Medium", Rules::new(4, 6, true, 10)?);
//! assert!(pdf.starts_with(b"%PDF"));
//! # Ok::<(), code_breaker_core::RulesError>(())
//! ```

#![warn(missing_docs)]

mod area;
mod batch;
mod boards;
mod document;
mod link;
mod marks;
mod page;
mod primer;
mod puzzle_card;
mod puzzles;
mod text;
mod twists;
mod typeface;
mod words;
mod worked;

pub use batch::{PuzzleBatch, PuzzleKind};
pub use boards::blank_boards;
pub use document::Paper;
pub use puzzles::{SheetPuzzle, puzzle_sheet};
pub use words::heading;
