//! Pieces inside a sentence. Each is one character, which is drawn as the piece and spoken as its
//! name. A message can ask for that name's gender, and for a form such as a case.

use fluent_bundle::FluentValue;

use crate::{Language, language::Bundle};

/// From the start of Unicode's private use area, each form has a run of characters: the
/// symbols, and in its second half the digits.
const FIRST: u32 = 0xe000;
const RUN: u32 = 32;
const HALF: u32 = RUN / 2;
const MOST_FORMS: u32 = 16;

/// A piece in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mention {
    /// The piece's index.
    pub piece: usize,
    /// Whether it is called by its digit, which has a gender of its own.
    pub is_digit: bool,
    /// Its place in the language's `piece-forms`.
    pub form: usize,
}

impl Mention {
    /// The piece that a character stands for.
    pub fn of(letter: char) -> Option<Self> {
        let index = u32::from(letter).checked_sub(FIRST).filter(|&it| it < RUN * MOST_FORMS)?;
        Some(Self {
            piece: (index % HALF) as usize,
            is_digit: index % RUN >= HALF,
            form: (index / RUN) as usize,
        })
    }

    /// The character that stands for it.
    pub fn letter(self) -> char {
        char::from_u32(
            FIRST + self.form as u32 * RUN + u32::from(self.is_digit) * HALF + self.piece as u32,
        )
        .unwrap_or_default()
    }

    /// What the message `piece-form` chooses by.
    pub fn form_name(self, language: Language) -> String {
        language.fact("piece-forms").split_whitespace().nth(self.form).unwrap_or_default().into()
    }
}

pub(crate) fn add_functions(bundle: &mut Bundle, language: Language) {
    _ = bundle.add_function("FORM", move |arguments, _| {
        let [FluentValue::String(text), FluentValue::String(name)] = arguments else {
            return FluentValue::Error;
        };
        let form = language.fact("piece-forms").split_whitespace().position(|it| it == name);
        let form = form.filter(|&it| it < MOST_FORMS as usize).unwrap_or(0);
        let inflect = |letter: char| match Mention::of(letter) {
            Some(mention) if mention.form == 0 => Mention { form, ..mention }.letter(),
            _ => letter,
        };
        String::from_iter(text.chars().map(inflect)).into()
    });
    _ = bundle.add_function("GENDER", move |arguments, _| {
        let [FluentValue::String(text)] = arguments else { return FluentValue::Error };
        let genders = language.fact("piece-genders");
        let mut genders = genders.split_whitespace();
        let gender = match text.chars().find_map(Mention::of) {
            Some(mention) if mention.is_digit => genders.next_back(),
            Some(mention) => genders.nth(mention.piece),
            None => None,
        };
        gender.unwrap_or_default().to_owned().into()
    });
}
