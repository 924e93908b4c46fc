//! Compiles a mod's effect, in WGSL or in Shadertoy's GLSL, to a naga module.

use super::glsl::{self, MAIN_IMAGE};
use super::{
    Location, Replacements, ShaderSources, SourceMap, compile_isolated, refuse_empty, tokens,
    validate_and_instrument,
};
use crate::files::printable;
use crate::mods::{FileDiagnostic, Source};

/// A compiled effect, and the inputs that it needs.
pub struct EffectShader {
    /// Its first entry point is the fragment shader.
    pub module: naga::Module,
    pub reads_depth: bool,
    /// The shader samples its own output of the last frame.
    pub reads_previous: bool,
    /// The shader steps through the noise texture by (37,239) texels rather than by (37,17).
    pub expects_flipped_noise: bool,
}

impl EffectShader {
    pub fn new(source: &Source) -> Result<Self, FileDiagnostic> {
        let is_wgsl = source.is_wgsl();
        let made = if is_wgsl {
            Self::from_wgsl(source)
        } else {
            Self::from_glsl(source)
        };
        let has = |name| mentions(source, name);
        made.map_err(|problem| match (is_wgsl, has("mainImage")) {
            (true, true) => problem.with_help("if this is GLSL, end the file's name in .glsl"),
            (false, false) if has("fn") => {
                problem.with_help("if this is WGSL, end the file's name in .wgsl")
            }
            (false, false) => problem.with_help(format!("an effect in GLSL is `{MAIN_IMAGE}`")),
            _ => problem,
        })
    }

    /// The warnings about an effect. One that does not compile has none.
    pub fn warnings(source: &Source) -> Vec<FileDiagnostic> {
        if source.is_wgsl() {
            return Vec::new();
        }
        let warnings = compile_isolated(source, || Ok(translate_glsl(source)?.warnings));
        let as_problem = |warning| glsl_diagnostic(source, warning).into_warning();
        warnings.into_iter().flatten().map(as_problem).collect()
    }

    fn from_wgsl(source: &Source) -> Result<Self, FileDiagnostic> {
        let sources = ShaderSources::of(&["effect/effect.wgsl", "effect/unchanged.wgsl"]);
        let own = Replacements(vec![("effect/unchanged.wgsl", source.clone())]);
        Ok(Self {
            module: sources.compile_with(&own)?,
            reads_depth: mentions(source, "depth_at"),
            reads_previous: mentions(source, "previous_at"),
            expects_flipped_noise: false,
        })
    }

    fn from_glsl(source: &Source) -> Result<Self, FileDiagnostic> {
        refuse_empty(source)?;
        let translation = translate_glsl(source)?;
        Ok(Self {
            module: validate_and_instrument(translation.module, &GlslSource(source))?,
            reads_depth: translation.reads_depth,
            reads_previous: translation.reads_previous,
            expects_flipped_noise: translation.expects_flipped_noise,
        })
    }
}

fn translate_glsl(source: &Source) -> Result<glsl::Translation, FileDiagnostic> {
    glsl::translate(&source.text).map_err(|error| glsl_diagnostic(source, error))
}

fn glsl_diagnostic(source: &Source, diagnostic: glsl::Diagnostic) -> FileDiagnostic {
    let problem = source.error(diagnostic.range, printable(&diagnostic.message));
    problem.with_help(diagnostic.help)
}

fn mentions(source: &Source, name: &str) -> bool {
    tokens::of(&source.text).any(|word| word == name)
}

/// The source map of an effect in GLSL, which is always a single file.
struct GlslSource<'a>(&'a Source);

impl SourceMap for GlslSource<'_> {
    fn sources(&self) -> Vec<&Source> {
        vec![self.0]
    }

    fn locate(&self, span: naga::Span) -> Option<Location<'_>> {
        let (source, number) = (self.0, 0);
        glsl::source_range(span).map(|at| Location { source, number, at })
    }
}
