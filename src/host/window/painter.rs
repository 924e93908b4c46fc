//! Draws the shell's scenes as the settings ask, with the graph of frame times over them.

use std::time::Instant;

use glam::UVec2;
use image::RgbaImage;

use super::display::Display;
use crate::host::console;
use crate::render::gpu::{GpuError, describe};
use crate::render::{Compositor, Manner, Options, Quality, Renderer, Timing};
use crate::scene::World;
use crate::shell::{FrameTimes, Presentation, Sample};
use crate::store::{Setting, Settings};

pub struct Painter {
    compositor: Compositor,
    is_software: bool,
    flat: bool,
    times: FrameTimes,
    /// When the last frame was begun, unless there has been a rest since.
    last_frame: Option<Instant>,
}

impl Painter {
    pub fn new(display: &Display, settings: &Settings, flat: bool) -> Self {
        let is_software = display.gpu.is_software();
        if is_software {
            let name = describe(&display.gpu.adapter.get_info());
            console::message(match settings.renderer(is_software) {
                "cpu" => format!(
                    "The adapter is a software one, so the CPU raycaster draws. It is {name}"
                ),
                _ => format!("The adapter is a software one, which is slow. It is {name}"),
            });
        }
        Self {
            compositor: Compositor::new(&display.gpu, display.format),
            is_software,
            flat,
            times: FrameTimes::default(),
            last_frame: None,
        }
    }

    /// For the window's frame.
    pub fn title(&self, shown: &Presentation) -> String {
        let name = shown.title.as_ref().map(|title| format!("{title} - "));
        let raycaster = match (&shown.scene.world, self.renderer(&shown.settings)) {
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
        let manner = Manner {
            timed: shown.shows_graph,
            ..self.manner(&shown.settings, UVec2::new(onto.width(), onto.height()))
        };
        let raycast = self.compositor.draw(&shown.scene, timing, &manner, onto)?;
        if let Some(before) = self.last_frame.replace(now) {
            self.times.push(Sample {
                frame: now - before,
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
        (self.compositor).picture(&scene, &self.manner(&shown.settings, size.max(UVec2::ONE)))
    }

    fn renderer(&self, settings: &Settings) -> Renderer {
        match settings.renderer(self.is_software) {
            "cpu" => Renderer::Cpu,
            "split" => Renderer::Split,
            _ => Renderer::Gpu,
        }
    }

    fn manner(&self, settings: &Settings, size: UVec2) -> Manner {
        let is_high = settings.is_high_quality(self.is_software);
        let options = Options {
            fov: settings.get(Setting::Fov),
            quality: if is_high {
                Quality::High
            } else {
                Quality::Standard
            },
            flat: self.flat,
            swap_faces: settings.is_on(Setting::SwapFaces),
            ..Options::standard(size)
        };
        Manner {
            scale: settings.share(Setting::RenderScale),
            ..Manner::plain(self.renderer(settings), options)
        }
    }
}
