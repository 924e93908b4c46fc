//! Turns a manifest's entries into a mod's effects and textures: reads their files, and resolves the
//! names by which they refer to each other.

use std::path::PathBuf;

use bytes::Bytes;

use super::effect::{Channel, Draws, Effect, Output, Size, Texture, WorldTextures};
use super::folder::{self, Folder};
use super::manifest::{EffectEntry, MANIFEST, Manifest, TextureEntry};
use super::{FileDiagnostic, Source, isf};
use crate::art::stand_ins::Shape;
use crate::files::{builtin, printable_path, quoted};

/// Limit on the passes in the whole chain.
pub const MAX_EFFECTS: usize = 32;
/// Limit on the entries of `[textures]`.
const MAX_TEXTURES: usize = 64;

/// Calls a shader's `mainCubemap` for each pixel of a face.
const CUBE_ENTRY_POINT: &str = "raycade_new_scope
void mainImage(out vec4 colour, vec2 pixel) { mainCubemap(colour, pixel, vec3(0), iCubeRay()); }";

/// Reads the files that a mod's manifest and shaders name, each once.
pub struct ChainFiles<'a> {
    folder: &'a Folder,
    /// The id of the mod.
    owner: &'a str,
    /// Each file that has been read, by its path within the mod.
    pub read: Vec<(String, Bytes)>,
}

impl<'a> ChainFiles<'a> {
    pub fn new(folder: &'a Folder, owner: &'a str) -> Self {
        let read = Vec::new();
        Self {
            folder,
            owner,
            read,
        }
    }

    pub fn has(&self, path: &str) -> bool {
        self.folder.has(path)
    }

    fn shown(&self, path: &str) -> String {
        printable_path(&self.folder.root().join(path))
    }

    fn bytes(&mut self, path: &str) -> Result<Bytes, FileDiagnostic> {
        if let Some((_, bytes)) = self.read.iter().find(|(known, _)| known == path) {
            return Ok(bytes.clone());
        }
        let bytes = self.folder.read(path).map_err(|problem| {
            if self.has(MANIFEST) && !self.has(path) {
                problem.with_help("mod.toml names it, by a path that starts at the mod's folder")
            } else {
                problem
            }
        })?;
        let total: usize = self.read.iter().map(|(_, bytes)| bytes.len()).sum();
        if total + bytes.len() > folder::MAX_BYTES {
            let message = format!(
                "the mod's files pass the limit of {} MiB",
                folder::MAX_BYTES >> 20
            );
            return Err(FileDiagnostic::of(self.shown(path), message));
        }
        self.read.push((path.into(), bytes.clone()));
        Ok(bytes)
    }

    /// Reads a text file.
    pub fn source(&mut self, path: &str) -> Result<Source, FileDiagnostic> {
        Ok(Source {
            owner: self.owner.into(),
            path: self.shown(path),
            text: String::from_utf8_lossy(&self.bytes(path)?).into(),
        })
    }

    /// Reads a picture without decoding it, and returns it with its whole path.
    pub fn picture(&mut self, path: &str) -> Result<(PathBuf, Bytes), FileDiagnostic> {
        Ok((self.folder.root().join(path), self.bytes(path)?))
    }

    fn shader(&mut self, path: &str) -> Result<Source, FileDiagnostic> {
        if !folder::is_shader(path) {
            let message = "an effect's name must end in .wgsl, or in .glsl, .frag or .fs";
            let help = "a mod is named by its folder or zip, and a Shadertoy export ends in .json";
            return Err(FileDiagnostic::of(self.shown(path), message).with_help(help));
        }
        self.source(path)
    }
}

/// Builds the effects and the textures of `manifest`.
pub fn resolve(
    manifest: &Manifest,
    files: &mut ChainFiles,
) -> Result<(Vec<Effect>, WorldTextures), FileDiagnostic> {
    if manifest.textures.len() > MAX_TEXTURES {
        let message = format!("the textures pass the limit of {MAX_TEXTURES}");
        return Err(manifest.error_at("textures", message));
    }
    let mut linker = Linker {
        manifest,
        files,
        passes: Vec::new(),
    };
    let mut effects = Vec::new();
    let mut declared = Vec::new();
    for entry in manifest.effects() {
        if let Some(effect) = linker.add(entry, &mut effects)? {
            declared.push((effect, entry));
        }
        check_length(&effects)?;
    }
    for (place, entry) in declared {
        effects[place].named = linker.named(place)?;
        for (channel, bound) in entry.channels().into_iter().enumerate() {
            let bound = bound.map(|bound| linker.channel(bound, place, true));
            effects[place].channels[channel] = bound.transpose()?;
        }
    }
    let (world, backdrop) = linker.world_textures(effects.len())?;
    if let Some(channel) = backdrop {
        let mut pass = stock_pass("backdrop.wgsl", "", effects.len());
        pass.channels[0] = Some(channel);
        pass.output.draws = Draws::Backdrop;
        effects.push(pass);
    }
    if let Some(curve) = manifest.tone.function() {
        let call = format!("fn effect(uv: vec2f) -> vec3f {{ return {curve}(picture_at(uv)); }}");
        effects.push(stock_pass("tone_curves.wgsl", &call, effects.len()));
    }
    let is_buffer = |one: &Effect| matches!(one.output.draws, Draws::Buffer | Draws::Cube);
    let has_buffers = effects.iter().any(is_buffer);
    for effect in &mut effects {
        effect.survives_resize = has_buffers;
    }
    Ok((effects, world))
}

