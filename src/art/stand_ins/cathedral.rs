//! Ray-traces a barrel-vaulted nave with stained glass. Lengths are in metres from the eye.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, Vec3Swizzles, vec2};

use super::paint::{ramp, rgb, smoothstep};
use super::pattern::{fractal, random, repeat, voronoi};
use super::town::{arch, masonry};

const FLOOR: f32 = -2.0;
/// The height at which the walls curve into the vault.
const SPRINGING: f32 = 11.0;
const HALF_WIDTH: f32 = 7.0;
const HALF_LENGTH: f32 = 18.0;
/// The spacing of the piers.
const BAY: f32 = 6.0;
const STONE: u32 = 0x9a8060;
const GOLD: u32 = 0xc29444;
/// How much of the nave the polished floor mirrors at a grazing angle.
const FLOOR_GLOSS: f32 = 0.55;

/// The colour seen in a direction from the middle of the nave.
pub fn view(towards: Vec3) -> Vec3 {
    let to_floor = FLOOR / towards.y;
    let point = towards * to_floor;
    if towards.y >= 0.0 || point.x.abs() >= HALF_WIDTH || point.z.abs() >= HALF_LENGTH {
        return above_floor(Vec3::ZERO, towards);
    }
    let diamond = repeat(point.x, 2.0).abs() + repeat(point.z, 2.0).abs();
    let tile = rgb(0x8d7c66).lerp(rgb(0x4a322a), smoothstep(0.97, 1.03, diamond));
    let veins = 1.0 + 0.25 * fractal(point.xz() / 32.0, [40; 2], 3, 1);
    let mirrored = above_floor(point, towards.with_y(-towards.y));
    (tile * veins).lerp(mirrored, 0.1 + FLOOR_GLOSS * (1.0 + towards.y).powi(2))
}

fn above_floor(from: Vec3, towards: Vec3) -> Vec3 {
    let to_wall = (HALF_WIDTH.copysign(towards.x) - from.x) / towards.x;
    let to_end = (HALF_LENGTH.copysign(towards.z) - from.z) / towards.z;
    let under_vault = from.y + towards.y * to_wall > SPRINGING;
    let to_side = if under_vault {
        to_vault(from, towards)
    } else {
        to_wall
    };
    let distance = to_side.min(to_end);
    let point = from + towards * distance;
    let colour = if to_end < to_side {
        end_wall(point.xy())
    } else if under_vault {
        vault(vec2(
            point.z,
            point.x.atan2(point.y - SPRINGING) * HALF_WIDTH,
        ))
    } else {
        side_wall(point.zy())
    };
    let soot = 1.0 + 0.2 * fractal((point.zy() + point.x) / 64.0, [16; 2], 2, 2);
    (colour * soot).lerp(rgb(0x8a6c48), distance / 110.0)
}

/// The distance at which a ray leaves the vault's cylinder.
fn to_vault(from: Vec3, towards: Vec3) -> f32 {
    let (from, towards) = (from.xy() - vec2(0.0, SPRINGING), towards.xy());
    let (a, half_b) = (towards.length_squared(), from.dot(towards));
    let c = from.length_squared() - HALF_WIDTH * HALF_WIDTH;
    ((half_b * half_b - a * c).max(0.0).sqrt() - half_b) / a
}

/// Gilded coffers between stone ribs. `at` is along the nave, then round the vault.
fn vault(at: Vec2) -> Vec3 {
    let from_rib = BAY / 2.0 - repeat(at.x, BAY).abs();
    if from_rib < 0.6 {
        return rgb(STONE) * (0.85 - from_rib * from_rib);
    }
    let coffer = vec2(repeat(repeat(at.x, BAY), 1.6), repeat(at.y, 1.6));
    let panel = ramp(
        &[0x2c3148, 0x2c3148, 0x261c16, GOLD, 0x6b5230],
        coffer.abs().max_element() / 0.8,
    );
    panel.lerp(rgb(GOLD), smoothstep(0.22, 0.12, coffer.length())) * (0.65 + 0.03 * at.y.abs())
}

/// Clustered piers, with an arch to the aisle and a window above it in each bay.
fn side_wall(at: Vec2) -> Vec3 {
    let x = repeat(at.x, BAY);
    if (at.y - 4.9).abs() < 0.3 || at.y > SPRINGING - 0.5 {
        return rgb(GOLD) * (0.65 + repeat(at.y, 0.3) * 1.5);
    }
    if x.abs() > 2.35 {
        return rgb(STONE) * (0.95 - 10.0 * repeat(x.abs() - 3.0, 0.43).powi(2));
    }
    let wall = rgb(STONE) * masonry(at, vec2(1.0, 0.5)) * (0.75 - 0.05 * x * x);
    let opening = arch(vec2(x, at.y - 2.2), 1.8);
    if opening < 0.0 {
        let to_candle = vec2(repeat(x, 0.7), at.y + 0.5 + 0.2 * x.abs()).length();
        let aisle = ramp(
            &[0x5c3a1e, 0x2a1e17, 0x15110f],
            vec2(x, at.y + 0.5).length() / 3.0,
        );
        return aisle
            + rgb(0xffc070) * smoothstep(0.16, 0.02, to_candle) * smoothstep(1.2, 1.0, x.abs());
    }
    let moulded = wall * (1.0 + 0.45 * smoothstep(0.35, 0.25, opening));
    glaze(moulded, at, arch(vec2(x, at.y - 8.8), 1.0).max(6.0 - at.y))
}

/// A rose window above three lancets.
fn end_wall(at: Vec2) -> Vec3 {
    let from_rose = at - vec2(0.0, 12.0);
    let to_spoke = repeat(from_rose.to_angle(), TAU / 12.0).abs() * from_rose.length();
    let rose = (from_rose.length() - 3.8).max(0.12 - to_spoke);
    let lancets = arch(vec2(repeat(at.x, 3.0), at.y - 5.0), 0.9)
        .max(0.5 - at.y)
        .max(at.x.abs() - 4.5);
    glaze(
        rgb(STONE) * masonry(at, vec2(1.0, 0.5)) * 0.55,
        at,
        rose.min(lancets),
    )
}

/// Sets stained glass where the signed distance `opening` is negative, with a glow around it.
fn glaze(wall: Vec3, at: Vec2, opening: f32) -> Vec3 {
    const PANES: [u32; 6] = [0xfff6dc, 0xfff6dc, 0xffd877, 0x8fb8ff, 0xd6e6ff, 0xf08a68];
    if opening > 0.0 {
        return wall + rgb(0x50442f) * smoothstep(1.3, 0.0, opening);
    }
    let (pane, lead) = voronoi(at / 32.0, [64; 2], 3);
    rgb(PANES[(random(pane.id, 0) * PANES.len() as f32) as usize])
        * (0.7 + 0.4 * smoothstep(0.0, 0.15, lead))
}
