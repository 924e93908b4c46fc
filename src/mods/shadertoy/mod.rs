//! Converts a Shadertoy export to the files of a mod: one for each tab, a manifest that connects
//! them, and the author's credit.

mod credits;
mod export;

use std::collections::BTreeMap;

use clap::ValueEnum;
use serde_json::Value;
use toml_edit::{ArrayOfTables, DocumentMut, InlineTable, Item, Table, value};

use super::manifest::MANIFEST;
use super::{FileDiagnostic, Source, chain};
use crate::art::stand_ins::{STAND_INS, Shape, StandIn};
use crate::files::{quoted, text};
use export::{Input, Pass, PassKind, Shader};

/// The ids of Buffers A to D in the API's form and in the site's.
const BUFFER_IDS: [(u64, &str); 4] = [
    (257, "4dXGR8"),
    (258, "XsXGR8"),
    (259, "4sXGR8"),
    (260, "XdfGR8"),
];
const CUBE_ID: (u64, &str) = (41, "4dX3Rr");
const CUBE: &str = "Cube A";
const MAX_FOLDER_LENGTH: usize = 40;
const COMMON_FILE: &str = "Common.glsl";
/// Shadertoy has a buffer that is read but has no tab, and it stays zero.
const EMPTY_BUFFER: &str = "void mainImage(out vec4 colour, vec2 pixel) { colour = vec4(0.0); }\n";
const EMPTY_CUBE: &str =
    "void mainCubemap(out vec4 colour, vec2 pixel, vec3 from, vec3 to) { colour = vec4(0.0); }\n";

/// What an imported shader's picture is used as.
#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum)]
pub enum Role {
    /// The whole picture
    #[default]
    Effect,
    /// The sky of the first-person games
    Sky,
    /// The picture of their plain walls
    Wall,
    /// What stands behind the 2D games
    Backdrop,
}

/// The files of a converted export, by their paths within the mod.
#[derive(Default)]
pub struct Imported {
    pub files: BTreeMap<String, String>,
    pub warnings: Vec<FileDiagnostic>,
}

/// Converts the JSON in `source`, which must hold one shader.
pub fn import(source: &Source, role: Role) -> Result<Imported, FileDiagnostic> {
    match &Shader::read_all(source)?[..] {
        [shader] => convert(shader, source, role),
        many => {
            let message = format!("this export holds {} shaders", many.len());
            let help = "`raycade mod import` writes a mod for each";
            Err(FileDiagnostic::of(source.path.clone(), message).with_help(help))
        }
    }
}

/// Converts the JSON in `source`. If it holds several shaders, each gets a folder, named by its place
/// and its title.
pub fn import_all(source: &Source, role: Role) -> Result<Imported, FileDiagnostic> {
    let shaders = Shader::read_all(source)?;
    if let [shader] = &shaders[..] {
        return convert(shader, source, role);
    }
    let mut all = Imported::default();
    for (shader, number) in shaders.iter().zip(1..) {
        let title = format!("{number} {}", shader.info.name.to_lowercase());
        let words = title.split(|one: char| !one.is_ascii_alphanumeric());
        let mut folder = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
        folder.truncate(MAX_FOLDER_LENGTH);
        let Imported { files, warnings } = convert(shader, source, role)?;
        all.files.extend(
            files
                .into_iter()
                .map(|(path, text)| (format!("{folder}/{path}"), text)),
        );
        all.warnings.extend(warnings);
    }
    Ok(all)
}

fn convert(shader: &Shader, source: &Source, role: Role) -> Result<Imported, FileDiagnostic> {
    let error = |message: String| FileDiagnostic::of(source.path.clone(), message);
    let of_kind = |kind| (shader.renderpass.iter()).filter(move |pass| pass.kind == kind);
    let image = of_kind(PassKind::Image).next();
    let image = image.ok_or_else(|| error("the shader has no Image tab".into()))?;
    if shader.renderpass.len() > chain::MAX_EFFECTS {
        let limit = chain::MAX_EFFECTS;
        return Err(error(format!("its tabs pass the limit of {limit}")));
    }
    let mut converter = Converter {
        shader,
        common: Vec::from_iter(of_kind(PassKind::Common).map(|pass| &*pass.code)).join("\n"),
        files: BTreeMap::new(),
        effects: ArrayOfTables::new(),
        warnings: Vec::new(),
    };
    // Buffers run in the order in which they are listed, which is not always that of their letters.
    let mut tabs = Vec::new();
    for pass in of_kind(PassKind::Buffer) {
        let tab = pass
            .outputs
            .first()
            .and_then(|output| buffer_tab(&output.id));
        tabs.push((tab.unwrap_or_else(|| "Buffer".into()), pass));
    }
    tabs.extend(of_kind(PassKind::Cubemap).map(|pass| (CUBE.into(), pass)));
    tabs.push(("Image".into(), image));
    converter.add_missing_tabs(&tabs);
    for (tab, pass) in &tabs {
        converter.add_tab(tab, pass).map_err(error)?;
    }
    Ok(converter.finish(role, source))
}

