//! Times a job slice by slice.

use std::time::{Duration, Instant};

use code_breaker_core::Job;

/// The fastest time seen for each slice of one job. Jobs always slice alike, so this leaves out the
/// time that other programs had the processor.
#[derive(Default)]
pub struct Slices(Vec<Duration>);

impl Slices {
    pub fn time<T>(&mut self, mut job: Job<T>) -> T {
        for slice in 0.. {
            let start = Instant::now();
            let is_done = job.step().is_some();
            let time = start.elapsed();
            match self.0.get_mut(slice) {
                Some(fastest) => *fastest = time.min(*fastest),
                None => self.0.push(time),
            }
            if is_done {
                break;
            }
        }
        job.finish()
    }

    pub fn total(&self) -> Duration {
        self.0.iter().sum()
    }

    pub fn longest(&self) -> Duration {
        self.0.iter().copied().max().unwrap_or_default()
    }
}
