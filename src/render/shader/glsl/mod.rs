//! Compiles a Shadertoy or Ghostty shader, in GLSL ES 3.00, to a naga module.
//!
//! The stages are [`lexer`], [`preprocessor`], [`parser`] and [`lower`]. The parser checks types and
//! folds constants as it builds the [`ast`]. naga's own GLSL front end is not used: it refuses
//! common code, and compiles some valid code wrongly.
//!
//! Two stock files come before the user's text. `shaders/effect/shadertoy.wgsl` has the entry point
//! and reads the [`Host`]'s inputs. `shaders/effect/shadertoy.glsl`, the prelude, declares Shadertoy's
//! inputs and the built-in functions that are written in GLSL.

mod ast;
mod builtins;
mod constant;
#[cfg(test)]
mod fuzz;
mod lexer;
mod lower;
mod parser;
mod preprocessor;
mod scalar;
mod signature;
#[cfg(test)]
mod tests;
mod types;
mod usage;

use std::collections::HashSet;
use std::ops::Range;
use std::rc::Rc;

use naga::Span;

use super::stock;
use super::texture_table::TextureTable;
use crate::art::stand_ins::Shape;
use crate::mods::{Input, Texture};
use lexer::Token;
pub use lower::source_range;
use types::Type;

/// The signature of the function that a shader must define.
pub const MAIN_IMAGE: &str = "void mainImage(out vec4 fragColor, in vec2 fragCoord)";

/// What a shader is translated for.
pub struct Host<'a> {
    /// The WGSL that every effect has: see [`super::effect::prelude`].
    pub runtime: &'a str,
    pub textures: &'a TextureTable,
    /// The output's first row is the bottom one, as in WebGL.
    pub is_bottom_first: bool,
    /// `iChannelTime` runs for every channel, and not only for those that play.
    pub all_channels_have_time: bool,
}

impl Host<'_> {
    /// Returns the GLSL that declares the samplers, and each of the manifest's names with the
    /// declared name that it stands for.
    fn samplers(&self) -> (String, Vec<(Rc<str>, String)>) {
        let declaration = |name: &str, slot: u32| {
            let input = self.textures.get(slot);
            let ty = Type::Sampler(input.map_or(Shape::Flat, |input| input.texture.shape()));
            format!("const {ty} {name} = {ty}({slot});\n")
        };
        let has_time = |slot: u32| {
            let plays = |texture: &Texture| match texture {
                Texture::Input(input) => *input != Input::Keyboard,
                _ => false,
            };
            let input = self.textures.get(slot);
            u8::from(self.all_channels_have_time || input.is_some_and(|it| plays(&it.texture)))
        };
        let [x, y, z, w] = [0, 1, 2, 3].map(has_time);
        let mut text = format!("const vec4 glsl_has_time = vec4({x}, {y}, {z}, {w});\n");
        text.extend((0..4).map(|slot| declaration(&format!("iChannel{slot}"), slot)));
        let mut aliases = Vec::new();
        for (index, (name, slot)) in self.textures.names.iter().enumerate() {
            let declared = format!("glsl_texture{index}");
            text += &declaration(&declared, *slot);
            aliases.push((name.as_str().into(), declared));
        }
        (text, aliases)
    }
}

/// An error or a warning.
#[derive(Debug)]
pub struct Diagnostic {
    /// A byte range of the user's text. It is empty if the message is about the whole file.
    pub range: Range<usize>,
    pub message: String,
    /// Advice on what to write instead. May be empty.
    pub help: &'static str,
}

impl Diagnostic {
    fn new(span: Span, message: impl Into<String>) -> Self {
        Self {
            range: span.to_range().unwrap_or(0..0),
            message: message.into(),
            help: "",
        }
    }
}

type Result<T> = std::result::Result<T, Diagnostic>;

/// A translated shader, not yet validated by naga.
pub struct Translation {
    /// Has one fragment entry point. [`source_range`] maps its spans to the user's text.
    pub module: naga::Module,
    /// The contents of the storage buffer that holds its large constant arrays. May be empty.
    pub tables: Vec<u32>,
    pub warnings: Vec<Diagnostic>,
}

/// A shader whose macros have been expanded. It tells which inputs it uses, so that the caller can
/// make a [`Host`] that has them.
pub struct Preprocessed {
    tokens: Vec<Token>,
    /// The text of every token.
    words: HashSet<Rc<str>>,
}

impl Preprocessed {
    /// `text` must have LF line ends.
    pub fn new(text: &str) -> Result<Self> {
        let tokens = preprocessor::run(text)?.tokens;
        let words = tokens.iter().map(|token| token.text.clone()).collect();
        Ok(Self { tokens, words })
    }

    /// Compiles the shader. Deeply nested code needs a large stack.
    pub fn translate(self, host: &Host) -> Result<Translation> {
        let [watchdog, entry_point] = ["loop_watchdog.wgsl", "effect/shadertoy.wgsl"].map(stock);
        let runtime = naga::front::wgsl::parse_str(&[watchdog, host.runtime, entry_point].concat());
        let runtime = runtime.expect("stock shaders parse");
        let (samplers, aliases) = host.samplers();
        let prelude = preprocessor::run(&(samplers + stock("effect/shadertoy.glsl")));
        let prelude = prelude.expect("the prelude is valid").tokens;
        let program = parser::parse(&runtime, (prelude, aliases), self.tokens)?;
        let (module, tables) = lower::module(&program, runtime, host.is_bottom_first)?;
        Ok(Translation {
            module,
            tables,
            warnings: program.warnings,
        })
    }
}

/// The byte ranges of the `//` comments that are outside block comments and skipped `#if` groups.
pub fn line_comments(text: &str) -> Result<Vec<Range<usize>>> {
    Ok(preprocessor::run(text)?.line_comments)
}
