//! The textures that one shader program of a mod reads, and the WGSL that binds and samples them.

use std::fmt::Write;

use super::lookup::{Level, Lookup};
use crate::art::stand_ins::Shape;
use crate::mods::{Channel, FileDiagnostic, Filter, Input, Source, Texture, Wrap};

/// The most textures that one program may read. Every adapter allows 16, and the engine needs some.
pub const MAX_TEXTURES: usize = 12;
/// The binding of the first texture in the mod's bind group. Each is followed by its sampler.
const FIRST_BINDING: usize = 3;
/// The slots that `shaders/effect/effect.wgsl` names. Slots 0 to 3 are the channels.
pub const PREVIOUS: u32 = 4;
pub const UNSCALED: u32 = 5;
pub const PICTURE: u32 = 6;
const FIRST_FREE_SLOT: u32 = 7;

/// One texture, as one program reads it.
#[derive(Clone, Debug, PartialEq)]
pub struct TextureInput {
    /// The number by which the shader refers to it.
    pub slot: u32,
    pub texture: Texture,
    pub filter: Option<Filter>,
    pub wrap: Wrap,
    /// The shader takes v = 0 for the bottom row.
    pub is_bottom_first: bool,
    /// The shader may read its mip levels.
    pub has_levels: bool,
    /// The shader sees its colours clamped to the range from 0 to 1.
    pub is_clamped: bool,
}

impl TextureInput {
    /// Whether it is the game's picture, at some stage of the chain.
    pub fn is_picture(&self) -> bool {
        use Input::{Picture, Previous, Unscaled, Video};
        matches!(
            self.texture,
            Texture::Input(Picture | Video | Unscaled | Previous)
        )
    }

    /// Whether the shader must turn it upside down. A flat picture is uploaded the right way up.
    pub fn needs_flip(&self) -> bool {
        match self.texture {
            _ if self.texture.shape() == Shape::Cube => self.is_bottom_first,
            Texture::Pass {
                is_bottom_first, ..
            } => is_bottom_first != self.is_bottom_first,
            _ => self.is_picture() && self.is_bottom_first,
        }
    }
}

/// How a program reads textures.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Reader {
    /// It is an effect, whose lookups can choose a mip level from their derivatives.
    pub is_effect: bool,
    pub is_glsl: bool,
    /// It has a lookup that names a mip level, a bias or gradients.
    pub asks_for_levels: bool,
    /// It follows contract 1, and so must not see light above 1.
    pub clamps_picture: bool,
    /// Its adapter cannot filter 32-bit floats.
    pub lacks_float_filter: bool,
}

/// The textures of one program. The default has none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TextureTable {
    pub reader: Reader,
    pub inputs: Vec<TextureInput>,
    /// The slot of each name of the manifest that the program uses.
    pub names: Vec<(String, u32)>,
    /// What the slots from `FIRST_FREE_SLOT` on hold.
    added: Vec<Channel>,
}

impl TextureTable {
    pub fn new(reader: Reader) -> Self {
        Self {
            reader,
            ..Self::default()
        }
    }

    /// Binds `channel` to `slot`. A slot with nothing bound is opaque black, of size 0.
    pub fn bind(&mut self, slot: u32, channel: &Channel) {
        let is_clamped = match channel.texture {
            Texture::Input(Input::None) => return,
            Texture::Input(Input::Video) => true,
            Texture::Input(Input::Picture | Input::Unscaled | Input::Previous) => {
                self.reader.clamps_picture
            }
            _ => false,
        };
        let is_flat = channel.texture.shape() == Shape::Flat;
        self.inputs.push(TextureInput {
            slot,
            texture: channel.texture.clone(),
            filter: channel.filter,
            wrap: channel.wrap,
            is_bottom_first: channel.flip.unwrap_or(self.reader.is_glsl && is_flat),
            has_levels: match channel.filter {
                Some(filter) => filter == Filter::Mipmap,
                None => self.reader.asks_for_levels,
            },
            is_clamped,
        });
    }

    /// Binds `channel` to a free slot, unless it has been added before, and returns its slot.
    pub fn add(&mut self, channel: &Channel) -> u32 {
        if let Some(known) = self.added.iter().position(|added| added == channel) {
            return FIRST_FREE_SLOT + known as u32;
        }
        let slot = FIRST_FREE_SLOT + self.added.len() as u32;
        self.added.push(channel.clone());
        self.bind(slot, channel);
        slot
    }

