//! Maze `.cub` scenes: parses the values of header lines, such as colours, sizes, heights and fog.

use std::num::IntErrorKind;
use std::ops::RangeInclusive;

use glam::UVec2;

use super::MazeStyle;
use super::format::FORMAT_2_HELP;
use super::keys::Entry;
use crate::art::Rgb;
use crate::files::diagnostic::{Finding, Report};
use crate::files::excerpt::quoted;
use crate::files::text::first_word;
use crate::files::{Code, MAX_FRAME_SIDE, builtin};
use crate::level::{FloorMaterial, Fog, Sun};

/// An invalid value, with the slice of it that is wrong.
pub struct ValueError<'a> {
    part: &'a str,
    finding: Finding,
    /// Whether the level can be played without this line.
    harmless: bool,
}

impl<'a> ValueError<'a> {
    pub fn new(part: &'a str, code: Code, cause: &str, help: impl Into<String>) -> Self {
        let message = match part {
            "" => "the value is missing".into(),
            _ => format!("{} {cause}", quoted(part)),
        };
        Self {
            part,
            finding: Finding::new(code, message, help),
            harmless: false,
        }
    }

    /// Marks the error as only a warning in play.
    pub fn harmless(mut self) -> Self {
        self.harmless = true;
        self
    }

    /// Returns the finding, positioned in `entry`'s line.
    pub fn into_finding(self, entry: &Entry) -> Finding {
        self.finding.at(entry.span_of(self.part))
    }

    /// Adds the error to `report`, positioned in `entry`'s line.
    pub fn report(self, entry: &Entry, report: &mut Report) {
        let harmless = self.harmless;
        let finding = self.into_finding(entry);
        if harmless {
            report.warning_or_strict_error(finding);
        } else {
            report.error(finding);
        }
    }
}

pub type Parsed<'a, T> = Result<T, ValueError<'a>>;

const COLOUR_HELP: &str = "write three numbers from 0 to 255 with commas, such as `220,100,0`";
/// The distances that fog may have, in cells.
const FOG_DISTANCES: RangeInclusive<f32> = 1.0..=100_000.0;

/// Splits an `F` or `C` value into its colour and any trailing comment. Returns `None` if the value
/// looks like a path.
pub fn split_colour(value: &str) -> Option<(&str, &str)> {
    let comment = ["#", "//"]
        .into_iter()
        .filter_map(|mark| value.find(mark))
        .min();
    let (colour, comment) = value.split_at(comment.unwrap_or(value.len()));
    let colour = colour.trim_end();
    let first = colour.split([',', '.']).next()?;
    let is_numeric = |text: &str| {
        text.chars()
            .all(|c| c.is_ascii_digit() || c.is_whitespace() || "+-".contains(c))
    };
    let is_path = colour.contains(['/', '\\', '.']);
    let is_colour = if colour.contains(',') {
        !is_path || (is_numeric(first) && !first.is_empty())
    } else {
        is_numeric(colour)
    };
    (is_colour && !colour.is_empty()).then_some((colour, comment))
}

/// Whether a colour is exactly three numbers with two commas, as the strict rules require.
pub fn is_strict_colour(colour: &str) -> bool {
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

/// Parses one colour, or the gradient `near to far`.
pub fn colour_or_gradient(value: &str) -> Parsed<'_, FloorMaterial> {
    Ok(match gradient_ends(value) {
        None => FloorMaterial::plain(colour(value)?),
        Some((near, far)) => FloorMaterial::Gradient {
            near: colour(near)?,
            far: colour(far)?,
        },
    })
}

/// Parses three numbers from 0 to 255, with any commas and blanks between them.
pub fn colour(value: &str) -> Parsed<'_, Rgb> {
    let error = |part, cause| ValueError::new(part, Code::BadColour, cause, COLOUR_HELP);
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

/// Parses an integer, saturating on overflow.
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

/// Parses `1280 720` or `1280x720`, clamping each side to [`MAX_FRAME_SIDE`].
pub fn window_size(value: &str) -> Parsed<'_, UVec2> {
    let side = |text: &str| {
        let side = whole_number(text.trim()).filter(|&side| side > 0)?;
        Some(side.min(MAX_FRAME_SIDE.into()) as u32)
    };
    let (width, height) = value.split_once(['x', 'X']).unwrap_or(first_word(value));
    let size = side(width).zip(side(height)).map(UVec2::from);
    size.ok_or_else(|| {
        let cause = "is not a width and a height, and is ignored";
        ValueError::new(value, Code::BadValue, cause, "write `R 1280 720`")
    })
}

