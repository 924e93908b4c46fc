//! Stonework shared by the themes: dressed blocks, courses, arches, cobbles and door slots.

use crate::canvas::{Canvas, TILE};
use crate::chance::{Dice, noise};
use crate::palette::{Ink, steel};
use crate::shape::{Point, Shape, arch, bearing, diamond, path, rect, ring, turned};

/// A block with worn corners and nicked edges, leaving a joint on its right and below.
pub fn block(dice: &mut Dice, x: i32, y: i32, width: i32, height: i32) -> Shape {
    const CHIPS: [Point; 8] = [
        (1, 1),
        (1, 1),
        (1, 1),
        (1, 1),
        (2, 2),
        (2, 1),
        (4, 2),
        (3, 3),
    ];
    let (right, bottom) = (x + width - 2, y + height - 2);
    let mut shape = rect(x, y, width - 1, height - 1);
    for (cx, cy) in [(x, y), (right, y), (x, bottom), (right, bottom)] {
        let (across, down) = dice.pick(&CHIPS);
        shape = shape.keep(|x, y| (x - cx).abs() * down + (y - cy).abs() * across >= across * down);
    }
    if width > 20 && dice.one_in(2) {
        let (at, row) = (dice.between(x + 5, right - 9), dice.pick(&[y, bottom]));
        shape = shape.minus(&rect(at, row, dice.between(2, 5), 1));
    }
    shape
}

/// Paints a stone with bedding planes and a lit arris.
pub fn smooth_stone(c: &mut Canvas, dice: &mut Dice, shape: &Shape, ink: Ink) {
    let seed = dice.roll();
    let [left, top, width, height] = shape.bounds();
    let tone = |x: i32, y: i32| {
        let slope = (x - left) as f32 / width as f32 + 1.6 * (y - top) as f32 / height as f32;
        let beds = 0.7 * noise(seed, x + y, y, 11, 4) + 0.3 * noise(seed + 1, x, y, 4, 2);
        beds - 0.2 * (slope - 1.3)
    };
    let patch = |test: fn(f32) -> bool| {
        let raw = shape.keep(|x, y| test(tone(x, y)));
        raw.keep(|x, y| raw.has(x - 1, y) || raw.has(x + 1, y))
    };
    c.fill(shape, ink);
    c.shade(&patch(|tone| tone > 0.68), 1);
    c.shade(&patch(|tone| tone < 0.3), -1);
    c.fill(&shape.edge(-1, 0), ink.step(1));
    c.fill(&shape.edge(1, 0), ink.step(-1));
    c.paint(&shape.edge(0, -1), |x, y| {
        ink.shaded(1 + i32::from(tone(x, y) > 0.5))
    });
    c.fill(&shape.edge(0, 1), ink.step(-2));
}

/// Paints a stone with pits, chisel marks and sometimes a crack.
pub fn stone(c: &mut Canvas, dice: &mut Dice, shape: &Shape, ink: Ink) {
    smooth_stone(c, dice, shape, ink);
    let face = shape.shrink(2);
    let spots: Vec<Point> = face.points().collect();
    for _ in 0..spots.len() / 110 {
        let (x, y) = dice.pick(&spots);
        if dice.one_in(4) {
            for i in 0..3 {
                let cut = path(&[x, y, x - 2, y + 2]).shift(3 * i, 0);
                c.shade(&cut.within(&face), -1);
            }
        } else {
            let pit = rect(x, y, dice.between(1, 3), 1);
            c.groove(&pit.within(&face), dice.between(1, 2));
        }
    }
    if spots.len() > 150 && dice.one_in(7) {
        let [left, top, width, height] = shape.bounds();
        let x = left + dice.between(width / 4, 3 * width / 4);
        let line = crack(dice, x, top, height * 2 / 3).within(shape);
        c.fill(&line.shift(1, 0).within(shape), ink.step(1));
        c.fill(&line, ink.step(-2));
    }
}

fn crack(dice: &mut Dice, mut x: i32, top: i32, length: i32) -> Shape {
    let lean = dice.pick(&[-1, 1]);
    let wander = |y| {
        x += lean * i32::from(y % 3 == 0 || dice.one_in(3));
        (x, y)
    };
    (top..top + length).map(wander).collect()
}

/// Lays a row of blocks right round a tile, with a joint before each of the given columns.
pub fn course(c: &mut Canvas, dice: &mut Dice, rows: Point, joints: &[i32], inks: &[Ink]) {
    let (top, bottom) = rows;
    // Taking the inks in turn keeps one colour from running along a course as a stripe.
    let first = dice.roll() as usize % inks.len();
    for (i, &x) in joints.iter().enumerate() {
        let next = joints.get(i + 1).copied().unwrap_or(joints[0] + TILE);
        let shape = block(dice, x, top, next - x, bottom - top);
        stone(c, dice, &shape, inks[(first + i) % inks.len()]);
    }
}

