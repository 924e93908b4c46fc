//! The groups of command-line flags that several commands share, and their value parsers.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::anyhow;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use glam::UVec2;
use wgpu::Backend;

use crate::files::{Assets, MAX_FRAME_SIDE};
use crate::game::{Accessibility, Day};
use crate::host::console;
use crate::host::session::CliOverrides;
use crate::mods::{Origin, Selection};
use crate::render::device::AdapterChoice;
use crate::render::{Options, Quality, RenderSettings, Renderer};
use crate::scene::{DEFAULT_FOV, FOV_RANGE};
use crate::store::{Folders, Settings};

/// The default size, in pixels, of a picture drawn with no window.
const HEADLESS_SIZE: UVec2 = UVec2::new(1920, 1080);
pub const RENDERERS: [(&str, Renderer); 2] = [("gpu", Renderer::Gpu), ("cpu", Renderer::Cpu)];
pub const QUALITIES: [(&str, Quality); 2] =
    [("standard", Quality::Standard), ("high", Quality::High)];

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
    /// Returns the adapter that these flags ask for.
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
pub struct ViewFlags {
    /// Horizontal field of view of a 16:9 picture; a wider picture sees more [default: 75]
    #[arg(long, value_name = "DEGREES", value_parser = fov)]
    fov: Option<f64>,
    /// Show NO when looking north, rather than on the faces that point north
    #[arg(long)]
    swap_faces: bool,
}

