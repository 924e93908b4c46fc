//! Draws quads in half blocks: the logo, and the 2D worlds behind and inside the menus.

use glam::{IVec2, Vec2};

use super::page::{Area, PIXELS_A_CELL, Page, covered, opaque};
use crate::level::{Art, Grid, Rgb};
use crate::scene::{CANVAS, Quad, Stage, colour};

/// Enough samples to a pixel's side that a picture's fine lines are all seen.
const PICTURE_FINENESS: i32 = 5;

/// Fills `area` with as much of a stage as its shape can show. Shadows are too small to be seen.
pub fn draw_stage(page: &mut Page, area: Area, fineness: i32, stage: &Stage) {
    let size = area.pixels() * fineness;
    let mut samples = Grid::filled(size, opaque(colour::NIGHT));
    let zoom = (size.as_vec2() / CANVAS).max_element();
    for layer in &stage.layers {
        let centre = CANVAS / 2.0 + stage.camera.present * layer.parallax;
        for quad in &layer.quads {
            let mut quad = quad.scaled(Vec2::splat(zoom));
            quad.position = (quad.position - centre) * zoom + size.as_vec2() / 2.0;
            rasterise(&mut samples, &quad, &stage.art);
        }
    }
    page.develop(area, fineness, |at| samples[at]);
}

/// Draws a quad that has its pivot in its middle over what is there, as large as fits in `area`.
pub fn draw_picture(page: &mut Page, area: Area, quad: Quad, art: &Art) {
    let area = area.kept_within(page.size());
    let size = area.pixels().max(IVec2::ZERO) * PICTURE_FINENESS;
    let mut samples = Grid::from_fn(size, |at| {
        let pixel = at / PICTURE_FINENESS;
        let cell = page.cells[area.min + pixel / PIXELS_A_CELL];
        [cell.ink, cell.paper][pixel.y as usize % 2]
    });
    let zoom = (size.as_vec2() / art.size(quad.frame)).min_element();
    let fitted = Quad::new(quad.frame, size.as_vec2() / 2.0).scaled(Vec2::splat(zoom));
    rasterise(&mut samples, &fitted.tinted(quad.tint), art);
    page.develop(area, PICTURE_FINENESS, |at| samples[at]);
}

/// Each sample takes the one texel that it falls on.
fn rasterise(samples: &mut Grid<Rgb>, quad: &Quad, art: &Art) {
    let frame = &art.frames()[usize::from(quad.frame)];
    let (size, turn) = (frame.size(), Vec2::from_angle(quad.angle));
    let corners = [Vec2::ZERO, size.with_x(0.0), size.with_y(0.0), size]
        .map(|texel| quad.position + turn.rotate((texel - frame.pivot) * quad.scale));
    let least = corners.into_iter().fold(Vec2::MAX, Vec2::min);
    let most = corners.into_iter().fold(Vec2::MIN, Vec2::max);
    let bounds = Area {
        min: least.floor().as_ivec2().max(IVec2::ZERO),
        max: most.ceil().as_ivec2().min(samples.size()),
    };
    let turn_back = turn.with_y(-turn.y);
    for at in bounds.cells() {
        let arm = turn_back.rotate(at.as_vec2() + 0.5 - quad.position);
        let place = arm / quad.scale + frame.pivot;
        if !(place.cmpge(Vec2::ZERO).all() && place.cmplt(size).all()) {
            continue;
        }
        let texel = frame.texels[(place.x as u32, place.y as u32)].0;
        let tinted = |one: usize| (u16::from(texel[one]) * u16::from(quad.tint[one]) / 255) as u8;
        let (colour, under) = ([tinted(0), tinted(1), tinted(2), tinted(3)], samples[at]);
        samples[at] = match quad.is_additive() {
            false => covered(under, colour),
            true => {
                let light = covered([0; 3], colour);
                std::array::from_fn(|one| under[one].saturating_add(light[one]))
            }
        };
    }
}
