//! Owns the window, its GPU device and its wgpu surface. It applies the display settings, and
//! handles an outdated, lost or occluded surface.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use glam::UVec2;
use wgpu::{CurrentSurfaceTexture, PresentMode};
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Window};

use super::WindowOptions;
use super::attributes::attributes;
use super::pacing::FrameLatency;
use crate::render::device::{Adapters, Gpu};
use crate::render::present::Presenter;
use crate::store::Settings;

/// The refresh rate assumed for a monitor that reports none.
const DEFAULT_MILLIHERTZ: u32 = 60_000;

/// An adapter that loses this many new surfaces in a row cannot present.
const MAX_LOSSES: u32 = 10;

/// What a surface is configured with: its size, its present mode and its frame latency.
type Configuration = (UVec2, PresentMode, u32);

/// An open window with the device and the surface that draw on it.
pub struct Display {
    pub window: Arc<Window>,
    pub gpu: Gpu,
    /// The adapter's index among those that can draw on the window, from 0 for the best.
    rank: usize,
    adapter_count: usize,
    format: wgpu::TextureFormat,
    title: String,
    /// The fullscreen setting as last applied. The desktop may have changed the window since.
    is_fullscreen: bool,
    present_mode: PresentMode,
    latency: FrameLatency,
    /// The refresh period of the window's monitor. `None` when it must be queried again.
    refresh_period: Option<Duration>,
    instance: wgpu::Instance,
    /// `None` after the surface is lost, until it is created again.
    surface: Option<wgpu::Surface<'static>>,
    /// The surface's present configuration. `None` when it must be configured again.
    configured: Option<Configuration>,
    /// How many times in a row the surface has been lost.
    losses: u32,
    occluded: bool,
}

impl Display {
    /// Creates the window, and opens the best adapter that can draw on it.
    pub fn open(
        event_loop: &ActiveEventLoop,
        options: &WindowOptions,
        settings: &Settings,
    ) -> Result<Self> {
        let is_fullscreen = settings.fullscreen;
        let attributes = attributes(event_loop, options.size, is_fullscreen);
        let window =
            Arc::new((event_loop.create_window(attributes)).context("cannot open a window")?);
        Self::for_window(window, is_fullscreen, 0, event_loop, options)
    }

    /// Returns whether there is a lower-ranked adapter to fall back to.
    pub fn has_next_adapter(&self) -> bool {
        self.rank + 1 < self.adapter_count
    }

    /// Opens the same adapter again, or else the next best, after the device has failed. It
    /// consumes `self` because Direct3D creates no new device while any object of the old one is
    /// alive.
    pub fn reopen(
        self,
        same_adapter: bool,
        event_loop: &ActiveEventLoop,
        options: &WindowOptions,
    ) -> Result<Self> {
        let (window, is_fullscreen) = (self.window.clone(), self.is_fullscreen);
        let first_rank = self.rank + usize::from(!same_adapter);
        drop(self);
        Self::for_window(window, is_fullscreen, first_rank, event_loop, options)
    }

    /// Opens the first usable adapter for `window`, skipping the `first_rank` best.
    fn for_window(
        window: Arc<Window>,
        is_fullscreen: bool,
        first_rank: usize,
        event_loop: &ActiveEventLoop,
        options: &WindowOptions,
    ) -> Result<Self> {
        let connection = Box::new(event_loop.owned_display_handle());
        let descriptor = wgpu::InstanceDescriptor::new_with_display_handle(connection);
        let adapters = Adapters::new(descriptor, &options.adapter);
        let surface = match adapters.instance.create_surface(window.clone()) {
            Ok(surface) => surface,
            Err(error) => {
                // If there is no driver at all, report that instead.
                adapters.ranked(None)?;
                return Err(error).context("cannot draw on the window");
            }
        };
        let ranked = adapters.ranked(Some(&surface))?;
        let adapter_count = ranked.len();
        let usable =
            ranked
                .into_iter()
                .enumerate()
                .skip(first_rank)
                .filter_map(|(rank, adapter)| {
                    let format =
                        Presenter::choose_format(&surface.get_capabilities(&adapter).formats)?;
                    Some((adapter, (rank, format)))
                });
        let (gpu, (rank, format)) = Gpu::open_first(usable)?;
        Ok(Self {
            window,
            latency: FrameLatency::new(gpu.adapter.get_info().backend),
            refresh_period: None,
            gpu,
            rank,
            adapter_count,
            format,
            title: String::new(),
            is_fullscreen,
            present_mode: PresentMode::AutoVsync,
            instance: adapters.instance,
            surface: Some(surface),
            configured: None,
            losses: 0,
            occluded: false,
        })
    }

    pub fn set_title(&mut self, title: &str) {
        if self.title != title {
            self.title = title.into();
            self.window.set_title(title);
        }
    }

    /// Applies the fullscreen and vsync settings.
    pub fn apply_settings(&mut self, settings: &Settings) {
        if self.is_fullscreen != settings.fullscreen {
            self.is_fullscreen = !self.is_fullscreen;
            let own_monitor = Fullscreen::Borderless(self.window.current_monitor());
            (self.window).set_fullscreen(self.is_fullscreen.then_some(own_monitor));
        }
        self.present_mode = if settings.vsync {
            PresentMode::AutoVsync
        } else {
            PresentMode::AutoNoVsync
        };
    }

