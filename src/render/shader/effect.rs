//! Makes the fragment shader of an effect, from WGSL or from Shadertoy's GLSL.

use super::{Place, Recipe, Replacements, SourceMap, finish, glsl, refuse_empty, stock, words};
use crate::level::printable;
use crate::mods::{Problem, Source};

const MAIN_IMAGE: &str = "void mainImage(out vec4 fragColor, in vec2 fragCoord)";

/// The fragment shader of an effect, which is its first entry point.
pub struct EffectShader {
    pub module: naga::Module,
    pub reads_depth: bool,
    pub reads_previous: bool,
}

impl EffectShader {
    pub fn new(source: &Source) -> Result<Self, Problem> {
        let is_wgsl = source.is_wgsl();
        let made = if is_wgsl {
            Self::of_wgsl(source)
        } else {
            Self::of_glsl(source)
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

    fn of_wgsl(source: &Source) -> Result<Self, Problem> {
        let recipe = Recipe::of(&["effect/effect.wgsl", "effect/unchanged.wgsl"]);
        let own = Replacements(vec![("effect/unchanged.wgsl", source.clone())]);
        Ok(Self {
            module: recipe.with(&own)?,
            reads_depth: mentions(source, "depth_at"),
            reads_previous: mentions(source, "previous_at"),
        })
    }

    fn of_glsl(source: &Source) -> Result<Self, Problem> {
        refuse_empty(source)?;
        let translation = glsl::translate(&source.text, stock("guard.glsl"))
            .map_err(|flaw| source.problem(flaw.at.unwrap_or(0..0), printable(&flaw.message)))?;
        let map = Translated(source, &translation.origins);
        let (types, functions) = (&translation.module.types, &translation.module.functions);
        let gives_nothing = |function: &naga::Function| {
            let mut kinds = function.arguments.iter().map(|one| &types[one.ty].inner);
            function.name.as_deref() == Some("mainImage")
                && kinds.all(|kind| kind.pointer_space().is_none())
        };
        if let Some(main) = functions.fetch_if(gives_nothing) {
            let message = format!("the colour must be an `out` parameter: `{MAIN_IMAGE}`");
            return Err(map.problem(&[functions.get_span(main)], &message));
        }
        Ok(Self {
            module: finish(translation.module, &map)?,
            reads_depth: translation.reads_depth,
            reads_previous: translation.reads_previous,
        })
    }
}

fn mentions(source: &Source, name: &str) -> bool {
    words::of(&source.text).any(|word| word == name)
}

struct Translated<'a>(&'a Source, &'a glsl::Origins);

impl SourceMap for Translated<'_> {
    fn sources(&self) -> Vec<&Source> {
        vec![self.0]
    }

    fn place(&self, span: naga::Span) -> Option<Place<'_>> {
        let (source, number) = (self.0, 0);
        (self.1.of(span)).map(|at| Place { source, number, at })
    }
}
