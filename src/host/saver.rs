//! Saves settings, scores, rounds, replays, screenshots and reports on a background thread, so that
//! a slow disk never stalls play.

use std::fs;
use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use image::RgbaImage;

use super::console::{self, printable_path};
use super::recorder::Recorder;
use super::simulation::EventSender;
use super::{benchmark_result, picture_file};
use crate::bench::Run;
use crate::shell::{Event, SaveRequest};
use crate::store::{Folders, Store};

/// A piece of work for the saver.
pub enum Job {
    Request(SaveRequest),
    /// A frame to save, and the file extension that chooses its format.
    Screenshot(RgbaImage, &'static str),
    /// The results of the benchmark's flight, whose report is to be saved.
    Benchmark(Box<Run>),
}

/// Sends jobs to the saver thread. `None` on the channel ends the thread.
#[derive(Clone)]
pub struct Jobs(Sender<Option<Job>>);

impl Jobs {
    pub fn send(&self, job: Job) {
        // Sending fails only if the thread has panicked, which `SaverThread::finish` reports.
        let _ = self.0.send(Some(job));
    }
}

/// The handle of the running saver thread.
pub struct SaverThread {
    pub jobs: Jobs,
    thread: JoinHandle<bool>,
}

impl SaverThread {
    /// Waits for the queued jobs and ends the thread. Returns whether every recording was saved.
    pub fn finish(self) -> bool {
        let _ = self.jobs.0.send(None);
        self.thread.join().unwrap_or(false)
    }
}

/// Carries out save jobs. A session runs it on a thread, and tests call it directly.
pub struct Saver {
    store: Store,
    /// The folders that screenshots and the benchmark's reports go in.
    screenshots: PathBuf,
    benchmarks: PathBuf,
    /// `None` without `--record`.
    recorder: Option<Recorder>,
    /// The messages already printed, so that a failing disk does not flood the terminal.
    printed: Vec<String>,
}

impl Saver {
    /// `recording` is the file given to `--record`.
    pub fn new(store: Store, folders: &Folders, recording: Option<PathBuf>) -> Self {
        Self {
            store,
            screenshots: folders.screenshots(),
            benchmarks: folders.benchmarks(),
            recorder: recording.map(Recorder::new),
            printed: Vec::new(),
        }
    }

    /// Moves the saver to a new thread, which sends its replies and notices to the shell.
    pub(super) fn start(mut self, sender: EventSender) -> io::Result<SaverThread> {
        let (jobs, queue) = mpsc::channel();
        let post = move |events: Vec<Event>| {
            for event in events {
                sender.send(event);
            }
        };
        post(self.take_notices(None));
        let thread = thread::Builder::new().name("saver".into()).spawn(move || {
            while let Ok(Some(job)) = queue.recv() {
                post(self.handle(job));
            }
            self.finish()
        })?;
        let jobs = Jobs(jobs);
        Ok(SaverThread { jobs, thread })
    }

    /// Carries out one job. Returns the events for the shell: any notices, then the replies.
    pub fn handle(&mut self, job: Job) -> Vec<Event> {
        let mut replies = Vec::new();
        let mut messages = Vec::new();
        match job {
            Job::Screenshot(frame, format) => messages.push(self.save_screenshot(frame, format)),
            Job::Benchmark(run) => {
                let result = benchmark_result::save(&run, &self.benchmarks);
                result.notes.last().into_iter().for_each(console::message);
                replies.push(Event::BenchmarkFinished(Ok(result)));
            }
            Job::Request(request) => match request {
                SaveRequest::Settings(change) => self.store.save_settings(change.0, change.1),
                SaveRequest::Score(change) => {
                    replies.extend(self.store.save_score(change).map(Event::Scores));
                }
                SaveRequest::RefreshScores => {
                    replies.extend(self.store.reload_scores().map(Event::Scores));
                    replies.push(Event::Bests(self.store.reload_bests().into()));
                }
                SaveRequest::Challenges(change) => self.store.save_challenges(change),
                SaveRequest::BestRun(summary, replay) => {
                    self.store.save_best_run(summary, *replay);
                    replies.push(Event::Bests(self.store.reload_bests().into()));
                }
                SaveRequest::ReadBestRun(summary, purpose) => {
                    let bytes = self.store.read_best_run(&summary.table);
                    replies.push(Event::BestRunRead(summary, purpose, bytes));
                }
                SaveRequest::Progress(progress) => self.store.save_progress(&progress),
                SaveRequest::Mod(change) => self.store.save_mod_change(change),
                SaveRequest::Round(round) => self.store.save_round(*round),
                SaveRequest::DeleteRound(summary) => self.store.delete_round(&summary),
                SaveRequest::ReadRound(number, summary) => {
                    replies.push(Event::RoundRead(number, self.store.read_round(&summary)));
                }
                SaveRequest::Replay(replay) => {
                    if let Some(recorder) = &mut self.recorder {
                        messages = recorder.save(*replay);
                    }
                }
            },
        }
        if let Some(recorder) = &mut self.recorder {
            // A replay that still cannot be written has been reported already.
            messages.extend(recorder.retry().0);
        }
        let mut events = self.take_notices(messages);
        events.extend(replies);
        events
    }

    /// Retries everything that is unsaved, one last time. Returns whether every recording is on
    /// disk.
    pub fn finish(&mut self) -> bool {
        self.store.flush();
        let (messages, failure) = self
            .recorder
            .as_mut()
            .map(Recorder::retry)
            .unwrap_or_default();
        let is_saved = failure.is_none();
        self.take_notices(messages.into_iter().chain(failure));
        is_saved
    }

    /// Prints the store's messages and `extra`, and returns them as notices for the screen.
    fn take_notices(&mut self, extra: impl IntoIterator<Item = String>) -> Vec<Event> {
        let messages = self.store.take_messages().into_iter().chain(extra);
        let to_notice = |message: String| {
            if !self.printed.contains(&message) {
                console::message(&message);
                self.printed.push(message.clone());
            }
            Event::Notice(message)
        };
        messages.map(to_notice).collect()
    }

    /// Returns a message for the player, on success and on failure.
    fn save_screenshot(&self, frame: RgbaImage, extension: &str) -> String {
        let file = self.screenshots.join("raycade").with_extension(extension);
        let saved = fs::create_dir_all(&self.screenshots)
            .and_then(|()| picture_file::save_new(frame, &file));
        match saved {
            Ok(file) => format!("Saved {}", printable_path(&file)),
            Err(cause) => format!(
                "Cannot save a screenshot in {}: {cause}.",
                printable_path(&self.screenshots)
            ),
        }
    }
}
