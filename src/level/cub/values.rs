//! Reads the values of header lines: colours, sizes, fog and the options of a sprite.

use std::num::IntErrorKind;
use std::ops::RangeInclusive;

use glam::UVec2;

use super::Look;
use super::header::Entry;
use crate::level::diagnostic::{Fault, Report};
use crate::level::excerpt::quoted;
use crate::level::text::first_word;
use crate::level::{Covering, Fog, MAX_FRAME_SIDE, Rgb, builtin};

/// What is wrong with which part of a value.
pub struct ValueError<'a> {
    part: &'a str,
    fault: Fault,
    /// The level can be played without this line.
    harmless: bool,
}

impl<'a> ValueError<'a> {
    fn new(part: &'a str, code: &'static str, cause: &str, help: impl Into<String>) -> Self {
        let message = match part {
            "" => "the value is missing".into(),
            _ => format!("{} {cause}", quoted(part)),
        };
        Self {
            part,
            fault: Fault::new(code, message, help),
            harmless: false,
        }
    }

    pub fn harmless(mut self) -> Self {
        self.harmless = true;
        self
    }

    pub fn report(self, entry: &Entry, report: &mut Report) {
        let fault = self.fault.at(entry.spot(self.part));
        if self.harmless {
            report.liberty(fault);
        } else {
            report.error(fault);
        }
    }
}

type Parsed<'a, T> = Result<T, ValueError<'a>>;

const COLOUR_HELP: &str = "write three numbers from 0 to 255 with commas, such as `220,100,0`";

/// The part of an `F` or `C` value that is meant as a colour and any remark after it, or `None` if
/// the value is a path.
pub fn split_paint(value: &str) -> Option<(&str, &str)> {
    let remark = ["#", "//"]
        .into_iter()
        .filter_map(|mark| value.find(mark))
        .min();
    let (colour, remark) = value.split_at(remark.unwrap_or(value.len()));
    let colour = colour.trim_end();
    let first = colour.split([',', '.']).next()?;
    let is_numeric = |text: &str| {
        text.chars()
            .all(|c| c.is_ascii_digit() || c.is_whitespace() || "+-".contains(c))
    };
    let is_path = colour.contains(['/', '\\', '.']);
    let is_colour = match colour.contains(',') {
        true => !is_path || (is_numeric(first) && !first.is_empty()),
        false => is_numeric(colour),
    };
    (is_colour && !colour.is_empty()).then_some((colour, remark))
}

/// Whether a colour is written as the strict rules want: one, of three numbers and two commas.
pub fn is_tidy(colour: &str) -> bool {
    let is_number = |part: &str| {
        let part = part.trim();
        !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit())
    };
    colour.split(',').count() == 3 && colour.split(',').all(is_number)
}

/// Splits `near to far` at its `to`.
pub fn gradient_ends(value: &str) -> Option<(&str, &str)> {
    let at = value.to_ascii_lowercase().find("to")?;
    Some((value[..at].trim(), value[at + 2..].trim()))
}

/// One colour, or `near to far`.
pub fn paint(value: &str) -> Parsed<'_, Covering> {
    Ok(match gradient_ends(value) {
        None => Covering::plain(colour(value)?),
        Some((near, far)) => Covering::Paint {
            near: colour(near)?,
            far: colour(far)?,
        },
    })
}

/// Three numbers, with any commas and blanks between them.
fn colour(value: &str) -> Parsed<'_, Rgb> {
    let error = |part, cause| ValueError::new(part, "bad-colour", cause, COLOUR_HELP);
    let parts = value.split(|between: char| between == ',' || between.is_whitespace());
    let parts: Vec<_> = parts.filter(|part| !part.is_empty()).take(4).collect();
    let [red, green, blue] = parts[..] else {
        return Err(error(value, "is not three numbers"));
    };
    let channel = |part| match whole_number(part).map(u8::try_from) {
        Some(Ok(channel)) => Ok(channel),
        Some(Err(_)) => Err(error(part, "is out of the range 0 to 255")),
        None => Err(error(part, "is not a whole number")),
    };
    Ok([channel(red)?, channel(green)?, channel(blue)?])
}

/// A number too long to hold is as good as the largest.
fn whole_number(text: &str) -> Option<i64> {
    text.parse().map_or_else(
        |error: std::num::ParseIntError| match error.kind() {
            IntErrorKind::PosOverflow => Some(i64::MAX),
            IntErrorKind::NegOverflow => Some(i64::MIN),
            _ => None,
        },
        Some,
    )
}

