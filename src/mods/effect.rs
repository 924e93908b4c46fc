//! The description of one pass of a mod's chain: its source files, what it draws, and the textures
//! that it can read.

use std::path::PathBuf;

use bytes::Bytes;
use serde::Deserialize;

use super::Source;
use super::size_formula::SizeFormula;
use crate::art::stand_ins::{Shape, StandIn};

/// One full-screen pass.
#[derive(Clone, Debug, PartialEq)]
pub struct Effect {
    pub source: Source,
    /// GLSL that is compiled before `source`, such as Shadertoy's Common tab, and after it.
    pub before: Vec<Source>,
    pub after: Vec<Source>,
    /// The name by which other passes read it.
    pub name: Option<String>,
    /// Its index among the passes of its own mod.
    pub place: usize,
    /// What the manifest binds to channels 0 to 3.
    pub channels: [Option<Channel>; 4],
    /// The mod's named textures and passes.
    pub named: Vec<(String, Channel)>,
    pub output: Output,
    /// It follows contract 2, so the colours that it reads and writes are not clamped.
    pub is_hdr: bool,
    /// Its mod has buffers, so a resize keeps their contents and does not restart the frame count.
    pub survives_resize: bool,
}

impl Effect {
    /// Returns an effect of contract 1 that has nothing but its shader.
    pub fn plain(source: Source) -> Self {
        Self {
            source,
            before: Vec::new(),
            after: Vec::new(),
            name: None,
            place: 0,
            channels: Default::default(),
            named: Vec::new(),
            output: Output::default(),
            is_hdr: false,
            survives_resize: false,
        }
    }

    /// Returns all its texts, in the order in which they are compiled.
    pub fn sources(&self) -> Vec<Source> {
        let all = self.before.iter().chain([&self.source]).chain(&self.after);
        all.cloned().collect()
    }

    /// Whether the first row of its texture is the bottom one. GLSL's buffers are stored as WebGL
    /// stores them, so that filtering and mipmaps round in the same way.
    pub fn is_bottom_first(&self) -> bool {
        self.output.draws != Draws::Picture && !self.source.is_wgsl()
    }

    /// Returns the texture that it draws, as other passes of its mod refer to it.
    pub fn texture(&self) -> Texture {
        Texture::Pass {
            place: self.place,
            is_cube: self.output.draws == Draws::Cube,
            is_bottom_first: self.is_bottom_first(),
            has_full_floats: self.output.format == Some(Format::Rgba32f),
        }
    }
}

/// The texture that a pass draws. `None` leaves a choice to the renderer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Output {
    pub draws: Draws,
    pub size: Option<Size>,
    pub format: Option<Format>,
    pub keep_alpha: Option<bool>,
}

/// What a pass's output is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Draws {
    /// It becomes the picture so far.
    #[default]
    Picture,
    /// It is seen only by the shaders that read it by name.
    Buffer,
    /// A buffer that is a cube map.
    Cube,
    /// What stands behind a 2D world. The manifest's key `backdrop` adds such a pass.
    #[serde(skip)]
    Backdrop,
}

/// The size of a pass's output.
#[derive(Clone, Debug, PartialEq)]
pub enum Size {
    /// A fraction of the world's width and height.
    Scale(f32),
    Pixels([u32; 2]),
    /// The width and the height of an ISF pass.
    Formulas([SizeFormula; 2]),
}

/// The texel format of a pass's output.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Rgba8,
    Rgba16f,
    Rgba32f,
}

/// A texture, and how a shader samples it.
#[derive(Clone, Debug, PartialEq)]
pub struct Channel {
    pub texture: Texture,
    /// With `None`, sampling is bilinear, and only a lookup that asks for mip levels uses them.
    pub filter: Option<Filter>,
    pub wrap: Wrap,
    /// Whether v = 0 is the bottom row. `None` follows the shader's language.
    pub flip: Option<bool>,
}

impl From<Texture> for Channel {
    /// Pictures repeat, and what is drawn in each frame is clamped.
    fn from(texture: Texture) -> Self {
        let is_drawn = matches!(texture, Texture::Pass { .. } | Texture::Input(_));
        Self {
            wrap: if is_drawn { Wrap::Clamp } else { Wrap::Repeat },
            texture,
            filter: None,
            flip: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Filter {
    Nearest,
    Linear,
    Mipmap,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Wrap {
    Clamp,
    Repeat,
    Mirror,
}

/// Where a channel's texels come from.
#[derive(Clone, Debug, PartialEq)]
pub enum Texture {
    /// The path and undecoded bytes of one picture, or of the six faces of a cube map.
    Files(Vec<(PathBuf, Bytes)>),
    Stock(StockTexture),
    /// The noise of a channel that nothing is bound to.
    Noise {
        channel: usize,
        is_flipped: bool,
    },
    /// The output of the pass that has this [`Effect::place`] in the same mod.
    Pass {
        place: usize,
        is_cube: bool,
        is_bottom_first: bool,
        has_full_floats: bool,
    },
    Input(Input),
}

impl Texture {
    pub fn shape(&self) -> Shape {
        match self {
            Self::Files(faces) if faces.len() > 1 => Shape::Cube,
            Self::Pass { is_cube: true, .. } => Shape::Cube,
            Self::Stock(stock) => stock.0.shape,
            _ => Shape::Flat,
        }
    }
}

/// One of the generated pictures. Two are equal if their names are.
#[derive(Clone, Copy, Debug)]
pub struct StockTexture(pub &'static StandIn);

impl PartialEq for StockTexture {
    fn eq(&self, other: &Self) -> bool {
        self.0.name == other.0.name
    }
}

/// A texture that the engine fills in each frame.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Input {
    /// The picture so far.
    Picture,
    /// The same, clamped to the range of a video.
    Video,
    /// The newest picture of full size.
    Unscaled,
    /// What the pass that reads it drew in the last frame.
    Previous,
    Keyboard,
    /// The spectrum of the game's sound in row 0, and its wave in row 1.
    Sound,
    Spectrum,
    Wave,
    /// Opaque black, of size 0.
    None,
}

/// What a mod's hooks can read, and the textures that replace parts of the world.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WorldTextures {
    /// The mod's named textures and passes.
    pub named: Vec<(String, Channel)>,
    pub sky: Option<Channel>,
    /// By wall material.
    pub walls: Vec<(u8, Channel)>,
}
