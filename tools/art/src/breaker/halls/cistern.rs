//! The Breaker's cistern background: arcades that recede over still water.

use super::compositor::{Compositor, layer, rows};
use super::shared::{ashlar, chain};
use super::{CENTRE_X, HEIGHT, WIDTH};
use crate::draw::canvas::Canvas;
use crate::draw::curves::{spokes, tapered_bezier};
use crate::draw::palette::{blue, glow, gold, jade, steel, teal, wood};
use crate::draw::random::{Rng, noise};
use crate::draw::shape::{arch, disc, ellipse, lathe, polygon, polyline, rect, ring, union_all};
use crate::math::sin_turns;
use image::RgbaImage;

/// The row of the vanishing point.
const EYE: i32 = 196;

/// Draws the background.
pub fn draw() -> RgbaImage {
    let mut scene = Compositor::new(teal(1));
    scene.glow((CENTRE_X, EYE), (90, 110), glow(2), 70);
    stand_in_water(&mut scene, &sluice(), 216);
    for percent in [27, 42, 65, 100] {
        scene.haze(teal(1), 30);
        stand_in_water(&mut scene, &arcade(percent), EYE + 98 * percent / 100);
    }
    let shaft = polygon(&[204, 0, 236, 0, 296, 286, 206, 286]);
    scene.tint(&shaft, glow(4), 7);
    scene.tint(&ellipse(251, 287, 46, 7), glow(3), 14);
    ripples(&mut scene);
    stand_in_water(&mut scene, &boat(), 303);
    let mut chains = layer();
    chains.fill(&chain(150, 96).union(&chain(318, 62)), steel(0));
    chains.fill(&ring(150, 103, 8, 6), steel(0));
    chains.fill(&polyline(&[310, 78, 317, 64, 325, 78]), steel(0));
    chains.vertical_cylinder(&lathe(318, &[10, 78, 8, 96]), wood(2));
    chains.fill(&rect(309, 82, 18, 1).union(&rect(310, 91, 16, 1)), steel(1));
    scene.draw(&chains);
    scene.haze(blue(1), 26);
    scene.haze(steel(0), 34);
    scene.finish()
}

/// Draws `thing` and its rippled reflection in water that meets it at row `waterline`.
fn stand_in_water(scene: &mut Compositor, thing: &Canvas, waterline: i32) {
    let mut reflection = layer();
    for (x, y) in rows(waterline, HEIGHT).points() {
        let depth = y - waterline;
        let sway = sin_turns(y as f32 / 7.0) * (1.0 + depth as f32 / 22.0);
        let column = (x + sway.round() as i32).clamp(0, WIDTH - 1);
        if let Some(colour) = thing.get(column, waterline - 1 - depth) {
            reflection.set(x, y, colour.step(-1));
        }
    }
    scene.draw_translucent(&reflection, 62);
    scene.draw(thing);
    let lapping = thing.mask().filter(|_, y| y == waterline - 1);
    scene.tint(
        &lapping.translate(-2, 1).union(&lapping.translate(2, 1)),
        teal(5),
        45,
    );
}

/// Draws the outfall at the far end, with water pouring from it.
fn sluice() -> Canvas {
    let mut sluice = layer();
    sluice.fill(&disc(CENTRE_X, 178, 14), teal(1));
    sluice.bevel(&ring(CENTRE_X, 178, 15, 12), teal(3));
    sluice.paint(
        &lathe(CENTRE_X, &[9, 183, 11, 196, 12, 212, 17, 216]),
        |x, y| teal(5 + (3.0 * noise(2, x, y, 2, 12)) as i32),
    );
    sluice
}

