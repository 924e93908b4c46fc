//! The shader compiler's front end: builds validated naga modules from the stock shader files and a
//! mod's. Needs no device.

mod blocks;
mod contract;
mod effect;
mod explain;
mod glsl;
mod glsl_text;
mod hooks;
mod ir;
mod isolate;
mod joined;
mod lookup;
mod notes;
mod slider_loading;
mod slider_note;
mod source_map;
pub mod texture_table;
mod tokens;
pub mod watchdog;

use naga::valid::{Capabilities, ValidationFlags, Validator};

use crate::files::builtin;
use crate::mods::{FileDiagnostic, Mod, Source};
pub use effect::EffectShader;
pub use hooks::Hooks;
pub use isolate::compile_isolated;
use joined::Joined;
pub use notes::{MAX_SLIDERS, Notes, sliders};
use source_map::{Location, SourceMap};

/// The stock source files that make up one module.
#[derive(Clone)]
pub struct ShaderSources {
    /// Generated declarations, which are put before the files.
    pub constants: String,
    /// Paths relative to `shaders/`.
    pub files: Vec<&'static str>,
}

impl ShaderSources {
    pub fn of(files: &[&'static str]) -> Self {
        Self {
            constants: String::new(),
            files: files.into(),
        }
    }

    /// Adds the constant `HDR`.
    pub fn with_hdr(mut self, is_hdr: bool) -> Self {
        self.constants += &format!("const HDR = {is_hdr};\n");
        self
    }

    /// Returns the constants and the stock files as one WGSL text.
    pub fn stock_text(&self) -> String {
        let files = self.files.iter().map(|file| stock(file));
        self.constants.clone() + &files.collect::<String>()
    }

    /// Compiles the module with the mod's `replacements` in place of the stock files. The result is
    /// validated and instrumented.
    pub fn compile_with(&self, own: &Replacements) -> Result<naga::Module, FileDiagnostic> {
        let joined = Joined::new(self, own)?;
        let module = joined.parse()?;
        let offered = naga::front::wgsl::parse_str(&self.stock_text());
        contract::check(&module, &offered.expect("stock shaders parse"), &joined)?;
        validate_and_instrument(module, &joined)
    }
}

/// A mod's texts that replace stock files.
#[derive(Clone, PartialEq)]
pub struct Replacements {
    /// Each text, with the name of the stock file that it replaces. Never empty.
    files: Vec<(&'static str, Source)>,
    /// The names of the textures that they use, each with its slot.
    names: Vec<(String, u32)>,
}

impl Replacements {
    /// Returns those of `files` that the mod replaces, or `None` if it replaces none.
    pub fn of(from: &Mod, files: impl IntoIterator<Item = &'static str>) -> Option<Self> {
        let own = |file| Some((file, from.source(&format!("shaders/{file}"))?));
        let (files, names) = (
            Vec::from_iter(files.into_iter().filter_map(own)),
            Vec::new(),
        );
        (!files.is_empty()).then_some(Self { files, names })
    }

    /// Returns the stock `file` as its own replacement, for a mod that changes only textures.
    pub fn unchanged(file: &'static str) -> Self {
        let source = Source {
            owner: String::new(),
            path: format!("shaders/{file}"),
            text: stock(file).into(),
        };
        let (files, names) = (vec![(file, source)], Vec::new());
        Self { files, names }
    }

    pub fn first(&self) -> &Source {
        &self.files[0].1
    }

    pub fn has(&self, file: &str) -> bool {
        self.files.iter().any(|(own, _)| *own == file)
    }

    pub fn sources(&self) -> Vec<Source> {
        Vec::from_iter(self.files.iter().map(|(_, source)| source.clone()))
    }
}

fn stock(file: &str) -> &'static str {
    builtin::text(&format!("shaders/{file}"))
}

fn refuse_empty(source: &Source) -> Result<(), FileDiagnostic> {
    match source.text.trim() {
        "" => Err(source.error(0..0, "the file is empty")),
        _ => Ok(()),
    }
}

/// Validates a mod's module, and instruments it with its sliders and the loop watchdog.
fn validate_and_instrument(
    mut module: naga::Module,
    map: &dyn SourceMap,
) -> Result<naga::Module, FileDiagnostic> {
    let capabilities = Capabilities::default() | Capabilities::LINEAR_INTERPOLATION;
    if let Err(error) = Validator::new(ValidationFlags::all(), capabilities).validate(&module) {
        return Err(explain::validation_error(&error, &module, map));
    }
    contract::check_size(&module, map)?;
    watchdog::instrument(&mut module, map);
    slider_loading::instrument(&mut module, map)?;
    Ok(module)
}

#[cfg(test)]
mod tests;
