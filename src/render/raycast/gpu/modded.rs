//! The GPU raycaster's pipelines, with some of its shader files replaced by a mod's.

use std::sync::{Arc, Mutex, PoisonError};

use super::WorkgroupSizes;
use super::pipelines::{self, Constants, Features, Pipelines};
use crate::level::Map;
use crate::mods::{FileDiagnostic, Mod};
use crate::render::Options;
use crate::render::device::{Gpu, LoopWatchdog, LruCache};
use crate::render::shader::{self, Replacements};

/// Each combination of a level's features and the player's quality is a shader
/// variant.
const VARIANTS_KEPT: usize = 12;

/// A mod's raycaster files, and a cache of the variants that have been compiled from them.
pub struct ModdedRaycaster {
    pub replacements: Replacements,
    pub watchdog: LoopWatchdog,
    variants: Mutex<LruCache<Constants, Arc<Pipelines>, VARIANTS_KEPT>>,
}

impl ModdedRaycaster {
    /// Returns the raycaster's files that a mod replaces, or `None` if it replaces none.
    pub fn files_of(from: &Mod) -> Option<Replacements> {
        Replacements::of(from, pipelines::replaceable_files())
    }

    /// Reports the errors that can be found without a device, at both qualities.
    pub fn verify(replacements: &Replacements) -> Result<(), FileDiagnostic> {
        (Constants::samples().iter()).try_for_each(|one| translate(replacements, one).map(drop))
    }

    /// Verifies the files. Each variant is compiled when it is first needed.
    pub fn new(gpu: &Gpu, replacements: Replacements) -> Result<Self, FileDiagnostic> {
        Self::verify(&replacements)?;
        Ok(Self {
            watchdog: LoopWatchdog::new(gpu, replacements.sources())?,
            replacements,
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
        constants: Constants,
    ) -> Result<Arc<Pipelines>, FileDiagnostic> {
        let compile = || {
            let module = translate(&self.replacements, &constants)?;
            let groups = super::groups::all(gpu, constants.quality);
            (self.watchdog).compile(gpu, module, &groups, |module, layout| {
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

fn translate(
    replacements: &Replacements,
    constants: &Constants,
) -> Result<naga::Module, FileDiagnostic> {
    let mut constants = *constants;
    constants.is_modded = true;
    shader::compile_isolated(replacements.first(), || {
        constants.sources().compile_with(replacements)
    })
}
