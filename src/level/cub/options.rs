//! Maze `.cub` scenes: parses the options of `sprite` lines and of tile pictures, which stand before
//! the picture's name.

use super::format::FORMAT_2_HELP;
use super::keys::Entry;
use super::values::{self, Parsed, ValueError, number};
use crate::art::Rgb;
use crate::files::Code;
use crate::files::limits::{HEIGHT_RANGE, MAX_FRAMES, MAX_LAMP_RADIUS};
use crate::files::text::first_word;
use crate::level::{PropRole, SpriteLook};

/// Help text that lists the options of a `sprite` line.
pub const SPRITE_OPTIONS_HELP: &str = "the options are frames=N, fps=N, size=N, glow and solid, and \
    in format 2 light=R,G,B,RADIUS, flicker, lift=N, mounted, orbit=N, sides=8, facing=N and role=NAME";
/// Help text that lists the options of a tile's picture.
pub const TILE_OPTIONS_HELP: &str = "the options are frames=N, fps=N, glow, glow=N and \
    normals=PICTURE; they need `format 2`, and a sky takes none";
const FORMAT_2_SPRITE_OPTIONS: [&str; 7] = [
    "facing", "flicker", "lift", "light", "orbit", "role", "sides",
];

/// The speed of an animation that has no `fps` option, in frames per second.
pub const DEFAULT_FPS: f32 = 8.0;
/// The strength of a `flicker` option that has no number, from 0 to 1.
const PLAIN_FLICKER: f32 = 0.5;

/// One word of a line: `name` or `name=value`.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    /// The whole word.
    pub text: &'a str,
    pub name: &'a str,
    /// What follows the `=`, without its double quotes.
    pub value: Option<&'a str>,
}

impl<'a> Word<'a> {
    /// Splits off the first word of `text`. With `has_quotes`, a value in double quotes may hold
    /// blanks.
    pub fn split_off(text: &'a str, has_quotes: bool) -> Parsed<'a, (Self, &'a str)> {
        let text = text.trim();
        let (word, rest) = first_word(text);
        let (name, value) = match word.split_once('=') {
            Some((name, value)) => (name, Some(value)),
            None => (word, None),
        };
        let (text, value, rest) = match text[name.len()..].strip_prefix("=\"") {
            Some(inside) if has_quotes => {
                let (value, rest) = inside.split_once('"').ok_or_else(|| {
                    let cause = "has no closing quotation mark";
                    ValueError::new(word, Code::BadValue, cause, "add a `\"` after the path")
                })?;
                (&text[..text.len() - rest.len()], Some(value), rest.trim())
            }
            _ => (word, value, rest),
        };
        Ok((Self { text, name, value }, rest))
    }

    /// Whether it is written as an option with a value, rather than as a path.
    fn looks_like_option(&self) -> bool {
        self.value.is_some() && !self.name.contains(['/', '\\', '.'])
    }

    /// Returns the error for a word that is not an option of its line.
    pub fn unknown(&self, help: &str) -> ValueError<'a> {
        let part = if self.name.is_empty() {
            self.text
        } else {
            self.name
        };
        ValueError::new(part, Code::BadValue, "is not an option", help)
    }
}

/// The value of a `light` option.
#[derive(Clone, Copy)]
pub struct LightOption {
    pub colour: Rgb,
    /// In cells.
    pub radius: f32,
}

/// The value of a `sprite` line: options, then a picture.
#[derive(Clone, Copy)]
pub struct SpriteOptions<'a> {
    pub picture: &'a str,
    pub frames: u32,
    pub frames_per_second: f32,
    /// Length of the longer side, in cells.
    pub size: f32,
    pub glows: bool,
    /// Whether it blocks the player.
    pub solid: bool,
    pub light: Option<LightOption>,
    /// From 0 to 1.
    pub flicker: f32,
    /// The height of its foot above the floor, in cells.
    pub lift: f32,
    /// Whether it stands against a wall beside it.
    pub is_mounted: bool,
    /// The radius of the circle that it moves on, in cells.
    pub orbit: f32,
    /// The rows of its picture: 1, or one for each side.
    pub sides: u32,
    /// Degrees clockwise from north.
    pub facing: Option<f32>,
    pub role: Option<PropRole>,
}

impl SpriteOptions<'_> {
    /// Returns each option that has no effect, with the reason.
    pub fn ignored(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let is_off_centre = self.is_mounted || self.orbit > 0.0;
        [
            (
                self.solid && is_off_centre,
                "solid",
                "a mounted or orbiting sprite does not block",
            ),
            (
                self.solid && self.role.is_some_and(PropRole::is_creature),
                "solid",
                "a creature moves, and so does not block",
            ),
            (
                self.flicker > 0.0 && self.light.is_none(),
                "flicker",
                "the sprite has no `light`",
            ),
            (
                self.facing.is_some() && self.sides == 1,
                "facing",
                "the sprite has no `sides=8`",
            ),
        ]
        .into_iter()
        .filter_map(|(is_ignored, name, reason)| is_ignored.then_some((name, reason)))
    }
}