/// Parses the value of an `L` line.
pub fn style(value: &str, is_format_2: bool) -> Parsed<'_, MazeStyle> {
    let style = match whole_number(value) {
        Some(0) if is_format_2 => Some(MazeStyle::Plain),
        Some(1) => Some(MazeStyle::Grey),
        Some(2) => Some(MazeStyle::Dizzy),
        Some(3) if is_format_2 => Some(MazeStyle::Painted),
        _ => None,
    };
    style.ok_or_else(|| {
        let cause = "is not a look, and is ignored";
        let help = match whole_number(value) {
            Some(0 | 3) => FORMAT_2_HELP,
            _ if is_format_2 => "write `L 0`, `L 1`, `L 2` or `L 3`",
            _ => "write `L 1` or `L 2`",
        };
        ValueError::new(value, Code::BadValue, cause, help)
    })
}

/// Parses the value of a `format` line.
pub fn version(value: &str) -> Parsed<'_, u32> {
    let error = |_| {
        ValueError::new(
            value,
            Code::BadValue,
            "is not a version",
            "write `format 1` or `format 2`",
        )
    };
    value.parse().map_err(error)
}

/// Returns the built-in theme that `value` names, in any letter case.
pub fn theme(value: &str) -> Parsed<'_, &'static str> {
    let mut themes = builtin::THEMES.into_iter();
    let theme = themes.find(|name| name.eq_ignore_ascii_case(value));
    theme.ok_or_else(|| {
        let names = builtin::THEMES.join(", ");
        let help = format!("choose one of {names}");
        ValueError::new(value, Code::BadValue, "is not a built-in theme", help)
    })
}

/// Parses `none`, or a colour and the distance in cells at which the fog hides everything.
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
        return Err(ValueError::new(value, Code::BadValue, cause, help));
    };
    Ok(Fog {
        colour: colour(rgb.trim_end())?,
        distance: number(distance, FOG_DISTANCES)?,
    })
}

/// Parses the `fog` option of an area: `none`, or `r,g,b,cells`.
pub fn area_fog(value: &str) -> Parsed<'_, Fog> {
    if value.eq_ignore_ascii_case("none") {
        return fog(value);
    }
    let help = "write `fog=40,40,60,24`, or `fog=none`";
    let (colour, distance) = colour_and_number(value, "a distance", help)?;
    let distance = number(distance, FOG_DISTANCES)?;
    Ok(Fog { colour, distance })
}

/// Parses the colour of `r,g,b,number`, and returns it with the number's text. `what` names the
/// number in an error.
pub fn colour_and_number<'a>(value: &'a str, what: &str, help: &str) -> Parsed<'a, (Rgb, &'a str)> {
    let parts = value.rsplit_once(',');
    let Some((rgb, number)) = parts.filter(|(rgb, _)| rgb.matches(',').count() == 2) else {
        let cause = format!("is not a colour and {what}");
        return Err(ValueError::new(value, Code::BadValue, &cause, help));
    };
    Ok((colour(rgb)?, number))
}

/// Parses a colour, a heading and an elevation, both in degrees.
pub fn sun(value: &str) -> Parsed<'_, Sun> {
    fn last_word(text: &str) -> Option<(&str, &str)> {
        let (rest, word) = text.rsplit_once(char::is_whitespace)?;
        Some((rest.trim_end(), word)).filter(|(rest, _)| !rest.ends_with(','))
    }
    let parts = last_word(value).and_then(|(rest, elevation)| Some((last_word(rest)?, elevation)));
    let Some(((rgb, heading), elevation)) = parts else {
        let cause = "is not a colour, a heading and an elevation";
        let help = "write `sun 255,200,150 270 20` for a low sun in the west";
        return Err(ValueError::new(value, Code::BadValue, cause, help));
    };
    Ok(Sun {
        colour: colour(rgb)?,
        heading: number(heading, -360.0..=360.0)?,
        elevation: number(elevation, 5.0..=85.0)?,
    })
}

/// Parses a height in cells: a decimal number, or a fraction such as `3/8`.
pub fn height(text: &str, range: RangeInclusive<f32>) -> Parsed<'_, f32> {
    let (numerator, denominator) = text.split_once('/').unwrap_or((text, "1"));
    let parts = (numerator.parse::<f32>().ok()).zip(denominator.parse::<u16>().ok());
    // Adding 0 turns -0 into 0.
    let height = parts.map(|(numerator, denominator)| numerator / f32::from(denominator) + 0.0);
    height
        .filter(|height| range.contains(height))
        .ok_or_else(|| {
            let (lowest, highest) = range.into_inner();
            let help = format!("give a number from {lowest} to {highest}, such as `0.25` or `1/4`");
            ValueError::new(text, Code::BadValue, "is not a height in range", help)
        })
}

/// Parses a number, which must be in `range`.
pub fn number<T>(text: &str, range: RangeInclusive<T>) -> Parsed<'_, T>
where
    T: std::str::FromStr + PartialOrd + std::fmt::Display,
{
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| {
        let help = format!("give a number from {} to {}", range.start(), range.end());
        ValueError::new(text, Code::BadValue, "is not a number in range", help)
    })
}
