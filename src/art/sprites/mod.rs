//! [`SpriteLibrary`]: every 2D frame that the sprite batch can draw, with the animations and fonts.

mod font;
mod sprite_table;

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use bytes::Bytes;
use glam::{UVec2, Vec2};
use image::{Rgba, RgbaImage};

use crate::files::Assets;
use crate::files::toml_file::TableError;
pub use font::Font;
use font::Typeface;

/// An index into [`SpriteLibrary::frames`].
pub type FrameId = u16;
/// A hash of the sprite's and the animation's names, so it stays valid when sprites are reloaded.
pub type AnimationId = u64;

/// Limit on the texels of all frames. They fit in one texture on any adapter that can play at 4K.
const MAX_TEXELS: usize = 4096 * 4096;

/// One image of a sprite, or one glyph.
#[derive(Debug)]
pub struct Frame {
    /// sRGB with straight alpha.
    pub texels: RgbaImage,
    /// The origin for placing and rotating the frame, in texels from its top left.
    pub pivot: Vec2,
}

impl Frame {
    /// Returns the size in texels.
    pub fn size(&self) -> Vec2 {
        UVec2::from(self.texels.dimensions()).as_vec2()
    }
}

/// One frame of an animation, and how long it shows.
#[derive(Debug)]
pub struct Step {
    pub frame: FrameId,
    pub seconds: f32,
    /// Name of the effect that plays when the step begins.
    pub sound: Option<String>,
}

/// What follows an animation's last step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnimationEnd {
    /// Another animation, or for a loop the same one.
    Play(AnimationId),
    /// The last frame stays.
    Hold,
    /// Nothing is drawn any more.
    End,
}

/// A timed sequence of frames.
#[derive(Debug)]
pub struct Animation {
    /// Never empty.
    pub steps: Vec<Step>,
    pub then: AnimationEnd,
    /// An animation of a lower priority cannot interrupt this one.
    pub priority: u8,
}

impl Animation {
    /// Returns step `number`, or the last step if it is out of range. That can happen when sprites
    /// are reloaded while the animation plays.
    pub fn step(&self, number: usize) -> &Step {
        &self.steps[number.min(self.steps.len() - 1)]
    }
}

/// All 2D frames, animations and fonts, looked up by sprite name or by id.
#[derive(Debug)]
pub struct SpriteLibrary {
    frames: Vec<Frame>,
    /// Total texels in `frames`.
    texels: usize,
    animations: BTreeMap<AnimationId, Animation>,
    sprites: BTreeMap<String, Vec<FrameId>>,
    typefaces: Vec<Typeface>,
}

impl SpriteLibrary {
    /// One white texel with its pivot at the top left, to be stretched and tinted.
    pub const SOLID: FrameId = 0;
    /// A glaring chequerboard that is drawn for a sprite that is not declared.
    pub const MISSING: FrameId = 1;
    const MISSING_ANIMATION: AnimationId = 0;
    /// Path of the file that declares the sprites.
    pub const TABLE: &str = "assets/sprites.toml";

    /// Returns the built-in sprites, which are loaded once.
    pub fn stock() -> Arc<Self> {
        static STOCK: OnceLock<Arc<SpriteLibrary>> = OnceLock::new();
        let read = || match Self::of(&Assets::stock()) {
            Ok(art) => Arc::new(art),
            Err(cause) => panic!("{}: {cause}", Self::TABLE),
        };
        STOCK.get_or_init(read).clone()
    }

    /// Loads the built-in sprites with a mod's changes.
    pub fn of(files: &Assets) -> Result<Self, TableError> {
        let file = |name: &str| files.get(&format!("assets/sprites/{name}"));
        Self::read(files.layers(Self::TABLE), file)
    }