    /// Tracks the window events that affect drawing.
    pub fn handle_event(&mut self, event: &WindowEvent) {
        if let WindowEvent::Occluded(occluded) = event {
            self.occluded = *occluded;
        }
        if let WindowEvent::Moved(_) | WindowEvent::Resized(_) = event {
            self.refresh_period = None;
        }
        // An idle window would not otherwise find out that it has been hidden, shown or resized.
        if let WindowEvent::Occluded(_) | WindowEvent::Focused(_) | WindowEvent::Resized(_) = event
        {
            self.window.request_redraw();
        }
    }

    /// Returns the size of the window's contents, in physical pixels.
    pub fn size(&self) -> UVec2 {
        <[u32; 2]>::from(self.window.inner_size()).into()
    }

    /// Returns whether the window is minimised or fully covered.
    pub fn is_hidden(&self) -> bool {
        // Asking costs a round trip on X11, and a window with the focus is not minimised.
        let minimised = !self.window.has_focus() && self.window.is_minimized() == Some(true);
        self.occluded || minimised
    }

    pub fn present(&self, texture: wgpu::SurfaceTexture) {
        // On Wayland this holds the next redraw back until the compositor's frame callback.
        if self.present_mode == PresentMode::AutoVsync {
            self.window.pre_present_notify();
        }
        self.gpu.queue.present(texture);
    }

    /// Records the time between two frames, to tune the frame latency. `cap` is the shortest time
    /// that the frame cap allows.
    pub fn record_interval(&mut self, interval: Duration, cap: Duration) {
        let refresh = *self.refresh_period.get_or_insert_with(|| {
            let rate = self
                .window
                .current_monitor()
                .and_then(|it| it.refresh_rate_millihertz());
            Duration::from_secs(1000) / rate.filter(|&rate| rate > 0).unwrap_or(DEFAULT_MILLIHERTZ)
        });
        // A covered window may be slowed down on purpose.
        if self.window.has_focus() {
            self.latency.record(interval, refresh.max(cap));
        }
    }

    /// Returns the texture for the next frame, or `None` if the window cannot take one now. `size`
    /// is the window's size in pixels, and must not be zero.
    pub fn acquire(&mut self, size: UVec2) -> Result<Option<wgpu::SurfaceTexture>> {
        // Try twice, so that a window being resized is drawn without a pause. The surface may be
        // outdated again right after it is configured.
        for _ in 0..2 {
            let current = self.configured_surface(size)?.get_current_texture();
            let is_lost = matches!(current, CurrentSurfaceTexture::Lost);
            self.losses = if is_lost { self.losses + 1 } else { 0 };
            if self.losses == MAX_LOSSES {
                return Err(self.gpu.fail("it keeps losing the window's surface").into());
            }
            match current {
                CurrentSurfaceTexture::Success(texture) => return Ok(Some(texture)),
                CurrentSurfaceTexture::Suboptimal(texture) => {
                    self.configured = None;
                    return Ok(Some(texture));
                }
                CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => break,
                CurrentSurfaceTexture::Outdated => self.configured = None,
                CurrentSurfaceTexture::Lost => (self.surface, self.configured) = (None, None),
                CurrentSurfaceTexture::Validation => {
                    return Err(self.gpu.fail("it cannot present to the window").into());
                }
            }
        }
        Ok(None)
    }

    fn configured_surface(&mut self, size: UVec2) -> Result<&wgpu::Surface<'static>> {
        let surface = match self.surface.take() {
            Some(surface) => surface,
            None => (self.instance.create_surface(self.window.clone()))
                .context("cannot draw on the window any more")?,
        };
        let wanted = (size, self.present_mode, self.latency.frames());
        if self.configured.replace(wanted) != Some(wanted) {
            let capped = size.min(UVec2::splat(self.gpu.max_frame_side()));
            let configuration = wgpu::SurfaceConfiguration {
                usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
                format: self.format,
                color_space: wgpu::SurfaceColorSpace::Auto,
                width: capped.x,
                height: capped.y,
                present_mode: self.present_mode,
                desired_maximum_frame_latency: self.latency.frames(),
                alpha_mode: wgpu::CompositeAlphaMode::Auto,
                view_formats: Vec::new(),
            };
            surface.configure(&self.gpu.device, &configuration);
            self.gpu.check()?;
        }
        Ok(self.surface.insert(surface))
    }
}

/// Fails with advice if X11 is in use and libxkbcommon-x11 is missing, where winit would panic.
pub fn check_keyboard_library() -> Result<()> {
    #[cfg(target_os = "linux")]
    {
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        let uses_x11 = is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") && !is_set("WAYLAND_SOCKET");
        if uses_x11 && xkbcommon_dl::x11::xkbcommon_x11_option().is_none() {
            anyhow::bail!(
                "a window needs the library libxkbcommon-x11 (on Debian and Ubuntu, the package \
                 libxkbcommon-x11-0). `raycade shot` and `raycade check` work without it."
            );
        }
    }
    Ok(())
}
