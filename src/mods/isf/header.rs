//! Parses the JSON header of an ISF file. Keys that only describe it, such as `CREDIT`, are ignored.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::DeserializeOwned;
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
    #[serde(default, deserialize_with = "by_name")]
    pub imported: BTreeMap<Name, Imported>,
    /// The format's first version describes these targets here, and not in their passes.
    #[serde(default, deserialize_with = "by_name")]
    persistent_buffers: BTreeMap<Name, Pass>,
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

/// One entry of `PASSES`.
#[derive(Clone, Default, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub struct Pass {
    pub target: Option<Name>,
    #[serde(default, rename = "FLOAT", alias = "float")]
    pub is_float: Flag,
    #[serde(default, rename = "PERSISTENT", alias = "persistent")]
    pub is_persistent: Flag,
    /// Each is a number or a formula.
    pub width: Option<Value>,
    pub height: Option<Value>,
}

/// A boolean, which the format also lets a file write as a number.
#[derive(Clone, Default, Deserialize)]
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

/// Reads a table by name. Older editors write a list instead, of names or of entries that have a `NAME`.
fn by_name<'de, D: serde::Deserializer<'de>, T: DeserializeOwned>(
    from: D,
) -> Result<BTreeMap<Name, T>, D::Error> {
    let named = |entry: Value| match entry {
        Value::String(name) => (name, Value::Object(Default::default())),
        _ => (entry["NAME"].as_str().unwrap_or_default().to_owned(), entry),
    };
    let table = match Value::deserialize(from)? {
        Value::Array(list) => Value::from_iter(list.into_iter().map(named)),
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
        for pass in &mut header.passes {
            let old = (pass.target.as_ref()).and_then(|name| header.persistent_buffers.get(name));
            if let Some(old) = old.cloned() {
                pass.is_persistent.0 = true;
                pass.is_float.0 |= old.is_float.0;
                pass.width = pass.width.take().or(old.width);
                pass.height = pass.height.take().or(old.height);
            }
        }
        if header.passes.is_empty() {
            header.passes.push(Pass::default());
        }
        Ok(header)
    }
}
