//! The GPU raycaster's pipelines, with some of its shader files replaced by a mod's.

use std::sync::{Arc, Mutex, PoisonError};

use super::WorkgroupSizes;
use super::pipelines::{self, Constants, Features, Pipelines};
use crate::level::Map;
use crate::mods::{FileDiagnostic, Mod};
use crate::render::Options;
use crate::render::device::{Gpu, GpuError, LruCache};
use crate::render::mod_program::{ModProgram, PictureCache};
use crate::render::shader::{self, Hooks, Replacements};

/// Each combination of a level's features and the player's quality is a shader
/// variant.
const VARIANTS_KEPT: usize = 12;

/// A mod's raycaster files, and a cache of the variants that have been compiled from them.
pub struct ModdedRaycaster {
    pub hooks: Hooks,
    pub program: ModProgram,
    variants: Mutex<LruCache<Constants, Arc<Pipelines>, VARIANTS_KEPT>>,
}

impl ModdedRaycaster {
    /// Returns what a mod changes in the raycaster, or `None` if it changes nothing.
    pub fn hooks_of(from: &Mod) -> Result<Option<Hooks>, FileDiagnostic> {
        let world = &from.world_textures;
        let has_textures = world.sky.is_some() || !world.walls.is_empty();
        let files = Replacements::of(from, pipelines::replaceable_files())
            .or_else(|| has_textures.then(|| Replacements::unchanged("hooks/sky.wgsl")));
        files.map(|files| Hooks::new(files, from, true)).transpose()
    }

    /// Reports the errors in the shaders that can be found without a device, at both qualities.
    pub fn verify(hooks: &Hooks) -> Result<(), FileDiagnostic> {
        (Constants::samples().iter()).try_for_each(|one| translate(hooks, one).map(drop))
    }

    /// Verifies the files. Each variant is compiled when it is first needed.
    pub fn new(gpu: &Gpu, hooks: Hooks, pictures: &mut PictureCache) -> Result<Self, GpuError> {
        Self::verify(&hooks)?;
        Ok(Self {
            program: ModProgram::new(gpu, (&hooks).into(), pictures)?,
            hooks,
            variants: Mutex::default(),
        })
    }

    /// Compiles the variant for `map` and `options` now, so that no frame has to.
    pub fn prepare(&self, gpu: &Gpu, map: &Map, options: &Options) -> Result<(), FileDiagnostic> {
        (self.variant(
            gpu,
            Constants::new(WorkgroupSizes::MODDED, Features::of(map), options),
        ))
        .map(drop)
    }

    pub(super) fn variant(
        &self,
        gpu: &Gpu,
        mut constants: Constants,
    ) -> Result<Arc<Pipelines>, FileDiagnostic> {
        constants.is_modded = true;
        let compile = || {
            let module = translate(&self.hooks, &constants)?;
            let groups = super::groups::all(gpu, constants.quality);
            (self.program).compile(gpu, module, &groups, |module, layout| {
                let pipelines = Pipelines::of(constants, module, layout);
                pipelines.compile_passes(gpu);
                Arc::new(pipelines)
            })
        };
        // A panic cannot leave the list half changed.
        let mut variants = self.variants.lock().unwrap_or_else(PoisonError::into_inner);
        variants.try_get(constants, compile).cloned()
    }
}

fn translate(hooks: &Hooks, constants: &Constants) -> Result<naga::Module, FileDiagnostic> {
    shader::compile_isolated(hooks.replacements.first(), || {
        constants
            .sources(Some(hooks))
            .compile_with(&hooks.replacements)
    })
}
