//! Stonework shared by the first-person themes: blocks, courses, arches, cobbles and door slots.

use crate::draw::canvas::{Canvas, TILE};
use crate::draw::palette::{Colour, steel};
use crate::draw::random::{Rng, noise};
use crate::draw::shape::{Point, Shape, arch, diamond, lathe, polar_angle, polyline, rect, ring};
use crate::math::wrap_offset;

/// Returns the shape of a block with chipped corners and edges. It leaves one pixel for mortar on
/// its right and below.
pub fn block(rng: &mut Rng, x: i32, y: i32, width: i32, height: i32) -> Shape {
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
        let (across, down) = rng.pick(&CHIPS);
        shape =
            shape.filter(|x, y| (x - cx).abs() * down + (y - cy).abs() * across >= across * down);
    }
    if width > 20 && rng.one_in(2) {
        let (at, row) = (rng.between(x + 5, right - 9), rng.pick(&[y, bottom]));
        shape = shape.difference(&rect(at, row, rng.between(2, 5), 1));
    }
    shape
}

/// Draws a mottled stone with a lit top and left edge.
pub fn smooth_stone(canvas: &mut Canvas, rng: &mut Rng, shape: &Shape, colour: Colour) {
    let seed = rng.next_u32();
    let [left, top, width, height] = shape.bounds();
    let tone = |x: i32, y: i32| {
        let slope = (x - left) as f32 / width as f32 + 1.6 * (y - top) as f32 / height as f32;
        let beds = 0.7 * noise(seed, x + y, y, 11, 4) + 0.3 * noise(seed + 1, x, y, 4, 2);
        beds - 0.2 * (slope - 1.3)
    };
    let patch = |test: fn(f32) -> bool| {
        let raw = shape.filter(|x, y| test(tone(x, y)));
        raw.filter(|x, y| raw.contains(x - 1, y) || raw.contains(x + 1, y))
    };
    canvas.fill(shape, colour);
    canvas.shade(&patch(|tone| tone > 0.68), 1);
    canvas.shade(&patch(|tone| tone < 0.3), -1);
    canvas.fill(&shape.edge(-1, 0), colour.step(1));
    canvas.fill(&shape.edge(1, 0), colour.step(-1));
    canvas.paint(&shape.edge(0, -1), |x, y| {
        colour.step_soft(1 + i32::from(tone(x, y) > 0.5))
    });
    canvas.fill(&shape.edge(0, 1), colour.step(-2));
}

/// Paints a stone with pits, chisel marks and sometimes a crack.
pub fn stone(canvas: &mut Canvas, rng: &mut Rng, shape: &Shape, colour: Colour) {
    smooth_stone(canvas, rng, shape, colour);
    let face = shape.erode(2);
    let spots: Vec<Point> = face.points().collect();
    for _ in 0..spots.len() / 110 {
        let (x, y) = rng.pick(&spots);
        if rng.one_in(4) {
            for i in 0..3 {
                let cut = polyline(&[x, y, x - 2, y + 2]).translate(3 * i, 0);
                canvas.shade(&cut.intersection(&face), -1);
            }
        } else {
            let pit = rect(x, y, rng.between(1, 3), 1);
            canvas.groove(&pit.intersection(&face), rng.between(1, 2));
        }
    }
    if spots.len() > 150 && rng.one_in(7) {
        let [left, top, width, height] = shape.bounds();
        let x = left + rng.between(width / 4, 3 * width / 4);
        let line = crack(rng, x, top, height * 2 / 3).intersection(shape);
        canvas.fill(&line.translate(1, 0).intersection(shape), colour.step(1));
        canvas.fill(&line, colour.step(-2));
    }
}

fn crack(rng: &mut Rng, mut x: i32, top: i32, length: i32) -> Shape {
    let lean = rng.pick(&[-1, 1]);
    let wander = |y| {
        x += lean * i32::from(y % 3 == 0 || rng.one_in(3));
        (x, y)
    };
    (top..top + length).map(wander).collect()
}

/// Draws one row of blocks across a whole tile. `rows` is its top and bottom y, and `joints` is the
/// x at which each block starts.
pub fn course(canvas: &mut Canvas, rng: &mut Rng, rows: Point, joints: &[i32], colours: &[Colour]) {
    let (top, bottom) = rows;
    // Taking the colours in turn keeps one colour from running along a course as a stripe.
    let first = rng.next_u32() as usize % colours.len();
    for (i, &x) in joints.iter().enumerate() {
        let next = joints.get(i + 1).copied().unwrap_or(joints[0] + TILE);
        let shape = block(rng, x, top, next - x, bottom - top);
        stone(canvas, rng, &shape, colours[(first + i) % colours.len()]);
    }
}

