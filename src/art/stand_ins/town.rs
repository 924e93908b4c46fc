//! Ray-traces two sunlit scenes of boxes: a street and a courtyard. Lengths are in metres.

use glam::{Vec2, Vec3, Vec3A, Vec3Swizzles, vec2, vec3};
use image::RgbaImage;

use super::paint::{antialiased, ramp, rgb, smoothstep};
use super::pattern::{divide, fractal, hash, noise, random, repeat};
use Kind::{Gallery, Paving, Plain, Road, Shops, Vehicle};

const EYE: Vec3 = vec3(0.0, 1.7, 0.0);
const TO_SUN: Vec3 = vec3(0.56, 0.72, -0.41);
const SUNLIGHT: Vec3 = vec3(0.66, 0.56, 0.38);
const SKYLIGHT: Vec3 = vec3(0.62, 0.65, 0.72);
const HAZE: u32 = 0xd5dde4;
/// The distance at which half of what is seen is haze.
const HAZE_DISTANCE: f32 = 420.0;
/// The height from one floor to the next.
const STOREY: f32 = 3.8;
/// The spacing of windows along a wall.
const BAY: f32 = 2.8;
/// The colour of cornices and window frames.
const TRIM: u32 = 0xd9d0bc;

/// What a box is, with its colour if it has one.
#[derive(Clone, Copy)]
enum Kind {
    Road,
    Paving,
    Shops(u32),
    Gallery(u32),
    Vehicle(u32),
    Plain(u32),
}

/// A box: its least corner, its greatest corner and its kind.
struct Block([f32; 3], [f32; 3], Kind);

#[rustfmt::skip]
const STREET: &[Block] = &[
    Block([-99.0, -1.0,  -9.0], [99.0,  0.0, 200.0], Road),
    Block([-20.0,  0.0,  -9.0], [-6.5,  0.15, 70.0], Paving),
    Block([  2.5,  0.0,  -9.0], [20.0,  0.15, 70.0], Paving),
    Block([-20.0,  0.0,   2.0], [-9.0, 12.0,  21.0], Shops(0xa05c44)),
    Block([-20.0,  0.0,  21.0], [-9.4, 15.8,  35.0], Shops(0xcdb68c)),
    Block([-20.0,  0.0,  35.0], [-9.0, 12.0,  63.0], Shops(0x8c6a58)),
    Block([  5.5,  0.0,   2.0], [20.0,  8.2,  18.2], Shops(0xc9bfa8)),
    Block([  5.2,  0.0,  18.2], [20.0, 12.0,  29.4], Shops(0x96503c)),
    Block([  5.5,  0.0,  35.0], [20.0, 15.8,  63.0], Shops(0xbfa57e)),
    Block([-30.0,  0.0,  80.0], [30.0, 12.0,  95.0], Gallery(0xc4b498)),
    Block([ -7.0,  0.0,  79.0], [-1.4, 27.2,  85.0], Gallery(0xb9a583)),
    Block([ -6.1,  0.0,  13.0], [-3.7,  3.1,  22.0], Vehicle(0xc23528)),
    Block([  0.5,  0.0,  11.0], [ 2.3,  1.9,  15.0], Vehicle(0x2f6596)),
    Block([ -1.8,  0.0,  30.0], [ 0.0,  2.0,  34.0], Vehicle(0xdcb63e)),
    Block([  2.9,  0.0,   8.0], [ 3.0,  4.2,   8.1], Plain(0x23292a)),
    Block([  2.8,  4.2,   7.9], [ 3.1,  4.65,  8.2], Plain(0xfff0c4)),
    Block([  2.72, 4.65,  7.82], [3.18, 4.73, 8.28], Plain(0x23292a)),
    Block([ -9.0,  3.0,   9.0], [-7.6,  3.3,  15.0], Plain(0x2e6b4c)),
];

#[rustfmt::skip]
const COURTYARD: &[Block] = &[
    Block([-99.0, -1.0, -99.0], [99.0,  0.0,  99.0], Paving),
    Block([-20.0,  0.0, -40.0], [-9.8, 15.8,  40.0], Gallery(0xc2ad8a)),
    Block([  9.8,  0.0, -40.0], [20.0, 15.8,  40.0], Gallery(0xc2ad8a)),
    Block([-20.0,  0.0,  23.8], [20.0, 12.0,  40.0], Gallery(0xcbb48e)),
    Block([-20.0,  0.0, -40.0], [20.0,  8.2, -21.0], Gallery(0xb98f6c)),
];

/// A view up a street of shops, with traffic.
pub fn street(size: u32) -> RgbaImage {
    antialiased(size, |uv| {
        let towards = vec3(uv.x - 0.58, 0.66 - uv.y, 0.85).normalize();
        let vignette = 1.05 - 0.4 * (uv - 0.5).length_squared();
        trace(STREET, towards) * vignette
    })
}

