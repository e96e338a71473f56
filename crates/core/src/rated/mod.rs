//! The rated puzzles: how hard one is, which comes next, and what an attempt does to the rating.
//! It serves the game, and may change in any release. `docs/puzzles.md` describes it.

mod deal;
mod making;
mod rating;

pub use self::{
    deal::{Deal, Twists, Wish},
    making::RatedPuzzle,
    rating::Rating,
};
