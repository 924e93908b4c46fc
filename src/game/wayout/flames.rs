//! The sprites of the fire: flames and smoke along the trail, and those that break out all round in
//! the last seconds.

use glam::{DVec2, IVec2, Vec2};

use super::fire::SMOKE_SECONDS;
use super::kit::Kit;
use super::scenery::hash;
use super::state::State;
use super::view::finale;
use crate::level::{NEIGHBOUR_OFFSETS, SpriteLook};
use crate::scene::Billboard;

/// How long a flame takes to flare up, and to die down, in seconds.
const FLARE_SECONDS: f32 = 0.3;
const DYING_SECONDS: f32 = 1.2;
/// How far from the player the last flames break out, in cells.
const OUTBREAK_RANGE: i32 = 7;
/// How far from the centre of its cell such a flame stands, towards a wall, in cells.
const OUTBREAK_OFFSET: f64 = 0.38;
/// A flame nearer to the eye than this many cells is drawn smaller, so that it never hides the way.
const SHRINK_DISTANCE: f64 = 0.9;

/// The flames round a burning player: their number, their distance in cells, and their scale.
const RING_COUNT: u32 = 14;
const RING_RADIUS: f64 = 0.75;
const RING_SCALE: f32 = 0.55;

/// Returns the fire's sprites for this tick. `burning` is how far the flames round the player have
/// risen, from 0 to 1.
pub fn sprites(state: &State, kit: &Kit, burning: f32) -> Vec<Billboard> {
    let eye = state.walker.pose.present.position;
    let sprite = |look: SpriteLook, position: DVec2, scale: f32, seed: u32| Billboard {
        position,
        look: SpriteLook {
            size: look.size
                * scale
                * (position.distance(eye) / SHRINK_DISTANCE).clamp(0.45, 1.0) as f32,
            ..look
        },
        phase: (seed % 7) as f32 / 7.0,
        motion: Vec2::ZERO,
    };
    let burn_seconds = state.tuning.fire.burn_seconds;
    let trail = state.fire.lit().map(|(point, age)| {
        if age < burn_seconds {
            let growth = (age / FLARE_SECONDS).min(0.3 + (burn_seconds - age) / DYING_SECONDS);
            let variety = 0.8 + (point.left_at % 3) as f32 * 0.15;
            return sprite(
                kit.flame.look,
                point.position,
                growth.min(1.0) * variety,
                point.left_at,
            );
        }
        let risen = (age - burn_seconds) / SMOKE_SECONDS;
        let look = SpriteLook {
            lift: 0.7 * risen,
            ..kit.smoke.look
        };
        sprite(look, point.position, 1.0 - risen, point.left_at)
    });
    let outbreak = outbreak(state)
        .map(|(position, scale, seed)| sprite(kit.flame.look, position, scale, seed));
    let motion = (eye - state.walker.pose.previous.position).as_vec2();
    let ring = (0..RING_COUNT).filter(|_| burning > 0.0).map(|index| {
        let angle = f64::from(index) / f64::from(RING_COUNT) * std::f64::consts::TAU;
        (eye + DVec2::from(libm::sincos(angle)) * RING_RADIUS, index)
    });
    let ring = ring.filter(|(position, _)| !state.course.is_solid(position.floor().as_ivec2()));
    let ring = ring.map(|(position, index)| Billboard {
        motion,
        ..sprite(kit.flame.look, position, RING_SCALE * burning, 3 * index)
    });
    trail.chain(outbreak).chain(ring).collect()
}

/// The place, the size and a seed of each flame that climbs a wall near the player. They do no harm.
fn outbreak(state: &State) -> impl Iterator<Item = (DVec2, f32, u32)> {
    let (course, progress) = (&state.course, finale(state));
    let centre = state.walker.pose.present.cell();
    let range = if progress > 0.0 { OUTBREAK_RANGE } else { -1 };
    let cells = (-range..=range)
        .flat_map(move |y| (-range..=range).map(move |x| centre + IVec2::new(x, y)));
    let is_dry = move |cell| {
        state
            .water_level()
            .is_none_or(|it| it <= course.floor_height(cell))
    };
    cells
        .filter(move |&cell| !course.is_solid(cell) && is_dry(cell))
        .filter_map(move |cell| {
            let seed = hash(cell);
            let growth = (1.4 * progress - (seed % 100) as f32 / 100.0) * 4.0;
            let mut sides = NEIGHBOUR_OFFSETS
                .into_iter()
                .cycle()
                .skip(seed as usize / 100 % 4)
                .take(4);
            let side = sides
                .find(|&side| course.is_solid(cell + side))
                .filter(|_| growth > 0.0)?;
            let position = cell.as_dvec2() + 0.5 + side.as_dvec2() * OUTBREAK_OFFSET;
            Some((position, growth.min(0.6 + 0.4 * progress), seed))
        })
}