/// Fails if there are too many effects.
pub fn check_length(effects: &[Effect]) -> Result<(), FileDiagnostic> {
    match effects.get(MAX_EFFECTS) {
        Some(one_too_many) => Err(FileDiagnostic::of(
            one_too_many.source.path.clone(),
            format!("the chain of effects passes the limit of {MAX_EFFECTS}"),
        )),
        None => Ok(()),
    }
}

/// Returns a pass whose shader is `file` of `shaders/effect/`, followed by `more`.
fn stock_pass(file: &str, more: &str, place: usize) -> Effect {
    let text = builtin::text(&format!("shaders/effect/{file}"));
    let source = Source {
        owner: String::new(),
        path: format!("Raycade's {file}"),
        text: [text, more].concat().into(),
    };
    Effect {
        place,
        is_hdr: true,
        ..Effect::plain(source)
    }
}

struct Linker<'a, 'f> {
    manifest: &'a Manifest,
    files: &'a mut ChainFiles<'f>,
    /// Each named pass: its name, its place, and its output with the default sampling.
    passes: Vec<(String, usize, Channel)>,
}

impl Linker<'_, '_> {
    /// Appends the passes of one entry to `effects`. Returns the place of the pass if it still needs
    /// its channels and names, which those of an ISF file do not.
    fn add(
        &mut self,
        entry: &EffectEntry,
        effects: &mut Vec<Effect>,
    ) -> Result<Option<usize>, FileDiagnostic> {
        let source = self.files.shader(&entry.file.0)?;
        let is_isf = isf::is_isf(&source);
        if is_isf {
            let has_channels = entry.channels().iter().any(Option::is_some);
            if has_channels || entry.common.is_some() || entry.draws == Draws::Cube {
                let message = "an ISF file takes no channels or `common`, and draws no cube";
                return Err(self.manifest.error_at(&entry.file.0, message));
            }
            isf::add_passes(&source, &entry.file.0, self.files, effects)?;
        } else {
            effects.push(self.effect(source, entry, effects.len())?);
        }
        let effect = effects.last_mut().expect("an entry has a pass");
        let size = (entry.scale.map(Size::Scale)).or(entry.size.map(Size::Pixels));
        effect.output = Output {
            draws: entry.draws,
            size: size.or(effect.output.size.take()),
            format: entry.format,
            keep_alpha: entry.keep_alpha,
        };
        effect.name = entry.name.as_ref().map(|name| name.0.clone());
        if let Some(name) = &entry.name {
            if self.manifest.textures.contains_key(name) {
                let message = format!("`{}` names both a pass and a texture", name.0);
                return Err(self.manifest.error_at(&name.0, message));
            }
            let plain = Channel::from(effect.texture());
            let channel = Channel {
                filter: entry.filter,
                wrap: entry.wrap.unwrap_or(plain.wrap),
                ..plain
            };
            self.passes.push((name.0.clone(), effect.place, channel));
        }
        Ok((!is_isf).then_some(effect.place))
    }

    fn effect(
        &mut self,
        source: Source,
        entry: &EffectEntry,
        place: usize,
    ) -> Result<Effect, FileDiagnostic> {
        let mut effect = Effect {
            place,
            is_hdr: self.manifest.is_hdr(),
            ..Effect::plain(source)
        };
        if let Some(path) = &entry.common {
            let common = self.files.shader(&path.0)?;
            if common.is_wgsl() != effect.source.is_wgsl() {
                let message = "`common` must be in the same language as the effect";
                return Err(self.manifest.error_at(&path.0, message));
            }
            effect.before.push(common);
        }
        if entry.draws == Draws::Cube && !effect.source.is_wgsl() {
            effect.after.push(effect.source.generated(CUBE_ENTRY_POINT));
        }
        Ok(effect)
    }

