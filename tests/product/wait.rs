//! Test helper: waits for a condition by polling it, so that no test depends on the machine's speed.

use std::time::{Duration, Instant};

use crate::folder::Folder;

/// Only ends a test that has failed. Nothing is expected to take nearly so long.
pub const TIMEOUT: Duration = Duration::from_secs(90);
const POLL_INTERVAL: Duration = Duration::from_millis(30);

/// The instant at which a wait gives up, for a loop that does its own blocking.
pub struct Deadline(Instant);

impl Deadline {
    /// Returns a deadline [`TIMEOUT`] from now.
    pub fn start() -> Self {
        Self(Instant::now() + TIMEOUT)
    }

    pub fn has_passed(&self) -> bool {
        Instant::now() >= self.0
    }
}

/// Calls `attempt` until it returns a value. `what` names that value if the test fails.
#[track_caller]
pub fn wait_for<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let deadline = Deadline::start();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(!deadline.has_passed(), "gave up waiting for {what}");
        std::thread::sleep(POLL_INTERVAL);
    }
}

/// Calls `condition` until it holds.
#[track_caller]
pub fn wait_until(what: &str, mut condition: impl FnMut() -> bool) {
    wait_for(what, || condition().then_some(()));
}

/// Waits until `file` in `folder` contains `text`.
#[track_caller]
pub fn wait_for_text(folder: &Folder, file: &str, text: &str) {
    wait_until(text, || folder.text(file).contains(text));
}
