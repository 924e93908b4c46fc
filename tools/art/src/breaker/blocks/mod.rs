//! The Breaker's blocks: bricks that levels use as the pixels of a picture. Each keeps its pattern
//! quiet, so that from a distance it is one flat colour.

mod charged;
mod moss;
mod shades;
mod sturdy;
mod swirls;

use super::glass_bricks::{HEIGHT, WIDTH, face};
use crate::draw::canvas::Canvas;
use crate::draw::palette::Colour;
use crate::draw::shape::{dots, rect};

/// Returns every frame, in the order that `sprites.toml` counts them.
pub fn frames() -> Vec<Canvas> {
    let mut frames = Vec::from(shades::GLASS.map(pane));
    frames.extend([sturdy::bedrock(), sturdy::wall(), sturdy::chaos()]);
    frames.extend([3, 2, 1].map(sturdy::plate));
    frames.extend([3, 2, 1].map(moss::moss));
    frames.extend((0..4).map(charged::bomb));
    frames.push(charged::sprout());
    frames.extend((0..4).map(charged::lamp));
    frames.extend((0..6).map(|i| swirls::portal(i as f32 / 6.0)));
    frames.extend((0..6).map(|i| swirls::whirlpool(i as f32 / 6.0)));
    frames
}

/// Returns a blank block with an outline and a bevel.
fn slab(body: Colour) -> Canvas {
    let mut slab = Canvas::sprite(WIDTH, HEIGHT);
    slab.fill(&rect(0, 0, WIDTH, HEIGHT), body.step(-4));
    slab.fill(&rect(0, 0, WIDTH - 1, HEIGHT - 1), body.step(-2));
    let face = face();
    slab.fill(&face, body);
    slab.fill(&face.edge(0, -1).union(&face.edge(-1, 0)), body.step(2));
    slab.fill(&face.edge(0, 1).union(&face.edge(1, 0)), body.step(-2));
    slab
}

/// Draws ASCII art in the shades of `body`, for which the digit 5 stands.
fn stamp(block: &mut Canvas, left: i32, top: i32, rows: &str, body: Colour) {
    block.stamp(left, top, rows, |level| body.step(level - shades::BODY));
}

/// Returns a block of plain glass.
fn pane(body: Colour) -> Canvas {
    let mut pane = slab(body);
    let inner = face().erode(1);
    let streaks = inner.filter(|x, y| matches!(x + y, 11..=14 | 17) || y == 2);
    pane.fill(&streaks, body.step(1));
    pane.fill(&inner.edge(0, 2).union(&inner.edge(1, 0)), body.step(-1));
    pane.fill(&rect(19, 11, 7, 1), body.step(1));
    let glint = dots(&[1, 1, 2, 1, 3, 1, 4, 1, 6, 1, 1, 2, 1, 3, 2, 2]);
    pane.fill(&glint, body.step(3));
    pane.set(1, 1, body.step(4));
    pane
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_middle_of_each_block_averages_to_its_colour() {
        use shades::{BEDROCK, BOMB, CHAOS, GLASS, MOSS, SPROUT, STEEL, WALL};
        let bodies = (GLASS.into_iter().chain([BEDROCK, WALL, CHAOS]))
            .chain(STEEL.into_iter().rev())
            .chain(MOSS.into_iter().rev())
            .chain([BOMB, BOMB, BOMB, BOMB, SPROUT]);
        let middle = rect(4, 3, 22, 9);
        for (frame, (block, body)) in frames().iter().zip(bodies).enumerate() {
            for channel in 0..3 {
                let pixels = middle.points().filter_map(|(x, y)| block.get(x, y));
                let sum: usize = pixels.map(|pixel| usize::from(pixel.rgba()[channel])).sum();
                let mean = sum / middle.points().count();
                let error = mean.abs_diff(body.rgba()[channel].into());
                assert!(error <= 12, "frame {frame}, channel {channel}: {error}");
            }
        }
    }
}
