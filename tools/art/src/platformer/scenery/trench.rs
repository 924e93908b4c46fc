//! Draws the life and vents of the deep sea into the Platformer's parallax layers. A `tone` is a
//! brightness from 0 to 12.

use super::parallax_layer::{HEIGHT, ParallaxLayer, WIDTH, cylinder_light, fade, sway};
use crate::draw::curves::{bezier_line, bezier_point, tapered_bezier};
use crate::draw::palette::{fire, glow, violet};
use crate::draw::random::Rng;
use crate::draw::shape::{Point, Shape, disc, ellipse, polygon, rect, union_all};

/// Scatters `count` specks of light over the layer.
pub fn plankton(layer: &mut ParallaxLayer, count: i32) {
    let mut rng = Rng(21);
    for _ in 0..count {
        let (x, y) = (rng.between(0, WIDTH), rng.between(0, HEIGHT));
        let colour = rng.pick(&[glow(2), glow(2), glow(3), violet(3)]);
        let speck = rect(x, y, 1, 1);
        if rng.one_in(4) {
            layer.fill(&speck.dilate(1), colour.with_alpha(60));
        }
        layer.fill(&speck, colour.with_alpha(150));
    }
}

/// Draws a whale's skeleton that faces left, with the back of its skull at `x`, `y`.
pub fn whale_skeleton(layer: &mut ParallaxLayer, (x, y): Point, tone: f32) {
    const VERTEBRAE: i32 = 22;
    const RIBS: i32 = 9;
    let spine = [0, 0, 110, -34, 220, 46];
    let skull = polygon(&[
        4, -8, -12, -14, -34, -6, -84, 20, -80, 23, -30, 14, -4, 18, 6, 8,
    ]);
    let mut bones = vec![
        skull.difference(&ellipse(-15, 3, 6, 4)),
        tapered_bezier([-6, 23, -40, 46, -84, 34], 4, 2),
    ];
    for i in 1..=VERTEBRAE {
        let (x, y) = bezier_point(spine, i as f32 / VERTEBRAE as f32);
        let size = 6 - 4 * i / VERTEBRAE;
        bones.push(rect(x - 4, y - size, 8, 2 * size).round_corners(1));
        bones.push(polygon(&[x - 2, y, x + 4, y - 3 * size, x + 3, y]));
        if (2..2 + RIBS).contains(&i) {
            let length = 70 - 2 * (i - 5).pow(2);
            bones.push(tapered_bezier(
                [x, y, x + 24, y + length / 2, x + 4, y + length],
                2,
                1,
            ));
        }
    }
    let skeleton = union_all(bones).translate(x, y);
    layer.paint(&skeleton, |x, y| {
        tone + f32::from(!skeleton.contains(x - 1, y - 1))
            - f32::from(!skeleton.contains(x + 1, y + 2))
    });
}

/// Draws a hydrothermal chimney that fades in from its root, with a hot mouth and a plume.
pub fn chimney(layer: &mut ParallaxLayer, (cx, root): Point, height: i32, tone: f32) {
    const TIER: i32 = 17;
    let top = root - height;
    let axis = |y: i32| cx + (5.0 * sway(cx as u32, 2 * y)) as i32;
    let mut rng = Rng(cx as u32);
    for up in (6..90).step_by(7) {
        let cloud = disc(
            axis(top) + up / 4 + rng.between(-4, 4),
            top - up,
            5 + up / 6,
        );
        layer.paint_translucent(&cloud, |_, _| (tone, 0.15 + 0.4 * fade(up, 90, 0)));
    }
    layer.halo((axis(top), top), 26, fire(4));
    let half = |y: i32| 5 + (y - top) / 9 + (TIER - (y - top) % TIER) / 6;
    let row = |y: i32| (axis(y) - half(y)..axis(y) + half(y)).map(move |x| (x, y));
    let body: Shape = (top..root).flat_map(row).collect();
    layer.paint_translucent(&body, |x, y| {
        let across = (x - axis(y) + half(y)) as f32 / (2 * half(y)) as f32;
        let ledge = 2.0 * f32::from((y - top) % TIER < 2);
        (
            tone + 2.0 * cylinder_light(across) + ledge,
            fade(y, root, root - 50),
        )
    });
    layer.fill(&ellipse(axis(top), top, 5, 2), fire(2));
    layer.fill(&ellipse(axis(top), top, 3, 1), fire(3));
}

/// Draws a sea pen: a feather whose barbs end in lights. Its tip is `lean` pixels to the right of
/// its root.
pub fn sea_pen(layer: &mut ParallaxLayer, (x, root): Point, lean: i32, height: i32) {
    const BARB_SPACING: i32 = 7;
    let stem = [x, root, x, root - height * 2 / 3, x + lean, root - height];
    layer.halo(bezier_point(stem, 0.65), height / 2, glow(2));
    layer.paint_translucent(&tapered_bezier(stem, 2, 1), |_, y| {
        (10.0, fade(y, root, root - 24))
    });
    for up in (height / 3..=height).step_by(BARB_SPACING as usize) {
        let (x, y) = bezier_point(stem, up as f32 / height as f32);
        let length = (4 + (height - up) / 3).min(up / 3);
        for reach in [-length, length] {
            layer.paint(
                &bezier_line([x, y, x + reach, y, x + reach, y - 7]),
                |_, _| 11.0,
            );
            layer.fill(&disc(x + reach, y - 7, 1), glow(2));
        }
    }
}
