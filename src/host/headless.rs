//! Draws one frame with no window, and tries a mod out in the same way.

use std::sync::Arc;

use glam::UVec2;
use image::RgbaImage;

use super::console;
use crate::audio::Library;
use crate::game::{Comfort, Kind, Level};
use crate::level::{self, Art, Files};
use crate::mods::{Mod, Problem, Selection};
use crate::render::gpu::{AdapterChoice, Clock, Gpu, GpuError};
use crate::render::{Compositor, Look, Manner, Options, Quality, Renderer, cpu};
use crate::scene::{Scene, World};
use crate::shell::Modding;

/// Enough for a loop that depends on where a pixel is, and quick on any adapter.
const TRIAL_SIZE: UVec2 = UVec2::new(160, 90);

/// What the games' first levels may lack: a ceiling.
const CELLAR: &str = "theme crypt\n111\n1f1\n101\n1N1\n111";

/// A mod whose pictures and sounds have been found sound.
pub struct Outfit {
    pub own: Mod,
    pub art: Arc<Art>,
}

impl Outfit {
    /// Its warnings go to the terminal.
    pub fn load(selection: &Selection) -> Result<Self, Problem> {
        let own = selection.read()?;
        if own.files.only(&Library::FILES) != Files::stock() {
            Library::of_mod(&own)?;
        }
        let art = own.art()?;
        own.warnings(&art).iter().for_each(console::problem);
        Ok(Self { own, art })
    }

    /// A first-person world with no shaders of a mod needs no adapter on the CPU, but its HUD does.
    /// `seconds` is the time that effects are told.
    pub fn draw(
        &self,
        scene: &Scene,
        seconds: f64,
        manner: &Manner,
        adapter: &AdapterChoice,
    ) -> Result<RgbaImage, GpuError> {
        let is_plain = manner.renderer == Renderer::Cpu && !Look::is_changed_by(&self.own);
        let bare = match &scene.world {
            World::FirstPerson(vista) if is_plain => Some(|| {
                let mut raycaster = cpu::Raycaster::new(cpu::Threads::all());
                raycaster.draw(&vista.now(), &manner.options).pixels()
            }),
            _ => None,
        };
        if let Some(draw) = bare.filter(|_| scene.hud.is_empty()) {
            return Ok(draw());
        }
        let gpu = match (Gpu::headless(adapter), bare) {
            (Ok(gpu), _) => gpu,
            (Err(_), Some(draw)) => {
                console::message("The HUD is left out, since no adapter can draw it.");
                return Ok(draw());
            }
            // With no adapter and a broken mod, the mod is the cause to name.
            (Err(error), None) => {
                Look::verify(&self.own)?;
                return Err(error);
            }
        };
        let mut compositor = self.compositor(&gpu, seconds)?;
        if compositor.look.renderer(manner.renderer) != manner.renderer {
            console::message(Modding::NEEDS_GPU);
        }
        let mut scene = scene.clone();
        if let World::FirstPerson(vista) = &mut scene.world {
            // No later frame needs the GPU kept ready for a mood.
            vista.mood = vista.visible_mood().copied();
        }
        compositor.picture(&scene, manner)
    }

    /// Draws the first level of each game at each quality, which finds what only an adapter can: a
    /// shader that it refuses, and a loop that does not end. Gives the look that passed.
    pub fn try_out(&self, gpu: &Gpu) -> Result<Look, GpuError> {
        let mut compositor = self.compositor(gpu, 1.0)?;
        let levels =
            (Kind::ALL.into_iter()).filter_map(|it| Level::builtin(it, 1, &self.own.files));
        let cellar = level::read_cub(CELLAR.as_bytes(), &self.own.files).level;
        for level in levels.chain(cellar.map(|cub| Level::of_cub("cellar".as_ref(), cub))) {
            let scene = level.start(0, &self.art).scene(Comfort::ALL_ON);
            for quality in [Quality::Standard, Quality::High] {
                let options = Options {
                    quality,
                    ..Options::standard(TRIAL_SIZE)
                };
                compositor.picture(&scene, &Manner::plain(Renderer::Gpu, options))?;
            }
        }
        Ok(compositor.look)
    }

    fn compositor(&self, gpu: &Gpu, seconds: f64) -> Result<Compositor, GpuError> {
        let mut compositor = Compositor::new(gpu);
        compositor.look = Look::default().revised(gpu, &self.own)?;
        compositor.clock = Clock::fixed(seconds);
        Ok(compositor)
    }
}