/// Builds a round arch in the middle of a wall, with a keystone and long and short side stones.
/// Returns the opening.
pub fn archway(c: &mut Canvas, spring: i32, radius: i32, bottom: i32, ink: Ink) -> Shape {
    let (cx, dice) = (TILE / 2, &mut Dice(radius as u32));
    let opening = arch(cx, spring, radius, bottom);
    let head = ring(cx, spring, radius + 9, radius).keep(|_, y| y < spring);
    let wedge = |i| head.keep(|x, y| (bearing(cx, spring, x, y) * 18.0).round() as i32 == i);
    let mut stones: Vec<_> = (-4..=4).map(wedge).collect();
    let count = (bottom - spring) / 11;
    for i in 0..count {
        let row = |i| spring + (bottom - spring) * i / count;
        let width = 12 - 4 * (i % 2);
        let side = rect(cx + radius, row(i), width, row(i + 1) - row(i));
        stones.extend([side.flip(cx), side]);
    }
    let all: Shape = stones.iter().flat_map(Shape::points).collect();
    c.shadow(&all.grow(1), 3);
    c.fill(&all.grow(1), ink.at_most(1));
    c.fill(&all, ink.at_most(2));
    for whole in &stones {
        let face = whole.minus(&whole.edge(1, 0)).minus(&whole.edge(0, 1));
        smooth_stone(c, dice, &face, ink);
    }
    let key = turned(cx, &[6, -12, 4, 1]).shift(0, spring - radius);
    c.shadow(&key.grow(1), 2);
    c.fill(&key.grow(1), ink.at_most(1));
    smooth_stone(c, dice, &key, ink);
    c.emboss(&diamond(cx, spring - radius - 6, 3, 4), -2);
    opening.minus(&key.grow(1))
}

/// A shelf on two brackets in the middle of a wall, `half` pixels to each side.
pub fn sill(c: &mut Canvas, top: i32, half: i32, ink: Ink) {
    let slab = rect(TILE / 2 - half, top, 2 * half, 5);
    let bracket = turned(TILE / 2 - half + 11, &[4, 6, 4, 9, 2, 12]).shift(0, top);
    let brackets = bracket.mirror(TILE / 2);
    let outline = slab.plus(&brackets).grow(1);
    c.shadow(&outline, 3);
    c.fill(&outline, ink.at_most(1));
    c.bevel(&brackets, ink.step(-1));
    c.shade(&brackets.edge(0, -1), -3);
    smooth_stone(c, &mut Dice(top as u32), &slab, ink);
}

/// The outlines of `count` by `count` rounded stones that pave a tile without a seam.
pub fn cobbles(dice: &mut Dice, count: i32) -> Vec<Shape> {
    let size = TILE / count;
    let mut scatter = |(column, row): Point| {
        let x = (2 * column + row % 2) * TILE / (2 * count);
        let mut jitter = || dice.between(-size / 4, size / 4);
        (x + jitter(), row * TILE / count + jitter())
    };
    let centres: Vec<Point> = rect(0, 0, count, count)
        .points()
        .map(&mut scatter)
        .collect();
    let gap = |a: i32, b: i32| (a - b + TILE / 2).rem_euclid(TILE) - TILE / 2;
    let nearest = |x, y| {
        let distance = |p: &&Point| gap(p.0, x).pow(2) + gap(p.1, y).pow(2);
        centres.iter().min_by_key(distance).copied()
    };
    let cobble = |&(cx, cy): &Point| {
        let near = rect(cx - size, cy - size, 2 * size, 2 * size);
        let cell = near.keep(|x, y| nearest(x, y) == Some((cx, cy)));
        let face = cell.minus(&cell.edge(1, 0)).minus(&cell.edge(0, 1));
        face.worn(4)
    };
    centres.iter().map(cobble).collect()
}

/// Cuts the slot that a door slides into, 14 pixels wide, between two rails.
pub fn door_slot(c: &mut Canvas, rail: Ink, stud: fn(&mut Canvas, i32, i32)) {
    let upright = |x, width| rect(x, 0, width, TILE);
    c.shade(&upright(47, 1), -2);
    c.shade(&upright(80, 2), -2);
    for x in [48, 71] {
        c.fill(&upright(x, 9), rail);
        c.shade(&upright(x, 1), 2);
        c.shade(&upright(x + 8, 1), -1);
        for y in (6..TILE).step_by(16) {
            stud(c, x + 3, y);
        }
    }
    c.fill(&upright(57, 14), steel(0));
    c.fill(&upright(68, 3), steel(1));
}
