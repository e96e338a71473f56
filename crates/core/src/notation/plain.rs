//! Undoes what links, chats and keyboards do to text.

use percent_encoding::percent_decode_str;

pub const LONG_DASH: char = '—';

pub fn unescaped(text: &str) -> String {
    // Twice, for a link that a redirect has wrapped in another.
    let once = percent_decode_str(text).decode_utf8_lossy();
    percent_decode_str(&once).decode_utf8_lossy().into()
}

pub fn plain_character(character: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let code = u32::from(character);
    match character {
        // Invisible: soft hyphens, joiners, direction marks and variation selectors.
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{feff}' => None,
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' => None,
        '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e01ef}' => None,
        '\u{2010}'..='\u{2012}' | '\u{2212}' | '\u{fe63}' => Some('-'),
        '\u{2013}'..='\u{2015}' | '\u{30fc}' | '\u{fe58}' => Some(LONG_DASH),
        '！'..='～' => char::from_u32(code - FULL_WIDTH_OFFSET),
        // The bold and slanted alphabets of mathematics, which social media use for headlines.
        '\u{1d400}'..='\u{1d6a3}' => char::from_digit(10 + (code - 0x1d400) % 26, 36),
        '\u{1d7ce}'..='\u{1d7ff}' => char::from_digit((code - 0x1d7ce) % 10, 10),
        _ => Some(character),
    }
}
