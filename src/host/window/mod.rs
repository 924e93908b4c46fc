//! The window frontend. It starts a session and the mod compiler, runs winit's event loop, and on
//! exit waits only for what must reach the disk.

mod app;
mod attributes;
mod display;
mod dropped;
mod effect_inputs;
mod fallback;
mod flight_timer;
mod frame_renderer;
mod health;
mod input;
mod key_codes;
mod mouse;
mod pacing;
mod platform;
mod screensaver;
#[cfg(target_os = "linux")]
mod x11_loss;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{Context, Result};
use glam::UVec2;
use winit::event_loop::EventLoop;

use super::console;
use super::mod_compiler::{BuildOutput, Command, ModBuilder, ModCompiler};
use super::saver::Job;
use super::session::{self, CliOverrides, Frontend, LaunchOptions, NO_THREAD, Session};
use super::simulation::EventSender;
use crate::mods::{Origin, Selection};
use crate::render::device::{AdapterChoice, Gpu};
use crate::shell::{Event, FrontendRequest, SaveRequest};
use crate::store::{Folders, ModChange, Settings, Store};
use app::{App, Signal};
use platform::Platform;
use screensaver::Screensaver;

/// The error message for when there is neither a display nor a terminal to play in.
pub const NO_DISPLAY: &str = "there is no display to open a window on: WAYLAND_DISPLAY or, if that is \
    not set, DISPLAY must lead to one, and its libraries must be installed. In a terminal, the \
    first-person games play without one. `raycade shot LEVEL -o picture.png`, `raycade bench` \
    and `raycade check` need neither.";

/// The window's options from the command line.
pub struct WindowOptions {
    /// The window's size in pixels, capped at the screen's. `None` chooses the default.
    pub size: Option<UVec2>,
    /// Restricts which GPU adapter and graphics backend may be used.
    pub adapter: AdapterChoice,
    /// The picture flags that have no equivalent in the saved settings, such as `--flat`.
    pub overrides: CliOverrides,
    /// The mod and the effects to start with.
    pub selection: Selection,
    /// Whether to load the mod that was last chosen. It is set when there is no `--mod`, not even
    /// `none`.
    pub loads_saved_mod: bool,
}

/// A connection to the display, of which a process can make only one.
pub struct Desktop(EventLoop<Signal>);

impl Desktop {
    /// Returns whether a window would open on a screen that the user is not at, as over SSH.
    pub fn is_out_of_sight() -> bool {
        Platform::NATIVE.is_out_of_sight(std::env::var_os("SSH_CONNECTION").is_some())
    }

    /// Connects to the display. Returns `None` if there is none.
    pub fn connect() -> Result<Option<Self>> {
        display::check_keyboard_library()?;
        Ok(EventLoop::with_user_event().build().ok().map(Self))
    }
}

/// Runs the arcade in a window until the player quits. `adjust` changes the saved settings for this
/// run only.
pub fn run(
    Desktop(event_loop): Desktop,
    launch_options: LaunchOptions,
    mut options: WindowOptions,
    adjust: impl FnOnce(&mut Settings),
) -> Result<()> {
    let folders = Folders::find();
    let (store, mut saved) = Store::open(&folders);
    adjust(&mut saved.settings);
    let last_mod = saved.mods.chosen.clone();
    let known_mods = saved.mods.sliders.owners();

    // Sending fails only once the event loop has ended, so failures are ignored.
    let waker = event_loop.create_proxy();
    let asker = event_loop.create_proxy();
    let quitter = event_loop.create_proxy();
    let (compiler, commands) = ModCompiler::new();
    let to_compiler = compiler.clone();
    let frontend = Frontend {
        is_terminal: false,
        wake: move || _ = waker.send_event(Signal::Wake),
        request: move |request| match request {
            FrontendRequest::Quit => _ = asker.send_event(Signal::Quit),
            FrontendRequest::Screenshot(format) => _ = asker.send_event(Signal::Screenshot(format)),
            FrontendRequest::FinishBenchmark => _ = asker.send_event(Signal::FinishBenchmark),
            FrontendRequest::ListMods => to_compiler.send(Command::List),
            FrontendRequest::UseMod(id) => {
                to_compiler.send(Command::Choose(id.as_deref().map(Origin::of_id)))
            }
        },
    };
    let session = Session::start(launch_options, &folders, (store, saved), frontend)?;
    let sender = session.simulation.sender.clone();
    let quit = move || {
        // The round is saved even if the window's thread is stuck in a driver.
        sender.close();
        _ = quitter.send_event(Signal::Quit);
    };
    session::quit_on_signals(quit, || {});
    #[cfg(windows)]
    super::console_close::save_before_exit(session.shutdown.clone());
    #[cfg(target_os = "linux")]
    x11_loss::save_before_exit(&event_loop, session.shutdown.clone());
    let (simulation, audio) = (&session.simulation, session.audio.clone());
    if options.loads_saved_mod {
        options.selection.chosen = find_saved_mod(last_mod.as_deref(), &simulation.sender);
    }

    let newest = simulation.presentation_reader();
    let overrides = options.overrides;
    let size = Arc::new(AtomicU64::new(bytemuck::cast(UVec2::ONE)));
    let drawn_size = size.clone();
    let current_frame = move |gpu: &Gpu| {
        let shown = newest();
        let size = bytemuck::cast(size.load(Ordering::Relaxed));
        (
            shown.scene.clone(),
            frame_renderer::render_settings(&shown.settings, gpu, overrides, size),
        )
    };
    let window = event_loop.create_proxy();
    let sender = simulation.sender.clone();
    let jobs = session.jobs.clone();
    let deliver = move |output| match output {
        BuildOutput::Shaders(compiled) => {
            _ = window.send_event(Signal::Shaders(Box::new(compiled)))
        }
        BuildOutput::Sounds(library) => audio.set_library(library),
        BuildOutput::SaveChoice(id) => {
            jobs.send(Job::Request(SaveRequest::Mod(ModChange::Choose(id))))
        }
        BuildOutput::Event(event) => sender.send(event),
    };
    let selection = (options.selection.clone(), options.loads_saved_mod);
    let builder =
        ModBuilder::new(selection, &folders, current_frame, deliver).with_known_mods(known_mods);
    compiler.start(commands, builder).context(NO_THREAD)?;

    let screensaver = Screensaver::start().context(NO_THREAD)?;
    let mut app = App::new(session, (compiler, drawn_size), screensaver, options);
    let ran = event_loop.run_app(&mut app).context("the window failed");
    ran.and(app.finish())
}

/// Returns the mod with this saved id. If its folder or file has gone, it tells the player and returns
/// `None`.
fn find_saved_mod(id: Option<&str>, sender: &EventSender) -> Option<Origin> {
    let origin = Origin::of_id(id?);
    if origin.path().is_some_and(|folder| !folder.exists()) {
        let message = format!("The mod {} is not there any more.", origin.printable_name());
        console::message(&message);
        sender.send(Event::Notice(message));
        return None;
    }
    Some(origin)
}
