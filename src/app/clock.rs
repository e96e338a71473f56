//! The date and the time. The platform keeps them up to date, and a test sets them.

use bevy::prelude::Resource;
use code_breaker_core::Date;

#[derive(Resource, Clone, Copy, Debug)]
pub struct Clock {
    /// The local date.
    pub today: Date,
    /// Milliseconds since 1970.
    pub now: u64,
}

impl Clock {
    /// A clock set before 1970 gives no date, and stands for that year's first day.
    pub fn new(today: Option<Date>, now: u64) -> Self {
        Self { today: today.or(Date::new(1970, 1, 1)).expect("1970 has a first day"), now }
    }

    /// The time of something that follows `earlier`, even if the clock was set back since.
    pub fn after(self, earlier: u64) -> u64 {
        self.now.max(earlier.saturating_add(1))
    }
}
