//! Maze `.cub` scenes: builds the wall pictures, floor, ceiling and default fog from the header.

use glam::IVec2;

use super::header::Header;
use super::keys::{Entry, Key};
use super::texture_loader::TextureLoader;
use super::tiles::{self, Surface};
use super::values;
use crate::art::Rgb;
use crate::files::diagnostic::{Finding, Report};
use crate::files::excerpt::quoted;
use crate::files::{Code, builtin};
use crate::level::{Ceiling, FloorMaterial, Fog, PictureId};

const FALLBACK_FLOOR: FloorMaterial = FloorMaterial::plain([112, 104, 96]);
const FALLBACK_CEILING: FloorMaterial = FloorMaterial::plain([64, 68, 88]);
const COLOUR_HELP: &str = "write three numbers from 0 to 255 with two commas, such as `220,100,0`";

/// Brightness of the default fog, as a fraction of the mean colour of the floor and ceiling.
const FOG_BRIGHTNESS: f32 = 0.4;
/// The default fog's distance is at least this many cells.
const FOG_MIN_DISTANCE: f32 = 48.0;
/// The default fog's distance is at least this many times the map's longer side.
const FOG_MAP_SIDES: f32 = 2.0;

/// Loads a wall's picture, or makes a plain one if the value is a colour. A failure is an error.
pub fn wall_tile(
    key: Key,
    entry: &Entry,
    header: &Header,
    textures: &mut TextureLoader,
    report: &mut Report,
) -> Option<PictureId> {
    let finding = match tiles::load(entry, Surface::Wall, header, textures, report) {
        Ok(picture) => return Some(picture),
        Err(finding) => finding,
    };
    let colour = values::split_colour(entry.value).filter(|_| !report.is_strict());
    let Some((colour, _)) = colour else {
        report.error_once(finding);
        return None;
    };
    let rgb = values::colour(colour)
        .map_err(|error| error.report(entry, report))
        .ok()?;
    let message = "a colour stands in place of a picture, so these walls are plain";
    let line = quoted(&format!("{} PICTURE", entry.line_start(key)));
    let help = format!("write {line}, with a picture of that colour");
    report.warning(Finding::new(Code::ColourWall, message, help).at(entry.span_of(colour)));
    Some(textures.add_plain(rgb))
}

/// Returns a picture that the level can be played without. A failure is only a warning in play.
pub fn optional(picture: Result<PictureId, Finding>, report: &mut Report) -> Option<PictureId> {
    (picture.map_err(|finding| report.warning_or_strict_error(finding))).ok()
}

/// Loads the pictures of the north, south, west and east faces of the `1` wall.
pub fn faces(
    header: &Header,
    textures: &mut TextureLoader,
    report: &mut Report,
) -> Option<[u32; 4]> {
    let keys = [Key::North, Key::South, Key::West, Key::East];
    if let Some(theme) = header
        .own(Key::Theme)
        .filter(|_| keys.iter().all(|&key| header.get(key).is_none()))
    {
        let message = "there is no such theme, and so the walls have no textures";
        let help = format!(
            "write one of {}, and nothing after it",
            builtin::THEMES.join(", ")
        );
        report.error(Finding::new(Code::MissingKey, message, help).at(theme.span_of(theme.value)));
        return None;
    }
    let [north, south, west, east] = keys.map(|key| {
        let name = key.name();
        let message = format!("the `{name}` line, a wall's texture, is missing");
        let missing = |help: String| Finding::new(Code::MissingKey, &message, help);
        match header.get(key) {
            Some(entry) => {
                if entry.line.is_none() {
                    report.strict_error(missing(format!("add `{name} ./wall.xpm`")));
                }
                wall_tile(key, entry, header, textures, report)
            }
            None => {
                let help = format!("add `{name} ./wall.xpm`, or `theme keep` for built-in walls");
                report.error(missing(help));
                None
            }
        }
    });
    Some([north?, south?, west?, east?])
}

