//! Writes the GLSL that declares the inputs of an ISF file as sliders.

use serde_json::Value;

use super::header::{Declared, Kind, number_of};

/// The end of the sliders of a point that is given in pixels.
const MAX_PIXEL: f64 = 1920.0;

/// Returns the declarations of `inputs`, or the name of one that is wrong and why. Unless `prefix`
/// is empty, it tells their sliders apart from those of other files.
pub fn declarations<'a>(inputs: &'a [Declared], prefix: &str) -> Result<String, (&'a str, String)> {
    let is_plain = |one: char| one.is_ascii_alphanumeric();
    let prefix = prefix.replace(|one| !is_plain(one), "_");
    let mut text = String::new();
    for input in inputs {
        let name = &input.name.0;
        let slider = Slider {
            input,
            variable: format!("isf_{prefix}_{name}"),
            label: label(input.label.as_deref().unwrap_or(name)),
        };
        let wrong = || {
            (
                name.as_str(),
                "its values must be numbers that a float can hold".into(),
            )
        };
        text += &slider.declaration().ok_or_else(wrong)?;
    }
    Ok(text)
}

/// Returns `text` as it can stand between the quotes of an annotation.
fn label(text: &str) -> String {
    text.replace(|one: char| one.is_control() || "\"\\".contains(one), " ")
}

/// An input, and the variable that the menu sets. The shader's own variable is derived from that.
struct Slider<'a> {
    input: &'a Declared,
    variable: String,
    label: String,
}

impl Slider<'_> {
    /// Returns `None` if a value is not a usable number.
    fn declaration(&self) -> Option<String> {
        let Self {
            input,
            variable,
            label,
        } = self;
        let name = &input.name.0;
        Some(match input.kind {
            Kind::Image | Kind::Audio | Kind::AudioFft => format!(
                "#define _{name}_imgSize IMG_SIZE({name})\n\
                 #define _{name}_imgRect vec4(0.0, 0.0, IMG_SIZE({name}))\n\
                 #define _{name}_flip false\n"
            ),
            Kind::Event | Kind::Bool => {
                let is_on = component(&input.default, 0, 0.0)? != 0.0;
                format!(
                    "bool {variable} = {is_on}; // @slider \"{label}\"\nbool {name} = {variable};\n"
                )
            }
            Kind::Long if input.values.len() == 1 => {
                format!("int {name} = {};\n", input.values[0] as i32)
            }
            Kind::Long if input.values.len() > 1 => self.choice()?,
            Kind::Long => self.number(0, "")? + &format!("int {name} = int(round({variable}));\n"),
            Kind::Float => self.number(0, "")? + &format!("float {name} = {variable};\n"),
            Kind::Point => {
                let is_share = input.max.is_null() && !self.is_point_in_pixels();
                let unit = if is_share { " * RENDERSIZE" } else { "" };
                let [x, y] = [self.number(0, "x")?, self.number(1, "y")?];
                format!("{x}{y}vec2 {name} = vec2({variable}x, {variable}y){unit};\n")
            }
            Kind::Color => {
                let channel = |n| Some(component(&input.default, n, 1.0)?.clamp(0.0, 1.0));
                let [r, g, b, a] = [channel(0)?, channel(1)?, channel(2)?, channel(3)?];
                format!(
                    "vec4 {variable} = vec4({r:?}, {g:?}, {b:?}, {a:?}); // @slider \"{label}\"\n\
                     vec4 {name} = {variable};\n"
                )
            }
        })
    }

    /// A point with no range is in pixels. Its sliders are shares of the picture, unless its default
    /// is too large to be one.
    fn is_point_in_pixels(&self) -> bool {
        let Declared {
            kind, max, default, ..
        } = self.input;
        let is_large = |index| component(default, index, 0.0).is_some_and(|it| it.abs() > 1.0);
        *kind == Kind::Point && max.is_null() && (is_large(0) || is_large(1))
    }

    /// Declares the slider of one component. Its range is widened to hold the default.
    fn number(&self, index: usize, suffix: &str) -> Option<String> {
        let (input, variable) = (self.input, &self.variable);
        let usual_max = if self.is_point_in_pixels() {
            MAX_PIXEL
        } else {
            1.0
        };
        let min = component(&input.min, index, 0.0)?;
        let max = component(&input.max, index, usual_max)?;
        let default = component(&input.default, index, min)?;
        let least = min.min(max).min(default);
        let most = min.max(max).max(default);
        let most = if most > least {
            most
        } else {
            least + least.abs().max(1.0)
        };
        let is_stepped = input.kind == Kind::Long && (1.0..=100.0).contains(&(most - least));
        let step = if is_stepped { " step 1" } else { "" };
        let label = format!("{} {suffix}", self.label);
        Some(format!(
            "float {variable}{suffix} = {default:?}; // @slider \"{}\" {least:?} .. {most:?}{step}\n",
            label.trim_end()
        ))
    }

    fn choice(&self) -> Option<String> {
        let (input, variable) = (self.input, &self.variable);
        let default = component(&input.default, 0, input.values[0])?;
        let chosen = input.values.iter().position(|&value| value == default);
        let option = |(index, value): (usize, &f64)| match input.labels.get(index) {
            Some(Value::String(text)) => format!(" \"{}\"", label(text)),
            _ => format!(" \"{value}\""),
        };
        let options: String = input.values.iter().enumerate().map(option).collect();
        let values = input.values.iter().map(|&it| (it as i32).to_string());
        Some(format!(
            "int {variable} = {}; // @slider \"{}\"{options}\nint {} = int[]({})[{variable}];\n",
            chosen.unwrap_or(0),
            self.label,
            input.name.0,
            Vec::from_iter(values).join(", "),
        ))
    }
}

/// Returns a number, or one of a list of them, or `default` if it is left out.
fn component(value: &Value, index: usize, default: f64) -> Option<f64> {
    let number = match if value.is_array() {
        &value[index]
    } else {
        value
    } {
        Value::Null => default,
        Value::String(text) => text.trim().parse().ok()?,
        other => number_of(other)?,
    };
    (number as f32).is_finite().then_some(number)
}
