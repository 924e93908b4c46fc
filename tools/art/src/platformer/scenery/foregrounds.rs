//! The foreground layer of each Platformer theme: a narrow, nearly black strip that tiles
//! vertically and passes in front of the level.

use super::crystal::Prism;
use super::kelp::{blade, stalk};
use super::parallax_layer::{HEIGHT, sway};
use super::temple::chain;
use super::texture::{Texture, black};
use crate::draw::palette::{Colour, blue, glow, jade, teal, violet};
use crate::draw::random::Rng;
use crate::draw::shape::{Shape, disc, ellipse, rect};

const WIDTH: i32 = 48;
const CENTRE_X: i32 = WIDTH / 2;

/// A black shape, whose left edges catch a little light.
fn silhouette(texture: &mut Texture, shape: &Shape, light: Colour) {
    texture.fill(shape, black(255));
    texture.fill(&shape.edge(-1, 0), light.with_alpha(150));
}

/// The grotto's foreground: a stalk of kelp.
pub fn kelp() -> Texture {
    let mut texture = Texture::clear(WIDTH, HEIGHT);
    silhouette(
        &mut texture,
        &stalk((CENTRE_X, HEIGHT), HEIGHT, 12),
        jade(2),
    );
    texture
}

/// The ruins' foreground: a chain hung with weed.
pub fn weedy_chain() -> Texture {
    let mut texture = Texture::clear(WIDTH, HEIGHT);
    let mut rng = Rng(2);
    silhouette(
        &mut texture,
        &chain(HEIGHT, 6).translate(CENTRE_X, 0),
        teal(2),
    );
    for y in [24, 120, 168, 288] {
        for reach in [-11, 9, -5, 4] {
            let weed = blade(reach, rng.between(24, 50), 1.8);
            let hanging = weed.points().map(|(dx, up)| (CENTRE_X + dx, y - up));
            silhouette(&mut texture, &hanging.collect(), jade(2));
        }
    }
    texture
}

/// The geode's foreground: a rock column with crystals.
pub fn studded_column() -> Texture {
    let mut texture = Texture::clear(WIDTH, HEIGHT);
    let mut rng = Rng(6);
    for (y, side) in [(30, 1), (70, -1), (160, -1), (215, 1), (300, -1), (322, 1)] {
        for (lean, length) in [(32, rng.between(24, 32)), (68, rng.between(16, 20))] {
            let prism = Prism::new([CENTRE_X, y, side * lean, length, 4]);
            let shape = prism.shape();
            texture.fill(&shape, black(255));
            texture.paint(&shape, |x, y| {
                blue(2).with_alpha(50 * (prism.facet(x, y) + 1) as u8)
            });
        }
    }
    let row = |y: i32| {
        let side = |seed| 4 + (2.5 * sway(seed, 2 * y)).round() as i32;
        (CENTRE_X - side(1)..CENTRE_X + side(2)).map(move |x| (x, y))
    };
    silhouette(
        &mut texture,
        &(0..HEIGHT).flat_map(row).collect(),
        violet(2),
    );
    texture
}

/// The abyss's foreground: a siphonophore, which is a long chain of bells with dim lights in them.
pub fn siphonophore() -> Texture {
    const BELL_SPACING: usize = 32;
    let mut texture = Texture::clear(WIDTH, HEIGHT);
    let mut rng = Rng(9);
    let axis = |y: i32| CENTRE_X + (6.0 * sway(4, y)).round() as i32;
    let stem = (0..HEIGHT).flat_map(|y| (0..2).map(move |dx| (axis(y) - dx, y)));
    silhouette(&mut texture, &stem.collect(), teal(1));
    for y in (0..HEIGHT).step_by(BELL_SPACING) {
        let x = axis(y);
        for reach in [-9, 8] {
            let thread = blade(reach, rng.between(14, 26), 0.4);
            let hanging = thread.points().map(|(dx, up)| (x + dx, y - up));
            texture.fill(&hanging.collect(), black(255));
        }
        let bell = ellipse(x, y + 2, 5, 8).intersection(&rect(0, y - 6, WIDTH, 10));
        silhouette(&mut texture, &bell, teal(2));
        texture.fill(&disc(x, y, 2), glow(2));
    }
    texture
}
