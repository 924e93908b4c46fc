//! Parses the annotations in a mod shader's comments: `@slider`, `@scale` and `@covers_hud`.

use std::ops::Range;

use super::{glsl, tokens};
use crate::files::text::{first_word, offset_in};
use crate::files::{printable, quoted};
use crate::mods::{FileDiagnostic, Slider, Source};

/// The length of `raycade_sliders` in the shader.
pub const MAX_SLIDERS: usize = 128;
pub const SLIDER_HELP: &str = "write `var<private> glow = 0.5; // @slider \"Glow\" 0..2`, \
    or in GLSL `float glow = 0.5;` and the same comment";
/// A slider with no `step` gets at least this many steps, and fewer than 2.5 times as many.
const DEFAULT_STEPS: f64 = 20.0;
const MAX_STEPS: f64 = 1000.0;
const SCALES: std::ops::RangeInclusive<f32> = 0.01..=1.0;

/// The annotations of one shader file.
pub struct Notes {
    /// Each slider, with the byte range of its variable's name.
    pub sliders: Vec<(Slider, Range<usize>)>,
    /// For an effect, the size of its output as a fraction of the picture's width and height.
    pub scale: f32,
    /// An effect that is to be drawn after the game's HUD.
    pub covers_hud: bool,
}

impl Notes {
    pub fn read(source: &Source) -> Result<Self, FileDiagnostic> {
        let mut notes = Self {
            sliders: Vec::new(),
            scale: 1.0,
            covers_hud: false,
        };
        for range in line_comments(source) {
            let before = &source.text[..range.start];
            let code = &before[before.rfind('\n').map_or(0, |end| end + 1)..];
            let first_line = source.text[range].lines().next().unwrap_or_default();
            let comment = first_line.strip_prefix("//").unwrap_or(first_line);
            let problem = |message: String| source.error(source.range_of(comment.trim()), message);
            match first_word(comment) {
                ("@slider", rest) => {
                    let slider = slider(source, code, rest);
                    (notes.sliders)
                        .push(slider.map_err(|why| problem(why).with_help(SLIDER_HELP))?);
                }
                ("@scale", rest) => {
                    let (min, max) = SCALES.into_inner();
                    let scale = rest.parse().ok().filter(|scale| SCALES.contains(scale));
                    let message = format!("`@scale` takes a number from {min} to {max}");
                    notes.scale = scale.ok_or_else(|| problem(message))?;
                }
                ("@covers_hud", _) => notes.covers_hud = true,
                (word, rest)
                    if word.starts_with("@sl") && rest.starts_with('"') && rest.contains("..") =>
                {
                    return Err(problem(format!("{} is not `@slider`", quoted(word))));
                }
                _ => {}
            }
        }
        Ok(notes)
    }
}

/// The byte ranges of the `//` comments that count: not those inside a block comment, or in GLSL
/// that `#if` skips. GLSL that cannot be preprocessed has none, and compiling it reports why.
fn line_comments(source: &Source) -> Vec<Range<usize>> {
    if source.is_wgsl() {
        let comments = tokens::line_comments(&source.text);
        comments.map(|comment| source.range_of(comment)).collect()
    } else {
        glsl::line_comments(&source.text).unwrap_or_default()
    }
}

/// The sliders that `sources` declare, each once.
pub fn sliders(sources: &[Source]) -> Result<Vec<Slider>, FileDiagnostic> {
    let mut all: Vec<Slider> = Vec::new();
    for source in sources {
        for (slider, at) in Notes::read(source)?.sliders {
            let message = match all.iter().find(|known| known.is_same_as(&slider)) {
                Some(known) if *known == slider => continue,
                Some(_) => "another file of the mod declares this slider differently".into(),
                None if all.len() < MAX_SLIDERS => {
                    all.push(slider);
                    continue;
                }
                None => format!("the sliders pass the limit of {}", MAX_SLIDERS),
            };
            return Err(source.error(at, message));
        }
    }
    Ok(all)
}

/// Parses one slider. `code` is the declaration, and `note` is the text after `@slider`.
fn slider(source: &Source, code: &str, note: &str) -> Result<(Slider, Range<usize>), String> {
    let equals = tokens::of(code).find(|&word| word == "=");
    let equals = equals.ok_or("a slider follows a variable and its default, on one line")?;
    let value = &code[offset_in(code, equals) + 1..];
    let before_type = tokens::of(code).take_while(|&word| word != ":" && word != "=");
    let name = before_type.last().unwrap_or(equals);
    let default = number(value.trim().trim_end_matches(';'))?;

    let quoted_label = note.strip_prefix('"').and_then(|rest| rest.split_once('"'));
    let (label, limits) = quoted_label.ok_or("the slider's label must come first, in quotes")?;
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
    let slider = Slider {
        owner: source.owner.clone(),
        name: name.into(),
        label: printable(label),
        default,
        range: [min, max, step],
    };
    Ok((slider, source.range_of(name)))
}

fn number(text: &str) -> Result<f64, String> {
    let parsed = text.trim().trim_end_matches('f').parse::<f64>().ok();
    (parsed.filter(|&number| (number as f32).is_finite()))
        .ok_or_else(|| format!("{} is not a plain number", quoted(text.trim())))
}

/// The largest of 1, 2 and 5 times a power of ten that is no more than `step`.
fn round_step(step: f64) -> f64 {
    let power = 10f64.powi(step.log10().floor() as i32);
    let mut steps = [5.0, 2.0].into_iter().map(|digit| digit * power);
    (steps.find(|&round| round <= step * (1.0 + 1e-9))).unwrap_or(power)
}
