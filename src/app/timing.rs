//! The times, in seconds, that motion and sound share.

use code_breaker_core::Answer;

/// A peg's flight from the tray.
pub const FLIGHT: f32 = 0.12;
/// A drum turning to another face.
pub const FLIP: f32 = 0.3;
/// From one drum beginning to turn until the next does.
pub const BETWEEN_FLIPS: f32 = 0.08;
/// From hiding the code until the bolts shoot home.
pub const LATCH: f32 = 0.38;
/// The dial's turn at a check.
pub const DIAL: f32 = 0.5;

/// From a check until the count begins, where the board first explains the answer.
pub const EXPLAINED: f32 = 1.54;

const BEFORE_COUNT: f32 = 0.16;
const BETWEEN_COUNTS: f32 = 0.12;
/// How much longer the last bolt of a win takes.
const HESITATION: f32 = 0.3;

/// The opening of the door, counted from [`Count::end`].
pub mod opening {
    use std::ops::Range;

    pub const WHEEL: Range<f32> = -0.06..0.42;
    /// It begins with the latch, and the light spills out as it goes.
    pub const SWING: Range<f32> = 0.36..1.0;
    /// The first drum begins to turn.
    pub const DRUMS: f32 = 0.62;
    /// "Cracked!" appears.
    pub const TITLE: f32 = 1.2;
    /// The first star lands, and each other so much later.
    pub const STARS: f32 = 1.5;
    pub const BETWEEN_STARS: f32 = 0.22;
    /// The result takes input.
    pub const END: f32 = 1.6;
}

/// The fall of what hid the true rows, counted from the end of the match.
pub mod reveal {
    pub const START: f32 = 0.7;
    pub const BETWEEN_ROWS: f32 = 0.1;
    /// Of one row.
    pub const SECONDS: f32 = 0.7;
}

/// An answer being counted up, from the check. It depends on the numbers and nothing else.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Count {
    pub answer: Answer,
    pub slots: usize,
}

impl Count {
    /// When the nth point is counted, from 0. Those in the right place come first.
    pub fn at(self, point: u8) -> f32 {
        let hesitates =
            usize::from(self.answer.exact) == self.slots && point + 1 >= self.answer.exact;
        BEFORE_COUNT + BETWEEN_COUNTS * f32::from(point) + if hesitates { HESITATION } else { 0.0 }
    }

    pub fn end(self) -> f32 {
        self.at(self.answer.exact + self.answer.misplaced)
    }
}

/// From 0 to 1 as `age` passes through `duration`.
pub fn progress(age: f32, duration: f32) -> f32 {
    (age / duration).clamp(0.0, 1.0)
}

/// From 0 to 1 as an age passes through a span.
pub fn within(age: f32, span: std::ops::Range<f32>) -> f32 {
    progress(age - span.start, span.end - span.start)
}

/// The Journey's ending, in seconds from its start.
pub mod ending {
    /// Those before the last, which pass by one after another.
    pub const PLACES: usize = code_breaker_core::journey::Vault::COUNT - 1;
    pub const EACH: f32 = 1.05;
    /// Where the times of [`super::opening`] count from.
    pub const DOOR: f32 = arrival(PLACES) + 0.2;
    pub const END: f32 = DOOR + super::opening::END + 1.6;

    pub const fn arrival(place: usize) -> f32 {
        0.5 + EACH * place as f32
    }
}
