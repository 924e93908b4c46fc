//! Parses the TOML files that declare sprites, sounds and mods, with errors that have positions.

use std::fmt;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::printable;
use super::text::Span;

const VERSION: u32 = 1;

/// An error in a TOML file, or in a file that it names.
#[derive(Debug)]
pub struct TableError {
    pub message: String,
    /// The position in the TOML text, if it is known.
    pub span: Option<Span>,
}

impl From<String> for TableError {
    fn from(message: String) -> Self {
        let span = None;
        Self { message, span }
    }
}

impl fmt::Display for TableError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.span {
            Some(span) => write!(out, "line {}: {}", span.line, self.message),
            None => out.write_str(&self.message),
        }
    }
}

/// Deserialises TOML `text`, which must have LF line endings.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, TableError> {
    toml_edit::de::from_str(text).map_err(|error| TableError {
        message: printable(error.message()),
        span: Some(Span::of(text, error.span().unwrap_or_default())),
    })
}

/// Like [`parse`], but first checks that the file's `version` is the one that this release reads.
pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, TableError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    match parse(text)? {
        Versioned { version: VERSION } => parse(text),
        Versioned { version } => Err(TableError::from(format!(
            "it is of version {version}, and this Raycade reads version {VERSION}"
        ))),
    }
}