/// Draws a row of arches on columns, at `percent` of the size of the nearest.
fn arcade(percent: i32) -> Canvas {
    let size = |pixels: i32| pixels * percent / 100;
    let (spring, waterline, radius) = (EYE - size(52), EYE + size(98), size(124));
    let pitch = size(284);
    let bays = || {
        (-3..=3)
            .map(|i| CENTRE_X + i * pitch)
            .filter(|x| (x - CENTRE_X).abs() < CENTRE_X + pitch)
    };
    let mut arcade = layer();
    let openings = union_all(bays().map(|x| arch(x, spring, radius, spring)));
    let wall = rows(0, spring).difference(&openings);
    ashlar(&mut arcade, &wall, (size(30), size(14).max(4)), teal(2));
    for x in bays() {
        let rim = ring(x, spring, radius + size(17), radius).filter(|_, y| y < spring);
        arcade.bevel_with_shadow(&rim, teal(3), 1);
        let joints = spokes((x, spring), radius, radius + size(18), 46, 0.5 / 46.0);
        arcade.shade(&joints.intersection(&rim), -2);
        let axis = x + pitch / 2;
        let turned = |profile: &[i32]| {
            let corners = profile
                .chunks(2)
                .flat_map(|at| [size(at[0]), EYE + size(at[1])]);
            lathe(axis, &corners.collect::<Vec<_>>())
        };
        let shaft = turned(&[12, -34, 14, 82]);
        arcade.vertical_cylinder(&shaft, teal(3));
        arcade.shade(&shaft.filter(|_, y| (waterline - y) % size(30) == 0), -1);
        arcade.vertical_cylinder(
            &turned(&[20, -46, 18, -38, 13, -31, 15, -30, 15, -27]),
            teal(3),
        );
        arcade.bevel_with_shadow(&turned(&[23, -53, 23, -45]), teal(3), 1);
        arcade.vertical_cylinder(&turned(&[15, 78, 18, 81, 16, 85, 20, 88]), teal(3));
        arcade.bevel(&turned(&[22, 88, 22, 98]), teal(2));
    }
    let algae = arcade.mask().filter(|x, y| {
        let damp = (y - waterline + size(44)) as f32 / size(44) as f32;
        noise(3, x, y, 3, 14) < damp
    });
    arcade.paint(&algae, |x, y| {
        jade(1 + i32::from(noise(4, x, y, 4, 5) > 0.35))
    });
    let mut rng = Rng(percent as u32);
    for (x, y) in wall.edge(0, 1).points().filter(|&(_, y)| y < spring - 1) {
        if noise(5, x, 0, size(40), 1) > 0.6 && rng.one_in(2) {
            let weed = rect(x, y - 2, 1, size(rng.between(6, 30)));
            arcade.fill(&weed, jade(rng.between(2, 3)));
        }
    }
    arcade
}

fn ripples(scene: &mut Compositor) {
    let glints = rows(EYE + 22, HEIGHT).filter(|x, y| {
        let in_nave = (x - CENTRE_X).abs() < (y - EYE) * 5 / 4 || y > EYE + 99;
        in_nave && y % 3 == 0 && noise(6, x, y, 18, 2) > 0.8
    });
    scene.tint(&glints, teal(5), 26);
    for (x, y) in [(150, 276), (120, 322), (251, 287)] {
        let rings = [7, 15, 25].map(|radius| ellipse(x, y, radius, radius / 5 + 1).border(1));
        scene.tint(&union_all(rings), teal(6), 24);
    }
}

/// Draws a moored boat with a lantern on its prow.
fn boat() -> Canvas {
    let mut boat = layer();
    let hull = polygon(&[262, 282, 280, 288, 320, 289, 346, 284, 340, 303, 276, 303]);
    boat.fill(
        &polygon(&[264, 282, 300, 282, 346, 284, 320, 292, 280, 292]),
        wood(1),
    );
    boat.fill(&hull, wood(2));
    boat.fill(&hull.edge(0, -2), wood(4));
    for depth in [6, 11] {
        boat.shade(
            &hull.edge(0, -1).translate(0, depth).intersection(&hull),
            -1,
        );
    }
    boat.bevel(
        &tapered_bezier([266, 286, 258, 250, 274, 250], 2, 1),
        wood(2),
    );
    boat.bevel(
        &tapered_bezier([306, 278, 318, 290, 330, 301], 1, 2),
        wood(3),
    );
    boat.fill(&lathe(274, &[1, 251, 1, 254, 5, 257, 4, 267]), wood(1));
    boat.fill(&rect(271, 258, 6, 7), gold(3));
    boat
}