/// Returns the floor's material, or a default colour if the header has no usable one.
pub fn floor(header: &Header, textures: &mut TextureLoader, report: &mut Report) -> FloorMaterial {
    let line = header.get(Key::Floor).or(header.material_alias(Key::Floor));
    report_absence(header, Key::Floor, line.is_some(), report);
    surface_material(header, Key::Floor, textures, report).unwrap_or(FALLBACK_FLOOR)
}

/// What is above a level: its own ceiling or sky, and the other of the two for areas that ask for it.
pub struct Overhead {
    /// What is above the areas that do not say.
    pub ceiling: Ceiling,
    /// The material of the `C` line, or the theme's stand-in for one once it is needed.
    roof: Option<FloorMaterial>,
    /// The sky of a level that has a ceiling, once it is needed.
    sky: Option<PictureId>,
}

impl Overhead {
    /// Returns the material of a ceiling. A theme that has only a sky may have a picture for it.
    pub fn roof(
        &mut self,
        header: &Header,
        textures: &mut TextureLoader,
        report: &mut Report,
    ) -> FloorMaterial {
        if let Ceiling::Roof(material) = self.ceiling {
            return material;
        }
        *self.roof.get_or_insert_with(|| {
            let name = format!("@{}/ceiling", header.theme.unwrap_or_default());
            let picture = textures.load(tiles::request(&Entry::new(&name, None)), report);
            picture.map_or(FALLBACK_CEILING, FloorMaterial::Texture)
        })
    }

    /// Returns the sky's picture. A level that has a ceiling gets a sky of that colour, or its
    /// theme's sky if the ceiling is a picture.
    pub fn sky(
        &mut self,
        header: &Header,
        textures: &mut TextureLoader,
        report: &mut Report,
    ) -> PictureId {
        if let Ceiling::Sky(picture) = self.ceiling {
            return picture;
        }
        *(self.sky).get_or_insert_with(|| match self.roof.unwrap_or(FALLBACK_CEILING) {
            FloorMaterial::Gradient { near, far } => textures.add_gradient(near, far),
            FloorMaterial::Texture(roof) => {
                let of_theme = header.get(Key::Sky).filter(|entry| entry.line.is_none());
                let sky =
                    of_theme.and_then(|entry| textures.load(tiles::request(entry), report).ok());
                sky.unwrap_or_else(|| {
                    let colour = textures.picture(roof).mean_colour();
                    textures.add_gradient(colour, colour)
                })
            }
        })
    }
}

/// Returns the sky or the ceiling's material. A `sky` line wins over a `C` line, which other
/// programs may need, unless the sky comes only from the theme.
pub fn overhead(header: &Header, textures: &mut TextureLoader, report: &mut Report) -> Overhead {
    let alias = header.material_alias(Key::Ceiling);
    let sky = match header.own(Key::Ceiling).or(alias) {
        Some(_) => header.own(Key::Sky),
        None => header.get(Key::Sky),
    };
    let is_covered = sky.or(header.get(Key::Ceiling)).or(alias).is_some();
    report_absence(header, Key::Ceiling, is_covered, report);
    let roof = surface_material(header, Key::Ceiling, textures, report);
    let sky = sky.and_then(|entry| optional(textures.load(tiles::request(entry), report), report));
    Overhead {
        ceiling: sky.map_or(
            Ceiling::Roof(roof.unwrap_or(FALLBACK_CEILING)),
            Ceiling::Sky,
        ),
        roof,
        sky,
    }
}

/// Reports a missing `F` or `C` line. `is_covered` says that a theme, sky or alias takes its place.
fn report_absence(header: &Header, key: Key, is_covered: bool, report: &mut Report) {
    let name = key.name();
    let message = format!("the `{name}` line is missing");
    let finding = Finding::new(
        Code::MissingKey,
        message,
        format!("add `{name} 120,120,120`"),
    );
    if !is_covered {
        report.warning_or_strict_error(finding);
    } else if header.own(key).is_none() {
        report.strict_error(finding);
    }
}

