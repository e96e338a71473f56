//! The version around each record. `docs/saves.md` describes the formats.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub const VERSION: u64 = 2;
/// Each format only adds to those before it, so the same types read them all.
pub const READABLE: std::ops::RangeInclusive<u64> = 1..=VERSION;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Newer,
    Damaged,
    /// It is well formed, but holds a board or a code that cannot be.
    Impossible,
}

pub trait Record: Sized {
    fn to_record(&self) -> String;
    fn from_record(text: &str) -> Result<Self, Unreadable>;
}

#[derive(Serialize, Deserialize)]
pub struct Envelope<T> {
    pub version: u64,
    pub data: T,
}

pub fn wrap(data: impl Serialize) -> String {
    ron::to_string(&Envelope { version: VERSION, data }).expect("records hold only plain data")
}

/// Read without parsing the rest, which a later release may shape in any way.
pub fn version(text: &str) -> Option<u64> {
    let after_name =
        text.split_once("version").and_then(|(_, rest)| rest.trim_start().strip_prefix(':'));
    let digits =
        after_name.and_then(|rest| rest.trim_start().split(|it: char| !it.is_ascii_digit()).next());
    digits?.parse().ok()
}

pub fn unwrap<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    match version(text) {
        Some(version) if READABLE.contains(&version) => {
            ron::from_str::<Envelope<T>>(text).map(|it| it.data).map_err(|error| match error.code {
                ron::Error::Message(_) => Unreadable::Impossible,
                _ => Unreadable::Damaged,
            })
        }
        Some(version) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}
