//! Shows on standard error how many of a clip's frames are done: as a bar in a terminal, and
//! otherwise as a line for each tenth.

use std::io::IsTerminal;
use std::path::Path;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::host::console::{self, printable_path};

/// How many lines are printed at most, where standard error is not a terminal.
const LINES: u64 = 10;

/// The progress of one clip. Its bar is cleared when it is dropped.
pub struct FrameProgress {
    /// `None` if standard error is not a terminal.
    bar: Option<ProgressBar>,
    name: String,
    done: u64,
    total: u64,
}

impl FrameProgress {
    /// `total` is the number of frames that go to `output`. It is not 0.
    pub fn new(output: &Path, total: u64) -> Self {
        let bar = || {
            let template = "{bar:24} frame {pos} of {len}, {eta} left";
            let style = ProgressStyle::with_template(template).expect("a valid template");
            (ProgressBar::new(total).with_style(style)).with_finish(ProgressFinish::AndClear)
        };
        Self {
            bar: std::io::stderr().is_terminal().then(bar),
            name: printable_path(output),
            done: 0,
            total,
        }
    }

    /// Counts one more frame as done.
    pub fn advance(&mut self) {
        let lines_before = self.done * LINES / self.total;
        self.done += 1;
        let (name, done, total) = (&self.name, self.done, self.total);
        if let Some(bar) = &self.bar {
            bar.set_position(done);
        } else if done * LINES / total > lines_before {
            console::message(format!("{name}: frame {done} of {total}"));
        }
    }
}
