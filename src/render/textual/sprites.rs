//! The terminal renderer's software rasteriser for sprites. It draws the logo, and the 2D worlds
//! behind and inside menus, in half blocks.

use glam::{IVec2, Vec2};

use super::page::{Area, PIXELS_PER_CELL, Page, alpha_blend, opaque};
use crate::art::{Rgb, SpriteLibrary};
use crate::level::Grid;
use crate::scene::{CANVAS, Quad, SpriteScene, colour};

/// Samples along each side of a pixel: enough that none of a picture's thin lines is missed.
const PICTURE_SUPERSAMPLING: i32 = 5;

/// Draws `scene`, scaled to cover `area`, and crops what does not fit. `supersampling` is the number
/// of samples along each side of a pixel. Shadows are skipped, being too small to see.
pub fn draw_scene(page: &mut Page, area: Area, supersampling: i32, scene: &SpriteScene) {
    let size = area.pixels() * supersampling;
    let mut samples = Grid::filled(size, opaque(colour::NIGHT));
    let zoom = (size.as_vec2() / CANVAS).max_element();
    for layer in &scene.layers {
        let centre = CANVAS / 2.0 + scene.camera.present * layer.parallax;
        for quad in &layer.quads {
            let mut quad = quad.scaled(Vec2::splat(zoom));
            quad.position = (quad.position - centre) * zoom + size.as_vec2() / 2.0;
            rasterise(&mut samples, &quad, &scene.art);
        }
    }
    page.downsample(area, supersampling, |at| samples[at]);
}

/// Blends one sprite over the page, as large as fits in `area`. Only the quad's frame and tint are
/// used, and the frame's pivot must be its centre.
pub fn draw_picture(page: &mut Page, area: Area, quad: Quad, art: &SpriteLibrary) {
    let area = area.kept_within(page.size());
    let size = area.pixels().max(IVec2::ZERO) * PICTURE_SUPERSAMPLING;
    let mut samples = Grid::from_fn(size, |at| {
        let pixel = at / PICTURE_SUPERSAMPLING;
        let cell = page.cells[area.min + pixel / PIXELS_PER_CELL];
        if pixel.y % 2 == 0 {
            cell.foreground
        } else {
            cell.background
        }
    });
    let zoom = (size.as_vec2() / art.size(quad.frame)).min_element();
    let fitted = Quad::new(quad.frame, size.as_vec2() / 2.0).scaled(Vec2::splat(zoom));
    rasterise(&mut samples, &fitted.tinted(quad.tint), art);
    page.downsample(area, PICTURE_SUPERSAMPLING, |at| samples[at]);
}

/// Blends `quad`, which is in sample coordinates, over `samples`. Each sample takes the nearest
/// texel.
fn rasterise(samples: &mut Grid<Rgb>, quad: &Quad, art: &SpriteLibrary) {
    let frame = &art.frames()[usize::from(quad.frame)];
    let size = frame.size();
    let rotation = Vec2::from_angle(quad.angle);
    let corners = [Vec2::ZERO, size.with_x(0.0), size.with_y(0.0), size]
        .map(|texel| quad.position + rotation.rotate((texel - frame.pivot) * quad.scale));
    let min = corners.into_iter().fold(Vec2::MAX, Vec2::min);
    let max = corners.into_iter().fold(Vec2::MIN, Vec2::max);
    let bounds = Area {
        min: min.floor().as_ivec2().max(IVec2::ZERO),
        max: max.ceil().as_ivec2().min(samples.size()),
    };
    let inverse_rotation = rotation.with_y(-rotation.y);
    for at in bounds.cells() {
        let from_pivot = inverse_rotation.rotate(at.as_vec2() + 0.5 - quad.position);
        let place = from_pivot / quad.scale + frame.pivot;
        if !(place.cmpge(Vec2::ZERO).all() && place.cmplt(size).all()) {
            continue;
        }
        let texel = frame.texels[(place.x as u32, place.y as u32)].0;
        let tinted = |channel: usize| {
            (u16::from(texel[channel]) * u16::from(quad.tint[channel]) / 255) as u8
        };
        let colour = [tinted(0), tinted(1), tinted(2), tinted(3)];
        let under = samples[at];
        samples[at] = if quad.is_additive() {
            let light = alpha_blend([0; 3], colour);
            std::array::from_fn(|channel| under[channel].saturating_add(light[channel]))
        } else {
            alpha_blend(under, colour)
        };
    }
}
