//! Runs the arcade in a window: starts its threads, lets winit drive the window, and at the end
//! waits only for what must reach the disk.

mod app;
mod display;
mod input;
mod mouse;
mod painter;

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use glam::UVec2;
use winit::event_loop::EventLoop;

use super::saver::{Job, Saver};
use super::simulation::{Mail, Outlets, Simulation};
use super::{console, loader};
use crate::audio;
use crate::level::Art;
use crate::render::gpu::AdapterChoice;
use crate::shell::{Launch, Request, Shell};
use crate::store::{Folders, Settings, Store};
use app::{App, Signal};

const NO_DISPLAY: &str = "there is no display to open a window on: WAYLAND_DISPLAY or, if that is \
    not set, DISPLAY must lead to one, and its libraries must be installed. `raycade shot LEVEL -o \
    picture.png`, `raycade bench` and `raycade check` work without one.";

/// What only the command line can choose.
pub struct Setup {
    /// In pixels, and capped at the screen.
    pub size: Option<UVec2>,
    pub adapter: AdapterChoice,
    pub flat: bool,
    pub opened: Option<crate::shell::Opened>,
    pub seed: Option<u64>,
    pub recording: Option<PathBuf>,
}

/// Returns when the player leaves. `adjust` changes the saved settings for this run alone.
pub fn run(mut setup: Setup, adjust: impl FnOnce(&mut Settings)) -> Result<()> {
    display::check_keyboard_library()?;
    let event_loop = EventLoop::with_user_event()
        .build()
        .map_err(|_| anyhow!(NO_DISPLAY))?;
    let folders = Folders::find();
    let (store, mut saved) = Store::open(&folders);
    adjust(&mut saved.settings);
    let launch = Launch {
        saved,
        opened: setup.opened.take(),
        seed: setup.seed,
        records: setup.recording.is_some(),
        entropy: std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0),
    };

    let (mail, inbox) = Mail::new();
    let saver = Saver::new(store, &folders, setup.recording.take());
    let (to_saver, saver) = saver.start(mail.clone()).context(NO_THREAD)?;
    let to_loader = loader::start(folders.levels(), mail.clone()).context(NO_THREAD)?;
    #[cfg(feature = "gamepad")]
    super::gamepads::start(mail.clone()).context(NO_THREAD)?;
    // A thread or a window that has ended needs telling no more, so a failure to send is no fault.
    let [waker, asker, ender] = [(); 3].map(|()| event_loop.create_proxy());
    let requests_to_saver = to_saver.clone();
    let outlets = Outlets {
        cues: audio::start(console::message).context(NO_THREAD)?,
        wake: Box::new(move || _ = waker.send_event(Signal::Wake)),
        request: Box::new(move |request| match request {
            Request::Quit => _ = asker.send_event(Signal::Quit),
            Request::Screenshot => _ = asker.send_event(Signal::Screenshot),
            Request::Open(_) | Request::Preview(_) | Request::List(_) => {
                _ = to_loader.send(request)
            }
            _ => _ = requests_to_saver.send(Job::Request(request)),
        }),
    };
    let shell = Shell::new(launch, &Art::stock());
    let simulation = Simulation::start(shell, (mail, inbox), outlets).context(NO_THREAD)?;
    // Ctrl-C and a request to end are ways of quitting like any other. A second one is not waited on.
    let mut is_first = true;
    let _ = ctrlc::set_handler(move || {
        if !std::mem::take(&mut is_first) || ender.send_event(Signal::Quit).is_err() {
            std::process::exit(1);
        }
    });

    let mut app = App::new(&simulation, setup, to_saver);
    let ran = event_loop.run_app(&mut app).context("the window failed");
    let outcome = ran.and(app.finish());
    let has_stopped = simulation.stop();
    let has_saved = saver.join().unwrap_or(false);
    outcome?;
    ensure!(has_stopped, "the physics thread failed");
    ensure!(has_saved, "not everything could be saved");
    Ok(())
}

const NO_THREAD: &str = "cannot start a thread";
