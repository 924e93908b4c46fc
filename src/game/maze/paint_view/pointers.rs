//! Arrows round the crosshair that point to what is out of sight: creatures that are closing in, and
//! for a ghost the nearest well. Positions are in canvas units.

use glam::{DVec2, Vec2};

use super::super::painting::{Painting, Phase, centre_of};
use super::super::state::State;
use crate::level::PropRole;
use crate::scene::{CANVAS, Colour, Pose, SpriteWriter, colour};

/// Half the width and height of the ellipse that the arrows lie on.
const RING: Vec2 = Vec2::new(110.0, 70.0);
/// Stretches the menus' blunt arrow, so that its direction is plain at any angle.
const ARROW_SHAPE: Vec2 = Vec2::new(1.7, 0.8);
/// A creature that is after the player gets an arrow within this many cells, unless it is in view: within
/// the angle of this cosine of straight ahead.
const THREAT_DISTANCE: f64 = 6.5;
const IN_VIEW_COSINE: f64 = 0.85;
/// The most creatures that get one.
const MAX_THREATS: usize = 6;
/// A ghost is shown a well within this many columns and rows.
const WELL_REACH: i32 = 48;

/// One arrow.
struct Pointer {
    /// What it points to, for the terminal.
    name: &'static str,
    /// A unit vector on the screen, on which up is straight ahead.
    direction: Vec2,
    tint: Colour,
    scale: f32,
}

/// Draws the arrows. Returns the most urgent as text, for the terminal.
pub fn draw(
    writer: &mut SpriteWriter,
    state: &State,
    painting: &Painting,
) -> Option<(String, Colour)> {
    let pointers = match state.is_ghost() {
        true => Vec::from_iter(nearest_well(state, painting)),
        false => threats(state, painting),
    };
    for pointer in &pointers {
        let arrow = writer.sprite("arrow", CANVAS / 2.0 + pointer.direction * RING);
        let angle = libm::atan2f(pointer.direction.y, pointer.direction.x);
        let arrow = arrow.rotated(angle).scaled(ARROW_SHAPE * pointer.scale);
        writer.put(arrow.tinted(pointer.tint).shadowed());
    }
    let Pointer {
        name,
        direction,
        tint,
        ..
    } = pointers.first()?;
    let side = match (
        direction.x.abs() > direction.y.abs(),
        direction.x > 0.0,
        direction.y > 0.0,
    ) {
        (true, true, _) => "right",
        (true, false, _) => "left",
        (false, _, true) => "behind",
        (false, _, false) => "ahead",
    };
    Some((format!("{name} {side}"), *tint))
}

/// Returns the arrows to creatures, those that are attacking first.
fn threats(state: &State, painting: &Painting) -> Vec<Pointer> {
    let (pose, feet) = (state.walker.pose.present, state.feet());
    let mut pointers = Vec::from_iter(painting.creatures.iter().filter_map(|creature| {
        let (tint, scale) = match creature.phase {
            Phase::Telling | Phase::Attacking => (colour::AMBER, 3.0),
            Phase::Chasing | Phase::Resting => (colour::WHITE, 2.0),
            _ => return None,
        };
        let direction = direction_to(pose, creature.position.truncate());
        let is_threat = creature.position.distance(feet) < THREAT_DISTANCE
            && f64::from(-direction.y) < IN_VIEW_COSINE;
        is_threat.then_some(Pointer {
            name: creature.role.name(),
            direction,
            tint,
            scale,
        })
    }));
    pointers.sort_by(|one, other| other.scale.total_cmp(&one.scale));
    pointers.truncate(MAX_THREATS);
    pointers
}

/// Returns the arrow to the nearest well or running fountain, in a straight line.
fn nearest_well(state: &State, painting: &Painting) -> Option<Pointer> {
    let pose = state.walker.pose.present;
    let (_, well) = (state.level.props_around(pose.cell(), WELL_REACH))
        .filter(|(_, prop)| painting.is_well(prop))
        .min_by_key(|(_, prop)| prop.cell.distance_squared(pose.cell()))?;
    Some(Pointer {
        name: PropRole::Well.name(),
        direction: direction_to(pose, centre_of(well.cell)),
        tint: colour::LEMON,
        scale: 2.0,
    })
}

fn direction_to(pose: Pose, position: DVec2) -> Vec2 {
    let offset = pose.in_view_space(position - pose.position).as_vec2();
    Vec2::new(offset.x, -offset.y).normalize_or(Vec2::NEG_Y)
}
