//! Spreads jobs over threads, and shows how far they are.

use std::{
    sync::{
        atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use code_breaker_core::Job;

use crate::{Failure, progress::Reporter};

const LOOK_EVERY: Duration = Duration::from_millis(100);

pub struct Pool {
    pub threads: usize,
    pub reporter: Reporter,
}

impl Pool {
    /// Runs a job for every task, and `record` on this thread as each result comes in. Each task
    /// comes with its weight in the progress of `step`. A failure stops the threads.
    pub fn map<Task: Sync, Output: Send>(
        &mut self,
        step: &str,
        tasks: &[(Task, f64)],
        start: impl Fn(&Task) -> Job<Output> + Sync,
        mut record: impl FnMut(&Task, Output) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let (next, has_failed) = (AtomicUsize::new(0), AtomicBool::new(false));
        let shares: Vec<Share> = tasks.iter().map(|_| Share::default()).collect();
        let finish = |index: usize| {
            let mut job = start(&tasks.get(index)?.0);
            while job.step().is_none() {
                if has_failed.load(Relaxed) {
                    return None;
                }
                shares[index].set(job.progress().done);
            }
            shares[index].set(1.0);
            Some((index, job.finish()))
        };
        let weight: f64 = tasks.iter().map(|(_, weight)| weight).sum();
        let done =
            || tasks.iter().zip(&shares).map(|(task, share)| task.1 * share.get()).sum::<f64>();

        thread::scope(|scope| {
            let (sender, results) = mpsc::channel();
            let work = || {
                for _ in 0..self.threads.min(tasks.len()) {
                    let (sender, next, finish) = (sender.clone(), &next, &finish);
                    let worker = move || {
                        while let Some(result) = finish(next.fetch_add(1, Relaxed))
                            && sender.send(result).is_ok()
                        {}
                    };
                    thread::Builder::new().spawn_scoped(scope, worker).map_err(|error| {
                        Failure::NoResult(format!("cannot start a thread: {error}"))
                    })?;
                }
                drop(sender);
                loop {
                    self.reporter.update(step, done() / weight);
                    match results.recv_timeout(LOOK_EVERY) {
                        Ok((index, output)) => record(&tasks[index].0, output)?,
                        Err(RecvTimeoutError::Timeout) => {}
                        Err(RecvTimeoutError::Disconnected) => return Ok(()),
                    }
                }
            };
            work().inspect_err(|_: &Failure| has_failed.store(true, Relaxed))
        })
    }
}

/// How much of one job is done, from 0 to 1.
#[derive(Default)]
struct Share(AtomicU64);

impl Share {
    fn set(&self, done: f64) {
        self.0.store(done.to_bits(), Relaxed);
    }

    fn get(&self) -> f64 {
        f64::from_bits(self.0.load(Relaxed))
    }
}
