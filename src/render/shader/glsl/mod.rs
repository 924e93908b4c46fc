//! Turns a shader pasted from Shadertoy or Ghostty into a naga module.
//!
//! naga's GLSL front end refuses many everyday idioms and quietly gets others wrong, so it never
//! sees the modder's text. That is cut into [`tokens`], run through the [`preprocessor`] and
//! written out again by the [`parser`] as the plainer [`code`] that naga does understand. What
//! cannot be put right without knowing types is left to [`mend`].

mod code;
mod declarations;
mod expressions;
mod mend;
mod operands;
mod parser;
mod preprocessor;
mod statements;
#[cfg(test)]
mod tests;
mod tokens;
mod types;
mod value;
mod words;

use std::ops::Range;

use naga::front::glsl::{ErrorKind, Frontend, ParseErrors};

use crate::render::unwind::caught;
pub use code::Origins;
use code::{Code, fill};
use parser::{Parser, plain_name};

const PRELUDE: &str = include_str!("../../../../shaders/effect/shadertoy.glsl");
const NO_IMAGE: &str = "there is no `void mainImage(out vec4 fragColor, in vec2 fragCoord)`";

/// Why a shader was refused.
#[derive(Debug)]
pub struct Flaw {
    /// Bytes of the modder's own text.
    pub at: Option<Range<usize>>,
    /// What is wrong, in plain words.
    pub message: String,
}

impl Flaw {
    fn new(at: Option<Range<usize>>, message: impl Into<String>) -> Self {
        let message = message.into();
        Self { at, message }
    }
}

/// A shader that naga has read but not yet validated.
pub struct Translation {
    /// With one fragment entry point, `main`.
    pub module: naga::Module,
    /// It uses `iDepth`.
    pub reads_depth: bool,
    /// It uses `iPrevious`.
    pub reads_previous: bool,
    /// For the module's spans.
    pub origins: Origins,
}

/// `text` has LF line ends. `preamble` is Vulkan GLSL whose names start with `raycade_`; its
/// functions come first in the module, whether or not anything calls them.
pub fn translate(text: &str, preamble: &str) -> Result<Translation, Flaw> {
    let mut parser = Parser::new(preprocessor::run(text)?);
    let head = Code::from(format!("#version 450\n{preamble}\n{PRELUDE}\n"));
    let Code { text, origins } = fill("$ $", &[&head, &parser.shader()?]);
    let mut module = match caught(|| parse(&text)) {
        Ok(parsed) => parsed.map_err(|errors| explain(&errors, &origins))?,
        Err(_) => return Err(find_panic(&text, &origins)),
    };
    mend::module(&mut module, &origins)?;
    Ok(Translation {
        module,
        reads_depth: parser.borrowed.contains("iDepth"),
        reads_previous: parser.borrowed.contains("iPrevious"),
        origins,
    })
}

fn parse(text: &str) -> Result<naga::Module, ParseErrors> {
    Frontend::default().parse(&naga::ShaderStage::Fragment.into(), text)
}

/// naga compiles as it reads, so the shortest beginning that panics ends where the cause does.
fn find_panic(text: &str, origins: &Origins) -> Flaw {
    let at = origins.first_where(|end| caught(|| parse(&text[..end])).is_err());
    let message = "the compiler could not handle this construct; try writing it another way";
    Flaw::new(at, message)
}

/// naga's first error, in the modder's names and without its internal ones.
fn explain(errors: &ParseErrors, origins: &Origins) -> Flaw {
    let error = &errors.errors[0];
    let said = error.kind.to_string();
    let name = plain_name(said.split('\'').nth(1).unwrap_or_default());
    let unknown = said.starts_with("Unknown function");
    let message = match &error.kind {
        _ if unknown && name.starts_with("tex") => format!(
            "no `{name}` takes these arguments; channels are 2D, \
             and cube maps and 3D textures are not supported"
        ),
        _ if unknown && name == "mainImage" => NO_IMAGE.into(),
        _ if unknown => format!("no `{name}` declared before here takes these arguments"),
        ErrorKind::UnknownField(name) => format!("there is no field `{}`", plain_name(name)),
        ErrorKind::InvalidToken(..) => "this cannot stand here".into(),
        ErrorKind::UnsupportedMatrixWithTwoRowsInStd140 { .. } => {
            "a matrix with two rows is not supported in a struct; keep it as a `vec4`".into()
        }
        _ if said.contains("left hand side") || said.contains("LHS") => {
            "this cannot be assigned to".into()
        }
        _ if said.starts_with("Can't lookup") => {
            "this has no such part to read or assign to".into()
        }
        _ if said.contains("Struct") => "this cannot be done with whole structs".into(),
        _ if said.contains(['{', '[', '(']) => "the types here do not fit together".into(),
        _ => (said.split_inclusive(['\'', '"', ' ']).map(plain_name)).collect(),
    };
    Flaw::new(origins.of(error.meta), message)
}
