//! Runs the arcade in a terminal: starts its threads, and draws frames as fast as it takes them.

mod decoder;
mod keyboard;
mod listener;
mod palette;
mod receipts;
mod screen;
mod tty;

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use glam::UVec2;

use super::saver::Job;
use super::session::{self, Asked, Front, NO_THREAD, Programme, Session};
use crate::render::cpu::{Raycaster, Threads};
use crate::render::textual::Typesetter;
use crate::scene::World;
use crate::shell::{self, Event, Presentation, Request};
use crate::store::{Folders, Setting, Settings, Store};
use palette::Palette;
use screen::Screen;
use tty::Tty;

/// Frames a second, unless the settings have a cap of their own.
const FRAME_RATE: f64 = 30.0;
/// How often a terminal with nothing new to show is asked for its size.
const IDLE_POLL: Duration = Duration::from_millis(100);
/// And one that is behind, for whether it has caught up.
const BUSY_POLL: Duration = Duration::from_millis(5);
const SCREENSHOT_SIZE: UVec2 = UVec2::new(1920, 1080);

const NO_TERMINAL: &str = "--terminal needs a terminal that can draw, as both standard input and \
    standard output. Over SSH, `ssh -t` gives a command one.";

/// What other threads ask of the one that draws.
enum Signal {
    Wake,
    /// Something else may have written on the screen.
    Repaint,
    /// With the extension of its format.
    Screenshot(&'static str),
    Quit,
}

pub fn is_present() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}

/// Returns when the player leaves. `adjust` changes the saved settings for this run alone.
pub fn run(programme: Programme, asked: Asked, adjust: impl FnOnce(&mut Settings)) -> Result<()> {
    ensure!(is_present(), NO_TERMINAL);
    let kind = (programme.opened.as_ref()).map(|opened| opened.level().kind());
    if let Some(refusal) = kind.and_then(shell::refusal_in_terminal) {
        anyhow::bail!(refusal);
    }
    let folders = Folders::find();
    let (store, mut saved) = Store::open(&folders);
    adjust(&mut saved.settings);

    let (signals, inbox) = mpsc::channel();
    quit_on_signals(&signals);
    let tty = Tty::take().context("cannot take over the terminal")?;
    // Once this thread has stopped drawing it needs telling no more.
    let (waker, asker) = (signals.clone(), signals.clone());
    let front = Front {
        is_terminal: true,
        wake: move || _ = waker.send(Signal::Wake),
        request: move |request| match request {
            Request::Quit => _ = asker.send(Signal::Quit),
            Request::Screenshot(format) => _ = asker.send(Signal::Screenshot(format)),
            _ => {}
        },
    };
    let mut session = Session::start(programme, &folders, (store, saved), front)?;
    let drawn = listener::start(&session.simulation, tty.receipts(), signals)
        .context(NO_THREAD)
        .and_then(|()| draw(&session, &tty, &inbox, asked));
    session.finish().and(drawn)
}

fn quit_on_signals(signals: &Sender<Signal>) {
    let sender = signals.clone();
    session::quit_on_signals(move || _ = sender.send(Signal::Quit), tty::give_back);
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGALRM, SIGQUIT, SIGUSR1, SIGUSR2};
        // The others that end a process, and that a person or a script is likely to send.
        let Ok(mut others) =
            signal_hook::iterator::Signals::new([SIGQUIT, SIGALRM, SIGUSR1, SIGUSR2])
        else {
            return;
        };
        let sender = signals.clone();
        let _ = (std::thread::Builder::new().name("signals".into()))
            .spawn(move || others.forever().for_each(|_| _ = sender.send(Signal::Quit)));
    }
}

fn draw(session: &Session, tty: &Tty, inbox: &Receiver<Signal>, asked: Asked) -> Result<()> {
    let (mut typesetter, mut screen) = (Typesetter::new(), Screen::new(Palette::detect()));
    let mut drawn: Option<(Arc<Presentation>, UVec2)> = None;
    let mut due = Instant::now();
    while !session.simulation.has_ended() {
        ensure!(tty.is_ours(), "a thread failed");
        let (now, size) = (Instant::now(), tty.size());
        let (newest, timing) = session.simulation.snapshot();
        let is_fresh = (drawn.as_ref())
            .is_some_and(|(shown, own_size)| *own_size == size && shown.stands_for(&newest));
        let (is_due, period) = (now >= due, period(&newest.settings));
        if !is_fresh && is_due && tty.is_ready(now) {
            let options = asked.options(&newest.settings, size);
            tty.show(screen.update(&typesetter.draw(&newest.scene, timing.blend, &options)));
            (due, drawn) = ((due + period).max(now), Some((newest, size)));
        }
        let wait = match is_fresh {
            true => IDLE_POLL,
            false => due.saturating_duration_since(Instant::now()).max(BUSY_POLL),
        };
        let first = inbox.recv_timeout(wait).ok();
        for signal in first.into_iter().chain(inbox.try_iter()) {
            match signal {
                Signal::Wake => {}
                Signal::Repaint => (screen, drawn) = (Screen::new(Palette::detect()), None),
                Signal::Screenshot(format) => screenshot(session, asked, format),
                Signal::Quit => return Ok(()),
            }
        }
    }
    Ok(())
}

fn period(settings: &Settings) -> Duration {
    let cap = settings.get(Setting::FrameCap);
    Duration::from_secs_f64(if cap > 0.0 { cap } else { FRAME_RATE }.recip())
}

/// Of the world alone, since only an adapter draws the HUD in pixels.
fn screenshot(session: &Session, asked: Asked, extension: &'static str) {
    let shown = session.simulation.snapshot().0;
    let World::FirstPerson(vista) = &shown.scene.world else {
        let refusal = "In a terminal, only a first-person view can be saved as a picture.";
        return session.simulation.mail.send(Event::Notice(refusal.into()));
    };
    let options = asked.options(&shown.settings, SCREENSHOT_SIZE);
    let mut raycaster = Raycaster::new(Threads::all());
    let frame = raycaster.draw(&vista.now(), &options).pixels();
    session.jobs.send(Job::Screenshot(frame, extension));
}
