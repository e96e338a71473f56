//! Work in slices. `async` only serves to keep the place of a deep search between two slices.

use std::{
    fmt,
    future::poll_fn,
    pin::Pin,
    sync::{Arc, Mutex, PoisonError},
    task::{Context, Poll, Waker},
};

use super::progress::{Progress, Stretch};

pub(super) type Work<'a, T> = Pin<Box<dyn Future<Output = T> + Send + 'a>>;

/// A computation that runs only when asked, a slice at a time. Drop it to cancel it.
///
/// The result is the same on every platform, however the slices are spread over time.
#[must_use = "a job does nothing until it is stepped or finished"]
pub struct Job<T> {
    // Never locked: the mutex only makes a job `Sync`, as an engine's resources must be.
    work: Mutex<Work<'static, T>>,
    result: Option<T>,
    progress: Arc<Mutex<Progress>>,
}

impl<T> Job<T> {
    pub(crate) fn new(work: impl Future<Output = T> + Send + 'static) -> Self {
        Self { work: Mutex::new(Box::pin(work)), result: None, progress: Arc::default() }
    }

    /// A job that reports its progress through the meter that it is given.
    pub(super) fn reporting<F>(work: impl FnOnce(Meter) -> F) -> Self
    where
        F: Future<Output = T> + Send + 'static,
    {
        let progress = Arc::default();
        let meter = Meter { report: Some(Arc::clone(&progress)), ..Meter::default() };
        Self { progress, ..Self::new(work(meter)) }
    }

    /// Where it stood after the last slice. Serves `code-breaker-cli`, and may change.
    #[doc(hidden)]
    pub fn progress(&self) -> Progress {
        *self.progress.lock().unwrap_or_else(PoisonError::into_inner)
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

    /// The same work, with its result changed.
    pub fn map<U>(self, change: impl FnOnce(T) -> U + Send + 'static) -> Job<U>
    where
        T: Send + 'static,
    {
        let progress = Arc::clone(&self.progress);
        Job { progress, ..Job::new(async move { change(self.done().await) }) }
    }

    /// Its result, from within another job.
    pub(crate) async fn done(self) -> T {
        let work = self.work.into_inner().unwrap_or_else(PoisonError::into_inner);
        if let Some(done) = self.result { done } else { work.await }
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
    pub(super) stretch: Stretch,
    report: Option<Arc<Mutex<Progress>>>,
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
            if let Some(report) = &self.report {
                let progress = Progress { stage: self.stretch.stage, done: self.stretch.start };
                *report.lock().unwrap_or_else(PoisonError::into_inner) = progress;
            }
            let mut paused = false;
            poll_fn(|_| match std::mem::replace(&mut paused, true) {
                true => Poll::Ready(()),
                false => Poll::Pending,
            })
            .await;
        }
    }
}
