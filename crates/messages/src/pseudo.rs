//! The pseudo-language, which shows what a layout does with a longer language, and which texts
//! bypass the messages.

use std::borrow::Cow;

pub const TAG: &str = "en-XA";

const EXTRA_PERCENT: usize = 40;

/// Accents a stretch of a message, and repeats its vowels to make it longer.
pub fn transform(text: &str) -> Cow<'_, str> {
    let is_vowel = |letter: char| "aeiouyAEIOUY".contains(letter);
    let mut vowels = text.chars().filter(|&it| is_vowel(it)).count();
    let mut extra = (text.chars().count() * EXTRA_PERCENT + 50) / 100;
    let mut longer = String::new();
    for letter in text.chars() {
        let mut repeats = 0;
        if is_vowel(letter) {
            repeats = extra / vowels;
            (extra, vowels) = (extra - repeats, vowels - 1);
        }
        longer.extend(std::iter::repeat_n(accented(letter), 1 + repeats));
    }
    longer.into()
}

fn accented(letter: char) -> char {
    let mut pairs = "aeiouycnAEIOUYCN".chars().zip("åéîöüýçñÅÉÎÖÜÝÇÑ".chars());
    pairs.find(|&(plain, _)| plain == letter).map_or(letter, |(_, accented)| accented)
}
