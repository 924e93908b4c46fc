//! The width or height of an ISF pass, which is a formula such as `floor($HEIGHT / 4.0)`.

use fasteval::ez_eval;

/// The limit on a formula's length, in bytes.
const MAX_LENGTH: usize = 256;

/// A formula of the picture's size and of the shader's sliders.
#[derive(Clone, Debug, PartialEq)]
pub struct SizeFormula(String);

impl SizeFormula {
    /// Checks `text`, in which `is_known` tells the names that a `$` may stand before.
    pub fn new(text: &str, is_known: impl Fn(&str) -> bool) -> Result<Self, String> {
        // Without quotes, fasteval's `print` has no text to write to the terminal.
        let is_allowed = |one: char| one.is_ascii_alphanumeric() || " $_.,+-*/%^()".contains(one);
        if text.len() > MAX_LENGTH || !text.chars().all(is_allowed) || text.contains("print") {
            return Err(format!(
                "write arithmetic of at most {MAX_LENGTH} characters"
            ));
        }
        let formula = Self(text.replace('$', ""));
        let one = |name: &str| is_known(name).then_some(1.0);
        match formula.try_value(one) {
            Ok(_) => Ok(formula),
            Err(fasteval::Error::Undefined(name)) => Err(format!("`{name}` is not known")),
            Err(_) => Err("it is not a formula".into()),
        }
    }

    /// Returns its value in whole pixels, at least 1. `variable` gives the value of each name.
    pub fn pixels(&self, variable: impl Fn(&str) -> Option<f64>) -> u32 {
        (self.try_value(variable).unwrap_or(1.0) as u32).max(1)
    }

    fn try_value(&self, variable: impl Fn(&str) -> Option<f64>) -> Result<f64, fasteval::Error> {
        let mut look_up = |name: &str, arguments: Vec<f64>| match (name, &arguments[..]) {
            ("sqrt", &[x]) => Some(x.sqrt()),
            ("pow", &[x, y]) => Some(x.powf(y)),
            (_, []) => variable(name),
            _ => None,
        };
        ez_eval(&self.0, &mut look_up)
    }
}
