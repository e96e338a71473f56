//! Bytes as text that survives a chat: the version, the length, the body and a checksum, in letters
//! and digits of either case.

use data_encoding::BASE32_DNSSEC;
use percent_encoding::percent_decode_str;

use crate::LinkError;

const HEAD: usize = 3;
const CHECKSUM: usize = 4;
/// The fewest that spell whole bytes.
const GROUP_CHARACTERS: usize = 8;
/// A message may quote earlier ones, but endless links would take endless time.
const MOST_VALUES: usize = 16;

/// One kind of link. Every version of every kind has the same envelope.
pub struct Envelope {
    /// What stands before the text, with its equals sign.
    pub parameter: &'static str,
    /// The versions from 1 to this can be read.
    pub newest_version: u8,
    /// No text is longer.
    pub most_characters: usize,
}

impl Envelope {
    /// Whether a body of this many bytes is within the bound.
    pub fn holds(&self, length: usize) -> bool {
        BASE32_DNSSEC.encode_len(HEAD + length + CHECKSUM) <= self.most_characters
    }

    /// The text for a body that it [holds](Self::holds).
    pub fn seal(version: u8, body: &[u8]) -> String {
        let mut bytes = [&[version][..], &(body.len() as u16).to_le_bytes(), body].concat();
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        BASE32_DNSSEC.encode(&bytes)
    }

    /// The version and the body. The length says where the text ends, so line breaks within it and
    /// words after it do no harm.
    pub fn open(&self, value: &str) -> Result<(u8, Vec<u8>), LinkError> {
        let characters = value.bytes().filter(u8::is_ascii_alphanumeric).take(self.most_characters);
        let characters: Vec<u8> = characters.collect();
        let decoded = |count: usize| {
            let bytes = characters.get(..count).and_then(|it| BASE32_DNSSEC.decode(it).ok());
            bytes.ok_or(LinkError::Damaged)
        };
        let head = decoded(GROUP_CHARACTERS)?;
        let end = HEAD + usize::from(u16::from_le_bytes([head[1], head[2]]));
        let bytes = decoded(BASE32_DNSSEC.encode_len(end + CHECKSUM))?;
        if crc32fast::hash(&bytes[..end]).to_le_bytes() != bytes[end..] {
            return Err(LinkError::Damaged);
        }
        match head[0] {
            0 => Err(LinkError::Impossible),
            version if version > self.newest_version => Err(LinkError::Newer),
            version => Ok((version, bytes[HEAD..end].to_vec())),
        }
    }

    /// The first value of the parameter that can be `read`, in a message as chats deliver it.
    pub fn find<T>(
        &self,
        message: &str,
        read: impl Fn(&str) -> Result<T, LinkError>,
    ) -> Result<T, LinkError> {
        let mut reason = LinkError::Missing;
        for value in plain(message).split(self.parameter).skip(1).take(MOST_VALUES) {
            match read(value) {
                Ok(found) => return Ok(found),
                Err(error) => reason = reason.min(error),
            }
        }
        Err(reason)
    }
}

/// Only its letters, digits and equals signs.
fn plain(message: &str) -> String {
    // Twice, for a link that a redirect has wrapped in another.
    let once = percent_decode_str(message).decode_utf8_lossy();
    let twice = percent_decode_str(&once).decode_utf8_lossy();
    let kept = twice.chars().filter(|&it| it.is_ascii_alphanumeric() || it == '=');
    kept.map(|it| it.to_ascii_lowercase()).collect()
}
