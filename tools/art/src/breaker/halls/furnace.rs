//! The Breaker's furnace background: the glassworks, with a kiln between shelves of its wares.

use super::compositor::{Compositor, layer, rows};
use super::shared::{ashlar, tiled_floor};
use super::{CENTRE_X, WIDTH};
use crate::draw::canvas::Canvas;
use crate::draw::curves::{bezier_line, spokes, tapered_bezier};
use crate::draw::flame::draw_fire;
use crate::draw::palette::{Colour, blue, brick, fire, jade, red, steel, teal, violet, wood};
use crate::draw::random::Rng;
use crate::draw::shape::{arch, ellipse, lathe, polygon, polyline, rect, ring, union_all};
use image::RgbaImage;

const FLOOR: i32 = 276;
/// The row that the kiln stands on.
const HEARTH: i32 = 292;
const WARES: [Colour; 5] = [teal(3), blue(2), violet(3), jade(3), red(2)];

/// Draws the background.
pub fn draw() -> RgbaImage {
    let mut scene = Compositor::new(brick(1));
    scene.draw(&far_wall());
    scene.draw(&tiled_floor(FLOOR, 190, steel(2)));
    scene.haze(steel(0), 40);
    scene.glow((CENTRE_X, 230), (240, 200), fire(2), 36);
    scene.draw(&shelves());
    scene.haze(red(1), 14);
    scene.draw(&kiln());
    scene.glow((CENTRE_X, 250), (110, 90), fire(4), 22);
    let spill = polygon(&[CENTRE_X, HEARTH, 190, HEARTH, 150, 342, CENTRE_X, 342]);
    scene.tint(&spill.mirror(CENTRE_X), fire(4), 12);
    scene.draw(&tools());
    scene.haze(violet(1), 34);
    scene.haze(steel(0), 40);
    scene.finish()
}

fn far_wall() -> Canvas {
    let mut wall = layer();
    ashlar(&mut wall, &rows(0, FLOOR), (22, 10), brick(2));
    for x in [70, WIDTH - 70] {
        let window = arch(x, 78, 30, 124);
        wall.bevel_with_shadow(&window.dilate(6), brick(2), 2);
        wall.fill(&window, blue(2));
        let lattice = window.filter(|x, y| (x + y) % 12 == 0 || (x - y) % 12 == 0);
        wall.fill(&lattice.union(&window.border(2)), steel(0));
        wall.bevel_with_shadow(&rect(x - 40, 126, 80, 5), steel(3), 2);
    }
    wall.bevel_with_shadow(&rows(14, 26), wood(2), 3);
    wall
}

/// Draws the racks of finished bottles on both sides.
fn shelves() -> Canvas {
    // Each is `[radius, height above the shelf, ...]` from top to bottom.
    const PROFILES: [&[i32]; 4] = [
        &[3, 26, 2, 24, 2, 17, 6, 13, 6, 0],
        &[4, 22, 2, 19, 2, 15, 7, 11, 8, 6, 5, 0],
        &[6, 19, 5, 12, 1, 8, 1, 2, 5, 0],
        &[6, 24, 3, 19, 7, 12, 6, 6, 3, 2, 4, 0],
    ];
    let mut racks = layer();
    let mut rng = Rng(7);
    for left in [8, WIDTH - 112] {
        racks.fill(&rect(left, 152, 104, FLOOR - 148), wood(0));
        for shelf in [186, 224, 262] {
            for x in (left + 15..left + 96).step_by(19) {
                let corners = rng.pick(&PROFILES).chunks(2);
                let profile: Vec<_> = corners.flat_map(|at| [at[0], shelf - at[1]]).collect();
                racks.vertical_cylinder(&lathe(x, &profile), rng.pick(&WARES));
            }
            racks.bevel(&rect(left, shelf, 104, 4), wood(2));
        }
        for x in [left - 2, left + 101] {
            racks.bevel(&rect(x, 150, 5, FLOOR - 144), wood(2));
        }
        racks.bevel(&rect(left - 5, 147, 114, 5), wood(3));
    }
    racks
}

