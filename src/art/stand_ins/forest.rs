//! Paints a forest clearing: ground, rings of trunks and a canopy. Lengths are in metres.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};

use super::materials;
use super::paint::{ramp, rgb, smoothstep};
use super::pattern::{divide, fractal, hash, noise, random, voronoi};

const EYE_HEIGHT: f32 = 1.7;
const TO_SUN: Vec3 = vec3(0.48, 0.8, 0.36);
const MIST: u32 = 0x8fa377;
/// The distance at which half of what is seen is mist.
const MIST_DISTANCE: f32 = 45.0;
/// The radius of each ring of trees and the number of trees in it, from near to far.
const RINGS: [(f32, u32); 5] = [(4.5, 5), (8.0, 10), (13.0, 17), (21.0, 30), (34.0, 52)];
/// The height above the eye at which trunks have vanished into the leaves.
const CROWN_HEIGHT: f32 = 13.0;
/// The slope down to the nearest trunks. Anything steeper is ground.
const NEAREST_FOOT: f32 = EYE_HEIGHT / RINGS[0].0;

/// The colour seen in a direction from the middle of the clearing.
pub fn view(towards: Vec3) -> Vec3 {
    if towards.y < -NEAREST_FOOT {
        return ground(towards);
    }
    let slope = towards.y / towards.xz().length();
    let turn = towards.xz().to_angle() / TAU;
    // This stereographic projection keeps leaves round from the zenith to the horizon.
    let overhead = towards.xz() / (1.0 + towards.y.abs()) / 2.0;
    let (leaf, _) = voronoi(overhead, [130; 2], 1);
    let clump = fractal(overhead, [11; 2], 3, 2) + 0.4 * (random(leaf.id, 0) - 0.5);
    for (radius, trees) in RINGS {
        let height = slope * radius;
        if (-EYE_HEIGHT..CROWN_HEIGHT * (0.8 - 0.5 * clump)).contains(&height)
            && let Some(colour) = trunk(vec2(turn, height + EYE_HEIGHT), radius, trees)
        {
            return misted(colour, radius);
        }
    }
    // Undergrowth hides the horizon behind a ragged edge.
    if towards.y < -0.05 - 0.03 * clump {
        return ground(towards);
    }
    let sunward = towards.dot(TO_SUN).max(0.0).powi(4);
    let tone = 0.35 + 0.4 * clump + 0.25 * random(leaf.id, 1) + 0.2 * sunward;
    let leaves = ramp(&[0x142413, 0x34521f, 0x678a2e, 0xb5c95a], tone);
    let gap = smoothstep(0.0, 0.1, clump - 0.75 + 0.55 * towards.y + 0.2 * sunward);
    let sky = rgb(0xc4dcf5).lerp(rgb(0xfffdf0), sunward);
    misted(leaves, 40.0 * (1.0 - towards.y.abs()).powi(4)).lerp(sky, gap)
}

/// The colour of a ring's trunk, if there is one at `at`: turns round the eye, and height.
fn trunk(at: Vec2, ring_radius: f32, trees: u32) -> Option<Vec3> {
    let (index, within) = divide(at.x, trees);
    let id = hash(index, trees);
    let spacing = TAU * ring_radius / trees as f32;
    let lean = (random(id, 0) - 0.5) * 0.1 * at.y;
    let from_axis = (within - 0.25 - 0.5 * random(id, 1)) * spacing - lean;
    let roots = 0.2 / (1.0 + 4.0 * at.y);
    let radius = (0.16 + 0.22 * random(id, 2)) * (1.0 - 0.04 * at.y) + roots;
    let across = from_axis / radius;
    // The foot of a round trunk curves towards the eye.
    if across.abs() > 1.0 || at.y < 0.15 * across * across {
        return None;
    }
    let furrows = fractal(vec2(from_axis + random(id, 3), at.y / 16.0), [11, 24], 2, 3);
    let bark = ramp(&[0x2a2018, 0x5e4a36, 0x8c7a60], 0.5 + 0.5 * furrows);
    let mossy = bark.lerp(rgb(0x46562a), smoothstep(1.0, 0.0, at.y + furrows));
    let sun_side = ((TO_SUN.xz().to_angle() - at.x * TAU).sin() * across).max(-0.5);
    Some(mossy * (0.9 + 0.5 * sun_side - 0.3 * across * across))
}

/// Fallen leaves and moss, dappled with sunlight.
fn ground(towards: Vec3) -> Vec3 {
    let distance = -EYE_HEIGHT / towards.y;
    let at = towards.xz() * distance;
    let patches = fractal(at / 32.0, [12; 2], 3, 4);
    let moss = ramp(
        &[0x2f3c1c, 0x636e30],
        0.5 + 0.4 * noise(at / 8.0, [230; 2], 5) + 0.4 * patches,
    );
    let litter = materials::leaves(at / 1.8).colour * 0.75;
    let colour = litter.lerp(moss, 0.2 + 0.7 * smoothstep(-0.1, 0.4, patches));
    let sunlight = smoothstep(0.1, 0.4, fractal(at / 32.0, [26; 2], 2, 6));
    misted(colour * (0.8 + 0.65 * sunlight), distance)
}

fn misted(colour: Vec3, distance: f32) -> Vec3 {
    colour.lerp(rgb(MIST), distance / (distance + MIST_DISTANCE))
}
