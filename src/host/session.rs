//! A play session, common to the window and the terminal. It starts the shell and its threads
//! (physics, audio, loader, saver, level reloader, gamepads), and shuts them down.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use glam::UVec2;

use super::level_search::LevelFolders;
use super::router::{Services, route};
use super::saver::{Job, Jobs, Saver, SaverThread};
use super::simulation::{EventSender, Outputs, Simulation, lock};
use super::{console, level_reloader, loader};
use crate::art::SpriteLibrary;
use crate::audio::Audio;
use crate::game::Day;
use crate::render::Options;
use crate::scene::DEFAULT_FOV;
use crate::shell::{
    Event, FrontendRequest, Launch, LoadRequest, SaveRequest, Shell, Start, WatchedFiles,
};
use crate::store::{Folders, Saved, Settings, Store};

/// The error context for a thread that cannot be spawned.
pub const NO_THREAD: &str = "cannot start a thread";

/// A signal that comes this long after the first ends the process at once. An earlier one may be
/// the same signal sent twice.
const QUIT_GRACE_PERIOD: Duration = Duration::from_secs(2);

/// What the command line asks to be played.
pub struct LaunchOptions {
    /// The screen, level or replay to begin with.
    pub start: Start,
    /// The value of `--seed`. With `None` each round gets a new seed.
    pub seed: Option<u64>,
    /// The file given to `--record`.
    pub recording: Option<PathBuf>,
}

/// The picture flags of the command line that have no equivalent in the saved settings.
#[derive(Clone, Copy)]
pub struct CliOverrides {
    /// Whether `--flat` was given.
    pub flat: bool,
    /// Whether `--fov` was given. Its value is in the settings.
    pub fov: bool,
}

impl CliOverrides {
    /// Returns the raycaster's options for these flags and `settings`, at standard quality.
    pub fn options(self, settings: &Settings, size: UVec2) -> Options {
        Options {
            fov: settings.fov,
            flat: self.flat,
            is_fov_chosen: self.fov || settings.fov != DEFAULT_FOV,
            swap_faces: settings.swap_faces,
            ..Options::standard(size)
        }
    }
}

/// The callbacks of the window or the terminal. Both are called on the physics thread.
pub(super) struct Frontend<W, R> {
    pub is_terminal: bool,
    /// Asks for a redraw, when something changes while the game is paused.
    pub wake: W,
    /// Handles the shell's [`FrontendRequest`]s.
    pub request: R,
}

/// The channels to the threads that serve the shell. A failure to send means that the thread has
/// ended, and is ignored.
struct Threads<F> {
    loader: Sender<LoadRequest>,
    saver: Jobs,
    reloader: Sender<level_reloader::Command>,
    shell: EventSender,
    frontend: F,
}

impl<F: FnMut(FrontendRequest)> Services for Threads<F> {
    fn load(&mut self, request: LoadRequest) {
        let _ = self.loader.send(request);
    }

    fn save(&mut self, request: SaveRequest) {
        // The day may have changed since the last menu was opened or the last round was saved.
        self.shell.send(Event::Today(today()));
        self.saver.send(Job::Request(request));
    }

    fn watch(&mut self, watch: Option<WatchedFiles>) {
        let _ = self.reloader.send(level_reloader::Command::Watch(watch));
    }

    fn frontend(&mut self, request: FrontendRequest) {
        (self.frontend)(request);
    }
}

/// The handles of a running session's threads.
pub(super) struct Session {
    pub simulation: Simulation,
    pub audio: Audio,
    /// The queue of the saver thread.
    pub jobs: Jobs,
    pub shutdown: Shutdown,
}

/// Ends a session from any thread.
#[derive(Clone)]
pub(super) struct Shutdown {
    simulation: Simulation,
    /// `None` once the saver thread has been joined.
    saver: Arc<Mutex<Option<SaverThread>>>,
}

impl Shutdown {
    /// Stops the physics thread, which saves the round, and waits for the saver. No other thread is
    /// waited for. A second call only waits for the first to finish.
    pub fn run(&self) -> Result<()> {
        let has_stopped = self.simulation.stop();
        let has_saved = lock(&self.saver).take().is_none_or(SaverThread::finish);
        ensure!(has_stopped, "the physics thread failed");
        ensure!(has_saved, "a recording could not be saved");
        Ok(())
    }
}

/// Saves the round even if the frontend's thread panics.
impl Drop for Session {
    fn drop(&mut self) {
        let _ = self.finish();
    }
}

impl Session {
    /// Creates the shell from the player's saved data, and starts the threads.
    pub fn start(
        options: LaunchOptions,
        folders: &Folders,
        (store, saved): (Store, Saved),
        frontend: Frontend<
            impl Fn() + Send + 'static,
            impl FnMut(FrontendRequest) + Send + 'static,
        >,
    ) -> Result<Self> {
        let launch = Launch {
            saved,
            start: options.start,
            seed: options.seed,
            is_recording: options.recording.is_some(),
            in_terminal: frontend.is_terminal,
            entropy: RandomState::new().hash_one(0),
            today: today(),
        };
        let (sender, inbox) = EventSender::new();
        let saver = Saver::new(store, folders, options.recording);
        let saver_thread = saver.start(sender.clone()).context(NO_THREAD)?;
        let to_loader = loader::start(LevelFolders::find(folders.levels()), sender.clone())
            .context(NO_THREAD)?;
        let to_reloader = level_reloader::start(sender.clone()).context(NO_THREAD)?;
        #[cfg(feature = "gamepad")]
        super::gamepads::start(sender.clone()).context(NO_THREAD)?;
        let audio = Audio::start(console::message).context(NO_THREAD)?;
        let mut threads = Threads {
            loader: to_loader,
            saver: saver_thread.jobs.clone(),
            reloader: to_reloader,
            shell: sender.clone(),
            frontend: frontend.request,
        };
        let outputs = Outputs {
            audio: audio.clone(),
            wake: Box::new(frontend.wake),
            request: Box::new(move |request| route(request, &mut threads)),
        };
        let shell = Shell::new(launch, &SpriteLibrary::stock());
        let simulation = Simulation::start(shell, (sender, inbox), outputs).context(NO_THREAD)?;
        Ok(Self {
            simulation: simulation.clone(),
            audio,
            jobs: saver_thread.jobs.clone(),
            shutdown: Shutdown {
                simulation,
                saver: Arc::new(Mutex::new(Some(saver_thread))),
            },
        })
    }

    /// See [`Shutdown::run`].
    pub fn finish(&self) -> Result<()> {
        self.shutdown.run()
    }
}

/// Calls `quit` on Ctrl-C, a hang-up or a termination signal. If the process is still running after
/// `QUIT_GRACE_PERIOD`, the next signal calls `before_exit` and ends it.
pub fn quit_on_signals(quit: impl Fn() + Send + 'static, before_exit: impl Fn() + Send + 'static) {
    let mut first = None;
    // If the handler cannot be installed, the signals still end the process.
    let _ = ctrlc::set_handler(move || {
        if first.get_or_insert_with(Instant::now).elapsed() > QUIT_GRACE_PERIOD {
            before_exit();
            std::process::exit(1);
        }
        quit();
    });
}

/// Today's date. It is that of UTC, so that it is the same everywhere.
pub fn today() -> Day {
    let now = jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::now());
    Day::new(now.date()).unwrap_or(Day::FIRST)
}
