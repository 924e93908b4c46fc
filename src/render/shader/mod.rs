//! Turns the stock shader files and a mod's into checked modules. Needs no device.

mod blocks;
mod explain;
mod fit;
mod glsl;
pub mod guard;
mod joined;
mod notes;
mod shield;
mod words;

use std::ops::Range;

use naga::valid::{Capabilities, ValidationFlags, Validator};

use crate::level::{builtin, file, printable};
use crate::mods::{Mod, Problem, Slider, Source};
use joined::Joined;
pub use notes::Notes;
pub use shield::shielded;

const MAIN_IMAGE: &str = "void mainImage(out vec4 fragColor, in vec2 fragCoord)";

/// The stock files that make up one module, under `shaders/`.
#[derive(Clone)]
pub struct Recipe {
    /// Generated, and put in front.
    pub constants: String,
    pub files: Vec<&'static str>,
}

impl Recipe {
    pub fn of(files: &[&'static str]) -> Self {
        Self {
            constants: String::new(),
            files: files.into(),
        }
    }

    pub fn stock_text(&self) -> String {
        let files = self.files.iter().map(|file| stock(file));
        self.constants.clone() + &files.collect::<String>()
    }

    /// `own` has a mod's text for some of the files.
    pub fn with(&self, own: &Replacements) -> Result<naga::Module, Problem> {
        let joined = Joined::new(self, own)?;
        let module = joined.parse()?;
        let offered = naga::front::wgsl::parse_str(&self.stock_text());
        fit::check(&module, &offered.expect("stock shaders parse"), &joined)?;
        finish(module, &joined)
    }
}

/// A mod's texts, each with the name of the stock file that it replaces. Never empty.
#[derive(Clone, PartialEq)]
pub struct Replacements(Vec<(&'static str, Source)>);

impl Replacements {
    pub fn of(from: &Mod, files: impl IntoIterator<Item = &'static str>) -> Option<Self> {
        let own = |file| Some((file, from.source(&format!("shaders/{file}"))?));
        Some(Self(files.into_iter().filter_map(own).collect())).filter(|all| !all.0.is_empty())
    }

    pub fn first(&self) -> &Source {
        &self.0[0].1
    }

    pub fn sources(&self) -> Vec<Source> {
        self.0.iter().map(|(_, source)| source.clone()).collect()
    }
}

fn stock(file: &str) -> &'static str {
    builtin::text(&format!("shaders/{file}"))
}

/// The fragment shader of an effect, which is its first entry point.
pub struct EffectShader {
    pub module: naga::Module,
    pub reads_depth: bool,
    pub reads_previous: bool,
}

impl EffectShader {
    pub fn new(source: &Source) -> Result<Self, Problem> {
        let is_wgsl = file::has_extension(source.path.as_ref(), "wgsl");
        let made = if is_wgsl {
            Self::of_wgsl(source)
        } else {
            Self::of_glsl(source)
        };
        let has = |name| words::of(&source.text).any(|word| word == name);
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
        let mentions = |name| words::of(&source.text).any(|word| word == name);
        let own = Replacements(vec![("effect/unchanged.wgsl", source.clone())]);
        Ok(Self {
            module: recipe.with(&own)?,
            reads_depth: mentions("depth_at"),
            reads_previous: mentions("previous_at"),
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

/// A range of the bytes of one of a mod's files.
struct Place<'a> {
    source: &'a Source,
    /// Of the file, among those that its program is made from.
    number: u32,
    at: Range<usize>,
}

/// Leads from what the compiler has read back to what the modder has written.
trait SourceMap {
    /// The mod's files that are in this module.
    fn sources(&self) -> Vec<&Source>;

    /// The mod's files that are in any module of the same program, by their numbers.
    fn program(&self) -> Vec<Source> {
        self.sources().into_iter().cloned().collect()
    }

    /// `None` in the engine's own text.
    fn place(&self, span: naga::Span) -> Option<Place<'_>>;

    /// For a fault that the compiler sees in the engine's own text, or nowhere.
    fn blame(&self, _: &[naga::Span], message: String) -> Problem {
        self.sources()[0].problem(0..0, message)
    }

    /// At the first of `spans` that is the modder's.
    fn problem(&self, spans: &[naga::Span], message: &str) -> Problem {
        let message = printable(message);
        match spans.iter().find_map(|&span| self.place(span)) {
            Some(place) => place.source.problem(place.at, message),
            None => self.blame(spans, message),
        }
    }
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

fn refuse_empty(source: &Source) -> Result<(), Problem> {
    match source.text.trim() {
        "" => Err(source.problem(0..0, "the file is empty")),
        _ => Ok(()),
    }
}

/// Validates a mod's module, and puts in its sliders and the budget for its loops.
fn finish(mut module: naga::Module, map: &dyn SourceMap) -> Result<naga::Module, Problem> {
    let capabilities = Capabilities::default() | Capabilities::LINEAR_INTERPOLATION;
    if let Err(error) = Validator::new(ValidationFlags::all(), capabilities).validate(&module) {
        return Err(explain::invalid(&error, &module, map));
    }
    fit::check_size(&module, map)?;
    guard::instrument(&mut module, map)?;
    Ok(module)
}

/// The sliders that `sources` declare, each once.
pub fn sliders(sources: &[Source]) -> Result<Vec<Slider>, Problem> {
    let mut all: Vec<Slider> = Vec::new();
    for source in sources {
        for (slider, at) in Notes::read(source)?.sliders {
            let message = match all.iter().find(|known| known.is(&slider)) {
                Some(known) if *known == slider => continue,
                Some(_) => "another file of the mod declares this slider differently".into(),
                None if all.len() < guard::MAX_SLIDERS => {
                    all.push(slider);
                    continue;
                }
                None => format!("the sliders pass the limit of {}", guard::MAX_SLIDERS),
            };
            return Err(source.problem(at, message));
        }
    }
    Ok(all)
}

#[cfg(test)]
mod tests;
