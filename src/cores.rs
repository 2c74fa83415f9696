//! Work shared among the cores.

use std::sync::{LazyLock, Mutex, PoisonError, mpsc};

static CORES: LazyLock<usize> =
    LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));

/// Does every job, in no set order. A single job starts no thread.
pub fn share<T>(jobs: impl ExactSizeIterator<Item = T> + Send, work: impl Fn(T) + Sync) {
    let threads = if jobs.len() > 1 { jobs.len().min(*CORES) } else { 1 };
    let jobs = Mutex::new(jobs);
    let next = || jobs.lock().unwrap_or_else(PoisonError::into_inner).next();
    let drain = || std::iter::from_fn(next).for_each(&work);
    std::thread::scope(|scope| {
        let (starting, all_started) = mpsc::channel::<()>();
        for starting in std::iter::repeat_n(starting, threads - 1) {
            // Where no thread can be had, this one does it all.
            _ = std::thread::Builder::new().spawn_scoped(scope, move || {
                drop(starting);
                drain();
            });
        }
        // A new thread may queue behind this one for milliseconds, unless this one pauses.
        _ = all_started.recv();
        drain();
    });
}
