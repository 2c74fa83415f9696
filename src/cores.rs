//! Work shared among the cores.

use std::sync::{LazyLock, Mutex, PoisonError, mpsc};
use std::{panic, thread};

static CORES: LazyLock<usize> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));

/// Does `work` on every job, in no set order, and returns when all are done. The calling thread
/// works too, so a single job starts no thread.
pub fn run_in_parallel<T>(jobs: impl ExactSizeIterator<Item = T> + Send, work: impl Fn(T) + Sync) {
    let threads = if jobs.len() > 1 { jobs.len().min(*CORES) } else { 1 };
    let jobs = Mutex::new(jobs);
    // The lock is released as this returns, and so is not held during the work.
    let next_job = || jobs.lock().unwrap_or_else(PoisonError::into_inner).next();
    run_on_threads(threads, &|| {
        while let Some(job) = next_job() {
            work(job);
        }
    });
}

/// The calling thread is one of the `threads`. This is not generic, so it is compiled only once.
fn run_on_threads(threads: usize, do_jobs: &(dyn Fn() + Sync)) {
    thread::scope(|scope| {
        // Nothing is ever sent. Each thread drops its sender as it starts, and the receiver wakes
        // when none is left.
        let (not_started, all_started) = mpsc::channel::<()>();
        for _ in 1..threads {
            let not_started = not_started.clone();
            // If no thread can be had, the calling thread does all the jobs.
            _ = thread::Builder::new().spawn_scoped(scope, move || {
                drop(not_started);
                do_jobs();
            });
        }
        drop(not_started);
        // A new thread may queue behind this one for milliseconds, unless this one pauses.
        _ = all_started.recv();
        do_jobs();
    });
}

/// Does `first` on this thread and `second` on another, and returns when both are done.
pub fn run_both<A, B: Send>(
    first: impl FnOnce() -> A,
    second: impl FnOnce() -> B + Send,
) -> (A, B) {
    thread::scope(|scope| {
        let other_thread = scope.spawn(second);
        let first_result = first();
        let second_result = other_thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
        (first_result, second_result)
    })
}