/// Returns the picture from another program's key if it loads, or else the `F` or `C` line's
/// material.
fn surface_material(
    header: &Header,
    key: Key,
    textures: &mut TextureLoader,
    report: &mut Report,
) -> Option<FloorMaterial> {
    let own = parse_material(header, key, textures, report);
    let alias = header.material_alias(key);
    let picture = alias.and_then(|entry| {
        optional(
            tiles::load(entry, Surface::Plain, header, textures, report),
            report,
        )
    });
    picture.map(FloorMaterial::Texture).or(own)
}

/// Parses an `F` or `C` line, which holds a colour, a gradient or a picture.
fn parse_material(
    header: &Header,
    key: Key,
    textures: &mut TextureLoader,
    report: &mut Report,
) -> Option<FloorMaterial> {
    let entry = header.get(key)?;
    let finding = |message| {
        Finding::new(Code::BadColour, message, COLOUR_HELP).at(entry.span_of(entry.value))
    };
    if entry.value.is_empty() {
        report.warning_or_strict_error(finding("the colour is missing"));
        return None;
    }
    let Some((colour, comment)) = values::split_colour(entry.value) else {
        let picture = tiles::load(entry, Surface::Plain, header, textures, report)
            .map_err(|mut finding| {
                // A value such as `blue` or `#ff0000` was meant as a colour, not a path.
                if !entry.value.contains(['/', '.', '@']) && tiles::is_bare_path(entry, header) {
                    finding.help = COLOUR_HELP.into();
                }
                report.warning_or_strict_error(finding);
            })
            .ok()?;
        if entry.line.is_some() {
            report.strict_error(finding("a picture stands in place of a colour"));
        }
        return Some(FloorMaterial::Texture(picture));
    };
    if !comment.is_empty() {
        let finding = Finding::new(
            Code::ExtraValue,
            "what follows the colour is ignored",
            "give a comment a line of its own",
        );
        report.warning_or_strict_error(finding.at(entry.span_of(comment)));
    }
    let paint = header.parsed(key, |_| values::colour_or_gradient(colour), report)?;
    if values::gradient_ends(colour).is_some() {
        report.strict_error(finding("a gradient stands in place of one colour"));
    } else if !values::is_strict_colour(colour) {
        report.warning_or_strict_error(finding("the colour's commas are out of place"));
    }
    Some(paint)
}

/// If the floor and ceiling are both plain colours, makes each a gradient towards the other at the
/// horizon. Otherwise returns them unchanged.
pub fn with_gradients(floor: FloorMaterial, ceiling: Ceiling) -> (FloorMaterial, Ceiling) {
    let plain = |material| match material {
        FloorMaterial::Gradient { near, far } if near == far => Some(near),
        _ => None,
    };
    let towards = |near: Rgb, other: Rgb| {
        let far = [0, 1, 2].map(|n| ((u16::from(near[n]) + 2 * u16::from(other[n])) / 3) as u8);
        FloorMaterial::Gradient { near, far }
    };
    if let Ceiling::Roof(roof) = ceiling
        && let (Some(below), Some(above)) = (plain(floor), plain(roof))
    {
        return (towards(below, above), Ceiling::Roof(towards(above, below)));
    }
    (floor, ceiling)
}

/// Returns the fog of a scene that has no `fog` line: thin, and tinted like its floor and ceiling.
pub fn default_fog(
    floor: FloorMaterial,
    ceiling: Ceiling,
    map_size: IVec2,
    textures: &TextureLoader,
) -> Fog {
    let far_colour = |material| match material {
        FloorMaterial::Gradient { far, .. } => far,
        FloorMaterial::Texture(picture) => textures.picture(picture).mean_colour(),
    };
    let below = far_colour(floor);
    let above = far_colour(match ceiling {
        Ceiling::Roof(material) => material,
        Ceiling::Sky(picture) => FloorMaterial::Texture(picture),
    });
    let mean = |channel: usize| (f32::from(below[channel]) + f32::from(above[channel])) / 2.0;
    Fog {
        colour: [0, 1, 2].map(|channel| (mean(channel) * FOG_BRIGHTNESS) as u8),
        distance: FOG_MIN_DISTANCE.max(FOG_MAP_SIDES * map_size.max_element() as f32),
    }
}
