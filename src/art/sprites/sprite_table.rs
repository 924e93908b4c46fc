//! 2D sprites: parses `sprites.toml`, cuts its sheets into frames and resolves its animations.

use std::collections::BTreeMap;

use bytes::Bytes;
use glam::{UVec2, Vec2};
use image::{GenericImageView, RgbaImage};
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{AnimationEnd, AnimationId, FrameId, SpriteLibrary, Step};
use crate::art::picture;
use crate::files::toml_file::TableError;
use crate::files::{quoted, toml_file};

const DEFAULT_MILLISECONDS: OneOrEach<u16> = OneOrEach::One(100);

/// The contents of `sprites.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SpriteTable {
    #[serde(rename = "version")]
    _version: IgnoredAny,
    sprites: BTreeMap<String, SpriteEntry>,
}

/// One sprite's entry. `size` is that of a frame and `pivot` is from a frame's top left, in texels.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SpriteEntry {
    picture: String,
    size: Option<[u32; 2]>,
    pivot: Option<OneOrEach<[i16; 2]>>,
    #[serde(default)]
    animations: BTreeMap<String, AnimationEntry>,
}

/// One animation's entry. `frames` index the sprite's sheet, and `ms` is how long each shows.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct AnimationEntry {
    frames: Vec<usize>,
    ms: Option<OneOrEach<u16>>,
    then: Option<String>,
    #[serde(default)]
    priority: u8,
    /// The sound of each step, keyed by step number. The keys are strings, as all TOML keys are.
    #[serde(default)]
    sounds: BTreeMap<String, String>,
    /// Whether it was kept from the entry that its sprite replaced, whose sheet may have had more
    /// frames.
    #[serde(skip)]
    is_inherited: bool,
}

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "expected one value for all the frames, or a list of them"
)]
enum OneOrEach<T> {
    One(T),
    Each(Vec<T>),
}

impl<T: Copy> OneOrEach<T> {
    /// Returns `count` values, or `None` if this is a list of another length.
    fn expand(&self, count: usize) -> Option<Vec<T>> {
        match self {
            Self::One(value) => Some(vec![*value; count]),
            Self::Each(list) => (list.len() == count).then(|| list.clone()),
        }
    }
}

/// Adds the sprites of `tables` to `art`. A later entry replaces an earlier one of the same name,
/// but inherits the animations that it leaves out. `file` returns a picture's bytes by name.
pub fn add<'a>(
    tables: impl IntoIterator<Item = &'a str>,
    file: impl Fn(&str) -> Option<Bytes>,
    art: &mut SpriteLibrary,
) -> Result<(), TableError> {
    let mut sprites = BTreeMap::new();
    for table in tables {
        for (name, mut sprite) in toml_file::read::<SpriteTable>(table)?.sprites {
            let older: Option<SpriteEntry> = sprites.remove(&name);
            for (name, animation) in older.into_iter().flat_map(|older| older.animations) {
                let inherited = AnimationEntry {
                    is_inherited: true,
                    ..animation
                };
                sprite.animations.entry(name).or_insert(inherited);
            }
            sprites.insert(name, sprite);
        }
    }
    for (name, sprite) in sprites {
        let added = (sprite.sheet(&file)).and_then(|sheet| sprite.add(&name, &sheet, art));
        let added = added.map_err(|cause| format!("sprite {}: {cause}", quoted(&name)))?;
        art.sprites.insert(name, added);
    }
    Ok(())
}

impl SpriteEntry {
    fn sheet(&self, file: impl Fn(&str) -> Option<Bytes>) -> Result<RgbaImage, String> {
        let name = quoted(&self.picture);
        let bytes = file(&self.picture).ok_or(format!("there is no picture {name}"))?;
        picture::decode_picture(&bytes).map_err(|cause| format!("cannot read {name}: {cause}"))
    }