impl ViewFlags {
    /// Returns the raycaster's options for a frame of `size` pixels, at standard quality.
    pub fn options(&self, size: UVec2) -> Options {
        Options {
            fov: self.fov.unwrap_or(DEFAULT_FOV),
            is_fov_chosen: self.fov.is_some(),
            swap_faces: self.swap_faces,
            ..Options::standard(size)
        }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Picture")]
pub struct PictureFlags {
    /// Width and height in pixels, such as 3840x2160
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<UVec2>,
    /// Which raycaster draws [default: gpu, but cpu in a window on a software adapter]
    #[arg(long, value_parser = either(RENDERERS))]
    pub renderer: Option<Renderer>,
    /// `high` smooths edges and filters textures [default: high in a window on a hardware GPU]
    #[arg(long, value_parser = either(QUALITIES))]
    quality: Option<Quality>,
    #[command(flatten)]
    view: ViewFlags,
    /// Plain texels and colours: no fog, shading or gradient
    #[arg(long)]
    flat: bool,
}

impl PictureFlags {
    /// Returns the render settings for a picture drawn with no window, which ignores the saved
    /// settings. `fallback_size` is used if there is no `--size`.
    pub fn render_settings(&self, fallback_size: Option<UVec2>) -> RenderSettings {
        self.warn_of_quality();
        let size = self.size.or(fallback_size).unwrap_or(HEADLESS_SIZE);
        let options = Options {
            quality: self.quality.unwrap_or(Quality::Standard),
            flat: self.flat,
            ..self.view.options(size)
        };
        RenderSettings::plain(self.renderer.unwrap_or(Renderer::Gpu), options)
    }

    /// Returns the accessibility options for a picture drawn with no window.
    pub fn accessibility(&self) -> Accessibility {
        Accessibility {
            fov: self.view.fov.unwrap_or(DEFAULT_FOV),
            ..Accessibility::ALL_ON
        }
    }

    /// Returns the flags that a session needs beside the settings.
    pub fn overrides(&self) -> CliOverrides {
        CliOverrides {
            flat: self.flat,
            fov: self.view.fov.is_some(),
        }
    }

    /// Overrides each setting whose flag was given.
    pub fn adjust(&self, settings: &mut Settings) {
        self.warn_of_quality();
        settings.renderer = self.renderer.or(settings.renderer);
        settings.quality = self.quality.or(settings.quality);
        settings.fov = self.view.fov.unwrap_or(settings.fov);
        settings.swap_faces |= self.view.swap_faces;
    }

    fn warn_of_quality(&self) {
        if (self.renderer, self.quality) == (Some(Renderer::Cpu), Some(Quality::High)) {
            console::message("The CPU raycaster draws at standard quality only.");
        }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Mods")]
pub struct ModFlags {
    /// A mod's name, folder or zip, or `none`; `raycade mod list` lists them
    #[arg(long = "mod", value_name = "NAME|DIR")]
    pub chosen: Option<PathBuf>,
    /// Add a .wgsl, .glsl or ISF effect, a Shadertoy .json, or the effects of a mod; repeat it for a chain
    #[arg(long = "effect", value_name = "NAME|FILE")]
    effects: Vec<PathBuf>,
}

impl ModFlags {
    /// Finds the mod and the effects that the flags name.
    pub fn selection(&self) -> anyhow::Result<Selection> {
        let chosen = self.chosen.as_deref().filter(|&name| name != "none");
        let effects = self.effects.iter().map(|name| find_mod(name));
        Ok(Selection {
            chosen: chosen.map(find_mod).transpose()?,
            effects: effects.collect::<Result<_, _>>()?,
        })
    }

    /// Returns the mod's assets for loading a level, or the stock ones if the mod is broken, since
    /// the window opens even then.
    pub fn usable_files(&self) -> anyhow::Result<Assets> {
        let contents = self
            .selection()?
            .read()
            .ok()
            .filter(|contents| contents.art().is_ok());
        Ok(contents.unwrap_or_default().files)
    }
}

/// Finds a mod or an effect by its path, or by its name among the user's and the built-in mods.
pub fn find_mod(name: &Path) -> anyhow::Result<Origin> {
    Origin::find(name, &Folders::find().mods()).map_err(|cause| anyhow!(cause))
}

#[derive(Args, Default)]
pub struct LevelFlags {
    /// Which level of a game or of a Breaker set, from 1
    #[arg(long, value_name = "N", requires = "name", value_parser = clap::value_parser!(u16).range(1..))]
    pub level: Option<u16>,
    /// Play a Platformer level from the side or top-down [default: on, if it can be finished so]
    #[arg(long, requires = "name", value_parser = either([("on", true), ("off", false)]))]
    pub gravity: Option<bool>,
    /// The game's challenge of the day: today's in UTC, or that of another date
    #[arg(
        long,
        value_name = "YYYY-MM-DD",
        require_equals = true,
        requires = "name"
    )]
    #[arg(conflicts_with_all = ["level", "gravity"])]
    pub daily: Option<Option<Day>>,
}

#[derive(Args)]
pub struct GameFlags {
    #[command(flatten)]
    pub choice: LevelFlags,
    /// Seed of the game's random numbers [default: a new one each round in a window, else 0]
    #[arg(long, value_name = "N", conflicts_with = "daily")]
    pub seed: Option<u64>,
}

/// Parses `WIDTHxHEIGHT` as a frame size in pixels.
pub fn size(text: &str) -> Result<UVec2, String> {
    sides(text, 1..=MAX_FRAME_SIDE)
}

/// Parses `WIDTHxHEIGHT`, with each side in `range`.
pub fn sides(text: &str, range: RangeInclusive<u32>) -> Result<UVec2, String> {
    let side = |text: &str| text.parse().ok().filter(|side| range.contains(side));
    let sides = text.split_once(['x', 'X']);
    let size = sides.and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    let (least, most) = (range.start(), range.end());
    size.ok_or(format!("write WIDTHxHEIGHT, each from {least} to {most}"))
}

/// Parses a field of view in degrees.
fn fov(text: &str) -> Result<f64, String> {
    let fov = text.parse().ok().filter(|fov| FOV_RANGE.contains(fov));
    let (least, most) = FOV_RANGE.into_inner();
    fov.ok_or(format!("give an angle from {least} to {most}"))
}

/// Returns a parser that accepts one of two names, and yields its value.
pub fn either<T: Copy + Send + Sync + 'static>(
    values: [(&'static str, T); 2],
) -> impl TypedValueParser<Value = T> {
    let [(first_name, first), (second_name, second)] = values;
    PossibleValuesParser::new([first_name, second_name])
        .map(move |name| if name == first_name { first } else { second })
}
