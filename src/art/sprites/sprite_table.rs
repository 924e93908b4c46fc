//! The table of sprites as it is written: cuts its sheets into frames and links its animations.

use std::collections::BTreeMap;

use bytes::Bytes;
use glam::{UVec2, Vec2};
use image::{GenericImageView, RgbaImage};
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{AnimationId, Art, FrameId, Step, Then};
use crate::level::table::{self, Mistake};
use crate::level::{picture, quoted};

const DEFAULT_MILLISECONDS: OneOrEach<u16> = OneOrEach::One(100);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Table {
    #[serde(rename = "version")]
    _version: IgnoredAny,
    sprites: BTreeMap<String, Sprite>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sprite {
    picture: String,
    size: Option<[u32; 2]>,
    pivot: Option<OneOrEach<[i16; 2]>>,
    #[serde(default)]
    animations: BTreeMap<String, Animation>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Animation {
    frames: Vec<usize>,
    ms: Option<OneOrEach<u16>>,
    then: Option<String>,
    #[serde(default)]
    priority: u8,
    /// By the number of the step, as text because TOML's keys are.
    #[serde(default)]
    sounds: BTreeMap<String, String>,
    /// From the entry that its sprite has replaced, whose sheet may have had more frames.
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
    /// `None` if it is a list of another length.
    fn spread(&self, count: usize) -> Option<Vec<T>> {
        match self {
            Self::One(value) => Some(vec![*value; count]),
            Self::Each(list) => (list.len() == count).then(|| list.clone()),
        }
    }
}

pub fn add<'a>(
    tables: impl IntoIterator<Item = &'a str>,
    file: impl Fn(&str) -> Option<Bytes>,
    art: &mut Art,
) -> Result<(), Mistake> {
    let mut sprites = BTreeMap::new();
    for table in tables {
        for (name, mut sprite) in table::read::<Table>(table)?.sprites {
            let older: Option<Sprite> = sprites.remove(&name);
            for (name, animation) in older.into_iter().flat_map(|older| older.animations) {
                let inherited = Animation {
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

impl Sprite {
    fn sheet(&self, file: impl Fn(&str) -> Option<Bytes>) -> Result<RgbaImage, String> {
        let name = quoted(&self.picture);
        let bytes = file(&self.picture).ok_or(format!("there is no picture {name}"))?;
        picture::decode_alone(&bytes).map_err(|cause| format!("cannot read {name}: {cause}"))
    }

    fn add(&self, own: &str, sheet: &RgbaImage, art: &mut Art) -> Result<Vec<FrameId>, String> {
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
        let (columns, count) = (whole.x / size.x, (whole / size).element_product());
        let middle = OneOrEach::One((size / 2).to_array().map(|half| half as i16));
        let pivots = self
            .pivot
            .as_ref()
            .unwrap_or(&middle)
            .spread(count as usize);
        let pivots = pivots.ok_or(format!("`pivot` must be one point, or {count}"))?;
        let mut frames = Vec::new();
        for (pivot, number) in pivots.into_iter().zip(0..) {
            let corner = UVec2::new(number % columns, number / columns) * size;
            let texels = sheet.view(corner.x, corner.y, size.x, size.y).to_image();
            frames.push(art.add_frame(texels, Vec2::from(pivot.map(f32::from)))?);
        }

        let with_id = |name: &String| (name.clone(), Art::animation_id(own, name));
        let animations: BTreeMap<_, _> = self.animations.keys().map(with_id).collect();
        for (name, animation) in &self.animations {
            let linked = animation.link(name, &frames, &animations);
            let linked = linked.map_err(|cause| format!("animation {}: {cause}", quoted(name)))?;
            art.animations.insert(animations[name], linked);
        }
        Ok(frames)
    }
}

impl Animation {
    fn link(
        &self,
        name: &str,
        frames: &[FrameId],
        siblings: &BTreeMap<String, AnimationId>,
    ) -> Result<super::Animation, String> {
        let then = match self.then.as_deref() {
            None | Some("hold") => Then::Hold,
            Some("end") => Then::End,
            Some("loop") => Then::Play(siblings[name]),
            Some(other) => Then::Play(*siblings.get(other).ok_or(format!(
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
        let durations = (self.ms.as_ref().unwrap_or(&DEFAULT_MILLISECONDS)).spread(count);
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