    /// Cuts `sheet` into frames and adds them and the animations to `art`. `sprite_name` is the
    /// sprite's name.
    fn add(
        &self,
        sprite_name: &str,
        sheet: &RgbaImage,
        art: &mut SpriteLibrary,
    ) -> Result<Vec<FrameId>, String> {
        let whole = UVec2::from(sheet.dimensions());
        let size = self.size.map_or(whole, UVec2::from);
        if size.min_element() == 0 || whole % size != UVec2::ZERO {
            return Err(format!(
                "{}, of {}x{}, does not divide into frames of {}x{}",
                quoted(&self.picture),
                whole.x,
                whole.y,
                size.x,
                size.y
            ));
        }
        let columns = whole.x / size.x;
        let count = (whole / size).element_product();
        let middle = OneOrEach::One((size / 2).to_array().map(|half| half as i16));
        let pivots = self
            .pivot
            .as_ref()
            .unwrap_or(&middle)
            .expand(count as usize);
        let pivots = pivots.ok_or(format!("`pivot` must be one point, or {count}"))?;
        let mut frames = Vec::new();
        for (pivot, number) in pivots.into_iter().zip(0..) {
            let corner = UVec2::new(number % columns, number / columns) * size;
            let texels = sheet.view(corner.x, corner.y, size.x, size.y).to_image();
            frames.push(art.add_frame(texels, Vec2::from(pivot.map(f32::from)))?);
        }

        let with_id =
            |name: &String| (name.clone(), SpriteLibrary::animation_id(sprite_name, name));
        let animations: BTreeMap<_, _> = self.animations.keys().map(with_id).collect();
        for (name, animation) in &self.animations {
            let linked = animation.link(name, &frames, &animations);
            let linked = linked.map_err(|cause| format!("animation {}: {cause}", quoted(name)))?;
            art.animations.insert(animations[name], linked);
        }
        Ok(frames)
    }
}

impl AnimationEntry {
    /// Resolves frame numbers and the `then` name to ids.
    fn link(
        &self,
        name: &str,
        frames: &[FrameId],
        siblings: &BTreeMap<String, AnimationId>,
    ) -> Result<super::Animation, String> {
        let then = match self.then.as_deref() {
            None | Some("hold") => AnimationEnd::Hold,
            Some("end") => AnimationEnd::End,
            Some("loop") => AnimationEnd::Play(siblings[name]),
            Some(other) => AnimationEnd::Play(*siblings.get(other).ok_or(format!(
                "`then` is {}, which is not `loop`, `hold`, `end` or one of the sprite's animations",
                quoted(other)
            ))?),
        };
        Ok(super::Animation {
            steps: self.steps(frames)?,
            then,
            priority: self.priority,
        })
    }

    fn steps(&self, frames: &[FrameId]) -> Result<Vec<Step>, String> {
        let count = self.frames.len();
        if count == 0 {
            return Err("`frames` is empty".into());
        }
        let durations = (self.ms.as_ref().unwrap_or(&DEFAULT_MILLISECONDS)).expand(count);
        let durations = durations.filter(|durations| !durations.contains(&0));
        let durations = durations.ok_or(format!("`ms` must be one number, or {count}, above 0"))?;
        let mut steps = Vec::new();
        for (&number, milliseconds) in self.frames.iter().zip(durations) {
            let last = frames.len() - 1;
            let absent = || format!("there is no frame {number}; they go from 0 to {last}");
            steps.push(Step {
                frame: *(frames
                    .get(number)
                    .or(frames.first().filter(|_| self.is_inherited)))
                .ok_or_else(absent)?,
                seconds: f32::from(milliseconds) / 1000.0,
                sound: None,
            });
        }
        for (key, sound) in &self.sounds {
            let step = key.parse().ok().and_then(|at: usize| steps.get_mut(at));
            let (key, last) = (quoted(key), count - 1);
            let absent = format!("a sound is on step {key}; the steps go from 0 to {last}");
            step.ok_or(absent)?.sound = Some(sound.clone());
        }
        Ok(steps)
    }
}
