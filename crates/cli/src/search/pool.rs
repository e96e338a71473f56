//! Spreads tasks over threads.

use std::{
    sync::{
        atomic::{AtomicUsize, Ordering},
        mpsc,
    },
    thread,
};

use crate::Failure;

/// Runs `work` on every task, and `record` on this thread as each result comes in.
/// A failure stops the threads after the tasks that they are on.
pub fn map<Task: Sync, Output: Send>(
    tasks: &[Task],
    threads: usize,
    work: impl Fn(&Task) -> Output + Sync,
    mut record: impl FnMut(&Task, Output) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let next = AtomicUsize::new(0);
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for _ in 0..threads.min(tasks.len()) {
            let (sender, next, work) = (sender.clone(), &next, &work);
            let worker = move || {
                while let Some(task) = tasks.get(next.fetch_add(1, Ordering::Relaxed)) {
                    if sender.send((task, work(task))).is_err() {
                        break;
                    }
                }
            };
            thread::Builder::new()
                .spawn_scoped(scope, worker)
                .map_err(|error| Failure::NoResult(format!("cannot start a thread: {error}")))?;
        }
        drop(sender);
        results.into_iter().try_for_each(|(task, output)| record(task, output))
    })
}
