//! Draws the buildings in the parallax layers of the Platformer's ruins theme. A `tone` is a
//! brightness from 0 to 12, and a `half` is a half width in pixels.

use super::parallax_layer::{HEIGHT, ParallaxLayer, cylinder_light, fade};
use super::pattern::thick_edge;
use crate::draw::random::{Rng, noise};
use crate::draw::shape::{Point, Shape, arch, disc, ellipse, lathe, polar_angle, polyline, rect};

/// Draws a domed tower with rows of windows, which fades out at the bottom.
pub fn tower(layer: &mut ParallaxLayer, (cx, top): Point, half: i32, tone: f32) {
    let (drum, foot) = (top + half * 3 / 2, top + 7 * half);
    let radius = half * 3 / 4;
    let dome = arch(cx, drum - half / 3, radius, drum);
    let spire = lathe(cx, &[1, top, 1, top + half / 4, 3, top + half / 2]);
    let mut body = dome
        .union(&spire)
        .union(&rect(cx - half, drum, 2 * half, foot - drum));
    let mut hollows = Shape::default();
    for y in (drum..foot).step_by(half as usize * 3 / 2) {
        body = body.union(&rect(cx - half - 2, y, 2 * half + 4, 3));
        hollows = hollows.union(&rect(cx - half, y + 3, 2 * half, 1));
        for x in [-1, 0, 1].map(|i| cx + i * half * 3 / 5) {
            hollows = hollows.union(&arch(x, y + half / 2, half / 6, y + half * 6 / 5));
        }
    }
    layer.paint_translucent(&body, |x, y| {
        let light = cylinder_light((x - cx + half) as f32 / (2 * half) as f32);
        let tone = if hollows.contains(x, y) {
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

/// Draws an arch whose curve starts at row `spring`, under a wall that fades out upwards.
pub fn archway(layer: &mut ParallaxLayer, (cx, spring): Point, radius: i32, tone: f32) {
    const RING: i32 = 15;
    let (outer, top) = (radius + RING, spring - radius - 70);
    let wall = rect(cx - outer, top, 2 * outer, spring - top).difference(&disc(cx, spring, outer));
    layer.paint_translucent(&wall, |x, y| {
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
        .difference(&disc(cx, spring, radius))
        .filter(|_, y| y < spring);
    let wedge = |x, y| (polar_angle(cx, spring, x, y) * 34.0).round() as i32;
    let (inner, rim) = (disc(cx, spring, radius + 3), disc(cx, spring, outer - 1));
    layer.paint(&ring, |x, y| {
        let joint = wedge(x, y) != wedge(x + 1, y) || wedge(x, y) != wedge(x, y + 1);
        tone + if joint || inner.contains(x, y) || !rim.contains(x, y) {
            -1.0
        } else {
            1.0
        }
    });
}

/// Draws a fluted column as tall as the layer, with a carved band at row `collar`.
pub fn column(layer: &mut ParallaxLayer, (cx, collar): Point, half: i32, tone: f32) {
    let light =
        |x: i32, half: i32| 1.5 * cylinder_light((x - cx + half) as f32 / (2 * half) as f32);
    let flute = |x: i32| (libm::asinf(((x - cx) as f32 + 0.5) / (half + 1) as f32) * 2.6).floor();
    let mut rng = Rng(cx as u32);
    for top in (collar..collar + HEIGHT).step_by(48) {
        let drum = rect(cx - half, top, 2 * half, 48).round_corners(2);
        let x = cx + rng.between(-half, half);
        let crack = polyline(&[0, 0, 3, 6, 1, 10, 5, 17, 4, 23]).translate(x, top);
        let foot = drum.edge(0, 1);
        layer.paint(&drum, |x, y| {
            let cut = flute(x) != flute(x + 1) || crack.contains(x, y) || foot.contains(x, y);
            (tone + light(x, half)).round() - f32::from(cut)
        });
    }
    let wide = half + half / 4;
    let profile = [half, -12, wide, -5, wide, 18, half, 26];
    let band = lathe(cx, &profile).translate(0, collar);
    let key = polyline(&[0, 10, 0, 2, 7, 2, 7, 7, 4, 7, 4, 10, 10, 10]);
    let under = thick_edge(&band, 0, 7);
    layer.paint(&band, |x, y| {
        let down = y - collar;
        let cut = key.contains((x - cx).rem_euclid(10), down) || matches!(down, -2 | 14);
        (tone + light(x, wide)).round()
            + if cut || under.contains(x, y) {
                -1.0
            } else {
                0.0
            }
    });
}

/// Returns a chain that hangs `length` pixels from the origin. Each pair of links is `4 * size`
/// pixels long.
pub fn chain(length: i32, size: i32) -> Shape {
    let thick = (size / 3).max(1);
    let hoop = ellipse(0, 3 * size / 2, size, 3 * size / 2).border(thick);
    let pair = hoop.union(&rect(-1, 5 * size / 2 - 1, 2, 2 * size + 2));
    let pairs = (0..length).step_by(4 * size as usize);
    pairs
        .flat_map(|y| pair.points().map(move |(dx, dy)| (dx, y + dy)))
        .collect()
}

/// Draws a chain down the whole layer at column `x`.
pub fn draw_chain(layer: &mut ParallaxLayer, x: i32, tone: f32) {
    layer.paint(&chain(HEIGHT, 3).translate(x, 0), |_, _| tone);
}