/// Draws a round stone arch in the middle of a wall and returns the shape of its opening. The curve
/// starts at row `spring`, and the sides end at row `bottom`.
pub fn archway(
    canvas: &mut Canvas,
    spring: i32,
    radius: i32,
    bottom: i32,
    colour: Colour,
) -> Shape {
    let (cx, rng) = (TILE / 2, &mut Rng(radius as u32));
    let opening = arch(cx, spring, radius, bottom);
    let head = ring(cx, spring, radius + 9, radius).filter(|_, y| y < spring);
    let wedge = |i| head.filter(|x, y| (polar_angle(cx, spring, x, y) * 18.0).round() as i32 == i);
    let mut stones: Vec<_> = (-4..=4).map(wedge).collect();
    let count = (bottom - spring) / 11;
    for i in 0..count {
        let row = |i| spring + (bottom - spring) * i / count;
        let width = 12 - 4 * (i % 2);
        let side = rect(cx + radius, row(i), width, row(i + 1) - row(i));
        stones.extend([side.flip(cx), side]);
    }
    let all: Shape = stones.iter().flat_map(Shape::points).collect();
    canvas.shadow(&all.dilate(1), 3);
    canvas.fill(&all.dilate(1), colour.at_most(1));
    canvas.fill(&all, colour.at_most(2));
    for whole in &stones {
        let face = whole.without_joint();
        smooth_stone(canvas, rng, &face, colour);
    }
    let key = lathe(cx, &[6, -12, 4, 1]).translate(0, spring - radius);
    canvas.shadow(&key.dilate(1), 2);
    canvas.fill(&key.dilate(1), colour.at_most(1));
    smooth_stone(canvas, rng, &key, colour);
    canvas.emboss(&diamond(cx, spring - radius - 6, 3, 4), -2);
    opening.difference(&key.dilate(1))
}

/// Draws a shelf on two brackets in the middle of a wall, reaching `half` pixels to each side.
pub fn sill(canvas: &mut Canvas, top: i32, half: i32, colour: Colour) {
    let slab = rect(TILE / 2 - half, top, 2 * half, 5);
    let bracket = lathe(TILE / 2 - half + 11, &[4, 6, 4, 9, 2, 12]).translate(0, top);
    let brackets = bracket.mirror(TILE / 2);
    let outline = slab.union(&brackets).dilate(1);
    canvas.shadow(&outline, 3);
    canvas.fill(&outline, colour.at_most(1));
    canvas.bevel(&brackets, colour.step(-1));
    canvas.shade(&brackets.edge(0, -1), -3);
    smooth_stone(canvas, &mut Rng(top as u32), &slab, colour);
}

/// Returns the shapes of `count` by `count` rounded Voronoi cells that cover a tile seamlessly.
pub fn cobbles(rng: &mut Rng, count: i32) -> Vec<Shape> {
    let size = TILE / count;
    let mut scatter = |(column, row): Point| {
        let x = (2 * column + row % 2) * TILE / (2 * count);
        let mut jitter = || rng.between(-size / 4, size / 4);
        (x + jitter(), row * TILE / count + jitter())
    };
    let centres: Vec<Point> = rect(0, 0, count, count)
        .points()
        .map(&mut scatter)
        .collect();
    let gap = |a: i32, b: i32| wrap_offset(a - b, TILE);
    let nearest = |x, y| {
        let distance = |p: &&Point| gap(p.0, x).pow(2) + gap(p.1, y).pow(2);
        centres.iter().min_by_key(distance).copied()
    };
    let cobble = |&(cx, cy): &Point| {
        let near = rect(cx - size, cy - size, 2 * size, 2 * size);
        let cell = near.filter(|x, y| nearest(x, y) == Some((cx, cy)));
        let face = cell.without_joint();
        face.round_corners(4)
    };
    centres.iter().map(cobble).collect()
}

/// Draws the 14-pixel slot that a door slides into, between two rails. `stud` draws one rivet.
pub fn door_slot(canvas: &mut Canvas, rail: Colour, stud: fn(&mut Canvas, i32, i32)) {
    let upright = |x, width| rect(x, 0, width, TILE);
    canvas.shade(&upright(47, 1), -2);
    canvas.shade(&upright(80, 2), -2);
    for x in [48, 71] {
        canvas.fill(&upright(x, 9), rail);
        canvas.shade(&upright(x, 1), 2);
        canvas.shade(&upright(x + 8, 1), -1);
        for y in (6..TILE).step_by(16) {
            stud(canvas, x + 3, y);
        }
    }
    canvas.fill(&upright(57, 14), steel(0));
    canvas.fill(&upright(68, 3), steel(1));
}