/// The colour seen in a direction from the middle of an arcaded courtyard.
pub fn courtyard(towards: Vec3) -> Vec3 {
    trace(COURTYARD, towards)
}

fn trace(blocks: &[Block], towards: Vec3) -> Vec3 {
    let nearest = hits(blocks, EYE, towards).min_by(|a, b| a.0.total_cmp(&b.0));
    let Some((distance, &Block(least, greatest, kind))) = nearest else {
        return sky(towards);
    };
    let point = EYE + towards * distance;
    let (least, greatest) = (Vec3::from(least), Vec3::from(greatest));
    let axis = (point - least)
        .abs()
        .min((point - greatest).abs())
        .min_position();
    let normal = -Vec3::AXES[axis] * towards.signum();
    let along = if axis == 0 { 2 } else { 0 };
    let on_face = vec2(point[along], if axis == 1 { point.z } else { point.y });
    let colour = match kind {
        Road => road(on_face),
        Paving => rgb(0xaa9f8c) * masonry(on_face, vec2(0.8, 0.5)),
        Shops(colour) => facade(on_face, greatest.y, rgb(colour), false),
        Gallery(colour) => facade(on_face, greatest.y, rgb(colour), true),
        Vehicle(colour) => {
            let size = greatest - least;
            vehicle(
                on_face - vec2(least[along], 0.0),
                vec2(size[along], size.y),
                rgb(colour),
                axis == 2,
            )
        }
        Plain(colour) => rgb(colour),
    };
    let facing = normal.dot(TO_SUN);
    let sunlit = facing > 0.0 && hits(blocks, point + normal * 0.01, TO_SUN).next().is_none();
    let light = SKYLIGHT + SUNLIGHT * if sunlit { facing } else { 0.0 };
    let weathering = 1.0 + 0.07 * noise(on_face / 64.0, [40; 2], 1);
    (colour * light * weathering).lerp(rgb(HAZE), distance / (distance + HAZE_DISTANCE))
}

/// The boxes that a ray enters, each with its distance, by the slab method.
fn hits(blocks: &[Block], from: Vec3, towards: Vec3) -> impl Iterator<Item = (f32, &Block)> {
    let (from, inverse) = (Vec3A::from(from), Vec3A::from(towards).recip());
    blocks.iter().filter_map(move |block| {
        let (a, b) = (
            (Vec3A::from(block.0) - from) * inverse,
            (Vec3A::from(block.1) - from) * inverse,
        );
        let (entry, exit) = (a.min(b).max_element(), a.max(b).min_element());
        (entry > 0.0 && entry < exit).then_some((entry, block))
    })
}

fn sky(towards: Vec3) -> Vec3 {
    let clear = ramp(&[HAZE, 0x93b8e0, 0x6f9dd6, 0x5c8ccd], towards.y);
    let density = fractal(towards.xz() / (towards.y.abs() + 0.3) / 8.0, [13; 2], 4, 2);
    let cloud = ramp(&[0xffffff, 0xf6f4f0, 0xc3c8d3], density * 1.3);
    let glare = towards.dot(TO_SUN).max(0.0).powi(32);
    clear.lerp(cloud, smoothstep(-0.1, 0.4, density)) + SUNLIGHT * glare
}

fn road(at: Vec2) -> Vec3 {
    let is_dash = (at.x + 2.0).abs() < 0.07 && repeat(at.y, 4.0).abs() < 1.0;
    let is_crossing = (5.6..8.0).contains(&at.y) && repeat(at.x, 1.1).abs() < 0.28;
    let grit = noise(at / 16.0, [300; 2], 3);
    let tyre_marks = noise(at / 64.0, [70, 3], 4);
    let colour = if is_dash || is_crossing {
        0xc9c6ba
    } else {
        0x5c5b5c
    };
    rgb(colour) * (1.0 + 0.09 * grit + 0.12 * tyre_marks)
}

/// The brightness, around 1, of blocks of the given size laid in a running bond.
pub fn masonry(at: Vec2, block: Vec2) -> f32 {
    /// The pattern repeats after this many blocks.
    const PERIOD: u32 = 64;
    let uv = at / block / PERIOD as f32;
    let (row, y) = divide(uv.y, PERIOD);
    let (column, x) = divide(uv.x + 0.5 * row as f32 / PERIOD as f32, PERIOD);
    let to_joint = ((0.5 - (vec2(x, y) - 0.5).abs()) * block).min_element();
    (0.93 + 0.14 * random(column, row)) * (0.8 + 0.2 * smoothstep(0.0, 0.04, to_joint))
}

/// The signed distance to an opening with a round top, whose centre of curvature is the origin.
pub fn arch(at: Vec2, radius: f32) -> f32 {
    vec2(at.x, at.y.max(0.0)).length() - radius
}

