//! Draws the Platformer's backdrop: parallax caves or a top-down floor, light shafts, bubbles,
//! foreground weed and the vignette.

use glam::{IVec2, Vec2};

use super::layer;
use super::terrain::cell_noise;
use crate::game::TICK;
use crate::level::ber::Theme;
use crate::scene::colour::{self, rgb};
use crate::scene::{
    CANVAS, Colour, Interpolated, Quad, SpriteScene, SpriteWriter, WINDOW_HALF_EXTENT,
};

/// The layer, sprite and parallax factor of each background, from back to front.
const PARALLAX_LAYERS: [(u8, &str, f32); 3] = [
    (layer::FAR, "far", 0.15),
    (layer::MIDDLE, "middle", 0.35),
    (layer::NEAR, "near", 0.6),
];
const FRONT_PARALLAX: f32 = 1.7;
/// There is one light shaft in each grid square of this size, in texels.
const SHAFT_SPACING: Vec2 = Vec2::new(330.0, 420.0);
/// There is one bubble in each grid square of this size, in texels.
const BUBBLE_SPACING: Vec2 = Vec2::new(52.0, 210.0);
/// Horizontal distance between strands of foreground weed, in texels.
const STRAND_SPACING: f32 = 860.0;
/// Minimum and maximum rising speed, in texels per second.
const BUBBLE_SPEEDS: [f32; 2] = [22.0, 60.0];
/// Opacity of the vignette sprite at its border. The area outside the canvas is darkened to match.
const VIGNETTE_OPACITY: f32 = 120.0 / 255.0;

/// Returns the colour of a theme's light shafts, and of the glow around the hero.
pub fn light_colour(theme: Theme) -> Colour {
    [rgb(0xa4f6da), rgb(0xfcde78), rgb(0xbe6ca6), rgb(0x5aa8ec)][theme as usize]
}

/// Adds the backdrop to `scene`, whose camera must already be set. `seconds` is the animation time.
pub fn draw(scene: &mut SpriteScene, theme: Theme, has_gravity: bool, seconds: f32) {
    let corner = scene.camera.present;
    let centre_for = |parallax: f32| corner * parallax + CANVAS / 2.0;
    if has_gravity {
        for (layer, part, parallax) in PARALLAX_LAYERS {
            let mut writer = scene.on(layer);
            writer.layer.parallax = parallax;
            writer.tile_around(&theme.sprite(part), centre_for(parallax));
            if layer == layer::MIDDLE {
                draw_light_shafts(
                    &mut writer,
                    centre_for(parallax),
                    light_colour(theme),
                    seconds,
                );
            }
        }
        draw_weed(
            &mut scene.on(layer::FRONT),
            theme,
            centre_for(FRONT_PARALLAX),
        );
    } else {
        (scene.on(layer::NEAR)).tile_around(&theme.sprite("floor"), centre_for(1.0));
    }
    draw_bubbles(&mut scene.on(layer::BUBBLES), centre_for(1.0), seconds);

    let mut writer = scene.on(layer::VIGNETTE);
    writer.layer.parallax = 0.0;
    let vignette = writer.sprite("vignette", Vec2::ZERO);
    writer.put(vignette.scaled(CANVAS / writer.art.size(vignette.frame)));
    writer.fill_outside_canvas(colour::faded(colour::NIGHT, VIGNETTE_OPACITY));
}

/// Returns the squares of a grid of `spacing` that any window centred on `centre` can show.
fn visible_squares(centre: Vec2, spacing: Vec2) -> impl Iterator<Item = IVec2> {
    let [first, last] = [-WINDOW_HALF_EXTENT, WINDOW_HALF_EXTENT]
        .map(|reach| ((centre + reach) / spacing).floor().as_ivec2());
    (first.x..=last.x).flat_map(move |x| (first.y..=last.y).map(move |y| IVec2::new(x, y)))
}

/// Returns a fixed pseudo-random point in a grid square.
fn point_in_square(square: IVec2, spacing: Vec2) -> Vec2 {
    (square.as_vec2() + Vec2::new(cell_noise(square, 1), cell_noise(square, 2))) * spacing
}

fn draw_light_shafts(writer: &mut SpriteWriter, centre: Vec2, light: Colour, seconds: f32) {
    for square in visible_squares(centre, SHAFT_SPACING) {
        let strength = 0.2 + 0.1 * libm::sinf(0.6 * seconds + 7.0 * cell_noise(square, 3));
        let shaft = writer.sprite(
            "light-shaft",
            point_in_square(square, SHAFT_SPACING).round(),
        );
        writer.put(shaft.tinted(colour::faded(light, strength)).additive());
    }
}

/// Each column of bubbles rises at its own speed.
fn draw_bubbles(writer: &mut SpriteWriter, centre: Vec2, seconds: f32) {
    let sizes = writer.art.sheet("bubble");
    let [slowest, fastest] = BUBBLE_SPEEDS;
    for IVec2 { x, y } in visible_squares(centre, BUBBLE_SPACING) {
        let speed_fraction = cell_noise(IVec2::splat(x), 4);
        let speed = slowest + (fastest - slowest) * speed_fraction;
        let square = IVec2::new(x, y + (speed * seconds / BUBBLE_SPACING.y) as i32);
        let sway = 3.0 * libm::sinf(2.0 * seconds + 7.0 * cell_noise(square, 5));
        let present = point_in_square(square, BUBBLE_SPACING) + Vec2::new(sway, -speed * seconds);
        let previous = present + Vec2::Y * speed * TICK;
        let quad = Quad::moving(
            sizes((speed_fraction * speed_fraction * 3.0) as usize),
            Interpolated { previous, present },
        );
        writer.put(quad.tinted(colour::faded(colour::NO_TINT, 0.45)));
    }
}

fn draw_weed(writer: &mut SpriteWriter, theme: Theme, centre: Vec2) {
    writer.layer.parallax = FRONT_PARALLAX;
    let strand = writer.sprite(&theme.sprite("front"), Vec2::ZERO);
    let spacing = Vec2::new(STRAND_SPACING, writer.art.size(strand.frame).y);
    for square in visible_squares(centre, spacing) {
        let column = IVec2::splat(square.x);
        let at = square.as_vec2() * spacing
            + Vec2::X * (cell_noise(column, 6) * spacing.x / 2.0).round();
        // Translucent, so that it never hides the hero or an enemy.
        let tint = colour::faded(colour::NO_TINT, 0.55);
        writer.put(strand.shifted(at).flipped(square.x % 2 == 0).tinted(tint));
    }
}
