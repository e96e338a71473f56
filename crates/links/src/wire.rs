//! The body of a link. These fields and their order can never change.

use std::num::NonZeroU32;

use code_breaker_core::{Challenge, Code, Date, Piece, Rules};
use serde::{Deserialize, Serialize};

use crate::{Attempt, Dare, DareId, DareLink, Name, PlayerScore, Reply, Score};

const CHARACTER_BITS: usize = 5;

#[derive(Serialize, Deserialize)]
struct Body {
    challenge: u64,
    number: u32,
    day: Option<(i32, u8, u8)>,
    sender: Name,
    attempt: Option<PackedAttempt>,
    /// Codes and tries of the sender, then of the friend.
    score: [(u32, u32); 2],
    is_passed_on: bool,
    reply: Option<Answer>,
}

/// What version 2 adds after the body.
#[derive(Default, PartialEq, Serialize, Deserialize)]
struct Additions {
    series: u32,
    has_digits: bool,
}

#[derive(Serialize, Deserialize)]
struct Answer {
    number: u32,
    name: Name,
    attempt: PackedAttempt,
    next: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct PackedAttempt {
    /// Each is its pieces' indices, as the digits of a decimal number.
    guesses: Vec<u32>,
    /// A bit for each try, lowest first.
    hinted: u32,
    helped: bool,
}

impl Additions {
    fn of(DareLink { dare, .. }: &DareLink) -> Option<Self> {
        let (series, has_digits) = (dare.series.map_or(0, NonZeroU32::get), dare.has_digits);
        Some(Self { series, has_digits }).filter(|it| *it != Self::default())
    }
}

/// The lowest that can say it, so that as many releases as possible can read it.
pub fn version(link: &DareLink) -> u8 {
    let is_twisted = link.dare.id.challenge.twist().or(link.challenge().twist()).is_some();
    if is_twisted || Additions::of(link).is_some() { 2 } else { 1 }
}

pub fn write(link @ DareLink { dare, reply }: &DareLink) -> Vec<u8> {
    let body = Body {
        challenge: packed(dare.id.challenge),
        number: dare.id.number,
        day: dare.day.map(|day| (day.year(), day.month(), day.day())),
        sender: dare.sender,
        attempt: dare.attempt.as_ref().map(PackedAttempt::of),
        score: [dare.score.own, dare.score.other].map(|tally| (tally.codes, tally.tries)),
        is_passed_on: dare.is_passed_on,
        reply: reply.as_ref().map(|reply| Answer {
            number: reply.number,
            name: reply.name,
            attempt: PackedAttempt::of(&reply.attempt),
            next: reply.next.map(packed),
        }),
    };
    let bytes = match Additions::of(link) {
        Some(additions) => postcard::to_allocvec(&(&body, additions)),
        None => postcard::to_allocvec(&body),
    };
    bytes.expect("a vector takes any length")
}

pub fn read(bytes: &[u8]) -> Option<DareLink> {
    let (body, rest): (Body, _) = postcard::take_from_bytes(bytes).ok()?;
    let Additions { series, has_digits } =
        if rest.is_empty() { Additions::default() } else { postcard::from_bytes(rest).ok()? };
    let challenge = unpacked(body.challenge)?;
    let attempt = |rows: PackedAttempt| rows.attempt(challenge.rules().positions());
    let [own, other] = body.score.map(|(codes, tries)| PlayerScore { codes, tries });
    let dare = Dare {
        id: DareId { challenge, number: body.number },
        day: if_given(body.day, |(year, month, day)| Date::new(year, month, day))?,
        sender: body.sender,
        attempt: if_given(body.attempt, attempt)?,
        score: Score { own, other },
        series: NonZeroU32::new(series),
        is_passed_on: body.is_passed_on,
        has_digits,
    };
    let reply = if_given(body.reply, |Answer { number, name, attempt: rows, next }| {
        Some(Reply { number, name, attempt: attempt(rows)?, next: if_given(next, unpacked)? })
    })?;
    Some(DareLink { dare, reply })
}

/// Fails only if the field is there and cannot be read.
fn if_given<T, U>(field: Option<T>, read: impl FnOnce(T) -> Option<U>) -> Option<Option<U>> {
    field.map_or(Some(None), |field| read(field).map(Some))
}

impl PackedAttempt {
    fn of(attempt: &Attempt) -> Self {
        let decimal = |code: &Code| code.pieces().iter().fold(0, |sum, it| 10 * sum + it.index());
        let hinted = (0..Rules::MAX_TRIES).filter(|index| attempt.hinted.contains(index));
        Self {
            guesses: attempt.guesses.iter().map(|guess| decimal(guess) as u32).collect(),
            hinted: hinted.map(|index| 1 << index).sum(),
            helped: attempt.helped,
        }
    }

    fn attempt(self, positions: usize) -> Option<Attempt> {
        let code = |decimal: &u32| {
            let digits = format!("{decimal:0positions$}").into_bytes();
            let pieces = digits.iter().map(|digit| Piece::new(usize::from(digit - b'0')));
            Code::new(&pieces.collect::<Option<Vec<_>>>()?).ok()
        };
        Some(Attempt {
            guesses: self.guesses.iter().map(code).collect::<Option<_>>()?,
            hinted: (0..u32::BITS as usize).filter(|index| self.hinted >> index & 1 == 1).collect(),
            helped: self.helped,
        })
    }
}

/// The number that its characters spell.
fn packed(challenge: Challenge) -> u64 {
    let text = challenge.to_string();
    let values = text.chars().filter_map(|character| Challenge::ALPHABET.find(character));
    values.fold(0, |sum, value| sum << CHARACTER_BITS | value as u64)
}

fn unpacked(number: u64) -> Option<Challenge> {
    let value = |place: usize| (number >> (CHARACTER_BITS * place)) % (1 << CHARACTER_BITS);
    let character = |place| char::from(Challenge::ALPHABET.as_bytes()[value(place) as usize]);
    Challenge::find(&(0..Challenge::LENGTH).rev().map(character).collect::<String>()).ok()
}
