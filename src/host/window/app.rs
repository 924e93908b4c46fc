//! The window's winit event handler. It forwards input to the shell, draws the newest scene at each
//! redraw, and recovers from a lost GPU device.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

use super::WindowOptions;
use super::display::Display;
use super::frame_renderer::FrameRenderer;
use super::health::{self, StallWatch, Verdict};
use super::input::Translator;
use super::mouse::{Motion, Mouse, WindowCursor};
use super::pacing::{FrameCap, NextFrame};
use super::platform::Platform;
use super::screensaver::Screensaver;
use crate::files::printable;
use crate::host::console;
use crate::host::mod_compiler::{Command, CompiledShaders, ModCompiler};
use crate::host::saver::Job;
use crate::host::session::Session;
use crate::render::device::describe;
use crate::shell::Event;

/// How often a window that cannot be drawn on is checked again.
const HIDDEN_POLL: Duration = Duration::from_millis(200);

/// How long to wait for the mod compiler to release a lost device.
const RELEASE_TIMEOUT: Duration = Duration::from_secs(2);

/// A message from another thread to the window's event loop.
pub enum Signal {
    /// Redraw.
    Wake,
    /// Use these newly compiled shaders.
    Shaders(Box<CompiledShaders>),
    /// Save a screenshot, in the format with this file extension.
    Screenshot(&'static str),
    /// Work out the result of the benchmark's flight.
    FinishBenchmark,
    Quit,
}

/// The state of the window's event loop.
pub struct App {
    session: Session,
    compiler: ModCompiler,
    /// The latest frame's size in pixels, a `UVec2` cast to a `u64`, for the mod compiler.
    drawn_size: Arc<AtomicU64>,
    options: WindowOptions,
    /// `None` until there is a window, and while its device is being replaced.
    opened: Option<(Display, FrameRenderer)>,
    translator: Translator,
    /// `None` until there is a window.
    mouse: Option<(Mouse, WindowCursor)>,
    frame_cap: FrameCap,
    stalls: StallWatch,
    screensaver: Screensaver,
    is_hidden: bool,
    /// The first error that could not be recovered from.
    outcome: Result<()>,
}

impl App {
    pub fn new(
        session: Session,
        (compiler, drawn_size): (ModCompiler, Arc<AtomicU64>),
        screensaver: Screensaver,
        options: WindowOptions,
    ) -> Self {
        Self {
            session,
            compiler,
            drawn_size,
            options,
            opened: None,
            translator: Translator::default(),
            mouse: None,
            frame_cap: FrameCap::new(Instant::now()),
            stalls: StallWatch::default(),
            screensaver,
            is_hidden: false,
            outcome: Ok(()),
        }
    }

    /// Shuts the session down, and returns the first error of the run.
    pub fn finish(self) -> Result<()> {
        let saved = self.session.finish();
        self.outcome.and(saved)
    }

    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let settings = &self.session.simulation.snapshot().0.settings;
        let display = Display::open(event_loop, &self.options, settings)?;
        let cursor = WindowCursor::new(event_loop, display.window.clone());
        self.mouse = Some((Mouse::new(Platform::of(event_loop)), cursor));
        self.draw_on(display);
        Ok(())
    }

    /// Starts drawing on a new display, and tells the shell and the mod compiler about its device.
    fn draw_on(&mut self, display: Display) {
        let settings = &self.session.simulation.snapshot().0.settings;
        let sender = &self.session.simulation.sender;
        let renderer = FrameRenderer::new(
            &display.gpu,
            settings,
            self.options.overrides,
            sender.clone(),
            self.session.audio.tap.clone(),
        );
        let is_software = display.gpu.is_software();
        sender.send(Event::Adapter { is_software });
        self.compiler.send(Command::Device(display.gpu.clone()));
        display.window.request_redraw();
        self.opened = Some((display, renderer));
    }

    /// Recovers from `error` if the device has failed, by opening a new one: on the same adapter
    /// with the mod off, or else on the next best adapter. Any other error is returned.
    fn recover(&mut self, event_loop: &ActiveEventLoop, error: anyhow::Error) -> Result<()> {
        #[cfg(target_os = "linux")]
        super::x11_loss::exit_if_disconnected();
        let Some((display, renderer)) = &self.opened else {
            return Err(error);
        };
        let same_adapter =
            health::should_reopen_adapter(renderer.frames_drawn, renderer.shaders.is_modded());
        let can_recover =
            display.gpu.check().is_err() && (same_adapter || display.has_next_adapter());
        let Some((display, renderer)) = self.opened.take_if(|_| can_recover) else {
            return Err(error);
        };
        drop(renderer);
        let cause = printable(&error.to_string());
        if !same_adapter {
            let name = describe(&display.gpu.adapter.get_info());
            console::message(format!("Trying the next adapter, since on {name} {cause}."));
        }
        let (release_guard, released) = mpsc::channel();
        self.compiler.send(Command::DeviceLost(
            same_adapter.then_some(cause),
            release_guard,
        ));
        // Go on after a timeout: the compiler may be stuck in the driver, and most back ends do not
        // need the old device released.
        let _ = released.recv_timeout(RELEASE_TIMEOUT);
        let display = display
            .reopen(same_adapter, event_loop, &self.options)
            .context(error)?;
        self.draw_on(display);
        Ok(())
    }

