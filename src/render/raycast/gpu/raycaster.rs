//! Draws a frame: brings the device up to date with the scene, then runs the passes.

use std::sync::Arc;

use glam::UVec2;
use image::RgbaImage;

use super::mood::{Toned, Toner};
use super::nearby::Nearby;
use super::pipelines::{Constants, Pass, Pipelines, passes};
use super::read_back::fetch;
use super::sprites::Sprites;
use super::target::Target;
use super::uniforms::Frame;
use super::world::World;
use super::{Gpu, GpuError, Method, ModdedRaycaster, Shape, Stopwatch, keep_or_make};
use crate::render::Options;
use crate::render::camera::Camera;
use crate::scene::Moment;

/// About half of the workgroups that every adapter takes along one axis of a dispatch.
const TILES_A_ROW: u32 = 1 << 15;

pub struct Raycaster {
    gpu: Gpu,
    /// For the stock shaders.
    shape: Shape,
    modded: Option<Arc<ModdedRaycaster>>,
    sprites: Sprites,
    // Each of these is kept for as long as the frames that are asked for fit it.
    world: Option<World>,
    target: Option<Target>,
    pipelines: Option<Arc<Pipelines>>,
    toner: Option<Toner>,
    toned: Option<Toned>,
}

/// A frame whose drawing has been submitted.
pub struct Drawn<'a> {
    gpu: &'a Gpu,
    image: &'a wgpu::TextureView,
    depth: &'a wgpu::TextureView,
}

impl Raycaster {
    pub fn new(gpu: &Gpu) -> Self {
        Self::with_shape(gpu, Shape::best_for(gpu))
    }

    pub fn with_shape(gpu: &Gpu, shape: Shape) -> Self {
        Self {
            gpu: gpu.clone(),
            shape,
            modded: None,
            sprites: Sprites::new(gpu, shape),
            world: None,
            target: None,
            pipelines: None,
            toner: None,
            toned: None,
        }
    }

    /// A mod's, or else the stock ones.
    pub(in crate::render) fn use_shaders(&mut self, modded: Option<Arc<ModdedRaycaster>>) {
        if std::mem::replace(&mut self.modded, modded).is_some() != self.modded.is_some() {
            self.sprites = Sprites::new(&self.gpu, self.shape());
        }
    }

    fn shape(&self) -> Shape {
        self.modded.as_ref().map_or(self.shape, |_| Shape::MODDED)
    }

