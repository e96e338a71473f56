//! Every text that a player of Code Breaker reads or hears, from the Fluent files in
//! `assets/locales`. It serves the game and its tools, and may change in any release.
//!
//! ```
//! use code_breaker_messages::{Language, t};
//!
//! assert_eq!(&*t!("slot", slot = 2), "Slot 2");
//! let phrase = Language::from_tag("en-XA").during(|| t!("slot", slot = 2));
//! assert_eq!((&*phrase, phrase.english()), ("Slöööt 2", "Slot 2"));
//! ```

#![warn(missing_docs)]

mod argument;
mod grammar;
mod language;
mod numbers;
mod phrase;
mod pseudo;

pub use self::{argument::Argument, grammar::Mention, language::Language, phrase::Phrase};

/// The game's name, which no language changes.
pub const GAME_NAME: &str = "Code Breaker";

/// The [`Phrase`] of a message, as in `t!("slot", slot = 2)`. A lone name stands for the
/// variable of that name.
#[macro_export]
macro_rules! t {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Phrase::of(
            $id,
            &[$((stringify!($name), $crate::Argument::from($crate::t!(@ $name $($value)?)))),*],
        )
    };
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}
