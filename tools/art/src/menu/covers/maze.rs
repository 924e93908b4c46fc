//! The cover of Paint the Grey: a brush sweeps colour back into a grey labyrinth.

use super::titles::{Style, draw_title};
use super::{HEIGHT, WIDTH, blank, framed, whole};
use crate::draw::canvas::Canvas;
use crate::draw::curves::bezier_point;
use crate::draw::palette::{
    ash, blue_paint, gold, green_paint, meadow, ochre, orange_paint, pink, red_paint, steel,
    violet_paint, wood, yellow_paint,
};
use crate::draw::random::{Rng, noise};
use crate::draw::shading::{distance, gradient, volume};
use crate::draw::shape::{Point, Shape, disc, lathe, polygon, rect, union_all};
use crate::draw::sprite::Ramp;

const PAINTS: [Ramp; 6] = [
    red_paint,
    orange_paint,
    yellow_paint,
    green_paint,
    blue_paint,
    violet_paint,
];
/// The rooms along each side of the labyrinth.
const ROOMS: i32 = 12;
/// The height of its walls, in pixels.
const WALL_HEIGHT: i32 = 3;
/// The side of a cell, in pixels. A wall is one cell thick.
const CELL: i32 = 4;
/// Where the brush touches the end of its stroke.
const TIP: Point = (52, 96);

/// Draws the cover.
pub fn cover() -> Canvas {
    let mut cover = blank();
    labyrinth(&mut cover);
    stroke(&mut cover);
    let brush = brush();
    cover.shade(&brush.mask().dilate(1).translate(2, 5), -3);
    cover.paste(&brush, 0, 0);
    droplets(&mut cover);
    title(&mut cover);
    framed(cover, ash(7))
}

/// Returns the open cells of a maze that is carved by a depth-first search. Rooms are three cells
/// apart and two wide.
fn passages() -> Shape {
    let mut rng = Rng(11);
    let mut visited = vec![(0, 0)];
    let mut path = vec![(0, 0)];
    let mut open = Vec::new();
    while let Some(&(x, y)) = path.last() {
        let inside = |at: i32| (0..ROOMS).contains(&at);
        let mut next = vec![(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)];
        next.retain(|room| inside(room.0) && inside(room.1) && !visited.contains(room));
        if next.is_empty() {
            path.pop();
            continue;
        }
        let room = rng.pick(&next);
        let (across, down) = ((room.0 - x).abs(), (room.1 - y).abs());
        open.push(rect(
            3 * x.min(room.0),
            3 * y.min(room.1),
            2 + 3 * across,
            2 + 3 * down,
        ));
        visited.push(room);
        path.push(room);
    }
    union_all(open)
}

/// Returns whether the paint has reached a pixel.
fn is_painted(x: i32, y: i32) -> bool {
    distance(26, 134, x, y) < 58.0 + 18.0 * noise(3, x, y, 9, 7)
}

/// Draws the labyrinth from above, with the walls' south faces showing. It fades into the dark behind the title.
fn labyrinth(cover: &mut Canvas) {
    let open = passages();
    let is_wall = |x: i32, y: i32| !open.contains((x + 6).div_euclid(CELL), y.div_euclid(CELL));
    cover.paint(&whole(), |x, y| {
        // The highest wall that this pixel's line of sight meets.
        let hit = (0..=WALL_HEIGHT).rev().find(|&up| is_wall(x, y + up));
        let (grey, colour) = match hit {
            Some(WALL_HEIGHT) => {
                let rim = i32::from(!is_wall(x, y + WALL_HEIGHT + 1));
                let leaves = (noise(5, x, y, 2, 2) * 2.4) as i32;
                (ash(6 + rim), meadow(5 + leaves.max(3 * rim)))
            }
            Some(_) => (ash(3), meadow(2)),
            None if is_wall(x - 2, y - 1) => (ash(1), ochre(5)),
            None => (ash(1), ochre(8)),
        };
        if is_painted(x, y) {
            return colour;
        }
        let fog = [-5, -3, -2, -1, 0].map(|steps| grey.step_soft(steps));
        gradient(&fog, (y - 34) as f32 / 26.0, x, y)
    });
    let mut rng = Rng(4);
    for _ in 0..70 {
        let (x, y) = (rng.between(0, WIDTH), rng.between(60, HEIGHT));
        if is_painted(x, y) && is_wall(x, y + WALL_HEIGHT) {
            cover.fill(
                &rect(x, y, 1, 1).dilate(1),
                rng.pick(&[pink(3), pink(6), red_paint(3)]),
            );
            cover.set(x, y, yellow_paint(3));
        }
    }
}

