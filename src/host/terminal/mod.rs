//! The terminal host (`--terminal`): runs the arcade in a text terminal. It starts the session and
//! the input threads, then draws frames no faster than the terminal can show them.

mod decoder;
mod frame_acks;
#[cfg(test)]
mod fuzz;
mod keyboard;
mod listener;
mod palette;
mod screen;
mod tty;

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use glam::UVec2;

use super::saver::Job;
use super::session::{self, CliOverrides, Frontend, LaunchOptions, NO_THREAD, Session};
use super::simulation::EventSender;
use crate::game::GameId;
use crate::render::raycast::cpu::{Raycaster, Threads};
use crate::render::textual::TextRenderer;
use crate::scene::World;
use crate::shell::{self, Event, FrontendRequest, Presentation};
use crate::store::{Folders, Settings, Store};
use palette::Palette;
use screen::Screen;
use tty::Tty;

/// Frames per second, unless the settings have a frame cap.
const FRAME_RATE: f64 = 30.0;
/// How often the terminal's size is checked while there is nothing new to draw.
const IDLE_POLL: Duration = Duration::from_millis(100);
/// How often a terminal that is behind is checked for having caught up.
const BUSY_POLL: Duration = Duration::from_millis(5);
const SCREENSHOT_SIZE: UVec2 = UVec2::new(1920, 1080);

const NO_TERMINAL: &str = "--terminal needs a terminal that can draw, as both standard input and \
    standard output. Over SSH, `ssh -t` gives a command one.";

/// A message from another thread to the drawing thread.
enum Signal {
    /// There is a new scene to draw.
    Wake,
    /// Redraws every cell, because another program may have written on the screen.
    Repaint,
    /// Saves a screenshot in the format with this file extension.
    Screenshot(&'static str),
    Quit,
}

/// Returns whether standard input and output are both a terminal, and `TERM` is not `dumb`.
pub fn is_present() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}

/// Runs the arcade until the player quits. `adjust` changes the loaded settings for this run only.
pub fn run(
    launch_options: LaunchOptions,
    overrides: CliOverrides,
    adjust: impl FnOnce(&mut Settings),
) -> Result<()> {
    ensure!(is_present(), NO_TERMINAL);
    let kind = launch_options.start.game();
    if let Some(refusal) =
        kind.and_then(|game| shell::why_unplayable_in_terminal(game, GameId::capitalised_name))
    {
        anyhow::bail!(refusal);
    }
    let folders = Folders::find();
    let (store, mut saved) = Store::open(&folders);
    adjust(&mut saved.settings);

    let (signals, inbox) = mpsc::channel();
    // The handlers are installed before the session starts, so that no signal leaves the terminal raw.
    let physics = Arc::new(OnceLock::<EventSender>::new());
    let (to_physics, to_drawing) = (physics.clone(), signals.clone());
    quit_on_signals(move || {
        // The round is saved even if the drawing thread is blocked.
        if let Some(sender) = to_physics.get() {
            sender.close();
        }
        _ = to_drawing.send(Signal::Quit);
    });
    let tty = Tty::take().context("cannot take over the terminal")?;
    // A send fails only after this thread has stopped drawing, so failures are ignored.
    let (waker, requester) = (signals.clone(), signals.clone());
    let frontend = Frontend {
        is_terminal: true,
        wake: move || _ = waker.send(Signal::Wake),
        request: move |request| match request {
            FrontendRequest::Quit => _ = requester.send(Signal::Quit),
            FrontendRequest::Screenshot(format) => _ = requester.send(Signal::Screenshot(format)),
            FrontendRequest::ListMods
            | FrontendRequest::UseMod(_)
            | FrontendRequest::FinishBenchmark => {}
        },
    };
    let session = Session::start(launch_options, &folders, (store, saved), frontend)?;
    _ = physics.set(session.simulation.sender.clone());
    #[cfg(windows)]
    super::console_close::save_before_exit(session.shutdown.clone());
    let drawn = listener::start(&session.simulation, tty.frame_acks(), signals)
        .context(NO_THREAD)
        .and_then(|()| draw(&session, &tty, &inbox, overrides));
    session.finish().and(drawn)
}

/// Calls `quit` at each of the operating system's termination signals.
fn quit_on_signals(quit: impl Fn() + Clone + Send + 'static) {
    session::quit_on_signals(quit.clone(), tty::restore);
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGALRM, SIGQUIT, SIGUSR1, SIGUSR2};
        // The other signals that end a process and that a person or a script is likely to send.
        let Ok(mut others) =
            signal_hook::iterator::Signals::new([SIGQUIT, SIGALRM, SIGUSR1, SIGUSR2])
        else {
            return;
        };
        let _ = (std::thread::Builder::new().name("signals".into())).spawn(move || {
            for _ in others.forever() {
                quit();
            }
        });
    }
}

/// The frame loop. Returns when the session ends or a thread asks to quit.
fn draw(
    session: &Session,
    tty: &Tty,
    inbox: &Receiver<Signal>,
    overrides: CliOverrides,
) -> Result<()> {
    let mut renderer = TextRenderer::new();
    let mut screen = Screen::new(Palette::detect());
    // The last presentation that was drawn, and the terminal's size at the time.
    let mut drawn: Option<(Arc<Presentation>, UVec2)> = None;
    let mut due = Instant::now();
    while !session.simulation.has_ended() {
        ensure!(tty.is_ours(), "a thread failed");
        let now = Instant::now();
        let size = tty.size();
        let (newest, timing) = session.simulation.snapshot();
        let is_fresh = (drawn.as_ref())
            .is_some_and(|(shown, own_size)| *own_size == size && shown.looks_the_same_as(&newest));
        let is_due = now >= due;
        let period = frame_period(&newest.settings);
        if !is_fresh && is_due && tty.is_ready(now) {
            let options = overrides.options(&newest.settings, size);
            tty.show(screen.update(&renderer.draw(&newest.scene, timing.blend, &options)));
            due = (due + period).max(now);
            drawn = Some((newest, size));
        }
        let wait = if is_fresh {
            IDLE_POLL
        } else {
            due.saturating_duration_since(Instant::now()).max(BUSY_POLL)
        };
        let first = inbox.recv_timeout(wait).ok();
        for signal in first.into_iter().chain(inbox.try_iter()) {
            match signal {
                Signal::Wake => {}
                Signal::Repaint => {
                    screen = Screen::new(Palette::detect());
                    drawn = None;
                }
                Signal::Screenshot(format) => screenshot(session, overrides, format),
                Signal::Quit => return Ok(()),
            }
        }
    }
    Ok(())
}

/// Returns the minimum time between frames.
fn frame_period(settings: &Settings) -> Duration {
    let cap = settings.frame_cap;
    Duration::from_secs_f64(if cap > 0.0 { cap } else { FRAME_RATE }.recip())
}

/// Saves the first-person view as an image. It has no HUD, because only the GPU renderer draws the
/// HUD in pixels.
fn screenshot(session: &Session, overrides: CliOverrides, extension: &'static str) {
    let shown = session.simulation.snapshot().0;
    let World::FirstPerson(scene) = &shown.scene.world else {
        let refusal = "In a terminal, only a first-person view can be saved as a picture.";
        return session
            .simulation
            .sender
            .send(Event::Notice(refusal.into()));
    };
    let options = overrides.options(&shown.settings, SCREENSHOT_SIZE);
    let mut raycaster = Raycaster::new(Threads::available());
    let frame = raycaster.draw(&scene.now(), &options).to_image();
    session.jobs.send(Job::Screenshot(frame, extension));
}
