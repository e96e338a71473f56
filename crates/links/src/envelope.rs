//! Bytes as text that survives a chat. Every version has this envelope: the version, the length,
//! the body and a checksum, in letters and digits of either case.

use data_encoding::BASE32_DNSSEC;
use percent_encoding::percent_decode_str;

use crate::LetterError;

pub const MOST_CHARACTERS: usize = 512;
const VERSION: u8 = 1;
const HEAD: usize = 3;
const CHECKSUM: usize = 4;
/// The fewest that spell whole bytes.
const GROUP_CHARACTERS: usize = 8;
const PARAMETER: &str = "with=";
/// A message may quote earlier ones, but endless links would take endless time.
const MOST_VALUES: usize = 16;

pub fn seal(body: &[u8]) -> String {
    let mut bytes = [&[VERSION][..], &(body.len() as u16).to_le_bytes(), body].concat();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    BASE32_DNSSEC.encode(&bytes)
}

/// The length says where it ends, so line breaks within it and words after it do no harm.
pub fn open(value: &str) -> Result<Vec<u8>, LetterError> {
    let characters = value.bytes().filter(u8::is_ascii_alphanumeric).take(MOST_CHARACTERS);
    let characters: Vec<u8> = characters.collect();
    let decoded = |count: usize| {
        let bytes = characters.get(..count).and_then(|it| BASE32_DNSSEC.decode(it).ok());
        bytes.ok_or(LetterError::Damaged)
    };
    let head = decoded(GROUP_CHARACTERS)?;
    let end = HEAD + usize::from(u16::from_le_bytes([head[1], head[2]]));
    let bytes = decoded(BASE32_DNSSEC.encode_len(end + CHECKSUM))?;
    if crc32fast::hash(&bytes[..end]).to_le_bytes() != bytes[end..] {
        return Err(LetterError::Damaged);
    }
    match head[0] {
        VERSION => Ok(bytes[HEAD..end].to_vec()),
        0 => Err(LetterError::Impossible),
        _ => Err(LetterError::Newer),
    }
}

/// What follows each `with=`.
pub fn values_in(pasted: &str) -> Vec<String> {
    // Twice, for a link that a redirect has wrapped in another.
    let once = percent_decode_str(pasted).decode_utf8_lossy();
    let twice = percent_decode_str(&once).decode_utf8_lossy();
    let kept = twice.chars().filter(|&it| it.is_ascii_alphanumeric() || it == '=');
    let plain: String = kept.map(|it| it.to_ascii_lowercase()).collect();
    plain.split(PARAMETER).skip(1).take(MOST_VALUES).map(str::to_owned).collect()
}
