//! The GPU raycaster's shader variants: joins the shader files for one set of constants, and
//! compiles their compute passes.

use std::sync::{Mutex, PoisonError};

use super::passes::Pass;
use super::uploaded_light::moving_lamps;
use super::{WorkgroupSizes, groups};
use crate::level::{Ceiling, FloorMaterial, Map};
use crate::render::device::{Gpu, bindings};
use crate::render::raycast::solid::{self, MAX_SPANS};
use crate::render::shader::{Hooks, ShaderSources};
use crate::render::{Options, Quality};

const COMMON: [&str; 17] = [
    "raycast/scene.wgsl",
    "raycast/grid.wgsl",
    "raycast/atlas.wgsl",
    "raycast/spans.wgsl",
    "raycast/columns.wgsl",
    "raycast/light_map.wgsl",
    "raycast/surfaces.wgsl",
    "raycast/sprites.wgsl",
    "raycast/rays.wgsl",
    "hooks/lamps.wgsl",
    "hooks/light.wgsl",
    "hooks/wall.wgsl",
    "hooks/floor.wgsl",
    "hooks/ceiling.wgsl",
    "hooks/sky.wgsl",
    "hooks/sprite.wgsl",
    "hooks/fog.wgsl",
];
/// The files that no mod can replace.
const INTERNAL: [&str; 2] = ["mod_inputs.wgsl", "hdr_pixel.wgsl"];
/// The room in a column of a flat level: three spans, and those kept for a list that fills up.
const MAX_FLAT_SPANS: u32 = 8;
/// The file that only one quality uses, indexed by [`Quality`].
const SAMPLING: [&str; 2] = ["raycast/standard.wgsl", "raycast/high.wgsl"];

/// Returns the raycaster's files that a mod may replace, relative to `shaders/`.
pub fn replaceable_files() -> impl Iterator<Item = &'static str> {
    COMMON.into_iter().chain(SAMPLING)
}

/// The constants that select a shader variant. `shaders/raycast/scene.wgsl` describes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Constants {
    pub sizes: WorkgroupSizes,
    pub quality: Quality,
    flat: bool,
    write_depth: bool,
    hdr: bool,
    pub features: Features,
    /// Whether a mod has replaced any of the files.
    pub is_modded: bool,
}

/// What a map has that the shaders need code for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Features {
    textured_planes: bool,
    plain_planes: bool,
    sky: bool,
    heights: bool,
    pub grates: bool,
    lit: bool,
    paint: bool,
    moving_lamps: bool,
    normal_maps: bool,
}

impl Features {
    pub fn of(map: &Map) -> Self {
        let heights = solid::needs_heights(map);
        let planes = || {
            map.areas.iter().flat_map(|area| {
                let ceiling = match area.ceiling {
                    Ceiling::Roof(material) => Some(material),
                    Ceiling::Sky(_) => None,
                };
                [Some(area.floor), ceiling, heights.then_some(area.top)]
                    .into_iter()
                    .flatten()
            })
        };
        let is_textured = |material| matches!(material, FloorMaterial::Texture(_));
        Self {
            textured_planes: planes().any(is_textured),
            plain_planes: !planes().all(is_textured),
            sky: map.has_sky(),
            heights,
            grates: !map.grates.is_empty(),
            lit: map.lighting.is_some(),
            paint: map.needs_paint,
            moving_lamps: moving_lamps(map).next().is_some(),
            normal_maps: !map.normal_maps.is_empty(),
        }
    }
}

impl Constants {
    pub fn new(sizes: WorkgroupSizes, mut features: Features, options: &Options) -> Self {
        let has_lit_detail = features.lit && options.quality == Quality::High;
        features.moving_lamps &= has_lit_detail;
        features.normal_maps &= has_lit_detail;
        Self {
            sizes: sizes.for_quality(options.quality),
            quality: options.quality,
            flat: options.flat,
            write_depth: options.depth,
            hdr: options.hdr,
            features,
            is_modded: false,
        }
    }

    /// Returns two variants to verify a mod with: a flat level at standard quality, and at high
    /// quality one that has everything.
    pub fn samples() -> [Self; 2] {
        [Quality::Standard, Quality::High].map(|quality| {
            let is_high = quality == Quality::High;
            Self {
                sizes: WorkgroupSizes::MODDED.for_quality(quality),
                quality,
                flat: false,
                write_depth: is_high,
                hdr: is_high,
                is_modded: true,
                features: Features {
                    textured_planes: is_high,
                    plain_planes: true,
                    sky: true,
                    heights: is_high,
                    grates: is_high,
                    lit: is_high,
                    paint: is_high,
                    moving_lamps: is_high,
                    normal_maps: is_high,
                },
            }
        })
    }