/// Parses the options at the start of a sprite's value. The rest of it is the picture's name.
pub fn sprite<'a>(entry: &Entry<'a>) -> Parsed<'a, SpriteOptions<'a>> {
    let mut sprite = SpriteOptions {
        picture: entry.value,
        frames: 1,
        frames_per_second: DEFAULT_FPS,
        size: 1.0,
        glows: false,
        solid: false,
        light: None,
        flicker: 0.0,
        lift: 0.0,
        is_mounted: false,
        orbit: 0.0,
        sides: 1,
        facing: None,
        role: None,
    };
    loop {
        let (word, rest) = Word::split_off(sprite.picture, false)?;
        let name = word.name.to_ascii_lowercase();
        match (name.as_str(), word.value, entry.is_format_2) {
            _ if rest.is_empty()
                && !(entry.is_format_2 && name == "light" && word.value.is_some()) =>
            {
                return Ok(sprite);
            }
            ("frames", Some(value), _) => sprite.frames = number(value, 1..=MAX_FRAMES)?,
            ("fps", Some(value), _) => sprite.frames_per_second = number(value, 0.0..=60.0)?,
            ("size", Some(value), _) => sprite.size = number(value, 0.05..=2.0)?,
            ("glow", None, _) => sprite.glows = true,
            ("solid", None, _) => sprite.solid = true,
            ("light", Some(value), true) => sprite.light = Some(light(value)?),
            ("flicker", None, true) => sprite.flicker = PLAIN_FLICKER,
            ("flicker", Some(value), true) => sprite.flicker = number(value, 0.0..=1.0)?,
            ("lift", Some(value), true) => {
                sprite.lift = values::height(value, 0.0..=HEIGHT_RANGE[1])?;
            }
            ("mounted", None, true) => sprite.is_mounted = true,
            ("orbit", Some(value), true) => sprite.orbit = number(value, 0.1..=4.0)?,
            ("sides", Some(value), true) => sprite.sides = sides(value)?,
            ("facing", Some(value), true) => sprite.facing = Some(number(value, -360.0..=360.0)?),
            ("role", Some(value), true) => sprite.role = Some(role(value)?),
            (name, Some(_), false) if FORMAT_2_SPRITE_OPTIONS.contains(&name) => {
                return Err(word.unknown(FORMAT_2_HELP));
            }
            _ if word.looks_like_option() => return Err(word.unknown(SPRITE_OPTIONS_HELP)),
            _ => return Ok(sprite),
        }
        sprite.picture = rest;
    }
}

/// Parses `r,g,b,radius`.
fn light(value: &str) -> Parsed<'_, LightOption> {
    let help = "write `light=255,190,120,6`, with no blanks";
    let (colour, radius) = values::colour_and_number(value, "a radius", help)?;
    Ok(LightOption {
        colour,
        radius: number(radius, 0.1..=MAX_LAMP_RADIUS)?,
    })
}

fn role(value: &str) -> Parsed<'_, PropRole> {
    let found = (PropRole::NAMES.iter()).find(|(name, _)| name.eq_ignore_ascii_case(value));
    found.map(|&(_, role)| role).ok_or_else(|| {
        let help = format!(
            "the roles are {}",
            PropRole::NAMES.map(|(name, _)| name).join(", ")
        );
        ValueError::new(value, Code::BadValue, "is not a role", &help)
    })
}

fn sides(value: &str) -> Parsed<'_, u32> {
    let sides = (value.parse().ok()).filter(|sides| [1, SpriteLook::SIDES].contains(sides));
    let help = "write `sides=8`, and give the picture a row for each side";
    sides.ok_or_else(|| ValueError::new(value, Code::BadValue, "is neither 1 nor 8", help))
}

/// The value that names a tile's picture: options, then the picture. An option that is not given is
/// `None`.
#[derive(Clone, Copy, Default)]
pub struct TileOptions<'a> {
    pub picture: &'a str,
    pub frames: Option<u32>,
    pub frames_per_second: Option<f32>,
    /// Texels glow if their brightest channel is at least this.
    pub glow: Option<u8>,
    /// The path of the normal map.
    pub normals: Option<&'a str>,
}

/// Parses the options at the start of a format 2 tile's value. The rest is the picture's name.
pub fn tile(value: &str) -> Parsed<'_, TileOptions<'_>> {
    let mut tile = TileOptions {
        picture: value,
        ..TileOptions::default()
    };
    loop {
        let (word, rest) = Word::split_off(tile.picture, true)?;
        match (word.name.to_ascii_lowercase().as_str(), word.value) {
            _ if rest.is_empty() => return Ok(tile),
            ("frames", Some(value)) => tile.frames = Some(number(value, 1..=MAX_FRAMES)?),
            ("fps", Some(value)) => tile.frames_per_second = Some(number(value, 0.0..=60.0)?),
            ("glow", None) => tile.glow = Some(0),
            ("glow", Some(value)) => tile.glow = Some(number(value, 0..=u8::MAX)?),
            ("normals", Some(value)) => tile.normals = Some(value),
            _ if word.looks_like_option() => return Err(word.unknown(TILE_OPTIONS_HELP)),
            _ => return Ok(tile),
        }
        tile.picture = rest;
    }
}