    /// Returns the pass called `name` as the pass at `reader` sees it. If several have the name,
    /// that is the last one to have run.
    fn pass(&self, name: &str, reader: usize) -> Option<Channel> {
        let mut writers = self.passes.iter().filter(|(own, ..)| own == name);
        let earlier = writers.clone().rfind(|(_, place, _)| *place < reader);
        let (.., channel) = earlier.or(writers.next_back())?;
        Some(channel.clone())
    }

    /// Returns every name that the shader at `reader` can use.
    fn named(&mut self, reader: usize) -> Result<Vec<(String, Channel)>, FileDiagnostic> {
        let mut named = Vec::new();
        for (name, ..) in &self.passes {
            if named.iter().all(|(known, _)| known != name) {
                named.extend(self.pass(name, reader).map(|pass| (name.clone(), pass)));
            }
        }
        for (name, entry) in &self.manifest.textures {
            named.push((name.0.clone(), self.channel(&entry.0, reader, false)?));
        }
        Ok(named)
    }

    /// Resolves one texture. With `sees_textures`, it may be the name of an entry of `[textures]`.
    fn channel(
        &mut self,
        entry: &TextureEntry,
        reader: usize,
        sees_textures: bool,
    ) -> Result<Channel, FileDiagnostic> {
        let plain = if let Some(path) = &entry.file {
            let mut textures = self.manifest.textures.iter();
            let texture = textures.find(|(name, _)| sees_textures && name.0 == path.0);
            match (self.pass(&path.0, reader), texture) {
                (Some(pass), _) => pass,
                (_, Some((_, texture))) => self.channel(&texture.0, reader, false)?,
                _ if !path.0.contains(['.', '/']) && !self.files.has(&path.0) => {
                    return Err(self.unknown_name(&path.0));
                }
                _ => Texture::Files(vec![self.files.picture(&path.0)?]).into(),
            }
        } else if let Some(name) = &entry.pass {
            (self.pass(&name.0, reader)).ok_or_else(|| self.unknown_name(&name.0))?
        } else if let Some(faces) = &entry.cube {
            let faces = faces.iter().map(|face| self.files.picture(&face.0));
            Texture::Files(faces.collect::<Result<_, _>>()?).into()
        } else {
            let texture = (entry.stock.map(Texture::Stock)).or(entry.input.map(Texture::Input));
            texture.expect("an entry has been checked").into()
        };
        Ok(Channel {
            filter: entry.filter.or(plain.filter),
            wrap: entry.wrap.unwrap_or(plain.wrap),
            flip: entry.flip.or(plain.flip),
            texture: plain.texture,
        })
    }

    fn unknown_name(&self, name: &str) -> FileDiagnostic {
        let names = Vec::from_iter(self.passes.iter().map(|(name, ..)| name.as_str()));
        let help = match names[..] {
            [] => "give a pass this `name`, or write a picture's path with its extension".into(),
            _ => format!("the passes are {}", names.join(", ")),
        };
        let message = format!("no pass or file is named {}", quoted(name));
        self.manifest.error_at(name, message).with_help(help)
    }

    /// Returns the world's textures, and that of the backdrop. `end` is the number of passes: the
    /// world reads them as a pass after the last one would.
    fn world_textures(
        &mut self,
        end: usize,
    ) -> Result<(WorldTextures, Option<Channel>), FileDiagnostic> {
        let manifest = self.manifest;
        let named = self.named(end)?;
        let mut part = |key: &str, entry: &TextureEntry, shapes: &[Shape]| {
            let channel = self.channel(entry, end, true)?;
            if matches!(channel.texture, Texture::Input(_))
                || !shapes.contains(&channel.texture.shape())
            {
                let cube = if shapes.len() > 1 { ", a cube" } else { "" };
                let message = format!("`{key}` takes a flat picture{cube} or a pass");
                return Err(manifest.error_at(key, message));
            }
            Ok(channel)
        };
        let mut walls = Vec::new();
        for (material, entry) in &manifest.walls {
            let number = material.parse().map_err(|_| {
                let message = "a wall is named by its material, a number from 0 to 255";
                manifest.error_at(material, message)
            })?;
            walls.push((number, part("walls", &entry.0, &[Shape::Flat])?));
        }
        let sky = manifest.sky.as_ref();
        let backdrop = manifest.backdrop.as_ref();
        let sky = (sky.map(|it| part("sky", &it.0, &[Shape::Flat, Shape::Cube]))).transpose()?;
        let backdrop = (backdrop.map(|it| part("backdrop", &it.0, &[Shape::Flat]))).transpose()?;
        Ok((WorldTextures { named, sky, walls }, backdrop))
    }
}
