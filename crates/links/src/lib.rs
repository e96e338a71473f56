//! Playing with a friend through any chat, with no server.
//!
//! A [`DareLink`] is what one link carries: a [`Dare`], and on its way back a [`Reply`] and perhaps
//! the next code. [`Exchanges`] is what one player remembers of them. `docs/formats.md` defines
//! the text.
//!
//! ```
//! use code_breaker_core::{Challenge, Level};
//! use code_breaker_links::{Arrival, Dare, DareLink, Exchanges, Name};
//!
//! let challenge = Challenge::new(Level::Medium.rules(), false, "2526".parse()?, 7)?;
//! let link = DareLink::from(Dare::new(challenge, 42, Name::new("Ana")));
//! let message = format!("Try this! https://example.org/?{}", link.query());
//!
//! let arrival = Exchanges::default().receive(&DareLink::find(&message)?);
//! assert!(matches!(arrival, Arrival::ToPlay(_)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod attempt;
mod dare;
mod envelope;
mod exchange;
mod exchanges;
mod link;
mod name;
mod score;
mod series;
mod wire;

pub use self::{
    attempt::Attempt,
    dare::{Dare, DareId},
    envelope::Envelope,
    exchange::{Delivery, Exchange, Key, Side, Turn},
    exchanges::{Arrival, Exchanges},
    link::{DareLink, LinkError, Reply},
    name::Name,
    score::{PlayerScore, Score},
};
