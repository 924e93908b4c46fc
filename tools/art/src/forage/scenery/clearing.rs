//! Forage's playing field: bare ground inside a border of stones and grass.

use super::grass::{DRY, GREEN, tuft};
use super::ground::draw_ground;
use super::rocks::stone;
use crate::draw::canvas::Canvas;
use crate::draw::palette::{leaf, steel, wood};
use crate::draw::random::{Rng, noise};
use crate::draw::shape::{Point, Shape, ellipse, rect};

const FIELD_HEIGHT: i32 = 288;
/// The width in pixels of the border on each side of the field.
const MARGIN: i32 = 16;

/// One stone of the border.
struct BorderStone {
    centre: Point,
    radii: Point,
}

/// Draws a field of bare soil, `field_width` pixels wide, and its border. `seed` places the stones
/// and the marks on the ground.
pub fn clearing(field_width: i32, seed: u32) -> Canvas {
    bordered(field_width, seed, |canvas, rng, ground| {
        draw_ground(canvas, rng, ground);
        edge_grass(canvas, rng, ground);
    })
}

/// Like [`clearing`], with a ground that `fill` draws.
pub fn bordered(field_width: i32, seed: u32, fill: fn(&mut Canvas, &mut Rng, &Shape)) -> Canvas {
    let (width, height) = (field_width + 2 * MARGIN, FIELD_HEIGHT + 2 * MARGIN);
    let mut canvas = Canvas::sprite(width, height);
    let mut rng = Rng(seed);
    let ground = rect(MARGIN - 7, MARGIN - 2, field_width + 14, FIELD_HEIGHT + 7);
    fill(&mut canvas, &mut rng, &ground);
    let border_stones = border_stones(&mut rng, width, height);
    for &BorderStone {
        centre: (x, y),
        radii: (rx, ry),
    } in &border_stones
    {
        let shadow = ellipse(x + 2, y + 2, rx + 1, ry + 1);
        canvas.shade(&shadow.intersection(&ground), -1);
        canvas.fill_behind(&shadow, steel(0).with_alpha(110));
    }
    let mut stones_since_grass = 0;
    for BorderStone { centre, radii } in border_stones {
        let colour = rng.pick(&[steel(2), steel(3), steel(3), steel(3), steel(4)]);
        stone(&mut canvas, &mut rng, centre, radii, colour);
        if radii.0 > 4 && rng.one_in(5) {
            canvas.stamp(centre.0 - 3, centre.1 - radii.1, ".443. 44333 .3.2.", leaf);
        }
        stones_since_grass += 1;
        if stones_since_grass > rng.between(1, 8) {
            stones_since_grass = 0;
            let x = (centre.0 + rng.between(-3, 2)).clamp(6, width - 7);
            let foot = (x, (centre.1 + radii.1 + 1).min(height - 1));
            let colours = rng.pick(&[DRY, GREEN]);
            tuft(&mut canvas, &mut rng, foot, colours);
        }
    }
    canvas
}

/// Draws patches of grass along the top and sides, which break up the field's straight edges.
fn edge_grass(canvas: &mut Canvas, rng: &mut Rng, ground: &Shape) {
    let [left, top, width, _] = ground.bounds();
    let seed = rng.next_u32();
    let turf = ground.filter(|x, y| {
        let (across, down) = (
            (x - left).min(left + width - x) as f32,
            (y - top + 3) as f32,
        );
        let reach = 16.0 * noise(seed, x, y, 26, 20) + 4.0 * noise(seed + 1, x, y, 4, 2);
        across.min(down) < reach || across + down < 36.0
    });
    let fringe = turf.edge(0, 1).filter(|x, _| x % 3 == 0).translate(0, 1);
    let turf = turf.union(&fringe).intersection(ground);
    canvas.fill(&turf.translate(1, 1).intersection(ground), wood(1));
    canvas.fill(&turf, leaf(2));
    for (x, y) in turf.border(3).points() {
        if y > top + 3 && rng.one_in(16) {
            canvas.stamp(
                x - 1,
                y - 2,
                rng.pick(&["3.3 .32", ".3. .3. 22.", "..3 32."]),
                leaf,
            );
        }
    }
}

/// Places the stones of all four sides, back to front. Those at the top are low, so that they do
/// not hide the sky.
fn border_stones(rng: &mut Rng, width: i32, height: i32) -> Vec<BorderStone> {
    let mut border_stones = Vec::new();
    for (row, tallest) in [(MARGIN - 4, 4), (height - 9, 5)] {
        let mut x = 10;
        while x < width - 18 {
            let radii = (rng.between(4, 9), rng.between(tallest - 1, tallest));
            border_stones.push(BorderStone {
                centre: (x + radii.0, row + rng.between(-1, 1)),
                radii,
            });
            x += 2 * radii.0 + rng.between(0, 1);
        }
    }
    for column in [9, width - 10] {
        let mut y = MARGIN - 4;
        while y < height - 16 {
            if rng.one_in(5) {
                // A pair of pebbles, side by side.
                for (dx, dy) in [(-4, 2), (3, 4)] {
                    border_stones.push(BorderStone {
                        centre: (column + dx, y + dy),
                        radii: (3, 3),
                    });
                }
                y += 6;
            }
            let ry = rng.between(4, 7).min((height - 3 - y) / 2);
            let radii = (rng.between(5, 7), ry);
            let play = 7 - radii.0;
            border_stones.push(BorderStone {
                centre: (column + rng.between(-play, play), y + ry),
                radii,
            });
            y += 2 * ry - 1;
        }
    }
    border_stones.sort_by_key(|stone| stone.centre.1 + stone.radii.1);
    border_stones
}
