//! The times, in seconds, that motion and sound share.

use code_breaker_core::Answer;

/// A peg's flight from the tray.
pub const FLIGHT: f32 = 0.12;
/// A peg turning over.
pub const FLIP: f32 = 0.22;
/// From hiding the code until the padlock snaps shut.
pub const LATCH: f32 = 0.3;

const BEFORE_COUNT: f32 = 0.1;
const BETWEEN_COUNTS: f32 = 0.12;

/// When an answer's nth point is counted, from 0. The green ones come first.
pub fn count_at(point: u8) -> f32 {
    BEFORE_COUNT + BETWEEN_COUNTS * f32::from(point)
}

/// When an answer is fully counted. It depends on the two numbers and nothing else.
pub fn counted_at(answer: Answer) -> f32 {
    count_at(answer.exact + answer.misplaced)
}