/// A wall with cornices and windows, over either an arcade or shop fronts.
fn facade(at: Vec2, roof: f32, wall: Vec3, arcaded: bool) -> Vec3 {
    let (x, y) = (repeat(at.x, BAY), repeat(at.y - STOREY / 2.0, STOREY));
    let id = hash(((at.x - x) / BAY + 99.5) as u32, (at.y / STOREY) as u32);
    if at.y > roof - 0.6 {
        return rgb(TRIM)
            * if at.y < roof - 0.3 && repeat(at.x, 0.4) > 0.0 {
                0.5
            } else {
                0.9
            };
    }
    if y > 1.65 {
        return rgb(TRIM);
    }
    let wall = wall * masonry(at, vec2(0.8, 0.38)) * (1.0 - 0.35 * smoothstep(1.2, 1.65, y));
    if at.y < STOREY && arcaded {
        let opening = arch(vec2(x, y - 0.3), 1.0);
        let inside = ramp(&[0x70624e, 0x3a322b, 0x201d1c], at.y / 3.0 - 0.25 * x);
        return rgb(TRIM)
            .lerp(wall, smoothstep(0.18, 0.22, opening))
            .lerp(inside, smoothstep(0.02, -0.08, opening));
    }
    if at.y < STOREY {
        return shop_front(at, vec2(x, y), id);
    }
    let top_and_sides = match arcaded {
        true => arch(vec2(x, y - 0.4), 0.55),
        false => (x.abs() - 0.55).max(y - 0.95),
    };
    let opening = top_and_sides.max(-1.05 - y);
    let is_glazing_bar = x.abs() < 0.03 || repeat(y - 0.3, 0.7).abs() < 0.025;
    match opening {
        0.16.. => wall,
        0.0.. => rgb(TRIM),
        _ if is_glazing_bar => rgb(TRIM) * 0.7,
        _ => {
            ramp(&[0x1a1e26, 0x6c8098], random(id, 0) * 0.7 + 0.2 * y)
                * (1.0 - 0.6 * smoothstep(-0.15, 0.0, opening))
        }
    }
}

/// A painted shop front with a window and a sign. `in_bay` is measured from the bay's centre.
fn shop_front(at: Vec2, in_bay: Vec2, id: u32) -> Vec3 {
    const PAINTS: [u32; 4] = [0x27513f, 0x7a2a28, 0x283c5e, 0xb8903c];
    let Vec2 { x, y } = in_bay;
    if x.abs() < 1.15 && (-1.2..0.7).contains(&y) {
        let goods = noise(at / 32.0, [90; 2], 5);
        return ramp(&[0x1b1e24, 0x3b3a3c, 0xb08a52], 0.3 + 0.6 * goods - 0.2 * y);
    }
    let is_lettering = x.abs() < 0.9 && (1.0..1.3).contains(&y) && repeat(x, 0.26) < 0.03;
    let paint = PAINTS[id as usize % PAINTS.len()];
    rgb(if is_lettering { TRIM } else { paint })
}

/// The side or back of a van or bus. `at` is measured from the face's bottom corner.
fn vehicle(at: Vec2, size: Vec2, paint: Vec3, is_back: bool) -> Vec3 {
    let (inset, up) = (at.x.min(size.x - at.x), at.y / size.y);
    let to_wheel = vec2(inset - 0.9, at.y - 0.36).length();
    let is_window =
        (0.56..0.88).contains(&up) && inset > 0.16 && (is_back || repeat(at.x, 1.3).abs() > 0.07);
    let is_tail_light = is_back && (0.62..0.9).contains(&at.y) && (0.08..0.26).contains(&inset);
    let is_number_plate = is_back && (0.56..0.7).contains(&at.y) && inset > size.x / 2.0 - 0.26;
    let is_hub = !is_back && to_wheel < 0.18;
    let is_tyre = (!is_back && to_wheel < 0.42) || (at.y < 0.3 && (0.08..0.38).contains(&inset));
    let is_underside = at.y < 0.3;
    let is_bumper = at.y < 0.46;
    let glass = ramp(&[0x161b22, 0x64798c], (up - 0.55) * 2.0);
    let body = paint * (0.7 + 0.45 * up) * (0.75 + 0.25 * smoothstep(0.0, 0.1, inset));
    let parts = [
        (is_window, glass),
        (is_tail_light, rgb(0xff8a3c)),
        (is_number_plate, rgb(0xe8e2c8)),
        (is_hub, rgb(0x9a9ca0)),
        (is_tyre, rgb(0x101012)),
        (is_underside, rgb(0x2b2b2e)),
        (is_bumper, rgb(0x55575c)),
    ];
    parts.iter().find(|part| part.0).map_or(body, |part| part.1)
}
