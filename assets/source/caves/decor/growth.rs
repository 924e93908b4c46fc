//! Things that grow, each from the middle of the bottom of a frame.

use crate::canvas::Canvas;
use crate::caves::corner::{CELL, REACH};
use crate::caves::crystal::Prism;
use crate::caves::kelp::blade;
use crate::grid::{moved, overlay};
use crate::palette::Ink;
use crate::shape::{oval, rect, turned};

/// The parts from back to front, each casting a little shade on those behind it.
fn grown<T: Copy>(parts: &[T], draw: impl Fn(&mut Canvas, T)) -> Canvas {
    let mut whole = Canvas::sprite(CELL, CELL);
    for &part in parts {
        let mut c = Canvas::sprite(CELL, CELL);
        draw(&mut c, part);
        overlay(&mut whole, &c, 1);
    }
    whole
}

/// The same thing, hanging.
pub fn hung(picture: &Canvas) -> Canvas {
    moved(picture, |x, y| (x, CELL - 1 - y))
}

/// Blades, each `[x, reach, rise]`, that lighten towards their tips.
pub fn weed(blades: &[[i32; 3]], girth: f32, ink: Ink) -> Canvas {
    grown(blades, |c, [x, reach, rise]| {
        let leaf = blade(reach, rise, girth).shift(REACH + x, CELL - 1);
        c.paint(&leaf, |x, y| {
            let lit = !leaf.has(x - 1, y) && CELL - y > rise / 3;
            ink.step(i32::from(lit) - i32::from(y > CELL - 3))
        });
    })
}

/// Hollow sponges, each `[x, height]`.
pub fn tubes(tubes: &[[i32; 2]], ink: Ink) -> Canvas {
    grown(tubes, |c, [x, height]| {
        let (x, top) = (REACH + x, CELL - height);
        c.column(
            &turned(x, &[2, top, 3, top + 1, 3, top + 4, 1, CELL + 3]),
            ink,
        );
        c.fill(&oval(x, top + 2, 3, 2), ink.step(1));
        c.fill(&rect(x - 2, top + 1, 4, 2), ink.at_most(1));
    })
}

/// Mushrooms, each `[x, height, radius]`.
pub fn mushrooms(caps: &[[i32; 3]], cap: Ink, stem: Ink) -> Canvas {
    grown(caps, |c, [x, height, radius]| {
        let (x, brim) = (REACH + x, CELL - height);
        c.fill(&rect(x - 1, brim, 2, height), stem);
        c.shade(&rect(x, brim, 1, height), -1);
        c.fill(&rect(x - radius + 1, brim, 2 * radius - 2, 1), cap.step(-1));
        let dome = oval(x, brim, radius, radius - 1).keep(|_, y| y < brim);
        c.fill(&dome, cap);
        c.fill(
            &dome.edge(-1, -1).keep(|across, _| across <= x),
            cap.step(1),
        );
        c.dot(x + radius / 3, brim - 2, cap.step(2));
    })
}

/// Blunt lumps of dripstone, each `[x, height, radius]`.
pub fn dripstone(lumps: &[[i32; 3]], ink: Ink) -> Canvas {
    grown(lumps, |c, [x, height, radius]| {
        let (x, top) = (REACH + x, CELL - height);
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
        c.column(&turned(x, &profile), ink);
        c.shade(&rect(x - 1, waist + 2, radius, 1), -1);
    })
}

/// Crystals, each `[x, lean, length, half]`.
pub fn crystals(prisms: &[[i32; 4]], ink: Ink) -> Canvas {
    grown(prisms, |c, [x, lean, length, half]| {
        let prism = Prism::new([REACH + x, CELL + 1, lean, length, half]);
        c.paint(&prism.shape(), |x, y| ink.step(prism.facet(x, y)));
    })
}
