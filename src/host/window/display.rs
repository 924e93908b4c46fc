//! A window's surface and what draws on it, kept working through every state that a
//! surface can be in.

use std::sync::Arc;

use anyhow::{Context, Result, bail};
use glam::UVec2;
use wgpu::CurrentSurfaceTexture;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use super::Settings;
use super::painter::Painter;
use crate::host::console;
use crate::host::simulation::Snapshot;
use crate::render::gpu::{Adapters, Gpu, GpuError, Presenter, describe};
use crate::render::{Options, Quality, Renderer};

pub struct Display {
    pub window: Arc<Window>,
    title: String,
    instance: wgpu::Instance,
    /// `None` once it is lost.
    surface: Option<wgpu::Surface<'static>>,
    format: wgpu::TextureFormat,
    /// The window's size as the surface was last told it. `None` when it must be told again.
    configured: Option<UVec2>,
    occluded: bool,
    gpu: Gpu,
    painter: Painter,
}

impl Display {
    pub fn new(
        window: Arc<Window>,
        event_loop: &ActiveEventLoop,
        settings: &Settings,
    ) -> Result<Self> {
        let connection = Box::new(event_loop.owned_display_handle());
        let descriptor = wgpu::InstanceDescriptor::new_with_display_handle(connection);
        let adapters = Adapters::new(descriptor, &settings.adapter);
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
        let (renderer, quality) = choose_drawing(&gpu, settings);
        let options = Options {
            quality,
            ..settings.options
        };
        let display = Self {
            window,
            title: settings.title.clone(),
            instance: adapters.instance,
            surface: Some(surface),
            format,
            configured: None,
            occluded: false,
            painter: Painter::new(&gpu, format, renderer, options),
            gpu,
        };
        display.retitle();
        Ok(display)
    }

    pub fn switch_renderer(&mut self) {
        self.painter.mode = self.painter.mode.next();
        self.retitle();
    }

    fn retitle(&self) {
        let mode = self.painter.mode.name();
        self.window.set_title(&format!("{} ({mode})", self.title));
    }

    pub fn notice(&mut self, event: &WindowEvent) {
        if let WindowEvent::Occluded(occluded) = event {
            self.occluded = *occluded;
        }
    }

    /// Draws a frame, or gives `false` if the window cannot take one now. The snapshot is taken
    /// after the wait for the screen, so that it is as fresh as can be.
    pub fn show(&mut self, snapshot: impl FnOnce() -> Snapshot) -> Result<bool> {
        let Some(texture) = self.acquire()? else {
            return Ok(false);
        };
        (self.painter).paint(&self.gpu, &snapshot().moment(), &texture.texture)?;
        self.window.pre_present_notify();
        self.gpu.queue.present(texture);
        Ok(true)
    }

    fn acquire(&mut self) -> Result<Option<wgpu::SurfaceTexture>> {
        let size = UVec2::from(<[u32; 2]>::from(self.window.inner_size()));
        // Asking costs a round trip on X11, and a window with the focus is not minimised.
        let minimised = !self.window.has_focus() && self.window.is_minimized() == Some(true);
        if self.occluded || minimised || size.min_element() == 0 {
            return Ok(None);
        }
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
        if self.configured.replace(size) != Some(size) {
            let capped = size.min(UVec2::splat(self.gpu.max_frame_side()));
            let configuration = wgpu::SurfaceConfiguration {
                usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
                format: self.format,
                color_space: wgpu::SurfaceColorSpace::Auto,
                width: capped.x,
                height: capped.y,
                present_mode: wgpu::PresentMode::AutoVsync,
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

/// What the player has chosen, or else what suits the adapter.
fn choose_drawing(gpu: &Gpu, settings: &Settings) -> (Renderer, Quality) {
    if !gpu.is_software() {
        return (
            settings.renderer.unwrap_or(Renderer::Gpu),
            settings.quality.unwrap_or(Quality::High),
        );
    }
    let quality = settings.quality.unwrap_or(Quality::Standard);
    let renderer = settings.renderer.unwrap_or(match quality {
        Quality::Standard => Renderer::Cpu,
        Quality::High => Renderer::Gpu,
    });
    let name = describe(&gpu.adapter.get_info());
    console::message(match renderer {
        Renderer::Cpu => format!(
            "The adapter is a software one, so the CPU raycaster draws; F2 switches. It is {name}"
        ),
        Renderer::Gpu => format!("The adapter is a software one, which is slow. It is {name}"),
    });
    (renderer, quality)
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
