//! Reads the TOML files that declare sprites, sounds and mods.

use std::fmt;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::printable;
use super::text::Spot;

const VERSION: u32 = 1;

/// What is wrong with a table or a file that it names.
#[derive(Debug)]
pub struct Mistake {
    pub message: String,
    pub spot: Option<Spot>,
}

impl From<String> for Mistake {
    fn from(message: String) -> Self {
        let spot = None;
        Self { message, spot }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.spot {
            Some(spot) => write!(out, "line {}: {}", spot.line, self.message),
            None => out.write_str(&self.message),
        }
    }
}

/// `text` has LF line ends.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Mistake> {
    toml_edit::de::from_str(text).map_err(|error| Mistake {
        message: printable(error.message()),
        spot: Some(Spot::of(text, error.span().unwrap_or_default())),
    })
}

/// The same, for a table whose `version` is looked at first.
pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, Mistake> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    match parse(text)? {
        Versioned { version: VERSION } => parse(text),
        Versioned { version } => Err(Mistake::from(format!(
            "it is of version {version}, and this Raycade reads version {VERSION}"
        ))),
    }
}
