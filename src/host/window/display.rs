//! A window and its surface, kept as the settings ask and working through every state that a
//! surface can be in.

use std::sync::Arc;

use anyhow::{Context, Result, bail};
use glam::UVec2;
use wgpu::{CurrentSurfaceTexture, PresentMode};
use winit::dpi::{LogicalSize, PhysicalSize, Size};
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Window};

use super::Setup;
use crate::render::gpu::{Adapters, Gpu, GpuError, Presenter};
use crate::store::{Setting, Settings};

const DEFAULT_SIZE: LogicalSize<u32> = LogicalSize::new(1280, 720);

pub struct Display {
    pub window: Arc<Window>,
    pub gpu: Gpu,
    format: wgpu::TextureFormat,
    title: String,
    /// As the settings last asked. The desktop may have changed it since.
    is_fullscreen: bool,
    present_mode: PresentMode,
    instance: wgpu::Instance,
    /// `None` once it is lost.
    surface: Option<wgpu::Surface<'static>>,
    /// What the surface was last told. `None` when it must be told again.
    configured: Option<(UVec2, PresentMode)>,
    occluded: bool,
}

impl Display {
    pub fn open(event_loop: &ActiveEventLoop, setup: &Setup, settings: &Settings) -> Result<Self> {
        let is_fullscreen = settings.is_on(Setting::Fullscreen);
        let attributes = Window::default_attributes()
            .with_title("Raycade")
            .with_inner_size(size_on_screen(event_loop, setup.size))
            .with_fullscreen(is_fullscreen.then_some(Fullscreen::Borderless(None)));
        let window =
            Arc::new((event_loop.create_window(attributes)).context("cannot open a window")?);
        Self::on(window, is_fullscreen, event_loop, setup)
    }

    /// Opens the adapter again, after its device has failed. Direct3D gives no new device while any
    /// of the old one is held.
    pub fn reopen(self, event_loop: &ActiveEventLoop, setup: &Setup) -> Result<Self> {
        let (window, is_fullscreen) = (self.window.clone(), self.is_fullscreen);
        drop(self);
        Self::on(window, is_fullscreen, event_loop, setup)
    }

    fn on(
        window: Arc<Window>,
        is_fullscreen: bool,
        event_loop: &ActiveEventLoop,
        setup: &Setup,
    ) -> Result<Self> {
        let connection = Box::new(event_loop.owned_display_handle());
        let descriptor = wgpu::InstanceDescriptor::new_with_display_handle(connection);
        let adapters = Adapters::new(descriptor, &setup.adapter);
        let surface = match adapters.instance.create_surface(window.clone()) {
            Ok(surface) => surface,
            Err(error) => {
                // With no driver at all, that is the cause to name.
                adapters.ranked(None)?;
                return Err(error).context("cannot draw on the window");
            }
        };
        let gpu = Gpu::open(&adapters, Some(&surface))?;
        let formats = surface.get_capabilities(&gpu.adapter).formats;
        let format = Presenter::choose_format(&formats).ok_or(GpuError::NoAdapter(None))?;
        Ok(Self {
            window,
            gpu,
            format,
            title: String::new(),
            is_fullscreen,
            present_mode: PresentMode::AutoVsync,
            instance: adapters.instance,
            surface: Some(surface),
            configured: None,
            occluded: false,
        })
    }

    pub fn set_title(&mut self, title: &str) {
        if self.title != title {
            self.title = title.into();
            self.window.set_title(title);
        }
    }

    pub fn follow(&mut self, settings: &Settings) {
        if self.is_fullscreen != settings.is_on(Setting::Fullscreen) {
            self.is_fullscreen = !self.is_fullscreen;
            let own_monitor = Fullscreen::Borderless(self.window.current_monitor());
            (self.window).set_fullscreen(self.is_fullscreen.then_some(own_monitor));
        }
        self.present_mode = match settings.is_on(Setting::Vsync) {
            true => PresentMode::AutoVsync,
            false => PresentMode::AutoNoVsync,
        };
    }