/// `1280 720` or `1280x720`.
pub fn window_size(value: &str) -> Parsed<'_, UVec2> {
    let side = |text: &str| {
        let side = whole_number(text.trim()).filter(|&side| side > 0)?;
        Some(side.min(MAX_FRAME_SIDE.into()) as u32)
    };
    let (width, height) = value.split_once(['x', 'X']).unwrap_or(first_word(value));
    let size = side(width).zip(side(height)).map(UVec2::from);
    size.ok_or_else(|| {
        let cause = "is not a width and a height, and is ignored";
        ValueError::new(value, "bad-value", cause, "write `R 1280 720`")
    })
}

pub fn look(value: &str) -> Parsed<'_, Look> {
    let look = match whole_number(value) {
        Some(1) => Some(Look::Grey),
        Some(2) => Some(Look::Dizzy),
        _ => None,
    };
    look.ok_or_else(|| {
        let cause = "is not a look, and is ignored";
        ValueError::new(value, "bad-value", cause, "write `L 1` or `L 2`")
    })
}

pub fn version(value: &str) -> Parsed<'_, u32> {
    let error = |_| ValueError::new(value, "bad-value", "is not a version", "write `format 1`");
    value.parse().map_err(error)
}

/// The name of the theme's file.
pub fn theme(value: &str) -> Parsed<'_, &'static str> {
    let mut themes = builtin::THEMES.into_iter();
    let theme = themes.find(|name| name.eq_ignore_ascii_case(value));
    theme.ok_or_else(|| {
        let names = builtin::THEMES.join(", ");
        let help = format!("choose one of {names}");
        ValueError::new(value, "bad-value", "is not a built-in theme", help)
    })
}

/// `none`, or a colour and the distance at which it hides everything.
pub fn fog(value: &str) -> Parsed<'_, Fog> {
    if value.eq_ignore_ascii_case("none") {
        return Ok(Fog {
            colour: [0; 3],
            distance: f32::INFINITY,
        });
    }
    let parts = value.rsplit_once(char::is_whitespace);
    let Some((rgb, distance)) = parts.filter(|(rgb, _)| !rgb.trim_end().ends_with(',')) else {
        let help = "write `fog 40,40,60 24`, or `fog none`";
        let cause = "is not a colour and a distance";
        return Err(ValueError::new(value, "bad-value", cause, help));
    };
    Ok(Fog {
        colour: colour(rgb.trim_end())?,
        distance: number(distance, 1.0..=100_000.0)?,
    })
}

fn number<T>(text: &str, range: RangeInclusive<T>) -> Parsed<'_, T>
where
    T: std::str::FromStr + PartialOrd + std::fmt::Display,
{
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| {
        let help = format!("give a number from {} to {}", range.start(), range.end());
        ValueError::new(text, "bad-value", "is not a number in range", help)
    })
}

/// The value of a `sprite` line: options, then a picture.
pub struct Sprite<'a> {
    pub picture: &'a str,
    pub frames: u32,
    pub frames_per_second: f32,
    /// The longer side, in cells.
    pub size: f32,
    pub glows: bool,
    pub solid: bool,
}

pub fn sprite(value: &str) -> Parsed<'_, Sprite<'_>> {
    let mut sprite = Sprite {
        picture: value,
        frames: 1,
        frames_per_second: 8.0,
        size: 1.0,
        glows: false,
        solid: false,
    };
    loop {
        let (word, rest) = first_word(sprite.picture);
        let (name, setting) = word.split_once('=').unwrap_or((word, ""));
        match (name.to_ascii_lowercase().as_str(), name == word) {
            _ if rest.is_empty() => return Ok(sprite),
            ("frames", false) => sprite.frames = number(setting, 1..=64)?,
            ("fps", false) => sprite.frames_per_second = number(setting, 0.0..=60.0)?,
            ("size", false) => sprite.size = number(setting, 0.05..=2.0)?,
            ("glow", true) => sprite.glows = true,
            ("solid", true) => sprite.solid = true,
            (_, false) if !name.contains(['/', '\\', '.']) => {
                let help = "the options are frames=N, fps=N, size=N, glow and solid";
                return Err(ValueError::new(name, "bad-value", "is not an option", help));
            }
            _ => return Ok(sprite),
        }
        sprite.picture = rest;
    }
}
