//! Reading files safely: embedded assets, files on disk and their text, with limits and diagnostics.
//! It knows no format.

pub mod builtin;
mod code;
pub mod diagnostic;
pub mod excerpt;
pub mod file;
pub mod folder_index;
pub mod limits;
mod report_text;
pub mod series;
pub mod text;
pub mod toml_file;

pub use builtin::Assets;
pub use code::Code;
pub use diagnostic::{Diagnostic, Finding, Report, Rules, Severity};
pub use excerpt::{Excerpt, printable, printable_path, quoted};
pub use limits::{MAX_DECODED_BYTES, MAX_FRAME_SIDE, MAX_GRID_SIDE, MAX_SPRITES, MIB};
