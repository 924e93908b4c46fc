//! The GPU raycaster: uploads what has changed in a first-person scene, then runs the compute
//! passes.

use std::sync::Arc;

use image::RgbaImage;

use super::grade::{GradePass, GradeTarget};
use super::nearby::Nearby;
use super::passes::{CustomPasses, Dispatch, Pass};
use super::pipelines::{Constants, Pipelines};
use super::sprites::Sprites;
use super::target::{Target, TargetShape};
use super::uniforms::Frame;
use super::uploaded_map::UploadedMap;
use super::{ModdedRaycaster, WorkgroupSizes};
use crate::level::Map;
use crate::render::device::read_back::fetch;
use crate::render::device::{Gpu, GpuError, GpuTimer, keep_or_make};
use crate::render::raycast::camera::Camera;
use crate::render::{Options, Quality, ShaderSet};
use crate::scene::InterpolatedView;

/// Draws first-person frames with compute shaders, and keeps their resources from frame to frame.
pub struct Raycaster {
    gpu: Gpu,
    /// The sizes for the stock shaders. A mod's use [`WorkgroupSizes::MODDED`].
    sizes: WorkgroupSizes,
    modded: Option<Arc<ModdedRaycaster>>,
    /// Other passes to run over the same scene data, with the stock shaders.
    pub custom: Option<&'static CustomPasses>,
    sprites: Sprites,
    /// Every variant of the stock shaders that has been drawn with. The level menu goes
    /// back and forth among them.
    variants: Vec<Variant>,
    // Each of these is reused for as long as it suits the frames that are drawn.
    world: Option<UploadedMap>,
    target: Option<Target>,
    /// Without HDR, and with it.
    grade_passes: [Option<GradePass>; 2],
    grade_target: Option<GradeTarget>,
}

/// The pipelines of some constants, and the extra file that is joined to the stock shaders for them.
type Variant = (Pipelines, Option<&'static str>);

/// A frame whose drawing has been submitted.
pub struct Drawn<'a> {
    /// What to wait for. It is `None` if the submission failed.
    pub submission: Option<wgpu::SubmissionIndex>,
    gpu: &'a Gpu,
    image: &'a wgpu::TextureView,
    depth: &'a wgpu::TextureView,
}

impl Raycaster {
    pub fn new(gpu: &Gpu) -> Self {
        let sizes = WorkgroupSizes::best_for(gpu);
        Self {
            gpu: gpu.clone(),
            sizes,
            modded: None,
            custom: None,
            sprites: Sprites::new(gpu, sizes),
            world: None,
            target: None,
            variants: Vec::new(),
            grade_passes: [None, None],
            grade_target: None,
        }
    }

    /// Switches to a mod's shaders, or to the stock ones if it has none for the raycaster.
    pub fn use_shaders(&mut self, shaders: &ShaderSet) {
        let before = self.active_sizes();
        self.modded = shaders.raycaster.clone();
        self.resize_sprites(before);
    }

    /// Sets the workgroup sizes of the stock shaders.
    pub fn use_sizes(&mut self, sizes: WorkgroupSizes) {
        let before = self.active_sizes();
        self.sizes = sizes;
        self.resize_sprites(before);
    }

    fn resize_sprites(&mut self, before: WorkgroupSizes) {
        if self.active_sizes() != before {
            self.sprites = Sprites::new(&self.gpu, self.active_sizes());
        }
    }

    fn active_sizes(&self) -> WorkgroupSizes {
        if self.modded.is_some() {
            WorkgroupSizes::MODDED
        } else {
            self.sizes
        }
    }

