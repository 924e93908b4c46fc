//! Parses the JSON header of an ISF file. Keys that only describe it, such as `CREDIT`, are ignored.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use crate::files::text::offset_in;
use crate::mods::manifest::Name;
use crate::mods::{FileDiagnostic, Source};

#[derive(Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub struct Header {
    #[serde(default)]
    pub inputs: Vec<Declared>,
    /// Never empty once the header has been read.
    #[serde(default)]
    pub passes: Vec<Pass>,
    #[serde(default, deserialize_with = "imported")]
    pub imported: BTreeMap<Name, Imported>,
}

/// One entry of `INPUTS`.
#[derive(Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub struct Declared {
    pub name: Name,
    #[serde(rename = "TYPE")]
    pub kind: Kind,
    pub label: Option<String>,
    /// Each is a number, a boolean or a list of numbers, or null if it is left out.
    #[serde(default)]
    pub default: Value,
    #[serde(default)]
    pub min: Value,
    #[serde(default)]
    pub max: Value,
    /// The options of a `long`.
    #[serde(default)]
    pub values: Vec<f64>,
    #[serde(default)]
    pub labels: Vec<Value>,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Event,
    Bool,
    Long,
    Float,
    #[serde(rename = "point2D")]
    Point,
    Color,
    Image,
    Audio,
    #[serde(rename = "audioFFT")]
    AudioFft,
}

/// One entry of `PASSES`. Every target is kept from frame to frame, so `PERSISTENT` is not read.
#[derive(Default, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub struct Pass {
    pub target: Option<Name>,
    #[serde(default, rename = "FLOAT", alias = "float")]
    pub is_float: Flag,
    /// Each is a number or a formula.
    pub width: Option<Value>,
    pub height: Option<Value>,
}

/// A boolean, which the format also lets a file write as a number.
#[derive(Default, Deserialize)]
#[serde(from = "Value")]
pub struct Flag(pub bool);

impl From<Value> for Flag {
    fn from(value: Value) -> Self {
        Self(number_of(&value).is_some_and(|number| number > 0.0))
    }
}

#[derive(Deserialize)]
pub struct Imported {
    #[serde(rename = "PATH")]
    pub path: String,
}

/// Returns a number, or 0 or 1 for a boolean.
pub fn number_of(value: &Value) -> Option<f64> {
    value.as_f64().or(value.as_bool().map(f64::from))
}

/// Reads `IMPORTED`, which is a table by name or, from older editors, a list whose entries have a
/// `NAME`.
fn imported<'de, D: serde::Deserializer<'de>>(
    from: D,
) -> Result<BTreeMap<Name, Imported>, D::Error> {
    let table = match Value::deserialize(from)? {
        Value::Array(list) => {
            let name = |entry: &Value| entry["NAME"].as_str().unwrap_or_default().to_owned();
            Value::from_iter(list.into_iter().map(|entry| (name(&entry), entry)))
        }
        table => table,
    };
    serde_json::from_value(table).map_err(serde::de::Error::custom)
}

/// Returns the inside of the first block comment, if only `//` comments come before it and it
/// begins a JSON object.
pub fn json_of(source: &Source) -> Option<&str> {
    let (before, rest) = source.text.split_once("/*")?;
    let is_blank = |line: &str| line.trim().is_empty() || line.trim_start().starts_with("//");
    let (json, _) = rest.split_once("*/")?;
    (before.lines().all(is_blank) && json.trim_start().starts_with('{')).then_some(json)
}

impl Header {
    pub fn read(source: &Source) -> Result<Self, FileDiagnostic> {
        let json = json_of(source).unwrap_or_default();
        let mut header: Self = serde_json::from_str(json).map_err(|error| {
            source.json_error(offset_in(&source.text, json), "the ISF header", &error)
        })?;
        if header.passes.is_empty() {
            header.passes.push(Pass::default());
        }
        Ok(header)
    }
}
