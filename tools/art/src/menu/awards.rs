//! The awards for a level, in two sizes. Each sheet has four frames: an empty socket, a bronze
//! shield, a silver disc and a gold star.

use crate::draw::canvas::Canvas;
use crate::draw::flame::twinkle;
use crate::draw::palette::{Colour, blue, brick, gold, jade, red, steel};
use crate::draw::shape::{Point, Shape, disc, lathe, polar_angle, polar_point, polygon, ring};
use crate::draw::sprite::{Ramp, paste_outlined};

const SIDE: i32 = 32;
/// The centre of a large medal.
const CENTRE: Point = (16, 20);

/// Each digit is a level on the ramp of the award's metal.
const SMALL: [(&str, Ramp); 4] = [
    (
        ". ...222... ..20003.. .2000003. .2000003. .2000003. ..30003.. ...333...",
        steel,
    ),
    (
        ".9999887. .9777664. .9798664. .8787554. .8766554. .8765543. ..75543.. ...643... ....3....",
        brick,
    ),
    (
        "..88877.. .8766665. 876887755 868877754 868777654 767776654 767766554 .6555554. ..44443..",
        steel,
    ),
    (
        "....6.... ...665... ...655... 666655443 .5565443. ..55443.. ..54433.. .543.333. .43...33.",
        gold,
    ),
];

/// The awards for a row of a menu.
pub fn small() -> Canvas {
    Canvas::side_by_side(&SMALL.map(|(rows, ramp)| {
        let mut canvas = Canvas::sprite(11, 11);
        canvas.stamp(1, 1, rows, ramp);
        canvas.outlined()
    }))
}

/// The awards for a page of results. Each medal hangs from a ribbon.
pub fn large() -> Canvas {
    let medals = [(shield(), jade(3)), (coin(), blue(3)), (star(), red(3))];
    let mut frames = vec![socket()];
    frames.extend(medals.map(|(medal, cloth)| {
        let mut canvas = ribbon(cloth);
        paste_outlined(&mut canvas, &medal, steel(0));
        let mut canvas = canvas.outlined();
        twinkle(&mut canvas, (10, 15), 0.25, steel(8));
        canvas
    }));
    Canvas::side_by_side(&frames)
}

fn socket() -> Canvas {
    let (x, y) = CENTRE;
    let mut canvas = Canvas::sprite(SIDE, SIDE);
    canvas.bevel(&disc(x, y, 10), steel(2));
    canvas.fill(&disc(x, y, 8), steel(0));
    canvas.fill(&star_shape(7, 3), steel(1));
    canvas.outlined()
}

fn ribbon(cloth: Colour) -> Canvas {
    let mut canvas = Canvas::sprite(SIDE, SIDE);
    let band = polygon(&[5, 1, 13, 1, 20, 15, 12, 15]);
    let stripe = polygon(&[8, 1, 10, 1, 17, 15, 15, 15]);
    canvas.fill(&band.flip(CENTRE.0), cloth.step(-1));
    canvas.fill(&stripe.flip(CENTRE.0), steel(6));
    canvas.fill(&band, cloth);
    canvas.fill(&stripe, steel(8));
    canvas
}

/// Returns a five-pointed star about the medal's centre.
fn star_shape(outer: i32, inner: i32) -> Shape {
    let corner = |i: i32| {
        polar_point(
            0,
            0,
            if i % 2 == 0 { outer } else { inner },
            i as f32 / 10.0,
        )
    };
    let left_half: Vec<_> = (5..=10).map(corner).flat_map(<[i32; 2]>::from).collect();
    let half = polygon(&[&left_half[..], &[0, -outer, 0, inner - 1]].concat());
    half.mirror(0).translate(CENTRE.0, CENTRE.1)
}

fn shield() -> Canvas {
    let mut canvas = Canvas::sprite(SIDE, SIDE);
    let plate = lathe(CENTRE.0, &[3, 10, 9, 12, 9, 22, 6, 27, 0, 32]);
    canvas.fill(&plate, brick(7));
    canvas.emboss(&plate, 3);
    canvas.paint(&plate.erode(2), |x, _| {
        brick(if x < CENTRE.0 { 5 } else { 3 })
    });
    for top in [15, 20] {
        let chevron = polygon(&[16, top, 16, top + 3, 11, top + 6, 11, top + 3]);
        canvas.fill(&chevron, brick(9));
        canvas.fill(&chevron.flip(CENTRE.0), brick(7));
    }
    canvas
}

fn coin() -> Canvas {
    let (x, y) = CENTRE;
    let mut canvas = Canvas::sprite(SIDE, SIDE);
    canvas.fill(&disc(x, y, 11), steel(7));
    canvas.emboss(&disc(x, y, 11), 3);
    canvas.fill(&disc(x, y, 8), steel(5));
    canvas.recess(&disc(x, y, 8), 2);
    canvas.fill(
        &ring(x, y, 9, 8).filter(|across, down| across - x + down - y > 3),
        steel(8),
    );
    canvas.bevel_with_shadow(&star_shape(8, 4), steel(7), 1);
    canvas
}

fn star() -> Canvas {
    /// The level of each facet, clockwise from the top point.
    const FACETS: [i32; 10] = [4, 5, 3, 4, 2, 3, 4, 3, 5, 6];
    let mut canvas = Canvas::sprite(SIDE, SIDE);
    canvas.paint(&star_shape(15, 7).translate(0, -1), |x, y| {
        let turns = polar_angle(CENTRE.0, CENTRE.1 - 1, x, y).rem_euclid(1.0);
        gold(FACETS[(turns * 10.0) as usize])
    });
    canvas
}
