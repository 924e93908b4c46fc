//! Two tall stained-glass windows. Stone and lead are opaque, and the glass is translucent.

use super::walls::plaster;
use crate::draw::canvas::{Canvas, TILE};
use crate::draw::palette::{
    Colour, blue, buff, cyan, fire, gold, jade, leaf, red, steel, wood, yellow,
};
use crate::draw::random::{Rng, noise};
use crate::draw::shape::{
    Point, Shape, diamond, disc, ellipse, lathe, polar_angle, polar_point, polygon, polyline, rect,
};

const HEIGHT: i32 = 256;
const GLASS_ALPHA: u8 = 176;

/// Returns a pointed arch that reaches `half` texels to each side of `cx`. Its curves start at row
/// `spring`, and its sides end above row `bottom`.
fn lancet(cx: i32, half: i32, spring: i32, bottom: i32) -> Shape {
    rect(cx - half, 0, 2 * half, bottom).filter(|x, y| {
        let across = ((x - cx) as f32 + 0.5).abs() + 0.7 * half as f32;
        libm::hypotf(across, (spring - y).max(0) as f32) < 1.7 * half as f32
    })
}

/// Draws one piece of glass with lead around it.
fn pane(canvas: &mut Canvas, shape: &Shape, colour: Colour) {
    canvas.fill(&shape.dilate(1), steel(0));
    canvas.paint(shape, |x, y| {
        let thin = noise(3, x + y, y, 7, 5) > 0.78;
        colour.step_soft(i32::from(thin)).with_alpha(GLASS_ALPHA)
    });
}

/// Fills `shape` with small panes. `piece` gives a texel's pane, and `colour` a pane's colour.
fn mosaic(
    canvas: &mut Canvas,
    shape: &Shape,
    piece: impl Fn(i32, i32) -> Point,
    colour: impl Fn(Point) -> Colour,
) {
    canvas.fill(&shape.dilate(1), steel(0));
    let glass =
        shape.filter(|x, y| piece(x, y) == piece(x + 1, y) && piece(x, y) == piece(x, y + 1));
    canvas.paint(&glass, |x, y| colour(piece(x, y)).with_alpha(GLASS_ALPHA));
}

/// Fills `shape` with diamond panes, each one of `colours`, inside a border of two colours in turn.
fn quarries(canvas: &mut Canvas, shape: &Shape, colours: &[Colour], border: [Colour; 2]) {
    let bottom = shape.bounds()[1] + shape.bounds()[3] - 5;
    let tile = |x: i32, y: i32| if y < bottom { (0, y / 10) } else { (1, x / 8) };
    mosaic(canvas, shape, tile, |(_, i)| border[i as usize % 2]);
    let piece = |x: i32, y: i32| ((3 * x + 2 * y) / 36, (3 * (TILE - 1 - x) + 2 * y) / 36);
    mosaic(canvas, &shape.erode(5), piece, |(a, b)| {
        Rng((a * 64 + b) as u32).pick(colours)
    });
}

/// Draws a disc of `count` wedges in two colours in turn.
fn rays(canvas: &mut Canvas, (cx, cy): Point, radius: i32, count: i32, colours: [Colour; 2]) {
    let piece = |x, y| {
        (
            0,
            ((polar_angle(cx, cy, x, y) * count as f32).round() as i32).rem_euclid(count),
        )
    };
    mosaic(canvas, &disc(cx, cy, radius), piece, |(_, i)| {
        colours[i as usize % 2]
    });
}

/// Paints stone over all of `glass` but the `lights`: a moulded arch and tracery, set in the wall.
fn framed(glass: &Canvas, lights: &Shape) -> Canvas {
    let mut canvas = Canvas::sprite(TILE, HEIGHT);
    let wall = plaster();
    canvas.paste(&wall, 0, 0);
    canvas.paste(&wall, 0, TILE);
    let arch = lancet(64, 63, 100, HEIGHT);
    canvas.fill(&arch.dilate(1), buff(3));
    canvas.paint(&arch, |x, y| buff(7 + (2.0 * noise(5, x, y, 7, 4)) as i32));
    canvas.emboss(&arch, 2);
    canvas.shade(&arch.border(5).filter(|_, y| y % 16 == 15), -3);
    canvas.emboss(&arch.erode(5), -3);
    canvas.emboss(&lights.dilate(3), -2);
    canvas.fill(&lights.dilate(2), buff(5));
    canvas.fill(&lights.dilate(1), steel(0));
    canvas.paint(lights, |x, y| glass.get(x, y).unwrap_or(steel(0)));
    canvas
}

