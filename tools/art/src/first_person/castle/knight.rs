//! A suit of armour with a shield and a halberd, modelled in 3D so that its eight sides agree.

use super::model::{Part, render};
use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, blue, gold, red, steel, wood};

const WIDTH: i32 = 48;
const HEIGHT: i32 = 64;
const PLATE: Colour = steel(5);

/// Returns eight frames, one under another. The first is the front, and each of the others is seen
/// from 45 degrees further towards the knight's right-hand side.
pub fn eight_sides() -> Canvas {
    let parts: Vec<_> = [body(), helmet(), halberd(), vec![shield(), cloak()]]
        .into_iter()
        .flatten()
        .collect();
    let mut sheet = Canvas::sprite(WIDTH, 8 * HEIGHT);
    for side in 0..8 {
        sheet.paste(
            &render(&parts, WIDTH, HEIGHT, side as f32 / 8.0),
            0,
            side * HEIGHT,
        );
    }
    sheet
}

fn body() -> Vec<Part> {
    let skirt = Part::new(PLATE, |[x, y, z]| {
        (libm::hypotf(x, 1.25 * z) - 5.2 - 0.28 * (28.0 - y)).max((y - 24.5).abs() - 4.5)
    });
    let mut parts = vec![
        Part::ellipsoid([0.0, 34.5, 0.4], [6.6, 7.5, 5.2], PLATE),
        skirt.painted(|[_, y, _]| match y as i32 {
            27.. => gold(3),
            23 | 26 => steel(3),
            _ => PLATE,
        }),
        Part::ellipsoid([0.0, 41.0, 0.0], [4.2, 1.6, 4.2], gold(3)),
    ];
    for side in [-1.0, 1.0] {
        let pauldron = Part::ellipsoid([7.8 * side, 38.0, 0.0], [4.0, 3.6, 4.0], PLATE);
        let (elbow, hand) = ([9.8 * side, 29.5, 0.0], [8.5 * side - 4.0, 30.0, 5.0]);
        parts.extend([
            Part::rod(
                ([3.4 * side, 21.0, 0.0], 3.0),
                ([3.9 * side, 13.0, 0.3], 2.4),
                PLATE,
            ),
            Part::ellipsoid([3.9 * side, 12.0, 1.2], [2.8, 2.2, 2.8], steel(6)),
            Part::rod(
                ([4.0 * side, 9.0, 0.0], 2.5),
                ([4.2 * side, 3.0, 0.0], 1.9),
                PLATE,
            ),
            Part::rod(
                ([4.2 * side, 1.5, 0.0], 2.4),
                ([5.4 * side, 0.7, 5.0], 1.4),
                PLATE,
            ),
            pauldron.painted(|[_, y, _]| if y < 36.0 { gold(3) } else { PLATE }),
            Part::rod(([8.6 * side, 36.0, 0.0], 2.2), (elbow, 2.0), steel(4)),
            Part::rod((elbow, 2.4), (hand, 1.8), PLATE),
            Part::ellipsoid(hand, [2.3; 3], steel(6)),
        ]);
    }
    parts
}

fn helmet() -> Vec<Part> {
    let helm = Part::rod(([0.0, 45.0, 0.3], 4.3), ([0.0, 48.0, 0.0], 4.3), PLATE);
    let visor = |[x, y, z]: [f32; 3]| match y as i32 {
        47 if z > 1.0 => steel(0),
        46 if z > 2.8 => steel(0),
        43..=45 if z > 2.0 && x.abs() < 1.0 => steel(0),
        49 => gold(4),
        _ => PLATE,
    };
    vec![
        helm.painted(visor),
        Part::rod(([0.0, 53.0, 0.5], 1.2), ([0.0, 56.0, -2.0], 2.3), red(3)),
        Part::rod(([0.0, 56.0, -2.5], 2.3), ([0.0, 54.0, -6.0], 2.1), red(3)),
        Part::rod(([0.0, 54.0, -6.0], 2.1), ([0.0, 48.0, -8.0], 0.9), red(3)),
    ]
}

/// A halberd in the right hand. Its blade is turned half forwards, to show from most sides.
fn halberd() -> Vec<Part> {
    const X: f32 = -12.7;
    const Z: f32 = 5.4;
    let head = Part::new(steel(6), |[x, y, z]| {
        let (out, through) = (
            0.88 * (X - x) + 0.47 * (z - Z),
            0.47 * (x - X) + 0.88 * (z - Z),
        );
        let up = (y - 50.5).abs();
        let axe = (up - 1.4 - 0.1 * out * out)
            .max(libm::hypotf(out, 0.7 * up) - 7.0)
            .max(-out);
        let hook = (up - 1.8 - 0.36 * out).max(out);
        axe.min(hook).max(through.abs() - 0.7)
    });
    vec![
        Part::rod(([X, 0.5, Z], 1.0), ([X, 54.0, Z], 1.0), wood(4)),
        Part::rod(([X, 56.0, Z], 1.5), ([X, 61.5, Z], 0.5), steel(6)),
        Part::ellipsoid([X, 45.0, Z], [1.7, 1.5, 1.7], gold(4)),
        head,
    ]
}

/// A curved shield on the left arm: red with a gold cross in front, and wood behind.
fn shield() -> Part {
    // Converts to texels across the shield, up from its middle, and out of its face.
    let local = |[x, y, z]: [f32; 3]| {
        let (across, out) = (
            0.85 * (x - 8.0) - 0.53 * (z - 7.0),
            0.53 * (x - 8.0) + 0.85 * (z - 7.0),
        );
        [across, y - 27.0, out + 0.03 * across * across]
    };
    let rim = |across: f32, up: f32| (across.abs() - 6.6 + 0.048 * up.min(0.0) * up).max(up - 7.0);
    let board = Part::new(red(3), move |point| {
        let [across, up, out] = local(point);
        rim(across, up).max(out.abs() - 0.9)
    });
    board.painted(move |point| match local(point) {
        [across, up, _] if rim(across, up) > -1.1 => gold(4),
        [.., out] if out < 0.0 => wood(3),
        [across, up, _] if across.abs() < 1.1 || (up - 1.0).abs() < 1.0 => gold(4),
        _ => red(3),
    })
}

/// A pleated cloak that hangs from the shoulders.
fn cloak() -> Part {
    Part::new(blue(2), |[x, y, z]| {
        let drop = 40.5 - y;
        let depth = -4.6 - 0.1 * drop + 0.035 * x * x + 0.025 * drop * libm::cosf(1.3 * x);
        ((z - depth).abs() - 1.0)
            .max(x.abs() - 5.5 - 0.1 * drop)
            .max((drop - 16.0).abs() - 16.0)
    })
    .painted(|[x, y, _]| {
        let is_fold = libm::cosf(1.3 * x) > 1.25 - (40.5 - y) / 30.0;
        if y < 10.0 {
            gold(3)
        } else {
            blue(3 - i32::from(is_fold))
        }
    })
}
