//! winit's side of the window: events go to the shell, and each redraw shows its newest scene.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

use super::Setup;
use super::display::Display;
use super::input::Translator;
use super::mouse::Mouse;
use super::painter::Painter;
use crate::host::pacer::Pacer;
use crate::host::saver::Job;
use crate::host::session::Session;
use crate::host::workshop::{Compiled, Order, Workshop};
use crate::level::printable;
use crate::shell::Event;
use crate::store::Setting;

/// How often a window that cannot be drawn on is looked at again.
const HIDDEN_POLL: Duration = Duration::from_millis(200);

/// How long the workshop is given to let go of a lost device.
const LETTING_GO: Duration = Duration::from_secs(2);
/// With no mod to blame, a device that fails before it has drawn so many frames would only fail again.
const FRAMES_OF_A_SOUND_DEVICE: u64 = 30;

/// What other threads ask of the window.
pub enum Signal {
    Wake,
    Look(Box<Compiled>),
    Screenshot(&'static str),
    Quit,
}

pub struct App {
    session: Session,
    workshop: Workshop,
    /// The `UVec2` of the latest frame, for the workshop.
    drawn_size: Arc<AtomicU64>,
    setup: Setup,
    opened: Option<(Display, Painter)>,
    translator: Translator,
    mouse: Mouse,
    frame_cap: Pacer,
    is_hidden: bool,
    outcome: Result<()>,
}

impl App {
    pub fn new(
        session: Session,
        (workshop, drawn_size): (Workshop, Arc<AtomicU64>),
        setup: Setup,
    ) -> Self {
        Self {
            session,
            workshop,
            drawn_size,
            setup,
            opened: None,
            translator: Translator::default(),
            mouse: Mouse::default(),
            frame_cap: Pacer {
                period: Duration::ZERO,
                max_catch_up: Duration::from_millis(4),
                due: Instant::now(),
            },
            is_hidden: false,
            outcome: Ok(()),
        }
    }

    pub fn finish(mut self) -> Result<()> {
        let saved = self.session.finish();
        self.outcome.and(saved)
    }

    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let settings = &self.session.simulation.snapshot().0.settings;
        let display = Display::open(event_loop, &self.setup, settings)?;
        self.draw_on(display);
        Ok(())
    }

    fn draw_on(&mut self, display: Display) {
        let (settings, mail) = (
            &self.session.simulation.snapshot().0.settings,
            &self.session.simulation.mail,
        );
        let painter = Painter::new(&display.gpu, settings, self.setup.asked, mail.clone());
        let is_software = display.gpu.is_software();
        mail.send(Event::Adapter { is_software });
        self.workshop.order(Order::Device(display.gpu.clone()));
        display.window.request_redraw();
        self.opened = Some((display, painter));
    }

    /// Goes on with a new device and no mod, if it is the device that has failed.
    fn recover(&mut self, event_loop: &ActiveEventLoop, error: anyhow::Error) -> Result<()> {
        let is_worth_trying = |(display, painter): &mut (Display, Painter)| {
            let was_sound = painter.frames_drawn >= FRAMES_OF_A_SOUND_DEVICE;
            display.gpu.check().is_err() && (painter.looks.is_modded() || was_sound)
        };
        let Some((display, painter)) = self.opened.take_if(is_worth_trying) else {
            return Err(error);
        };
        drop(painter);
        let (until_let_go, let_go) = mpsc::channel();
        (self.workshop).order(Order::DeviceLost(
            printable(&error.to_string()),
            until_let_go,
        ));
        // It may be stuck in the driver, and most back ends do not mind.
        let _ = let_go.recv_timeout(LETTING_GO);
        let display = display.reopen(event_loop, &self.setup).context(error)?;
        self.draw_on(display);
        Ok(())
    }

