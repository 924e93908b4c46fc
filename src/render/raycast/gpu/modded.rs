//! The raycaster with some of its shader files replaced by a mod's.

use std::sync::{Arc, Mutex, PoisonError};

use super::pipelines::{self, Constants, Pipelines};
use super::{Gpu, Guard, Recent, Shape};
use crate::level::Scenery;
use crate::mods::{Mod, Problem};
use crate::render::Options;
use crate::render::shader::{self, Replacements};

/// Levels differ in their floors and skies, and the player may change the quality.
const VARIANTS_KEPT: usize = 12;

pub struct ModdedRaycaster {
    pub own: Replacements,
    pub guard: Guard,
    variants: Mutex<Recent<Constants, Arc<Pipelines>, VARIANTS_KEPT>>,
}

impl ModdedRaycaster {
    pub fn files_of(from: &Mod) -> Option<Replacements> {
        Replacements::of(from, pipelines::replaceable_files())
    }

    /// Finds what can be found with no device, at both qualities.
    pub fn verify(own: &Replacements) -> Result<(), Problem> {
        (Constants::samples().iter()).try_for_each(|one| translate(own, one).map(drop))
    }

    /// Each variant is compiled when it is first asked for.
    pub fn new(gpu: &Gpu, own: Replacements) -> Result<Self, Problem> {
        Self::verify(&own)?;
        Ok(Self {
            guard: Guard::new(gpu, own.sources())?,
            own,
            variants: Mutex::default(),
        })
    }

    pub fn prepare(&self, gpu: &Gpu, scenery: &Scenery, options: &Options) -> Result<(), Problem> {
        (self.variant(gpu, Constants::new(Shape::MODDED, scenery, options))).map(drop)
    }

    pub(super) fn variant(
        &self,
        gpu: &Gpu,
        constants: Constants,
    ) -> Result<Arc<Pipelines>, Problem> {
        let compile = || {
            let module = translate(&self.own, &constants)?;
            let groups = super::groups::all(gpu, constants.quality);
            (self.guard).compile(gpu, module, &groups, |module, layout| {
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

fn translate(own: &Replacements, constants: &Constants) -> Result<naga::Module, Problem> {
    shader::shielded(own.first(), || constants.recipe().with(own))
}
