//! Draws the shell's scenes as the settings ask, with the graph of frame times over them.

use std::time::Instant;

use glam::UVec2;
use image::RgbaImage;

use super::fallback::Fallback;
use super::timekeeper::Timekeeper;
use crate::host::console;
use crate::host::session::Asked;
use crate::host::simulation::Mail;
use crate::render::gpu::{Gpu, GpuError, describe};
use crate::render::{Compositor, Manner, Options, Pixels, Quality, Renderer, Timing};
use crate::scene::{View, World};
use crate::shell::{FrameTimes, Presentation, Sample};
use crate::store::{Setting, Settings};

pub struct Painter {
    pub looks: Fallback,
    pub timekeeper: Timekeeper,
    pub frames_drawn: u64,
    gpu: Gpu,
    compositor: Compositor,
    asked: Asked,
    times: FrameTimes,
    /// When the last frame was begun, unless there has been a rest since.
    last_frame: Option<Instant>,
}

impl Painter {
    pub fn new(gpu: &Gpu, settings: &Settings, asked: Asked, mail: Mail) -> Self {
        let is_software = gpu.is_software();
        if is_software {
            let name = describe(&gpu.adapter.get_info());
            console::message(match settings.renderer(is_software) {
                "cpu" => format!(
                    "The adapter is a software one, so the CPU raycaster draws. It is {name}"
                ),
                _ => format!("The adapter is a software one, which is slow. It is {name}"),
            });
        }
        Self {
            looks: Fallback::new(mail),
            timekeeper: Timekeeper::default(),
            frames_drawn: 0,
            gpu: gpu.clone(),
            compositor: Compositor::new(gpu),
            asked,
            times: FrameTimes::default(),
            last_frame: None,
        }
    }

    /// For the window's frame.
    pub fn title(&self, shown: &Presentation) -> String {
        let name = shown.title.as_ref().map(|title| format!("{title} - "));
        let wanted = self.manner(&shown.settings, UVec2::ONE).renderer;
        let raycaster = match (&shown.scene.world, self.compositor.look.renderer(wanted)) {
            _ if name.is_none() => "",
            (World::Flat(_), _) => "",
            (_, Renderer::Gpu) => " (GPU)",
            (_, Renderer::Cpu) => " (CPU)",
            (_, Renderer::Split) => " (GPU | CPU)",
        };
        format!("{}Raycade{raycaster}", name.unwrap_or_default())
    }

    pub fn paint(
        &mut self,
        shown: &Presentation,
        timing: Timing,
        onto: &wgpu::Texture,
    ) -> Result<(), GpuError> {
        let now = Instant::now();
        let step = self.last_frame.replace(now).map(|before| now - before);
        let size = UVec2::new(onto.width(), onto.height());
        let manner = Manner {
            timed: shown.shows_graph,
            ..self.manner(&shown.settings, size)
        };
        self.compositor.dials = shown.dials.clone();
        if self.looks.is_modded() {
            self.compositor.clock =
                (self.timekeeper).advance(step, shown.scene.paused, size.as_vec2());
        }
        let pointer = View::of(size).to_canvas(self.timekeeper.pointer);
        let pulled = (shown.wishes.holds_pointer)
            .then(|| shown.scene.pulled_to(pointer.x))
            .flatten();
        let raycast = self.looks.draw(&mut self.compositor, |compositor| {
            compositor.draw(
                pulled.as_ref().unwrap_or(&shown.scene),
                timing,
                &manner,
                onto,
            )
        })?;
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
        Ok(())
    }

    /// The wait for the next frame is not a frame's time.
    pub fn rest(&mut self) {
        self.last_frame = None;
    }

    pub fn picture(&mut self, shown: &Presentation, size: UVec2) -> Result<RgbaImage, GpuError> {
        let mut scene = shown.scene.clone();
        if shown.shows_graph {
            (scene.hud.layers).extend(self.times.draw(&scene.hud.art).layers);
        }
        let manner = self.manner(&shown.settings, size.max(UVec2::ONE));
        (self.looks).draw(&mut self.compositor, |compositor| {
            compositor.picture(&scene, &manner)
        })
    }

    fn manner(&self, settings: &Settings, size: UVec2) -> Manner {
        manner(settings, &self.gpu, self.asked, size)
    }
}

/// As the settings ask.
pub fn manner(settings: &Settings, gpu: &Gpu, asked: Asked, size: UVec2) -> Manner {
    let is_software = gpu.is_software();
    let renderer = match settings.renderer(is_software) {
        "cpu" => Renderer::Cpu,
        "split" => Renderer::Split,
        _ => Renderer::Gpu,
    };
    let options = Options {
        quality: if settings.is_high_quality(is_software) {
            Quality::High
        } else {
            Quality::Standard
        },
        ..asked.options(settings, size)
    };
    Manner {
        pixels: match settings.choice(Setting::Pixels) {
            "smooth" => Pixels::Smooth,
            "tv" => Pixels::Scanlines,
            _ => Pixels::Crisp,
        },
        scale: settings.share(Setting::RenderScale),
        ..Manner::plain(renderer, options)
    }
}