    fn redraw(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let Some((display, painter)) = &mut self.opened else {
            return Ok(());
        };
        let wanted = self.session.simulation.snapshot().0;
        display.follow(&wanted.settings);
        (self.mouse).settle(&display.window, &wanted.wishes);
        let size = display.size();
        let is_hidden = size.min_element() == 0 || display.is_hidden();
        if std::mem::replace(&mut self.is_hidden, is_hidden) != is_hidden {
            self.session.simulation.mail.send(Event::Hidden(is_hidden));
        }
        let gpu = display.gpu.clone();
        let turn = gpu.try_turn();
        let texture = if is_hidden || turn.is_none() {
            None
        } else {
            display.acquire(size)?
        };
        let Some(texture) = texture else {
            painter.rest();
            event_loop.set_control_flow(ControlFlow::wait_duration(HIDDEN_POLL));
            return Ok(());
        };

        (self.drawn_size).store(bytemuck::cast(size), Ordering::Relaxed);
        // Taken after the wait for the screen, so that it is as fresh as can be.
        let (newest, timing) = self.session.simulation.snapshot();
        let rate = newest.settings.get(Setting::FrameCap);
        self.frame_cap.period = Duration::try_from_secs_f64(rate.recip()).unwrap_or_default();
        self.frame_cap.beat(Instant::now());
        painter.paint(&newest, timing, &texture.texture)?;
        display.present(texture);
        display.set_title(&painter.title(&newest));
        if wanted.stands_for(&newest) {
            painter.rest();
            event_loop.set_control_flow(ControlFlow::Wait);
        } else {
            event_loop.set_control_flow(ControlFlow::WaitUntil(self.frame_cap.next_due()));
        }
        Ok(())
    }

    fn screenshot(&mut self, extension: &'static str) -> Result<()> {
        if let Some((display, painter)) = &mut self.opened {
            let _turn = display.gpu.take_turn();
            let frame = painter.picture(&self.session.simulation.snapshot().0, display.size())?;
            self.session.jobs.send(Job::Screenshot(frame, extension));
        }
        Ok(())
    }

    fn request_redraw(&self) {
        if let Some((display, _)) = &self.opened {
            display.window.request_redraw();
        }
    }

    fn stop_on_error(&mut self, event_loop: &ActiveEventLoop, outcome: Result<()>) {
        let outcome = outcome.or_else(|error| self.recover(event_loop, error));
        if outcome.is_err() && self.outcome.is_ok() {
            self.outcome = outcome;
            event_loop.exit();
        }
    }
}

impl ApplicationHandler<Signal> for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.opened.is_none() {
            let opened = self.open(event_loop);
            self.stop_on_error(event_loop, opened);
        }
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        if let StartCause::ResumeTimeReached { .. } = cause {
            event_loop.set_control_flow(ControlFlow::Wait);
            self.request_redraw();
        }
        if self.session.simulation.has_ended() {
            event_loop.exit();
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, signal: Signal) {
        match signal {
            Signal::Wake => self.request_redraw(),
            Signal::Look(compiled) => {
                if let Some((display, painter)) = &mut self.opened
                    && display.gpu.is(&compiled.gpu)
                {
                    painter.looks.want(compiled.look, compiled.is_newly_chosen);
                    display.window.request_redraw();
                }
            }
            Signal::Quit => event_loop.exit(),
            Signal::Screenshot(extension) => {
                let taken = self.screenshot(extension);
                self.stop_on_error(event_loop, taken);
            }
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::RedrawRequested if !event_loop.exiting() => {
                let drawn = self.redraw(event_loop);
                self.stop_on_error(event_loop, drawn);
            }
            event => {
                if let Some((display, painter)) = &mut self.opened {
                    display.notice(&event);
                    painter.timekeeper.notice(&event);
                    let translated = self.translator.translate(event, || display.size());
                    translated
                        .into_iter()
                        .for_each(|event| self.session.simulation.mail.send(event));
                }
            }
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let DeviceEvent::MouseMotion { delta } = event
            && self.mouse.counts(delta)
        {
            self.session.simulation.look(delta.0);
        }
    }

    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        // The surface must go while its display is still connected.
        self.opened = None;
        // On macOS the process may end as soon as this returns.
        let saved = self.session.finish();
        self.stop_on_error(event_loop, saved);
    }
}