/// Two red lancets with a crown and a sword, under a golden sun.
pub fn sun_window() -> Canvas {
    let mut glass = Canvas::sprite(TILE, HEIGHT);
    let lancets = lancet(36, 24, 128, 244).mirror(64);
    quarries(
        &mut glass,
        &lancets,
        &[red(2), red(3), red(3), red(3), red(4)],
        [gold(4), fire(5)],
    );
    for x in [36, 92] {
        for y in [124, 220] {
            for (dx, dy) in [(5, 0), (-5, 0), (0, 5), (0, -5)] {
                pane(&mut glass, &disc(x + dx, y + dy, 4), gold(4));
            }
            pane(&mut glass, &disc(x, y, 2), blue(3));
        }
        pane(&mut glass, &ellipse(x, 172, 19, 31), gold(4));
        pane(&mut glass, &ellipse(x, 172, 15, 27), blue(2));
    }
    let crown = polygon(&[26, 180, 23, 163, 30, 170, 36, 156, 36, 180]).mirror(36);
    pane(&mut glass, &crown, yellow(4));
    pane(&mut glass, &rect(26, 180, 20, 4), red(3));
    pane(&mut glass, &lathe(92, &[0, 146, 3, 153, 3, 181]), blue(5));
    pane(
        &mut glass,
        &rect(90, 184, 4, 8).union(&disc(92, 193, 3)),
        red(3),
    );
    pane(&mut glass, &rect(82, 180, 20, 4), yellow(4));

    rays(&mut glass, (64, 60), 32, 24, [red(3), red(2)]);
    for i in 0..12 {
        let at = |radius, turns: f32| polar_point(64, 60, radius, (i as f32 + turns) / 12.0);
        let [a, b, c] = [at(12, -0.7), at(33, 0.0), at(12, 0.7)];
        pane(
            &mut glass,
            &polygon(&[a.0, a.1, b.0, b.1, c.0, c.1]),
            [yellow(4), fire(5)][i % 2],
        );
    }
    pane(&mut glass, &disc(64, 60, 13), fire(5));
    pane(&mut glass, &disc(64, 60, 9), fire(6));
    let rose = disc(64, 60, 32);
    let eyelets = lancet(64, 63, 100, 116)
        .erode(11)
        .difference(&rose.union(&lancets).dilate(5))
        .round_corners(1);
    let piece = |x: i32, y: i32| (x / 64, (y + (2 * x - 127).abs() / 3) / 9);
    mosaic(&mut glass, &eyelets, piece, |(_, row)| {
        [gold(4), fire(5)][row as usize % 2]
    });
    framed(&glass, &lancets.union(&rose).union(&eyelets))
}

/// One wide light: a fruit tree by a river, under the moon and stars.
pub fn tree_window() -> Canvas {
    let (mut glass, rng) = (Canvas::sprite(TILE, HEIGHT), &mut Rng(3));
    let light = lancet(64, 52, 100, 244);
    quarries(
        &mut glass,
        &light,
        &[blue(2), blue(3), blue(3), blue(3), blue(4)],
        [jade(4), blue(5)],
    );
    let field = light.erode(5);
    pane(&mut glass, &disc(64, 56, 19), blue(2));
    pane(
        &mut glass,
        &disc(64, 56, 14).difference(&disc(71, 52, 11)),
        fire(6),
    );
    for (x, y) in [(35, 78), (93, 78), (64, 29)] {
        pane(
            &mut glass,
            &diamond(x, y, 3, 8).union(&diamond(x, y, 8, 3)),
            fire(6),
        );
    }
    for (x, y, colour) in [(28, 214, jade(3)), (100, 214, jade(3)), (64, 220, leaf(4))] {
        pane(
            &mut glass,
            &ellipse(x, y, 38, 26).intersection(&field),
            colour,
        );
    }
    for (row, colour) in (0..).zip([cyan(4), blue(3), blue(2)]) {
        for x in (8 + 8 * (row % 2)..TILE).step_by(16) {
            pane(
                &mut glass,
                &disc(x, 223 + 8 * row, 9).intersection(&field),
                colour,
            );
        }
    }
    rays(&mut glass, (64, 132), 44, 16, [jade(2), jade(3)]);
    let boughs =
        polyline(&[62, 170, 50, 154, 36, 146]).union(&polyline(&[62, 148, 52, 128, 46, 112]));
    let trunk = lathe(64, &[1, 104, 4, 160, 5, 194, 13, 206]).union(&boughs.dilate(2).mirror(64));
    pane(&mut glass, &trunk, wood(5));
    for (radius, count, spread) in [(37, 13, 0.8), (22, 7, 0.7)] {
        for i in 0..count {
            let turns = spread * (i as f32 / (count - 1) as f32 - 0.5);
            let (x, y) = polar_point(64, 132, radius, turns);
            let at = |reach, turn: f32| polar_point(x, y, reach, turns + turn);
            let corners = [
                at(11, 0.0),
                at(7, 0.13),
                at(6, 0.33),
                at(9, 0.5),
                at(6, 0.67),
                at(7, 0.87),
            ];
            let outline: Vec<_> = corners.iter().flat_map(|&(x, y)| [x, y]).collect();
            pane(
                &mut glass,
                &polygon(&outline),
                rng.pick(&[leaf(4), leaf(5), jade(5)]),
            );
        }
    }
    for (x, y) in [(64, 130), (49, 108), (79, 108), (36, 134), (92, 134)] {
        pane(&mut glass, &disc(x, y, 4), gold(4));
    }
    framed(&glass, &light)
}
