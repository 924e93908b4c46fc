//! What surrounds the play: the far caves or the floor, light, bubbles, weed and the vignette.

use glam::{IVec2, Vec2};

use super::layer;
use super::setup::Theme;
use super::terrain::chance;
use crate::game::TICK;
use crate::scene::colour::{self, rgb};
use crate::scene::{Brush, CANVAS, Colour, Moving, Quad, REACH, Stage};

/// From the back to the front: each one's layer, sprite and parallax.
const DEPTHS: [(u8, &str, f32); 3] = [
    (layer::FAR, "far", 0.15),
    (layer::MIDDLE, "middle", 0.35),
    (layer::NEAR, "near", 0.6),
];
const FRONT_PARALLAX: f32 = 1.7;
/// One shaft of light, one bubble and one strand of the foreground to so many texels.
const SHAFT_SPACING: Vec2 = Vec2::new(330.0, 420.0);
const BUBBLE_SPACING: Vec2 = Vec2::new(52.0, 210.0);
const STRAND_SPACING: f32 = 860.0;
/// In texels a second.
const BUBBLE_SPEEDS: [f32; 2] = [22.0, 60.0];
/// The opacity of the vignette's picture at its border.
const GLOOM: f32 = 120.0 / 255.0;

pub fn light_of(theme: Theme) -> Colour {
    [rgb(0xa4f6da), rgb(0xfcde78), rgb(0xbe6ca6)][theme as usize]
}

pub fn draw(stage: &mut Stage, theme: Theme, has_gravity: bool, seconds: f32) {
    let corner = stage.camera.present;
    let middle_of = |parallax: f32| corner * parallax + CANVAS / 2.0;
    if has_gravity {
        for (layer, part, parallax) in DEPTHS {
            let mut brush = stage.on(layer);
            brush.layer.parallax = parallax;
            brush.paper(&theme.sprite(part), middle_of(parallax));
            if layer == layer::MIDDLE {
                shafts(&mut brush, middle_of(parallax), light_of(theme), seconds);
            }
        }
        strands(
            &mut stage.on(layer::FRONT),
            theme,
            middle_of(FRONT_PARALLAX),
        );
    } else {
        (stage.on(layer::NEAR)).paper(&theme.sprite("floor"), middle_of(1.0));
    }
    bubbles(&mut stage.on(layer::BUBBLES), middle_of(1.0), seconds);

    let mut brush = stage.on(layer::VIGNETTE);
    brush.layer.parallax = 0.0;
    let vignette = brush.sprite("vignette", Vec2::ZERO);
    brush.put(vignette.scaled(CANVAS / brush.art.size(vignette.frame)));
    brush.veil_around(colour::faded(colour::NIGHT, GLOOM));
}

/// The squares of a grid of `spacing` that a window round `middle` can show.
fn squares(middle: Vec2, spacing: Vec2) -> impl Iterator<Item = IVec2> {
    let [first, last] =
        [-REACH, REACH].map(|reach| ((middle + reach) / spacing).floor().as_ivec2());
    (first.x..=last.x).flat_map(move |x| (first.y..=last.y).map(move |y| IVec2::new(x, y)))
}

/// A place in a square that is always the same.
fn scattered(square: IVec2, spacing: Vec2) -> Vec2 {
    (square.as_vec2() + Vec2::new(chance(square, 1), chance(square, 2))) * spacing
}

fn shafts(brush: &mut Brush, middle: Vec2, light: Colour, seconds: f32) {
    for square in squares(middle, SHAFT_SPACING) {
        let strength = 0.2 + 0.1 * libm::sinf(0.6 * seconds + 7.0 * chance(square, 3));
        let shaft = brush.sprite("light-shaft", scattered(square, SHAFT_SPACING).round());
        brush.put(shaft.tinted(colour::faded(light, strength)).additive());
    }
}

/// Each column of them rises at a speed of its own.
fn bubbles(brush: &mut Brush, middle: Vec2, seconds: f32) {
    let (sizes, [slowest, fastest]) = (brush.art.sheet("bubble"), BUBBLE_SPEEDS);
    for IVec2 { x, y } in squares(middle, BUBBLE_SPACING) {
        let haste = chance(IVec2::splat(x), 4);
        let speed = slowest + (fastest - slowest) * haste;
        let square = IVec2::new(x, y + (speed * seconds / BUBBLE_SPACING.y) as i32);
        let sway = 3.0 * libm::sinf(2.0 * seconds + 7.0 * chance(square, 5));
        let present = scattered(square, BUBBLE_SPACING) + Vec2::new(sway, -speed * seconds);
        let previous = present + Vec2::Y * speed * TICK;
        let quad = Quad::moving(
            sizes((haste * haste * 3.0) as usize),
            Moving { previous, present },
        );
        brush.put(quad.tinted(colour::faded(colour::PLAIN, 0.45)));
    }
}

fn strands(brush: &mut Brush, theme: Theme, middle: Vec2) {
    brush.layer.parallax = FRONT_PARALLAX;
    let strand = brush.sprite(&theme.sprite("front"), Vec2::ZERO);
    let spacing = Vec2::new(STRAND_SPACING, brush.art.size(strand.frame).y);
    for square in squares(middle, spacing) {
        let column = IVec2::splat(square.x);
        let at =
            square.as_vec2() * spacing + Vec2::X * (chance(column, 6) * spacing.x / 2.0).round();
        // Whatever is behind it can still be made out.
        let tint = colour::faded(colour::PLAIN, 0.55);
        brush.put(strand.shifted(at).flipped(square.x % 2 == 0).tinted(tint));
    }
}
