//! Procedural decorations for the Platformer. Each fills one cell and stands on its bottom edge. An
//! `x` is in pixels from the middle of the cell.

use crate::draw::canvas::Canvas;
use crate::draw::palette::Colour;
use crate::draw::shape::{ellipse, lathe, rect};
use crate::draw::sprite::{paste_shadowed, remap};
use crate::platformer::scenery::crystal::Prism;
use crate::platformer::scenery::dual_grid::{CELL, HALF_CELL};
use crate::platformer::scenery::kelp::blade;

/// Draws `parts` from back to front, each casting a small shadow on those behind it.
fn compose<T: Copy>(parts: &[T], draw: impl Fn(&mut Canvas, T)) -> Canvas {
    let mut whole = Canvas::sprite(CELL, CELL);
    for &part in parts {
        let mut canvas = Canvas::sprite(CELL, CELL);
        draw(&mut canvas, part);
        paste_shadowed(&mut whole, &canvas, 1);
    }
    whole
}

/// Flips a decoration vertically, so that it hangs from the ceiling.
pub fn upside_down(picture: &Canvas) -> Canvas {
    remap(picture, |x, y| (x, CELL - 1 - y))
}

/// Draws seaweed. Each blade is `[x, sideways reach, height]`, and `girth` is its half width.
pub fn weed(blades: &[[i32; 3]], girth: f32, colour: Colour) -> Canvas {
    compose(blades, |canvas, [x, reach, rise]| {
        let leaf = blade(reach, rise, girth).translate(HALF_CELL + x, CELL - 1);
        canvas.paint(&leaf, |x, y| {
            let lit = !leaf.contains(x - 1, y) && CELL - y > rise / 3;
            colour.step(i32::from(lit) - i32::from(y > CELL - 3))
        });
    })
}

/// Draws tube sponges, each `[x, height]`.
pub fn tubes(tubes: &[[i32; 2]], colour: Colour) -> Canvas {
    compose(tubes, |canvas, [x, height]| {
        let (x, top) = (HALF_CELL + x, CELL - height);
        canvas.vertical_cylinder(
            &lathe(x, &[2, top, 3, top + 1, 3, top + 4, 1, CELL + 3]),
            colour,
        );
        canvas.fill(&ellipse(x, top + 2, 3, 2), colour.step(1));
        canvas.fill(&rect(x - 2, top + 1, 4, 2), colour.at_most(1));
    })
}

/// Draws mushrooms, each `[x, height, radius]`.
pub fn mushrooms(caps: &[[i32; 3]], cap: Colour, stem: Colour) -> Canvas {
    compose(caps, |canvas, [x, height, radius]| {
        let (x, brim) = (HALF_CELL + x, CELL - height);
        canvas.fill(&rect(x - 1, brim, 2, height), stem);
        canvas.shade(&rect(x, brim, 1, height), -1);
        canvas.fill(&rect(x - radius + 1, brim, 2 * radius - 2, 1), cap.step(-1));
        let dome = ellipse(x, brim, radius, radius - 1).filter(|_, y| y < brim);
        canvas.fill(&dome, cap);
        canvas.fill(
            &dome.edge(-1, -1).filter(|across, _| across <= x),
            cap.step(1),
        );
        canvas.set(x + radius / 3, brim - 2, cap.step(2));
    })
}

/// Draws stalagmites, each `[x, height, radius]`.
pub fn dripstone(lumps: &[[i32; 3]], colour: Colour) -> Canvas {
    compose(lumps, |canvas, [x, height, radius]| {
        let (x, top) = (HALF_CELL + x, CELL - height);
        let waist = top + height / 2;
        let profile = [
            1,
            top,
            2,
            top + 2,
            radius / 2,
            waist,
            radius - 1,
            waist + 2,
            radius,
            CELL,
        ];
        canvas.vertical_cylinder(&lathe(x, &profile), colour);
        canvas.shade(&rect(x - 1, waist + 2, radius, 1), -1);
    })
}

/// Draws crystals, each `[x, lean in degrees, length, half width]`.
pub fn crystals(prisms: &[[i32; 4]], colour: Colour) -> Canvas {
    compose(prisms, |canvas, [x, lean, length, half]| {
        let prism = Prism::new([HALF_CELL + x, CELL + 1, lean, length, half]);
        canvas.paint(&prism.shape(), |x, y| colour.step(prism.facet(x, y)));
    })
}
