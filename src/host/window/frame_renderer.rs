//! Draws the window's frames: the shell's scene with the player's settings and the mod's shaders,
//! and the frame-time graph over it.

use std::time::{Duration, Instant};

use glam::{UVec2, Vec2};
use image::RgbaImage;

use super::effect_inputs::EffectInputs;
use super::fallback::ShaderFallback;
use super::flight_timer::FlightTimer;
use crate::audio::SoundTap;
use crate::host::console;
use crate::host::session::CliOverrides;
use crate::host::simulation::EventSender;
use crate::render::device::{BudgetCheck, Gpu, GpuError, describe};
use crate::render::{Compositor, Options, RenderSettings, Renderer, Timing};
use crate::scene::{CanvasTransform, World};
use crate::shell::{FrameTimes, Presentation, Sample};
use crate::store::{Settings, fraction};

/// The window's renderer. It is made anew for each GPU device.
pub struct FrameRenderer {
    pub shaders: ShaderFallback,
    pub effect_inputs: EffectInputs,
    pub flight: FlightTimer,
    /// Frames drawn on this device.
    pub frames_drawn: u64,
    gpu: Gpu,
    compositor: Compositor,
    sound_tap: SoundTap,
    overrides: CliOverrides,
    times: FrameTimes,
    /// The size in pixels at which the last frame's world was drawn.
    world_size: Vec2,
    /// When the last frame began, or `None` if drawing has been idle since.
    last_frame: Option<Instant>,
}

impl FrameRenderer {
    /// Also prints a notice if the adapter is a software one.
    pub fn new(
        gpu: &Gpu,
        settings: &Settings,
        overrides: CliOverrides,
        sender: EventSender,
        sound_tap: SoundTap,
    ) -> Self {
        let is_software = gpu.is_software();
        if is_software {
            let name = describe(&gpu.adapter.get_info());
            console::message(match settings.renderer_for(is_software) {
                Renderer::Cpu => format!(
                    "The adapter is a software one, so the CPU raycaster draws. It is {name}"
                ),
                _ => format!("The adapter is a software one, which is slow. It is {name}"),
            });
        }
        Self {
            flight: FlightTimer::new(sender.clone()),
            shaders: ShaderFallback::new(sender),
            effect_inputs: EffectInputs::default(),
            frames_drawn: 0,
            gpu: gpu.clone(),
            compositor: Compositor::new(gpu),
            sound_tap,
            overrides,
            times: FrameTimes::default(),
            world_size: Vec2::ZERO,
            last_frame: None,
        }
    }

    /// Returns the window's title, which names the level and the raycaster in use.
    pub fn title(&self, shown: &Presentation) -> String {
        let name = shown.title.as_ref().map(|title| format!("{title} - "));
        let wanted = self.render_settings(&shown.settings, UVec2::ONE).renderer;
        let raycaster = match (&shown.scene.world, self.compositor.shaders.renderer(wanted)) {
            _ if name.is_none() => "",
            (World::Sprites(_), _) => "",
            (_, Renderer::Gpu) => " (GPU)",
            (_, Renderer::Cpu) => " (CPU)",
            (_, Renderer::Split) => " (GPU | CPU)",
        };
        format!("{}Raycade{raycaster}", name.unwrap_or_default())
    }

    /// Draws a frame on `onto`. Returns the time since the last frame, or `None` if drawing was
    /// idle.
    pub fn draw(
        &mut self,
        shown: &Presentation,
        timing: Timing,
        onto: &wgpu::Texture,
    ) -> Result<Option<Duration>, GpuError> {
        let now = Instant::now();
        let step = self.last_frame.replace(now).map(|before| now - before);
        let size = UVec2::new(onto.width(), onto.height());
        let render_settings = RenderSettings {
            timed: shown.shows_graph,
            ..self.render_settings(&shown.settings, size)
        };
        // A mod's buffers may fit in their limit at another size.
        let world_size = size.as_vec2() * render_settings.scale;
        if std::mem::replace(&mut self.world_size, world_size) != world_size {
            self.shaders.retry();
        }
        self.compositor.slider_values = shown.slider_values.clone();
        if self.shaders.is_modded() {
            self.compositor.clock =
                (self.effect_inputs).advance(step, shown.scene.paused, size.as_vec2());
            self.compositor.keyboard = self.effect_inputs.keyboard.next_frame();
            if self.compositor.shaders.reads_sound() {
                self.compositor
                    .sound
                    .analyse(self.sound_tap.recent_samples());
            }
        }
        let pointer = CanvasTransform::fit(size).to_canvas(self.effect_inputs.pointer);
        let late_latched = if shown.hints.confines_pointer {
            shown.scene.late_latched(pointer.x)
        } else {
            None
        };
        // A paused frame may stay on the screen for a long time, so wait to know that it is good.
        let check = if shown.scene.paused {
            BudgetCheck::Wait
        } else {
            BudgetCheck::Poll
        };
        let scene = late_latched.as_ref().unwrap_or(&shown.scene);
        let raycast = match shown.hints.flight {
            Some(phase) => {
                (self.flight).draw(phase, &mut self.compositor, (scene, timing), onto)?
            }
            None => (self.shaders).draw(&mut self.compositor, check, |compositor| {
                compositor.draw(scene, timing, &render_settings, onto)
            })?,
        };
        self.frames_drawn += 1;
        if let Some(frame) = step {
            self.times.push(Sample {
                frame,
                gpu: raycast.gpu,
                cpu: raycast.cpu,
            });
        }
        if shown.shows_graph {
            (self.compositor).overlay(&self.times.draw(&shown.scene.hud.art), 1.0, onto)?;
        }
        Ok(step)
    }

    /// Marks drawing as idle, so that the wait for the next frame does not count as a frame time.
    pub fn mark_idle(&mut self) {
        self.last_frame = None;
    }

    /// Draws the frame to an image of `size` pixels, for a screenshot.
    pub fn picture(&mut self, shown: &Presentation, size: UVec2) -> Result<RgbaImage, GpuError> {
        let mut scene = shown.scene.clone();
        if shown.shows_graph {
            (scene.hud.layers).extend(self.times.draw(&scene.hud.art).layers);
        }
        let size = size.max(UVec2::ONE);
        if shown.hints.flight.is_some() {
            return self
                .compositor
                .picture(&scene, &FlightTimer::settings(size));
        }
        let render_settings = self.render_settings(&shown.settings, size);
        (self.shaders).draw(&mut self.compositor, BudgetCheck::Wait, |compositor| {
            compositor.picture(&scene, &render_settings)
        })
    }

    fn render_settings(&self, settings: &Settings, size: UVec2) -> RenderSettings {
        render_settings(settings, &self.gpu, self.overrides, size)
    }
}

/// Returns the render settings for a frame of `size` pixels, from the player's settings and flags.
pub fn render_settings(
    settings: &Settings,
    gpu: &Gpu,
    overrides: CliOverrides,
    size: UVec2,
) -> RenderSettings {
    let is_software = gpu.is_software();
    let renderer = settings.renderer_for(is_software);
    let options = Options {
        quality: settings.quality_for(is_software),
        ..overrides.options(settings, size)
    };
    RenderSettings {
        pixels: settings.pixels,
        scale: fraction(settings.render_scale),
        ..RenderSettings::plain(renderer, options)
    }
}
