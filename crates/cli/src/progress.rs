//! Shows on standard error how far long work has come. Quick work shows nothing.

use std::{
    io::{self, IsTerminal, Write},
    time::{Duration, Instant},
};

use code_breaker_core::{Job, offline::Stage};

const QUIET: Duration = Duration::from_secs(2);
/// An estimate from less of a step than this is noise.
const SHORTEST_SAMPLE: Duration = Duration::from_secs(1);

/// A terminal gets one line that is rewritten, and wiped at the end. A log gets a line now and then.
pub struct Reporter {
    pace: Pace,
    started: Instant,
    /// The length of the line that stands on the terminal.
    shown: usize,
}

impl Reporter {
    pub fn new() -> Self {
        Self { pace: Pace::new(io::stderr().is_terminal()), started: Instant::now(), shown: 0 }
    }

    /// Runs a job to its end. `task` says what it does, unless it turns to a conflict.
    pub fn finish<T>(&mut self, task: &str, mut job: Job<T>) -> T {
        while job.step().is_none() {
            let progress = job.progress();
            match progress.stage {
                Stage::Solving => self.update(task, progress.done),
                Stage::ComparingClues => {
                    self.update("no code fits; comparing clues", progress.done)
                }
                Stage::Conflict(size) => {
                    self.update(
                        &format!("no code fits; trying {size} clues at a time"),
                        progress.done,
                    );
                }
            }
        }
        job.finish()
    }

    /// `done` is from 0 to 1. The time left is estimated afresh for each new `step`.
    pub fn update(&mut self, step: &str, done: f64) {
        let Some(line) = self.pace.line(step, done, self.started.elapsed()) else { return };
        if self.pace.is_terminal {
            write(&format!("\r{line:0$}", self.shown));
            self.shown = self.shown.max(line.len());
        } else {
            write(&(line + "\n"));
        }
    }

    /// Prints a line that stays.
    pub fn note(&mut self, line: &str) {
        self.wipe();
        write(&format!("{line}\n"));
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    fn wipe(&mut self) {
        if self.shown > 0 {
            write(&format!("\r{}\r", " ".repeat(self.shown)));
            self.shown = 0;
        }
    }
}

impl Drop for Reporter {
    fn drop(&mut self) {
        self.wipe();
    }
}

/// Unlike `eprint!`, does not panic if standard error is closed.
fn write(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

/// Decides when a line is due, and what it says. Times count from the start of the work.
struct Pace {
    is_terminal: bool,
    next_line: Duration,
    step: String,
    step_start: Duration,
}

impl Pace {
    fn new(is_terminal: bool) -> Self {
        Self { is_terminal, next_line: QUIET, step: String::new(), step_start: Duration::ZERO }
    }

    fn line(&mut self, step: &str, done: f64, now: Duration) -> Option<String> {
        if step != self.step {
            (self.step, self.step_start) = (step.to_owned(), now);
        }
        if now < self.next_line {
            return None;
        }
        // A search of days should not fill a log.
        let in_a_log = (now / 10).clamp(QUIET, Duration::from_secs(600));
        self.next_line = now + if self.is_terminal { Duration::from_millis(250) } else { in_a_log };

        let spent = now - self.step_start;
        let left = Duration::try_from_secs_f64(spent.as_secs_f64() * (1.0 - done) / done);
        let left = match left {
            Ok(left) if spent >= SHORTEST_SAMPLE => format!("about {} left", rounded(left)),
            _ => "estimating the time left".to_owned(),
        };
        // Enough places that even the longest work is seen to move.
        let places = if done > 0.0 && done < 0.001 { 4 } else { 1 };
        Some(format!("{step}: {:.places$}%, {left}", (100.0 * done).min(99.9)))
    }
}

fn rounded(time: Duration) -> String {
    match time.as_secs() {
        seconds @ 0..100 => format!("{} s", seconds.max(1)),
        seconds @ 100..6_000 => format!("{} min", (seconds + 30) / 60),
        seconds @ 6_000..172_800 => format!("{} h", (seconds + 1_800) / 3_600),
        seconds => format!("{} days", seconds.div_ceil(86_400)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line(pace: &mut Pace, step: &str, done: f64, seconds: u64) -> Option<String> {
        pace.line(step, done, Duration::from_secs(seconds))
    }

    #[test]
    fn quick_work_is_silent_and_long_work_gives_the_time_left_of_its_step() {
        let pace = &mut Pace::new(false);
        assert_eq!(line(pace, "one", 0.0, 0), None);
        assert_eq!(line(pace, "one", 0.0, 1), None);
        assert_eq!(line(pace, "one", 0.0, 2).unwrap(), "one: 0.0%, estimating the time left");
        assert_eq!(line(pace, "one", 0.25, 10).unwrap(), "one: 25.0%, about 30 s left");
        assert_eq!(line(pace, "two", 0.1, 100).unwrap(), "two: 10.0%, estimating the time left");
        assert_eq!(line(pace, "two", 0.5, 400).unwrap(), "two: 50.0%, about 5 min left");
        assert_eq!(line(pace, "two", 0.0005, 500).unwrap(), "two: 0.0500%, about 10 days left");
    }

    #[test]
    fn a_log_gets_few_lines_from_a_day_of_work() {
        let pace = &mut Pace::new(false);
        let lines = (0..86_400).filter_map(|second| line(pace, "one", 0.5, second)).count();
        assert!((100..250).contains(&lines), "{lines}");
    }

    #[test]
    fn times_are_rounded_to_a_fitting_unit() {
        let times = [0, 99, 100, 7_000, 259_000].map(Duration::from_secs).map(rounded);
        assert_eq!(times, ["1 s", "99 s", "2 min", "2 h", "3 days"]);
    }
}
