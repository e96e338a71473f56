//! Keeps a hidden code from being read in the save. The key is stored beside it, so this stops a
//! look, not a program.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Each half byte is written as one of these, so that the text holds no digit to misread as a piece.
const LETTERS: &[u8; 16] = b"abcdefghijklmnop";

fn mask(bytes: &mut [u8], id: u64) {
    let mut key = *b"........code breaker sealed code";
    key[..8].copy_from_slice(&id.to_le_bytes());
    let mut stream = ChaCha8Rng::from_seed(key);
    for byte in bytes {
        *byte ^= stream.next_u32() as u8;
    }
}

pub fn seal(plain: &str, id: u64) -> String {
    let mut bytes = plain.as_bytes().to_vec();
    mask(&mut bytes, id);
    bytes
        .iter()
        .flat_map(|byte| [byte >> 4, byte & 15])
        .map(|half| char::from(LETTERS[usize::from(half)]))
        .collect()
}

pub fn unseal(sealed: &str, id: u64) -> Option<String> {
    let half = |letter: &u8| LETTERS.iter().position(|it| it == letter).map(|value| value as u8);
    let byte = |pair: &[u8]| Some(half(pair.first()?)? << 4 | half(pair.get(1)?)?);
    let mut bytes: Vec<u8> = sealed.as_bytes().chunks(2).map(byte).collect::<Option<_>>()?;
    mask(&mut bytes, id);
    String::from_utf8(bytes).ok()
}
