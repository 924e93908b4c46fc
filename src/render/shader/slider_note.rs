//! Parses one `@slider` annotation. The variable's default tells a number from a switch or a colour,
//! and a list of labels makes it a choice.

use std::ops::Range;

use super::tokens;
use crate::files::text::offset_in;
use crate::files::{printable, quoted};
use crate::mods::{Slider, SliderKind, Source};

pub const SLIDER_HELP: &str = "write `var<private> glow = 0.5; // @slider \"Glow\" 0..2`, \
    or in GLSL `float glow = 0.5;` and the same comment";
/// A slider with no `step` gets at least this many steps, and fewer than 2.5 times as many.
const DEFAULT_STEPS: f64 = 20.0;
const MAX_STEPS: f64 = 1000.0;
const MAX_CHOICES: usize = 256;
/// The end of the name and of the label of each channel of a colour.
const CHANNELS: [(&str, &str); 4] = [("r", "red"), ("g", "green"), ("b", "blue"), ("a", "alpha")];

/// Returns the sliders of one annotation, and the byte range of the variable's name. `code` is the
/// declaration, and `note` is the text after `@slider`.
pub fn parse(
    source: &Source,
    code: &str,
    note: &str,
) -> Result<(Vec<Slider>, Range<usize>), String> {
    let equals = tokens::of(code).find(|&word| word == "=");
    let equals = equals.ok_or("a slider follows a variable and its default, on one line")?;
    let value = code[offset_in(code, equals) + 1..]
        .trim()
        .trim_end_matches(';')
        .trim_end();
    let before_type = tokens::of(code).take_while(|&word| word != ":" && word != "=");
    let name = before_type.last().unwrap_or(equals);
    let (label, rest) =
        quoted_start(note).ok_or("the slider's label must come first, in quotes")?;

    let slider = |default, range, kind| Slider {
        owner: source.owner.clone(),
        name: name.into(),
        label: printable(label),
        default,
        range,
        kind,
    };
    let sliders = if let Ok(is_on) = value.parse::<bool>() {
        if !rest.is_empty() {
            return Err("a switch takes only its label".into());
        }
        vec![slider(is_on.into(), [0.0, 1.0, 1.0], SliderKind::Switch)]
    } else if value.starts_with("vec") {
        let limits = if rest.is_empty() {
            "0..1 step 0.02"
        } else {
            rest
        };
        let channel = |(index, (default, (letter, word))): (usize, (f64, (&str, &str)))| {
            Ok(Slider {
                name: format!("{name}.{letter}"),
                label: printable(&format!("{label} {word}")),
                ..slider(default, range(limits, default)?, SliderKind::Colour(index))
            })
        };
        let channels = colour(value)?.into_iter().zip(CHANNELS).enumerate();
        channels.map(channel).collect::<Result<_, String>>()?
    } else if rest.starts_with('"') {
        let (labels, default) = (choices(rest)?, number(value)?);
        let last = (labels.len() - 1) as f64;
        if default.fract() != 0.0 || !(0.0..=last).contains(&default) {
            return Err(format!(
                "a choice's default is a whole number from 0 to {last}"
            ));
        }
        vec![slider(
            default,
            [0.0, last, 1.0],
            SliderKind::Choice(labels),
        )]
    } else {
        let default = number(value)?;
        vec![slider(default, range(rest, default)?, SliderKind::Number)]
    };
    Ok((sliders, source.range_of(name)))
}

/// Splits `"label" rest` into its two parts.
fn quoted_start(text: &str) -> Option<(&str, &str)> {
    let (label, rest) = text.strip_prefix('"')?.split_once('"')?;
    Some((label, rest.trim()))
}

fn choices(mut text: &str) -> Result<Vec<String>, String> {
    let mut labels = Vec::new();
    while !text.is_empty() {
        let (label, rest) = quoted_start(text).ok_or("each choice's label must be in quotes")?;
        labels.push(printable(label));
        text = rest.trim_start_matches(',').trim_start();
    }
    match labels.len() {
        2..=MAX_CHOICES => Ok(labels),
        _ => Err(format!("a choice has from 2 to {MAX_CHOICES} labels")),
    }
}

/// Returns the channels of a constructor such as `vec3(1.0, 0.5, 0.0)` or `vec4f(1.0)`.
fn colour(value: &str) -> Result<Vec<f64>, String> {
    let count = [("vec3", 3), ("vec4", 4)]
        .into_iter()
        .find(|(name, _)| value.starts_with(name));
    let arguments = (value.split_once('(')).and_then(|(_, rest)| rest.strip_suffix(')'));
    let wrong = "a colour's default is a `vec3` or a `vec4` of plain numbers";
    let ((_, count), arguments) = count.zip(arguments).ok_or(wrong)?;
    let channels: Vec<_> = arguments.split(',').map(number).collect::<Result<_, _>>()?;
    match channels[..] {
        [grey] => Ok(vec![grey; count]),
        _ if channels.len() == count => Ok(channels),
        _ => Err(wrong.into()),
    }
}

/// Parses `MIN..MAX` and an optional `step STEP`, and returns all three.
fn range(limits: &str, default: f64) -> Result<[f64; 3], String> {
    let (range, step) = match limits.split_once("step") {
        Some((range, step)) => (range, Some(number(step)?)),
        None => (limits, None),
    };
    let (min, max) = (range.split_once("..")).ok_or("the slider has no range, such as `0..1`")?;
    let (min, max) = (number(min)?, number(max)?);
    if min >= max || !(min..=max).contains(&default) {
        return Err(format!(
            "the range must rise, and hold the default of {default}"
        ));
    }
    let step = step.unwrap_or_else(|| round_step((max - min) / DEFAULT_STEPS));
    if !(1.0..=MAX_STEPS).contains(&((max - min) / step)) {
        return Err(format!("the range must hold from 1 to {MAX_STEPS} steps"));
    }
    Ok([min, max, step])
}

fn number(text: &str) -> Result<f64, String> {
    let parsed = text
        .trim()
        .trim_end_matches(['f', 'i', 'u'])
        .parse::<f64>()
        .ok();
    (parsed.filter(|&number| (number as f32).is_finite()))
        .ok_or_else(|| format!("{} is not a plain number", quoted(text.trim())))
}

/// The largest of 1, 2 and 5 times a power of ten that is no more than `step`.
fn round_step(step: f64) -> f64 {
    let power = 10f64.powi(step.log10().floor() as i32);
    let mut steps = [5.0, 2.0].into_iter().map(|digit| digit * power);
    (steps.find(|&round| round <= step * (1.0 + 1e-9))).unwrap_or(power)
}