fn kiln() -> Canvas {
    let mut kiln = layer();
    let dome = ellipse(CENTRE_X, 232, 98, 124).filter(|_, y| y < 232);
    let flue = lathe(CENTRE_X, &[24, 0, 28, 96, 44, 124]);
    let body = union_all([dome, flue, rect(CENTRE_X - 98, 232, 196, HEARTH - 232)]);
    let half_widths: Vec<_> = (0..HEARTH)
        .map(|y| {
            (0..)
                .take_while(|dx| body.contains(CENTRE_X + dx, y))
                .count() as f32
        })
        .collect();
    kiln.vertical_cylinder(&body, brick(3));
    // The upright joints close up towards the sides, as they do on a round wall.
    let course = |x: i32, y: i32| {
        let half = half_widths[(y / 9 * 9 + 8).min(HEARTH - 1) as usize];
        let angle = libm::asinf(((x - CENTRE_X) as f32 / half).clamp(-1.0, 1.0));
        (angle * half / 18.0 + (y / 9 % 2) as f32 / 2.0).floor() as i32
    };
    kiln.shade(
        &body.filter(|x, y| y % 9 == 0 || course(x, y) != course(x + 1, y)),
        -1,
    );
    for top in [44, 92, 150, 204, HEARTH - 9] {
        let hoop = body.dilate(2).intersection(&rows(top, top + 9));
        kiln.shadow(&hoop, 2);
        kiln.vertical_cylinder(&hoop, steel(2));
        kiln.emboss(&hoop, 1);
        let rivets = hoop
            .erode(3)
            .filter(|x, _| (x - CENTRE_X + 1).rem_euclid(14) < 2);
        kiln.bevel_with_shadow(&rivets, steel(4), 1);
    }
    for x in (-2..=2).map(|i| CENTRE_X + 28 * i) {
        let vent = arch(x, 174, 5, 192);
        kiln.bevel_with_shadow(&vent.dilate(3), brick(3), 1);
        kiln.fill(&vent, fire(1));
        kiln.fill(&vent.erode(1).filter(|_, y| y > 178), fire(3));
        kiln.fill(&vent.erode(2).filter(|_, y| y > 184), fire(4));
    }
    let surround = arch(CENTRE_X, 250, 50, HEARTH);
    kiln.bevel_with_shadow(&surround, brick(4), 2);
    kiln.shade(
        &spokes((CENTRE_X, 250), 38, 51, 22, 0.0).filter(|_, y| y < 254),
        -2,
    );
    kiln.fill(&arch(CENTRE_X, 250, 38, HEARTH - 8), fire(1));
    let mut flames = layer();
    let tongues = [[202, 9, 34], [248, 9, 40], [216, 11, 56], [234, 11, 48]];
    draw_fire(&mut flames, HEARTH - 8, &tongues, 0.2);
    for (x, y) in flames.mask().points() {
        if let Some(colour) = flames.get(x, y) {
            kiln.set(x, y, colour.step(-1).at_most(4));
        }
    }
    let bars = rect(CENTRE_X - 38, 268, 76, 16)
        .filter(|x, y| (x - CENTRE_X + 1).rem_euclid(9) < 2 || y / 2 == 136);
    kiln.fill(&bars, steel(0));
    kiln.bevel(&rect(CENTRE_X - 56, HEARTH - 8, 112, 10), steel(2));
    kiln
}

/// Draws hanging tongs, a barrel of blowpipes and a crucible.
fn tools() -> Canvas {
    let mut tools = layer();
    for (x, length) in [(128, 52), (156, 34), (296, 40), (324, 58)] {
        let pivot = 26 + length;
        let arm = bezier_line([x - 5, 30, x - 6, pivot - 12, x, pivot]);
        let jaw = bezier_line([x, pivot, x + 14, pivot + 10, x + 2, pivot + 20]);
        let half = arm.union(&jaw);
        let tongs = half.union(&half.translate(1, 0)).mirror(x);
        tools.fill(&tongs.translate(1, 2), steel(0));
        tools.bevel(&tongs.union(&ring(x, 26, 6, 4)), steel(2));
    }
    for (x, y) in [(78, 236), (100, 228), (118, 244)] {
        let pipe = polyline(&[96, 310, x, y]);
        tools.fill(&pipe.translate(1, 0), steel(1));
        tools.fill(&pipe, steel(4));
        tools.sphere(&ellipse(x + 1, y, 4, 6), fire(3));
    }
    let barrel = lathe(96, &[16, 286, 20, 298, 20, 312, 16, 326]);
    tools.vertical_cylinder(&barrel, wood(2));
    tools.shade(&barrel.filter(|x, _| x % 7 == 0), -1);
    tools.vertical_cylinder(
        &barrel.filter(|_, y| matches!(y, 292..295 | 316..319)),
        steel(2),
    );
    let legs = tapered_bezier([342, 304, 332, 312, 332, 327], 3, 2).mirror(356);
    tools.bevel(&legs.union(&ring(329, 292, 6, 4).mirror(356)), steel(3));
    tools.vertical_cylinder(
        &lathe(356, &[26, 284, 24, 290, 23, 302, 16, 314, 8, 317]),
        steel(2),
    );
    tools.bevel(&ellipse(356, 284, 27, 6), steel(3));
    tools.fill(&ellipse(356, 284, 22, 4), fire(3));
    tools.fill(&ellipse(354, 284, 13, 2), fire(4));
    tools.fill(
        &tapered_bezier([346, 288, 346, 294, 346, 300], 2, 1),
        fire(3),
    );
    tools
}
