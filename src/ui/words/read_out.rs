//! Says the drawings inside a sentence by their names.

use code_breaker_messages::{Language, Mention};

use super::{Badge, Dot, Inline, Phrase, names::piece_key, separator, t};
use crate::app::PieceStyle;

/// The text on one line, with a name in place of each drawing.
pub fn aloud(phrase: &Phrase) -> Phrase {
    Phrase::build(|language| {
        let (mut spoken, mut after_a_drawing) = (String::new(), false);
        for letter in phrase.text(language).chars() {
            let drawing = Inline::of(letter);
            match drawing {
                Some(drawing) => {
                    if after_a_drawing {
                        spoken.push_str(separator().text(language));
                    }
                    spoken.push_str(name(drawing, letter, language).text(language));
                }
                None => spoken.push(if letter.is_whitespace() { ' ' } else { letter }),
            }
            after_a_drawing = drawing.is_some();
        }
        spoken
    })
}

fn name(drawing: Inline, letter: char, language: Language) -> Phrase {
    match drawing {
        Inline::Peg(it) | Inline::Digit(it) => {
            let style = PieceStyle::of(matches!(drawing, Inline::Digit(_)));
            let form = Mention::of(letter).map(|it| it.form_name(language)).unwrap_or_default();
            t!("piece-form", form, piece = piece_key(it, style))
        }
        Inline::Dot(Dot::Exact) => t!("dot-exact"),
        Inline::Dot(Dot::Misplaced) => t!("dot-misplaced"),
        Inline::Dot(Dot::Blank) => t!("dot-blank"),
        Inline::Total(count) => t!("badge-total-count", count),
        Inline::Badge(Badge::Exact, None) => t!("badge-exact"),
        Inline::Badge(Badge::Misplaced, None) => t!("badge-misplaced"),
        Inline::Badge(Badge::Exact, Some(count)) => t!("badge-exact-count", count),
        Inline::Badge(Badge::Misplaced, Some(count)) => t!("badge-misplaced-count", count),
    }
}