    /// Submits a frame, without waiting for it.
    pub fn draw(
        &mut self,
        view: &InterpolatedView,
        options: &Options,
    ) -> Result<Drawn<'_>, GpuError> {
        self.draw_timed(view, options, None)
    }

    /// Like [`Self::draw`], but `timer` measures each pass.
    pub fn draw_timed(
        &mut self,
        view: &InterpolatedView,
        options: &Options,
        mut timer: Option<&mut GpuTimer>,
    ) -> Result<Drawn<'_>, GpuError> {
        let gpu = &self.gpu;
        let map = &view.scene.map;
        let options = &options.on_gpu(view.scene);
        let sizes = self.active_sizes();
        let world = keep_or_make(
            &mut self.world,
            |world| Map::can_stand_for(&world.map, map),
            || UploadedMap::upload(gpu, map.clone()),
        )?;
        world.update(gpu, view, options.quality)?;
        let (world_group, light) = world.at_quality(options.quality);
        let constants = Constants::new(sizes, world.features, options);
        let shape = TargetShape {
            size: options.size,
            has_depth: options.depth,
            is_hdr: options.hdr,
            lists: 1 + u32::from(options.quality == Quality::High),
            max_spans: constants.max_spans(),
        };
        let target = keep_or_make(
            &mut self.target,
            |target| target.shape == shape,
            || {
                self.grade_target = None;
                Target::new(gpu, shape)
            },
        )?;
        let pipelines = match &self.modded {
            Some(modded) => &*modded.variant(gpu, constants)?,
            None => stock_variant(&mut self.variants, gpu, constants, self.custom),
        };

        let camera = Camera::new(view, options);
        let passes = match self.custom {
            Some(custom) => custom.passes,
            None => Pass::of_a_frame(options.quality),
        };
        let tile_count = match passes.contains(&Pass::DRAW_SPRITES) {
            true => self
                .sprites
                .update(gpu, view, &camera, &constants, world, light),
            false => 0,
        };
        let frame = Frame::new(view, &camera, options, &world.atlas, light, tile_count);
        world.set_frame(gpu, &frame);
        if self.modded.is_some() {
            world.set_nearby(gpu, &Nearby::new(view, &world.atlas));
        }

        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        for &pass in passes {
            // A pass with nothing to do is still compiled, or its first use would stall a frame.
            let pipeline = pipelines.get(gpu, pass);
            let groups = pass
                .dispatch
                .workgroups(constants.sizes, options.size, tile_count);
            if groups.min_element() == 0 {
                continue;
            }
            let mut compute = begin(&mut encoder, pass.entry_point, timer.as_deref_mut());
            compute.set_pipeline(&pipeline);
            compute.set_bind_group(0, world_group, &[]);
            compute.set_bind_group(1, &target.group, &[]);
            if let Some(modded) = &self.modded {
                modded.program.bind_for_compute(&mut compute);
            }
            let offsets = match pass.dispatch {
                Dispatch::SpriteTiles => self.sprites.layer_offsets(constants.sizes),
                _ => vec![0],
            };
            for offset in offsets {
                compute.set_bind_group(2, &self.sprites.group, &[offset]);
                compute.dispatch_workgroups(groups.x, groups.y, groups.z);
            }
        }
        let (mut image, depth) = (&target.image, &target.depth);
        if view.scene.grade.is_some() {
            let grade_pass = self.grade_passes[usize::from(options.hdr)]
                .get_or_insert_with(|| GradePass::new(gpu, options.hdr));
            if let Some(grade) = view.scene.visible_grade() {
                let grade_target = keep_or_make(
                    &mut self.grade_target,
                    |_| true,
                    || grade_pass.prepare(gpu, target),
                )?;
                grade_target.set(gpu, grade, &camera);
                grade_pass.draw(
                    begin(&mut encoder, "grade_pixels", timer),
                    grade_target,
                    options.size,
                );
                image = &grade_target.image;
            }
        }
        let submission = gpu.queue.submit([encoder.finish()]);
        gpu.check()?;
        Ok(Drawn {
            submission,
            gpu,
            image,
            depth,
        })
    }
}

impl<'a> Drawn<'a> {
    /// The colours, as one `u32` per pixel with the bytes red, green, blue and 255.
    pub fn image(&self) -> &'a wgpu::TextureView {
        self.image
    }

    /// The depths in cells. The texture is 1x1 unless the frame was drawn with depths.
    pub fn depth(&self) -> &'a wgpu::TextureView {
        self.depth
    }

    /// Waits for the frame and fetches it.
    pub fn pixels(&self) -> Result<RgbaImage, GpuError> {
        fetch(self.gpu, self.image.texture())
    }

    /// Waits for a frame that was drawn with depths, and reads them back.
    #[cfg(test)]
    pub fn depths(&self) -> Result<Vec<f32>, GpuError> {
        let bytes = crate::render::device::read_back::read_back(self.gpu, self.depth.texture())?;
        Ok(bytes
            .as_chunks()
            .0
            .iter()
            .copied()
            .map(f32::from_le_bytes)
            .collect())
    }
}

fn stock_variant<'a>(
    variants: &'a mut Vec<Variant>,
    gpu: &Gpu,
    constants: Constants,
    custom: Option<&CustomPasses>,
) -> &'a Pipelines {
    let file = custom.map(|custom| custom.file);
    let known = (variants.iter()).position(|(one, own)| (one.constants, *own) == (constants, file));
    let place = known.unwrap_or_else(|| {
        variants.push((Pipelines::stock(gpu, constants, file), file));
        variants.len() - 1
    });
    &variants[place].0
}

fn begin<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    name: &'static str,
    timer: Option<&mut GpuTimer>,
) -> wgpu::ComputePass<'a> {
    let timestamp_writes = timer.map(|watch| watch.timestamp_writes(name, encoder));
    encoder.begin_compute_pass(&wgpu::ComputePassDescriptor {
        label: Some(name),
        timestamp_writes,
    })
}

#[cfg(test)]
mod tests {
    use glam::UVec2;

    use super::super::pipelines::Features;
    use super::*;
    use crate::testing::{gpu, level};

    #[test]
    fn a_variant_that_is_drawn_with_again_is_not_compiled_again() {
        let (gpu, mut variants) = (gpu(), Vec::new());
        let map = level("111\n1N1\n111").map;
        let [first, second, third] = [false, true, false].map(|flat| {
            let options = Options {
                flat,
                ..Options::standard(UVec2::ONE)
            };
            let constants = Constants::new(WorkgroupSizes::SOFTWARE, Features::of(&map), &options);
            stock_variant(&mut variants, &gpu, constants, None).get(&gpu, Pass::CAST_COLUMNS)
        });
        assert!(first != second && first == third);
    }
}
