//! Turns the stock shader files and a mod's into checked modules. Needs no device.

mod blocks;
mod effect;
mod explain;
mod fit;
mod glsl;
pub mod guard;
mod joined;
mod notes;
mod shield;
mod source_map;
mod words;

use naga::valid::{Capabilities, ValidationFlags, Validator};

use crate::level::builtin;
use crate::mods::{Mod, Problem, Source};
pub use effect::EffectShader;
use joined::Joined;
pub use notes::{Notes, sliders};
pub use shield::shielded;
use source_map::{Place, SourceMap};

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

#[cfg(test)]
mod tests;
