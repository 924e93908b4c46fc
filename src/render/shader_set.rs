//! All the shaders of a mod, compiled for one device: its raycaster, its sprite batch and its
//! effects.

use std::collections::HashSet;
use std::sync::Arc;

use super::batch::ModdedBatch;
use super::device::{FLOAT_FORMAT, Gpu, GpuError, PICTURE_FORMAT};
use super::effects::Effect;
use super::mod_program::{ModProgram, PictureCache};
use super::raycast::gpu::ModdedRaycaster;
use super::{Options, RenderSettings, Renderer, shader};
use crate::mods::{FileDiagnostic, Input, Mod, Slider, Texture};
use crate::scene::{Scene, World};

/// A mod's compiled shaders. The default has none, which draws with the stock ones. Cloning is
/// cheap.
#[derive(Clone, Default)]
pub struct ShaderSet {
    pub(super) raycaster: Option<Arc<ModdedRaycaster>>,
    pub(super) batch: Option<Arc<ModdedBatch>>,
    pub(super) effects: Vec<Arc<Effect>>,
    sliders: Vec<Slider>,
    /// An effect reads light above 1, and the hooks may give it.
    is_hdr: bool,
}

impl ShaderSet {
    /// Reports the errors in a mod's shaders that can be found without a device.
    pub fn verify(of: &Mod) -> Result<(), FileDiagnostic> {
        let hooks = hooks_of(of)?;
        sliders_of(of, &hooks)?;
        let [raycaster, batch] = hooks;
        if let Some(hooks) = &raycaster {
            ModdedRaycaster::verify(hooks)?;
        }
        if let Some(hooks) = &batch {
            ModdedBatch::translate(hooks, PICTURE_FORMAT)?;
        }
        let mut inputs = (raycaster.iter().chain(&batch)).flat_map(|hooks| &hooks.textures.inputs);
        inputs.try_for_each(PictureCache::verify)?;
        of.effects.iter().try_for_each(Effect::verify)
    }

    /// The warnings about a mod's shaders. One that several passes have is reported once.
    pub fn warnings(of: &Mod) -> Vec<FileDiagnostic> {
        let mut seen = HashSet::new();
        let all = of.effects.iter().flat_map(shader::EffectShader::warnings);
        all.filter(|warning| seen.insert(warning.headline()))
            .collect()
    }

    /// Whether a mod has any shader to compile.
    pub fn is_changed_by(by: &Mod) -> bool {
        !by.effects.is_empty() || !matches!(hooks_of(by), Ok([None, None]))
    }

    /// Compiles the shaders of the mod `to`, reusing the programs of `self` whose files are the
    /// same.
    pub fn recompiled(&self, gpu: &Gpu, to: &Mod) -> Result<Self, GpuError> {
        let hooks = hooks_of(to)?;
        let sliders = sliders_of(to, &hooks)?;
        let fitted = |hooks: shader::Hooks| hooks.filtering_floats(gpu.filters_floats());
        let [raycaster, batch] = hooks.map(|hooks| hooks.map(fitted));
        let pictures = &mut PictureCache::reusing(self.programs());
        let mut effects = Vec::new();
        for own in &to.effects {
            let same = self.effects.iter().find(|old| old.spec == *own).cloned();
            effects.push(
                same.map_or_else(|| Effect::new(gpu, own.clone(), pictures).map(Arc::new), Ok)?,
            );
        }
        // The hooks of contract 1 are clamped, whatever effects follow them.
        let hooks_allow_hdr = to.is_hdr || (raycaster.is_none() && batch.is_none());
        let mut set = Self {
            is_hdr: hooks_allow_hdr && effects.iter().any(|one| one.reads_hdr_picture()),
            sliders,
            effects,
            ..Self::default()
        };
        if let Some(hooks) = raycaster {
            let same = self.raycaster.clone().filter(|old| old.hooks == hooks);
            let new = || ModdedRaycaster::new(gpu, hooks, pictures).map(Arc::new);
            set.raycaster = Some(same.map_or_else(new, Ok)?);
        }
        if let Some(hooks) = batch {
            let format = set.world_format();
            let same =
                (self.batch.clone()).filter(|old| old.hooks == hooks && old.format == format);
            let new = || ModdedBatch::new(gpu, hooks, format, pictures).map(Arc::new);
            set.batch = Some(same.map_or_else(new, Ok)?);
        }
        Ok(set)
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
        self.programs().next().is_none()
    }

    /// Whether the two share the same compiled programs.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.is_hdr == other.is_hdr
            && (self.programs().map(std::ptr::from_ref))
                .eq(other.programs().map(std::ptr::from_ref))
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
            .rposition(|one| one.draws_whole_picture());
        Some(last_whole.map_or(0, |place| place + 1))
    }

    /// Returns `options` with depths and light above 1 turned on if an effect reads them.
    pub(super) fn options(&self, options: Options) -> Options {
        Options {
            depth: options.depth || self.effects.iter().any(|effect| effect.reads_depth),
            hdr: self.is_hdr,
            ..options
        }
    }

    /// Returns the format of the texture that a world is drawn on before its effects.
    pub(super) fn world_format(&self) -> wgpu::TextureFormat {
        if self.is_hdr {
            FLOAT_FORMAT
        } else {
            PICTURE_FORMAT
        }
    }

    /// Whether any shader reads the game's sound.
    pub fn reads_sound(&self) -> bool {
        use Input::{Sound, Spectrum, Wave};
        let mut inputs = self.programs().flat_map(|program| &program.inputs);
        inputs.any(|input| matches!(input.texture, Texture::Input(Sound | Spectrum | Wave)))
    }

    /// Returns the programs of the raycaster and of the batch.
    pub(super) fn hook_programs(&self) -> impl Iterator<Item = &ModProgram> + Clone {
        let raycaster = self.raycaster.iter().map(|one| &one.program);
        raycaster.chain(self.batch.iter().map(|one| &one.program))
    }

    pub(super) fn programs(&self) -> impl Iterator<Item = &ModProgram> + Clone {
        (self.hook_programs()).chain(self.effects.iter().map(|one| &one.program))
    }
}

/// Returns what a mod changes in the raycaster and in the batch.
fn hooks_of(own: &Mod) -> Result<[Option<shader::Hooks>; 2], FileDiagnostic> {
    Ok([ModdedRaycaster::hooks_of(own)?, ModdedBatch::hooks_of(own)?])
}

fn sliders_of(own: &Mod, hooks: &[Option<shader::Hooks>]) -> Result<Vec<Slider>, FileDiagnostic> {
    let hooks = hooks.iter().flatten().map(shader::Hooks::sources);
    let effects = own.effects.iter().map(|effect| effect.sources());
    shader::sliders(&Vec::from_iter(hooks.chain(effects)))
}