    pub fn notice(&mut self, event: &WindowEvent) {
        if let WindowEvent::Occluded(occluded) = event {
            self.occluded = *occluded;
        }
        // A resting window would not find out otherwise that it has been hidden, shown or resized.
        if let WindowEvent::Occluded(_) | WindowEvent::Focused(_) | WindowEvent::Resized(_) = event
        {
            self.window.request_redraw();
        }
    }

    /// In pixels.
    pub fn size(&self) -> UVec2 {
        <[u32; 2]>::from(self.window.inner_size()).into()
    }

    pub fn is_hidden(&self) -> bool {
        // Asking costs a round trip on X11, and a window with the focus is not minimised.
        let minimised = !self.window.has_focus() && self.window.is_minimized() == Some(true);
        self.occluded || minimised
    }

    pub fn present(&self, texture: wgpu::SurfaceTexture) {
        self.window.pre_present_notify();
        self.gpu.queue.present(texture);
    }

    /// The texture of the next frame, unless the window cannot take one now. `size` is the window's,
    /// and not empty.
    pub fn acquire(&mut self, size: UVec2) -> Result<Option<wgpu::SurfaceTexture>> {
        // Twice, so that a window being resized is drawn without a pause. It may be outdated again
        // right after configuring.
        for _ in 0..2 {
            match self.configured_surface(size)?.get_current_texture() {
                CurrentSurfaceTexture::Success(texture) => return Ok(Some(texture)),
                CurrentSurfaceTexture::Suboptimal(texture) => {
                    self.configured = None;
                    return Ok(Some(texture));
                }
                CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => break,
                CurrentSurfaceTexture::Outdated => self.configured = None,
                CurrentSurfaceTexture::Lost => (self.surface, self.configured) = (None, None),
                CurrentSurfaceTexture::Validation => {
                    self.gpu.check()?;
                    bail!("the window's surface cannot be drawn on");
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
        let wanted = (size, self.present_mode);
        if self.configured.replace(wanted) != Some(wanted) {
            let capped = size.min(UVec2::splat(self.gpu.max_frame_side()));
            let configuration = wgpu::SurfaceConfiguration {
                usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
                format: self.format,
                color_space: wgpu::SurfaceColorSpace::Auto,
                width: capped.x,
                height: capped.y,
                present_mode: self.present_mode,
                // A frame costs far less than a refresh, so a second in the queue is only lag.
                desired_maximum_frame_latency: 1,
                alpha_mode: wgpu::CompositeAlphaMode::Auto,
                view_formats: Vec::new(),
            };
            surface.configure(&self.gpu.device, &configuration);
            self.gpu.check()?;
        }
        Ok(self.surface.insert(surface))
    }
}

/// `wanted` pixels or the usual size, capped at the screen.
fn size_on_screen(event_loop: &ActiveEventLoop, wanted: Option<UVec2>) -> Size {
    let size = wanted.map_or(Size::from(DEFAULT_SIZE), |size| {
        PhysicalSize::new(size.x, size.y).into()
    });
    let monitor = (event_loop.primary_monitor()).or(event_loop.available_monitors().next());
    let Some(monitor) = monitor.filter(|monitor| monitor.size().width > 0) else {
        return size;
    };
    let (asked, screen) = (
        size.to_physical::<u32>(monitor.scale_factor()),
        monitor.size(),
    );
    if asked.width <= screen.width && asked.height <= screen.height {
        return size;
    }
    PhysicalSize::new(
        asked.width.min(screen.width),
        asked.height.min(screen.height),
    )
    .into()
}

/// winit panics on X11 without this library, which a bare system lacks.
pub fn check_keyboard_library() -> Result<()> {
    #[cfg(target_os = "linux")]
    {
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        let uses_x11 = is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") && !is_set("WAYLAND_SOCKET");
        if uses_x11 && xkbcommon_dl::x11::xkbcommon_x11_option().is_none() {
            bail!(
                "a window needs the library libxkbcommon-x11 (on Debian and Ubuntu, the package \
                 libxkbcommon-x11-0). `raycade shot` and `raycade check` work without it."
            );
        }
    }
    Ok(())
}
