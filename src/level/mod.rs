//! Level formats: one reader for each, which turns a file into checked data and reports what is wrong
//! with it. [`Reader`] is the entry point.

mod area;
pub mod ber;
pub mod brk;
mod clearance;
mod cub;
mod grid;
mod light;
mod map;
mod reader;
mod traits;
pub mod wayout;

use std::borrow::Cow;

pub use area::{Area, Ceiling, FloorMaterial, Fog, PictureId, close_roofs};
pub use clearance::Clearance;
pub use cub::{
    CubLevel, Item, Lock, MazeStyle, Mover, PaintEffects, Prop, PropRole, Reachability,
    SECRET_DOOR, Stops, THRONE_REACH, check_theme,
};
pub use grid::{Grid, NEIGHBOUR_OFFSETS, UNREACHED};
pub use light::{Lamp, Lighting, Sun, orbit_offset};
pub use map::{Axis, Cell, DoorLook, Leaf, Map, SpriteLook, TileAnimation};
pub use reader::{ReadResult, Reader, read_cub};

use crate::files::{Code, Finding, Report, text};

/// Decodes a level file's text. Reports an error and returns `None` if the file is binary.
fn decode_text<'a>(bytes: &'a [u8], report: &mut Report) -> Option<Cow<'a, str>> {
    let text = text::decode(bytes);
    if text.contains('\0') {
        report.error(Finding::new(
            Code::NotText,
            "the file is not text: it holds a zero byte",
            "save it as plain UTF-8 text",
        ));
        return None;
    }
    Some(text)
}

/// Like [`decode_text`], for the 42 school's formats. Under the strict rules, it warns of a
/// byte-order mark or CR line endings, which students' parsers often refuse.
fn decode_school_text<'a>(bytes: &'a [u8], report: &mut Report) -> Option<Cow<'a, str>> {
    let text = decode_text(bytes, report)?;
    if report.is_strict() && (text::has_bom(bytes) || text.contains('\r')) {
        report.warning(Finding::new(
            Code::TextForm,
            "the file has a byte-order mark or CR line endings, which many parsers refuse",
            "save it as UTF-8 with LF line endings",
        ));
    }
    Some(text)
}
