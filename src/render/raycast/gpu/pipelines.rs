//! Joins the shader files into a module for one set of constants, and compiles its passes.

use std::sync::OnceLock;

use super::{Gpu, Shape, bindings, groups};
use crate::level::{Ceiling, Covering, Scenery};
use crate::render::shader::Recipe;
use crate::render::{Options, Quality};

const COMMON: [&str; 14] = [
    "raycast/scene.wgsl",
    "raycast/grid.wgsl",
    "raycast/atlas.wgsl",
    "raycast/columns.wgsl",
    "raycast/surfaces.wgsl",
    "raycast/sprites.wgsl",
    "raycast/rays.wgsl",
    "hooks/light.wgsl",
    "hooks/wall.wgsl",
    "hooks/floor.wgsl",
    "hooks/ceiling.wgsl",
    "hooks/sky.wgsl",
    "hooks/sprite.wgsl",
    "hooks/fog.wgsl",
];
/// For each quality.
const SAMPLING: [&str; 2] = ["raycast/standard.wgsl", "raycast/high.wgsl"];

pub fn replaceable_files() -> impl Iterator<Item = &'static str> {
    COMMON.into_iter().chain(SAMPLING)
}

/// What draws the surfaces. All but the first are the benchmark's baselines, at standard quality.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// A ray for each column.
    Columns,
    /// The same picture by a ray for each pixel.
    PerPixel,
    /// One colour, by an invocation for each pixel.
    FillPixels,
    /// One colour, in the raycaster's own strips.
    FillStrips,
}

/// Everything that is compiled into the shaders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Constants {
    pub shape: Shape,
    pub quality: Quality,
    flat: bool,
    write_depth: bool,
    tiled_floor: bool,
    tiled_ceiling: bool,
    sky: bool,
}

impl Constants {
    pub fn new(shape: Shape, scenery: &Scenery, options: &Options) -> Self {
        Self {
            shape: shape.at(options.quality),
            quality: options.quality,
            flat: options.flat,
            write_depth: options.depth,
            tiled_floor: matches!(scenery.floor, Covering::Tiles(_)),
            tiled_ceiling: matches!(scenery.ceiling, Ceiling::Roof(Covering::Tiles(_))),
            sky: scenery.has_sky(),
        }
    }

    /// For a mod: two sets, between which the quality and the kinds of floor and ceiling differ.
    pub fn samples() -> [Self; 2] {
        [Quality::Standard, Quality::High].map(|quality| {
            let is_high = quality == Quality::High;
            Self {
                shape: Shape::MODDED.at(quality),
                quality,
                flat: false,
                write_depth: is_high,
                tiled_floor: is_high,
                tiled_ceiling: is_high,
                sky: !is_high,
            }
        })
    }

    /// They are `const` rather than `override` because they size arrays.
    pub fn recipe(&self) -> Recipe {
        let constants: [(&str, &dyn std::fmt::Display); 12] = [
            ("HIGH", &(self.quality == Quality::High)),
            ("FLAT", &self.flat),
            ("WRITE_DEPTH", &self.write_depth),
            ("TILED_FLOOR", &self.tiled_floor),
            ("TILED_CEILING", &self.tiled_ceiling),
            ("SKY", &self.sky),
            ("GROUP_WIDTH", &self.shape.group_width),
            ("STRIP_HEIGHT", &self.shape.strip_height),
            ("TILE_WIDTH", &self.shape.tile.x),
            ("TILE_HEIGHT", &self.shape.tile.y),
            ("LAYER_SPRITES", &self.shape.layer_sprites),
            ("TILE_STRIP_HEIGHT", &self.shape.tile_strip_height),
        ];
        let lines = constants.map(|(name, value)| format!("const {name} = {value};\n"));
        Recipe {
            constants: lines.concat(),
            files: [&COMMON[..], &[SAMPLING[self.quality as usize]]].concat(),
        }
    }
}

/// An entry point of the module.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    CastColumns,
    FindEdges,
    DrawSurfaces,
    DrawSprites,
    TracePixels,
    FillPixels,
    FillStrips,
}

impl Pass {
    /// In the order of the variants.
    const ENTRY_POINTS: [&str; 7] = [
        "cast_columns",
        "find_edges",
        "draw_surfaces",
        "draw_sprites",
        "trace_pixels",
        "fill_pixels",
        "fill_strips",
    ];

    pub fn name(self) -> &'static str {
        Self::ENTRY_POINTS[self as usize]
    }
}

pub fn passes(method: Method, quality: Quality) -> &'static [Pass] {
    use Pass::*;
    match (method, quality) {
        (Method::Columns, Quality::Standard) => &[CastColumns, DrawSurfaces, DrawSprites],
        (Method::Columns, Quality::High) => &[CastColumns, FindEdges, DrawSurfaces, DrawSprites],
        // The columns are cast only for the sprites to be clipped by.
        (Method::PerPixel, _) => &[CastColumns, TracePixels, DrawSprites],
        (Method::FillPixels, _) => &[FillPixels],
        (Method::FillStrips, _) => &[FillStrips],
    }
}

pub struct Pipelines {
    pub constants: Constants,
    module: wgpu::ShaderModule,
    layout: wgpu::PipelineLayout,
    compiled: [OnceLock<wgpu::ComputePipeline>; Pass::ENTRY_POINTS.len()],
}

impl Pipelines {
    pub fn stock(gpu: &Gpu, constants: Constants) -> Self {
        let mut recipe = constants.recipe();
        if constants.quality == Quality::Standard {
            recipe.files.push("bench/baselines.wgsl");
        }
        let groups = groups::all(gpu, constants.quality);
        let layout = bindings::pipeline_layout(gpu, &groups.each_ref().map(Some));
        Self::of(constants, gpu.stock_module("raycaster", &recipe), layout)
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

    /// All those that play needs.
    pub fn compile_passes(&self, gpu: &Gpu) {
        for &pass in passes(Method::Columns, self.constants.quality) {
            self.get(gpu, pass);
        }
    }

    /// Compiles the pass when it is first asked for.
    pub fn get(&self, gpu: &Gpu, pass: Pass) -> &wgpu::ComputePipeline {
        self.compiled[pass as usize].get_or_init(|| {
            (gpu.device).create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
                label: Some(pass.name()),
                layout: Some(&self.layout),
                module: &self.module,
                entry_point: Some(pass.name()),
                compilation_options: Default::default(),
                cache: None,
            })
        })
    }
}