    /// Binds those of the `named` textures that the program `mentions`.
    pub fn add_named(&mut self, named: &[(String, Channel)], mentions: impl Fn(&str) -> bool) {
        for (name, channel) in named.iter().filter(|(name, _)| mentions(name)) {
            let slot = self.add(channel);
            self.names.push((name.clone(), slot));
        }
    }

    /// Fails if the program, whose file is `source`, reads more than it can.
    pub fn check(&self, source: &Source) -> Result<(), FileDiagnostic> {
        let message = if self.inputs.len() > MAX_TEXTURES {
            format!("the shader passes the limit of {MAX_TEXTURES} textures")
        } else if !self.reader.is_effect && self.inputs.iter().any(TextureInput::is_picture) {
            "a hook cannot read the picture that it helps to draw; read a pass instead".into()
        } else {
            return Ok(());
        };
        Err(source.error(0..0, message))
    }

    /// Whether the shader, and not a sampler, has to filter `input`.
    pub fn is_filtered_manually(&self, input: &TextureInput) -> bool {
        let has_full_floats = matches!(
            input.texture,
            Texture::Pass {
                has_full_floats: true,
                ..
            }
        );
        has_full_floats && self.reader.lacks_float_filter
    }

    pub fn get(&self, slot: u32) -> Option<&TextureInput> {
        self.inputs.iter().find(|input| input.slot == slot)
    }

    /// Returns the bindings, and the functions that `shaders/mod_inputs.wgsl` reads them with.
    pub fn wgsl(&self) -> String {
        let mut text = String::new();
        for (index, input) in self.inputs.iter().enumerate() {
            let (slot, binding) = (input.slot, FIRST_BINDING + 2 * index);
            let kind = match input.texture.shape() {
                Shape::Flat => "2d",
                Shape::Cube => "cube",
                Shape::Volume => "3d",
            };
            let _ = writeln!(
                text,
                "@group(3) @binding({binding}) var raycade_texture{slot}: texture_{kind}<f32>;\n\
                 @group(3) @binding({}) var raycade_sampler{slot}: sampler;",
                binding + 1
            );
        }
        if self.inputs.iter().any(|it| self.is_filtered_manually(it)) {
            text += super::stock("manual_filter.wgsl");
        }
        let mut function = |signature: &str, unbound: &str, body: &dyn Fn(Lookup) -> String| {
            let _ = writeln!(text, "fn raycade_{signature} {{");
            for input in &self.inputs {
                let body = body(Lookup {
                    input,
                    is_filtered_manually: self.is_filtered_manually(input),
                });
                let _ = writeln!(text, "    if slot == {} {{ {body} }}", input.slot);
            }
            let _ = writeln!(text, "    return {unbound};\n}}");
        };
        let black = "vec4(0.0, 0.0, 0.0, 1.0)";
        let has_derivatives = self.reader.is_effect;
        function("sample(slot: i32, at: vec3f) -> vec4f", black, &|it| {
            let is_implicit = has_derivatives && it.input.filter == Some(Filter::Mipmap);
            it.sample(if is_implicit {
                Level::Implicit
            } else {
                Level::First
            })
        });
        let signature = "sample_bias(slot: i32, at: vec3f, bias: f32) -> vec4f";
        function(signature, black, &|it| {
            it.sample(if has_derivatives {
                Level::Biased
            } else {
                Level::First
            })
        });
        let signature = "sample_level(slot: i32, at: vec3f, level: f32) -> vec4f";
        function(signature, black, &|it| it.sample(Level::Given));
        let signature = "sample_grad(slot: i32, at: vec3f, dx: vec3f, dy: vec3f) -> vec4f";
        function(signature, black, &|it| it.sample(Level::OfGradients));
        let signature = "fetch(slot: i32, texel: vec3i, level: i32) -> vec4f";
        function(signature, black, &|it| it.fetch());
        function("texture_size(slot: i32) -> vec3i", "vec3(0)", &|it| {
            format!("return {};", it.size())
        });
        text
    }
}