    /// Returns the room in each column's list of spans.
    pub fn max_spans(&self) -> u32 {
        if self.features.heights {
            MAX_SPANS
        } else {
            MAX_FLAT_SPANS
        }
    }

    /// Returns this variant's files and constants. The constants are `const` rather than `override`
    /// because they size arrays.
    pub fn sources(&self, hooks: Option<&Hooks>) -> ShaderSources {
        let constants: [(&str, &dyn std::fmt::Display); 20] = [
            ("HIGH", &(self.quality == Quality::High)),
            ("FLAT", &self.flat),
            ("WRITE_DEPTH", &self.write_depth),
            ("TEXTURED_PLANES", &self.features.textured_planes),
            ("PLAIN_PLANES", &self.features.plain_planes),
            ("SKY", &self.features.sky),
            ("HEIGHTS", &self.features.heights),
            ("GRATES", &self.features.grates),
            ("LIT", &self.features.lit),
            ("PAINT", &(self.features.paint && !self.flat)),
            ("MODDED", &self.is_modded),
            ("MOVING_LAMPS", &self.features.moving_lamps),
            ("NORMAL_MAPS", &self.features.normal_maps),
            ("MAX_SPANS", &self.max_spans()),
            ("GROUP_WIDTH", &self.sizes.group_width),
            ("STRIP_HEIGHT", &self.sizes.strip_height),
            ("TILE_WIDTH", &self.sizes.tile.x),
            ("TILE_HEIGHT", &self.sizes.tile.y),
            ("LAYER_SPRITES", &self.sizes.layer_sprites),
            ("TILE_STRIP_HEIGHT", &self.sizes.tile_strip_height),
        ];
        let lines = constants.map(|(name, value)| format!("const {name} = {value};\n"));
        ShaderSources {
            constants: lines.concat() + &Hooks::raycaster_wgsl(hooks),
            files: [&COMMON[..], &[SAMPLING[self.quality as usize]], &INTERNAL].concat(),
        }
        .with_hdr(self.hdr)
    }
}

/// The compute pipelines of one shader variant.
pub struct Pipelines {
    pub constants: Constants,
    module: wgpu::ShaderModule,
    layout: wgpu::PipelineLayout,
    compiled: Mutex<Vec<(Pass, wgpu::ComputePipeline)>>,
}

impl Pipelines {
    /// Joins the stock shaders, and `extra_file` of `shaders/` if there is one.
    pub fn stock(gpu: &Gpu, constants: Constants, extra_file: Option<&'static str>) -> Self {
        let mut sources = constants.sources(None);
        sources.files.extend(extra_file);
        let groups = groups::all(gpu, constants.quality);
        let layout = bindings::pipeline_layout(gpu, &groups.each_ref().map(Some));
        Self::of(constants, gpu.stock_module("raycaster", &sources), layout)
    }

    pub fn of(
        constants: Constants,
        module: wgpu::ShaderModule,
        layout: wgpu::PipelineLayout,
    ) -> Self {
        Self {
            constants,
            module,
            layout,
            compiled: Default::default(),
        }
    }

    /// Compiles every pass that a frame needs.
    pub fn compile_passes(&self, gpu: &Gpu) {
        for &pass in Pass::of_a_frame(self.constants.quality) {
            self.get(gpu, pass);
        }
    }

    /// Returns a pass's pipeline, compiling it on first use.
    pub fn get(&self, gpu: &Gpu, pass: Pass) -> wgpu::ComputePipeline {
        let mut compiled = self.compiled.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, pipeline)) = compiled.iter().find(|(known, _)| *known == pass) {
            return pipeline.clone();
        }
        gpu.note_compile();
        let pipeline = gpu
            .device
            .create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
                label: Some(pass.entry_point),
                layout: Some(&self.layout),
                module: &self.module,
                entry_point: Some(pass.entry_point),
                compilation_options: Default::default(),
                cache: None,
            });
        compiled.push((pass, pipeline.clone()));
        pipeline
    }
}
