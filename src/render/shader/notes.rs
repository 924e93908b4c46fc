//! Reads the comments in which a shader asks for a slider, a smaller picture or the HUD.

use std::cell::LazyCell;
use std::ops::Range;

use super::{guard, words};
use crate::level::text::first_word;
use crate::level::{printable, quoted};
use crate::mods::{Problem, Slider, Source};

pub const SLIDER_HELP: &str = "write `var<private> glow = 0.5; // @slider \"Glow\" 0..2`, \
    or in GLSL `float glow = 0.5;` and the same comment";
/// A slider with no `step` has at least so many, and fewer than two and a half times as many.
const USUAL_STEPS: f64 = 20.0;
const MAX_STEPS: f64 = 1000.0;
const SCALES: std::ops::RangeInclusive<f32> = 0.01..=1.0;

pub struct Notes {
    /// With where each one's name stands.
    pub sliders: Vec<(Slider, Range<usize>)>,
    /// For an effect, the share of the picture's width and height that it draws.
    pub scale: f32,
    /// An effect that is to be drawn after the game's HUD.
    pub covers_hud: bool,
}

impl Notes {
    pub fn read(source: &Source) -> Result<Self, Problem> {
        let mut notes = Self {
            sliders: Vec::new(),
            scale: 1.0,
            covers_hud: false,
        };
        let start_of = |part| source.range_of(part).start;
        let starts = LazyCell::new(|| Vec::from_iter(words::of(&source.text).map(start_of)));
        // GLSL's block comments do not nest as those that `words` knows do.
        let is_commented_out = |code| {
            source.is_wgsl()
                && words::of(code)
                    .last()
                    .is_some_and(|word| starts.binary_search(&start_of(word)).is_err())
        };
        for (code, comment) in source.text.lines().filter_map(|line| line.split_once("//")) {
            let problem =
                |message: String| source.problem(source.range_of(comment.trim()), message);
            match first_word(comment) {
                // A declaration inside a block comment declares nothing.
                ("@slider", _) if is_commented_out(code) => {}
                ("@slider", rest) => {
                    let slider = slider(source, code, rest);
                    (notes.sliders)
                        .push(slider.map_err(|why| problem(why).with_help(SLIDER_HELP))?);
                }
                ("@scale", rest) => {
                    let (least, most) = SCALES.into_inner();
                    let scale = rest.parse().ok().filter(|scale| SCALES.contains(scale));
                    let message = format!("`@scale` takes a number from {least} to {most}");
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

/// The sliders that `sources` declare, each once.
pub fn sliders(sources: &[Source]) -> Result<Vec<Slider>, Problem> {
    let mut all: Vec<Slider> = Vec::new();
    for source in sources {
        for (slider, at) in Notes::read(source)?.sliders {
            let message = match all.iter().find(|known| known.is(&slider)) {
                Some(known) if *known == slider => continue,
                Some(_) => "another file of the mod declares this slider differently".into(),
                None if all.len() < guard::MAX_SLIDERS => {
                    all.push(slider);
                    continue;
                }
                None => format!("the sliders pass the limit of {}", guard::MAX_SLIDERS),
            };
            return Err(source.problem(at, message));
        }
    }
    Ok(all)
}

/// `code` is the declaration, and `note` what follows `@slider`.
fn slider(source: &Source, code: &str, note: &str) -> Result<(Slider, Range<usize>), String> {
    let (declaration, value) =
        (code.split_once('=')).ok_or("a slider follows a variable and its default, on one line")?;
    let before_type = declaration.split(':').next().unwrap_or_default();
    let name = words::of(before_type).last().unwrap_or(before_type);
    let default = number(value.trim().trim_end_matches(';'))?;

    let quoted_label = note.strip_prefix('"').and_then(|rest| rest.split_once('"'));
    let (label, limits) = quoted_label.ok_or("the slider's label must come first, in quotes")?;
    let (range, step) = match limits.split_once("step") {
        Some((range, step)) => (range, Some(number(step)?)),
        None => (limits, None),
    };
    let (least, most) =
        (range.split_once("..")).ok_or("the slider has no range, such as `0..1`")?;
    let (least, most) = (number(least)?, number(most)?);
    if least >= most || !(least..=most).contains(&default) {
        return Err(format!(
            "the range must rise, and hold the default of {default}"
        ));
    }
    let step = step.unwrap_or_else(|| round_step((most - least) / USUAL_STEPS));
    if !(1.0..=MAX_STEPS).contains(&((most - least) / step)) {
        return Err(format!("the range must hold from 1 to {MAX_STEPS} steps"));
    }
    let slider = Slider {
        owner: source.owner.clone(),
        name: name.into(),
        label: printable(label),
        default,
        range: [least, most, step],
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
