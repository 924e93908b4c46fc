//! All the shaders of a mod, compiled for one device: its raycaster, its sprite batch and its
//! effects.

use std::collections::HashSet;
use std::sync::Arc;

use super::batch::ModdedBatch;
use super::device::{Gpu, GpuError, LoopWatchdog};
use super::effects::Effect;
use super::raycast::gpu::ModdedRaycaster;
use super::{Options, RenderSettings, Renderer, shader};
use crate::mods::{FileDiagnostic, Mod, Slider, Source};
use crate::scene::{Scene, World};

/// A mod's compiled shaders. The default has none, which draws with the stock ones. Cloning is
/// cheap.
#[derive(Clone, Default)]
pub struct ShaderSet {
    pub(super) raycaster: Option<Arc<ModdedRaycaster>>,
    pub(super) batch: Option<Arc<ModdedBatch>>,
    pub(super) effects: Vec<Arc<Effect>>,
    sliders: Vec<Slider>,
}

impl ShaderSet {
    /// Reports the errors in a mod's shaders that can be found without a device.
    pub fn verify(of: &Mod) -> Result<(), FileDiagnostic> {
        sliders_of(of)?;
        if let Some(own) = ModdedRaycaster::files_of(of) {
            ModdedRaycaster::verify(&own)?;
        }
        if let Some(own) = ModdedBatch::files_of(of) {
            ModdedBatch::translate(&own)?;
        }
        of.effects.iter().try_for_each(Effect::verify)
    }

    /// The warnings about a mod's shaders. A file that is in the chain twice is reported once.
    pub fn warnings(of: &Mod) -> Vec<FileDiagnostic> {
        let mut seen = HashSet::new();
        let sources = of.effects.iter().map(|effect| &effect.source);
        let distinct = sources.filter(|source| seen.insert(&source.path));
        distinct.flat_map(shader::EffectShader::warnings).collect()
    }

    /// Whether a mod has any shader to compile.
    pub fn is_changed_by(by: &Mod) -> bool {
        !sources_of(by).is_empty()
    }

    /// Compiles the shaders of the mod `to`, reusing the programs of `self` whose files are the
    /// same.
    pub fn recompiled(&self, gpu: &Gpu, to: &Mod) -> Result<Self, GpuError> {
        let raycaster = ModdedRaycaster::files_of(to).map(|own| {
            let same = self.raycaster.clone().filter(|old| old.replacements == own);
            same.map_or_else(|| ModdedRaycaster::new(gpu, own).map(Arc::new), Ok)
        });
        let batch = ModdedBatch::files_of(to).map(|own| {
            let same = self.batch.clone().filter(|old| old.replacements == own);
            same.map_or_else(|| ModdedBatch::new(gpu, own).map(Arc::new), Ok)
        });
        let effects = to.effects.iter().map(|own| {
            let same = self.effects.iter().find(|old| old.spec == *own).cloned();
            same.map_or_else(|| Effect::new(gpu, own.clone()).map(Arc::new), Ok)
        });
        Ok(Self {
            sliders: sliders_of(to)?,
            raycaster: raycaster.transpose()?,
            batch: batch.transpose()?,
            effects: effects.collect::<Result<_, _>>()?,
        })
    }

    /// Compiles the variant of the raycaster that `scene` needs, so that no frame has to.
    pub fn prepare(
        &self,
        gpu: &Gpu,
        scene: &Scene,
        render_settings: &RenderSettings,
    ) -> Result<(), FileDiagnostic> {
        let inset = scene.inset.iter().map(|(_, world)| world);
        for world in inset.chain([&scene.world]) {
            if let (Some(raycaster), World::FirstPerson(first_person)) = (&self.raycaster, world) {
                let options = self.options(render_settings.options).on_gpu(first_person);
                raycaster.prepare(gpu, &first_person.map, &options)?;
            }
        }
        Ok(())
    }

    /// Whether the mod changes the raycaster's shaders, which the CPU raycaster cannot run.
    pub fn needs_gpu(&self) -> bool {
        self.raycaster.is_some()
    }

    /// Whether this set has a modded raycaster that `other` does not share.
    pub fn has_other_hooks_than(&self, other: &Self) -> bool {
        let hooks = |shaders: &Self| shaders.raycaster.as_ref().map(Arc::as_ptr);
        self.needs_gpu() && hooks(self) != hooks(other)
    }

    /// Returns the raycaster to use when the user has chosen `wanted`.
    pub fn renderer(&self, wanted: Renderer) -> Renderer {
        if self.needs_gpu() {
            Renderer::Gpu
        } else {
            wanted
        }
    }

    pub fn is_stock(&self) -> bool {
        self.watchdogs().next().is_none()
    }

    /// Whether the two share the same compiled programs.
    pub fn is_same_as(&self, other: &Self) -> bool {
        (self.watchdogs().map(std::ptr::from_ref)).eq(other.watchdogs().map(std::ptr::from_ref))
    }

    pub fn sliders(&self) -> &[Slider] {
        &self.sliders
    }

    /// Returns the index of the effect before which the game's HUD is drawn, or `None` to draw it
    /// after them all. That is the first effect with `@covers_hud`, or the first of the scaled
    /// effects just before it, whose pictures are too small to draw the HUD on.
    pub(super) fn hud_index(&self) -> Option<usize> {
        let asking = self.effects.iter().position(|effect| effect.covers_hud)?;
        let last_whole = self.effects[..asking]
            .iter()
            .rposition(|one| one.scale == 1.0);
        Some(last_whole.map_or(0, |place| place + 1))
    }

    /// Returns `options` with depths turned on if an effect reads them.
    pub(super) fn options(&self, options: Options) -> Options {
        let depth = options.depth || self.effects.iter().any(|effect| effect.reads_depth);
        Options { depth, ..options }
    }

    pub(super) fn watchdogs(&self) -> impl Iterator<Item = &LoopWatchdog> {
        (self.raycaster.iter().map(|one| &one.watchdog))
            .chain(self.batch.iter().map(|one| &one.watchdog))
            .chain(self.effects.iter().map(|one| &one.watchdog))
    }
}

fn sources_of(own: &Mod) -> Vec<Source> {
    let replacements = [ModdedRaycaster::files_of(own), ModdedBatch::files_of(own)];
    (replacements.iter().flatten().flat_map(|one| one.sources()))
        .chain(own.effects.iter().map(|effect| effect.source.clone()))
        .collect()
}

fn sliders_of(own: &Mod) -> Result<Vec<Slider>, FileDiagnostic> {
    shader::sliders(&sources_of(own))
}
