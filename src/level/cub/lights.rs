//! Maze `.cub` scenes: mounts sprites on the walls beside them, and builds the level's lighting from
//! the sprites' lamps and the `ambient` and `sun` lines.

use glam::{IVec2, Vec2};

use super::Prop;
use super::char_grid::CharGrid;
use super::options::LightOption;
use crate::art::Rgb;
use crate::files::Code;
use crate::files::diagnostic::{Finding, Report};
use crate::files::limits::MAX_MOVING_LAMPS;
use crate::level::{Cell, Lamp, Lighting, Map, NEIGHBOUR_OFFSETS, Sun};

/// The ambient light of a level that has lamps or a sun, but no `ambient` line.
const DIM_AMBIENT: Rgb = [56; 3];
/// The height of a lamp above its sprite's foot, in cells.
const LAMP_HEIGHT: f32 = 0.5;
/// A lamp stays this many cells below its ceiling, since one inside the roof would light nothing.
const CEILING_GAP: f32 = 1.0 / 32.0;
/// How far a mounted sprite stands from the centre of its cell, in cells.
const MOUNT_OFFSET: f32 = 0.36;

/// The options of a sprite that depend on the areas around it.
#[derive(Clone, Copy)]
pub struct Fixture {
    pub light: Option<LightOption>,
    /// From 0 to 1.
    pub flicker: f32,
    pub is_mounted: bool,
}

/// Moves the mounted props to their walls, and returns the lamps. `fixtures` has indices in `props`.
pub fn place_fixtures(
    fixtures: &[(usize, Fixture)],
    props: &mut [Prop],
    map: &Map,
    char_grid: &CharGrid,
    report: &mut Report,
) -> Vec<Lamp> {
    let mut lamps = Vec::new();
    for &(index, fixture) in fixtures {
        let Prop { cell, look, .. } = &mut props[index];
        if fixture.is_mounted {
            look.offset = mount_direction(map, *cell) * MOUNT_OFFSET;
        }
        let area = map.area_at(*cell);
        lamps.extend(
            fixture.light.map(|light| Lamp {
                prop: index as u32,
                position: cell.as_dvec2() + 0.5 + look.offset.as_dvec2(),
                height: (area.floor_height + look.lift + LAMP_HEIGHT)
                    .min(area.ceiling_height - CEILING_GAP),
                colour: light.colour,
                radius: light.radius,
                flicker: fixture.flicker,
                orbit: look.orbit,
            }),
        );
    }
    if let Some(lamp) = (lamps.iter().filter(|lamp| lamp.orbit > 0.0)).nth(MAX_MOVING_LAMPS) {
        let message = format!("the map passes the limit of {MAX_MOVING_LAMPS} lights that orbit");
        let finding = Finding::new(Code::TooLarge, message, "let some of them stand still");
        report.error(finding.at(char_grid.span(props[lamp.prop as usize].cell)));
    }
    lamps
}

/// Returns the unit vector from `cell` to a wall beside it, or else to the highest step up. It is
/// zero if there is neither. Of equals, the first clockwise from north counts.
fn mount_direction(map: &Map, cell: IVec2) -> Vec2 {
    let floor_height = map.area_at(cell).floor_height;
    let backs = NEIGHBOUR_OFFSETS.into_iter().rev().filter_map(|side| {
        let area = map.area_at(cell + side);
        let (is_wall, top) = match map.grid.get(cell + side)? {
            Cell::Wall(_) => (true, area.top_height),
            _ => (false, area.floor_height),
        };
        (top > floor_height).then_some((side, is_wall, top))
    });
    let best = backs.max_by(|a, b| a.1.cmp(&b.1).then(a.2.total_cmp(&b.2)));
    best.map_or(Vec2::ZERO, |(side, ..)| side.as_vec2())
}

/// Returns the level's lighting, or `None` if nothing in it asks for any.
pub fn lighting(
    ambient: Option<Rgb>,
    sun: Option<Sun>,
    lamps: Vec<Lamp>,
    map: &Map,
) -> Option<Lighting> {
    let has_sources = sun.is_some() || !lamps.is_empty();
    let has_lit_area = map.areas.iter().any(|area| area.ambient.is_some());
    let ambient =
        (ambient.or(has_sources.then_some(DIM_AMBIENT))).or(has_lit_area.then_some([u8::MAX; 3]))?;
    Some(Lighting {
        ambient,
        sun,
        lamps: lamps.into(),
    })
}
