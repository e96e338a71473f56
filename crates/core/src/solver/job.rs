//! Work in slices. `async` only serves to keep the place of a deep search between two slices.

use std::{
    fmt,
    future::poll_fn,
    pin::Pin,
    sync::{Mutex, PoisonError},
    task::{Context, Poll, Waker},
};

pub(super) type Work<'a, T> = Pin<Box<dyn Future<Output = T> + Send + 'a>>;

/// A computation that runs only when asked, a slice at a time. Drop it to cancel it.
///
/// The result is the same on every platform, however the slices are spread over time.
#[must_use = "a job does nothing until it is stepped or finished"]
pub struct Job<T> {
    // Never locked: the mutex only makes a job `Sync`, as an engine's resources must be.
    work: Mutex<Work<'static, T>>,
    result: Option<T>,
}

impl<T> Job<T> {
    pub(crate) fn new(work: impl Future<Output = T> + Send + 'static) -> Self {
        Self { work: Mutex::new(Box::pin(work)), result: None }
    }

    /// Does one slice, typically under a millisecond, and shows the result once there is one.
    pub fn step(&mut self) -> Option<&T> {
        if self.result.is_none() {
            let work = self.work.get_mut().unwrap_or_else(PoisonError::into_inner);
            if let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop()))
            {
                self.result = Some(result);
            }
        }
        self.result.as_ref()
    }

    /// Does all that is left.
    pub fn finish(mut self) -> T {
        loop {
            if let Some(result) = self.result.take() {
                return result;
            }
            self.step();
        }
    }
}

impl<T: fmt::Debug> fmt::Debug for Job<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Job").field("result", &self.result).finish_non_exhaustive()
    }
}

/// Counts work in place of a clock. A unit is one code scored against one guess, or against one
/// block of guesses: either takes a few nanoseconds.
#[derive(Default)]
pub(crate) struct Meter {
    spent: u64,
    slice_start: u64,
}

impl Meter {
    pub const SLICE: usize = 32_768;

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Ends the slice if it is full.
    pub async fn spend(&mut self, units: usize) {
        self.spent += units as u64;
        if self.spent - self.slice_start >= Self::SLICE as u64 {
            self.slice_start = self.spent;
            let mut paused = false;
            poll_fn(|_| match std::mem::replace(&mut paused, true) {
                true => Poll::Ready(()),
                false => Poll::Pending,
            })
            .await;
        }
    }
}
