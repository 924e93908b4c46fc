//! The 2D art: every frame that the sprite batch can draw, with its animations and fonts.

mod declared;
mod font;

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use bytes::Bytes;
use glam::{UVec2, Vec2};
use image::{Rgba, RgbaImage};

use super::Files;
use super::table::Mistake;
pub use font::Font;
use font::Typeface;

/// A place in [`Art::frames`].
pub type FrameId = u16;
/// Made from its name and its sprite's, so that it still holds when the art is replaced in play.
pub type AnimationId = u64;

/// So many fit in one texture on any adapter that plays at 4K.
const MAX_TEXELS: usize = 4096 * 4096;

#[derive(Debug)]
pub struct Frame {
    /// sRGB with straight alpha.
    pub texels: RgbaImage,
    /// The point that it is placed by and turns about, in texels from its top left.
    pub pivot: Vec2,
}

impl Frame {
    pub fn size(&self) -> Vec2 {
        UVec2::from(self.texels.dimensions()).as_vec2()
    }
}

#[derive(Debug)]
pub struct Step {
    pub frame: FrameId,
    pub seconds: f32,
    /// Played as the step begins.
    pub sound: Option<String>,
}

/// What follows an animation's last step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Then {
    /// Another animation, or for a loop the same one.
    Play(AnimationId),
    /// The last frame stays.
    Hold,
    /// Nothing is drawn any more.
    End,
}

#[derive(Debug)]
pub struct Animation {
    /// Never empty.
    pub steps: Vec<Step>,
    pub then: Then,
    /// It is not cut off by an animation of a lower priority.
    pub priority: u8,
}

impl Animation {
    /// Past the end it is the last, since the art may be replaced while an animation plays.
    pub fn step(&self, number: usize) -> &Step {
        &self.steps[number.min(self.steps.len() - 1)]
    }
}

#[derive(Debug)]
pub struct Art {
    frames: Vec<Frame>,
    /// In all the frames.
    texels: usize,
    animations: BTreeMap<AnimationId, Animation>,
    sprites: BTreeMap<String, Vec<FrameId>>,
    typefaces: Vec<Typeface>,
}

impl Art {
    /// One white texel with its pivot at the top left, to be stretched and tinted.
    pub const SOLID: FrameId = 0;
    /// What stands in for a name that is not declared: too ugly to be overlooked.
    pub const MISSING: FrameId = 1;
    const MISSING_ANIMATION: AnimationId = 0;
    pub const TABLE: &str = "assets/sprites.toml";

    pub fn stock() -> Arc<Self> {
        static STOCK: OnceLock<Arc<Art>> = OnceLock::new();
        let read = || match Self::of(&Files::stock()) {
            Ok(art) => Arc::new(art),
            Err(cause) => panic!("{}: {cause}", Self::TABLE),
        };
        STOCK.get_or_init(read).clone()
    }

    pub fn of(files: &Files) -> Result<Self, Mistake> {
        let file = |name: &str| files.get(&format!("assets/sprites/{name}"));
        Self::read(files.layers(Self::TABLE), file)
    }

