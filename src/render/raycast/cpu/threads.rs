//! The CPU raycaster's thread pool.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, PoisonError};

/// Runs jobs on a fixed number of threads. A clone uses the same threads.
#[derive(Clone)]
pub struct Threads {
    /// `None` when all work runs on the caller's thread.
    pool: Option<Arc<rayon::ThreadPool>>,
}

impl Threads {
    /// Returns the number of threads that the machine can run at once.
    pub fn available() -> NonZeroUsize {
        std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
    }

    /// Starts `count` threads. If that is 1, or the system refuses to start them, the caller's
    /// thread does all the work.
    pub fn new(count: NonZeroUsize) -> Self {
        let builder = rayon::ThreadPoolBuilder::new()
            .num_threads(count.get())
            .thread_name(|number| format!("raycast-{number}"));
        Self {
            pool: if count.get() > 1 {
                builder.build().ok().map(Arc::new)
            } else {
                None
            },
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

    /// Calls `work` on every job in parallel, and returns when all are done. Each thread takes the
    /// next job whenever it is free, since jobs differ greatly in cost.
    pub fn for_each<J>(&self, jobs: impl Iterator<Item = J> + Send, work: impl Fn(J) + Sync) {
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
