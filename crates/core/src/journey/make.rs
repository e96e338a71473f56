//! Makes the locks.

use crate::Job;

/// The text of `data/journey.txt`, made afresh.
pub fn stored_text() -> Job<String> {
    Job::new(async { super::Lock::all().map(|it| super::file::write(it.contents())).collect() })
}
