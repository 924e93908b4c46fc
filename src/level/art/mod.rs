//! The 2D art: every frame that the sprite batch can draw, with its animations and fonts.

mod declared;
mod font;

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use glam::{UVec2, Vec2};
use image::{Rgba, RgbaImage};

use super::builtin;
pub use font::Font;
use font::Typeface;

/// A place in [`Art::frames`].
pub type FrameId = u16;
pub type AnimationId = usize;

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

#[derive(Debug)]
struct Sprite {
    frames: Vec<FrameId>,
    animations: BTreeMap<String, AnimationId>,
}

#[derive(Debug)]
pub struct Art {
    frames: Vec<Frame>,
    animations: Vec<Animation>,
    sprites: BTreeMap<String, Sprite>,
    typefaces: Vec<Typeface>,
}

impl Art {
    /// One white texel with its pivot at the top left, to be stretched and tinted.
    pub const SOLID: FrameId = 0;
    /// What stands in for a name that is not declared: too ugly to be overlooked.
    pub const MISSING: FrameId = 1;
    const MISSING_ANIMATION: AnimationId = 0;

    pub fn stock() -> Arc<Self> {
        static STOCK: OnceLock<Arc<Art>> = OnceLock::new();
        let read = || match Self::read(builtin::SPRITE_TABLE, builtin::sprite_file) {
            Ok(art) => Arc::new(art),
            Err(cause) => panic!("assets/sprites.toml: {cause}"),
        };
        STOCK.get_or_init(read).clone()
    }

    /// Reads a table of sprites. `file` gives the bytes of a picture that it names.
    pub fn read<'a>(table: &[u8], file: impl Fn(&str) -> Option<&'a [u8]>) -> Result<Self, String> {
        let mut art = Self {
            frames: Vec::new(),
            animations: Vec::new(),
            sprites: BTreeMap::new(),
            typefaces: Vec::new(),
        };
        art.add_frame(RgbaImage::from_pixel(1, 1, Rgba([255; 4])), Vec2::ZERO)?;
        let chequers = |x, y| Rgba([255 * ((x ^ y) / 4 % 2) as u8, 0, 255, 255]);
        art.add_frame(RgbaImage::from_fn(16, 16, chequers), Vec2::splat(8.0))?;
        art.animations.push(Animation {
            steps: vec![Step {
                frame: Self::MISSING,
                seconds: 1.0,
                sound: None,
            }],
            then: Then::Hold,
            priority: 0,
        });
        for font in Font::ALL {
            let typeface = Typeface::rasterise(font, &mut art)?;
            art.typefaces.push(typeface);
        }
        declared::add(table, file, &mut art)?;
        Ok(art)
    }

    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    pub fn size(&self, frame: FrameId) -> Vec2 {
        self.frames[usize::from(frame)].size()
    }

    /// A frame of a sprite's sheet, counted from 0 in reading order.
    pub fn frame(&self, sprite: &str, number: usize) -> FrameId {
        let frame = (self.sprites.get(sprite)).and_then(|sprite| sprite.frames.get(number));
        frame.copied().unwrap_or(Self::MISSING)
    }

    pub fn animation_id(&self, sprite: &str, name: &str) -> AnimationId {
        let id = (self.sprites.get(sprite)).and_then(|sprite| sprite.animations.get(name));
        id.copied().unwrap_or(Self::MISSING_ANIMATION)
    }

    pub fn animation(&self, id: AnimationId) -> &Animation {
        &self.animations[id]
    }

    /// A character's frame, whose pivot is on the baseline, and how far it moves the pen.
    pub fn glyph(&self, font: Font, character: char) -> (FrameId, f32) {
        self.typefaces[font as usize].glyph(character)
    }

    fn add_frame(&mut self, texels: RgbaImage, pivot: Vec2) -> Result<FrameId, String> {
        let id = FrameId::try_from(self.frames.len())
            .map_err(|_| format!("the frames pass the limit of {}", FrameId::MAX))?;
        self.frames.push(Frame { texels, pivot });
        Ok(id)
    }
}

#[cfg(test)]
mod tests;
