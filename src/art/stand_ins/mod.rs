//! Generates original stand-ins for Shadertoy's stock pictures, cube maps and volumes.
//!
//! A Shadertoy export names its pictures but holds no pixels. Each stand-in has the size, channels
//! and kind of content of the picture that it replaces, and comes out the same on every run.

mod cathedral;
mod chinchilla;
mod cube;
mod font;
mod forest;
mod materials;
mod noise;
mod paint;
mod pattern;
mod strokes;
#[cfg(test)]
mod tests;
mod town;

use glam::{Vec2, Vec3};
use image::RgbaImage;

use Generator::{BlurredCube, Cube, GreyMaterial, Material, Picture, Volume};
use noise::Channels;
use paint::Surface;

/// The kind of texture that a stand-in fills.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// A 2D texture.
    Flat,
    /// A cube map.
    Cube,
    /// A 3D texture, as deep as it is wide.
    Volume,
}

/// A generated replacement for one of Shadertoy's stock textures.
#[derive(Debug)]
pub struct StandIn {
    /// The name that a `mod.toml` uses, in kebab case.
    pub name: &'static str,
    /// The first eight hex digits of the file name in a Shadertoy export.
    pub shadertoy_prefix: &'static str,
    /// The kind of texture that the layers make up.
    pub shape: Shape,
    /// Width in texels.
    size: u32,
    generator: Generator,
}

/// How a stand-in's texels are made.
#[derive(Debug)]
enum Generator {
    /// A whole picture, from its width.
    Picture(fn(u32) -> RgbaImage),
    /// A tiling surface, from texture coordinates. It is lit by its relief.
    Material(fn(Vec2) -> Surface),
    /// A material of which only red is kept.
    GreyMaterial(fn(Vec2) -> Surface),
    /// The colour seen in each direction.
    Cube(fn(Vec3) -> Vec3),
    /// A cube map, out of focus.
    BlurredCube(fn(Vec3) -> Vec3),
    /// White noise.
    Volume(Channels),
}

/// Every stand-in.
#[rustfmt::skip]
pub static STAND_INS: &[StandIn] = &[
    StandIn::new("noise",             "f735bee5",  256, Picture(noise::offset_pairs)),
    StandIn::new("small-noise",       "3083c722",   64, Picture(noise::rgba)),
    StandIn::new("grey-noise",        "0c7bf5fe",  256, Picture(noise::grey)),
    StandIn::new("small-grey-noise",  "0a405623",   64, Picture(noise::grey)),
    StandIn::new("blue-noise",        "cb49c003", 1024, Picture(noise::blue)),
    StandIn::new("bayer",             "85a6d686",    8, Picture(noise::bayer)),
    StandIn::new("font",              "08b42b43", 1024, Picture(font::atlas)),
    StandIn::new("chinchilla",        "cbcbb5a6",  256, Picture(chinchilla::strip)),
    StandIn::new("street",            "8de3a392",  512, Picture(town::street)),
    StandIn::new("stars",             "e6e5631c",  512, Material(materials::stars)),
    StandIn::new("pebbles",           "ad56fba9",  512, GreyMaterial(materials::pebbles)),
    StandIn::new("rusty-metal",       "95b90082",  512, Material(materials::rusty_metal)),
    StandIn::new("rock-tiles",        "10eb4fe0",  512, Material(materials::rock_tiles)),
    StandIn::new("marble",            "bd646477",  512, Material(materials::marble)),
    StandIn::new("wood",              "1f7dca9c", 1024, Material(materials::wood)),
    StandIn::new("lichen",            "fb918796", 1024, Material(materials::lichen)),
    StandIn::new("slate",             "52d2a8f5", 1024, Material(materials::slate)),
    StandIn::new("bark",              "92d7758c", 1024, Material(materials::bark)),
    StandIn::new("cracked-clay",      "79520a3d", 1024, Material(materials::cracked_clay)),
    StandIn::new("leaves",            "3871e838", 1024, Material(materials::leaves)),
    StandIn::new("leather",           "8979352a", 1024, Material(materials::leather)),
    StandIn::new("agate",             "cd4c518b", 1024, Material(materials::agate)),
    StandIn::new("courtyard",         "585f9546",  512, Cube(town::courtyard)),
    StandIn::new("blurred-courtyard", "793a1056",   64, BlurredCube(town::courtyard)),
    StandIn::new("cathedral",         "488bd403",  256, Cube(cathedral::view)),
    StandIn::new("blurred-cathedral", "550a8cce",   64, BlurredCube(cathedral::view)),
    StandIn::new("forest",            "94284d43",  256, Cube(forest::view)),
    StandIn::new("blurred-forest",    "0681c014",   64, BlurredCube(forest::view)),
    StandIn::new("grey-noise-volume", "27012b4e",   32, Volume(Channels::Grey)),
    StandIn::new("noise-volume",      "aea6b99d",   32, Volume(Channels::Rgba)),
];

impl StandIn {
    const fn new(
        name: &'static str,
        shadertoy_prefix: &'static str,
        size: u32,
        generator: Generator,
    ) -> Self {
        let shape = match generator {
            Picture(_) | Material(_) | GreyMaterial(_) => Shape::Flat,
            Cube(_) | BlurredCube(_) => Shape::Cube,
            Volume(_) => Shape::Volume,
        };
        Self {
            name,
            shadertoy_prefix,
            shape,
            size,
            generator,
        }
    }

    /// Generates one picture for `Flat`, six faces for `Cube`, or the slices of a `Volume`.
    ///
    /// The top row comes first. Faces are in the order +X, -X, +Y, -Y, +Z, -Z and follow OpenGL's
    /// convention: +Y is up, and the first row is t = 0. Nothing is cached.
    pub fn layers(&self) -> Vec<RgbaImage> {
        match self.generator {
            Picture(draw) => vec![draw(self.size)],
            Material(surface) => vec![paint::relief(self.size, surface)],
            GreyMaterial(surface) => vec![paint::keep_red(paint::relief(self.size, surface))],
            Cube(view) => cube::faces(self.size, view),
            BlurredCube(view) => cube::blurred_faces(self.size, view),
            Volume(channels) => noise::white(self.size, self.size, channels),
        }
    }
}
