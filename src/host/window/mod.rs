//! Plays a game in a window. winit drives the loop: events go to the controls, and each redraw
//! shows the newest scene.

mod display;
mod mouse;
mod painter;

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use glam::UVec2;
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalSize, Size};
use winit::event::{DeviceEvent, DeviceId, KeyEvent, StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::{KeyCode, ModifiersState, PhysicalKey};
use winit::window::{Fullscreen, Window, WindowId};

use super::controls::Controls;
use super::simulation::Simulation;
use crate::game::Maze;
use crate::render::gpu::AdapterChoice;
use crate::render::{Options, Quality, Renderer};
use display::Display;
use mouse::Mouse;

const DEFAULT_SIZE: LogicalSize<u32> = LogicalSize::new(1280, 720);
/// How often a window that cannot be drawn on is looked at again.
const HIDDEN_POLL: Duration = Duration::from_millis(50);

const NO_DISPLAY: &str = "there is no display to open a window on: WAYLAND_DISPLAY or, if that is \
    not set, DISPLAY must lead to one, and its libraries must be installed. `raycade shot LEVEL -o \
    picture.png`, `raycade bench` and `raycade check` work without one.";

pub struct Settings {
    pub title: String,
    /// In pixels, and capped at the screen.
    pub size: Option<UVec2>,
    pub fullscreen: bool,
    pub adapter: AdapterChoice,
    /// By default the GPU, unless it is a software one.
    pub renderer: Option<Renderer>,
    /// By default high on a hardware GPU, and standard on a software one.
    pub quality: Option<Quality>,
    /// Its size and quality give way to those above.
    pub options: Options,
}

/// Returns when the player leaves.
pub fn play(game: Maze, settings: Settings) -> Result<()> {
    display::check_keyboard_library()?;
    let event_loop = EventLoop::new().map_err(|_| anyhow!(NO_DISPLAY))?;
    let mut app = App {
        simulation: Simulation::start(game).context("cannot start the physics thread")?,
        settings,
        display: None,
        mouse: Mouse::default(),
        modifiers: ModifiersState::empty(),
        outcome: Ok(()),
    };
    event_loop.run_app(&mut app).context("the window failed")?;
    app.outcome
}

struct App {
    simulation: Simulation,
    settings: Settings,
    display: Option<Display>,
    mouse: Mouse,
    modifiers: ModifiersState,
    outcome: Result<()>,
}

impl App {
    fn open(&self, event_loop: &ActiveEventLoop) -> Result<Display> {
        let monitor = (event_loop.primary_monitor()).or(event_loop.available_monitors().next());
        let wanted = self
            .settings
            .size
            .map(|size| PhysicalSize::new(size.x, size.y));
        let mut size = wanted.map_or(Size::from(DEFAULT_SIZE), Size::from);
        if let Some(monitor) = monitor.filter(|monitor| monitor.size().width > 0) {
            let (asked, screen) = (
                size.to_physical::<u32>(monitor.scale_factor()),
                monitor.size(),
            );
            if asked.width > screen.width || asked.height > screen.height {
                let (width, height) = (
                    asked.width.min(screen.width),
                    asked.height.min(screen.height),
                );
                size = PhysicalSize::new(width, height).into();
            }
        }
        let attributes = Window::default_attributes()
            .with_title(&self.settings.title)
            .with_inner_size(size)
            .with_fullscreen(
                self.settings
                    .fullscreen
                    .then_some(Fullscreen::Borderless(None)),
            );
        let window = (event_loop.create_window(attributes)).context("cannot open a window")?;
        Display::new(Arc::new(window), event_loop, &self.settings)
    }

    fn redraw(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let Some(display) = &mut self.display else {
            return Ok(());
        };
        self.mouse.settle(&display.window);
        if display.show(|| self.simulation.snapshot())? {
            event_loop.set_control_flow(ControlFlow::Wait);
            display.window.request_redraw();
        } else {
            event_loop.set_control_flow(ControlFlow::WaitUntil(Instant::now() + HIDDEN_POLL));
        }
        Ok(())
    }

    fn key(&mut self, event_loop: &ActiveEventLoop, event: &KeyEvent, is_synthetic: bool) {
        let PhysicalKey::Code(key) = event.physical_key else {
            return;
        };
        if !event.state.is_pressed() {
            return self.simulation.control(|controls| controls.release(key));
        }
        // A synthetic press is a key that was down when the focus came, such as the Tab of Alt+Tab.
        if is_synthetic || event.repeat {
            return;
        }
        let alt = self.modifiers.alt_key();
        match key {
            KeyCode::Escape => event_loop.exit(),
            KeyCode::F2 => self.display.iter_mut().for_each(Display::switch_renderer),
            KeyCode::F10 | KeyCode::F11 => self.toggle_fullscreen(),
            KeyCode::Enter | KeyCode::NumpadEnter if alt => self.toggle_fullscreen(),
            KeyCode::Tab if !alt => self.mouse.toggle(),
            _ => self.simulation.control(|controls| controls.press(key)),
        }
    }

    fn toggle_fullscreen(&self) {
        if let Some(Display { window, .. }) = &self.display {
            let own_monitor = Fullscreen::Borderless(window.current_monitor());
            window.set_fullscreen(window.fullscreen().is_none().then_some(own_monitor));
        }
    }

    fn stop_on_error(&mut self, event_loop: &ActiveEventLoop, outcome: Result<()>) {
        if outcome.is_err() && self.outcome.is_ok() {
            self.outcome = outcome;
            event_loop.exit();
        }
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.display.is_none() {
            let opened = self.open(event_loop).map(|display| {
                display.window.request_redraw();
                self.display = Some(display);
            });
            self.stop_on_error(event_loop, opened);
        }
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        if let (StartCause::ResumeTimeReached { .. }, Some(display)) = (cause, &self.display) {
            event_loop.set_control_flow(ControlFlow::Wait);
            display.window.request_redraw();
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::RedrawRequested if !event_loop.exiting() => {
                let drawn = self.redraw(event_loop);
                self.stop_on_error(event_loop, drawn);
            }
            WindowEvent::KeyboardInput {
                event,
                is_synthetic,
                ..
            } => self.key(event_loop, &event, is_synthetic),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::MouseInput { state, .. } if state.is_pressed() => self.mouse.capture(),
            WindowEvent::Focused(focused) => {
                self.mouse.set_focus(focused);
                if !focused {
                    self.simulation.control(Controls::release_all);
                }
            }
            event => {
                if let Some(display) = &mut self.display {
                    display.notice(&event);
                }
            }
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let DeviceEvent::MouseMotion { delta } = event
            && self.mouse.counts(delta)
        {
            self.simulation
                .control(|controls| controls.move_mouse(delta.0));
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The surface must go while its display is still connected.
        self.display = None;
    }
}
