//! A text in the player's language and in English.

use std::{borrow::Cow, ops::Deref};

use crate::{Argument, Language};

/// A text in the current language, which it derefs to. It also keeps the English, because
/// scripts read the narration.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Phrase {
    text: Cow<'static, str>,
    /// `None` if `text` serves as both.
    english: Option<Cow<'static, str>>,
}

impl Phrase {
    /// For an id that is data. [`t!`](crate::t) is for all others, since the tests check it.
    pub fn of(id: &str, arguments: &[(&str, Argument)]) -> Self {
        Self::build(|language| language.format(id, arguments))
    }

    /// A text that is the same in every language.
    pub const fn fixed(text: &'static str) -> Self {
        Self { text: Cow::Borrowed(text), english: None }
    }

    /// Makes the text for the current language, and for English if that is another.
    pub fn build<Text: Into<Cow<'static, str>>>(make: impl Fn(Language) -> Text) -> Self {
        let language = Language::current();
        let english = (language != Language::ENGLISH).then(|| make(Language::ENGLISH).into());
        Self { text: make(language).into(), english }
    }

    /// The phrases in a row.
    pub fn join(phrases: impl IntoIterator<Item = Self>, separator: &Self) -> Self {
        let phrases = Vec::from_iter(phrases);
        Self::build(|language| {
            let texts = Vec::from_iter(phrases.iter().map(|it| it.text(language)));
            texts.join(separator.text(language))
        })
    }

    /// The text for one of the languages that [`Self::build`] gives.
    pub fn text(&self, language: Language) -> &str {
        if language == Language::ENGLISH { self.english() } else { self }
    }

    /// The text in English.
    pub fn english(&self) -> &str {
        self.english.as_ref().unwrap_or(&self.text)
    }
}

impl Deref for Phrase {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl PartialEq<str> for Phrase {
    fn eq(&self, text: &str) -> bool {
        self.text == text
    }
}

impl PartialEq<&str> for Phrase {
    fn eq(&self, text: &&str) -> bool {
        self.text == *text
    }
}

/// For what no language changes, such as a number or a file's name.
impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self { text: text.into(), english: None }
    }
}

impl From<char> for Phrase {
    fn from(letter: char) -> Self {
        String::from(letter).into()
    }
}