    /// Loads sprites from TOML `tables`. A later entry replaces an earlier one of the same name,
    /// but inherits the animations that it leaves out. `file` returns a picture's bytes by name.
    pub fn read<'a>(
        tables: impl IntoIterator<Item = &'a str>,
        file: impl Fn(&str) -> Option<Bytes>,
    ) -> Result<Self, TableError> {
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
                then: AnimationEnd::Hold,
                priority: 0,
            },
        );
        for font in Font::ALL {
            let typeface = Typeface::rasterise(font, &mut art)?;
            art.typefaces.push(typeface);
        }
        sprite_table::add(tables, file, &mut art)?;
        Ok(art)
    }

    /// Compares these sprites with the stock ones. Returns the name and the end of a warning for
    /// each that no game draws, or that has the wrong number of frames.
    ///
    /// A sprite that `is_redeclared` by a mod's table may have more frames than the stock one,
    /// or fewer if the games draw it through animations.
    pub fn mismatches_with_stock(
        &self,
        is_redeclared: impl Fn(&str) -> bool,
    ) -> Vec<(&str, String)> {
        let stock = Self::stock();
        let mut found = Vec::new();
        for (name, frames) in &self.sprites {
            let mismatch = match stock.sprites.get(name) {
                None => "is not one that any game draws".into(),
                Some(stock_frames) if stock_frames.len() == frames.len() => continue,
                Some(stock_frames)
                    if is_redeclared(name)
                        && (stock_frames.len() < frames.len() || stock.animates(stock_frames)) =>
                {
                    continue;
                }
                Some(stock_frames) => {
                    let size = stock.size(stock_frames[0]);
                    format!(
                        "has {} frames, and the stock one {}, each of {}x{}",
                        frames.len(),
                        stock_frames.len(),
                        size.x,
                        size.y
                    )
                }
            };
            found.push((name.as_str(), mismatch));
        }
        found
    }

    /// Whether any animation shows one of `frames`.
    fn animates(&self, frames: &[FrameId]) -> bool {
        let mut steps = self.animations.values().flat_map(|one| &one.steps);
        steps.any(|step| frames.contains(&step.frame))
    }

    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    /// Returns a frame's size in texels.
    pub fn size(&self, frame: FrameId) -> Vec2 {
        self.frames[usize::from(frame)].size()
    }

    /// Returns frame `number` of a sprite's sheet, counted from 0 in reading order, or
    /// [`Self::MISSING`].
    pub fn frame(&self, sprite: &str, number: usize) -> FrameId {
        self.sheet(sprite)(number)
    }

    /// Returns a function like [`Self::frame`] for one sprite, so that its name is looked up once.
    pub fn sheet(&self, sprite: &str) -> impl Fn(usize) -> FrameId + use<'_> {
        let frames = self.sprites.get(sprite).map_or(&[][..], Vec::as_slice);
        |number| frames.get(number).copied().unwrap_or(Self::MISSING)
    }

    pub fn animation_id(sprite: &str, name: &str) -> AnimationId {
        let mut hasher = fnv::FnvHasher::default();
        (sprite, name).hash(&mut hasher);
        hasher.finish()
    }

    /// Returns the animation, or one that shows [`Self::MISSING`] if `id` is unknown.
    pub fn animation(&self, id: AnimationId) -> &Animation {
        let missing = || &self.animations[&Self::MISSING_ANIMATION];
        self.animations.get(&id).unwrap_or_else(missing)
    }

    /// Returns the frame that an animation shows after looping for `seconds`.
    pub fn looping_frame(&self, sprite: &str, name: &str, seconds: f32) -> FrameId {
        let steps = &self.animation(Self::animation_id(sprite, name)).steps;
        let mut left = seconds % steps.iter().map(|step| step.seconds).sum::<f32>();
        let step = steps.iter().find(|step| {
            left -= step.seconds;
            left < 0.0
        });
        step.unwrap_or(&steps[0]).frame
    }

    /// Returns a character's frame, whose pivot is on the baseline, and its advance in texels.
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