/// Draws the rainbow that the brush has left, which narrows towards its tip.
fn stroke(cover: &mut Canvas) {
    const STEPS: i32 = 160;
    let mut rainbow = blank();
    for (i, paint) in (0..).zip(PAINTS) {
        let curve = [
            -12,
            84 + 5 * i,
            14 + i,
            112 + 6 * i,
            TIP.0 - 4 + 2 * i,
            TIP.1 - 6 + 2 * i,
        ];
        let band = union_all((0..=STEPS).map(|step| {
            let (x, y) = bezier_point(curve, step as f32 / STEPS as f32);
            disc(x, y, 2).union(&disc(x, y + 1, 2))
        }));
        rainbow.fill(&band, paint(3));
        let gloss = band.edge(0, -1).filter(|x, _| (x + 7 * i + 20) % 23 < 8);
        rainbow.fill(&gloss, paint(4));
    }
    cover.shade(&rainbow.mask().translate(1, 4), -3);
    cover.paste(&rainbow.outlined(), 0, 0);
}

/// Draws the brush, which leans to the right from its tip.
fn brush() -> Canvas {
    const LEAN: f32 = 0.135;
    let mut canvas = blank();
    // Each part is drawn upright above the origin, and then leant.
    let place = |shape: &Shape| shape.rotate(LEAN).translate(TIP.0 - 4, TIP.1 + 3);
    let handle = lathe(0, &[2, -86, 4, -80, 6, -58, 5, -42]);
    volume(&mut canvas, &place(&handle), red_paint(2), 3);
    canvas.fill(&place(&rect(-3, -76, 2, 28)), red_paint(4));
    let hair = lathe(0, &[6, -31, 10, -24, 11, -17, 9, -8, 5, 0, 0, 3]);
    volume(&mut canvas, &place(&hair), wood(6), 3);
    for x in [-6, -2, 2, 6] {
        canvas.shade(
            &place(&polygon(&[x / 2, -31, x / 2 + 1, -31, x + 1, -18, x, -18])),
            -2,
        );
    }
    for (i, paint) in (0..).zip(PAINTS) {
        let wet = hair.filter(|x, y| {
            let across = (x as f32 + 0.5) * 30.0 / (y.abs() as f32 / 3.0 + 5.0);
            ((across + 30.0) as i32 / 10).clamp(0, 5) == i && y > -18 - 3 * (i % 2)
        });
        canvas.fill(&place(&wet), paint(3));
        canvas.fill(&place(&wet.edge(0, -2)), paint(4));
    }
    volume(
        &mut canvas,
        &place(&lathe(0, &[6, -44, 7, -30])),
        gold(4),
        3,
    );
    for y in [-41, -34] {
        canvas.shade(&place(&rect(-7, y, 14, 1)), -2);
    }
    canvas.fill(&place(&rect(-4, -43, 2, 12)), steel(8));
    canvas.outlined()
}

fn droplets(cover: &mut Canvas) {
    const DROPS: [[i32; 3]; 6] = [
        [38, 74, 3],
        [49, 66, 2],
        [80, 102, 3],
        [70, 113, 2],
        [90, 92, 2],
        [92, 114, 3],
    ];
    let mut drops = blank();
    for (&[x, y, radius], paint) in DROPS.iter().zip(PAINTS.iter().cycle()) {
        drops.sphere(&disc(x, y, radius), paint(3));
    }
    cover.paste(&drops.outlined(), 0, 0);
}

/// Writes PAINT in five wet colours, and THE GREY in stone.
fn title(cover: &mut Canvas) {
    /// For each letter: how far from its left a drip hangs, and its length.
    const DRIPS: [(i32, i32); 5] = [(2, 5), (12, 3), (2, 4), (2, 2), (8, 5)];
    let stone = Style {
        size: (6, 8),
        pen: rect(0, 0, 2, 2),
        gap: 2,
        lean: 0,
    };
    draw_title(
        cover,
        &stone.line("THE GREY", 34),
        &[ash(8), ash(7), ash(6)],
        ash(3),
        1,
    );
    let wet = Style {
        size: (11, 16),
        pen: rect(0, 0, 5, 5).round_corners(1),
        gap: 2,
        lean: 2,
    };
    let paints = [
        red_paint as Ramp,
        orange_paint,
        yellow_paint,
        green_paint,
        blue_paint,
    ];
    for ((letter, paint), (across, length)) in wet.letters("PAINT", 6).iter().zip(paints).zip(DRIPS)
    {
        let [left, top, _, height] = letter.bounds();
        let drip = rect(left + across - 1, top + height - 1, 2, length);
        draw_title(cover, &letter.union(&drip), &[paint(3)], paint(2), 1);
        cover.fill(
            &rect(left + 4, top + 1, 2, 1).intersection(letter),
            paint(5),
        );
    }
}
