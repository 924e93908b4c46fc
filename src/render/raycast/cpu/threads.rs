//! Shares work out among a fixed number of threads.

use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};

pub struct Threads {
    /// `None` for one thread, which is then the caller's own.
    pool: Option<rayon::ThreadPool>,
}

impl Threads {
    /// One for each core.
    pub fn all() -> NonZeroUsize {
        std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
    }

    /// Where the system will start no more threads, the caller's does all the work.
    pub fn new(count: NonZeroUsize) -> Self {
        let builder = rayon::ThreadPoolBuilder::new()
            .num_threads(count.get())
            .thread_name(|number| format!("raycast-{number}"));
        Self {
            pool: (count.get() > 1).then(|| builder.build().ok()).flatten(),
        }
    }

    pub fn count(&self) -> usize {
        self.pool
            .as_ref()
            .map_or(1, |pool| pool.current_num_threads())
    }

    /// Runs `work` inside the pool, so that its threads stay awake from one step to the next.
    pub fn enter(&self, work: impl FnOnce() + Send) {
        match &self.pool {
            Some(pool) => pool.install(work),
            None => work(),
        }
    }

    /// Each thread takes the next job whenever it is free, since jobs differ much in cost.
    pub fn share<J>(&self, jobs: impl Iterator<Item = J> + Send, work: impl Fn(J) + Sync) {
        let jobs = Mutex::new(jobs);
        let next = || jobs.lock().unwrap_or_else(PoisonError::into_inner).next();
        let worker = || std::iter::from_fn(next).for_each(&work);
        self.enter(|| fork(self.count(), &worker));
    }
}

/// Runs `worker` on `count` threads. Unlike a scope's `spawn`, `join` allocates nothing.
fn fork(count: usize, worker: &(impl Fn() + Sync)) {
    match count {
        1 => worker(),
        _ => {
            _ = rayon::join(
                || fork(count / 2, worker),
                || fork(count - count / 2, worker),
            )
        }
    }
}
