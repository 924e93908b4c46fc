//! Maze `.cub` scenes: loads the picture of a wall, floor, ceiling, door or grate. In format 2 it may
//! have options, and may be the name of a `picture` line.

use super::header::Header;
use super::keys::Entry;
use super::options::{self, DEFAULT_FPS, TileOptions};
use super::texture_loader::{PictureRequest, TextureLoader, Variant};
use crate::art::Role;
use crate::files::Code;
use crate::files::diagnostic::{Finding, Report};
use crate::level::PictureId;

/// What a picture is shown on, which decides the options that apply.
#[derive(Clone, Copy, PartialEq)]
pub enum Surface {
    Wall,
    /// A floor, ceiling or door, which has no normal map.
    Plain,
    /// A grate, whose alpha is its transparency and so cannot hold a glow.
    Grate,
}

/// Returns a request for the opaque picture that the whole value of `entry` names.
pub fn request<'a>(entry: &Entry<'a>) -> PictureRequest<'a> {
    PictureRequest {
        name: entry.value,
        span: entry.span_of(entry.value),
        role: Role::Tile,
        frames: 1,
    }
}

/// Whether the value of `entry` is only a path, with no option and no `picture` line behind it.
pub fn is_bare_path(entry: &Entry, header: &Header) -> bool {
    let has_no_options =
        || options::tile(entry.value).is_ok_and(|tile| tile.picture == entry.value);
    !entry.is_format_2 || (has_no_options() && header.named_picture(entry.value).is_none())
}

/// Loads the picture that the value of `entry` names, and returns its first frame. The entry's own
/// options win over those of a `picture` line.
pub fn load(
    entry: &Entry,
    surface: Surface,
    header: &Header,
    textures: &mut TextureLoader,
    report: &mut Report,
) -> Result<PictureId, Finding> {
    if !entry.is_format_2 {
        return textures.load(request(entry), report);
    }
    let own = parse(entry)?;
    for (is_ignored, option, reason) in [
        (
            own.normals.is_some() && surface != Surface::Wall,
            "normals",
            "only a wall has a normal map",
        ),
        (
            own.glow.is_some() && surface == Surface::Grate,
            "glow",
            "a grate cannot glow",
        ),
    ] {
        if is_ignored {
            report.warning(ignored_option(entry, option, reason));
        }
    }
    let (source, named) = match header.named_picture(own.picture) {
        Some(source) => (source, parse(source)?),
        None => (entry, own),
    };
    let path = |entry: &Entry, value| PictureRequest {
        name: value,
        span: entry.span_of(value),
        role: Role::Tile,
        frames: 1,
    };
    let normals = (own.normals.map(|name| path(entry, name)))
        .or(named.normals.map(|name| path(source, name)))
        .filter(|_| surface == Surface::Wall);
    let frames = own.frames.or(named.frames).unwrap_or(1);
    let frames_per_second = own.frames_per_second.or(named.frames_per_second);
    let variant = Variant {
        frames_per_second: (frames > 1).then(|| frames_per_second.unwrap_or(DEFAULT_FPS).to_bits()),
        glow: own
            .glow
            .or(named.glow)
            .filter(|_| surface != Surface::Grate),
        normal_map: (normals.map(|request| textures.load(request, report))).transpose()?,
        ..Variant::PLAIN
    };
    let request = PictureRequest {
        role: match surface {
            Surface::Grate => Role::Cutout,
            _ => Role::Tile,
        },
        frames,
        ..path(source, named.picture)
    };
    textures.load_variant(request, variant, report)
}

/// Reports what is wrong with the level's own `picture` lines, even with those that nothing uses.
pub fn check_named(header: &Header, textures: &TextureLoader, report: &mut Report) {
    let mut scratch = textures.scratch();
    for entry in header.own_named_pictures() {
        // A use of the picture reports the lesser findings, and knows whether it is a cutout.
        let mut lesser = report.for_another_file();
        if let Err(finding) = load(entry, Surface::Wall, header, &mut scratch, &mut lesser)
            && !report.has(&finding)
        {
            report.error(finding);
        }
    }
}

/// Returns the warning for an `option` of `entry` that has no effect.
pub fn ignored_option(entry: &Entry, option: &str, reason: &str) -> Finding {
    let message = format!("`{option}` is ignored: {reason}");
    Finding::new(Code::ExtraValue, message, "remove the option").at(entry.span_of(""))
}

fn parse<'a>(entry: &Entry<'a>) -> Result<TileOptions<'a>, Finding> {
    options::tile(entry.value).map_err(|error| error.into_finding(entry))
}
