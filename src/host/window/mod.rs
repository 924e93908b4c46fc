//! Runs the arcade in a window: starts its threads, lets winit drive the window, and at the end
//! waits only for what must reach the disk.

mod app;
mod display;
mod fallback;
mod input;
mod mouse;
mod painter;
mod timekeeper;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{Context, Result};
use glam::UVec2;
use winit::event_loop::EventLoop;

use super::console;
use super::saver::Job;
use super::session::{self, Asked, Front, NO_THREAD, Programme, Session};
use super::simulation::Mail;
use super::workshop::{Bench, Order, Product, Workshop};
use crate::mods::{Origin, Selection};
use crate::render::gpu::{AdapterChoice, Gpu};
use crate::shell::{Event, Request};
use crate::store::{Folders, ModChange, Settings, Store};
use app::{App, Signal};

pub const NO_DISPLAY: &str = "there is no display to open a window on: WAYLAND_DISPLAY or, if that is \
    not set, DISPLAY must lead to one, and its libraries must be installed. In a terminal, the \
    first-person games play without one. `raycade shot LEVEL -o picture.png`, `raycade bench` \
    and `raycade check` need neither.";

/// What only the command line can choose.
pub struct Setup {
    /// In pixels, and capped at the screen.
    pub size: Option<UVec2>,
    pub adapter: AdapterChoice,
    pub asked: Asked,
    pub selection: Selection,
    /// No mod has been named, not even `none`, so the one that was last chosen is used.
    pub recalls_mod: bool,
}

/// A connection to the display, of which a process can make only one.
pub struct Desktop(EventLoop<Signal>);

impl Desktop {
    /// `None` if there is no display.
    pub fn find() -> Result<Option<Self>> {
        display::check_keyboard_library()?;
        Ok(EventLoop::with_user_event().build().ok().map(Self))
    }
}

/// Returns when the player leaves. `adjust` changes the saved settings for this run alone.
pub fn run(
    Desktop(event_loop): Desktop,
    programme: Programme,
    mut setup: Setup,
    adjust: impl FnOnce(&mut Settings),
) -> Result<()> {
    let folders = Folders::find();
    let (store, mut saved) = Store::open(&folders);
    adjust(&mut saved.settings);
    let last_mod = saved.mods.chosen.clone();

    // A window that has ended needs telling no more, so a failure to send is no fault.
    let [waker, asker, quitter] = [(); 3].map(|()| event_loop.create_proxy());
    let (workshop, orders) = Workshop::new();
    let to_workshop = workshop.clone();
    let front = Front {
        is_terminal: false,
        wake: move || _ = waker.send_event(Signal::Wake),
        request: move |request| match request {
            Request::Quit => _ = asker.send_event(Signal::Quit),
            Request::Screenshot(format) => _ = asker.send_event(Signal::Screenshot(format)),
            Request::ListMods => to_workshop.order(Order::List),
            Request::UseMod(id) => {
                to_workshop.order(Order::Choose(id.as_deref().map(Origin::of_id)))
            }
            _ => {}
        },
    };
    let session = Session::start(programme, &folders, (store, saved), front)?;
    session::quit_on_signals(move || _ = quitter.send_event(Signal::Quit), || {});
    let (simulation, audio) = (&session.simulation, session.audio.clone());
    if setup.recalls_mod {
        setup.selection.chosen = recall(last_mod.as_deref(), &simulation.mail);
    }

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
        session.jobs.clone(),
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

    let mut app = App::new(session, (workshop, drawn_size), setup);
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