fn is_id(id: &Value, (number, text): (u64, &str)) -> bool {
    *id == number || *id == text
}

/// Returns the tab of the buffer that has `id`, such as `Buffer A`.
fn buffer_tab(id: &Value) -> Option<String> {
    let mut lettered = BUFFER_IDS.into_iter().zip('A'..);
    let (_, letter) = lettered.find(|&(known, _)| is_id(id, known))?;
    Some(format!("Buffer {letter}"))
}

/// Returns the tab that `input` reads, if it reads one.
fn tab_read_by(input: &Input) -> Option<String> {
    match input.kind() {
        "buffer" => buffer_tab(&input.id),
        "cubemap" if is_id(&input.id, CUBE_ID) => Some(CUBE.into()),
        _ => None,
    }
}

fn pass_name(tab: &str) -> String {
    tab.to_lowercase().replace(' ', "_")
}

struct Converter<'a> {
    shader: &'a Shader,
    common: String,
    files: BTreeMap<String, String>,
    effects: ArrayOfTables,
    warnings: Vec<String>,
}

impl Converter<'_> {
    /// Adds a pass for each buffer that is read but has no tab.
    fn add_missing_tabs(&mut self, tabs: &[(String, &Pass)]) {
        let inputs = tabs.iter().flat_map(|(_, pass)| &pass.inputs);
        let mut read: Vec<_> = inputs.filter_map(tab_read_by).collect();
        read.sort();
        read.dedup();
        read.retain(|wanted| tabs.iter().all(|(tab, _)| tab != wanted));
        for tab in read {
            let entry = match &*tab {
                CUBE => self.entry(&tab, PassKind::Cubemap, EMPTY_CUBE),
                _ => self.entry(&tab, PassKind::Buffer, EMPTY_BUFFER),
            };
            self.effects.push(entry);
        }
    }

    /// Adds a tab's file, and returns its entry in the manifest without its channels.
    fn entry(&mut self, tab: &str, kind: PassKind, code: &str) -> Table {
        let mut file = format!("{tab}.glsl");
        if self.files.contains_key(&file) {
            file = format!("{tab} {}.glsl", self.effects.len() + 1);
        }
        let mut entry = Table::new();
        entry["file"] = value(&file);
        entry["name"] = value(pass_name(tab));
        let (draws, format) = match kind {
            PassKind::Buffer => ("buffer", "rgba32f"),
            PassKind::Cubemap => ("cube", "rgba16f"),
            _ => ("picture", "rgba8"),
        };
        entry["draws"] = value(draws);
        entry["format"] = value(format);
        self.files.insert(file, text::normalised(code.as_bytes()));
        entry
    }

    fn add_tab(&mut self, tab: &str, pass: &Pass) -> Result<(), String> {
        let mut entry = self.entry(tab, pass.kind, &pass.code);
        if !self.common.is_empty() {
            entry["common"] = value(COMMON_FILE);
        }
        if let Some(input) = pass.inputs.iter().find(|input| input.channel > 3) {
            return Err(format!("{tab} binds channel {}, of 0 to 3", input.channel));
        }
        for channel in 0..4 {
            let texture = match pass.inputs.iter().rfind(|input| input.channel == channel) {
                Some(input) => self.texture(input).map_err(|why| format!("{tab}: {why}"))?,
                None => InlineTable::from_iter([("input", "none")]),
            };
            entry[&format!("channel{channel}")] = value(texture);
        }
        self.effects.push(entry);
        Ok(())
    }

    /// Returns the manifest's table for what is bound to a channel.
    fn texture(&mut self, input: &Input) -> Result<InlineTable, String> {
        let (mut sampler, mut can_flip) = (&input.sampler, false);
        let filter = match &*sampler.filter {
            known @ ("linear" | "mipmap") => known,
            _ => "nearest",
        };
        let (key, name) = match (tab_read_by(input), input.kind()) {
            (Some(tab), _) => {
                // The site sets a buffer's wrap once for all its readers, so the last one wins.
                let inputs = self.shader.renderpass.iter().flat_map(|pass| &pass.inputs);
                let last = inputs
                    .rev()
                    .find(|it| tab_read_by(it).as_ref() == Some(&tab));
                sampler = &last.unwrap_or(input).sampler;
                ("pass", pass_name(&tab))
            }
            (_, "keyboard") => {
                return Ok(InlineTable::from_iter([
                    ("input", "keyboard"),
                    ("filter", "nearest"),
                ]));
            }
            (_, "music" | "musicstream" | "mic") => ("input", "sound".into()),
            (_, "video" | "webcam") => {
                can_flip = true;
                ("input", "video".into())
            }
            (_, kind @ ("texture" | "cubemap" | "volume")) => {
                can_flip = kind != "volume";
                ("stock", self.stand_in(input).name.into())
            }
            (_, "buffer") => return Err("it reads a buffer that is not A, B, C or D".into()),
            (_, kind) => return Err(format!("{} is not a kind of input", quoted(kind))),
        };
        let wrap = if sampler.wrap == "clamp" {
            "clamp"
        } else {
            "repeat"
        };
        let mut table = InlineTable::from_iter([(key, &*name), ("filter", filter), ("wrap", wrap)]);
        if can_flip {
            table.insert("flip", sampler.is_flipped().into());
        }
        Ok(table)
    }

    /// Returns the stand-in for a stock picture. Any other picture gets a warning, and the first
    /// stand-in of its shape.
    fn stand_in(&mut self, input: &Input) -> &'static StandIn {
        let shape = match input.kind() {
            "cubemap" => Shape::Cube,
            "volume" => Shape::Volume,
            _ => Shape::Flat,
        };
        let mut of_shape = STAND_INS.iter().filter(|one| one.shape == shape);
        let file = input.path().rsplit('/').next().unwrap_or_default();
        let known = (of_shape.clone()).find(|one| file.starts_with(one.shadertoy_prefix));
        known.unwrap_or_else(|| {
            let other = of_shape.next().expect("every shape has a stand-in");
            self.warnings.push(format!(
                "{} is not one of Shadertoy's stock pictures, so `{}` stands in for it",
                quoted(input.path()),
                other.name
            ));
            other
        })
    }

    fn finish(mut self, role: Role, source: &Source) -> Imported {
        let mut manifest = DocumentMut::new();
        manifest["contract"] = value(2);
        credits::describe(self.shader, &mut manifest);
        let image = self.effects.iter_mut().last().expect("Image is the last");
        if role != Role::Effect {
            image["draws"] = value("buffer");
            image["filter"] = value("mipmap");
        }
        match role {
            Role::Effect => drop(image.remove("draws")),
            Role::Sky => manifest["sky"] = value("image"),
            Role::Backdrop => manifest["backdrop"] = value("image"),
            Role::Wall => manifest["walls"] = value(InlineTable::from_iter([("0", "image")])),
        }
        if role == Role::Wall {
            // A wall's picture is square, and a shader's tabs must agree on their size.
            let flat = (self.effects.iter_mut()).filter(|it| it["draws"].as_str() != Some("cube"));
            flat.for_each(|entry| entry["size"] = value(toml_edit::Array::from_iter([512, 512])));
        }
        manifest["effects"] = Item::ArrayOfTables(self.effects);
        self.files.insert(MANIFEST.into(), manifest.to_string());
        self.files
            .insert("CREDITS.txt".into(), credits::text(self.shader));
        if !self.common.is_empty() {
            let common = text::normalised(self.common.as_bytes());
            self.files.insert(COMMON_FILE.into(), common);
        }
        let warning = |message| FileDiagnostic::of(source.path.clone(), message).into_warning();
        Imported {
            files: self.files,
            warnings: self.warnings.into_iter().map(warning).collect(),
        }
    }
}

#[cfg(test)]
mod tests;
