//! All the shaders of a mod, compiled for one device.

use std::sync::Arc;

use super::gpu::{Effect, Gpu, GpuError, Guard, ModdedBatch, ModdedRaycaster};
use super::{Manner, Options, Renderer, shader};
use crate::mods::{Mod, Problem, Slider, Source};
use crate::scene::{Scene, World};

/// The default is the stock look. Cloning is cheap.
#[derive(Clone, Default)]
pub struct Look {
    pub(super) raycaster: Option<Arc<ModdedRaycaster>>,
    pub(super) batch: Option<Arc<ModdedBatch>>,
    pub(super) effects: Vec<Arc<Effect>>,
    sliders: Vec<Slider>,
}

impl Look {
    /// Finds what can be found with no device.
    pub fn verify(of: &Mod) -> Result<(), Problem> {
        sliders_of(of)?;
        if let Some(own) = ModdedRaycaster::files_of(of) {
            ModdedRaycaster::verify(&own)?;
        }
        if let Some(own) = ModdedBatch::files_of(of) {
            ModdedBatch::translate(&own)?;
        }
        of.effects.iter().try_for_each(Effect::verify)
    }

    /// Whether a mod has any shader to compile.
    pub fn is_changed_by(by: &Mod) -> bool {
        !sources_of(by).is_empty()
    }

    /// The look of another mod, or of the same one after an edit. What the two have in common is not
    /// compiled again.
    pub fn revised(&self, gpu: &Gpu, to: &Mod) -> Result<Self, GpuError> {
        let raycaster = ModdedRaycaster::files_of(to).map(|own| {
            let same = self.raycaster.clone().filter(|old| old.own == own);
            same.map_or_else(|| ModdedRaycaster::new(gpu, own).map(Arc::new), Ok)
        });
        let batch = ModdedBatch::files_of(to).map(|own| {
            let same = self.batch.clone().filter(|old| old.own == own);
            same.map_or_else(|| ModdedBatch::new(gpu, own).map(Arc::new), Ok)
        });
        let effects = to.effects.iter().map(|own| {
            let same = self.effects.iter().find(|old| old.own == *own).cloned();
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
    pub fn prepare(&self, gpu: &Gpu, scene: &Scene, manner: &Manner) -> Result<(), Problem> {
        let inset = scene.inset.iter().map(|(_, world)| world);
        for world in inset.chain([&scene.world]) {
            if let (Some(raycaster), World::FirstPerson(vista)) = (&self.raycaster, world) {
                let options = self.options(manner.options).on_gpu(vista);
                raycaster.prepare(gpu, &vista.scenery, &options)?;
            }
        }
        Ok(())
    }

    /// The CPU raycaster cannot run a mod's shaders.
    pub fn needs_gpu(&self) -> bool {
        self.raycaster.is_some()
    }

    pub fn has_other_hooks_than(&self, other: &Self) -> bool {
        let hooks = |look: &Self| look.raycaster.as_ref().map(Arc::as_ptr);
        self.needs_gpu() && hooks(self) != hooks(other)
    }

    /// What draws when `wanted` is asked for.
    pub fn renderer(&self, wanted: Renderer) -> Renderer {
        if self.needs_gpu() {
            Renderer::Gpu
        } else {
            wanted
        }
    }

    pub fn is_stock(&self) -> bool {
        self.guards().next().is_none()
    }

    /// Whether the two are made of the very same programs.
    pub fn is(&self, other: &Self) -> bool {
        (self.guards().map(std::ptr::from_ref)).eq(other.guards().map(std::ptr::from_ref))
    }

    pub fn sliders(&self) -> &[Slider] {
        &self.sliders
    }

    /// The effect before which a game's HUD is drawn, if any: the first that asks for it, or the
    /// scaled ones that lead up to that, whose picture is too small to draw it on.
    pub(super) fn hud_place(&self) -> Option<usize> {
        let asking = self.effects.iter().position(|effect| effect.covers_hud)?;
        let last_whole = self.effects[..asking]
            .iter()
            .rposition(|one| one.scale == 1.0);
        Some(last_whole.map_or(0, |place| place + 1))
    }

    pub(super) fn options(&self, options: Options) -> Options {
        let depth = options.depth || self.effects.iter().any(|effect| effect.reads_depth);
        Options { depth, ..options }
    }

    pub(super) fn guards(&self) -> impl Iterator<Item = &Guard> {
        (self.raycaster.iter().map(|one| &one.guard))
            .chain(self.batch.iter().map(|one| &one.guard))
            .chain(self.effects.iter().map(|one| &one.guard))
    }
}

fn sources_of(own: &Mod) -> Vec<Source> {
    let replacements = [ModdedRaycaster::files_of(own), ModdedBatch::files_of(own)];
    (replacements.iter().flatten().flat_map(|one| one.sources()))
        .chain(own.effects.iter().map(|effect| effect.source.clone()))
        .collect()
}

fn sliders_of(own: &Mod) -> Result<Vec<Slider>, Problem> {
    shader::sliders(&sources_of(own))
}
