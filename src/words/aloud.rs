//! Says the drawings inside a sentence by their names.

use super::{Badge, Dot, Inline, Phrase, piece, separator, t};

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
                    spoken.push_str(name(drawing).text(language));
                }
                None => spoken.push(if letter.is_whitespace() { ' ' } else { letter }),
            }
            after_a_drawing = drawing.is_some();
        }
        spoken
    })
}

fn name(drawing: Inline) -> Phrase {
    match drawing {
        Inline::Peg(it) => piece(it),
        Inline::Dot(Dot::Exact) => t!("dot-exact"),
        Inline::Dot(Dot::Misplaced) => t!("dot-misplaced"),
        Inline::Dot(Dot::Blank) => t!("dot-blank"),
        Inline::Badge(Badge::Exact, None) => t!("badge-exact"),
        Inline::Badge(Badge::Misplaced, None) => t!("badge-misplaced"),
        Inline::Badge(Badge::Exact, Some(count)) => t!("badge-exact-count", count),
        Inline::Badge(Badge::Misplaced, Some(count)) => t!("badge-misplaced-count", count),
    }
}