    fn redraw(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let Some((display, renderer)) = &mut self.opened else {
            return Ok(());
        };
        let wanted = self.session.simulation.snapshot().0;
        display.apply_settings(&wanted.settings);
        if let Some((mouse, cursor)) = &mut self.mouse {
            mouse.update(cursor, &wanted.hints);
        }
        let size = display.size();
        let is_hidden = size.min_element() == 0 || display.is_hidden();
        if std::mem::replace(&mut self.is_hidden, is_hidden) != is_hidden {
            self.session
                .simulation
                .sender
                .send(Event::Hidden(is_hidden));
        }
        self.screensaver.set_inhibited(
            (wanted.hints.is_steering || wanted.hints.flight.is_some()) && !is_hidden,
        );
        let gpu = display.gpu.clone();
        let turn = gpu.try_lock_device();
        if turn.is_none() {
            // With OpenGL no frame can be drawn while a mod compiles.
            display.set_title("Compiling the mod - Raycade");
        }
        let start = Instant::now();
        let texture = if is_hidden || turn.is_none() {
            None
        } else {
            display.acquire(size)?
        };
        let Some(texture) = texture else {
            renderer.mark_idle();
            event_loop.set_control_flow(ControlFlow::wait_duration(HIDDEN_POLL));
            return Ok(());
        };

        (self.drawn_size).store(bytemuck::cast(size), Ordering::Relaxed);
        // Taken after the wait for the swap chain, so that input lag is as low as possible.
        let (newest, timing) = self.session.simulation.snapshot();
        let rate = newest.settings.frame_cap;
        self.frame_cap.begin_frame(rate, Instant::now());
        let interval = renderer.draw(&newest, timing, &texture.texture)?;
        display.present(texture);
        // Drivers differ in which call waits for a busy GPU, so the whole frame is timed.
        let frame_time = start.elapsed();
        display.set_title(&renderer.title(&newest));
        if let Some(interval) = interval {
            display.record_interval(interval, self.frame_cap.period());
        }
        event_loop.set_control_flow(ControlFlow::Wait);
        match self.frame_cap.end_frame(Instant::now()) {
            _ if wanted.looks_the_same_as(&newest) => renderer.mark_idle(),
            NextFrame::Now => display.window.request_redraw(),
            NextFrame::At(due) => event_loop.set_control_flow(ControlFlow::WaitUntil(due)),
        }
        // A flight is drawn with no mod, so it says nothing of one.
        if gpu.take_has_compiled() || newest.hints.flight.is_some() {
            return Ok(());
        }
        self.check_for_stalls(frame_time)
    }

    /// Records how long a frame took. Marks the device as failed if the mod hangs it, and saves the
    /// choice of a mod that has proved to work.
    fn check_for_stalls(&mut self, frame_time: Duration) -> Result<()> {
        let Some((display, renderer)) = &self.opened else {
            return Ok(());
        };
        let Some(shaders) = renderer.shaders.running_mod() else {
            return Ok(());
        };
        let limit = health::stall_limit(display.gpu.is_software(), display.window.has_focus());
        match self.stalls.record(frame_time, limit) {
            Some(Verdict::Works) => self.compiler.send(Command::Proven(shaders.clone())),
            Some(Verdict::Hangs) => {
                return Err(display
                    .gpu
                    .fail("the mod's frames took far too long")
                    .into());
            }
            None => {}
        }
        Ok(())
    }

    /// Passes an event of the window on to the shell.
    fn forward(&mut self, event: WindowEvent) {
        if let Some((display, renderer)) = &mut self.opened {
            display.handle_event(&event);
            renderer.effect_inputs.handle_event(&event);
            if let Some(event) = self.translator.translate(event, || display.size()) {
                self.session.simulation.sender.send(event);
            }
        }
    }

    fn screenshot(&mut self, extension: &'static str) -> Result<()> {
        if let Some((display, renderer)) = &mut self.opened {
            let _turn = display.gpu.lock_device();
            let frame = renderer.picture(&self.session.simulation.snapshot().0, display.size())?;
            self.session.jobs.send(Job::Screenshot(frame, extension));
        }
        Ok(())
    }

    fn finish_benchmark(&mut self) {
        let Some((display, renderer)) = &mut self.opened else {
            return;
        };
        match renderer.flight.finish(&display.gpu) {
            Ok(run) => self.session.jobs.send(Job::Benchmark(Box::new(run))),
            Err(cause) => {
                (self.session.simulation.sender).send(Event::BenchmarkFinished(Err(cause.into())))
            }
        }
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

    fn about_to_wait(&mut self, _: &ActiveEventLoop) {
        self.frame_cap.about_to_wait();
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, signal: Signal) {
        match signal {
            Signal::Wake => self.request_redraw(),
            Signal::Shaders(compiled) => {
                if let Some((display, renderer)) = &mut self.opened
                    && display.gpu.is_same_as(&compiled.gpu)
                {
                    renderer
                        .shaders
                        .set_wanted(compiled.shaders, compiled.is_newly_chosen);
                    self.stalls = StallWatch::default();
                    display.window.request_redraw();
                }
            }
            Signal::FinishBenchmark => self.finish_benchmark(),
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
                if self
                    .mouse
                    .as_mut()
                    .is_some_and(|(mouse, _)| mouse.filter(&event))
                {
                    self.forward(event);
                }
            }
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, device_id: DeviceId, event: DeviceEvent) {
        let (DeviceEvent::MouseMotion { delta }, Some((mouse, cursor))) = (event, &mut self.mouse)
        else {
            return;
        };
        match mouse.raw_motion(cursor, delta) {
            Some(Motion::Look(counts)) => self.session.simulation.add_mouse_motion(counts),
            Some(Motion::Pointer(position)) => self.forward(WindowEvent::CursorMoved {
                device_id,
                position: position.to_array().into(),
            }),
            None => {}
        }
    }

    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        // The surface must be dropped while its display is still connected.
        self.mouse = None;
        self.opened = None;
        // On macOS the process may end as soon as this returns.
        let saved = self.session.finish();
        self.stop_on_error(event_loop, saved);
    }
}
