//! The flags that several commands share.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use glam::UVec2;
use wgpu::Backend;

use crate::level::MAX_FRAME_SIDE;
use crate::render::gpu::AdapterChoice;
use crate::render::{DEFAULT_FOV, FOV_RANGE, Options, Quality};

/// The size of a picture that is drawn with no window.
const HEADLESS_SIZE: UVec2 = UVec2::new(1920, 1080);

#[derive(Args)]
#[command(next_help_heading = "Graphics adapter")]
pub struct AdapterFlags {
    /// Use the adapter whose name contains this; `raycade adapters` lists them
    #[arg(long, value_name = "NAME")]
    adapter: Option<String>,
    /// Use only this graphics back end
    #[arg(long, value_name = "NAME", ignore_case = true)]
    backend: Option<BackendName>,
}

#[derive(Clone, Copy, ValueEnum)]
enum BackendName {
    Vulkan,
    Metal,
    Dx12,
    #[value(aliases = ["gles", "opengl"])]
    Gl,
}

impl AdapterFlags {
    pub fn choice(&self) -> AdapterChoice {
        AdapterChoice {
            name: self.adapter.clone(),
            backend: self.backend.map(|name| match name {
                BackendName::Vulkan => Backend::Vulkan,
                BackendName::Metal => Backend::Metal,
                BackendName::Dx12 => Backend::Dx12,
                BackendName::Gl => Backend::Gl,
            }),
        }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Picture")]
pub struct PictureFlags {
    /// Width and height in pixels, such as 3840x2160
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<UVec2>,
    /// `high` smooths edges and filters textures [default: high in a window on a hardware GPU]
    #[arg(long, value_parser = quality())]
    pub quality: Option<Quality>,
    /// Horizontal field of view of a 16:9 picture; a wider picture sees more
    #[arg(long, value_name = "DEGREES", default_value_t = DEFAULT_FOV, value_parser = fov)]
    fov: f64,
    /// Show NO when looking north, rather than on the faces that point north
    #[arg(long)]
    swap_faces: bool,
    /// Plain texels and colours: no fog, shading or gradient
    #[arg(long)]
    flat: bool,
    /// Seed of the game's random numbers
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
}

impl PictureFlags {
    /// `fallback_size` counts when there is no `--size`.
    pub fn options(&self, fallback_size: Option<UVec2>) -> Options {
        Options {
            fov: self.fov,
            quality: self.quality.unwrap_or(Quality::Standard),
            flat: self.flat,
            swap_faces: self.swap_faces,
            ..Options::standard(self.size.or(fallback_size).unwrap_or(HEADLESS_SIZE))
        }
    }
}

fn size(text: &str) -> Result<UVec2, String> {
    let side = |text: &str| {
        text.parse()
            .ok()
            .filter(|side| (1..=MAX_FRAME_SIDE).contains(side))
    };
    let sides = text.split_once(['x', 'X']);
    let size = sides.and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    size.ok_or(format!(
        "write WIDTHxHEIGHT, each from 1 to {MAX_FRAME_SIDE}"
    ))
}

fn fov(text: &str) -> Result<f64, String> {
    let fov = text.parse().ok().filter(|fov| FOV_RANGE.contains(fov));
    let (least, most) = FOV_RANGE.into_inner();
    fov.ok_or(format!("give an angle from {least} to {most}"))
}

fn quality() -> impl TypedValueParser<Value = Quality> {
    PossibleValuesParser::new(["standard", "high"]).map(|name| match name.as_str() {
        "high" => Quality::High,
        _ => Quality::Standard,
    })
}
