//! Loads a mod for a command that opens no window, and renders the test frames of `raycade mod
//! check`.

use std::sync::Arc;

use glam::UVec2;

use super::console;
use crate::art::SpriteLibrary;
use crate::audio::SoundLibrary;
use crate::files::Assets;
use crate::game::{Accessibility, GameId, Level};
use crate::level;
use crate::mods::{FileDiagnostic, Mod, Selection};
use crate::render::device::{Gpu, GpuError};
use crate::render::effects::Clock;
use crate::render::{Compositor, Options, Quality, RenderSettings, Renderer, ShaderSet};

/// Size of the test frames, in pixels. It is enough to exercise a loop that depends on the pixel's
/// position, and quick on any adapter.
const TEST_FRAME_SIZE: UVec2 = UVec2::new(160, 90);

/// A test level with a ceiling, which the games' first levels may lack.
const ROOFED_LEVEL: &str = "theme crypt\n111\n1f1\n101\n1N1\n111";

/// A mod whose pictures and sounds have been loaded without error. Its shaders are not compiled
/// yet.
pub struct LoadedMod {
    /// The mod's files, shaders and effects.
    pub contents: Mod,
    /// The sprites, with the mod's replacements.
    pub art: Arc<SpriteLibrary>,
}

impl LoadedMod {
    /// Loads the selected mod and effects, and prints their warnings. Returns the first error.
    pub fn load(selection: &Selection) -> Result<Self, FileDiagnostic> {
        let contents = selection.read()?;
        if contents.files.with_prefixes(&SoundLibrary::PATH_PREFIXES) != Assets::stock() {
            SoundLibrary::load_mod(&contents)?;
        }
        let art = contents.art()?;
        contents.warnings(&art).iter().for_each(console::diagnostic);
        ShaderSet::warnings(&contents)
            .iter()
            .for_each(console::diagnostic);
        Ok(Self { contents, art })
    }

    /// Renders the first level of each game at each quality, to find the errors that only an
    /// adapter can: a shader that it rejects, or a loop that does not end. Returns the compiled
    /// shaders.
    pub fn test_render(&self, gpu: &Gpu) -> Result<ShaderSet, GpuError> {
        let mut compositor = self.compositor(gpu, 1.0)?;
        let levels = GameId::all().filter_map(|it| Level::builtin(it, 1, &self.contents.files));
        let roofed = level::read_cub(ROOFED_LEVEL.as_bytes(), &self.contents.files).level;
        for level in
            levels.chain(roofed.map(|cub| {
                Level::from_file("cellar".as_ref(), Box::new(cub), &self.contents.files)
            }))
        {
            let scene = level.setup.start(0, &self.art).scene(Accessibility::ALL_ON);
            for quality in [Quality::Standard, Quality::High] {
                let options = Options {
                    quality,
                    ..Options::standard(TEST_FRAME_SIZE)
                };
                compositor.picture(&scene, &RenderSettings::plain(Renderer::Gpu, options))?;
            }
        }
        Ok(compositor.shaders)
    }

    /// Returns a compositor with the mod's shaders. `seconds` is the time that effects see.
    pub(super) fn compositor(&self, gpu: &Gpu, seconds: f64) -> Result<Compositor, GpuError> {
        let mut compositor = Compositor::new(gpu);
        compositor.shaders = ShaderSet::default().recompiled(gpu, &self.contents)?;
        compositor.clock = Clock::fixed(seconds);
        Ok(compositor)
    }
}
