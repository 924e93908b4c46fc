//! Parses a Shadertoy export, in the form of the API, of the site or of the browser plug-in.

use serde::Deserialize;
use serde_json::Value;

use crate::files::printable;
use crate::mods::{FileDiagnostic, Source};

#[derive(Deserialize)]
pub struct Shader {
    #[serde(default)]
    pub info: Info,
    pub renderpass: Vec<Pass>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Info {
    pub id: String,
    pub name: String,
    pub username: String,
    pub description: String,
}

/// One tab.
#[derive(Deserialize)]
pub struct Pass {
    #[serde(rename = "type")]
    pub kind: PassKind,
    pub code: String,
    #[serde(default)]
    pub inputs: Vec<Input>,
    #[serde(default)]
    pub outputs: Vec<Output>,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum PassKind {
    Image,
    Buffer,
    Common,
    Sound,
    Cubemap,
}

#[derive(Deserialize)]
pub struct Output {
    pub id: Value,
}

/// What is bound to one channel. The API's names come first, and then those of the site.
#[derive(Deserialize)]
pub struct Input {
    pub channel: usize,
    /// A number in the API's form, and six characters in the others.
    #[serde(default)]
    pub id: Value,
    ctype: Option<String>,
    r#type: Option<String>,
    src: Option<String>,
    filepath: Option<String>,
    #[serde(default)]
    pub sampler: Sampler,
}

impl Input {
    pub fn kind(&self) -> &str {
        (self.ctype.as_ref().or(self.r#type.as_ref())).map_or("", String::as_str)
    }

    pub fn path(&self) -> &str {
        (self.src.as_ref().or(self.filepath.as_ref())).map_or("", String::as_str)
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Sampler {
    pub filter: String,
    pub wrap: String,
    /// The site writes the string `"true"`.
    vflip: Value,
}

impl Sampler {
    pub fn is_flipped(&self) -> bool {
        self.vflip == "true" || self.vflip == true
    }
}

impl Shader {
    /// Returns the shaders of an export. That of a whole profile has many.
    pub fn read_all(source: &Source) -> Result<Vec<Self>, FileDiagnostic> {
        let mut json: Value = serde_json::from_str(&source.text)
            .map_err(|error| source.json_error(0, "the Shadertoy export", &error))?;
        remove_nulls(&mut json);
        let all = json
            .as_array()
            .map_or(std::slice::from_ref(&json), Vec::as_slice);
        let shaders = match all {
            [] => Err("this export holds no shader".into()),
            _ => all.iter().map(Self::of).collect(),
        };
        shaders
            .map_err(|message: String| FileDiagnostic::of(source.path.clone(), printable(&message)))
    }

    fn of(json: &Value) -> Result<Self, String> {
        if let Some(answer) = json["Error"].as_str() {
            return Err(format!(
                "this is Shadertoy's answer \"{answer}\", and not a shader"
            ));
        }
        let shader = Self::deserialize(json.get("Shader").unwrap_or(json));
        shader.map_err(|cause| format!("this is not a Shadertoy export: {cause}"))
    }
}

/// Removes each key whose value is null, so that it counts as left out.
fn remove_nulls(json: &mut Value) {
    match json {
        Value::Array(items) => items.iter_mut().for_each(remove_nulls),
        Value::Object(table) => {
            table.retain(|_, value| !value.is_null());
            table.values_mut().for_each(remove_nulls);
        }
        _ => {}
    }
}
