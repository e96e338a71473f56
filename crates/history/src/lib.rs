//! What a player has done, with no engine, clock or I/O. `docs/saves.md` describes the format.
//!
//! An [`Entry`] says that one thing happened. A [`History`] works out statistics, streaks, stars
//! and dares from a set of them, whatever their order and however often one is added. A
//! [`Journal`] keeps the set in a [`Store`] that several running games may share.
//!
//! ```
//! use code_breaker_core::journey::Lock;
//! use code_breaker_history::{Entry, History};
//!
//! let mut history = History::default();
//! history.extend([3, 1, 3].map(|stars| Entry::Lock(Lock::FIRST, stars)));
//! assert_eq!(history.progress().stars(Lock::FIRST), Some(3));
//! ```

mod calendar;
mod days;
mod entry;
pub mod envelope;
mod finished;
mod gains;
mod heists;
mod history;
mod journal;
mod link;
mod matches;
mod mistakes;
pub mod older;
pub mod page;
mod progress;
mod rated;
mod secret;
mod statistics;
mod store;
mod summary;
mod totals;
mod wire;
mod writer;

pub use self::{
    calendar::Calendar,
    days::{DayResult, Days},
    entry::{Entry, Order, Review},
    finished::{Counted, Ending, Finished, Played, Stop},
    gains::Gains,
    heists::{HeistRun, Heists},
    history::History,
    journal::{Findings, Journal, salvaged_pages},
    link::Link,
    mistakes::{Mistake, Mistakes},
    page::{Contents, Lost},
    progress::{MASTERY, MOST_STARS, Progress},
    rated::{RatedAttempt, Ratings},
    secret::{Secret, Work},
    store::{Store, StoreFailure},
    totals::Totals,
    writer::Writer,
};
