//! Runs the arcade in a window: starts its threads, lets winit drive the window, and at the end
//! waits only for what must reach the disk.

mod app;
mod display;
mod fallback;
mod input;
mod mouse;
mod painter;
mod timekeeper;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use glam::UVec2;
use winit::event_loop::{EventLoop, EventLoopProxy};

use super::saver::{Job, Saver};
use super::simulation::{Mail, Outlets, Simulation};
use super::workshop::{Bench, Order, Product, Workshop};
use super::{console, loader};
use crate::audio::Audio;
use crate::level::Art;
use crate::mods::{Origin, Selection};
use crate::render::gpu::{AdapterChoice, Gpu};
use crate::shell::{Event, Launch, Opened, Request, Shell};
use crate::store::{Folders, ModChange, Settings, Store};
use app::{App, Signal};

/// A signal that comes so long after the first ends the process at once. Sooner, it may be the same
/// one sent twice.
const QUITTING_TIME: Duration = Duration::from_secs(2);

const NO_THREAD: &str = "cannot start a thread";
const NO_DISPLAY: &str = "there is no display to open a window on: WAYLAND_DISPLAY or, if that is \
    not set, DISPLAY must lead to one, and its libraries must be installed. `raycade shot LEVEL -o \
    picture.png`, `raycade bench` and `raycade check` work without one.";

/// Flags about the picture that the settings cannot tell of.
#[derive(Clone, Copy)]
pub struct Asked {
    pub flat: bool,
    pub fov: bool,
}

/// What only the command line can choose.
pub struct Setup {
    /// In pixels, and capped at the screen.
    pub size: Option<UVec2>,
    pub adapter: AdapterChoice,
    pub asked: Asked,
    pub opened: Option<Opened>,
    pub seed: Option<u64>,
    pub recording: Option<PathBuf>,
    pub selection: Selection,
    /// No mod has been named, not even `none`, so the one that was last chosen is used.
    pub recalls_mod: bool,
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
    let (mail, inbox) = Mail::new();
    if setup.recalls_mod {
        setup.selection.chosen = recall(saved.mods.chosen.as_deref(), &mail);
    }
    let launch = Launch {
        saved,
        opened: setup.opened.take(),
        seed: setup.seed,
        records: setup.recording.is_some(),
        entropy: RandomState::new().hash_one(0),
    };

    let saver = Saver::new(store, &folders, setup.recording.take());
    let saving = saver.start(mail.clone()).context(NO_THREAD)?;
    let to_loader = loader::start(folders.levels(), mail.clone()).context(NO_THREAD)?;
    #[cfg(feature = "gamepad")]
    super::gamepads::start(mail.clone()).context(NO_THREAD)?;
    // A thread or a window that has ended needs telling no more, so a failure to send is no fault.
    let (waker, asker) = (event_loop.create_proxy(), event_loop.create_proxy());
    let to_saver = saving.jobs.clone();
    let audio = Audio::start(console::message).context(NO_THREAD)?;
    let (workshop, orders) = Workshop::new();
    let to_workshop = workshop.clone();
    let outlets = Outlets {
        audio: audio.clone(),
        wake: Box::new(move || _ = waker.send_event(Signal::Wake)),
        request: Box::new(move |request| match request {
            Request::Quit => _ = asker.send_event(Signal::Quit),
            Request::Screenshot(format) => _ = asker.send_event(Signal::Screenshot(format)),
            Request::ListMods => to_workshop.order(Order::List),
            Request::UseMod(id) => {
                to_workshop.order(Order::Choose(id.as_deref().map(Origin::of_id)))
            }
            Request::Open(..) | Request::Preview(..) | Request::List(_) => {
                _ = to_loader.send(request)
            }
            _ => to_saver.send(Job::Request(request)),
        }),
    };
    let shell = Shell::new(launch, &Art::stock());
    let simulation = Simulation::start(shell, (mail, inbox), outlets).context(NO_THREAD)?;
    quit_on_signals(event_loop.create_proxy());

    let (newest, asked) = (simulation.viewer(), setup.asked);
    let size = Arc::new(AtomicU64::new(bytemuck::cast(UVec2::ONE)));
    let drawn_size = size.clone();
    let showing = move |gpu: &Gpu| {
        let (shown, size) = (newest(), bytemuck::cast(size.load(Ordering::Relaxed)));
        (
            shown.scene.clone(),
            painter::manner(&shown.settings, gpu, asked, size),
        )
    };
    let (window, mail, jobs) = (
        event_loop.create_proxy(),
        simulation.mail.clone(),
        saving.jobs.clone(),
    );
    let deliver = move |product| match product {
        Product::Look(compiled) => _ = window.send_event(Signal::Look(Box::new(compiled))),
        Product::Sounds(library) => audio.restock(library),
        Product::Remembered(id) => jobs.send(Job::Request(Request::SaveMod(ModChange::Choose(id)))),
        Product::Event(event) => mail.send(event),
    };
    let selection = (setup.selection.clone(), setup.recalls_mod);
    let bench = Bench::new(selection, folders.mods(), showing, deliver);
    workshop.start(orders, bench).context(NO_THREAD)?;

    let mut app = App::new(simulation, saving, (workshop, drawn_size), setup);
    let ran = event_loop.run_app(&mut app).context("the window failed");
    ran.and(app.finish())
}

/// The mod with this id, unless its folder has gone.
fn recall(id: Option<&str>, mail: &Mail) -> Option<Origin> {
    let origin = Origin::of_id(id?);
    if origin.path().is_some_and(|folder| !folder.exists()) {
        let message = format!("The mod {} is not there any more.", origin.shown());
        console::message(&message);
        mail.send(Event::Notice(message));
        return None;
    }
    Some(origin)
}

/// Makes Ctrl-C and a request to end ways of quitting like any other.
fn quit_on_signals(window: EventLoopProxy<Signal>) {
    let mut first = None;
    // Without a handler they still end the process.
    let _ = ctrlc::set_handler(move || {
        if first.get_or_insert_with(Instant::now).elapsed() > QUITTING_TIME {
            std::process::exit(1);
        }
        let _ = window.send_event(Signal::Quit);
    });
}
