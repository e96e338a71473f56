//! What a message can be given.

use fluent_bundle::FluentValue;

use crate::{Language, Phrase};

/// The value of a message's variable. It is never read as Fluent.
#[derive(Clone, Debug)]
pub enum Argument {
    /// Can choose a plural.
    Number(f64),
    /// Text, or the key of a variant. A `bool` is `yes` or `no`.
    Text(Phrase),
}

impl Argument {
    pub(crate) fn value(&self, language: Language) -> FluentValue<'_> {
        match self {
            Self::Number(number) => number.into(),
            Self::Text(phrase) => phrase.text(language).into(),
        }
    }
}

macro_rules! from_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}

from_numbers!(u8, u32, u64, usize, i32);

impl<Text: Into<Phrase>> From<Text> for Argument {
    fn from(text: Text) -> Self {
        Self::Text(text.into())
    }
}

impl From<&'static str> for Argument {
    fn from(key: &'static str) -> Self {
        Self::Text(Phrase::fixed(key))
    }
}

impl From<bool> for Argument {
    fn from(is_so: bool) -> Self {
        if is_so { "yes" } else { "no" }.into()
    }
}
