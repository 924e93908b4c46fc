//! Dresses a scene from its header: the four wall faces, the floor, the ceiling and the haze.

use glam::IVec2;

use super::header::{Entry, Header, Key};
use super::values;
use crate::level::diagnostic::{Fault, Report};
use crate::level::picture::{Gallery, Request};
use crate::level::{Ceiling, Covering, Fog, PictureId, Rgb, Role, builtin};

const FALLBACK_FLOOR: Covering = Covering::plain([112, 104, 96]);
const FALLBACK_CEILING: Covering = Covering::plain([64, 68, 88]);
const COLOUR_HELP: &str = "write three numbers from 0 to 255 with two commas, such as `220,100,0`";

/// The haze of a scene with no `fog` line is this much as bright as its floor and ceiling.
const HAZE_BRIGHTNESS: f32 = 0.4;
/// It hides nothing before this many cells, or times the map's longer side.
const HAZE_MIN_DISTANCE: f32 = 48.0;
const HAZE_MAP_SIDES: f32 = 2.0;

/// Loads the opaque picture that is the whole value of `entry`.
fn tile(entry: &Entry, gallery: &mut Gallery, report: &mut Report) -> Result<PictureId, Fault> {
    let request = Request {
        name: entry.value,
        spot: entry.spot(entry.value),
        role: Role::Tile,
        frames: 1,
    };
    gallery.load(request, report)
}

/// Like [`tile`], for a picture that the level cannot do without.
pub fn needed_tile(entry: &Entry, gallery: &mut Gallery, report: &mut Report) -> Option<PictureId> {
    let loaded = tile(entry, gallery, report);
    loaded.map_err(|fault| report.error(fault)).ok()
}

/// Like [`tile`], for a picture that the level can be played without.
pub fn spare_tile(entry: &Entry, gallery: &mut Gallery, report: &mut Report) -> Option<PictureId> {
    let loaded = tile(entry, gallery, report);
    loaded.map_err(|fault| report.liberty(fault)).ok()
}

pub fn faces(header: &Header, gallery: &mut Gallery, report: &mut Report) -> Option<[u32; 4]> {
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
        report.error(Fault::new("missing-key", message, help).at(theme.spot(theme.value)));
        return None;
    }
    let [north, south, west, east] = keys.map(|key| {
        let name = key.name();
        let message = format!("the `{name}` line, a wall's texture, is missing");
        let missing = |help: String| Fault::new("missing-key", &message, help);
        match header.get(key) {
            Some(entry) => {
                if entry.line.is_none() {
                    report.strict_error(missing(format!("add `{name} ./wall.xpm`")));
                }
                needed_tile(entry, gallery, report)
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

pub fn floor(header: &Header, gallery: &mut Gallery, report: &mut Report) -> Covering {
    report_absence(header, Key::Floor, header.get(Key::Floor).is_some(), report);
    covering(header, Key::Floor, gallery, report).unwrap_or(FALLBACK_FLOOR)
}

/// A sky wins over a `C` line, which other programs may need, unless the sky is only the theme's.
pub fn ceiling(header: &Header, gallery: &mut Gallery, report: &mut Report) -> Ceiling {
    let sky = match header.own(Key::Ceiling) {
        Some(_) => header.own(Key::Sky),
        None => header.get(Key::Sky),
    };
    let is_covered = sky.or(header.get(Key::Ceiling)).is_some();
    report_absence(header, Key::Ceiling, is_covered, report);
    let roof = covering(header, Key::Ceiling, gallery, report);
    match sky.and_then(|entry| spare_tile(entry, gallery, report)) {
        Some(picture) => Ceiling::Sky(picture),
        None => Ceiling::Roof(roof.unwrap_or(FALLBACK_CEILING)),
    }
}

fn report_absence(header: &Header, key: Key, is_covered: bool, report: &mut Report) {
    let name = key.name();
    let message = format!("the `{name}` line is missing");
    let fault = Fault::new("missing-key", message, format!("add `{name} 120,120,120`"));
    if !is_covered {
        report.liberty(fault);
    } else if header.own(key).is_none() {
        report.strict_error(fault);
    }
}

fn covering(
    header: &Header,
    key: Key,
    gallery: &mut Gallery,
    report: &mut Report,
) -> Option<Covering> {
    let entry = header.get(key)?;
    let fault =
        |message| Fault::new("bad-colour", message, COLOUR_HELP).at(entry.spot(entry.value));
    if entry.value.is_empty() {
        report.liberty(fault("the colour is missing"));
        return None;
    }
    let Some((colour, remark)) = values::split_paint(entry.value) else {
        let picture = tile(entry, gallery, report)
            .map_err(|mut fault| {
                // Such as `blue` or `#ff0000`.
                if !entry.value.contains(['/', '.', '@']) {
                    fault.help = COLOUR_HELP.into();
                }
                report.liberty(fault);
            })
            .ok()?;
        if entry.line.is_some() {
            report.strict_error(fault("a picture stands in place of a colour"));
        }
        return Some(Covering::Tiles(picture));
    };
    if !remark.is_empty() {
        let fault = Fault::new(
            "extra-value",
            "what follows the colour is ignored",
            "give a comment a line of its own",
        );
        report.liberty(fault.at(entry.spot(remark)));
    }
    let paint = header.parsed(key, |_| values::paint(colour), report)?;
    if values::gradient_ends(colour).is_some() {
        report.strict_error(fault("a gradient stands in place of one colour"));
    } else if !values::is_tidy(colour) {
        report.liberty(fault("the colour's commas are out of place"));
    }
    Some(paint)
}

/// Makes gradients of two plain colours, each towards the other at the horizon.
pub fn graded(floor: Covering, ceiling: Ceiling) -> (Covering, Ceiling) {
    let plain = |covering| match covering {
        Covering::Paint { near, far } if near == far => Some(near),
        _ => None,
    };
    let towards = |near: Rgb, other: Rgb| {
        let far = [0, 1, 2].map(|n| ((u16::from(near[n]) + 2 * u16::from(other[n])) / 3) as u8);
        Covering::Paint { near, far }
    };
    if let Ceiling::Roof(roof) = ceiling
        && let (Some(below), Some(above)) = (plain(floor), plain(roof))
    {
        return (towards(below, above), Ceiling::Roof(towards(above, below)));
    }
    (floor, ceiling)
}

/// The fog of a scene that names none: thin, and of a colour that belongs to it.
pub fn haze(floor: Covering, ceiling: Ceiling, map_size: IVec2, gallery: &Gallery) -> Fog {
    let far_colour = |covering| match covering {
        Covering::Paint { far, .. } => far,
        Covering::Tiles(picture) => gallery.picture(picture).mean_colour(),
    };
    let below = far_colour(floor);
    let above = far_colour(match ceiling {
        Ceiling::Roof(covering) => covering,
        Ceiling::Sky(picture) => Covering::Tiles(picture),
    });
    let mean = |channel: usize| (f32::from(below[channel]) + f32::from(above[channel])) / 2.0;
    Fog {
        colour: [0, 1, 2].map(|channel| (mean(channel) * HAZE_BRIGHTNESS) as u8),
        distance: HAZE_MIN_DISTANCE.max(HAZE_MAP_SIDES * map_size.max_element() as f32),
    }
}
