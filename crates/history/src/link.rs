//! The text of a progress link. `docs/formats.md` defines it, and it can never change.

use std::collections::BTreeSet;

use code_breaker_core::{Level, journey::Lock};
use code_breaker_links::{Envelope, LinkError};
use serde::{Deserialize, Serialize};

use crate::{Entry, HeistRun, wire::date};

const VERSION: u8 = 1;
const ENVELOPE: Envelope =
    Envelope { parameter: "progress=", newest_version: VERSION, most_characters: 32_000 };
/// The lists that follow those of the levels' days.
const DAILY_PUZZLES: usize = Level::ALL.len();
const LOCKS: usize = DAILY_PUZZLES + 1;
const SOLVED: usize = LOCKS + 1;
const MARK_BITS: u32 = 4;
/// Is added to the stars of an old lock.
const OLD: u8 = 8;

/// What a progress link carries.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link {
    pub entries: Vec<Entry>,
    /// As the game writes them.
    pub settings: String,
}

#[derive(Serialize, Deserialize)]
struct Body {
    /// The commonest entries, in a byte each: how far on from the last one, and the tries or stars.
    lists: [Vec<u32>; SOLVED + 1],
    /// Each by itself, so that a kind of a later release can be passed over.
    others: Vec<Vec<u8>>,
    settings: String,
}

/// Those that are over, after the body: how many days on from the last one, and the marks.
type Heists = Vec<(u32, u32)>;

impl Link {
    /// Its parameter and the value, unless that would be past the bound. The order of the entries
    /// does not matter.
    pub fn write(&self) -> Option<String> {
        let (mut lists, mut others) = (<[BTreeSet<_>; SOLVED + 1]>::default(), BTreeSet::new());
        let mut heists = BTreeSet::new();
        for entry in &self.entries {
            match (entry, listed(entry)) {
                (_, Some((list, number, mark))) => lists[list].insert((number, mark)),
                (&Entry::Heist(run), _) if run.is_over() && run == run.without_id() => {
                    heists.insert((date::number(run.day), run.marks()))
                }
                _ => others.insert(postcard::to_allocvec(entry).ok()?),
            };
        }
        let mut last = 0;
        let step = |(day, marks)| (day - std::mem::replace(&mut last, day), marks);
        let heists: Heists = heists.into_iter().map(step).collect();
        let steps = |list: BTreeSet<(u32, u8)>| {
            let mut last = 0;
            let step = |(number, mark)| {
                (number - std::mem::replace(&mut last, number)) << MARK_BITS | u32::from(mark)
            };
            list.into_iter().map(step).collect()
        };
        let (others, settings) = (Vec::from_iter(others), self.settings.clone());
        let mut body =
            postcard::to_allocvec(&Body { lists: lists.map(steps), others, settings }).ok()?;
        if !heists.is_empty() {
            body.extend(postcard::to_allocvec(&heists).ok()?);
        }
        let text = || format!("{}{}", ENVELOPE.parameter, Envelope::seal(VERSION, &body));
        ENVELOPE.holds(body.len()).then(text)
    }

    /// Reads a link, or a message with one, as chats deliver it.
    pub fn find(text: &str) -> Result<Self, LinkError> {
        ENVELOPE.find(text, |value| {
            Self::from_bytes(&ENVELOPE.open(value)?.1).ok_or(LinkError::Impossible)
        })
    }

    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (Body { lists, others, settings }, rest) = postcard::take_from_bytes(bytes).ok()?;
        let heists: Heists =
            if rest.is_empty() { Vec::new() } else { postcard::from_bytes(rest).ok()? };
        let mut entries = Vec::new();
        for (list, steps) in lists.into_iter().enumerate() {
            let mut number = 0_u32;
            for step in steps {
                number = number.checked_add(step >> MARK_BITS)?;
                entries.push(entry(list, number, (step % (1 << MARK_BITS)) as u8)?);
            }
        }
        let mut day = 0_u32;
        for (step, marks) in heists {
            day = day.checked_add(step)?;
            entries.push(Entry::Heist(HeistRun::of_marks(date::numbered(day)?, marks)?));
        }
        entries.extend(others.iter().filter_map(|bytes| postcard::from_bytes(bytes).ok()));
        entries.iter().all(Entry::is_possible).then_some(Self { entries, settings })
    }
}

/// Its list, its number there and its mark.
fn listed(entry: &Entry) -> Option<(usize, u32, u8)> {
    Some(match *entry {
        Entry::Day(level, day, won_in) => (level as usize, date::number(day), won_in.unwrap_or(0)),
        Entry::DailyPuzzle(day, stars) => (DAILY_PUZZLES, date::number(day), stars),
        Entry::Lock(lock, stars) => (LOCKS, lock.number() as u32, stars),
        Entry::OldLock(lock, stars) => (LOCKS, lock.number() as u32, OLD + stars),
        Entry::Solved(number) => (SOLVED, number as u32, 0),
        _ => return None,
    })
}

fn entry(list: usize, number: u32, mark: u8) -> Option<Entry> {
    Some(match list {
        DAILY_PUZZLES => Entry::DailyPuzzle(date::numbered(number)?, mark),
        LOCKS if mark >= OLD => Entry::OldLock(Lock::new(number as usize)?, mark - OLD),
        LOCKS => Entry::Lock(Lock::new(number as usize)?, mark),
        SOLVED => Entry::Solved(number as usize),
        level => Entry::Day(Level::ALL[level], date::numbered(number)?, (mark > 0).then_some(mark)),
    })
}