    /// Reads tables of sprites, of which a later one replaces the entries of an earlier one, but for
    /// the animations that it leaves out. `file` gives the bytes of a picture that they name.
    pub fn read<'a>(
        tables: impl IntoIterator<Item = &'a str>,
        file: impl Fn(&str) -> Option<Bytes>,
    ) -> Result<Self, Mistake> {
        let mut art = Self {
            frames: Vec::new(),
            texels: 0,
            animations: BTreeMap::new(),
            sprites: BTreeMap::new(),
            typefaces: Vec::new(),
        };
        art.add_frame(RgbaImage::from_pixel(1, 1, Rgba([255; 4])), Vec2::ZERO)?;
        let chequers = |x, y| Rgba([255 * ((x ^ y) / 4 % 2) as u8, 0, 255, 255]);
        art.add_frame(RgbaImage::from_fn(16, 16, chequers), Vec2::splat(8.0))?;
        art.animations.insert(
            Self::MISSING_ANIMATION,
            Animation {
                steps: vec![Step {
                    frame: Self::MISSING,
                    seconds: 1.0,
                    sound: None,
                }],
                then: Then::Hold,
                priority: 0,
            },
        );
        for font in Font::ALL {
            let typeface = Typeface::rasterise(font, &mut art)?;
            art.typefaces.push(typeface);
        }
        declared::add(tables, file, &mut art)?;
        Ok(art)
    }

    /// What the games would look for in vain in this art, or never look for, by the sprite's name.
    /// One that `is_declared_anew` may have more frames, and fewer if animations choose them.
    pub fn misfits(&self, is_declared_anew: impl Fn(&str) -> bool) -> Vec<(&str, String)> {
        let stock = Self::stock();
        let mut found = Vec::new();
        for (name, frames) in &self.sprites {
            let misfit = match stock.sprites.get(name) {
                None => "is not one that any game draws".into(),
                Some(usual) if usual.len() == frames.len() => continue,
                Some(usual)
                    if is_declared_anew(name)
                        && (usual.len() < frames.len() || stock.animates(usual)) =>
                {
                    continue;
                }
                Some(usual) => {
                    let size = stock.size(usual[0]);
                    format!(
                        "has {} frames, and the stock one {}, each of {}x{}",
                        frames.len(),
                        usual.len(),
                        size.x,
                        size.y
                    )
                }
            };
            found.push((name.as_str(), misfit));
        }
        found
    }

    fn animates(&self, frames: &[FrameId]) -> bool {
        let mut steps = self.animations.values().flat_map(|one| &one.steps);
        steps.any(|step| frames.contains(&step.frame))
    }

    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    pub fn size(&self, frame: FrameId) -> Vec2 {
        self.frames[usize::from(frame)].size()
    }

    /// A frame of a sprite's sheet, counted from 0 in reading order.
    pub fn frame(&self, sprite: &str, number: usize) -> FrameId {
        self.sheet(sprite)(number)
    }

    /// The same for many frames, with the name looked up once.
    pub fn sheet(&self, sprite: &str) -> impl Fn(usize) -> FrameId + use<'_> {
        let frames = self.sprites.get(sprite).map_or(&[][..], Vec::as_slice);
        |number| frames.get(number).copied().unwrap_or(Self::MISSING)
    }

    pub fn animation_id(sprite: &str, name: &str) -> AnimationId {
        let mut hasher = fnv::FnvHasher::default();
        (sprite, name).hash(&mut hasher);
        hasher.finish()
    }

    pub fn animation(&self, id: AnimationId) -> &Animation {
        let missing = || &self.animations[&Self::MISSING_ANIMATION];
        self.animations.get(&id).unwrap_or_else(missing)
    }

    /// The frame of an animation that has been going round for so many seconds.
    pub fn looping(&self, sprite: &str, name: &str, seconds: f32) -> FrameId {
        let steps = &self.animation(Self::animation_id(sprite, name)).steps;
        let mut left = seconds % steps.iter().map(|step| step.seconds).sum::<f32>();
        let step = steps.iter().find(|step| {
            left -= step.seconds;
            left < 0.0
        });
        step.unwrap_or(&steps[0]).frame
    }

    /// A character's frame, whose pivot is on the baseline, and how far it moves the pen.
    pub fn glyph(&self, font: Font, character: char) -> (FrameId, f32) {
        self.typefaces[font as usize].glyph(character)
    }

    fn add_frame(&mut self, texels: RgbaImage, pivot: Vec2) -> Result<FrameId, String> {
        let id = FrameId::try_from(self.frames.len())
            .map_err(|_| format!("the frames pass the limit of {}", FrameId::MAX))?;
        self.texels += texels.pixels().len();
        if self.texels > MAX_TEXELS {
            return Err(format!("the frames pass the limit of {MAX_TEXELS} texels"));
        }
        self.frames.push(Frame { texels, pivot });
        Ok(id)
    }
}

#[cfg(test)]
mod tests;
