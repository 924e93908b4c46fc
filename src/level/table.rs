//! Reads the TOML files that declare sprites and sounds.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{printable, text};

const VERSION: u32 = 1;

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

/// The error names the line and the cause, but not the file.
pub fn read<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    let text = text::normalised(bytes);
    let explain = |error: toml_edit::de::Error| {
        let offset = error.span().map_or(0, |span| span.start);
        let line = text::line_at(&text, offset);
        format!("line {line}: {}", printable(error.message()))
    };
    let Versioned { version } = toml_edit::de::from_str(&text).map_err(explain)?;
    if version != VERSION {
        return Err(format!(
            "it is of version {version}, and this Raycade reads version {VERSION}"
        ));
    }
    toml_edit::de::from_str(&text).map_err(explain)
}
