//! The version and the checksum around a RON record, such as the settings.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub const VERSION: u64 = 3;
const OPENING: &str = "(version:3,check:";
const CHECK_DIGITS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Newer,
    Damaged,
    /// It is well formed, but holds a board or a code that cannot be.
    Impossible,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Envelope<T> {
    pub version: u64,
    pub data: T,
}

pub fn wrap(data: impl Serialize) -> String {
    let rest = format!(",data:{})", ron::to_string(&data).expect("records hold only plain data"));
    format!("{OPENING}{:0CHECK_DIGITS$}{rest}", crc32fast::hash(rest.as_bytes()))
}

/// Read without parsing the rest, which a later release may shape in any way.
pub fn version(text: &str) -> Option<u64> {
    let after_name =
        text.split_once("version").and_then(|(_, rest)| rest.trim_start().strip_prefix(':'));
    let digits =
        after_name.and_then(|rest| rest.trim_start().split(|it: char| !it.is_ascii_digit()).next());
    digits?.parse().ok()
}

/// The checksum comes before the version, so that one wrong digit does not pass for a later format.
/// Formats 1 and 2 have none.
pub fn unwrap<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    match (checked(text), version(text)) {
        (Some(rest), _) => parse(&format!("(version:{VERSION}{rest}")),
        (_, Some(1..VERSION)) => parse(text),
        (_, Some(version)) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

/// Every record whose checksum holds, wherever it stands in a text.
pub fn records_in(raw: &str) -> impl Iterator<Item = &str> {
    const LONGEST: usize = 5000;
    raw.match_indices(OPENING).filter_map(|(start, _)| {
        let ends = raw[start..].match_indices("))").take_while(|&(end, _)| end < LONGEST);
        let ends = ends.flat_map(|(end, _)| [2, 3].map(|length| start + end + length));
        ends.filter_map(|end| raw.get(start..end)).find(|record| checked(record).is_some())
    })
}

fn checked(text: &str) -> Option<&str> {
    let (check, rest) = text.get(OPENING.len()..)?.split_at_checked(CHECK_DIGITS)?;
    (check.parse() == Ok(crc32fast::hash(rest.as_bytes()))).then_some(rest)
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    ron::from_str::<Envelope<T>>(text).map(|it| it.data).map_err(|error| match error.code {
        // Only the rules' own checks give a message.
        ron::Error::Message(_) => Unreadable::Impossible,
        _ => Unreadable::Damaged,
    })
}
