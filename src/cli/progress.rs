//! A progress indicator on standard error, for when reading or solving a level takes a noticeable
//! time.

use std::io::IsTerminal;
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::host::console::{self, printable_path};

/// How long before a terminal shows a spinner.
const SPINNER_DELAY: Duration = Duration::from_millis(500);
/// The time between the spinner's frames.
const SPINNER_INTERVAL: Duration = Duration::from_millis(100);
/// The time between progress lines, where standard error is not a terminal.
const LINE_INTERVAL: Duration = Duration::from_secs(2);

/// Shows progress from a background thread until it is dropped. It holds `None` if the thread could
/// not be started.
pub struct Progress(Option<(Sender<String>, JoinHandle<()>)>);

impl Progress {
    /// Starts the indicator for the level at this path.
    pub fn start(level: &Path) -> Self {
        let (sender, steps) = mpsc::channel();
        let name = printable_path(level);
        let show = move || {
            let start = Instant::now();
            let is_terminal = std::io::stderr().is_terminal();
            let mut due = start
                + if is_terminal {
                    SPINNER_DELAY
                } else {
                    LINE_INTERVAL
                };
            let mut step = "reading and searching".to_owned();
            let spinner = ProgressBar::new_spinner().with_style(ProgressStyle::default_spinner());
            loop {
                match steps.recv_timeout(due.saturating_duration_since(Instant::now())) {
                    Ok(next) => step = next,
                    Err(RecvTimeoutError::Disconnected) => return spinner.finish_and_clear(),
                    Err(RecvTimeoutError::Timeout) => {
                        let line = format!("{name}: {step}, {} s", start.elapsed().as_secs());
                        if is_terminal {
                            spinner.set_message(line);
                            spinner.tick();
                        } else {
                            console::message(line);
                        }
                        due += if is_terminal {
                            SPINNER_INTERVAL
                        } else {
                            LINE_INTERVAL
                        };
                    }
                }
            }
        };
        // If the thread cannot be started, the work goes on with no indicator.
        Self(
            thread::Builder::new()
                .spawn(show)
                .ok()
                .map(|thread| (sender, thread)),
        )
    }

    /// Sets the text that describes the present step.
    pub fn set_step(&self, step: String) {
        if let Some((sender, _)) = &self.0 {
            let _ = sender.send(step);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}
