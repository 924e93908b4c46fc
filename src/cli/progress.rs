//! Shows that reading or searching a level is still going on, once it has taken a noticeable time.

use std::io::IsTerminal;
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::host::console::{self, shown};

/// Before a terminal shows a spinner, and between its turns. Anything else gets a line now and then.
const PATIENCE: Duration = Duration::from_millis(500);
const TURN: Duration = Duration::from_millis(100);
const LINE_EVERY: Duration = Duration::from_secs(2);

/// It is taken away when this is dropped.
pub struct Progress(Option<(Sender<String>, JoinHandle<()>)>);

impl Progress {
    pub fn of(level: &Path) -> Self {
        let ((sender, steps), name) = (mpsc::channel(), shown(level));
        let show = move || {
            let (start, is_terminal) = (Instant::now(), std::io::stderr().is_terminal());
            let (mut due, mut step) = (
                start + if is_terminal { PATIENCE } else { LINE_EVERY },
                "reading and searching".to_owned(),
            );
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
                        due += if is_terminal { TURN } else { LINE_EVERY };
                    }
                }
            }
        };
        // With no thread the work is done all the same.
        Self(
            thread::Builder::new()
                .spawn(show)
                .ok()
                .map(|thread| (sender, thread)),
        )
    }

    pub fn say(&self, step: String) {
        self.0
            .iter()
            .for_each(|(sender, _)| _ = sender.send(step.clone()));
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
