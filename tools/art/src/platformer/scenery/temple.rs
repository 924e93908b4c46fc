//! The sunken temple in the distance: towers, arches, columns and chains.

use super::murk::{HEIGHT, Murk, fade, roundness};
use super::pattern::margin;
use crate::chance::{Dice, noise};
use crate::shape::{Point, Shape, arch, bearing, disc, oval, path, rect, turned};

/// A domed tower with rows of windows, whose foot is lost in the haze.
pub fn tower(m: &mut Murk, (cx, top): Point, half: i32, tone: f32) {
    let (drum, foot) = (top + half * 3 / 2, top + 7 * half);
    let radius = half * 3 / 4;
    let dome = arch(cx, drum - half / 3, radius, drum);
    let spire = turned(cx, &[1, top, 1, top + half / 4, 3, top + half / 2]);
    let mut body = dome
        .plus(&spire)
        .plus(&rect(cx - half, drum, 2 * half, foot - drum));
    let mut hollows = Shape::default();
    for y in (drum..foot).step_by(half as usize * 3 / 2) {
        body = body.plus(&rect(cx - half - 2, y, 2 * half + 4, 3));
        hollows = hollows.plus(&rect(cx - half, y + 3, 2 * half, 1));
        for x in [-1, 0, 1].map(|i| cx + i * half * 3 / 5) {
            hollows = hollows.plus(&arch(x, y + half / 2, half / 6, y + half * 6 / 5));
        }
    }
    m.wash(&body, |x, y| {
        let light = roundness((x - cx + half) as f32 / (2 * half) as f32);
        let tone = if hollows.has(x, y) {
            tone - 1.0
        } else {
            tone + 0.5 + 0.7 * light
        };
        (tone, fade(y, foot, foot - 3 * half))
    });
}

/// Whether a pixel lies on a joint of coursed masonry.
fn is_joint(x: i32, y: i32) -> bool {
    y.rem_euclid(12) == 0 || (x + y.div_euclid(12) * 12).rem_euclid(24) == 0
}

/// An arch between two piers, under a wall that dissolves upward.
pub fn archway(m: &mut Murk, (cx, spring): Point, radius: i32, tone: f32) {
    const RING: i32 = 15;
    let (outer, top) = (radius + RING, spring - radius - 70);
    let wall = rect(cx - outer, top, 2 * outer, spring - top).minus(&disc(cx, spring, outer));
    m.wash(&wall, |x, y| {
        let course = y.div_euclid(12);
        let brick = (x + course * 12).div_euclid(24);
        let luck = noise(1, brick, course, 1, 1);
        let opacity = fade(course * 12 - (luck * 30.0) as i32, top - 10, top + 70);
        (
            tone - f32::from(is_joint(x, y)),
            (opacity * 4.0).round() / 4.0,
        )
    });
    let ring = disc(cx, spring, outer)
        .minus(&disc(cx, spring, radius))
        .keep(|_, y| y < spring);
    let wedge = |x, y| (bearing(cx, spring, x, y) * 34.0).round() as i32;
    let (inner, rim) = (disc(cx, spring, radius + 3), disc(cx, spring, outer - 1));
    m.paint(&ring, |x, y| {
        let joint = wedge(x, y) != wedge(x + 1, y) || wedge(x, y) != wedge(x, y + 1);
        tone + if joint || inner.has(x, y) || !rim.has(x, y) {
            -1.0
        } else {
            1.0
        }
    });
}

/// A fluted column as tall as the layer, with a carved collar at row `collar`.
pub fn column(m: &mut Murk, (cx, collar): Point, half: i32, tone: f32) {
    let light = |x: i32, half: i32| 1.5 * roundness((x - cx + half) as f32 / (2 * half) as f32);
    let flute = |x: i32| (libm::asinf(((x - cx) as f32 + 0.5) / (half + 1) as f32) * 2.6).floor();
    let mut dice = Dice(cx as u32);
    for top in (collar..collar + HEIGHT).step_by(48) {
        let drum = rect(cx - half, top, 2 * half, 48).worn(2);
        let x = cx + dice.between(-half, half);
        let crack = path(&[0, 0, 3, 6, 1, 10, 5, 17, 4, 23]).shift(x, top);
        let foot = drum.edge(0, 1);
        m.paint(&drum, |x, y| {
            let cut = flute(x) != flute(x + 1) || crack.has(x, y) || foot.has(x, y);
            (tone + light(x, half)).round() - f32::from(cut)
        });
    }
    let wide = half + half / 4;
    let profile = [half, -12, wide, -5, wide, 18, half, 26];
    let band = turned(cx, &profile).shift(0, collar);
    let key = path(&[0, 10, 0, 2, 7, 2, 7, 7, 4, 7, 4, 10, 10, 10]);
    let under = margin(&band, 0, 7);
    m.paint(&band, |x, y| {
        let down = y - collar;
        let cut = key.has((x - cx).rem_euclid(10), down) || matches!(down, -2 | 14);
        (tone + light(x, wide)).round() + if cut || under.has(x, y) { -1.0 } else { 0.0 }
    });
}

/// A chain that hangs from the origin, each pair of links `4 * size` long.
pub fn chain(length: i32, size: i32) -> Shape {
    let thick = (size / 3).max(1);
    let hoop = oval(0, 3 * size / 2, size, 3 * size / 2).rim(thick);
    let pair = hoop.plus(&rect(-1, 5 * size / 2 - 1, 2, 2 * size + 2));
    let pairs = (0..length).step_by(4 * size as usize);
    pairs
        .flat_map(|y| pair.points().map(move |(dx, dy)| (dx, y + dy)))
        .collect()
}

/// A chain as long as the layer.
pub fn hang_chain(m: &mut Murk, x: i32, tone: f32) {
    m.paint(&chain(HEIGHT, 3).shift(x, 0), |_, _| tone);
}
