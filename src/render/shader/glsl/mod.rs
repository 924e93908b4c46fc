//! Compiles a Shadertoy or Ghostty shader, in GLSL ES 3.00, to a naga module.
//!
//! The stages are [`lexer`], [`preprocessor`], [`parser`] and [`lower`]. The parser checks types and
//! folds constants as it builds the [`ast`]. naga's own GLSL front end is not used: it refuses
//! common code, and compiles some valid code wrongly.
//!
//! Two stock files come before the user's text. `shaders/effect/shadertoy.wgsl` has the entry point
//! and reads the bindings. `shaders/effect/shadertoy.glsl`, the prelude, declares Shadertoy's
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

use std::ops::Range;

use naga::Span;

use super::stock;
use lexer::Token;
pub use lower::source_range;

/// The signature of the function that a shader must define.
pub const MAIN_IMAGE: &str = "void mainImage(out vec4 fragColor, in vec2 fragCoord)";

/// The WGSL that each translated shader is added to.
const RUNTIME: [&str; 4] = [
    "loop_watchdog.wgsl",
    "effect/effect.wgsl",
    "effect/unchanged.wgsl",
    "effect/shadertoy.wgsl",
];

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
    /// The shader uses `iDepth`.
    pub reads_depth: bool,
    /// The shader uses `iPrevious`.
    pub reads_previous: bool,
    /// The shader was written for Shadertoy's noise texture with the other vertical flip.
    pub expects_flipped_noise: bool,
    pub warnings: Vec<Diagnostic>,
}

/// Compiles `text`, which must have LF line ends. Deeply nested code needs a large stack.
pub fn translate(text: &str) -> Result<Translation> {
    let runtime = naga::front::wgsl::parse_str(&RUNTIME.map(stock).concat());
    let runtime = runtime.expect("stock shaders parse");
    let prelude = preprocessor::run(stock("effect/shadertoy.glsl")).expect("the prelude is valid");
    let tokens = preprocessor::run(text)?.tokens;
    let expects_flipped_noise = expects_flipped_noise(&tokens);
    let program = parser::parse(&runtime, prelude.tokens, tokens)?;
    Ok(Translation {
        module: lower::module(&program, runtime)?,
        reads_depth: program.used_prelude_names.contains("iDepth"),
        reads_previous: program.used_prelude_names.contains("iPrevious"),
        expects_flipped_noise,
        warnings: program.warnings,
    })
}

/// The byte ranges of the `//` comments that are outside block comments and skipped `#if` groups.
pub fn line_comments(text: &str) -> Result<Vec<Range<usize>>> {
    Ok(preprocessor::run(text)?.line_comments)
}

/// Value noise steps through the noise texture by (37,17) texels a layer, or by (37,239) if its
/// author had the texture flipped. This looks for those pairs among the shader's numbers.
fn expects_flipped_noise(tokens: &[Token]) -> bool {
    let numbers = tokens.iter().filter_map(|token| token.number());
    let numbers: Vec<f32> = numbers.map(|number| number.to_float()).collect();
    let has = |pair: [f32; 2]| numbers.windows(2).any(|window| window == pair);
    has([37.0, 239.0]) && !has([37.0, 17.0])
}
