use std::fmt;

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};
use unicode_general_category::{GeneralCategory as Category, get_general_category};

/// What a player is called. It may be empty, and holds nothing that could act on the text around
/// it: no control, direction mark or private-use character.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "String", into = "String")]
pub struct Name(ArrayString<{ 4 * Name::MOST_CHARACTERS }>);

impl Name {
    /// The longest name.
    pub const MOST_CHARACTERS: usize = 12;

    /// No name.
    pub const NONE: Self = Self(ArrayString::new_const());

    /// What is fit for a name in `text`, with single spaces between its words.
    pub fn new(text: &str) -> Self {
        text.chars().fold(Self::default(), Self::with).trimmed()
    }

    /// With one more character typed, if it fits and belongs in a name.
    pub fn with(mut self, typed: char) -> Self {
        let typed = if typed.is_whitespace() { ' ' } else { typed };
        let is_spare_space = typed == ' ' && (self.is_empty() || self.0.ends_with(' '));
        if belongs(typed) && !is_spare_space && !self.is_full() {
            self.0.push(typed);
        }
        self
    }

    /// Without its last character.
    pub fn erased(mut self) -> Self {
        self.0.pop();
        self
    }

    /// Without the space that typing may have left at its end.
    pub fn trimmed(self) -> Self {
        if self.0.ends_with(' ') { self.erased() } else { self }
    }

    /// Whether no name was given.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether it takes no more characters.
    fn is_full(&self) -> bool {
        self.0.chars().count() == Self::MOST_CHARACTERS
    }

    /// Its text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

fn belongs(character: char) -> bool {
    match character {
        // Letters and marks that show as nothing.
        '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}' => false,
        '\u{180b}'..='\u{180f}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}' => false,
        ' '..='~' => true,
        _ => !matches!(
            get_general_category(character),
            Category::Control
                | Category::Format
                | Category::PrivateUse
                | Category::Unassigned
                | Category::EnclosingMark
                | Category::MathSymbol
                | Category::ModifierSymbol
                | Category::OtherSymbol
        ),
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.to_string()
    }
}