    pub fn draw(&mut self, moment: &Moment, options: &Options) -> Result<Drawn<'_>, GpuError> {
        self.draw_by(Method::Columns, moment, options, None)
    }

    pub fn draw_by(
        &mut self,
        method: Method,
        moment: &Moment,
        options: &Options,
        mut stopwatch: Option<&mut Stopwatch>,
    ) -> Result<Drawn<'_>, GpuError> {
        let gpu = &self.gpu;
        let scenery = &moment.vista.scenery;
        let options = &options.on_gpu(moment.vista);
        let constants = Constants::new(self.shape(), scenery, options);
        let world = keep_or_make(
            &mut self.world,
            |world| Arc::ptr_eq(&world.scenery, scenery),
            || World::upload(gpu, scenery.clone()),
        )?;
        let target = keep_or_make(
            &mut self.target,
            |target| (target.size, target.has_depth) == (options.size, options.depth),
            || {
                self.toned = None;
                Target::new(gpu, options.size, options.depth)
            },
        )?;
        let pipelines = match &self.modded {
            Some(modded) => &modded.variant(gpu, constants)?,
            None => &*keep_or_make(
                &mut self.pipelines,
                |pipelines| pipelines.constants == constants,
                || Ok(Pipelines::stock(gpu, constants).into()),
            )?,
        };

        let camera = Camera::new(moment, options);
        let tile_count = match method {
            Method::FillPixels | Method::FillStrips => 0,
            _ => (self.sprites).update(gpu, moment, &camera, &constants, &world.atlas),
        };
        let frame = Frame::new(moment, &camera, options, &world.atlas, tile_count);
        world.update(gpu, moment, &frame);
        if self.modded.is_some() {
            world.set_nearby(gpu, &Nearby::new(moment, &world.atlas));
        }

        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        for &pass in passes(method, options.quality) {
            // A pass with nothing to do is compiled all the same, or its first use would stall.
            let pipeline = pipelines.get(gpu, pass);
            let groups = workgroups(pass, constants.shape, options.size, tile_count);
            if groups.min_element() == 0 {
                continue;
            }
            let mut compute = begin(&mut encoder, pass.name(), stopwatch.as_deref_mut());
            compute.set_pipeline(pipeline);
            compute.set_bind_group(0, world.group(options.quality), &[]);
            compute.set_bind_group(1, &target.group, &[]);
            if let Some(modded) = &self.modded {
                modded.guard.bind_for_compute(&mut compute);
            }
            let offsets = match pass {
                Pass::DrawSprites => self.sprites.layer_offsets(constants.shape),
                _ => vec![0],
            };
            for offset in offsets {
                compute.set_bind_group(2, &self.sprites.group, &[offset]);
                compute.dispatch_workgroups(groups.x, groups.y, 1);
            }
        }
        let (mut image, depth) = (&target.image, &target.depth);
        if moment.vista.mood.is_some() {
            let toner = self.toner.get_or_insert_with(|| Toner::new(gpu));
            if let Some(mood) = moment.vista.visible_mood() {
                let toned = keep_or_make(&mut self.toned, |_| true, || toner.prepare(gpu, target))?;
                toned.set(gpu, mood, scenery, &camera);
                toner.draw(
                    begin(&mut encoder, "tone_pixels", stopwatch),
                    toned,
                    options.size,
                );
                image = &toned.image;
            }
        }
        gpu.queue.submit([encoder.finish()]);
        gpu.check()?;
        Ok(Drawn { gpu, image, depth })
    }
}

impl<'a> Drawn<'a> {
    /// A word a pixel: the bytes red, green, blue and 255.
    pub fn image(&self) -> &'a wgpu::TextureView {
        self.image
    }

    /// A single texel, unless the frame was asked to keep its depths.
    pub fn depth(&self) -> &'a wgpu::TextureView {
        self.depth
    }

    /// Waits for the frame and fetches it.
    pub fn pixels(&self) -> Result<RgbaImage, GpuError> {
        fetch(self.gpu, self.image.texture())
    }

    /// The same for the depths of a frame that was asked to keep them.
    #[cfg(test)]
    pub fn depths(&self) -> Result<Vec<f32>, GpuError> {
        let bytes = super::read_back::read_back(self.gpu, self.depth.texture())?;
        Ok(bytes
            .as_chunks()
            .0
            .iter()
            .copied()
            .map(f32::from_le_bytes)
            .collect())
    }
}

fn begin<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    name: &'static str,
    stopwatch: Option<&mut Stopwatch>,
) -> wgpu::ComputePass<'a> {
    let timestamp_writes = stopwatch.map(|watch| watch.around(name, encoder));
    encoder.begin_compute_pass(&wgpu::ComputePassDescriptor {
        label: Some(name),
        timestamp_writes,
    })
}

fn workgroups(pass: Pass, shape: Shape, size: UVec2, tile_count: u32) -> UVec2 {
    let across = size.x.div_ceil(shape.group_width);
    UVec2::from(match pass {
        Pass::CastColumns | Pass::FindEdges => (across, 1),
        Pass::DrawSurfaces | Pass::FillStrips => (across, size.y.div_ceil(2 * shape.strip_height)),
        Pass::TracePixels | Pass::FillPixels => (across, size.y),
        Pass::DrawSprites => {
            let rows = tile_count.div_ceil(TILES_A_ROW);
            (tile_count.div_ceil(rows.max(1)), rows)
        }
    })
}
