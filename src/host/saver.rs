//! Writes what the shell wants kept, on a thread of its own so that a slow disk never stalls play.

use std::fs;
use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use image::RgbaImage;

use super::console::{self, shown};
use super::picture_file;
use super::simulation::Mail;
use crate::game::Replay;
use crate::shell::{Event, Request};
use crate::store::{Folders, Store, atomic};

pub enum Job {
    Request(Request),
    /// With the extension of its format.
    Screenshot(RgbaImage, &'static str),
}

/// Takes jobs to the saver's thread. `None` ends it.
#[derive(Clone)]
pub struct Jobs(Sender<Option<Job>>);

impl Jobs {
    pub fn send(&self, job: Job) {
        // Only a thread that has failed is gone by now, which `Saving::finish` reports.
        let _ = self.0.send(Some(job));
    }
}

pub struct Saving {
    pub jobs: Jobs,
    thread: JoinHandle<bool>,
}

impl Saving {
    /// Waits for the jobs that have been sent, and tells whether every recording was saved.
    pub fn finish(self) -> bool {
        let _ = self.jobs.0.send(None);
        self.thread.join().unwrap_or(false)
    }
}

pub struct Saver {
    store: Store,
    screenshots: PathBuf,
    /// Where the first round's replay goes. Later ones go beside it, under numbered names.
    recording: Option<PathBuf>,
    has_recorded: bool,
    has_lost_a_recording: bool,
    /// What the terminal has been told, so that a failing disk does not fill it.
    said: Vec<String>,
}

impl Saver {
    pub fn new(store: Store, folders: &Folders, recording: Option<PathBuf>) -> Self {
        Self {
            store,
            screenshots: folders.screenshots(),
            recording,
            has_recorded: false,
            has_lost_a_recording: false,
            said: Vec::new(),
        }
    }

    pub(super) fn start(mut self, mail: Mail) -> io::Result<Saving> {
        let (jobs, queue) = mpsc::channel();
        let post = move |events: Vec<Event>| events.into_iter().for_each(|one| mail.send(one));
        post(self.news(None));
        let thread = thread::Builder::new().name("saver".into()).spawn(move || {
            (queue.iter().map_while(|job| job)).for_each(|job| post(self.answer(job)));
            self.store.catch_up();
            self.news(None);
            !self.has_lost_a_recording
        })?;
        let jobs = Jobs(jobs);
        Ok(Saving { jobs, thread })
    }

    pub fn answer(&mut self, job: Job) -> Vec<Event> {
        let (mut scores, mut message) = (None, None);
        match job {
            Job::Screenshot(frame, format) => message = Some(self.save_screenshot(frame, format)),
            Job::Request(request) => match request {
                Request::SaveSettings(change) => self.store.save_settings(change.0, change.1),
                Request::SaveScore(table, entry) => scores = self.store.save_score(table, entry),
                Request::Scores => scores = self.store.fresh_scores(),
                Request::SaveProgress(progress) => self.store.save_progress(&progress),
                Request::SaveMod(change) => self.store.save_mod_change(change),
                Request::SaveReplay(replay) => message = self.save_replay(*replay),
                _ => {}
            },
        }
        let mut events = self.news(message);
        events.extend(scores.map(Event::Scores));
        events
    }

    /// Tells the terminal of the store's messages and one of our own, and gives them for the
    /// screen.
    fn news(&mut self, own: Option<String>) -> Vec<Event> {
        let messages = self.store.take_messages().into_iter().chain(own);
        let tell = |message: String| {
            if !self.said.contains(&message) {
                console::message(&message);
                self.said.push(message.clone());
            }
            Event::Notice(message)
        };
        messages.map(tell).collect()
    }

    fn save_screenshot(&self, frame: RgbaImage, extension: &str) -> String {
        let file = self.screenshots.join("raycade").with_extension(extension);
        let saved = fs::create_dir_all(&self.screenshots)
            .and_then(|()| picture_file::save_new(frame, &file));
        match saved {
            Ok(file) => format!("Saved {}", shown(&file)),
            Err(cause) => format!(
                "Cannot save a screenshot in {}: {cause}.",
                shown(&self.screenshots)
            ),
        }
    }

    fn save_replay(&mut self, replay: Replay) -> Option<String> {
        let path = self.recording.as_ref()?;
        if replay.ending.ticks == 0 && path.exists() {
            return None;
        }
        let bytes = replay.encode();
        let saved = match self.has_recorded {
            false => atomic::replace(path, &bytes).map(|()| path.clone()),
            true => atomic::create_new(path, &bytes),
        };
        self.has_recorded |= saved.is_ok();
        self.has_lost_a_recording |= saved.is_err();
        Some(match saved {
            Ok(file) => format!("Recorded {}", shown(&file)),
            Err(cause) => format!("Cannot save the replay {}: {cause}.", shown(path)),
        })
    }
}
