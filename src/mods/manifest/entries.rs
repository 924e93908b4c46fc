//! The entries of a manifest that may be written as a path or as a table: effects and textures.

use std::fmt;
use std::marker::PhantomData;

use serde::Deserialize;
use serde::de::{self, Deserializer, value::MapAccessDeserializer};

use crate::art::stand_ins::STAND_INS;
use crate::files::{MAX_FRAME_SIDE, quoted};
use crate::mods::effect::{Draws, Filter, Format, Input, StockTexture, Wrap};
use crate::mods::{SCALES, folder};

/// The limit on the length of the name of a pass or a texture.
const MAX_NAME_LENGTH: usize = 64;

/// One effect as the manifest declares it.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EffectEntry {
    pub file: ModPath,
    /// GLSL that is compiled before the file.
    pub common: Option<ModPath>,
    pub name: Option<Name>,
    #[serde(default)]
    pub draws: Draws,
    pub scale: Option<f32>,
    pub size: Option<[u32; 2]>,
    pub format: Option<Format>,
    pub keep_alpha: Option<bool>,
    /// How its output is sampled, unless a reader chooses otherwise.
    pub filter: Option<Filter>,
    pub wrap: Option<Wrap>,
    channel0: Option<PathOrTable<TextureEntry>>,
    channel1: Option<PathOrTable<TextureEntry>>,
    channel2: Option<PathOrTable<TextureEntry>>,
    channel3: Option<PathOrTable<TextureEntry>>,
}

impl EffectEntry {
    /// Returns what is bound to channels 0 to 3.
    pub fn channels(&self) -> [Option<&TextureEntry>; 4] {
        let all = [
            &self.channel0,
            &self.channel1,
            &self.channel2,
            &self.channel3,
        ];
        all.map(|entry| entry.as_ref().map(|entry| &entry.0))
    }
}

impl Entry for EffectEntry {
    const EXPECTED: &str = "an effect's path, or a table with its `file`";

    fn of_path(file: ModPath) -> Self {
        Self {
            file,
            ..Self::default()
        }
    }

    fn check(&self) -> Result<(), String> {
        let (least, most) = SCALES.into_inner();
        let is_side = |side: &u32| (1..=MAX_FRAME_SIDE).contains(side);
        let message = match (self.scale, self.size) {
            (Some(_), Some(_)) => "give a `scale` or a `size`, but not both".into(),
            (Some(scale), _) if !SCALES.contains(&scale) => {
                format!("`scale` is a number from {least} to {most}")
            }
            (_, Some(size)) if !size.iter().all(is_side) => {
                format!("each side of `size` is from 1 to {MAX_FRAME_SIDE}")
            }
            (Some(_), _) if self.draws == Draws::Cube => "a cube takes a `size`".into(),
            (_, Some([width, height])) if self.draws == Draws::Cube && width != height => {
                "the faces of a cube are square".into()
            }
            _ if self.draws != Draws::Picture && self.name.is_none() => {
                "a buffer needs a `name`, by which other shaders read it".into()
            }
            _ => return Ok(()),
        };
        Err(message)
    }
}

/// A texture as the manifest declares it. Exactly one of its first five fields is set.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TextureEntry {
    /// A picture's path. If it was written without a table, it may be a name instead.
    pub file: Option<ModPath>,
    pub cube: Option<[ModPath; 6]>,
    pub pass: Option<Name>,
    pub stock: Option<StockTexture>,
    pub input: Option<Input>,
    pub filter: Option<Filter>,
    pub wrap: Option<Wrap>,
    pub flip: Option<bool>,
}

impl Entry for TextureEntry {
    const EXPECTED: &str = "a picture's path, a pass's name, or a table";

    fn of_path(file: ModPath) -> Self {
        Self {
            file: Some(file),
            ..Self::default()
        }
    }

    fn check(&self) -> Result<(), String> {
        let given = [
            self.file.is_some(),
            self.cube.is_some(),
            self.pass.is_some(),
            self.stock.is_some(),
            self.input.is_some(),
        ];
        match given.iter().filter(|&&is_given| is_given).count() {
            1 => Ok(()),
            _ => Err("give one of `file`, `cube`, `pass`, `stock` and `input`".into()),
        }
    }
}

impl<'de> Deserialize<'de> for StockTexture {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let name = String::deserialize(from)?;
        let found = STAND_INS.iter().find(|one| one.name == name);
        found.map(Self).ok_or_else(|| {
            let all = Vec::from_iter(STAND_INS.iter().map(|one| one.name)).join(", ");
            de::Error::custom(format!("{} is not one of {all}", quoted(&name)))
        })
    }
}

/// A path that stays inside the mod's folder, separated by `/` and with no `.` part.
#[derive(Clone, Default, Deserialize)]
#[serde(try_from = "String")]
pub struct ModPath(pub String);

impl TryFrom<String> for ModPath {
    type Error = String;

    fn try_from(path: String) -> Result<Self, String> {
        let path = path.replace('\\', "/");
        folder::check_relative_path(&path).map_err(|why| format!("{}: {why}", quoted(&path)))?;
        let parts = path.split('/').filter(|&part| part != ".");
        Ok(Self(Vec::from_iter(parts).join("/")))
    }
}

/// A name that is an identifier in both WGSL and GLSL.
#[derive(Clone, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(try_from = "String")]
pub struct Name(pub String);

impl TryFrom<String> for Name {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let is_identifier = name
            .starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
            && (name.chars()).all(|one| one.is_ascii_alphanumeric() || one == '_');
        if !is_identifier || name.len() > MAX_NAME_LENGTH || name.starts_with("raycade_") {
            return Err(format!(
                "{} cannot be a name in a shader: use up to {MAX_NAME_LENGTH} letters, digits and \
                 `_`, and do not begin with a digit or `raycade_`",
                quoted(&name)
            ));
        }
        Ok(Self(name))
    }
}

/// An entry that may be written as a path alone.
pub trait Entry: Sized {
    /// What an error says was expected.
    const EXPECTED: &str;

    fn of_path(path: ModPath) -> Self;

    /// Fails if its fields contradict each other.
    fn check(&self) -> Result<(), String>;
}

/// An entry written as either a path or a table. serde's `untagged` would not say what is wrong
/// inside the table.
pub struct PathOrTable<T>(pub T);

impl<'de, T: Entry + Deserialize<'de>> Deserialize<'de> for PathOrTable<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(EntryVisitor(PhantomData)).map(Self)
    }
}

struct EntryVisitor<T>(PhantomData<T>);

impl<'de, T: Entry + Deserialize<'de>> de::Visitor<'de> for EntryVisitor<T> {
    type Value = T;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(T::EXPECTED)
    }

    fn visit_str<E: de::Error>(self, path: &str) -> Result<T, E> {
        let path = ModPath::try_from(path.to_owned()).map_err(E::custom)?;
        Ok(T::of_path(path))
    }

    fn visit_map<M: de::MapAccess<'de>>(self, table: M) -> Result<T, M::Error> {
        let entry = T::deserialize(MapAccessDeserializer::new(table))?;
        entry.check().map_err(de::Error::custom)?;
        Ok(entry)
    }
}
