//! What a window and a terminal share: the saved files, the shell, and the threads that serve it.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use glam::UVec2;

use super::saver::{Job, Jobs, Saver, Saving};
use super::simulation::{Mail, Outlets, Simulation};
use super::{console, loader, lookout};
use crate::audio::Audio;
use crate::level::Art;
use crate::render::Options;
use crate::scene::DEFAULT_FOV;
use crate::shell::{Launch, Opened, Request, Shell};
use crate::store::{Folders, Saved, Setting, Settings, Store};

pub const NO_THREAD: &str = "cannot start a thread";

/// A signal that comes so long after the first ends the process at once. Sooner, it may be the same
/// one sent twice.
const QUITTING_TIME: Duration = Duration::from_secs(2);

/// What the command line asks to be played.
pub struct Programme {
    pub opened: Option<Opened>,
    pub seed: Option<u64>,
    pub recording: Option<PathBuf>,
}

/// Flags about the picture that the settings cannot tell of.
#[derive(Clone, Copy)]
pub struct Asked {
    pub flat: bool,
    pub fov: bool,
}

impl Asked {
    /// At standard quality, and otherwise as the settings ask.
    pub fn options(self, settings: &Settings, size: UVec2) -> Options {
        Options {
            fov: settings.get(Setting::Fov),
            flat: self.flat,
            is_fov_chosen: self.fov || settings.get(Setting::Fov) != DEFAULT_FOV,
            swap_faces: settings.is_on(Setting::SwapFaces),
            ..Options::standard(size)
        }
    }
}

/// Whoever shows the session. Both are called on the physics thread.
pub(super) struct Front<W, R> {
    pub is_terminal: bool,
    /// There is something new to draw over a paused world.
    pub wake: W,
    /// Gets the requests that are not about levels or saving.
    pub request: R,
}

pub(super) struct Session {
    pub simulation: Simulation,
    pub audio: Audio,
    pub jobs: Jobs,
    /// `None` once it has finished.
    saving: Option<Saving>,
}

impl Session {
    pub fn start(
        programme: Programme,
        folders: &Folders,
        (store, saved): (Store, Saved),
        mut front: Front<impl Fn() + Send + 'static, impl FnMut(Request) + Send + 'static>,
    ) -> Result<Self> {
        let launch = Launch {
            saved,
            opened: programme.opened,
            seed: programme.seed,
            records: programme.recording.is_some(),
            in_terminal: front.is_terminal,
            entropy: RandomState::new().hash_one(0),
        };
        let (mail, inbox) = Mail::new();
        let saver = Saver::new(store, folders, programme.recording);
        let saving = saver.start(mail.clone()).context(NO_THREAD)?;
        let to_loader = loader::start(folders.levels(), mail.clone()).context(NO_THREAD)?;
        let to_lookout = lookout::start(mail.clone()).context(NO_THREAD)?;
        #[cfg(feature = "gamepad")]
        super::gamepads::start(mail.clone()).context(NO_THREAD)?;
        let audio = Audio::start(console::message).context(NO_THREAD)?;
        let to_saver = saving.jobs.clone();
        let outlets = Outlets {
            audio: audio.clone(),
            wake: Box::new(front.wake),
            // A thread that has ended needs telling no more, so a failure to send is no fault.
            request: Box::new(move |request| match request {
                Request::Quit | Request::Screenshot(_) | Request::ListMods | Request::UseMod(_) => {
                    (front.request)(request)
                }
                Request::Open(..) | Request::Preview(..) | Request::List(_) => {
                    _ = to_loader.send(request)
                }
                Request::Watch(watch) => _ = to_lookout.send(lookout::Order::Watch(watch)),
                _ => to_saver.send(Job::Request(request)),
            }),
        };
        let shell = Shell::new(launch, &Art::stock());
        Ok(Self {
            simulation: Simulation::start(shell, (mail, inbox), outlets).context(NO_THREAD)?,
            audio,
            jobs: saving.jobs.clone(),
            saving: Some(saving),
        })
    }

    /// Waits only for what must reach the disk. A second call does nothing.
    pub fn finish(&mut self) -> Result<()> {
        let has_stopped = self.simulation.stop();
        let has_saved = self.saving.take().is_none_or(Saving::finish);
        ensure!(has_stopped, "the physics thread failed");
        ensure!(has_saved, "a recording could not be saved");
        Ok(())
    }
}

/// Makes Ctrl-C, a hang-up and a request to end ways of quitting like any other. If that does not
/// end the process, a later one does, after `last_words`.
pub(super) fn quit_on_signals(
    quit: impl Fn() + Send + 'static,
    last_words: impl Fn() + Send + 'static,
) {
    let mut first = None;
    // Without a handler they still end the process.
    let _ = ctrlc::set_handler(move || {
        if first.get_or_insert_with(Instant::now).elapsed() > QUITTING_TIME {
            last_words();
            std::process::exit(1);
        }
        quit();
    });
}
